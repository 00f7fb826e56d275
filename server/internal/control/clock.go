package control

import (
	"cmp"
	"errors"
	"net/http"
	"time"

	"github.com/gcesim/gcesim/clients/control"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/sim"
)

func (a *API) readClock(*http.Request, struct{}) (control.Clock, error) { return a.Clock() }

// Clock returns the time, and how work passes.
func (a *API) Clock() (control.Clock, error) {
	now, config, err := a.Engine.Clock()
	return control.Clock{Now: now, Timing: string(config.Timing), Speed: config.Speed}, err
}

type timingRequest struct {
	Timing sim.Timing `json:"timing"`
	Speed  *float64   `json:"speed"`
}

func (a *API) setTiming(_ *http.Request, request timingRequest) (control.Clock, error) {
	config := sim.Config{Timing: request.Timing, Speed: *cmp.Or(request.Speed, new(1.0))}
	if err := config.Validate(); err != nil {
		return control.Clock{}, apierr.BadRequest("The timing cannot be set: %v.", err)
	}
	if err := a.Engine.SetTiming(config.Timing, config.Speed); err != nil {
		return control.Clock{}, err
	}
	return a.Clock()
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
	return a.Clock()
}
