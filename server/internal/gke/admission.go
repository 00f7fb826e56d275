package gke

import (
	"github.com/gcesim/gcesim/server/internal/api/container"
	"github.com/gcesim/gcesim/server/internal/apierr"
)

// checkNewNodes refuses new pools of the cluster c.Target if Compute would refuse their groups, or lacks the quota.
func (s *service) checkNewNodes(c *ctx, cl *cluster, pools ...string) error {
	needed := map[string]int64{}
	for _, id := range pools {
		c := c.At(c.Target.Child(s.pools.Collection, id))
		np := s.pools.Get(c, c.Target).GKE
		if err := s.checkBuildable(c, cl, np); err != nil {
			return err
		}
		s.countUsage(c, cl, np, np.InitialNodeCount*len(np.Locations), needed)
	}
	return checkQuota(c, needed)
}

// checkBuildable rehearses the first group of the pool c.Target.
func (s *service) checkBuildable(c *ctx, cl *cluster, np *container.NodePool) error {
	return asRefusal(c.Rehearse(func() error { return s.addGroup(c, cl, &pool{GKE: np}, np.Locations[0], 0) }))
}

func (s *service) countUsage(c *ctx, cl *cluster, np *container.NodePool, nodes int, needed map[string]int64) {
	s.compute.Usage(c, nodeProperties(c, cl, np), func(metric string, amount int64) { needed[metric] += amount * int64(nodes) })
}

// checkQuota looks only at the region, as GKE does. A project-wide quota fails the nodes later.
func checkQuota(c *ctx, needed map[string]int64) error {
	for _, quota := range c.Quotas(regionOf(c.Target)) {
		wanted, free := float64(needed[quota.Metric]), max(0, quota.Limit.Value-quota.Usage.Value)
		if wanted > free {
			return apierr.PermissionDenied.Errorf("Insufficient regional quota to satisfy request: resource %q: request requires '%.1f' and is short '%.1f'. "+
				"project has a quota of '%.1f' with '%.1f' available. View and manage quotas at https://console.cloud.google.com/iam-admin/quotas?usage=USED&project=%s.",
				quota.Metric, wanted, wanted-free, quota.Limit.Value, free, c.Target.Project)
		}
	}
	return nil
}
