package integration

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/api/compute/v1"
)

func (c *cloud) createPolicy(policy *compute.ResourcePolicy) *compute.ResourcePolicy {
	c.t.Helper()
	c.do(c.ResourcePolicies.Insert(project, region, policy))
	return get(c, c.ResourcePolicies.Get(project, region, policy.Name))
}

func (c *cloud) now() time.Time {
	c.t.Helper()
	return c.ok("GET", "/_gcesim/v1/clock", "").Get("now").Time()
}

// advanceTo moves the clock to the next time that it is so long past midnight in UTC.
func (c *cloud) advanceTo(timeOfDay time.Duration) {
	c.t.Helper()
	now := c.now()
	c.advance(((now.Truncate(24*time.Hour).Add(timeOfDay).Sub(now) + 24*time.Hour) % (24 * time.Hour)).String())
}

func dailySnapshots(startTime string) *compute.ResourcePolicy {
	return &compute.ResourcePolicy{Name: "daily", SnapshotSchedulePolicy: &compute.ResourcePolicySnapshotSchedulePolicy{
		Schedule: &compute.ResourcePolicySnapshotSchedulePolicySchedule{
			DailySchedule: &compute.ResourcePolicyDailyCycle{DaysInCycle: 1, StartTime: startTime},
		},
		RetentionPolicy:    &compute.ResourcePolicySnapshotSchedulePolicyRetentionPolicy{MaxRetentionDays: 3},
		SnapshotProperties: &compute.ResourcePolicySnapshotSchedulePolicySnapshotProperties{Labels: map[string]string{"kind": "backup"}},
	}}
}

func TestASnapshotScheduleTakesAndExpiresSnapshots(t *testing.T) {
	c := newCloud(t, manual)
	c.invalid(c.ResourcePolicies.Insert(project, region, dailySnapshots("04:30")), "Must be a whole hour")
	policy := c.createPolicy(dailySnapshots("04:00"))
	c.createDisk(&compute.Disk{Name: "data"})
	c.advanceTo(3 * time.Hour)
	links := []string{policy.SelfLink}
	c.do(c.Disks.AddResourcePolicies(project, zone, "data", &compute.DisksAddResourcePoliciesRequest{ResourcePolicies: links}))
	refused(c, c.ResourcePolicies.Delete(project, region, "daily"), 400, "resourceInUseByAnotherResource", "/disks/data'")
	c.invalid(c.Disks.Insert(project, "us-east1-b", &compute.Disk{Name: "far", ResourcePolicies: links}), "must be in region us-east1")

	snapshots := func() []*compute.Snapshot { return get(c, c.Snapshots.List(project)).Items }
	assert.Empty(t, snapshots())
	c.advanceTo(5 * time.Hour)
	require.Len(t, snapshots(), 1)
	taken := snapshots()[0]
	assert.Equal(t, []any{"READY", true, policy.SelfLink, "backup"}, []any{taken.Status, taken.AutoCreated, taken.SourceSnapshotSchedulePolicy, taken.Labels["kind"]})
	c.advance("240h")
	assert.Len(t, snapshots(), 3)

	c.do(c.ResourcePolicies.Patch(project, region, "daily", dailySnapshots("07:00")))
	c.advanceTo(8 * time.Hour)
	assert.Len(t, snapshots(), 4)
	c.do(c.Disks.RemoveResourcePolicies(project, zone, "data", &compute.DisksRemoveResourcePoliciesRequest{ResourcePolicies: links}))
	c.advance("240h")
	assert.Empty(t, snapshots())

	hourly := dailySnapshots("")
	hourly.SnapshotSchedulePolicy.Schedule = &compute.ResourcePolicySnapshotSchedulePolicySchedule{
		HourlySchedule: &compute.ResourcePolicyHourlyCycle{HoursInCycle: 4, StartTime: "04:00"},
	}
	c.do(c.ResourcePolicies.Patch(project, region, "daily", hourly))
	assert.Nil(t, get(c, c.ResourcePolicies.Get(project, region, "daily")).SnapshotSchedulePolicy.Schedule.DailySchedule)
	c.do(c.ResourcePolicies.Delete(project, region, "daily"))
}

func TestAnInstanceScheduleStartsAndStopsVMs(t *testing.T) {
	c := newCloud(t, manual)
	c.advanceTo(time.Hour)
	officeHours := func(start, timeZone string) *compute.ResourcePolicy {
		return &compute.ResourcePolicy{Name: "office", InstanceSchedulePolicy: &compute.ResourcePolicyInstanceSchedulePolicy{
			VmStartSchedule: &compute.ResourcePolicyInstanceSchedulePolicySchedule{Schedule: start},
			VmStopSchedule:  &compute.ResourcePolicyInstanceSchedulePolicySchedule{Schedule: "0 18 * * *"},
			TimeZone:        timeZone, ExpirationTime: c.now().Add(24 * time.Hour).Format(time.RFC3339),
		}}
	}
	c.invalid(c.ResourcePolicies.Insert(project, region, officeHours("daily", "UTC")), "cron expression")
	c.invalid(c.ResourcePolicies.Insert(project, region, officeHours("0 9 * * *", "Mars/Olympus")), "timeZone")
	links := []string{c.createPolicy(officeHours("0 9 * * *", "Asia/Tokyo")).SelfLink}
	c.createVM("web")
	c.do(c.Instances.AddResourcePolicies(project, zone, "web", &compute.InstancesAddResourcePoliciesRequest{ResourcePolicies: links}))

	for _, step := range []struct {
		hourInUTC time.Duration
		status    string
	}{{8, "RUNNING"}, {10, "TERMINATED"}, {23, "TERMINATED"}, {2, "RUNNING"}, {10, "RUNNING"}} {
		c.advanceTo(step.hourInUTC * time.Hour)
		assert.Equal(t, step.status, c.vm("web").Status, "at %d", step.hourInUTC)
	}
	assert.Equal(t, "EXPIRED", get(c, c.ResourcePolicies.Get(project, region, "office")).Status)
	c.do(c.Instances.RemoveResourcePolicies(project, zone, "web", &compute.InstancesRemoveResourcePoliciesRequest{ResourcePolicies: links}))
	c.do(c.ResourcePolicies.Delete(project, region, "office"))
}

func TestAPlacementPolicyHoldsOnlyItsCount(t *testing.T) {
	c := newCloud(t)
	c.invalid(c.ResourcePolicies.Insert(project, region, &compute.ResourcePolicy{Name: "empty"}), "Exactly one type of policy")
	links := []string{c.createPolicy(&compute.ResourcePolicy{
		Name: "near", GroupPlacementPolicy: &compute.ResourcePolicyGroupPlacementPolicy{VmCount: 2, Collocation: "COLLOCATED"},
	}).SelfLink}
	near := func(vm *compute.Instance) { vm.ResourcePolicies = links }
	c.createVM("a", near)
	c.createVM("b", near)
	c.invalid(c.insertVM("c", near), "already has its 2 instances")
	c.invalid(c.insertDisk(&compute.Disk{Name: "data", ResourcePolicies: links}), "groupPlacementPolicy")
	c.invalid(c.insertDisk(&compute.Disk{Name: "data", ResourcePolicies: []string{""}}), "'resource.resourcePolicies[0]': ''")
}

func TestIAMPoliciesHaveEtagsAndGoWithTheirResource(t *testing.T) {
	c := newCloud(t)
	c.createVM("web")
	read := c.Instances.GetIamPolicy(project, zone, "web")
	set := func(etag, member string) *compute.InstancesSetIamPolicyCall {
		return c.Instances.SetIamPolicy(project, zone, "web", &compute.ZoneSetPolicyRequest{Policy: &compute.Policy{
			Etag: etag, Bindings: []*compute.Binding{{Role: "roles/compute.osLogin", Members: []string{member}}},
		}})
	}
	assert.Equal(t, "ACAB", get(c, read).Etag)
	refused(c, set("ACAB", "example.com"), 400, "invalid", "unknown type")
	written := get(c, set("ACAB", "domain:example.com"))
	assert.Equal(t, []any{written.Etag, written.Bindings}, []any{get(c, read).Etag, get(c, read).Bindings})
	refused(c, set("ACAB", "allUsers"), 409, "aborted", "There were concurrent policy changes.")
	assert.Empty(t, get(c, c.Disks.GetIamPolicy(project, zone, "web")).Bindings)
	asked := []string{"compute.instances.get"}
	assert.Equal(t, asked, get(c, c.Instances.TestIamPermissions(project, zone, "web", &compute.TestPermissionsRequest{Permissions: asked})).Permissions)

	c.do(c.Instances.Delete(project, zone, "web"))
	missing(c, read)
	c.createVM("web")
	assert.Empty(t, get(c, read).Bindings)
}

func TestAGroupTakesOnlyAWorkloadPolicy(t *testing.T) {
	c := newCloud(t)
	c.do(c.insertTemplate("v1"))
	c.accepts("$region/resourcePolicies", `{name: nightly, instanceSchedulePolicy: {timeZone: UTC, vmStopSchedule: {schedule: "0 0 * * *"}}}`)
	c.accepts("$region/resourcePolicies", "{name: close, workloadPolicy: {type: HIGH_THROUGHPUT}}")
	const group = "{name: web, targetSize: 1, instanceTemplate: $global/instanceTemplates/v1, resourcePolicies: {workloadPolicy: $region/resourcePolicies/"
	c.rejects("$zone/instanceGroupManagers", group+"nightly}}", "must be a workload policy")
	c.accepts("$zone/instanceGroupManagers", group+"close}}")
}
