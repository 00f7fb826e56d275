package resource

import (
	"context"
	"time"

	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/sim"
	"github.com/gcesim/gcesim/store"
)

// Cloud serves a registry's methods on the state of one engine.
type Cloud struct {
	*Registry
	Journal Journal

	engine *sim.Engine
	load   *load // during its transaction

	// These save work from one use to the next, and are used only within transactions.
	timestamp timestamp
	terms     []store.Term
}

// NewCloud gives an engine the registry's actions, with which it runs its steps.
func NewCloud(r *Registry, engine *sim.Engine) *Cloud {
	cloud := &Cloud{Registry: r, engine: engine}
	engine.Actions, engine.Owner = r.actions, cloud
	return cloud
}

// Do runs fn in a transaction that is no call's, after the work that is due in a project, or else in all.
func (cloud *Cloud) Do(project string, fn func(*Ctx) error) error {
	return cloud.engine.Do(project, func(tx *sim.Tx) error { return fn(&Ctx{Tx: tx, cloud: cloud}) })
}

// Wait is Do again and again, as [sim.Engine.Wait] describes.
func (cloud *Cloud) Wait(ctx context.Context, project string, limit time.Duration, check func(*Ctx) (done bool, err error)) error {
	return cloud.engine.Wait(ctx, project, limit, func(tx *sim.Tx) (bool, error) { return check(&Ctx{Tx: tx, cloud: cloud}) })
}

// Serve answers a call with JSON, which the caller must not change.
func (cloud *Cloud) Serve(ctx context.Context, call *Call) ([]byte, error) {
	start := time.Now()
	cloud.describe(call)
	answer, err := cloud.serveWithFaults(ctx, call)
	cloud.Journal.record(call, answer, err, start)
	return answer, err
}

func (cloud *Cloud) dispatch(ctx context.Context, call *Call) ([]byte, error) {
	h := cloud.handlers[call.Method.ID]
	if h == nil {
		return nil, apierr.Unimplemented(call.Method.ID)
	}
	if err := checkQuery(call); err != nil {
		return nil, err
	}
	answer, err := cloud.handle(ctx, h, call)
	if apierr.As(err) != nil {
		// A malformed name matches nothing, so patterns need checking only once a call has failed.
		if err := checkPath(call); err != nil {
			return nil, err
		}
	}
	return answer, err
}

// handle serves a call in one transaction. A failure undoes all but the first use of the project.
func (cloud *Cloud) handle(ctx context.Context, h *handler, call *Call) (answer []byte, err error) {
	target := h.locate(call, h.collection)
	if target.Project, err = cloud.projectID(target.Project); err != nil {
		return nil, err
	}
	if h.wait != nil {
		return h.wait(ctx, cloud, call, target)
	}
	var refusal error
	err = cloud.engine.Do(target.Project, func(tx *sim.Tx) error {
		c := &Ctx{Tx: tx, Target: target, Query: call.Query, cloud: cloud, call: call, version: call.Version}
		if err := c.checkLocation(target); err != nil {
			return err
		}
		if _, err := c.Project(target.Project); err != nil {
			return err
		}
		refusal = tx.Try(func() (err error) {
			answer, err = h.serve(c, call)
			return err
		})
		return nil
	})
	if err != nil {
		return nil, err
	}
	return answer, refusal
}
