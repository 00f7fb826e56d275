package sim

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/gcesim/gcesim/store"
)

// Timing decides how the duration of work passes.
type Timing string

const (
	// Instant finishes work before the project's next call, without moving the clock.
	Instant Timing = "instant"
	// Realistic gives work its real duration, divided by the speed.
	Realistic Timing = "realistic"
	// Manual gives work its real duration on a clock that moves only when told.
	Manual Timing = "manual"
)

var (
	// manualStart is where the manual clock starts.
	manualStart = time.Date(2027, time.January, 1, 0, 0, 0, 0, time.UTC)
	// endOfTime keeps every instant within what 64 bits of nanoseconds can hold.
	endOfTime = time.Date(2200, time.January, 1, 0, 0, 0, 0, time.UTC)
)

// ErrClockRange refuses a move of the clock backwards, or beyond its end.
var ErrClockRange = errors.New("the clock moves only forwards, and stops in the year 2200")

const clockKey = "/clock"

// clock is stored with the state. It reads its offset plus either the wall clock or manualStart.
type clock struct {
	Manual bool          `json:"manual"`
	Offset time.Duration `json:"offset"`
}

func (c clock) Encode() (body, extra []byte) { return mustMarshal(c), nil }

func (c clock) now() time.Time {
	if c.Manual {
		return manualStart.Add(c.Offset)
	}
	return time.Now().UTC().Truncate(time.Microsecond).Add(c.Offset)
}

// loadClock carries on from the stored clock. A change of timing mode never sets it back.
func loadClock(tx *store.Tx, timing Timing) (clock, error) {
	c := clock{Manual: timing == Manual}
	if doc := tx.Get(clockKey); doc != nil {
		var stored clock
		body, _ := tx.Read(doc)
		if err := json.Unmarshal(body, &stored); err != nil {
			return c, fmt.Errorf("reading the clock: %w", err)
		}
		if stored.Manual == c.Manual {
			return stored, nil
		}
		c.Offset = max(0, stored.now().Sub(c.now()))
	}
	tx.Put(clockKey, c)
	return c, nil
}

// moveClock moves the clock forwards. Whatever becomes due runs before the transaction's call returns.
func (tx *Tx) moveClock(by time.Duration) error {
	if by < 0 || by > endOfTime.Sub(tx.now) {
		return ErrClockRange
	}
	tx.clock.Offset += by
	tx.now, tx.origin = tx.now.Add(by), tx.origin.Add(by)
	tx.Put(clockKey, tx.clock)
	return nil
}

func mustMarshal(value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return data
}
