package compute

import (
	"cmp"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/resource"
)

// The delete rules of stateful disks and addresses.
const (
	neverDelete  = "NEVER"
	deleteAtLast = "ON_PERMANENT_INSTANCE_DELETION"
)

type (
	preservedIP = gce.PreservedStatePreservedNetworkIp
	ipAddress   = gce.PreservedStatePreservedNetworkIpIpAddress
)

func statefulPolicyOf(m *manager) *gce.StatefulPolicyPreservedState {
	if m.StatefulPolicy == nil || m.StatefulPolicy.PreservedState == nil {
		return &gce.StatefulPolicyPreservedState{}
	}
	return m.StatefulPolicy.PreservedState
}

// orNoState lets absent state be read as empty.
func orNoState(state *gce.PreservedState) *gce.PreservedState {
	return cmp.Or(state, &gce.PreservedState{})
}

func nilIfEmpty(state *gce.PreservedState) *gce.PreservedState {
	if state == nil || len(state.Disks)+len(state.Metadata)+len(state.InternalIPs)+len(state.ExternalIPs) == 0 {
		return nil
	}
	return state
}

// checkStatefulPolicy refuses a policy for a device or an interface that one of the templates lacks.
func (s *service) checkStatefulPolicy(c *ctx, m *manager) error {
	const field = "resource.statefulPolicy.preservedState."
	policy := statefulPolicyOf(m)
	for _, version := range m.Versions {
		properties := s.templates.Get(c, resource.NameOf(version.InstanceTemplate)).Properties
		lacks := func(member, key, what string) error {
			return apierr.Invalid(field+member, key, "The instance template '%s' has no %s.", resource.LastName(version.InstanceTemplate), what)
		}
		for _, device := range sortedKeys(policy.Disks) {
			attached, rule := diskOfDevice(properties.Disks, device), &policy.Disks[device].AutoDelete
			if orDefault(rule, neverDelete); attached == nil || isScratch(attached) {
				return lacks("disks", device, "persistent disk with this device name")
			}
			if err := checkDeleteRule(field+"disks", attached.Mode, *rule); err != nil {
				return err
			}
		}
		for _, nicName := range sortedKeys(policy.InternalIPs) {
			if orDefault(&policy.InternalIPs[nicName].AutoDelete, neverDelete); interfaceNamed(properties.NetworkInterfaces, nicName) == nil {
				return lacks("internalIPs", nicName, "such network interface")
			}
		}
		for _, nicName := range sortedKeys(policy.ExternalIPs) {
			orDefault(&policy.ExternalIPs[nicName].AutoDelete, neverDelete)
			if nic := interfaceNamed(properties.NetworkInterfaces, nicName); nic == nil || len(nic.AccessConfigs) == 0 {
				return lacks("externalIPs", nicName, "such network interface with an access config")
			}
		}
	}
	return nil
}

func checkDeleteRule(field, mode, rule string) error {
	if mode == readOnly && rule == deleteAtLast {
		return apierr.Invalid(field, rule, "A disk that is attached in READ_ONLY mode cannot be auto-deleted.")
	}
	return nil
}

func (g *group) isStateful(found census) bool {
	return g.manager.StatefulPolicy != nil || found.any((*member).hasState)
}

// checkMayBeStateful refuses all that would delete a stateful member to make another.
func (g *group) checkMayBeStateful(stateful bool) error {
	switch policy := g.manager.UpdatePolicy; {
	case !stateful:
	case g.manager.Status.Autoscaler != "":
		return apierr.InvalidUsage("A stateful managed instance group cannot be autoscaled.")
	case policy.InstanceRedistributionType == proactive:
		return apierr.Invalid(updateField+"instanceRedistributionType", proactive,
			"Instance redistribution must be NONE in a stateful regional managed instance group.")
	case policy.Type == proactive && policy.ReplacementMethod != recreate && !staysInPlace(policy):
		return apierr.Invalid(updateField+"replacementMethod", policy.ReplacementMethod,
			"The replacement method must be RECREATE for proactive updates of a stateful managed instance group.")
	}
	return nil
}

// staysInPlace reports whether a rollout asks for no new VMs. gcloud's rolling restart is one, and sends no replacement method.
func staysInPlace(policy *gce.InstanceGroupManagerUpdatePolicy) bool {
	return disruptionByAction[policy.MinimalAction] < replace && isZero(policy.MaxSurge)
}

// restoreState puts preserved state into the request for a VM.
func (t *tending) restoreState(vm *gce.Instance, state *gce.PreservedState) {
	if state == nil {
		return
	}
	overlayMetadata(vm.Metadata, state.Metadata)
	for _, device := range sortedKeys(state.Disks) {
		attached := diskOfDevice(vm.Disks, device)
		if attached == nil {
			attached = &gce.AttachedDisk{DeviceName: device}
			vm.Disks = append(vm.Disks, attached)
		}
		attached.Source, attached.Mode, attached.AutoDelete = state.Disks[device].Source, state.Disks[device].Mode, api.Some(false)
		attached.InitializeParams, attached.DiskEncryptionKey = nil, nil
	}
	for _, nic := range vm.NetworkInterfaces {
		nic.NetworkIP = cmp.Or(t.literalOf(state.InternalIPs[nic.Name]), nic.NetworkIP)
		if ip := t.literalOf(state.ExternalIPs[nic.Name]); ip != "" {
			access := cmp.Or(cmp.Or(nic.AccessConfigs...), &gce.AccessConfig{})
			access.NatIP, access.NetworkTier, nic.AccessConfigs = ip, "", []*gce.AccessConfig{access}
		}
	}
}

// literalOf returns the IP address of an entry, or "". If its reservation has gone, the VM is refused for want of it.
func (g *group) literalOf(entry *preservedIP) string {
	if entry == nil || entry.IPAddress == nil {
		return ""
	}
	if address := g.addresses.Get(g.c, resource.NameOf(entry.IPAddress.Address)); address != nil {
		return address.Address
	}
	return cmp.Or(entry.IPAddress.Literal, entry.IPAddress.Address)
}
