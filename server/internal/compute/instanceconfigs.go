package compute

import (
	"cmp"
	"fmt"
	"net/netip"
	"slices"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/resource"
)

// The states of a per-instance configuration. It is also DELETING while its deletion is applied.
const (
	unapplied         = "UNAPPLIED"
	unappliedDeletion = "UNAPPLIED_DELETION"
	applying          = "APPLYING"
	effective         = "EFFECTIVE"
)

type instanceConfig = gce.PerInstanceConfig

func (m *member) configStatus() string {
	if m.Config == nil {
		return ""
	}
	return m.Config.Status
}

func (m *member) hasUnappliedConfig() bool {
	return m.configStatus() == unapplied || m.configStatus() == unappliedDeletion
}

// hasState reports whether a member's configuration makes its group stateful. A bare name does not.
func (m *member) hasState() bool {
	return m.Config != nil && m.Config.PreservedState != nil && m.Config.Status != unappliedDeletion && m.Config.Status != deleting
}

// beginConfig makes a member's latest configuration the one that its VM is to have.
func (m *member) beginConfig() {
	switch m.ConfigNeeds = noEffect; m.configStatus() {
	case unappliedDeletion:
		m.Config.Status, m.FromConfig = deleting, nil
	case unapplied:
		had, state := orNoState(m.FromConfig), api.Clone(orNoState(m.Config.PreservedState))
		keepAddresses(state.InternalIPs, had.InternalIPs)
		keepAddresses(state.ExternalIPs, had.ExternalIPs)
		m.Config.Status, m.FromConfig = applying, nilIfEmpty(state)
	}
}

// keepAddresses completes the entries that name no address, and so mean the one that the member has.
func keepAddresses(entries, had map[string]*preservedIP) {
	for nicName, entry := range entries {
		if old := had[nicName]; old != nil && entry.IPAddress == nil {
			entry.IPAddress = old.IPAddress
		}
	}
}

func (m *member) finishConfig() {
	switch m.configStatus() {
	case applying:
		m.Config.Status = effective
	case deleting:
		m.Config = nil
	}
}

func (s *service) defineInstanceConfigs() {
	s.managers.Define("updatePerInstanceConfigs", s.changeConfigs(func(_ *ctx, _ string, sent, _ *instanceConfig) *instanceConfig { return sent }))
	s.managers.Define("patchPerInstanceConfigs", s.changeConfigs(func(c *ctx, field string, _, old *instanceConfig) *instanceConfig {
		patched := api.Clone(cmp.Or(old, &instanceConfig{}))
		c.MergePartInto(field, patched)
		return patched
	}))
	s.managers.Define("deletePerInstanceConfigs", onGroup(s, func(g *group, request *gce.InstanceGroupManagersDeletePerInstanceConfigsReq) error {
		for i, memberName := range request.Names {
			m := g.find(memberName)
			if m == nil || m.Config == nil {
				return apierr.Invalid(fmt.Sprintf("resource.names[%d]", i), memberName, "The group has no per-instance config of this name.")
			}
			g.edit(m, func(m *member) { m.Config.Status, m.ConfigNeeds = unappliedDeletion, g.configNeeds(m, nil) })
		}
		return nil
	}))
}

// changeConfigs is a verb that gives members the configurations that combine makes of the sent ones and their old ones.
func (s *service) changeConfigs(combine func(c *ctx, path string, sent, old *instanceConfig) *instanceConfig) resource.Verb[manager] {
	verb := onGroup(s, func(g *group, request *gce.InstanceGroupManagersUpdatePerInstanceConfigsReq) error {
		for i, sent := range request.PerInstanceConfigs {
			field, m := fmt.Sprintf("resource.perInstanceConfigs[%d]", i), g.find(sent.Name)
			switch {
			case m == nil || m.Target == deleted || m.Target == abandoned:
				return apierr.Invalid(field+".name", sent.Name, "The group has no instance of this name.")
			case m.Config != nil && sent.Fingerprint != "" && !resource.SameFingerprint(sent.Fingerprint, m.Config.Fingerprint):
				return apierr.ConditionNotMet("Invalid fingerprint.")
			}
			config := combine(g.c, fmt.Sprintf("perInstanceConfigs.%d", i), sent, m.Config)
			if _, err := g.checkConfig(field, config, []string{m.Zone}); err != nil {
				return err
			}
			if m.hasState() && api.Equal(m.Config.PreservedState, config.PreservedState) {
				continue
			}
			g.edit(m, func(m *member) { m.Config, m.ConfigNeeds = config, g.configNeeds(m, config.PreservedState) })
		}
		return nil
	})
	verb.MergePatch = true
	return verb
}

// configNeeds returns what it takes to give a member's VM other preserved state.
func (g *group) configNeeds(m *member, state *gce.PreservedState) disruption {
	had, wanted, boot := orNoState(m.FromConfig), orNoState(state), g.builtFrom(m).Properties.Disks[0].DeviceName
	vm := cmp.Or(g.vmOf(m), &gce.Instance{})
	if disk := wanted.Disks[boot]; disk != nil && hasBootDisk(vm) && disk.Source != vm.Disks[0].Source {
		return replace
	}
	for _, nic := range vm.NetworkInterfaces {
		if cmp.Or(g.literalOf(wanted.InternalIPs[nic.Name]), nic.NetworkIP) != nic.NetworkIP {
			return replace
		}
	}
	if nilIfEmpty(had) == nil && nilIfEmpty(wanted) == nil {
		return noEffect
	}
	return refresh
}

// checkConfig completes and checks a new configuration. It returns those of the zones from which its disks can be reached.
func (g *group) checkConfig(field string, config *instanceConfig, zones []string) ([]string, error) {
	config.Status, config.Fingerprint, config.PreservedState = unapplied, g.c.NewFingerprint(), nilIfEmpty(config.PreservedState)
	state := orNoState(config.PreservedState)
	err := cmp.Or(resource.CheckName(field+".name", config.Name), checkMetadataEntries(field+".preservedState.metadata", state.Metadata),
		g.checkMayBeStateful(config.PreservedState != nil))
	if err != nil {
		return nil, err
	}
	field += ".preservedState."
	for _, device := range sortedKeys(state.Disks) {
		entry := state.Disks[device]
		orDefault(&entry.Mode, readWrite)
		orDefault(&entry.AutoDelete, neverDelete)
		disk, err := g.disks.Resolve(g.c, field+"disks.source", &entry.Source, resource.Ref{NeedsURL: true, SameProject: true})
		if err := cmp.Or(err, checkDeleteRule(field+"disks.autoDelete", entry.Mode, entry.AutoDelete)); err != nil {
			return nil, err
		}
		if zones = only(zones, func(zone string) bool { return slices.Contains(zonesOf(disk), zone) }); len(zones) == 0 {
			return nil, apierr.Invalid(field+"disks.source", entry.Source, "Disk must be in the same zone as the instance.")
		}
	}
	return zones, cmp.Or(g.checkIPs(field+"internalIPs", "INTERNAL", state.InternalIPs), g.checkIPs(field+"externalIPs", "EXTERNAL", state.ExternalIPs))
}

func (g *group) checkIPs(field, addressType string, entries map[string]*preservedIP) error {
	for _, nicName := range sortedKeys(entries) {
		entry := entries[nicName]
		orDefault(&entry.AutoDelete, neverDelete)
		ip := cmp.Or(entry.IPAddress, &ipAddress{})
		switch literal, _ := netip.ParseAddr(ip.Literal); {
		case interfaceNamed(g.plan().Blueprints[g.plan().Versions[0]].Properties.NetworkInterfaces, nicName) == nil:
			return apierr.Invalid(field, nicName, "The instance template has no such network interface.")
		case ip.Literal != "" && !literal.Is4():
			return apierr.Invalid(field+".ipAddress.literal", ip.Literal, "Must be a valid IPv4 address.")
		case ip.Address == "":
			continue
		}
		address, err := g.addresses.Resolve(g.c, field+".ipAddress.address", &ip.Address, resource.Ref{})
		if err != nil {
			return err
		}
		if address.AddressType != addressType || resource.LastName(address.Region) != g.c.Target.Region() {
			return apierr.Invalid(field+".ipAddress.address", ip.Address, "Must be an %s address in the region of the group.", addressType)
		}
	}
	return nil
}
