package compute

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/resource"
)

// defineSettings serves the verbs that each change one setting of a VM.
func (s *service) defineSettings() {
	define := s.instances.Define
	define("setTags", resource.Change(2*time.Second, setTags))
	define("setMetadata", resource.Change(2*time.Second, s.setMetadata))
	define("setScheduling", resource.Change(time.Second, s.setScheduling))
	define("setName", resource.Change(2*time.Second, s.setName))
	define("setDeletionProtection", resource.Change(0, func(c *ctx, vm *gce.Instance, _ *api.Empty) error {
		vm.DeletionProtection = api.Some(c.Flag("deletionProtection").Or(true))
		return s.checkMayBeProtected(c, vm)
	}))
	definePolicyVerbs(s, s.instances, func(vm *gce.Instance) *[]string { return &vm.ResourcePolicies }, s.checkInstancePolicies)

	define("setMachineType", whileStopped(s, func(c *ctx, vm *gce.Instance, request *gce.InstancesSetMachineTypeRequest) {
		changeMachineType(c, vm, request.MachineType)
	}))
	define("setMachineResources", whileStopped(s, func(_ *ctx, vm *gce.Instance, request *gce.InstancesSetMachineResourcesRequest) {
		vm.GuestAccelerators = request.GuestAccelerators
	}))
	define("setMinCpuPlatform", whileStopped(s, func(_ *ctx, vm *gce.Instance, request *gce.InstancesSetMinCpuPlatformRequest) {
		vm.MinCPUPlatform = request.MinCPUPlatform
	}))
	define("setServiceAccount", whileStopped(s, func(_ *ctx, vm *gce.Instance, request *gce.InstancesSetServiceAccountRequest) {
		if vm.ServiceAccounts = nil; request.Email != "" || len(request.Scopes) > 0 {
			vm.ServiceAccounts = []*gce.ServiceAccount{{Email: request.Email, Scopes: request.Scopes}}
		}
	}))

	patch := func(part func(*gce.Instance) any, state vmHook, verbs ...string) {
		for _, verb := range verbs {
			define(verb, resource.ChangeByPatch(time.Second, func(c *ctx, vm *gce.Instance) error {
				c.MergeInto(part(vm))
				return firstError(c, vm, settleShielding, state)
			}))
		}
	}
	patch(func(vm *gce.Instance) any { return ensure(&vm.DisplayDevice) }, requireStopped, "updateDisplayDevice")
	patch(func(vm *gce.Instance) any { return ensure(&vm.ShieldedInstanceConfig) }, requireStopped,
		"updateShieldedInstanceConfig", "updateShieldedVmConfig")
	patch(func(vm *gce.Instance) any { return ensure(&vm.ShieldedInstanceIntegrityPolicy) }, requireRunning,
		"setShieldedInstanceIntegrityPolicy", "setShieldedVmIntegrityPolicy")

	define("patchPartnerMetadata", resource.ChangeByPatch(time.Second, patchPartnerMetadata))
	resource.Answer(s.instances, "getPartnerMetadata", getPartnerMetadata)
}

func (s *service) checkMayBeProtected(c *ctx, vm *gce.Instance) error {
	if vm.DeletionProtection.Value && s.memberFor(c, vm) != nil {
		return apierr.InvalidUsage("Deletion protection cannot be enabled for an instance in a managed instance group.")
	}
	return nil
}

func changeMachineType(c *ctx, vm *gce.Instance, machineType string) {
	if machineOf(c, vm).GPU != "" { // they came with the old type
		vm.GuestAccelerators = nil
	}
	vm.MachineType = machineType
}

// whileStopped is a change to a VM's machine. A bad value is refused at once, and a VM that is not
// stopped fails the operation.
func whileStopped[R any](s *service, change func(*ctx, *gce.Instance, *R)) vmVerb {
	return resource.Change(time.Second, func(c *ctx, vm *gce.Instance, request *R) error {
		change(c, vm, request)
		err := firstError(c, vm, s.instances.Check, requireStopped, s.checkAssembly)
		return apierr.Reword(err, asVerbField)
	})
}

func (s *service) setName(c *ctx, vm *gce.Instance, request *gce.InstancesSetNameRequest) error {
	renamed, old, groups := c.Target.Sibling("instances", request.Name), vm.SelfLink, s.groupsOf(c, vm)
	for _, endpoint := range c.UsersIn(c.Target, Endpoints) {
		group, _ := resource.NameOf(endpoint).Parent()
		groups = append(groups, group)
	}
	switch err := resource.CheckName("name", request.Name); {
	case err != nil:
		return err
	case request.CurrentName != vm.Name:
		return apierr.Invalid("currentName", request.CurrentName, "It does not match the name of the instance.")
	case s.instances.Get(c, renamed) != nil:
		return apierr.AlreadyExists(renamed)
	case len(groups) > 0:
		return apierr.InUse("instance", c.Target, groups[0])
	case !isStopped(vm):
		return requireStopped(c, vm)
	}
	s.releaseInterfaces(c, vm.NetworkInterfaces...)
	s.instances.Rename(c, vm, renamed)
	eachLease(vm.NetworkInterfaces, s.usingReserved(c.At(renamed), true))
	for _, attached := range vm.Disks {
		s.disks.UpdateIfPresent(c, resource.NameOf(attached.Source), func(disk *gce.Disk) {
			disk.Users[slices.Index(disk.Users, old)] = vm.SelfLink
		})
	}
	return nil
}

func partnerMetadataOf(vm *gce.Instance) *gce.PartnerMetadata {
	metadata := api.Clone(&gce.PartnerMetadata{PartnerMetadata: vm.PartnerMetadata})
	metadata.Fingerprint = resource.Fingerprint(string(api.Encode(metadata, api.AnyVersion)))
	return metadata
}

func getPartnerMetadata(c *ctx, vm *gce.Instance) (*gce.PartnerMetadata, error) {
	metadata := partnerMetadataOf(vm)
	for namespace := range metadata.PartnerMetadata {
		if !slices.Contains(strings.Split(cmp.Or(c.Query.Get("namespaces"), namespace), ","), namespace) {
			delete(metadata.PartnerMetadata, namespace)
		}
	}
	return metadata, nil
}

func patchPartnerMetadata(c *ctx, vm *gce.Instance) error {
	metadata := partnerMetadataOf(vm)
	current := metadata.Fingerprint
	if c.MergeInto(metadata); !resource.SameFingerprint(metadata.Fingerprint, current) {
		return apierr.ConditionNotMet(staleMetadata)
	}
	vm.PartnerMetadata = metadata.PartnerMetadata
	return nil
}
