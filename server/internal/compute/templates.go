package compute

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/gcesim/gcesim/fixtures/catalog"
	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/resource"
)

const propertiesField = "resource.properties"

func (s *service) declareTemplates() {
	s.templates = resource.Declare(s.registry, resource.Kind[gce.InstanceTemplate]{
		Collection: "instanceTemplates", Noun: "instance_template", Resources: []string{"instanceTemplates", "regionInstanceTemplates"},
		Standard: crud | resource.IAM, Shared: true, InUseFailsOperation: true, Quota: "INSTANCE_TEMPLATES",
		OperationTypes: map[string]string{"insert": "compute.instanceTemplates.insert"},
		Refs: []resource.Ref{
			{Field: "sourceInstance", To: "instances", Weak: true},
			{Field: "properties.networkInterfaces.network", To: "networks", Weak: true, Invalid: true},
			{Field: "properties.networkInterfaces.subnetwork", To: "subnetworks", Weak: true, Invalid: true},
			{Field: "properties.disks.initializeParams.sourceSnapshot", To: "snapshots", Weak: true, Invalid: true},
		},
		Defaults: func(template *gce.InstanceTemplate) { template.Description.Default("") },
		Import:   s.templateImport(),
		Create: func(c *ctx, template *gce.InstanceTemplate) (err error) {
			if template.SourceInstance != "" {
				if template.Properties, err = s.propertiesFromVM(c, template); err != nil {
					return err
				}
			}
			if template.Properties == nil {
				return apierr.Required(propertiesField)
			}
			return firstError(c, template.Properties, checkProperties, s.checkTemplateDisks, checkTemplateInterfaces)
		},
	})
}

// mustBeName refuses a URL where a template, which belongs to no zone, takes only a name.
func mustBeName(field, noun, value string) error {
	if strings.Contains(value, "/") {
		return apierr.Invalid(field, value, "%s '%s' must be a valid resource name (not an url).", noun, value)
	}
	return nil
}

// checkProperties applies those of a VM's rules that hold in any zone.
func checkProperties(c *ctx, properties *gce.InstanceProperties) error {
	const field = propertiesField + ".machineType"
	if err := mustBeName(field, "Machine type", properties.MachineType); err != nil {
		return err
	}
	if m, _ := c.Catalog().FindMachine(c.Target.Region(), properties.MachineType); m == nil {
		return apierr.Invalid(field, properties.MachineType, "Instance properties must provide existing machine type.")
	}
	for i, gpu := range properties.GuestAccelerators {
		if catalog.FindAccelerator(c.Target.Region(), gpu.AcceleratorType) == nil {
			return apierr.Invalid(fmt.Sprintf("%s.guestAccelerators[%d].acceleratorType", propertiesField, i), gpu.AcceleratorType,
				"Instance properties must provide the name of an existing accelerator type.")
		}
	}
	vm := api.Convert[gce.Instance](properties)
	defaultInstanceFields(vm)
	err := cmp.Or(apierr.Join(resource.CheckLabels("resource.labels", vm.Labels)), checkGuestSettings(c, vm), checkScheduling(c, vm))
	properties.Metadata, properties.Scheduling, properties.ResourceManagerTags = vm.Metadata, vm.Scheduling, nil
	return apierr.Reword(err, renamedTo(propertiesField))
}

func (s *service) checkTemplateDisks(c *ctx, properties *gce.InstanceProperties) error {
	if len(properties.Disks) == 0 {
		return apierr.Invalid(propertiesField+".disks", "", "Instance properties must contain at least one disk.")
	}
	scratch := 0
	for i, attached := range properties.Disks {
		field := fmt.Sprintf("%s.disks[%d]", propertiesField, i)
		if err := checkBootOrder(field, attached, i); err != nil {
			return err
		}
		orDefault(&attached.Type, "PERSISTENT")
		orDefault(&attached.Mode, readWrite)
		if attached.Index = api.Some(i); isScratch(attached) {
			orDefault(&attached.DeviceName, "local-ssd-"+strconv.Itoa(scratch))
			scratch++
		}
		orDefault(&attached.DeviceName, "persistent-disk-"+strconv.Itoa(i))
		params := cmp.Or(attached.InitializeParams, &gce.AttachedDiskInitializeParams{})
		switch {
		case holdsKey(attached):
			return apierr.Invalid(field, "", "An instance template cannot hold a customer supplied encryption key.")
		case strings.Contains(params.DiskType, "/"):
			return mustBeName(field+".initializeParams.diskType", "DiskType", params.DiskType)
		case params.DiskType != "" && catalog.FindDiskType(params.DiskType) == nil:
			return apierr.Invalid(field+".initializeParams.diskType", params.DiskType, "Instance properties must provide existing disk type.")
		}
		if err := checkMayBeBlank(field, attached); err != nil && attached.Source == "" {
			return err
		}
		if err := s.checkTemplateImage(c, field+".initializeParams.", params); err != nil {
			return err
		}
	}
	return nil
}

// checkTemplateImage checks that an image exists. A family stays a family, so that each VM gets its newest.
func (s *service) checkTemplateImage(c *ctx, field string, params *gce.AttachedDiskInitializeParams) error {
	if params.SourceImage == "" {
		return nil
	}
	image, err := s.resolveImage(c, field+"sourceImage", new(params.SourceImage))
	if err != nil {
		return err
	}
	n, _ := resource.ParseName(params.SourceImage, c.Target.Project)
	if strings.Contains(params.SourceImage, "//") {
		params.SourceImage = n.Link()
	} else if !strings.HasPrefix(params.SourceImage, "projects/") && n.Collection != "" {
		params.SourceImage = n.String() // so that it means the same from another project
	}
	return imageContent(image).fit(field+"diskSizeGb", new(params.DiskSizeGb))
}

func checkTemplateInterfaces(c *ctx, properties *gce.InstanceProperties) error {
	if len(properties.NetworkInterfaces) == 0 {
		return apierr.Invalid(propertiesField+".networkInterfaces", "", "Instance properties must contain at least one network interface.")
	}
	for i, nic := range properties.NetworkInterfaces {
		if nic.Name = "nic" + strconv.Itoa(i); nic.Subnetwork == "" {
			orDefault(&nic.Network, c.Target.InGlobal("networks", defaultNetwork).Link())
		}
		for _, access := range nic.AccessConfigs {
			defaultAccess(access)
			orDefault(&access.NetworkTier, premiumTier)
		}
	}
	return nil
}

// resolveTemplate resolves a template that is global, or of the region of c.Target.
func (s *service) resolveTemplate(c *ctx, field, reference string) (*gce.InstanceTemplate, error) {
	template, err := s.templates.Resolve(c, field, &reference, resource.Ref{NeedsURL: true})
	if err == nil && template.Region != "" && resource.LastName(template.Region) != c.Target.Region() {
		return nil, apierr.Invalid(field, reference, "A regional instance template can be used only in its own region.")
	}
	return template, err
}

// interfacesOf returns those of a template that has yet to be checked.
func interfacesOf(template *gce.InstanceTemplate) []*gce.NetworkInterface {
	return cmp.Or(template.Properties, &gce.InstanceProperties{}).NetworkInterfaces
}
