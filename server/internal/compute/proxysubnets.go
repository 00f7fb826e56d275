package compute

import (
	"strings"

	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/resource"
)

// A proxy-only subnetwork is where the proxies of a managed load balancer run. One of each purpose is active in a region.

// activeProxySubnet returns the subnetwork in which a network's proxies run in c.Target's region, or nil.
func (s *service) activeProxySubnet(c *ctx, network, purpose string) *gce.Subnetwork {
	current := strings.NewReplacer("INTERNAL_HTTPS_LOAD_BALANCER", "REGIONAL_MANAGED_PROXY") // its older name
	for subnet := range s.subnetworks.All(c, name{Project: resource.NameOf(network).Project, Scope: "regions/" + c.Target.Region()}) {
		if subnet.Role == activeRole && subnet.Network == network && current.Replace(subnet.Purpose) == current.Replace(purpose) {
			return subnet
		}
	}
	return nil
}

func (s *service) checkRoleIsFree(c *ctx, subnet *gce.Subnetwork) error {
	if subnet.Role != activeRole {
		return nil
	}
	if rival := s.activeProxySubnet(c, subnet.Network, subnet.Purpose); rival != nil {
		return apierr.Invalid("resource.role", subnet.Role, "There is already an active subnetwork of this purpose in the region: '%s'.", rival.Name)
	}
	return nil
}

// swapRoles makes the active proxy-only subnetwork the backup, as the backup becomes active.
func (s *service) swapRoles(c *ctx, before, after *gce.Subnetwork) error {
	if before.Role == after.Role {
		return nil
	}
	if before.Role != backupRole || after.Role != activeRole {
		return apierr.Invalid("resource.role", after.Role, "The role can be changed only from BACKUP to ACTIVE.")
	}
	if rival := s.activeProxySubnet(c, before.Network, before.Purpose); rival != nil {
		s.subnetworks.UpdateIfPresent(c, resource.NameOf(rival.SelfLink), func(rival *gce.Subnetwork) { rival.Role = backupRole })
	}
	return nil
}

// proxySubnetOf returns the link of the subnetwork in which the proxies of a rule run, or "".
func (s *service) proxySubnetOf(c *ctx, rule *gce.ForwardingRule) string {
	if !hasProxies(rule) {
		return ""
	}
	place, purpose := resource.NameOf(rule.SelfLink), "REGIONAL_MANAGED_PROXY"
	if place.Scope == resource.Global {
		place, purpose = resource.NameOf(rule.Subnetwork), "GLOBAL_MANAGED_PROXY"
	}
	if subnet := s.activeProxySubnet(c.At(place), rule.Network, purpose); subnet != nil {
		return subnet.SelfLink
	}
	return ""
}

func hasProxies(rule *gce.ForwardingRule) bool {
	return rule.LoadBalancingScheme == "INTERNAL_MANAGED" || rule.LoadBalancingScheme == "EXTERNAL_MANAGED" && rule.Region != ""
}

func (s *service) checkProxySubnet(c *ctx, rule *gce.ForwardingRule) error {
	if hasProxies(rule) && s.proxySubnetOf(c, rule) == "" && !c.Restoring() {
		return apierr.Invalid("resource.target", rule.Target, "An active proxy-only subnetwork is required in the same region and VPC as the forwarding rule.")
	}
	return nil
}
