package gke

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/container"
	"github.com/gcesim/gcesim/server/internal/api/gce"
)

const (
	localSSDGb = 375
	// mostLocalSSDs is more than any machine takes, so Compute refuses a count that has been cut down to it.
	mostLocalSSDs = 64
)

// nodeProperties returns the template of a pool's nodes.
func nodeProperties(c *ctx, cl *cluster, np *container.NodePool) *gce.InstanceProperties {
	config := np.Config
	properties := &gce.InstanceProperties{
		MachineType: config.MachineType, MinCPUPlatform: config.MinCPUPlatform, CanIPForward: api.Some(!cl.GKE.IPAllocationPolicy.UseIPAliases),
		Tags: &gce.Tags{Items: append([]string{cl.nodeTag()}, config.Tags...)}, Labels: nodeLabels(c, cl, np),
		Metadata: nodeMetadata(cl, np), Disks: nodeDisks(np), NetworkInterfaces: []*gce.NetworkInterface{nodeInterface(cl, np)}, Scheduling: nodeScheduling(config),
		ServiceAccounts: []*gce.ServiceAccount{{Email: config.ServiceAccount, Scopes: slices.Clone(config.OauthScopes)}},
		ShieldedInstanceConfig: &gce.ShieldedInstanceConfig{
			EnableVtpm: api.Some(true), EnableSecureBoot: api.Some(config.ShieldedInstanceConfig.EnableSecureBoot),
			EnableIntegrityMonitoring: api.Some(config.ShieldedInstanceConfig.EnableIntegrityMonitoring),
		},
	}
	for _, gpu := range config.Accelerators {
		properties.GuestAccelerators = append(properties.GuestAccelerators,
			&gce.AcceleratorConfig{AcceleratorType: gpu.AcceleratorType, AcceleratorCount: api.Some(int(gpu.AcceleratorCount))})
	}
	if confidential := orEmpty(config.ConfidentialNodes); confidential.Enabled {
		properties.ConfidentialInstanceConfig = &gce.ConfidentialInstanceConfig{
			EnableConfidentialCompute: api.Some(true), ConfidentialInstanceType: confidential.ConfidentialInstanceType,
		}
	}
	if features := config.AdvancedMachineFeatures; features != nil {
		properties.AdvancedMachineFeatures = &gce.AdvancedMachineFeatures{EnableNestedVirtualization: features.EnableNestedVirtualization}
		if threads := int(features.ThreadsPerCore.Value); threads != 0 {
			properties.AdvancedMachineFeatures.ThreadsPerCore = api.Some(threads)
		}
	}
	return properties
}

func nodeLabels(c *ctx, cl *cluster, np *container.NodePool) map[string]string {
	labels := map[string]string{}
	maps.Copy(labels, cl.GKE.ResourceLabels)
	maps.Copy(labels, np.Config.ResourceLabels)
	maps.Copy(labels, map[string]string{
		"goog-gke-node": "", "goog-k8s-cluster-name": cl.GKE.Name, "goog-k8s-cluster-location": c.Target.Location(), "goog-k8s-node-pool-name": np.Name,
	})
	return labels
}

func nodeScheduling(config *container.NodeConfig) *gce.Scheduling {
	scheduling := &gce.Scheduling{}
	if config.Spot || config.Preemptible {
		scheduling.Preemptible, scheduling.AutomaticRestart = api.Some(true), api.Some(false)
	}
	if config.Spot {
		scheduling.ProvisioningModel = "SPOT"
	}
	if config.Spot || config.Preemptible || len(config.Accelerators) > 0 || orEmpty(config.ConfidentialNodes).Enabled {
		scheduling.OnHostMaintenance = "TERMINATE"
	}
	return scheduling
}

func nodeDisks(np *container.NodePool) []*gce.AttachedDisk {
	config, image := np.Config, np.Config.NodeImageConfig
	boot := &gce.AttachedDiskInitializeParams{
		SourceImage: "projects/" + image.ImageProject + "/global/images/" + image.Image, DiskType: config.DiskType,
		DiskSizeGb: api.Some(config.BootDisk.SizeGb), Labels: map[string]string{"goog-gke-volume": ""},
		ProvisionedIops:       api.Opt[int64]{Value: config.BootDisk.ProvisionedIops, Set: config.BootDisk.ProvisionedIops != 0},
		ProvisionedThroughput: api.Opt[int64]{Value: config.BootDisk.ProvisionedThroughput, Set: config.BootDisk.ProvisionedThroughput != 0},
	}
	disks := []*gce.AttachedDisk{{Boot: api.Some(true), AutoDelete: api.Some(true), InitializeParams: boot}}
	if config.BootDiskKmsKey != "" {
		disks[0].DiskEncryptionKey = &gce.CustomerEncryptionKey{KmsKeyName: config.BootDiskKmsKey}
	}
	scratch := 0
	for _, count := range localSSDCounts(config) {
		scratch += count
	}
	for range min(scratch, mostLocalSSDs) {
		disks = append(disks, &gce.AttachedDisk{
			Type: "SCRATCH", Interface: "NVME", AutoDelete: api.Some(true),
			InitializeParams: &gce.AttachedDiskInitializeParams{DiskType: "local-ssd", DiskSizeGb: api.Some[int64](localSSDGb)},
		})
	}
	return disks
}

func nodeInterface(cl *cluster, np *container.NodePool) *gce.NetworkInterface {
	config := np.NetworkConfig
	nic := &gce.NetworkInterface{Network: cl.GKE.NetworkConfig.Network, Subnetwork: config.Subnetwork}
	if config.PodRange != "" {
		nic.AliasIPRanges = []*gce.AliasIpRange{{SubnetworkRangeName: config.PodRange, IPCidrRange: fmt.Sprint("/", np.PodIpv4CidrSize)}}
	}
	if !config.EnablePrivateNodes.Value {
		nic.AccessConfigs = []*gce.AccessConfig{{Name: "external-nat"}}
	}
	if orEmpty(np.Config.Gvnic).Enabled {
		nic.NicType = "GVNIC"
	}
	return nic
}

func nodeMetadata(cl *cluster, np *container.NodePool) *gce.Metadata {
	labels := []string{"cloud.google.com/gke-nodepool=" + np.Name}
	for _, key := range slices.Sorted(maps.Keys(np.Config.Labels)) {
		labels = append(labels, key+"="+np.Config.Labels[key])
	}
	// Cluster Autoscaler reads a group's labels and taints from these.
	var taints []string
	for _, taint := range np.Config.Taints {
		taints = append(taints, taint.Key+"="+taint.Value+":"+taintEffects[taint.Effect])
	}
	entries := maps.Clone(np.Config.Metadata)
	maps.Copy(entries, map[string]string{
		"cluster-name": cl.GKE.Name, "cluster-location": cl.GKE.Location, "cluster-uid": cl.GKE.ID, "kube-labels": strings.Join(labels, ","),
		"kube-env": fmt.Sprintf("AUTOSCALER_ENV_VARS: node_labels=%s;node_taints=%s\nCLUSTER_NAME: %s\nNODE_CONFIG_DIGEST: %q\n",
			strings.Join(labels, ","), strings.Join(taints, ","), cl.GKE.Name, bootDigest(np)),
	})
	metadata := &gce.Metadata{}
	for _, key := range slices.Sorted(maps.Keys(entries)) {
		metadata.Items = append(metadata.Items, &gce.MetadataItems{Key: key, Value: api.Some(entries[key])})
	}
	return metadata
}

var taintEffects = map[string]string{"NO_SCHEDULE": "NoSchedule", "PREFER_NO_SCHEDULE": "PreferNoSchedule", "NO_EXECUTE": "NoExecute"}

// bootDigest stands for the settings that a node takes as it boots, which only a new node can have changed.
func bootDigest(np *container.NodePool) string {
	config := *np.Config
	config.Labels, config.Taints, config.Tags, config.ResourceLabels, config.ResourceManagerTags = nil, nil, nil, nil, nil
	return digest(api.Encode(&container.NodePool{Version: np.Version, Config: &config, NetworkConfig: np.NetworkConfig}, api.AnyVersion))
}
