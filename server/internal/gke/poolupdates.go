package gke

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/container"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/resource"
)

// changePool declares a verb that changes a pool, and returns its handler. apply checks what it changes. It is rehearsed when the
// call arrives, and takes effect once the operation gets going. The operation then lasts until the pool's groups have followed.
func changePool[R any](s *service, verb, operationType string, apply func(*ctx, *cluster, *pool, *R) error) func(*ctx, *R) (*container.Operation, error) {
	change := resource.Change(queueTime, func(c *ctx, p *pool, request *R) error {
		cl, err := s.clusterOf(c)
		if err != nil {
			return err
		}
		return asRefusal(cmp.Or(s.checkNotCancelled(c, p.Operation), apply(c, cl, p, request)))
	})
	change.Stages = append(change.Stages, poolStage{Run: s.awaitGroups})
	s.pools.DefineWork(verb, change)
	return onPool(s, func(c *ctx, cl *cluster, p *pool, request *R) (*container.Operation, error) {
		if err := cmp.Or(s.checkIdle(c, cl), checkEtag(*cmp.Or(api.FieldOf[string](request, "etag"), new(string)), p.GKE.Etag)); err != nil {
			return nil, err
		}
		if err := s.pools.Accept(c, verb, request); err != nil {
			return nil, err
		}
		return s.beginOnPool(c, verb, operationType, reconciling), nil
	})
}

func (s *service) definePoolUpdates() {
	s.updatePool = changePool(s, "update", upgradeNodes, s.applyPoolUpdate)
	s.scalePool = changePool(s, "setAutoscaling", updateCluster, setAutoscaling)
	manage := changePool(s, "setManagement", "SET_NODE_POOL_MANAGEMENT", setManagement)
	handle(s, "clusters.nodePools.update", s.updatePool)
	s.note("clusters.nodePools.update", "A blue-green upgrade replaces a zone's nodes all at once, in the same group, and then soaks.")
	handle(s, "clusters.nodePools.setAutoscaling", s.scalePool)
	handle(s, "clusters.nodePools.setSize", changePool(s, "setSize", "SET_NODE_POOL_SIZE", s.resize))
	handle(s, "clusters.nodePools.rollback", changePool(s, "rollback", upgradeNodes, rollBack))
	handle(s, "clusters.nodePools.setManagement", onPool(s, func(c *ctx, cl *cluster, _ *pool, request *container.SetNodePoolManagementRequest) (*container.Operation, error) {
		if cl.Operation != "" { // this method has its own words for the conflict
			return nil, apierr.FailedPrecondition.Errorf("Cluster is currently being created, deleted, updated or repaired and cannot be updated.")
		}
		return manage(c, request)
	}))

	s.endSoak = s.pools.DefineUpdateTimer("endSoak", finishSoak)
	handle(s, "clusters.nodePools.completeUpgrade", onPool(s, func(c *ctx, _ *cluster, _ *pool, _ *container.CompleteNodePoolUpgradeRequest) (*container.Empty, error) {
		return &container.Empty{}, s.pools.Update(c, c.Target, finishSoak)
	}))
}

func setAutoscaling(_ *ctx, _ *cluster, p *pool, request *container.SetNodePoolAutoscalingRequest) error {
	if request.Autoscaling == nil {
		return errRequired("autoscaling")
	}
	p.GKE.Autoscaling = request.Autoscaling
	return completeAutoscaling(p.GKE)
}

func setManagement(_ *ctx, cl *cluster, p *pool, request *container.SetNodePoolManagementRequest) error {
	if request.Management == nil {
		return errRequired("management")
	}
	p.GKE.Management = request.Management
	return checkManagement(cl.GKE, request.Management)
}

func (s *service) resize(c *ctx, cl *cluster, p *pool, request *container.SetNodePoolSizeRequest) error {
	if err := checkSize("node_count", request.NodeCount); err != nil {
		return err
	}
	added, needed := request.NodeCount*len(p.GKE.Locations)-s.nodeCount(c, p), map[string]int64{}
	s.countUsage(c, cl, p.GKE, added, needed)
	if err := checkQuota(c, needed); err != nil {
		return err
	}
	p.GKE.InitialNodeCount = request.NodeCount
	for _, g := range p.Groups {
		if !c.Exists(g.manager()) {
			continue // it will be made again
		}
		if err := s.compute.EditGroup(c, g.manager(), func(m *gce.InstanceGroupManager) { m.TargetSize.Value = request.NodeCount }); err != nil {
			return err
		}
	}
	return nil
}

// poolSettings is where an update's fields go in a pool. The others go in its config, under the same names.
var poolSettings = settings{
	"locations": "locations", "upgradeSettings": "upgradeSettings", "queuedProvisioning": "queuedProvisioning", "nodeDrainConfig": "nodeDrainConfig",
	"maintenancePolicy": "maintenancePolicy", "image": "config.nodeImageConfig.image", "imageProject": "config.nodeImageConfig.imageProject",
	"labels": "config.labels from labels", "taints": "config.taints from taints", "tags": "config.tags from tags", "resourceLabels": "config.resourceLabels from labels",
	"nodeNetworkConfig": "networkConfig.*", "bootDisk": "config.bootDisk.*", "nodeVersion": "",
}

func (s *service) applyPoolUpdate(c *ctx, cl *cluster, p *pool, request *container.UpdateNodePoolRequest) (err error) {
	before, np := api.Clone(p.GKE), p.GKE
	changed, err := poolSettings.apply(np, request, func(field string) string { return "config." + field })
	if err != nil {
		return err
	}
	if len(changed) == 0 {
		var fields []string
		for _, field := range api.TypeOf(request).Fields() {
			if !slices.Contains(addressing, field.Name) {
				fields = append(fields, "'"+api.SnakeCase(field.Name)+"'")
			}
		}
		return invalid("At least one of [%s] must be specified.", strings.Join(fields, ", "))
	}
	if request.NodeVersion != "" && request.NodeVersion != np.Version {
		if np.Version, err = nodeVersion(cl.GKE, request.NodeVersion); err != nil {
			return err
		}
	}
	if was, is := before.NetworkConfig, np.NetworkConfig; is.Subnetwork != was.Subnetwork || is.PodRange != was.PodRange || is.PodIpv4CidrBlock != was.PodIpv4CidrBlock {
		return invalid("The subnetwork and the pod range of a node pool cannot be changed.")
	}
	if was := builtInGPUs(c, before.Config.MachineType); request.Accelerators == nil && was != nil && !api.Equal(was, builtInGPUs(c, np.Config.MachineType)) {
		np.Config.Accelerators = nil // they go with the machine that had them
	}
	// The boot disk has two sets of fields, and whichever the request has wins.
	disk := orEmpty(request.BootDisk)
	np.Config.DiskType = cmp.Or(request.DiskType, disk.DiskType, before.Config.DiskType)
	np.Config.DiskSizeGb = int(cmp.Or(request.DiskSizeGb, disk.SizeGb, before.Config.BootDisk.SizeGb))
	np.Config.BootDisk.DiskType, np.Config.BootDisk.SizeGb = disk.DiskType, disk.SizeGb
	if err := s.completePool(c, cl, np); err != nil {
		return err
	}
	planRollout(p, before)
	return s.checkBuildable(c, cl, np)
}
