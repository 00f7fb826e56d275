package load

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/gcesim/gcesim/fixtures"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/resource"
)

// offered is the kinds that extend the catalogue.
var offered = []*resource.Port{{Collection: "zones", Message: (*gce.Zone)(nil)}, {Collection: "machineTypes", Message: (*gce.MachineType)(nil)}}

// signsOfLife is the members that only a resource which exists can have.
var signsOfLife = []string{"selfLink", "id", "uid", "creationTimestamp", "status", "managedInstances", "perInstanceConfigs"}

// readExport takes a resource in the API's own form. One without signs of life is a request.
func (r *reader) readExport(d fixtures.Document, project string) error {
	n, err := r.identify(d, project)
	if err != nil {
		return err
	}
	if r.ports[n.Collection] == nil {
		r.passOver(d, cmp.Or(d.Get("kind").String(), n.Collection))
		return nil
	}
	body := *d.Node
	if scaler := body.Get("autoscaler"); n.Collection == "instanceGroupManagers" && scaler != nil { // gcloud adds it
		if err := r.readExport(fixtures.Document{File: d.File, Node: scaler}, project); err != nil {
			return err
		}
	}
	body.Items = slices.DeleteFunc(slices.Clone(body.Items), func(member node) bool { return isFromGcloud(n, member.Key) })
	exported := slices.ContainsFunc(signsOfLife, func(key string) bool { return d.Get(key) != nil })
	return r.add(origin{Document: d, body: &body}, &resource.Item{Name: n, Exported: exported || slices.Contains(offered, r.ports[n.Collection])})
}

// isFromGcloud reports whether a member is one that gcloud adds to what the API returns.
func isFromGcloud(n resource.Name, key string) bool {
	added := map[string][]string{
		"instanceGroupManagers": {"autoscaler", "autoscaled", "size"},
		"instanceGroups":        {"isManaged", "instanceGroupManagerUri"},
	}
	return strings.HasPrefix(key, "x_gcloud_") || slices.Contains(added[n.Collection], key)
}

// identify finds a resource's name in its link, or else from its kind, its name and its location.
func (r *reader) identify(d fixtures.Document, project string) (n resource.Name, _ error) {
	kind, name := d.Get("kind").String(), d.Get("name").String()
	if link := cmp.Or(d.Get("selfLink"), d.Get("name")); strings.Contains(link.String(), "/") {
		if n, ok := r.nameIn(link.Text, project); ok {
			return n, nil
		}
		return n, d.Errorf(link, "%q is not the path of a resource", link.Text)
	}
	collection, known := r.collections[kind]
	switch {
	case kind == "":
		return n, d.Errorf(nil, "there is no telling what this is: it needs an apiVersion, a selfLink, or a kind such as compute#instance")
	case !known:
		return resource.Name{Collection: kind}, d.CheckKind(kind, maps.Keys(r.collections))
	case name == "":
		return n, d.Errorf(nil, "name is required")
	case collection == "":
		return resource.Name{Project: name}, nil
	}
	n = resource.Name{Project: project, Scope: resource.Global, Collection: collection, Name: name}
	for _, key := range []string{"region", "zone"} {
		if location := d.Get(key).String(); location != "" {
			within, _ := r.nameIn(location, project)
			n.Project, n.Scope = cmp.Or(within.Project, project), key+"s/"+path.Base(location)
		}
	}
	return n, nil
}

// nameIn reads a link or a path of a resource or a project, in any of the APIs. One without a project is in the given one.
func (r *reader) nameIn(link, project string) (resource.Name, bool) {
	_, below, hasProject := strings.Cut("/"+link, "/projects/")
	if !hasProject {
		below = "-/" + link
	}
	n, ok := resource.SplitPath("projects/" + below)
	if !hasProject {
		n.Project = project
	}
	if zone, isZonal := strings.CutPrefix(n.Scope, "zones/"); isZonal && r.ports[n.Collection] != nil && r.ports[n.Collection].Proto {
		n.Scope = "locations/" + zone // GKE's links have its older paths
	}
	return n, ok && (n.Name != "" || n.Collection == "")
}
