package sim

import (
	"bytes"
	"fmt"
	"log/slog"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gcesim/gcesim/store"
)

func newEngine(t *testing.T, timing Timing) (*Engine, *bytes.Buffer) {
	t.Helper()
	s, err := store.Open("")
	require.NoError(t, err)
	log := new(bytes.Buffer)
	e, err := New(s, Config{Timing: timing, Speed: 1, Log: slog.New(slog.NewTextHandler(log, nil))})
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, e.Close()) })
	return e, log
}

func TestEveryModeRunsWorkInTheSameOrder(t *testing.T) {
	for _, timing := range []Timing{Instant, Realistic, Manual} {
		e, _ := newEngine(t, timing)
		var ran []string
		var work Action[string]
		work = Define(e.Actions, "work", func(tx *Tx, id StepID, name string) error {
			if ran = append(ran, name); name == "first" {
				work.After(tx, id, 5*time.Minute, "follow-up")
			}
			return nil
		})
		require.NoError(t, e.Do("p", func(tx *Tx) error {
			work.After(tx, StepID{"p", "a"}, 10*time.Minute, "last")
			work.After(tx, StepID{"p", "b"}, time.Minute, "first")
			work.After(tx, StepID{"p", "c"}, 3*time.Minute, "second")
			work.At(tx, StepID{"p", "d"}, tx.Now().Add(time.Hour), "timer")
			return nil
		}))
		require.NoError(t, e.Settle(t.Context()))
		assert.Equal(t, []string{"first", "second", "follow-up", "last"}, ran, timing)
		require.NoError(t, e.Advance(t.Context(), time.Hour))
		assert.Equal(t, []string{"timer"}, ran[4:], timing)
	}
}

func TestLongWorkFinishesBeforeTheCallReturns(t *testing.T) {
	e, _ := newEngine(t, Instant)
	ran := 0
	work := Define(e.Actions, "work", func(*Tx, StepID, int) error { ran++; return nil })
	require.NoError(t, e.Do("p", func(tx *Tx) error {
		for i := range 3 * stepsPerTransaction {
			work.After(tx, StepID{"p", fmt.Sprint(i)}, time.Second, i)
		}
		return nil
	}))
	assert.Equal(t, 3*stepsPerTransaction, ran)
}

func TestAStepThatPanicsIsDropped(t *testing.T) {
	e, log := newEngine(t, Instant)
	id := StepID{"p", "a"}
	work := Define(e.Actions, "work", func(*Tx, StepID, int) error { panic("crashed") })
	require.NoError(t, e.Do("p", func(tx *Tx) error { work.After(tx, id, 0, 1); return nil }))
	assert.Contains(t, log.String(), "crashed")
	require.NoError(t, e.Do("p", func(tx *Tx) error { assert.Nil(t, tx.Get(id.key())); return nil }))
}

func TestWaitGivesUpAtItsLimit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		e, _ := newEngine(t, Manual)
		start, checks := time.Now(), 0
		require.NoError(t, e.Wait(t.Context(), "p", 2*time.Minute, func(*Tx) (bool, error) { checks++; return false, nil }))
		assert.Equal(t, 2*time.Minute, time.Since(start))
		assert.Equal(t, 2, checks, "it does not poll")
	})
}
