package compute

import (
	"cmp"
	"net/netip"
	"slices"
	"time"

	"github.com/gcesim/gcesim/fixtures/catalog"
	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/resource"
	"github.com/gcesim/gcesim/store"
)

const premiumTier = "PREMIUM"

var (
	// privatePools are where a range for peering is looked for.
	privatePools = []netip.Prefix{
		netip.MustParsePrefix("10.0.0.0/9"), netip.MustParsePrefix("172.16.0.0/12"), netip.MustParsePrefix("192.168.0.0/16"),
	}
	// globalIPv6Pool is part of the range for documentation, which is not routed.
	globalIPv6Pool = netip.MustParsePrefix("2001:db8::/48")
)

func (s *service) declareAddresses() {
	s.addresses = resource.Declare(s.registry, resource.Kind[gce.Address]{
		Collection: "addresses", Noun: "address", Resources: []string{"addresses", "globalAddresses"},
		Standard: crud | resource.SetLabels | resource.IAM,
		Refs:     []resource.Ref{{Field: "subnetwork", To: "subnetworks"}, {Field: "network", To: "networks", SameProject: true}},
		Usage:    addressUsage,
		Terms:    s.addressTerms,
		Defaults: func(address *gce.Address) {
			address.Description.Default("")
			orDefault(&address.AddressType, "EXTERNAL")
		},
		UsersChanged: listRouters,
		Create:       s.createAddress,
		Import:       s.addressImport(),
		Creation: []resource.Stage[gce.Address]{{After: 2 * time.Second, Run: func(_ *ctx, address *gce.Address) error {
			settleAddress(address)
			return nil
		}}},
		CheckDelete: checkAddressUnused,
	})
	s.addresses.Define("move", resource.Change(2*time.Second, s.moveAddress))
}

func checkAddressUnused(c *ctx, address *gce.Address) error {
	if len(address.Users) > 0 {
		return apierr.InUse("address", c.Target, resource.NameOf(address.Users[0]))
	}
	return nil
}

// moveAddress hands an external address over to another project.
func (s *service) moveAddress(c *ctx, address *gce.Address, request *gce.RegionAddressesMoveRequest) (err error) {
	const field = "destinationAddress"
	to, ok := resource.ParseName(request.DestinationAddress, c.Target.Project)
	if !ok || to.Collection != c.Target.Collection || to.Scope != c.Target.Scope {
		return apierr.Invalid(field, request.DestinationAddress, "Must be the URL of an address in the same scope.")
	}
	switch to.Project, err = c.Project(to.Project); {
	case err != nil:
		return err
	case to.Project == c.Target.Project || catalog.IsImageProject(to.Project):
		return apierr.Invalid(field, request.DestinationAddress, "The destination must be in another of your projects.")
	case address.AddressType != "EXTERNAL" || address.Subnetwork != "":
		return apierr.InvalidUsage("Only an external address that belongs to no subnetwork can be moved.")
	case c.Exists(to):
		return apierr.AlreadyExists(to)
	}
	moved := api.Clone(address)
	moved.Name, moved.Description = to.Name, cmp.Or(request.Description, address.Description)
	if err := cmp.Or(resource.CheckName(field, to.Name), checkAddressUnused(c, address), s.addresses.Remove(c, c.Target)); err != nil {
		return err
	}
	s.addresses.Add(c, to, moved)
	return nil
}

func blockOf(address *gce.Address) netip.Prefix {
	ip := netip.MustParseAddr(address.Address)
	return netip.PrefixFrom(ip, address.PrefixLength.Or(ip.BitLen()))
}

func (s *service) addressTerms(c *ctx, address *gce.Address) []store.Term {
	in := internet
	switch {
	case address.AddressType == "EXTERNAL" && address.Subnetwork == "":
	case address.Network != "":
		in = networkSpace(address.Network)
	default:
		subnet := s.subnetworks.Get(c, resource.NameOf(address.Subnetwork))
		if subnet == nil { // it was in another project, which has been reset
			return nil
		}
		in = networkSpace(subnet.Network)
	}
	return []store.Term{in.term(blockOf(address))}
}

func settleAddress(address *gce.Address) {
	if address.Status = "RESERVED"; len(address.Users) > 0 {
		address.Status = "IN_USE"
	}
}

func (s *service) createAddress(c *ctx, address *gce.Address) error {
	address.Status = "RESERVING"
	address.Labels = nil // Google ignores them here; they take a setLabels
	if address.AddressType == "EXTERNAL" && address.IPVersion != "IPV6" {
		orDefault(&address.NetworkTier, s.defaultTier(c))
	}
	orDefault(&address.NetworkTier, premiumTier)
	wanted, err := netip.ParseAddr(address.Address)
	if address.Address != "" && (err != nil || wanted.Zone() != "") {
		return apierr.Invalid("resource.address", address.Address, "Must be a valid IP address.")
	}
	switch {
	case address.AddressType != "EXTERNAL" && address.NetworkTier != premiumTier:
		return apierr.Invalid("resource.networkTier", address.NetworkTier, "An internal address is always in the PREMIUM tier.")
	case address.IPVersion == "IPV6" && c.Target.Scope != resource.Global:
		return s.reserveIPv6(c, address)
	case address.AddressType == "EXTERNAL":
		return s.reserveExternal(c, address, wanted)
	case c.Target.Scope == resource.Global || address.Purpose == "IPSEC_INTERCONNECT":
		return s.reserveRange(c, address, wanted)
	}
	return s.reserveInternal(c, address, wanted)
}

func (s *service) reserveExternal(c *ctx, address *gce.Address, wanted netip.Addr) error {
	global := c.Target.Scope == resource.Global
	switch {
	case address.Subnetwork != "" || address.Network != "" || address.PrefixLength.Set || address.Purpose != "":
		return apierr.Invalid("resource.addressType", address.AddressType,
			"An external address cannot have a network, a subnetwork, a prefix length or a purpose.")
	case global && address.NetworkTier != premiumTier:
		return apierr.Invalid("resource.networkTier", address.NetworkTier, "A global address must be in the PREMIUM tier.")
	case wanted.IsValid():
		// An external address can be chosen only by promoting an ephemeral one.
		users := internet.users(c, wanted)
		if _, reserved := internet.holder(c, "addresses", wanted); reserved || len(users) == 0 ||
			users[0].Project != c.Target.Project || users[0].Region() != c.Target.Region() || users[0].Collection == "vpnGateways" {
			return apierr.Invalid("resource.address", wanted,
				"Specified IP address is not allocated to the project or does not belong to the specified scope.")
		}
		address.Users = []string{users[0].Link()}
		return nil
	case address.IPVersion == "IPV6":
		address.Address = newGlobalIPv6(c)
		return nil
	}
	ip, err := newExternalIP(c)
	address.Address = ip
	return err
}

func newGlobalIPv6(c *ctx) string {
	block, _ := internet.allocate(c, spanOf(globalIPv6Pool), 128) // there are 2^80
	return block.Addr().String()
}

func newExternalIP(c *ctx) (string, error) {
	block, found := allocateExternal(c)
	if !found {
		return "", apierr.Failed("IP_SPACE_EXHAUSTED", "gcesim has no external IP address left in %s.", externalPool)
	}
	return block.Addr().String(), nil
}

func (s *service) reserveInternal(c *ctx, address *gce.Address, wanted netip.Addr) error {
	if address.Network != "" || address.PrefixLength.Set || address.Purpose == "VPC_PEERING" {
		return apierr.Invalid("resource.purpose", address.Purpose, "A regional internal address cannot be a range, or have a network.")
	}
	orDefault(&address.Purpose, "GCE_ENDPOINT")
	orDefault(&address.Subnetwork, defaultNetwork)
	subnet, err := s.resolveSubnet(c, "resource.subnetwork", &address.Subnetwork)
	if err != nil {
		return err
	}
	if !wanted.IsValid() {
		address.Address, err = newInternalIP(c, subnet)
		return err
	}
	if err := checkInSubnet("resource.address", wanted, subnet); err != nil {
		return err
	}
	return adopt(c, address, networkSpace(subnet.Network), single(wanted))
}

// adopt reserves a chosen block. It may be the very block that one of the project's VMs has.
func adopt(c *ctx, address *gce.Address, in space, block netip.Prefix) error {
	held, taken := in.firstIn(c, block)
	if _, reserved := in.holder(c, "addresses", block.Addr()); reserved || taken && (held.block != block || held.holder.Project != c.Target.Project) {
		return ipInUse(block.Addr())
	}
	if taken {
		address.Users = []string{held.holder.Link()}
	}
	return nil
}

func (s *service) reserveIPv6(c *ctx, address *gce.Address) error {
	if address.Subnetwork == "" {
		return apierr.Required("resource.subnetwork")
	}
	subnet, err := s.resolveSubnet(c, "resource.subnetwork", &address.Subnetwork)
	if err != nil {
		return err
	}
	block, err := takeIPv6(c, "resource.address", address.Address, subnet)
	switch {
	case err != nil:
		return err
	case subnet.Ipv6AccessType != address.AddressType:
		return apierr.Invalid("resource.addressType", address.AddressType, "It must be the IPv6 access type of the subnetwork.")
	}
	address.Address, address.PrefixLength = block.Addr().String(), api.Some(block.Bits())
	return adopt(c, address, networkSpace(subnet.Network), block)
}

// resolveSubnet resolves a subnetwork from which c.Target can take addresses.
func (s *service) resolveSubnet(c *ctx, field string, reference *string) (*gce.Subnetwork, error) {
	subnet, err := s.subnetworks.Resolve(c, field, reference, resource.Ref{Invalid: true})
	switch {
	case err != nil:
		return nil, err
	case resource.LastName(subnet.Region) != c.Target.Region():
		return nil, apierr.Invalid(field, *reference, "Scope of the specified subnetwork doesn't match the scope of the resource.")
	case subnet.Purpose != "PRIVATE" && subnet.Purpose != "PRIVATE_RFC_1918":
		return nil, apierr.Invalid(field, *reference, "Subnetwork must have purpose=PRIVATE.")
	}
	return subnet, s.networks.CheckReady(c, resource.NameOf(subnet.Network))
}

func newInternalIP(c *ctx, subnet *gce.Subnetwork) (string, error) {
	block, found := networkSpace(subnet.Network).allocate(c, usable(netip.MustParsePrefix(subnet.IPCidrRange)), 32)
	if !found {
		return "", spaceExhausted(subnet.SelfLink)
	}
	return block.Addr().String(), nil
}

func spaceExhausted(link string) error {
	return apierr.Failed("IP_SPACE_EXHAUSTED", "IP space of '%s' is exhausted.", resource.NameOf(link))
}

func checkInSubnet(field string, ip netip.Addr, subnet *gce.Subnetwork) error {
	switch primary := netip.MustParsePrefix(subnet.IPCidrRange); {
	case !primary.Contains(ip):
		return apierr.Invalid(field, ip, "Requested internal IP is outside the subnetwork CIDR range.")
	case !usable(primary).holds(single(ip)):
		return apierr.Invalid(field, ip, "Requested internal IP is one of the subnetwork's reserved addresses.")
	}
	return nil
}

func ipInUse(ip any) error {
	return apierr.Failed("IP_IN_USE_BY_ANOTHER_RESOURCE", "IP '%v' is already being used by another resource.", ip)
}

// reserveRange reserves a block of a network that lies outside all of its subnetworks.
func (s *service) reserveRange(c *ctx, address *gce.Address, wanted netip.Addr) error {
	switch {
	case !slices.Contains([]string{"VPC_PEERING", "PRIVATE_SERVICE_CONNECT", "IPSEC_INTERCONNECT"}, address.Purpose):
		return apierr.Invalid("resource.purpose", address.Purpose,
			"The purpose of a global internal address must be VPC_PEERING or PRIVATE_SERVICE_CONNECT.")
	case address.Network == "":
		return apierr.Required("resource.network")
	case address.Purpose == "PRIVATE_SERVICE_CONNECT" && !wanted.IsValid():
		return apierr.Required("resource.address")
	case address.Purpose != "PRIVATE_SERVICE_CONNECT" && !address.PrefixLength.Set:
		return apierr.Required("resource.prefixLength")
	}
	bits := address.PrefixLength.Or(32)
	if err := apierr.InRange("resource.prefixLength", bits, 8, 32); err != nil {
		return err
	}
	network := s.networks.Get(c, resource.NameOf(address.Network))
	leases := networkSpace(address.Network)
	if block := netip.PrefixFrom(wanted, bits); wanted.IsValid() {
		_, leased := leases.firstIn(c, block)
		switch {
		case !wanted.Is4() || block != block.Masked():
			return apierr.Invalid("resource.address", wanted, "Must be the first address of an IPv4 range of length %d.", bits)
		case leased || s.subnetOverlapping(c, network, block).Name != "":
			return apierr.Invalid("resource.address", wanted, "The range %s overlaps a range that is already in the network.", block)
		}
		return nil
	}
	for _, pool := range privatePools {
		for within := spanOf(pool); ; {
			block, found := leases.firstFree(c, within, bits)
			if !found {
				break
			}
			obstacle := s.subnetOverlapping(c, network, block)
			if obstacle.Name == "" {
				address.Address = block.Addr().String()
				return nil
			}
			for _, r := range rangesOf(s.subnetworks.Get(c, obstacle)) {
				if r.prefix.Overlaps(block) {
					within.first = lastOf(r.prefix).Next()
				}
			}
		}
	}
	return spaceExhausted(address.Network)
}

// usingReserved returns a function that records that c.Target has started or stopped using a
// block, if it is a reserved one.
func (s *service) usingReserved(c *ctx, using bool) func(space, netip.Prefix) {
	return func(in space, block netip.Prefix) {
		if reserved, found := in.holder(c, "addresses", block.Addr()); found {
			s.addresses.UpdateIfPresent(c, reserved, func(address *gce.Address) {
				if address.Users = without(address.Users, c.Target.Link()); using {
					address.Users = append(address.Users, c.Target.Link())
				}
				settleAddress(address)
			})
		}
	}
}

// listRouters shows the routers whose NAT has an address among its users.
func listRouters(c *ctx, address *gce.Address) {
	others := slices.DeleteFunc(address.Users, func(link string) bool { return resource.NameOf(link).Collection == "routers" })
	address.Users = slices.Concat(others, c.UsersIn(c.Target, "routers"))
	settleAddress(address)
}
