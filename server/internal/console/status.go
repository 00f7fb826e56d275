package console

import (
	"cmp"
	"slices"
	"strings"
)

// tone is how a state looks. Each has an icon of the same name, so that none is told by its colour alone.
type tone string

const (
	good    tone = "good"
	busy    tone = "busy"
	resting tone = "resting"
	bad     tone = "bad"
	unbuilt tone = "unbuilt"
)

type status struct {
	Text string
	Tone tone
}

// toneOf guesses from the word, so that the states of a new kind need no table.
func toneOf(state string) tone {
	has := func(part string) bool { return strings.Contains(state, part) }
	switch {
	case slices.ContainsFunc([]string{"ERROR", "FAIL", "DEGRADED", "DOWN", "INVALID", "UNHEALTHY", "UNAVAILABLE", "TIMEOUT"}, has):
		return bad
	case slices.Contains([]string{"RUNNING", "READY", "DONE", "UP", "ACTIVE", "IN_USE", "HEALTHY", "SUCCEEDED", "ESTABLISHED"}, state):
		return good
	case has("ING") || state == "ACCEPTED":
		return busy
	}
	return resting
}

// A managed group has flags where other kinds have a word.
var (
	stable   = status{"Stable", good}
	updating = status{"Updating", busy}
	changing = status{"Changing", busy}
)

// statusOf returns the state of a resource, which is empty if its kind has none.
func statusOf(doc document) status {
	switch isStable := doc.get("status.isStable"); {
	case isStable.Bool():
		return stable
	case isStable.Exists() && !doc.get("status.versionTarget.isReached").Bool():
		return updating
	case isStable.Exists():
		return changing
	}
	state := cmp.Or(doc["status"].Str, doc["state"].Str)
	return status{title(state), toneOf(state)}
}
