package compute

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/gcesim/gcesim/fixtures/catalog"
	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/resource"
)

const (
	localSSD     = "local-ssd"
	localSSDGb   = 375
	maxLocalSSDs = 24
	readWrite    = "READ_WRITE"
	readOnly     = "READ_ONLY"

	// The access modes of a Hyperdisk that several VMs can attach.
	readWriteMany = "READ_WRITE_MANY"
	readOnlyMany  = "READ_ONLY_MANY"
)

func isScratch(attached *gce.AttachedDisk) bool { return attached.Type == "SCRATCH" }

// attachmentOf returns a VM's view of a disk, or nil if it does not use it.
func attachmentOf(vm *gce.Instance, diskLink string) *gce.AttachedDisk {
	return firstOf(vm.Disks, func(attached *gce.AttachedDisk) bool { return attached.Source == diskLink })
}

// createDisks makes and attaches the disks of a new VM.
func (s *service) createDisks(c *ctx, vm *gce.Instance) error {
	requested := vm.Disks
	if len(requested) == 0 {
		return apierr.Invalid("resource.disks", "", "No disks are specified.")
	}
	requested = append(requested, impliedSSDs(c, vm)...)
	vm.Disks = nil
	for i, attached := range requested {
		field := "resource.disks[" + strconv.Itoa(i) + "]"
		if err := checkBootOrder(field, attached, i); err != nil {
			return err
		}
		if err := s.addDisk(c, vm, field, attached); err != nil {
			return err
		}
	}
	return nil
}

// impliedSSDs returns the local SSDs that come with a VM's machine type, unless it lists its own.
func impliedSSDs(c *ctx, vm *gce.Instance) (implied []*gce.AttachedDisk) {
	if count, _ := bundledSSDs(machineOf(c, vm)); !slices.ContainsFunc(vm.Disks, isScratch) {
		for range count {
			implied = append(implied, &gce.AttachedDisk{Type: "SCRATCH", Interface: "NVME"})
		}
	}
	return implied
}

func checkBootOrder(field string, attached *gce.AttachedDisk, position int) error {
	if attached.Boot.Value != (position == 0) {
		return apierr.Invalid(field, "", "Boot disk must be the first disk attached to the instance.")
	}
	return nil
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
	case diskOfDevice(vm.Disks, attached.DeviceName) != nil:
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

func diskOfDevice(disks []*gce.AttachedDisk, device string) *gce.AttachedDisk {
	return firstOf(disks, func(attached *gce.AttachedDisk) bool { return attached.DeviceName == device })
}

// freeDevice returns the first name that no disk has, counting from a number.
func freeDevice(vm *gce.Instance, prefix string, number int) string {
	for ; ; number++ {
		if device := prefix + strconv.Itoa(number); diskOfDevice(vm.Disks, device) == nil {
			return device
		}
	}
}

func (s *service) addScratchDisk(c *ctx, vm *gce.Instance, field string, attached *gce.AttachedDisk) error {
	_, sizeGb := bundledSSDs(machineOf(c, vm))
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
	orDefault(&attached.Interface, machineOf(c, vm).Series.DiskInterface())
	orDefault(&attached.DeviceName, freeDevice(vm, "local-ssd-", 0))
	return nil
}

func (s *service) addPersistentDisk(c *ctx, vm *gce.Instance, field string, attached *gce.AttachedDisk) error {
	attached.AutoDelete.Default(false)
	orDefault(&attached.Interface, machineOf(c, vm).Series.DiskInterface())
	orDefault(&attached.DeviceName, freeDevice(vm, "persistent-disk-", attached.Index.Value))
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
	user, force := c.Target, attached.ForceAttach.Value || c.Flag("forceAttach").Value
	return s.disks.Update(c, resource.NameOf(attached.Source), func(c *ctx, disk *gce.Disk) error {
		switch {
		case c.Target.Project != user.Project || !slices.Contains(zonesOf(disk), user.Zone()):
			return apierr.Invalid(field+".source", attached.Source, "Disk must be in the same zone as the instance.")
		case force && disk.Region == "":
			return apierr.Invalid("forceAttach", true, "Only a regional disk can be force-attached.")
		case isReplica(disk):
			return apierr.InvalidUsage("A secondary disk cannot be attached until its asynchronous replication is stopped.")
		case force && !slices.Contains(disk.Users, vm.SelfLink):
			s.evictUsers(c, disk)
		}
		if err := cmp.Or(unlock(c.Target, disk.DiskEncryptionKey, attached.DiskEncryptionKey), s.checkSharing(c, disk, vm, attached.Mode)); err != nil {
			return err
		}
		disk.Users, disk.LastAttachTimestamp = append(disk.Users, vm.SelfLink), c.Timestamp()
		show(attached, disk)
		return nil
	})
}

// show copies what a VM shows of a disk.
func show(attached *gce.AttachedDisk, disk *gce.Disk) {
	attached.DiskSizeGb, attached.Architecture, attached.DiskEncryptionKey = disk.SizeGb, disk.Architecture, disk.DiskEncryptionKey
	attached.Licenses, attached.GuestOsFeatures = disk.Licenses, disk.GuestOsFeatures
}

// evictUsers takes a regional disk away from the VMs that have it.
func (s *service) evictUsers(c *ctx, disk *gce.Disk) {
	for _, user := range disk.Users {
		s.instances.UpdateIfPresent(c, resource.NameOf(user), func(vm *gce.Instance) {
			vm.Disks = slices.DeleteFunc(vm.Disks, func(attached *gce.AttachedDisk) bool { return attached.Source == disk.SelfLink })
		})
		disk.LastDetachTimestamp = c.Timestamp()
	}
	disk.Users = nil
}

// checkSharing allows a disk one writer or any number of readers, unless it was made for something else.
func (s *service) checkSharing(c *ctx, disk *gce.Disk, vm *gce.Instance, mode string) error {
	if slices.Contains(disk.Users, vm.SelfLink) {
		return apierr.InUse("disk", c.Target, resource.NameOf(vm.SelfLink))
	}
	if disk.AccessMode != "" && (mode == readOnly) != (disk.AccessMode == readOnlyMany) {
		return apierr.InvalidUsage("A disk with the access mode %s cannot be attached %s.", disk.AccessMode, mode)
	}
	if len(disk.Users) == 0 {
		return nil
	}
	room := 1
	switch {
	case mode == readOnly:
		room = math.MaxInt
	case disk.AccessMode == readWriteMany:
		room = 8
	case disk.MultiWriter.Value:
		room = 2
	}
	user := resource.NameOf(disk.Users[0]) // all of its users have it in the same mode
	if len(disk.Users) >= room || attachmentOf(s.instances.Get(c, user), disk.SelfLink).Mode != mode {
		return apierr.InUse("disk", c.Target, user)
	}
	return nil
}

// nameNewDisk names a boot disk after its VM, and any other by the first number that is free.
func (s *service) nameNewDisk(c *ctx, vm *gce.Instance, attached *gce.AttachedDisk) name {
	n := c.Target.Sibling("disks", attached.InitializeParams.DiskName)
	if len(attached.InitializeParams.ReplicaZones) > 0 {
		n = c.Target.InRegion("disks", n.Name)
	}
	if attached.Boot.Value || n.Name != "" {
		n.Name = cmp.Or(n.Name, vm.Name)
		return n
	}
	for number := attached.Index.Value; ; number++ {
		if n.Name = fmt.Sprintf("%.56s-%d", vm.Name, number); s.disks.Get(c, n) == nil {
			return n
		}
	}
}

// initializeDisk makes the disk that an attachment describes. As on Google Cloud, a disk that already
// has the name is attached instead.
func (s *service) initializeDisk(c *ctx, vm *gce.Instance, field string, attached *gce.AttachedDisk) error {
	params, n := attached.InitializeParams, s.nameNewDisk(c, vm, attached)
	attached.Source = n.Link()
	if s.disks.Get(c, n) != nil {
		return s.disks.CheckReady(c, n)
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
	if isBlank(params) && vm.SourceMachineImage != "" && s.hasSaved(c, vm.SourceMachineImage, attached.DeviceName) {
		disk.SourceMachineImage, disk.SourceMachineImageDiskDeviceName = vm.SourceMachineImage, attached.DeviceName
		disk.SourceMachineImageEncryptionKey = vm.SourceMachineImageEncryptionKey
	} else if err := checkMayBeBlank(field, attached); err != nil {
		return err
	}
	orDefault(&disk.SizeGb, attached.DiskSizeGb)
	orDefault(&disk.Type, n.Sibling("diskTypes", machineOf(c, vm).Series.DefaultDiskType()).Link())
	return apierr.Reword(s.disks.Insert(c.At(n), disk), func(diskField string) string {
		diskField = asVerbField(diskField)
		if renamed := map[string]string{"name": "diskName", "type": "diskType", "sizeGb": "diskSizeGb"}[diskField]; renamed != "" {
			diskField = renamed
		}
		return field + ".initializeParams." + diskField
	})
}

// finishDisk makes ready a disk that initializeDisk made, which has no operation of its own to do so.
func (s *service) finishDisk(c *ctx, attached *gce.AttachedDisk) {
	s.disks.UpdateIfPresent(c, resource.NameOf(attached.Source), func(disk *gce.Disk) { disk.Status = ready })
}

func isBlank(params *gce.AttachedDiskInitializeParams) bool {
	return params == nil || params.SourceImage == "" && params.SourceSnapshot == "" && params.SourceInstantSnapshot == ""
}

// checkMayBeBlank refuses a new disk with nothing on it where one is of no use.
func checkMayBeBlank(field string, attached *gce.AttachedDisk) error {
	switch {
	case !isBlank(attached.InitializeParams):
	case attached.Boot.Value:
		return apierr.Invalid(field+".initializeParams.sourceImage", "", "Boot disk must have a source specified.")
	case attached.Mode == readOnly:
		return apierr.Invalid(field+".mode", attached.Mode, "A new, blank disk cannot be attached read-only.")
	}
	return nil
}

// checkDisksFit refuses disks that a VM's machine type cannot use, or cannot use so many of.
func (s *service) checkDisksFit(c *ctx, vm *gce.Instance) error {
	m, persistent, totalGb := machineOf(c, vm), 0, int64(0)
	var hyperdisks map[string]int
	for _, attached := range vm.Disks {
		diskType, supported := localSSD, m.Series.LocalSSD || m.LocalSSDGb > 0
		if !isScratch(attached) {
			diskType = resource.LastName(s.disks.Get(c, resource.NameOf(attached.Source)).Type)
			supported, persistent, totalGb = m.Series.Supports(diskType), persistent+1, totalGb+attached.DiskSizeGb.Value
		}
		if !supported {
			return incompatible(diskType, m)
		}
		if architecture := m.Series.Architecture(); attached.Boot.Value && attached.Architecture != "" && attached.Architecture != architecture {
			return apierr.InvalidUsage("Requested boot disk architecture (%s) is not compatible with machine type architecture (%s).",
				attached.Architecture, architecture)
		}
		if catalog.IsHyperdisk(diskType) {
			if setEntry(&hyperdisks, diskType, hyperdisks[diskType]+1); hyperdisks[diskType] > m.MaxHyperdisks() {
				return apierr.Unsupported("Maximum %s disks count should be less than or equal to [%d], Requested : [%d]",
					diskType, m.MaxHyperdisks(), hyperdisks[diskType])
			}
		}
	}
	switch most, mostGb := m.MaxDisks(); {
	case persistent > most:
		return limitExceeded(c.Target, "maximum_persistent_disks", int64(most))
	case totalGb > mostGb:
		return limitExceeded(c.Target, "maximum_persistent_disks_size", mostGb)
	case len(vm.Disks)-persistent > maxLocalSSDs && m.LocalSSDGb == 0:
		return limitExceeded(c.Target, "maximum_local_ssds", maxLocalSSDs)
	}
	return nil
}

func limitExceeded(on name, limit string, most int64) error {
	return apierr.Failed("LIMIT_EXCEEDED", "Exceeded limit '%s' on resource '%s'. Limit: %d.0", limit, on, most)
}
