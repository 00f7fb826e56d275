package integration

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/api/compute/v1"
)

const (
	unsupported  = "UNSUPPORTED_OPERATION"
	stillRunning = "Instance is starting or running."
)

func scheduled(scheduling *compute.Scheduling) func(*compute.Instance) {
	return func(vm *compute.Instance) { vm.Scheduling = scheduling }
}

// systemOperations returns the types of what Google has done to VMs by itself.
func (c *cloud) systemOperations() (types []string) {
	for _, operation := range get(c, c.ZoneOperations.List(project, zone).Filter("user = system")).Items {
		types = append(types, operation.OperationType)
	}
	return types
}

func TestSuspendAndResume(t *testing.T) {
	c := newCloud(t, manual)
	c.createVM("web")
	assert.Equal(t, "DONE", c.begin(c.Instances.Resume(project, zone, "web")).Status, "a running VM has nothing to resume")
	suspending := c.begin(c.Instances.Suspend(project, zone, "web"))
	assert.Equal(t, "SUSPENDING", c.vm("web").Status)
	c.finish(suspending)
	vm := c.vm("web")
	assert.Equal(t, []string{"SUSPENDED", ""}, []string{vm.Status, vm.NetworkInterfaces[0].AccessConfigs[0].NatIP})
	assert.NotEmpty(t, vm.LastSuspendedTimestamp)

	c.fails(c.Instances.Start(project, zone, "web"), unsupported, "A suspended instance is resumed")
	c.fails(c.Instances.SetMachineType(project, zone, "web", &compute.InstancesSetMachineTypeRequest{MachineType: machineType("n2-standard-4")}),
		unsupported, "Instance is suspended.")
	refused(c, c.Instances.Reset(project, zone, "web"), 400, "resourceNotReady", "is not ready")
	c.do(c.Instances.Resume(project, zone, "web"))
	assert.NotEmpty(t, c.vm("web").NetworkInterfaces[0].AccessConfigs[0].NatIP)

	c.do(c.Instances.Suspend(project, zone, "web"))
	c.do(c.Instances.Stop(project, zone, "web"))
	assert.Equal(t, "TERMINATED", c.vm("web").Status)
	c.fails(c.Instances.Resume(project, zone, "web"), unsupported, "a stopped one is started")
	c.fails(c.Instances.Suspend(project, zone, "web"), unsupported, "Instance is not running.")
}

func TestSetScheduling(t *testing.T) {
	c := newCloud(t)
	limit := func(seconds int64) *compute.Scheduling {
		return &compute.Scheduling{MaxRunDuration: &compute.Duration{Seconds: seconds}, InstanceTerminationAction: "STOP"}
	}
	c.createVM("web", scheduled(limit(3600)))
	set := func(scheduling *compute.Scheduling) write {
		return c.Instances.SetScheduling(project, zone, "web", scheduling)
	}
	refused(c, set(limit(7200)), 400, "badRequest", "Max run duration cannot be changed while the instance is running.")
	c.invalid(set(limit(29)), "Must be greater than or equal to 30")
	c.invalid(set(&compute.Scheduling{ProvisioningModel: "SPOT", ForceSendFields: []string{"Preemptible"}}),
		"preemptible=false and provisioning_model=SPOT is contradicting.")
	c.invalid(set(&compute.Scheduling{ProvisioningModel: "STANDARD", Preemptible: true}), "For preemptible, only allowed provisioning_model value is SPOT.")
	c.do(c.Instances.Stop(project, zone, "web"))
	c.do(set(&compute.Scheduling{ProvisioningModel: "SPOT"}))
	assert.Equal(t, &compute.Scheduling{
		ProvisioningModel: "SPOT", Preemptible: true, AutomaticRestart: new(false), OnHostMaintenance: "TERMINATE", InstanceTerminationAction: "STOP",
	}, c.vm("web").Scheduling)

	c.do(c.Instances.Start(project, zone, "web"))
	refused(c, set(&compute.Scheduling{ProvisioningModel: "SPOT", TerminationTime: c.now().Add(time.Hour).Format(time.RFC3339)}),
		400, "badRequest", "Termination time cannot be changed while the instance is running.")
	c.fails(set(&compute.Scheduling{}), unsupported, stillRunning)
}

func TestRunLimitsFireOnTheClock(t *testing.T) {
	c := newCloud(t)
	c.createVM("hour", scheduled(&compute.Scheduling{MaxRunDuration: &compute.Duration{Seconds: 3600}, InstanceTerminationAction: "STOP"}))
	c.createVM("deadline", scheduled(&compute.Scheduling{
		TerminationTime: c.now().Add(2 * time.Hour).Format(time.RFC3339), InstanceTerminationAction: "DELETE",
	}))
	c.createVM("preemptible", scheduled(&compute.Scheduling{Preemptible: true}))
	c.createVM("spot", scheduled(&compute.Scheduling{ProvisioningModel: "SPOT"}))
	c.invalid(c.insertVM("late", scheduled(&compute.Scheduling{TerminationTime: "2001-01-01T00:00:00Z", InstanceTerminationAction: "STOP"})), "in the future")
	assert.NotEmpty(t, c.vm("hour").ResourceStatus.Scheduling.TerminationTimestamp)

	c.advance("50m")
	c.do(c.Instances.Stop(project, zone, "hour"))
	c.do(c.Instances.Start(project, zone, "hour"))
	c.advance("50m")
	assert.Equal(t, "RUNNING", c.vm("hour").Status, "each start has the whole duration")
	c.advance("30m")
	assert.Equal(t, "TERMINATED", c.vm("hour").Status)
	missing(c, c.Instances.Get(project, zone, "deadline"))
	missing(c, c.Disks.Get(project, zone, "deadline"))
	assert.ElementsMatch(t, []string{"compute.instances.deferredStop", "compute.instances.deferredDelete"}, c.systemOperations())

	c.advance("22h")
	assert.Equal(t, []string{"TERMINATED", "RUNNING"}, []string{c.vm("preemptible").Status, c.vm("spot").Status})
}

func TestARestartOutrunsTheOldRunLimit(t *testing.T) {
	for _, left := range []time.Duration{time.Second / 2, 10 * time.Second} {
		t.Run(left.String(), func(t *testing.T) {
			c := newCloud(t, manual)
			vm := c.createVM("web", scheduled(&compute.Scheduling{MaxRunDuration: &compute.Duration{Seconds: 3600}, InstanceTerminationAction: "DELETE"}))
			c.advance((time.Hour - left).String())
			c.begin(c.Instances.SetTags(project, zone, "web", vm.Tags))
			c.begin(c.Instances.Stop(project, zone, "web"))
			c.do(c.Instances.Start(project, zone, "web"))
			assert.Equal(t, "RUNNING", c.vm("web").Status)
		})
	}
}

func TestSimulatedMaintenance(t *testing.T) {
	for name, want := range map[string]struct {
		scheduling        compute.Scheduling
		operation, status string
	}{
		"migrates":      {compute.Scheduling{}, "migrateOnHostMaintenance", "RUNNING"},
		"restarts":      {compute.Scheduling{OnHostMaintenance: "TERMINATE"}, "terminateOnHostMaintenance", "RUNNING"},
		"stays stopped": {compute.Scheduling{OnHostMaintenance: "TERMINATE", AutomaticRestart: new(false)}, "terminateOnHostMaintenance", "TERMINATED"},
		"is preempted":  {compute.Scheduling{ProvisioningModel: "SPOT"}, "preempted", "TERMINATED"},
	} {
		t.Run(name, func(t *testing.T) {
			c := newCloud(t)
			c.createVM("web", scheduled(&want.scheduling))
			c.do(c.Instances.SimulateMaintenanceEvent(project, zone, "web"))
			assert.Equal(t, []string{"compute.instances." + want.operation}, c.systemOperations())
			assert.Equal(t, want.status, c.vm("web").Status)
		})
	}
}

func TestAnnouncedMaintenanceCanBeBroughtForward(t *testing.T) {
	c := newCloud(t, manual)
	c.createVM("web")
	perform := c.Instances.PerformMaintenance(project, zone, "web")
	refused(c, perform, 400, "invalidResourceUsage", "no reschedulable upcoming maintenance")
	c.do(c.Instances.SimulateMaintenanceEvent(project, zone, "web").WithExtendedNotifications(true))
	require.Equal(t, "PENDING", c.vm("web").ResourceStatus.UpcomingMaintenance.MaintenanceStatus)
	c.do(perform)
	assert.Nil(t, c.vm("web").ResourceStatus.UpcomingMaintenance)

	c.begin(c.Instances.ReportHostAsFaulty(project, zone, "web", &compute.InstancesReportHostAsFaultyRequest{DisruptionSchedule: "IMMEDIATE"}))
	assert.Equal(t, "REPAIRING", c.vm("web").Status)
	c.settle()
	assert.Equal(t, "RUNNING", c.vm("web").Status)
}
