package compute

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/resource"
)

// content is what a disk, an image or a snapshot passes on to whatever is made from it.
type content struct {
	noun, link   string
	id           uint64
	sizeGb       int64
	architecture string
	licenses     []string
	licenseCodes []int64
	features     []*gce.GuestOsFeature
	key          *key
}

func diskContent(d *gce.Disk) *content {
	return &content{"source disk", d.SelfLink, d.ID.Value, d.SizeGb.Value, d.Architecture, d.Licenses, d.LicenseCodes, d.GuestOsFeatures, d.DiskEncryptionKey}
}

func imageContent(i *gce.Image) *content {
	return &content{"image", i.SelfLink, i.ID.Value, i.DiskSizeGb.Value, i.Architecture, i.Licenses, i.LicenseCodes, i.GuestOsFeatures, i.ImageEncryptionKey}
}

func snapshotContent(s *gce.Snapshot) *content {
	return &content{"snapshot", s.SelfLink, s.ID.Value, s.DiskSizeGb.Value, s.Architecture, s.Licenses, s.LicenseCodes, s.GuestOsFeatures, s.SnapshotEncryptionKey}
}

// instantContent reads through to the disk, which an instant snapshot never outlives.
func (s *service) instantContent(c *ctx, link string) *content {
	instant := s.instantSnapshots.Get(c, resource.NameOf(link))
	from := diskContent(s.disks.Get(c, resource.NameOf(instant.SourceDisk)))
	from.noun, from.link, from.id, from.sizeGb = "snapshot", link, instant.ID.Value, instant.DiskSizeGb.Value
	return from
}

// open checks the key that the caller gave for the content, and returns the id for a source…Id field.
func (from *content) open(given *key) (id string, err error) {
	return strconv.FormatUint(from.id, 10), unlock(resource.NameOf(from.link), from.key, given)
}

// fit sizes a copy of the content, which may be larger but not smaller.
func (from *content) fit(field string, sizeGb *api.Opt[int64]) error {
	if sizeGb.Default(from.sizeGb); sizeGb.Value < from.sizeGb {
		return apierr.Invalid(field, sizeGb.Value, "Requested disk size cannot be smaller than the %s size (%d GB)", from.noun, from.sizeGb)
	}
	return nil
}

// passOn adds the content's licences and features to those that a new resource has of its own.
func (from *content) passOn(architecture *string, licenses *[]string, codes *[]int64, features *[]*gce.GuestOsFeature) {
	orDefault(architecture, from.architecture)
	*licenses = union(from.licenses, *licenses, func(link string) string { return link })
	*codes = union(from.licenseCodes, *codes, func(code int64) int64 { return code })
	*features = union(from.features, *features, func(feature *gce.GuestOsFeature) string { return feature.Type })
}

// union returns the items of first, and then those of more that differ from all before them.
// It always copies, since first may belong to a public image, which servers share.
func union[T any, K comparable](first, more []T, identity func(T) K) []T {
	all := slices.Clone(first)
	for _, item := range more {
		if !slices.ContainsFunc(all, func(known T) bool { return identity(known) == identity(item) }) {
			all = append(all, item)
		}
	}
	return all
}

// linkLicenses rewrites references to licences as links. Any licence exists.
func linkLicenses(c *ctx, licenses []string) error {
	for i, reference := range licenses {
		n, ok := resource.ParseName(reference, c.Target.Project)
		if !ok || n.Collection != "licenses" {
			return apierr.Invalid("resource.licenses["+strconv.Itoa(i)+"]", reference, "The URL is malformed.")
		}
		licenses[i] = n.Link()
	}
	return nil
}

// checkOneSource refuses a request with several sources, or with none if it needs one.
func checkOneSource(needed bool, names string, sources ...string) error {
	switch count := len(without(sources, "")); {
	case count > 1:
		return apierr.Invalid("resource", "", "Only one of %s may be specified.", names)
	case count == 0 && needed:
		return apierr.Invalid("resource", "", "One of %s must be specified.", names)
	}
	return nil
}

// storeNear defaults storage locations to the multi-region that is nearest to a source, and checks them.
func storeNear(c *ctx, locations *[]string, source string) error {
	continent, _, _ := strings.Cut(resource.NameOf(source).Region(), "-")
	if len(*locations) == 0 {
		nearest := map[string]string{"europe": "eu", "africa": "eu", "me": "eu", "asia": "asia", "australia": "asia"}
		*locations = []string{cmp.Or(nearest[continent], "us")}
	}
	if location := (*locations)[0]; len(*locations) > 1 || !slices.Contains([]string{"us", "eu", "asia"}, location) && !isRegion(c, location) {
		return apierr.Invalid("resource.storageLocations", strings.Join(*locations, ", "), "Must be one region or one multi-region.")
	}
	return nil
}

// storedBytes is a plausible compressed size: none for a blank disk, and a fifth of any other.
func (from *content) storedBytes() int64 {
	if len(from.licenses) == 0 {
		return 0
	}
	return from.sizeGb << 30 / 5
}
