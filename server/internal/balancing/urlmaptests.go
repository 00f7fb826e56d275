package balancing

import (
	"cmp"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/resource"
)

// A URL map carries its own tests, and Google refuses a map that fails one. So this file routes requests.

var redirectCodes = map[string]int{"FOUND": 302, "SEE_OTHER": 303, "TEMPORARY_REDIRECT": 307, "PERMANENT_REDIRECT": 308}

func passTests(c *ctx, m *gce.UrlMap) error {
	if failures := runTests(c, m); len(failures) > 0 {
		failure := failures[0]
		return apierr.Invalid("resource.tests", "", "Test failure: Expect URL 'http://%s%s' to map to %s, but actually mapped to %s.", failure.Host, failure.Path,
			outcomeText(failure.ExpectedService, failure.ExpectedRedirectResponseCode), outcomeText(failure.ActualService, failure.ActualRedirectResponseCode))
	}
	return nil
}

func outcomeText(service string, redirect api.Opt[int]) string {
	if redirect.Set {
		return fmt.Sprint("a redirect with the code ", redirect.Value)
	}
	return "service '" + service + "'"
}

func (s *service) validateURLMap(c *ctx) (*gce.UrlMapsValidateResponse, error) {
	m := resource.Request[gce.UrlMapsValidateRequest](c).Resource
	if m == nil {
		return nil, apierr.Required("resource")
	}
	tests := m.Tests
	m.Tests = nil
	result := &gce.UrlMapValidationResult{LoadSucceeded: api.Some(false), TestPassed: api.Some(false)}
	if err := s.urlMaps.Vet(c, m); err != nil {
		result.LoadErrors = []string{err.Error()}
	} else {
		m.Tests = tests
		result.TestFailures = runTests(c, m)
		result.LoadSucceeded, result.TestPassed = api.Some(true), api.Some(len(result.TestFailures) == 0)
	}
	return &gce.UrlMapsValidateResponse{Result: result}, nil
}

func runTests(c *ctx, m *gce.UrlMap) (failures []*gce.TestFailure) {
	for _, test := range m.Tests {
		test.Description.Default("")
		found, decided := route(m, test)
		failure := &gce.TestFailure{
			Host: test.Host, Path: test.Path, Headers: test.Headers,
			ExpectedService: test.Service, ExpectedRedirectResponseCode: test.ExpectedRedirectResponseCode,
		}
		services := []string{found.service}
		for _, weighted := range cmp.Or(found.action, &gce.HttpRouteAction{}).WeightedBackendServices {
			services = append(services, weighted.BackendService)
		}
		if failure.ActualService = cmp.Or(services...); found.redirect != nil {
			failure.ActualRedirectResponseCode = api.Some(cmp.Or(redirectCodes[found.redirect.RedirectResponseCode], http.StatusMovedPermanently))
		}
		expected, _ := resource.ParseName(test.Service, c.Target.Project)
		isExpected := func(link string) bool {
			n := resource.NameOf(link)
			return n.Name == expected.Name && n.Collection == cmp.Or(expected.Collection, n.Collection)
		}
		if code := test.ExpectedRedirectResponseCode; decided && (test.Service != "" && !slices.ContainsFunc(services, isExpected) || code.Set && code != failure.ActualRedirectResponseCode) {
			failures = append(failures, failure)
		}
	}
	return failures
}

// route returns where a map sends a test's request. It cannot decide if a path template stands in the way.
func route(m *gce.UrlMap, test *gce.UrlMapTest) (found destination, decided bool) {
	path, query, _ := strings.Cut(test.Path, "?")
	var matcher *gce.PathMatcher
	best := 0
	for _, rule := range m.HostRules {
		for _, host := range rule.Hosts {
			if fit := fitOf(strings.ToLower(host), strings.ToLower(test.Host)); fit > best {
				matcher, best = matcherNamed(m, rule.PathMatcher), fit
			}
		}
	}
	if matcher == nil {
		return destination{m.DefaultService, m.DefaultRouteAction, m.DefaultURLRedirect}, true
	}
	found, best = destination{matcher.DefaultService, matcher.DefaultRouteAction, matcher.DefaultURLRedirect}, 0
	for _, rule := range matcher.PathRules {
		for _, pattern := range rule.Paths {
			if fit := fitOf(pattern, path); fit > best {
				found, best = destination{rule.Service, rule.RouteAction, rule.URLRedirect}, fit
			}
		}
	}
	parameters, _ := url.ParseQuery(query)
	for _, rule := range slices.SortedFunc(slices.Values(matcher.RouteRules), func(a, b *gce.HttpRouteRule) int { return cmp.Compare(a.Priority.Value, b.Priority.Value) }) {
		if slices.ContainsFunc(rule.MatchRules, func(match *gce.HttpRouteRuleMatch) bool { return match.PathTemplateMatch != "" }) {
			return found, false
		}
		if len(rule.MatchRules) == 0 || slices.ContainsFunc(rule.MatchRules, func(match *gce.HttpRouteRuleMatch) bool { return matches(match, path, parameters, test.Headers) }) {
			return destination{rule.Service, rule.RouteAction, rule.URLRedirect}, true
		}
	}
	return found, true
}

// fitOf scores how well a pattern matches a host or a path. An exact one is best, and then the longest. A mismatch scores 0.
func fitOf(pattern, text string) int {
	switch before, after, wild := strings.Cut(pattern, "*"); {
	case pattern == text:
		return len(text) + 2
	case wild && strings.HasPrefix(text, before) && strings.HasSuffix(text, after):
		return len(pattern)
	}
	return 0
}

func matches(match *gce.HttpRouteRuleMatch, path string, parameters url.Values, headers []*gce.UrlMapTestHeader) bool {
	fold := func(text string) string {
		if match.IgnoreCase.Value {
			return strings.ToLower(text)
		}
		return text
	}
	all := matchesText(&gce.HttpHeaderMatch{ExactMatch: fold(match.FullPathMatch), PrefixMatch: fold(match.PrefixMatch), RegexMatch: match.RegexMatch}, fold(path))
	for _, wanted := range match.QueryParameterMatches {
		all = all && parameters.Has(wanted.Name) && matchesText(api.Convert[gce.HttpHeaderMatch](wanted), parameters.Get(wanted.Name))
	}
	for _, wanted := range match.HeaderMatches {
		all = all && wanted.InvertMatch.Value != slices.ContainsFunc(headers, func(header *gce.UrlMapTestHeader) bool {
			return strings.EqualFold(header.Name, wanted.HeaderName) && matchesText(wanted, header.Value)
		})
	}
	return all
}

// matchesText applies whichever conditions are set. A header's match has all that a path's or a parameter's can.
func matchesText(match *gce.HttpHeaderMatch, text string) bool {
	if within := match.RangeMatch; within != nil {
		number, err := strconv.ParseInt(text, 10, 64)
		return err == nil && within.RangeStart.Value <= number && number < within.RangeEnd.Value
	}
	fitsRegex, _ := regexp.MatchString("^(?:"+cmp.Or(match.RegexMatch, ".*")+")$", text)
	return fitsRegex && cmp.Or(match.ExactMatch, text) == text && strings.HasPrefix(text, match.PrefixMatch) && strings.HasSuffix(text, match.SuffixMatch)
}
