package compute

import (
	"fmt"
	"slices"

	"github.com/gcesim/gcesim/fixtures/catalog"
	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/resource"
)

const peeringRoutePrefix = "peering-route-"

// importRoutes gives a network a route to each range of its peers, and takes away those to ranges that have gone.
func (s *service) importRoutes(c *ctx, network *gce.Network) error {
	owner, wanted := resource.NameOf(network.SelfLink), map[name]bool{}
	for _, peer := range s.peersOf(c, network) {
		via := halfOf(network, peer.SelfLink).Name
		for _, prefix := range s.rangesIn(c, peer) {
			n := owner.Sibling("routes", fmt.Sprintf("%s%016x", peeringRoutePrefix, network.ID.Value^catalog.ID(0, via+prefix.String())))
			if wanted[n] = true; !c.Exists(n) {
				s.routes.Add(c, n, &gce.Route{
					Name: n.Name, Description: api.Some("Auto generated route via peering [" + via + "]."), Network: network.SelfLink,
					DestRange: prefix.String(), NextHopPeering: via, Priority: api.Some[uint](0),
				})
			}
		}
	}
	for _, route := range slices.Collect(s.routes.All(c, owner)) {
		if n := resource.NameOf(route.SelfLink); route.NextHopPeering != "" && route.Network == network.SelfLink && !wanted[n] {
			if err := s.routes.Remove(c, n); err != nil {
				return err
			}
		}
	}
	return nil
}

// exportRoutes follows a change to the ranges of a network.
func (s *service) exportRoutes(c *ctx, network *gce.Network) error {
	for _, peer := range s.peersOf(c, network) {
		if err := s.importRoutes(c, peer); err != nil {
			return err
		}
	}
	return nil
}

func (s *service) listPeeringRoutes(c *ctx, network *gce.Network) (*gce.ExchangedPeeringRoutesList, error) {
	peering, err := namedPeering(network, c.Query.Get("peeringName"))
	if err != nil {
		return nil, err
	}
	routes := map[string]*gce.ExchangedPeeringRoute{}
	if peer := s.networks.Get(c, resource.NameOf(peering.Network)); halfOf(peer, network.SelfLink) != nil {
		from, to := peer, network
		if c.Query.Get("direction") == "OUTGOING" {
			from, to = network, peer
		}
		half := halfOf(from, to.SelfLink)
		taken := half.ConnectionStatus.TrafficConfiguration.ExportCustomRoutesToPeer.Value
		routes = s.exportedRoutes(c, from, taken || half.ExportCustomRoutes.Value, taken)
	}
	list := &gce.ExchangedPeeringRoutesList{ID: c.Target.String() + "/listPeeringRoutes", SelfLink: network.SelfLink + "/listPeeringRoutes"}
	list.Items, list.NextPageToken, err = resource.Page(c, routes, func(route *gce.ExchangedPeeringRoute) *gce.ExchangedPeeringRoute { return route })
	return list, err
}

// exportedRoutes leaves out the static routes that have tags or lead to the internet, which are never exchanged.
func (s *service) exportedRoutes(c *ctx, network *gce.Network, exportsCustom, customImported bool) map[string]*gce.ExchangedPeeringRoute {
	routes := map[string]*gce.ExchangedPeeringRoute{}
	for _, link := range network.Subnetworks {
		n := resource.NameOf(link)
		for _, r := range rangesOf(s.subnetworks.Get(c, n)) {
			routes[r.prefix.String()] = &gce.ExchangedPeeringRoute{
				DestRange: r.prefix.String(), Type: "SUBNET_PEERING_ROUTE", NextHopRegion: n.Region(), Priority: api.Some[uint](0), Imported: api.Some(true),
			}
		}
	}
	for route := range s.routes.All(c, resource.NameOf(network.SelfLink)) {
		if exportsCustom && route.Network == network.SelfLink && !isDerived(route) && route.NextHopGateway == "" && len(route.Tags) == 0 {
			routes[route.Name] = &gce.ExchangedPeeringRoute{DestRange: route.DestRange, Type: "STATIC_PEERING_ROUTE", Priority: route.Priority, Imported: api.Some(customImported)}
		}
	}
	return routes
}
