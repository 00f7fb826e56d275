package balancing

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/compute"
	"github.com/gcesim/gcesim/server/internal/resource"
)

const (
	edgeType, networkType = "CLOUD_ARMOR_EDGE", "CLOUD_ARMOR_NETWORK"
	maxRangesInRule       = 10
)

var edgePolicy = resource.Ref{
	Field: "edgeSecurityPolicy", To: "securityPolicies", SameScope: true,
	Only: resource.Where(isEdgePolicy, "The security policy must be of type CLOUD_ARMOR_EDGE."),
}

func isEdgePolicy(policy *gce.SecurityPolicy) bool { return policy.Type == edgeType }

func (s *service) declareSecurityPolicies() {
	rules := resource.Rules[gce.SecurityPolicy, gce.SecurityPolicyRule]{
		Name: "Rule", Reserved: resource.LastPriority, Check: checkSecurityRule,
		Of: func(policy *gce.SecurityPolicy) *[]*gce.SecurityPolicyRule { return &policy.Rules },
		Patching: func(rule, patch *gce.SecurityPolicyRule) {
			if patch.Match != nil { // ranges and an expression exclude each other, so a match is replaced whole
				rule.Match = nil
			}
			if patch.Action != "" && patch.Action != rule.Action {
				rule.RateLimitOptions, rule.RedirectOptions = nil, nil
			}
		},
	}
	rules.Define(resource.Declare(s.registry, resource.Kind[gce.SecurityPolicy]{
		Collection: "securityPolicies", Noun: "security_policy", Resources: bothScopes("securityPolicies"),
		Standard: standard | resource.Patch | resource.SetLabels, Level: resource.Stored, Quota: "SECURITY_POLICIES", Immutable: []string{"type"},
		Import:   resource.Import[gce.SecurityPolicy]{StandIn: standInSecurityPolicy},
		Defaults: defaultSecurityPolicy,
		Patched: func(_ *ctx, before, after *gce.SecurityPolicy) {
			if len(after.Rules) == 0 {
				after.Rules = before.Rules
			}
		},
		Check: resource.InTurn(rules.CheckAll, func(c *ctx, policy *gce.SecurityPolicy) error {
			switch last := policy.Rules[len(policy.Rules)-1]; {
			case policy.Type == edgeType && !isGlobal(c), policy.Type == networkType && isGlobal(c):
				return apierr.Invalid("resource.type", policy.Type, "An edge policy must be global, and a network policy regional.")
			case last.Priority.Value != resource.LastPriority || policy.Type != networkType && !matchesAll(last):
				return apierr.Invalid("resource.rules", "", "Every security policy must have a default rule at priority %d with match condition *.", resource.LastPriority)
			}
			return nil
		}),
	}))
	s.registry.Note("The expressions of rules are kept, and are not parsed.", "compute.securityPolicies.addRule", "compute.regionSecurityPolicies.addRule")
}

func matchesAll(rule *gce.SecurityPolicyRule) bool {
	return rule.Match.Config != nil && slices.Equal(rule.Match.Config.SrcIPRanges, []string{"*"})
}

func defaultSecurityPolicy(policy *gce.SecurityPolicy) {
	if api.Default(&policy.Type, "CLOUD_ARMOR"); len(policy.Rules) > 0 {
		return
	}
	rule := &gce.SecurityPolicyRule{Description: api.Some("default rule"), Priority: api.Some(resource.LastPriority), Action: "allow"}
	if policy.Rules = []*gce.SecurityPolicyRule{rule}; policy.Type != networkType {
		rule.Match = &gce.SecurityPolicyRuleMatcher{VersionedExpr: "SRC_IPS_V1", Config: &gce.SecurityPolicyRuleMatcherConfig{SrcIPRanges: []string{"*"}}}
	}
}

func checkSecurityRule(_ *ctx, policy *gce.SecurityPolicy, field string, rule *gce.SecurityPolicyRule) error {
	rule.Description.Default("")
	rule.Preview.Default(false)
	limits := oneOf(rule.Action, "throttle", "rate_based_ban")
	switch {
	case !api.Matches(`allow|deny(\((403|404|429|502)\))?|redirect|throttle|rate_based_ban`, rule.Action),
		policy.Type == edgeType && rule.Action != "allow" && !strings.HasPrefix(rule.Action, "deny"):
		return apierr.Invalid(field+"action", rule.Action, "Invalid action for a security policy of type %s.", policy.Type)
	case limits != (rule.RateLimitOptions != nil):
		return apierr.Invalid(field+"rateLimitOptions", "", "Rate limit options must be specified if, and only if, the action is throttle or rate_based_ban.")
	case (rule.Action == "redirect") != (rule.RedirectOptions != nil):
		return apierr.Invalid(field+"redirectOptions", "", "Redirect options must be specified if, and only if, the action is redirect.")
	case policy.Type == networkType:
		return nil
	}
	return checkRequestMatch(field+"match", cmp.Or(rule.Match, &gce.SecurityPolicyRuleMatcher{}))
}

func checkRequestMatch(field string, match *gce.SecurityPolicyRuleMatcher) error {
	ranges := cmp.Or(match.Config, &gce.SecurityPolicyRuleMatcherConfig{}).SrcIPRanges
	switch basic := match.VersionedExpr != ""; {
	case basic == (match.Expr != nil) || basic != (len(ranges) > 0):
		return apierr.Invalid(field, "", "Exactly one of expr and versionedExpr, with its config, must be specified.")
	case len(ranges) > maxRangesInRule:
		return apierr.Invalid(field+".config.srcIpRanges", "", "A rule can have at most %d IP ranges.", maxRangesInRule)
	}
	for i, text := range ranges {
		if text != "*" && !compute.IsRange(text) {
			return apierr.Invalid(fmt.Sprintf("%s.config.srcIpRanges[%d]", field, i), text, "Must be an IP address or a CIDR range.")
		}
	}
	return nil
}
