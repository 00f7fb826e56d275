package integration

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"google.golang.org/api/compute/v1"
)

func TestForwardingRulesTakeAndHoldExternalAddresses(t *testing.T) {
	c := newCloud(t)
	c.accepts("$region/targetPools", "{name: a}")
	c.accepts("$region/targetPools", "{name: b}")
	c.accepts("$region/addresses", "{name: front}")
	const pool = "target: $region/targetPools/a, "
	ip := c.read("$region/addresses/front").str("address")
	c.accepts("$region/forwardingRules", "{name: low, "+pool+"IPAddress: $region/addresses/front, portRange: 80-90, labels: {a: b}}")
	c.shows("$region/forwardingRules/low", "{IPAddress: "+ip+", labels: null}")
	c.rejects("$region/forwardingRules", "{name: high, "+pool+"IPAddress: "+ip+", portRange: 90-99}", "in-use and would result in a conflict")
	c.accepts("$region/forwardingRules", "{name: high, "+pool+"IPAddress: "+ip+", portRange: 91-99}")
	c.shows("$region/addresses/front", "{status: IN_USE, users: [$region/forwardingRules/low, $region/forwardingRules/high]}")
	c.invalid(c.insertVM("web", func(vm *compute.Instance) { vm.NetworkInterfaces[0].AccessConfigs[0].NatIP = ip }), "already in use")
	c.accepts("DELETE $region/forwardingRules/low", "")
	c.accepts("DELETE $region/forwardingRules/high", "")
	c.shows("$region/addresses/front", "{status: RESERVED, users: null}")

	c.rejects("$region/forwardingRules", "{name: any, "+pool+"IPAddress: 192.0.2.1}", "Invalid IP address specified")
	c.rejects("$region/forwardingRules", "{name: any, "+pool+"IPAddress: "+ip+", networkTier: STANDARD}", "network tier of the address")
	c.accepts("$region/forwardingRules", "{name: any, "+pool+"}")
	ephemeral := c.read("$region/forwardingRules/any").str("IPAddress")
	assert.NotContains(t, []string{ip, c.createVM("web").NetworkInterfaces[0].AccessConfigs[0].NatIP}, ephemeral)
	c.accepts("$region/addresses", "{name: promoted, address: "+ephemeral+"}")
	c.shows("$region/addresses/promoted", "{status: IN_USE, users: [$region/forwardingRules/any]}")
	c.accepts("$region/forwardingRules/any/setTarget", "{target: $region/targetPools/b}")
	c.shows("$region/forwardingRules/any", "{target: $region/targetPools/b, portRange: 1-65535, IPAddress: "+ephemeral+"}")
	c.accepts("DELETE $region/targetPools/a", "")
}

func TestBadForwardingRulesAreRefused(t *testing.T) {
	c := newCloud(t)
	c.createBalancer()
	c.accepts("$region/addresses", "{name: near}")
	const proxy = "target: $global/targetHttpProxies/web, "
	for fields, message := range map[string]string{
		"portRange: 80-80":                                "Exactly one of target and backendService",
		"target: web, portRange: 80-80":                   "The URL is malformed",
		proxy:                                             "a portRange of exactly one port",
		proxy + "portRange: 80-81":                        "a portRange of exactly one port",
		proxy + "portRange: 80-":                          "Invalid port range",
		proxy + "portRange: 81-80":                        "Invalid port range",
		proxy + "portRange: 80-80, IPProtocol: UDP":       "must be TCP for a target proxy",
		proxy + "portRange: 80-80, networkTier: STANDARD": "must be in the PREMIUM tier",
		proxy + "portRange: 80-80, IPAddress: $region/addresses/near":     "Invalid IP address specified",
		proxy + "portRange: 80-80, loadBalancingScheme: EXTERNAL_MANAGED": "does not match that of the backend service",
		proxy + "portRange: 80-80, loadBalancingScheme: INTERNAL":         "not supported by a forwarding rule of the scheme INTERNAL",
	} {
		c.rejects("$global/forwardingRules", "{name: bad, "+fields+"}", message)
	}
	c.rejects("$region/forwardingRules", "{name: bad, "+proxy+"portRange: 80-80}", "same scope")
	c.rejects("PATCH $global/forwardingRules/web", "{portRange: 8080-8080}", "cannot be modified")
}

const innerRule = "loadBalancingScheme: INTERNAL, backendService: inner, subnetwork: main, "

// createInnerService makes the network main, and an internal backend service.
func (c *cloud) createInnerService() {
	c.t.Helper()
	c.createSubnet("main", "10.1.0.0/29")
	c.accepts("$region/backendServices", "{name: inner, loadBalancingScheme: INTERNAL}")
}

func TestAnInternalRuleSharesItsSubnetWithVMs(t *testing.T) {
	c := newCloud(t)
	c.createInnerService()
	c.shows("$region/backendServices/inner", "{protocol: TCP, port: null, portName: null, enableCDN: null}")
	c.createVM("web", inSubnet("main"))
	for fields, message := range map[string]string{
		"":                                      "either ports or allPorts",
		"ports: ['1', '2', '3', '4', '5', '6']": "Too many ports",
		"allPorts: true, IPProtocol: UDP":       "must match that of the backend service",
		"allPorts: true, IPAddress: 10.1.0.2":   "already being used",
		"allPorts: true, IPAddress: 10.9.0.2":   "range",
	} {
		c.rejects("$region/forwardingRules", "{name: bad, "+innerRule+fields+"}", message)
	}
	c.accepts("$region/forwardingRules", "{name: a, "+innerRule+"allPorts: true, serviceLabel: db}")
	c.shows("$region/forwardingRules/a", "{IPAddress: 10.1.0.3, network: $global/networks/main, serviceName: db.a.il4.us-central1.lb.demo.internal}")
	c.accepts("$region/addresses", "{name: shared, addressType: INTERNAL, subnetwork: main, purpose: SHARED_LOADBALANCER_VIP}")
	c.accepts("$region/forwardingRules", "{name: b, "+innerRule+"ports: ['80'], IPAddress: shared}")
	c.accepts("$region/forwardingRules", "{name: c, "+innerRule+"ports: ['81'], IPAddress: shared}")
	c.rejects("$region/forwardingRules", "{name: d, "+innerRule+"ports: ['81'], IPAddress: shared}", "already being used")
	assert.Equal(t, "10.1.0.5", c.createVM("last", inSubnet("main")).NetworkInterfaces[0].NetworkIP)
	c.rejects("$region/forwardingRules", "{name: d, "+innerRule+"allPorts: true}", "exhausted")

	c.rejects("PATCH $region/backendServices/inner", "{protocol: UDP}", "not supported by '$region/forwardingRules/a'")
	const route = "{name: via, destRange: 192.168.0.0/24, nextHopIlb: $region/forwardingRules/a, network: "
	c.rejects("$global/routes", route+"default}", "must be in the route's network")
	c.accepts("$global/routes", route+"main}")
	c.rejects("$region/packetMirrorings", "{name: tap, network: {url: main}, collectorIlb: {url: a}, mirroredResources: {tags: [x]}}", "isMirroringCollector")
}

func TestRegionalProxiesNeedAProxyOnlySubnet(t *testing.T) {
	c := newCloud(t)
	c.createSubnet("main", "10.1.0.0/24")
	c.accepts("$region/urlMaps", "{name: web, defaultUrlRedirect: {httpsRedirect: true}}")
	c.accepts("$region/targetHttpProxies", "{name: web, urlMap: web}")
	const rule = "{name: web, loadBalancingScheme: INTERNAL_MANAGED, target: $region/targetHttpProxies/web, portRange: 80-80, subnetwork: main}"
	const proxies = "{network: main, purpose: REGIONAL_MANAGED_PROXY, "
	c.rejects("$region/forwardingRules", rule, "An active proxy-only subnetwork is required")
	c.accepts("$region/subnetworks", proxies+"name: old, ipCidrRange: 10.2.0.0/24, role: ACTIVE}")
	c.accepts("$region/forwardingRules", rule)
	c.rejects("DELETE $region/subnetworks/old", "", "already being used by '$region/forwardingRules/web'")
	c.rejects("$region/subnetworks", proxies+"name: new, ipCidrRange: 10.3.0.0/24, role: ACTIVE}", "already an active subnetwork")
	c.accepts("$region/subnetworks", proxies+"name: new, ipCidrRange: 10.3.0.0/24, role: BACKUP}")
	c.accepts("PATCH $region/subnetworks/new", "{role: ACTIVE, fingerprint: '"+c.read("$region/subnetworks/new").str("fingerprint")+"'}")
	c.shows("$region/subnetworks/old", "{role: BACKUP}")
	c.accepts("DELETE $region/subnetworks/old", "")
	c.shows("projects/demo/aggregated/subnetworks/listUsable?filter=ipCidrRange=10.1.0.0/24", "{items.#.subnetwork: [$region/subnetworks/main]}")
}

func TestAProducerDecidesOnItsEndpoints(t *testing.T) {
	c := newCloud(t)
	c.createInnerService()
	c.accepts("$region/forwardingRules", "{name: inner, "+innerRule+"allPorts: true}")
	c.accepts("$region/subnetworks", "{name: nat, network: main, ipCidrRange: 10.2.0.0/24, purpose: PRIVATE_SERVICE_CONNECT}")
	const offer, fields = "$region/serviceAttachments/offer", "{name: offer, targetService: inner, connectionPreference: ACCEPT_MANUAL, natSubnets: "
	c.rejects("$region/serviceAttachments", fields+"[main]}", "purpose=PRIVATE_SERVICE_CONNECT")
	c.accepts("$region/serviceAttachments", fields+"[nat]}")
	const rules = "projects/client/regions/us-central1/forwardingRules"
	for _, name := range []string{"a", "b"} {
		c.accepts("projects/client/regions/us-central1/addresses", "{name: "+name+", addressType: INTERNAL, subnetwork: default}")
		c.accepts(rules, "{name: "+name+", target: "+offer+", network: default, IPAddress: "+name+"}")
	}
	statuses := func(want string) {
		t.Helper()
		c.shows(rules, "{items.#.pscConnectionStatus: "+want+"}")
	}
	patch := func(fields string) {
		t.Helper()
		c.accepts("PATCH "+offer, "{fingerprint: '"+c.read(offer).str("fingerprint")+"', "+fields+"}")
	}
	statuses("[PENDING, PENDING]")
	patch("consumerAcceptLists: [{projectIdOrNum: client, connectionLimit: 1}]")
	statuses("[ACCEPTED, PENDING]")
	c.accepts("DELETE "+rules+"/a", "")
	c.shows(offer, "{connectedEndpoints.#.endpoint: ["+rules+"/b], connectedEndpoints.0.status: ACCEPTED}")
	patch("consumerAcceptLists: null, consumerRejectLists: [client]")
	statuses("[ACCEPTED]")
	patch("reconcileConnections: true")
	statuses("[REJECTED]")
	c.accepts("DELETE "+offer, "")
	statuses("[CLOSED]")

	c.accepts("$global/addresses", "{name: apis, addressType: INTERNAL, purpose: PRIVATE_SERVICE_CONNECT, network: main, address: 10.99.0.1}")
	c.rejects("$global/forwardingRules", "{name: all-apis, target: all-apis, network: main, IPAddress: apis}", "1 to 20 lowercase letters and numbers")
	c.accepts("$global/forwardingRules", "{name: apis, target: all-apis, network: main, IPAddress: apis}")
	c.shows("$global/addresses/apis", "{status: IN_USE}")
}

func TestANetworkAttachmentLetsInTheProjectsThatItAccepts(t *testing.T) {
	c := newCloud(t)
	const door = "projects/owner/regions/us-central1/networkAttachments/door"
	c.accepts("projects/owner/regions/us-central1/networkAttachments", "{name: door, connectionPreference: ACCEPT_MANUAL, subnetworks: [default]}")
	c.createSubnet("main", "10.1.0.0/24")
	attached := func(vm *compute.Instance) {
		vm.NetworkInterfaces = append(vm.NetworkInterfaces, &compute.NetworkInterface{NetworkAttachment: door})
	}
	c.invalid(c.insertVM("web", inSubnet("main"), attached), "does not accept connections from the project 'demo'")
	c.accepts("PATCH "+door, "{producerAcceptLists: [demo], fingerprint: '"+c.read(door).str("fingerprint")+"'}")
	ip := c.createVM("web", inSubnet("main"), attached).NetworkInterfaces[1].NetworkIP
	c.shows(door, "{network: projects/owner/global/networks/default, connectionEndpoints.#.ipAddress: ["+ip+"]}")
	c.accepts("DELETE $zone/instances/web", "")
	c.shows(door, "{connectionEndpoints: null}")
}
