package resource

import (
	"sync"
	"time"
	_ "time/tzdata" // the image has no zone files
)

var pacific = sync.OnceValue(func() *time.Location {
	location, err := time.LoadLocation("America/Los_Angeles")
	if err != nil {
		panic(err)
	}
	return location
})

// FormatTime writes a time as Compute does: in milliseconds, and in Pacific time.
func FormatTime(t time.Time) string { return t.In(pacific()).Format("2006-01-02T15:04:05.000-07:00") }

// Timestamp returns the current time, as Compute writes it.
func (c *Ctx) Timestamp() string {
	last := &c.cloud.timestamp // a call stamps many things with one time
	if now := c.Now(); !now.Equal(last.at) {
		last.at, last.text = now, FormatTime(now)
	}
	return last.text
}

type timestamp struct {
	at   time.Time
	text string
}
