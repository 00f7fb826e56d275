package compute

import (
	"slices"
	"time"

	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/resource"
)

// The states of a VM.
const (
	provisioning = "PROVISIONING"
	staging      = "STAGING"
	running      = "RUNNING"
	stopping     = "STOPPING"
	terminated   = "TERMINATED"
)

const unknownPlatform = "Unknown CPU Platform"

// How long Google takes, from published measurements.
const (
	provisionTime = 4 * time.Second
	bootTime      = 7 * time.Second
	startTime     = 12 * time.Second
	stopTime      = 52 * time.Second
	resetTime     = 2 * time.Second
	teardownTime  = 2 * time.Second
)

type (
	vmStage = resource.Stage[gce.Instance]
	vmVerb  = resource.Verb[gce.Instance]
)

func isStopped(vm *gce.Instance) bool { return vm.Status == terminated }

func requireStopped(vm *gce.Instance) error {
	if !isStopped(vm) {
		return apierr.Unsupported("Instance is starting or running.")
	}
	return nil
}

func requireRunning(c *ctx, vm *gce.Instance) error {
	if vm.Status != running {
		return apierr.NotReady(c.Target)
	}
	return nil
}

func (s *service) creationStages() []vmStage {
	return []vmStage{{After: provisionTime, Run: s.finishProvisioning}, {After: bootTime, Run: s.boot}}
}

func (s *service) deletionStages() []vmStage {
	return []vmStage{
		{Skip: isStopped, Run: resource.SetStatus[gce.Instance](stopping)},
		{Skip: isStopped, After: stopTime - 2*teardownTime},
		{After: teardownTime},
	}
}

func (s *service) defineLifecycle() {
	s.instances.Define("start", vmVerb{Stages: []vmStage{{Run: s.beginStart}, {After: startTime, Run: s.boot}}})
	s.instances.Define("stop", vmVerb{Check: checkLocalSSDChoice, Stages: []vmStage{
		{Skip: isStopped, Run: resource.SetStatus[gce.Instance](stopping)},
		{Skip: isStopped, After: stopTime - time.Second},
		{After: time.Second, Run: s.halt},
	}})
	s.instances.Define("reset", vmVerb{Check: requireRunning, Stages: []vmStage{{Run: requireRunning}, {After: resetTime}}})
}

func (s *service) finishProvisioning(c *ctx, vm *gce.Instance) error {
	vm.Status = staging
	for _, attached := range vm.Disks {
		if attached.Source != "" {
			s.disks.UpdateIfPresent(c, resource.NameOf(attached.Source), func(disk *gce.Disk) { disk.Status = ready })
		}
	}
	return nil
}

func (s *service) beginStart(c *ctx, vm *gce.Instance) error {
	switch {
	case vm.Status == running:
		return resource.ErrFinished
	case len(vm.Disks) == 0 || !vm.Disks[0].Boot.Value:
		return apierr.InvalidUsage("The instance cannot be started because it has no boot disk.").InOperation()
	}
	vm.Status = staging
	return s.assignEphemeralIPs(c, vm)
}

func (s *service) boot(c *ctx, vm *gce.Instance) error {
	vm.Status, vm.LastStartTimestamp = running, c.Timestamp()
	vm.CPUPlatform = machineOf(vm).Series.Platform(vm.MinCPUPlatform)
	return nil
}

func checkLocalSSDChoice(c *ctx, vm *gce.Instance) error {
	if !c.Flag("discardLocalSsd").Set && slices.ContainsFunc(vm.Disks, isScratch) {
		return apierr.BadRequest("VM has a Local SSD attached but an undefined value for `discard-local-ssd`. If using gcloud, " +
			"please add `--discard-local-ssd=false` or `--discard-local-ssd=true` to your command.")
	}
	return nil
}

func (s *service) halt(c *ctx, vm *gce.Instance) error {
	if !isStopped(vm) {
		vm.Status, vm.LastStopTimestamp, vm.CPUPlatform = terminated, c.Timestamp(), unknownPlatform
		dropEphemeralIPs(c, vm)
	}
	return nil
}
