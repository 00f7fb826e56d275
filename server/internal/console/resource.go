package console

import (
	"cmp"
	"net/http"
	"slices"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/resource"
)

const (
	operationsShown = 12
	groupsShown     = 12
)

// resourcePage is the page of any resource, or of a project.
type resourcePage struct {
	Kind, Name           string
	Status               status
	Description, Problem string
	Labels               []string
	Events               []event
	Facts                []fact
	Uses, UsedBy         []relation
	Holds, Totals        []tab
	Operations           []operation
	JSON                 []token
	// Group is for a managed group, and Groups for whatever leads to some.
	Group  *group
	Groups []*group
}

// sighting is what one transaction gathers about a resource.
type sighting struct {
	json                   []byte
	links                  []api.Link
	users, weakUsers, held []resource.Name
	holdings               []resource.Holding
	operations             []resource.Served
	groups                 []resource.Name // of a project
}

func sight(c *resource.Ctx, n resource.Name) (s sighting) {
	if s.operations = c.OperationsOn(n, operationsShown); n.Collection == "" {
		s.operations = c.LatestOperations(n.Project, false, operationsShown)
		groups, _ := c.Browse(n.Sibling(managers, ""), 0, groupsShown)
		for _, g := range groups {
			s.groups = append(s.groups, g.Name)
		}
	}
	if message := c.Show(n); message != nil {
		s.json, s.links, s.holdings = api.Encode(message, api.AnyVersion), api.Links(message), holdingsOf(c, n)
		s.users, s.held = c.Relatives(n)
		s.weakUsers = c.WeakUsers(n)
	}
	return s
}

func (v *visit) resource(n resource.Name) (*page, error) {
	var s sighting
	if err := v.read(func(c *resource.Ctx) { s = sight(c, n) }); err != nil {
		return nil, err
	}
	kind, name := singular(cmp.Or(n.Collection, "projects")), v.linkTo(n).Text
	if isOperation(n) {
		kind = "operation"
	}
	if s.json == nil {
		content := missing{"There is no " + phrase(kind) + " " + name, "It has been deleted, or has not been created. If it appears, so will its page.", v.operationRows(s.operations)}
		return &page{Template: "missing", Title: name, Content: content, status: http.StatusNotFound}, nil
	}

	json, links := api.Redact(s.json), map[string]link{}
	for _, l := range s.links {
		if target, ok := nameOfLink(l.URL); ok {
			links[l.URL] = v.linkTo(target)
		}
	}
	if isOperation(n) {
		return v.operation(resource.Served{Name: n, JSON: json}, links), nil
	}
	doc := parse(json)
	p := resourcePage{
		Kind: title(kind), Name: name, Status: statusOf(doc), Description: doc.text("description"), Problem: problemOf(doc),
		Labels: labelsOf(doc), Events: eventsFor(n, doc), Facts: summarize(doc, json, links), Operations: v.operationRows(s.operations), JSON: highlightJSON(json, links),
	}
	for _, h := range s.holdings {
		p.Holds = append(p.Holds, holdingTab(h, false))
	}
	uses, users := s.relatives(n)
	p.Uses, p.UsedBy = v.relations(n, "uses", uses), v.relations(n, "users", users)

	template, err := "resource", error(nil)
	switch n.Collection {
	case managers:
		p.Group, err = v.group(n)
	case "":
		template, p.Totals = "project", totals(n, s.holdings)
		p.Groups, err = v.groupsAmong(s.groups)
	default:
		p.Groups, err = v.groupsAmong(uses)
	}
	return &page{Template: template, Title: name, Content: p}, err
}

// problemOf returns what a resource or an operation says is wrong with it.
func problemOf(doc document) string {
	return doc.text("error.errors.0.message", "error.message", "statusMessage", "status.errorMessage", "statusDetails.0.message")
}

func (v *visit) groupsAmong(names []resource.Name) (groups []*group, _ error) {
	names = slices.DeleteFunc(names, func(n resource.Name) bool { return n.Collection != managers })
	for _, n := range names[:min(len(names), groupsShown)] {
		g, err := v.group(n)
		if err != nil {
			return nil, err
		}
		if g != nil {
			groups = append(groups, g)
		}
	}
	return groups, nil
}
