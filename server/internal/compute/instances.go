package compute

import (
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/resource"
)

func (s *service) declareInstances() {
	s.instances = resource.Declare(s.registry, resource.Kind[gce.Instance]{
		Collection: "instances", Noun: "instance", Resources: []string{"instances", "regionInstances"},
		Standard:       crud | resource.IAM,
		OperationTypes: map[string]string{"setLabels": "compute.instance.setLabels"},
		Refs: []resource.Ref{
			{Field: "networkInterfaces.network", To: "networks", Invalid: true},
			{Field: "networkInterfaces.subnetwork", To: "subnetworks", Invalid: true},
			{Field: "networkInterfaces.networkAttachment", To: "networkAttachments"},
			NetworkSecurityPolicy("networkInterfaces.accessConfigs.securityPolicy"),
			{Field: "disks.source", To: "disks", SameProject: true},
			{Field: "resourcePolicies", To: "resourcePolicies"},
		},
		Terms:    instanceTerms,
		Usage:    instanceUsage,
		Expand:   s.expandInstance,
		Defaults: defaultInstanceFields,
		Check:    resource.InTurn(s.resolveMachineType, s.checkGPUs, checkPlatform, checkScheduling, checkAffinity, checkGuestSettings, s.checkInstancePolicies),
		Create: func(c *ctx, vm *gce.Instance) error {
			vm.Status, vm.CPUPlatform = provisioning, unknownPlatform
			return firstError(c, vm, checkTerminationTime, s.createDisks, s.checkAssembly, s.createInterfaces, s.refreshEffectiveMetadata, s.needsCapacity("insert"))
		},
		Mutable:     slices.Concat(refreshFields, restartFields),
		Creation:    s.creationStages(),
		CheckDelete: checkDeletionProtection,
		Deletion:    s.deletionStages(),
		Owns: func(_ *ctx, _ *gce.Instance, user name) bool {
			return user.Collection == s.memberships.Collection || user.Collection == Endpoints
		},
		Watch:  s.watchMember,
		Import: s.instanceImport(),
		Release: func(c *ctx, vm *gce.Instance) error {
			s.releaseInterfaces(c, vm.NetworkInterfaces...)
			s.leaveReservation(c, vm)
			return s.releaseDisks(c, vm)
		},
	})
	s.instances.DefineSetLabels(time.Second)
	s.defineLifecycle()
	s.defineTerminations()
	s.defineSettings()
	s.defineUpdate()
	s.defineDiskVerbs()
	s.defineInterfaceVerbs()
	s.defineGuest()
	s.defineGuestScripts()
	s.registry.OnOutage = s.followOutage
	s.defineBulkInsert()
}

func defaultInstanceFields(vm *gce.Instance) {
	vm.DeletionProtection.Default(false)
	vm.StartRestricted, vm.SatisfiesPzi = api.Some(false), api.Some(true)
	ensure(&vm.Tags)
	for _, item := range ensure(&vm.Metadata).Items {
		item.Value.Default("")
	}
	defaultScheduling(vm)
}

// checkAssembly applies the rules that join a VM's machine to its disks, once it has them.
func (s *service) checkAssembly(c *ctx, vm *gce.Instance) error {
	return firstError(c, vm, s.checkDisksFit, settleShielding, checkConfidential)
}

func checkDeletionProtection(_ *ctx, vm *gce.Instance) error {
	if vm.DeletionProtection.Value {
		return apierr.InvalidUsage("Resource cannot be deleted if it's protected against deletion.")
	}
	return nil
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
			account.Email = DefaultServiceAccount(c.Target.Project)
		}
		if !strings.Contains(account.Email, "@") {
			return apierr.Invalid("resource.serviceAccounts[0].email", account.Email, "Must be the email address of a service account.")
		}
		if slices.ContainsFunc(account.Scopes, func(scope string) bool { return !strings.HasPrefix(scope, "https://") }) {
			return apierr.New(http.StatusBadRequest, "serviceAccountScopeInvalid", "SERVICE_ACCOUNT_SCOPE_INVALID",
				"One or more of the service account scopes are invalid: '%s'", strings.Join(account.Scopes, ", "))
		}
	}
	return pinKMSVersion("resource.instanceEncryptionKey", vm.InstanceEncryptionKey)
}
