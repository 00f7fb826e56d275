package compute

import (
	"cmp"
	"fmt"
	"net/netip"
	"slices"
	"strings"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/resource"
)

func (s *service) instanceImport() resource.Import[gce.Instance] {
	return resource.Import[gce.Instance]{
		Derived: []string{"status", "resourceStatus"},
		Prepare: func(c *ctx, vm *gce.Instance, saved *item) error {
			return cmp.Or(s.lookUpAddresses(c, "resource", vm.NetworkInterfaces), s.fillInAddresses(c, vm, saved))
		},
		Restore: func(c *ctx, vm *gce.Instance, saved *item) error {
			vm.Status, vm.CPUPlatform = provisioning, unknownPlatform
			host := func(c *ctx, vm *gce.Instance) error { return s.restoreHost(c, vm, saved.Message.(*gce.Instance)) }
			return firstError(c, vm, s.restoreDisks, s.checkAssembly, s.restoreInterfaces, s.refreshEffectiveMetadata, host)
		},
		StandIn: standInVM,
		Finish: func(c *ctx, vm *gce.Instance, saved *item) error {
			switch cmp.Or(saved.Query.Get("desiredStatus"), saved.Message.(*gce.Instance).Status) {
			case terminated, stopping, stopped, "PENDING_STOP":
				return s.halt(c, vm)
			case suspended, suspending:
				return s.finishSuspend(c, vm)
			}
			return nil
		},
	}
}

// standInVM is a small one, on the network of what needs it.
func standInVM(c *ctx, user *item) *gce.Instance {
	linkOf := func(field string) string { return *cmp.Or(api.FieldOf[string](user.Message, field), new(string)) }
	return &gce.Instance{
		MachineType:       c.Target.Sibling("machineTypes", "e2-medium").Link(),
		NetworkInterfaces: []*gce.NetworkInterface{{Network: linkOf("network"), Subnetwork: linkOf("subnetwork")}},
		Disks:             []*gce.AttachedDisk{{Boot: api.Some(true), AutoDelete: api.Some(true), Source: c.Target.Sibling("disks", c.Target.Name).Link()}},
	}
}

// lookUpAddresses lets a file name a reserved address where a call must give the address itself.
func (s *service) lookUpAddresses(c *ctx, field string, nics []*gce.NetworkInterface) error {
	for i, nic := range nics {
		given := []*string{&nic.NetworkIP}
		for _, access := range nic.AccessConfigs {
			given = append(given, &access.NatIP)
		}
		for _, text := range given {
			if !strings.Contains(*text, "/addresses/") {
				continue
			}
			reserved, err := s.addresses.Resolve(c, fmt.Sprintf("%s.networkInterfaces[%d]", field, i), text, resource.Ref{})
			if err != nil {
				return err
			}
			*text = reserved.Address
		}
	}
	return nil
}

// fillInAddresses reserves the external addresses of a VM that is not running, since only static ones stay with it.
func (s *service) fillInAddresses(c *ctx, vm *gce.Instance, saved *item) error {
	if !slices.Contains([]string{terminated, stopped, suspended}, saved.Message.(*gce.Instance).Status) {
		return nil
	}
	for _, nic := range vm.NetworkInterfaces {
		for _, access := range nic.AccessConfigs {
			if !isFreeExternal(c, access.NatIP) {
				continue
			}
			n := c.Target.InRegion(s.addresses.Collection, "ip-"+strings.ReplaceAll(access.NatIP, ".", "-"))
			if err := c.FillIn(n, &gce.Address{Address: access.NatIP, NetworkTier: cmp.Or(access.NetworkTier, premiumTier)}, saved); err != nil {
				return err
			}
		}
	}
	return nil
}

// isFreeExternal reports whether a text is an IPv4 address that nothing has.
func isFreeExternal(c *ctx, text string) bool {
	ip, err := netip.ParseAddr(text)
	if err != nil || !ip.Is4() {
		return false
	}
	_, held := internet.firstIn(c, single(ip))
	return !held
}

// restoreDisks is createDisks for a VM that may have had its boot disk detached.
func (s *service) restoreDisks(c *ctx, vm *gce.Instance) error {
	saved := vm.Disks
	if slices.ContainsFunc(saved, func(attached *gce.AttachedDisk) bool { return attached.Boot.Value }) {
		return s.createDisks(c, vm)
	}
	vm.Disks = nil
	for i, attached := range saved {
		if err := s.addDisk(c, vm, fmt.Sprintf("resource.disks[%d]", i), attached); err != nil {
			return err
		}
	}
	return nil
}

// restoreInterfaces is createInterfaces for a VM that keeps its ephemeral external addresses.
func (s *service) restoreInterfaces(c *ctx, vm *gce.Instance) error {
	ephemeral := map[*gce.AccessConfig]string{}
	for _, nic := range vm.NetworkInterfaces {
		for _, access := range nic.AccessConfigs {
			if isFreeExternal(c, access.NatIP) {
				ephemeral[access], access.NatIP = access.NatIP, ""
			}
		}
	}
	err := s.createInterfaces(c, vm)
	for access, ip := range ephemeral {
		access.NatIP = ip
	}
	return err
}

func (s *service) templateImport() resource.Import[gce.InstanceTemplate] {
	return resource.Import[gce.InstanceTemplate]{
		Prepare: func(c *ctx, template *gce.InstanceTemplate, _ *item) error {
			return s.lookUpAddresses(c, propertiesField, interfacesOf(template))
		},
		Described: func(template *gce.InstanceTemplate) bool { return template.Properties != nil },
		// Its VMs will need what it names, but not the one that it was made from.
		Restore: func(c *ctx, template *gce.InstanceTemplate, _ *item) error {
			if err := s.templates.ResolveRefs(c, &gce.InstanceTemplate{Properties: template.Properties}); err != nil {
				return err
			}
			return firstError(c, template.Properties, checkProperties, s.checkTemplateDisks, checkTemplateInterfaces)
		},
		StandIn: s.standInTemplate,
	}
}

// standInTemplate is like a member that was made from it, or else makes a small VM.
func (s *service) standInTemplate(c *ctx, user *item) *gce.InstanceTemplate {
	properties := &gce.InstanceProperties{
		MachineType: "e2-medium", NetworkInterfaces: []*gce.NetworkInterface{{Name: "nic0"}},
		Disks: []*gce.AttachedDisk{{Boot: api.Some(true), AutoDelete: api.Some(true), InitializeParams: &gce.AttachedDiskInitializeParams{}}},
	}
	family := "debian-12"
	for _, vm := range s.madeBy(c, user.Name) {
		if like, err := s.propertiesFromVM(c, &gce.InstanceTemplate{SourceInstance: vm.SelfLink}); err == nil && hasBootDisk(vm) {
			if properties, family = like, "debian-12"; vm.Disks[0].Architecture == "ARM64" {
				family += "-arm64"
			}
			if ownerIn(vm, templateKey) == c.Target {
				break
			}
		}
	}
	metadata := ensure(&properties.Metadata)
	metadata.Items = slices.DeleteFunc(metadata.Items, func(entry *gce.MetadataItems) bool { return entry.Key == templateKey || entry.Key == creatorKey })
	if boot := properties.Disks[0].InitializeParams; boot != nil && isBlank(boot) {
		boot.SourceImage = "projects/debian-cloud/global/images/family/" + family
	}
	if m, isGroup := user.Message.(*manager); isGroup {
		provideFor(statefulPolicyOf(m), properties)
	}
	return &gce.InstanceTemplate{Properties: properties}
}

// provideFor gives a template the disks and the addresses that a policy preserves.
func provideFor(policy *gce.StatefulPolicyPreservedState, properties *gce.InstanceProperties) {
	for _, device := range sortedKeys(policy.Disks) {
		if diskOfDevice(properties.Disks, device) == nil {
			blank := &gce.AttachedDiskInitializeParams{DiskSizeGb: api.Some[int64](standInGb)}
			properties.Disks = append(properties.Disks, &gce.AttachedDisk{DeviceName: device, InitializeParams: blank})
		}
	}
	for name := range policy.ExternalIPs {
		if nic := interfaceNamed(properties.NetworkInterfaces, name); nic != nil && len(nic.AccessConfigs) == 0 {
			nic.AccessConfigs = []*gce.AccessConfig{{}}
		}
	}
}
