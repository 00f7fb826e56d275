package compute

import (
	"cmp"
	"slices"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/resource"
)

// An association puts a firewall policy in force on a network, which can have one global policy and one in each region.

type association = gce.FirewallPolicyAssociation

func (s *service) defineAssociations() {
	kind := s.firewallPolicies
	resource.Answer(kind, "getAssociation", namedAssociation)
	kind.Define("addAssociation", resource.Change(kind.Takes, s.associate))
	kind.Define("removeAssociation", resource.Change(kind.Takes, func(c *ctx, policy *firewallPolicy, _ *api.Empty) error {
		named, err := namedAssociation(c, policy)
		if err == nil {
			s.dissociate(c, policy, named.AttachmentTarget)
		}
		return err
	}))
	kind.Define("patchAssociation", resource.Change(kind.Takes, func(_ *ctx, policy *firewallPolicy, patch *association) error {
		named, err := associationNamed(policy, patch.Name)
		if err == nil && patch.Priority.Set {
			named.Priority = patch.Priority
		}
		return cmp.Or(err, checkAssociationPriority(patch))
	}))
	resource.Handle(s.registry, "compute.regionNetworkFirewallPolicies.getEffectiveFirewalls",
		func(c *ctx, _ *resource.Call) (*gce.RegionNetworkFirewallPoliciesGetEffectiveFirewallsResponse, error) {
			link := c.Query.Get("network")
			if _, err := s.networks.Resolve(c, "network", &link, resource.Ref{}); err != nil {
				return nil, err
			}
			return api.Convert[gce.RegionNetworkFirewallPoliciesGetEffectiveFirewallsResponse](s.firewallsInForce(c, link)), nil
		})
}

func namedAssociation(c *ctx, policy *firewallPolicy) (*association, error) {
	return associationNamed(policy, c.Query.Get("name"))
}

func associationNamed(policy *firewallPolicy, wanted string) (*association, error) {
	for _, a := range policy.Associations {
		if a.Name == wanted {
			return a, nil
		}
	}
	return nil, apierr.Invalid("name", wanted, "An association with that name does not exist.")
}

func checkAssociationPriority(a *association) error {
	return api.Within("resource.priority", a.Priority, 1, resource.LastPriority)
}

// policyOn returns the policy that a network has in one scope, or nil.
func (s *service) policyOn(c *ctx, network, scope string) *firewallPolicy {
	for policy := range s.firewallPolicies.All(c, name{Project: resource.NameOf(network).Project, Scope: scope}) {
		if slices.ContainsFunc(policy.Associations, func(a *association) bool { return a.AttachmentTarget == network }) {
			return policy
		}
	}
	return nil
}

func (s *service) associate(c *ctx, policy *firewallPolicy, added *association) error {
	const field = "resource.attachmentTarget"
	network, err := s.networks.Resolve(c, field, &added.AttachmentTarget, resource.Ref{SameProject: true})
	if err := cmp.Or(err, checkAssociationPriority(added)); err != nil {
		return err
	}
	switch current := s.policyOn(c, network.SelfLink, c.Target.Scope); {
	case current == nil:
	case !c.Flag("replaceExistingAssociation").Value:
		return apierr.Invalid(field, added.AttachmentTarget, "An association with that target already exists.")
	default:
		s.firewallPolicies.UpdateIfPresent(c, resource.NameOf(current.SelfLink), func(old *firewallPolicy) { s.dissociate(c, old, network.SelfLink) })
	}
	orDefault(&added.Name, "network-"+network.Name)
	if taken, _ := associationNamed(policy, added.Name); taken != nil {
		return apierr.Invalid("resource.name", added.Name, "An association with that name already exists.")
	}
	policy.Associations = append(policy.Associations, added)
	s.showPolicy(c, network.SelfLink, policy.SelfLink)
	return nil
}

func (s *service) dissociate(c *ctx, policy *firewallPolicy, network string) {
	policy.Associations = slices.DeleteFunc(policy.Associations, func(a *association) bool { return a.AttachmentTarget == network })
	s.showPolicy(c, network, "")
}

// showPolicy keeps a network's link to its global policy.
func (s *service) showPolicy(c *ctx, network, policy string) {
	if c.Target.Scope == resource.Global {
		s.networks.UpdateIfPresent(c, resource.NameOf(network), func(network *gce.Network) { network.FirewallPolicy = policy })
	}
}

// firewallsInForce returns a network's rules and its global policy, and its policy in c.Target's region.
func (s *service) firewallsInForce(c *ctx, network string) *gce.InstancesGetEffectiveFirewallsResponse {
	effective := &gce.InstancesGetEffectiveFirewallsResponse{Firewalls: s.firewallsOf(c, network)}
	add := func(scope, policyType string) {
		if policy := s.policyOn(c, network, scope); policy != nil {
			effective.FirewallPolicys = append(effective.FirewallPolicys, &gce.InstancesGetEffectiveFirewallsResponseEffectiveFirewallPolicy{
				Name: policy.Name, Type: policyType, Rules: policy.Rules, PacketMirroringRules: policy.PacketMirroringRules,
			})
		}
	}
	add(resource.Global, "NETWORK")
	add("regions/"+c.Target.Region(), "NETWORK_REGIONAL")
	return effective
}
