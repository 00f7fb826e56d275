package integration

import (
	"fmt"
	"testing"

	"google.golang.org/api/compute/v1"
)

func private(vm *compute.Instance) { vm.NetworkInterfaces[0].AccessConfigs = nil }

const natForAll = "sourceSubnetworkIpRangesToNat: ALL_SUBNETWORKS_ALL_IP_RANGES"

func TestANATSharesOutItsPorts(t *testing.T) {
	c := newCloud(t)
	const router = "$region/routers/main"
	c.accepts("$region/addresses", "{name: nat}")
	ip := c.read("$region/addresses/nat").str("address")
	c.accepts("$region/routers", "{name: main, network: default, nats: [{name: out, natIpAllocateOption: MANUAL_ONLY, natIps: [nat], minPortsPerVm: 20000, "+natForAll+"}]}")
	c.shows(router, "{nats.0.type: PUBLIC, nats.0.endpointTypes: [ENDPOINT_TYPE_VM], nats.0.enableEndpointIndependentMapping: false, encryptedInterconnectRouter: false}")
	c.shows("$region/addresses/nat", "{status: IN_USE, users: ["+router+"]}")
	c.invalid(c.insertVM("web", func(vm *compute.Instance) { vm.NetworkInterfaces[0].AccessConfigs[0].NatIP = ip }), "already in use")
	c.shows(router+"/getNatIpInfo", "{result.0.natIpInfoMappings: [{natIp: "+ip+", mode: MANUAL, usage: UNUSED}]}")

	c.createVM("public")
	c.createVM("a", private)
	c.createVM("b", private)
	c.shows(router+"/getNatMappingInfo", "{result.#.instanceName: [a], result.0.interfaceNatMappings.0.natIpPortRanges: ['"+ip+":1024-33791']}")
	c.shows(router+"/getRouterStatus", "{result.natStatus.0.minExtraNatIpsNeeded: 1, result.natStatus.0.numVmEndpointsWithNatMappings: 1}")

	c.accepts("PATCH "+router, "{nats: [{name: out, natIpAllocateOption: AUTO_ONLY, "+natForAll+"}]}")
	c.shows(router+"/getRouterStatus", "{result.natStatus.0.autoAllocatedNatIps.#: 1, result.natStatus.0.numVmEndpointsWithNatMappings: 2}")
	c.shows("$region/addresses/nat", "{status: RESERVED, users: null}")
	c.rejects("$region/routers", "{name: second, network: default, nats: [{name: out, natIpAllocateOption: AUTO_ONLY, "+natForAll+"}]}", "Can not create new Nats")
}

func TestEachRangeHasOneNAT(t *testing.T) {
	c := newCloud(t)
	c.createSubnet("vpc", "10.1.0.0/24",
		&compute.SubnetworkSecondaryRange{RangeName: "a", IpCidrRange: "10.2.0.0/24"}, &compute.SubnetworkSecondaryRange{RangeName: "b", IpCidrRange: "10.3.0.0/24"})
	c.accepts("$region/routers", "{name: main, network: vpc}")
	nats := func(first, second string) string {
		const nat = "natIpAllocateOption: AUTO_ONLY, sourceSubnetworkIpRangesToNat: LIST_OF_SUBNETWORKS, subnetworks: [{name: vpc, sourceIpRangesToNat: "
		return "{nats: [{name: first, " + nat + first + "}]}, {name: second, " + nat + second + "}]}]}"
	}
	const whole, primary, secondary = "[ALL_IP_RANGES]", "[PRIMARY_IP_RANGE]", "[LIST_OF_SECONDARY_IP_RANGES], secondaryIpRangeNames: "
	for _, pair := range [][2]string{{whole, primary}, {whole, secondary + "[a]"}, {secondary + "[a]", whole}, {secondary + "[a, b]", secondary + "[b]"}} {
		c.rejects("PATCH $region/routers/main", nats(pair[0], pair[1]), "already configured")
	}
	c.accepts("PATCH $region/routers/main", nats(primary, secondary+"[a]"))
	c.accepts("PATCH $region/routers/main", nats(secondary+"[b]", secondary+"[a]"))
}

func TestBadRoutersAreRefused(t *testing.T) {
	c := newCloud(t)
	c.createSubnet("other", "10.1.0.0/24")
	c.accepts("$region/routers", "{name: main, network: default, bgp: {asn: 64512}, interfaces: [{name: link, ipRange: 169.254.0.1/30}]}")
	c.shows("$region/routers/main", "{bgp: {asn: 64512, advertiseMode: DEFAULT, keepaliveInterval: 20}, interfaces.0.ipVersion: IPV4}")
	const nat, peer = "nats: [{name: out, natIpAllocateOption: AUTO_ONLY, ", "bgpPeers: [{name: p, peerAsn: 64513, interfaceName: "
	const listed = nat + "sourceSubnetworkIpRangesToNat: LIST_OF_SUBNETWORKS, "
	for patch, message := range map[string]string{
		"network: other":                                        "cannot be modified",
		"bgp: {asn: 15169}":                                     "must be a private one",
		"bgp: {advertisedGroups: [ALL_SUBNETS]}":                "only in CUSTOM mode",
		"interfaces: [{name: a}, {name: a}]":                    "Duplicate name",
		"interfaces: [{name: a, ipRange: 10.0.0.1/30}]":         "link-local",
		peer + "absent}]":                                       "no such interface",
		peer + "link, peerIpAddress: 169.254.9.2}]":             "another address in the range of the interface",
		peer + "link, md5AuthenticationKeyName: k}]":            "no such key",
		peer + "link, importPolicies: [absent]}]":               "needs a route policy of this name",
		"md5AuthenticationKeys: [{name: k}]":                    "Required field 'resource.md5AuthenticationKeys[0].key'",
		"nats: [{name: out, natIpAllocateOption: MANUAL_ONLY}]": "NAT IPs must be specified",
		nat + "}]":    "Required field 'resource.nats[0].sourceSubnetworkIpRangesToNat'",
		listed + "}]": "Subnetworks must be specified",
		listed + "subnetworks: [{name: other}]}]": "must be in the network of the router",
		listed + "subnetworks: [{name: default, sourceIpRangesToNat: [LIST_OF_SECONDARY_IP_RANGES], secondaryIpRangeNames: [x]}]}]": "no such secondary range",
		nat + natForAll + ", enableDynamicPortAllocation: true, minPortsPerVm: 48}]":                                                "powers of two",
	} {
		c.rejects("PATCH $region/routers/main", "{"+patch+"}", message)
	}
	c.holds(c.ask("$region/routers/main/preview", "{name: main, description: later}"), "{resource.description: later}")
	c.shows("$region/routers/main", "{description: null}")
}

func TestRoutePoliciesBelongToTheirRouter(t *testing.T) {
	c := newCloud(t)
	const router, policy = "$region/routers/main", "{name: in, type: ROUTE_POLICY_TYPE_IMPORT"
	c.accepts("$region/routers", "{name: main, network: default, bgp: {asn: 64512}, interfaces: [{name: link}]}")
	c.rejects(router+"/patchRoutePolicy", policy+"}", "does not exist")
	c.rejects(router+"/updateRoutePolicy", policy+", terms: [{priority: 1}, {priority: 1}]}", "different priorities")
	c.accepts(router+"/updateRoutePolicy", policy+", terms: [{priority: 1}]}")
	c.rejects(router+"/updateRoutePolicy", policy+"}", "Invalid fingerprint")
	c.accepts(router+"/patchRoutePolicy", "{name: in, description: kept}")
	c.shows(router+"/getRoutePolicy?policy=in", "{resource.description: kept, resource.terms: [{priority: 1}]}")

	const peer = "{bgpPeers: [{name: p, peerAsn: 64513, interfaceName: link, "
	c.rejects("PATCH "+router, peer+"exportPolicies: [in]}]}", "with the type ROUTE_POLICY_TYPE_EXPORT")
	c.accepts("PATCH "+router, peer+"importPolicies: [in]}]}")
	c.rejects(router+"/deleteRoutePolicy?policy=in", "", "The peer needs a route policy of this name")
	c.shows(router+"/listRoutePolicies", "{result.#.name: [in]}")

	c.accepts(router+"/updateNamedSet", "{name: office, type: NAMED_SET_TYPE_PREFIX}")
	c.shows(router+"/getNamedSet?namedSet=office", "{resource.type: NAMED_SET_TYPE_PREFIX}")
	c.accepts(router+"/deleteNamedSet?namedSet=office", "")
	c.shows(router+"/listNamedSets", "{result: null}")
}

func TestTwoEndsBringUpATunnelAndItsSession(t *testing.T) {
	c := newCloud(t)
	for i, side := range []string{"left", "right"} {
		c.createSubnet(side, fmt.Sprintf("10.%d.0.0/24", i+1))
		c.accepts("$region/vpnGateways", fmt.Sprintf("{name: %s, network: %[1]s}", side))
		c.accepts("$region/routers", fmt.Sprintf("{name: %s, network: %[1]s, bgp: {asn: %d}}", side, 64513+i))
	}
	tunnel := func(from, to, secret string) string {
		return fmt.Sprintf("{name: %s, vpnGateway: %[1]s, vpnGatewayInterface: 0, router: %[1]s, peerGcpGateway: %s, sharedSecret: %s}", from, to, secret)
	}
	c.rejects("$region/vpnTunnels", tunnel("left", "right", "''"), "Required field 'resource.sharedSecret'")
	c.accepts("$region/vpnTunnels", tunnel("left", "right", "sesame"))
	c.accepts("$region/vpnTunnels", tunnel("right", "left", "barley"))
	peerIP := c.read("$region/vpnGateways/right").str("vpnInterfaces.0.ipAddress")
	c.shows("$region/vpnTunnels/left", "{status: NO_INCOMING_PACKETS, sharedSecret: '*************', ikeVersion: 2, peerIp: "+peerIP+"}")
	c.accepts("DELETE $region/vpnTunnels/right", "")
	c.accepts("$region/vpnTunnels", tunnel("right", "left", "sesame"))
	c.shows("$region/vpnTunnels", "{items.#.status: [ESTABLISHED, ESTABLISHED]}")
	c.shows("$region/vpnGateways/left/getStatus", "{result.vpnConnections.0.state.state: CONNECTION_REDUNDANCY_NOT_MET}")

	session := func(side string, ours, theirs, peerASN int) {
		c.accepts("PATCH $region/routers/"+side, fmt.Sprintf(`{interfaces: [{name: link, linkedVpnTunnel: %s, ipRange: 169.254.0.%d/30}],
			bgpPeers: [{name: other, interfaceName: link, peerIpAddress: 169.254.0.%d, peerAsn: %d}]}`, side, ours, theirs, peerASN))
	}
	const status = "$region/routers/left/getRouterStatus"
	session("left", 1, 2, 64514)
	session("right", 2, 1, 64999)
	c.shows(status, "{result.bgpPeerStatus.0.status: DOWN, result.bestRoutes: null}")
	session("right", 2, 1, 64513)
	c.shows(status, `{result.bgpPeerStatus.0.status: UP, result.bgpPeerStatus.0.numLearnedRoutes: 1, result.bgpPeerStatus.0.advertisedRoutes.#.destRange: [10.1.0.0/24],
		result.bestRoutesForRouter.#.destRange: [10.2.0.0/24], result.bestRoutes.0.nextHopIp: 169.254.0.2, result.bestRoutes.0.priority: 100}`)
	c.accepts("PATCH $region/routers/right", "{bgp: {advertiseMode: CUSTOM, advertisedIpRanges: [{range: 192.168.0.0/16}]}}")
	c.shows("$region/routers/left/listBgpRoutes?peer=other&routeType=LEARNED&addressFamily=IPV4", "{result.#.destination.prefix: [192.168.0.0/16], result.0.asPaths.0.asns32: [64514]}")
	c.shows("$region/routers/left/listBgpRoutes?peer=other&routeType=ADVERTISED&addressFamily=IPV4", "{result.#.destination.prefix: [10.1.0.0/24]}")
	c.accepts("DELETE $region/vpnTunnels/right", "")
	c.shows(status, "{result.bgpPeerStatus.0.status: DOWN}")
	c.shows("$region/vpnTunnels/left", "{status: NO_INCOMING_PACKETS}")
}

func TestAClassicTunnelNeedsItsThreeForwardingRules(t *testing.T) {
	c := newCloud(t)
	c.accepts("$region/targetVpnGateways", "{name: classic, network: default}")
	c.accepts("$region/addresses", "{name: vpn}")
	const tunnel, rule = "{name: office, targetVpnGateway: classic, peerIp: 192.0.2.1, sharedSecret: sesame}", "{target: $region/targetVpnGateways/classic, IPAddress: vpn, "
	c.rejects("$region/forwardingRules", rule+"name: web, portRange: 80-80}", "must be for ESP, or for UDP port 500 or 4500")
	for _, needed := range [][2]string{
		{"ESP", "name: esp, IPProtocol: ESP}"}, {"UDP port 500", "name: ike, IPProtocol: UDP, portRange: '500'}"}, {"UDP port 4500", "name: nat, IPProtocol: UDP, portRange: '4500'}"},
	} {
		c.rejects("$region/vpnTunnels", tunnel, "must be configured with "+needed[0]+" forwarding rule")
		c.accepts("$region/forwardingRules", rule+needed[1])
	}
	c.accepts("$region/vpnTunnels", tunnel)
	c.shows("$region/targetVpnGateways/classic", "{status: READY, tunnels: [$region/vpnTunnels/office], forwardingRules.#: 3}")
	c.rejects("$global/externalVpnGateways", "{name: office, redundancyType: TWO_IPS_REDUNDANCY, interfaces: [{ipAddress: 192.0.2.1}]}", "must match the number of interfaces")
}
