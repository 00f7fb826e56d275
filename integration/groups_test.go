package integration

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/api/compute/v1"
)

type (
	manager      = compute.InstanceGroupManager
	updatePolicy = compute.InstanceGroupManagerUpdatePolicy
)

// Most of these tests have one zonal group, web, made from the template v1.
const webPath = zonePath + "/instanceGroupManagers/web"

func template(name string) string { return globalPath + "/instanceTemplates/" + name }

func instancePath(name string) string { return zonePath + "/instances/" + name }

func fixed(count int64) *compute.FixedOrPercent {
	return &compute.FixedOrPercent{Fixed: count, ForceSendFields: []string{"Fixed"}}
}

func percent(share int64) *compute.FixedOrPercent { return &compute.FixedOrPercent{Percent: share} }

func newGroup(size int64, changes ...func(*manager)) *manager {
	m := &manager{Name: "web", InstanceTemplate: template("v1"), TargetSize: size, ForceSendFields: []string{"TargetSize"}}
	for _, change := range changes {
		change(m)
	}
	return m
}

func numbered(m *manager) { m.BaseInstanceName = "web-#" }

func (c *cloud) insertGroup(size int64, changes ...func(*manager)) write {
	return c.InstanceGroupManagers.Insert(project, zone, newGroup(size, changes...))
}

// createGroup makes the template v1 and the group web, and lets the group converge.
func (c *cloud) createGroup(size int64, changes ...func(*manager)) {
	c.t.Helper()
	c.do(c.insertTemplate("v1"))
	c.do(c.insertGroup(size, changes...))
	c.settle()
}

func (c *cloud) group() *manager {
	c.t.Helper()
	return get(c, c.InstanceGroupManagers.Get(project, zone, "web"))
}

func (c *cloud) patchGroup(patch *manager) write {
	return c.InstanceGroupManagers.Patch(project, zone, "web", patch)
}

func (c *cloud) resize(size int64) write {
	return c.InstanceGroupManagers.Resize(project, zone, "web", size)
}

// order makes a call in manual timing, and moves the clock only to the end of its operation.
func (c *cloud) order(request write) {
	c.t.Helper()
	operation := c.begin(request)
	c.advance("1s")
	operation = c.poll(operation)
	require.Equal(c.t, []any{"DONE", true}, []any{operation.Status, operation.Error == nil})
}

func (c *cloud) members() []*compute.ManagedInstance {
	c.t.Helper()
	return get(c, c.InstanceGroupManagers.ListManagedInstances(project, zone, "web")).ManagedInstances
}

func (c *cloud) member(name string) *compute.ManagedInstance {
	c.t.Helper()
	members := c.members()
	i := slices.IndexFunc(members, func(m *compute.ManagedInstance) bool { return m.Name == name })
	require.GreaterOrEqual(c.t, i, 0, "%s is not a member", name)
	return members[i]
}

// actions returns the counters of currentActions that are not zero.
func (c *cloud) actions() map[string]int64 {
	counts := map[string]int64{}
	for action, count := range c.ok("GET", v1+webPath, "").Get("currentActions").Map() {
		if count.Int() != 0 {
			counts[action] = count.Int()
		}
	}
	return counts
}

func tally[T any](items []T, key func(T) string) map[string]int {
	counts := map[string]int{}
	for _, item := range items {
		counts[key(item)]++
	}
	return counts
}

func byStatus(m *compute.ManagedInstance) string { return m.InstanceStatus }

func metadataOf(vm *compute.Instance) map[string]string {
	entries := map[string]string{}
	for _, item := range vm.Metadata.Items {
		entries[item.Key] = *item.Value
	}
	return entries
}

func (c *cloud) deleteMembers(skip bool, references ...string) write {
	return c.InstanceGroupManagers.DeleteInstances(project, zone, "web",
		&compute.InstanceGroupManagersDeleteInstancesRequest{Instances: references, SkipInstancesOnValidationError: skip})
}

func TestAGroupMakesRealVMsStepByStep(t *testing.T) {
	c := newCloud(t, manual)
	c.do(c.insertTemplate("v1"))
	operation := c.begin(c.insertGroup(2, func(m *manager) { m.NamedPorts = []*compute.NamedPort{{Name: "http", Port: 80}} }))
	c.advance("7s")
	assert.Equal(t, []string{"compute.instanceGroupManagers.insert", "DONE"}, []string{operation.OperationType, c.poll(operation).Status})
	assert.Equal(t, map[string]int64{"creating": 2}, c.actions(), "G21")
	assert.Len(t, c.ok("GET", v1+webPath, "").Get("currentActions").Map(), 13)
	assert.False(t, c.group().Status.IsStable)
	first := c.members()[0]
	assert.Regexp(t, `^web-[a-z0-9]{4}$`, first.Name)
	assert.Equal(t, []any{links + instancePath(first.Name), uint64(0), ""}, []any{first.Instance, first.Id, first.InstanceStatus})

	c.advance("13s")
	assert.Equal(t, map[string]int{"PROVISIONING": 2}, tally(c.members(), byStatus))
	c.advance("10s")
	group, vm := c.group(), c.vm(first.Name)
	assert.Equal(t, map[string]int64{"none": 2}, c.actions())
	assert.Equal(t, []bool{true, true, true, true, false}, []bool{group.Status.IsStable, group.Status.VersionTarget.IsReached,
		group.Status.AllInstancesConfig.Effective, group.Status.Stateful.PerInstanceConfigs.AllEffective, group.Status.Stateful.HasStatefulConfig})
	assert.Equal(t, []any{vm.Id, "RUNNING", "NONE"}, []any{c.members()[0].Id, c.members()[0].InstanceStatus, c.members()[0].CurrentAction})
	number, _, _ := strings.Cut(get(c, c.Projects.Get(project)).DefaultServiceAccount, "-")
	assert.Equal(t, map[string]string{
		"created-by":        "projects/" + number + "/zones/us-central1-a/instanceGroupManagers/web",
		"instance-template": "projects/" + number + "/global/instanceTemplates/v1",
	}, metadataOf(vm))
	assert.Equal(t, []string{vm.SelfLink}, c.disk(vm.Name).Users)

	instanceGroup := get(c, c.InstanceGroups.Get(project, zone, "web"))
	assert.Equal(t, []any{int64(2), "default", group.NamedPorts}, []any{instanceGroup.Size, base(instanceGroup.Subnetwork), instanceGroup.NamedPorts})
	assert.Equal(t, group.InstanceGroup, get(c, c.Instances.ListReferrers(project, zone, vm.Name)).Items[0].Referrer)

	c.order(c.resize(1))
	assert.Equal(t, map[string]int64{"none": 1, "deleting": 1}, c.actions())
	c.do(c.InstanceGroupManagers.Delete(project, zone, "web"))
	assert.Equal(t, map[string]float64{}, usage(get(c, c.Regions.Get(project, region)).Quotas))
	missing(c, c.InstanceGroups.Get(project, zone, "web"))
}

func TestAGroupIsRefusedAsGoogleRefusesIt(t *testing.T) {
	c := newCloud(t)
	c.do(c.insertTemplate("v1"))
	c.do(c.insertTemplate("v2"))
	c.createVM("vm")
	versions := func(versions ...*compute.InstanceGroupManagerVersion) func(*manager) {
		return func(m *manager) { m.Versions = versions }
	}
	version := func(name string, size *compute.FixedOrPercent) *compute.InstanceGroupManagerVersion {
		return &compute.InstanceGroupManagerVersion{Name: name, InstanceTemplate: template("v2"), TargetSize: size}
	}
	refused(c, c.insertGroup(0, func(m *manager) { m.ForceSendFields = nil }), 400, "required", "Required field 'resource.targetSize' not specified") // G1
	for message, change := range map[string]func(*manager){
		"Invalid value for field 'resource.instanceTemplate': 'v1'. The URL is malformed.": func(m *manager) { m.InstanceTemplate = "v1" }, // G2
		"'resource.versions[0].instanceTemplate': '" + instancePath("vm") + "'. Unexpected resource collection 'instances'.":// G3
		versions(&compute.InstanceGroupManagerVersion{InstanceTemplate: instancePath("vm")}),
		`'resource.updatePolicy.maxSurge': '{  "percent": 20}'. maxSurge must be equal to 0 when replacement method is set to RECREATE`:// G7
		policy(&updatePolicy{ReplacementMethod: "RECREATE", MaxSurge: percent(20)}),
		"At least one of maxSurge and maxUnavailable":     policy(&updatePolicy{MaxSurge: fixed(0), MaxUnavailable: fixed(0)}), // G8
		"when minimal action is set to RESTART":           policy(&updatePolicy{MinimalAction: "RESTART", MaxUnavailable: fixed(0)}),
		"must not be more disruptive":                     policy(&updatePolicy{MinimalAction: "REPLACE", MostDisruptiveAllowedAction: "REFRESH"}),
		"Only one of fixed and percent":                   policy(&updatePolicy{MaxSurge: &compute.FixedOrPercent{Fixed: 1, Percent: 1}}),
		"at most 2 versions":                              versions(version("a", nil), version("b", fixed(1)), version("c", fixed(1))), // G11
		"Exactly one version must leave":                  versions(version("a", nil), version("b", nil)),
		"must leave the targetSize field unset":           versions(version("a", fixed(1))),
		"must appear only once":                           versions(version("a", nil), version("a", fixed(1))),
		"'1001'. Must be less than or equal to 1000":      func(m *manager) { m.TargetSize = 1001 },
		"'2001'. Must be less than or equal to 2000":      func(m *manager) { m.TargetSize, m.ListManagedInstancesResults = 2001, "PAGINATED" },
		"'resource.baseInstanceName'":                     func(m *manager) { m.BaseInstanceName = strings.Repeat("a", 59) },
		"'resource.namedPorts[0].port'":                   func(m *manager) { m.NamedPorts = []*compute.NamedPort{{Name: "http", Port: 70000}} },
		"Only a regional managed instance group can have": func(m *manager) { m.DistributionPolicy = &compute.DistributionPolicy{TargetShape: "EVEN"} },
	} {
		c.invalid(c.insertGroup(1, change), message)
	}
	missing(c, c.insertGroup(1, func(m *manager) { m.InstanceTemplate = template("absent") }))

	c.do(c.insertTemplate("spot", func(p *compute.InstanceProperties) {
		p.Scheduling = &compute.Scheduling{ProvisioningModel: "SPOT", InstanceTerminationAction: "DELETE"}
	}))
	c.fails(c.insertGroup(1, func(m *manager) { m.InstanceTemplate = template("spot") }), "UNSUPPORTED_OPERATION", // G4
		"Spot virtual machines with termination action set to DELETE cannot be used with Managed Instance Groups.")
	c.do(c.insertTemplate("elsewhere", func(p *compute.InstanceProperties) {
		p.NetworkInterfaces[0].Subnetwork = "regions/europe-west1/subnetworks/default"
	}))
	c.invalid(c.insertGroup(1, func(m *manager) { m.InstanceTemplate = template("elsewhere") }), "'instance.networkInterfaces[0].subnetwork'")
	assert.Empty(t, get(c, c.InstanceGroupManagers.List(project, zone)).Items)
	assert.Empty(t, get(c, c.InstanceGroups.List(project, zone)).Items)
	assert.Equal(t, []string{"vm"}, c.vmNames(zone))

	c.do(c.insertGroup(1))
	before := c.group()
	c.invalid(c.resize(1001), "Invalid value for field 'size'")
	c.invalid(c.resize(-1), "Invalid value for field 'size'")
	c.invalid(c.patchGroup(&manager{TargetSize: 5, UpdatePolicy: &updatePolicy{ReplacementMethod: "RECREATE"}}), "maxSurge must be equal to 0")
	assert.Equal(t, before.Fingerprint, c.group().Fingerprint)
	assert.Len(t, c.members(), 1)
}

func TestAGroupProtectsWhatItUses(t *testing.T) {
	c := newCloud(t)
	c.createGroup(1, c.autohealed(0), numbered)
	inUse := " is already being used by '" + webPath + "'"
	c.fails(c.InstanceTemplates.Delete(project, "v1"), "RESOURCE_IN_USE_BY_ANOTHER_RESOURCE", "The instance_template resource '"+template("v1")+"'"+inUse) // T1
	refused(c, c.HealthChecks.Delete(project, "up"), 400, "resourceInUseByAnotherResource",                                                                // G26
		"The health_check resource '"+globalPath+"/healthChecks/up'"+inUse)
	refused(c, c.InstanceGroups.Delete(project, zone, "web"), 400, "resourceInUseByAnotherResource", inUse)
	refused(c, c.InstanceGroups.RemoveInstances(project, zone, "web", &compute.InstanceGroupsRemoveInstancesRequest{Instances: references("web-1")}),
		400, "invalidResourceUsage", "only through its manager")
	refused(c, c.Instances.SetDeletionProtection(project, zone, "web-1"), 400, "invalidResourceUsage", "managed instance group")
	protected := c.vm("web-1")
	protected.DeletionProtection = true
	refused(c, c.Instances.Update(project, zone, "web-1", protected), 400, "invalidResourceUsage", "managed instance group")

	stale := c.group().Fingerprint
	c.do(c.patchGroup(&manager{Description: "first", Fingerprint: stale}))
	refused(c, c.patchGroup(&manager{Description: "second", Fingerprint: stale}), 412, "conditionNotMet", "Invalid fingerprint") // L4
	assert.Equal(t, 412, c.send("PUT", beta+webPath, fmt.Sprintf(`{"name": "web", "targetSize": 1, "instanceTemplate": %q}`, template("v1"))).status)
	c.ok("PUT", beta+webPath, fmt.Sprintf(`{"name": "web", "targetSize": 2, "instanceTemplate": %q, "fingerprint": %q}`, template("v1"), c.group().Fingerprint))
	assert.Empty(t, c.group().AutoHealingPolicies)
	assert.Len(t, c.members(), 2)
	c.do(c.HealthChecks.Delete(project, "up"))
	assert.Equal(t, "{}", c.ok("GET", beta+webPath+"/getAvailableAcceleratorTopologies", "").text)
	assert.Contains(t, c.send("POST", beta+webPath+"/configureAcceleratorTopologies", `{"acceleratorTopologyActions": {"x": "ACTIVATE"}}`).text, "has no accelerator topologies")
}

func TestMembersAreAddedAndRemovedByName(t *testing.T) {
	c := newCloud(t, manual)
	c.createGroup(3, func(m *manager) { m.BaseInstanceName = "vm-###" })
	assert.Equal(t, []string{"vm-001", "vm-002", "vm-003"}, c.vmNames(zone))
	c.createVM("stranger")
	create := func(name string) write {
		return c.InstanceGroupManagers.CreateInstances(project, zone, "web",
			&compute.InstanceGroupManagersCreateInstancesRequest{Instances: []*compute.PerInstanceConfig{{Name: name}}})
	}
	refused(c, create("stranger"), 409, "alreadyExists", instancePath("stranger"))
	c.do(create("named"))
	assert.False(t, c.group().Status.Stateful.HasStatefulConfig, "a name is no state")

	refused(c, c.deleteMembers(false, instancePath("vm-001"), instancePath("stranger")), 400, "memberNotFound", "is not a member of '"+webPath) // G23
	c.invalid(c.deleteMembers(true, "vm-001"), "The URL is malformed.")
	c.invalid(c.deleteMembers(true, "zones/us-central1-b/instances/vm-001"), "must be in zones/us-central1-a")
	assert.EqualValues(t, 4, c.group().TargetSize)
	c.order(c.deleteMembers(true, instancePath("vm-001"), instancePath("stranger")))
	c.invalid(c.deleteMembers(false, instancePath("vm-001")), "already being deleted")
	c.order(c.deleteMembers(true, instancePath("vm-001")))

	old := c.vm("vm-003").Id
	c.order(c.InstanceGroupManagers.RecreateInstances(project, zone, "web",
		&compute.InstanceGroupManagersRecreateInstancesRequest{Instances: []string{instancePath("vm-003")}}))
	c.order(c.InstanceGroupManagers.AbandonInstances(project, zone, "web",
		&compute.InstanceGroupManagersAbandonInstancesRequest{Instances: []string{instancePath("vm-002")}}))
	assert.Equal(t, map[string]int64{"none": 1, "deleting": 1, "abandoning": 1, "recreating": 1}, c.actions())
	assert.EqualValues(t, 2, c.group().TargetSize, "G21")
	c.settle()
	assert.NotEqual(t, old, c.vm("vm-003").Id)
	c.do(c.resize(1))
	assert.Equal(t, "named", c.members()[0].Name, "a member with a configuration goes last")
	c.do(c.InstanceGroupManagers.Delete(project, zone, "web"))
	assert.Equal(t, []string{"stranger", "vm-002"}, c.vmNames(zone))
}

func TestMembersArePagedOnlyIfTheGroupSaysSo(t *testing.T) {
	c := newCloud(t)
	c.createGroup(5, numbered)
	pages := func(filter string) (sizes []int) {
		require.NoError(t, c.InstanceGroupManagers.ListManagedInstances(project, zone, "web").MaxResults(2).Filter(filter).Pages(t.Context(),
			func(page *compute.InstanceGroupManagersListManagedInstancesResponse) error {
				sizes = append(sizes, len(page.ManagedInstances))
				return nil
			}))
		return sizes
	}
	assert.Equal(t, []int{5}, pages(""), "G24")
	c.do(c.patchGroup(&manager{ListManagedInstancesResults: "PAGINATED"}))
	assert.Equal(t, []int{2, 2, 1}, pages(""))
	assert.Equal(t, []int{2, 1}, pages("name eq web-[135]"))
}

func TestStandbyPools(t *testing.T) {
	c := newCloud(t, manual)
	c.createGroup(3, numbered)
	groups := c.InstanceGroupManagers
	sizes := func() []int64 {
		g := c.group()
		return []int64{g.TargetSize, g.TargetStoppedSize, g.TargetSuspendedSize}
	}
	one, two := []string{instancePath("web-1")}, []string{instancePath("web-2")}
	c.order(groups.StopInstances(project, zone, "web", &compute.InstanceGroupManagersStopInstancesRequest{Instances: one}))
	c.order(groups.SuspendInstances(project, zone, "web", &compute.InstanceGroupManagersSuspendInstancesRequest{Instances: two}))
	assert.Equal(t, map[string]int64{"none": 1, "stopping": 1, "suspending": 1}, c.actions())
	c.settle()
	assert.Equal(t, []any{[]int64{1, 1, 1}, true}, []any{sizes(), c.group().Status.IsStable})
	assert.Equal(t, map[string]int{"RUNNING": 1, "TERMINATED": 1, "SUSPENDED": 1}, tally(c.members(), byStatus))

	refused(c, groups.StartInstances(project, zone, "web", &compute.InstanceGroupManagersStartInstancesRequest{Instances: two}), 400, "invalidResourceUsage", "SUSPENDED")
	c.order(groups.StartInstances(project, zone, "web", &compute.InstanceGroupManagersStartInstancesRequest{Instances: one}))
	c.order(groups.ResumeInstances(project, zone, "web", &compute.InstanceGroupManagersResumeInstancesRequest{Instances: two}))
	assert.Equal(t, map[string]int64{"none": 1, "starting": 1, "resuming": 1}, c.actions())
	c.settle()
	assert.Equal(t, []int64{3, 0, 0}, sizes())

	c.order(c.patchGroup(&manager{TargetStoppedSize: 1, StandbyPolicy: &compute.InstanceGroupManagerStandbyPolicy{Mode: "SCALE_OUT_POOL", InitialDelaySec: 300}}))
	c.advance("5m")
	assert.Equal(t, []string{"RUNNING", "STOPPED"}, []string{c.member("web-4").InstanceStatus, c.member("web-4").TargetStatus}, "it may set itself up first")
	c.settle()
	c.order(c.resize(4))
	assert.Equal(t, []string{"STARTING", "STOPPED"}, []string{c.member("web-4").CurrentAction, c.member("web-5").TargetStatus})
	c.settle()
	c.do(c.Instances.Start(project, zone, "web-5"))
	assert.Equal(t, map[string]int{"RUNNING": 4, "TERMINATED": 1}, tally(c.members(), byStatus))
}

func TestAMemberThatCannotBeMadeIsRetried(t *testing.T) {
	c := newCloud(t)
	c.setQuota(region, "N2_CPUS", 4)
	c.createGroup(3, numbered)
	const message = "Instance 'web-3' creation failed: Quota 'N2_CPUS' exceeded.  Limit: 4.0 in region us-central1."
	stuck := c.member("web-3") // G22
	assert.Equal(t, []any{"CREATING", links + instancePath("web-3"), uint64(0), ""}, []any{stuck.CurrentAction, stuck.Instance, stuck.Id, stuck.InstanceStatus})
	assert.Equal(t, []string{"QUOTA_EXCEEDED", message}, []string{stuck.LastAttempt.Errors.Errors[0].Code, stuck.LastAttempt.Errors.Errors[0].Message})
	assert.False(t, c.group().Status.IsStable)
	errors := func() []*compute.InstanceManagedByIgmError {
		return get(c, c.InstanceGroupManagers.ListErrors(project, zone, "web")).Items
	}
	assert.Equal(t, []any{1, message, "CREATING"}, []any{len(errors()), errors()[0].Error.Message, errors()[0].InstanceActionDetails.Action})
	c.advance("75s")
	assert.Len(t, errors(), 4, "after 10, 20 and 40 seconds")
	c.advance("87600h")
	assert.Less(t, len(errors()), 50, "ten years cost a few retries")

	c.ok("POST", beta+webPath+"/resizeAdvanced", `{"targetSize": 5, "noCreationRetries": true}`)
	assert.EqualValues(t, 3, c.group().TargetSize)
	c.setQuota(region, "N2_CPUS", 6)
	c.advance("5m")
	assert.Equal(t, map[string]int64{"none": 3}, c.actions())
	assert.Nil(t, c.member("web-3").LastAttempt)
}

func TestAStuckMemberTakesATemplateThatWorks(t *testing.T) {
	c := newCloud(t)
	c.createSubnet("tiny", "10.0.0.0/29")
	c.do(c.insertTemplate("v1", func(p *compute.InstanceProperties) {
		p.NetworkInterfaces[0].Subnetwork = regionPath + "/subnetworks/tiny"
	}))
	c.do(c.insertTemplate("v2"))
	c.do(c.insertGroup(5, numbered))
	assert.Equal(t, "IP_SPACE_EXHAUSTED", c.member("web-5").LastAttempt.Errors.Errors[0].Code)
	assert.Len(t, get(c, c.Disks.List(project, zone)).Items, 4, "a failed attempt leaves no disk")
	c.do(c.setTemplate("v2"))
	assert.Equal(t, map[string]int{"v1": 4, "v2": 1}, tally(c.members(), byTemplate))
	assert.True(t, c.group().Status.IsStable)
}

func TestAFlexibleGroupFallsBackToItsNextMachineType(t *testing.T) {
	c := newCloud(t)
	c.setQuota(region, "N2_CPUS", 2)
	c.createGroup(2, numbered, func(m *manager) {
		m.InstanceFlexibilityPolicy = &compute.InstanceGroupManagerInstanceFlexibilityPolicy{
			InstanceSelections: map[string]compute.InstanceGroupManagerInstanceFlexibilityPolicyInstanceSelection{
				"best": {Rank: 1, MachineTypes: []string{"n2-highmem-2"}}, "any": {Rank: 2, MachineTypes: []string{"e2-small"}},
			},
		}
	})
	assert.Equal(t, []string{"n2-highmem-2", "e2-small"}, []string{base(c.vm("web-1").MachineType), c.member("web-2").PropertiesFromFlexibilityPolicy.MachineType})
}

func TestABulkGroupGetsAllOfItsVMsOrNone(t *testing.T) {
	c := newCloud(t)
	c.setQuota(region, "N2_CPUS", 4)
	c.createGroup(3, func(m *manager) { m.TargetSizePolicy = &compute.InstanceGroupManagerTargetSizePolicy{Mode: "BULK"} })
	status := c.group().Status.BulkInstanceOperation
	assert.Equal(t, []any{true, "QUOTA_EXCEEDED"}, []any{status.InProgress, status.LastProgressCheck.Error.Errors[0].Code})
	assert.Empty(t, c.vmNames(zone))
	c.setQuota(region, "N2_CPUS", 6)
	c.advance("1m")
	assert.Equal(t, []any{3, false}, []any{len(c.vmNames(zone)), c.group().Status.BulkInstanceOperation.InProgress})
}

func TestResizeRequests(t *testing.T) {
	c := newCloud(t)
	c.setQuota(region, "N2_CPUS", 4)
	c.createGroup(0)
	requests := c.InstanceGroupManagerResizeRequests
	insert := func(name string, by int64) write {
		return requests.Insert(project, zone, "web", &compute.InstanceGroupManagerResizeRequest{
			Name: name, ResizeBy: by, RequestedRunDuration: &compute.Duration{Seconds: 3600},
		})
	}
	state := func(name string) string { return get(c, requests.Get(project, zone, "web", name)).State }
	c.invalid(insert("none", 0), "Exactly one of resizeBy and instances")
	missing(c, requests.List(project, zone, "absent"))
	operation := c.do(insert("queued", 3))
	assert.Equal(t, []any{links + webPath, c.group().Id}, []any{operation.TargetLink, operation.TargetId})
	queued := get(c, requests.List(project, zone, "web").Filter("state eq ACCEPTED")).Items[0]
	assert.Equal(t, []string{links + webPath + "/resizeRequests/queued", links + zonePath, "QUOTA_EXCEEDED"},
		[]string{queued.SelfLink, queued.Zone, queued.Status.LastAttempt.Error.Errors[0].Code})
	assert.Equal(t, []any{map[string]int64{"creating": 3}, 0}, []any{c.actions(), len(c.vmNames(zone))})
	refused(c, requests.Delete(project, zone, "web", "queued"), 400, "invalidResourceUsage", "still active")
	c.do(requests.Cancel(project, zone, "web", "queued"))
	assert.Equal(t, []any{"CANCELLED", int64(0), 0}, []any{state("queued"), c.group().TargetSize, len(c.members())})
	c.do(requests.Delete(project, zone, "web", "queued"))

	c.do(insert("emptied", 3))
	c.do(c.resize(0))
	c.advance("1m")
	assert.Equal(t, "CANCELLED", state("emptied"))

	c.do(insert("later", 3))
	c.setQuota(region, "N2_CPUS", 6)
	c.advance("1m")
	assert.Equal(t, []any{"SUCCEEDED", map[string]int64{"none": 3}}, []any{state("later"), c.actions()})
	assert.NotEmpty(t, c.members()[0].Scheduling.TerminationTimestamp)
	refused(c, requests.Cancel(project, zone, "web", "later"), 400, "invalidResourceUsage", "SUCCEEDED")
	c.advance("1h")
	assert.Equal(t, []any{int64(0), 0, 0}, []any{c.group().TargetSize, len(c.members()), len(c.vmNames(zone))})
	c.do(c.InstanceGroupManagers.Delete(project, zone, "web"))
	c.do(c.insertGroup(0))
	assert.Empty(t, get(c, requests.List(project, zone, "web")).Items)
}

const regionalWebPath = regionPath + "/instanceGroupManagers/web"

func (c *cloud) insertRegional(size int64, changes ...func(*manager)) write {
	return c.RegionInstanceGroupManagers.Insert(project, region, newGroup(size, changes...))
}

func (c *cloud) regionalMembers() []*compute.ManagedInstance {
	return get(c, c.RegionInstanceGroupManagers.ListManagedInstances(project, region, "web")).ManagedInstances
}

func byZone(m *compute.ManagedInstance) string { return strings.Split(m.Instance, "/")[8] }

// spread returns how many members each zone has, fewest first.
func (c *cloud) spread() []int { return slices.Sorted(maps.Values(tally(c.regionalMembers(), byZone))) }

func shaped(shape string, zones ...string) func(*manager) {
	return func(m *manager) {
		m.DistributionPolicy = &compute.DistributionPolicy{TargetShape: shape}
		for _, zone := range zones {
			m.DistributionPolicy.Zones = append(m.DistributionPolicy.Zones, &compute.DistributionPolicyZoneConfiguration{Zone: "zones/" + zone})
		}
	}
}

func TestARegionalGroupStaysEven(t *testing.T) {
	c := newCloud(t)
	c.do(c.insertTemplate("v1"))
	groups := c.RegionInstanceGroupManagers
	c.invalid(c.insertRegional(3, policy(&updatePolicy{MaxUnavailable: fixed(1)})), "Invalid value for field 'resource.updatePolicy.maxUnavailable.fixed': '1'. "+ // G5
		"Fixed updatePolicy.maxUnavailable for regional managed instance group has to be either 0 or at least equal to the number of zones.")
	c.invalid(c.insertRegional(3, policy(&updatePolicy{MaxSurge: fixed(2)})), "Fixed updatePolicy.maxSurge for regional")
	c.invalid(c.insertRegional(9, policy(&updatePolicy{MaxUnavailable: percent(50)})), "only allowed for regional managed instance groups with size at least 10.") // G6
	c.invalid(c.insertRegional(3, shaped("")), "Invalid value for field 'resource.distributionPolicy': ''. Distribution policy cannot be empty.")                  // G16
	c.invalid(c.insertRegional(3, shaped("EVEN", "europe-west1-b")), "Must be a zone of region us-central1")
	c.invalid(c.insertRegional(3, shaped("ANY"), policy(&updatePolicy{InstanceRedistributionType: "PROACTIVE"})), "must be NONE")
	c.invalid(c.insertRegional(2001), "less than or equal to 2000")

	c.do(c.insertRegional(7)) // G18
	group := get(c, groups.Get(project, region, "web"))
	assert.Equal(t, []any{"EVEN", "PROACTIVE", int64(3), int64(3)}, []any{group.DistributionPolicy.TargetShape, // G9
		group.UpdatePolicy.InstanceRedistributionType, group.UpdatePolicy.MaxSurge.Fixed, group.UpdatePolicy.MaxUnavailable.Fixed})
	assert.Equal(t, map[string]int{"us-central1-b": 3, "us-central1-c": 2, "us-central1-f": 2}, tally(c.regionalMembers(), byZone))
	listed := get(c, c.RegionInstanceGroups.ListInstances(project, region, "web", &compute.RegionInstanceGroupsListInstancesRequest{}))
	assert.Equal(t, []any{"compute#regionInstanceGroupsListInstances", 7}, []any{listed.Kind, len(listed.Items)})
	emptyZoneF := func() {
		request := &compute.RegionInstanceGroupManagersDeleteInstancesRequest{}
		for _, name := range c.vmNames("us-central1-f") {
			request.Instances = append(request.Instances, "zones/us-central1-f/instances/"+name)
		}
		c.do(groups.DeleteInstances(project, region, "web", request))
	}
	emptyZoneF()
	assert.Equal(t, []int{1, 2, 2}, c.spread())
	named := &compute.RegionInstanceGroupManagersCreateInstancesRequest{Instances: []*compute.PerInstanceConfig{{Name: "named"}}}
	refused(c, groups.CreateInstances(project, region, "web", named), 412, "conditionNotMet", "only when instance redistribution is disabled")

	moved := &manager{}
	shaped("", "us-central1-a", "us-central1-b", "us-central1-c")(moved)
	c.invalid(groups.Patch(project, region, "web", moved), "cannot be changed") // G17
	c.do(groups.Patch(project, region, "web", &manager{
		DistributionPolicy: &compute.DistributionPolicy{TargetShape: "BALANCED"}, UpdatePolicy: &updatePolicy{InstanceRedistributionType: "NONE"},
	}))
	emptyZoneF()
	assert.Equal(t, []int{2, 2}, c.spread(), "without redistribution it evens out only as it grows")
	c.do(groups.CreateInstances(project, region, "web", named))
	assert.Equal(t, []string{"named"}, c.vmNames("us-central1-f"))
	c.invalid(groups.Patch(project, region, "web", &manager{DistributionPolicy: &compute.DistributionPolicy{TargetShape: "ANY_SINGLE_ZONE"}}), "more than one zone")
}

func TestARegionalGroupInOneZoneAdoptsAndQueues(t *testing.T) {
	c := newCloud(t)
	c.do(c.insertTemplate("v1"))
	c.do(c.insertRegional(2, shaped("ANY_SINGLE_ZONE", zone, "us-central1-b")))
	c.do(c.RegionInstanceGroupManagerResizeRequests.Insert(project, region, "web",
		&compute.InstanceGroupManagerResizeRequest{Name: "more", Instances: []*compute.PerInstanceConfig{{Name: "queued"}}}))
	assert.Equal(t, "SUCCEEDED", get(c, c.RegionInstanceGroupManagerResizeRequests.Get(project, region, "web", "more")).State)
	pet := c.createVM("pet")
	c.ok("POST", beta+regionalWebPath+"/adoptInstances", `{"instances": [{"name": "pet"}]}`)
	assert.Equal(t, []any{[]int{4}, pet.Id}, []any{c.spread(), c.vm("pet").Id})
	assert.Contains(t, metadataOf(c.vm("pet")), "created-by")
	assert.Equal(t, 400, c.send("POST", beta+regionalWebPath+"/adoptInstances", `{"instances": [{"name": "pet"}]}`).status)
	c.do(c.RegionInstanceGroupManagers.Delete(project, region, "web"))
	assert.Empty(t, c.vmNames(zone))
}

func TestAZoneOfARegionalGroupHasAMaximum(t *testing.T) {
	c := newCloud(t)
	c.do(c.insertTemplate("v1"))
	c.ok("POST", beta+regionPath+"/instanceGroupManagers", `{"name": "web", "targetSize": 5, "instanceTemplate": "`+template("v1")+`", "distributionPolicy":
		{"targetShape": "ANY", "zones": [{"zone": "zones/us-central1-a", "maxSize": {"fixed": 4}}, {"zone": "zones/us-central1-b", "maxSize": {"fixed": 2}}]}}`)
	assert.Equal(t, []int{1, 4}, c.spread())
	c.invalid(c.RegionInstanceGroupManagers.Resize(project, region, "web", 7), "allow only 6")
}

func TestAGroupCarriesOnAfterARestart(t *testing.T) {
	t.Parallel()
	options := manual
	options.DB = t.TempDir() + "/state.db"
	c, stop := startCloud(t, options)
	c.createGroup(4, c.autohealed(60))
	c.do(c.insertTemplate("v2"))
	c.order(c.rollOut(&updatePolicy{}))
	c.advance("90s")
	before := c.actions()
	stop()

	c, _ = startCloud(t, options)
	assert.Equal(t, before, c.actions())
	c.settle()
	assert.Equal(t, []any{map[string]int{"v2": 4}, 4}, []any{tally(c.members(), byTemplate), len(c.vmNames(zone))})
}
