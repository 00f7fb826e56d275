package resource

import (
	"errors"
	"net/url"
	"slices"
	"time"

	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/sim"
)

// failureDelay is how long an operation that is bound to fail appears to run.
const failureDelay = time.Second

// plan is a verb's stages, with the kind's type erased.
type plan struct {
	verb, operationType string
	stages              []stage
	describe            func(*gce.Operation)
	check               func(*Ctx) error // rehearses the verb
	watch               func(*Ctx, Progress)
}

type stage struct {
	after time.Duration
	skip  func(*Ctx) bool
	run   func(*Ctx) (outcome, err error) // the outcome is nil, ErrFinished or ErrNotYet
}

func planKey(collection, verb string) string { return collection + "." + verb }

// job is an unfinished operation's progress through its plan. It is stored as the arguments of a step,
// so its fields, the verbs' names and the order of their stages are part of the file format.
//
// A target's jobs sort together in the order of their calls. The first is scheduled; the rest are parked.
type job struct {
	Verb      string `json:"verb"`
	Stage     int    `json:"stage"`
	Target    Name   `json:"target"`
	Serial    int64  `json:"serial"` // the target's document, which a later namesake does not share
	Operation Name   `json:"operation"`
	// Ticket is the operation of another API that reports the job. Parked means that its stage awaits a Wake.
	// HeldBy is a fault that it waits for the end of, before its first stage.
	HeldBy  string        `json:"heldBy,omitempty"`
	Ticket  string        `json:"ticket,omitempty"`
	Parked  bool          `json:"parked,omitempty"`
	Query   url.Values    `json:"query,omitempty"`
	Request string        `json:"request,omitempty"`
	Failure *apierr.Error `json:"failure,omitempty"` // decided when the call was accepted
}

// queues reports whether the job works on a resource. A job that is bound to fail does not, nor does
// one on a whole collection.
func (j *job) queues() bool { return j.Failure == nil && j.Serial != 0 }

func queueOf(target Name) sim.StepID {
	return sim.StepID{Project: target.Project, Name: "jobs/" + target.Key() + "/"}
}

// running returns the verb of the operation that is working on a resource.
func (o *operations) running(c *Ctx, target Name) (verb string, busy bool) {
	_, first, busy := o.step.First(c.Tx, queueOf(target))
	return first.Verb, busy
}

// Busy reports whether an operation, or work that has none, is working on a resource.
func (c *Ctx) Busy(target Name) bool {
	_, busy := c.cloud.operations.running(c, target)
	return busy
}

// Wake runs a stage again, if one on the resource has returned [ErrNotYet].
func (c *Ctx) Wake(target Name) {
	step := c.cloud.operations.step
	if id, j, found := step.First(c.Tx, queueOf(target)); found && j.Parked {
		j.Parked = false
		step.After(c.Tx, id, 0, j)
	}
}

// mustQueue reports whether a job is already working on c.Target.
func (c *Ctx) mustQueue() bool { return c.inStageOf == c.Target || c.Busy(c.Target) }

// enqueue starts a job, or parks it behind the others of its target.
func (o *operations) enqueue(c *Ctx, j job, queued bool) {
	id := queueOf(j.Target)
	if !j.queues() {
		id.Name = "unqueued/"
	}
	id.Name += sim.Sortable(c.NextSerial())
	switch {
	case j.Failure != nil:
		o.step.After(c.Tx, id, failureDelay, j)
	case queued:
		o.step.Park(c.Tx, id, j)
	default:
		o.drive(c.Tx, id, j, false)
	}
}

// resume is the action of a job's step: its next stage has waited long enough.
func (o *operations) resume(tx *sim.Tx, id sim.StepID, j job) error {
	o.drive(tx, id, j, true)
	return nil
}

// drive advances a job and then, each time that one finishes, the next in its queue.
func (o *operations) drive(tx *sim.Tx, id sim.StepID, j job, waited bool) {
	for finished := o.advance(tx, id, j, waited); finished && j.queues(); {
		var queued bool
		if id, j, queued = o.step.First(tx, queueOf(j.Target)); !queued {
			break
		}
		tx.Cancel(id)
		o.markStarted(ctxOf(tx, j.Target), j.Operation)
		finished = o.advance(tx, id, j, false)
	}
}

// advance runs a job's stages until one has to wait, and reports whether the job has finished.
func (o *operations) advance(tx *sim.Tx, id sim.StepID, j job, waited bool) (finished bool) {
	if j.HeldBy != "" {
		if tx.HasFault(j.HeldBy) {
			o.step.Hold(tx, id, j.HeldBy, j)
			return false
		}
		j.HeldBy, waited = "", false
	}
	c := ctxOf(tx, j.Target)
	c.Query, c.inStageOf, c.reportedIn = j.Query, j.Target, j.Operation
	if j.Request != "" {
		c.request = []byte(j.Request)
	}
	p, failure := o.plans[planKey(j.Target.Collection, j.Verb)], j.Failure
	for ; failure == nil && j.Stage < len(p.stages); j.Stage++ {
		s := p.stages[j.Stage]
		switch doc := c.doc(j.Target); {
		case j.queues() && (doc == nil || doc.Serial != j.Serial):
			failure = apierr.NotFound(j.Target)
			continue
		case !waited && s.skip != nil && s.skip(c):
			continue
		case !waited && s.after > 0:
			o.step.After(tx, id, s.after, j)
			p.watch(c, Progress{})
			return false
		}
		var outcome error
		waited, j.Parked = false, false
		err := tx.Try(func() (err error) {
			outcome, err = s.run(c)
			return err
		})
		if err == nil && errors.Is(outcome, ErrNotYet) {
			j.Parked = true
			o.step.Park(tx, id, j)
			return false
		}
		if err == nil && outcome != nil {
			break
		}
		if failure = apierr.As(err); err != nil && failure == nil {
			c.cloud.engine.Log.Error("an operation failed", "operation", j.Operation, "error", err)
			failure = apierr.Internal()
		}
	}
	if j.Operation.Name != "" {
		o.markDone(c, j.Operation, p, failure)
		failure = nil
	}
	p.watch(c, Progress{Done: true, Ticket: j.Ticket, Unreported: failure})
	return true
}

// keptQuery returns the parameters that are the method's own. The rest may hold a token or an API key.
func keptQuery(call *Call) (kept url.Values) {
	for _, param := range call.Method.Params {
		if values := call.Query[param.Name]; values != nil {
			if kept == nil {
				kept = url.Values{}
			}
			kept[param.Name] = slices.Clone(values)
		}
	}
	return kept
}
