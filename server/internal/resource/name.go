package resource

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gcesim/gcesim/fixtures/catalog"
	"github.com/gcesim/gcesim/server/internal/api"
)

// Global is the scope of resources that are in no zone or region.
const Global = "global"

// Name identifies a resource. Without its later parts it identifies a collection or a project.
type Name struct {
	Project string `json:"project"`
	// Scope is "global", "regions/R" or "zones/Z". It is empty for zones and regions themselves.
	// For a resource that lives in another, it goes on with the other's collection and name.
	Scope      string `json:"scope,omitempty"`
	Collection string `json:"collection,omitempty"`
	Name       string `json:"name,omitempty"`
}

// String returns the path that Google's messages use: projects/P/zones/Z/disks/D.
func (n Name) String() string { return n.under("") }

// Link returns the resource's URL. It is always v1's; answers in beta are converted as they are encoded.
func (n Name) Link() string { return n.under(api.V1Root) }

func (n Name) under(root string) string { return string(n.appendUnder(make([]byte, 0, 256), root)) }

func (n Name) appendUnder(path []byte, root string) []byte {
	path = append(append(path, root...), "projects"...)
	for _, part := range [...]string{n.Project, n.Scope, n.Collection, n.Name} {
		if part != "" {
			path = append(append(path, '/'), part...)
		}
	}
	return path
}

// relink makes a reference the resource's link, which it often is already.
func (n Name) relink(reference *string) {
	if link := n.appendUnder(make([]byte, 0, 256), api.V1Root); string(link) != *reference {
		*reference = string(link)
	}
}

// Key returns the resource's key in the store. A project's keys share a prefix, and so do a list's.
func (n Name) Key() string { return n.Project + "/" + n.Collection + "/" + n.Scope + "/" + n.Name }

// NameOfKey is the reverse of Key.
func NameOfKey(key string) (n Name) {
	n.Project, key, _ = strings.Cut(key, "/")
	n.Collection, key, _ = strings.Cut(key, "/")
	last := strings.LastIndexByte(key, '/')
	n.Scope, n.Name = key[:last], key[last+1:]
	return n
}

// Zone returns the resource's zone, or "" if it is not zonal.
func (n Name) Zone() string {
	return n.locationIn("zones/")
}

func (n Name) locationIn(collection string) string {
	rest, found := strings.CutPrefix(n.Scope, collection)
	if !found {
		return ""
	}
	location, _, _ := strings.Cut(rest, "/")
	return location
}

// Region returns the region of a regional or zonal resource, or "".
func (n Name) Region() string {
	if region := n.locationIn("regions/"); region != "" {
		return region
	}
	return catalog.RegionOf(n.Zone())
}

// scopeKind returns zones, regions, Global, or "".
func scopeKind(n Name) string {
	kind, _, _ := strings.Cut(n.Scope, "/")
	return kind
}

// Sibling names another resource in the same project and scope.
func (n Name) Sibling(collection, name string) Name {
	return Name{n.Project, n.Scope, collection, name}
}

// InZone names a resource of the same project in a zone.
func (n Name) InZone(zone, collection, name string) Name {
	return Name{n.Project, "zones/" + zone, collection, name}
}

// Child names a resource that lives in this one.
func (n Name) Child(collection, name string) Name {
	return Name{n.Project, n.Scope + "/" + n.Collection + "/" + n.Name, collection, name}
}

// Parent is the reverse of Child, for a zonal or regional parent.
func (n Name) Parent() (parent Name, isChild bool) {
	if strings.Count(n.Scope, "/") < 3 {
		return n, false
	}
	return NameOf(Name{Project: n.Project, Scope: n.Scope}.Link()), true
}

// location returns the scope without any parent.
func (n Name) location() string {
	parent, _ := n.Parent()
	return parent.Scope
}

// InRegion names another resource in the same project and region.
func (n Name) InRegion(collection, name string) Name {
	return Name{n.Project, "regions/" + n.Region(), collection, name}
}

// InGlobal names a global resource of the same project.
func (n Name) InGlobal(collection, name string) Name {
	return Name{n.Project, Global, collection, name}
}

// ScopeLink returns the URL of the resource's zone or region.
func (n Name) ScopeLink() string { return Name{Project: n.Project, Scope: n.location()}.Link() }

// LastName returns the last segment of a link or a path, or all of a bare name.
func LastName(link string) string { return link[strings.LastIndexByte(link, '/')+1:] }

// NameOf returns the name in a link that the server itself wrote.
func NameOf(link string) (n Name) {
	// Nearly every link is to a resource in a scope, which needs none of ParseName's care.
	path, isOurs := strings.CutPrefix(link, api.V1Root+"projects/")
	n.Project, path, _ = strings.Cut(path, "/")
	if name := strings.LastIndexByte(path, '/'); isOurs && name > 0 {
		if collection := strings.LastIndexByte(path[:name], '/'); collection > 0 {
			n.Scope, n.Collection, n.Name = path[:collection], path[collection+1:name], path[name+1:]
			return n
		}
	}
	n, _ = ParseName(link, "")
	return n
}

// SplitPath is the reverse of [Name.String], for a resource, a collection or a project of any of the APIs.
func SplitPath(path string) (n Name, ok bool) {
	parts := strings.Split(path, "/")
	if len(parts) < 2 || parts[0] != "projects" || slices.Contains(parts, "") {
		return n, false
	}
	n.Project, parts = parts[1], parts[2:]
	// After the scope come pairs of a collection and a name. Only the global scope is not such a pair itself.
	if len(parts) > 0 && (len(parts)%2 == 0) != (parts[0] == Global) {
		n.Name, parts = parts[len(parts)-1], parts[:len(parts)-1]
	}
	if len(parts) > 0 {
		n.Scope, n.Collection = strings.Join(parts[:len(parts)-1], "/"), parts[len(parts)-1]
	}
	return n, n.Collection != "" || n.Name == ""
}

// ParseName reads a reference in any form that clients send: a URL on any host and of any version, or
// a path from the project, or from below the given one. A bare name gives a Name with no collection.
func ParseName(reference, project string) (n Name, ok bool) {
	path, isURL := strings.CutPrefix(reference, api.V1Root)
	if _, afterScheme, found := strings.Cut(path, "//"); found && !isURL {
		_, path, _ = strings.Cut(afterScheme, "/")
		isURL = true
	}
	parts := make([]string, 0, 10)
	for part := range strings.SplitSeq(strings.TrimPrefix(path, "/"), "/") {
		parts = append(parts, part)
	}
	if slices.Contains(parts, "") {
		return n, false
	}
	if len(parts) > 3 && parts[0] == "compute" && parts[2] == "projects" {
		parts = parts[2:]
	}
	isScope := func(part string) bool { return part == Global || part == "regions" || part == "zones" }
	switch {
	case len(parts) > 1 && parts[0] == "projects":
		n.Project, parts = parts[1], parts[2:]
	case isURL:
		return n, false
	case len(parts) == 1:
		return Name{Project: project, Name: parts[0]}, true
	case !isScope(parts[0]):
		n.Project, parts = parts[0], parts[1:]
	}
	n.Project = cmp.Or(n.Project, project)

	switch {
	case len(parts) == 0:
		return n, true
	case !isScope(parts[0]) || len(parts) == 1:
		return n, false
	case parts[0] == Global && len(parts) == 3 && isScope(parts[1]): // Terraform's global/zones/Z
		parts = parts[1:]
	case parts[0] == Global:
		n.Scope, parts = Global, parts[1:]
	case len(parts) > 2:
		n.Scope, parts = parts[0]+"/"+parts[1], parts[2:]
	}
	if len(parts) < 2 {
		return n, false
	}
	n.Collection, n.Name = parts[0], strings.Join(parts[1:], "/") // images have family/F
	return n, true
}
