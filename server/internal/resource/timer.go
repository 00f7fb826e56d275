package resource

import (
	"time"

	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/sim"
)

// TimerFor calls a hook on a resource later: at a date, or after work that no operation reports.
// A resource has at most one call of each timer pending.
type TimerFor[P any] struct {
	name   string
	action sim.Action[alarm]
}

// alarm is the resource that a timer is for. The id finds it if it has been renamed.
type alarm struct {
	Target Name   `json:"target"`
	ID     string `json:"id"`
}

func timersOf(project string, owner any) sim.StepID {
	return sim.StepID{Project: project, Name: "timers/" + IDOf(owner) + "/"}
}

// DefineTimer declares a timer. The hook is given a shared resource, as by [Kind.Get].
func (k *KindFor[P]) DefineTimer(name string, fire HookFor[P]) TimerFor[P] {
	return k.defineTimer(name, func(c *Ctx) error { return fire(c, k.Get(c, c.Target)) })
}

// DefineUpdateTimer declares a timer whose hook changes the resource, as in [Kind.Update].
func (k *KindFor[P]) DefineUpdateTimer(name string, change HookFor[P]) TimerFor[P] {
	return k.defineTimer(name, func(c *Ctx) error { return k.Update(c, c.Target, change) })
}

func (k *KindFor[P]) defineTimer(name string, fire func(*Ctx) error) TimerFor[P] {
	return TimerFor[P]{name, sim.Define(k.registry.actions, k.Collection+"."+name, func(tx *sim.Tx, _ sim.StepID, a alarm) (err error) {
		c := ctxOf(tx, a.Target)
		if doc := c.doc(c.Target); doc == nil || doc.Term(idIndex) != a.ID {
			if c.Target, err = k.Locate(c, a.Target.Sibling(k.Collection, a.ID)); err != nil {
				return err
			}
		}
		// A refusal, such as a quota's, is Google's behaviour rather than a failure of the emulator.
		if err := tx.Try(func() error { return fire(c) }); apierr.As(err) == nil {
			return err
		}
		return nil
	})}
}

func (t TimerFor[P]) id(c *Ctx, resource P) sim.StepID {
	id := timersOf(c.Target.Project, resource)
	id.Name += t.name
	return id
}

// Set sets the timer of c.Target to a date, which follows the clock in every timing mode. The zero time clears it.
func (t TimerFor[P]) Set(c *Ctx, resource P, at time.Time) {
	if at.IsZero() {
		c.Cancel(t.id(c, resource))
		return
	}
	t.action.At(c.Tx, t.id(c, resource), at, alarm{c.Target, IDOf(resource)})
}

// After sets the timer of c.Target to the end of work that takes the given time on Google Cloud.
func (t TimerFor[P]) After(c *Ctx, resource P, takes time.Duration) {
	t.action.After(c.Tx, t.id(c, resource), takes, alarm{c.Target, IDOf(resource)})
}

// Soon fires the timer once the steps that are due now have run, unless it is already set.
func (t TimerFor[P]) Soon(c *Ctx, resource P) {
	if !c.Pending(t.id(c, resource)) {
		t.After(c, resource, 0)
	}
}
