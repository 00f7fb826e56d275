// Package balancing declares the kinds that make up a load balancer, from the forwarding rule to the backends.
package balancing

import (
	"slices"
	"strings"

	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/compute"
	"github.com/gcesim/gcesim/server/internal/resource"
)

type ctx = resource.Ctx

// standard is the verbs of most kinds here. One that Google lacks for a kind, or in a scope, is not served.
const standard = resource.Read | resource.Insert | resource.Delete | resource.IAM

// The load balancing schemes.
const (
	external        = "EXTERNAL"
	externalManaged = "EXTERNAL_MANAGED"
	internal        = "INTERNAL"
	internalManaged = "INTERNAL_MANAGED"
	mesh            = "INTERNAL_SELF_MANAGED"
)

// service lets one server's kinds reach each other.
type service struct {
	registry *resource.Registry
	platform compute.Platform

	backendServices    *resource.Kind[gce.BackendService]
	endpointGroups     *resource.Kind[gce.NetworkEndpointGroup]
	endpoints          *resource.Kind[endpoint]
	urlMaps            *resource.Kind[gce.UrlMap]
	forwardingRules    *resource.Kind[gce.ForwardingRule]
	serviceAttachments *resource.Kind[gce.ServiceAttachment]
	// behind returns what a proxy sends its traffic to: a URL map or a backend service. It is keyed by collection.
	behind map[string]func(*ctx, resource.Name) string
}

// Register declares every kind.
func Register(registry *resource.Registry, platform compute.Platform) {
	s := &service{registry: registry, platform: platform, behind: map[string]func(*ctx, resource.Name) string{}}
	s.declareEndpointGroups()
	s.declareBackendServices()
	s.declareBackendBuckets()
	s.declareURLMaps()
	s.declareCertificates()
	s.declareSSLPolicies()
	s.declareSecurityPolicies()
	s.declareProxies()
	s.declareTargetInstances()
	s.declareForwardingRules()
	s.declareServiceAttachments()
	s.declareMirrorings()
	s.declareHealthServices()
}

// bothScopes names the regional and the global forms of a collection, in the order that a bare name is looked for.
func bothScopes(collection string) []string {
	return []string{"region" + strings.ToUpper(collection[:1]) + collection[1:], collection}
}

func isGlobal(c *ctx) bool { return c.Target.Scope == resource.Global }

func oneOf(value string, values ...string) bool { return slices.Contains(values, value) }

func not[T any](test func(T) bool) func(T) bool {
	return func(subject T) bool { return !test(subject) }
}
