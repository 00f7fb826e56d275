package rest

import (
	"strings"
	"sync"

	"github.com/go-chi/chi/v5"

	"github.com/gcesim/gcesim/server/internal/api"
)

// Routes finds the method of a request. It never changes, so servers share it.
//
// Building one chi tree for a thousand methods would take longer than the rest of start-up, so there
// is a tree for each collection, built when the collection is first called.
type Routes struct {
	collections func() map[string]*collection
}

type collection struct {
	methods   []*api.Method
	once      sync.Once
	tree      *chi.Mux
	byPattern map[string][]*api.Method
}

// NewRoutes returns the routes of APIs that share a URL prefix.
func NewRoutes(apis ...api.Methods) *Routes {
	return &Routes{collections: sync.OnceValue(func() map[string]*collection {
		collections := map[string]*collection{}
		for _, methods := range apis {
			for i := range methods {
				name := collectionOf(methods[i].Path)
				if collections[name] == nil {
					collections[name] = new(collection)
				}
				collections[name].methods = append(collections[name].methods, &methods[i])
			}
		}
		return collections
	})}
}

// anyCollection holds the few methods that have a variable where others name their collection.
const anyCollection = "*"

// collectionOf returns the first segment after a path's parent and scope, such as "disks".
func collectionOf(path string) string {
	for {
		segment, rest, _ := strings.Cut(path, "/")
		switch segment {
		case "projects", "organizations", "folders", "locations", "regions", "zones":
			_, path, _ = strings.Cut(rest, "/")
		case "global", "aggregated":
			path = rest
		default:
			if strings.HasPrefix(segment, "{") {
				return anyCollection
			}
			segment, _, _ = strings.Cut(segment, ":")
			return segment
		}
	}
}

// find returns the method for a path, or nil, and leaves the path's variables in found.
func (r *Routes) find(found *chi.Context, version api.Version, httpMethod, path string) *api.Method {
	c := r.collections()[collectionOf(path[1:])]
	if c == nil {
		c = r.collections()[anyCollection]
	}
	if c == nil {
		return nil
	}
	c.once.Do(c.build)
	for _, method := range c.byPattern[c.tree.Find(found, httpMethod, path)] {
		if method.HTTP == httpMethod && method.Versions&version != 0 {
			return method
		}
	}
	return nil
}

func (c *collection) build() {
	c.tree, c.byPattern = chi.NewMux(), map[string][]*api.Method{}
	for _, method := range c.methods {
		pattern := "/" + method.Path
		c.byPattern[pattern] = append(c.byPattern[pattern], method)
		c.tree.MethodFunc(method.HTTP, pattern, NotFound) // only the pattern is used
	}
}
