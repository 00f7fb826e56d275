package compute

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/resource"
)

func (s *service) defineInterfaceVerbs() {
	const takes = 5 * time.Second
	onInterface := func(verb string, change func(*ctx, *gce.Instance, *gce.NetworkInterface) error) {
		s.instances.Define(verb, resource.ChangeByPatch(takes, func(c *ctx, vm *gce.Instance) error {
			nic, err := namedInterface(vm, cmp.Or(c.Query.Get("networkInterface"), c.Query.Get("networkInterfaceName")))
			if err != nil {
				return err
			}
			defer func() { nic.Fingerprint = c.NewFingerprint() }()
			return change(c, vm, nic)
		}))
	}
	onInterface("addAccessConfig", s.addAccessConfig)
	onInterface("deleteAccessConfig", s.deleteAccessConfig)
	onInterface("updateAccessConfig", updateAccessConfig)
	onInterface("updateNetworkInterface", s.updateInterface)
	onInterface("deleteNetworkInterface", s.deleteDynamicInterface)
	s.instances.Define("addNetworkInterface", resource.Change(takes, func(c *ctx, vm *gce.Instance, nic *gce.NetworkInterface) error {
		if nic.ParentNicName == "" {
			return apierr.Required("resource.parentNicName")
		}
		return s.addInterface(c, vm, "resource", nic)
	}))
	s.instances.Define("setSecurityPolicy", resource.Change(takes, setSecurityPolicy))
	resource.Answer(s.instances, "getEffectiveFirewalls", s.effectiveFirewalls)
}

func namedInterface(vm *gce.Instance, nicName string) (*gce.NetworkInterface, error) {
	if nic := interfaceNamed(vm.NetworkInterfaces, nicName); nic != nil {
		return nic, nil
	}
	return nil, apierr.Invalid("networkInterface", nicName, "The specified network interface '%s' was not found.", nicName)
}

// nameInterface names an interface by its place, or a dynamic one by its parent and its VLAN.
func nameInterface(vm *gce.Instance, field string, nic *gce.NetworkInterface) error {
	if nic.Name = "nic" + strconv.Itoa(len(vm.NetworkInterfaces)); nic.ParentNicName == "" {
		return nil
	}
	parent, err := namedInterface(vm, nic.ParentNicName)
	if err := cmp.Or(err, apierr.InRange(field+".vlan", nic.Vlan.Value, 2, 255)); err != nil {
		return err
	}
	nic.Name = parent.Name + "." + strconv.Itoa(nic.Vlan.Value)
	if interfaceNamed(vm.NetworkInterfaces, nic.Name) != nil || parent.ParentNicName != "" {
		return apierr.Invalid(field+".vlan", nic.Vlan.Value, "The parent must be a regular interface on which this VLAN is free.")
	}
	return nil
}

func (s *service) deleteDynamicInterface(c *ctx, vm *gce.Instance, nic *gce.NetworkInterface) error {
	if nic.ParentNicName == "" {
		return apierr.InvalidUsage("Only a dynamic network interface can be deleted.")
	}
	s.releaseInterfaces(c, nic)
	vm.NetworkInterfaces = slices.DeleteFunc(vm.NetworkInterfaces, func(other *gce.NetworkInterface) bool { return other == nic })
	return nil
}

func (s *service) addAccessConfig(c *ctx, vm *gce.Instance, nic *gce.NetworkInterface) error {
	access := resource.Request[gce.AccessConfig](c)
	if len(nic.AccessConfigs) > 0 {
		return oneAccessConfig("resource")
	}
	if err := s.prepareAccess(c, "resource", access); err != nil {
		return err
	}
	if nic.AccessConfigs = []*gce.AccessConfig{access}; hasNoGuest(vm) {
		return nil
	}
	return s.assignEphemeralIPs(c, vm)
}

func (s *service) deleteAccessConfig(c *ctx, _ *gce.Instance, nic *gce.NetworkInterface) error {
	if wanted := c.Query.Get("accessConfig"); len(nic.AccessConfigs) == 0 || nic.AccessConfigs[0].Name != wanted {
		return apierr.Invalid("accessConfig", wanted, "The specified access config '%s' was not found.", wanted)
	}
	s.releaseInterfaces(c, &gce.NetworkInterface{AccessConfigs: nic.AccessConfigs})
	nic.AccessConfigs = nil
	return nil
}

// updateAccessConfig changes an access config's PTR record. Its address and its tier need a new one.
func updateAccessConfig(c *ctx, _ *gce.Instance, nic *gce.NetworkInterface) error {
	request, configs := resource.Request[gce.AccessConfig](c), nic.AccessConfigs
	if request.Type == "DIRECT_IPV6" {
		configs = nic.Ipv6AccessConfigs
	}
	if len(configs) == 0 || cmp.Or(request.Name, configs[0].Name) != configs[0].Name {
		return apierr.Invalid("resource.name", request.Name, "The specified access config '%s' was not found.", request.Name)
	}
	access, after := configs[0], *configs[0]
	c.MergeInto(&after)
	if cmp.Or(request.NatIP, access.NatIP) != access.NatIP || cmp.Or(request.NetworkTier, access.NetworkTier) != access.NetworkTier {
		return apierr.Invalid("resource", "", "Only the PTR record of an access config can be updated. Delete it and add another.")
	}
	if access.SetPublicPtr, access.PublicPtrDomainName = after.SetPublicPtr, after.PublicPtrDomainName; !access.SetPublicPtr.Or(true) {
		access.PublicPtrDomainName = ""
	}
	return nil
}

// updateInterface changes alias ranges and the stack type, or moves a stopped VM to another address or network.
func (s *service) updateInterface(c *ctx, vm *gce.Instance, nic *gce.NetworkInterface) error {
	request, after := resource.Request[gce.NetworkInterface](c), api.Clone(nic)
	if !resource.SameFingerprint(request.Fingerprint, nic.Fingerprint) {
		return apierr.ConditionNotMet("Invalid fingerprint.")
	}
	c.MergeInto(after)
	if request.Network != "" && resource.LastName(request.Network) != resource.LastName(nic.Network) || request.Subnetwork != "" {
		after.Network, after.Subnetwork = request.Network, request.Subnetwork
	} else {
		after.Network, after.Subnetwork = nic.Network, nic.Subnetwork
	}
	subnet, err := s.joinSubnet(c, "resource", after)
	if err != nil {
		return err
	}
	if after.Subnetwork != nic.Subnetwork {
		after.NetworkIP, after.Ipv6Address, after.Ipv6AccessConfigs = request.NetworkIP, request.Ipv6Address, request.Ipv6AccessConfigs
	} else {
		orDefault(&after.NetworkIP, nic.NetworkIP)
	}
	if (after.Subnetwork != nic.Subnetwork || after.NetworkIP != nic.NetworkIP) && !isStopped(vm) {
		return requireStopped(c, vm)
	}
	if orDefault(&after.StackType, nic.StackType); after.StackType != dualStack {
		after.Ipv6Address, after.Ipv6AccessConfigs, after.Ipv6AccessType, after.InternalIpv6PrefixLength = "", nil, "", api.Opt[int]{}
	}
	// The interface gives up all but its external IPv4 address, and then takes what it wants again.
	after.Name, after.AccessConfigs, after.ParentNicName, after.Vlan, nic.AccessConfigs = nic.Name, nic.AccessConfigs, nic.ParentNicName, nic.Vlan, nil
	s.releaseInterfaces(c, nic)
	*nic = gce.NetworkInterface{AccessConfigs: after.AccessConfigs}
	s.instances.Refile(c, vm)
	return s.connect(c, vm, "resource", nic, after, subnet)
}

// NetworkSecurityPolicy is the rule for a field that names a policy for packets, rather than for HTTP requests.
func NetworkSecurityPolicy(field string) resource.Ref {
	return resource.Ref{
		Field: field, To: "securityPolicies", SameScope: true,
		Only: resource.Where(func(policy *gce.SecurityPolicy) bool { return policy.Type == "CLOUD_ARMOR_NETWORK" }, "The security policy must be of type CLOUD_ARMOR_NETWORK."),
	}
}

func setSecurityPolicy(c *ctx, vm *gce.Instance, request *gce.InstancesSetSecurityPolicyRequest) error {
	if request.SecurityPolicy != "" {
		policies := resource.KindOf[gce.SecurityPolicy](c, "securityPolicies")
		if _, err := policies.Resolve(c, "securityPolicy", &request.SecurityPolicy, NetworkSecurityPolicy("")); err != nil {
			return err
		}
	}
	for _, nicName := range request.NetworkInterfaces {
		nic, err := namedInterface(vm, nicName)
		if err != nil {
			return err
		}
		if len(nic.AccessConfigs) == 0 && request.SecurityPolicy != "" {
			return apierr.Invalid("networkInterfaces", nicName, "The interface has no access config.")
		}
		for _, access := range nic.AccessConfigs {
			access.SecurityPolicy = request.SecurityPolicy
		}
	}
	return nil
}

func (s *service) effectiveFirewalls(c *ctx, vm *gce.Instance) (*gce.InstancesGetEffectiveFirewallsResponse, error) {
	nic, err := namedInterface(vm, c.Query.Get("networkInterface"))
	if err != nil {
		return nil, err
	}
	effective := s.firewallsInForce(c, nic.Network)
	effective.Firewalls = slices.DeleteFunc(effective.Firewalls, func(rule *gce.Firewall) bool {
		tagged := slices.ContainsFunc(vm.Tags.Items, func(tag string) bool { return slices.Contains(rule.TargetTags, tag) })
		named := len(vm.ServiceAccounts) > 0 && slices.Contains(rule.TargetServiceAccounts, vm.ServiceAccounts[0].Email)
		return !tagged && !named && len(rule.TargetTags)+len(rule.TargetServiceAccounts) > 0
	})
	return effective, nil
}
