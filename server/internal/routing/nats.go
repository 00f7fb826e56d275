package routing

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/resource"
	"github.com/gcesim/gcesim/store"
)

const (
	allRanges, listed         = "ALL_SUBNETWORKS_ALL_IP_RANGES", "LIST_OF_SUBNETWORKS"
	automatic, manual         = "AUTO_ONLY", "MANUAL_ONLY"
	wholeSubnet, primaryRange = "ALL_IP_RANGES", "PRIMARY_IP_RANGE"
	secondaryRanges           = "LIST_OF_SECONDARY_IP_RANGES"
	publicNAT, forVMs         = "PUBLIC", "ENDPOINT_TYPE_VM"
)

func natRefs() (refs []resource.Ref) {
	external := resource.Where(isExternalIPv4, "The address must be an external IPv4 one.")
	for _, field := range []string{"natIps", "drainNatIps", "rules.action.sourceNatActiveIps", "rules.action.sourceNatDrainIps"} {
		refs = append(refs, resource.Ref{Field: "nats." + field, To: "addresses", SameScope: true, Only: external})
	}
	for _, field := range []string{"subnetworks.name", "nat64Subnetworks.name", "rules.action.sourceNatActiveRanges", "rules.action.sourceNatDrainRanges"} {
		refs = append(refs, resource.Ref{Field: "nats." + field, To: "subnetworks", SameScope: true})
	}
	return refs
}

func isExternalIPv4(address *gce.Address) bool {
	return address.AddressType == "EXTERNAL" && !strings.Contains(address.Address, ":")
}

// natLeases keeps VMs and forwarding rules from the addresses of a router's NATs.
func (s *service) natLeases(c *ctx, router *gce.Router) (terms []store.Term) {
	for _, ip := range addressesAt(c, s.routers.Links(router, "addresses")) {
		terms = append(terms, s.platform.ExternalLease(ip))
	}
	return terms
}

func addressesAt(c *ctx, links []string) (ips []string) {
	for _, link := range links {
		ips = append(ips, resource.Follow[gce.Address](c, link).Address)
	}
	return ips
}

func (s *service) checkNATs(c *ctx, router *gce.Router) error {
	for _, link := range s.routers.Links(router, "addresses") {
		for _, user := range resource.Follow[gce.Address](c, link).Users {
			if user != router.SelfLink {
				return apierr.InUse("address", resource.NameOf(link), resource.NameOf(user))
			}
		}
	}
	var earlier []*gce.RouterNat
	for other := range s.routers.All(c, c.Target) {
		if other.Network == router.Network && other.Name != router.Name {
			earlier = append(earlier, other.Nats...)
		}
	}
	return checkEach("nats", router.Nats, func(field string, nat *gce.RouterNat) error {
		s.defaultNAT(c, nat)
		err := cmp.Or(checkNATAddresses(field, nat), checkNATPorts(field, nat), checkNATSubnets(c, field, router, nat), checkNoOverlap(field, nat, earlier))
		earlier = append(earlier, nat)
		return err
	})
}

func (s *service) defaultNAT(c *ctx, nat *gce.RouterNat) {
	api.Default(&nat.Type, publicNAT)
	nat.EnableEndpointIndependentMapping.Default(false)
	nat.EffectiveTcpTimeWaitTimeoutSec = api.Some(nat.TcpTimeWaitTimeoutSec.Or(120))
	if len(nat.EndpointTypes) == 0 {
		nat.EndpointTypes = []string{forVMs}
	}
	if nat.Type != publicNAT {
		nat.EnableDynamicPortAllocation.Default(true)
	}
	if nat.NatIPAllocateOption == automatic {
		api.Default(&nat.AutoNetworkTier, s.platform.DefaultTier(c))
	}
	if nat.LogConfig != nil {
		nat.LogConfig.Enable.Default(false)
		api.Default(&nat.LogConfig.Filter, "ALL")
	}
	for _, subnet := range nat.Subnetworks {
		if len(subnet.SourceIPRangesToNat) == 0 {
			subnet.SourceIPRangesToNat = []string{wholeSubnet}
		}
	}
}

func checkNATAddresses(field string, nat *gce.RouterNat) error {
	switch option := nat.NatIPAllocateOption; {
	case nat.Type == publicNAT && option == "":
		return apierr.Required(field + "natIpAllocateOption")
	case (option == manual) != (len(nat.NatIPs) > 0):
		return apierr.Invalid(field+"natIps", "", "NAT IPs must be specified if, and only if, the allocation option is MANUAL_ONLY.")
	case slices.ContainsFunc(nat.DrainNatIPs, func(link string) bool { return slices.Contains(nat.NatIPs, link) }):
		return apierr.Invalid(field+"drainNatIps", "", "An address cannot be both active and draining.")
	case len(nat.Rules) > 0 && nat.EnableEndpointIndependentMapping.Value:
		return apierr.Invalid(field+"rules", "", "NAT rules cannot be used with Endpoint-Independent Mapping.")
	}
	for i, rule := range nat.Rules {
		field := fmt.Sprintf("%srules[%d].ruleNumber", field, i)
		if slices.ContainsFunc(nat.Rules[:i], func(other *gce.RouterNatRule) bool { return other.RuleNumber.Value == rule.RuleNumber.Value }) {
			return apierr.Invalid(field, rule.RuleNumber.Value, "Rule numbers must be unique within a NAT.")
		}
		if err := api.Within(field, rule.RuleNumber, 0, 65_000); err != nil {
			return err
		}
	}
	return nil
}

// leastPorts returns how many ports a NAT gives each VM to begin with.
func leastPorts(nat *gce.RouterNat) int {
	if nat.EnableDynamicPortAllocation.Value {
		return cmp.Or(nat.MinPortsPerVm.Value, 32)
	}
	return 1 << bits.Len(uint(cmp.Or(nat.MinPortsPerVm.Value, 64)-1))
}

func checkNATPorts(field string, nat *gce.RouterNat) error {
	least, most := leastPorts(nat), cmp.Or(nat.MaxPortsPerVm.Value, 65_536)
	switch {
	case !nat.EnableDynamicPortAllocation.Value:
	case nat.EnableEndpointIndependentMapping.Value:
		return apierr.Invalid(field+"enableDynamicPortAllocation", true, "Dynamic port allocation cannot be used with Endpoint-Independent Mapping.")
	case bits.OnesCount(uint(least)) != 1 || bits.OnesCount(uint(most)) != 1 || least < 32 || most <= least:
		return apierr.Invalid(field+"minPortsPerVm", least, "With dynamic port allocation the minimum and the maximum must be powers of two from 32, and the maximum the greater.")
	}
	return cmp.Or(api.Within(field+"minPortsPerVm", nat.MinPortsPerVm, 0, 65_536), api.Within(field+"maxPortsPerVm", nat.MaxPortsPerVm, 0, 65_536))
}

func checkNATSubnets(c *ctx, field string, router *gce.Router, nat *gce.RouterNat) error {
	switch option := nat.SourceSubnetworkIPRangesToNat; {
	case option+nat.SourceSubnetworkIPRangesToNat64 == "":
		return apierr.Required(field + "sourceSubnetworkIpRangesToNat")
	case (option == listed) != (len(nat.Subnetworks) > 0):
		return apierr.Invalid(field+"subnetworks", "", "Subnetworks must be specified if, and only if, the option is LIST_OF_SUBNETWORKS.")
	}
	for i, wanted := range nat.Subnetworks {
		field, subnet := fmt.Sprintf("%ssubnetworks[%d].", field, i), resource.Follow[gce.Subnetwork](c, wanted.Name)
		lacks := func(name string) bool {
			return !slices.ContainsFunc(subnet.SecondaryIPRanges, func(r *gce.SubnetworkSecondaryRange) bool { return r.RangeName == name })
		}
		switch {
		case subnet == nil || subnet.Network != router.Network:
			return apierr.Invalid(field+"name", wanted.Name, "The subnetwork must be in the network of the router.")
		case len(wanted.SecondaryIPRangeNames) > 0 && !slices.Contains(wanted.SourceIPRangesToNat, secondaryRanges):
			return apierr.Invalid(field+"secondaryIpRangeNames", "", "No secondary IP ranges should be provided if the subnetwork is not configured with LIST_OF_SECONDARY_IP_RANGES.")
		case slices.ContainsFunc(wanted.SecondaryIPRangeNames, lacks):
			return apierr.Invalid(field+"secondaryIpRangeNames", "", "The subnetwork has no such secondary range.")
		}
	}
	return nil
}

// covers reports whether a NAT serves the primary range of a subnetwork of its network and region.
func covers(nat *gce.RouterNat, subnet string) bool {
	if wanted := named(nat.Subnetworks, subnet); wanted != nil {
		return slices.Contains(wanted.SourceIPRangesToNat, wholeSubnet) || slices.Contains(wanted.SourceIPRangesToNat, primaryRange)
	}
	return strings.HasPrefix(nat.SourceSubnetworkIPRangesToNat, "ALL_")
}

// shareSecondary reports whether two NATs both take some secondary range of a subnetwork. theirs may be nil.
func shareSecondary(ours, theirs *gce.RouterNatSubnetworkToNat) bool {
	takesAnyOf := func(a, b *gce.RouterNatSubnetworkToNat) bool {
		return slices.ContainsFunc(b.SecondaryIPRangeNames, func(name string) bool {
			return slices.Contains(a.SourceIPRangesToNat, wholeSubnet) || slices.Contains(a.SecondaryIPRangeNames, name)
		})
	}
	return theirs != nil && (takesAnyOf(ours, theirs) || takesAnyOf(theirs, ours))
}

// checkNoOverlap refuses a NAT for traffic that another of the same network and region already has.
func checkNoOverlap(field string, nat *gce.RouterNat, others []*gce.RouterNat) error {
	for _, other := range others {
		if other.Type != nat.Type || !slices.Equal(other.EndpointTypes, nat.EndpointTypes) || other.SourceSubnetworkIPRangesToNat == "" {
			continue
		}
		switch option := nat.SourceSubnetworkIPRangesToNat; {
		case option == "":
		case other.SourceSubnetworkIPRangesToNat == allRanges:
			return apierr.Invalid(field+"sourceSubnetworkIpRangesToNat", option, "Can not create new Nats since a Nat with option %s exists.", allRanges)
		case option == allRanges || option != listed && (covers(other, "") || slices.ContainsFunc(other.Subnetworks, func(theirs *gce.RouterNatSubnetworkToNat) bool { return covers(other, theirs.Name) })):
			return apierr.Invalid(field+"sourceSubnetworkIpRangesToNat", option, "The Nat '%s' already serves some of these ranges.", other.Name)
		}
		for i, wanted := range nat.Subnetworks {
			if covers(nat, wanted.Name) && covers(other, wanted.Name) || shareSecondary(wanted, named(other.Subnetworks, wanted.Name)) {
				return apierr.Invalid(fmt.Sprintf("%ssubnetworks[%d].sourceIpRangesToNat", field, i), "",
					"The subnetwork is already configured with ALL_IP_RANGES for Nat which conflicts with the specified IpRangeToNatOption options in this Nat.")
			}
		}
	}
	return nil
}
