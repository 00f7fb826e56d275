package compute

import (
	"slices"
	"strings"
	"time"

	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/resource"
)

var cloneRate = resource.Rate{Name: "clones", Times: 1, Window: 30 * time.Second}

// restoreRate is how often a snapshot may become a disk in one location.
func restoreRate(scope string) resource.Rate {
	return resource.Rate{Name: "restores/" + scope, Times: 1, Window: 10 * time.Minute}
}

// fillDisk gives a new disk what its source holds, if it has one.
func (s *service) fillDisk(c *ctx, disk *gce.Disk) error {
	err := checkOneSource(false, "sourceImage, sourceSnapshot, sourceInstantSnapshot, sourceDisk, sourceMachineImage and sourceStorageObject",
		disk.SourceImage, disk.SourceSnapshot, disk.SourceInstantSnapshot, disk.SourceDisk, disk.SourceMachineImage, disk.SourceStorageObject)
	var from *content
	switch {
	case err != nil:
	case disk.SourceImage != "":
		var image *gce.Image
		if image, err = s.resolveImage(c, "resource.sourceImage", &disk.SourceImage); err == nil {
			from = imageContent(image)
			disk.SourceImageID, err = from.open(disk.SourceImageEncryptionKey)
		}
	case disk.SourceSnapshot != "":
		from, err = s.restoreSnapshot(c, disk)
	case disk.SourceInstantSnapshot != "":
		from = s.instantContent(c, disk.SourceInstantSnapshot)
		origin := s.instantSnapshots.Get(c, resource.NameOf(from.link)).SourceDisk
		disk.SourceInstantSnapshotID, err = copyInPlace(disk, "resource.sourceInstantSnapshot", from, s.disks.Get(c, resource.NameOf(origin)))
	case disk.SourceDisk != "":
		from, err = s.cloneDisk(c, disk)
	case disk.SourceMachineImage != "":
		if from, err = s.savedContent(c, disk.SourceMachineImage, disk.SourceMachineImageDiskDeviceName); err == nil {
			disk.SourceMachineImageID, err = from.open(disk.SourceMachineImageEncryptionKey)
		}
	case disk.SourceStorageObject != "":
		err = checkStorageObject("resource.sourceStorageObject", disk.SourceStorageObject)
	}
	if err != nil || from == nil {
		return err
	}
	from.passOn(&disk.Architecture, &disk.Licenses, &disk.LicenseCodes, &disk.GuestOsFeatures)
	return from.fit("resource.sizeGb", &disk.SizeGb)
}

func (s *service) restoreSnapshot(c *ctx, disk *gce.Disk) (from *content, err error) {
	n := resource.NameOf(disk.SourceSnapshot)
	snapshot := s.snapshots.Get(c, n)
	from = snapshotContent(snapshot)
	if disk.SourceSnapshotID, err = from.open(disk.SourceSnapshotEncryptionKey); err != nil {
		return nil, err
	}
	if !restoreRate(c.Target.Scope).Allow(c, snapshot) {
		return nil, apierr.RateExceeded(n)
	}
	return from, nil
}

func (s *service) cloneDisk(c *ctx, disk *gce.Disk) (from *content, err error) {
	source := s.disks.Get(c, resource.NameOf(disk.SourceDisk))
	from = diskContent(source)
	if disk.SourceDiskID, err = copyInPlace(disk, "resource.sourceDisk", from, source); err != nil {
		return nil, err
	}
	// A disk shares its allowance with its clones.
	for source.SourceDisk != "" {
		parent := s.disks.Get(c, resource.NameOf(source.SourceDisk))
		if parent == nil || resource.IDOf(parent) != source.SourceDiskID {
			break
		}
		source = parent
	}
	if !cloneRate.Allow(c, source) {
		return nil, apierr.RateExceeded(resource.NameOf(disk.SourceDisk))
	}
	return from, nil
}

// copyInPlace checks a clone, or a disk from an instant snapshot. Neither leaves the zones or the key of
// the original disk.
func copyInPlace(disk *gce.Disk, field string, from *content, original *gce.Disk) (id string, err error) {
	outside := func(zone string) bool { return !slices.Contains(zonesOf(disk), zone) }
	switch {
	case original.Region != "" && disk.Region == "":
		return "", apierr.Invalid(field, from.link, "A regional disk cannot be copied to a zonal disk.")
	case slices.ContainsFunc(zonesOf(original), outside):
		return "", apierr.Invalid(field, from.link, "The new disk must be in the source's zone, or have it as a replica zone.")
	case disk.DiskEncryptionKey == nil && !isSupplied(from.key) && from.key != nil:
		disk.DiskEncryptionKey = new(*from.key)
	}
	if id, err = from.open(disk.DiskEncryptionKey); err == nil && !sameKey(from.key, disk.DiskEncryptionKey) {
		err = apierr.Invalid("resource.diskEncryptionKey", "", "The new disk must have the same encryption key as its source.")
	}
	return id, err
}

// checkStorageObject checks the form of a Cloud Storage URL. Any object exists.
func checkStorageObject(field, url string) error {
	for _, prefix := range []string{"gs://", "https://storage.googleapis.com/", "http://storage.googleapis.com/", "https://www.googleapis.com/storage/"} {
		if strings.HasPrefix(url, prefix) {
			return nil
		}
	}
	return apierr.Invalid(field, url, "Must be the URL of an object in Cloud Storage.")
}
