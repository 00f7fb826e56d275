package integration

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"google.golang.org/api/compute/v1"
)

func TestAnImageBuildersJob(t *testing.T) {
	c := newCloud(t)
	builder := c.createVM("builder")
	image := func(name string) *compute.ImagesInsertCall {
		return c.Images.Insert(project, &compute.Image{Name: name, Family: "app", SourceDisk: builder.Disks[0].Source})
	}
	refused(c, image("v9"), 400, "resourceInUseByAnotherResource",
		"The disk resource '"+zonePath+"/disks/builder' is already being used by '"+zonePath+"/instances/builder'")
	c.do(image("v9").ForceCreate(true))
	c.do(c.Instances.Stop(project, zone, "builder"))
	c.do(image("v10"))
	newest := get(c, c.Images.GetFromFamily(project, "app"))
	assert.Equal(t, []any{"v10", "READY", int64(10), idOf(c.disk("builder").Id), builder.Disks[0].Licenses},
		[]any{newest.Name, newest.Status, newest.DiskSizeGb, newest.SourceDiskId, newest.Licenses})

	const endOfLife = "2030-01-01T00:00:00" // as gcloud sends it
	deprecate := func(name, state string) {
		c.do(c.Images.Deprecate(project, name, &compute.DeprecationStatus{State: state, Deleted: endOfLife}))
		assert.Equal(t, endOfLife, get(c, c.Images.Get(project, name)).Deprecated.Deleted)
	}
	deprecate("v10", "DEPRECATED")
	assert.Equal(t, "v9", base(c.createDisk(&compute.Disk{Name: "by-family", SourceImage: "global/images/family/app"}).SourceImage))
	c.createDisk(&compute.Disk{Name: "by-name", SourceImage: newest.SelfLink})
	deprecate("v9", "OBSOLETE")
	refused(c, c.insertDisk(&compute.Disk{Name: "bad", SourceImage: "global/images/v9"}), 400, "resourceObsolete", "is obsolete")
	missing(c, c.Images.GetFromFamily(project, "app"))
	deprecate("v10", "ACTIVE")
	c.do(c.Images.Patch(project, "v10", &compute.Image{Family: "stable"}))
	assert.Equal(t, "v10", get(c, c.ImageFamilyViews.Get(project, zone, "stable")).Image.Name)
}

func TestImagesFromOtherSources(t *testing.T) {
	c := newCloud(t)
	c.createDisk(&compute.Disk{Name: "data", SizeGb: 30})
	create := func(image *compute.Image) *compute.Image {
		c.do(c.Images.Insert(project, image))
		return get(c, c.Images.Get(project, image.Name))
	}
	snapshot := c.createSnapshot("data")
	first := create(&compute.Image{Name: "first", SourceSnapshot: snapshot.SelfLink})
	second := create(&compute.Image{Name: "second", SourceImage: first.SelfLink})
	assert.Equal(t, []any{idOf(snapshot.Id), idOf(first.Id), int64(30)}, []any{first.SourceSnapshotId, second.SourceImageId, second.DiskSizeGb})
	assert.Equal(t, "TAR", create(&compute.Image{Name: "raw", RawDisk: &compute.ImageRawDisk{Source: "gs://bucket/disk.tar.gz"}}).RawDisk.ContainerType)
	c.invalid(c.Images.Insert(project, &compute.Image{Name: "bad", RawDisk: &compute.ImageRawDisk{Source: "disk.tar.gz"}}), "Cloud Storage")
	c.invalid(c.Images.Insert(project, &compute.Image{Name: "bad"}), "must be specified")
	c.do(c.Disks.Insert("other-project", zone, &compute.Disk{Name: "borrowed", SourceImage: first.SelfLink}))
	refused(c, c.Images.Delete("debian-cloud", get(c, c.Images.GetFromFamily("debian-cloud", "debian-12")).Name), 403, "forbidden", "compute.images.delete")
}

func TestPublicImagesSortByAge(t *testing.T) {
	c := newCloud(t)
	var created []string
	for _, image := range get(c, c.Images.List("ubuntu-os-cloud").OrderBy("creationTimestamp desc")).Items {
		created = append(created, image.CreationTimestamp)
	}
	slices.Reverse(created)
	assert.Greater(t, len(created), 2)
	assert.IsNonDecreasing(t, created)
}
