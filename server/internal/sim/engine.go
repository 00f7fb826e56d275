// Package sim is the clock and the scheduler. Pending work is steps in the store, and each call first
// runs those that are due. So nothing runs in the background, and work survives a kill, can be
// fast-forwarded, and repeats exactly.
package sim

import (
	"fmt"
	"log/slog"
	"math"
	"sync/atomic"
	"time"

	"github.com/gcesim/gcesim/store"
)

// Config is how an engine keeps time and makes ids.
type Config struct {
	Timing Timing
	Speed  float64 // divides durations in Realistic timing
	Seed   uint64
	Log    *slog.Logger
}

// Validate reports a setting that the engine cannot run with.
func (c Config) Validate() error {
	switch {
	case c.Timing != Instant && c.Timing != Realistic && c.Timing != Manual:
		return fmt.Errorf("unknown timing %q: use %s, %s or %s", c.Timing, Instant, Realistic, Manual)
	case math.IsNaN(c.Speed) || c.Speed < 0.001 || c.Speed > 1e9:
		return fmt.Errorf("speed %v is not between 0.001 and 1000000000", c.Speed)
	case c.Speed != 1 && c.Timing != Realistic:
		return fmt.Errorf("a speed has no effect in %s timing: use it with %s", c.Timing, Realistic)
	}
	return nil
}

// Engine runs calls and steps against a store, one transaction at a time.
type Engine struct {
	// Config's timing and speed may change, and are read only within transactions.
	Config
	// Actions must be set before a step runs. Engines may share them, so an action gets any state from [Tx.Owner].
	Actions Actions
	Owner   any

	initial Config
	store   *store.Store

	faultless atomic.Bool
	revision  atomic.Int64

	// changed is signalled by a change in a project, and era as [Tx.Era] says.
	changed, era signals
}

// New returns an engine that carries on from the clock and the steps in s.
func New(s *store.Store, config Config) (*Engine, error) {
	e := &Engine{Config: config, initial: config, store: s, Actions: Actions{}}
	return e, s.Update(func(tx *store.Tx) error {
		adoptClock(tx, config.Timing)
		return nil
	})
}

// Tx is a transaction at one instant of simulated time.
type Tx struct {
	*store.Tx
	engine *Engine
	faults *faultList
	clock  clock
	now    time.Time
	// origin is what new work counts its duration from. In Instant timing it runs ahead of now,
	// which orders steps as the other modes do.
	origin  time.Time
	hurried bool
}

// Owner returns that of the engine.
func (tx *Tx) Owner() any { return tx.engine.Owner }

// Now returns the simulated time: that of the call, or the time at which the running step was due.
func (tx *Tx) Now() time.Time { return tx.now }

// Timeless reports whether work takes no time, so that rules about rates cannot apply.
func (tx *Tx) Timeless() bool { return tx.engine.Timing == Instant || tx.hurried }

// Lag returns how far the clock is ahead of the running step, as it is in the middle of an advance.
func (tx *Tx) Lag() time.Duration { return tx.clock.now().Sub(tx.now) }

// OnClock returns how much of the clock's time some work takes.
func (tx *Tx) OnClock(work time.Duration) time.Duration {
	if tx.Timeless() {
		return 0
	}
	return time.Duration(float64(work) / tx.engine.Speed)
}

// Random returns the next number of the seed's sequence. No number comes twice.
func (tx *Tx) Random() uint64 {
	return scramble(scramble(tx.engine.Seed) + uint64(tx.NextSerial()))
}

// scramble is the SplitMix64 bijection.
func scramble(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// Do runs fn in a transaction, after every step that is due and before those that fn makes due.
// In Instant timing that is all of the project's work, or every project's if project is empty.
// A long run of steps is split over several transactions, so that other callers get their turn.
// As with [store.Store.Update], fn may run twice.
func (e *Engine) Do(project string, fn func(*Tx) error) error {
	for committed, more := false, true; more; {
		var called bool
		err := e.transact(func(tx *Tx) error {
			called = committed
			if more = tx.runDue(project); more || called {
				return nil
			}
			called = true
			if err := fn(tx); err != nil {
				return err
			}
			more = tx.Changed() && tx.runDue(project)
			return nil
		})
		switch {
		case err != nil && committed: // the call stands, and the next one takes up its steps
			e.Log.Error("running steps", "error", err)
			return nil
		case err != nil:
			return err
		}
		committed = called
	}
	return nil
}

func (e *Engine) transact(fn func(*Tx) error) error {
	return e.store.Update(func(stored *store.Tx) error {
		tx := &Tx{Tx: stored, engine: e, faults: new(faultList), clock: readClock(stored, e.Timing)}
		tx.now = tx.clock.now()
		tx.origin = tx.now
		err := fn(tx)
		if tx.saveFaults(); stored.Changed() {
			e.revision.Add(1)
			e.wake(stored)
		}
		return err
	})
}

// Revision returns a number that changes whenever the state does.
func (e *Engine) Revision() int64 { return e.revision.Load() }

// Clock returns the time on the clock, and how work passes on it.
func (e *Engine) Clock() (now time.Time, config Config, err error) {
	err = e.transact(func(tx *Tx) error {
		now, config = tx.now, e.Config
		return nil
	})
	return now, config, err
}

// SetTiming changes how work passes from now on. The clock carries on from where it is, and work that has
// begun keeps the end that it was given.
func (e *Engine) SetTiming(timing Timing, speed float64) error {
	if err := e.Do("", func(*Tx) error { return nil }); err != nil {
		return err
	}
	var before Config
	err := e.transact(func(tx *Tx) error {
		before, e.Timing, e.Speed = e.Config, timing, speed
		tx.setClock(tx.now)
		return nil
	})
	if err != nil { // the clock is as it was, so the mode must be too
		_ = e.store.Update(func(*store.Tx) error { // fails only as the first did
			e.Timing, e.Speed = before.Timing, before.Speed
			return nil
		})
	}
	return err
}

// Close closes the store and releases whoever is waiting.
func (e *Engine) Close() error {
	defer e.era.signalAll()
	return e.store.Close()
}
