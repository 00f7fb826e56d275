package console

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gcesim/gcesim/fixtures/catalog"
	"github.com/gcesim/gcesim/server/internal/resource"
)

const managers = "instanceGroupManagers"

// mainKinds lead the list of a project's kinds, and are the columns of the list of projects.
var mainKinds = []string{"instances", managers, "disks", "clusters"}

type projectList struct {
	Search  search
	Columns []string
	Rows    []projectRow
	Pager   pager
	Calls   []call
}

type projectRow struct {
	link
	Totals []tab
	All    int
}

func (v *visit) home() (*page, error) {
	var projects []resource.Name
	if err := v.read(func(c *resource.Ctx) { projects = c.Projects() }); err != nil {
		return nil, err
	}
	ids := usersProjects(projects)
	if len(ids) == 0 {
		return v.connect(true), nil
	}
	list := projectList{Search: v.search("Search projects"), Columns: mainKinds}
	ids, list.Pager = paginate(v, slices.DeleteFunc(ids, func(id string) bool { return !list.Search.finds(id) }))
	for _, id := range ids {
		project := resource.Name{Project: id}
		var holdings []resource.Holding
		if err := v.read(func(c *resource.Ctx) { holdings = holdingsOf(c, project) }); err != nil {
			return nil, err
		}
		list.Rows = append(list.Rows, v.projectRow(project, holdings))
	}
	var err error
	list.Calls, err = v.latestCalls(8)
	return &page{Template: "projects", Title: "Projects", Section: "projects", Content: list}, err
}

// usersProjects returns the ids of all but the public image projects, sorted.
func usersProjects(projects []resource.Name) (ids []string) {
	for _, n := range projects {
		if !catalog.IsImageProject(n.Project) {
			ids = append(ids, n.Project)
		}
	}
	slices.Sort(ids)
	return ids
}

func (v *visit) projectRow(project resource.Name, holdings []resource.Holding) projectRow {
	row := projectRow{link: v.linkTo(project), Totals: totals(project, holdings)}
	for _, h := range holdings {
		row.All += h.Count
	}
	return row
}

// totals returns how many a project has of each of the main kinds.
func totals(project resource.Name, holdings []resource.Holding) (tabs []tab) {
	for _, kind := range mainKinds {
		total := resource.Holding{Collection: project.Sibling(kind, "")}
		if i := slices.IndexFunc(holdings, func(h resource.Holding) bool { return h.Collection == total.Collection }); i >= 0 {
			total = holdings[i]
		}
		tabs = append(tabs, holdingTab(total, false))
	}
	return tabs
}

// holdingsOf returns the kinds that a project or a resource has in it, other than operations.
func holdingsOf(c *resource.Ctx, owner resource.Name) []resource.Holding {
	holdings := slices.DeleteFunc(c.Holdings(owner), func(h resource.Holding) bool { return isOperation(h.Collection) })
	rank := func(h resource.Holding) uint { return uint(slices.Index(mainKinds, h.Collection.Collection)) } // -1 sorts last
	slices.SortStableFunc(holdings, func(a, b resource.Holding) int { return cmp.Compare(rank(a), rank(b)) })
	return holdings
}

// sidebar is the kinds of the project that a page is in.
type sidebar struct {
	Project  tab
	Kinds    []tab
	Activity string
}

// inProject serves every page whose address is one of Google's paths.
func (v *visit) inProject(path string) (*page, error) {
	asked, ok := parsePath(path)
	if !ok {
		return notFound("There is no such page", "This is not the path of a project, a collection or a resource."), nil
	}
	var n resource.Name
	var exists bool
	var holdings []resource.Holding
	err := v.read(func(c *resource.Ctx) {
		n = locate(c, asked)
		project := resource.Name{Project: n.Project}
		exists, holdings = c.Exists(project) || catalog.IsImageProject(n.Project), holdingsOf(c, project)
	})
	var p *page
	switch {
	case err != nil:
		return nil, err
	case !exists:
		return notFound("There is no project "+n.Project, "A project exists from the first call that names it. This page will then show it."), nil
	case !v.cloud.IsShown(n.Collection):
		p = notFound("gcesim has no "+n.Collection, "No kind of resource by this name is simulated.")
	case n.Name == "" && n.Collection != "":
		p, err = v.list(n)
	default:
		p, err = v.resource(n)
	}
	if err != nil {
		return nil, err
	}
	p.Section, p.Crumbs, p.Sidebar = "projects", v.crumbs(n), v.sidebar(n, holdings)
	return p, nil
}

// locate returns the name under which something is stored, given any that an API has for it.
func locate(c *resource.Ctx, n resource.Name) resource.Name {
	if strings.Trim(n.Project, "0123456789") == "" { // only an id would create a project
		if id, err := c.Project(n.Project); err == nil {
			n.Project = id
		}
	}
	if n.Collection == "" && catalog.IsImageProject(n.Project) { // they are all that it has
		return n.InGlobal("images", "")
	}
	collections := []string{n.Collection}
	if n.Collection == "operations" {
		collections = operationKinds
	}
	for _, scope := range []string{n.Scope, inLocations("/" + n.Scope)[1:]} {
		for _, collection := range collections {
			if stored, found := c.Lookup(resource.Name{Project: n.Project, Scope: scope, Collection: collection, Name: n.Name}); found {
				return stored
			}
		}
	}
	return n
}

func (v *visit) sidebar(current resource.Name, holdings []resource.Holding) *sidebar {
	bar := &sidebar{
		Project:  tab{link: v.linkTo(resource.Name{Project: current.Project}), Current: current.Collection == ""},
		Activity: Root + "calls?project=" + current.Project,
	}
	for _, h := range holdings {
		bar.Kinds = append(bar.Kinds, holdingTab(h, h.Collection.Collection == current.Collection))
	}
	return bar
}

func holdingTab(h resource.Holding, current bool) tab {
	return tab{link{title(h.Collection.Collection), hrefOf(h.Collection)}, number(h.Count), current}
}

// crumbs returns the way down to a page, without the page itself.
func (v *visit) crumbs(n resource.Name) []link {
	parent, isChild := parentOf(n)
	switch {
	case n.Collection == "":
		return []link{{"Projects", Root}}
	case isChild:
		return append(v.crumbs(parent), v.linkTo(parent))
	case n.Name == "" || !v.cloud.IsShown(n.Collection):
		project := resource.Name{Project: n.Project}
		return append(v.crumbs(project), v.linkTo(project))
	case isOperation(n):
		return append(v.crumbs(n.Sibling(n.Collection, "")), link{"Operations", Root + "operations?project=" + n.Project})
	}
	collection := resource.Name{Project: n.Project, Collection: n.Collection}
	if v.cloud.IsBuiltIn(n) { // these are listed only by their scope
		collection.Scope = n.Scope
	}
	return append(v.crumbs(collection), link{title(n.Collection), hrefOf(collection)})
}
