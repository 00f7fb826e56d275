package compute

import (
	"sync"
	"time"

	"github.com/gcesim/gcesim/fixtures/catalog"
	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/resource"
)

// catalogTimestamp is the creation time of everything in the catalogue.
var catalogTimestamp = sync.OnceValue(func() string { return resource.FormatTime(time.Unix(0, 0)) })

func (s *service) declareLocations() {
	resource.Declare(s.registry, resource.Kind[gce.Region]{
		Collection: "regions", Noun: "region", Standard: resource.Read,
		Catalog: &resource.Catalog[gce.Region]{
			Names: func(c *ctx, _ name) []string { return c.Catalog().RegionNames() },
			Build: buildRegion,
		},
	})
	s.zones = resource.Declare(s.registry, resource.Kind[gce.Zone]{
		Collection: "zones", Noun: "zone", Resources: []string{"zones", "regionZones"}, Standard: resource.Read,
		Catalog: &resource.Catalog[gce.Zone]{
			Names: func(c *ctx, list name) []string {
				if region := c.Catalog().FindRegion(list.Region()); region != nil {
					return region.ZoneNames()
				}
				return c.Catalog().ZoneNames()
			},
			Build: buildZone,
		},
	})
}

func isRegion(c *ctx, text string) bool { return c.Catalog().FindRegion(text) != nil }

// checkZoneInRegion refuses a name or a link of a zone that is not in c.Target's region.
func checkZoneInRegion(c *ctx, field, reference string) error {
	if zone := resource.LastName(reference); c.Catalog().FindZone(zone) == nil || catalog.RegionOf(zone) != c.Target.Region() {
		return apierr.Invalid(field, reference, "Must be a zone of region %s.", c.Target.Region())
	}
	return nil
}

func zoneLink(project, zone string) string {
	return name{Project: project, Collection: "zones", Name: zone}.Link()
}

func buildRegion(c *ctx, n name) *gce.Region {
	entry := c.Catalog().FindRegion(n.Name)
	if entry == nil {
		return nil
	}
	region := &gce.Region{
		ID: api.Some(catalog.ID(entry.ID, n.Name)), CreationTimestamp: catalogTimestamp(), Name: n.Name,
		Description: api.Some(n.Name), Status: "UP", SelfLink: n.Link(), SupportsPzs: api.Some(true), Quotas: c.Quotas(n.Name),
	}
	for _, zone := range entry.Zones {
		region.Zones = append(region.Zones, zoneLink(n.Project, zone.Name))
		region.SupportsPzs.Value = region.SupportsPzs.Value && zone.SupportsPzs
	}
	return region
}

func buildZone(c *ctx, n name) *gce.Zone {
	entry := c.Catalog().FindZone(n.Name)
	if entry == nil {
		return nil
	}
	status := "UP"
	if isDown(c, n.Project, n.Name) {
		status = "DOWN"
	}
	return &gce.Zone{
		ID: api.Some(catalog.ID(entry.ID, n.Name)), CreationTimestamp: catalogTimestamp(), Name: n.Name,
		Description: api.Some(n.Name), Status: status, SelfLink: zoneLink(n.Project, n.Name),
		Region:                name{Project: n.Project, Collection: "regions", Name: catalog.RegionOf(n.Name)}.Link(),
		AvailableCPUPlatforms: entry.Platforms(), SupportsPzs: api.Some(entry.SupportsPzs),
	}
}
