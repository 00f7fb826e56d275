package resource

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/store"
)

const (
	// defaultLimit is too high to reach, so only the limits that have been set are enforced.
	defaultLimit = 1_000_000_000_000
	// limitsCollection holds a number for each limit that has been set.
	limitsCollection = "quotas"
)

// Metrics names the quotas of each region, and those of a project as a whole. One may be in both lists:
// a global resource then counts towards the project's.
type Metrics struct {
	Regional, Global []string
}

// Usage is filed as terms. Each has a metric as its index, and a region or the project as its value.
func usagePlace(project, region string) string { return project + "/" + region }

func (k *KindFor[P]) appendUsage(terms []store.Term, c *Ctx, name Name, resource P) []store.Term {
	if k.Quota == "" && k.Usage == nil {
		return terms
	}
	regional := usagePlace(name.Project, name.Region())
	use := func(metric string, amount int64) {
		place := regional
		if !slices.Contains(k.registry.Metrics.Regional, metric) {
			place = regional[:len(name.Project)+1]
		}
		if amount != 0 {
			terms = append(terms, store.Term{Index: metric, Value: place, Amount: amount})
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

// limitOf returns the limit that has been set on a metric in one place.
func (c *Ctx) limitOf(metric, place string) int64 {
	doc := c.GetJoined(c.Target.Project, limitsCollection, metric, place)
	if doc == nil {
		return defaultLimit
	}
	body, _ := c.Read(doc)
	return gjson.ParseBytes(body).Int()
}

// checkQuotas refuses a change of c.Target's terms that takes a metric further past its limit.
func (c *Ctx) checkQuotas(before, after []store.Term) error {
	for _, term := range after {
		usedBefore := func(old store.Term) bool { return old.Index == term.Index && old.Amount >= term.Amount }
		if term.Amount == 0 || slices.ContainsFunc(before, usedBefore) {
			continue
		}
		if limit := c.limitOf(term.Index, term.Value); limit < defaultLimit && c.Total(term.Index, term.Value) > limit {
			_, region, _ := strings.Cut(term.Value, "/")
			return apierr.QuotaExceeded(apierr.Quota{Region: region, Metric: term.Index, Limit: limit})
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
	place := usagePlace(c.Target.Project, region)
	for _, metric := range c.cloud.Metrics.in(region) {
		quotas = append(quotas, &gce.Quota{
			Metric: metric, Limit: api.Some(float64(c.limitOf(metric, place))), Usage: api.Some(float64(c.Total(metric, place))),
		})
	}
	return quotas
}

// SetQuota sets one of a project's limits. What already exceeds it is left alone.
func (c *Ctx) SetQuota(project string, quota apierr.Quota) (err error) {
	switch metrics := c.cloud.Metrics.in(quota.Region); {
	case quota.Region != "" && c.Catalog().FindRegion(quota.Region) == nil:
		return apierr.Invalid("region", quota.Region, "Unknown region.")
	case !slices.Contains(metrics, quota.Metric) && quota.Region == "":
		return apierr.Invalid("metric", quota.Metric, "Without a region, it must be one of %s.", strings.Join(metrics, ", "))
	case !slices.Contains(metrics, quota.Metric):
		return apierr.Invalid("metric", quota.Metric, "With a region, it must be one of %s.", strings.Join(metrics, ", "))
	}
	if err := apierr.InRange("limit", quota.Limit, 0, defaultLimit); err != nil {
		return err
	}
	if project, err = c.Project(project); err != nil {
		return err
	}
	key := strings.Join([]string{project, limitsCollection, quota.Metric, usagePlace(project, quota.Region)}, "/")
	c.Put(key, recordDraft{strconv.AppendInt(nil, quota.Limit, 10)})
	return nil
}
