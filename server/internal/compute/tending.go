package compute

import (
	"fmt"
	"strings"
	"time"

	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/planner"
	"github.com/gcesim/gcesim/server/internal/resource"
)

const (
	repairOperation = "compute.instances.repair.recreateInstance"
	// bookkeepingTime is how long a group takes to refresh, abandon or adopt a VM.
	bookkeepingTime = 2 * time.Second
	// maxGroupErrors is how many of a group's latest errors listErrors has.
	maxGroupErrors = 200
)

// tending is one look at a member. It compares the member with its VM, and does the next thing that
// brings them together. So it can be repeated at any time, and a new order needs no undoing of the last.
type tending struct {
	*group
	m  *member
	at *ctx // its target is the member's VM
	// ended is the pause that has just ended, and paused the one that the member is now in.
	ended, paused string
}

// watchMember has a member tended when the work on its VM ends, or when the VM changes unexpectedly.
func (s *service) watchMember(c *ctx, progress resource.Progress) {
	m := s.members.Get(c, c.Target.Sibling(s.members.Collection, c.Target.Name))
	if m == nil || !progress.Done && !m.isSettled() {
		return
	}
	if g := s.groupOf(c, m); progress.Unreported != nil {
		g.edit(m, func(m *member) { g.setBack(m, progress.Unreported) })
	} else {
		g.poke(m)
	}
}

func (t *tending) tend(pauseEnded bool) error {
	if pauseEnded {
		t.ended, t.m.Wait = t.m.Wait, ""
	}
	err := t.next()
	if t.m.Wait != t.paused {
		t.m.Wait = ""
		t.controller.endPause.Set(t.c, t.m, time.Time{})
	}
	t.replan()
	return err
}

func (g *group) tending(m *member) *tending {
	return &tending{group: g, m: m, at: g.c.At(g.instanceOf(m))}
}

// pausing reports whether a pause has yet to end, and begins it if it has not begun.
func (t *tending) pausing(pause string, begin func(c *ctx)) bool {
	if t.ended == pause {
		t.ended = ""
		return false
	}
	if t.paused = pause; t.m.Wait != pause {
		t.m.Wait = pause
		begin(t.c.At(t.nameOf(t.m)))
	}
	return true
}

// working is a pause that takes some time on Google Cloud.
func (t *tending) working(pause string, takes time.Duration) bool {
	return takes > 0 && t.pausing(pause, func(c *ctx) { t.controller.endPause.After(c, t.m, takes) })
}

// waiting is a pause that lasts until a date.
func (t *tending) waiting(pause string, until time.Time) bool {
	return t.pausing(pause, func(c *ctx) { t.controller.endPause.Set(c, t.m, until) })
}

func (t *tending) next() error {
	m, vm := t.m, t.vmOf(t.m)
	if m.Target == abandoned {
		if t.working("abandonment", bookkeepingTime) {
			return nil
		}
		return t.forget(m)
	}
	if m.Down = false; m.isSettled() && (vm == nil || m.Target == running && vm.Status != running) {
		if t.recover(vm); m.Down {
			return nil
		}
	}
	if m.BackingOff && t.waiting("retry", retryAt(t.c, m.Failures, 0, longestRetry)) {
		return nil
	}
	m.BackingOff = false

	switch {
	case m.Batch != "" || vm != nil && !m.isSettled() && t.c.Busy(t.at.Target):
	case vm == nil && m.Target == deleted:
		return t.forget(m)
	case vm == nil:
		return t.attempt(t.createVM)
	case m.Target == deleted || m.Todo == replace:
		return t.attempt(t.deleteVM)
	case m.Todo != noEffect:
		return t.updateInPlace(vm)
	case m.Reconsider:
		return t.attempt(t.preserve)
	case targetOf(vm) != m.Target:
		return t.changePower(vm)
	default:
		return t.verify(vm)
	}
	return nil
}

// attempt does something that Google may refuse, and then carries on.
func (t *tending) attempt(do func() error) error {
	if err := t.c.Try(do); err != nil {
		if apierr.As(err) == nil {
			return err
		}
		t.setBack(t.m, apierr.As(err))
	}
	return t.next()
}

// setBack notes a failure of the group's own action on a member.
func (g *group) setBack(m *member, cause *apierr.Error) {
	failure, doing := *cause, "update"
	switch {
	case m.Target == deleted:
		doing = "deletion"
	case g.vmOf(m) == nil:
		doing = "creation"
	}
	failure.Message = fmt.Sprintf("Instance '%s' %s failed: %s", m.Name, doing, cause.Message)
	m.Error, m.Failures, m.BackingOff = resource.OperationError(&failure), m.Failures+1, true
	g.plans.UpdateIfPresent(g.c, g.planName(), func(plan *groupPlan) {
		plan.Errors = append(plan.Errors[max(0, len(plan.Errors)+1-maxGroupErrors):], &gce.InstanceManagedByIgmError{
			Timestamp: g.c.Timestamp(),
			Error:     &gce.InstanceManagedByIgmErrorManagedInstanceError{Code: failure.Code, Message: failure.Message},
			InstanceActionDetails: &gce.InstanceManagedByIgmErrorInstanceActionDetails{
				Action: m.Action, Instance: g.instanceOf(m).Link(), Version: plan.Blueprints[m.Blueprint].Version,
			},
		})
	})
	if m.Action == creatingOnce {
		g.giveUp(m)
	}
}

// proceed has the VM do one of its verbs. The member is tended again when that ends.
func (t *tending) proceed(verb string) error {
	t.instances.Proceed(t.at, verb)
	return nil
}

func (t *tending) updateInPlace(vm *gce.Instance) error {
	switch {
	case t.m.Todo == restart && !isStopped(vm):
		return t.proceed("stop")
	case vm.Status == suspended:
		return t.proceed("resume")
	case t.m.Todo == refresh && t.working("refresh", bookkeepingTime):
		return nil
	}
	return t.attempt(t.updateVM)
}

// changePower starts, stops, suspends or resumes a VM. One that is going on standby first has time to set itself up.
func (t *tending) changePower(vm *gce.Instance) error {
	m, action := t.m, map[string]string{stopped: stopping, suspended: suspending}[t.m.Target]
	if m.Health, m.Initialized = "", false; m.isSettled() {
		m.Action = action // someone has woken it
		return t.next()
	}
	switch vm.Status {
	case terminated:
		m.Reconsider = true // it gets an external address, which the stateful policy may want kept
		return t.proceed("start")
	case suspended:
		return t.proceed("resume")
	}
	m.Action = action
	if age := t.c.Now().Sub(timeOf(vm.CreationTimestamp)); !m.Hurry && t.working("standby", seconds(t.manager.StandbyPolicy.InitialDelaySec)-age) {
		return nil
	}
	if m.Target == stopped {
		return t.proceed("stop")
	}
	if refusal := apierr.As(checkCanSuspend(t.at, vm)); refusal != nil {
		t.setBack(m, refusal)
		return t.next()
	}
	return t.proceed("suspend")
}

func (g *group) autohealing() gce.InstanceGroupManagerAutoHealingPolicy {
	if len(g.manager.AutoHealingPolicies) == 0 {
		return gce.InstanceGroupManagerAutoHealingPolicy{}
	}
	return *g.manager.AutoHealingPolicies[0]
}

// verify waits until a VM is healthy and has been so for long enough, and keeps watching its health after that.
func (t *tending) verify(vm *gce.Instance) error {
	m, check := t.m, t.autohealing().HealthCheck
	if m.Action == adopting && t.working("adoption", bookkeepingTime) {
		return nil
	}
	if m.Error, m.Failures, m.Hurry = nil, 0, false; m.Action != idle {
		m.Action = verifying
	}
	if check == "" || m.pool() != planner.Serving {
		m.Health = ""
	} else if actual := t.healthOf(t.c, vm); actual != m.Health {
		if orDefault(&m.Health, unknownHealth); t.working("probe for "+actual, t.timeToNotice(t.c, check, actual)) {
			return nil
		}
		m.Health, m.Initialized = actual, m.Initialized || actual == healthy
	}
	if m.isUnhealthy() {
		return t.heal(check)
	}
	if m.Action != idle && m.pool() == planner.Serving && t.working("readiness", seconds(t.manager.UpdatePolicy.MinReadySec)) {
		return nil
	}
	m.Action, m.Repairs = idle, 0
	return nil
}

// heal deals with a VM that fails its health check. A first repair is work, and a repeated one waits for the clock.
func (t *tending) heal(check string) error {
	m, policy, delay := t.m, t.manager.InstanceLifecyclePolicy, seconds(t.autohealing().InitialDelaySec)
	response := strings.Replace(policy.OnFailedHealthCheck, "DEFAULT_ACTION", t.defaultResponse(), 1)
	if m.Initialized {
		delay = 0
	}
	delay = max(0, delay-t.timeToNotice(t.c, check, m.Health))
	if m.Repairs > 0 && response == "REPAIR" {
		if t.waiting("repair", retryAt(t.c, m.Repairs, delay, longestRepair)) {
			return nil
		}
	} else if t.working("initial delay", delay) {
		return nil
	}
	m.Initialized = true
	if t.respond(response, "instance unhealthy"); m.Action == idle {
		return nil
	}
	return t.next()
}

// recover deals with a VM that has stopped or gone, though the group did not ask it to.
func (t *tending) recover(vm *gce.Instance) {
	response, status := t.defaultResponse(), deleted
	if vm != nil {
		status = vm.Status
	}
	switch {
	case t.m.RunFor != nil && vm == nil: // its run is over
		response = "DELETE"
	case t.m.RunFor != nil:
		response = "DO_NOTHING"
	}
	t.respond(response, fmt.Sprintf("instance should be %s, but is %s", t.m.Target, status))
	t.m.Down, t.m.Health = t.m.Action == idle, ""
}

// defaultResponse is the lifecycle policy's, except that a rollout keeps a member that has yet to become available.
// Deleting that would lower the target size, and so free the budget to take down one healthy member after another.
func (t *tending) defaultResponse() string {
	response := t.manager.InstanceLifecyclePolicy.DefaultActionOnFailure
	if response == "DELETE" && t.m.Action == verifying && planner.Rolling(t.cohorts(t.intent(), t.census())) {
		return "REPAIR"
	}
	return response
}

// respond does what the lifecycle policy says about a failure.
func (t *tending) respond(response, reason string) {
	switch m := t.m; response {
	case "DO_NOTHING":
		m.Action = idle
	case "DELETE":
		t.giveUp(m)
	default:
		if t.manager.InstanceLifecyclePolicy.ForceUpdateOnRepair == "YES" {
			m.update(t.plan().Versions[t.versionFor(m)], replace)
		}
		m.Action, m.Todo, m.Repairs = recreating, replace, m.Repairs+1
		t.instances.Start(t.at, repairOperation, &gce.Operation{User: resource.System, StatusMessage: fmt.Sprintf(
			"Instance Group Manager '%s' initiated recreateInstance on instance '%s'. Reason: Instance eligible for repair: %s.",
			numberedPath(t.c.Target), numberedPath(t.at.Target), reason)})
	}
}
