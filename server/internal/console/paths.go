package console

import (
	"net/url"
	"slices"
	"strings"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/resource"
)

// link is text, which leads somewhere if it has an Href.
type link struct{ Text, Href string }

// hrefOf returns the address of the page of a resource, a collection or a project.
func hrefOf(n resource.Name) string { return (&url.URL{Path: Root + n.String()}).EscapedPath() }

// parsePath takes an aggregated list for the collection of a whole project.
func parsePath(path string) (resource.Name, bool) {
	if project, collection, found := strings.Cut(path, "/aggregated/"); found && strings.Count(project, "/") == 1 {
		path = project + "/" + collection
	}
	return resource.SplitPath(path)
}

// nameOfLink reads one of Google's URLs, or the path in one.
func nameOfLink(text string) (resource.Name, bool) {
	if path, isGKE := strings.CutPrefix(text, api.ContainerV1Root); isGKE {
		return parsePath(inLocations(path))
	}
	return parsePath(strings.TrimPrefix(text, api.V1Root))
}

// inLocations rewrites GKE's older paths, which have zones.
func inLocations(path string) string { return strings.Replace(path, "/zones/", "/locations/", 1) }

// linkTo names a resource or a collection, and leads to its page if it can have one.
func (v *visit) linkTo(n resource.Name) link {
	l := link{Text: n.Name}
	switch {
	case n.Collection == "":
		l.Text = n.Project
	case n.Name == "":
		l.Text = n.Collection
	}
	if n.Project != "" && v.cloud.IsShown(n.Collection) {
		l.Href = hrefOf(n)
	}
	return l
}

// locationOf returns a resource's zone or region, or global.
func locationOf(n resource.Name) string {
	parts := strings.Split(n.Scope, "/")
	if len(parts) == 1 || parts[0] == resource.Global {
		return parts[0]
	}
	return parts[1]
}

// parentOf returns the resource that another lives in, such as a pool's cluster.
func parentOf(n resource.Name) (parent resource.Name, isChild bool) {
	parent, ok := parsePath(resource.Name{Project: n.Project, Scope: n.Scope}.String())
	return parent, ok && parent.Scope != "" && parent.Name != ""
}

// with returns the address of this page with other parameters, given as names and values in turn. An empty value removes one.
func (v *visit) with(changes ...string) string {
	query := v.url.Query()
	for change := range slices.Chunk(changes, 2) {
		if query.Set(change[0], change[1]); change[1] == "" {
			query.Del(change[0])
		}
	}
	return (&url.URL{Path: v.url.Path, RawQuery: query.Encode()}).String()
}

// tab is one of some links, of which one is the current.
type tab struct {
	link
	Count   string
	Current bool
}

// choice returns the tab that gives a parameter a value.
func (v *visit) choice(text, parameter, value string) tab {
	return tab{link: link{text, v.with(parameter, value, "page", "")}, Current: v.query.Get(parameter) == value}
}
