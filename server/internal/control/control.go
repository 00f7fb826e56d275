// Package control serves the control API, through which a test commands the emulator.
package control

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"time"

	"github.com/go-chi/chi/v5"

	"github.com/gcesim/gcesim/clients/control"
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
	Engine   *sim.Engine
	Registry *resource.Cloud
	Loader   *load.Loader

	checkpoints checkpoints
}

// New returns the API, and lets the loader add faults as it does.
func New(engine *sim.Engine, loader *load.Loader) *API {
	a := &API{Engine: engine, Registry: loader.Registry, Loader: loader}
	loader.Inject = a.inject
	return a
}

// Mount adds the API's routes.
func (a *API) Mount(r chi.Router) {
	r.Get("/methods", serve(a, a.methods))
	r.Post("/reset", serve(a, a.reset))
	r.Get("/clock", serve(a, a.clock))
	r.Post("/clock/advance", serve(a, a.advance))
	r.Post("/clock/settle", serve(a, a.settle))
	r.Put("/quotas", serve(a, a.setQuota))
	r.Post("/events", serve(a, func(_ *http.Request, event map[string]json.RawMessage) (struct{}, error) {
		return struct{}{}, a.Registry.Happen(event)
	}))
	r.Put("/clock", serve(a, a.setTiming))
	r.Post("/faults", serve(a, a.addFault))
	for _, method := range []string{http.MethodGet, http.MethodDelete} {
		r.Method(method, "/faults", serve(a, a.allFaults))
		r.Method(method, "/faults/{id}", serve(a, a.oneFault))
	}
	r.Post("/fixtures", a.answer(a.load))
	r.Get("/fixtures/progress", serve(a, a.loadProgress))
	r.Get("/export", serve(a, a.export))
	a.checkpoints.byName = map[string]sim.Checkpoint{}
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
		if decoder.More() {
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

func allMethods(yield func(*api.Method) bool) {
	for _, methods := range []api.Methods{gce.Methods, container.Methods, gkeonprem.Methods} {
		for i := range methods {
			if !yield(&methods[i]) {
				return
			}
		}
	}
}

func (a *API) methods(*http.Request, struct{}) (list methodList, _ error) {
	for m := range allMethods {
		level, note := a.Registry.Coverage(m.ID)
		list.Methods = append(list.Methods, method{m.ID, level, note})
	}
	return list, nil
}

func (a *API) clock(*http.Request, struct{}) (control.Clock, error) {
	now, config, err := a.Engine.Clock()
	return control.Clock{Now: now, Timing: string(config.Timing), Speed: config.Speed}, err
}

type timingRequest struct {
	Timing sim.Timing `json:"timing"`
	Speed  *float64   `json:"speed"`
}

func (a *API) setTiming(r *http.Request, request timingRequest) (control.Clock, error) {
	config := sim.Config{Timing: request.Timing, Speed: *cmp.Or(request.Speed, new(1.0))}
	if err := config.Validate(); err != nil {
		return control.Clock{}, apierr.BadRequest("The timing cannot be set: %v.", err)
	}
	if err := a.Engine.SetTiming(config.Timing, config.Speed); err != nil {
		return control.Clock{}, err
	}
	return a.clock(r, struct{}{})
}

type advanceRequest struct {
	By string `json:"by"`
}

func (a *API) advance(r *http.Request, request advanceRequest) (control.Clock, error) {
	by, err := time.ParseDuration(request.By)
	if err != nil {
		return control.Clock{}, apierr.Invalid("by", request.By, `Must be a duration, such as "90s" or "36h".`)
	}
	if err = a.Engine.Advance(r.Context(), by); errors.Is(err, sim.ErrClockRange) {
		return control.Clock{}, apierr.Invalid("by", request.By, "Out of range: %v.", err)
	}
	return a.clockAfter(r, err)
}

func (a *API) settle(r *http.Request, _ struct{}) (control.Clock, error) {
	err := a.Engine.Settle(r.Context())
	if errors.Is(err, sim.ErrUnsettled) || errors.Is(err, sim.ErrClockRange) {
		return control.Clock{}, apierr.BadRequest("The clock cannot settle: %v.", err)
	}
	return a.clockAfter(r, err)
}

// clockAfter answers a call that has moved the clock.
func (a *API) clockAfter(r *http.Request, err error) (control.Clock, error) {
	switch {
	case r.Context().Err() != nil: // no failure of the emulator's
		return control.Clock{}, apierr.Cancelled.Errorf("The call was cancelled.")
	case err != nil:
		return control.Clock{}, err
	}
	return a.clock(r, struct{}{})
}

type quotaRequest struct {
	Project string `json:"project"`
	Region  string `json:"region,omitempty"`
	Metric  string `json:"metric"`
	Limit   *int64 `json:"limit"`
}

func (a *API) setQuota(_ *http.Request, request quotaRequest) (quotaRequest, error) {
	return request, a.Registry.Do(request.Project, request.apply)
}

func (q quotaRequest) apply(c *resource.Ctx) error {
	if q.Limit == nil {
		return apierr.Required("limit")
	}
	return c.SetQuota(q.Project, apierr.Quota{Metric: q.Metric, Region: q.Region, Limit: *q.Limit})
}
