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

// Templates, machine images and groups describe VMs by instance properties. These convert between the two.

// propertiesOf describes a VM so that more like it can be made, without its disks.
func propertiesOf(vm *gce.Instance) *gce.InstanceProperties {
	properties := api.Convert[gce.InstanceProperties](vm)
	properties.MachineType, properties.Disks, properties.ShieldedVmConfig = resource.LastName(vm.MachineType), nil, nil
	properties.Tags.Fingerprint = ""
	for _, gpu := range properties.GuestAccelerators {
		gpu.AcceleratorType = resource.LastName(gpu.AcceleratorType)
	}
	for i, policy := range properties.ResourcePolicies {
		properties.ResourcePolicies[i] = resource.LastName(policy)
	}
	for _, nic := range properties.NetworkInterfaces {
		nic.NetworkIP, nic.Fingerprint, nic.Ipv6Address, nic.Ipv6AccessConfigs = "", "", "", nil
		for _, access := range nic.AccessConfigs {
			access.NatIP = ""
		}
		for _, alias := range nic.AliasIPRanges {
			alias.IPCidrRange = alias.IPCidrRange[strings.IndexByte(alias.IPCidrRange, '/'):]
		}
	}
	return properties
}

// likeDisk describes a new, blank disk of the same shape as one that a VM has.
func (s *service) likeDisk(c *ctx, attached *gce.AttachedDisk) *gce.AttachedDisk {
	params := &gce.AttachedDiskInitializeParams{DiskType: localSSD, DiskSizeGb: attached.DiskSizeGb}
	if !isScratch(attached) {
		disk := s.disks.Get(c, resource.NameOf(attached.Source))
		params.DiskType, params.ReplicaZones = resource.LastName(disk.Type), slices.Clone(disk.ReplicaZones)
	}
	return &gce.AttachedDisk{
		Type: attached.Type, Mode: attached.Mode, Boot: attached.Boot, AutoDelete: attached.AutoDelete, Index: attached.Index,
		DeviceName: attached.DeviceName, Interface: attached.Interface, InitializeParams: params,
	}
}

func (s *service) propertiesFromVM(c *ctx, template *gce.InstanceTemplate) (*gce.InstanceProperties, error) {
	if template.Properties != nil {
		return nil, apierr.Invalid("resource", "", "Only one of properties and sourceInstance may be specified.")
	}
	vm := s.instances.Get(c, resource.NameOf(template.SourceInstance))
	configs := map[string]gce.DiskInstantiationConfig{}
	for i, config := range cmp.Or(template.SourceInstanceParams, &gce.SourceInstanceParams{}).DiskConfigs {
		if configs[config.DeviceName] = *config; diskOfDevice(vm.Disks, config.DeviceName) == nil {
			return nil, apierr.Invalid(fmt.Sprintf("resource.sourceInstanceParams.diskConfigs[%d].deviceName", i), config.DeviceName,
				"The source instance has no such device.")
		}
	}
	properties := propertiesOf(vm)
	for _, attached := range vm.Disks {
		config, like := configs[attached.DeviceName], s.likeDisk(c, attached)
		like.AutoDelete = cmp.Or(config.AutoDelete, like.AutoDelete)
		switch from := cmp.Or(config.InstantiateFrom, "DEFAULT"); {
		case from == "DO_NOT_INCLUDE":
			continue
		case isScratch(attached) || from == "BLANK":
		case from == "ATTACH_READ_ONLY" || from == "DEFAULT" && attached.Mode == readOnly:
			like.Source, like.Mode, like.InitializeParams = resource.LastName(attached.Source), readOnly, nil
		case from == "CUSTOM_IMAGE":
			like.InitializeParams.SourceImage = config.CustomImage
		default:
			disk := s.disks.Get(c, resource.NameOf(attached.Source))
			n := resource.NameOf(disk.SourceImage)
			like.InitializeParams.SourceSnapshot = disk.SourceSnapshot
			if image := s.images.Get(c, n); image != nil {
				if from == "SOURCE_IMAGE_FAMILY" {
					n.Name = "family/" + image.Family
				}
				like.InitializeParams.SourceImage = n.Link()
			}
		}
		properties.Disks = append(properties.Disks, like)
	}
	return properties, nil
}

// instanceFrom turns properties into the request for a VM in the zone of c.Target.
func instanceFrom(c *ctx, properties *gce.InstanceProperties) *gce.Instance {
	inZone := func(collection string, reference *string) {
		if *reference != "" && !strings.Contains(*reference, "/") {
			*reference = c.Target.Scope + "/" + collection + "/" + *reference
		}
	}
	vm := api.Convert[gce.Instance](properties)
	inZone("machineTypes", &vm.MachineType)
	for _, gpu := range vm.GuestAccelerators {
		inZone("acceleratorTypes", &gpu.AcceleratorType)
	}
	for _, attached := range vm.Disks {
		if attached.InitializeParams != nil {
			inZone("diskTypes", &attached.InitializeParams.DiskType)
		}
	}
	return vm
}

// expandInstance lays the request for a VM over the template or the machine image that it names.
func (s *service) expandInstance(c *ctx, request *gce.Instance) error {
	var properties *gce.InstanceProperties
	orDefault(&request.SourceMachineImage, c.Query.Get("sourceMachineImage"))
	switch reference := c.Query.Get("sourceInstanceTemplate"); {
	case reference != "" && request.SourceMachineImage != "":
		return apierr.Invalid("sourceInstanceTemplate", reference, "Only one of sourceInstanceTemplate and sourceMachineImage may be specified.")
	case reference != "":
		template, err := s.resolveTemplate(c, "sourceInstanceTemplate", reference)
		if err != nil {
			return err
		}
		properties = template.Properties
	case request.SourceMachineImage != "":
		image, err := s.machineImages.Resolve(c, "resource.sourceMachineImage", &request.SourceMachineImage, resource.Ref{})
		if err != nil {
			return err
		}
		properties = image.InstanceProperties
	default:
		return nil
	}
	vm := instanceFrom(c, properties)
	api.Merge(vm, api.Encode(request, api.AnyVersion))
	*request = *vm
	return nil
}

// rankChoices returns the properties to try for a VM, best first.
func rankChoices(properties *gce.InstanceProperties, policy *gce.InstanceFlexibilityPolicy) (choices []*gce.InstanceProperties) {
	selections := policy.InstanceSelections
	ranked := sortedKeys(selections)
	slices.SortStableFunc(ranked, func(x, y string) int { return cmp.Compare(selections[x].Rank.Value, selections[y].Rank.Value) })
	for _, selection := range ranked {
		for _, machineType := range selections[selection].MachineTypes {
			choice := *properties
			choice.MachineType, choice.MinCPUPlatform = machineType, cmp.Or(selections[selection].MinCPUPlatform, choice.MinCPUPlatform)
			if disks := selections[selection].Disks; len(disks) > 0 {
				choice.Disks = disks
			}
			choices = append(choices, &choice)
		}
	}
	if choices == nil {
		return []*gce.InstanceProperties{properties}
	}
	return choices
}
