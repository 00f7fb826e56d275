package compute

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/resource"
)

type (
	firewallPolicy = gce.FirewallPolicy
	policyRule     = gce.FirewallPolicyRule
	policyRules    = resource.Rules[firewallPolicy, policyRule]
)

// firstDefaultRule is the priority of the first of the four rules that end every policy.
const firstDefaultRule = resource.LastPriority - 3

func (s *service) declareFirewallPolicies() {
	rules := policyRules{
		Name: "Rule", Reserved: firstDefaultRule, Of: func(policy *firewallPolicy) *[]*policyRule { return &policy.Rules },
		Check: checkPolicyRule("allow", "deny", "goto_next", "apply_security_profile_group"),
	}
	mirroring := policyRules{
		Name: "PacketMirroringRule", Reserved: firstDefaultRule, Of: func(policy *firewallPolicy) *[]*policyRule { return &policy.PacketMirroringRules },
		Check: checkPolicyRule("mirror", "do_not_mirror", "goto_next"),
	}
	kind := resource.Declare(s.registry, resource.Kind[firewallPolicy]{
		Collection: "firewallPolicies", Noun: "firewall_policy", Resources: []string{"regionNetworkFirewallPolicies", "networkFirewallPolicies"},
		Standard: crud | resource.Patch | resource.IAM, Level: resource.Stored, Quota: "NETWORK_FIREWALL_POLICIES",
		Refs:    []resource.Ref{{Field: "associations.attachmentTarget", To: "networks", SameProject: true}},
		Import:  s.firewallPolicyImport(),
		Mutable: []string{"description", "rules", "packetMirroringRules"},
		Expand: func(_ *ctx, policy *firewallPolicy) error {
			policy.Associations = nil // they take an addAssociation
			return resource.CheckName("resource.name", policy.Name)
		},
		Defaults: func(policy *firewallPolicy) {
			policy.Description.Default("")
			orDefault(&policy.PolicyType, "VPC_POLICY")
			addDefaultRules(rules, policy)
		},
		Check: resource.InTurn(rules.CheckAll, mirroring.CheckAll, countTuples),
		CheckDelete: func(c *ctx, policy *firewallPolicy) error {
			if len(policy.Associations) > 0 {
				return apierr.InUse("firewall_policy", c.Target, resource.NameOf(policy.Associations[0].AttachmentTarget))
			}
			return nil
		},
	})
	s.firewallPolicies = kind
	rules.Define(kind)
	mirroring.Define(kind)
	kind.Define("cloneRules", resource.Change(kind.Takes, func(c *ctx, policy *firewallPolicy, _ *api.Empty) error {
		reference := c.Query.Get("sourceFirewallPolicy")
		source, err := kind.Resolve(c, "sourceFirewallPolicy", &reference, resource.Ref{})
		if err != nil {
			return err
		}
		return kind.Amend(c, policy, func(after *firewallPolicy) error {
			after.Rules = api.Clone(source).Rules
			return nil
		})
	}))
	s.defineAssociations()
}

func addDefaultRules(rules policyRules, policy *firewallPolicy) {
	for i, description := range []string{"default egress rule ipv6", "default ingress rule ipv6", "default egress rule", "default ingress rule"} {
		if rules.Index(policy, firstDefaultRule+i) >= 0 {
			continue
		}
		everything := []string{[]string{"::/0", anywhere}[i/2]}
		rule := &policyRule{
			Description: api.Some(description), Priority: api.Some(firstDefaultRule + i), Action: "goto_next", EnableLogging: api.Some(false),
			Match: &gce.FirewallPolicyRuleMatcher{Layer4Configs: []*gce.FirewallPolicyRuleMatcherLayer4Config{{IPProtocol: "all"}}},
		}
		if rule.Direction, rule.Match.SrcIPRanges = "INGRESS", everything; i%2 == 0 {
			rule.Direction, rule.Match.SrcIPRanges, rule.Match.DestIPRanges = "EGRESS", nil, everything
		}
		policy.Rules = append(policy.Rules, rule)
	}
}

func checkPolicyRule(actions ...string) func(*ctx, *firewallPolicy, string, *policyRule) error {
	return func(_ *ctx, _ *firewallPolicy, field string, rule *policyRule) error {
		match := cmp.Or(rule.Match, &gce.FirewallPolicyRuleMatcher{})
		sources := len(match.SrcSecureTags) + len(slices.Concat(match.SrcIPRanges, match.SrcFqdns, match.SrcAddressGroups, match.SrcRegionCodes, match.SrcThreatIntelligences, match.SrcNetworks))
		destinations := len(slices.Concat(match.DestIPRanges, match.DestFqdns, match.DestAddressGroups, match.DestRegionCodes, match.DestThreatIntelligences))
		rule.Description.Default("")
		switch orDefault(&rule.Direction, "INGRESS"); {
		case !slices.Contains(actions, rule.Action):
			return apierr.Invalid(field+"action", rule.Action, "The action must be one of %v.", actions)
		case len(match.Layer4Configs) == 0:
			return apierr.Required(field + "match.layer4Configs")
		case rule.Direction == "INGRESS" && sources == 0, rule.Direction == "EGRESS" && destinations == 0:
			return apierr.Invalid(field+"match", "", "An ingress rule must specify a source, and an egress rule a destination.")
		case (rule.Action == "apply_security_profile_group" || rule.Action == "mirror") != (rule.SecurityProfileGroup != ""):
			return apierr.Invalid(field+"securityProfileGroup", rule.SecurityProfileGroup, "It must be specified if, and only if, the action applies one.")
		case rule.Action == "goto_next" && rule.EnableLogging.Value:
			return apierr.Invalid(field+"enableLogging", true, "Logging cannot be enabled for a goto_next rule.")
		}
		tuples := sources + destinations + len(rule.TargetServiceAccounts) + len(rule.TargetSecureTags)
		for i, layer := range match.Layer4Configs {
			if err := checkPorts(fmt.Sprintf("%smatch.layer4Configs[%d]", field, i), layer.IPProtocol, layer.Ports); err != nil {
				return err
			}
			tuples += max(1, len(layer.Ports))
		}
		for _, tag := range slices.Concat(match.SrcSecureTags, rule.TargetSecureTags) {
			tag.State = "EFFECTIVE"
		}
		rule.RuleTupleCount = api.Some(tuples)
		return cmp.Or(checkRanges(field+"match.srcIpRanges", match.SrcIPRanges), checkRanges(field+"match.destIpRanges", match.DestIPRanges))
	}
}

func countTuples(_ *ctx, policy *firewallPolicy) error {
	policy.RuleTupleCount = api.Some(0)
	for _, rule := range slices.Concat(policy.Rules, policy.PacketMirroringRules) {
		policy.RuleTupleCount.Value += rule.RuleTupleCount.Value
	}
	return nil
}
