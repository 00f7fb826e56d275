package control

import (
	"maps"
	"net/http"
	"slices"
	"sync"

	"github.com/go-chi/chi/v5"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/sim"
)

const (
	maxCheckpoints    = 100
	checkpointPattern = `\w[-.\w]{0,99}`
)

type resetRequest struct {
	// Project is a pointer so that an empty id, say from an unset variable, does not reset everything.
	Project *string `json:"project"`
	// Fixtures loads again those that the server started with.
	Fixtures bool `json:"fixtures"`
}

func (a *API) reset(_ *http.Request, request resetRequest) (none struct{}, err error) {
	switch {
	case request.Project != nil && request.Fixtures:
		return none, asRefusal(a.Loader.Restart(*request.Project))
	case request.Project != nil:
		return none, a.Cloud.ResetProject(*request.Project, nil)
	}
	defer a.Cloud.Journal.Clear()
	if err = a.Engine.Reset(); err == nil && request.Fixtures {
		_, err = a.Loader.Start(nil)
	}
	return none, asRefusal(err)
}

// checkpoints is held in memory, and outlasts a reset.
type checkpoints struct {
	sync.Mutex
	byName map[string]sim.Checkpoint
}

// Checkpoints returns their names, sorted.
func (a *API) Checkpoints() []string {
	a.checkpoints.Lock()
	defer a.checkpoints.Unlock()
	return append([]string{}, slices.Sorted(maps.Keys(a.checkpoints.byName))...)
}

func (a *API) listCheckpoints(*http.Request, struct{}) (map[string][]string, error) {
	return map[string][]string{"checkpoints": a.Checkpoints()}, nil
}

func (a *API) saveCheckpoint(r *http.Request, _ struct{}) (none struct{}, _ error) {
	a.checkpoints.Lock()
	defer a.checkpoints.Unlock()
	name := chi.URLParam(r, "name")
	if !api.Matches(checkpointPattern, name) {
		return none, apierr.NoMatch("name", name, checkpointPattern)
	}
	if _, replaces := a.checkpoints.byName[name]; !replaces && len(a.checkpoints.byName) >= maxCheckpoints {
		return none, apierr.BadRequest("There can be at most %d checkpoints. Delete some first.", maxCheckpoints)
	}
	saved, err := a.Engine.Checkpoint()
	if err == nil {
		a.checkpoints.byName[name] = saved
	}
	return none, err
}

// useCheckpoint restores one, or deletes it.
func (a *API) useCheckpoint(r *http.Request, _ struct{}) (none struct{}, _ error) {
	a.checkpoints.Lock()
	defer a.checkpoints.Unlock()
	name := chi.URLParam(r, "name")
	saved, found := a.checkpoints.byName[name]
	switch {
	case !found:
		return none, apierr.Missing.Errorf("There is no checkpoint %q.", name)
	case r.Method == http.MethodDelete:
		delete(a.checkpoints.byName, name)
		return none, nil
	}
	return none, a.Engine.Restore(saved)
}
