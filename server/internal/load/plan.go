package load

import (
	"bytes"
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/gcesim/gcesim/clients/control"
	"github.com/gcesim/gcesim/fixtures"
	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/manifest"
	"github.com/gcesim/gcesim/server/internal/resource"
)

type node = fixtures.Node

// plan is what some files ask for. Making it needs no state.
type plan struct {
	entries []*entry
	// offers is zones and machine types.
	offers   []*entry
	settings []*setting
	notes    []note
}

// origin is where something was written. Its body has the API's fields.
type origin struct {
	fixtures.Document
	body    *node
	subject string
}

type entry struct {
	origin
	item *resource.Item
}

// only returns the part of a plan that is wanted. A mark tells each part from the others.
func (p *plan) only(wanted func(mark, project string) bool) *plan {
	return &plan{
		offers: p.offers, notes: slices.Clone(p.notes),
		entries:  slices.DeleteFunc(slices.Clone(p.entries), func(e *entry) bool { return !wanted(e.item.Name.Key(), e.item.Name.Project) }),
		settings: slices.DeleteFunc(slices.Clone(p.settings), func(s *setting) bool { return !wanted(s.mark(), s.project()) }),
	}
}

type reader struct {
	plan
	project string
	ports   map[string]*resource.Port // by collection
	// collections is keyed by kind, such as compute#disk.
	collections map[string]string
	byName      map[resource.Name]*entry
}

func read(files control.Fixtures, project string, ports []*resource.Port) (*plan, error) {
	documents, err := fixtures.Parse(files)
	if err != nil {
		return nil, err
	}
	r := &reader{project: project, ports: map[string]*resource.Port{}, collections: map[string]string{}, byName: map[resource.Name]*entry{}}
	for _, port := range slices.Concat(ports, offered) {
		if r.ports[port.Collection] = port; !port.Proto {
			r.collections[kindOf(port)] = port.Collection
		}
	}
	for _, file := range files.Files {
		if len(bytes.TrimSpace(file.Content)) == 0 { // as a command that failed leaves one
			r.notes = append(r.notes, note{what: "passed over, since it is empty", name: file.Name})
		}
	}
	manifests := manifest.NewSet(documents, project)
	for _, d := range documents {
		switch {
		case isScenario(d):
			err = r.readScenario(d)
		case strings.HasPrefix(strings.ToLower(path.Base(d.File)), "kustomization.") && d.Get("kind") == nil:
			r.passOver(d, "Kustomization")
		case !d.IsManifest():
			err = r.readExport(d, r.project)
		case !manifest.IsSupporting(d):
			err = r.readManifest(d, manifests)
		}
		if err != nil {
			return nil, err
		}
	}
	return &r.plan, nil
}

func kindOf(port *resource.Port) string {
	return cmp.Or(api.TypeOf(port.Message).Field("kind"), &api.Field{}).Default
}

func (r *reader) readManifest(d fixtures.Document, manifests *manifest.Set) error {
	request, err := manifests.Translate(d)
	if request == nil || err != nil {
		r.passOver(d, d.Get("kind").String())
		return err
	}
	if request.Assumed != "" {
		r.notes = append(r.notes, note{what: request.Assumed, name: shortName(request.Name)})
	}
	return r.add(origin{Document: d, body: request.Body}, &resource.Item{Name: request.Name, Query: request.Query})
}

func (r *reader) passOver(d fixtures.Document, kind string) {
	r.notes = append(r.notes, note{what: "passed over, since gcesim does not load the kind " + kind, name: fmt.Sprintf("%s:%d", d.File, d.Line)})
}

// add gives an item its message. Overlapping exports may repeat a resource, if they agree on it.
func (r *reader) add(from origin, item *resource.Item) error {
	from.subject = shortName(item.Name)
	e, port := &entry{from, item}, r.ports[item.Name.Collection]
	if err := r.decode(e, port); err != nil {
		return err
	}
	if slices.Contains(offered, port) {
		r.offers = append(r.offers, e)
		return nil
	}
	switch first := r.byName[item.Name]; {
	case first == nil:
		r.byName[item.Name], r.entries = e, append(r.entries, e)
	case !slices.Equal(api.Encode(first.item.Message, api.AnyVersion), api.Encode(item.Message, api.AnyVersion)):
		return from.Errorf(nil, "%s is also described, differently, at %s:%d", item.Name, first.File, first.Line)
	}
	return nil
}

func shortName(n resource.Name) string {
	if n.Collection == "" {
		return n.String()
	}
	return n.Collection + "/" + n.Name
}
