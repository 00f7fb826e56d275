// Package resource is what all of Compute's kinds share: the standard verbs, references between
// resources, and operations. A kind declares what is particular to it, and never sees HTTP or SQL.
package resource

import (
	"context"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/sim"
)

// Level says how much of a method is built.
type Level string

const (
	// Simulated methods have their real effects.
	Simulated Level = "simulated"
	// Stored methods validate, keep and cross-reference resources whose behaviour is not simulated.
	Stored Level = "stored"
	// Unimplemented methods answer 501.
	Unimplemented Level = "unimplemented"
)

// handler serves one method.
type handler struct {
	level Level
	note  string
	// locate finds a call's target, given the collection.
	collection string
	locate     func(call *Call, collection string) Name
	// serve runs in one transaction. A method that must take several has wait instead.
	serve func(*Ctx, *Call) ([]byte, error)
	wait  func(ctx context.Context, cloud *Cloud, call *Call, target Name) ([]byte, error)
}

// Registry is the kinds and their methods. It holds no state, and does not change once they are declared,
// so any number of clouds share one.
type Registry struct {
	// Projects is the kind of the projects themselves. Its Create runs at a project's first use.
	Projects *Kind[gce.Project]
	// Metrics is the quotas that are counted.
	Metrics Metrics
	// OnOutage follows the start and the end of an outage, in each project.
	OnOutage func(c *Ctx, begun bool)
	// LoadOrder is the collections that are loaded first. The rest follow in the order of their declaration.
	LoadOrder []string

	actions    sim.Actions
	handlers   map[string]*handler          // by method id
	kinds      map[string]anyKind           // by collection
	followers  map[string]func(*Ctx, Name)  // the UsersChanged of each collection that has one
	events     map[string]map[string]event  // by type, and by the member that names their subject
	related    map[string]func(*Ctx) []Name // by collection
	operations *operations
	ports      []*Port // in the order of their declaration
}

// NewRegistry returns a registry that serves only operations, until kinds are declared.
func NewRegistry() *Registry {
	r := &Registry{
		actions: sim.Actions{}, handlers: make(map[string]*handler, len(gce.Methods)), kinds: map[string]anyKind{},
		followers: map[string]func(*Ctx, Name){}, events: map[string]map[string]event{}, related: map[string]func(*Ctx) []Name{},
	}
	r.operations = newOperations(r)
	return r
}

// Coverage returns a method's level, and any note on how it differs from Google's.
func (r *Registry) Coverage(methodID string) (Level, string) {
	if h := r.handlers[methodID]; h != nil {
		return h.level, h.note
	}
	return Unimplemented, ""
}

// Note records how methods differ from Google's, for the coverage page.
func (r *Registry) Note(note string, methodIDs ...string) {
	for _, id := range methodIDs {
		r.handlers[id].note = note
	}
}

// Handle serves a method that belongs to no kind, and returns a message rather than an operation.
// The target is the project and scope of the call.
func Handle[M any](r *Registry, methodID string, answer func(*Ctx, *Call) (*M, error)) {
	r.handlers[gce.Methods.Find(methodID).ID] = &handler{level: Simulated, locate: (*Call).targetIn, serve: func(c *Ctx, call *Call) ([]byte, error) {
		message, err := answer(c, call)
		if err != nil {
			return nil, err
		}
		return api.Encode(message, call.Version), nil
	}}
}
