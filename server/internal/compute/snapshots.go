package compute

import (
	"cmp"
	"time"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/resource"
)

const (
	snapshotTime        = 20 * time.Second
	maxInstantSnapshots = 32
	upToDate            = "UP_TO_DATE"
	// recycleBinDays is Google's standard rule for how long a deleted snapshot can be recovered.
	recycleBinDays = 3
)

var (
	snapshotRate        = resource.Rate{Name: "snapshots", Times: 6, Window: time.Hour}
	instantSnapshotRate = resource.Rate{Name: "instant-snapshots", Times: 1, Window: 30 * time.Second}
)

func (s *service) declareSnapshots() {
	s.snapshots = resource.Declare(s.registry, resource.Kind[gce.Snapshot]{
		Collection: "snapshots", Noun: "snapshot", Resources: []string{"snapshots", "regionSnapshots"},
		Standard: crud | resource.SetLabels | resource.IAM, Shared: true, Quota: "SNAPSHOTS",
		Refs: []resource.Ref{
			{Field: "sourceDisk", To: "disks", Weak: true},
			{Field: "sourceDiskForRecoveryCheckpoint", To: "disks", Weak: true},
			{Field: "sourceInstantSnapshot", To: "instantSnapshots", Weak: true},
		},
		Ready:  func(snapshot *gce.Snapshot) bool { return snapshot.Status == ready },
		Create: s.createSnapshot,
		Import: snapshotImport(),
		Creation: []resource.Stage[gce.Snapshot]{
			{After: snapshotTime / 4, Run: resource.SetStatus[gce.Snapshot]("UPLOADING")},
			{After: snapshotTime * 3 / 4, Run: resource.SetStatus[gce.Snapshot](ready)},
		},
		Deletion: showsDeleting[gce.Snapshot](),
	})
	s.snapshots.Define("updateKmsKey", resource.Change(3*time.Second, func(_ *ctx, snapshot *gce.Snapshot, request *gce.SnapshotUpdateKmsKeyRequest) error {
		return rotateKMSKey(snapshot.SnapshotEncryptionKey, request.KmsKeyName)
	}))
	resource.Answer(s.snapshots, "getEffectiveRecycleBinRule", func(*ctx, *gce.Snapshot) (*gce.SnapshotsGetEffectiveRecycleBinRuleResponse, error) {
		return &gce.SnapshotsGetEffectiveRecycleBinRuleResponse{RetentionDurationDays: api.Some[int64](recycleBinDays)}, nil
	})
	s.registry.Note("Reports a standard rule of three days. There is no recycle bin: a deleted snapshot is gone.", "compute.snapshots.getEffectiveRecycleBinRule")

	s.disks.Define("createSnapshot", resource.Verb[gce.Disk]{
		Check: s.snapshotDisk, Stages: []diskStage{{Run: s.snapshotDisk}, {After: snapshotTime + time.Second}},
	})

	s.instantSnapshots = resource.Declare(s.registry, resource.Kind[gce.InstantSnapshot]{
		Collection: "instantSnapshots", Noun: "instantSnapshot", Resources: []string{"instantSnapshots", "regionInstantSnapshots"},
		Standard: crud | resource.SetLabels | resource.IAM, Quota: "IN_PLACE_SNAPSHOTS",
		Refs:     []resource.Ref{{Field: "sourceDisk", To: "disks", SameProject: true}},
		Create:   s.createInstantSnapshot,
		Creation: becomesReady[gce.InstantSnapshot](2 * time.Second),
		Deletion: showsDeleting[gce.InstantSnapshot](),
	})
}

func (s *service) snapshotDisk(c *ctx, disk *gce.Disk) error {
	snapshot := resource.Request[gce.Snapshot](c)
	snapshot.SourceDisk, c = disk.SelfLink, c.At(c.Target.InGlobal("snapshots", snapshot.Name))
	if err := s.snapshots.Insert(c, snapshot); err != nil {
		return err
	}
	s.snapshots.Proceed(c, "insert") // by itself, since the disk may go meanwhile
	return nil
}

func (s *service) createSnapshot(c *ctx, snapshot *gce.Snapshot) error {
	err := checkOneSource(true, "sourceDisk, sourceInstantSnapshot and sourceDiskForRecoveryCheckpoint",
		snapshot.SourceDisk, snapshot.SourceInstantSnapshot, snapshot.SourceDiskForRecoveryCheckpoint)
	if err != nil {
		return err
	}
	var from *content
	if snapshot.SourceInstantSnapshot != "" {
		from = s.instantContent(c, snapshot.SourceInstantSnapshot)
		snapshot.SourceInstantSnapshotID, err = from.open(snapshot.SourceInstantSnapshotEncryptionKey)
	} else {
		n := resource.NameOf(cmp.Or(snapshot.SourceDisk, snapshot.SourceDiskForRecoveryCheckpoint))
		disk := s.disks.Get(c, n)
		if snapshot.SourceDisk != "" && isReplica(disk) {
			return apierr.InvalidUsage("A secondary disk cannot have a snapshot until its asynchronous replication is stopped.")
		}
		from = diskContent(disk)
		snapshot.SourceDiskID, err = from.open(snapshot.SourceDiskEncryptionKey)
		if err == nil && !snapshot.AutoCreated.Value && !snapshotRate.Allow(c, disk) {
			err = apierr.RateExceeded(n)
		}
	}
	if snapshot.SnapshotEncryptionKey == nil && from.key != nil && !isSupplied(from.key) {
		snapshot.SnapshotEncryptionKey = new(*from.key)
	}
	if region := c.Target.Region(); region != "" && len(snapshot.StorageLocations) == 0 {
		snapshot.StorageLocations = []string{region}
	}
	from.passOn(&snapshot.Architecture, &snapshot.Licenses, &snapshot.LicenseCodes, &snapshot.GuestOsFeatures)
	stored := api.Some(from.storedBytes())
	snapshot.Status, snapshot.DiskSizeGb, snapshot.EnableConfidentialCompute = creating, api.Some(from.sizeGb), api.Some(false)
	snapshot.StorageBytes, snapshot.CreationSizeBytes, snapshot.DownloadBytes, snapshot.StorageBytesStatus = stored, stored, stored, upToDate
	return cmp.Or(err, storeNear(c, &snapshot.StorageLocations, from.link), pinKMSVersion("resource.snapshotEncryptionKey", snapshot.SnapshotEncryptionKey))
}

func (s *service) createInstantSnapshot(c *ctx, instant *gce.InstantSnapshot) error {
	const field = "resource.sourceDisk"
	if instant.SourceDisk == "" {
		return apierr.Required(field)
	}
	n := resource.NameOf(instant.SourceDisk)
	disk := s.disks.Get(c, n)
	switch diskType := resource.LastName(disk.Type); {
	case n != c.Target.Sibling("disks", n.Name):
		return apierr.Invalid(field, instant.SourceDisk, "An instant snapshot must be in the project and the location of its disk.")
	case diskType == "pd-standard" || diskType == "hyperdisk-ml" || diskType == "hyperdisk-throughput":
		return apierr.Invalid(field, instant.SourceDisk, "Disk type %s does not support instant snapshots.", diskType)
	case len(c.UsersIn(n, c.Target.Collection)) >= maxInstantSnapshots:
		return limitExceeded(n, "instant_snapshots_per_disk", maxInstantSnapshots)
	case !instantSnapshotRate.Allow(c, disk):
		tooSoon := apierr.RateExceeded(n)
		tooSoon.Message = "The previous instant snapshot is too recent. To create an instant snapshot, wait at least 30 seconds and try again."
		return tooSoon
	}
	instant.Status, instant.SourceDiskID, instant.DiskSizeGb, instant.Architecture = creating, resource.IDOf(disk), disk.SizeGb, disk.Architecture
	instant.ResourceStatus = &gce.InstantSnapshotResourceStatus{StorageSizeBytes: api.Some[int64](0)}
	return nil
}
