package resource

import (
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/sim"
)

// Records and timers belong to a resource by its id. They follow it through a rename and go when it goes.

// Record is state of type S that the API does not show as part of a resource. Its value is the record's name.
type Record[S any] string

type recordDraft struct{ json []byte }

func (d recordDraft) Encode() (body, extra []byte) { return d.json, nil }

func recordsOf(project string, owner any) string { return project + "/records/" + IDOf(owner) + "/" }

func timersOf(project string, owner any) sim.StepID {
	return sim.StepID{Project: project, Name: "timers/" + IDOf(owner) + "/"}
}

// Get returns the record of a resource in c.Target's project, or the zero value.
func (r Record[S]) Get(c *Ctx, owner any) (state S) {
	if doc := c.Get(recordsOf(c.Target.Project, owner) + string(r)); doc != nil {
		body, _ := c.Read(doc)
		if err := json.Unmarshal(body, &state); err != nil {
			panic(fmt.Errorf("%s: %w", doc.Key, err))
		}
	}
	return state
}

// Set replaces the record of a resource in c.Target's project.
func (r Record[S]) Set(c *Ctx, owner any, state S) {
	body, err := json.Marshal(state)
	if err != nil {
		panic(err)
	}
	c.Put(recordsOf(c.Target.Project, owner)+string(r), recordDraft{body})
}

func (c *Ctx) forget(project string, owner any) {
	c.DeleteAll(recordsOf(project, owner))
	c.CancelAll(timersOf(project, owner))
}

// Rate is one of Google's rules on how often something may be done to one resource.
type Rate struct {
	Name   string
	Times  int
	Window time.Duration
}

// Allow counts one more time, unless that is too many. In instant timing no time passes between calls,
// so no rule applies.
func (r Rate) Allow(c *Ctx, owner any) bool {
	if c.Timeless() {
		return true
	}
	record := Record[[]time.Time]("rates/" + r.Name)
	recent := slices.DeleteFunc(record.Get(c, owner), func(at time.Time) bool { return c.Now().Sub(at) >= r.Window })
	if len(recent) >= r.Times {
		return false
	}
	record.Set(c, owner, append(recent, c.Now()))
	return true
}

// Timer calls a hook on a resource at a date, in every timing mode.
type Timer[T any] struct {
	name   string
	action sim.Action[Name]
}

// DefineTimer declares a timer. The hook is given a shared resource, as by [Kind.Get].
func (k *Kind[T]) DefineTimer(name string, fire Hook[T]) Timer[T] {
	return Timer[T]{name, sim.Define(k.registry.engine, k.Collection+"."+name, func(tx *sim.Tx, _ sim.StepID, byID Name) (err error) {
		c := &Ctx{Tx: tx, registry: k.registry}
		if c.Target, err = k.Locate(c, byID); err != nil {
			return err
		}
		// A refusal, such as a quota's, is Google's behaviour rather than a failure of the emulator.
		if err := tx.Try(func() error { return fire(c, k.Get(c, c.Target)) }); apierr.As(err) == nil {
			return err
		}
		return nil
	})}
}

func (t Timer[T]) id(c *Ctx, resource *T) sim.StepID {
	id := timersOf(c.Target.Project, resource)
	id.Name += t.name
	return id
}

// Set sets or moves the timer of c.Target. The zero time clears it.
func (t Timer[T]) Set(c *Ctx, resource *T, at time.Time) {
	if at.IsZero() {
		c.Cancel(t.id(c, resource))
		return
	}
	t.action.At(c.Tx, t.id(c, resource), at, c.Target.Sibling(c.Target.Collection, IDOf(resource)))
}
