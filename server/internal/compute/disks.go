package compute

import (
	"slices"
	"strconv"
	"time"

	"github.com/gcesim/gcesim/fixtures/catalog"
	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/resource"
)

const (
	creating = "CREATING"
	ready    = "READY"
	deleting = "DELETING"
)

func (s *service) declareDisks() {
	s.disks = resource.Declare(s.registry, resource.Kind[gce.Disk]{
		Collection: "disks", Noun: "disk", Standard: crud | resource.SetLabels,
		Refs: []resource.Ref{
			{Field: "sourceSnapshot", To: "snapshots", Weak: true, Invalid: true},
			{Field: "sourceInstantSnapshot", To: "instantSnapshots", Weak: true, Invalid: true},
			{Field: "sourceMachineImage", To: "machineImages", Weak: true},
			{Field: "resourcePolicies", To: "resourcePolicies"},
			{Field: "storagePool", To: "storagePools"},
		},
		Defaults: defaultDiskFields,
		Create:   s.createDisk,
		Creation: []resource.Stage[gce.Disk]{{After: 3 * time.Second, Run: resource.SetStatus[gce.Disk](ready)}},
		Deletion: []resource.Stage[gce.Disk]{{Run: resource.SetStatus[gce.Disk](deleting)}, {After: 2 * time.Second}},
	})
	s.disks.Define("resize", resource.Change(3*time.Second, s.resizeDisk))
}

func defaultDiskFields(disk *gce.Disk) {
	disk.PhysicalBlockSizeBytes.Default(4096)
	disk.EnableConfidentialCompute.Default(false)
	disk.MultiWriter.Default(false)
	disk.Locked, disk.SatisfiesPzi = api.Some(false), api.Some(true)
}

func (s *service) createDisk(c *ctx, disk *gce.Disk) error {
	disk.Status = creating
	orDefault(&disk.Type, c.Target.Sibling("diskTypes", "pd-standard").Link())
	diskType, err := s.resolveDiskType(c, "resource.type", &disk.Type)
	switch {
	case err != nil:
		return err
	case diskType.Name == localSSD:
		return apierr.Invalid("resource.type", disk.Type, "Cannot create local SSD as persistent disk.")
	case disk.SourceDisk != "":
		return apierr.Unimplemented("cloning a disk")
	}
	if disk.SourceImage != "" {
		image, err := s.resolveImage(c, "resource.sourceImage", &disk.SourceImage)
		if err != nil {
			return err
		}
		if disk.SizeGb.Default(image.DiskSizeGb.Value); disk.SizeGb.Value < image.DiskSizeGb.Value {
			return apierr.Invalid("resource.sizeGb", disk.SizeGb.Value,
				"Requested disk size cannot be smaller than the image size (%d GB)", image.DiskSizeGb.Value)
		}
		disk.SourceImageID = strconv.FormatUint(image.ID.Value, 10)
		orDefault(&disk.Architecture, image.Architecture)
		disk.Licenses = slices.Concat(image.Licenses, disk.Licenses)
		disk.LicenseCodes = slices.Concat(image.LicenseCodes, disk.LicenseCodes)
		disk.GuestOsFeatures = slices.Concat(image.GuestOsFeatures, disk.GuestOsFeatures)
	}
	disk.SizeGb.Default(diskType.DefaultGb)
	return checkDiskSize("resource.sizeGb", disk.SizeGb.Value, diskType)
}

// resolveDiskType resolves a type, which must be in the scope of c.Target.
func (s *service) resolveDiskType(c *ctx, field string, reference *string) (*catalog.DiskType, error) {
	n, err := s.diskTypes.Parse(c, field, *reference, resource.Ref{NeedsURL: true})
	if err != nil {
		return nil, err
	}
	diskType := catalog.FindDiskType(n.Name)
	switch {
	case diskType == nil || !diskType.In(n.Zone() == ""):
		return nil, apierr.Invalid(field, *reference, "The referenced diskType resource cannot be found.")
	case n.Scope != c.Target.Scope:
		return nil, apierr.Invalid(field, *reference, "The disk type must be in the same location as the disk.")
	}
	*reference = n.Link()
	return diskType, nil
}

func checkDiskSize(field string, sizeGb int64, diskType *catalog.DiskType) error {
	switch {
	case sizeGb < diskType.BlankGb:
		return apierr.Invalid(field, sizeGb, "Disk size cannot be smaller than %d GB for disk type %s.", diskType.BlankGb, diskType.Name)
	case sizeGb > diskType.MostGb:
		return apierr.Invalid(field, sizeGb, "Disk size cannot be larger than %d GB for disk type %s.", diskType.MostGb, diskType.Name)
	}
	return nil
}

func (s *service) resizeDisk(c *ctx, disk *gce.Disk, request *gce.DisksResizeRequest) error {
	size := request.SizeGb.Value
	if size <= disk.SizeGb.Value {
		return apierr.Invalid("sizeGb", size, "New disk size '%d' GiB must be larger than existing size '%d' GiB.", size, disk.SizeGb.Value)
	}
	if err := checkDiskSize("sizeGb", size, catalog.FindDiskType(lastName(disk.Type))); err != nil {
		return err
	}
	disk.SizeGb = request.SizeGb
	for _, user := range disk.Users {
		s.instances.UpdateIfPresent(c, resource.NameOf(user), func(vm *gce.Instance) {
			attachmentOf(vm, disk.SelfLink).DiskSizeGb = disk.SizeGb
		})
	}
	return nil
}
