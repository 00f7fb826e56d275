package balancing

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/resource"
)

// leastUnits is what Google counts for a map that has only a default. It does not publish how it counts the rest.
const leastUnits = 10

func (s *service) declareURLMaps() {
	s.urlMaps = resource.Declare(s.registry, resource.Kind[gce.UrlMap]{
		Collection: "urlMaps", Noun: "url_map", Resources: bothScopes("urlMaps"), Standard: standard | resource.Patch,
		Level: resource.Stored, Simulates: []string{"validate"}, BlindPatch: true, Takes: 5 * time.Second, Quota: "URL_MAPS",
		Refs:   urlMapRefs(),
		Import: resource.StandsInAs(gce.UrlMap{DefaultURLRedirect: &gce.HttpRedirectAction{HttpsRedirect: api.Some(true)}}),
		Check:  resource.InTurn(s.checkURLMap, passTests),
		Create: func(c *ctx, m *gce.UrlMap) error {
			countRules(c, m)
			return nil
		},
		Changed:      func(c *ctx, _, after *gce.UrlMap) error { return s.checkRulesOf(c, c.Target, s.servicesOf(c, after)) },
		UsersChanged: countRules,
	})
	s.urlMaps.Define("invalidateCache", resource.Change(10*time.Second, func(_ *ctx, _ *gce.UrlMap, rule *gce.CacheInvalidationRule) error {
		if !strings.HasPrefix(rule.Path, "/") && len(rule.CacheTags) == 0 {
			return apierr.Invalid("resource.path", rule.Path, "The path must start with '/'.")
		}
		return nil
	}))
	resource.AnswerForAnyName(s.urlMaps, "validate", s.validateURLMap)
	s.registry.Note("`status.quotaUsage.units` is an estimate. A map's tests are run, but not against path templates or `expectedOutputUrl`.",
		"compute.urlMaps.insert", "compute.regionUrlMaps.insert")
}

// urlMapRefs returns a rule for each place in which a map, a matcher or a rule can name a backend.
func urlMapRefs() (refs []resource.Ref) {
	forHTTP := resource.Where(speaksHTTP, "The backend service must use the protocol HTTP, HTTPS, HTTP2, H2C or GRPC.")
	for _, level := range [][3]string{
		{"defaultService", "defaultRouteAction", "defaultCustomErrorResponsePolicy"},
		{"pathMatchers.defaultService", "pathMatchers.defaultRouteAction", "pathMatchers.defaultCustomErrorResponsePolicy"},
		{"pathMatchers.pathRules.service", "pathMatchers.pathRules.routeAction", "pathMatchers.pathRules.customErrorResponsePolicy"},
		{"pathMatchers.routeRules.service", "pathMatchers.routeRules.routeAction", "pathMatchers.routeRules.customErrorResponsePolicy"},
	} {
		for _, field := range []string{
			level[0], level[1] + ".weightedBackendServices.backendService", level[1] + ".requestMirrorPolicy.backendService", level[2] + ".errorService",
		} {
			refs = append(refs, resource.Ref{Field: field, To: "backendServices", Or: []string{"backendBuckets"}, SameScope: true, Only: forHTTP})
		}
	}
	return append(refs, resource.Ref{Field: "tests.service", To: "backendServices", Or: []string{"backendBuckets"}, Weak: true})
}

// countRules keeps a map's count of the forwarding rules that lead to it.
func countRules(c *ctx, m *gce.UrlMap) {
	usage := api.Ensure(&api.Ensure(&m.Status).QuotaUsage)
	usage.ForwardingRules = api.Some(0)
	for proxy := range c.Users(c.Target) {
		usage.ForwardingRules.Value += len(c.UsersIn(proxy, "forwardingRules"))
	}
}

// destination is where a map, a matcher or a rule sends a request.
type destination struct {
	service  string
	action   *gce.HttpRouteAction
	redirect *gce.HttpRedirectAction
}

func (d destination) check(field string) error {
	action := cmp.Or(d.action, &gce.HttpRouteAction{})
	if api.Count(d.service != "", len(action.WeightedBackendServices) > 0, d.redirect != nil) != 1 {
		return apierr.Invalid(field, "", "Exactly one of a service, weighted backend services and a URL redirect must be specified.")
	}
	if d.redirect != nil && d.action != nil {
		return apierr.Invalid(field, "", "A URL redirect cannot be specified together with a route action.")
	}
	for _, duration := range []*gce.Duration{action.Timeout, cmp.Or(action.RetryPolicy, &gce.HttpRetryPolicy{}).PerTryTimeout} {
		if duration != nil {
			duration.Seconds.Default(0)
			duration.Nanos.Default(0)
		}
	}
	for _, weighted := range action.WeightedBackendServices {
		if err := api.Within(field+".routeAction.weightedBackendServices.weight", weighted.Weight, 0, 1000); err != nil {
			return err
		}
	}
	return nil
}

func (s *service) checkURLMap(c *ctx, m *gce.UrlMap) error {
	err := destination{m.DefaultService, m.DefaultRouteAction, m.DefaultURLRedirect}.check("resource")
	units := leastUnits + len(m.HostRules)
	for i, matcher := range m.PathMatchers {
		field := fmt.Sprintf("resource.pathMatchers[%d]", i)
		if matcherNamed(m, matcher.Name) != matcher {
			return apierr.Invalid(field+".name", matcher.Name, "Duplicate path matcher name.")
		}
		err, units = cmp.Or(err, checkMatcher(field, matcher)), units+1+len(matcher.PathRules)+len(matcher.RouteRules)
	}
	api.Ensure(&api.Ensure(&m.Status).QuotaUsage).Units = api.Some(int64(units))
	return cmp.Or(err, checkHosts(m), s.checkOneScheme(c, m))
}

func matcherNamed(m *gce.UrlMap, name string) *gce.PathMatcher {
	for _, matcher := range m.PathMatchers {
		if matcher.Name == name {
			return matcher
		}
	}
	return nil
}

func checkHosts(m *gce.UrlMap) error {
	seen := map[string]bool{}
	for i, rule := range m.HostRules {
		field := fmt.Sprintf("resource.hostRules[%d].", i)
		if matcherNamed(m, rule.PathMatcher) == nil {
			return apierr.Invalid(field+"pathMatcher", rule.PathMatcher, "Referenced path matcher does not exist.")
		}
		for j, host := range rule.Hosts {
			if seen[host] || !api.Matches(`\*|(\*[-.])?`+hostPattern+`\.?(:\d+)?`, host) {
				return apierr.Invalid(fmt.Sprintf("%shosts[%d]", field, j), host, "A host must be a valid pattern, and appear only once.")
			}
			seen[host] = true
		}
	}
	return nil
}

func checkMatcher(field string, matcher *gce.PathMatcher) error {
	if len(matcher.PathRules) > 0 && len(matcher.RouteRules) > 0 {
		return apierr.Invalid(field, "", "Only one of pathRules and routeRules can be specified.")
	}
	err := cmp.Or(resource.CheckName(field+".name", matcher.Name), destination{matcher.DefaultService, matcher.DefaultRouteAction, matcher.DefaultURLRedirect}.check(field))
	paths := map[string]bool{}
	for i, rule := range matcher.PathRules {
		field := fmt.Sprintf("%s.pathRules[%d]", field, i)
		for j, path := range rule.Paths {
			if paths[path] || !api.Matches(`/[^*?#]*|(/[^*?#]*)?/\*`, path) {
				return apierr.Invalid(fmt.Sprintf("%s.paths[%d]", field, j), path, "Invalid path pattern, or one that appears twice.")
			}
			paths[path] = true
		}
		err = cmp.Or(err, destination{rule.Service, rule.RouteAction, rule.URLRedirect}.check(field))
	}
	for i, rule := range matcher.RouteRules {
		field := fmt.Sprintf("%s.routeRules[%d]", field, i)
		if slices.ContainsFunc(matcher.RouteRules[:i], func(other *gce.HttpRouteRule) bool { return other.Priority.Value == rule.Priority.Value }) {
			return apierr.Invalid(field+".priority", rule.Priority.Value, "Route rules must have different priorities.")
		}
		err = cmp.Or(err, destination{rule.Service, rule.RouteAction, rule.URLRedirect}.check(field))
	}
	return err
}

// checkOneScheme refuses a map whose services belong to different sorts of load balancer.
func (s *service) checkOneScheme(c *ctx, m *gce.UrlMap) error {
	var first string
	for _, service := range s.servicesOf(c, m) {
		scheme := strings.Replace(service.LoadBalancingScheme, externalManaged, external, 1) // these mix during a migration
		if api.Default(&first, scheme); scheme != first {
			return apierr.Invalid("resource", "", "All the backend services of a URL map must have the same load balancing scheme.")
		}
	}
	return nil
}

func (s *service) servicesOf(c *ctx, m *gce.UrlMap) (services []*gce.BackendService) {
	for _, link := range s.urlMaps.Links(m, s.backendServices.Collection) {
		if service := resource.Follow[gce.BackendService](c, link); service != nil { // another project's may have been reset
			services = append(services, service)
		}
	}
	return services
}
