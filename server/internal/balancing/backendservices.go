package balancing

import (
	"cmp"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/resource"
)

func (s *service) declareBackendServices() {
	kind := resource.Declare(s.registry, resource.Kind[gce.BackendService]{
		Collection: "backendServices", Noun: "backend_service", Resources: bothScopes("backendServices"), Standard: standard | resource.Patch,
		Level: resource.Stored, Simulates: []string{"getHealth"}, Shared: true, BlindPatch: true, Takes: 10 * time.Second, Quota: "BACKEND_SERVICES",
		OperationTypes: signedKeyOperations,
		Refs: []resource.Ref{
			{Field: "backends.group", To: "instanceGroups", Or: []string{"networkEndpointGroups"}, NeedsURL: true},
			{Field: "healthChecks", To: "healthChecks", Or: []string{"httpHealthChecks", "httpsHealthChecks"}, NeedsURL: true},
			{Field: "network", To: "networks"},
			{Field: "securityPolicy", To: "securityPolicies", SameScope: true, Only: resource.Where(not(isEdgePolicy), "An edge security policy takes a setEdgeSecurityPolicy.")},
			edgePolicy,
		},
		Import:   resource.Import[gce.BackendService]{StandIn: s.standInService},
		Defaults: defaultServiceFields,
		Patched: func(_ *ctx, before, after *gce.BackendService) {
			keepSignedKeys(before.CdnPolicy, &after.CdnPolicy)
			if before.Iap != nil && after.Iap != nil { // a client cannot send back the secret that it never sees
				api.Default(&after.Iap.Oauth2ClientSecretSha256, before.Iap.Oauth2ClientSecretSha256)
			}
		},
		Check: resource.InTurn(checkScheme, checkServiceSettings, s.checkBackends, checkHealthChecks, s.checkMembers),
		Changed: func(c *ctx, before, after *gce.BackendService) error {
			return cmp.Or(s.checkSchemeChange(c, before, after), checkProtocolChange(c, before, after))
		},
		UsersChanged: func(c *ctx, service *gce.BackendService) {
			service.UsedBy = nil
			for _, link := range c.UsersIn(c.Target, "urlMaps", "targetTcpProxies", "targetSslProxies", "forwardingRules") {
				service.UsedBy = append(service.UsedBy, &gce.BackendServiceUsedBy{Reference: link})
			}
		},
	})
	s.backendServices = kind
	kind.DefineList("listUsable")
	kind.DefineSetter("setSecurityPolicy", "securityPolicy")
	kind.DefineSetter("setEdgeSecurityPolicy", "edgeSecurityPolicy")
	defineSignedKeys(kind, func(service *gce.BackendService) **cdnPolicy { return &service.CdnPolicy })
	resource.Answer(kind, "getHealth", s.backendHealth)
	resource.Answer(kind, "getEffectiveSecurityPolicies", func(c *ctx, service *gce.BackendService) (*gce.BackendServicesGetEffectiveSecurityPoliciesResponse, error) {
		effective := &gce.BackendServicesGetEffectiveSecurityPoliciesResponse{}
		for _, link := range kind.Links(service, "securityPolicies") {
			effective.SecurityPolicies = append(effective.SecurityPolicies, resource.Follow[gce.SecurityPolicy](c, link))
		}
		return effective, nil
	})
}

func defaultServiceFields(service *gce.BackendService) {
	service.Description.Default("")
	service.TimeoutSec.Default(30)
	api.Default(&service.SessionAffinity, "NONE")
	api.Default(&service.LoadBalancingScheme, external)
	api.Ensure(&service.ConnectionDraining).DrainingTimeoutSec.Default(0)
	if service.LoadBalancingScheme != internal {
		service.Port.Default(80)
		service.AffinityCookieTtlSec.Default(0)
		api.Default(&service.PortName, "http")
	}
	if strings.HasPrefix(service.LoadBalancingScheme, external) {
		service.EnableCDN.Default(false)
	}
	if logs := service.LogConfig; logs != nil && logs.Enable.Value {
		logs.SampleRate.Default(1)
		api.Default(&logs.OptionalMode, "EXCLUDE_ALL_OPTIONAL")
	}
	if service.EnableCDN.Value && api.Ensure(&service.CdnPolicy).CacheKeyPolicy == nil {
		service.CdnPolicy.CacheKeyPolicy = &gce.CacheKeyPolicy{IncludeHost: api.Some(true), IncludeProtocol: api.Some(true), IncludeQueryString: api.Some(true)}
	}
}

// isPassthrough reports whether a service's backends get the client's own packets, with no proxy between.
func isPassthrough(service *gce.BackendService) bool {
	return service.LoadBalancingScheme == internal || service.LoadBalancingScheme == external && service.Region != "" && !speaksHTTP(service)
}

func speaksHTTP(service *gce.BackendService) bool {
	return oneOf(service.Protocol, "HTTP", "HTTPS", "HTTP2", "H2C", "GRPC")
}

func checkScheme(c *ctx, service *gce.BackendService) error {
	scheme := service.LoadBalancingScheme
	if !isGlobal(c) && oneOf(scheme, internal, external) {
		api.Default(&service.Protocol, "TCP")
	}
	switch api.Default(&service.Protocol, "HTTP"); {
	case scheme == "EXTERNAL_PASSTHROUGH":
		return apierr.Unimplemented("global passthrough load balancers")
	case scheme == internal && isGlobal(c), strings.HasPrefix(scheme, "INVALID"):
		return apierr.Invalid("resource.loadBalancingScheme", scheme, "The load balancing scheme is not supported for a backend service in this scope.")
	case isPassthrough(service) && !oneOf(service.Protocol, "TCP", "UDP", "UNSPECIFIED"), !isPassthrough(service) && oneOf(service.Protocol, "UDP", "UNSPECIFIED"):
		return apierr.Invalid("resource.protocol", service.Protocol, "The protocol is not supported for a backend service of the scheme %s.", scheme)
	case scheme == internal && service.PortName != "":
		return apierr.Invalid("resource.portName", service.PortName, "Port name cannot be set for an INTERNAL backend service.")
	case service.Network != "" && scheme != internal && service.HaPolicy == nil:
		return apierr.Invalid("resource.network", service.Network, "A network can be specified only for an INTERNAL backend service.")
	case service.EnableCDN.Value && (!isGlobal(c) || !strings.HasPrefix(scheme, external) || !speaksHTTP(service)):
		return apierr.Invalid("resource.enableCDN", true, "Cloud CDN needs a global external backend service for HTTP.")
	case service.EnableCDN.Value && service.Iap != nil && service.Iap.Enabled.Value:
		return apierr.Invalid("resource.iap.enabled", true, "Cloud CDN and IAP cannot both be enabled.")
	}
	return nil
}

func checkServiceSettings(c *ctx, service *gce.BackendService) error {
	if security := service.SecuritySettings; security != nil { // Google returns the policy under the project's number
		number := strconv.FormatUint(resource.ProjectNumber(c.Target.Project), 10)
		security.ClientTlsPolicy = strings.Replace(security.ClientTlsPolicy, "projects/"+c.Target.Project+"/", "projects/"+number+"/", 1)
	}
	return cmp.Or(
		api.Within("resource.timeoutSec", service.TimeoutSec, 1, math.MaxInt32),
		api.Within("resource.affinityCookieTtlSec", service.AffinityCookieTtlSec, 0, 1_209_600),
		api.Within("resource.connectionDraining.drainingTimeoutSec", service.ConnectionDraining.DrainingTimeoutSec, 0, 3600),
		api.Within("resource.logConfig.sampleRate", cmp.Or(service.LogConfig, &gce.BackendServiceLogConfig{}).SampleRate, 0, 1),
		checkCDN(service.EnableCDN.Value, &service.CdnPolicy),
	)
}

func (s *service) checkSchemeChange(c *ctx, before, after *gce.BackendService) error {
	if before.LoadBalancingScheme == after.LoadBalancingScheme {
		return nil
	}
	return cmp.Or(checkMigration(c, before.LoadBalancingScheme, after.LoadBalancingScheme, before.ExternalManagedMigrationState, after.ExternalManagedMigrationState),
		s.checkRulesOf(c, c.Target, []*gce.BackendService{after}))
}

// checkMigration allows a service or a rule only the change of scheme between the classic and the managed external
// load balancer. The migration must be testing all traffic: already on the way there, and in the same call on the way back.
func checkMigration(c *ctx, from, to, stateBefore, stateAfter string) error {
	const ready = "TEST_ALL_TRAFFIC"
	forth, back := from == external && to == externalManaged && stateBefore == ready, from == externalManaged && to == external && stateAfter == ready
	if from == to || isGlobal(c) && (forth || back) {
		return nil
	}
	return apierr.Invalid("resource.loadBalancingScheme", to, "The load balancing scheme cannot be changed from %s.", from)
}

// checkProtocolChange keeps a service fit for the maps, proxies and rules that use it.
func checkProtocolChange(c *ctx, before, after *gce.BackendService) error {
	for _, user := range after.UsedBy {
		rule := resource.Follow[gce.ForwardingRule](c, user.Reference)
		if speaksHTTP(before) != speaksHTTP(after) || rule != nil && !oneOf(after.Protocol, "UNSPECIFIED", rule.IPProtocol) {
			return apierr.Invalid("resource.protocol", after.Protocol, "The protocol is not supported by '%s', which uses the backend service.", resource.NameOf(user.Reference))
		}
	}
	return nil
}

func checkHealthChecks(c *ctx, service *gce.BackendService) error {
	const field = "resource.healthChecks"
	for _, backend := range service.Backends {
		switch group := resource.Follow[gce.NetworkEndpointGroup](c, backend.Group); {
		case (group == nil || group.Zone != "") && len(service.HealthChecks) == 0 && service.HaPolicy == nil && service.LoadBalancingScheme != mesh &&
			(group == nil || group.NetworkEndpointType != portMap):
			return apierr.Invalid(field, "", "At least one health check needs to be specified.")
		case group != nil && isUnprobed(group) && len(service.HealthChecks) > 0:
			return apierr.Invalid(field, "", "A backend service cannot have a healthcheck with %s network endpoint group backends.", group.NetworkEndpointType)
		}
	}
	if len(service.HealthChecks) == 0 {
		return nil
	}
	switch check := resource.NameOf(service.HealthChecks[0]); {
	case len(service.HealthChecks) > 1:
		return apierr.Invalid(field, "", "At most one health check can be specified.")
	case check.Collection != "healthChecks" && (service.LoadBalancingScheme != external || !isGlobal(c)):
		return apierr.Invalid(field+"[0]", check.Link(), "Legacy health checks are supported only by global EXTERNAL backend services.")
	case check.Scope != c.Target.Scope && (check.Scope != resource.Global || service.LoadBalancingScheme != internal):
		return apierr.Invalid(field+"[0]", check.Link(), "The health check must be in the same scope as the backend service.")
	}
	return nil
}
