package compute

import (
	"cmp"
	"fmt"
	"slices"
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

	diskCreationTime = 3 * time.Second
	// leastRegionalStandardGb is the smallest regional pd-standard disk.
	leastRegionalStandardGb = 200
)

// becomesReady is the creation of a kind whose status is CREATING until then.
func becomesReady[T any](after time.Duration) []resource.Stage[T] {
	return []resource.Stage[T]{{After: after, Run: resource.SetStatus[T](ready)}}
}

// showsDeleting is the deletion of a kind whose status says so meanwhile.
func showsDeleting[T any]() []resource.Stage[T] {
	return []resource.Stage[T]{{Run: resource.SetStatus[T](deleting)}, {After: 2 * time.Second}}
}

func (s *service) declareDisks() {
	s.disks = resource.Declare(s.registry, resource.Kind[gce.Disk]{
		Collection: "disks", Noun: "disk", Resources: []string{"disks", "regionDisks"},
		Standard: crud | resource.SetLabels | resource.IAM, Shared: true,
		Refs: []resource.Ref{
			{Field: "sourceDisk", To: "disks", Weak: true},
			{Field: "sourceSnapshot", To: "snapshots", Weak: true, Invalid: true},
			{Field: "sourceInstantSnapshot", To: "instantSnapshots", Weak: true, Invalid: true},
			{Field: "sourceMachineImage", To: "machineImages", Weak: true},
			{Field: "asyncPrimaryDisk.disk", To: "disks", Weak: true, SameProject: true},
			{Field: "resourcePolicies", To: "resourcePolicies"},
			{Field: "storagePool", To: "storagePools"},
		},
		Usage: diskUsage,
		Ready: func(disk *gce.Disk) bool { return disk.Status == ready },
		Expand: func(c *ctx, disk *gce.Disk) error {
			orDefault(&disk.SourceImage, c.Query.Get("sourceImage"))
			return nil
		},
		Defaults: defaultDiskFields,
		Create: func(c *ctx, disk *gce.Disk) error {
			disk.Status = creating
			return firstError(c, disk, s.placeDisk, s.fillDisk, checkDiskShape, s.pairWithPrimary, s.applyDiskPolicies)
		},
		Mutable:     []string{"sizeGb", "provisionedIops", "provisionedThroughput", "accessMode", "licenses", "guestOsFeatures", "architecture"},
		Changed:     s.diskChanged,
		CheckDelete: checkNotReplicating,
		Owns:        func(_ *ctx, _ *gce.Disk, user name) bool { return user.Collection == "instantSnapshots" },
		Release:     s.unpair,
		Import:      s.diskImport(),
		Creation:    becomesReady[gce.Disk](diskCreationTime),
		Deletion:    showsDeleting[gce.Disk](),
	})
	// The zonal and the regional forms of these requests have the same fields.
	s.disks.Define("resize", resource.Change(3*time.Second, s.resizeDisk))
	s.disks.Define("update", resource.Change(3*time.Second, s.updateDisk))
	s.disks.Define("updateKmsKey", resource.Change(3*time.Second, func(c *ctx, disk *gce.Disk, request *gce.DiskUpdateKmsKeyRequest) error {
		defer s.showToUsers(c, disk)
		return rotateKMSKey(disk.DiskEncryptionKey, request.KmsKeyName)
	}))
	definePolicyVerbs(s, s.disks, func(disk *gce.Disk) *[]string { return &disk.ResourcePolicies }, s.applyDiskPolicies)
	s.disks.DefineOnCollection("bulkSetLabels", 0, nil, s.bulkSetLabels)
	s.defineReplication()
}

func defaultDiskFields(disk *gce.Disk) {
	disk.PhysicalBlockSizeBytes.Default(4096)
	disk.EnableConfidentialCompute.Default(false)
	disk.MultiWriter.Default(false)
	disk.Locked, disk.SatisfiesPzi = api.Some(false), api.Some(true)
}

func typeOfDisk(disk *gce.Disk) *catalog.DiskType {
	return catalog.FindDiskType(resource.LastName(disk.Type))
}

// placeDisk settles a new disk's type and, if it is regional, its two zones.
func (s *service) placeDisk(c *ctx, disk *gce.Disk) error {
	orDefault(&disk.Type, c.Target.Sibling("diskTypes", "pd-standard").Link())
	diskType, err := s.resolveDiskType(c, "resource.type", &disk.Type)
	switch regional := c.Target.Zone() == ""; {
	case err != nil:
		return err
	case diskType.Name == localSSD:
		return apierr.Invalid("resource.type", disk.Type, "Cannot create local SSD as persistent disk.")
	case !regional && len(disk.ReplicaZones) > 0:
		return apierr.Invalid("resource.replicaZones", "", "Only a regional disk can have replica zones.")
	case regional && (len(disk.ReplicaZones) != 2 || resource.LastName(disk.ReplicaZones[0]) == resource.LastName(disk.ReplicaZones[1])):
		return apierr.Invalid("resource.replicaZones", "", "A regional disk must have exactly two different replica zones.")
	}
	for i, zone := range disk.ReplicaZones {
		if err := checkZoneInRegion(c, fmt.Sprintf("resource.replicaZones[%d]", i), zone); err != nil {
			return err
		}
		disk.ReplicaZones[i] = zoneLink(c.Target.Project, resource.LastName(zone))
	}
	return nil
}

// zonesOf returns the zones from which a disk can be reached.
func zonesOf(disk *gce.Disk) (zones []string) {
	for _, link := range append([]string{disk.Zone}, disk.ReplicaZones...) {
		if link != "" {
			zones = append(zones, resource.LastName(link))
		}
	}
	return zones
}

// resolveDiskType resolves a type, which must be in the scope of c.Target.
func (s *service) resolveDiskType(c *ctx, field string, reference *string) (*catalog.DiskType, error) {
	n, err := s.diskTypes.Parse(c, field, *reference, resource.Ref{NeedsURL: true})
	if err != nil {
		return nil, err
	}
	if c.Target.Zone() == "" && n.Region() == c.Target.Region() { // a VM names its regional disk's type by zone
		n.Scope = c.Target.Scope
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

// checkDiskShape checks a disk against its type, and gives it the type's defaults.
func checkDiskShape(c *ctx, disk *gce.Disk) error {
	diskType := typeOfDisk(disk)
	disk.SizeGb.Default(diskType.DefaultGb)
	size, least, hyperdisk := disk.SizeGb.Value, diskType.BlankGb, catalog.IsHyperdisk(diskType.Name)
	if disk.Region != "" {
		least = diskType.LeastGb
	}
	switch block := disk.PhysicalBlockSizeBytes.Value; {
	case disk.Region != "" && diskType.Name == "pd-standard" && size < leastRegionalStandardGb:
		return apierr.Invalid("resource.sizeGb", size, "Disk size cannot be smaller than %d GB.", leastRegionalStandardGb)
	case size < least:
		return apierr.Invalid("resource.sizeGb", size, "Disk size cannot be smaller than %d GB for disk type %s.", least, diskType.Name)
	case size > diskType.MostGb:
		return apierr.Invalid("resource.sizeGb", size, "Disk size cannot be larger than %d GB for disk type %s.", diskType.MostGb, diskType.Name)
	case block != 4096 && block != 16384:
		return apierr.Invalid("resource.physicalBlockSizeBytes", block, "Supported physical block sizes are 4096 and 16384.")
	case disk.MultiWriter.Value && (diskType.Name != "pd-ssd" || disk.Region != ""):
		return apierr.Invalid("resource.multiWriter", true, "Only a zonal pd-ssd disk can have several writers; a Hyperdisk takes an accessMode.")
	case disk.AccessMode != "" && !hyperdisk:
		return apierr.Invalid("resource.accessMode", disk.AccessMode, "An access mode is only valid for Hyperdisk disk types.")
	case disk.AccessMode == readOnlyMany && diskType.Name != "hyperdisk-ml",
		disk.AccessMode == readWriteMany && slices.Contains([]string{"hyperdisk-ml", "hyperdisk-throughput"}, diskType.Name):
		return apierr.Invalid("resource.accessMode", disk.AccessMode, "Disk type %s does not support this access mode.", diskType.Name)
	case disk.EnableConfidentialCompute.Value && (diskType.Name != "hyperdisk-balanced" || cmp.Or(disk.DiskEncryptionKey, &key{}).KmsKeyName == ""):
		return apierr.Invalid("resource.enableConfidentialCompute", true, "Confidential mode needs a hyperdisk-balanced disk with a Cloud KMS key.")
	case hyperdisk:
		orDefault(&disk.AccessMode, "READ_WRITE_SINGLE")
	}
	return cmp.Or(provision(disk, diskType), pinKMSVersion("resource.diskEncryptionKey", disk.DiskEncryptionKey), linkLicenses(c, disk.Licenses))
}

func (s *service) resizeDisk(c *ctx, disk *gce.Disk, request *gce.DisksResizeRequest) error {
	switch size := request.SizeGb.Value; {
	case size <= disk.SizeGb.Value:
		return notLarger("sizeGb", size, disk)
	case disk.Status != ready:
		return apierr.NotReady(c.Target)
	}
	disk.SizeGb = request.SizeGb
	s.showToUsers(c, disk)
	s.growSecondaries(c, disk)
	return apierr.Reword(checkDiskShape(c, disk), asVerbField)
}

func notLarger(field string, size int64, disk *gce.Disk) error {
	return apierr.Invalid(field, size, "New disk size '%d' GiB must be larger than existing size '%d' GiB.", size, disk.SizeGb.Value)
}

func (s *service) updateDisk(c *ctx, disk *gce.Disk, _ *gce.Disk) error {
	after := api.Clone(disk)
	c.MergeInto(after)
	if err := resource.ApplyMask(c, after, disk); err != nil {
		return err
	}
	return s.disks.Replace(c, disk, after)
}

func (s *service) diskChanged(c *ctx, before, after *gce.Disk) error {
	switch after.SizeGb.Default(before.SizeGb.Value); {
	case after.SizeGb.Value < before.SizeGb.Value:
		return notLarger("resource.sizeGb", after.SizeGb.Value, before)
	case after.AccessMode != before.AccessMode && len(before.Users) > 0:
		return apierr.InUse("disk", c.Target, resource.NameOf(before.Users[0]))
	}
	if err := checkDiskShape(c, after); err != nil {
		return err
	}
	s.showToUsers(c, after)
	s.growSecondaries(c, after)
	return checkProvisioningRate(c, before, after)
}

// showToUsers brings each VM's view of a disk up to date.
func (s *service) showToUsers(c *ctx, disk *gce.Disk) {
	for _, user := range disk.Users {
		s.instances.UpdateIfPresent(c, resource.NameOf(user), func(vm *gce.Instance) { show(attachmentOf(vm, disk.SelfLink), disk) })
	}
}

func (s *service) bulkSetLabels(c *ctx, _ *gce.Operation) error {
	if c.Query.Get("resource") == "" {
		return apierr.Required("resource")
	}
	n, err := s.disks.Locate(c, c.Target.Sibling("disks", c.Query.Get("resource")))
	if err != nil {
		return err
	}
	for _, request := range resource.Request[gce.BulkZoneSetLabelsRequest](c).Requests {
		err := s.disks.Update(c, n, func(c *ctx, disk *gce.Disk) error {
			return resource.SetLabelsOf(c, disk, request.Labels, request.LabelFingerprint)
		})
		if err != nil {
			return err
		}
	}
	return nil
}
