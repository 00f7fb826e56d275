package compute

import (
	"cmp"
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"time"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/resource"
)

const (
	ipv4Only               = "IPV4_ONLY"
	activeRole, backupRole = "ACTIVE", "BACKUP"
	// The longest prefix of a subnetwork leaves four usable addresses.
	shortestSubnetPrefix, longestSubnetPrefix = 4, 29
)

// unusableRanges can never be part of a subnetwork.
var unusableRanges = []netip.Prefix{
	netip.MustParsePrefix("0.0.0.0/8"), netip.MustParsePrefix("127.0.0.0/8"), netip.MustParsePrefix("169.254.0.0/16"),
	netip.MustParsePrefix("224.0.0.0/4"), netip.MustParsePrefix("255.255.255.255/32"),
}

func (s *service) declareSubnetworks() {
	s.subnetworks = resource.Declare(s.registry, resource.Kind[gce.Subnetwork]{
		Collection: "subnetworks", Noun: "subnetwork", Standard: crud | resource.Patch | resource.IAM,
		Shared: true, Exclusive: true, InUseFailsOperation: true, Takes: 10 * time.Second, Quota: "SUBNETWORKS", Terms: subnetTerms,
		OperationTypes: map[string]string{"patch": "compute.subnetworks.patch"},
		Refs:           []resource.Ref{{Field: "network", To: "networks", SameProject: true}},
		Mutable: []string{
			"secondaryIpRanges", "logConfig", "enableFlowLogs", "role", "stackType", "ipv6AccessType",
			"privateIpGoogleAccess", "privateIpv6GoogleAccess", "allowSubnetCidrRoutesOverlap",
		},
		Defaults: defaultSubnetFields,
		Check:    s.checkSubnet,
		Create:   s.createSubnet,
		Patched: func(_ *ctx, before, after *gce.Subnetwork) {
			if after.EnableFlowLogs.Set && after.EnableFlowLogs != before.EnableFlowLogs { // the older name of the same switch
				ensure(&after.LogConfig).Enable = after.EnableFlowLogs
			}
		},
		Changed:     s.subnetChanged,
		CheckDelete: s.checkSubnetDelete,
		Release:     s.releaseSubnet,
		Import:      s.subnetImport(),
	})
	resource.Handle(s.registry, "compute.subnetworks.listUsable", s.listUsableSubnets)
	s.subnetworks.Define("expandIpCidrRange", resource.Change(10*time.Second, s.expandSubnet))
	s.subnetworks.Define("setPrivateIpGoogleAccess", resource.Change(5*time.Second,
		func(_ *ctx, subnet *gce.Subnetwork, request *gce.SubnetworksSetPrivateIpGoogleAccessRequest) error {
			subnet.PrivateIPGoogleAccess = api.Some(request.PrivateIPGoogleAccess.Value)
			return nil
		}))
}

func defaultSubnetFields(subnet *gce.Subnetwork) {
	subnet.PrivateIPGoogleAccess.Default(false)
	subnet.AllowSubnetCidrRoutesOverlap.Default(false)
	orDefault(&subnet.PrivateIpv6GoogleAccess, "DISABLE_GOOGLE_ACCESS")
	orDefault(&subnet.Purpose, "PRIVATE")
	if subnet.Role != "" {
		subnet.State = ready
	} else {
		orDefault(&subnet.StackType, ipv4Only)
	}
	if subnet.EnableFlowLogs.Set {
		ensure(&subnet.LogConfig).Enable.Default(subnet.EnableFlowLogs.Value)
	}
	if logs := subnet.LogConfig; logs != nil {
		if subnet.EnableFlowLogs = logs.Enable; logs.Enable.Value {
			orDefault(&logs.AggregationInterval, "INTERVAL_5_SEC")
			orDefault(&logs.Metadata, "EXCLUDE_ALL_METADATA")
			logs.FlowSampling.Default(0.5)
		}
	}
}

// subnetRange is a subnetwork's primary range, which has no name, or one of its secondary ranges.
type subnetRange struct {
	name   string
	prefix netip.Prefix
}

// rangesOf returns the ranges of a subnetwork that has been checked, the primary one first.
func rangesOf(subnet *gce.Subnetwork) []subnetRange {
	ranges := []subnetRange{{"", netip.MustParsePrefix(subnet.IPCidrRange)}}
	for _, secondary := range subnet.SecondaryIPRanges {
		ranges = append(ranges, subnetRange{secondary.RangeName, netip.MustParsePrefix(secondary.IPCidrRange)})
	}
	return ranges
}

func gatewayOf(primary netip.Prefix) string { return primary.Addr().Next().String() }

func (s *service) checkSubnet(c *ctx, subnet *gce.Subnetwork) error {
	switch {
	case subnet.Network == "":
		return apierr.Required("resource.network")
	case strings.HasSuffix(subnet.Purpose, "_MANAGED_PROXY") && subnet.Role == "":
		return apierr.Required("resource.role")
	case subnet.StackType == "IPV6_ONLY" || subnet.ReservedInternalRange != "":
		return apierr.Unimplemented("subnetworks without an IPv4 range of their own")
	case subnet.LogConfig != nil:
		if err := apierr.InRange("resource.logConfig.flowSampling", subnet.LogConfig.FlowSampling.Value, 0, 1); err != nil {
			return err
		}
	}
	if err := s.checkRange(c, subnet, "resource.ipCidrRange", subnet.IPCidrRange, nil); err != nil {
		return err
	}
	subnet.GatewayAddress = gatewayOf(netip.MustParsePrefix(subnet.IPCidrRange))
	own := []subnetRange{{"", netip.MustParsePrefix(subnet.IPCidrRange)}}
	for i, secondary := range subnet.SecondaryIPRanges {
		field := fmt.Sprintf("resource.secondaryIpRanges[%d].", i)
		if err := resource.CheckName(field+"rangeName", secondary.RangeName); err != nil {
			return err
		}
		if slices.ContainsFunc(own, func(r subnetRange) bool { return r.name == secondary.RangeName }) {
			return apierr.Invalid(field+"rangeName", secondary.RangeName, "Secondary range names must be unique within a subnetwork.")
		}
		if err := s.checkRange(c, subnet, field+"ipCidrRange", secondary.IPCidrRange, own); err != nil {
			return err
		}
		own = append(own, subnetRange{secondary.RangeName, netip.MustParsePrefix(secondary.IPCidrRange)})
	}
	return s.assignSubnetIPv6(c, subnet)
}

// checkRange refuses a range that is malformed, or overlaps own or anything else in the network.
func (s *service) checkRange(c *ctx, subnet *gce.Subnetwork, field, text string, own []subnetRange) error {
	prefix, err := netip.ParsePrefix(text)
	network := s.networks.Get(c, resource.NameOf(subnet.Network))
	switch {
	case text == "":
		return apierr.Required(field)
	case err != nil || !prefix.Addr().Is4() || prefix != prefix.Masked():
		return apierr.Invalid(field, text, "Must be a CIDR address range.")
	case prefix.Bits() < shortestSubnetPrefix || prefix.Bits() > longestSubnetPrefix:
		return apierr.Invalid(field, text, "The prefix length must be between %d and %d.", shortestSubnetPrefix, longestSubnetPrefix)
	case slices.ContainsFunc(unusableRanges, prefix.Overlaps):
		return apierr.Invalid(field, text, "Invalid IPCidrRange: %s overlaps a range that is reserved.", text)
	case network.AutoCreateSubnetworks.Value && !isAutoSubnet(network, subnet.Name) && prefix.Overlaps(autoModeRange):
		return apierr.Invalid(field, text, "Extended subnetworks in auto subnet mode networks cannot overlap with %s.", autoModeRange)
	}
	conflict := c.Target
	if !overlapsAny(prefix, own) {
		conflict = s.subnetOverlapping(c, network, prefix)
	}
	if conflict.Name != "" {
		return apierr.Invalid(field, text, "Invalid IPCidrRange: %s conflicts with existing subnetwork '%s' in region '%s'.",
			text, conflict.Name, conflict.Region())
	}
	for _, peer := range s.peersOf(c, network) {
		for _, neighbour := range append(s.peersOf(c, peer), peer) {
			if other := s.subnetOverlapping(c, neighbour, prefix); other.Name != "" {
				return apierr.Invalid(field, text, "Invalid IPCidrRange: %s conflicts with the subnetwork '%s', across a peering.", text, other)
			}
		}
	}
	for user := range c.Users(resource.NameOf(subnet.Network), "addresses", "routes") {
		switch user.Collection {
		case "addresses":
			if block := blockOf(s.addresses.Get(c, user)); block.Overlaps(prefix) {
				return apierr.Invalid(field, text, "Invalid IPCidrRange: %s conflicts with reserved IP range '%s'.", text, block)
			}
		case "routes":
			route := s.routes.Get(c, user)
			if destination, _ := parseRange(route.DestRange); !isDerived(route) && hides(destination, prefix, subnet) {
				return apierr.Invalid(field, text, "Invalid IPCidrRange: %s conflicts with existing route '%s'.", text, route.Name)
			}
		}
	}
	return nil
}

func overlapsAny(prefix netip.Prefix, ranges []subnetRange) bool {
	return slices.ContainsFunc(ranges, func(r subnetRange) bool { return r.prefix.Overlaps(prefix) })
}

// subnetOverlapping returns a subnetwork other than c.Target that overlaps a range, or the zero name.
func (s *service) subnetOverlapping(c *ctx, network *gce.Network, prefix netip.Prefix) name {
	for _, link := range network.Subnetworks {
		if other := resource.NameOf(link); other != c.Target && overlapsAny(prefix, rangesOf(s.subnetworks.Get(c, other))) {
			return other
		}
	}
	return name{}
}

func (s *service) createSubnet(c *ctx, subnet *gce.Subnetwork) error {
	if err := s.checkRoleIsFree(c, subnet); err != nil {
		return err
	}
	s.addSubnetRoutes(c, subnet)
	s.subnetworks.Refile(c, subnet) // for the peers to see
	return s.networks.Update(c, resource.NameOf(subnet.Network), func(c *ctx, network *gce.Network) error {
		network.Subnetworks = append(network.Subnetworks, subnet.SelfLink)
		return s.exportRoutes(c, network)
	})
}

func (s *service) listUsableSubnets(c *ctx, _ *resource.Call) (_ *gce.UsableSubnetworksAggregatedList, err error) {
	subnets, path := map[string]name{}, c.Target.String()+"/aggregated/subnetworks/listUsable"
	for _, n := range s.subnetworks.InProject(c) {
		subnets[n.Key()] = n
	}
	list := &gce.UsableSubnetworksAggregatedList{ID: path, SelfLink: api.V1Root + path}
	list.Items, list.NextPageToken, err = resource.Page(c, subnets, func(n name) *gce.UsableSubnetwork {
		usable := api.Convert[gce.UsableSubnetwork](s.subnetworks.Get(c, n))
		usable.Subnetwork = n.Link()
		return usable
	})
	return list, err
}

func (s *service) subnetChanged(c *ctx, before, after *gce.Subnetwork) error {
	kept := rangesOf(after)
	for _, r := range rangesOf(before)[1:] {
		if slices.Contains(kept, r) {
			continue
		}
		if lease, held := networkSpace(before.Network).firstIn(c, r.prefix); held {
			return apierr.InUse("subnetwork", c.Target, lease.holder)
		}
	}
	if err := s.removeSubnetRoutes(c, before, kept...); err != nil {
		return err
	}
	s.addSubnetRoutes(c, after)
	if err := s.swapRoles(c, before, after); err != nil {
		return err
	}
	s.subnetworks.Refile(c, after) // for the peers to see
	return s.exportRoutes(c, s.networks.Get(c, resource.NameOf(after.Network)))
}

func (s *service) expandSubnet(c *ctx, subnet *gce.Subnetwork, request *gce.SubnetworksExpandIpCidrRangeRequest) error {
	before := *subnet
	ranges := rangesOf(subnet)
	if err := s.checkRange(c, subnet, "ipCidrRange", request.IPCidrRange, ranges[1:]); err != nil {
		return err
	}
	old, expanded := ranges[0].prefix, netip.MustParsePrefix(request.IPCidrRange)
	if expanded.Bits() >= old.Bits() || !expanded.Contains(old.Addr()) {
		return apierr.Invalid("ipCidrRange", expanded, "The new range must be a superset of the original range %s.", old)
	}
	subnet.IPCidrRange, subnet.GatewayAddress = request.IPCidrRange, gatewayOf(expanded)
	return s.subnetChanged(c, &before, subnet)
}

func (s *service) checkSubnetDelete(c *ctx, subnet *gce.Subnetwork) error {
	if isAutoSubnet(s.networks.Get(c, resource.NameOf(subnet.Network)), subnet.Name) {
		return apierr.InvalidUsage("Cannot delete auto subnetwork from an auto subnet mode network.")
	}
	if subnet.Role != activeRole {
		return nil
	}
	for _, link := range c.UsersIn(resource.NameOf(subnet.Network), "forwardingRules") {
		if rule := resource.Follow[gce.ForwardingRule](c, link); s.proxySubnetOf(c, rule) == subnet.SelfLink {
			return apierr.InUse("subnetwork", c.Target, resource.NameOf(link)).InOperation()
		}
	}
	return nil
}

func (s *service) releaseSubnet(c *ctx, subnet *gce.Subnetwork) (err error) {
	s.networks.UpdateIfPresent(c, resource.NameOf(subnet.Network), func(network *gce.Network) {
		network.Subnetworks = without(network.Subnetworks, subnet.SelfLink)
		err = s.exportRoutes(c, network)
	})
	return cmp.Or(err, s.removeSubnetRoutes(c, subnet))
}
