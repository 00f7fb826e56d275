package compute

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/resource"
)

func (s *service) declareFirewalls() {
	s.firewalls = resource.Declare(s.registry, resource.Kind[gce.Firewall]{
		Collection: "firewalls", Noun: "firewall", Standard: crud | resource.Patch | resource.IAM, Level: resource.Stored, Takes: 4 * time.Second,
		Refs: []resource.Ref{{Field: "network", To: "networks", SameProject: true}}, Quota: "FIREWALLS",
		Mutable: []string{
			"description", "priority", "disabled", "allowed", "denied", "logConfig", "enableLogging", "sourceRanges",
			"sourceTags", "sourceServiceAccounts", "destinationRanges", "targetTags", "targetServiceAccounts",
		},
		Patched: func(_ *ctx, before, after *gce.Firewall) {
			if after.EnableLogging.Set && after.EnableLogging != before.EnableLogging { // the older name of the same switch
				ensure(&after.LogConfig).Enable = after.EnableLogging
			}
		},
		Defaults: defaultFirewallFields,
		Import:   firewallImport(),
		Check:    resource.InTurn(checkTraffic, checkEndpoints),
	})
}

// firewallsOf returns the rules that are in force on a network.
func (s *service) firewallsOf(c *ctx, network string) (rules []*gce.Firewall) {
	for rule := range s.firewalls.All(c, resource.NameOf(network)) {
		if rule.Network == network && !rule.Disabled.Value {
			rules = append(rules, rule)
		}
	}
	return rules
}

func defaultFirewallFields(rule *gce.Firewall) {
	rule.Description.Default("")
	rule.Priority.Default(1000)
	rule.Disabled.Default(false)
	orDefault(&rule.Network, defaultNetworkPath)
	orDefault(&rule.Direction, "INGRESS")
	ensure(&rule.LogConfig).Enable.Default(rule.EnableLogging.Value)
	if rule.EnableLogging = rule.LogConfig.Enable; rule.LogConfig.Enable.Value {
		orDefault(&rule.LogConfig.Metadata, "INCLUDE_ALL_METADATA")
	}
	switch {
	case rule.Direction == "INGRESS" && len(rule.SourceRanges)+len(rule.SourceTags)+len(rule.SourceServiceAccounts) == 0:
		rule.SourceRanges = []string{anywhere}
	case rule.Direction == "EGRESS" && len(rule.DestinationRanges) == 0:
		rule.DestinationRanges = []string{anywhere}
	}
}

func checkTraffic(_ *ctx, rule *gce.Firewall) error {
	if (len(rule.Allowed) == 0) == (len(rule.Denied) == 0) {
		return apierr.Invalid("resource", "", "Exactly one of 'allowed' and 'denied' must be specified.")
	}
	for i, allowed := range rule.Allowed {
		if err := checkPorts(fmt.Sprintf("resource.allowed[%d]", i), allowed.IPProtocol, allowed.Ports); err != nil {
			return err
		}
	}
	for i, denied := range rule.Denied {
		if err := checkPorts(fmt.Sprintf("resource.denied[%d]", i), denied.IPProtocol, denied.Ports); err != nil {
			return err
		}
	}
	return apierr.InRange("resource.priority", rule.Priority.Value, 0, 65535)
}

func checkPorts(field, protocol string, ports []string) error {
	hasPorts := slices.Contains([]string{"tcp", "udp", "sctp", "6", "17", "132"}, strings.ToLower(protocol))
	_, notNumber := strconv.ParseUint(protocol, 10, 8)
	if !hasPorts && notNumber != nil && !slices.Contains([]string{"all", "icmp", "esp", "ah", "ipip"}, strings.ToLower(protocol)) {
		return apierr.Invalid(field+".IPProtocol", protocol, "Invalid IP protocol specification.")
	}
	for i, port := range ports {
		field := fmt.Sprintf("%s.ports[%d]", field, i)
		from, to, isRange := strings.Cut(port, "-")
		if !isRange {
			to = from
		}
		first, badFirst := strconv.ParseUint(from, 10, 16)
		last, badLast := strconv.ParseUint(to, 10, 16)
		switch {
		case badFirst != nil || badLast != nil || first > last:
			return apierr.Invalid(field, port, "Invalid port range specification.")
		case !hasPorts:
			return apierr.Invalid(field, port, "Ports may only be specified on rules whose protocol is one of [TCP, UDP, SCTP].")
		}
	}
	return nil
}

func checkEndpoints(_ *ctx, rule *gce.Firewall) error {
	switch {
	case rule.Direction == "EGRESS" && len(rule.SourceTags)+len(rule.SourceServiceAccounts) > 0:
		return apierr.Invalid("resource.direction", rule.Direction, "An egress rule cannot have source tags or source service accounts.")
	case len(rule.SourceTags)+len(rule.TargetTags) > 0 && len(rule.SourceServiceAccounts)+len(rule.TargetServiceAccounts) > 0:
		return apierr.Invalid("resource", "", "Service accounts and tags cannot be used in the same firewall rule.")
	}
	return cmp.Or(
		checkRanges("resource.sourceRanges", rule.SourceRanges),
		checkRanges("resource.destinationRanges", rule.DestinationRanges),
		resource.CheckNames("resource.sourceTags", rule.SourceTags),
		resource.CheckNames("resource.targetTags", rule.TargetTags),
	)
}

func checkRanges(field string, ranges []string) error {
	for i, text := range ranges {
		if _, ok := parseRange(text); !ok {
			return apierr.Invalid(fmt.Sprintf("%s[%d]", field, i), text, "Must be a CIDR address range.")
		}
		if strings.Contains(text, ":") != strings.Contains(ranges[0], ":") {
			return apierr.Invalid(fmt.Sprintf("%s[%d]", field, i), text, "Mixture of IPv4 and IPv6 in the same rule is not allowed.")
		}
	}
	return nil
}
