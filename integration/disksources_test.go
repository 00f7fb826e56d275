package integration

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/api/compute/v1"

	"github.com/gcesim/gcesim/server"
)

const (
	rateExceeded = "RESOURCE_OPERATION_RATE_EXCEEDED"
	tooFrequent  = "Too frequent operations from the source resource."
)

func idOf(id uint64) string { return strconv.FormatUint(id, 10) }

func (c *cloud) insertDisk(disk *compute.Disk) write { return c.Disks.Insert(project, zone, disk) }

// createSnapshot takes a snapshot named snap.
func (c *cloud) createSnapshot(disk string) *compute.Snapshot {
	const name = "snap"
	c.t.Helper()
	c.do(c.Disks.CreateSnapshot(project, zone, disk, &compute.Snapshot{Name: name}))
	return get(c, c.Snapshots.Get(project, name))
}

func regionalDisk(name string, zones ...string) *compute.Disk {
	disk := &compute.Disk{Name: name, Type: "regions/" + region + "/diskTypes/pd-balanced", SizeGb: 20}
	for _, letter := range zones {
		disk.ReplicaZones = append(disk.ReplicaZones, "projects/demo/zones/us-central1-"+letter)
	}
	return disk
}

func TestEachCopyKnowsItsSource(t *testing.T) {
	c := newCloud(t)
	boot := c.createDisk(&compute.Disk{Name: "boot", SourceImage: debian, SizeGb: 20, Type: diskType("pd-balanced")})
	public := get(c, c.Images.GetFromFamily("debian-cloud", "debian-12"))
	assert.Equal(t, []string{public.SelfLink, idOf(public.Id)}, []string{boot.SourceImage, boot.SourceImageId})

	snapshot := c.createSnapshot("boot")
	assert.Equal(t, []any{"READY", boot.SelfLink, idOf(boot.Id), int64(20), []string{"us"}},
		[]any{snapshot.Status, snapshot.SourceDisk, snapshot.SourceDiskId, snapshot.DiskSizeGb, snapshot.StorageLocations})
	c.do(c.InstantSnapshots.Insert(project, zone, &compute.InstantSnapshot{Name: "now", SourceDisk: boot.SelfLink}))
	instant := get(c, c.InstantSnapshots.Get(project, zone, "now"))

	restored := c.createDisk(&compute.Disk{Name: "restored", SourceSnapshot: "global/snapshots/snap"})
	clone := c.createDisk(&compute.Disk{Name: "clone", SourceDisk: boot.SelfLink})
	rewound := c.createDisk(&compute.Disk{Name: "rewound", SourceInstantSnapshot: instant.SelfLink})
	assert.Equal(t, []string{idOf(snapshot.Id), idOf(boot.Id), idOf(instant.Id)},
		[]string{restored.SourceSnapshotId, clone.SourceDiskId, rewound.SourceInstantSnapshotId})
	for _, disk := range []*compute.Disk{restored, clone, rewound} {
		assert.EqualValues(t, 20, disk.SizeGb, disk.Name)
		assert.Equal(t, public.Licenses, disk.Licenses, disk.Name)
		assert.Equal(t, public.GuestOsFeatures, disk.GuestOsFeatures, disk.Name)
	}
	again := c.createDisk(&compute.Disk{Name: "again", SourceImage: debian, Licenses: public.Licenses, GuestOsFeatures: public.GuestOsFeatures})
	assert.Equal(t, []any{public.Licenses, public.GuestOsFeatures}, []any{again.Licenses, again.GuestOsFeatures}, "none is listed twice")

	c.do(c.Disks.Delete(project, zone, "boot"))
	assert.Equal(t, boot.SelfLink, get(c, c.Snapshots.Get(project, "snap")).SourceDisk, "a snapshot outlives its disk")
	missing(c, c.InstantSnapshots.Get(project, zone, "now"))
	c.do(c.Snapshots.Delete(project, "snap"))
	assert.Equal(t, snapshot.SelfLink, c.disk("restored").SourceSnapshot)
}

func TestBadSourcesAreRefused(t *testing.T) {
	c := newCloud(t)
	data := c.createDisk(&compute.Disk{Name: "data", SizeGb: 20})
	snapshot := c.createSnapshot("data")
	c.invalid(c.insertDisk(&compute.Disk{Name: "bad", SourceSnapshot: snapshot.SelfLink, SizeGb: 19}),
		"Requested disk size cannot be smaller than the snapshot size (20 GB)")
	c.invalid(c.insertDisk(&compute.Disk{Name: "bad", SourceDisk: data.SelfLink, SizeGb: 19}), "cannot be smaller than the source disk size (20 GB)")
	c.invalid(c.insertDisk(&compute.Disk{Name: "bad", SourceSnapshot: "global/snapshots/gone"}),
		"Invalid value for field 'resource.sourceSnapshot': 'global/snapshots/gone'. The referenced snapshot resource cannot be found.")
	c.invalid(c.insertDisk(&compute.Disk{Name: "bad", SourceSnapshot: snapshot.SelfLink, SourceImage: debian}), "Only one of")
	c.invalid(c.Disks.Insert(project, "us-central1-b", &compute.Disk{Name: "bad", SourceDisk: data.SelfLink}), "must be in the source's zone")
	c.invalid(c.InstantSnapshots.Insert(project, zone, &compute.InstantSnapshot{Name: "bad", SourceDisk: data.SelfLink}),
		"pd-standard does not support instant snapshots")
	c.invalid(c.Snapshots.Insert(project, &compute.Snapshot{Name: "bad"}), "must be specified")
	c.invalid(c.Snapshots.Insert(project, &compute.Snapshot{Name: "bad", SourceDisk: data.SelfLink, StorageLocations: []string{"mars"}}),
		"'resource.storageLocations'")
	refused(c, c.Disks.CreateSnapshot(project, zone, "data", &compute.Snapshot{Name: "snap"}), 409, "alreadyExists", "/snapshots/snap'")
	assert.Len(t, get(c, c.Disks.List(project, zone)).Items, 1)
}

func TestASnapshotIsNotReadyUntilItIsUploaded(t *testing.T) {
	c := newCloud(t, manual)
	data := c.createDisk(&compute.Disk{Name: "data"})
	for name, request := range map[string]write{
		"by-disk":     c.Disks.CreateSnapshot(project, zone, "data", &compute.Snapshot{Name: "by-disk"}),
		"by-snapshot": c.Snapshots.Insert(project, &compute.Snapshot{Name: "by-snapshot", SourceDisk: data.SelfLink}),
	} {
		c.begin(request)
		assert.Equal(t, "CREATING", get(c, c.Snapshots.Get(project, name)).Status)
		restore := c.insertDisk(&compute.Disk{Name: name, SourceSnapshot: "global/snapshots/" + name})
		refused(c, restore, 400, "resourceNotReady", "is not ready")
		c.settle()
		c.do(restore)
	}
}

func TestASnapshotIsFinishedEvenIfItsDiskGoes(t *testing.T) {
	c := newCloud(t, manual)
	c.createVM("web")
	c.begin(c.Instances.Delete(project, zone, "web"))
	c.advance("40s")
	c.begin(c.Disks.CreateSnapshot(project, zone, "web", &compute.Snapshot{Name: "snap"}))
	c.settle()
	assert.Equal(t, "READY", get(c, c.Snapshots.Get(project, "snap")).Status)
}

func TestRegionalDisks(t *testing.T) {
	c := newCloud(t)
	insert := func(disk *compute.Disk) write { return c.RegionDisks.Insert(project, region, disk) }
	c.invalid(insert(regionalDisk("bad", "a")), "exactly two different replica zones")
	c.invalid(insert(regionalDisk("bad", "a", "b", "c")), "exactly two different replica zones")
	c.invalid(insert(regionalDisk("bad", "a", "z")), "Must be a zone of region us-central1.")
	standard := regionalDisk("bad", "a", "b")
	standard.Type = ""
	c.invalid(insert(standard), "Invalid value for field 'resource.sizeGb': '20'. Disk size cannot be smaller than 200 GB.")

	c.do(insert(regionalDisk("shared", "a", "b")))
	c.do(c.RegionDisks.Resize(project, region, "shared", &compute.RegionDisksResizeRequest{SizeGb: 30}))
	c.do(c.RegionDisks.CreateSnapshot(project, region, "shared", &compute.Snapshot{Name: "snap"}))
	assert.EqualValues(t, 30, get(c, c.Snapshots.Get(project, "snap")).DiskSizeGb)
	assert.Len(t, get(c, c.Disks.AggregatedList(project)).Items["regions/"+region].Disks, 1)
	c.invalid(c.insertDisk(&compute.Disk{Name: "bad", SourceDisk: regionPath + "/disks/shared"}), "cannot be copied to a zonal disk")

	zonal := c.createDisk(&compute.Disk{Name: "zonal", SizeGb: 20})
	cloneTo := func(zones ...string) write {
		clone := regionalDisk("clone", zones...)
		clone.SourceDisk = zonal.SelfLink
		return insert(clone)
	}
	c.invalid(cloneTo("b", "c"), "have it as a replica zone")
	c.do(cloneTo("a", "c"))
}

func TestRegionalSnapshots(t *testing.T) {
	c := newCloud(t)
	c.do(c.RegionDisks.Insert(project, region, regionalDisk("shared", "a", "b")))
	c.do(c.RegionInstantSnapshots.Insert(project, region, &compute.InstantSnapshot{Name: "now", SourceDisk: regionPath + "/disks/shared"}))
	c.do(c.RegionSnapshots.Insert(project, region, &compute.Snapshot{Name: "snap", SourceInstantSnapshot: regionPath + "/instantSnapshots/now"}))
	snapshot := get(c, c.RegionSnapshots.Get(project, region, "snap"))
	assert.Equal(t, []string{region}, snapshot.StorageLocations)
	missing(c, c.Snapshots.Get(project, "snap"))
	assert.EqualValues(t, 20, c.createDisk(&compute.Disk{Name: "restored", SourceSnapshot: snapshot.SelfLink}).SizeGb)
	c.do(c.RegionSnapshots.Delete(project, region, "snap"))
	c.do(c.RegionInstantSnapshots.Delete(project, region, "now"))
}

func TestForceAttachFailsARegionalDiskOver(t *testing.T) {
	c := newCloud(t)
	c.do(c.RegionDisks.Insert(project, region, regionalDisk("shared", "a", "b")))
	shared := &compute.AttachedDisk{Source: regionPath + "/disks/shared"}
	c.createVM("primary", withDisk(shared))
	for _, other := range []string{"us-central1-b", "us-central1-c"} {
		c.do(c.Instances.Insert(project, other, newVM("standby", func(vm *compute.Instance) {
			vm.MachineType = "zones/" + other + "/machineTypes/n2-standard-2"
		})))
	}
	c.invalid(c.Instances.AttachDisk(project, "us-central1-c", "standby", shared).ForceAttach(true), "same zone")
	c.fails(c.Instances.AttachDisk(project, "us-central1-b", "standby", shared), "RESOURCE_IN_USE_BY_ANOTHER_RESOURCE", "/instances/primary'")
	c.do(c.Instances.AttachDisk(project, "us-central1-b", "standby", shared).ForceAttach(true))
	assert.Equal(t, []string{links + "projects/demo/zones/us-central1-b/instances/standby"}, get(c, c.RegionDisks.Get(project, region, "shared")).Users)
	assert.Len(t, c.vm("primary").Disks, 1)

	zonal := c.createDisk(&compute.Disk{Name: "zonal"})
	c.invalid(c.Instances.AttachDisk(project, zone, "primary", &compute.AttachedDisk{Source: zonal.SelfLink}).ForceAttach(true), "Only a regional disk")
}

func TestRateRulesApplyOnlyWhenTimePasses(t *testing.T) {
	for _, rule := range []struct {
		name, wait, message string
		call                func(c *cloud, name string) write
	}{
		{"clone", "30s", "Operation rate exceeded for resource '" + zonePath + "/disks/data'. " + tooFrequent, func(c *cloud, name string) write {
			return c.insertDisk(&compute.Disk{Name: name, SourceDisk: zonePath + "/disks/data"})
		}},
		{"restore", "10m", "Operation rate exceeded for resource '" + globalPath + "/snapshots/snap'. " + tooFrequent, func(c *cloud, name string) write {
			return c.insertDisk(&compute.Disk{Name: name, SourceSnapshot: "global/snapshots/snap"})
		}},
		{"instant snapshot", "30s", "The previous instant snapshot is too recent. To create an instant snapshot, wait at least 30 seconds and try again.",
			func(c *cloud, name string) write {
				return c.InstantSnapshots.Insert(project, zone, &compute.InstantSnapshot{Name: name, SourceDisk: zonePath + "/disks/data"})
			}},
	} {
		first := func(c *cloud) {
			c.createDisk(&compute.Disk{Name: "data", Type: diskType("pd-ssd")})
			c.createSnapshot("data")
			c.do(rule.call(c, "first"))
		}
		for _, timing := range []server.Timing{server.Manual, server.Realistic} {
			t.Run(rule.name+" in "+string(timing)+" timing", func(t *testing.T) {
				c := newCloud(t, server.Options{Timing: timing})
				first(c)
				assert.EqualValues(t, 403, c.fails(rule.call(c, "second"), rateExceeded, rule.message).HttpErrorStatusCode)
				c.advance(rule.wait)
				c.do(rule.call(c, "second"))
			})
		}
		t.Run(rule.name+" in instant timing", func(t *testing.T) {
			c := newCloud(t)
			first(c)
			c.do(rule.call(c, "second"))
		})
	}
}

func TestClonesShareTheirSourcesRate(t *testing.T) {
	c := newCloud(t, manual)
	data := c.createDisk(&compute.Disk{Name: "data"})
	clone := c.createDisk(&compute.Disk{Name: "clone", SourceDisk: data.SelfLink})
	c.fails(c.insertDisk(&compute.Disk{Name: "second", SourceDisk: clone.SelfLink}), rateExceeded, tooFrequent)
}

func TestAsynchronousReplication(t *testing.T) {
	const far = "us-east1-b"
	c := newCloud(t, manual)
	primary := c.createDisk(&compute.Disk{Name: "primary", Type: diskType("pd-ssd"), SizeGb: 50})
	secondary := func(zone string, sizeGb int64) write {
		return c.Disks.Insert(project, zone, &compute.Disk{
			Name: "secondary", SizeGb: sizeGb, Type: "zones/" + zone + "/diskTypes/pd-ssd",
			AsyncPrimaryDisk: &compute.DiskAsyncReplication{Disk: primary.SelfLink},
		})
	}
	c.invalid(secondary("us-central1-b", 50), "another region")
	c.invalid(secondary(far, 60), "the size of its primary")
	c.do(secondary(far, 50))

	const path = "projects/demo/zones/" + far + "/disks/secondary"
	bothAre := func(state string) {
		t.Helper()
		assert.Equal(t, state, c.disk("primary").ResourceStatus.AsyncSecondaryDisks[path].State)
		assert.Equal(t, state, get(c, c.Disks.Get(project, far, "secondary")).ResourceStatus.AsyncPrimaryDisk.State)
	}
	bothAre("CREATED")
	start := c.Disks.StartAsyncReplication(project, zone, "primary", &compute.DisksStartAsyncReplicationRequest{AsyncSecondaryDisk: path})
	c.begin(start)
	bothAre("STARTING")
	c.settle()
	bothAre("ACTIVE")
	refused(c, c.Disks.Delete(project, far, "secondary"), 400, "invalidResourceUsage", "until its asynchronous replication is stopped")
	refused(c, c.Disks.CreateSnapshot(project, far, "secondary", &compute.Snapshot{Name: "snap"}), 400, "invalidResourceUsage", "A secondary disk")
	c.do(c.Disks.Resize(project, zone, "primary", &compute.DisksResizeRequest{SizeGb: 70}))
	assert.EqualValues(t, 70, get(c, c.Disks.Get(project, far, "secondary")).SizeGb)

	c.begin(c.Disks.StopAsyncReplication(project, far, "secondary"))
	bothAre("STOPPING")
	c.settle()
	bothAre("STOPPED")
	refused(c, start, 400, "invalidResourceUsage", "only once")
	c.do(c.Disks.Delete(project, far, "secondary"))
	assert.Empty(t, c.disk("primary").AsyncSecondaryDisks)
}

func TestConsistencyGroupsAreClonedAndStoppedTogether(t *testing.T) {
	c := newCloud(t)
	group := c.createPolicy(&compute.ResourcePolicy{Name: "group", DiskConsistencyGroupPolicy: &compute.ResourcePolicyDiskConsistencyGroupPolicy{}})
	for _, name := range []string{"data", "log"} {
		disk := c.createDisk(&compute.Disk{Name: name, Type: diskType("pd-ssd"), SizeGb: 10, ResourcePolicies: []string{group.SelfLink}})
		c.do(c.Disks.Insert(project, "us-east1-b", &compute.Disk{Name: name, SizeGb: 10, AsyncPrimaryDisk: &compute.DiskAsyncReplication{Disk: disk.SelfLink}}))
		c.do(c.Disks.StartAsyncReplication(project, zone, name, &compute.DisksStartAsyncReplicationRequest{AsyncSecondaryDisk: "zones/us-east1-b/disks/" + name}))
	}
	c.do(c.Disks.BulkInsert(project, zone, &compute.BulkInsertDiskResource{SourceConsistencyGroupPolicy: group.SelfLink}))
	clones := get(c, c.Disks.List(project, zone).Filter("sourceConsistencyGroupPolicyId = "+idOf(group.Id))).Items
	require.Len(t, clones, 2)
	assert.Equal(t, []string{"data", "READY"}, []string{base(clones[0].SourceDisk), clones[0].Status})

	c.do(c.Disks.StopGroupAsyncReplication(project, zone, &compute.DisksStopGroupAsyncReplicationResource{ResourcePolicy: group.SelfLink}))
	for _, name := range []string{"data", "log"} {
		assert.Equal(t, "STOPPED", get(c, c.Disks.Get(project, "us-east1-b", name)).ResourceStatus.AsyncPrimaryDisk.State)
	}
}

func TestAVMSeesItsSecondaryDiskGrow(t *testing.T) {
	c := newCloud(t)
	c.accepts("projects/demo/zones/us-east1-b/disks", "{name: primary, sizeGb: 50, type: zones/us-east1-b/diskTypes/pd-ssd}")
	c.accepts("$zone/disks", "{name: secondary, sizeGb: 50, asyncPrimaryDisk: {disk: zones/us-east1-b/disks/primary}}")
	c.createVM("web", withDisk(&compute.AttachedDisk{Source: c.disk("secondary").SelfLink}))
	c.accepts("projects/demo/zones/us-east1-b/disks/primary/resize", "{sizeGb: 70}")
	assert.EqualValues(t, 70, c.vm("web").Disks[1].DiskSizeGb)
}

func TestASecondaryDiskThatIsLoadedWithoutItsPrimaryCanBeUsed(t *testing.T) {
	c := newCloud(t)
	c.loadFiles(`{"kind": "compute#disk", "name": "secondary", "selfLink": "` + links + zonePath + `/disks/secondary", "sizeGb": "50",
		"asyncPrimaryDisk": {"disk": "` + links + `projects/demo/zones/us-east1-b/disks/gone"}, "resourceStatus": {"asyncPrimaryDisk": {"state": "STOPPED"}}}`)
	c.do(c.Disks.CreateSnapshot(project, zone, "secondary", &compute.Snapshot{Name: "snap"}))
	c.createVM("web", withDisk(&compute.AttachedDisk{Source: c.disk("secondary").SelfLink}))
}
