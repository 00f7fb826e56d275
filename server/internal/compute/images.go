package compute

import (
	"fmt"
	"strings"

	"github.com/gcesim/gcesim/fixtures/catalog"
	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/resource"
)

func (s *service) declareImages() {
	s.images = resource.Declare(s.registry, resource.Kind[gce.Image]{
		Collection: "images", Noun: "image", Standard: resource.Read, Shared: true,
		Catalog: &resource.Catalog[gce.Image]{
			Covers: catalog.IsImageProject,
			Names:  func(list name) []string { return catalog.ImageNames(list.Project) },
			Build:  s.publicImage,
		},
	})
	resource.Handle(s.registry, "compute.images.getFromFamily", func(c *ctx, call *resource.Call) (*gce.Image, error) {
		return s.newestInFamily(c, c.Target.Project, call.Var("family"))
	})
	resource.Handle(s.registry, "compute.imageFamilyViews.get", func(c *ctx, call *resource.Call) (*gce.ImageFamilyView, error) {
		image, err := s.newestInFamily(c, c.Target.Project, call.Var("family"))
		return &gce.ImageFamilyView{Image: image}, err
	})
}

func (s *service) newestInFamily(c *ctx, project, family string) (*gce.Image, error) {
	n := name{Project: project}.InGlobal("images", "family/"+family)
	if public := catalog.FindImageFamily(project, family); public != nil {
		return s.images.Get(c, n.Sibling("images", public.Name)), nil
	}
	return nil, apierr.NotFound(n)
}

// resolveImage rewrites a reference to an image, or to a family, as the link of one image.
func (s *service) resolveImage(c *ctx, field string, reference *string) (*gce.Image, error) {
	n, _ := resource.ParseName(*reference, c.Target.Project)
	family, isFamily := strings.CutPrefix(n.Name, "family/")
	if n.Collection != "imageFamilyViews" && (n.Collection != "images" || !isFamily) {
		return s.images.Resolve(c, field, reference, resource.Ref{})
	}
	owner, err := s.images.Parse(c, field, n.InGlobal("images", family).String(), resource.Ref{})
	if err != nil {
		return nil, err
	}
	image, err := s.newestInFamily(c, owner.Project, family)
	if err == nil {
		*reference = image.SelfLink
	}
	return image, err
}

// publicImage keeps what it builds, since nearly every new VM asks for one.
func (s *service) publicImage(_ *ctx, n name) *gce.Image {
	image := s.publicImages[n]
	if image == nil {
		if image = buildPublicImage(n); image != nil {
			s.publicImages[n] = image
		}
	}
	return image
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
		DiskSizeGb: api.Some(entry.SizeGb), ArchiveSizeBytes: api.Some(entry.SizeGb << 30 / 5),
		SourceType: "RAW", RawDisk: &gce.ImageRawDisk{ContainerType: "TAR", Source: api.Some("")},
		Licenses: []string{n.Sibling("licenses", entry.License).Link()}, LicenseCodes: []int64{entry.LicenseCode()},
		StorageLocations: []string{"asia", "eu", "us"}, EnableConfidentialCompute: api.Some(false),
	}
	for _, feature := range entry.Guest.Features {
		image.GuestOsFeatures = append(image.GuestOsFeatures, &gce.GuestOsFeature{Type: feature})
	}
	return image
}
