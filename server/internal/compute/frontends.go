package compute

import (
	"cmp"
	"net/netip"
	"strings"

	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/resource"
	"github.com/gcesim/gcesim/store"
)

// The addresses of forwarding rules and gateways, which come from the same spaces as those of VMs.

const ruleAddressField, sharedVIP = "resource.IPAddress", "SHARED_LOADBALANCER_VIP"

// NewExternalIP returns an address that nothing holds.
func (Platform) NewExternalIP(c *ctx) (string, error) { return newExternalIP(c) }

// ExternalLease is the term by which a resource holds an external address.
func (Platform) ExternalLease(ip string) store.Term {
	return internet.term(single(netip.MustParseAddr(ip)))
}

// DefaultTier returns the network tier of what does not name one.
func (p Platform) DefaultTier(c *ctx) string { return p.s.defaultTier(c) }

func isExternal(rule *gce.ForwardingRule) bool {
	return strings.HasPrefix(rule.LoadBalancingScheme, "EXTERNAL")
}

// leaseOf returns the block that a rule holds. A service mesh's rule only matches an address, and holds none.
func (s *service) leaseOf(c *ctx, rule *gce.ForwardingRule) (in space, block netip.Prefix, holds bool) {
	block, holds = parseRange(rule.IPAddress)
	switch subnet := resource.Follow[gce.Subnetwork](c, rule.Subnetwork); {
	case !isExternal(rule):
		return networkSpace(rule.Network), block, holds && rule.LoadBalancingScheme != "INTERNAL_SELF_MANAGED"
	case subnet != nil && rule.IPVersion == "IPV6":
		return networkSpace(subnet.Network), block, holds
	}
	return internet, block, holds
}

// RuleTerms files a forwarding rule under its address.
func (p Platform) RuleTerms(c *ctx, rule *gce.ForwardingRule) []store.Term {
	if in, block, holds := p.s.leaseOf(c, rule); holds {
		return []store.Term{in.term(block)}
	}
	return nil
}

// ReleaseRuleAddress takes a forwarding rule off the users of its reserved address.
func (p Platform) ReleaseRuleAddress(c *ctx, rule *gce.ForwardingRule) {
	if in, block, holds := p.s.leaseOf(c, rule); holds {
		p.s.usingReserved(c, false)(in, block)
	}
}

// TakeRuleAddress gives a new forwarding rule its address, network and tier. It may share the address with
// the rules that it does not clash with.
func (p Platform) TakeRuleAddress(c *ctx, rule *gce.ForwardingRule, clashes func(other *gce.ForwardingRule) bool) error {
	s, chosen := p.s, rule.IPAddress != ""
	if err := firstError(c, rule, s.readAddressLink, s.placeRule, s.checkProxySubnet, s.allocateForRule); err != nil {
		return err
	}
	in, block, holds := s.leaseOf(c, rule)
	if !holds || !chosen {
		if isExternal(rule) {
			orDefault(&rule.NetworkTier, s.defaultTier(c))
		}
		orDefault(&rule.NetworkTier, premiumTier)
		return nil
	}
	reserved := &gce.Address{NetworkTier: premiumTier}
	n, isReserved := in.holder(c, "addresses", block.Addr())
	switch {
	case isReserved && n.Project == c.Target.Project && (n.Scope == c.Target.Scope || rule.Subnetwork != ""):
		reserved = s.addresses.Get(c, n)
	case !isReserved && c.Restoring(): // its address was ephemeral, or is left out
		reserved = &gce.Address{NetworkTier: cmp.Or(rule.NetworkTier, premiumTier), Purpose: sharedVIP}
	case isReserved || rule.Subnetwork == "" || in == internet:
		return apierr.Invalid(ruleAddressField, rule.IPAddress, "Invalid IP address specified.")
	}
	for _, user := range in.users(c, block.Addr()) {
		other := resource.Follow[gce.ForwardingRule](c, user.Link())
		switch {
		case isExternal(rule) && (other == nil || clashes(other)):
			return apierr.Invalid(ruleAddressField, rule.IPAddress, "Specified IP address is in-use and would result in a conflict.")
		case !isExternal(rule) && (other == nil || clashes(other) || reserved.Purpose != sharedVIP):
			return ipInUse(rule.IPAddress)
		}
	}
	if orDefault(&rule.NetworkTier, reserved.NetworkTier); rule.NetworkTier != reserved.NetworkTier {
		return apierr.Invalid(ruleAddressField, rule.IPAddress, "The network tier of the address (%s) must match that of the forwarding rule (%s).",
			reserved.NetworkTier, rule.NetworkTier)
	}
	if s.usingReserved(c, true)(in, block); isReserved {
		return s.addresses.CheckReady(c, n)
	}
	return nil
}

// readAddressLink replaces a reference to a reserved address with the address itself.
func (s *service) readAddressLink(c *ctx, rule *gce.ForwardingRule) error {
	block, literal := parseRange(rule.IPAddress)
	if !literal && rule.IPAddress != "" {
		reserved, err := s.addresses.Resolve(c, ruleAddressField, &rule.IPAddress, resource.Ref{})
		if err != nil {
			return err
		}
		if block, rule.IPAddress = blockOf(reserved), reserved.Address; block.Addr().Is6() && !block.IsSingleIP() {
			rule.IPAddress = block.String()
		}
		orDefault(&rule.Subnetwork, reserved.Subnetwork)
		orDefault(&rule.Network, reserved.Network)
	}
	switch {
	case block.Addr().Is6():
		rule.IPVersion = "IPV6"
	case block.IsValid() && (!block.IsSingleIP() || rule.IPVersion == "IPV6"):
		return apierr.Invalid(ruleAddressField, rule.IPAddress, "Invalid IP address specified.")
	}
	return nil
}

// placeRule works out the network and the subnetwork of a rule that has them.
func (s *service) placeRule(c *ctx, rule *gce.ForwardingRule) (err error) {
	global, scheme := c.Target.Scope == resource.Global, rule.LoadBalancingScheme
	switch {
	case isExternal(rule) && (global || rule.IPVersion != "IPV6") && rule.Subnetwork != "":
		return apierr.Invalid("resource.subnetwork", rule.Subnetwork, "An external forwarding rule has a subnetwork only if it is regional and for IPv6.")
	case rule.Subnetwork == "" && (isExternal(rule) && !global && rule.IPVersion == "IPV6" || global && scheme == "INTERNAL_MANAGED"):
		return apierr.Required("resource.subnetwork")
	case scheme == "INTERNAL_SELF_MANAGED" || scheme == "" && global || scheme == "EXTERNAL_MANAGED" && !global:
		orDefault(&rule.Network, c.Target.InGlobal("networks", defaultNetwork).Link())
		_, err = s.networks.Resolve(c, "resource.network", &rule.Network, resource.Ref{})
		return err
	case isExternal(rule):
		return nil
	}
	if ip, err := netip.ParseAddr(rule.IPAddress); err == nil && rule.Subnetwork == "" && rule.Network != "" {
		if n, reserved := networkSpace(rule.Network).holder(c, "addresses", ip); reserved {
			rule.Subnetwork = s.addresses.Get(c, n).Subnetwork
		}
	}
	if global { // it takes its address from any region
		c = c.At(name{Project: c.Target.Project, Scope: resource.NameOf(rule.Subnetwork).Scope})
	}
	nic := &gce.NetworkInterface{Network: rule.Network, Subnetwork: rule.Subnetwork}
	_, err = s.joinSubnet(c, "resource", nic)
	rule.Network, rule.Subnetwork = nic.Network, nic.Subnetwork
	return err
}

// allocateForRule gives a rule an ephemeral address, or checks that the one that it chose is in its subnetwork.
func (s *service) allocateForRule(c *ctx, rule *gce.ForwardingRule) (err error) {
	switch subnet := resource.Follow[gce.Subnetwork](c, rule.Subnetwork); {
	case rule.LoadBalancingScheme == "INTERNAL_SELF_MANAGED":
		rule.IPAddress = cmp.Or(rule.IPAddress, "0.0.0.0")
	case subnet != nil && rule.IPVersion == "IPV6":
		block, err := takeIPv6(c, ruleAddressField, rule.IPAddress, subnet)
		rule.IPAddress = block.String()
		return err
	case subnet != nil && rule.IPAddress != "":
		block, _ := parseRange(rule.IPAddress)
		return checkInSubnet(ruleAddressField, block.Addr(), subnet)
	case subnet != nil:
		rule.IPAddress, err = newInternalIP(c, subnet)
	case rule.IPAddress != "":
	case !isExternal(rule):
		return apierr.Required(ruleAddressField)
	case rule.IPVersion == "IPV6":
		rule.IPAddress = newGlobalIPv6(c)
	default:
		rule.IPAddress, err = newExternalIP(c)
	}
	return err
}
