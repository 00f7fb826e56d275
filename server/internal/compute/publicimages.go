package compute

import (
	"fmt"
	"slices"

	"github.com/gcesim/gcesim/fixtures/catalog"
	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/resource"
)

// publicImage keeps what it builds, since nearly every new VM asks for one. All servers share the result.
func (s *service) publicImage(c *ctx, n name) *gce.Image {
	if loaded := s.images.Stored(c, n); loaded != nil {
		return loaded
	}
	if built, found := s.publicImages.Load(n); found {
		return built.(*gce.Image)
	}
	image := buildPublicImage(n)
	if image != nil {
		s.publicImages.Store(n, image)
	}
	return image
}

// publicImageNames returns those that are built in, and those that have been loaded from files.
func (s *service) publicImageNames(c *ctx, list name) []string {
	names := catalog.ImageNames(list.Project)
	for image := range s.images.All(c, list) {
		names = append(names, image.Name)
	}
	slices.Sort(names)
	return names
}

func buildPublicImage(n name) *gce.Image {
	entry := catalog.FindImage(n.Project, n.Name)
	if entry == nil || n.Scope != resource.Global {
		return nil
	}
	image := &gce.Image{
		ID: api.Some(catalog.ID(0, n.Name)), CreationTimestamp: resource.FormatTime(entry.Built()), Name: n.Name,
		Description: api.Some(fmt.Sprintf("%s, %s built on %s", entry.Family, entry.Guest.Architecture, entry.Built().Format("20060102"))),
		Status:      ready, SelfLink: n.Link(), Family: entry.Family, Architecture: entry.Guest.Architecture,
		Labels: map[string]string{"public-image": "true"}, LabelFingerprint: resource.Fingerprint("public-image", "true"),
		DiskSizeGb: api.Some(entry.SizeGb),
		SourceType: "RAW", RawDisk: &gce.ImageRawDisk{ContainerType: "TAR", Source: api.Some("")},
		Licenses: []string{n.Sibling("licenses", entry.License).Link()}, LicenseCodes: []int64{entry.LicenseCode()},
		StorageLocations: []string{"asia", "eu", "us"}, EnableConfidentialCompute: api.Some(false),
	}
	image.ArchiveSizeBytes = api.Some(imageContent(image).storedBytes())
	for _, feature := range entry.Guest.Features {
		image.GuestOsFeatures = append(image.GuestOsFeatures, &gce.GuestOsFeature{Type: feature})
	}
	return image
}
