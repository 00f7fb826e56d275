package main

import (
	"cmp"
	"fmt"
	"strings"
)

// writeMethods writes the table of an API's methods. It is constant data, so start-up does no work for it.
func writeMethods(f *file, s *service) {
	params := paramWriter{names: map[string]string{}, uses: map[string]int{}}
	f.printf("// Methods is every method of Compute Engine.\nvar Methods = api.Methods{\n")
	for _, m := range union(s.v1.allMethods(), s.beta.allMethods()) {
		var names []string
		for _, param := range union(part(m, func(m *method) map[string]*schema { return m.Parameters })) {
			names = append(names, "&"+params.nameOf(param))
		}
		f.printf("{%s, Params: []*api.Param{%s}", route(m, ""), strings.Join(names, ", "))
		if request := m.widest().Request; request != nil {
			f.printf(", Request: (*%s)(nil)", request.Ref)
		}
		if response := m.widest().Response; response != nil {
			f.printf(", Response: (*%s)(nil)", response.Ref)
		}
		f.printf("},\n")
	}
	f.printf("}\n\nvar (\n%s)\n", params.declarations.String())
}

// writeRoutes writes only the ids and paths of an API's methods, which is enough to name them in a 501.
func writeRoutes(f *file, name string, s *service) {
	f.printf("// %s is the routes of that API.\nvar %[1]s = api.Methods{\n", name)
	for _, m := range union(s.v1.allMethods(), s.beta.allMethods()) {
		root, _, _ := strings.Cut(m.widest().FlatPath, "/")
		f.printf("{%s},\n", route(m, root+"/"))
	}
	f.printf("}\n\n")
}

func route(p pair[method], root string) string {
	versions := "AnyVersion"
	switch {
	case p.beta == nil:
		versions = "V1"
	case p.v1 == nil:
		versions = "Beta"
	}
	m := p.widest()
	path := strings.TrimPrefix(cmp.Or(m.FlatPath, m.Path), root)
	return fmt.Sprintf("ID: %q, HTTP: %q, Path: %q, Versions: api.%s", m.ID, m.HTTPMethod, path, versions)
}

// paramWriter declares each distinct parameter once.
type paramWriter struct {
	names        map[string]string // by literal
	uses         map[string]int
	declarations file
}

func (w *paramWriter) nameOf(param pair[schema]) string {
	s := param.widest()
	literal := fmt.Sprintf("Name: %q, Kind: api.%s", param.name, scalarOf(s).kind)
	if s.Location == "path" {
		literal += ", InPath: true"
	} else if s.Required {
		literal += ", Required: true"
	}
	if s.Pattern != "" {
		literal += fmt.Sprintf(", Pattern: %q", s.Pattern)
	}
	if s.Enum != nil {
		literal += fmt.Sprintf(", Enum: %#v", s.Enum)
	}
	if w.names[literal] == "" {
		base := strings.ReplaceAll(param.name, ".", "") + "Param"
		w.uses[base]++
		w.names[literal] = fmt.Sprint(base, w.uses[base])
		w.declarations.printf("%s = api.Param{%s}\n", w.names[literal], literal)
	}
	return w.names[literal]
}
