package compute

import (
	"cmp"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/resource"
)

// Roster is a managed group as an onlooker sees it. It may outlive the transaction.
type Roster struct {
	Manager  *gce.InstanceGroupManager
	Zones    []string
	Members  []RosterEntry
	Timeline []*Moment
}

// RosterEntry is one member of a [Roster].
type RosterEntry struct {
	Instance resource.Name
	// Joined orders the members by age.
	Joined int64
	// Version is the one that its VM has, or else will have. Action and Target are its currentAction and targetStatus.
	Version        gce.ManagedInstanceVersion
	Action, Target string
	// Health is empty if the group has no health check. Error is that of its last attempt.
	Health, Error string
	// Ready means that it is well and at rest, and Down that its VM has failed and is left so.
	Ready, Down bool
}

// Roster returns a managed group's members and timeline, or nil. It reads no VM, so it is quick for thousands.
func (p Platform) Roster(c *ctx, n name) *Roster {
	m := p.s.managers.Get(c, n)
	if m == nil {
		return nil
	}
	g := p.s.group(c, m)
	roster := &Roster{Manager: api.Clone(m), Zones: zonesOfGroup(m)}
	if past := g.timelines.Get(c, g.timelineName()); past != nil {
		roster.Timeline = api.Clone(past).Moments
	}
	for _, member := range g.unsorted() {
		entry := RosterEntry{
			Instance: g.instanceOf(member), Joined: c.Get(g.nameOf(member).Key()).Serial, Version: *g.builtFrom(member).Version,
			Action: member.Action, Target: member.Target, Ready: member.isAvailable(), Down: member.Down,
		}
		if g.autohealing().HealthCheck != "" && member.Built != "" {
			entry.Health = cmp.Or(member.Health, unknownHealth)
		}
		if member.Error != nil {
			entry.Error = member.Error.Errors[0].Message
		}
		roster.Members = append(roster.Members, entry)
	}
	return roster
}
