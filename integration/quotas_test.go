package integration

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"google.golang.org/api/compute/v1"
)

func (c *cloud) setQuota(region, metric string, limit int) {
	c.t.Helper()
	c.ok("PUT", "/_gcesim/v1/quotas", fmt.Sprintf(`{"project": %q, "region": %q, "metric": %q, "limit": %d}`, project, region, metric, limit))
}

func usage(quotas []*compute.Quota) map[string]float64 {
	used := map[string]float64{}
	for _, quota := range quotas {
		if quota.Usage != 0 {
			used[quota.Metric] = quota.Usage
		}
	}
	return used
}

func TestQuotasReportLiveUsage(t *testing.T) {
	c := newCloud(t)
	regional := func() map[string]float64 { return usage(get(c, c.Regions.Get(project, region)).Quotas) }
	c.createVM("web")
	c.do(c.RegionDisks.Insert(project, region, regionalDisk("shared", "a", "b")))
	assert.Equal(t, map[string]float64{"N2_CPUS": 2, "INSTANCES": 1, "IN_USE_ADDRESSES": 1, "DISKS_TOTAL_GB": 10, "SSD_TOTAL_GB": 40}, regional())
	global := usage(get(c, c.Projects.Get(project)).Quotas)
	assert.Equal(t, []float64{2, 1, 4}, []float64{global["CPUS_ALL_REGIONS"], global["NETWORKS"], global["FIREWALLS"]})
	assert.Empty(t, usage(get(c, c.Regions.Get(project, "us-east1")).Quotas))

	c.do(c.Instances.Stop(project, zone, "web"))
	assert.Equal(t, map[string]float64{"INSTANCES": 1, "DISKS_TOTAL_GB": 10, "SSD_TOTAL_GB": 40}, regional())
	c.do(c.Instances.Delete(project, zone, "web"))
	assert.Equal(t, map[string]float64{"SSD_TOTAL_GB": 40}, regional())
}

func TestGoingPastAQuotaFailsTheOperation(t *testing.T) {
	c := newCloud(t)
	const message = "Quota 'N2_CPUS' exceeded.  Limit: 3.0 in region us-central1."
	c.setQuota(region, "N2_CPUS", 3)
	c.createVM("a")
	failed := c.fails(c.insertVM("b"), "QUOTA_EXCEEDED", message)
	info := failed.Error.Errors[0].ErrorDetails[0].QuotaInfo
	assert.Equal(t, []any{int64(403), 3.0, region}, []any{failed.HttpErrorStatusCode, info.Limit, info.Dimensions["region"]})
	missing(c, c.Disks.Get(project, zone, "b"))

	c.do(c.Instances.Stop(project, zone, "a"))
	c.createVM("b")
	c.fails(c.Instances.Start(project, zone, "a"), "QUOTA_EXCEEDED", message)
	assert.Equal(t, "TERMINATED", c.vm("a").Status)

	c.setQuota(region, "DISKS_TOTAL_GB", 5)
	c.fails(c.Disks.Resize(project, zone, "a", &compute.DisksResizeRequest{SizeGb: 11}), "QUOTA_EXCEEDED", "'DISKS_TOTAL_GB'")
	c.do(c.Instances.Delete(project, zone, "a")) // what is over its limit can still shrink
	c.setQuota("", "SNAPSHOTS", 0)
	c.fails(c.Disks.CreateSnapshot(project, zone, "b", &compute.Snapshot{Name: "snap"}), "QUOTA_EXCEEDED", "Quota 'SNAPSHOTS' exceeded.  Limit: 0.0 globally.")

	for body, message := range map[string]string{
		`{"project": "demo", "metric": "CPUS", "limit": 1}`:                   "Without a region",
		`{"project": "demo", "metric": "CPUS", "region": "mars", "limit": 1}`: "Unknown region",
		`{"project": "demo", "metric": "IMAGES", "limit": -1}`:                "'limit'",
		`{"project": "demo", "metric": "IMAGES"}`:                             "'limit'",
		`{"metric": "IMAGES", "limit": 1}`:                                    "project",
	} {
		assert.Contains(t, c.send("PUT", "/_gcesim/v1/quotas", body).str("error.message"), message)
	}
}
