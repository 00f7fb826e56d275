package integration

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"google.golang.org/api/compute/v1"
)

func TestDiskSizes(t *testing.T) {
	c := newCloud(t)
	blank := c.createDisk(&compute.Disk{Name: "blank"})
	assert.Equal(t, []any{"READY", int64(500), int64(4096)}, []any{blank.Status, blank.SizeGb, blank.PhysicalBlockSizeBytes})
	assert.EqualValues(t, 100, c.createDisk(&compute.Disk{Name: "ssd", Type: diskType("pd-ssd")}).SizeGb)
	assert.EqualValues(t, 1, c.createDisk(&compute.Disk{Name: "tiny", Type: diskType("pd-balanced"), SizeGb: 1}).SizeGb)

	insert := func(disk *compute.Disk) write {
		disk.Name = "bad"
		return c.Disks.Insert(project, zone, disk)
	}
	c.invalid(insert(&compute.Disk{SourceImage: debian, SizeGb: 9}),
		"Invalid value for field 'resource.sizeGb': '9'. Requested disk size cannot be smaller than the image size (10 GB)")
	c.invalid(insert(&compute.Disk{Type: diskType("hyperdisk-balanced"), SizeGb: 3}),
		"Disk size cannot be smaller than 4 GB for disk type hyperdisk-balanced.")
	c.invalid(insert(&compute.Disk{SizeGb: 65537}), "cannot be larger than 65536 GB")
	c.invalid(insert(&compute.Disk{Type: diskType("pd-nonesuch")}), "The referenced diskType resource cannot be found.")
}

func TestResizeAndLabelADisk(t *testing.T) {
	c := newCloud(t)
	c.createVM("web")
	c.invalid(c.Disks.Resize(project, zone, "web", &compute.DisksResizeRequest{SizeGb: 10}),
		"Invalid value for field 'sizeGb': '10'. New disk size '10' GiB must be larger than existing size '10' GiB.")
	c.do(c.Disks.Resize(project, zone, "web", &compute.DisksResizeRequest{SizeGb: 30}))
	assert.EqualValues(t, 30, c.disk("web").SizeGb)
	assert.EqualValues(t, 30, c.vm("web").Disks[0].DiskSizeGb)

	labels := &compute.ZoneSetLabelsRequest{Labels: map[string]string{"env": "prod"}, LabelFingerprint: c.disk("web").LabelFingerprint}
	c.do(c.Disks.SetLabels(project, zone, "web", labels))
	assert.Equal(t, labels.Labels, c.disk("web").Labels)
}

func TestAttachAndDetach(t *testing.T) {
	c := newCloud(t)
	a, data := c.createVM("a"), c.createDisk(&compute.Disk{Name: "data"})
	c.createVM("b")
	attach := func(vm, source, mode string) write {
		return c.Instances.AttachDisk(project, zone, vm, &compute.AttachedDisk{Source: source, Mode: mode})
	}
	c.do(attach("a", data.SelfLink, ""))
	assert.Equal(t, "persistent-disk-1", c.vm("a").Disks[1].DeviceName)
	assert.Equal(t, []string{a.SelfLink}, c.disk("data").Users)

	const inUse = "The disk resource '" + zonePath + "/disks/data' is already being used by '" + zonePath + "/instances/a'"
	c.fails(attach("a", data.SelfLink, ""), "RESOURCE_IN_USE_BY_ANOTHER_RESOURCE", inUse)
	c.fails(attach("b", data.SelfLink, "READ_ONLY"), "RESOURCE_IN_USE_BY_ANOTHER_RESOURCE", inUse)
	refused(c, c.insertVM("c", withDisk(&compute.AttachedDisk{Source: data.SelfLink})), 400, "resourceInUseByAnotherResource", inUse)
	refused(c, c.Disks.Delete(project, zone, "data"), 400, "resourceInUseByAnotherResource", inUse)
	missing(c, attach("a", zonePath+"/disks/nonesuch", ""))
	c.do(c.Disks.Insert(project, "us-central1-b", &compute.Disk{Name: "far"}))
	c.invalid(attach("a", "zones/us-central1-b/disks/far", ""), "Disk must be in the same zone as the instance.")
	c.createDisk(&compute.Disk{Name: "ml", Type: diskType("hyperdisk-ml")})
	c.createVM("small", ofType("e2-small"))
	c.fails(attach("small", zonePath+"/disks/ml", ""), "UNSUPPORTED_OPERATION", "[hyperdisk-ml, e2-small] features are not compatible")
	assert.Empty(t, c.disk("ml").Users)

	c.fails(c.Instances.DetachDisk(project, zone, "a", "data"), "INVALID_USAGE", "No attached disk found with device name 'data'")
	refused(c, c.Instances.DetachDisk(project, zone, "a", "persistent-disk-0"), 400, "invalidResourceUsage",
		"Invalid resource usage: 'To detach the boot disk, the instance must be in TERMINATED state.'.")
	c.do(c.Instances.DetachDisk(project, zone, "a", "persistent-disk-1"))
	assert.Len(t, c.vm("a").Disks, 1)

	c.do(attach("a", data.SelfLink, "READ_ONLY"))
	c.do(attach("b", data.SelfLink, "READ_ONLY"))
	assert.Len(t, c.disk("data").Users, 2)
}

func TestSwapTheBootDisk(t *testing.T) {
	c := newCloud(t)
	c.createVM("web")
	c.do(c.Instances.Stop(project, zone, "web"))
	c.do(c.Instances.DetachDisk(project, zone, "web", "persistent-disk-0"))
	c.fails(c.Instances.Start(project, zone, "web"), "INVALID_USAGE", "no boot disk")
	fresh := c.createDisk(&compute.Disk{Name: "fresh", SourceImage: debian})
	c.do(c.Instances.AttachDisk(project, zone, "web", &compute.AttachedDisk{Source: fresh.SelfLink, Boot: true}))
	c.do(c.Instances.Start(project, zone, "web"))
	c.do(c.Disks.Delete(project, zone, "web"))
}

func TestADiskIsNotReadyUntilItsOperationEnds(t *testing.T) {
	c := newCloud(t, manual)
	c.createVM("web")
	c.begin(c.Disks.Insert(project, zone, &compute.Disk{Name: "data"}))
	attach := c.Instances.AttachDisk(project, zone, "web", &compute.AttachedDisk{Source: zonePath + "/disks/data"})
	refused(c, attach, 400, "resourceNotReady", "The resource '"+zonePath+"/disks/data' is not ready")
	c.settle()

	attaching := c.begin(attach)
	c.begin(c.Disks.Delete(project, zone, "data"))
	assert.Equal(t, "DELETING", c.disk("data").Status)
	assert.Equal(t, "RESOURCE_NOT_FOUND", c.finish(attaching).Error.Errors[0].Code)
	assert.Len(t, c.vm("web").Disks, 1)
}

func TestHyperdiskPerformance(t *testing.T) {
	c := newCloud(t, manual)
	fast := c.createDisk(&compute.Disk{Name: "fast", Type: diskType("hyperdisk-balanced"), SizeGb: 100})
	assert.Equal(t, []any{int64(3600), int64(290), "READ_WRITE_SINGLE"}, []any{fast.ProvisionedIops, fast.ProvisionedThroughput, fast.AccessMode})
	c.invalid(c.insertDisk(&compute.Disk{Name: "bad", ProvisionedIops: 3000}), "cannot be provisioned for disk type pd-standard")
	c.invalid(c.insertDisk(&compute.Disk{Name: "bad", PhysicalBlockSizeBytes: 512}), "4096 and 16384")

	c.createDisk(&compute.Disk{Name: "small", Type: diskType("hyperdisk-balanced"), SizeGb: 4})
	c.invalid(c.Disks.Resize(project, zone, "small", &compute.DisksResizeRequest{SizeGb: 20}), "'provisionedIops': '2000'")
	c.do(c.Disks.Update(project, zone, "small", &compute.Disk{SizeGb: 20, ProvisionedIops: 3000}).Paths("sizeGb,provisionedIops"))

	update := func(disk *compute.Disk, mask string) write {
		return c.Disks.Update(project, zone, "fast", disk).UpdateMask(mask)
	}
	c.invalid(update(&compute.Disk{ProvisionedIops: 50001}, "provisionedIops"), "Must be less than or equal to 50000")
	c.do(update(&compute.Disk{ProvisionedIops: 5000, SizeGb: 200}, "provisionedIops"))
	assert.Equal(t, []int64{5000, 100}, []int64{c.disk("fast").ProvisionedIops, c.disk("fast").SizeGb}, "only what the mask names changes")

	again := update(&compute.Disk{ProvisionedThroughput: 400}, "provisionedThroughput")
	refused(c, again, 400, "invalidResourceUsage", "Cannot update provisioned throughput due to being rate limited.")
	c.do(update(&compute.Disk{SizeGb: 200}, "sizeGb"))
	c.advance("4h")
	c.do(again)
	assert.Equal(t, []int64{400, 200}, []int64{c.disk("fast").ProvisionedThroughput, c.disk("fast").SizeGb})
}

func TestDisksWithSeveralWriters(t *testing.T) {
	c := newCloud(t)
	c.ok("POST", beta+zonePath+"/disks", `{"name": "pair", "type": "`+diskType("pd-ssd")+`", "multiWriter": true}`)
	pair := withDisk(&compute.AttachedDisk{Source: zonePath + "/disks/pair"})
	c.createVM("a", pair)
	c.createVM("b", pair)
	refused(c, c.insertVM("c", pair), 400, "resourceInUseByAnotherResource", "/instances/a'")

	many := c.createDisk(&compute.Disk{Name: "many", Type: diskType("hyperdisk-balanced"), AccessMode: "READ_WRITE_MANY"})
	for _, name := range []string{"c", "d", "e"} {
		c.createVM(name, ofType("n4-standard-2"), withDisk(&compute.AttachedDisk{Source: many.SelfLink}))
	}
	assert.Len(t, c.disk("many").Users, 3)
	refused(c, c.Disks.Update(project, zone, "many", &compute.Disk{AccessMode: "READ_WRITE_SINGLE"}).UpdateMask("accessMode"),
		400, "resourceInUseByAnotherResource", "/instances/c'")
}

func TestAVMHasRoomForOnlySoManyDisks(t *testing.T) {
	c := newCloud(t)
	for machine, limit := range map[string]struct{ diskType, code, message string }{
		"n4-standard-4": {"hyperdisk-balanced", "UNSUPPORTED_OPERATION",
			"Maximum hyperdisk-balanced disks count should be less than or equal to [16], Requested : [17]"},
		"e2-small": {"pd-balanced", "LIMIT_EXCEEDED",
			"Exceeded limit 'maximum_persistent_disks' on resource '" + zonePath + "/instances/e2-small'. Limit: 16"},
	} {
		c.createVM(machine, ofType(machine))
		attach := c.Instances.AttachDisk(project, zone, machine, &compute.AttachedDisk{
			InitializeParams: &compute.AttachedDiskInitializeParams{DiskType: diskType(limit.diskType), DiskSizeGb: 10},
		})
		for range 15 {
			c.do(attach)
		}
		c.fails(attach, limit.code, limit.message)
	}
	assert.Len(t, get(c, c.Disks.List(project, zone).Filter("status = READY")).Items, 32)
}

func TestAnUnnamedDiskNeverTakesOverAnother(t *testing.T) {
	c := newCloud(t)
	c.createDisk(&compute.Disk{Name: "web-1"})
	vm := c.createVM("web", withDisk(&compute.AttachedDisk{AutoDelete: true, InitializeParams: &compute.AttachedDiskInitializeParams{DiskSizeGb: 10}}))
	assert.Equal(t, "web-2", base(vm.Disks[1].Source))
	c.do(c.Instances.SetDiskAutoDelete(project, zone, "web", false, "persistent-disk-0"))
	c.do(c.Instances.Delete(project, zone, "web"))
	assert.NotEmpty(t, c.disk("web").LastDetachTimestamp)
	assert.Empty(t, c.disk("web-1").LastAttachTimestamp)
	missing(c, c.Disks.Get(project, zone, "web-2"))
}

func TestLocalSSDs(t *testing.T) {
	c := newCloud(t)
	scratch := withDisk(&compute.AttachedDisk{Type: "SCRATCH", Interface: "NVME"})
	ssd := c.createVM("web", scratch).Disks[1]
	assert.Equal(t, []any{"local-ssd-0", int64(375), true}, []any{ssd.DeviceName, ssd.DiskSizeGb, ssd.AutoDelete})
	refused(c, c.insertVM("bad", ofType("e2-small"), scratch), 400, "badRequest", "[local-ssd, e2-small] features are not compatible")
	refused(c, c.Instances.Stop(project, zone, "web"), 400, "badRequest", "undefined value for `discard-local-ssd`")
	c.do(c.Instances.Stop(project, zone, "web").DiscardLocalSsd(true))
	assert.Len(t, c.createVM("bundled", ofType("c3-standard-8-lssd")).Disks, 3)
}

func TestBulkSetLabels(t *testing.T) {
	c := newCloud(t)
	labels := map[string]string{"env": "prod"}
	set := c.Disks.BulkSetLabels(project, zone, &compute.BulkZoneSetLabelsRequest{Requests: []*compute.BulkSetLabelsRequest{
		{Labels: labels, LabelFingerprint: c.createDisk(&compute.Disk{Name: "data"}).LabelFingerprint},
	}}).Resource("data")
	c.do(set)
	assert.Equal(t, labels, c.disk("data").Labels)
	refused(c, set, 412, "conditionNotMet", "Labels fingerprint")
}
