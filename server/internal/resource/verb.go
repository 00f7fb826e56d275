package resource

import (
	"cmp"
	"errors"
	"reflect"
	"time"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/apierr"
)

// Verb is a method that changes an existing resource through an operation. Operations on one resource
// run one after another, so a stage must not assume that what Check saw still holds.
type Verb[T any] struct {
	// Check may refuse the call. It works on a copy, and all that it changes is thrown away.
	// An error that belongs to the operation is ignored here: a stage must return it.
	Check  Hook[T]
	Stages []Stage[T]
}

// Stage is one step of an operation. An error undoes the stage and fails the operation.
type Stage[T any] struct {
	// After is how long Google takes to get here from the stage before. With none, the stage runs at
	// once, and a first stage then runs before the call is answered.
	After time.Duration
	// Skip leaves the stage out, and its duration with it.
	Skip func(*T) bool
	Run  Hook[T]
}

// ErrFinished, returned by a stage, ends the operation successfully without its later stages.
var ErrFinished = errors.New("the operation has nothing more to do")

// Change is the usual verb: apply validates a request and changes the resource. It is rehearsed when the
// call arrives, so that mistakes are refused at once, and takes effect when the operation finishes.
func Change[T, R any](takes time.Duration, apply func(c *Ctx, resource *T, request *R) error) Verb[T] {
	run := func(c *Ctx, resource *T) error { return apply(c, resource, Request[R](c)) }
	return Verb[T]{Check: run, Stages: []Stage[T]{{After: takes, Run: run}}}
}

// Request returns a fresh copy of the call's request, which the schema has already passed.
func Request[R any](c *Ctx) *R {
	request := new(R)
	if c.request != nil {
		api.Merge(request, c.request)
	}
	return request
}

// Define serves one of the kind's own verbs, in every scope that has it.
func (k *Kind[T]) Define(verb string, definition Verb[T]) {
	k.mustHave(verb)
	k.define(verb, definition, readRequest)
}

// Answer serves a verb that reports on a resource, and has no operation.
func Answer[T, M any](k *Kind[T], verb string, answer func(c *Ctx, resource *T) (*M, error)) {
	k.mustHave(verb)
	k.serve(verb, func(c *Ctx, call *Call) (_ []byte, err error) {
		if c.request, err = readRequest(call); err != nil {
			return nil, err
		}
		if c.Target, err = k.Locate(c, c.Target); err != nil {
			return nil, err
		}
		message, err := answer(c, k.Get(c, c.Target))
		if err != nil {
			return nil, err
		}
		return api.Encode(message, call.Version), nil
	})
}

func readRequest(call *Call) ([]byte, error) {
	if call.Method.Request == nil {
		return nil, nil
	}
	request := reflect.New(reflect.TypeOf(call.Method.Request).Elem()).Interface()
	if err := api.DecodeRequest(call.Body, request, call.Version); err != nil {
		return nil, err
	}
	return api.Encode(request, api.AnyVersion), api.Check(request, call.Method.ID)
}

func (k *Kind[T]) define(verb string, definition Verb[T], read func(*Call) ([]byte, error)) {
	k.serveOperation(verb, definition.Stages, func(c *Ctx, call *Call) (err error) {
		if c.request, err = read(call); err != nil {
			return err
		}
		if c.Target, err = k.Locate(c, c.Target); err != nil || definition.Check == nil {
			return err
		}
		err = Rehearse(c, func() error { return definition.Check(c, k.open(c, c.Target)) })
		if apierr.IsDeferred(err) {
			return nil
		}
		return err
	})
}

var errRehearsed = errors.New("only a rehearsal")

// Rehearse returns the error that fn would return, and changes nothing.
func Rehearse(c *Ctx, fn func() error) error {
	err := c.Try(func() error { return cmp.Or(fn(), errRehearsed) })
	if errors.Is(err, errRehearsed) {
		return nil
	}
	return err
}

// serveOperation serves a verb whose answer is an operation. accept decides on the call and settles
// c.Target; if its error belongs to the operation, it is undone and the operation fails.
func (k *Kind[T]) serveOperation(verb string, stages []Stage[T], accept func(*Ctx, *Call) error) {
	p := &plan{verb: verb, operationType: cmp.Or(k.OperationTypes[verb], verb)}
	for _, s := range stages {
		p.stages = append(p.stages, k.eraseStage(s))
	}
	k.registry.operations.plans[planKey(k.Collection, verb)] = p
	k.serve(verb, func(c *Ctx, call *Call) ([]byte, error) {
		return k.registry.operations.serve(c, call, p, accept)
	})
}

func (k *Kind[T]) eraseStage(s Stage[T]) stage {
	erased := stage{after: s.After, run: func(c *Ctx) error {
		if s.Run == nil {
			return nil
		}
		return k.Update(c, c.Target, func(c *Ctx, resource *T) error {
			defer c.Touch(resource)
			return s.Run(c, resource)
		})
	}}
	if s.Skip != nil {
		erased.skip = func(c *Ctx) bool { return s.Skip(k.Get(c, c.Target)) }
	}
	return erased
}

// SetStatus is a stage that only moves a resource to another status.
func SetStatus[T any](status string) Hook[T] {
	return func(_ *Ctx, resource *T) error {
		setField(resource, "status", status)
		return nil
	}
}
