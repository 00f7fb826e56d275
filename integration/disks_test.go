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
