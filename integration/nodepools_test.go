package integration

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/api/compute/v1"
	"google.golang.org/api/container/v1"
)

type poolUpdate = container.UpdateNodePoolRequest

func (g *gke) insertPool(changes ...func(*container.NodePool)) gkeWrite {
	pool := &container.NodePool{Name: "work", InitialNodeCount: 1, Config: &container.NodeConfig{}}
	for _, change := range changes {
		change(pool)
	}
	return g.pools.Create(clusterPath, &container.CreateNodePoolRequest{NodePool: pool})
}

func (g *gke) createPool(changes ...func(*container.NodePool)) *container.NodePool {
	g.t.Helper()
	g.run(g.insertPool(changes...))
	return g.pool(workPool)
}

func (g *gke) pool(path string) *container.NodePool {
	g.t.Helper()
	return get(g.cloud, g.pools.Get(path))
}

func (g *gke) setSize(size int64) gkeWrite {
	return g.pools.SetSize(defaultPool, &container.SetNodePoolSizeRequest{NodeCount: size})
}

func ofNodes(count int64) func(*container.Cluster) {
	return func(c *container.Cluster) { c.InitialNodeCount = count }
}

func TestAPoolsSettingsShapeItsVMs(t *testing.T) {
	g := newGKE(t)
	g.createCluster()
	g.run(g.pools.Delete(defaultPool))
	assert.Empty(t, g.nodes())
	pool := g.createPool(func(p *container.NodePool) {
		p.Config = &container.NodeConfig{
			MachineType: "n1-standard-4", Spot: true, DiskSizeGb: 50, DiskType: "pd-ssd", ImageType: "ubuntu_containerd", LocalSsdCount: 1,
			Accelerators: []*container.AcceleratorConfig{{AcceleratorType: "nvidia-tesla-t4", AcceleratorCount: 1}},
			Tags:         []string{"work"}, Labels: map[string]string{"team": "a"}, Taints: []*container.NodeTaint{{Key: "only", Value: "gpu", Effect: "NO_SCHEDULE"}},
		}
	})
	assert.Equal(t, []any{"UBUNTU_CONTAINERD", regularVersion, int64(1)}, []any{pool.Config.ImageType, pool.Version, pool.UpgradeSettings.MaxSurge})
	node := g.nodes()[0]
	assert.Equal(t, []any{"SPOT", "nvidia-tesla-t4", int64(50), "SCRATCH"},
		[]any{node.Scheduling.ProvisioningModel, base(node.GuestAccelerators[0].AcceleratorType), node.Disks[0].DiskSizeGb, node.Disks[1].Type})
	assert.Contains(t, node.Tags.Items, "work")
	assert.Contains(t, metadataOf(node)["kube-env"], "node_labels=cloud.google.com/gke-nodepool=work,team=a;node_taints=only=gpu:NoSchedule")

	g.createPool(func(p *container.NodePool) { p.Name, p.Config.MachineType = "arm", "t2a-standard-1" })
	assert.Contains(t, g.pool(clusterPath+"/nodePools/arm").Config.NodeImageConfig.Image, "arm64")
	assert.Len(t, get(g.cloud, g.api.Zones.Clusters.NodePools.List(project, zone, "main")).NodePools, 2)
}

func TestEachWayToAskForLocalSSDsGivesThem(t *testing.T) {
	g := newGKE(t)
	g.createCluster()
	g.run(g.pools.Delete(defaultPool))
	for _, setting := range []string{"localNvmeSsdBlockConfig", "ephemeralStorageLocalSsdConfig", "ephemeralStorageConfig"} {
		g.ok("POST", "/v1beta1/"+clusterPath+"/nodePools",
			`{"nodePool": {"name": "work", "initialNodeCount": 1, "config": {"machineType": "n1-standard-4", "`+setting+`": {"localSsdCount": 2}}}}`)
		assert.Len(t, g.nodes()[0].Disks, 3, setting)
		g.run(g.pools.Delete(clusterPath + "/nodePools/work"))
	}
}

func TestAPoolAndItsGroupAgreeOnItsSize(t *testing.T) {
	g := newGKE(t)
	group := base(g.createCluster().InstanceGroupUrls[0])
	g.run(g.setSize(3))
	assert.EqualValues(t, 3, get(g.cloud, g.InstanceGroupManagers.Get(project, zone, group)).TargetSize)
	g.do(g.InstanceGroupManagers.Resize(project, zone, group, 5))
	assert.EqualValues(t, 5, g.cluster().CurrentNodeCount)
	g.do(g.InstanceGroupManagers.DeleteInstances(project, zone, group, &compute.InstanceGroupManagersDeleteInstancesRequest{Instances: []string{g.nodes()[0].SelfLink}}))
	assert.EqualValues(t, 4, g.cluster().CurrentNodeCount)

	g.run(g.pools.Update(defaultPool, &poolUpdate{Locations: []string{zone, "us-central1-c"}}))
	assert.Len(t, g.vmNames("us-central1-c"), 4)

	// A group that is deleted behind the pool's back is made again by its next operation.
	g.do(g.InstanceGroupManagers.Delete(project, zone, group))
	assert.EqualValues(t, 4, g.cluster().CurrentNodeCount)
	g.run(g.setSize(1))
	assert.Len(t, g.nodes(), 2)
	g.run(g.clusters.Delete(clusterPath))
	g.nothingIsLeft()
}

func TestASurgeUpgradeKeepsToItsBudgetsOneZoneAtATime(t *testing.T) {
	for _, budget := range []container.UpgradeSettings{{MaxSurge: 1}, {MaxSurge: 2, MaxUnavailable: 1}, {MaxUnavailable: 2}} {
		t.Run(fmt.Sprint(budget.MaxSurge, budget.MaxUnavailable), func(t *testing.T) {
			g := newGKE(t, manual)
			g.createCluster(ofNodes(3), func(c *container.Cluster) { c.Locations = []string{zone, "us-central1-b"} })
			upgrade := get(g.cloud, g.pools.Update(defaultPool, &poolUpdate{MachineType: "e2-standard-2", UpgradeSettings: &budget}))
			most, least := 0, 6
			for g.operation(upgrade).Status != "DONE" {
				assert.Equal(t, "RECONCILING", g.pool(defaultPool).Status)
				states := tally(g.nodes(), func(vm *compute.Instance) string { return vm.Status })
				most, least = max(most, len(g.nodes())), min(least, states["RUNNING"])
				g.advance("5s")
			}
			assert.Equal(t, []int64{6 + budget.MaxSurge, 6 - budget.MaxUnavailable}, []int64{int64(most), int64(least)})
			assert.Equal(t, map[string]int{"e2-standard-2": 6}, tally(g.nodes(), byMachine))
			assert.Equal(t, 2, g.templateCount())
			assert.Equal(t, "OPPORTUNISTIC", get(g.cloud, g.InstanceGroupManagers.List(project, zone)).Items[0].UpdatePolicy.Type)
		})
	}
}

func TestOnlySomeUpdatesReplaceNodes(t *testing.T) {
	g := newGKE(t)
	g.createCluster(atVersion("1.34.8"))
	g.run(g.update(&container.ClusterUpdate{DesiredMasterVersion: "1.34.9"}))
	replaces := func(update *poolUpdate) bool {
		before := g.nodes()[0].Id
		g.run(g.pools.Update(defaultPool, update))
		return g.nodes()[0].Id != before
	}
	assert.False(t, replaces(&poolUpdate{Tags: &container.NetworkTags{Tags: []string{"web"}}, Labels: &container.NodeLabels{Labels: map[string]string{"a": "b"}}}))
	assert.Contains(t, g.nodes()[0].Tags.Items, "web")
	assert.False(t, replaces(&poolUpdate{Labels: &container.NodeLabels{}}))
	assert.Empty(t, g.pool(defaultPool).Config.Labels)
	assert.True(t, replaces(&poolUpdate{NodeVersion: "1.34"}))
	assert.Contains(t, g.disk(g.nodes()[0].Name).SourceImage, "gke-1349-")
	assert.False(t, replaces(&poolUpdate{NodeVersion: stableVersion}))
	assert.True(t, replaces(&poolUpdate{KubeletConfig: &container.NodeKubeletConfig{PodPidsLimit: 2048}}))
	assert.True(t, replaces(&poolUpdate{BootDisk: &container.BootDisk{SizeGb: 30}}))
	assert.True(t, replaces(&poolUpdate{DiskSizeGb: 40}))
	assert.Equal(t, []int64{40, 40}, []int64{g.pool(defaultPool).Config.BootDisk.SizeGb, g.nodes()[0].Disks[0].DiskSizeGb})
	g.bad(g.pools.Update(defaultPool, &poolUpdate{}), "At least one of ['labels', ")
	g.bad(g.pools.Update(defaultPool, &poolUpdate{NodeVersion: "1.35"}), "must not have a greater version than master")
	g.bad(g.pools.Update(defaultPool, &poolUpdate{DiskType: "hyperdisk-balanced"}), "Google Compute Engine: ")
}

func TestACancelledUpgradeIsRolledBack(t *testing.T) {
	g := newGKE(t, manual)
	g.createCluster(ofNodes(4))
	upgrade := get(g.cloud, g.pools.Update(defaultPool, &poolUpdate{MachineType: "e2-standard-2"}))
	for tally(g.nodes(), byMachine)["e2-standard-2"] < 2 {
		g.advance("10s")
	}
	cancel := g.api.Locations.Operations.Cancel(operationPath(upgrade), &container.CancelOperationRequest{})
	get(g.cloud, cancel)
	g.settle()
	assert.Equal(t, []any{int64(1), "RUNNING"}, []any{g.operation(upgrade).Error.Code, g.pool(defaultPool).Status})
	assert.Len(t, tally(g.nodes(), byMachine), 2)
	refused(g.cloud, cancel, 400, "failedPrecondition", "already done")

	rollback := g.pools.Rollback(defaultPool, &container.RollbackNodePoolUpgradeRequest{})
	g.run(rollback)
	assert.Equal(t, map[string]int{"e2-medium": 4}, tally(g.nodes(), byMachine))
	g.run(g.pools.Update(defaultPool, &poolUpdate{MachineType: "e2-small"}))
	g.run(rollback)
	assert.Equal(t, map[string]int{"e2-small": 4}, tally(g.nodes(), byMachine))
	assert.Equal(t, 1, g.templateCount())
}

func TestABlueGreenUpgradeSoaksUntilItIsCompleted(t *testing.T) {
	g := newGKE(t, manual)
	g.createCluster(ofNodes(2))
	complete := g.pools.CompleteUpgrade(defaultPool, &container.CompleteNodePoolUpgradeRequest{})
	refused(g.cloud, complete, 400, "failedPrecondition", "soaking phase")
	upgrade := get(g.cloud, g.pools.Update(defaultPool, &poolUpdate{MachineType: "e2-small", UpgradeSettings: &container.UpgradeSettings{Strategy: "BLUE_GREEN"}}))
	g.advance("30s")
	assert.Len(t, g.nodes(), 4)
	g.advance("30m")
	assert.Equal(t, "RUNNING", g.operation(upgrade).Status)
	get(g.cloud, complete)
	g.advance("1s")
	assert.Equal(t, "DONE", g.operation(upgrade).Status)
	g.run(g.pools.Update(defaultPool, &poolUpdate{MachineType: "e2-medium"}))
}

func TestBadPoolsAreRefused(t *testing.T) {
	g := newGKE(t)
	refused(g.cloud, g.insertPool(), 404, "notFound", "Not found: projects/demo/zones/us-central1-a/clusters/main.")
	g.createCluster()
	refused(g.cloud, g.pools.Create(locationPath+"/clusters/main", &container.CreateNodePoolRequest{}), 404, "notFound",
		"Not found: projects/demo/locations/us-central1/clusters/main.")
	refused(g.cloud, g.pools.Get(workPool), 404, "notFound", `Not found: node pool "work" not found.`)
	refused(g.cloud, g.insertPool(func(p *container.NodePool) { p.Name = "default-pool" }), 409, "alreadyExists", "Already exists: ")
	refused(g.cloud, g.pools.Update(defaultPool, &poolUpdate{Etag: "stale", DiskSizeGb: 20}), 409, "aborted", "etag")
	g.run(g.pools.Delete(defaultPool))
	for pool, message := range map[string]string{
		`"name": "Work"`: `Invalid value for field "node_pool.name": "Work". Must be a match of regex '(?:[a-z](?:[-a-z0-9]{0,38}[a-z0-9])?)' ` +
			`(only lowercase alphanumerics and '-' allowed, must start with a letter and end with an alphanumeric, and must be no longer than 40 characters).`,
		`"version": "1.20"`: `Node version "1.20" is unsupported.`,
		`"management": {}`:  "Auto_upgrade and auto_repair cannot be false when release_channel REGULAR is set.",
		`"config": {"imageType": "WINDOWS_LTSC_CONTAINERD"}`: "WINDOWS_SAC and WINDOWS_LTSC image families require at least one other Linux node pool " +
			"(e.g. COS_CONTAINERD, COS, UBUNTU) in the cluster.",
		`"autoscaling": {"enabled": true, "minNodeCount": 3, "maxNodeCount": 2}`:      "at least the minimum",
		`"autoscaling": {"enabled": true, "maxNodeCount": 2, "totalMaxNodeCount": 2}`: "cannot have both",
		`"config": {"imageType": "COS"}`:                                              "is not supported",
		`"config": {"diskSizeGb": 11}`:                                                "at least 12 GB",
		`"config": {"localSsdCount": -1}`:                                             "must not be negative",
		`"config": {"ephemeralStorageLocalSsdConfig": {"localSsdCount": -1}}`:         "must not be negative",
		`"config": {"metadata": {"startup-script": "x"}}`:                             "is reserved",
		`"config": {"labels": {"a b": "c"}}`:                                          "node_config.labels",
		`"config": {"taints": [{"key": "a"}]}`:                                        "must have an effect",
		`"config": {"tags": ["Upper"]}`:                                               "Google Compute Engine: ",
		`"config": {"workloadMetadataConfig": {"mode": "GKE_METADATA"}}`:              "Workload Identity must be enabled",
		`"config": {"linuxNodeConfig": {"swapConfig": {"bootDiskProfile": {}}}}`:      "Swap is disabled, no other swapConfig fields can be set.",
		`"networkConfig": {"podRange": "nope"}`:                                       `Pod secondary range "nope" not found`,
		`"locations": ["us-central1-a", "us-central1-a"]`:                             "more than once",
	} {
		a := g.send("POST", "/v1/"+clusterPath+"/nodePools", `{"nodePool": {"name": "work", `+pool+`}}`)
		assert.Equal(t, []any{400, "badRequest"}, []any{a.status, a.str("error.errors.0.reason")}, pool)
		assert.Contains(t, a.str("error.message"), message)
	}
	g.bad(g.insertPool(func(p *container.NodePool) { p.Config.Metadata = map[string]string{"a": strings.Repeat("x", 32<<10+1)} }), "at most 32768")
	assert.Empty(t, g.cluster().NodePools)
	assert.Empty(t, get(g.cloud, g.RegionInstanceTemplates.List(project, region)).Items)
}

func TestConflictingOperationsAreRefused(t *testing.T) {
	g := newGKE(t, manual)
	conflicts := func(request gkeWrite, with *container.Operation) {
		t.Helper()
		refused(g.cloud, request, 400, "failedPrecondition", "Cluster is running incompatible operation "+with.Name)
	}
	creation := get(g.cloud, g.insertCluster())
	conflicts(g.insertPool(), creation)
	conflicts(g.clusters.Delete(clusterPath), creation)
	refused(g.cloud, g.pools.SetManagement(defaultPool, &container.SetNodePoolManagementRequest{Management: &container.NodeManagement{}}), 400, "failedPrecondition",
		"Cluster is currently being created, deleted, updated or repaired and cannot be updated.")
	g.settle()

	resize := get(g.cloud, g.setSize(2))
	conflicts(g.pools.Delete(defaultPool), resize)
	conflicts(g.update(&container.ClusterUpdate{DesiredLoggingService: "none"}), resize)
	for i := range 4 {
		get(g.cloud, g.insertPool(func(p *container.NodePool) { p.Name = fmt.Sprint("pool-", i) }))
	}
	refused(g.cloud, g.insertPool(), 429, "rateLimitExceeded", `Too many operations: cluster "main" hits the concurrent operations quota 5, please try again later.`)
	g.settle()
	assert.EqualValues(t, 6, g.cluster().CurrentNodeCount)
}

func TestAPoolBeyondTheRegionsQuotaIsRefused(t *testing.T) {
	g := newGKE(t)
	g.createCluster()
	g.setQuota(region, "IN_USE_ADDRESSES", 3)
	const message = `Insufficient regional quota to satisfy request: resource "IN_USE_ADDRESSES": request requires '3.0' and is short '1.0'. ` +
		`project has a quota of '3.0' with '2.0' available. View and manage quotas at https://console.cloud.google.com/iam-admin/quotas?usage=USED&project=demo.`
	refused(g.cloud, g.insertPool(func(p *container.NodePool) { p.InitialNodeCount = 3 }), 403, "forbidden", message)
	refused(g.cloud, g.setSize(4), 403, "forbidden", message)
	g.run(g.setSize(3))
}

func TestAPoolWhoseVMsCannotBeMadeEndsInError(t *testing.T) {
	g := newGKE(t)
	g.createCluster()
	g.setQuota("", "CPUS_ALL_REGIONS", 4)
	failure := g.outcome(g.insertPool(func(p *container.NodePool) { p.InitialNodeCount = 3 }))
	assert.Regexp(t, `^Google Compute Engine: Not all instances running in IGM after \w+\. Expected 3, running 1, transitioning 2\. `+
		`Current errors: \[GCE_QUOTA_EXCEEDED\]: Instance 'gke-main-work-\S+' creation failed: Quota 'CPUS_ALL_REGIONS' exceeded`, failure.Error.Message)
	pool := g.pool(workPool)
	assert.Equal(t, []string{"ERROR", failure.StatusMessage, "GCE_QUOTA_EXCEEDED", "RUNNING"}, []string{pool.Status, pool.StatusMessage, pool.Conditions[0].Code, g.cluster().Status})

	g.setQuota("", "CPUS_ALL_REGIONS", 8)
	g.advance("10m")
	assert.Equal(t, []any{"RUNNING", int64(4)}, []any{g.pool(workPool).Status, g.cluster().CurrentNodeCount})

	// There is no room for a surge, so the upgrade fails and costs no node.
	assert.Contains(t, g.outcome(g.pools.Update(workPool, &poolUpdate{DiskSizeGb: 50})).StatusMessage, "GCE_QUOTA_EXCEEDED")
	assert.Len(t, g.nodes(), 4)
	g.run(g.clusters.Delete(clusterPath))
	g.nothingIsLeft()

	g.setQuota("", "CPUS_ALL_REGIONS", 0)
	assert.NotEmpty(t, g.outcome(g.insertCluster()).ClusterConditions)
	assert.Equal(t, "ERROR", g.cluster().Status)
	g.run(g.clusters.Delete(clusterPath))
	g.nothingIsLeft()
}

func TestAnUpgradeCarriesOnAfterARestart(t *testing.T) {
	t.Parallel()
	options := manual
	options.DB = t.TempDir() + "/state.db"
	c, stop := startCloud(t, options)
	g := c.gke()
	g.createCluster(ofNodes(3))
	upgrade := get(c, g.pools.Update(defaultPool, &poolUpdate{MachineType: "e2-small"}))
	g.advance("90s")
	before := g.ok("GET", "/v1beta1/"+clusterPath, "").text
	stop()

	c, _ = startCloud(t, options)
	g = c.gke()
	require.JSONEq(t, before, g.ok("GET", "/v1beta1/"+clusterPath, "").text)
	g.settle()
	assert.Equal(t, "DONE", g.operation(upgrade).Status)
	assert.Equal(t, map[string]int{"e2-small": 3}, tally(g.nodes(), byMachine))
}

func TestTheWaysThatClientsWriteToGKE(t *testing.T) {
	g := newGKE(t)
	g.createCluster()
	g.ok("POST", "/v1/v1/"+clusterPath+"/nodePools?$alt=json;enum-encoding=int", `{"node_pool": {"name": "work", "config": {"taints": [{"key": "a", "effect": 3}]}}}`)
	assert.Equal(t, "NO_EXECUTE", g.pool(workPool).Config.Taints[0].Effect)
	beta := g.ok("GET", "/v1beta1/projects/demo/zones/us-central1-a/clusters/main", "")
	assert.True(t, strings.HasPrefix(beta.str("selfLink"), "https://container.googleapis.com/v1beta1/"))
	assert.Equal(t, "ENABLED", beta.str("clusterTelemetry.type"))
	assert.NotContains(t, g.ok("GET", "/v1/"+clusterPath, "").text, "clusterTelemetry")
}

func (g *gke) templateCount() int {
	g.t.Helper()
	return len(get(g.cloud, g.RegionInstanceTemplates.List(project, region)).Items)
}

func byID(vm *compute.Instance) string { return fmt.Sprint(vm.Id) }

func TestPoolsRecoverFromAFailedChangeOfZonesEachByItself(t *testing.T) {
	g := newGKE(t, manual)
	g.createCluster(ofNodes(2), func(c *container.Cluster) { c.Locations = []string{zone, "us-central1-c"} })
	g.createPool(func(p *container.NodePool) { p.InitialNodeCount = 0 })
	g.setQuota(region, "INSTANCES", 3)
	move := g.outcome(g.clusters.SetLocations(clusterPath, &container.SetLocationsRequest{Locations: []string{zone, "us-central1-b"}}))
	assert.Contains(t, move.StatusMessage, "GCE_QUOTA_EXCEEDED")
	assert.Equal(t, []string{"ERROR", "RUNNING", "RUNNING"}, []string{g.pool(defaultPool).Status, g.pool(workPool).Status, g.cluster().Status})

	g.setQuota(region, "INSTANCES", 100)
	g.advance("1h")
	assert.Equal(t, []any{"RUNNING", 4, 4}, []any{g.pool(defaultPool).Status, len(g.cluster().InstanceGroupUrls), g.templateCount()})
	g.run(g.update(&container.ClusterUpdate{DesiredLoggingService: "none"}))
}

func TestAPoolForgetsTheZoneThatItWasLeaving(t *testing.T) {
	g := newGKE(t, manual)
	g.createCluster(ofNodes(2))
	isOnlyIn := func(zone string) {
		t.Helper()
		g.advance("1h")
		pool := g.pool(defaultPool)
		assert.Equal(t, []any{"RUNNING", 1, 1}, []any{pool.Status, len(pool.InstanceGroupUrls), g.templateCount()})
		assert.Contains(t, pool.InstanceGroupUrls[0], zone)
	}
	move := get(g.cloud, g.pools.Update(defaultPool, &poolUpdate{Locations: []string{"us-central1-b"}}))
	g.advance("6s")
	get(g.cloud, g.api.Locations.Operations.Cancel(operationPath(move), &container.CancelOperationRequest{}))
	isOnlyIn("us-central1-b")

	g.setQuota(region, "INSTANCES", 1)
	assert.NotNil(t, g.outcome(g.pools.Update(defaultPool, &poolUpdate{Locations: []string{"us-central1-c"}})).Error)
	g.setQuota(region, "INSTANCES", 100)
	isOnlyIn("us-central1-c")
}

func TestAFailedUpgradeStaysAnErrorUntilItIsResumedOrRolledBack(t *testing.T) {
	g := newGKE(t, manual)
	g.createCluster(ofNodes(2))
	upgrade, before := g.pools.Update(defaultPool, &poolUpdate{MachineType: "e2-small"}), tally(g.nodes(), byID)
	fail := func() {
		t.Helper()
		g.setQuota(region, "INSTANCES", 2)
		failure := g.outcome(upgrade).StatusMessage
		g.setQuota(region, "INSTANCES", 100)
		g.advance("1h")
		assert.Equal(t, "ERROR", g.pool(defaultPool).Status)
		g.run(g.setSize(2))
		assert.Equal(t, []string{"ERROR", failure}, []string{g.pool(defaultPool).Status, g.pool(defaultPool).StatusMessage})
	}
	fail()
	g.run(g.pools.Rollback(defaultPool, &container.RollbackNodePoolUpgradeRequest{}))
	assert.Equal(t, []any{"RUNNING", before, 1}, []any{g.pool(defaultPool).Status, tally(g.nodes(), byID), g.templateCount()})

	fail()
	fingerprint := g.nodes()[0].LabelFingerprint
	g.run(g.clusters.SetResourceLabels(clusterPath, &container.SetLabelsRequest{ResourceLabels: map[string]string{"env": "prod"}}))
	assert.Equal(t, map[string]int{"e2-medium prod": 2}, tally(g.nodes(), func(vm *compute.Instance) string { return byMachine(vm) + " " + vm.Labels["env"] }))
	assert.NotEqual(t, fingerprint, g.nodes()[0].LabelFingerprint)
	g.run(upgrade)
	assert.Equal(t, []any{"RUNNING", map[string]int{"e2-small": 2}, 1}, []any{g.pool(defaultPool).Status, tally(g.nodes(), byMachine), g.templateCount()})
}

func TestGPUsComeWithTheirMachineAndAreTaintedBesideAnOrdinaryPool(t *testing.T) {
	g := newGKE(t)
	g.createCluster()
	withGPUs := func(p *container.NodePool) { p.Config.MachineType = "g2-standard-4" }
	config := g.createPool(withGPUs).Config
	assert.Equal(t, []*container.AcceleratorConfig{{AcceleratorType: "nvidia-l4", AcceleratorCount: 1}}, config.Accelerators)
	assert.Equal(t, []*container.NodeTaint{{Key: "nvidia.com/gpu", Value: "present", Effect: "NO_SCHEDULE"}}, config.Taints)
	g.run(g.pools.Update(workPool, &poolUpdate{MachineType: "g2-standard-24"}))
	assert.EqualValues(t, 2, g.pool(workPool).Config.Accelerators[0].AcceleratorCount)
	g.run(g.pools.Update(workPool, &poolUpdate{MachineType: "e2-small"}))
	assert.Empty(t, g.pool(workPool).Config.Accelerators)

	g.run(g.pools.Delete(workPool))
	g.run(g.pools.Delete(defaultPool))
	assert.Empty(t, g.createPool(withGPUs).Config.Taints)
}

func TestAPoolsAutoscalingAndManagementAreChecked(t *testing.T) {
	g := newGKE(t)
	g.createCluster()
	scale := func(most int64) gkeWrite {
		return g.pools.SetAutoscaling(defaultPool, &container.SetNodePoolAutoscalingRequest{Autoscaling: &container.NodePoolAutoscaling{Enabled: true, MaxNodeCount: most}})
	}
	g.bad(scale(0), "must be at least 1")
	g.run(scale(3))
	assert.Equal(t, "BALANCED", g.pool(defaultPool).Autoscaling.LocationPolicy)
	g.bad(g.pools.SetManagement(defaultPool, &container.SetNodePoolManagementRequest{}), "The management field is required.")
	g.bad(g.pools.SetManagement(defaultPool, &container.SetNodePoolManagementRequest{Management: &container.NodeManagement{AutoRepair: true}}), "Auto_upgrade must be true")
}
