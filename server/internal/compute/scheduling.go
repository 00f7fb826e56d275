package compute

import (
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
)

const (
	migrate   = "MIGRATE"
	terminate = "TERMINATE"
	spot      = "SPOT"
)

func defaultScheduling(scheduling *gce.Scheduling) {
	scheduling.Preemptible.Default(scheduling.ProvisioningModel == spot)
	scheduling.AutomaticRestart.Default(!scheduling.Preemptible.Value)
	if scheduling.Preemptible.Value {
		orDefault(&scheduling.OnHostMaintenance, terminate)
		return
	}
	orDefault(&scheduling.OnHostMaintenance, migrate)
	orDefault(&scheduling.ProvisioningModel, "STANDARD")
}

func checkScheduling(_ *ctx, vm *gce.Instance) error {
	const field = "resource.scheduling."
	scheduling := vm.Scheduling
	preemptible, model := scheduling.Preemptible.Value, scheduling.ProvisioningModel
	switch {
	case preemptible && scheduling.AutomaticRestart.Value:
		return apierr.Invalid(field+"preemptible", true, "Scheduling must have preemptible be false when AutomaticRestart is true.")
	case preemptible && scheduling.OnHostMaintenance != terminate:
		return apierr.Invalid(field+"preemptible", true, "Scheduling must have preemptible be false when OnHostMaintenance isn't TERMINATE.")
	case preemptible && model != "" && model != spot:
		return apierr.Invalid(field+"provisioningModel", model, "For preemptible, only allowed provisioning_model value is SPOT.")
	case !preemptible && model == spot:
		return apierr.Invalid(field+"provisioningModel", model, "preemptible=false and provisioning_model=SPOT is contradicting.")
	case !preemptible && scheduling.OnHostMaintenance == terminate && machineOf(vm).Series.Name == "e2":
		return apierr.BadRequest("e2 instances do not support onHostMaintenance=TERMINATE unless they are preemptible.")
	case len(vm.GuestAccelerators) > 0 && scheduling.OnHostMaintenance == migrate:
		return apierr.BadRequest("Instances with guest accelerators do not support live migration.")
	}
	return nil
}
