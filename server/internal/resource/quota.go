package resource

import (
	"slices"
	"strings"

	"github.com/gcesim/gcesim/fixtures/catalog"
	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/sim"
	"github.com/gcesim/gcesim/store"
)

const (
	// defaultLimit is too high to reach, so only the limits that have been set are enforced.
	defaultLimit = 1_000_000_000_000
	// usageIndex totals each resource's usage by project/region/metric. Global usage has no region.
	usageIndex = "usage"
	// quotaLimits is a project's limits, by the values of usageIndex.
	quotaLimits Record[map[string]int64] = "quotas"
)

// Metrics names the quotas of each region, and those of a project as a whole. One may be in both lists:
// a global resource then counts towards the project's.
type Metrics struct {
	Regional, Global []string
}

func usageKey(project, region, metric string) string { return project + "/" + region + "/" + metric }

func (k *Kind[T]) usage(c *Ctx, name Name, resource *T) (terms []store.Term) {
	use := func(metric string, amount int64) {
		region := name.Region()
		if !slices.Contains(k.registry.Metrics.Regional, metric) {
			region = ""
		}
		if amount != 0 {
			terms = append(terms, store.Term{Index: usageIndex, Value: usageKey(name.Project, region, metric), Amount: amount})
		}
	}
	if k.Quota != "" {
		use(k.Quota, 1)
	}
	if k.Usage != nil {
		k.Usage(c, resource, use)
	}
	return terms
}

func (c *Ctx) limits() map[string]int64 {
	return quotaLimits.Get(c, c.registry.Projects.Get(c, Name{Project: c.Target.Project}))
}

// checkQuotas refuses a change of c.Target's terms that takes a metric further past its limit.
func (c *Ctx) checkQuotas(before, after []store.Term) error {
	var limits map[string]int64
	read := false
	for _, term := range after {
		usedBefore := func(old store.Term) bool { return old.Value == term.Value && old.Amount >= term.Amount }
		if term.Index != usageIndex || slices.ContainsFunc(before, usedBefore) {
			continue
		}
		if !read {
			limits, read = c.limits(), true
		}
		if limit, set := limits[term.Value]; set && c.Total(usageIndex, term.Value) > limit {
			parts := strings.Split(term.Value, "/")
			return apierr.QuotaExceeded(apierr.Quota{Region: parts[1], Metric: parts[2], Limit: limit})
		}
	}
	return nil
}

func (m Metrics) in(region string) []string {
	if region == "" {
		return m.Global
	}
	return m.Regional
}

// Quotas returns the limits and the usage of c.Target's project in a region, or else globally.
func (c *Ctx) Quotas(region string) (quotas []*gce.Quota) {
	limits := c.limits()
	for _, metric := range c.registry.Metrics.in(region) {
		key := usageKey(c.Target.Project, region, metric)
		limit, set := limits[key]
		if !set {
			limit = defaultLimit
		}
		quotas = append(quotas, &gce.Quota{Metric: metric, Limit: api.Some(float64(limit)), Usage: api.Some(float64(c.Total(usageIndex, key)))})
	}
	return quotas
}

// SetQuota sets one of a project's limits. What already exceeds it is left alone.
func (r *Registry) SetQuota(project string, quota apierr.Quota) error {
	switch metrics := r.Metrics.in(quota.Region); {
	case quota.Region != "" && catalog.FindRegion(quota.Region) == nil:
		return apierr.Invalid("region", quota.Region, "Unknown region.")
	case !slices.Contains(metrics, quota.Metric) && quota.Region == "":
		return apierr.Invalid("metric", quota.Metric, "Without a region, it must be one of %s.", strings.Join(metrics, ", "))
	case !slices.Contains(metrics, quota.Metric):
		return apierr.Invalid("metric", quota.Metric, "With a region, it must be one of %s.", strings.Join(metrics, ", "))
	}
	if err := apierr.InRange("limit", quota.Limit, 0, defaultLimit); err != nil {
		return err
	}
	return r.engine.Do(project, func(tx *sim.Tx) (err error) {
		c := &Ctx{Tx: tx, registry: r}
		if c.Target.Project, err = c.Project(project); err != nil {
			return err
		}
		limits := c.limits()
		if limits == nil {
			limits = map[string]int64{}
		}
		limits[usageKey(c.Target.Project, quota.Region, quota.Metric)] = quota.Limit
		quotaLimits.Set(c, r.Projects.Get(c, c.Target), limits)
		return nil
	})
}
