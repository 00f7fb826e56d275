package load

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/gcesim/gcesim/clients/control"
	"github.com/gcesim/gcesim/server/internal/resource"
)

// maxNamed is how many resources one line of a summary names.
const maxNamed = 5

// note is what was done about one thing that has a name, or about a count of them.
type note struct {
	what, name string
	count      int
}

func summarise(p *plan, outcomes []resource.Outcome) control.Summary {
	summary, notes := control.Summary{Loaded: map[string]int{}, Notes: []string{}}, slices.Clone(p.notes)
	for _, o := range outcomes {
		if o.What == resource.Loaded {
			summary.Loaded[cmp.Or(o.Name.Collection, "projects")]++
		} else {
			notes = append(notes, note{what: o.What, name: shortName(o.Name)})
		}
	}
	for _, s := range p.settings {
		summary.Loaded[s.collection()]++
	}
	// There is a line for each thing that was done, and for each collection that it was done to.
	type line struct{ what, collection string }
	var lines []line
	names := map[line][]string{}
	for _, n := range slices.Compact(notes) {
		if n.count > 0 {
			summary.Notes = append(summary.Notes, fmt.Sprintf("%s: %d", n.what, n.count))
			continue
		}
		l := line{what: n.what}
		if n.what == resource.FilledIn {
			l.collection, _, _ = strings.Cut(n.name, "/")
		}
		if names[l] == nil {
			lines = append(lines, l)
		}
		names[l] = append(names[l], n.name)
	}
	for _, l := range lines {
		text := l.what + ": " + strings.Join(names[l][:min(maxNamed, len(names[l]))], ", ")
		if more := len(names[l]) - maxNamed; more > 0 {
			text += fmt.Sprintf(" and %d more", more)
		}
		summary.Notes = append(summary.Notes, text)
	}
	return summary
}
