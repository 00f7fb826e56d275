// Package control serves the control API, through which a test commands the emulator.
package control

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"net/http"

	"github.com/go-chi/chi/v5"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/container"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/api/gkeonprem"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/load"
	"github.com/gcesim/gcesim/server/internal/resource"
	"github.com/gcesim/gcesim/server/internal/rest"
	"github.com/gcesim/gcesim/server/internal/sim"
)

// API is the control API of one server.
type API struct {
	Engine *sim.Engine
	Cloud  *resource.Cloud
	Loader *load.Loader

	checkpoints checkpoints
}

// New returns the API, and lets the loader add faults as it does.
func New(engine *sim.Engine, loader *load.Loader) *API {
	a := &API{Engine: engine, Cloud: loader.Cloud, Loader: loader}
	a.checkpoints.byName = map[string]sim.Checkpoint{}
	loader.Inject = a.inject
	return a
}

// Mount adds the API's routes.
func (a *API) Mount(r chi.Router) {
	r.Get("/methods", serve(a, a.methods))
	r.Post("/reset", serve(a, a.reset))
	r.Get("/clock", serve(a, a.readClock))
	r.Put("/clock", serve(a, a.setTiming))
	r.Post("/clock/advance", serve(a, a.advance))
	r.Post("/clock/settle", serve(a, a.settle))
	r.Put("/quotas", serve(a, a.setQuota))
	r.Post("/events", serve(a, func(_ *http.Request, event map[string]json.RawMessage) (struct{}, error) {
		return struct{}{}, a.Cloud.Happen(event)
	}))
	r.Post("/faults", serve(a, a.addFault))
	for _, method := range []string{http.MethodGet, http.MethodDelete} {
		r.Method(method, "/faults", serve(a, a.allFaults))
		r.Method(method, "/faults/{id}", serve(a, a.oneFault))
	}
	r.Post("/fixtures", a.answer(a.load))
	r.Get("/fixtures/progress", serve(a, a.loadProgress))
	r.Get("/export", serve(a, a.export))
	r.Get("/checkpoints", serve(a, a.listCheckpoints))
	r.Post("/checkpoints/{name}", serve(a, a.saveCheckpoint))
	r.Post("/checkpoints/{name}/restore", serve(a, a.useCheckpoint))
	r.Delete("/checkpoints/{name}", serve(a, a.useCheckpoint))
	r.Get("/requests", serve(a, a.readJournal))
	r.Delete("/requests", serve(a, a.clearJournal))
}

// serve adapts a call. It refuses an unknown field, since a test that misspells one would pass by accident.
func serve[In, Out any](a *API, call func(*http.Request, In) (Out, error)) http.HandlerFunc {
	return a.answer(func(w http.ResponseWriter, r *http.Request) (any, error) {
		body, err := rest.ReadBody(w, r)
		if err := cmp.Or(err, api.CheckSize(body)); err != nil {
			return nil, err
		}
		var in In
		decoder := json.NewDecoder(bytes.NewReader(body))
		decoder.DisallowUnknownFields()
		if err := decoder.Decode(&in); err != nil && !errors.Is(err, io.EOF) {
			return nil, apierr.BadRequest("The request is malformed: %v.", err)
		}
		if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
			return nil, apierr.BadRequest("The request is malformed: there is text after the JSON object.")
		}
		return call(r, in)
	})
}

func (a *API) answer(call func(http.ResponseWriter, *http.Request) (any, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		body, err := func() (_ []byte, err error) {
			defer rest.Contain(&err)
			out, err := call(w, r)
			if err != nil {
				return nil, err
			}
			return json.Marshal(out)
		}()
		if err != nil {
			rest.Fail(w, a.Engine.Log, err)
		} else {
			rest.Reply(w, http.StatusOK, body)
		}
	}
}

type methodList struct {
	Methods []method `json:"methods"`
}

type method struct {
	ID    string         `json:"id"`
	Level resource.Level `json:"level"`
	Note  string         `json:"note,omitempty"`
}

// AllMethods yields those of every API.
func AllMethods(yield func(*api.Method) bool) {
	for _, methods := range []api.Methods{gce.Methods, container.Methods, gkeonprem.Methods} {
		for i := range methods {
			if !yield(&methods[i]) {
				return
			}
		}
	}
}

func (a *API) methods(*http.Request, struct{}) (list methodList, _ error) {
	for m := range AllMethods {
		level, note := a.Cloud.Coverage(m.ID)
		list.Methods = append(list.Methods, method{m.ID, level, note})
	}
	return list, nil
}

type quotaRequest struct {
	Project string `json:"project"`
	Region  string `json:"region,omitempty"`
	Metric  string `json:"metric"`
	Limit   *int64 `json:"limit"`
}

func (a *API) setQuota(_ *http.Request, request quotaRequest) (quotaRequest, error) {
	return request, a.Cloud.Do(request.Project, request.apply)
}

func (q quotaRequest) apply(c *resource.Ctx) error {
	if q.Limit == nil {
		return apierr.Required("limit")
	}
	return c.SetQuota(q.Project, apierr.Quota{Metric: q.Metric, Region: q.Region, Limit: *q.Limit})
}
