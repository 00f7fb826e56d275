package compute

import (
	"time"

	"github.com/gcesim/gcesim/fixtures/catalog"
	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/resource"
)

// provision checks a disk's IOPS and throughput, or gives it the defaults of its type and size.
func provision(disk *gce.Disk, diskType *catalog.DiskType) error {
	settle := func(field string, value *api.Opt[int64], allowed catalog.Bounds) error {
		switch {
		case allowed.Most == 0 && value.Set:
			return apierr.Invalid(field, value.Value, "It cannot be provisioned for disk type %s.", diskType.Name)
		case allowed.Most == 0:
			return nil
		}
		value.Default(min(max(allowed.Default, allowed.Least), allowed.Most))
		return apierr.InRange(field, value.Value, allowed.Least, allowed.Most)
	}
	if err := settle("resource.provisionedIops", &disk.ProvisionedIops, diskType.IOPS(disk.SizeGb.Value)); err != nil {
		return err
	}
	return settle("resource.provisionedThroughput", &disk.ProvisionedThroughput, diskType.Throughput(disk.SizeGb.Value, disk.ProvisionedIops.Value))
}

func checkProvisioningRate(c *ctx, before, after *gce.Disk) error {
	what := "throughput"
	switch {
	case before.ProvisionedIops != after.ProvisionedIops:
		what = "IOPS"
	case before.ProvisionedThroughput == after.ProvisionedThroughput:
		return nil
	}
	rate := resource.Rate{Name: "provisioning", Times: 1, Window: 4 * time.Hour}
	if !after.ProvisionedIops.Set { // Hyperdisk Throughput and ML
		rate.Window = 6 * time.Hour
	}
	if !rate.Allow(c, before) {
		return apierr.InvalidUsage("Cannot update provisioned %s due to being rate limited.", what)
	}
	return nil
}
