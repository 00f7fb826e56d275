package compute

import (
	"cmp"

	"github.com/gcesim/gcesim/clients/control"
	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/resource"
)

// What a test has had a guest write. The serial output lasts until the VM next starts.
const (
	serialRecord     resource.Record[string]            = "serial"
	attributesRecord resource.Record[map[string]string] = "guestAttributes"

	// maxSerialBytes is the size of Google's buffer.
	maxSerialBytes = 1 << 20
)

func (s *service) defineGuestScripts() {
	type event struct {
		Guest *control.Guest `json:"guest"`
	}
	resource.OnEvent(s.instances, "guest", "instance", func(c *ctx, vm *gce.Instance, event *event) error {
		if err := cmp.Or(CheckGuest(event.Guest), checkHasGuest(c, vm)); err != nil {
			return err
		}
		return s.instances.Update(c, c.Target, func(c *ctx, vm *gce.Instance) error {
			defer c.Touch(vm)
			return s.runScript(c, vm, event.Guest)
		})
	})
}

// CheckGuest refuses a script that no VM could carry out.
func CheckGuest(guest *control.Guest) error {
	if guest == nil || len(guest.SerialOutput)+len(guest.Attributes)+len(guest.Metadata) == 0 {
		return apierr.Invalid("guest", "", "Must have serialOutput, attributes or metadata.")
	}
	if size := len(guest.SerialOutput); size > maxSerialBytes {
		return apierr.TooLarge("guest.serialOutput", maxSerialBytes, size)
	}
	for _, path := range sortedKeys(guest.Attributes) {
		if !api.Matches(attributePattern, path) {
			return apierr.Invalid("guest.attributes", path, "Each key must be namespace/key.")
		}
	}
	return checkMetadataEntries("guest.metadata", guest.Metadata)
}

func (s *service) runBootScripts(c *ctx, vm *gce.Instance) error {
	if len(c.Faults()) == 0 || vm.Status != running {
		return nil
	}
	for rule := range c.FireAll(control.Boot, subjectOf(c, vm, "")) {
		if err := s.runScript(c, vm, rule.Guest); err != nil {
			return err
		}
	}
	return nil
}

func (s *service) runScript(c *ctx, vm *gce.Instance, guest *control.Guest) error {
	if guest.SerialOutput != "" {
		written := serialRecord.Get(c, vm) + guest.SerialOutput
		if len(written) > maxSerialBytes {
			return apierr.TooLarge("guest.serialOutput", maxSerialBytes, len(written))
		}
		serialRecord.Set(c, vm, written)
	}
	if len(guest.Attributes) > 0 {
		attributes := attributesRecord.Get(c, vm)
		for path, value := range guest.Attributes {
			setEntry(&attributes, path, value)
		}
		attributesRecord.Set(c, vm, attributes)
	}
	overlayMetadata(vm.Metadata, guest.Metadata)
	return cmp.Or(checkMetadata("guest.metadata", vm.Metadata), s.refreshEffectiveMetadata(c, vm))
}
