package compute

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/gcesim/gcesim/fixtures/catalog"
	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/resource"
)

// standInGb is the size of a disk, an image or a snapshot of which nothing is known.
const standInGb = 10

func (s *service) diskImport() resource.Import[gce.Disk] {
	return resource.Import[gce.Disk]{
		Derived:   []string{"resourceStatus", "asyncSecondaryDisks"},
		Described: func(disk *gce.Disk) bool { return disk.SizeGb.Set },
		Restore:   s.restoreDisk, StandIn: standInDisk,
	}
}

func (s *service) restoreDisk(c *ctx, disk *gce.Disk, saved *item) error {
	disk.Status = creating
	if disk.SourceImage != "" { // people make more disks from the image that one has
		n, err := s.images.Parse(c, "resource.sourceImage", disk.SourceImage, resource.Ref{})
		if err == nil && !strings.HasPrefix(n.Name, "family/") {
			disk.SourceImage = n.Link()
			_, err = s.images.Locate(c, n)
		}
		if err != nil {
			return err
		}
	}
	if err := firstError(c, disk, s.placeDisk, checkDiskShape, s.applyDiskPolicies); err != nil {
		return err
	}
	status := cmp.Or(saved.Message.(*gce.Disk).ResourceStatus, &gce.DiskResourceStatus{}).AsyncPrimaryDisk
	if disk.AsyncPrimaryDisk == nil || status == nil {
		return nil
	}
	p := pair{primary: resource.NameOf(disk.AsyncPrimaryDisk.Disk), secondary: c.Target}
	if !c.Exists(p.primary) {
		return c.Await(p.primary)
	}
	if err := s.pairWithPrimary(c, disk); err != nil {
		return err
	}
	s.setPairState(c, p, strings.NewReplacer(pairStarting, pairActive, pairStopping, pairStopped).Replace(status.State))
	return nil
}

// standInDisk is like what a VM shows of it.
func standInDisk(c *ctx, user *item) *gce.Disk {
	disk, diskType, zone := &gce.Disk{SizeGb: api.Some[int64](standInGb)}, "pd-balanced", user.Name.Zone()
	if vm, isVM := user.Message.(*gce.Instance); isVM {
		for _, attached := range vm.Disks {
			if resource.LastName(attached.Source) == c.Target.Name {
				disk.SizeGb, disk.Architecture, disk.DiskEncryptionKey = cmp.Or(attached.DiskSizeGb, disk.SizeGb), attached.Architecture, attached.DiskEncryptionKey
				disk.Licenses, disk.GuestOsFeatures, disk.CreationTimestamp = attached.Licenses, attached.GuestOsFeatures, vm.CreationTimestamp
			}
		}
		if m := machineOf(c, vm); m != nil && !m.Series.Supports(diskType) {
			diskType = m.Series.DefaultDiskType()
		}
		switch shared := writersOf(c, c.Target) > 1; {
		case shared && strings.HasPrefix(diskType, "hyperdisk"):
			disk.AccessMode = readWriteMany
		case shared:
			diskType, disk.MultiWriter = "pd-ssd", api.Some(true)
		}
	}
	if region := c.Catalog().FindRegion(c.Target.Region()); region != nil && c.Target.Zone() == "" {
		zones := with(without([]string{zone}, ""), region.ZoneNames()...)
		disk.ReplicaZones, diskType = zones[:min(2, len(zones))], strings.Replace(diskType, "hyperdisk-balanced", "hyperdisk-balanced-high-availability", 1)
	}
	disk.Type = c.Target.Sibling("diskTypes", diskType).Link()
	return disk
}

// writers counts the VMs of a load that have each disk attached for writing.
type writers map[name]int

func writersOf(c *ctx, disk name) int {
	counts := resource.LoadMemo[writers](c)
	if *counts == nil {
		*counts = writers{}
		for user, vm := range resource.ItemsOf[gce.Instance](c, "instances") {
			for _, attached := range vm.Disks {
				if n, _ := resource.ParseName(attached.Source, user.Name.Project); attached.Mode != readOnly {
					(*counts)[n]++
				}
			}
		}
	}
	return (*counts)[disk]
}

func imageImport() resource.Import[gce.Image] {
	return resource.Import[gce.Image]{
		Described: func(image *gce.Image) bool { return image.DiskSizeGb.Set },
		Restore: func(c *ctx, image *gce.Image, _ *item) error {
			orDefault(&image.SourceType, "RAW")
			return cmp.Or(linkLicenses(c, image.Licenses), apierr.InRange("resource.diskSizeGb", image.DiskSizeGb.Value, 1, 1<<16))
		},
		StandIn: standInImage,
	}
}

// standInImage is like the disk that was made from it, if that is what needs it.
func standInImage(c *ctx, user *item) *gce.Image {
	image := &gce.Image{DiskSizeGb: api.Some[int64](standInGb)}
	for _, feature := range catalog.FindImageFamily("ubuntu-os-cloud", "ubuntu-2204-lts").Guest.Features { // it has them all
		image.GuestOsFeatures = append(image.GuestOsFeatures, &gce.GuestOsFeature{Type: feature})
	}
	if disk, isDisk := user.Message.(*gce.Disk); isDisk && disk.SizeGb.Set {
		id, err := strconv.ParseUint(disk.SourceImageID, 10, 64)
		image.ID, image.DiskSizeGb.Value, image.CreationTimestamp = api.Opt[uint64]{Value: id, Set: err == nil}, min(standInGb, disk.SizeGb.Value), disk.CreationTimestamp
		image.Architecture, image.Licenses, image.LicenseCodes, image.GuestOsFeatures = disk.Architecture, disk.Licenses, disk.LicenseCodes, disk.GuestOsFeatures
	}
	if family, isFamily := strings.CutPrefix(c.Target.Name, "family/"); isFamily {
		image.Name, image.Family = family, family
	}
	return image
}

func snapshotImport() resource.Import[gce.Snapshot] {
	imports := resource.StandsInAs(gce.Snapshot{DiskSizeGb: api.Some[int64](standInGb)})
	imports.Described = func(snapshot *gce.Snapshot) bool { return snapshot.DiskSizeGb.Set }
	imports.Restore = func(c *ctx, snapshot *gce.Snapshot, _ *item) error {
		return storeNear(c, &snapshot.StorageLocations, snapshot.SourceDisk)
	}
	return imports
}

func machineImageImport() resource.Import[gce.MachineImage] {
	return resource.Import[gce.MachineImage]{
		Described: func(image *gce.MachineImage) bool {
			return image.InstanceProperties != nil && image.SourceInstanceProperties != nil
		},
		Restore: func(_ *ctx, image *gce.MachineImage, _ *item) error {
			if slices.Contains([]int{len(image.InstanceProperties.Disks), len(image.SourceInstanceProperties.Disks)}, 0) {
				return apierr.Required("resource.instanceProperties.disks")
			}
			return nil
		},
	}
}

func policyImport() resource.Import[gce.ResourcePolicy] {
	return resource.Import[gce.ResourcePolicy]{Derived: []string{"resourceStatus"}, StandIn: func(_ *ctx, user *item) *gce.ResourcePolicy {
		policy := new(gce.ResourcePolicy)
		switch user.Message.(type) {
		case *gce.Disk:
			api.Merge(policy, []byte(`{"snapshotSchedulePolicy": {"schedule": {"dailySchedule": {"daysInCycle": 1, "startTime": "00:00"}}}}`))
		case *gce.Instance:
			policy.GroupPlacementPolicy = &gce.ResourcePolicyGroupPlacementPolicy{AvailabilityDomainCount: api.Some(2)}
		case *manager:
			policy.WorkloadPolicy = &gce.ResourcePolicyWorkloadPolicy{Type: "HIGH_AVAILABILITY"}
		default:
			return nil
		}
		return policy
	}}
}
