package gke

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gcesim/gcesim/fixtures/catalog"
	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/container"
)

const (
	minDiskGb, usualDiskGb = 12, 100
	gpuTaint               = "nvidia.com/gpu"
)

func completeMachine(c *ctx, np *container.NodePool) error {
	config, disk := np.Config, api.Ensure(&np.Config.BootDisk)
	machine, _ := c.Catalog().FindMachine(regionOf(c.Target), config.MachineType)
	if config.ImageType = strings.ToUpper(config.ImageType); !slices.Contains(catalog.NodeImageTypes, config.ImageType) {
		return invalid("Image type %q is not supported. It must be one of %s.", config.ImageType, strings.Join(catalog.NodeImageTypes, ", "))
	}
	if machine == nil {
		return invalid("Invalid machine type %q: it does not exist in zone %q.", config.MachineType, np.Locations[0])
	}
	usualType := "pd-balanced"
	if !machine.Series.Supports(usualType) {
		usualType = machine.Series.DefaultDiskType()
	}
	disk.DiskType, disk.SizeGb = cmp.Or(disk.DiskType, config.DiskType, usualType), cmp.Or(disk.SizeGb, int64(config.DiskSizeGb), usualDiskGb)
	switch {
	case cmp.Or(config.DiskType, disk.DiskType) != disk.DiskType || cmp.Or(int64(config.DiskSizeGb), disk.SizeGb) != disk.SizeGb:
		return invalid("boot_disk must agree with disk_type and disk_size_gb.")
	case disk.SizeGb < minDiskGb:
		return invalid("Node disk size must be at least %d GB, but is %d GB.", minDiskGb, disk.SizeGb)
	case config.Spot && config.Preemptible:
		return invalid("A node pool cannot be both spot and preemptible.")
	}
	config.DiskType, config.DiskSizeGb = disk.DiskType, int(disk.SizeGb)
	if cache := config.EphemeralStorageLocalSsdConfig; cache != nil {
		cache.LocalSsdCount = max(cache.LocalSsdCount, cache.DataCacheCount)
	}
	if len(config.Accelerators) == 0 {
		config.Accelerators = builtInGPUs(c, config.MachineType)
	}
	if config.NodeImageConfig == nil || config.NodeImageConfig.ImageProject == catalog.NodeImageProject {
		config.NodeImageConfig = &container.CustomImageConfig{Image: stockImage(c, np).Name, ImageProject: catalog.NodeImageProject}
	}
	return nil
}

func stockImage(c *ctx, np *container.NodePool) catalog.Image {
	machine, _ := c.Catalog().FindMachine("", np.Config.MachineType)
	return catalog.NodeImage(np.Version, np.Config.ImageType, machine.Series.Architecture() == "ARM64")
}

// localSSDCounts returns the number from each of the settings that ask for local SSDs.
func localSSDCounts(config *container.NodeConfig) []int {
	return []int{
		config.LocalSsdCount, orEmpty(config.LocalNvmeSsdBlockConfig).LocalSsdCount,
		orEmpty(config.EphemeralStorageLocalSsdConfig).LocalSsdCount, orEmpty(config.EphemeralStorageConfig).LocalSsdCount,
	}
}

func checkLocalSSDs(config *container.NodeConfig) error {
	if least := min(slices.Min(localSSDCounts(config)), orEmpty(config.EphemeralStorageLocalSsdConfig).DataCacheCount); least < 0 {
		return invalid("A number of local SSDs must not be negative, but is %d.", least)
	}
	return nil
}

// builtInGPUs returns those that come with a machine type.
func builtInGPUs(c *ctx, machineType string) []*container.AcceleratorConfig {
	if machine, _ := c.Catalog().FindMachine("", machineType); machine != nil && machine.GPU != "" {
		return []*container.AcceleratorConfig{{AcceleratorType: machine.GPU, AcceleratorCount: int64(machine.GPUs)}}
	}
	return nil
}

// taintGPUs keeps ordinary pods off a new pool's GPUs, provided that they have another pool to run in.
func (s *service) taintGPUs(c *ctx, cl *cluster, config *container.NodeConfig) {
	if len(config.Accelerators) == 0 || slices.ContainsFunc(config.Taints, func(taint *container.NodeTaint) bool { return taint.Key == gpuTaint }) {
		return
	}
	for _, other := range s.poolsOf(c, cl) {
		if len(other.GKE.Config.Accelerators) == 0 {
			config.Taints = append(config.Taints, &container.NodeTaint{Key: gpuTaint, Value: "present", Effect: "NO_SCHEDULE"})
			return
		}
	}
}
