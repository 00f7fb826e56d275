package sim

import (
	"context"
	"runtime"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gcesim/gcesim/store"
)

// The work here ends only when another project's call has been served, so it cannot have had to wait for the end.
func TestLongWorkLetsOtherProjectsHaveTheirTurn(t *testing.T) {
	const giveUp = 100 * stepsPerTransaction
	for _, timing := range []Timing{Instant, Manual} {
		e, _ := newEngine(t, timing)
		begun, served, ran := make(chan struct{}), false, 0
		var work Action[int]
		work = Define(e.Actions, "work", func(tx *Tx, id StepID, _ int) error {
			if ran++; ran == 1 {
				close(begun)
			}
			if !served && ran < giveUp {
				work.After(tx, id, time.Second, 0)
			}
			return nil
		})
		var other sync.WaitGroup
		other.Go(func() {
			<-begun
			assert.NoError(t, e.Do("other", func(*Tx) error { served = true; return nil }))
		})
		require.NoError(t, e.Do("busy", func(tx *Tx) error { work.After(tx, StepID{"busy", "a"}, time.Second, 0); return nil }))
		require.NoError(t, e.Advance(t.Context(), maxAdvance))
		other.Wait()
		assert.Less(t, ran, giveUp, timing)
	}
}

func TestLongWorkEndsItsTransactionAsSoonAsItsTurnIsOverAndAnotherCallerWaits(t *testing.T) {
	e, _ := newEngine(t, Instant)
	var other sync.WaitGroup
	transactions := map[*store.Tx]int{}
	var first *store.Tx
	work := Define(e.Actions, "work", func(tx *Tx, _ StepID, _ int) error {
		if first == nil {
			first = tx.Tx
			other.Go(func() { assert.NoError(t, e.Do("other", func(*Tx) error { return nil })) })
			for !tx.IsAwaited() {
				runtime.Gosched()
			}
		}
		transactions[tx.Tx]++
		return nil
	})
	require.NoError(t, e.Do("busy", func(tx *Tx) error {
		for i := range 10 * stepsPerTurn {
			work.After(tx, StepID{"busy", strconv.Itoa(i)}, time.Second, 0)
		}
		return nil
	}))
	other.Wait()
	assert.Equal(t, stepsPerTurn, transactions[first])
}

func TestAnAdvanceStopsWhereItIsWhenItsCallerGivesUp(t *testing.T) {
	e, _ := newEngine(t, Manual)
	ctx, giveUp := context.WithCancel(t.Context())
	var last time.Time
	var tick Action[int]
	tick = Define(e.Actions, "tick", func(tx *Tx, id StepID, _ int) error {
		giveUp()
		last = tx.Now()
		tick.At(tx, id, last.Add(time.Hour), 0)
		return nil
	})
	require.NoError(t, e.Do("p", func(tx *Tx) error { tick.At(tx, StepID{"p", "a"}, tx.Now().Add(time.Hour), 0); return nil }))
	require.ErrorIs(t, e.Advance(ctx, maxAdvance), context.Canceled)
	now, _, err := e.Clock()
	require.NoError(t, err)
	assert.Equal(t, manualStart.Add(stepsPerTransaction*time.Hour), last)
	assert.Equal(t, last.Add(time.Hour), now)

	require.NoError(t, e.Advance(t.Context(), 10_000*time.Hour))
	assert.Equal(t, now.Add(10_000*time.Hour), last)
}

func TestSettlingGivesUpOnTimersThatKeepMakingWork(t *testing.T) {
	e, _ := newEngine(t, Manual)
	work := Define(e.Actions, "work", func(*Tx, StepID, int) error { return nil })
	var tick Action[int]
	tick = Define(e.Actions, "tick", func(tx *Tx, id StepID, _ int) error {
		work.After(tx, StepID{"p", "work"}, 90*time.Second, 0)
		tick.At(tx, id, tx.Now().Add(time.Minute), 0)
		return nil
	})
	require.NoError(t, e.Do("p", func(tx *Tx) error { tick.At(tx, StepID{"p", "tick"}, tx.Now(), 0); return nil }))
	assert.ErrorIs(t, e.Settle(t.Context()), ErrUnsettled)
}

func TestACrowdOfWaitersDoesNotWakeForOtherProjects(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const crowd = 1000
		e, _ := newEngine(t, Realistic)
		work := Define(e.Actions, "work", func(*Tx, StepID, int) error { return nil })
		start := func(id StepID, takes time.Duration) {
			require.NoError(t, e.Do(id.Project, func(tx *Tx) error { work.After(tx, id, takes, 0); return nil }))
		}
		awaited := StepID{"crowded", "a"}
		start(awaited, time.Minute)
		start(StepID{"other", "a"}, time.Second)
		var checks atomic.Int64
		var waiters sync.WaitGroup
		for range crowd {
			waiters.Go(func() {
				assert.NoError(t, e.Wait(t.Context(), awaited.Project, time.Hour, func(tx *Tx) (bool, error) {
					checks.Add(1)
					return !tx.Pending(awaited), nil
				}))
			})
		}
		begun := time.Now()
		for range 10 {
			time.Sleep(2 * time.Second)
			start(StepID{"other", "a"}, time.Second)
		}
		waiters.Wait()
		assert.Equal(t, time.Minute, time.Since(begun))
		assert.EqualValues(t, 2*crowd, checks.Load(), "each looks once at the start, and once at the end")
	})
}
