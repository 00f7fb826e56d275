package integration

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

// createBalancer makes a global load balancer, whose parts are all named web, in front of the group web.
func (c *cloud) createBalancer() {
	c.t.Helper()
	c.createGroup(2, numbered)
	c.accepts("$zone/instanceGroups/web/setNamedPorts", "{namedPorts: [{name: http, port: 8080}]}")
	c.accepts("$global/healthChecks", "{name: web, type: TCP, tcpHealthCheck: {}}")
	c.accepts("$global/backendServices", "{name: web, healthChecks: [$global/healthChecks/web], backends: [{group: $zone/instanceGroups/web}]}")
	c.accepts("$global/urlMaps", "{name: web, defaultService: $global/backendServices/web}")
	c.accepts("$global/targetHttpProxies", "{name: web, urlMap: $global/urlMaps/web}")
	c.accepts("$global/forwardingRules", `{name: web, target: $global/targetHttpProxies/web, portRange: "80"}`)
}

func TestALoadBalancerHasGooglesDefaultsAndKnowsItsUsers(t *testing.T) {
	c := newCloud(t)
	c.createBalancer()
	c.shows("$global/backendServices/web", `{
		description: "", protocol: HTTP, port: 80, portName: http, timeoutSec: 30, loadBalancingScheme: EXTERNAL, sessionAffinity: NONE, enableCDN: false,
		affinityCookieTtlSec: 0, connectionDraining.drainingTimeoutSec: 0, backends.0.balancingMode: UTILIZATION, backends.0.capacityScaler: 1,
		usedBy: [{reference: $global/urlMaps/web}]}`)
	c.shows("$global/forwardingRules/web", "{IPProtocol: TCP, portRange: 80-80, networkTier: PREMIUM, loadBalancingScheme: EXTERNAL}")
	c.shows("$global/urlMaps/web", "{status.quotaUsage.forwardingRules: 1}")

	c.rejects("DELETE $zone/instanceGroupManagers/web", "",
		"The instance_group_manager resource '$zone/instanceGroupManagers/web' is already being used by '$global/backendServices/web'")
	refused(c, c.InstanceGroupManagers.Delete(project, zone, "web"), 400, "resourceInUseByAnotherResource", "")
	assert.Len(t, c.members(), 2)

	c.accepts("$global/urlMaps", "{name: other, defaultUrlRedirect: {httpsRedirect: true}}")
	assert.Equal(t, "SetUrlMap", c.ask("projects/demo/targetHttpProxies/web/setUrlMap", "{urlMap: $global/urlMaps/other}").str("operationType"))
	c.shows("$global/urlMaps/web", "{status.quotaUsage.forwardingRules: 0}")
	c.shows("$global/urlMaps/other", "{status.quotaUsage.forwardingRules: 1, defaultUrlRedirect: {httpsRedirect: true}}")
	c.accepts("DELETE $global/urlMaps/web", "")
	c.shows("$global/backendServices/web", "{usedBy: null}")
}

func TestABackendsHealthIsThatOfItsVMs(t *testing.T) {
	c := newCloud(t)
	c.createBalancer()
	health := func(want string) {
		t.Helper()
		c.holds(c.ask("$global/backendServices/web/getHealth", "{group: $zone/instanceGroups/web}"), want)
	}
	health("{healthStatus.#.healthState: [HEALTHY, HEALTHY], healthStatus.0.port: 8080, healthStatus.0.instance: $zone/instances/web-1, healthStatus.0.ipAddress: " + c.nic("web-1").NetworkIP + "}")
	c.setHealth("instance", instancePath("web-2"), "UNHEALTHY")
	health("{healthStatus.#.healthState: [HEALTHY, UNHEALTHY]}")
	c.do(c.resize(0))
	health("{healthStatus: null}")
	c.rejects("$global/backendServices/web/getHealth", "{group: $zone/instanceGroups/other}", "not a backend of this backend service")
}

func TestBadBackendServicesAreRefused(t *testing.T) {
	c := newCloud(t)
	c.createBalancer()
	c.accepts("$global/httpHealthChecks", "{name: old}")
	c.accepts("$region/healthChecks", "{name: near, type: TCP, tcpHealthCheck: {}}")
	c.accepts("$zone/networkEndpointGroups", "{name: pods}")
	c.accepts("$region/networkEndpointGroups", "{name: run, networkEndpointType: SERVERLESS, cloudRun: {service: hello}}")
	const checked, group = "healthChecks: [$global/healthChecks/web], ", "group: $zone/instanceGroups/web"
	for fields, message := range map[string]string{
		"backends: [{" + group + "}]":                                                         "At least one health check needs to be specified",
		"healthChecks: [web]":                                                                 "The URL is malformed",
		"healthChecks: [$region/healthChecks/near]":                                           "same scope as the backend service",
		"healthChecks: [$global/healthChecks/web, $global/httpHealthChecks/old]":              "At most one health check",
		"healthChecks: [$global/httpHealthChecks/old], loadBalancingScheme: EXTERNAL_MANAGED": "Legacy health checks",
		checked + "backends: [{" + group + "}, {" + group + "}]":                              "Duplicate instance groups",
		checked + "backends: [{" + group + ", balancingMode: RATE}]":                          "Either maxRate or maxRatePerInstance",
		checked + "backends: [{" + group + ", balancingMode: RATE, maxRate: 1}]":              "the two modes are not compatible",
		checked + "backends: [{" + group + ", balancingMode: CONNECTION}]":                    "not supported for protocol HTTP",
		checked + "backends: [{" + group + ", capacityScaler: 0}]":                            "None of the backends have a valid capacity",
		checked + "backends: [{group: $zone/networkEndpointGroups/pods}]":                     "UTILIZATION balancing mode is not supported for network endpoint groups",
		checked + "backends: [{group: $region/networkEndpointGroups/run}]":                    "cannot have a healthcheck with SERVERLESS",
		checked + "backends: [{" + group + "}, {group: $zone/networkEndpointGroups/pods}]":    "cannot be mixed",
		"loadBalancingScheme: INTERNAL":                                                       "not supported for a backend service in this scope",
		"protocol: UDP":                                                                       "The protocol is not supported",
		"protocol: TCP, enableCDN: true":                                                      "Cloud CDN needs",
		"enableCDN: true, iap: {enabled: true}":                                               "cannot both be enabled",
		"enableCDN: true, cdnPolicy: {defaultTtl: 10, maxTtl: 5}":                             "cannot be greater than the maximum TTL",
		"timeoutSec: 0": "Must be greater than or equal to 1",
	} {
		c.rejects("$global/backendServices", "{name: bad, "+fields+"}", message)
	}
	const inner = "{name: bad, loadBalancingScheme: INTERNAL, " + checked + "backends: [{" + group
	c.rejects("$region/backendServices", inner+", balancingMode: UTILIZATION}]}", "must be CONNECTION for an INTERNAL backend service")
	c.rejects("projects/demo/regions/us-east1/backendServices", inner+"}]}", "same region")

	c.rejects("PATCH $global/backendServices/web", "{loadBalancingScheme: EXTERNAL_MANAGED}", "cannot be changed from EXTERNAL")
	c.rejects("PATCH $global/backendServices/web", "{protocol: TCP}", "not supported by '$global/urlMaps/web'")
	c.rejects("PUT $global/backendServices/web", "{name: web}", "Invalid fingerprint")
}

func TestAClassicLoadBalancerMigratesBackendsFirstAndRollsBackRuleFirst(t *testing.T) {
	c := newCloud(t)
	c.createBalancer()
	const service, rule = "PATCH $global/backendServices/web", "PATCH $global/forwardingRules/web"
	const serviceReady, ruleReady = "externalManagedMigrationState: TEST_ALL_TRAFFIC", "externalManagedBackendBucketMigrationState: TEST_ALL_TRAFFIC"
	const managed, mismatch = "{loadBalancingScheme: EXTERNAL_MANAGED}", "does not match that of the backend service"
	c.rejects(rule, "{loadBalancingScheme: EXTERNAL_MANAGED, "+ruleReady+"}", mismatch)
	c.accepts(service, "{"+serviceReady+"}")
	c.accepts(service, managed)
	c.rejects(rule, managed, "cannot be changed from EXTERNAL")
	c.accepts(rule, "{"+ruleReady+"}")
	c.accepts(rule, managed)
	c.shows("$global/forwardingRules/web", managed)

	c.rejects(service, "{loadBalancingScheme: EXTERNAL, "+serviceReady+"}", mismatch)
	c.accepts(rule, "{loadBalancingScheme: EXTERNAL, "+ruleReady+"}")
	c.rejects(service, "{loadBalancingScheme: EXTERNAL, externalManagedMigrationState: null}", "cannot be changed from EXTERNAL_MANAGED")
	c.accepts(service, "{loadBalancingScheme: EXTERNAL, "+serviceReady+"}")
}

func TestAVMIsInOneLoadBalancedGroupAtMost(t *testing.T) {
	c := newCloud(t)
	c.createBalancer()
	const message = "Validation failed for instance '$zone/instances/web-1': instance may belong to at most one load-balanced instance group."
	const member, second = "{instances: [{instance: $zone/instances/web-1}]}", "backends: [{group: $zone/instanceGroups/second}]"
	c.accepts("$zone/instanceGroups", "{name: second}")
	c.accepts("$zone/instanceGroups/second/addInstances", member)
	c.rejects("$global/backendServices", "{name: second, healthChecks: [$global/healthChecks/web], "+second+"}", message)
	c.accepts("PATCH $global/backendServices/web", "{"+second+"}")
	c.accepts("$zone/instanceGroups/second/removeInstances", member)
	c.accepts("$global/backendServices", "{name: first, healthChecks: [$global/healthChecks/web], backends: [{group: $zone/instanceGroups/web}]}")
	c.rejects("$zone/instanceGroups/second/addInstances", member, message)
}

func TestTheCDNAndItsKeys(t *testing.T) {
	c := newCloud(t)
	c.accepts("$global/backendServices", "{name: web, enableCDN: true}")
	c.accepts("$global/backendBuckets", "{name: web, bucketName: assets, enableCdn: true}")
	c.accepts("$global/securityPolicies", "{name: edge, type: CLOUD_ARMOR_EDGE}")
	c.accepts("$global/securityPolicies", "{name: armor}")
	c.rejects("$global/backendServices/web/setSecurityPolicy", "{securityPolicy: $global/securityPolicies/edge}", "takes a setEdgeSecurityPolicy")
	for _, path := range []string{"$global/backendServices/web", "$global/backendBuckets/web"} {
		c.shows(path, "{cdnPolicy.cacheMode: CACHE_ALL_STATIC, cdnPolicy.defaultTtl: 3600, cdnPolicy.maxTtl: 86400}")
		key := func(name string) string { return "{keyName: " + name + ", keyValue: c2l4dGVlbiBieXRlcyBrZXk=}" }
		for _, name := range []string{"a", "b", "c"} {
			c.accepts(path+"/addSignedUrlKey", key(name))
		}
		c.rejects(path+"/addSignedUrlKey", key("a"), "already exists")
		c.rejects(path+"/addSignedUrlKey", key("d"), "at most 3")
		c.rejects(path+"/addSignedUrlKey", "{keyName: d, keyValue: '!'}", "base64url")
		c.accepts(path+"/deleteSignedUrlKey?keyName=b", "")
		c.rejects(path+"/deleteSignedUrlKey?keyName=b", "", "no key with this name")
		c.rejects(path+"/setEdgeSecurityPolicy", "{securityPolicy: $global/securityPolicies/armor}", "must be of type CLOUD_ARMOR_EDGE")
		c.accepts(path+"/setEdgeSecurityPolicy", "{securityPolicy: $global/securityPolicies/edge}")
		c.accepts("PATCH "+path, "{cdnPolicy: null}")
		c.shows(path, "{cdnPolicy.signedUrlKeyNames: [a, c], edgeSecurityPolicy: $global/securityPolicies/edge}")
	}
}

func TestAURLMapMustPassItsOwnTests(t *testing.T) {
	c := newCloud(t)
	for _, name := range []string{"home", "api", "beta", "files"} {
		c.accepts("$global/backendServices", "{name: "+name+"}")
	}
	const routes = `name: site, defaultService: home,
		hostRules: [{hosts: ["*.example.com"], pathMatcher: paths}, {hosts: [API.example.com], pathMatcher: rules}],
		pathMatchers: [
			{name: paths, defaultUrlRedirect: {hostRedirect: example.com}, pathRules: [{paths: [/a/*], service: api}, {paths: [/a/files/*, /b], service: files}]},
			{name: rules, defaultService: api, routeRules: [
				{priority: 2, service: files, matchRules: [{prefixMatch: /V1, ignoreCase: true}]},
				{priority: 1, service: beta, matchRules: [{prefixMatch: /, queryParameterMatches: [{name: beta, presentMatch: true}]}]}]}]`
	for url, service := range map[string]string{
		"example.com/a/x": "home", "www.example.com/a/x": "api", "www.example.com/a/files/x": "files", "www.example.com/b": "files",
		"api.example.com/": "api", "api.example.com/v1/x": "files", "api.example.com/v1/x?beta": "beta",
	} {
		host, path, _ := strings.Cut(url, "/")
		wrong := map[bool]string{true: "api", false: "home"}[service == "home"]
		c.holds(c.ask("$global/urlMaps/site/validate", fmt.Sprintf("{resource: {%s, tests: [{host: %s, path: '/%s', service: %s}]}}", routes, host, path, wrong)),
			"{result.loadSucceeded: true, result.testPassed: false, result.testFailures.0.actualService: $global/backendServices/"+service+"}")
	}
	c.holds(c.ask("$global/urlMaps/site/validate", "{resource: {defaultService: absent}}"), "{result.loadSucceeded: false, result.loadErrors.#: 1}")
	c.rejects("$global/urlMaps", "{"+routes+", tests: [{host: www.example.com, path: /, service: home}]}", "but actually mapped to a redirect with the code 301")
	c.accepts("$global/urlMaps", "{"+routes+", tests: [{host: www.example.com, path: /, expectedRedirectResponseCode: 301}]}")
	c.accepts("$global/urlMaps/site/invalidateCache", "{path: /*}")
	c.rejects("$global/urlMaps/site/invalidateCache", "{path: a}", "must start with '/'")
}

func TestBadURLMapsAreRefused(t *testing.T) {
	c := newCloud(t)
	c.createBalancer()
	c.accepts("$global/backendServices", "{name: tcp, protocol: TCP}")
	c.accepts("$global/backendServices", "{name: mesh, loadBalancingScheme: INTERNAL_SELF_MANAGED}")
	c.accepts("$region/backendServices", "{name: near, protocol: HTTP, loadBalancingScheme: INTERNAL_MANAGED}")
	const matcher = "pathMatchers: [{name: m, defaultService: web, "
	for patch, message := range map[string]string{
		"defaultService: null":                                       "Exactly one of a service",
		"defaultUrlRedirect: {httpsRedirect: true}":                  "Exactly one of a service",
		"defaultService: tcp":                                        "must use the protocol HTTP",
		"defaultService: $region/backendServices/near":               "same scope",
		"defaultService: mesh":                                       "does not match that of the backend service '$global/backendServices/mesh'",
		"hostRules: [{hosts: [a], pathMatcher: m}]":                  "Referenced path matcher does not exist",
		matcher + "pathRules: [{paths: [/a], service: mesh}]}]":      "same load balancing scheme",
		matcher + "pathRules: [{paths: [/a*], service: web}]}]":      "Invalid path pattern",
		matcher + "routeRules: [{service: web}, {service: web}]}]":   "different priorities",
		matcher + "}], hostRules: [{hosts: [a, a], pathMatcher: m}]": "appear only once",
	} {
		c.rejects("PATCH $global/urlMaps/web", "{"+patch+"}", message)
	}
	c.accepts("$global/urlMaps", "{name: mesh, defaultService: mesh}")
	c.rejects("projects/demo/targetHttpProxies/web/setUrlMap", "{urlMap: mesh}", "does not match that of the backend service")
}

func TestCertificatesAndTheProxiesThatHaveThem(t *testing.T) {
	c := newCloud(t)
	certificate, key := keyPair(t, "a")
	_, otherKey := keyPair(t, "b")
	pair := func(certificate, key string) string {
		return "{name: site, certificate: " + strconv.Quote(certificate) + ", privateKey: " + strconv.Quote(key) + "}"
	}
	c.rejects("$global/sslCertificates", pair(certificate, otherKey), "do not match")
	c.rejects("$global/sslCertificates", pair(certificate, "key"), "The SSL key could not be parsed")
	c.rejects("$global/sslCertificates", pair(key, key), "The SSL certificate could not be parsed")
	c.rejects("$global/sslCertificates", pair(certificate, ""), "Required field 'resource.privateKey'")
	c.accepts("$global/sslCertificates", pair(certificate, key))
	c.shows("$global/sslCertificates/site", `{type: SELF_MANAGED, privateKey: null, subjectAlternativeNames: [example.com], expireTime: "2099-06-01T05:00:00.000-07:00"}`)
	c.rejects("$global/sslCertificates", `{name: wild, type: MANAGED, managed: {domains: ["*.example.com"]}}`, "Wildcard domains")
	c.accepts("$global/sslCertificates", "{name: managed, type: MANAGED, managed: {domains: [example.com.]}}")
	c.shows("$global/sslCertificates/managed", "{managed: {domains: [example.com], status: PROVISIONING, domainStatus: {example.com: PROVISIONING}}}")

	c.rejects("$global/sslPolicies", "{name: tls, profile: CUSTOM}", "Custom features must be specified")
	c.rejects("$global/sslPolicies", "{name: tls, minTlsVersion: TLS_1_3}", "cannot be used with the profile COMPATIBLE")
	c.accepts("$global/sslPolicies", "{name: tls, profile: RESTRICTED}")
	c.shows("$global/sslPolicies/tls", "{minTlsVersion: TLS_1_0, enabledFeatures.#: 6}")
	c.shows("$global/sslPolicies/listAvailableFeatures", "{features.#: 15}")

	const proxy, certificateMap = "$global/targetHttpsProxies/web", "certificatemanager.googleapis.com/projects/demo/locations/global/certificateMaps/m"
	c.accepts("$global/urlMaps", "{name: web, defaultUrlRedirect: {hostRedirect: example.com}}")
	c.rejects("$global/targetHttpsProxies", "{name: web, urlMap: web}", "At least 1 SSL certificate")
	c.rejects("$global/targetHttpsProxies", "{name: web, sslCertificates: [site]}", "Required field 'resource.urlMap'")
	c.accepts("$global/targetHttpsProxies", "{name: web, urlMap: web, sslCertificates: [site]}")
	c.accepts("projects/demo/targetHttpsProxies/web/setSslCertificates", "{sslCertificates: [managed]}")
	c.accepts(proxy+"/setSslPolicy", "{sslPolicy: tls}")
	c.accepts(proxy+"/setQuicOverride", "{quicOverride: ENABLE}")
	c.rejects(proxy+"/setCertificateMap", "{certificateMap: projects/demo/locations/global/certificateMaps/m}", "is not a valid reference")
	c.accepts(proxy+"/setCertificateMap", "{certificateMap: //"+certificateMap+"}")
	c.shows(proxy, "{sslCertificates: [$global/sslCertificates/managed], sslPolicy: $global/sslPolicies/tls, quicOverride: ENABLE, tlsEarlyData: DISABLED, certificateMap: //"+certificateMap+"}")
	c.accepts("DELETE $global/sslCertificates/site", "")
	c.accepts(proxy+"/setSslPolicy", "")
	c.accepts("DELETE $global/sslPolicies/tls", "")

	c.accepts("$global/backendServices", "{name: http}")
	c.accepts("$global/backendServices", "{name: tcp, protocol: TCP}")
	c.accepts("$global/targetTcpProxies", "{name: tcp, service: tcp}")
	c.rejects("$global/targetTcpProxies/tcp/setBackendService", "{service: http}", "with the protocol TCP or SSL")
	c.accepts("$global/targetTcpProxies/tcp/setProxyHeader", "{proxyHeader: PROXY_V1}")
	c.shows("$global/targetTcpProxies/tcp", "{proxyHeader: PROXY_V1, service: $global/backendServices/tcp}")
}

func TestTheRulesOfASecurityPolicy(t *testing.T) {
	c := newCloud(t)
	const armor, match = "$global/securityPolicies/armor", "match: {versionedExpr: SRC_IPS_V1, config: {srcIpRanges: [192.0.2.0/24]}}"
	c.rejects("$global/securityPolicies", "{name: armor, rules: [{priority: 1, action: allow, "+match+"}]}", "must have a default rule")
	c.accepts("$global/securityPolicies", "{name: armor}")
	c.accepts(armor+"/addRule", "{priority: 20, action: deny(403), "+match+"}")
	c.accepts(armor+"/addRule", "{priority: 10, action: allow, "+match+"}")
	c.accepts(armor+"/addRule?validateOnly=true", "{priority: 30, action: allow, "+match+"}")
	c.shows(armor, "{type: CLOUD_ARMOR, rules.#.priority: [10, 20, 2147483647], rules.2.action: allow}")
	for rule, message := range map[string]string{
		"priority: 10, action: allow, " + match:                     "Cannot have rules with the same priorities",
		"action: drop, " + match:                                    "Invalid action",
		"action: throttle, " + match:                                "Rate limit options must be specified",
		"action: allow":                                             "Exactly one of expr and versionedExpr",
		"action: allow, " + strings.Replace(match, "/24", "/33", 1): "Must be an IP address or a CIDR range",
	} {
		c.rejects(armor+"/addRule", "{"+rule+"}", message)
	}
	c.accepts(armor+"/patchRule?priority=20", `{preview: true, match: {expr: {expression: "true"}}}`)
	c.shows(armor+"/getRule?priority=20", `{action: deny(403), preview: true, match: {expr: {expression: "true"}}}`)
	c.accepts(armor+"/removeRule?priority=10", "")
	c.rejects(armor+"/removeRule?priority=10", "", "does not contain a rule at priority 10")
	c.rejects(armor+"/removeRule?priority=2147483647", "", "Cannot remove a default rule")

	c.createVM("web")
	protect := func(policy string) string { return "{networkInterfaces: [nic0], securityPolicy: " + policy + "}" }
	c.accepts("$region/securityPolicies", "{name: http}")
	c.accepts("$region/securityPolicies", "{name: packets, type: CLOUD_ARMOR_NETWORK}")
	c.rejects("$zone/instances/web/setSecurityPolicy", protect("http"), "must be of type CLOUD_ARMOR_NETWORK")
	c.accepts("$zone/instances/web/setSecurityPolicy", protect("packets"))
	c.rejects("DELETE $region/securityPolicies/packets", "", "already being used by '$zone/instances/web'")
}

func TestEndpointsFollowTheirVMs(t *testing.T) {
	c := newCloud(t)
	const pods = "$zone/networkEndpointGroups/pods"
	c.createSubnet("other", "10.1.0.0/24")
	c.createVM("far", inSubnet("other"))
	ip := c.createVM("a").NetworkInterfaces[0].NetworkIP
	c.createVM("b")
	c.rejects("$zone/networkEndpointGroups", "{name: pods, network: other}", "Subnetwork should be specified")
	c.rejects("$zone/networkEndpointGroups", "{name: pods, networkEndpointType: SERVERLESS}", "In this scope the type must be one of")
	c.accepts("$zone/networkEndpointGroups", "{name: pods, defaultPort: 80}")
	c.accepts(pods+"/attachNetworkEndpoints", "{networkEndpoints: [{instance: a}, {instance: a, port: 81}, {instance: b}, {instance: b}]}")
	c.shows(pods, "{size: 3, networkEndpointType: GCE_VM_IP_PORT, network: $global/networks/default, subnetwork: $region/subnetworks/default}")
	c.rejects(pods+"/attachNetworkEndpoints", "{networkEndpoints: [{instance: far}]}", "no interface in the subnetwork")
	c.rejects(pods+"/attachNetworkEndpoints", "{networkEndpoints: [{instance: b, ipAddress: "+ip+"}]}", "doesn't belong to the instance b")
	c.rejects(pods+"/detachNetworkEndpoints", "{networkEndpoints: [{instance: b, port: 81}]}", "not in the network endpoint group")
	c.accepts(pods+"/detachNetworkEndpoints", "{networkEndpoints: [{instance: a, port: 81}]}")

	c.accepts("$global/healthChecks", "{name: up, type: TCP, tcpHealthCheck: {}}")
	c.accepts("$global/backendServices", "{name: web, healthChecks: [$global/healthChecks/up], backends: [{group: "+pods+", balancingMode: RATE, maxRate: 1}]}")
	c.accepts("$zone/instances/b/stop", "")
	c.holds(c.ask(pods+"/listNetworkEndpoints", "{healthStatus: SHOW}"),
		"{items.0.networkEndpoint: {instance: a, ipAddress: "+ip+", port: 80}, items.#.healths.0.healthState: [HEALTHY, UNHEALTHY]}")
	c.accepts("DELETE $zone/instances/a", "")
	c.shows(pods, "{size: 1}")
	c.holds(c.ask("$global/backendServices/web/getHealth", "{group: "+pods+"}"), "{healthStatus.#.instance: [$zone/instances/b]}")
}

func TestCompositeHealthCountsHealthyEndpoints(t *testing.T) {
	c := newCloud(t)
	c.createEveryKind()
	c.shows("$region/compositeHealthChecks/inner/getHealth", "{healthState: HEALTHY}")
	c.accepts("PATCH $region/healthAggregationPolicies/most", "{minHealthyThreshold: 2, fingerprint: '"+c.read("$region/healthAggregationPolicies/most").str("fingerprint")+"'}")
	c.shows("$region/compositeHealthChecks/inner/getHealth", "{healthState: UNHEALTHY, healthSources.0.source: $region/healthSources/inner}")
	c.setHealth("instance", instancePath("web"), "UNHEALTHY")
	c.shows("$region/healthSources/inner/getHealth", "{sources.0.backends: [{group: $zone/instanceGroups/loose, endpointCount: 1, healthyEndpointCount: 0}]}")
}
