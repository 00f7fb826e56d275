package compute

import (
	"slices"
	"strings"
	"time"

	"github.com/gcesim/gcesim/fixtures/catalog"
	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/resource"
)

func (s *service) declareInstances() {
	s.instances = resource.Declare(s.registry, resource.Kind[gce.Instance]{
		Collection: "instances", Noun: "instance", Standard: crud,
		OperationTypes: map[string]string{"setLabels": "compute.instance.setLabels"},
		Refs: []resource.Ref{
			{Field: "networkInterfaces.network", To: "networks", Invalid: true},
			{Field: "networkInterfaces.subnetwork", To: "subnetworks", Invalid: true},
			{Field: "networkInterfaces.networkAttachment", To: "networkAttachments"},
			{Field: "disks.source", To: "disks"},
			{Field: "resourcePolicies", To: "resourcePolicies"},
			{Field: "sourceMachineImage", To: "machineImages", Weak: true},
		},
		Terms:    instanceTerms,
		Defaults: defaultInstanceFields,
		Check: func(c *ctx, vm *gce.Instance) error {
			return firstError(c, vm, s.resolveMachineType, checkGuestSettings, checkScheduling)
		},
		Create: func(c *ctx, vm *gce.Instance) error {
			if c.Query.Has("sourceInstanceTemplate") || c.Query.Has("sourceMachineImage") {
				return apierr.Unimplemented("creating an instance from a template or a machine image")
			}
			vm.Status, vm.CPUPlatform = provisioning, unknownPlatform
			return firstError(c, vm, s.createDisks, s.createInterfaces, s.refreshEffectiveMetadata)
		},
		Creation:    s.creationStages(),
		CheckDelete: checkDeletionProtection,
		Deletion:    s.deletionStages(),
		Release: func(c *ctx, vm *gce.Instance) error {
			s.releaseInterfaces(c, vm)
			return s.releaseDisks(c, vm)
		},
	})
	s.defineLifecycle()
	s.instances.DefineSetLabels(time.Second)
	s.instances.Define("setTags", resource.Change(2*time.Second, setTags))
	s.instances.Define("setMetadata", resource.Change(2*time.Second, s.setMetadata))
	s.instances.Define("setMachineType", resource.Change(time.Second, s.setMachineType))
	s.instances.Define("attachDisk", resource.Change(3*time.Second, s.attachDisk))
	s.instances.Define("detachDisk", resource.Change(4*time.Second, s.detachDisk))
	s.instances.Define("setDeletionProtection", resource.Change(0, func(c *ctx, vm *gce.Instance, _ *api.Empty) error {
		vm.DeletionProtection = api.Some(c.Flag("deletionProtection").Or(true))
		return nil
	}))
}

func defaultInstanceFields(vm *gce.Instance) {
	vm.DeletionProtection.Default(false)
	vm.StartRestricted, vm.SatisfiesPzi = api.Some(false), api.Some(true)
	ensure(&vm.Tags)
	for _, item := range ensure(&vm.Metadata).Items {
		item.Value.Default("")
	}
	defaultScheduling(ensure(&vm.Scheduling))
}

func checkDeletionProtection(_ *ctx, vm *gce.Instance) error {
	if vm.DeletionProtection.Value {
		return apierr.InvalidUsage("Resource cannot be deleted if it's protected against deletion.")
	}
	return nil
}

// machineOf returns the type of a VM whose machineType has been resolved.
func machineOf(vm *gce.Instance) *catalog.Machine {
	m, _ := catalog.FindMachine("", lastName(vm.MachineType))
	return m
}

func (s *service) resolveMachineType(c *ctx, vm *gce.Instance) error {
	const field = "resource.machineType"
	if vm.MachineType == "" {
		return apierr.Required(field)
	}
	n, err := s.machineTypes.Parse(c, field, vm.MachineType, resource.Ref{NeedsURL: true})
	if err != nil {
		return err
	}
	m, badShape := catalog.FindMachine(c.Target.Region(), n.Name)
	switch {
	case n.Scope != c.Target.Scope:
		return apierr.Invalid(field, vm.MachineType, "Machine type specified '%s' is in a different scope than the instance.", n.Name)
	case badShape != nil:
		return apierr.Invalid(field, vm.MachineType, "%s", badShape)
	case m == nil || m.Deprecated == "OBSOLETE":
		return apierr.Invalid(field, vm.MachineType, "Machine type with name '%s' does not exist in zone '%s'.", n.Name, n.Zone())
	}
	vm.MachineType = n.Link()
	return nil
}

func (s *service) setMachineType(c *ctx, vm *gce.Instance, request *gce.InstancesSetMachineTypeRequest) error {
	vm.MachineType = request.MachineType
	if err := s.resolveMachineType(c, vm); err != nil {
		return apierr.Reword(err, func(string) string { return "machineType" })
	}
	if err := requireStopped(vm); err != nil {
		return err
	}
	return firstError(c, vm, checkScheduling, s.checkDisksFit)
}

// checkGuestSettings checks what a VM is told about itself.
func checkGuestSettings(c *ctx, vm *gce.Instance) error {
	if err := checkMetadata("resource.metadata", vm.Metadata); err != nil {
		return err
	}
	if err := checkTags("resource.tags", vm.Tags); err != nil {
		return err
	}
	labels := strings.Split(vm.Hostname, ".")
	isBad := func(label string) bool { return !api.Matches("[a-z0-9](?:[-a-z0-9]{0,61}[a-z0-9])?", label) }
	if vm.Hostname != "" && (len(labels) < 2 || len(vm.Hostname) > 253 || slices.ContainsFunc(labels, isBad)) {
		return apierr.Invalid("resource.hostname", vm.Hostname, "The hostname must be a fully qualified domain name, as in RFC 1035.")
	}
	if len(vm.ServiceAccounts) > 1 {
		return apierr.Invalid("resource.serviceAccounts", "", "At most one service account can be specified.")
	}
	for _, account := range vm.ServiceAccounts {
		if account.Email == "" || account.Email == "default" {
			account.Email = defaultServiceAccount(c.Target.Project)
		}
	}
	return nil
}

// settleShielding gives a VM the Shielded VM defaults, if its boot disk supports them.
func settleShielding(vm *gce.Instance) {
	if !hasFeature(vm.Disks[0].GuestOsFeatures, "UEFI_COMPATIBLE") {
		return
	}
	config, policy := ensure(&vm.ShieldedInstanceConfig), ensure(&vm.ShieldedInstanceIntegrityPolicy)
	config.EnableSecureBoot.Default(false)
	config.EnableVtpm.Default(true)
	config.EnableIntegrityMonitoring.Default(config.EnableVtpm.Value)
	policy.UpdateAutoLearnPolicy.Default(true)
	// Beta still has their older names as well.
	vm.ShieldedVmConfig, vm.ShieldedVmIntegrityPolicy = new(gce.ShieldedVmConfig(*config)), new(gce.ShieldedVmIntegrityPolicy(*policy))
}

func hasFeature(features []*gce.GuestOsFeature, wanted string) bool {
	return slices.ContainsFunc(features, func(feature *gce.GuestOsFeature) bool { return feature.Type == wanted })
}
