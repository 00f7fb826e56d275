package compute

import (
	"cmp"
	"fmt"
	"net/netip"
	"slices"
	"time"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/resource"
)

// Each network has its own half of a peering, which is active while the other network has the matching half.

func (s *service) definePeerings() {
	s.networks.Define("addPeering", peeringVerb(s, s.addPeering))
	s.networks.Define("updatePeering", peeringVerb(s, updatePeering))
	s.networks.Define("removePeering", peeringVerb(s, removePeering))
	s.networks.Define("requestRemovePeering", s.negotiateRemoval(afterRequest))
	s.networks.Define("cancelRequestRemovePeering", s.negotiateRemoval(afterCancel))
	resource.Answer(s.networks, "listPeeringRoutes", s.listPeeringRoutes)
}

// peeringVerb changes one half of a peering. Google refuses the call, rather than queue it, while either network is busy.
func peeringVerb[R any](s *service, change func(*ctx, *gce.Network, *R) (*gce.NetworkPeering, error)) resource.Verb[gce.Network] {
	apply := func(c *ctx, network *gce.Network, mayBeBusy bool) error {
		peering, err := change(c, network, resource.Request[R](c))
		switch {
		case err != nil:
			return err
		case !mayBeBusy && (c.Busy(c.Target) || c.Busy(resource.NameOf(peering.Network))):
			return apierr.BadRequest("There is a peering operation in progress on the local or peer network. Try again later.")
		}
		return s.settlePeering(c, network, peering.Network)
	}
	return resource.Verb[gce.Network]{
		Check:  func(c *ctx, network *gce.Network) error { return apply(c, network, false) },
		Stages: []resource.Stage[gce.Network]{{After: 10 * time.Second, Run: func(c *ctx, network *gce.Network) error { return apply(c, network, true) }}},
	}
}

func namedPeering(network *gce.Network, peeringName string) (*gce.NetworkPeering, error) {
	for _, peering := range network.Peerings {
		if peering.Name == peeringName {
			return peering, nil
		}
	}
	return nil, apierr.BadRequest("There is no peering named '%s' in the network '%s'.", peeringName, network.Name)
}

// halfOf returns a network's half of its peering with another, or nil.
func halfOf(network *gce.Network, peer string) *gce.NetworkPeering {
	return firstOf(cmp.Or(network, &gce.Network{}).Peerings, func(peering *gce.NetworkPeering) bool { return peering.Network == peer })
}

// peersOf returns the networks with which one is connected.
func (s *service) peersOf(c *ctx, network *gce.Network) (peers []*gce.Network) {
	for _, peering := range network.Peerings {
		if peer := s.networks.Get(c, resource.NameOf(peering.Network)); halfOf(peer, network.SelfLink) != nil {
			peers = append(peers, peer)
		}
	}
	return peers
}

func (s *service) addPeering(c *ctx, network *gce.Network, request *gce.NetworksAddPeeringRequest) (*gce.NetworkPeering, error) {
	peering := cmp.Or(request.NetworkPeering, &gce.NetworkPeering{Name: request.Name, Network: request.PeerNetwork, AutoCreateRoutes: request.AutoCreateRoutes})
	n, err := s.networks.Parse(c, "networkPeering.network", peering.Network, resource.Ref{})
	if err == nil {
		n, err = s.networks.Locate(c, n)
	}
	if err := cmp.Or(resource.CheckName("networkPeering.name", peering.Name), err); err != nil {
		return nil, err
	}
	switch _, free := namedPeering(network, peering.Name); {
	case n == c.Target:
		return nil, apierr.Invalid("networkPeering.network", peering.Network, "A network cannot peer with itself.")
	case free == nil:
		return nil, apierr.BadRequest("There is already a peering %s on the local network. Select a different name.", peering.Name)
	case halfOf(network, n.Link()) != nil:
		return nil, apierr.BadRequest("There is already a peering with the network '%s'.", n)
	case !peering.ExchangeSubnetRoutes.Or(peering.AutoCreateRoutes.Value):
		return nil, apierr.Invalid("networkPeering.exchangeSubnetRoutes", false, "Subnet routes must be exchanged.")
	}
	peering.Network, network.Peerings = n.Link(), append(network.Peerings, peering)
	defaultPeering(peering)
	return peering, nil
}

func defaultPeering(peering *gce.NetworkPeering) {
	peering.AutoCreateRoutes, peering.ExchangeSubnetRoutes = api.Some(true), api.Some(true)
	peering.ExportSubnetRoutesWithPublicIP.Default(true)
	for _, off := range []*api.Opt[bool]{&peering.ExportCustomRoutes, &peering.ImportCustomRoutes, &peering.ImportSubnetRoutesWithPublicIP} {
		off.Default(false)
	}
	orDefault(&peering.StackType, ipv4Only)
	if peering.UpdateStrategy != consensus {
		peering.UpdateStrategy = independent
	}
}

func updatePeering(c *ctx, network *gce.Network, request *gce.NetworksUpdatePeeringRequest) (*gce.NetworkPeering, error) {
	if request.NetworkPeering == nil {
		return nil, apierr.Required("networkPeering")
	}
	peering, err := namedPeering(network, request.NetworkPeering.Name)
	if err != nil {
		return nil, err
	}
	peer := peering.Network
	c.MergePartInto("networkPeering", peering)
	peering.Network = peer
	if defaultPeering(peering); consensusOf(peering) != nil && peering.UpdateStrategy != consensus {
		return nil, apierr.Invalid("networkPeering.updateStrategy", peering.UpdateStrategy, "The update strategy cannot be changed from CONSENSUS.")
	}
	return peering, nil
}

func removePeering(_ *ctx, network *gce.Network, request *gce.NetworksRemovePeeringRequest) (*gce.NetworkPeering, error) {
	peering, err := namedPeering(network, request.Name)
	if state := consensusOf(peering); state != nil && state.DeleteStatus != removalAgreed {
		return nil, apierr.BadRequest("The peering '%s' has the update strategy CONSENSUS, so both networks must request its removal first.", peering.Name)
	}
	network.Peerings = slices.DeleteFunc(network.Peerings, func(other *gce.NetworkPeering) bool { return other == peering })
	return peering, err
}

// settlePeering brings both halves, and both networks' routes, into line with a change to one half.
func (s *service) settlePeering(c *ctx, network *gce.Network, peerLink string) error {
	peer := s.networks.Get(c, resource.NameOf(peerLink))
	if halfOf(network, peerLink) != nil && halfOf(peer, network.SelfLink) != nil {
		if err := cmp.Or(s.checkCanPeer(c, network, peer), s.checkCanPeer(c, peer, network)); err != nil {
			return err
		}
	}
	describePeering(c, network, peer)
	s.networks.UpdateIfPresent(c, resource.NameOf(peerLink), func(changed *gce.Network) {
		describePeering(c, changed, network)
		peer = changed
	})
	if peer == nil {
		return s.importRoutes(c, network)
	}
	return cmp.Or(s.importRoutes(c, network), s.importRoutes(c, peer))
}

// checkCanPeer refuses a peer that overlaps a network, or another of its peers.
func (s *service) checkCanPeer(c *ctx, network, peer *gce.Network) error {
	ranges := s.rangesIn(c, peer)
	for _, neighbour := range append([]*gce.Network{network}, s.peersOf(c, network)...) {
		if neighbour.SelfLink == peer.SelfLink {
			continue
		}
		for _, theirs := range ranges {
			subnet := s.subnetOverlapping(c, neighbour, theirs)
			if subnet.Name == "" {
				continue
			}
			ours, where := rangesOf(s.subnetworks.Get(c, subnet)), "the local network"
			if neighbour != network {
				where = "an active peer of the local network"
			}
			return apierr.Failed("INVALID_USAGE", "An IP range in the peer network (%s) overlaps with an IP range in %s (%s) allocated by resource (%s).",
				theirs, where, ours[slices.IndexFunc(ours, func(r subnetRange) bool { return r.prefix.Overlaps(theirs) })].prefix, subnet)
		}
	}
	return nil
}

func (s *service) rangesIn(c *ctx, network *gce.Network) (prefixes []netip.Prefix) {
	for _, link := range network.Subnetworks {
		for _, r := range rangesOf(s.subnetworks.Get(c, resource.NameOf(link))) {
			prefixes = append(prefixes, r.prefix)
		}
	}
	return prefixes
}

func describePeering(c *ctx, network, peer *gce.Network) {
	if peer == nil {
		return
	}
	ours, theirs := halfOf(network, peer.SelfLink), halfOf(peer, network.SelfLink)
	if ours == nil {
		return
	}
	state, details := "INACTIVE", "Waiting for peer network to connect."
	if theirs == nil {
		ours.ConnectionStatus, ours.PeerMtu = nil, api.Opt[int]{}
	} else {
		state, details, ours.PeerMtu, ours.ConnectionStatus = "ACTIVE", "Connected.", peer.Mtu, connectionBetween(ours, theirs)
	}
	if ours.State != state {
		ours.State, ours.StateDetails = state, fmt.Sprintf("[%s]: %s", c.Timestamp(), details)
	}
}

// leavePeers makes inactive the peerings that other networks had with one that has gone.
func (s *service) leavePeers(c *ctx, network *gce.Network) error {
	for _, peer := range s.peersOf(c, network) {
		if err := s.settlePeering(c, &gce.Network{SelfLink: network.SelfLink}, peer.SelfLink); err != nil {
			return err
		}
	}
	return nil
}
