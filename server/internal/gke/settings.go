package gke

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/apierr"
)

// settings says where the fields of an update go, as GKE has no field masks. A destination is one of:
//
//	a.b          the value replaces that field
//	a.b from c   its member c does
//	a.b.*        each of its members replaces that member; each further * goes one level deeper
//	""           the caller deals with it
type settings map[string]string

// addressing is the fields of a request that only say what it is for.
var addressing = []string{"name", "projectId", "zone", "clusterId", "nodePoolId", "etag", "nodeConfigUpdateMode"}

// apply copies the fields that an update has to a message, and returns their names. usual places those that are not listed.
func (table settings) apply(to, update any, usual func(field string) string) (changed []string, err error) {
	for key, value := range gjson.ParseBytes(api.Encode(update, api.AnyVersion)).ForEach {
		if slices.Contains(addressing, key.Str) {
			continue
		}
		destination, listed := table[key.Str]
		if changed = append(changed, key.Str); !listed {
			destination = usual(key.Str)
		}
		if path, member, unwrap := strings.Cut(destination, " from "); unwrap {
			destination, value = path, value.Get(member)
		}
		if destination != "" && !assign(to, destination, value) {
			return nil, apierr.Unimplemented("the update of " + api.SnakeCase(key.Str))
		}
	}
	return changed, nil
}

// assign sets the field at a path, and reports whether there is one.
func assign(to any, path string, value gjson.Result) bool {
	if above, below, spread := strings.Cut(path, "*"); spread && value.IsObject() {
		for key, member := range value.ForEach {
			assign(to, above+key.Str+below, member)
		}
		return true
	}
	path = strings.TrimRight(path, ".*")
	patch, from := "null", api.NewLike(to)
	if value.Exists() {
		patch = value.Raw
	}
	for _, field := range slices.Backward(strings.Split(path, ".")) {
		patch = fmt.Sprintf("{%q: %s}", field, patch)
	}
	if !api.CopyPath(api.NewLike(to), from, path) {
		return false
	}
	api.Merge(from, []byte(patch))
	return api.CopyPath(to, from, path)
}
