package compute

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/planner"
	"github.com/gcesim/gcesim/server/internal/resource"
)

const (
	// launchTime is how long a group takes to get round to a new member's VM.
	launchTime = 19 * time.Second
	// Many new members get their VMs in waves, so the emulator too can finish with some before it starts on more.
	waveSize, waveTime = 100, provisionTime + bootTime + time.Second
)

// group is a managed group, as one transaction sees it.
type group struct {
	*service
	c       *ctx // its target is the manager
	manager *manager
	added   int // members, so far
}

func (s *service) group(c *ctx, m *manager) *group {
	if n := resource.NameOf(m.SelfLink); n != c.Target {
		c = c.At(n)
	}
	return &group{service: s, c: c, manager: m}
}

func (s *service) groupOf(c *ctx, m *member) *group {
	return s.group(c, s.managers.Get(c, resource.NameOf(m.Group)))
}

// memberFor returns the member whose VM this is, or nil.
func (s *service) memberFor(c *ctx, vm *gce.Instance) *member {
	if m := s.members.Get(c, resource.NameOf(vm.SelfLink).Sibling(s.members.Collection, vm.Name)); m != nil && m.Instance == vm.ID {
		return m
	}
	return nil
}

func (g *group) nameOf(m *member) name {
	return g.c.Target.InZone(m.Zone, g.members.Collection, m.Name)
}

func (g *group) instanceOf(m *member) name {
	return g.c.Target.InZone(m.Zone, g.instances.Collection, m.Name)
}

// vmOf returns a member's VM, or nil.
func (g *group) vmOf(m *member) *gce.Instance {
	if vm := g.instances.Get(g.c, g.instanceOf(m)); vm != nil && vm.ID == m.Instance {
		return vm
	}
	return nil
}

// unsorted returns the group's members. They are shared: change one through edit.
func (g *group) unsorted() []*member { return g.membersUnder(g.c, resource.IDOf(g.manager)+"/") }

// all returns the same members, sorted by name.
func (g *group) all() []*member {
	members := g.unsorted()
	slices.SortFunc(members, func(a, b *member) int { return strings.Compare(a.Name, b.Name) })
	return members
}

// find returns the member of this name, in whichever zone, or nil.
func (g *group) find(memberName string) *member {
	for _, zone := range zonesOfGroup(g.manager) {
		if m := g.members.Get(g.c, g.c.Target.InZone(zone, g.members.Collection, memberName)); m != nil && m.Group == g.manager.SelfLink {
			return m
		}
	}
	return nil
}

// holder returns a VM, or the place of one in any group, that has a name in one of the group's zones.
func (g *group) holder(wanted string) (_ name, taken bool) {
	for _, zone := range zonesOfGroup(g.manager) {
		n := g.c.Target.InZone(zone, g.instances.Collection, wanted)
		if g.c.Exists(n) || g.c.Exists(n.Sibling(g.members.Collection, wanted)) {
			return n, true
		}
	}
	return name{}, false
}

// freeName makes a name as Google does: with four random characters, or with the next number.
func (g *group) freeName(base string) string {
	const alphabet = "0123456789bcdfghjklmnpqrstvwxz"
	for {
		candidate := []byte(base + "-")
		if prefix, rest, numbered := strings.Cut(base, "#"); numbered {
			first, err := strconv.Atoi(strings.Trim(rest, "#[]"))
			if err != nil {
				first = 1
			}
			g.plans.UpdateIfPresent(g.c, g.planName(), func(plan *groupPlan) {
				candidate = fmt.Appendf(nil, "%s%0*d", prefix, strings.Count(base, "#"), first+plan.Numbered)
				plan.Numbered++
			})
		} else {
			for random, size := g.c.Random(), uint64(len(alphabet)); len(candidate) < len(base)+5; random /= size {
				candidate = append(candidate, alphabet[random%size])
			}
		}
		if _, taken := g.holder(string(candidate)); !taken {
			return string(candidate)
		}
	}
}

// add gives the group a new member, where the planner has placed it. m holds only what is special about it.
func (g *group) add(m *member, place planner.Move) {
	if m.Name == "" {
		m.Name = g.freeName(g.manager.BaseInstanceName)
	}
	m.Group, m.GroupID, m.Blueprint = g.manager.SelfLink, resource.IDOf(g.manager), g.plan().Versions[place.Version]
	m.Zone, m.Action, m.Target = cmp.Or(m.Zone, zonesOfGroup(g.manager)[place.Zone]), cmp.Or(m.Action, creating), cmp.Or(m.Target, poolTargets[place.Pool])
	n := g.nameOf(m)
	g.members.Add(g.c, n, m)
	g.controller.tend.After(g.c.At(n), m, launchTime+time.Duration(g.added/waveSize)*waveTime)
	g.added++
}

// edit changes a member, and has it looked at.
func (g *group) edit(m *member, change func(*member)) {
	g.members.UpdateIfPresent(g.c, g.nameOf(m), change)
	g.poke(m)
}

func (g *group) poke(m *member) { g.controller.tend.Soon(g.c.At(g.nameOf(m)), m) }

// dismiss tells a member to leave, unless it is leaving already. The target is deleted or abandoned.
func (g *group) dismiss(m *member, target string) {
	if m.pool() == planner.Leaving {
		return
	}
	g.edit(m, func(m *member) { m.leave(target) })
	g.controller.tend.After(g.c.At(g.nameOf(m)), m, 0) // even if it was waiting to be launched
}

// sizeOf returns the target size that counts the members of a pool.
func sizeOf(m *manager, pool planner.Pool) *int {
	return [...]*int{&m.TargetSize.Value, &m.TargetStoppedSize.Value, &m.TargetSuspendedSize.Value}[pool]
}

// giveUp lets a member go, and lowers the target size so that nothing takes its place.
func (g *group) giveUp(m *member) {
	g.managers.UpdateIfPresent(g.c, g.c.Target, func(manager *manager) { lower(sizeOf(manager, m.pool())) })
	m.leave(deleted)
	if c, autoscaler := g.autoscaler(); autoscaler != nil { // not as work, or the two would never be done
		g.controller.correctSize.Set(c, autoscaler, nextTick(c, longestRetry, longestRetry))
	}
}

// lower stops at zero, since a member that is the surge of a rollout is not in the size.
func lower(size *int) { *size = max(0, *size-1) }

// setPools takes a member out of some target pools and puts it in others.
func (g *group) setPools(m *member, from, to []string) {
	for _, link := range slices.Concat(from, to) {
		g.targetPools.UpdateIfPresent(g.c, resource.NameOf(link), func(pool *gce.TargetPool) {
			if instance := g.instanceOf(m).Link(); slices.Contains(to, link) && m.Instance.Set {
				pool.Instances = with(pool.Instances, instance)
			} else {
				pool.Instances = without(pool.Instances, instance)
			}
		})
	}
}

// forget removes a member that has left.
func (g *group) forget(m *member) error {
	if m.Instance.Set {
		g.setPools(m, g.manager.TargetPools, nil)
	}
	if m.Target != abandoned {
		if err := g.discardState(m); err != nil {
			return err
		}
	}
	return g.members.Remove(g.c, g.nameOf(m))
}

// groupsOfVM returns the managed group of c.Target, if it has one.
func (s *service) groupsOfVM(c *ctx) []name {
	if m := s.memberFor(c, s.instances.Get(c, c.Target)); m != nil {
		return []name{resource.NameOf(m.Group)}
	}
	return nil
}
