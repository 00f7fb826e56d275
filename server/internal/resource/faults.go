package resource

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/gcesim/gcesim/clients/control"
	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/sim"
)

// maxFaults bounds what each call has to look through.
const maxFaults = 1000

// ErrLost is the answer to a call that has been served, and whose caller must not hear of it.
var ErrLost = errors.New("the response is lost")

// StartsOperation reports whether a method's answer is a new operation.
func StartsOperation(method *api.Method) bool {
	return method.HTTP != http.MethodGet && method.Verb() != "wait" && method.Response != nil && api.TypeOf(method.Response).Name() == "Operation"
}

// serveWithFaults is the one place where faults meet calls, whatever their API or transport.
func (cloud *Cloud) serveWithFaults(ctx context.Context, call *Call) ([]byte, error) {
	if !cloud.engine.MayHaveFaults() {
		return cloud.dispatch(ctx, call)
	}
	var delay, refuse, lose *control.Fault
	var era <-chan struct{}
	err := cloud.engine.Do(call.subject.Project, func(tx *sim.Tx) error {
		tx.NoteIfFaultless()
		era = tx.Era(call.subject.Project)
		delay, refuse, lose = call.meet(tx, control.Latency), call.meet(tx, control.Error), nil
		if refuse == nil && StartsOperation(call.Method) {
			refuse = call.meet(tx, control.Outage)
		}
		if refuse == nil {
			lose = call.meet(tx, control.LoseResponse)
		}
		return nil
	})
	switch {
	case err != nil:
		return nil, err
	case delay != nil && !sleep(ctx, era, time.Duration(delay.Delay)):
		return nil, apierr.Cancelled.Errorf("The call was cancelled.")
	case refuse != nil:
		return nil, call.errorOf(refuse)
	}
	answer, err := cloud.dispatch(ctx, call)
	switch {
	case lose == nil:
		return answer, err
	case lose.Status != 0:
		return nil, call.errorOf(lose)
	}
	return nil, ErrLost
}

// sleep reports whether a delay has passed with the caller still there, and the state still the one that it called.
func sleep(ctx context.Context, era <-chan struct{}, delay time.Duration) bool {
	select {
	case <-time.After(delay):
		return true
	case <-ctx.Done():
	case <-era:
	}
	return false
}

func (call *Call) meet(tx *sim.Tx, faultType control.FaultType) *control.Fault {
	fault := tx.Fire(faultType, &call.subject)
	if fault != nil {
		call.fault = fault.ID
	}
	return fault
}

// errorOf returns a fault's error, in the terms of the call's API.
func (call *Call) errorOf(fault *control.Fault) *apierr.Error {
	isCompute := strings.HasPrefix(call.Method.ID, "compute.")
	e := &apierr.Error{Status: cmp.Or(fault.Status, http.StatusServiceUnavailable), Code: fault.Code}
	switch {
	case fault.Reason == "rateLimitExceeded" || fault.Status == http.StatusTooManyRequests && fault.Reason == "":
		if e.Status, e.Reason, e.Message = http.StatusTooManyRequests, "rateLimitExceeded", "Rate Limit Exceeded"; isCompute {
			e.Status = http.StatusForbidden
		}
	case fault.Type == control.Outage:
		e.Message = "The zone '" + call.subject.Location + "' is currently unavailable."
	case e.Status >= http.StatusInternalServerError:
		e.Message = "Internal error. Please try again or contact Google Support."
	}
	e.Reason, e.Message = cmp.Or(fault.Reason, e.Reason, apierr.ReasonOf(e.Status)), cmp.Or(fault.Message, e.Message, http.StatusText(e.Status))
	if isCompute {
		e.Code = cmp.Or(e.Code, "INTERNAL_ERROR")
	} else {
		e.Code = e.Canonical().String()
	}
	return e
}

// UnlessFaulted runs what a call does as it is accepted. If a fault then fails the call's operation, that is
// undone, and the failure is returned for a new operation to report. An error undoes it too.
func (c *Ctx) UnlessFaulted(accept func() error) (injected *apierr.Error, err error) {
	call := c.call
	err = c.Try(func() error {
		if err := accept(); err != nil || len(c.Faults()) == 0 || !StartsOperation(call.Method) {
			return err
		}
		if fault := call.meet(c.Tx, control.FailOperation); fault != nil {
			injected = call.errorOf(fault)
			return injected
		}
		return nil
	})
	if injected != nil {
		return injected, nil
	}
	return nil, err
}

// hang returns the fault that holds the call's operation, or "".
func (c *Ctx) hang() string {
	if c.call == nil || len(c.Faults()) == 0 {
		return ""
	}
	return cmp.Or(c.call.meet(c.Tx, control.Hang), &control.Fault{}).ID
}

// Inject puts a fault in force. The caller has checked it.
func (c *Ctx) Inject(fault control.Fault) (control.Fault, error) {
	if len(c.Faults()) >= maxFaults {
		return fault, apierr.BadRequest("There can be at most %d faults. Remove some first.", maxFaults)
	}
	c.cloud.followOutage(c.Tx, new(c.AddFault(fault)), true)
	return c.Faults()[len(c.Faults())-1], nil
}

// Faults returns the faults that are wanted, and removes them too if asked.
func (cloud *Cloud) Faults(wanted func(*control.Fault) bool, remove bool) (faults []control.Fault, err error) {
	err = cloud.engine.Do("", func(tx *sim.Tx) error {
		faults = slices.DeleteFunc(slices.Clone(tx.Faults()), func(fault control.Fault) bool { return !wanted(&fault) })
		for _, fault := range faults {
			if remove {
				tx.RemoveFault(fault.ID)
				cloud.followOutage(tx, &fault, false)
			}
		}
		return nil
	})
	return faults, err
}

func (cloud *Cloud) followOutage(tx *sim.Tx, fault *control.Fault, begun bool) {
	if fault.Type != control.Outage {
		return
	}
	for _, project := range (&Ctx{Tx: tx}).Projects() {
		cloud.OnOutage(&Ctx{Tx: tx, Target: project, cloud: cloud}, begun)
	}
}
