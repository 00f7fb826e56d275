package compute

import (
	"encoding/binary"
	"encoding/hex"
	"iter"
	"net/netip"
	"strings"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/resource"
	"github.com/gcesim/gcesim/store"
)

// leaseIndex files a resource under each block of IP addresses that its fields show. So a lease needs
// no bookkeeping: it ends when the field changes or the resource goes.
const leaseIndex = "leases"

// space is where addresses must be unique: one network, or the internet.
type space string

const internet space = "internet/"

func networkSpace(link string) space { return space(strings.TrimPrefix(link, api.V1Root) + "/") }

// externalPool is set aside for benchmarking and is not routed, so connecting to a VM reaches nobody.
var externalPool = netip.MustParsePrefix("198.18.0.0/15")

// lease is a block that a resource holds. Leases never overlap, except that a reserved address and
// those that use it hold the same one.
type lease struct {
	block  netip.Prefix
	holder name
}

// sortable writes an address so that the texts sort as the addresses do.
func sortable(address netip.Addr) string { return sortableIn("", address) }

func sortableIn(s space, address netip.Addr, suffix ...byte) string {
	raw, _ := address.AppendBinary(append(make([]byte, 0, 18), byte(address.BitLen()))) // cannot fail
	return string(hex.AppendEncode(append(make([]byte, 0, 256), s...), append(raw, suffix...)))
}

func (s space) term(block netip.Prefix) store.Term {
	return store.Term{Index: leaseIndex, Value: sortableIn(s, block.Addr(), byte(block.Bits()))}
}

func leasesOf(terms iter.Seq2[string, string]) iter.Seq[lease] {
	return func(yield func(lease) bool) {
		for value, key := range terms {
			raw, _ := hex.AppendDecode(make([]byte, 0, 18), []byte(value))
			address, _ := netip.AddrFromSlice(raw[1 : len(raw)-1])
			if !yield(lease{netip.PrefixFrom(address, int(raw[len(raw)-1])), resource.NameOfKey(key)}) {
				return
			}
		}
	}
}

// lastUpTo returns the last lease that starts at or before an address.
func (s space) lastUpTo(c *ctx, address netip.Addr) (lease, bool) {
	for l := range leasesOf(c.Descend(leaseIndex, string(s), sortable(address))) {
		return l, true
	}
	return lease{}, false
}

// firstIn returns a lease that overlaps a block.
func (s space) firstIn(c *ctx, block netip.Prefix) (lease, bool) {
	l, found := s.lastUpTo(c, lastOf(block))
	return l, found && l.block.Overlaps(block)
}

// holder returns the resource of one collection that holds an address.
func (s space) holder(c *ctx, collection string, address netip.Addr) (name, bool) {
	for l := range leasesOf(c.Descend(leaseIndex, string(s), sortable(address))) {
		if !l.block.Contains(address) {
			break
		}
		if l.holder.Collection == collection {
			return l.holder, true
		}
	}
	return name{}, false
}

// users returns the resources that use an address. Its reservation is not one of them.
func (s space) users(c *ctx, address netip.Addr) (users []name) {
	for l := range leasesOf(c.Descend(leaseIndex, string(s), sortable(address))) {
		if !l.block.Contains(address) {
			break
		}
		if l.holder.Collection != "addresses" {
			users = append(users, l.holder)
		}
	}
	return users
}

// span is the addresses from first to last, inclusive.
type span struct {
	first, last netip.Addr
}

func spanOf(block netip.Prefix) span { return span{block.Addr(), lastOf(block)} }

// usable leaves out the first two and last two addresses of a primary range, which Google keeps.
func usable(primary netip.Prefix) span {
	return span{primary.Addr().Next().Next(), lastOf(primary).Prev().Prev()}
}

func (r span) holds(block netip.Prefix) bool {
	return block.Addr().Is4() == r.first.Is4() && !block.Addr().Less(r.first) && !r.last.Less(lastOf(block))
}

// allocate returns a free block with the given prefix length. It takes the one after the highest lease,
// as Google seems to, and looks for gaps only once the end of the span is reached.
func (s space) allocate(c *ctx, within span, bits int) (netip.Prefix, bool) {
	next := blockFrom(within.first, bits)
	if highest, found := s.lastUpTo(c, within.last); found && !lastOf(highest.block).Less(within.first) {
		next = blockFrom(lastOf(highest.block).Next(), bits)
	}
	if within.holds(next) {
		return next, true
	}
	if bits == 32 && within.first.Is4() {
		if gap, found := s.findGap(c, within); found {
			return gap, true
		}
	}
	return s.firstFree(c, within, bits)
}

// findGap halves its way to a free address, and passes over stretches that have as many leases as addresses.
// A shared lease can hide a gap from it.
func (s space) findGap(c *ctx, within span) (netip.Prefix, bool) {
	const worthScanning = 256
	size := numberOf(within.last) - numberOf(within.first) + 1
	switch {
	case size <= worthScanning:
		return s.firstFree(c, within, 32)
	case c.CountTerms(leaseIndex, sortableIn(s, within.first), sortableIn(s, within.last, 0xff)) == int(size):
		return netip.Prefix{}, false
	}
	middle := addressAt(within.first, size/2)
	if gap, found := s.findGap(c, span{within.first, middle.Prev()}); found {
		return gap, true
	}
	return s.findGap(c, span{middle, within.last})
}

func numberOf(ipv4 netip.Addr) uint32 { return binary.BigEndian.Uint32(ipv4.AsSlice()) }

func addressAt(ipv4 netip.Addr, offset uint32) netip.Addr {
	address, _ := netip.AddrFromSlice(binary.BigEndian.AppendUint32(nil, numberOf(ipv4)+offset))
	return address
}

func (s space) firstFree(c *ctx, within span, bits int) (netip.Prefix, bool) {
	candidate, start := blockFrom(within.first, bits), within.first
	if covering, found := s.firstIn(c, single(start)); found {
		start = covering.block.Addr()
	}
	for l := range leasesOf(c.Ascend(leaseIndex, string(s), sortable(start))) {
		if !within.holds(candidate) || lastOf(candidate).Less(l.block.Addr()) {
			break
		}
		if l.block.Overlaps(candidate) {
			candidate = blockFrom(lastOf(l.block).Next(), bits)
		}
	}
	return candidate, within.holds(candidate)
}

// allocateExternal starts at random, so that a VM that restarts does not get its old address back.
func allocateExternal(c *ctx) (netip.Prefix, bool) {
	start := addressAt(externalPool.Addr(), uint32(c.Random())>>externalPool.Bits())
	if _, taken := internet.firstIn(c, single(start)); !taken {
		return single(start), true
	}
	if block, found := internet.firstFree(c, span{start, lastOf(externalPool)}, 32); found {
		return block, true
	}
	return internet.firstFree(c, spanOf(externalPool), 32)
}

// blockFrom returns the first aligned block that starts at or after an address.
func blockFrom(address netip.Addr, bits int) netip.Prefix {
	block := netip.PrefixFrom(address, bits).Masked()
	if block.IsValid() && block.Addr() != address {
		return netip.PrefixFrom(lastOf(block).Next(), bits)
	}
	return block
}

func lastOf(block netip.Prefix) netip.Addr {
	if block.IsSingleIP() || !block.IsValid() {
		return block.Addr()
	}
	raw := block.Addr().AsSlice()
	for bit := block.Bits(); bit < 8*len(raw); bit++ {
		raw[bit/8] |= 0x80 >> (bit % 8)
	}
	last, _ := netip.AddrFromSlice(raw)
	return last
}

func single(address netip.Addr) netip.Prefix { return netip.PrefixFrom(address, address.BitLen()) }

// IsRange reports whether a text is a CIDR range, or a single address.
func IsRange(text string) bool {
	_, ok := parseRange(text)
	return ok
}

// parseRange reads a CIDR range, or a single address.
func parseRange(text string) (netip.Prefix, bool) {
	if address, err := netip.ParseAddr(text); err == nil {
		return single(address), address.Zone() == ""
	}
	prefix, err := netip.ParsePrefix(text)
	return prefix, err == nil
}
