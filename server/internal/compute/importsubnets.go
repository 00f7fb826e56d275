package compute

import (
	"cmp"
	"net/netip"
	"slices"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/resource"
)

// A subnetwork that an export leaves out is worked out from all that is in it, and from what its neighbours need.

// The prefix lengths to which a guessed range is widened where there is room, so that more VMs fit.
const roomyPrimary, roomySecondary = 20, 16

// SubnetUse is what an exported resource shows of a subnetwork.
type SubnetUse struct {
	User                *resource.Item
	Subnetwork, Network string // the second may be unknown
	// Block, if it is known, lies in the range of this name, or is the Whole of it. The primary range has no name.
	Range, Block string
	Whole        bool
	// IPv6 is an address in its IPv6 range, whose access type is given.
	IPv6, IPv6Access string
	// Purpose is empty for an ordinary subnetwork.
	Purpose string
}

// OnSubnetUses adds a source of uses, for a load to consult.
func (p Platform) OnSubnetUses(report func(c *ctx, use func(SubnetUse))) {
	p.s.subnetUses = append(p.s.subnetUses, report)
}

func reportSubnetUses(c *ctx, use func(SubnetUse)) {
	interfaces := func(user *item, nics []*gce.NetworkInterface) {
		for _, nic := range nics {
			u := SubnetUse{User: user, Subnetwork: nic.Subnetwork, Network: nic.Network, Block: nic.NetworkIP, IPv6: ipv6Of(nic), IPv6Access: nic.Ipv6AccessType}
			use(u)
			for _, alias := range nic.AliasIPRanges {
				u.Range, u.Block = alias.SubnetworkRangeName, alias.IPCidrRange
				use(u)
			}
		}
	}
	for user, vm := range resource.ItemsOf[gce.Instance](c, "instances") {
		interfaces(user, vm.NetworkInterfaces)
	}
	for user, template := range resource.ItemsOf[gce.InstanceTemplate](c, "instanceTemplates") {
		interfaces(user, interfacesOf(template))
	}
	for user, group := range resource.ItemsOf[gce.InstanceGroup](c, "instanceGroups") {
		use(SubnetUse{User: user, Subnetwork: group.Subnetwork, Network: group.Network})
	}
	for user, address := range resource.ItemsOf[gce.Address](c, "addresses") {
		if address.IPVersion == "IPV6" {
			use(SubnetUse{User: user, Subnetwork: address.Subnetwork, IPv6: address.Address, IPv6Access: address.AddressType})
		} else {
			use(SubnetUse{User: user, Subnetwork: address.Subnetwork, Block: address.Address})
		}
	}
}

// fillInRanges gives an exported subnetwork the secondary ranges of clusters that were made after it was saved.
func (s *service) fillInRanges(c *ctx, subnet *gce.Subnetwork, saved *item) {
	for _, report := range s.subnetUses {
		report(c, func(use SubnetUse) {
			n, _ := resource.ParseName(use.Subnetwork, use.User.Name.Project)
			listed := slices.ContainsFunc(subnet.SecondaryIPRanges, func(r *gce.SubnetworkSecondaryRange) bool { return r.RangeName == use.Range })
			if n == c.Target && saved.Exported && use.User.Exported && use.Range != "" && use.Block != "" && !listed {
				subnet.SecondaryIPRanges = append(subnet.SecondaryIPRanges, &gce.SubnetworkSecondaryRange{RangeName: use.Range, IPCidrRange: use.Block})
				c.Note("given secondary ranges that clusters use")
			}
		})
	}
}

// guess is a subnetwork in the making. Its first range is the primary one.
type guess struct {
	name, network name
	user          *item
	ranges        []*guessedRange
	ipv6          netip.Prefix
	ipv6Access    string
	purpose       string
}

// guessedRange has no prefix if nothing shows where it lies.
type guessedRange struct {
	subnetRange
	fixed bool
}

// cover returns the smallest range that holds a block and another, if there is another.
func cover(block, other netip.Prefix) netip.Prefix {
	for other.IsValid() && (block.Bits() > other.Bits() || !block.Contains(other.Addr())) {
		block = wider(block)
	}
	return block
}

func wider(block netip.Prefix) netip.Prefix {
	return netip.PrefixFrom(block.Addr(), block.Bits()-1).Masked()
}

func (g *guess) add(use SubnetUse) {
	orDefault(&g.purpose, use.Purpose)
	if network, ok := resource.ParseName(use.Network, g.name.Project); ok && g.network.Name == "" {
		g.network = network.InGlobal("networks", network.Name)
	}
	if ip, err := netip.ParseAddr(use.IPv6); err == nil && ip.Is6() {
		g.ipv6, g.ipv6Access = netip.PrefixFrom(ip, 64).Masked(), use.IPv6Access
	}
	i := slices.IndexFunc(g.ranges, func(r *guessedRange) bool { return r.name == use.Range })
	if i < 0 {
		i, g.ranges = len(g.ranges), append(g.ranges, &guessedRange{subnetRange: subnetRange{name: use.Range}})
	}
	block, known := parseRange(use.Block)
	if r := g.ranges[i]; known && block.Addr().Is4() && !r.fixed {
		r.prefix, r.fixed = cover(block.Masked(), r.prefix), use.Whole
		for r.prefix.Bits() > longestSubnetPrefix || i == 0 && r.prefix.Bits() > 0 && !usable(r.prefix).holds(block) {
			r.prefix = wider(r.prefix)
		}
	}
}

// guessSubnets returns those that exported resources use and the load does not have.
func (s *service) guessSubnets(c *ctx) (guesses []*guess) {
	byName := map[name]*guess{}
	for listed := range resource.ItemsOf[gce.Subnetwork](c, "subnetworks") {
		byName[listed.Name] = nil
	}
	for _, report := range append([]func(*ctx, func(SubnetUse)){reportSubnetUses}, s.subnetUses...) {
		report(c, func(use SubnetUse) {
			n, _ := resource.ParseName(use.Subnetwork, use.User.Name.Project)
			g, seen := byName[n]
			if !seen && use.User.Exported && n.Collection == "subnetworks" {
				g = &guess{name: n, user: use.User, ranges: []*guessedRange{{}}}
				byName[n], guesses = g, append(guesses, g)
			}
			if g != nil {
				g.add(use)
			}
		})
	}
	return guesses
}

func (s *service) fillInSubnets(c *ctx) error {
	guesses := s.guessSubnets(c)
	for _, g := range guesses {
		if err := s.fillInNetwork(c, g); err != nil {
			return err
		}
	}
	guesses = slices.DeleteFunc(guesses, func(g *guess) bool { return !s.improvesOn(c, g) })
	for _, g := range guesses {
		for _, r := range g.ranges {
			s.makeRoomy(c, g, r, guesses)
		}
		subnet := api.Clone(cmp.Or(s.subnetworks.Get(c, g.name), &gce.Subnetwork{Network: g.network.Link(), Purpose: g.purpose}))
		if err := c.FillIn(g.name, g.describe(subnet), g.user); err != nil {
			return err
		}
	}
	return nil
}

// fillInNetwork settles the network of a guess. One that is unknown is named after the subnetwork.
func (s *service) fillInNetwork(c *ctx, g *guess) error {
	if _, err := c.Project(g.name.Project); err != nil {
		return &resource.LoadError{Item: g.user, Missing: g.name, Err: err}
	}
	if subnet := s.subnetworks.Get(c, g.name); subnet != nil {
		g.network = resource.NameOf(subnet.Network)
	}
	if orDefault(&g.network, g.name.InGlobal("networks", g.name.Name)); c.Exists(g.network) {
		return nil
	}
	return c.FillIn(g.network, standInNetwork(c.At(g.network), g.user), g.user)
}

// improvesOn reports whether a subnetwork is missing, or is provisional and lacks something. The guess then keeps the rest.
func (s *service) improvesOn(c *ctx, g *guess) (lacking bool) {
	subnet := s.subnetworks.Get(c, g.name)
	if subnet == nil || !s.subnetworks.Import.Provisional(c, subnet) {
		return subnet == nil
	}
	had := rangesOf(subnet)
	for _, r := range g.ranges {
		i := slices.IndexFunc(had, func(old subnetRange) bool { return old.name == r.name })
		if i >= 0 && cover(had[i].prefix, r.prefix) == had[i].prefix {
			r.prefix, r.fixed = had[i].prefix, true
		} else {
			lacking = true
		}
	}
	for _, old := range had {
		g.add(SubnetUse{Range: old.name})
		if r := g.ranges[len(g.ranges)-1]; r.name == old.name && !r.prefix.IsValid() {
			r.prefix, r.fixed = old.prefix, true
		}
	}
	return lacking || g.ipv6.IsValid() && ipv6PrefixOf(subnet) == ""
}

// makeRoomy widens a range, or finds a place for it, clear of the network's other ranges and of those still to be made.
func (s *service) makeRoomy(c *ctx, g *guess, r *guessedRange, all []*guess) {
	var others []subnetRange
	var taken []netip.Prefix
	for _, neighbour := range all {
		for _, other := range neighbour.ranges {
			if neighbour.network == g.network && other != r && other.prefix.IsValid() {
				others, taken = append(others, other.subnetRange), append(taken, other.prefix)
			}
		}
	}
	roomy, subnet := roomySecondary, &gce.Subnetwork{Name: g.name.Name, Network: g.network.Link()}
	if r.name == "" {
		roomy = roomyPrimary
	}
	if !r.prefix.IsValid() {
		r.prefix, _ = Platform{s}.FreeRange(c.At(g.name), subnet.Network, roomy, taken)
	}
	for !r.fixed && r.prefix.Bits() > roomy && apierr.As(s.checkRange(c.At(g.name), subnet, "", wider(r.prefix).String(), others)) == nil {
		r.prefix = wider(r.prefix)
	}
}

func (g *guess) describe(subnet *gce.Subnetwork) *gce.Subnetwork {
	subnet.IPCidrRange, subnet.GatewayAddress, subnet.SecondaryIPRanges = g.ranges[0].prefix.String(), "", nil
	for _, r := range g.ranges[1:] {
		subnet.SecondaryIPRanges = append(subnet.SecondaryIPRanges, &gce.SubnetworkSecondaryRange{RangeName: r.name, IPCidrRange: r.prefix.String()})
	}
	if g.ipv6.IsValid() {
		prefix := &subnet.ExternalIpv6Prefix
		if g.ipv6Access == "INTERNAL" {
			prefix = &subnet.InternalIpv6Prefix
		}
		subnet.StackType, subnet.Ipv6AccessType, *prefix = dualStack, g.ipv6Access, g.ipv6.String()
	}
	return subnet
}
