package compute

import (
	"cmp"
	"slices"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/resource"
)

// request returns the VM that a member should have, as an insert would ask for it.
func (t *tending) request(properties *gce.InstanceProperties) *gce.Instance {
	vm := instanceFrom(t.at, properties)
	vm.Name = t.m.Name
	if t.m.RunFor != nil {
		vm.Scheduling.MaxRunDuration, vm.Scheduling.TerminationTime, vm.Scheduling.InstanceTerminationAction = new(*t.m.RunFor), "", "DELETE"
	}
	t.restoreState(vm, t.m.FromPolicy)
	t.restoreState(vm, t.m.FromConfig)
	return vm
}

// createVM makes a member's VM by the same code as instances.insert, with the best choice that can be had.
func (t *tending) createVM() (err error) {
	for _, properties := range t.choices(t.plan().Blueprints[t.m.Blueprint]) {
		vm := t.request(properties)
		fresh := newDisks(vm.Disks)
		err = t.c.Try(func() error {
			if err := t.instances.Insert(t.at, vm); err != nil {
				return err
			}
			return t.preserve()
		})
		if err == nil {
			t.adopt(vm)
			t.m.Made = with(t.m.Made, sourcesOf(fresh)...)
			t.noteChoice(properties)
			return t.proceed("insert")
		}
		if !apierr.IsDeferred(err) {
			break
		}
	}
	return err
}

// newDisks returns the attachments of a request that make their disks. Each has its source once it is attached.
func newDisks(requested []*gce.AttachedDisk) []*gce.AttachedDisk {
	return only(requested, func(attached *gce.AttachedDisk) bool { return attached.Source == "" && !isScratch(attached) })
}

func sourcesOf(disks []*gce.AttachedDisk) (links []string) {
	for _, attached := range disks {
		links = append(links, attached.Source)
	}
	return links
}

// adopt makes a VM the member's.
func (t *tending) adopt(vm *gce.Instance) {
	m, first := t.m, !t.m.Instance.Set
	m.Instance, m.Error, m.Health, m.Initialized = vm.ID, nil, "", false
	m.finishUpdate()
	if first {
		t.setPools(m, nil, t.manager.TargetPools)
	}
	n, nic := resource.NameOf(t.manager.InstanceGroup), vm.NetworkInterfaces[0]
	if t.instanceGroups.Get(t.c, n).Subnetwork != nic.Subnetwork {
		t.instanceGroups.UpdateIfPresent(t.c, n, func(group *gce.InstanceGroup) { group.Network, group.Subnetwork = nic.Network, nic.Subnetwork })
	}
}

func (t *tending) noteChoice(properties *gce.InstanceProperties) {
	if t.m.Selected = nil; t.manager.InstanceFlexibilityPolicy != nil {
		t.m.Selected = &gce.ManagedInstancePropertiesFromFlexibilityPolicy{MachineType: properties.MachineType, MinCPUPlatform: properties.MinCPUPlatform}
	}
}

// deleteVM first makes sure that what is stateful now will outlast the VM.
func (t *tending) deleteVM() error {
	if err := t.preserve(); err != nil {
		return err
	}
	return t.proceed("delete")
}

// updateVM gives a VM all that a refresh or a restart can change.
func (t *tending) updateVM() error {
	from, to := t.chosen(t.m.Built), t.chosen(t.m.Blueprint)
	wanted := t.request(to)
	err := t.instances.Update(t.at, t.at.Target, func(c *ctx, vm *gce.Instance) error {
		defer c.Touch(vm)
		vm.Metadata, vm.Labels, vm.Tags, vm.PartnerMetadata = wanted.Metadata, wanted.Labels, ensure(&wanted.Tags), wanted.PartnerMetadata
		if from.MachineType != to.MachineType {
			changeMachineType(c, vm, wanted.MachineType)
		}
		return firstError(c, vm, t.instances.Check,
			func(c *ctx, vm *gce.Instance) error { return t.swapDisks(c, vm, wanted.Disks, from, to) },
			func(c *ctx, vm *gce.Instance) error { return t.swapExternalIPs(c, vm, wanted.NetworkInterfaces) },
			t.checkAssembly, t.refreshEffectiveMetadata)
	})
	if err != nil {
		return err
	}
	if err := t.preserve(); err != nil {
		return err
	}
	t.m.finishUpdate()
	return nil
}

// chosen returns a blueprint's properties with the choice that the flexibility policy made for this member.
func (t *tending) chosen(key string) *gce.InstanceProperties {
	b := t.plan().Blueprints[key]
	for _, properties := range t.choices(b) {
		if t.m.Selected != nil && t.m.Selected.MachineType == properties.MachineType {
			return properties
		}
	}
	return b.Properties
}

// swapDisks gives a VM the disks that are wanted, beside those that someone has attached to it. It deletes those
// that it loses if they would have gone with it.
func (t *tending) swapDisks(c *ctx, vm *gce.Instance, wanted []*gce.AttachedDisk, from, to *gce.InstanceProperties) error {
	had, policy := slices.Clone(vm.Disks), statefulPolicyOf(t.manager)
	wanted = slices.DeleteFunc(wanted, isFixed)
	for _, attached := range newDisks(wanted) {
		device := attached.DeviceName
		current, described := diskOfDevice(had, device), diskOfDevice(from.Disks, device)
		alike := described != nil && api.Equal(described.InitializeParams, diskOfDevice(to.Disks, device).InitializeParams)
		if current != nil && (policy.Disks[device] != nil || alike && !t.m.isLent(current.Source)) {
			attached.Source = current.Source
		}
	}
	fresh := newDisks(wanted)
	staying := only(had, func(attached *gce.AttachedDisk) bool {
		managed := diskOfDevice(from.Disks, attached.DeviceName) != nil || slices.Contains(t.m.Configured, attached.Source)
		superseded := diskOfDevice(wanted, attached.DeviceName) != nil || slices.Contains(sourcesOf(wanted), attached.Source)
		return isFixed(attached) || !managed && !superseded
	})
	if err := t.updateDisks(c, vm, append(staying, wanted...)); err != nil {
		return err
	}
	t.m.Made = with(t.m.Made, sourcesOf(fresh)...)
	for _, attached := range had {
		if attached.AutoDelete.Value && !isFixed(attached) && diskOfDevice(from.Disks, attached.DeviceName) != nil && policy.Disks[attached.DeviceName] == nil {
			if err := t.removeIfFree(resource.NameOf(attached.Source)); err != nil {
				return err
			}
		}
	}
	return nil
}

// swapExternalIPs gives a VM the external addresses that its configuration names.
func (t *tending) swapExternalIPs(c *ctx, vm *gce.Instance, wanted []*gce.NetworkInterface) error {
	for i, nic := range vm.NetworkInterfaces[:min(len(vm.NetworkInterfaces), len(wanted))] {
		had := cmp.Or(nic.AccessConfigs...)
		access := cmp.Or(wanted[i].AccessConfigs...)
		if access == nil || access.NatIP == "" || had != nil && had.NatIP == access.NatIP {
			continue
		}
		t.releaseInterfaces(c, &gce.NetworkInterface{AccessConfigs: nic.AccessConfigs})
		nic.AccessConfigs, nic.Fingerprint = []*gce.AccessConfig{api.Clone(access)}, c.NewFingerprint()
		if err := t.prepareAccess(c, "resource.networkInterfaces.accessConfigs", nic.AccessConfigs[0]); err != nil {
			return err
		}
	}
	return nil
}
