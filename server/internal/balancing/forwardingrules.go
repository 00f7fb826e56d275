package balancing

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/compute"
	"github.com/gcesim/gcesim/server/internal/resource"
)

// schemesFor is the schemes of the rules that can have each sort of target.
var schemesFor = map[string][]string{
	"targetHttpProxies":  {external, externalManaged, internalManaged, mesh},
	"targetHttpsProxies": {external, externalManaged, internalManaged, mesh},
	"targetTcpProxies":   {external, externalManaged, internalManaged, mesh},
	"targetSslProxies":   {external, externalManaged},
	"targetGrpcProxies":  {mesh},
	"targetInstances":    {external, internal},
	"targetPools":        {external},
	"targetVpnGateways":  {external},
}

func (s *service) declareForwardingRules() {
	target := resource.Ref{Field: "target", To: "targetPools", NeedsURL: true, SameScope: true, Except: isPrivateService}
	for collection := range schemesFor {
		target.Or = append(target.Or, collection)
	}
	s.forwardingRules = resource.Declare(s.registry, resource.Kind[gce.ForwardingRule]{
		Collection: "forwardingRules", Noun: "forwarding_rule", Resources: []string{"forwardingRules", "globalForwardingRules"},
		Standard: standard | resource.Patch | resource.SetLabels, BlindPatch: true, Takes: 10 * time.Second, Quota: "FORWARDING_RULES",
		OperationTypes: map[string]string{"setTarget": "SetTarget"},
		Refs: []resource.Ref{
			target,
			{Field: "target", To: "serviceAttachments", SameScope: true, Weak: true, Except: not(isAttachment)},
			{Field: "backendService", To: "backendServices", SameScope: true, SameProject: true},
			{Field: "network", To: "networks"}, {Field: "subnetwork", To: "subnetworks"}, {Field: "ipCollection", To: "publicDelegatedPrefixes"},
		},
		Mutable: []string{
			"allowGlobalAccess", "allowPscGlobalAccess", "sourceIpRanges", "metadataFilters", "target", "loadBalancingScheme",
			"externalManagedBackendBucketMigrationState", "externalManagedBackendBucketMigrationTestingPercentage",
		},
		Import:   s.ruleImport(),
		Terms:    s.platform.RuleTerms,
		Defaults: defaultRuleFields,
		Check:    resource.InTurn(s.checkTarget, checkRulePorts),
		Create:   resource.InTurn(s.createRule, s.connect),
		Changed: func(c *ctx, before, after *gce.ForwardingRule) error {
			if before.Target != after.Target && (isPrivateService(before.Target) || isPrivateService(after.Target)) {
				return apierr.Invalid("resource.target", after.Target, "The target of a Private Service Connect endpoint cannot be changed.")
			}
			return checkMigration(c, before.LoadBalancingScheme, after.LoadBalancingScheme,
				before.ExternalManagedBackendBucketMigrationState, after.ExternalManagedBackendBucketMigrationState)
		},
		Release: func(c *ctx, rule *gce.ForwardingRule) error {
			s.platform.ReleaseRuleAddress(c, rule)
			s.disconnect(c, rule)
			return nil
		},
	})
	compute.ReportSubnetsOf(s.platform, s.forwardingRules, reportRuleAddress)
	s.forwardingRules.DefineSetter("setTarget", "target")
}

func isAttachment(target string) bool { return strings.Contains(target, "/serviceAttachments/") }

func isAPIBundle(target string) bool { return target == "all-apis" || target == "vpc-sc" }

// isPrivateService reports whether a target makes its rule an endpoint of Private Service Connect.
func isPrivateService(target string) bool { return isAttachment(target) || isAPIBundle(target) }

func defaultRuleFields(rule *gce.ForwardingRule) {
	rule.Description.Default("")
	api.Default(&rule.IPProtocol, "TCP")
	if !isPrivateService(rule.Target) {
		api.Default(&rule.LoadBalancingScheme, external)
	}
	if rule.PortRange != "" && !strings.Contains(rule.PortRange, "-") {
		rule.PortRange += "-" + rule.PortRange
	}
}

func (s *service) checkTarget(c *ctx, rule *gce.ForwardingRule) error {
	scheme, target := rule.LoadBalancingScheme, resource.NameOf(rule.Target)
	switch service := resource.Follow[gce.BackendService](c, rule.BackendService); {
	case (rule.Target == "") == (service == nil):
		return apierr.Invalid("resource", "", "Exactly one of target and backendService must be specified.")
	case rule.AllowGlobalAccess.Value && !oneOf(scheme, internal, internalManaged), rule.IsMirroringCollector.Value && scheme != internal:
		return apierr.Invalid("resource.loadBalancingScheme", scheme, "Global access and packet mirroring are only for internal load balancers.")
	case isGlobal(c) && rule.NetworkTier == "STANDARD":
		return apierr.Invalid("resource.networkTier", rule.NetworkTier, "A global forwarding rule must be in the PREMIUM tier.")
	case service != nil && (!isPassthrough(service) || service.LoadBalancingScheme != scheme):
		return apierr.Invalid("resource.backendService", rule.BackendService, "The backend service must be a passthrough one of the scheme %s.", scheme)
	case service != nil && service.Protocol != "UNSPECIFIED" && service.Protocol != rule.IPProtocol:
		return apierr.Invalid("resource.IPProtocol", rule.IPProtocol, "The protocol must match that of the backend service, which is %s.", service.Protocol)
	case service != nil:
	case isPrivateService(rule.Target) && scheme != "":
		return apierr.Invalid("resource.loadBalancingScheme", scheme, "Invalid field set in Private Service Connect Forwarding Rule. This field should not be set.")
	case isAPIBundle(rule.Target) && (!isGlobal(c) || !api.Matches("[a-z][a-z0-9]{0,19}", rule.Name)):
		return apierr.Invalid("resource.name", rule.Name, "A forwarding rule for Google APIs must be global, with a name of 1 to 20 lowercase letters and numbers.")
	case isPrivateService(rule.Target):
	case !oneOf(scheme, schemesFor[target.Collection]...):
		return apierr.Invalid("resource.target", rule.Target, "This type of target is not supported by a forwarding rule of the scheme %s.", scheme)
	case s.behind[target.Collection] != nil:
		return checkServicesBehind(rule, s.servicesAt(c, s.behind[target.Collection](c, target)))
	}
	return nil
}

// servicesAt returns the backend service at a link, or those of the URL map that is there.
func (s *service) servicesAt(c *ctx, link string) []*gce.BackendService {
	if m := resource.Follow[gce.UrlMap](c, link); m != nil {
		return s.servicesOf(c, m)
	}
	return []*gce.BackendService{resource.Follow[gce.BackendService](c, link)}
}

// checkRulesOf refuses to put services behind a part of a load balancer if a forwarding rule that leads to it could not have them.
func (s *service) checkRulesOf(c *ctx, part resource.Name, services []*gce.BackendService) error {
	if part.Collection == s.forwardingRules.Collection {
		return checkServicesBehind(s.forwardingRules.Get(c, part), services)
	}
	for _, user := range slices.Collect(c.Users(part)) {
		if err := s.checkRulesOf(c, user, services); err != nil {
			return err
		}
	}
	return nil
}

// checkServicesBehind refuses a backend service that belongs to another sort of load balancer than a rule.
func checkServicesBehind(rule *gce.ForwardingRule, services []*gce.BackendService) error {
	for _, service := range services {
		// A classic load balancer may have managed services, on its way to becoming a managed one.
		if ours := rule.LoadBalancingScheme; service != nil && service.LoadBalancingScheme != ours && (ours != external || service.LoadBalancingScheme != externalManaged) {
			return apierr.Invalid("resource.target", rule.Target, "The load balancing scheme of the forwarding rule (%s) does not match that of the backend service '%s' (%s).",
				ours, resource.NameOf(service.SelfLink), service.LoadBalancingScheme)
		}
	}
	return nil
}

func (s *service) createRule(c *ctx, rule *gce.ForwardingRule) error {
	rule.Labels = nil // Google ignores them here; they take a setLabels
	if rule.IPAddress != "" && rule.IPVersion != "" && isGlobal(c) && strings.HasPrefix(rule.LoadBalancingScheme, external) {
		return apierr.Invalid("resource.ipVersion", rule.IPVersion, "Both IP Version and IP Address cannot be specified.")
	}
	if rule.ServiceLabel != "" {
		rule.ServiceName = fmt.Sprintf("%s.%s.il4.%s.lb.%s.internal", rule.ServiceLabel, rule.Name, c.Target.Region(), c.Target.Project)
	}
	if err := s.takeAddress(c, rule); err != nil {
		return err
	}
	if service := resource.Follow[gce.BackendService](c, rule.BackendService); service != nil && rule.LoadBalancingScheme == internal && !isInNetwork(c, service, rule.Network) {
		return apierr.Invalid("resource.network", rule.Network, "The forwarding rule must be in the same network as the backends of its backend service.")
	}
	return nil
}

func (s *service) takeAddress(c *ctx, rule *gce.ForwardingRule) error {
	return s.platform.TakeRuleAddress(c, rule, func(other *gce.ForwardingRule) bool { return clash(rule, other) })
}

func isInNetwork(c *ctx, service *gce.BackendService, network string) bool {
	if service.Network != "" { // which lets it use other interfaces than the VMs' first
		return service.Network == network
	}
	return !slices.ContainsFunc(service.Backends, func(backend *gce.Backend) bool {
		group := resource.Follow[gce.InstanceGroup](c, backend.Group)
		return group != nil && group.Network != "" && group.Network != network
	})
}
