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

// eachLease visits the blocks that interfaces hold.
func eachLease(nics []*gce.NetworkInterface, visit func(space, netip.Prefix)) {
	for _, nic := range nics {
		hold := func(in space, text string) {
			if text != "" {
				block, _ := parseRange(text)
				visit(in, block)
			}
		}
		internal := networkSpace(nic.Network)
		hold(internal, nic.NetworkIP)
		for _, alias := range nic.AliasIPRanges {
			hold(internal, alias.IPCidrRange)
		}
		if ip := ipv6Of(nic); ip != "" {
			visit(internal, netip.PrefixFrom(netip.MustParseAddr(ip), interfacePrefixLength))
		}
		for _, access := range nic.AccessConfigs {
			hold(internet, access.NatIP)
		}
	}
}

func instanceTerms(_ *ctx, vm *gce.Instance) (terms []store.Term) {
	eachLease(vm.NetworkInterfaces, func(in space, block netip.Prefix) { terms = append(terms, in.term(block)) })
	if reservation := consumedBy(vm); reservation != "" {
		terms = append(terms, store.Term{Index: consumerIndex, Value: reservation})
	}
	return terms
}

func interfaceNamed(nics []*gce.NetworkInterface, nicName string) *gce.NetworkInterface {
	return firstOf(nics, func(nic *gce.NetworkInterface) bool { return nic.Name == nicName })
}

// createInterfaces connects a new VM to its networks.
func (s *service) createInterfaces(c *ctx, vm *gce.Instance) error {
	requested := vm.NetworkInterfaces
	if len(requested) == 0 {
		return apierr.Invalid("resource.networkInterfaces", "", "At least one network interface is required.")
	}
	if err := checkInterfaceCount(c, vm, len(requested)); err != nil {
		return err
	}
	vm.NetworkInterfaces = nil
	for i, nic := range requested {
		if i > 0 {
			s.instances.Refile(c, vm) // so that this interface sees the leases of those before it
		}
		if err := s.addInterface(c, vm, "resource.networkInterfaces["+strconv.Itoa(i)+"]", nic); err != nil {
			return err
		}
	}
	return nil
}

func checkInterfaceCount(c *ctx, vm *gce.Instance, count int) error {
	if limit := min(max(2, machineOf(c, vm).CPUs), 10); count > limit {
		return apierr.Invalid("resource.networkInterfaces", "", "Too many network interfaces. "+
			"The maximum number of network interfaces allowed for this machine type is %d.", limit)
	}
	return nil
}

func oneAccessConfig(field string) error {
	return apierr.Invalid(field, "", "At most one access config currently supported.")
}

func (s *service) addInterface(c *ctx, vm *gce.Instance, field string, wanted *gce.NetworkInterface) error {
	if wanted.NetworkAttachment != "" {
		if err := s.enterAttachment(c, field, wanted); err != nil {
			return err
		}
	}
	subnet, err := s.joinSubnet(c, field, wanted)
	if err := cmp.Or(err, nameInterface(vm, field, wanted), checkInterfaceCount(c, vm, len(vm.NetworkInterfaces)+1)); err != nil {
		return err
	}
	if len(wanted.AccessConfigs) > 1 {
		return oneAccessConfig(field + ".accessConfigs")
	}
	for _, access := range wanted.AccessConfigs {
		if err := s.prepareAccess(c, field+".accessConfigs[0]", access); err != nil {
			return err
		}
		if access.NatIP == "" && !hasNoGuest(vm) {
			if access.NatIP, err = newExternalIP(c); err != nil {
				return err
			}
		}
	}
	nic := new(gce.NetworkInterface)
	vm.NetworkInterfaces = append(vm.NetworkInterfaces, nic)
	return s.connect(c, vm, field, nic, wanted, subnet)
}

// connect makes one of a VM's interfaces into the wanted one, taking its addresses from a subnetwork.
func (s *service) connect(c *ctx, vm *gce.Instance, field string, nic, wanted *gce.NetworkInterface, subnet *gce.Subnetwork) error {
	if slices.ContainsFunc(vm.NetworkInterfaces, func(other *gce.NetworkInterface) bool { return other.Subnetwork == wanted.Subnetwork }) {
		return apierr.Invalid(field+".subnetwork", "", "Subnetworks must be distinct for NICs attached to a VM.")
	}
	orDefault(&wanted.StackType, ipv4Only)
	if err := cmp.Or(s.assignInternalIP(c, field+".networkIP", wanted, subnet), s.assignIPv6(c, field, wanted, subnet)); err != nil {
		return err
	}
	*nic = *wanted
	nic.Fingerprint = c.NewFingerprint()
	return s.assignAliases(c, vm, field, nic, wanted.AliasIPRanges)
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
	case nic.Network != "" && nic.Network != subnet.Network:
		if _, err := s.networks.Resolve(c, field+".network", &nic.Network, resource.Ref{Invalid: true}); err != nil || nic.Network != subnet.Network {
			return nil, cmp.Or(err, error(apierr.Invalid(field+".subnetwork", nic.Subnetwork, "Subnetwork does not belong to the network '%s'.", resource.LastName(nic.Network))))
		}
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

// claim takes a chosen address for c.Target, unless it is in use. It returns the address's reservation, if any.
func (s *service) claim(c *ctx, in space, ip netip.Addr) (*gce.Address, error) {
	if len(in.users(c, ip)) > 0 {
		return nil, ipInUse(ip)
	}
	reserved, found := in.holder(c, "addresses", ip)
	if !found {
		return nil, nil
	}
	if reserved.Project != c.Target.Project || s.addresses.Get(c, reserved).Purpose == serverless {
		return nil, ipInUse(ip)
	}
	s.usingReserved(c, true)(in, single(ip))
	return s.addresses.Get(c, reserved), s.addresses.CheckReady(c, reserved)
}

func defaultAccess(access *gce.AccessConfig) {
	orDefault(&access.Type, "ONE_TO_ONE_NAT")
	orDefault(&access.Name, "external-nat")
}

// prepareAccess fills in an access config, and checks the reserved address that it may ask for.
func (s *service) prepareAccess(c *ctx, field string, access *gce.AccessConfig) error {
	if defaultAccess(access); access.Type != "ONE_TO_ONE_NAT" {
		return apierr.Invalid(field+".type", access.Type, "IPv6 access is set by the interface's stackType.")
	}
	if access.NatIP == "" {
		orDefault(&access.NetworkTier, s.defaultTier(c))
		return nil
	}
	ip, _ := netip.ParseAddr(access.NatIP)
	if n, found := internet.holder(c, "addresses", ip); !found || n != c.Target.InRegion("addresses", n.Name) {
		return apierr.Invalid(field+".natIP", access.NatIP,
			"The specified external IP address '%s' was not found in region '%s'.", access.NatIP, c.Target.Region())
	}
	if len(internet.users(c, ip)) > 0 {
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

// releaseInterfaces takes c.Target off the users of the reserved addresses that its interfaces have.
func (s *service) releaseInterfaces(c *ctx, nics ...*gce.NetworkInterface) {
	eachLease(nics, s.usingReserved(c, false))
}
