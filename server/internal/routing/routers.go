package routing

import (
	"cmp"
	"fmt"
	"net/netip"
	"slices"
	"time"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/compute"
	"github.com/gcesim/gcesim/server/internal/resource"
)

// partnerASN is Google's own, which a router for Partner Interconnect must have.
const partnerASN = 16550

func (s *service) declareRouters() {
	s.routers = resource.Declare(s.registry, resource.Kind[gce.Router]{
		Collection: "routers", Noun: "router", Standard: standard | resource.Patch, Takes: 5 * time.Second, Quota: "ROUTERS",
		Level: resource.Stored, Simulates: []string{"getRouterStatus", "getNatMappingInfo", "getNatIpInfo", "listBgpRoutes"},
		Refs: append(natRefs(), inNetwork,
			resource.Ref{Field: "interfaces.linkedVpnTunnel", To: "vpnTunnels", SameScope: true, Weak: true},
			resource.Ref{Field: "interfaces.linkedInterconnectAttachment", To: "interconnectAttachments"},
			resource.Ref{Field: "interfaces.subnetwork", To: "subnetworks", SameScope: true},
			resource.Ref{Field: "bgpPeers.routerApplianceInstance", To: "instances", SameScope: true, Weak: true}),
		Immutable: []string{"network", "encryptedInterconnectRouter"},
		Import:    routerImport(),
		Terms:     s.natLeases,
		Defaults:  func(router *gce.Router) { router.EncryptedInterconnectRouter.Default(false) },
		Check:     resource.InTurn(checkBGP, checkInterfaces, checkPeers, checkPeerPolicies, s.checkKeys, s.checkNATs),
	})
	resource.Answer(s.routers, "preview", func(c *ctx, router *gce.Router) (*gce.RoutersPreviewResponse, error) {
		preview := api.Clone(router)
		return &gce.RoutersPreviewResponse{Resource: preview}, s.routers.Replace(c, preview, resource.Request[gce.Router](c))
	})
	compute.ReportSubnetsOf(s.platform, s.routers, reportNATRanges)
	s.definePolicies()
	resource.Answer(s.routers, "getRouterStatus", s.routerStatus)
	resource.Answer(s.routers, "listBgpRoutes", s.listBGPRoutes)
	resource.Answer(s.routers, "getNatIpInfo", natIPInfo)
	resource.Answer(s.routers, "getNatMappingInfo", natMappings)
	s.registry.Note("A BGP session is up if its tunnel is, and the router at the other end has the matching peer. It carries IPv4 routes, to which no policy is applied.",
		"compute.routers.getRouterStatus", "compute.routers.listBgpRoutes")
	s.registry.Note("Each VM has its minimum of ports. Automatic addresses come from 203.0.113.0/24, and are not listed as addresses.",
		"compute.routers.getNatIpInfo", "compute.routers.getNatMappingInfo")
}

func checkBGP(_ *ctx, router *gce.Router) error {
	bgp := router.Bgp
	if bgp == nil {
		return nil
	}
	api.Default(&bgp.AdvertiseMode, "DEFAULT")
	bgp.KeepaliveInterval.Default(20)
	if asn := bgp.Asn.Value; bgp.Asn.Set && asn != partnerASN && (asn < 64512 || asn > 65534) && (asn < 4_200_000_000 || asn > 4_294_967_294) {
		return apierr.Invalid("resource.bgp.asn", asn, "The ASN must be a private one, from 64512 to 65534 or from 4200000000 to 4294967294.")
	}
	return cmp.Or(checkAdvertised("resource.bgp.", bgp.AdvertiseMode, bgp.AdvertisedGroups, bgp.AdvertisedIPRanges),
		api.Within("resource.bgp.keepaliveInterval", bgp.KeepaliveInterval, 20, 60))
}

func checkAdvertised(field, mode string, groups []string, ranges []*gce.RouterAdvertisedIpRange) error {
	if mode != "CUSTOM" && len(groups)+len(ranges) > 0 {
		return apierr.Invalid(field+"advertiseMode", mode, "Groups and ranges can be advertised only in CUSTOM mode.")
	}
	for i, advertised := range ranges {
		if !compute.IsRange(advertised.Range) {
			return apierr.Invalid(fmt.Sprintf("%sadvertisedIpRanges[%d].range", field, i), advertised.Range, "Must be a CIDR address range.")
		}
	}
	return nil
}

// named returns the first of a router's interfaces, peers, keys or NATs that has a name, or nil.
func named[T any](parts []*T, name string) *T {
	if i := slices.IndexFunc(parts, func(part *T) bool { return *api.FieldOf[string](part, "name") == name }); i >= 0 {
		return parts[i]
	}
	return nil
}

// maxParts bounds the checks below, which compare each part with every other. Google allows a router 128 BGP peers.
const maxParts = 1000

// checkEach checks the parts in one of a router's lists, whose names must differ.
func checkEach[T any](list string, parts []*T, check func(field string, part *T) error) error {
	if len(parts) > maxParts {
		return apierr.Invalid("resource."+list, len(parts), "A router may have at most %d.", maxParts)
	}
	for i, part := range parts {
		field, name := fmt.Sprintf("resource.%s[%d].", list, i), *api.FieldOf[string](part, "name")
		if named(parts, name) != part {
			return apierr.Invalid(field+"name", name, "Duplicate name.")
		}
		if err := cmp.Or(resource.CheckName(field+"name", name), check(field, part)); err != nil {
			return err
		}
	}
	return nil
}

func checkInterfaces(c *ctx, router *gce.Router) error {
	var taken []netip.Prefix
	return checkEach("interfaces", router.Interfaces, func(field string, link *gce.RouterInterface) error {
		if tunnel := resource.Follow[gce.VpnTunnel](c, link.LinkedVpnTunnel); tunnel != nil && tunnel.Router != router.SelfLink {
			return apierr.Invalid(field+"linkedVpnTunnel", link.LinkedVpnTunnel, "The VPN tunnel must be one that uses this router.")
		}
		prefix, err := netip.ParsePrefix(link.IPRange)
		switch {
		case link.IPRange == "":
		case err != nil || link.Subnetwork == "" && prefix.Addr().Is4() && !prefix.Addr().IsLinkLocalUnicast():
			return apierr.Invalid(field+"ipRange", link.IPRange, "Must be a link-local address with its prefix length, such as 169.254.0.1/30.")
		case link.Subnetwork == "" && slices.ContainsFunc(taken, prefix.Overlaps):
			return apierr.Invalid(field+"ipRange", link.IPRange, "The range overlaps that of another interface.")
		}
		if taken = append(taken, prefix); prefix.Addr().Is6() {
			api.Default(&link.IPVersion, "IPV6")
		}
		api.Default(&link.IPVersion, "IPV4")
		return nil
	})
}

func checkPeers(_ *ctx, router *gce.Router) error {
	return checkEach("bgpPeers", router.BgpPeers, func(field string, peer *gce.RouterBgpPeer) error {
		link := named(router.Interfaces, peer.InterfaceName)
		if link == nil {
			return apierr.Invalid(field+"interfaceName", peer.InterfaceName, "The router has no such interface.")
		}
		defaultPeer(peer, link)
		prefix, _ := netip.ParsePrefix(link.IPRange)
		switch theirs, _ := netip.ParseAddr(peer.PeerIPAddress); {
		case router.Bgp == nil || !router.Bgp.Asn.Set:
			return apierr.Invalid("resource.bgp.asn", "", "A router that has BGP peers must have an ASN.")
		case peer.PeerIPAddress != "" && prefix.IsValid() && (!prefix.Contains(theirs) || theirs == prefix.Addr()):
			return apierr.Invalid(field+"peerIpAddress", peer.PeerIPAddress, "It must be another address in the range of the interface, %s.", link.IPRange)
		case peer.Md5AuthenticationKeyName != "" && named(router.Md5AuthenticationKeys, peer.Md5AuthenticationKeyName) == nil:
			return apierr.Invalid(field+"md5AuthenticationKeyName", peer.Md5AuthenticationKeyName, "The router has no such key.")
		}
		return cmp.Or(checkAdvertised(field, peer.AdvertiseMode, peer.AdvertisedGroups, peer.AdvertisedIPRanges),
			api.Within(field+"bfd.multiplier", peer.Bfd.Multiplier, 5, 16),
			api.Within(field+"bfd.minReceiveInterval", peer.Bfd.MinReceiveInterval, 1000, 30_000),
			api.Within(field+"bfd.minTransmitInterval", peer.Bfd.MinTransmitInterval, 1000, 30_000))
	})
}

func defaultPeer(peer *gce.RouterBgpPeer, link *gce.RouterInterface) {
	if prefix, err := netip.ParsePrefix(link.IPRange); err == nil {
		api.Default(&peer.IPAddress, prefix.Addr().String())
	}
	api.Default(&peer.Enable, "TRUE")
	peer.EnableIpv4.Default(link.IPVersion == "IPV4")
	peer.EnableIpv6.Default(link.IPVersion == "IPV6")
	bfd := api.Ensure(&peer.Bfd)
	api.Default(&bfd.SessionInitializationMode, "DISABLED")
	bfd.MinReceiveInterval.Default(1000)
	bfd.MinTransmitInterval.Default(1000)
	bfd.Multiplier.Default(5)
}

// checkKeys needs a value only for a new key, since Google never returns one.
func (s *service) checkKeys(c *ctx, router *gce.Router) error {
	known := cmp.Or(s.routers.Get(c, c.Target), &gce.Router{}).Md5AuthenticationKeys
	return checkEach("md5AuthenticationKeys", router.Md5AuthenticationKeys, func(field string, key *gce.RouterMd5AuthenticationKey) error {
		if key.Key == "" && named(known, key.Name) == nil && !c.Restoring() {
			return apierr.Required(field + "key")
		}
		key.Key = ""
		return nil
	})
}
