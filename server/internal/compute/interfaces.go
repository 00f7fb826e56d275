package compute

import (
	"cmp"
	"net/netip"
	"slices"
	"strconv"

	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/resource"
	"github.com/gcesim/gcesim/store"
)

// eachIP visits the addresses that a VM's interfaces hold.
func eachIP(nics []*gce.NetworkInterface, visit func(in space, ip string)) {
	for _, nic := range nics {
		if nic.NetworkIP != "" {
			visit(networkSpace(nic.Network), nic.NetworkIP)
		}
		for _, access := range nic.AccessConfigs {
			if access.NatIP != "" {
				visit(internet, access.NatIP)
			}
		}
	}
}

func instanceTerms(_ *ctx, vm *gce.Instance) (terms []store.Term) {
	eachIP(vm.NetworkInterfaces, func(in space, ip string) {
		block, _ := parseRange(ip)
		terms = append(terms, in.term(block))
	})
	return terms
}

// createInterfaces connects a new VM to its networks.
func (s *service) createInterfaces(c *ctx, vm *gce.Instance) error {
	requested := vm.NetworkInterfaces
	switch limit := min(max(2, machineOf(vm).CPUs), 10); {
	case len(requested) == 0:
		return apierr.Invalid("resource.networkInterfaces", "", "At least one network interface is required.")
	case len(requested) > limit:
		return apierr.Invalid("resource.networkInterfaces", "", "Too many network interfaces. "+
			"The maximum number of network interfaces allowed for this machine type is %d.", limit)
	}
	vm.NetworkInterfaces = nil
	for i, nic := range requested {
		if i > 0 {
			s.instances.Refile(c, vm) // so that this interface sees the leases of those before it
		}
		nic.Name = "nic" + strconv.Itoa(i)
		if err := s.addInterface(c, vm, "resource.networkInterfaces["+strconv.Itoa(i)+"]", nic); err != nil {
			return err
		}
	}
	return nil
}

func (s *service) addInterface(c *ctx, vm *gce.Instance, field string, nic *gce.NetworkInterface) error {
	subnet, err := s.joinSubnet(c, field, nic)
	if err != nil {
		return err
	}
	orDefault(&nic.StackType, ipv4Only)
	switch {
	case slices.ContainsFunc(vm.NetworkInterfaces, func(other *gce.NetworkInterface) bool { return other.Subnetwork == nic.Subnetwork }):
		return apierr.Invalid(field+".subnetwork", "", "Subnetworks must be distinct for NICs attached to a VM.")
	case len(nic.AccessConfigs) > 1:
		return apierr.Invalid(field+".accessConfigs", "", "At most one access config currently supported.")
	case len(nic.AliasIPRanges) > 0 || nic.StackType != ipv4Only:
		return apierr.Unimplemented("alias ranges and IPv6 on an interface")
	}
	if err := s.assignInternalIP(c, field+".networkIP", nic, subnet); err != nil {
		return err
	}
	for _, access := range nic.AccessConfigs {
		if err := s.prepareAccess(c, field+".accessConfigs[0]", access); err != nil {
			return err
		}
		if access.NatIP == "" {
			if access.NatIP, err = newExternalIP(c); err != nil {
				return err
			}
		}
	}
	nic.Fingerprint = c.NewFingerprint()
	vm.NetworkInterfaces = append(vm.NetworkInterfaces, nic)
	return nil
}

// joinSubnet works out an interface's network and subnetwork, either of which may be left out.
func (s *service) joinSubnet(c *ctx, field string, nic *gce.NetworkInterface) (*gce.Subnetwork, error) {
	if nic.Subnetwork == "" {
		orDefault(&nic.Network, defaultNetworkPath)
		network, err := s.networks.Resolve(c, field+".network", &nic.Network, resource.Ref{Invalid: true})
		if err != nil {
			return nil, err
		}
		if !network.AutoCreateSubnetworks.Value {
			return nil, apierr.Invalid(field, "", "Subnetwork should be specified for custom subnetmode network")
		}
		subnet := c.Target.InRegion("subnetworks", network.Name)
		subnet.Project = resource.NameOf(nic.Network).Project
		nic.Subnetwork = subnet.Link()
	}
	subnet, err := s.resolveSubnet(c, field+".subnetwork", &nic.Subnetwork)
	switch {
	case err != nil:
		return nil, err
	case cmp.Or(nic.Network, subnet.Network) != subnet.Network:
		return nil, apierr.Invalid(field+".subnetwork", nic.Subnetwork, "Subnetwork does not belong to the network '%s'.", resource.NameOf(nic.Network))
	case subnet.Purpose != "PRIVATE" && subnet.Purpose != "PRIVATE_RFC_1918":
		return nil, apierr.Invalid(field+".subnetwork", nic.Subnetwork, "Subnetwork must have purpose=PRIVATE.")
	}
	nic.Network = subnet.Network
	return subnet, nil
}

func (s *service) assignInternalIP(c *ctx, field string, nic *gce.NetworkInterface, subnet *gce.Subnetwork) (err error) {
	if nic.NetworkIP == "" {
		nic.NetworkIP, err = newInternalIP(c, subnet)
		return err
	}
	ip, err := netip.ParseAddr(nic.NetworkIP)
	if n, _ := resource.ParseName(nic.NetworkIP, c.Target.Project); err != nil && n.Collection == "addresses" {
		// gcloud sends a reserved address by its link.
		reserved, err := s.addresses.Resolve(c, field, &nic.NetworkIP, resource.Ref{Invalid: true})
		if err != nil {
			return err
		}
		ip = blockOf(reserved).Addr()
	} else if err != nil {
		return apierr.Invalid(field, nic.NetworkIP, "Must be a valid IP address.")
	}
	nic.NetworkIP = ip.String()
	if err := checkInSubnet(field, ip, subnet); err != nil {
		return err
	}
	_, err = s.claim(c, networkSpace(nic.Network), ip)
	return err
}

// claim takes a chosen address for c.Target, unless a VM has it. It returns the address's reservation, if any.
func (s *service) claim(c *ctx, in space, ip netip.Addr) (*gce.Address, error) {
	if _, taken := in.holder(c, "instances", ip); taken {
		return nil, ipInUse(ip)
	}
	reserved, found := in.holder(c, "addresses", ip)
	if !found {
		return nil, nil
	}
	s.useReserved(c, in, ip.String(), true)
	return s.addresses.Get(c, reserved), s.addresses.CheckReady(c, reserved)
}

// prepareAccess fills in an access config, and checks the reserved address that it may ask for.
func (s *service) prepareAccess(c *ctx, field string, access *gce.AccessConfig) error {
	orDefault(&access.Type, "ONE_TO_ONE_NAT")
	orDefault(&access.Name, "external-nat")
	if access.NatIP == "" {
		orDefault(&access.NetworkTier, premiumTier)
		return nil
	}
	ip, _ := netip.ParseAddr(access.NatIP)
	if n, found := internet.holder(c, "addresses", ip); !found || n != c.Target.InRegion("addresses", n.Name) {
		return apierr.Invalid(field+".natIP", access.NatIP,
			"The specified external IP address '%s' was not found in region '%s'.", access.NatIP, c.Target.Region())
	}
	if _, taken := internet.holder(c, "instances", ip); taken {
		return apierr.Invalid(field+".natIP", access.NatIP, "The specified external IP address '%s' is already in use.", access.NatIP)
	}
	reserved, err := s.claim(c, internet, ip)
	if err != nil {
		return err
	}
	if orDefault(&access.NetworkTier, reserved.NetworkTier); access.NetworkTier != reserved.NetworkTier {
		return apierr.Invalid(field+".natIP", access.NatIP, "The network tier of the address (%s) must match that of the access config (%s).",
			reserved.NetworkTier, access.NetworkTier)
	}
	return nil
}

// assignEphemeralIPs gives an external address to each access config that lacks one, as a VM starts.
func (s *service) assignEphemeralIPs(c *ctx, vm *gce.Instance) (err error) {
	for _, nic := range vm.NetworkInterfaces {
		for _, access := range nic.AccessConfigs {
			if access.NatIP != "" {
				continue
			}
			if access.NatIP, err = newExternalIP(c); err != nil {
				return err
			}
			s.instances.Refile(c, vm)
		}
	}
	return nil
}

// dropEphemeralIPs gives up the external addresses that are not reserved, as a VM stops.
func dropEphemeralIPs(c *ctx, vm *gce.Instance) {
	for _, nic := range vm.NetworkInterfaces {
		for _, access := range nic.AccessConfigs {
			ip, _ := netip.ParseAddr(access.NatIP)
			if _, reserved := internet.holder(c, "addresses", ip); !reserved {
				access.NatIP = ""
			}
		}
	}
}

func (s *service) releaseInterfaces(c *ctx, vm *gce.Instance) {
	eachIP(vm.NetworkInterfaces, func(in space, ip string) { s.useReserved(c, in, ip, false) })
}
