package integration

import (
	"net/netip"
	"testing"

	"github.com/stretchr/testify/assert"
	"google.golang.org/api/compute/v1"
)

const ipInUse = "IP_IN_USE_BY_ANOTHER_RESOURCE"

func (c *cloud) nic(vm string) *compute.NetworkInterface {
	c.t.Helper()
	return c.vm(vm).NetworkInterfaces[0]
}

// updateNIC patches a VM's first interface, with its current fingerprint.
func (c *cloud) updateNIC(vm string, patch *compute.NetworkInterface) write {
	patch.Fingerprint = c.nic(vm).Fingerprint
	return c.Instances.UpdateNetworkInterface(project, zone, vm, "nic0", patch)
}

func TestAliasRangesNeverOverlap(t *testing.T) {
	c := newCloud(t)
	c.createSubnet("vpc", "10.0.0.0/24", &compute.SubnetworkSecondaryRange{RangeName: "pods", IpCidrRange: "10.4.0.0/23"})
	pods := func(cidr string) []*compute.AliasIpRange {
		return []*compute.AliasIpRange{{SubnetworkRangeName: "pods", IpCidrRange: cidr}}
	}
	node := func(name, cidr string) write {
		return c.insertVM(name, inSubnet("vpc"), func(vm *compute.Instance) { vm.NetworkInterfaces[0].AliasIpRanges = pods(cidr) })
	}
	c.do(node("a", "/24"))
	c.do(node("b", "/24"))
	assert.Equal(t, [][]*compute.AliasIpRange{pods("10.4.0.0/24"), pods("10.4.1.0/24")}, [][]*compute.AliasIpRange{c.nic("a").AliasIpRanges, c.nic("b").AliasIpRanges})
	c.fails(node("c", "/32"), "IP_SPACE_EXHAUSTED", "is exhausted")
	c.fails(node("c", "10.4.0.8/29"), ipInUse, "already being used")
	c.invalid(node("c", "10.5.0.0/24"), "within 10.4.0.0/23")

	release := c.updateNIC("a", &compute.NetworkInterface{ForceSendFields: []string{"AliasIpRanges"}})
	c.do(release)
	refused(c, release, 412, "conditionNotMet", "fingerprint")
	c.do(c.updateNIC("b", &compute.NetworkInterface{AliasIpRanges: append(pods("10.4.1.0/24"), pods("/25")...)}))
	assert.Equal(t, "10.4.0.0/25", c.nic("b").AliasIpRanges[1].IpCidrRange)
	assert.Equal(t, "10.0.0.3", c.nic("b").NetworkIP)

	subnet := get(c, c.Subnetworks.Get(project, region, "vpc"))
	refused(c, c.Subnetworks.Patch(project, region, "vpc", &compute.Subnetwork{Fingerprint: subnet.Fingerprint, ForceSendFields: []string{"SecondaryIpRanges"}}),
		400, "resourceInUseByAnotherResource", "/instances/b'")
}

func TestSeveralInterfacesAndMovingOne(t *testing.T) {
	c := newCloud(t)
	a, b := c.createSubnet("a", "10.1.0.0/24"), c.createSubnet("b", "10.2.0.0/24")
	second := func(subnet string) func(*compute.Instance) {
		return func(vm *compute.Instance) {
			vm.NetworkInterfaces = append(vm.NetworkInterfaces, &compute.NetworkInterface{Subnetwork: subnet})
		}
	}
	c.invalid(c.insertVM("bad", inSubnet("a"), second(a.SelfLink)), "Subnetworks must be distinct")
	nic1 := c.createVM("web", ofType("n2-standard-4"), second(a.SelfLink)).NetworkInterfaces[1]
	assert.Equal(t, []string{"nic1", "10.1.0.2", a.Network}, []string{nic1.Name, nic1.NetworkIP, nic1.Network})

	c.fails(c.updateNIC("web", &compute.NetworkInterface{Subnetwork: b.SelfLink}), unsupported, stillRunning)
	c.do(c.Instances.Stop(project, zone, "web"))
	c.do(c.updateNIC("web", &compute.NetworkInterface{Subnetwork: b.SelfLink}))
	assert.Equal(t, []string{b.Network, "10.2.0.2"}, []string{c.nic("web").Network, c.nic("web").NetworkIP})
	c.fails(c.Subnetworks.Delete(project, region, "b"), "RESOURCE_IN_USE_BY_ANOTHER_RESOURCE", "/instances/web'")

	c.do(c.Instances.AddNetworkInterface(project, zone, "web", &compute.NetworkInterface{ParentNicName: "nic0", Vlan: 7}))
	assert.Equal(t, "nic0.7", c.vm("web").NetworkInterfaces[2].Name)
	refused(c, c.Instances.DeleteNetworkInterface(project, zone, "web", "nic1"), 400, "invalidResourceUsage", "Only a dynamic")
	c.do(c.Instances.DeleteNetworkInterface(project, zone, "web", "nic0.7"))
	assert.Len(t, c.vm("web").NetworkInterfaces, 2)
}

func TestSwapAnAccessConfig(t *testing.T) {
	c := newCloud(t)
	c.createVM("web")
	c.do(c.Addresses.Insert(project, region, &compute.Address{Name: "static"}))
	static := c.Addresses.Get(project, region, "static")
	add := c.Instances.AddAccessConfig(project, zone, "web", "nic0", &compute.AccessConfig{Name: "public", NatIP: get(c, static).Address})
	c.invalid(add, "At most one access config currently supported.")
	c.invalid(c.Instances.DeleteAccessConfig(project, zone, "web", "public", "nic0"), "'accessConfig'")
	c.do(c.Instances.DeleteAccessConfig(project, zone, "web", "external-nat", "nic0"))
	c.do(add)
	assert.Equal(t, "IN_USE", get(c, static).Status)

	c.do(c.Instances.UpdateAccessConfig(project, zone, "web", "nic0", &compute.AccessConfig{SetPublicPtr: true, PublicPtrDomainName: "example.com."}))
	assert.Equal(t, "example.com.", c.nic("web").AccessConfigs[0].PublicPtrDomainName)
	c.do(c.Instances.DeleteAccessConfig(project, zone, "web", "public", "nic0"))
	assert.Equal(t, "RESERVED", get(c, static).Status)
	c.invalid(c.Instances.Insert("other-project", zone, newVM("web", func(vm *compute.Instance) {
		vm.NetworkInterfaces[0].AccessConfigs[0].NatIP = get(c, static).Address
	})), "was not found in region")
}

func TestDualStack(t *testing.T) {
	c := newCloud(t)
	network := customNetwork("vpc")
	network.EnableUlaInternalIpv6 = true
	c.do(c.Networks.Insert(project, network))
	prefix := func(name, cidr, access string) netip.Prefix {
		c.do(c.Subnetworks.Insert(project, region, &compute.Subnetwork{
			Name: name, Network: "global/networks/vpc", IpCidrRange: cidr, StackType: "IPV4_IPV6", Ipv6AccessType: access,
		}))
		subnet := get(c, c.Subnetworks.Get(project, region, name))
		return netip.MustParsePrefix(subnet.InternalIpv6Prefix + subnet.ExternalIpv6Prefix)
	}
	internal, external := prefix("inside", "10.1.0.0/24", "INTERNAL"), prefix("outside", "10.2.0.0/24", "EXTERNAL")
	dual := func(vm *compute.Instance) { vm.NetworkInterfaces[0].StackType = "IPV4_IPV6" }
	c.invalid(c.insertVM("bad", dual), "does not support IPv6")
	c.createVM("a", dual, inSubnet("outside"))
	assert.True(t, external.Contains(netip.MustParseAddr(c.nic("a").Ipv6AccessConfigs[0].ExternalIpv6)))
	c.createVM("b", dual, inSubnet("inside"))
	c.createVM("c", inSubnet("inside"))
	c.do(c.updateNIC("c", &compute.NetworkInterface{StackType: "IPV4_IPV6"}))
	assert.True(t, internal.Contains(netip.MustParseAddr(c.nic("c").Ipv6Address)))
	assert.NotEqual(t, c.nic("b").Ipv6Address, c.nic("c").Ipv6Address)
	c.do(c.updateNIC("c", &compute.NetworkInterface{StackType: "IPV4_ONLY"}))
	assert.Empty(t, c.nic("c").Ipv6Address)
}

func TestEffectiveFirewallsFollowTags(t *testing.T) {
	c := newCloud(t)
	for _, tag := range []string{"web", "db"} {
		c.do(c.Firewalls.Insert(project, &compute.Firewall{Name: tag, TargetTags: []string{tag}, Allowed: []*compute.FirewallAllowed{{IPProtocol: "tcp"}}}))
	}
	c.createVM("web", func(vm *compute.Instance) { vm.Tags = &compute.Tags{Items: []string{"web"}} })
	var names []string
	for _, rule := range get(c, c.Instances.GetEffectiveFirewalls(project, zone, "web", "nic0")).Firewalls {
		names = append(names, rule.Name)
	}
	assert.ElementsMatch(t, []string{"default-allow-icmp", "default-allow-internal", "default-allow-rdp", "default-allow-ssh", "web"}, names)
	refused(c, c.Instances.GetEffectiveFirewalls(project, zone, "web", "nic1"), 400, "invalid", "'nic1'")
}
