package balancing

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/resource"
)

const maxPorts = 5

// portSpan is the ports from first to last. One that could not be read starts at 0.
type portSpan struct{ first, last uint64 }

// portsOf returns the ports that a rule takes, which are all of them unless it names some.
func portsOf(rule *gce.ForwardingRule) (spans []portSpan) {
	texts := rule.Ports
	if len(texts) == 0 {
		texts = []string{cmp.Or(rule.PortRange, "1-65535")}
	}
	for _, text := range texts {
		from, to, isSpan := strings.Cut(text, "-")
		if !isSpan {
			to = from
		}
		first, badFirst := strconv.ParseUint(from, 10, 16)
		last, badLast := strconv.ParseUint(to, 10, 16)
		if badFirst != nil || badLast != nil || first > last {
			first = 0
		}
		spans = append(spans, portSpan{first, last})
	}
	return spans
}

// clash reports whether two rules at one address would both take some packet. A rule that steers by source does not.
func clash(a, b *gce.ForwardingRule) bool {
	return a.IPProtocol == b.IPProtocol && slices.Equal(a.SourceIPRanges, b.SourceIPRanges) && slices.ContainsFunc(portsOf(a), func(ours portSpan) bool {
		return slices.ContainsFunc(portsOf(b), func(theirs portSpan) bool { return ours.first <= theirs.last && theirs.first <= ours.last })
	})
}

func checkRulePorts(_ *ctx, rule *gce.ForwardingRule) error {
	field, value, spans := "resource.portRange", rule.PortRange, portsOf(rule)
	if len(rule.Ports) > 0 {
		field, value = "resource.ports", strings.Join(rule.Ports, ",")
	}
	target := resource.NameOf(rule.Target).Collection
	proxied, hasPorts := strings.HasSuffix(target, "Proxies"), oneOf(rule.IPProtocol, "TCP", "UDP", "SCTP")
	switch ways := api.Count(rule.PortRange != "", len(rule.Ports) > 0, rule.AllPorts.Value); {
	case ways > 1:
		return apierr.Invalid(field, value, "Only one of ports, portRange and allPorts can be specified.")
	case slices.ContainsFunc(spans, func(span portSpan) bool { return span.first == 0 }):
		return apierr.Invalid(field, value, "Invalid port range specification.")
	case value != "" && !hasPorts, rule.IPProtocol == "L3_DEFAULT" && !rule.AllPorts.Value:
		return apierr.Invalid(field, value, "Ports need the protocol TCP, UDP or SCTP, and L3_DEFAULT needs allPorts.")
	case len(rule.Ports) > maxPorts:
		return apierr.Invalid(field, value, "Too many ports specified. The maximum is %d.", maxPorts)
	case rule.LoadBalancingScheme == internal && hasPorts && (ways == 0 || rule.PortRange != ""):
		return apierr.Invalid(field, value, "An INTERNAL forwarding rule must have either ports or allPorts.")
	case proxied && rule.IPProtocol != "TCP":
		return apierr.Invalid("resource.IPProtocol", rule.IPProtocol, "The protocol must be TCP for a target proxy.")
	case proxied && (rule.PortRange == "" || spans[0].first != spans[0].last):
		return apierr.Invalid("resource.portRange", rule.PortRange, "A forwarding rule for a target proxy must have a portRange of exactly one port.")
	case target == "targetVpnGateways" && rule.IPProtocol != "ESP" && (rule.IPProtocol != "UDP" || !oneOf(value, "500-500", "4500-4500")):
		return apierr.Invalid(field, value, "A forwarding rule for a VPN gateway must be for ESP, or for UDP port 500 or 4500.")
	case target == "targetPools" && ways == 0 && hasPorts:
		rule.PortRange = "1-65535"
	}
	return nil
}
