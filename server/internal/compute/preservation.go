package compute

import (
	"cmp"
	"fmt"
	"net/netip"
	"slices"
	"strings"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/resource"
	"github.com/gcesim/gcesim/store"
)

// displacedIndex files a member under the link of each thing that it has displaced.
const displacedIndex = "displaced"

// holding is a stateful disk or address. Its slot is its device or interface, by which its delete rule is found.
type holding struct {
	Link     string `api:"link"`
	Slot     string `api:"slot"`
	ByPolicy bool   `api:"byPolicy"`
	// Rule is the one that was in force when it was noted.
	Rule string `api:"rule"`
	// ID is noted as it is displaced, so that a later namesake is not taken for it.
	ID string `api:"id"`
}

const diskSlot, internalSlot, externalSlot = "disks/", "internalIPs/", "externalIPs/"

// holdingsOf lists what a preserved state names, in a fixed order.
func holdingsOf(state *gce.PreservedState, byPolicy bool) (held []*holding) {
	state = orNoState(state)
	for _, device := range sortedKeys(state.Disks) {
		held = append(held, &holding{Link: state.Disks[device].Source, Slot: diskSlot + device, ByPolicy: byPolicy, Rule: state.Disks[device].AutoDelete})
	}
	addresses := func(slot string, entries map[string]*preservedIP) {
		for _, nicName := range sortedKeys(entries) {
			if entry := entries[nicName]; entry.IPAddress != nil && entry.IPAddress.Address != "" {
				held = append(held, &holding{Link: entry.IPAddress.Address, Slot: slot + nicName, ByPolicy: byPolicy, Rule: entry.AutoDelete})
			}
		}
	}
	addresses(internalSlot, state.InternalIPs)
	addresses(externalSlot, state.ExternalIPs)
	return held
}

func (m *member) holdings() []*holding {
	return append(holdingsOf(m.FromPolicy, true), holdingsOf(m.FromConfig, false)...)
}

func holdingOf(link string) func(*holding) bool {
	return func(h *holding) bool { return h.Link == link }
}

// isLent reports whether a disk or an address is the user's own, which only a configuration brought to the member.
func (m *member) isLent(link string) bool {
	return slices.Contains(m.Configured, link) && !slices.Contains(m.Made, link)
}

func memberTerms(c *ctx, m *member) []store.Term {
	terms := cohortOf(c, m)
	for _, h := range m.Displaced {
		terms = append(terms, store.Term{Index: displacedIndex, Value: h.Link})
	}
	return terms
}

// ruleOf returns the delete rule that is in force now for a holding's slot, or "" if that is no longer stateful.
func (g *group) ruleOf(m *member, h *holding) string {
	if !h.ByPolicy {
		for _, current := range holdingsOf(m.FromConfig, false) {
			if current.Slot == h.Slot {
				return current.Rule
			}
		}
		return ""
	}
	policy, none := statefulPolicyOf(g.manager), &gce.StatefulPolicyPreservedStateNetworkIp{}
	switch kind, key, _ := strings.Cut(h.Slot, "/"); kind + "/" {
	case internalSlot:
		return cmp.Or(policy.InternalIPs[key], none).AutoDelete
	case externalSlot:
		return cmp.Or(policy.ExternalIPs[key], none).AutoDelete
	default:
		return cmp.Or(policy.Disks[key], &gce.StatefulPolicyPreservedStateDiskDevice{}).AutoDelete
	}
}

// idOfHeld returns the id of a disk or an address, or "" if it has gone.
func (g *group) idOfHeld(link string) string {
	switch n := resource.NameOf(link); {
	case link == "" || !g.c.Exists(n):
		return ""
	case n.Collection == g.disks.Collection:
		return resource.IDOf(g.disks.Get(g.c, n))
	default:
		return resource.IDOf(g.addresses.Get(g.c, n))
	}
}

// preserve makes the disks and the addresses that are stateful outlast a member's VM, and notes which they are.
func (t *tending) preserve() error {
	if m := t.m; t.manager.StatefulPolicy == nil && m.FromPolicy == nil && m.FromConfig == nil && len(m.Configured)+len(m.Displaced) == 0 {
		m.Reconsider = false
		return nil
	}
	next := api.Clone(t.m) // a refusal must leave the member as it was
	next.FromPolicy, next.FromConfig, next.Reconsider = &gce.PreservedState{}, orNoState(next.FromConfig), false
	err := t.instances.Update(t.at, t.at.Target, func(_ *ctx, vm *gce.Instance) error {
		t.preserveDisks(vm, next)
		err := t.preserveIPs(vm, next)
		if err == nil {
			next.FromPolicy, next.FromConfig = nilIfEmpty(next.FromPolicy), nilIfEmpty(next.FromConfig)
			t.noteHoldings(vm, next)
		}
		return err
	})
	if err == nil {
		*t.m = *next
	}
	return err
}

// spareDisks is the part of preserve that cannot be refused, for a VM that must go now. It returns a changed copy of the member.
func (t *tending) spareDisks() *member {
	next := api.Clone(t.m)
	next.FromPolicy, next.FromConfig = orNoState(next.FromPolicy), orNoState(next.FromConfig)
	t.instances.UpdateIfPresent(t.at, t.at.Target, func(vm *gce.Instance) { t.preserveDisks(vm, next) })
	return next
}

// preserveDisks sets autoDelete on a VM's disks, and gives next the ones that the policy keeps.
func (t *tending) preserveDisks(vm *gce.Instance, next *member) {
	policy, had := statefulPolicyOf(t.manager), orNoState(t.m.FromPolicy)
	configured := holdingsOf(next.FromConfig, false)
	isConfigured := func(link string) bool { return slices.ContainsFunc(configured, holdingOf(link)) }
	for _, device := range sortedKeys(policy.Disks) {
		// The disk that was noted stays the member's, even if someone has detached it.
		kept, attached := had.Disks[device], diskOfDevice(vm.Disks, device)
		if kept == nil || t.idOfHeld(kept.Source) == "" {
			if attached == nil || isScratch(attached) {
				continue
			}
			kept = &gce.PreservedStatePreservedDisk{Source: attached.Source, Mode: attached.Mode}
		}
		if next.FromConfig.Disks[device] == nil && !isConfigured(kept.Source) {
			setEntry(&next.FromPolicy.Disks, device, &gce.PreservedStatePreservedDisk{Source: kept.Source, Mode: kept.Mode, AutoDelete: policy.Disks[device].AutoDelete})
		}
	}
	for _, attached := range vm.Disks {
		device, link := attached.DeviceName, attached.Source
		wasStateful := slices.Contains(t.m.Configured, link) || had.Disks[device] != nil && had.Disks[device].Source == link
		switch described := diskOfDevice(t.builtFrom(t.m).Properties.Disks, device); {
		case isScratch(attached):
		case isConfigured(link) || policy.Disks[device] != nil:
			attached.AutoDelete.Value = false
		case wasStateful && described != nil && !t.m.isLent(link) && next.FromConfig.Disks[device] == nil:
			attached.AutoDelete.Value = described.AutoDelete.Value
		}
	}
}

func (t *tending) preserveIPs(vm *gce.Instance, next *member) error {
	policy, had := statefulPolicyOf(t.manager), orNoState(t.m.FromPolicy)
	for _, nic := range vm.NetworkInterfaces {
		access := cmp.Or(cmp.Or(nic.AccessConfigs...), &gce.AccessConfig{})
		internal := cmp.Or(next.FromConfig.InternalIPs[nic.Name], t.policyEntry(policy.InternalIPs[nic.Name], had.InternalIPs[nic.Name]))
		external := cmp.Or(next.FromConfig.ExternalIPs[nic.Name], t.policyEntry(policy.ExternalIPs[nic.Name], had.ExternalIPs[nic.Name]))
		if err := t.reserve(next, nic, &gce.Address{AddressType: "INTERNAL", Address: nic.NetworkIP, Subnetwork: nic.Subnetwork}, internal); err != nil {
			return err
		}
		if err := t.reserve(next, nic, &gce.Address{AddressType: "EXTERNAL", Address: access.NatIP, NetworkTier: access.NetworkTier}, external); err != nil {
			return err
		}
		if next.FromConfig.InternalIPs[nic.Name] == nil && t.literalOf(internal) != "" {
			setEntry(&next.FromPolicy.InternalIPs, nic.Name, internal)
		}
		if next.FromConfig.ExternalIPs[nic.Name] == nil && t.literalOf(external) != "" {
			setEntry(&next.FromPolicy.ExternalIPs, nic.Name, external)
		}
	}
	return nil
}

// policyEntry returns the entry that a rule asks for, if there is one. It names the address that was noted, while that is reserved.
func (t *tending) policyEntry(rule *gce.StatefulPolicyPreservedStateNetworkIp, had *preservedIP) *preservedIP {
	if rule == nil {
		return nil
	}
	entry := &preservedIP{AutoDelete: rule.AutoDelete}
	if had != nil && t.idOfHeld(had.IPAddress.Address) != "" {
		entry.IPAddress = had.IPAddress
	}
	return entry
}

// reserve reserves one of an interface's addresses for an entry, unless that names another, which the VM has yet to get.
func (t *tending) reserve(next *member, nic *gce.NetworkInterface, address *gce.Address, entry *preservedIP) error {
	if entry == nil || address.Address == "" || cmp.Or(t.literalOf(entry), address.Address) != address.Address {
		return nil
	}
	in := internet
	if address.Subnetwork != "" {
		in = networkSpace(nic.Network)
	}
	n, reserved := in.holder(t.c, t.addresses.Collection, netip.MustParseAddr(address.Address))
	if !reserved {
		address.Name = fmt.Sprintf("%.40s-%s-%08x", t.m.Name, strings.ToLower(address.AddressType), uint32(t.c.Random()))
		n = t.at.Target.InRegion(t.addresses.Collection, address.Name)
		if err := t.addresses.Insert(t.c.At(n), address); err != nil {
			return err
		}
		t.addresses.UpdateIfPresent(t.c, n, settleAddress)
		next.Made = with(next.Made, n.Link())
	}
	entry.IPAddress = &ipAddress{Address: n.Link(), Literal: address.Address}
	return nil
}

// noteHoldings records in next what its configuration has brought, and what has lost its place to something else.
func (t *tending) noteHoldings(vm *gce.Instance, next *member) {
	held := next.holdings()
	isHeld := func(link string) bool { return slices.ContainsFunc(held, holdingOf(link)) }
	for _, h := range t.m.holdings() {
		if !isHeld(h.Link) && (h.ByPolicy && !t.m.isLent(h.Link) || slices.Contains(t.m.Made, h.Link)) {
			h.ID = t.idOfHeld(h.Link)
			next.Displaced = append(next.Displaced, h)
		}
	}
	next.Displaced = slices.DeleteFunc(next.Displaced, func(h *holding) bool { return isHeld(h.Link) || h.ID == "" || t.ruleOf(next, h) == "" })

	next.Configured = slices.DeleteFunc(next.Configured, func(link string) bool {
		return !t.m.isLent(link) || !isHeld(link) && attachmentOf(vm, link) == nil
	})
	for _, h := range held {
		if !h.ByPolicy {
			next.Configured = with(next.Configured, h.Link)
		}
		t.claim(h.Link)
	}
}

// claim takes a disk or an address from any other member that had displaced it, and would have deleted it.
func (t *tending) claim(link string) {
	for _, key := range slices.Collect(t.c.Find(store.Term{Index: displacedIndex, Value: link})) {
		if n := resource.NameOfKey(key); n != t.nameOf(t.m) {
			t.members.UpdateIfPresent(t.c, n, func(m *member) { m.Displaced = slices.DeleteFunc(m.Displaced, holdingOf(link)) })
		}
	}
}

// discardState deletes what a member that has gone for good was to take with it.
func (g *group) discardState(m *member) error {
	// A configuration that says to keep something is heeded even before it is applied.
	spared := slices.DeleteFunc(slices.Concat(holdingsOf(m.FromConfig, false), holdingsOf(cmp.Or(m.Config, &instanceConfig{}).PreservedState, false)),
		func(h *holding) bool { return h.Rule == deleteAtLast })
	for _, h := range append(m.holdings(), m.Displaced...) {
		switch {
		case g.ruleOf(m, h) != deleteAtLast, slices.ContainsFunc(spared, holdingOf(h.Link)):
		case h.ByPolicy && m.isLent(h.Link), h.ID != "" && h.ID != g.idOfHeld(h.Link):
		default:
			if err := g.removeIfFree(resource.NameOf(h.Link)); err != nil {
				return err
			}
		}
	}
	return nil
}

// removeIfFree deletes a disk or an address that nothing uses.
func (g *group) removeIfFree(n name) error {
	if n.Collection == g.addresses.Collection {
		if address := g.addresses.Get(g.c, n); address != nil && len(address.Users) == 0 {
			return g.addresses.Remove(g.c, n)
		}
	} else if disk := g.disks.Get(g.c, n); disk != nil && isFree(disk) {
		return g.disks.Remove(g.c, n)
	}
	return nil
}
