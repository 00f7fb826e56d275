// Package manifest turns the manifests of Config Connector and Kubeform into the API's requests. Each kind is a
// table of the fields that differ from the API's, and every value keeps its line.
package manifest

import (
	"cmp"
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/gcesim/gcesim/fixtures"
	"github.com/gcesim/gcesim/fixtures/catalog"
	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/resource"
)

type node = fixtures.Node

// kind is how one kind of manifest maps onto a collection.
type kind struct {
	collection string
	// message is a nil pointer to the API's type.
	message any
	// place finds the resource's name. It is given the project and the id, and reads the rest.
	place func(*translation) error
	// under is the message in which the spec lies, if that is not the resource itself.
	// labels is the field that takes the manifest's own labels, if there is one.
	under, labels string
	rules         []rule
}

var objectMeta = strings.Fields(`name namespace labels annotations generateName uid resourceVersion generation selfLink
	creationTimestamp deletionTimestamp deletionGracePeriodSeconds finalizers managedFields ownerReferences`)

// Request is what a manifest asks for.
type Request struct {
	Name resource.Name
	// Body has the fields of the API's type.
	Body  *node
	Query url.Values
	// Assumed is what had to be, if anything.
	Assumed string
}

// Set is manifests that may refer to each other.
type Set struct {
	project string
	kinds   map[string]*kind // by group and kind
	byName  map[objectName]fixtures.Document
	// families holds those of the images that the manifests make.
	families, images map[string]bool
}

type objectName struct{ kind, namespace, name string }

func nameOf(d fixtures.Document) objectName {
	return objectName{d.Get("kind").String(), cmp.Or(d.Member("metadata.namespace").String(), "default"), d.Member("metadata.name").String()}
}

// NewSet indexes the manifests among some documents. Those that name no project go to the given one.
func NewSet(documents []fixtures.Document, project string) *Set {
	s := &Set{project: project, byName: map[objectName]fixtures.Document{}, families: map[string]bool{}, images: map[string]bool{}}
	s.kinds = connectorCompute()
	maps.Copy(s.kinds, connectorGKE())
	maps.Copy(s.kinds, kubeform())
	for _, d := range documents {
		if !d.IsManifest() {
			continue
		}
		n := nameOf(d)
		if s.byName[n] = d; n.kind == "ComputeImage" {
			s.images[idOf(d)], s.families[d.Member("spec.family").String()] = true, true
		}
	}
	return s
}

func typeOf(d fixtures.Document) string {
	group, _, _ := strings.Cut(d.Get("apiVersion").String(), "/")
	return group + "/" + d.Get("kind").String()
}

// IsSupporting reports whether a manifest is of a kind that others read, and that is no resource itself.
func IsSupporting(d fixtures.Document) bool {
	return typeOf(d) == "v1/Secret" || typeOf(d) == "v1/Namespace"
}

// Translate returns a manifest's request, or nil if it is of another kind.
func (s *Set) Translate(d fixtures.Document) (*Request, error) {
	k := s.kinds[typeOf(d)]
	if k == nil {
		if d.Get("kind") == nil {
			return nil, d.Errorf(nil, "kind is required")
		}
		return nil, d.CheckKind(typeOf(d), maps.Keys(s.kinds))
	}
	t, err := s.locate(d, k)
	if err != nil {
		return nil, err
	}
	schema := api.TypeOf(k.message)
	if k.under == "" {
		err = t.object(t.Body, t.spec, schema, k.rules)
	} else {
		err = t.apply(keep(k.under).within(k.rules), t.Body, *t.spec, nil, schema)
	}
	if err != nil {
		return nil, err
	}
	return &t.Request, t.readMetadata(k)
}

// translation is the work on one manifest.
type translation struct {
	fixtures.Document
	Request
	set  *Set
	spec *node
	// zone and region are where short names are looked for. A global resource may have them too.
	zone, region string
}

// locate begins a translation, by finding the resource's name.
func (s *Set) locate(d fixtures.Document, k *kind) (*translation, error) {
	t := &translation{Document: d, set: s, spec: cmp.Or(d.Get("spec"), &node{Shape: fixtures.Object, Line: d.Line})}
	t.Body, t.Query = &node{Shape: fixtures.Object, Line: d.Line}, url.Values{}
	err := cmp.Or(d.Unset, d.Expect(d.Node, fixtures.Object, "apiVersion", "kind", "metadata", "spec", "status"),
		d.Expect(d.Get("metadata"), fixtures.Object, objectMeta...), d.Expect(t.spec, fixtures.Object))
	if err != nil {
		return nil, err
	}
	if t.Name = (resource.Name{Collection: k.collection, Name: idOf(d), Scope: resource.Global}); t.Name.Name == "" {
		return nil, d.Errorf(d.Get("metadata"), "metadata.name is required")
	}
	if t.Name.Project, err = s.projectOf(d); err != nil {
		return nil, err
	}
	return t, k.place(t)
}

func idOf(d fixtures.Document) string {
	if strings.HasPrefix(typeOf(d), kubeformGroup) {
		return cmp.Or(d.Member("spec.name").String(), nameOf(d).name)
	}
	return cmp.Or(d.Member("spec.resourceID").String(), nameOf(d).name)
}

// The annotations of Config Connector that matter here.
const (
	projectAnnotation    = "cnrm.cloud.google.com/project-id"
	removePoolAnnotation = "cnrm.cloud.google.com/remove-default-node-pool"
)

func annotation(d fixtures.Document, key string) *node {
	return d.Member("metadata.annotations").Get(key)
}

func (s *Set) projectOf(d fixtures.Document) (string, error) {
	if ref := d.Member("spec.projectRef"); ref != nil {
		project, err := s.follow(d, ref, "Project")
		return strings.TrimPrefix(project, "projects/"), err
	}
	if project := cmp.Or(d.Member("spec.project").String(), annotation(d, projectAnnotation).String()); project != "" {
		return project, nil
	}
	namespace := s.byName[objectName{"Namespace", "default", nameOf(d).namespace}]
	return cmp.Or(annotation(namespace, projectAnnotation).String(), s.project), namespace.Unset
}

// readMetadata takes the labels, but for Kubernetes' own, and the annotations that are directives.
func (t *translation) readMetadata(k *kind) error {
	labels, annotations := t.Member("metadata.labels"), t.Member("metadata.annotations")
	if err := cmp.Or(t.Expect(labels, fixtures.Object), t.Expect(annotations, fixtures.Object)); err != nil {
		return err
	}
	for _, member := range cmp.Or(annotations, &node{}).Items {
		if nearest := fixtures.Nearest(member.Key, []string{projectAnnotation, removePoolAnnotation}); nearest != "" && nearest != member.Key {
			return t.Unknown(&member, []string{nearest})
		}
	}
	if remove, _ := annotation(t.Document, removePoolAnnotation).Bool(); remove {
		t.Query.Set("removeDefaultNodePool", "true")
	}
	if labels == nil || k.labels == "" {
		return nil
	}
	kept := *labels
	kept.Items = slices.DeleteFunc(slices.Clone(kept.Items), func(label node) bool { return strings.Contains(label.Key, "/") })
	return t.put(t.Body, k.labels, kept)
}

// at places a resource in the zone or the region that a field of its spec names, or else in "global".
func at(key string) func(*translation) error {
	return func(t *translation) error {
		location := t.spec.Get(key)
		switch t.setLocation(location); {
		case location == nil:
			return t.Errorf(t.spec, "spec.%s is required", key)
		case t.zone != "":
			t.Name.Scope = "zones/" + t.zone
		case t.region != "":
			t.Name.Scope = "regions/" + t.region
		}
		return t.Expect(location, fixtures.Scalar)
	}
}

// global is the place of a resource that has none. Its spec may still say where what it refers to is.
func global(t *translation) error {
	t.setLocation(cmp.Or(t.spec.Get("zone"), t.spec.Get("region")))
	return nil
}

func (t *translation) setLocation(location *node) {
	switch name := resource.LastName(location.String()); {
	case catalog.IsZone(name):
		t.zone, t.region = name, catalog.RegionOf(name)
	case name != resource.Global:
		t.region = name
	}
}
