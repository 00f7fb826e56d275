package console

import (
	"slices"

	"github.com/gcesim/gcesim/server/internal/resource"
)

const (
	mostColumns = 4
	// readAtOnce bounds how long a search keeps calls waiting.
	readAtOnce = 500
)

type resourceList struct {
	Title, Noun, Within string
	Search              search
	HasStatus           bool
	Columns             []string
	Rows                []resourceRow
	Pager               pager
}

type resourceRow struct {
	link
	Location string
	Status   status
	Cells    []string
}

func (v *visit) list(collection resource.Name) (*page, error) {
	list := resourceList{
		Title: title(collection.Collection), Noun: phrase(collection.Collection), Within: resource.LastName(collection.Scope),
		Search: v.search("Search by name, status, place, address or label"),
	}
	fetch := v.browse
	if list.Search.Active() {
		fetch = func(collection resource.Name) ([]resource.Served, pager, error) {
			return v.find(collection, list.Search)
		}
	}
	found, place, err := fetch(collection)
	if err != nil {
		return nil, err
	}
	docs := make([]document, len(found))
	for i, item := range found {
		docs[i] = parse(item.JSON)
		row := resourceRow{link: v.linkTo(item.Name), Location: locationOf(item.Name), Status: statusOf(docs[i])}
		if parent, isChild := parentOf(item.Name); isChild {
			row.Location += " / " + parent.Name
		}
		list.Rows, list.HasStatus = append(list.Rows, row), list.HasStatus || row.Status.Text != ""
	}
	for _, h := range highlights {
		if len(list.Columns) < mostColumns && slices.ContainsFunc(docs, func(doc document) bool { return doc.text(h.paths...) != "" }) {
			list.Columns = append(list.Columns, h.label)
			for i, doc := range docs {
				list.Rows[i].Cells = append(list.Rows[i].Cells, h.of(doc))
			}
		}
	}
	list.Pager = place
	return &page{Template: "list", Title: list.Title, Content: list}, nil
}

func (v *visit) browse(collection resource.Name) (found []resource.Served, place pager, err error) {
	err = v.read(func(c *resource.Ctx) {
		_, total := c.Browse(collection, 0, 0)
		place = v.pagerOf(total)
		found, _ = c.Browse(collection, place.First-1, pageSize)
	})
	return found, place, err
}

func (v *visit) find(collection resource.Name, wanted search) ([]resource.Served, pager, error) {
	var found, batch []resource.Served
	var texts []string
	doc, sieve := document{}, wanted.sieve()
	for skip, total := 0, 1; skip < total; skip += readAtOnce {
		if err := v.read(func(c *resource.Ctx) { batch, total = c.Browse(collection, skip, readAtOnce) }); err != nil {
			return nil, pager{}, err
		}
		for _, item := range batch {
			if !sieve.passes(item) {
				continue
			}
			if texts = searchable(texts[:0], item.Name, doc.parse(item.JSON)); wanted.finds(texts...) {
				found = append(found, item)
			}
		}
	}
	found, place := paginate(v, found)
	return found, place, nil
}

// searchable appends what a row could show of a resource, and its labels as key=value.
func searchable(texts []string, n resource.Name, doc document) []string {
	texts = append(texts, n.Name, locationOf(n), resource.LastName(n.Scope), statusOf(doc).Text)
	for _, h := range highlights {
		if h != created { // it would match most numbers
			texts = append(texts, h.of(doc))
		}
	}
	return append(texts, labelsOf(doc)...)
}
