package console

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/gcesim/gcesim/server/internal/compute"
	"github.com/gcesim/gcesim/server/internal/resource"
)

const (
	// roomyZone is the most members of a zone whose tiles can have words.
	roomyZone = 24
	// previewed is how many members of a zone are shown on another resource's page.
	previewed = 60
	colours   = 6
)

// group is the live view of a managed group.
type group struct {
	link
	Location                 string
	Headline                 status
	Detail, Budgets, Problem string
	// Ready is how many of the Target are serving in the version that they should have.
	Ready, Target int
	Versions      []*version
	Zones         []zone
	// Dense means that tiles have no words, and Checked that the group has a health check.
	Dense, Checked bool
	// Marks explains the icons of tiles that have no words.
	Marks    []mark
	Selected *tile
	Deselect string
	Chart    *chart
	// Instant means that changes take no time, so that there is nothing to watch.
	Instant bool
}

// version is told apart by its letter as well as by its colour.
type version struct {
	Letter         string
	Colour         int
	Template       link
	Name           string
	Members, Ready int
	// Wanted is the group's target for it.
	Wanted int
}

// versions are lettered in the order that the group first had them, so that each keeps its look during a rollout.
type versions []*version

func (all *versions) of(template, name string) *version {
	if i := slices.IndexFunc(*all, func(v *version) bool { return v.Template.Text == template && v.Name == name }); i >= 0 {
		return (*all)[i]
	}
	v := &version{Letter: string(rune('A' + len(*all)%26)), Colour: len(*all) % colours, Template: link{Text: template}, Name: name}
	*all = append(*all, v)
	return v
}

type zone struct {
	Name  string
	Tiles []*tile
}

// Preview returns the tiles for another resource's page.
func (z zone) Preview() []*tile { return z.Tiles[:min(len(z.Tiles), previewed)] }

// Unseen counts the tiles that Preview leaves out.
func (z zone) Unseen() int { return max(0, len(z.Tiles)-previewed) }

func (v *visit) group(n resource.Name) (*group, error) {
	var roster *compute.Roster
	var selected resource.Served
	err := v.read(func(c *resource.Ctx) {
		if roster = v.control.Loader.Compute.Roster(c, n); roster != nil {
			if i := slices.IndexFunc(roster.Members, v.isSelected); i >= 0 {
				selected, _ = c.Served(roster.Members[i].Instance)
			}
		}
	})
	if err != nil || roster == nil {
		return nil, err
	}
	var all versions
	for _, moment := range roster.Timeline {
		for _, share := range moment.Shares {
			all.of(share.Template, share.Name)
		}
	}
	g := &group{link: v.linkTo(n), Location: locationOf(n), Target: roster.Manager.TargetSize.Value, Deselect: v.with("member", ""), Instant: v.clock.Timing == "instant"}
	for _, wanted := range roster.Manager.Versions {
		version := all.of(resource.LastName(wanted.InstanceTemplate), wanted.Name)
		if version.Template = v.linkTo(resource.NameOf(wanted.InstanceTemplate)); wanted.TargetSize != nil {
			version.Wanted = wanted.TargetSize.Calculated.Value
		}
	}
	v.placeMembers(g, roster, &all, parse(selected.JSON))
	g.Chart = v.chart(roster, all)
	for _, version := range all {
		if g.Ready += min(version.Ready, version.Wanted); version.Members+version.Wanted > 0 || g.Chart.shows(version) {
			g.Versions = append(g.Versions, version)
		}
	}
	g.Headline, g.Detail = headline(g, roster)
	return g, nil
}

func (v *visit) isSelected(m compute.RosterEntry) bool {
	return m.Instance.Name == v.query.Get("member")
}

func (v *visit) placeMembers(g *group, roster *compute.Roster, all *versions, selectedVM document) {
	for _, name := range slices.Sorted(slices.Values(roster.Zones)) {
		g.Zones = append(g.Zones, zone{Name: name})
	}
	// By age, so that newcomers push nobody aside.
	slices.SortFunc(roster.Members, func(a, b compute.RosterEntry) int { return cmp.Compare(a.Joined, b.Joined) })
	for _, m := range roster.Members {
		t := newTile(m, all.of(resource.LastName(m.Version.InstanceTemplate), m.Version.Name))
		if t.Version.Template.Href == "" {
			t.Version.Template = v.linkTo(resource.NameOf(m.Version.InstanceTemplate))
		}
		if t.Version.Members++; m.Ready && m.Target == "RUNNING" {
			t.Version.Ready++
		}
		if t.Selected = v.isSelected(m); t.Selected {
			g.Selected, t.Instance, t.Events = t, v.linkTo(m.Instance), eventsFor(m.Instance, selectedVM)
		}
		z := &g.Zones[slices.IndexFunc(g.Zones, func(z zone) bool { return z.Name == m.Instance.Zone() })]
		z.Tiles = append(z.Tiles, t)
		g.Dense, g.Problem = g.Dense || len(z.Tiles) > roomyZone, cmp.Or(g.Problem, m.Error)
		g.Marks, g.Checked = tally(g.Marks, t.mark), g.Checked || m.Health != ""
	}
	slices.SortFunc(g.Marks, func(a, b mark) int { return strings.Compare(a.Text, b.Text) })
}

// headline says in a few words what a group is doing.
func headline(g *group, roster *compute.Roster) (_ status, detail string) {
	m := roster.Manager
	count := func(wanted func(compute.RosterEntry) bool) (members int) {
		for _, member := range roster.Members {
			if wanted(member) {
				members++
			}
		}
		return members
	}
	doing := func(action string) int {
		return count(func(member compute.RosterEntry) bool { return strings.HasPrefix(member.Action, action) })
	}
	var newest *version
	var outdated bool
	for _, version := range g.Versions {
		if version.Wanted > 0 {
			newest = version
		}
		outdated = outdated || version.Wanted == 0 && version.Members > 0
	}
	behind := newest != nil && (outdated || m.Status.VersionTarget != nil && !m.Status.VersionTarget.IsReached.Value)
	failing, unwell := count(func(member compute.RosterEntry) bool { return member.Error != "" }), count(isUnwell)
	serving := count(func(member compute.RosterEntry) bool { return member.Ready && member.Target == "RUNNING" })
	detail = fmt.Sprintf("%s of %s ready", number(min(serving, g.Target)), counted(g.Target, "members"))
	updated := fmt.Sprintf("%s of %s updated", number(g.Ready), counted(g.Target, "members"))

	switch isStable := m.Status.IsStable.Value; {
	case failing > 0:
		return status{counted(failing, "members") + " failing", bad}, detail
	case behind && !isStable && m.UpdatePolicy.Type == "PROACTIVE":
		g.Budgets = fmt.Sprintf("at most %d extra and %d unavailable", m.UpdatePolicy.MaxSurge.Calculated.Value, m.UpdatePolicy.MaxUnavailable.Calculated.Value)
		return status{"Rolling out " + newest.Template.Text, busy}, updated
	case doing("RECREATING") > 0:
		return status{"Recreating " + counted(doing("RECREATING"), "members"), busy}, detail
	case doing("CREATING") > 0:
		return status{"Growing to " + number(g.Target), busy}, detail
	case doing("DELETING") > 0:
		return status{"Shrinking to " + number(g.Target), busy}, detail
	case unwell > 0:
		return status{counted(unwell, "members") + " unhealthy", bad}, detail
	case doing("VERIFYING") > 0:
		return status{"Verifying " + counted(doing("VERIFYING"), "members"), busy}, detail
	case !isStable:
		return changing, detail
	case g.Target == 0:
		return stable, "Its target size is 0"
	case behind:
		return status{"Stable, with an update waiting", resting}, updated
	}
	return stable, detail
}
