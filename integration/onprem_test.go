package integration

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"
	"google.golang.org/api/container/v1"
	"google.golang.org/api/gkeonprem/v1"

	"github.com/gcesim/gcesim/clients/gkeclient"
	"github.com/gcesim/gcesim/server"
)

const (
	sitePath        = locationPath + "/vmwareClusters/site"
	vmwarePool      = sitePath + "/vmwareNodePools/work"
	adminMembership = "projects/demo/locations/global/memberships/admin"
	siteVersion     = "1.32.0-gke.1087"
)

// onPrem is an emulator, and Google's client for its GKE On-Prem.
type onPrem struct {
	*cloud
	api      *gkeonprem.ProjectsLocationsService
	clusters *gkeonprem.ProjectsLocationsVmwareClustersService
	pools    *gkeonprem.ProjectsLocationsVmwareClustersVmwareNodePoolsService
}

func newOnPrem(t *testing.T, options ...server.Options) *onPrem {
	t.Helper()
	c := newCloud(t, options...)
	service, err := gkeclient.NewOnPrem(t.Context(), c.url)
	require.NoError(t, err)
	locations := service.Projects.Locations
	return &onPrem{c, locations, locations.VmwareClusters, locations.VmwareClusters.VmwareNodePools}
}

// run makes a call whose operation must succeed, and returns its response.
func (o *onPrem) run(request call[gkeonprem.Operation]) gjson.Result {
	o.t.Helper()
	poll := o.api.Operations.Get(get(o.cloud, request).Name)
	if !get(o.cloud, poll).Done {
		o.settle()
	}
	operation := get(o.cloud, poll)
	require.True(o.t, operation.Done)
	require.Nil(o.t, operation.Error)
	return gjson.ParseBytes(operation.Response)
}

func (o *onPrem) createCluster() {
	o.t.Helper()
	o.run(o.clusters.Create(locationPath, &gkeonprem.VmwareCluster{AdminClusterMembership: adminMembership, OnPremVersion: siteVersion}).VmwareClusterId("site"))
}

func (o *onPrem) insertPool(id string) *gkeonprem.ProjectsLocationsVmwareClustersVmwareNodePoolsCreateCall {
	return o.pools.Create(sitePath, &gkeonprem.VmwareNodePool{Config: &gkeonprem.VmwareNodeConfig{ImageType: "cos"}}).VmwareNodePoolId(id)
}

func (o *onPrem) pool() *gkeonprem.VmwareNodePool {
	o.t.Helper()
	return get(o.cloud, o.pools.Get(vmwarePool))
}

func TestAVMwarePoolsLife(t *testing.T) {
	o := newOnPrem(t, manual)
	refused(o.cloud, o.insertPool("work"), 404, "notFound", sitePath)
	o.createCluster()
	creation := get(o.cloud, o.insertPool("work"))
	metadata := gjson.ParseBytes(creation.Metadata)
	assert.Equal(t, []any{false, "type.googleapis.com/google.cloud.gkeonprem.v1.OperationMetadata", vmwarePool, "create"},
		[]any{creation.Done, metadata.Get(`\@type`).Str, metadata.Get("target").Str, metadata.Get("verb").Str})
	assert.Equal(t, []any{"PROVISIONING", true}, []any{o.pool().State, o.pool().Reconciling})
	refused(o.cloud, o.pools.Delete(vmwarePool), 409, "aborted", creation.Name)
	o.settle()

	pool := o.pool()
	assert.Equal(t, []any{"RUNNING", false, "STATE_TRUE", siteVersion}, []any{pool.State, pool.Reconciling, pool.Status.Conditions[0].State, pool.OnPremVersion})
	assert.Equal(t, []int64{4, 8192, 1}, []int64{pool.Config.Cpus, pool.Config.MemoryMb, pool.Config.Replicas})
	response := gjson.ParseBytes(get(o.cloud, o.api.Operations.Get(creation.Name)).Response)
	assert.Equal(t, []string{"type.googleapis.com/google.cloud.gkeonprem.v1.VmwareNodePool", pool.Uid}, []string{response.Get(`\@type`).Str, response.Get("uid").Str})
	refused(o.cloud, o.insertPool("work"), 409, "alreadyExists", vmwarePool)

	get(o.cloud, o.pools.Patch(vmwarePool, &gkeonprem.VmwareNodePool{DisplayName: "Workers"}))
	assert.Equal(t, "RECONCILING", o.pool().State)
	o.settle()
	refused(o.cloud, o.pools.Delete(vmwarePool).Etag(pool.Etag), 409, "aborted", "etag")
	for _, state := range []string{"DEGRADED", "ERROR"} {
		o.ok("POST", "/_gcesim/v1/events", fmt.Sprintf(`{"type": "condition", "vmwareNodePool": %q, "state": %q, "message": "The datastore is full."}`, vmwarePool, state))
		assert.Equal(t, []string{state, "The datastore is full."}, []string{o.pool().State, o.pool().Status.ErrorMessage})
	}

	refused(o.cloud, o.clusters.Delete(sitePath), 400, "failedPrecondition", "has nested resources")
	get(o.cloud, o.pools.Delete(vmwarePool).Etag(o.pool().Etag))
	assert.Equal(t, "STOPPING", o.pool().State)
	o.settle()
	missing(o.cloud, o.pools.Get(vmwarePool))
	assert.True(t, get(o.cloud, o.pools.Delete(vmwarePool).AllowMissing(true)).Done)

	o.run(o.insertPool("work"))
	o.run(o.clusters.Delete(sitePath).Force(true))
	o.createCluster()
	assert.Empty(t, get(o.cloud, o.pools.List(sitePath)).VmwareNodePools)
}

func TestBadVMwarePoolsAreRefused(t *testing.T) {
	o := newOnPrem(t)
	o.createCluster()
	for _, id := range []string{strings.Repeat("a", 41), "Work", "a_b", "", "0a1b2c3d-0000-4000-8000-0123456789ab"} {
		refused(o.cloud, o.insertPool(id), 400, "badRequest", "vmware_node_pool_id")
	}
	for pool, message := range map[string]string{
		`"config": {}`:                                        "config.image_type is required",
		`"config": {"imageType": "plan9"}`:                    "must be one of cos, cos_cgv2, ubuntu, ubuntu_cgv2, ubuntu_containerd, windows",
		`"config": {"imageType": "windows"}`:                  "config.image is required",
		`"config": {"imageType": "cos", "cpus": -1}`:          "config.cpus",
		`"config": {"imageType": "cos", "labels": {"/": ""}}`: "config.labels",
		`"nodePoolAutoscaling": {"minReplicas": 2}`:           "must not be above max_replicas",
		`"onPremVersion": "1.33.0-gke.799"`:                   "must not be later than that of its cluster",
		`"onPremVersion": "new"`:                              "must be a version",
		`"annotations": {"a b": ""}`:                          "annotations",
	} {
		body := map[string]any{"config": map[string]any{"imageType": "cos"}}
		require.NoError(t, json.Unmarshal([]byte("{"+pool+"}"), &body))
		text, err := json.Marshal(body)
		require.NoError(t, err)
		a := o.send("POST", "/v1/"+sitePath+"/vmwareNodePools?vmware_node_pool_id=work", string(text))
		assert.Equal(t, []any{400, "INVALID_ARGUMENT"}, []any{a.status, a.str("error.status")}, pool)
		assert.Contains(t, a.str("error.message"), message)
	}
	refused(o.cloud, o.clusters.Create(locationPath, &gkeonprem.VmwareCluster{AdminClusterMembership: "admin", OnPremVersion: siteVersion}).VmwareClusterId("other"),
		400, "badRequest", "fleet membership")
	assert.Empty(t, get(o.cloud, o.pools.List(sitePath)).VmwareNodePools)
}

func TestAVMwarePoolIsPatchedByMask(t *testing.T) {
	o := newOnPrem(t)
	o.createCluster()
	assert.Equal(t, vmwarePool, o.run(o.insertPool("work").ValidateOnly(true)).Get("name").Str)
	missing(o.cloud, o.pools.Get(vmwarePool))
	o.run(o.insertPool("work"))
	change := &gkeonprem.VmwareNodePool{DisplayName: "Workers", Config: &gkeonprem.VmwareNodeConfig{Cpus: 8}}
	before := o.pool()
	o.run(o.pools.Patch(vmwarePool, change).ValidateOnly(true))
	o.run(o.pools.Delete(vmwarePool).ValidateOnly(true))
	assert.Equal(t, before.Etag, o.pool().Etag)

	o.run(o.pools.Patch(vmwarePool, change).UpdateMask("config.cpus,config.replicas"))
	assert.Equal(t, []any{"", int64(8), int64(0)}, []any{o.pool().DisplayName, o.pool().Config.Cpus, o.pool().Config.Replicas})
	o.run(o.pools.Patch(vmwarePool, change))
	assert.Equal(t, []string{"Workers", "cos"}, []string{o.pool().DisplayName, o.pool().Config.ImageType})
	refused(o.cloud, o.pools.Patch(vmwarePool, change).UpdateMask("colour"), 400, "badRequest", `"colour"`)
	refused(o.cloud, o.pools.Patch(vmwarePool, change).UpdateMask("config"), 400, "badRequest", "image_type is required")
	refused(o.cloud, o.pools.Patch(vmwarePool, &gkeonprem.VmwareNodePool{Etag: before.Etag}), 409, "aborted", "etag")
}

func TestVMwarePoolsAreListedInPages(t *testing.T) {
	o := newOnPrem(t)
	o.createCluster()
	for i := range 1001 {
		get(o.cloud, o.insertPool(fmt.Sprint("pool-", i)))
	}
	assert.Len(t, get(o.cloud, o.pools.List(sitePath)).VmwareNodePools, 50)
	page := get(o.cloud, o.pools.List(sitePath).PageSize(5000).View("BASIC"))
	require.Len(t, page.VmwareNodePools, 1000)
	assert.Equal(t, &gkeonprem.VmwareNodePool{Name: sitePath + "/vmwareNodePools/pool-0"}, page.VmwareNodePools[0])
	assert.Len(t, get(o.cloud, o.pools.List(sitePath).PageToken(page.NextPageToken)).VmwareNodePools, 1)
}

func TestEnrollingAndPoliciesOnPrem(t *testing.T) {
	o := newOnPrem(t)
	admins := o.api.VmwareAdminClusters
	o.run(admins.Enroll(locationPath, &gkeonprem.EnrollVmwareAdminClusterRequest{VmwareAdminClusterId: "admin", Membership: adminMembership}))
	o.run(o.clusters.Enroll(locationPath, &gkeonprem.EnrollVmwareClusterRequest{VmwareClusterId: "site", AdminClusterMembership: adminMembership}))
	o.run(o.pools.Enroll(sitePath, &gkeonprem.EnrollVmwareNodePoolRequest{VmwareNodePoolId: "work"}))
	assert.Equal(t, "RUNNING", get(o.cloud, admins.Get(get(o.cloud, o.clusters.Get(sitePath)).AdminClusterName)).State)

	bindings := []*gkeonprem.Binding{{Role: "roles/viewer", Members: []string{"group:ops@example.com"}}}
	set := o.pools.SetIamPolicy(vmwarePool, &gkeonprem.SetIamPolicyRequest{Policy: &gkeonprem.Policy{Etag: get(o.cloud, o.pools.GetIamPolicy(vmwarePool)).Etag, Bindings: bindings}})
	get(o.cloud, set)
	assert.Equal(t, bindings, get(o.cloud, o.pools.GetIamPolicy(vmwarePool)).Bindings)
	refused(o.cloud, set, 409, "aborted", "")

	o.run(o.pools.Unenroll(vmwarePool))
	o.run(o.clusters.Unenroll(sitePath))
	assert.Empty(t, get(o.cloud, o.clusters.List("projects/demo/locations/-")).VmwareClusters)
	assert.NotEmpty(t, get(o.cloud, o.clusters.QueryVersionConfig(locationPath)).Versions)
}

func TestBareMetalPoolsHaveTheSameVerbs(t *testing.T) {
	o := newOnPrem(t)
	clusters, path := o.api.BareMetalClusters, locationPath+"/bareMetalClusters/rack"
	o.run(clusters.Enroll(locationPath, &gkeonprem.EnrollBareMetalClusterRequest{BareMetalClusterId: "rack", AdminClusterMembership: adminMembership}))
	upsert := func(address string) call[gkeonprem.Operation] {
		return clusters.BareMetalNodePools.Patch(path+"/bareMetalNodePools/work", &gkeonprem.BareMetalNodePool{
			NodePoolConfig: &gkeonprem.BareMetalNodePoolConfig{NodeConfigs: []*gkeonprem.BareMetalNodeConfig{{NodeIp: address}}},
		}).AllowMissing(true)
	}
	refused(o.cloud, upsert("ten"), 400, "badRequest", "must be an IP address")
	assert.Equal(t, "LINUX", o.run(upsert("10.0.0.5")).Get("nodePoolConfig.operatingSystem").Str)
	refused(o.cloud, clusters.Delete(path), 400, "failedPrecondition", "nested")
	o.run(clusters.Delete(path).Force(true))
	assert.Equal(t, 404, o.send("PATCH", "/v1/"+locationPath+"/bareMetalAdminClusters/admin?allowMissing=true", "{}").status)
}

func TestAClusterOnPremIsOfferedOnlyLaterVersions(t *testing.T) {
	o := newOnPrem(t)
	o.run(o.api.VmwareClusters.Create(locationPath, &gkeonprem.VmwareCluster{AdminClusterMembership: adminMembership, OnPremVersion: "1.32.5"}).VmwareClusterId("old"))
	for _, id := range []string{project, o.ok("GET", "/v1/projects/"+project, "").str("projectNumber")} {
		name := strings.Replace(locationPath, project, id, 1) + "/vmwareClusters/old"
		offered := get(o.cloud, o.api.VmwareClusters.QueryVersionConfig(locationPath).UpgradeConfigClusterName(name)).Versions
		require.Len(t, offered, 1)
		assert.Equal(t, "1.33.0-gke.799", offered[0].Version)
	}
}

func TestTheTwoKubernetesAPIsShareTheURLsOfOperations(t *testing.T) {
	o := newOnPrem(t)
	g := o.gke()
	o.createCluster()
	g.run(g.clusters.Create(locationPath, &container.CreateClusterRequest{Cluster: &container.Cluster{Name: "main", InitialNodeCount: 1}}))
	assert.Equal(t, `["CREATE_CLUSTER"]`, o.ok("GET", "/v1/"+locationPath+"/operations", "").Get("operations.#.operationType").Raw)
	assert.Equal(t, `["create"]`, o.ok("GET", "/v1/"+locationPath+"/operations", "").Get("operations.#.metadata.verb").Raw)

	operations := get(o.cloud, o.api.Operations.List(locationPath).PageSize(10)).Operations
	require.Len(t, operations, 1)
	get(o.cloud, o.api.Operations.Cancel(operations[0].Name, &gkeonprem.CancelOperationRequest{}))
	get(o.cloud, o.api.Operations.Delete(operations[0].Name))
	refused(o.cloud, o.api.Operations.Get(operations[0].Name), 404, "notFound", "was not found")
}

func TestAVMwareClusterStaysWithItsAdminCluster(t *testing.T) {
	o := newOnPrem(t)
	o.createCluster()
	move := func(membership string) call[gkeonprem.Operation] {
		return o.clusters.Patch(sitePath, &gkeonprem.VmwareCluster{AdminClusterMembership: membership}).UpdateMask("adminClusterMembership")
	}
	for _, other := range []string{"projects/other/locations/global/memberships/admin", "projects/demo/locations/us-west1/memberships/admin"} {
		refused(o.cloud, move(other), 400, "badRequest", "admin_cluster_membership cannot be changed.")
	}
	o.run(move("//gkehub.googleapis.com/" + adminMembership))
	assert.Equal(t, adminMembership, get(o.cloud, o.clusters.Get(sitePath)).AdminClusterMembership)
}
