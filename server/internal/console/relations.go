package console

import (
	"cmp"
	"slices"

	"github.com/gcesim/gcesim/server/internal/resource"
)

const (
	// A relation shows a few resources at first, and more on request.
	fewRelatives  = 8
	manyRelatives = 500
)

// relation is the resources of one kind that another uses, or is used by.
type relation struct {
	Kind  string
	Count int
	Items []relative
	// More leads to the rest, or to the kind's list if they are too many for one page.
	More link
}

type relative struct {
	link
	// Location is given where the names alone would be alike.
	Location string
}

// relatives sorts a resource's links and its users into what it uses and what uses it.
func (s sighting) relatives(self resource.Name) (uses, users []resource.Name) {
	seen := map[resource.Name]bool{self: true}
	add := func(to *[]resource.Name, names ...resource.Name) {
		for _, n := range names {
			if !seen[n] {
				seen[n], *to = true, append(*to, n)
			}
		}
	}
	add(&users, s.users...)
	for _, l := range s.links {
		switch n, ok := nameOfLink(l.URL); {
		case !ok || slices.Contains([]string{"selfLink", "selfLinkWithId", "zone", "region"}, l.Field):
		case l.Field == "users" || l.Field == "usedBy":
			add(&users, n)
		default:
			add(&uses, n)
		}
	}
	add(&uses, s.held...)
	add(&users, s.weakUsers...) // last, since a tunnel uses its router more than the router uses it
	return uses, users
}

func (v *visit) relations(self resource.Name, direction string, names []resource.Name) (relations []relation) {
	byKind := map[string][]resource.Name{}
	for _, n := range names {
		if v.cloud.IsShown(n.Collection) && n.Collection != "" {
			byKind[n.Collection] = append(byKind[n.Collection], n)
		}
	}
	for collection, all := range byKind {
		r, key := relation{Kind: title(collection), Count: len(all)}, direction+"."+collection
		shown, more := fewRelatives, v.with("all", key)
		if v.query.Get("all") == key {
			shown, more = manyRelatives, hrefOf(resource.Name{Project: self.Project, Collection: collection})
		}
		if len(all) > shown {
			r.More, all = link{"and " + number(len(all)-shown) + " more", more}, all[:shown]
		}
		for _, n := range all {
			item := relative{link: v.linkTo(n)}
			if slices.ContainsFunc(all, func(other resource.Name) bool { return other != n && other.Name == n.Name }) {
				item.Location = locationOf(n)
			}
			r.Items = append(r.Items, item)
		}
		relations = append(relations, r)
	}
	slices.SortFunc(relations, func(a, b relation) int { return cmp.Compare(a.Kind, b.Kind) })
	return relations
}
