package compute

import (
	"cmp"
	"slices"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
)

// disruption is how much an update disturbs a VM.
type disruption int

const (
	noEffect disruption = iota
	refresh
	restart
	replace
)

func (d disruption) String() string {
	return [...]string{"NO_EFFECT", "REFRESH", "RESTART", "REPLACE"}[d]
}

var disruptionByAction = map[string]disruption{
	"NONE": noEffect, "REFRESH": refresh, "RESTART": restart, "RESTART_IN_PLACE": restart, "REPLACE": replace,
}

// actionLimits is what an update of a group's members must do at least, and may do.
type actionLimits struct {
	minimal, mostDisruptive string
	allowed                 []string
}

func limitsOf(policy *gce.InstanceGroupManagerUpdatePolicy) actionLimits {
	return actionLimits{policy.MinimalAction, policy.MostDisruptiveAllowedAction, policy.AllowedActions}
}

// choose returns the least disruption that is enough for an update, if one is allowed.
func (limits actionLimits) choose(needed disruption) (_ disruption, allowed bool) {
	for d := max(needed, disruptionByAction[limits.minimal]); d <= disruptionByAction[cmp.Or(limits.mostDisruptive, "REPLACE")]; d++ {
		if d == noEffect || limits.allowed == nil || slices.ContainsFunc(limits.allowed, func(action string) bool { return disruptionByAction[action] == d }) {
			return d, true
		}
	}
	return needed, false
}

func (limits actionLimits) check(prefix string) error {
	if _, allowed := limits.choose(noEffect); !allowed {
		return apierr.Invalid(prefix+"minimalAction", limits.minimal, "The minimal action must not be more disruptive than the most disruptive allowed action.")
	}
	return nil
}

// disruptionBetween returns what a group needs in order to take a VM from one set of properties to another.
func disruptionBetween(from, to *gce.InstanceProperties) (needed disruption) {
	for _, field := range api.TypeOf(from).Fields() {
		switch {
		case field.Name == "description" || field.Same(from, to):
		case slices.Contains([]string{"metadata", "labels", "tags", "partnerMetadata"}, field.Name):
			needed = max(needed, refresh)
		case field.Name == "disks" && api.Equal(only(from.Disks, isFixed), only(to.Disks, isFixed)):
			needed = max(needed, refresh)
		case field.Name == "machineType":
			needed = max(needed, restart)
		default:
			return replace
		}
	}
	return needed
}

// isFixed reports whether a VM has a disk for life.
func isFixed(attached *gce.AttachedDisk) bool { return attached.Boot.Value || isScratch(attached) }
