package resource

import (
	"slices"
	"strings"
	"time"

	"github.com/gcesim/gcesim/server/internal/api"
)

// What follows is for the APIs that are defined in protobuf. Their kinds are declared as Compute's are, and
// share its store, jobs, timers and records. But each of these APIs has its own style of call and of operation.

// HandleProto serves a method whose request, if it has a body, is an R. The target is what its path names.
func HandleProto[R, M any](r *Registry, method *api.Method, level Level, answer func(*Ctx, *R) (*M, error)) {
	r.handlers[method.ID] = &handler{level: level, locate: targetOfPath, serve: func(c *Ctx, call *Call) ([]byte, error) {
		request := new(R)
		if method.Request != nil {
			if err := api.DecodeProto(call.Body, request, call.Version); err != nil {
				return nil, err
			}
		}
		c.kept = keptQuery(call)
		message, err := answer(c, request)
		if err != nil {
			return nil, err
		}
		return api.Encode(message, call.Version), nil
	}}
}

// targetOfPath follows a path's pairs of collection and name. It ends at the last that has a name.
func targetOfPath(call *Call, _ string) (target Name) {
	segments := strings.Split(call.Method.Path, "/")
	for i, value := range call.VarValues {
		// A name cannot hold a slash, and must not be able to pass for a longer path.
		switch value = strings.ReplaceAll(value, "/", "%2F"); i {
		case 0:
			target.Project = value
		case 1:
			target.Scope = "locations/" + value
		case 2:
			target.Collection, target.Name = segments[2*i], value
		default:
			target = target.Child(segments[2*i], value)
		}
	}
	return target
}

// ParsePath reads a name such as projects/P/locations/L/clusters/C/nodePools/N.
func ParsePath(path string) (n Name, ok bool) {
	n, ok = SplitPath(path)
	return n, ok && n.Name != "" && n.Location() != ""
}

// Location returns the zone or the region of a resource whose path has locations.
func (n Name) Location() string { return n.locationIn("locations/") }

// Under returns the stored resources in a scope, which may be a parent, sorted. The location "-" stands for all.
func (k *KindFor[P]) Under(c *Ctx, scope Name) []Name {
	prefix := scope.Sibling(k.Collection, "").Key()
	if everywhere, _, found := strings.Cut(prefix, "/-/"); found {
		prefix = everywhere + "/"
	}
	return slices.DeleteFunc(c.namesFrom(prefix), func(n Name) bool { return !matchesScope(scope.Scope, n.Scope) })
}

func matchesScope(pattern, scope string) bool {
	wanted, parts := strings.Split(pattern, "/"), strings.Split(scope, "/")
	for i := range wanted {
		if len(parts) != len(wanted) || wanted[i] != "-" && wanted[i] != parts[i] {
			return false
		}
	}
	return true
}

// ProtoTime returns the current time as protobuf's JSON has it.
func (c *Ctx) ProtoTime() string { return c.Now().UTC().Format(time.RFC3339Nano) }
