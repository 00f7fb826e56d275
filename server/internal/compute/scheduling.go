package compute

import (
	"strings"
	"time"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
)

const (
	migrate   = "MIGRATE"
	terminate = "TERMINATE"
	spot      = "SPOT"

	schedulingField                   = "resource.scheduling."
	shortestRunLimit, longestRunLimit = 30 * time.Second, 120 * day
)

func defaultScheduling(vm *gce.Instance) {
	scheduling := ensure(&vm.Scheduling)
	scheduling.Preemptible.Default(scheduling.ProvisioningModel == spot)
	scheduling.AutomaticRestart.Default(!scheduling.Preemptible.Value)
	if !scheduling.Preemptible.Value {
		orDefault(&scheduling.ProvisioningModel, "STANDARD")
	}
	if strings.HasSuffix(scheduling.InstanceTerminationAction, "UNSPECIFIED") {
		scheduling.InstanceTerminationAction = ""
	}
	if scheduling.ProvisioningModel == spot {
		orDefault(&scheduling.InstanceTerminationAction, "STOP")
	}
	if limit := scheduling.MaxRunDuration; limit != nil {
		limit.Nanos.Default(0)
	}
}

func checkScheduling(c *ctx, vm *gce.Instance) error {
	const field = schedulingField
	scheduling := vm.Scheduling
	preemptible, model := scheduling.Preemptible.Value, scheduling.ProvisioningModel
	if preemptible || machineOf(c, vm).GPU != "" {
		orDefault(&scheduling.OnHostMaintenance, terminate)
	}
	switch orDefault(&scheduling.OnHostMaintenance, migrate); {
	case preemptible && model != "" && model != spot:
		return apierr.Invalid(field+"provisioningModel", model, "For preemptible, only allowed provisioning_model value is SPOT.")
	case !preemptible && model == spot:
		return apierr.Invalid(field+"provisioningModel", model, "preemptible=false and provisioning_model=SPOT is contradicting.")
	case preemptible && scheduling.AutomaticRestart.Value:
		return apierr.Invalid(field+"preemptible", true, "Scheduling must have preemptible be false when AutomaticRestart is true.")
	case preemptible && scheduling.OnHostMaintenance != terminate:
		return apierr.Invalid(field+"preemptible", true, "Scheduling must have preemptible be false when OnHostMaintenance isn't TERMINATE.")
	case !preemptible && scheduling.OnHostMaintenance == terminate && machineOf(c, vm).Series.Name == "e2":
		return apierr.BadRequest("e2 instances do not support onHostMaintenance=TERMINATE unless they are preemptible.")
	case len(vm.GuestAccelerators) > 0 && scheduling.OnHostMaintenance == migrate:
		return apierr.BadRequest("Instances with guest accelerators do not support live migration.")
	}
	if timeout := scheduling.HostErrorTimeoutSeconds.Value; timeout != 0 && (timeout < 90 || timeout > 330 || timeout%30 != 0) {
		return apierr.Invalid(field+"hostErrorTimeoutSeconds", timeout, "Must be from 90 to 330, in steps of 30.")
	}
	return checkRunLimit(scheduling)
}

func mustTerminate() error {
	return apierr.Invalid(schedulingField+"onHostMaintenance", migrate,
		"Scheduling must have onHostMaintenance be one of the following valid types: [TERMINATE]. But was MIGRATE")
}

func checkRunLimit(scheduling *gce.Scheduling) error {
	const field = schedulingField
	limited, action := scheduling.MaxRunDuration != nil || scheduling.TerminationTime != "", scheduling.InstanceTerminationAction
	switch {
	case scheduling.MaxRunDuration != nil && scheduling.TerminationTime != "":
		return apierr.Invalid(field+"terminationTime", scheduling.TerminationTime, "Only one of maxRunDuration and terminationTime may be specified.")
	case limited && action == "":
		return apierr.Invalid(field+"instanceTerminationAction", "", "A run limit is not supported without an instance termination action.")
	case !limited && action != "" && scheduling.ProvisioningModel == "STANDARD":
		return apierr.Invalid(field+"instanceTerminationAction", action, "A termination action needs a Spot VM or a run limit.")
	case scheduling.MaxRunDuration != nil:
		return apierr.InRange(field+"maxRunDuration.seconds", scheduling.MaxRunDuration.Seconds.Value,
			int64(shortestRunLimit.Seconds()), int64(longestRunLimit.Seconds()))
	}
	return parseTime(field+"terminationTime", scheduling.TerminationTime, new(time.Time))
}

// checkTerminationTime refuses to run a VM whose termination time has come, or is too far off.
func checkTerminationTime(c *ctx, vm *gce.Instance) error {
	if text := vm.Scheduling.TerminationTime; text != "" {
		if left := terminationOf(c, vm).Sub(c.Now()); left < shortestRunLimit || left > longestRunLimit {
			return apierr.Invalid(schedulingField+"terminationTime", text, "Must be from 30 seconds to 120 days in the future.")
		}
	}
	return nil
}

// terminationOf returns when the run limit ends a VM that starts now, or the zero time.
func terminationOf(c *ctx, vm *gce.Instance) time.Time {
	if limit := vm.Scheduling.MaxRunDuration; limit != nil {
		return c.Now().Add(time.Duration(limit.Seconds.Value) * time.Second)
	}
	if vm.Scheduling.TerminationTime == "" { // as for nearly every VM, and a failed parse allocates
		return time.Time{}
	}
	return timeOf(vm.Scheduling.TerminationTime)
}

func (s *service) setScheduling(c *ctx, vm *gce.Instance, scheduling *gce.Scheduling) error {
	before := vm.Scheduling
	vm.Scheduling = scheduling
	defaultScheduling(vm)
	if err := firstError(c, vm, checkScheduling, checkAffinity, checkConfidential); err != nil {
		return apierr.Reword(err, func(field string) string { return strings.Replace(field, "scheduling.", "", 1) })
	}
	switch {
	case isStopped(vm):
	case !api.Equal(before.MaxRunDuration, scheduling.MaxRunDuration):
		return apierr.BadRequest("Max run duration cannot be changed while the instance is running.")
	case before.TerminationTime != scheduling.TerminationTime:
		return apierr.BadRequest("Termination time cannot be changed while the instance is running.")
	case before.Preemptible != scheduling.Preemptible || before.ProvisioningModel != scheduling.ProvisioningModel:
		return requireStopped(c, vm)
	}
	return nil
}
