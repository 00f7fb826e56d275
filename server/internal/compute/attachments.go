package compute

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/resource"
)

const (
	localSSD   = "local-ssd"
	localSSDGb = 375
	readWrite  = "READ_WRITE"
	readOnly   = "READ_ONLY"
)

func isScratch(attached *gce.AttachedDisk) bool { return attached.Type == "SCRATCH" }

// attachmentOf returns a VM's view of a disk that it uses.
func attachmentOf(vm *gce.Instance, diskLink string) *gce.AttachedDisk {
	return vm.Disks[slices.IndexFunc(vm.Disks, func(attached *gce.AttachedDisk) bool { return attached.Source == diskLink })]
}

// createDisks makes and attaches the disks of a new VM.
func (s *service) createDisks(c *ctx, vm *gce.Instance) error {
	requested := vm.Disks
	if len(requested) == 0 {
		return apierr.Invalid("resource.disks", "", "No disks are specified.")
	}
	if count, _ := bundledSSDs(machineOf(vm)); !slices.ContainsFunc(requested, isScratch) {
		for range count {
			requested = append(requested, &gce.AttachedDisk{Type: "SCRATCH", Interface: "NVME"})
		}
	}
	vm.Disks = nil
	for i, attached := range requested {
		field := "resource.disks[" + strconv.Itoa(i) + "]"
		if attached.Boot.Value != (i == 0) {
			return apierr.Invalid(field, "", "Boot disk must be the first disk attached to the instance.")
		}
		if err := s.addDisk(c, vm, field, attached); err != nil {
			return err
		}
	}
	settleShielding(vm)
	return s.checkDisksFit(c, vm)
}

// addDisk adds a scratch disk, an existing disk or a new one to a VM.
func (s *service) addDisk(c *ctx, vm *gce.Instance, field string, attached *gce.AttachedDisk) error {
	orDefault(&attached.Type, "PERSISTENT")
	orDefault(&attached.Mode, readWrite)
	attached.Boot.Default(false)
	attached.Index = api.Some(freeIndex(vm, attached.Boot.Value))
	chosen := attached.DeviceName
	var err error
	if isScratch(attached) {
		err = s.addScratchDisk(c, vm, field, attached)
	} else {
		err = s.addPersistentDisk(c, vm, field, attached)
	}
	switch {
	case err != nil:
		return err
	case chosen != "" && !api.Matches("[-a-zA-Z0-9_.]{1,255}", chosen):
		return apierr.Invalid(field+".deviceName", attached.DeviceName, "A device name may hold only letters, digits, '-', '_' and '.'.")
	case findDevice(vm, attached.DeviceName) >= 0:
		return apierr.Invalid(field+".deviceName", attached.DeviceName, "Device name '%s' is already in use by the instance.", attached.DeviceName)
	}
	attached.InitializeParams, attached.ForceAttach = nil, api.Opt[bool]{}
	vm.Disks = append(vm.Disks, attached)
	slices.SortFunc(vm.Disks, func(a, b *gce.AttachedDisk) int { return a.Index.Value - b.Index.Value })
	return nil
}

// freeIndex returns the lowest index that no disk has. Zero is kept for the boot disk.
func freeIndex(vm *gce.Instance, boot bool) int {
	if boot {
		return 0
	}
	index := 1
	for _, attached := range vm.Disks {
		if attached.Index.Value == index {
			index++
		}
	}
	return index
}

func findDevice(vm *gce.Instance, device string) int {
	return slices.IndexFunc(vm.Disks, func(attached *gce.AttachedDisk) bool { return attached.DeviceName == device })
}

// freeDevice returns the first name that no disk has, counting from a number.
func freeDevice(vm *gce.Instance, prefix string, number int) string {
	for ; ; number++ {
		if device := prefix + strconv.Itoa(number); findDevice(vm, device) < 0 {
			return device
		}
	}
}

func (s *service) addScratchDisk(c *ctx, vm *gce.Instance, field string, attached *gce.AttachedDisk) error {
	_, sizeGb := bundledSSDs(machineOf(vm))
	params := ensure(&attached.InitializeParams)
	if params.DiskType != "" {
		diskType, err := s.resolveDiskType(c, field+".initializeParams.diskType", &params.DiskType)
		if err != nil {
			return err
		}
		if diskType.Name != localSSD {
			return apierr.Invalid(field+".initializeParams.diskType", params.DiskType, "A scratch disk must be of type local-ssd.")
		}
	}
	switch size := params.DiskSizeGb.Or(attached.DiskSizeGb.Or(sizeGb)); {
	case attached.Boot.Value || attached.Source != "" || params.SourceImage != "" || attached.Mode != readWrite:
		return apierr.Invalid(field, "", "A scratch disk cannot be a boot disk, be read-only or have a source.")
	case size != sizeGb:
		return apierr.Invalid(field+".initializeParams.diskSizeGb", size, "The size of a local SSD must be %d GB.", sizeGb)
	}
	attached.AutoDelete, attached.DiskSizeGb, attached.SavedState = api.Some(true), api.Some(sizeGb), "DISK_SAVED_STATE_UNSPECIFIED"
	orDefault(&attached.Interface, machineOf(vm).Series.DiskInterface())
	orDefault(&attached.DeviceName, freeDevice(vm, "local-ssd-", 0))
	return nil
}

func (s *service) addPersistentDisk(c *ctx, vm *gce.Instance, field string, attached *gce.AttachedDisk) error {
	switch params := attached.InitializeParams; {
	case params != nil && attached.Source != "":
		return apierr.Invalid(field, "", "Cannot specify both 'source' and 'initializeParams'.")
	case params == nil && attached.Source == "":
		return apierr.Invalid(field+".source", "", "Source url of disk is missing.")
	case params != nil:
		if err := s.initializeDisk(c, vm, field, attached); err != nil {
			return err
		}
	}
	attached.AutoDelete.Default(false)
	orDefault(&attached.Interface, machineOf(vm).Series.DiskInterface())
	orDefault(&attached.DeviceName, freeDevice(vm, "persistent-disk-", attached.Index.Value))

	vmName := c.Target
	return s.disks.Update(c, resource.NameOf(attached.Source), func(c *ctx, disk *gce.Disk) error {
		if c.Target.Scope != vmName.Scope {
			return apierr.Invalid(field+".source", attached.Source, "Disk must be in the same zone as the instance.")
		}
		if err := s.checkSharing(c, disk, vm, attached.Mode); err != nil {
			return err
		}
		disk.Users, disk.LastAttachTimestamp = append(disk.Users, vm.SelfLink), c.Timestamp()
		attached.DiskSizeGb, attached.Architecture = disk.SizeGb, disk.Architecture
		attached.Licenses, attached.GuestOsFeatures = disk.Licenses, disk.GuestOsFeatures
		attached.DiskEncryptionKey = disk.DiskEncryptionKey
		return nil
	})
}

// checkSharing allows a disk one writer, or any number of readers.
func (s *service) checkSharing(c *ctx, disk *gce.Disk, vm *gce.Instance, mode string) error {
	if slices.Contains(disk.Users, vm.SelfLink) {
		return apierr.InUse("disk", c.Target, resource.NameOf(vm.SelfLink))
	}
	if len(disk.Users) == 0 {
		return nil
	}
	// All of its users have it in the same mode.
	user := resource.NameOf(disk.Users[0])
	if mode != readOnly || attachmentOf(s.instances.Get(c, user), disk.SelfLink).Mode != readOnly {
		return apierr.InUse("disk", c.Target, user)
	}
	return nil
}

// initializeDisk makes the disk that an attachment describes, unless one of that name exists already.
func (s *service) initializeDisk(c *ctx, vm *gce.Instance, field string, attached *gce.AttachedDisk) error {
	params := attached.InitializeParams
	n := c.Target.Sibling("disks", params.DiskName)
	if orDefault(&n.Name, vm.Name); params.DiskName == "" && !attached.Boot.Value {
		n.Name = fmt.Sprintf("%.58s-%d", vm.Name, attached.Index.Value)
	}
	attached.Source = n.Link()
	if s.disks.Get(c, n) != nil {
		return s.disks.CheckReady(c, n)
	}
	if attached.Boot.Value && params.SourceImage == "" && params.SourceSnapshot == "" && params.SourceInstantSnapshot == "" {
		return apierr.Invalid(field+".initializeParams.sourceImage", "", "Boot disk must have a source specified.")
	}
	disk := &gce.Disk{
		Name: n.Name, Description: params.Description, Labels: params.Labels, Type: params.DiskType, SizeGb: params.DiskSizeGb,
		SourceImage: params.SourceImage, SourceImageEncryptionKey: params.SourceImageEncryptionKey,
		SourceSnapshot: params.SourceSnapshot, SourceSnapshotEncryptionKey: params.SourceSnapshotEncryptionKey,
		SourceInstantSnapshot: params.SourceInstantSnapshot, DiskEncryptionKey: attached.DiskEncryptionKey,
		Architecture: params.Architecture, Licenses: params.Licenses,
		GuestOsFeatures: slices.Concat(attached.GuestOsFeatures, params.GuestOsFeatures),
		ProvisionedIops: params.ProvisionedIops, ProvisionedThroughput: params.ProvisionedThroughput,
		EnableConfidentialCompute: params.EnableConfidentialCompute, MultiWriter: params.MultiWriter,
		ResourcePolicies: params.ResourcePolicies, StoragePool: params.StoragePool, ReplicaZones: params.ReplicaZones,
	}
	orDefault(&disk.SizeGb, attached.DiskSizeGb)
	orDefault(&disk.Type, n.Sibling("diskTypes", machineOf(vm).Series.DefaultDiskType()).Link())
	return apierr.Reword(s.disks.Insert(c.At(n), disk), func(diskField string) string {
		diskField = strings.TrimPrefix(diskField, "resource.")
		if renamed := map[string]string{"name": "diskName", "type": "diskType", "sizeGb": "diskSizeGb"}[diskField]; renamed != "" {
			diskField = renamed
		}
		return field + ".initializeParams." + diskField
	})
}

// checkDisksFit refuses disks that a VM's machine type cannot use.
func (s *service) checkDisksFit(c *ctx, vm *gce.Instance) error {
	m, persistent := machineOf(vm), 0
	for _, attached := range vm.Disks {
		diskType, supported := localSSD, m.Series.LocalSSD || m.LocalSSDGb > 0
		if !isScratch(attached) {
			diskType = lastName(s.disks.Get(c, resource.NameOf(attached.Source)).Type)
			supported = m.Series.Supports(diskType)
			persistent++
		}
		if !supported {
			refusal := apierr.BadRequest("[%s, %s] features are not compatible for creating instance.", diskType, m.Name)
			refusal.Code = "UNSUPPORTED_OPERATION"
			return refusal
		}
		if architecture := m.Series.Architecture(); attached.Boot.Value && attached.Architecture != "" && attached.Architecture != architecture {
			return apierr.InvalidUsage("Requested boot disk architecture (%s) is not compatible with machine type architecture (%s).",
				attached.Architecture, architecture)
		}
	}
	if limit, _ := m.MaxDisks(); persistent > limit {
		return apierr.Failed("LIMIT_EXCEEDED", "Exceeded limit 'maximum_persistent_disks' on resource '%s'. Limit: %d.0", vm.Name, limit)
	}
	return nil
}

func (s *service) attachDisk(c *ctx, vm *gce.Instance, attached *gce.AttachedDisk) error {
	switch {
	case isScratch(attached):
		return apierr.Invalid("resource.type", attached.Type, "A local SSD can be attached only when the instance is created.")
	case attached.Boot.Value && len(vm.Disks) > 0 && vm.Disks[0].Boot.Value:
		return apierr.Invalid("resource.boot", true, "The instance already has a boot disk.")
	case attached.Source != "":
		if _, err := s.disks.Resolve(c, "resource.source", &attached.Source, resource.Ref{}); err != nil {
			return err
		}
	}
	err := s.addDisk(c, vm, "resource", attached)
	if err == nil {
		s.disks.UpdateIfPresent(c, resource.NameOf(attached.Source), func(disk *gce.Disk) { disk.Status = ready })
		err = s.checkDisksFit(c, vm)
	}
	// Where an insert is refused at once, Google finds these only as it attaches.
	if refusal := apierr.As(err); refusal != nil && (refusal.Code == "RESOURCE_IN_USE_BY_ANOTHER_RESOURCE" || refusal.Code == "UNSUPPORTED_OPERATION") {
		return refusal.InOperation()
	}
	return err
}

func (s *service) detachDisk(c *ctx, vm *gce.Instance, _ *api.Empty) error {
	device := c.Query.Get("deviceName")
	i := findDevice(vm, device)
	switch {
	case i < 0:
		return apierr.Failed("INVALID_USAGE", "No attached disk found with device name '%s'", device)
	case isScratch(vm.Disks[i]):
		return apierr.InvalidUsage("A local SSD cannot be detached.")
	case vm.Disks[i].Boot.Value && !isStopped(vm):
		return apierr.InvalidUsage("To detach the boot disk, the instance must be in TERMINATED state.")
	}
	s.letGo(c, vm, vm.Disks[i])
	vm.Disks = slices.Delete(vm.Disks, i, i+1)
	return nil
}

// letGo takes a VM off a disk's users, and reports whether it was the last.
func (s *service) letGo(c *ctx, vm *gce.Instance, attached *gce.AttachedDisk) (unused bool) {
	s.disks.UpdateIfPresent(c, resource.NameOf(attached.Source), func(disk *gce.Disk) {
		disk.Users, disk.LastDetachTimestamp = without(disk.Users, vm.SelfLink), c.Timestamp()
		unused = len(disk.Users) == 0
	})
	return unused
}

// releaseDisks detaches the disks of a VM that is going, and deletes those that go with it.
func (s *service) releaseDisks(c *ctx, vm *gce.Instance) error {
	for _, attached := range vm.Disks {
		if !isScratch(attached) && s.letGo(c, vm, attached) && attached.AutoDelete.Value {
			if err := s.disks.Remove(c, resource.NameOf(attached.Source)); err != nil {
				return err
			}
		}
	}
	return nil
}
