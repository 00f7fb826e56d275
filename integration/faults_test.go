package integration

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	gkesdk "cloud.google.com/go/container/apiv1"
	"cloud.google.com/go/container/apiv1/containerpb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/api/compute/v1"
	"google.golang.org/api/container/v1"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/gcesim/gcesim/clients/control"
	"github.com/gcesim/gcesim/clients/gkeclient"
	"github.com/gcesim/gcesim/server"
)

const faults = "/_gcesim/v1/faults"

// inject adds a fault, given without its braces, and returns its path.
func (c *cloud) inject(fault string) string {
	c.t.Helper()
	return faults + "/" + c.ok("POST", faults, "{"+fault+"}").str("id")
}

func (c *cloud) fired(fault string) int64 {
	c.t.Helper()
	return c.ok("GET", fault, "").Get("fired").Int()
}

func (c *cloud) control() *control.Client { return &control.Client{URL: c.url} }

func TestAFaultMatchesOnlyWhatItNames(t *testing.T) {
	c := newCloud(t)
	fault := c.inject(`"type": "error", "method": "compute.instances.*", "project": "de*", "location": "us-central1-?", "resource": "web-*", "skip": 1, "count": 2`)
	var statuses []int
	for _, path := range []string{
		zonePath + "/instances/web-1", zonePath + "/instances/db-1", zonePath + "/disks/web-1", "projects/other/zones/us-central1-a/instances/web-1",
		"projects/demo/zones/us-east1-b/instances/web-1", fmt.Sprint("projects/", get(c, c.Projects.Get(project)).DefaultServiceAccount[:12], "/zones/", zone, "/instances/web-1"),
	} {
		statuses = append(statuses, c.send("GET", v1+path, "").status)
	}
	assert.Equal(t, []int{404, 404, 404, 404, 404, 503}, statuses)
	refused(c, c.insertVM("web-2"), 503, "backendError", "Internal error")
	assert.Empty(t, c.vmNames(zone))
	c.createVM("web-2")
	assert.EqualValues(t, 2, c.fired(fault))

	c.ok("DELETE", fault, "")
	assert.Equal(t, 404, c.send("DELETE", fault, "").status)
	assert.JSONEq(t, `{"faults": []}`, c.ok("GET", faults, "").text)
}

func TestAFaultFindsANameThatIsNotInThePath(t *testing.T) {
	c := newCloud(t)
	c.inject(`"type": "error", "resource": "web"`)
	refused(c, c.Autoscalers.Patch(project, zone, &compute.Autoscaler{}).Autoscaler("web"), 503, "backendError", "")
	refused(c, c.RegionAutoscalers.Update(project, region, &compute.Autoscaler{Name: "web"}), 503, "backendError", "")
	assert.Equal(t, 503, c.send("POST", "/v1/"+sitePath+"/vmwareNodePools:enroll", `{"vmwareNodePoolId": "web"}`).status)
}

func TestAFaultReachesTheListThatTwoAPIsShare(t *testing.T) {
	o := newOnPrem(t)
	o.inject(`"type": "error", "method": "gkeonprem.*"`)
	refused(o.cloud, o.api.Operations.List(locationPath), 503, "backendError", "")
	get(o.cloud, o.gke().api.Locations.Operations.List(gkeZonePath))
}

func TestAProbabilityFollowsTheSeed(t *testing.T) {
	t.Parallel()
	outcomes := func(seed uint64) (pattern string) {
		c, _ := startCloud(t, server.Options{Seed: seed})
		c.inject(`"type": "error", "probability": 0.25`)
		for range 200 {
			pattern += fmt.Sprint(c.send("GET", v1+zonePath, "").status / 500)
		}
		return pattern
	}
	first := outcomes(1)
	assert.Equal(t, first, outcomes(1))
	assert.NotEqual(t, first, outcomes(2))
	assert.InDelta(t, 50, strings.Count(first, "1"), 20)
}

func TestAnInjectedErrorHasItsAPIsEnvelope(t *testing.T) {
	c := newCloud(t)
	c.inject(`"type": "error", "reason": "rateLimitExceeded"`)
	a := c.send("GET", v1+zonePath, "")
	assert.Equal(t, []any{403, "usageLimits", ""}, []any{a.status, a.str("error.errors.0.domain"), a.str("error.status")})
	for _, path := range []string{clusterPath, sitePath} {
		a = c.send("GET", "/v1/"+path, "")
		assert.Equal(t, []any{429, "RESOURCE_EXHAUSTED"}, []any{a.status, a.str("error.status")})
	}
	client, err := gkesdk.NewClusterManagerClient(t.Context(), gkeclient.GRPCOptions(c.url)...)
	require.NoError(t, err)
	defer client.Close()
	_, err = client.GetCluster(t.Context(), &containerpb.GetClusterRequest{Name: clusterPath})
	assert.Equal(t, codes.ResourceExhausted, status.Code(err))

	c.ok("DELETE", faults, "")
	c.inject(`"type": "error", "status": 412, "message": "Not now."`)
	refused(c, c.Zones.Get(project, zone), 412, "conditionNotMet", "Not now.")
}

func TestAFailedOperationLeavesNothing(t *testing.T) {
	o := newOnPrem(t)
	g := o.gke()
	o.createCluster()
	o.createVM("old")
	before := usage(get(o.cloud, o.Regions.Get(project, region)).Quotas)
	fault := o.inject(`"type": "failOperation", "code": "RESOURCE_NOT_READY", "message": "Bad luck."`)
	o.invalid(o.insertVM("Bad"), "resource.name")
	assert.Zero(t, o.fired(fault))

	for _, call := range []write{
		o.insertVM("new"), o.Instances.Delete(project, zone, "old"), o.Instances.Stop(project, zone, "old"),
		o.Instances.BulkInsert(project, zone, &bulkRequest{Count: 2, NamePattern: "a-#", InstanceProperties: newProperties()}),
	} {
		o.fails(call, "RESOURCE_NOT_READY", "Bad luck.")
	}
	failure := g.outcome(g.insertCluster())
	assert.Equal(t, []any{"CREATE_CLUSTER", int64(14), "Bad luck."}, []any{failure.OperationType, failure.Error.Code, failure.Error.Message})
	assert.Equal(t, "Bad luck.", get(o.cloud, o.api.Operations.Get(get(o.cloud, o.insertPool("work")).Name)).Error.Message)

	assert.Equal(t, []any{[]string{"old"}, "RUNNING"}, []any{o.vmNames(zone), o.vm("old").Status})
	assert.Equal(t, before, usage(get(o.cloud, o.Regions.Get(project, region)).Quotas))
	assert.Empty(t, get(o.cloud, g.clusters.List(gkeZonePath)).Clusters)
	missing(o.cloud, o.pools.Get(vmwarePool))
	assert.EqualValues(t, 6, o.fired(fault))
}

func TestALostResponseHasTakenEffect(t *testing.T) {
	c := newCloud(t)
	c.inject(`"type": "loseResponse", "method": "compute.instances.insert", "resource": "a"`)
	c.inject(`"type": "loseResponse", "method": "compute.instances.insert", "resource": "b", "status": 502`)
	_, err := c.insertVM("a").Do()
	require.ErrorContains(t, err, "EOF")
	refused(c, c.insertVM("b"), 502, "backendError", "")
	assert.Equal(t, []string{"a", "b"}, c.vmNames(zone))

	c.inject(`"type": "loseResponse", "method": "compute.instances.delete", "resource": "a"`)
	part := "--b\n\nDELETE " + v1 + zonePath + "/instances/%s\n\n"
	batch := c.send("POST", "/batch/compute/v1", fmt.Sprintf(part+part+"--b--\n", "a", "b"), "Content-Type", "multipart/mixed; boundary=b")
	assert.Regexp(t, `(?s)HTTP/1.1 503.*HTTP/1.1 200`, batch.text)
	assert.Empty(t, c.vmNames(zone))
}

func TestADelayedCallWaitsAndOthersDoNot(t *testing.T) {
	c := newCloud(t)
	c.inject(`"type": "latency", "method": "compute.instances.insert", "delay": "10m"`)
	c.inject(`"type": "latency", "method": "compute.zones.get", "delay": "20ms"`)
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	_, err := c.Instances.Insert(project, zone, newVM("web")).Context(ctx).Do()
	require.ErrorIs(t, err, context.DeadlineExceeded)
	assert.Empty(t, c.vmNames(zone))

	get(c, c.Zones.Get(project, zone))
	journal, err := c.control().Requests(t.Context(), control.Filter{Method: "compute.zones.get"})
	require.NoError(t, err)
	assert.GreaterOrEqual(t, journal.Requests[0].Duration, control.Duration(20*time.Millisecond))
}

func TestAnOperationHangsUntilItsFaultIsRemoved(t *testing.T) {
	for name, options := range map[string]server.Options{"instant": {}, "manual": manual} {
		t.Run(name, func(t *testing.T) {
			g := newGKE(t, options)
			fault := g.inject(`"type": "hang", "count": 2`)
			insert, creation := g.begin(g.insertVM("web")), get(g.cloud, g.insertCluster())
			queued := g.begin(g.Instances.Stop(project, zone, "web"))
			g.settle()
			g.advance("24h")
			assert.Equal(t, []string{"RUNNING", "PENDING", "PROVISIONING", "RUNNING"}, []string{g.poll(insert).Status, g.poll(queued).Status, g.vm("web").Status, g.operation(creation).Status})
			assert.EqualValues(t, 2, g.fired(fault))

			g.ok("DELETE", fault, "")
			if name == "manual" {
				assert.Equal(t, "PROVISIONING", g.vm("web").Status)
			}
			g.settle()
			assert.Equal(t, []string{"TERMINATED", "RUNNING"}, []string{g.vm("web").Status, g.cluster().Status})
		})
	}
}

func TestAStockoutHitsEachCallInItsOwnWay(t *testing.T) {
	g := newGKE(t)
	g.createCluster()
	g.createVM("stopped")
	g.do(g.Instances.Stop(project, zone, "stopped"))
	fault := g.inject(`"type": "stockout", "zone": "us-central1-a"`)

	const code, message = "ZONE_RESOURCE_POOL_EXHAUSTED",
		"The zone 'projects/demo/zones/us-central1-a' does not have enough resources available to fulfill the request.  Try a different zone, or try again later."
	g.fails(g.insertVM("web"), code, message)
	missing(g.cloud, g.Instances.Get(project, zone, "web"))
	missing(g.cloud, g.Disks.Get(project, zone, "web"))
	g.fails(g.Instances.Start(project, zone, "stopped"), code, message)
	assert.Equal(t, "TERMINATED", g.vm("stopped").Status)
	bulk := &bulkRequest{Count: 2, NamePattern: "bulk-#", InstanceProperties: newProperties()}
	refused(g.cloud, g.Instances.BulkInsert(project, zone, bulk), 503, "insufficientCapacity", message)
	assert.EqualValues(t, 3, g.fired(fault))
	g.do(g.RegionInstances.BulkInsert(project, region, bulk))
	assert.Len(t, g.vmNames("us-central1-b"), 2)

	g.createGroup(1, numbered)
	member := g.members()[0]
	assert.Equal(t, []string{"CREATING", code, "Instance 'web-1' creation failed: " + message},
		[]string{member.CurrentAction, member.LastAttempt.Errors.Errors[0].Code, member.LastAttempt.Errors.Errors[0].Message})
	assert.Contains(t, g.outcome(g.insertPool()).StatusMessage, "Current errors: [GCE_STOCKOUT]: Instance 'gke-main-work-")
	assert.Equal(t, "GCE_STOCKOUT", g.pool(workPool).Conditions[0].Code)

	g.ok("DELETE", fault, "")
	g.advance("5m")
	assert.Equal(t, []any{true, "RUNNING"}, []any{g.group().Status.IsStable, g.pool(workPool).Status})
}

func TestAStockoutLeavesARestartingVMStopped(t *testing.T) {
	c := newCloud(t)
	vm := c.createVM("web")
	c.inject(`"type": "stockout", "machineFamily": "e2"`)
	vm.MachineType = machineType("e2-small")
	c.fails(c.Instances.Update(project, zone, "web", vm).MostDisruptiveAllowedAction("RESTART"), "ZONE_RESOURCE_POOL_EXHAUSTED_WITH_DETAILS", "")
	assert.Equal(t, "TERMINATED", c.vm("web").Status)
}

func TestAStockoutOfOneKindOfMachine(t *testing.T) {
	c := newCloud(t)
	c.inject(`"type": "stockout", "machineFamily": "n2", "zone": "us-central1-[ab]"`)
	c.inject(`"type": "stockout", "accelerator": "nvidia-l4"`)
	c.createVM("other", ofType("e2-small"))
	failure := c.fails(c.insertVM("web"), "ZONE_RESOURCE_POOL_EXHAUSTED_WITH_DETAILS", "fulfill the request.  '(resource type:compute)'.")
	assert.EqualValues(t, 503, failure.HttpErrorStatusCode)
	assert.Equal(t, &compute.ErrorInfo{Domain: "compute.googleapis.com", Reason: "resource_availability", Metadatas: map[string]string{
		"attachment": "", "vmType": "n2-standard-2", "zone": zone, "zonesAvailable": "us-central1-c,us-central1-f",
	}}, failure.Error.Errors[0].ErrorDetails[2].ErrorInfo)
	c.fails(c.insertVM("gpu", ofType("g2-standard-4"), scheduled(&compute.Scheduling{OnHostMaintenance: "TERMINATE"})), "ZONE_RESOURCE_POOL_EXHAUSTED_WITH_DETAILS", "")
}

func (c *cloud) servingByZone() map[string]int {
	c.t.Helper()
	serving := tally(c.regionalMembers(), func(m *compute.ManagedInstance) string {
		if m.CurrentAction != "NONE" {
			return ""
		}
		return strings.TrimPrefix(byZone(m), region+"-")
	})
	delete(serving, "")
	return serving
}

func TestARegionalGroupsShapeDecidesWhatAStockoutDoes(t *testing.T) {
	for shape, want := range map[string]map[string]int{
		"EVEN": {"c": 2, "f": 2}, "BALANCED": {"c": 3, "f": 3}, "ANY": {"c": 6}, "ANY_SINGLE_ZONE": {"c": 6},
	} {
		t.Run(shape, func(t *testing.T) {
			c := newCloud(t)
			c.inject(`"type": "stockout", "zone": "us-central1-b"`)
			c.do(c.insertTemplate("v1"))
			c.do(c.insertRegional(6, shaped(shape)))
			assert.Equal(t, want, c.servingByZone())
		})
	}
}

func TestAZoneGoesDownAndComesBack(t *testing.T) {
	c := newCloud(t)
	c.do(c.RegionDisks.Insert(project, region, &compute.Disk{Name: "data", SizeGb: 200, ReplicaZones: []string{zonePath, "projects/demo/zones/us-central1-b"}}))
	data := &compute.AttachedDisk{Source: regionPath + "/disks/data"}
	c.createVM("primary", withDisk(data))
	c.createVM("fragile", scheduled(&compute.Scheduling{AutomaticRestart: new(false)}))
	c.do(c.Instances.Insert(project, "us-central1-b", newVM("standby", func(vm *compute.Instance) { vm.MachineType = "zones/us-central1-b/machineTypes/e2-small" })))

	outage := c.inject(`"type": "outage", "zone": "us-central1-a"`)
	c.settle()
	assert.Equal(t, []any{"DOWN", "REPAIRING", int64(2)}, []any{get(c, c.Zones.Get(project, zone)).Status, c.vm("primary").Status, c.fired(outage)})
	refused(c, c.Instances.DetachDisk(project, zone, "primary", "persistent-disk-1"), 503, "backendError", "currently unavailable")
	attach := c.Instances.AttachDisk(project, "us-central1-b", "standby", data)
	c.fails(attach, "RESOURCE_IN_USE_BY_ANOTHER_RESOURCE", "primary")
	c.do(attach.ForceAttach(true))

	c.ok("DELETE", outage, "")
	assert.Equal(t, []any{"UP", "RUNNING", 1, "TERMINATED"}, []any{get(c, c.Zones.Get(project, zone)).Status, c.vm("primary").Status, len(c.vm("primary").Disks), c.vm("fragile").Status})
}

func TestNoVMRunsInAZoneThatIsDown(t *testing.T) {
	c := newCloud(t, manual)
	c.createVM("running")
	c.begin(c.insertVM("booting"))
	statuses := func() []string {
		c.settle()
		return []string{c.vm("running").Status, c.vm("booting").Status}
	}
	first, second := c.inject(`"type": "outage", "zone": "us-central1-a"`), c.inject(`"type": "outage", "zone": "us-central1-*"`)
	assert.Equal(t, []string{"REPAIRING", "REPAIRING"}, statuses())
	c.ok("DELETE", first, "")
	assert.Equal(t, []string{"REPAIRING", "REPAIRING"}, statuses())
	c.ok("DELETE", second, "")
	assert.Equal(t, []string{"RUNNING", "RUNNING"}, statuses())
}

func TestAPatternOfZonesMatchesOnlyZones(t *testing.T) {
	c := newCloud(t)
	c.inject(`"type": "error", "zone": "*"`)
	c.inject(`"type": "outage", "location": "*"`)
	c.createSubnet("apps", "10.0.0.0/24")
	refused(c, c.Instances.List(project, zone), 503, "backendError", "")
}

func TestRegionalGroupsOutlastAnOutage(t *testing.T) {
	t.Run("an even group grows elsewhere, and is even again afterwards", func(t *testing.T) {
		c := newCloud(t)
		c.do(c.insertTemplate("v1"))
		c.do(c.insertRegional(3))
		outage := c.inject(`"type": "outage", "zone": "us-central1-b"`)
		assert.Equal(t, map[string]int{"c": 1, "f": 1}, c.servingByZone())
		c.do(c.RegionInstanceGroupManagers.Resize(project, region, "web", 9))
		assert.Equal(t, map[string]int{"c": 4, "f": 4}, c.servingByZone())
		c.ok("DELETE", outage, "")
		assert.Equal(t, map[string]int{"b": 3, "c": 3, "f": 3}, c.servingByZone())
	})
	t.Run("a group that may change zones repairs elsewhere", func(t *testing.T) {
		c := newCloud(t)
		c.do(c.insertTemplate("v1"))
		mobile := func(m *manager) {
			m.InstanceLifecyclePolicy = &compute.InstanceGroupManagerInstanceLifecyclePolicy{
				ForceUpdateOnRepair: "YES", OnRepair: &compute.InstanceGroupManagerInstanceLifecyclePolicyOnRepair{AllowChangingZone: "YES"},
			}
		}
		c.invalid(c.insertRegional(6, mobile), "BALANCED or ANY")
		c.do(c.insertRegional(6, shaped("BALANCED"), mobile))
		outage := c.inject(`"type": "outage", "zone": "us-central1-b"`)
		assert.Equal(t, map[string]int{"c": 3, "f": 3}, c.servingByZone())
		c.ok("DELETE", outage, "")
		assert.Empty(t, c.vmNames("us-central1-b"))
		assert.Len(t, c.regionalMembers(), 6)
	})
	t.Run("a pool is repaired when its zone is back", func(t *testing.T) {
		g := newGKE(t)
		g.run(g.clusters.Create(locationPath, &container.CreateClusterRequest{Cluster: &container.Cluster{Name: "main", InitialNodeCount: 1}}))
		state := func() map[string]int { return tally(g.nodes(), func(vm *compute.Instance) string { return vm.Status }) }
		outage := g.inject(`"type": "outage", "zone": "us-central1-b"`)
		assert.Equal(t, map[string]int{"RUNNING": 2, "REPAIRING": 1}, state())
		g.ok("DELETE", outage, "")
		assert.Equal(t, map[string]int{"RUNNING": 3}, state())
	})
}

func TestAFaultThatCouldNeverFireIsRefused(t *testing.T) {
	c := newCloud(t)
	for fault, named := range map[string]string{
		``:                               "'type'",
		`"type": "stockuot"`:             "stockuot",
		`"type": "error", "methdo": "x"`: "methdo",
		`"type": "error", "method": "compute.instance.get"`:   "compute.instance.get",
		`"type": "error", "method": "compute.[a"`:             "glob",
		`"type": "error", "resource": "zones/z/instances/a"`:  "not a path",
		`"type": "error", "project": "441258804118"`:          "not its number",
		`"type": "error", "location": "us-centrall-a"`:        "us-centrall-a",
		`"type": "error", "delay": "1s"`:                      `no field "delay"`,
		`"type": "error", "status": 200`:                      "'status'",
		`"type": "error", "count": 0`:                         "'count'",
		`"type": "error", "probability": 50`:                  "'probability'",
		`"type": "hang", "method": "compute.instances.get"`:   "compute.instances.get",
		`"type": "failOperation", "method": "*.wait"`:         "*.wait",
		`"type": "latency"`:                                   "'delay'",
		`"type": "latency", "delay": "soon"`:                  "soon",
		`"type": "stockout", "location": "us-central1"`:       "us-central1",
		`"type": "stockout", "machineFamily": "n2-standard"`:  "n2-standard",
		`"type": "stockout", "accelerator": "t4"`:             "t4",
		`"type": "outage"`:                                    "'zone'",
		`"type": "outage", "zone": "*", "count": 1`:           `no field "count"`,
		`"type": "boot", "guest": {"attributes": {"a": "b"}}`: "namespace/key",

		`"type": "error", "project": "my_project"`:                                         "my_project",
		`"type": "error", "resource": "Web"`:                                               "Web",
		`"type": "error", "method": "compute.instances.insert", "location": "us-central1"`: "does not stand for its zones",
		`"type": "error", "method": "compute.networks.*", "zone": "us-central1-a"`:         "'zone'",
		`"type": "error", "method": "compute.instances.list", "resource": "web"`:           "name no resource",
		`"type": "stockout", "zone": "africa-south1-a", "machineFamily": "a2"`:             "'a2'",
		`"type": "stockout", "zone": "africa-south1-a", "accelerator": "nvidia-tesla-p4"`:  "nvidia-tesla-p4",
	} {
		a := c.send("POST", faults, "{"+fault+"}")
		assert.Equal(t, http.StatusBadRequest, a.status, fault)
		assert.Contains(t, a.str("error.message"), named)
	}
	assert.Empty(t, c.ok("GET", faults, "").Get("faults").Array())
}

func TestTextAfterACommandIsRefused(t *testing.T) {
	c := newCloud(t)
	for _, after := range []string{"}", "]", " {}", "x"} {
		assert.Contains(t, c.send("POST", "/_gcesim/v1/faults", `{"type": "hang"}`+after).str("error.message"), "text after the JSON object", after)
	}
}
