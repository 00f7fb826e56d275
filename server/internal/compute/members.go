package compute

import (
	"slices"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/planner"
)

// What a group is doing to a member, beside the actions that share a name with a state of a VM or a disk.
const (
	idle         = "NONE"
	creatingOnce = "CREATING_WITHOUT_RETRIES"
	verifying    = "VERIFYING"
	recreating   = "RECREATING"
	restarting   = "RESTARTING"
	refreshing   = "REFRESHING"
	starting     = "STARTING"
	resuming     = "RESUMING"
	abandoning   = "ABANDONING"
	adopting     = "ADOPTING"
)

// What a member is meant to become, beside running and suspended.
const (
	stopped   = "STOPPED"
	deleted   = "DELETED"
	abandoned = "ABANDONED"
)

// poolTargets is the target status of each of the planner's pools.
var poolTargets = [planner.Leaving]string{planner.Serving: running, planner.Stopped: stopped, planner.Suspended: suspended}

// targetOf returns the target status that a VM has reached.
func targetOf(vm *gce.Instance) string {
	if isStopped(vm) {
		return stopped
	}
	return vm.Status
}

// member is a place in a managed group. It has the name and the zone of its VM, and outlasts any one VM.
type member struct {
	ID      api.Opt[uint64] `api:"id"`
	Name    string          `api:"name"`
	Zone    string          `api:"location"`
	Group   string          `api:"group"` // the link of the manager
	GroupID string          `api:"groupId"`
	Action  string          `api:"action"`
	Target  string          `api:"target"`

	// Instance is the id of its latest VM, so that a stranger of the same name is not taken for it.
	Instance api.Opt[uint64] `api:"instance"`
	// Blueprint is what its VM should be, Built is what it is, and Todo is how it gets from one to the other.
	Blueprint string     `api:"blueprint"`
	Built     string     `api:"built"`
	Todo      disruption `api:"todo"`
	// Replaced means that it is leaving because of a rollout.
	Replaced bool `api:"replaced"`
	// Batch names the members that it must be created together with, until it has been.
	Batch    string                                              `api:"batch"`
	RunFor   *gce.Duration                                       `api:"runFor"`
	Selected *gce.ManagedInstancePropertiesFromFlexibilityPolicy `api:"selected"`

	// Wait names the pause that it is in, and Hurry skips the one before standby.
	Wait  string `api:"wait"`
	Hurry bool   `api:"hurry"`
	// Health is what the health check has found. Initialized means that the initial delay is behind it.
	Health      string `api:"health"`
	Initialized bool   `api:"initialized"`
	// Down means that its VM has failed, and that the group's policy is to leave it so.
	Down bool `api:"down"`
	// Failures and Repairs count those since it was last well. BackingOff means that a retry must wait.
	Error      *gce.OperationError `api:"error"`
	Failures   int                 `api:"failures"`
	Repairs    int                 `api:"repairs"`
	BackingOff bool                `api:"backingOff"`

	// Config is its per-instance configuration, and ConfigNeeds what it takes to apply that.
	Config      *gce.PerInstanceConfig `api:"config"`
	ConfigNeeds disruption             `api:"configNeeds"`
	FromConfig  *gce.PreservedState    `api:"fromConfig"`
	FromPolicy  *gce.PreservedState    `api:"fromPolicy"`
	// Made is the disks and addresses that the group got for it, and Configured those that a configuration has named.
	Made       []string `api:"made"`
	Configured []string `api:"configured"`
	// Displaced is the state that has lost its place to something else, and is still deleted with the member if its rule says so.
	Displaced []*holding `api:"displaced"`
	// Reconsider means that the stateful policy has changed since it was applied to the VM.
	Reconsider bool `api:"reconsider"`
}

func (m *member) pool() planner.Pool {
	if i := slices.Index(poolTargets[:], m.Target); i >= 0 {
		return planner.Pool(i)
	}
	return planner.Leaving
}

// isSettled reports whether the group expects a member's VM to stay as it is.
func (m *member) isSettled() bool { return m.Action == idle || m.Action == verifying }

func (m *member) isUnhealthy() bool {
	return m.Health != "" && m.Health != unknownHealth && m.Health != healthy
}

func (m *member) isAvailable() bool { return m.Action == idle && !m.Down && !m.isUnhealthy() }

// isProgressing reports whether the group is doing something to a member, and has not been failing at it.
func (m *member) isProgressing() bool { return m.Action != idle && m.Error == nil }

// isStuck reports whether a member has never had a VM, and is waiting for something to change.
func (m *member) isStuck() bool { return !m.Instance.Set && (m.Error != nil || m.Batch != "") }

func (m *member) leave(target string) {
	m.Target, m.BackingOff, m.Batch = target, false, ""
	if m.Action = deleting; target == abandoned {
		m.Action = abandoning
	}
}

// transfer moves a member to another pool.
func (m *member) transfer(target string) {
	if m.isSettled() || m.Todo == noEffect && m.Action != creating && m.Action != creatingOnce {
		switch {
		case target == stopped:
			m.Action = stopping
		case target == suspended:
			m.Action = suspending
		case m.Target == suspended:
			m.Action = resuming
		default:
			m.Action = starting
		}
	}
	m.Target, m.BackingOff = target, false
}

// update tells a member to take a blueprint and its own latest configuration.
func (m *member) update(blueprint string, how disruption) {
	m.Blueprint, m.BackingOff = blueprint, false
	m.beginConfig()
	if !m.Instance.Set {
		return // its first VM will be made that way
	}
	if m.Todo = max(m.Todo, how); m.Todo == noEffect {
		m.finishUpdate()
		return
	}
	m.Action = [...]string{refresh: refreshing, restart: restarting, replace: recreating}[m.Todo]
}

func (m *member) finishUpdate() {
	m.Built, m.Todo = m.Blueprint, noEffect
	m.finishConfig()
}
