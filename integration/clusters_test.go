package integration

import (
	"crypto/x509"
	"encoding/base64"
	"encoding/pem"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/api/compute/v1"
	"google.golang.org/api/container/v1"

	"github.com/gcesim/gcesim/clients/gkeclient"
	"github.com/gcesim/gcesim/server"
)

const (
	locationPath = "projects/demo/locations/" + region
	gkeZonePath  = "projects/demo/locations/" + zone
	clusterPath  = gkeZonePath + "/clusters/main"
	defaultPool  = clusterPath + "/nodePools/default-pool"
	workPool     = clusterPath + "/nodePools/work"

	regularVersion, stableVersion = "1.35.6-gke.1250000", "1.34.9-gke.1131000"
)

// gke is an emulator, and Google's client for its GKE.
type gke struct {
	*cloud
	api      *container.ProjectsService
	clusters *container.ProjectsLocationsClustersService
	pools    *container.ProjectsLocationsClustersNodePoolsService
}

type gkeWrite = call[container.Operation]

func newGKE(t *testing.T, options ...server.Options) *gke {
	t.Helper()
	return newCloud(t, options...).gke()
}

func (c *cloud) gke() *gke {
	service, err := gkeclient.New(c.t.Context(), c.url)
	require.NoError(c.t, err)
	return &gke{c, service.Projects, service.Projects.Locations.Clusters, service.Projects.Locations.Clusters.NodePools}
}

func (g *gke) operation(o *container.Operation) *container.Operation {
	g.t.Helper()
	return get(g.cloud, g.api.Locations.Operations.Get(operationPath(o)))
}

func operationPath(o *container.Operation) string {
	return "projects/demo/locations/" + o.Zone + "/operations/" + o.Name
}

// outcome makes a call, and returns its operation once that has ended.
func (g *gke) outcome(request gkeWrite) *container.Operation {
	g.t.Helper()
	o := get(g.cloud, request)
	if g.operation(o).Status != "DONE" {
		g.settle()
	}
	o = g.operation(o)
	require.Equal(g.t, "DONE", o.Status)
	return o
}

func (g *gke) run(request gkeWrite) *container.Operation {
	g.t.Helper()
	o := g.outcome(request)
	require.Empty(g.t, o.StatusMessage)
	return o
}

func (g *gke) bad(request gkeWrite, message string) {
	g.t.Helper()
	refused(g.cloud, request, 400, "badRequest", message)
}

func (g *gke) insertCluster(changes ...func(*container.Cluster)) gkeWrite {
	cluster := &container.Cluster{Name: "main", InitialNodeCount: 1}
	for _, change := range changes {
		change(cluster)
	}
	return g.clusters.Create(gkeZonePath, &container.CreateClusterRequest{Cluster: cluster})
}

func (g *gke) createCluster(changes ...func(*container.Cluster)) *container.Cluster {
	g.t.Helper()
	g.run(g.insertCluster(changes...))
	return g.cluster()
}

func atVersion(version string) func(*container.Cluster) {
	return func(c *container.Cluster) {
		c.InitialClusterVersion, c.ReleaseChannel = version, &container.ReleaseChannel{Channel: "UNSPECIFIED"}
	}
}

func (g *gke) cluster() *container.Cluster {
	g.t.Helper()
	return get(g.cloud, g.clusters.Get(clusterPath))
}

func (g *gke) update(update *container.ClusterUpdate) gkeWrite {
	return g.clusters.Update(clusterPath, &container.UpdateClusterRequest{Update: update})
}

// nodes returns the project's VMs in every zone.
func (g *gke) nodes() (vms []*compute.Instance) {
	g.t.Helper()
	for _, scope := range get(g.cloud, g.Instances.AggregatedList(project)).Items {
		vms = append(vms, scope.Instances...)
	}
	return vms
}

func byMachine(vm *compute.Instance) string { return base(vm.MachineType) }

func (g *gke) nothingIsLeft() {
	g.t.Helper()
	assert.Empty(g.t, get(g.cloud, g.clusters.List("projects/demo/locations/-")).Clusters)
	assert.Empty(g.t, g.nodes())
	assert.Empty(g.t, get(g.cloud, g.RegionInstanceTemplates.List(project, region)).Items)
	assert.Equal(g.t, map[string]float64{}, usage(get(g.cloud, g.Regions.Get(project, region)).Quotas))
	assert.Empty(g.t, get(g.cloud, g.Firewalls.List(project).Filter("name eq gke-.*")).Items)
	for _, subnet := range get(g.cloud, g.Subnetworks.List(project, region)).Items {
		assert.NotContains(g.t, subnet.Name, "gke-")
		for _, secondary := range subnet.SecondaryIpRanges {
			assert.NotContains(g.t, secondary.RangeName, "gke-")
		}
	}
}

func TestAClustersLife(t *testing.T) {
	g := newGKE(t, manual)
	creation := get(g.cloud, g.insertCluster(func(c *container.Cluster) { c.InitialNodeCount, c.ResourceLabels = 2, map[string]string{"env": "test"} }))
	assert.Equal(t, []string{"CREATE_CLUSTER", "RUNNING", "PROVISIONING"}, []string{creation.OperationType, creation.Status, g.cluster().Status})
	assert.Regexp(t, `^https://container.googleapis.com/v1/projects/\d+/zones/us-central1-a/clusters/main$`, creation.TargetLink)
	g.advance("4m10s")
	assert.Equal(t, []any{"RUNNING", int64(0)}, []any{g.operation(creation).Status, g.cluster().CurrentNodeCount})
	g.settle()

	cluster := g.cluster()
	assert.Equal(t, []any{"DONE", "RUNNING", int64(2)}, []any{g.operation(creation).Status, cluster.Status, cluster.CurrentNodeCount})
	assert.Equal(t, []string{"REGULAR", regularVersion, "e2-medium"}, []string{cluster.ReleaseChannel.Channel, cluster.CurrentNodeVersion, cluster.NodeConfig.MachineType})
	assert.Equal(t, []string{"10.0.0.0/14", "34.118.224.0/20"}, []string{cluster.ClusterIpv4Cidr, cluster.ServicesIpv4Cidr})
	assert.InDelta(t, 0.002, cluster.IpAllocationPolicy.DefaultPodIpv4RangeUtilization, 1e-9)
	assert.Regexp(t, `^192\.0\.2\.\d+$`, cluster.Endpoint)
	assert.Regexp(t, `^`+links+zonePath+`/instanceGroupManagers/gke-main-default-pool-[0-9a-f]{8}-grp$`, cluster.InstanceGroupUrls[0])

	node, short := g.nodes()[0], cluster.Id[:8]
	assert.Regexp(t, `^gke-main-default-pool-[0-9a-f]{8}-\w{4}$`, node.Name)
	assert.Equal(t, map[string]string{
		"env": "test", "goog-gke-node": "", "goog-gke-node-pool-provisioning-model": "on-demand",
		"goog-k8s-cluster-location": zone, "goog-k8s-cluster-name": "main", "goog-k8s-node-pool-name": "default-pool",
	}, node.Labels)
	assert.Equal(t, []string{"gke-main-" + short + "-node"}, node.Tags.Items)
	assert.Equal(t, "gke-main-pods-"+short, node.NetworkInterfaces[0].AliasIpRanges[0].SubnetworkRangeName)
	assert.Regexp(t, `^10\.0\.[01]\.0/24$`, node.NetworkInterfaces[0].AliasIpRanges[0].IpCidrRange)
	assert.Contains(t, g.disk(node.Name).SourceImage, "gke-node-images/global/images/gke-1356-gke1250000-cos-")
	assert.Equal(t, []string{"gke-main-" + short + "-node"}, get(g.cloud, g.Firewalls.Get(project, "gke-main-"+short+"-all")).TargetTags)

	refused(g.cloud, g.insertCluster(), 409, "alreadyExists", "Already exists: projects/demo/zones/us-central1-a/clusters/main.")
	deletion := get(g.cloud, g.clusters.Delete(clusterPath))
	assert.Equal(t, []string{"STOPPING", "STOPPING"}, []string{g.cluster().Status, g.cluster().NodePools[0].Status})
	g.settle()
	assert.Nil(t, g.operation(deletion).Error)
	g.nothingIsLeft()
	assert.Len(t, get(g.cloud, g.api.Locations.Operations.List("projects/demo/locations/-")).Operations, 2)
}

func TestARegionalClusterHasAGroupInEachZone(t *testing.T) {
	g := newGKE(t)
	g.run(g.clusters.Create(locationPath, &container.CreateClusterRequest{Cluster: &container.Cluster{
		Name: "a-cluster-whose-name-is-very-long", NodePools: []*container.NodePool{{Name: "zz-pool-whose-name-is-long-too", InitialNodeCount: 2}, {Name: "aa"}},
	}}))
	path := locationPath + "/clusters/a-cluster-whose-name-is-very-long"
	cluster := get(g.cloud, g.clusters.Get(path))
	assert.Equal(t, []any{int64(6), "aa", 6}, []any{cluster.CurrentNodeCount, cluster.NodePools[1].Name, len(cluster.InstanceGroupUrls)})
	assert.Contains(t, cluster.InstanceGroupUrls[0], "/gke-a-cluster-whose--zz-pool-whose-na-")

	g.run(g.clusters.SetLocations(path, &container.SetLocationsRequest{Locations: []string{"us-central1-b", "us-central1-f"}}))
	assert.Equal(t, map[string]int{"us-central1-b": 2, "us-central1-f": 2}, tally(g.nodes(), func(vm *compute.Instance) string { return base(vm.Zone) }))
	assert.Len(t, get(g.cloud, g.RegionInstanceTemplates.List(project, region)).Items, 4)
	g.run(g.clusters.Delete(path))
	g.nothingIsLeft()
}

func TestBadClustersAreRefusedAndLeaveNothing(t *testing.T) {
	g := newGKE(t)
	g.createSubnet("custom", "10.9.0.0/24")
	for cluster, message := range map[string]string{
		`"name": "Main"`:                      `Invalid value for field "cluster.name": "Main"`,
		`"initialNodeCount": 0`:               "initial_node_count must be greater than zero",
		`"initialNodeCount": 1001`:            "must be between 0 and 1000",
		`"nodePools": [{"name": "a"}]`:        "invalid to specify both cluster.initial_node_count and a node pool",
		`"initialClusterVersion": "1.3"`:      `Master version "1.3" is unsupported.`,
		`"locations": ["us-central1-b"]`:      "do not include the cluster's primary zone",
		`"locations": ["us-east1-b"]`:         "not a valid zone in the cluster's region",
		`"network": "nope"`:                   `Network "nope" does not exist.`,
		`"network": "custom"`:                 "uses manual subnet mode",
		`"subnetwork": "custom"`:              `Subnetwork "custom" does not exist in network "default"`,
		`"clusterIpv4Cidr": "10.128.0.0/14"`:  "Google Compute Engine: ",
		`"clusterIpv4Cidr": "ten"`:            "not a valid CIDR range",
		`"resourceLabels": {"A": "b"}`:        "resource_labels",
		`"autopilot": {"enabled": true}`:      "must be regional",
		`"masterAuth": {"username": "admin"}`: "Basic authentication was removed",
		`"nodeConfig": {"machineType": "x"}`:  `Invalid machine type "x"`,
		`"nodeConfig": {"localSsdCount": 1}`:  "Google Compute Engine: ",
		`"loggingService": "junk"`:            `logging_service must be "logging.googleapis.com/kubernetes" or "none"`,
		`"monitoringService": "junk"`:         "monitoring_service must be",
		`"colour": "red"`:                     `Unknown name "colour" at 'cluster'`,

		`"ipAllocationPolicy": {"clusterSecondaryRangeName": "pods"}`:                             `Pod secondary range "pods" not found in subnet "default".`,
		`"privateClusterConfig": {"masterIpv4CidrBlock": "172.16.0.0/24"}`:                        "not a /28 range",
		`"workloadIdentityConfig": {"workloadPool": "other.svc.id.goog"}`:                         "demo.svc.id.goog",
		`"autoscaling": {"enableNodeAutoprovisioning": true}`:                                     "Resource limits for CPU and memory",
		`"defaultMaxPodsConstraint": {"maxPodsPerNode": 300}`:                                     "at most 256",
		`"masterAuthorizedNetworksConfig": {"enabled": true, "cidrBlocks": [{"cidrBlock": "x"}]}`: "not a valid CIDR range",
	} {
		a := g.send("POST", "/v1/"+gkeZonePath+"/clusters", `{"cluster": {"name": "main", "initialNodeCount": 1, `+cluster+`}}`)
		assert.Equal(t, []any{400, "INVALID_ARGUMENT"}, []any{a.status, a.str("error.status")}, cluster)
		assert.Contains(t, a.str("error.message"), message)
	}
	g.bad(g.clusters.Create("projects/demo/locations/mars", &container.CreateClusterRequest{}), `Location "mars" does not exist.`)
	g.nothingIsLeft()
}

func TestAClusterTakesItsPlaceInANetwork(t *testing.T) {
	g := newGKE(t)
	g.createSubnet("vpc", "10.0.0.0/24")
	cluster := g.createCluster(func(c *container.Cluster) {
		c.Network, c.Subnetwork = "vpc", "vpc"
		c.IpAllocationPolicy = &container.IPAllocationPolicy{ClusterIpv4CidrBlock: "/22", ServicesIpv4CidrBlock: "10.200.0.0/24"}
		c.PrivateClusterConfig = &container.PrivateClusterConfig{EnablePrivateNodes: true, EnablePrivateEndpoint: true, MasterIpv4CidrBlock: "172.16.0.0/28"}
	})
	assert.Equal(t, []string{"10.0.16.0/22", "10.200.0.0/24"}, []string{cluster.ClusterIpv4Cidr, cluster.ServicesIpv4Cidr})
	assert.Equal(t, cluster.PrivateClusterConfig.PrivateEndpoint, cluster.Endpoint)
	assert.True(t, cluster.MasterAuthorizedNetworksConfig.PrivateEndpointEnforcementEnabled)
	assert.Empty(t, g.nodes()[0].NetworkInterfaces[0].AccessConfigs)
	assert.Equal(t, "172.16.0.0/28", get(g.cloud, g.Subnetworks.Get(project, region, base(cluster.PrivateClusterConfig.PrivateEndpointSubnetwork))).IpCidrRange)

	// A /22 has room for four nodes of 110 pods.
	assert.Contains(t, g.outcome(g.setSize(5)).StatusMessage, "[IP_SPACE_EXHAUSTED]")
	g.run(g.setSize(0))
	g.fails(g.Subnetworks.Delete(project, region, "vpc"), "RESOURCE_IN_USE_BY_ANOTHER_RESOURCE", "clusters/main")

	pool := g.createPool(func(p *container.NodePool) {
		p.NetworkConfig = &container.NodeNetworkConfig{CreatePodRange: true, PodIpv4CidrBlock: "10.100.0.0/20"}
		p.MaxPodsConstraint = &container.MaxPodsConstraint{MaxPodsPerNode: 32}
	})
	assert.Equal(t, "10.100.0.0/26", g.nodes()[0].NetworkInterfaces[0].AliasIpRanges[0].IpCidrRange)
	assert.EqualValues(t, 26, pool.PodIpv4CidrSize)
	g.run(g.clusters.Delete(clusterPath))
	g.nothingIsLeft()
	g.do(g.Subnetworks.Delete(project, region, "vpc"))
	g.do(g.Networks.Delete(project, "vpc"))

	routed := g.createCluster(func(c *container.Cluster) { c.IpAllocationPolicy = &container.IPAllocationPolicy{UseRoutes: true} })
	assert.Equal(t, []string{"10.0.0.0/14", "10.3.240.0/20"}, []string{routed.ClusterIpv4Cidr, routed.ServicesIpv4Cidr})
	assert.Empty(t, g.nodes()[0].NetworkInterfaces[0].AliasIpRanges)
}

func TestClusterSettingsChange(t *testing.T) {
	g := newGKE(t)
	before := g.createCluster()
	g.bad(g.update(&container.ClusterUpdate{}), "Must specify a field to update.")
	g.bad(g.clusters.SetNetworkPolicy(clusterPath, &container.SetNetworkPolicyRequest{NetworkPolicy: &container.NetworkPolicy{Enabled: true}}), "addon must be enabled")
	for _, change := range []gkeWrite{
		g.clusters.SetAddons(clusterPath, &container.SetAddonsConfigRequest{AddonsConfig: &container.AddonsConfig{NetworkPolicyConfig: &container.NetworkPolicyConfig{}}}),
		g.clusters.SetNetworkPolicy(clusterPath, &container.SetNetworkPolicyRequest{NetworkPolicy: &container.NetworkPolicy{Enabled: true}}),
		g.clusters.SetLogging(clusterPath, &container.SetLoggingServiceRequest{LoggingService: "none"}),
		g.clusters.SetLegacyAbac(clusterPath, &container.SetLegacyAbacRequest{Enabled: true}),
		g.api.Zones.Clusters.Monitoring(project, zone, "main", &container.SetMonitoringServiceRequest{MonitoringService: "none"}),
		g.update(&container.ClusterUpdate{DesiredIntraNodeVisibilityConfig: &container.IntraNodeVisibilityConfig{Enabled: true}}),
		g.update(&container.ClusterUpdate{DesiredMasterAuthorizedNetworksConfig: &container.MasterAuthorizedNetworksConfig{Enabled: true}}),
		g.update(&container.ClusterUpdate{DesiredEnablePrivateEndpoint: true}),
	} {
		g.run(change)
	}
	after := g.cluster()
	assert.Equal(t, []bool{true, true, true, true, true}, []bool{
		after.NetworkPolicy.Enabled, after.AddonsConfig.DnsCacheConfig.Enabled, after.LegacyAbac.Enabled, after.NetworkConfig.EnableIntraNodeVisibility,
		after.ControlPlaneEndpointsConfig.IpEndpointsConfig.AuthorizedNetworksConfig.Enabled,
	})
	assert.Empty(t, append(after.LoggingConfig.ComponentConfig.EnableComponents, after.MonitoringConfig.ComponentConfig.EnableComponents...))
	assert.Equal(t, before.PrivateClusterConfig.PrivateEndpoint, after.Endpoint)
	assert.False(t, after.MasterAuthorizedNetworksConfig.PrivateEndpointEnforcementEnabled)
	g.run(g.clusters.SetLogging(clusterPath, &container.SetLoggingServiceRequest{LoggingService: before.LoggingService}))
	assert.Equal(t, before.LoggingConfig, g.cluster().LoggingConfig)

	refused(g.cloud, g.update(&container.ClusterUpdate{Etag: before.Etag, DesiredLoggingService: "none"}), 409, "aborted", "etag")
	window := func(version string) gkeWrite {
		return g.clusters.SetMaintenancePolicy(clusterPath, &container.SetMaintenancePolicyRequest{MaintenancePolicy: &container.MaintenancePolicy{
			ResourceVersion: version, Window: &container.MaintenanceWindow{DailyMaintenanceWindow: &container.DailyMaintenanceWindow{StartTime: "03:00"}},
		}})
	}
	g.run(window("e3b0c442"))
	assert.Equal(t, "PT4H0M0S", g.cluster().MaintenancePolicy.Window.DailyMaintenanceWindow.Duration)
	refused(g.cloud, window("e3b0c442"), 400, "failedPrecondition", "has changed")
}

func TestEveryFieldOfAClusterUpdateHasAPlace(t *testing.T) {
	g := newGKE(t)
	g.createCluster()
	var absent []string
	for field, schema := range discovery(t, "container/v1beta1/container-api.json").Get("schemas.ClusterUpdate.properties").Map() {
		value := map[string]string{"": "{}", "boolean": "true", "array": `["` + zone + `"]`, "string": `"x"`}[schema.Get("type").Str]
		if choices := schema.Get("enum"); choices.Exists() {
			value = choices.Array()[1].Raw
		}
		a := g.send("PUT", "/v1beta1/"+clusterPath, fmt.Sprintf(`{"update": {%q: %s}}`, field, value))
		if a.status >= 500 {
			absent = append(absent, field)
		}
	}
	assert.Equal(t, []string{"desiredEmulatedVersion"}, absent)
	assert.Equal(t, "RUNNING", g.cluster().Status)
}

func TestClusterLabelsReachTheNodesAndNeedTheirFingerprint(t *testing.T) {
	g := newGKE(t)
	stale, node := g.createCluster().LabelFingerprint, g.nodes()[0]
	label := g.clusters.SetResourceLabels(clusterPath, &container.SetLabelsRequest{LabelFingerprint: stale, ResourceLabels: map[string]string{"env": "prod"}})
	g.run(label)
	assert.Equal(t, []any{node.Id, "prod"}, []any{g.nodes()[0].Id, g.nodes()[0].Labels["env"]})
	refused(g.cloud, label, 400, "failedPrecondition", fmt.Sprintf("Labels could not be set due to fingerprint mismatch; try again with the proper fingerprint: "+
		"incorrect fingerprint supplied was %q, the expected one is %q.", stale, g.cluster().LabelFingerprint))
}

func TestAControlPlaneIsUpgradedOneMinorVersionAtATime(t *testing.T) {
	g := newGKE(t)
	g.createCluster(atVersion("1.32"))
	upgrade := func(version string) gkeWrite {
		return g.clusters.UpdateMaster(clusterPath, &container.UpdateMasterRequest{MasterVersion: version})
	}
	g.bad(upgrade("1.34"), "more than a minor version at a time")
	g.bad(upgrade("1.31"), "not newer than the current version")
	g.bad(g.update(&container.ClusterUpdate{DesiredReleaseChannel: &container.ReleaseChannel{Channel: "STABLE"}}), "not available in release channel")
	assert.Equal(t, "1.33.5-gke.2100000", get(g.cloud, g.clusters.FetchClusterUpgradeInfo(clusterPath)).MinorTargetVersion)
	assert.Equal(t, "UPGRADE_MASTER", g.run(upgrade("1.33")).OperationType)

	complete := g.clusters.CompleteControlPlaneUpgrade(clusterPath, &container.CompleteControlPlaneUpgradeRequest{})
	refused(g.cloud, complete, 400, "failedPrecondition", "no rollback-safe upgrade")
	g.run(g.update(&container.ClusterUpdate{DesiredMasterVersion: "1.34", DesiredRollbackSafeUpgrade: &container.RollbackSafeUpgrade{ControlPlaneSoakDuration: "21600s"}}))
	cluster := g.cluster()
	assert.Equal(t, []string{stableVersion, "1.33", "1.32.4-gke.1353003"}, []string{cluster.CurrentMasterVersion, cluster.CurrentEmulatedVersion, cluster.CurrentNodeVersion})
	g.run(complete)
	g.bad(upgrade("1.35"), "within 2 minor versions")
	g.run(g.update(&container.ClusterUpdate{DesiredNodeVersion: "-"}))
	assert.Equal(t, stableVersion, g.cluster().CurrentNodeVersion)

	config := get(g.cloud, g.api.Zones.GetServerconfig(project, zone))
	assert.Equal(t, []string{regularVersion, stableVersion}, []string{config.DefaultClusterVersion, config.Channels[2].DefaultVersion})
}

func TestAClustersCredentialsParseAndRotate(t *testing.T) {
	g := newGKE(t)
	parse := func(encoded string) *x509.Certificate {
		text, err := base64.StdEncoding.DecodeString(encoded)
		require.NoError(t, err)
		block, _ := pem.Decode(text)
		certificate, err := x509.ParseCertificate(block.Bytes)
		require.NoError(t, err)
		return certificate
	}
	before := g.createCluster(func(c *container.Cluster) {
		c.MasterAuth = &container.MasterAuth{ClientCertificateConfig: &container.ClientCertificateConfig{IssueClientCertificate: true}}
	})
	require.NoError(t, parse(before.MasterAuth.ClientCertificate).CheckSignatureFrom(parse(before.MasterAuth.ClusterCaCertificate)))

	complete := g.clusters.CompleteIpRotation(clusterPath, &container.CompleteIPRotationRequest{})
	refused(g.cloud, complete, 400, "failedPrecondition", "no IP rotation")
	g.run(g.clusters.StartIpRotation(clusterPath, &container.StartIPRotationRequest{RotateCredentials: true}))
	g.run(complete)
	assert.NotEqual(t, before.Endpoint, g.cluster().Endpoint)
	assert.NotEqual(t, before.MasterAuth.ClusterCaCertificate, g.cluster().MasterAuth.ClusterCaCertificate)
	assert.True(t, strings.HasSuffix(get(g.cloud, g.clusters.WellKnown.GetOpenidConfiguration(clusterPath)).JwksUri, clusterPath+"/jwks"))
	assert.Len(t, get(g.cloud, g.clusters.GetJwks(clusterPath)).Keys, 1)
}

func TestAnAutopilotClusterHasNoPools(t *testing.T) {
	g := newGKE(t)
	g.run(g.clusters.Create(locationPath, &container.CreateClusterRequest{Cluster: &container.Cluster{Name: "auto", Autopilot: &container.Autopilot{Enabled: true}}}))
	g.bad(g.pools.Create(locationPath+"/clusters/auto", &container.CreateNodePoolRequest{NodePool: &container.NodePool{Name: "a"}}), "Autopilot node pools cannot be")
	assert.Empty(t, g.nodes())
	cluster := get(g.cloud, g.clusters.Get(locationPath+"/clusters/auto"))
	assert.Equal(t, []any{true, true, "ADVANCED_DATAPATH", "demo.svc.id.goog"}, []any{
		cluster.Autoscaling.EnableNodeAutoprovisioning, cluster.VerticalPodAutoscaling.Enabled, cluster.NetworkConfig.DatapathProvider, cluster.WorkloadIdentityConfig.WorkloadPool,
	})
	usable := get(g.cloud, g.api.Aggregated.UsableSubnetworks.List("projects/demo").Filter("networkProjectId=demo")).Subnetworks
	assert.Equal(t, 1, tally(usable, func(s *container.UsableSubnetwork) string { return fmt.Sprint(len(s.SecondaryIpRanges)) })["1"])
}

func (g *gke) secondaryRanges() (names []string) {
	g.t.Helper()
	for _, secondary := range get(g.cloud, g.Subnetworks.Get(project, region, "default")).SecondaryIpRanges {
		names = append(names, secondary.RangeName)
	}
	return names
}

func withRanges(name string, policy container.IPAllocationPolicy) func(*container.Cluster) {
	return func(c *container.Cluster) { c.Name, c.IpAllocationPolicy = name, &policy }
}

func TestARangeThatGKEMadeGoesWithItsLastUser(t *testing.T) {
	g := newGKE(t)
	cluster := g.createCluster(withRanges("main", container.IPAllocationPolicy{ServicesIpv4CidrBlock: "/24"}))
	pods, services := cluster.IpAllocationPolicy.ClusterSecondaryRangeName, cluster.IpAllocationPolicy.ServicesSecondaryRangeName
	makeRange := func(p *container.NodePool) {
		p.NetworkConfig = &container.NodeNetworkConfig{CreatePodRange: true, PodRange: "extra", PodIpv4CidrBlock: "/20"}
	}
	g.createPool(makeRange)
	g.createPool(func(p *container.NodePool) {
		p.Name, p.InitialNodeCount, p.NetworkConfig = "idle", 0, &container.NodeNetworkConfig{PodRange: "extra"}
	})
	for _, taken := range []string{pods, "extra"} {
		g.bad(g.insertCluster(withRanges("other", container.IPAllocationPolicy{ClusterSecondaryRangeName: taken})), `is managed by GKE for cluster "main"`)
	}
	g.run(g.pools.Delete(workPool))
	assert.Equal(t, []string{pods, services, "extra"}, g.secondaryRanges())
	g.run(g.pools.Delete(clusterPath + "/nodePools/idle"))
	assert.Equal(t, []string{pods, services}, g.secondaryRanges())

	// A stranger keeps only the range that it is in, and only while it is there.
	squat := func(rangeName string) {
		g.createVM("stranger", func(vm *compute.Instance) {
			vm.NetworkInterfaces[0].AliasIpRanges = []*compute.AliasIpRange{{SubnetworkRangeName: rangeName, IpCidrRange: "/28"}}
		})
	}
	g.createPool(makeRange)
	squat("extra")
	g.run(g.pools.Delete(workPool))
	assert.Contains(t, g.secondaryRanges(), "extra")
	g.do(g.Instances.Delete(project, zone, "stranger"))
	squat(pods)
	g.run(g.clusters.Delete(clusterPath))
	assert.Equal(t, []string{pods}, g.secondaryRanges())
}

func TestAnAdditionalSubnetworkStaysWhileAPoolIsInIt(t *testing.T) {
	g := newGKE(t)
	g.accepts("$region/subnetworks", "{name: more, network: $global/networks/default, ipCidrRange: 172.16.0.0/24, secondaryIpRanges: [{rangeName: pods, ipCidrRange: 172.17.0.0/20}]}")
	g.createCluster()
	use := func(configs ...*container.AdditionalIPRangesConfig) gkeWrite {
		return g.update(&container.ClusterUpdate{DesiredAdditionalIpRangesConfig: &container.DesiredAdditionalIPRangesConfig{AdditionalIpRangesConfigs: configs}})
	}
	inMore := func(p *container.NodePool) { p.NetworkConfig = &container.NodeNetworkConfig{Subnetwork: "more"} }
	g.bad(g.insertPool(inMore), "neither the cluster's own nor one of its additional IP ranges")
	g.run(use(&container.AdditionalIPRangesConfig{Subnetwork: "more", PodIpv4RangeNames: []string{"pods"}}))
	assert.Equal(t, "172.17.0.0/20", g.createPool(inMore).NetworkConfig.PodIpv4CidrBlock)
	g.bad(use(), `since node pool "work" uses it`)
	g.run(g.pools.Delete(clusterPath + "/nodePools/work"))
	g.run(use())
	assert.Empty(t, g.cluster().IpAllocationPolicy.AdditionalIpRangesConfigs)
}

func TestARoutesBasedClustersRangeOverlapsNoOther(t *testing.T) {
	g := newGKE(t)
	g.createCluster(withRanges("main", container.IPAllocationPolicy{UseRoutes: true, ClusterIpv4CidrBlock: "10.0.0.0/14"}))
	g.run(g.insertCluster(withRanges("native", container.IPAllocationPolicy{ClusterIpv4CidrBlock: "10.8.0.0/14"})))
	for block, message := range map[string]string{"10.2.0.0/16": "a routes-based cluster", "10.8.0.0/16": "conflicts with existing subnetwork", "10.128.0.0/14": "cannot overlap"} {
		for _, routes := range []bool{true, false} {
			g.bad(g.insertCluster(withRanges("other", container.IPAllocationPolicy{UseRoutes: routes, ClusterIpv4CidrBlock: block})), message)
		}
	}
}

func TestAClusterMarksItsSubnetwork(t *testing.T) {
	g := newGKE(t)
	subnet := g.Subnetworks.Get(project, region, "default")
	g.createCluster(withRanges("main", container.IPAllocationPolicy{UseRoutes: true}))
	assert.True(t, get(g.cloud, subnet).PrivateIpGoogleAccess)
	g.run(g.insertCluster(withRanges("native", container.IPAllocationPolicy{})))
	made := get(g.cloud, subnet).SecondaryIpRanges[0]
	assert.Equal(t, "https://networkconnectivity.googleapis.com/v1/projects/demo/locations/global/internalRanges/"+made.RangeName, made.ReservedInternalRange)
}

func TestBadUpdatesOfAClusterAreRefusedAndChangeNothing(t *testing.T) {
	g := newGKE(t)
	before := g.createCluster()
	const alone, backwards = "Exactly one update", `{"startTime": "2030-01-02T00:00:00Z", "endTime": "2030-01-01T00:00:00Z"}`
	isRefused := func(method, verb, body, message string) {
		t.Helper()
		a := g.send(method, "/v1/"+clusterPath+verb, body)
		assert.Equal(t, 400, a.status, body)
		assert.Contains(t, a.str("error.message"), message)
	}
	for _, bad := range [][2]string{
		{`"desiredLoggingService": "logging.googleapis.com"`, "logging_service must be"},
		{`"desiredContainerdConfig": {"registryHosts": [{"hosts": [{"client": [{}]}]}]}`, "The cert field in client is required."},
		{`"desiredClusterAutoscaling": {"resourceLimits": [{"resourceType": "cpu", "minimum": 5, "maximum": 4}]}`, `The minimum of resource "cpu"`},
		{`"desiredNodePoolAutoscaling": {}, "desiredLoggingService": "none"`, alone},
		{`"desiredNodePoolAutoscaling": {}, "desiredImageType": "UBUNTU_CONTAINERD"`, alone},
		{`"desiredNodeVersion": "-", "desiredMasterVersion": "-"`, alone},
		{`"desiredNodePoolId": "default-pool", "desiredLocations": ["` + zone + `"]`, alone},
	} {
		isRefused("PUT", "", `{"update": {`+bad[0]+`}}`, bad[1])
	}
	for _, bad := range [][2]string{
		{`"dailyMaintenanceWindow": {"startTime": "99:99"}`, "HH:MM"},
		{`"recurringWindow": {"recurrence": "FREQ=DAILY", "window": ` + backwards + `}`, "must end after it starts"},
		{`"maintenanceExclusions": {"sale": ` + backwards + `}`, "must end after it starts"},
	} {
		isRefused("POST", ":setMaintenancePolicy", `{"maintenancePolicy": {"window": {`+bad[0]+`}}}`, bad[1])
	}
	assert.Equal(t, before.Etag, g.cluster().Etag)
}

func TestAnUpdateOfAutoscalingKeepsWhatItLeavesOut(t *testing.T) {
	g := newGKE(t)
	want := g.createCluster(func(c *container.Cluster) {
		c.Autoscaling = &container.ClusterAutoscaling{
			EnableNodeAutoprovisioning: true, ResourceLimits: []*container.ResourceLimit{{ResourceType: "cpu", Maximum: 8}, {ResourceType: "memory", Maximum: 32}},
			AutoprovisioningNodePoolDefaults: &container.AutoprovisioningNodePoolDefaults{ServiceAccount: "nodes@demo.iam.gserviceaccount.com"},
		}
	}).Autoscaling
	assert.Equal(t, []string{"https://www.googleapis.com/auth/userinfo.email", "https://www.googleapis.com/auth/cloud-platform"}, want.AutoprovisioningNodePoolDefaults.OauthScopes)
	updated := func(scaling container.ClusterAutoscaling) *container.ClusterAutoscaling {
		g.run(g.update(&container.ClusterUpdate{DesiredClusterAutoscaling: &scaling}))
		return g.cluster().Autoscaling
	}
	want.AutoscalingProfile = "OPTIMIZE_UTILIZATION"
	assert.Equal(t, want, updated(container.ClusterAutoscaling{EnableNodeAutoprovisioning: true, AutoscalingProfile: want.AutoscalingProfile}))
	want.EnableNodeAutoprovisioning, want.ResourceLimits = false, nil
	assert.Equal(t, want, updated(container.ClusterAutoscaling{}))
}

func TestWorkloadIdentityIsTurnedOffInThePoolsFirst(t *testing.T) {
	g := newGKE(t)
	g.createCluster(func(c *container.Cluster) {
		c.WorkloadIdentityConfig = &container.WorkloadIdentityConfig{WorkloadPool: "demo.svc.id.goog"}
	})
	turnOff := g.update(&container.ClusterUpdate{DesiredWorkloadIdentityConfig: &container.WorkloadIdentityConfig{}})
	g.bad(turnOff, "while a node pool uses GKE_METADATA")
	g.run(g.pools.Update(defaultPool, &poolUpdate{WorkloadMetadataConfig: &container.WorkloadMetadataConfig{Mode: "GCE_METADATA"}}))
	g.run(turnOff)
	g.run(g.setSize(2))
}

func TestSecurityDefaultsFollowTheVersion(t *testing.T) {
	const key = "projects/demo/locations/us-central1/keyRings/ring/cryptoKeys/etcd"
	g := newGKE(t)
	for version, want := range map[string][]string{"1.34": {"ENABLED", "ENCRYPTED"}, "1.35": {"LIMITED", "ALL_OBJECTS_ENCRYPTION_ENABLED"}} {
		cluster := g.createCluster(atVersion(version), func(c *container.Cluster) {
			c.DatabaseEncryption = &container.DatabaseEncryption{State: "ENCRYPTED", KeyName: key}
		})
		assert.Equal(t, want, []string{cluster.AnonymousAuthenticationConfig.Mode, cluster.DatabaseEncryption.State})
		g.run(g.update(&container.ClusterUpdate{DesiredDatabaseEncryption: &container.DatabaseEncryption{State: "DECRYPTED"}}))
		g.run(g.update(&container.ClusterUpdate{DesiredLoggingService: "none"}))
		assert.Equal(t, []string{key}, g.cluster().DatabaseEncryption.DecryptionKeys)
		g.run(g.clusters.Delete(clusterPath))
	}
}

func TestAddonsThatAreAskedToBeOff(t *testing.T) {
	g := newGKE(t)
	off := &container.AddonsConfig{
		CloudRunConfig: &container.CloudRunConfig{Disabled: true}, GcePersistentDiskCsiDriverConfig: &container.GcePersistentDiskCsiDriverConfig{},
	}
	addons := g.createCluster(func(c *container.Cluster) { c.AddonsConfig = off }).AddonsConfig
	assert.Equal(t, []any{"LOAD_BALANCER_TYPE_EXTERNAL", true}, []any{addons.CloudRunConfig.LoadBalancerType, addons.GcePersistentDiskCsiDriverConfig.Enabled})
	g.run(g.update(&container.ClusterUpdate{DesiredAddonsConfig: off}))
	assert.False(t, g.cluster().AddonsConfig.GcePersistentDiskCsiDriverConfig.Enabled)
}
