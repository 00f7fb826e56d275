package compute

import (
	"slices"
	"time"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/resource"
)

// defineDiskVerbs serves the verbs with which a VM changes its disks.
func (s *service) defineDiskVerbs() {
	s.instances.Define("attachDisk", resource.Change(3*time.Second, s.attachDisk))
	s.instances.Define("detachDisk", resource.Change(4*time.Second, func(c *ctx, vm *gce.Instance, _ *api.Empty) error {
		return s.detachDevice(c, vm, c.Query.Get("deviceName"))
	}))
	s.instances.Define("setDiskAutoDelete", resource.Change(time.Second, func(c *ctx, vm *gce.Instance, _ *api.Empty) error {
		attached, err := device(vm, c.Query.Get("deviceName"))
		if err == nil {
			setAutoDelete(attached, c.Flag("autoDelete").Value)
		}
		return err
	}))
}

// setAutoDelete has no effect on a local SSD, which cannot outlast its VM.
func setAutoDelete(attached *gce.AttachedDisk, wanted bool) {
	attached.AutoDelete = api.Some(wanted || isScratch(attached))
}

func device(vm *gce.Instance, deviceName string) (*gce.AttachedDisk, error) {
	if attached := diskOfDevice(vm.Disks, deviceName); attached != nil {
		return attached, nil
	}
	return nil, apierr.Failed("INVALID_USAGE", "No attached disk found with device name '%s'", deviceName)
}

func (s *service) attachDisk(c *ctx, vm *gce.Instance, attached *gce.AttachedDisk) error {
	switch {
	case isScratch(attached):
		return apierr.Invalid("resource.type", attached.Type, "A local SSD can be attached only when the instance is created.")
	case attached.Boot.Value && hasBootDisk(vm):
		return apierr.Invalid("resource.boot", true, "The instance already has a boot disk.")
	case vm.Status == suspended:
		return requireStopped(c, vm)
	case attached.Source != "":
		if _, err := s.disks.Resolve(c, "resource.source", &attached.Source, resource.Ref{SameProject: true}); err != nil {
			return err
		}
	}
	err := s.addDisk(c, vm, "resource", attached)
	if err == nil {
		s.finishDisk(c, attached)
		err = s.checkDisksFit(c, vm)
	}
	// Where an insert is refused at once, Google finds these only as it attaches.
	if refusal := apierr.As(err); refusal != nil && (refusal.Code == "RESOURCE_IN_USE_BY_ANOTHER_RESOURCE" || refusal.Code == "UNSUPPORTED_OPERATION") {
		return refusal.InOperation()
	}
	return err
}

func (s *service) detachDevice(c *ctx, vm *gce.Instance, deviceName string) error {
	attached, err := device(vm, deviceName)
	switch {
	case err != nil:
		return err
	case isScratch(attached):
		return apierr.InvalidUsage("A local SSD cannot be detached.")
	case attached.Boot.Value && !isStopped(vm):
		return apierr.InvalidUsage("To detach the boot disk, the instance must be in TERMINATED state.")
	case vm.Status == suspended:
		return requireStopped(c, vm)
	}
	s.letGo(c, vm, attached)
	vm.Disks = slices.DeleteFunc(vm.Disks, func(other *gce.AttachedDisk) bool { return other == attached })
	return nil
}

// isFree reports whether neither a VM nor a replication holds a disk.
func isFree(disk *gce.Disk) bool { return len(disk.Users) == 0 && !isReplicating(disk) }

// letGo takes a VM off a disk's users, and reports whether nothing else holds the disk.
func (s *service) letGo(c *ctx, vm *gce.Instance, attached *gce.AttachedDisk) (free bool) {
	s.disks.UpdateIfPresent(c, resource.NameOf(attached.Source), func(disk *gce.Disk) {
		disk.Users, disk.LastDetachTimestamp = without(disk.Users, vm.SelfLink), c.Timestamp()
		free = isFree(disk)
	})
	return free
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
