package compute

import (
	"strings"
	"time"

	"github.com/robfig/cron/v3"

	"github.com/gcesim/gcesim/server/internal/apierr"
)

// parseTime reads an optional timestamp.
func parseTime(field, text string, into *time.Time) (err error) {
	if *into, err = time.Parse(time.RFC3339, text); err != nil && text != "" {
		return apierr.Invalid(field, text, "Must be a timestamp in the format of RFC 3339.")
	}
	return nil
}

// timeOf reads a timestamp that the server wrote or has checked. It returns the zero time for "".
func timeOf(timestamp string) time.Time {
	at, _ := time.Parse(time.RFC3339, timestamp)
	return at
}

func parseTimeZone(field, zone string) (*time.Location, error) {
	location, err := time.LoadLocation(zone)
	if err != nil || zone == "Local" {
		return nil, apierr.Invalid(field, zone, "Must be the name of a zone in the tz database.")
	}
	return location, nil
}

// parseCron reads five plain fields, without the library's extensions.
func parseCron(field, expression string) (cron.Schedule, error) {
	schedule, err := cron.NewParser(cron.Minute | cron.Hour | cron.Dom | cron.Month | cron.Dow).Parse(strings.ReplaceAll(expression, "=", "!"))
	if err != nil {
		return nil, apierr.Invalid(field, expression, "Must be a cron expression with five fields.")
	}
	return schedule, nil
}

// sooner returns the earlier of two times, of which the zero time means never.
func sooner(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}
