package compute

import (
	"slices"
	"time"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/resource"
)

const (
	// preemptibleLife is how long a preemptible VM may run. A Spot VM has no such limit.
	preemptibleLife   = day
	preemptionTime    = 12 * time.Second
	migrationTime     = 30 * time.Second
	hostRepairTime    = 30 * time.Second
	guestShutdownTime = 10 * time.Second
	// maintenanceNotice is how far ahead maintenance is announced.
	maintenanceNotice = 7 * day
)

const hostErrorOperation, hostErrorMessage = "compute.instances.hostError", "Instance terminated by Compute Engine."

// terminations is the ways in which Google, rather than the user, interrupts a VM.
type terminations struct {
	runLimit, maintenance resource.Timer[gce.Instance]

	preempt, deferredStop, deferredDelete, migrate, maintain, autoRestart func(*ctx)
}

func (s *service) defineTerminations() {
	// An event that finds its VM no longer running has nothing to do.
	interrupt := func(status string) vmStage {
		return vmStage{Run: func(_ *ctx, vm *gce.Instance) error {
			if vm.Status != running {
				return resource.ErrFinished
			}
			vm.Status, vm.ResourceStatus.UpcomingMaintenance = status, nil
			return nil
		}}
	}
	// It may have waited behind a stop and a start, which began a new run.
	runOut := vmStage{Run: func(c *ctx, vm *gce.Instance) error {
		if limit := vm.ResourceStatus.Scheduling; limit == nil || timeOf(limit.TerminationTimestamp).After(c.Now()) {
			return resource.ErrFinished
		}
		return interrupt(stopping).Run(c, vm)
	}}
	restart := []vmStage{{After: stopTime, Run: s.restartIfAutomatic}, {After: startTime, Run: s.boot}}
	t, event := &s.terminations, s.instances.DefineEvent
	t.preempt = event("compute.instances.preempted", "Instance was preempted.", interrupt(stopping), notify(Preempted), vmStage{After: preemptionTime, Run: s.end})
	t.deferredStop = event("compute.instances.deferredStop", "", runOut, vmStage{After: stopTime, Run: s.end})
	t.deferredDelete = event("compute.instances.deferredDelete", "", runOut, vmStage{After: stopTime, Run: s.end})
	t.migrate = event("compute.instances.migrateOnHostMaintenance", "Instance migrated during Compute Engine maintenance.",
		interrupt(running), notify(Migrating), vmStage{After: migrationTime, Run: withdrawNotice})
	t.maintain = event("compute.instances.terminateOnHostMaintenance", "Instance terminated during Compute Engine maintenance.",
		slices.Insert(restart, 0, interrupt(stopping), notify(Terminating))...)
	t.autoRestart = event("compute.instances.automaticRestart", "Instance automatically restarted by Compute Engine.",
		vmStage{Run: becomes(staging)}, vmStage{After: startTime, Run: s.boot})
	hostError := event(hostErrorOperation, hostErrorMessage, vmStage{After: hostRepairTime, Run: s.recoverFromHostError})
	shutDown := event("compute.instances.guestTerminate", "Instance terminated by guest OS shutdown.", interrupt(stopping), vmStage{After: guestShutdownTime, Run: s.halt})
	s.onRunningVM("guestShutdown", func(c *ctx, _ *gce.Instance) error {
		shutDown(c)
		return nil
	})
	s.onRunningVM("hostError", func(c *ctx, _ *gce.Instance) error {
		s.loseHost(c)
		hostError(c)
		return nil
	})
	s.onRunningVM("maintenance", s.maintainHost)
	s.onRunningVM("preempt", func(c *ctx, vm *gce.Instance) error {
		if !vm.Scheduling.Preemptible.Value {
			return apierr.BadRequest("The instance '%s' is neither Spot nor preemptible.", c.Target)
		}
		t.preempt(c)
		return nil
	})
	t.runLimit = s.instances.DefineTimer("runLimit", s.reachRunLimit)
	t.maintenance = s.instances.DefineTimer("maintenance", func(c *ctx, vm *gce.Instance) error {
		if vm.ResourceStatus.UpcomingMaintenance == nil {
			return nil
		}
		return s.maintainHost(c, vm)
	})

	s.instances.Define("simulateMaintenanceEvent", resource.Change(time.Second, s.simulateMaintenance))
	s.instances.Define("performMaintenance", resource.Change(time.Second, func(c *ctx, vm *gce.Instance, _ *api.Empty) error {
		if vm.ResourceStatus.UpcomingMaintenance == nil {
			return apierr.InvalidUsage("There is no reschedulable upcoming maintenance.")
		}
		return s.maintainHost(c, vm)
	}))
	s.instances.Define("reportHostAsFaulty", vmVerb{Check: requireRunning, Stages: slices.Insert(restart, 0, interrupt(repairing))})
}

// onRunningVM lets a test make something happen to a VM.
func (s *service) onRunningVM(eventType string, happen vmHook) {
	resource.OnEvent(s.instances, eventType, "instance", func(c *ctx, vm *gce.Instance, _ *struct{}) error {
		if err := checkHasGuest(c, vm); err != nil {
			return err
		}
		return happen(c, vm)
	})
}

func checkHasGuest(c *ctx, vm *gce.Instance) error {
	if vm.Status != running {
		return apierr.BadRequest("The instance '%s' is %s, and must be RUNNING.", c.Target, vm.Status)
	}
	return nil
}

// loseHost takes a VM down at once, whatever operation is working on it.
func (s *service) loseHost(c *ctx) {
	s.instances.UpdateIfPresent(c, c.Target, func(vm *gce.Instance) { vm.Status = repairing })
	s.watchMember(c, resource.Progress{})
}

func (s *service) recoverFromHostError(c *ctx, vm *gce.Instance) error {
	switch {
	case vm.Status != repairing: // an operation that was ahead of this one has moved it on
	case vm.Scheduling.AutomaticRestart.Value:
		s.terminations.autoRestart(c)
	default:
		return s.halt(c, vm)
	}
	return nil
}

// startRunLimit sets the timer of a VM that has just booted, if anything limits its run.
func (s *service) startRunLimit(c *ctx, vm *gce.Instance) {
	at := terminationOf(c, vm)
	if !at.IsZero() {
		vm.ResourceStatus.Scheduling = &gce.ResourceStatusScheduling{TerminationTimestamp: resource.FormatTime(at)}
	}
	if end := c.Now().Add(preemptibleLife); vm.Scheduling.Preemptible.Value && vm.Scheduling.ProvisioningModel != spot && (at.IsZero() || end.Before(at)) {
		at, vm.ResourceStatus.Scheduling = end, nil
	}
	if !at.IsZero() {
		s.terminations.runLimit.Set(c, vm, at)
	}
}

func (s *service) reachRunLimit(c *ctx, vm *gce.Instance) error {
	switch {
	case vm.Status != running:
	case vm.ResourceStatus.Scheduling == nil:
		s.terminations.preempt(c)
	case vm.Scheduling.InstanceTerminationAction == "DELETE":
		s.terminations.deferredDelete(c)
	default:
		s.terminations.deferredStop(c)
	}
	return nil
}

// end carries out a VM's termination action.
func (s *service) end(c *ctx, vm *gce.Instance) error {
	if vm.Scheduling.InstanceTerminationAction == "DELETE" {
		return s.instances.Remove(c, c.Target)
	}
	return s.halt(c, vm)
}

// restartIfAutomatic moves a VM to another host with its addresses, or else leaves it stopped.
func (s *service) restartIfAutomatic(c *ctx, vm *gce.Instance) error {
	if vm.Scheduling.AutomaticRestart.Value {
		vm.Status = staging
		return nil
	}
	return firstError(c, vm, s.halt, func(*ctx, *gce.Instance) error { return resource.ErrFinished })
}

func (s *service) maintainHost(c *ctx, vm *gce.Instance) error {
	switch {
	case vm.Scheduling.Preemptible.Value:
		s.terminations.preempt(c)
	case vm.Scheduling.OnHostMaintenance == migrate:
		s.terminations.migrate(c)
	default:
		s.terminations.maintain(c)
	}
	return nil
}

func (s *service) simulateMaintenance(c *ctx, vm *gce.Instance, _ *api.Empty) error {
	if err := requireRunning(c, vm); err != nil {
		return err
	}
	if !c.Flag("withExtendedNotifications").Value {
		return s.maintainHost(c, vm)
	}
	start := c.Now().Add(maintenanceNotice)
	vm.ResourceStatus.UpcomingMaintenance = &gce.UpcomingMaintenance{
		Type: "SCHEDULED", MaintenanceStatus: "PENDING", CanReschedule: api.Some(true), WindowStartTime: resource.FormatTime(start),
		LatestWindowStartTime: resource.FormatTime(start), WindowEndTime: resource.FormatTime(start.Add(4 * time.Hour)),
	}
	s.terminations.maintenance.Set(c, vm, start)
	return nil
}
