package compute

import (
	"cmp"
	"net/netip"
	"slices"
	"strings"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/resource"
)

func (s *service) networkImport() resource.Import[gce.Network] {
	return resource.Import[gce.Network]{
		Derived:     []string{"subnetworks", "peerings", "firewallPolicy"},
		Provisional: func(_ *ctx, network *gce.Network) bool { return network.Name == defaultNetwork },
		StandIn:     standInNetwork,
		Prepare:     s.leaveAutoMode,
		Finish: func(c *ctx, network *gce.Network, saved *item) error {
			if err := s.restorePeerings(c, network, saved.Message.(*gce.Network)); err != nil || !c.Flag("deleteDefaultRoutesOnCreate").Value {
				return err
			}
			return s.routes.Remove(c, findSystemRoute(c, network.SelfLink, anywhere))
		},
	}
}

// standInNetwork is in auto mode if a template of the load names it without a subnetwork.
func standInNetwork(c *ctx, _ *item) *gce.Network {
	auto := false
	for _, template := range resource.ItemsOf[gce.InstanceTemplate](c, "instanceTemplates") {
		for _, nic := range interfacesOf(template) {
			auto = auto || nic.Subnetwork == "" && resource.LastName(nic.Network) == c.Target.Name
		}
	}
	return &gce.Network{AutoCreateSubnetworks: api.Some(auto)}
}

// leaveAutoMode discards the default network's subnetworks, if one in custom mode takes its place and does not list them.
func (s *service) leaveAutoMode(c *ctx, wanted *gce.Network, saved *item) error {
	network := s.networks.Get(c, c.Target)
	if network == nil || wanted.AutoCreateSubnetworks.Value {
		return nil
	}
	for _, link := range slices.Clone(network.Subnetworks) {
		if isAutoSubnet(network, resource.LastName(link)) && !slices.Contains(saved.Message.(*gce.Network).Subnetworks, link) {
			if err := c.Discard(resource.NameOf(link)); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *service) subnetImport() resource.Import[gce.Subnetwork] {
	return resource.Import[gce.Subnetwork]{
		Provisional: func(c *ctx, subnet *gce.Subnetwork) bool {
			return subnet.Name == defaultNetwork || isAutoSubnet(s.networks.Get(c, resource.NameOf(subnet.Network)), subnet.Name)
		},
		Prepare: func(c *ctx, subnet *gce.Subnetwork, saved *item) error {
			s.fillInRanges(c, subnet, saved)
			return cmp.Or(s.makeWayFor(c, subnet), s.implyUniqueLocal(c, subnet, saved))
		},
		AfterAll: s.fillInSubnets,
	}
}

// makeWayFor refuses to replace a provisional subnetwork with one that could not hold what is in it.
func (s *service) makeWayFor(c *ctx, wanted *gce.Subnetwork) error {
	subnet := s.subnetworks.Get(c, c.Target)
	if subnet == nil {
		return nil
	}
	old, network := rangesOf(subnet)[0].prefix, resource.NameOf(subnet.Network)
	if resource.LastName(wanted.Network) != network.Name {
		return apierr.AlreadyExists(c.Target)
	}
	primary, _ := netip.ParsePrefix(wanted.IPCidrRange)
	if lease, held := networkSpace(subnet.Network).firstIn(c, old); held && (primary.Bits() > old.Bits() || !primary.Contains(old.Addr())) {
		return apierr.InUse("subnetwork", c.Target, lease.holder)
	}
	return nil
}

// implyUniqueLocal gives a network the IPv6 range that one of its exported subnetworks shows it to have.
func (s *service) implyUniqueLocal(c *ctx, subnet *gce.Subnetwork, saved *item) error {
	prefix, _ := netip.ParsePrefix(subnet.InternalIpv6Prefix)
	if !saved.Exported || !prefix.IsValid() {
		return nil
	}
	network, err := s.networks.Resolve(c, "resource.network", &subnet.Network, resource.Ref{})
	if err != nil || network.InternalIpv6Range != "" {
		return err
	}
	return s.networks.Update(c, resource.NameOf(subnet.Network), func(c *ctx, network *gce.Network) error {
		network.EnableUlaInternalIpv6, network.InternalIpv6Range = api.Some(true), netip.PrefixFrom(prefix.Addr(), 48).Masked().String()
		return assignNetworkIPv6(c, network)
	})
}

func firewallImport() resource.Import[gce.Firewall] {
	return resource.Import[gce.Firewall]{Provisional: func(_ *ctx, rule *gce.Firewall) bool {
		service, isDefault := strings.CutPrefix(rule.Name, "default-allow-")
		return isDefault && slices.Contains([]string{"icmp", "internal", "rdp", "ssh"}, service)
	}}
}

func (s *service) routeImport() resource.Import[gce.Route] {
	return resource.Import[gce.Route]{
		// A route to the internet may have been deleted. Those of subnetworks go only with them.
		Provisional: func(_ *ctx, route *gce.Route) bool { return isSystemRoute(route) || isDerived(route) },
		Prepare: func(c *ctx, route *gce.Route, _ *item) error {
			if ours := s.routes.Get(c, c.Target); ours != nil && ours.NextHopPeering != "" {
				same := api.Clone(ours)
				same.ID, same.CreationTimestamp = route.ID, route.CreationTimestamp
				s.routes.Reinstate(c, same)
				return resource.ErrFinished
			}
			if route.NextHopPeering+route.NextHopHub+route.NextHopInterconnectAttachment != "" {
				return resource.ErrFinished
			}
			if !isSystemRoute(route) {
				return nil
			}
			if _, err := s.networks.Resolve(c, "resource.network", &route.Network, resource.Ref{}); err != nil {
				return err
			}
			ours := findSystemRoute(c, route.Network, route.DestRange)
			switch {
			case ours.Name == "" && route.NextHopNetwork == "":
				return nil
			case ours.Name == "":
				return resource.ErrFinished
			}
			renamed := api.Clone(s.routes.Get(c, ours))
			renamed.Name, renamed.ID, renamed.Description = route.Name, route.ID, route.Description
			if err := cmp.Or(resource.CheckName("resource.name", route.Name), s.routes.Remove(c, ours)); err != nil {
				return err
			}
			s.routes.Reinstate(c, renamed)
			return resource.ErrFinished
		},
	}
}

// serverless is the purpose of the blocks of a subnetwork that Google reserves for Cloud Run.
const serverless = "SERVERLESS"

func (s *service) addressImport() resource.Import[gce.Address] {
	imports := resource.StandsInAs(gce.Address{})
	imports.Derived = []string{"status"}
	imports.Restore = func(c *ctx, address *gce.Address, _ *item) error {
		ip, err := netip.ParseAddr(address.Address)
		isExternal := address.AddressType == "EXTERNAL" && address.Subnetwork == ""
		if err != nil || ip.Zone() != "" || !isExternal && address.Purpose != serverless {
			return s.createAddress(c, address)
		}
		if err := apierr.InRange("resource.prefixLength", address.PrefixLength.Value, 0, ip.BitLen()); err != nil {
			return err
		}
		if isExternal {
			return adopt(c, address, internet, blockOf(address))
		}
		subnet, err := s.resolveSubnet(c, "resource.subnetwork", &address.Subnetwork)
		if err != nil {
			return err
		}
		return adopt(c, address, networkSpace(subnet.Network), blockOf(address))
	}
	return imports
}
