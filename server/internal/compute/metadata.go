package compute

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/resource"
)

const (
	maxMetadataValue = 256 << 10
	maxMetadataTotal = 512 << 10
	maxTags          = 64
	staleMetadata    = "Supplied fingerprint does not match current metadata fingerprint."
)

// checkMetadata refuses metadata that is too large or repeats a key, and otherwise sets its fingerprint.
func checkMetadata(field string, metadata *gce.Metadata) error {
	total, seen := 0, make(map[string]bool, len(metadata.Items))
	for i, item := range metadata.Items {
		size := len(item.Value.Value)
		switch {
		case item.Key == "":
			return apierr.Required(fmt.Sprintf("%s.items[%d].key", field, i))
		case size > maxMetadataValue:
			return apierr.TooLarge(fmt.Sprintf("%s.items[%d].value", field, i), maxMetadataValue, size)
		case seen[item.Key]:
			return apierr.Invalid(field, "", "Metadata has duplicate keys: [%s]", item.Key)
		}
		total, seen[item.Key] = total+len(item.Key)+size, true
	}
	if total > maxMetadataTotal {
		return apierr.TooLarge(field, maxMetadataTotal, total)
	}
	metadata.Fingerprint = metadataFingerprint(metadata.Items)
	return nil
}

func metadataFingerprint(items []*gce.MetadataItems) string {
	parts := []string{"metadata"}
	for _, item := range items {
		parts = append(parts, item.Key, item.Value.Value)
	}
	return resource.Fingerprint(parts...)
}

// metadataValue looks a key up in a VM's metadata and then in its project's. Either may be nil.
func metadataValue(project, vm *gce.Metadata, key string) (value string, found bool) {
	for _, metadata := range []*gce.Metadata{vm, project} {
		if metadata == nil {
			continue
		}
		if item := firstOf(metadata.Items, func(item *gce.MetadataItems) bool { return item.Key == key }); item != nil {
			return item.Value.Value, true
		}
	}
	return "", false
}

// overlayMetadata sets entries of metadata.
func overlayMetadata(metadata *gce.Metadata, entries map[string]string) {
	for _, key := range sortedKeys(entries) {
		metadata.Items = slices.DeleteFunc(metadata.Items, func(item *gce.MetadataItems) bool { return item.Key == key })
		metadata.Items = append(metadata.Items, &gce.MetadataItems{Key: key, Value: api.Some(entries[key])})
	}
}

// checkMetadataEntries is checkMetadata for metadata that is given as a map.
func checkMetadataEntries(field string, entries map[string]string) error {
	metadata := new(gce.Metadata)
	overlayMetadata(metadata, entries)
	return cmp.Or(apierr.Reword(api.Check(metadata, ""), func(string) string { return field }), checkMetadata(field, metadata))
}

// effectiveMetadata returns the settings that Google reads out of metadata.
func effectiveMetadata(project, vm *gce.Metadata) *gce.ResourceStatusEffectiveInstanceMetadata {
	flag := func(key string) api.Opt[bool] {
		value, found := metadataValue(project, vm, key)
		return api.Opt[bool]{Set: found, Value: slices.Contains([]string{"true", "y", "yes", "1"}, strings.ToLower(value))}
	}
	effective := &gce.ResourceStatusEffectiveInstanceMetadata{
		BlockProjectSshKeysMetadataValue:     flag("block-project-ssh-keys"),
		EnableGuestAttributesMetadataValue:   flag("enable-guest-attributes"),
		EnableOsInventoryMetadataValue:       flag("enable-os-inventory"),
		EnableOsconfigMetadataValue:          flag("enable-osconfig"),
		EnableOsloginMetadataValue:           flag("enable-oslogin"),
		SerialPortEnableMetadataValue:        flag("serial-port-enable"),
		SerialPortLoggingEnableMetadataValue: flag("serial-port-logging-enable"),
	}
	effective.VmDnsSettingMetadataValue, _ = metadataValue(project, vm, "VmDnsSetting")
	orDefault(&effective.VmDnsSettingMetadataValue, "ZonalOnly")
	return effective
}

func (s *service) refreshEffectiveMetadata(c *ctx, vm *gce.Instance) error {
	project := s.projects.Get(c, name{Project: c.Target.Project})
	ensure(&vm.ResourceStatus).EffectiveInstanceMetadata = effectiveMetadata(project.CommonInstanceMetadata, vm.Metadata)
	return nil
}

func (s *service) setMetadata(c *ctx, vm *gce.Instance, metadata *gce.Metadata) error {
	sent := metadata.Fingerprint
	if err := checkMetadata("resource", metadata); err != nil {
		return err
	}
	if !resource.SameFingerprint(sent, vm.Metadata.Fingerprint) {
		return apierr.ConditionNotMet(staleMetadata)
	}
	vm.Metadata = metadata
	return s.refreshEffectiveMetadata(c, vm)
}

// checkTags refuses too many network tags. Otherwise it sorts them, as Google does, and sets their fingerprint.
func checkTags(field string, tags *gce.Tags) error {
	slices.Sort(tags.Items)
	if tags.Items = slices.Compact(tags.Items); len(tags.Items) > maxTags {
		return apierr.Invalid(field, "", "There can be at most %d tags; found %d.", maxTags, len(tags.Items))
	}
	tags.Fingerprint = resource.Fingerprint(tags.Items...)
	return nil
}

func setTags(_ *ctx, vm *gce.Instance, tags *gce.Tags) error {
	if !resource.SameFingerprint(tags.Fingerprint, vm.Tags.Fingerprint) {
		return apierr.ConditionNotMet("Tags fingerprint either invalid or resource tags have changed.")
	}
	vm.Tags = tags
	return checkTags("resource", tags)
}
