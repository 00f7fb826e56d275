package compute

import (
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"time"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/resource"
	"github.com/gcesim/gcesim/store"
)

const (
	systemRoutePrefix = "default-route-"
	internetGateway   = "default-internet-gateway"
)

func (s *service) declareRoutes() {
	s.routes = resource.Declare(s.registry, resource.Kind[gce.Route]{
		Collection: "routes", Noun: "route", Standard: crud | resource.IAM, Level: resource.Stored, Takes: 5 * time.Second,
		Refs: []resource.Ref{
			{Field: "network", To: "networks", SameProject: true},
			{Field: "nextHopInstance", To: "instances", Weak: true},
			{Field: "nextHopVpnTunnel", To: "vpnTunnels", Weak: true},
			{
				Field: "nextHopIlb", To: "forwardingRules", Except: isAddress,
				Only: resource.Where(func(rule *gce.ForwardingRule) bool { return rule.LoadBalancingScheme == "INTERNAL" },
					"The next hop must be the forwarding rule of an internal passthrough load balancer."),
			},
		},
		Usage: routeUsage, Terms: systemRouteTerms, Import: s.routeImport(),
		Defaults: func(route *gce.Route) {
			route.Description.Default("")
			route.Priority.Default(1000)
		},
		Check: resource.InTurn(s.checkDestination, s.checkNextHop),
		CheckDelete: func(_ *ctx, route *gce.Route) error {
			switch {
			case route.NextHopNetwork != "":
				return apierr.InvalidUsage("The local route cannot be deleted.")
			case route.NextHopPeering != "":
				return apierr.InvalidUsage("The auto-generated peering route cannot be deleted.")
			}
			return nil
		},
	})
}

// isDerived reports whether a route follows from a subnetwork, of its own network or of a peer.
func isDerived(route *gce.Route) bool {
	return route.NextHopNetwork != "" || route.NextHopPeering != ""
}

func isAddress(text string) bool {
	_, err := netip.ParseAddr(text)
	return err == nil
}

func (s *service) checkDestination(c *ctx, route *gce.Route) error {
	destination, ok := parseRange(route.DestRange)
	if !ok || destination != destination.Masked() {
		return apierr.Invalid("resource.destRange", route.DestRange, "Must be a CIDR address range.")
	}
	for _, link := range s.networks.Get(c, resource.NameOf(route.Network)).Subnetworks {
		subnet := s.subnetworks.Get(c, resource.NameOf(link))
		for _, r := range rangesOf(subnet) {
			if hides(destination, r.prefix, subnet) {
				return apierr.Invalid("resource.destRange", route.DestRange, "%s hides the address space of the network (%s). "+
					"Cannot change the routing of packets destined for the network.", route.DestRange, r.prefix)
			}
		}
	}
	if err := resource.CheckNames("resource.tags", route.Tags); err != nil {
		return err
	}
	return apierr.InRange("resource.priority", route.Priority.Value, 0, 65535)
}

// hides reports whether a route's destination would take traffic from a range of a subnetwork.
func hides(destination, local netip.Prefix, subnet *gce.Subnetwork) bool {
	return local.Overlaps(destination) && local.Bits() <= destination.Bits() && !subnet.AllowSubnetCidrRoutesOverlap.Value
}

func (s *service) checkNextHop(c *ctx, route *gce.Route) error {
	hops := without([]string{route.NextHopGateway, route.NextHopInstance, route.NextHopIP, route.NextHopIlb, route.NextHopVpnTunnel}, "")
	if len(hops) != 1 || route.NextHopNetwork != "" {
		return apierr.Invalid("resource", "", "Exactly one of nextHopGateway, nextHopInstance, nextHopIp, nextHopIlb "+
			"and nextHopVpnTunnel must be specified.")
	}
	switch rule := resource.Follow[gce.ForwardingRule](c, route.NextHopIlb); {
	case route.NextHopGateway != "":
		gateway := c.Target.InGlobal("gateways", resource.LastName(route.NextHopGateway))
		if gateway.Name != internetGateway {
			return apierr.NotFound(gateway)
		}
		route.NextHopGateway = gateway.Link()
	case route.NextHopIP != "" && !isAddress(route.NextHopIP):
		return apierr.Invalid("resource.nextHopIp", route.NextHopIP, "Must be a valid IP address.")
	case rule != nil && rule.Network != route.Network:
		return apierr.Invalid("resource.nextHopIlb", route.NextHopIlb, "The forwarding rule must be in the route's network.")
	case route.NextHopInstance != "":
		vm := s.instances.Get(c, resource.NameOf(route.NextHopInstance))
		if vm == nil { // the route is from an export, and has outlived it
			return nil
		}
		if !slices.ContainsFunc(vm.NetworkInterfaces, func(nic *gce.NetworkInterface) bool { return nic.Network == route.Network }) {
			return apierr.Invalid("resource.nextHopInstance", vm.SelfLink, "The instance has no interface in the route's network.")
		}
		if !vm.CanIPForward.Value {
			route.Warnings = []*gce.Warning{{
				Code: "NEXT_HOP_CANNOT_IP_FORWARD", Data: []*gce.WarningData{{Key: "instance", Value: vm.SelfLink}},
				Message: fmt.Sprintf("Next hop instance '%s' cannot forward ip traffic. "+
					"The next hop instance must have canIpForward set.", vm.SelfLink),
			}}
		}
	}
	return nil
}

// isSystemRoute reports whether Google made a route, for a subnetwork or to the internet.
func isSystemRoute(route *gce.Route) bool {
	return route.NextHopNetwork != "" || strings.HasPrefix(route.Name, systemRoutePrefix) && route.DestRange == anywhere
}

func systemRouteTerm(network, destination string) store.Term {
	return store.Term{Index: "system-routes", Value: string(networkSpace(network)) + destination}
}

func systemRouteTerms(_ *ctx, route *gce.Route) []store.Term {
	if !isSystemRoute(route) {
		return nil
	}
	return []store.Term{systemRouteTerm(route.Network, route.DestRange)}
}

// findSystemRoute returns the zero name if there is none.
func findSystemRoute(c *ctx, network, destination string) name {
	for key := range c.Find(systemRouteTerm(network, destination)) {
		return resource.NameOfKey(key)
	}
	return name{}
}

func (s *service) addSystemRoute(c *ctx, route *gce.Route) {
	if findSystemRoute(c, route.Network, route.DestRange).Name == "" {
		route.Name = fmt.Sprintf("%s%016x", systemRoutePrefix, c.Random())
		s.routes.Add(c, c.Target.InGlobal("routes", route.Name), route)
	}
}

// addSubnetRoutes gives each of a subnetwork's ranges a local route, if it lacks one.
func (s *service) addSubnetRoutes(c *ctx, subnet *gce.Subnetwork) {
	for _, r := range rangesOf(subnet) {
		destination := r.prefix.String()
		s.addSystemRoute(c, &gce.Route{
			Description: api.Some("Default local route to the subnetwork " + destination + "."), DestRange: destination,
			Network: subnet.Network, NextHopNetwork: subnet.Network, Priority: api.Some[uint](0),
		})
	}
}

func (s *service) removeSubnetRoutes(c *ctx, subnet *gce.Subnetwork, except ...subnetRange) error {
	for _, r := range rangesOf(subnet) {
		if slices.Contains(except, r) {
			continue
		}
		if err := s.routes.Remove(c, findSystemRoute(c, subnet.Network, r.prefix.String())); err != nil {
			return err
		}
	}
	return nil
}
