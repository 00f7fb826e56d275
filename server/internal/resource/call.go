package resource

import (
	"net/url"
	"slices"
	"strings"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/sim"
)

// Call is one request, free of its transport.
type Call struct {
	Method  *api.Method
	Version api.Version
	// VarNames and VarValues are the variables of the method's path.
	VarNames, VarValues []string
	Query               url.Values
	Body                []byte
	// Buffer is space in which a large answer may be built. The transport reuses it.
	Buffer []byte

	// subject and target are what it is about, and fault is the latest that it has met.
	subject       sim.Subject
	target, fault string
}

// Var returns a variable of the path, or "".
func (call *Call) Var(name string) string {
	if i := slices.Index(call.VarNames, name); i >= 0 {
		return call.VarValues[i]
	}
	return ""
}

// targetIn returns what the path of one of Compute's methods names, in a collection. The project may be a number.
func (call *Call) targetIn(collection string) Name {
	path, nameVar := call.Method.Path, nameVariable(call.Method, collection)
	target := Name{Project: call.Var("project"), Collection: collection, Name: call.Var(nameVar)}
	switch zone, region := call.Var("zone"), call.Var("region"); {
	case zone != "" && nameVar != "zone":
		target.Scope = "zones/" + zone
	case region != "" && nameVar != "region":
		target.Scope = "regions/" + region
	case strings.Contains(path, "/global/") || strings.HasPrefix(path, "projects/{project}/target"): // old methods of proxies leave it out
		target.Scope = Global
	}
	return target
}

// nameVariable returns the variable of a method's path that names a resource of a collection, or "".
func nameVariable(method *api.Method, collection string) string {
	_, after, _ := strings.Cut(method.Path, "/"+collection+"/{")
	variable, _, _ := strings.Cut(after, "}")
	return variable
}

func checkPath(call *Call) error {
	for _, param := range call.Method.Params {
		if value := call.Var(param.Name); param.InPath && param.Pattern != "" && !api.Matches(param.Pattern, value) {
			return apierr.NoMatch(param.Name, value, param.Pattern)
		}
	}
	return nil
}

func checkQuery(call *Call) error {
	for _, param := range call.Method.Params {
		if param.InPath {
			continue
		}
		switch value := call.Query.Get(param.Name); {
		case value == "" && param.Required:
			return apierr.Required(param.Name)
		case value == "":
		case !param.Kind.Accepts(value):
			return apierr.Invalid(param.Name, value, "Must be %s.", param.Kind)
		case param.Enum != nil && !slices.Contains(param.Enum, value):
			return apierr.Invalid(param.Name, value, "Must be one of %s.", strings.Join(param.Enum, ", "))
		}
	}
	return nil
}
