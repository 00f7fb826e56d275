package integration

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/api/compute/v1"
)

func newProperties(changes ...func(*compute.InstanceProperties)) *compute.InstanceProperties {
	vm := newVM("")
	properties := &compute.InstanceProperties{
		MachineType: "n2-standard-2", Disks: vm.Disks, NetworkInterfaces: vm.NetworkInterfaces, Labels: map[string]string{"env": "test", "team": "a"},
	}
	properties.Disks[0].InitializeParams.DiskType = "pd-ssd"
	for _, change := range changes {
		change(properties)
	}
	return properties
}

func (c *cloud) insertTemplate(name string, changes ...func(*compute.InstanceProperties)) write {
	return c.InstanceTemplates.Insert(project, &compute.InstanceTemplate{Name: name, Properties: newProperties(changes...)})
}

func TestAVMFromATemplate(t *testing.T) {
	c := newCloud(t)
	from := func(template, zone string, vm *compute.Instance) write {
		return c.Instances.Insert(project, zone, vm).SourceInstanceTemplate(template)
	}
	missing(c, from("global/instanceTemplates/web", zone, &compute.Instance{Name: "web"}))
	c.do(c.insertTemplate("web"))
	assert.Equal(t, debian, get(c, c.InstanceTemplates.Get(project, "web")).Properties.Disks[0].InitializeParams.SourceImage)
	c.do(from("global/instanceTemplates/web", zone, &compute.Instance{
		Name: "web", MachineType: machineType("n2-standard-4"), Labels: map[string]string{"env": "prod"},
	}))
	vm := c.vm("web")
	assert.Equal(t, []any{"n2-standard-4", "pd-ssd", map[string]string{"env": "prod", "team": "a"}}, []any{base(vm.MachineType), base(c.disk("web").Type), vm.Labels})
	c.do(c.InstanceTemplates.Delete(project, "web"))

	c.do(c.RegionInstanceTemplates.Insert(project, region, &compute.InstanceTemplate{Name: "near", Properties: newProperties()}))
	c.do(from(regionPath+"/instanceTemplates/near", "us-central1-b", &compute.Instance{Name: "web"}))
	c.invalid(from(regionPath+"/instanceTemplates/near", "us-east1-b", &compute.Instance{Name: "web"}), "only in its own region")
	assert.Len(t, get(c, c.InstanceTemplates.AggregatedList(project)).Items["regions/"+region].InstanceTemplates, 1)
}

func TestBadTemplatesAreRefused(t *testing.T) {
	c := newCloud(t)
	type properties = compute.InstanceProperties
	for message, change := range map[string]func(*properties){
		"Invalid value for field 'resource.properties.machineType': 'huge'. Instance properties must provide existing machine type.": func(p *properties) {
			p.MachineType = "huge"
		},
		"Invalid value for field 'resource.properties.disks[0].initializeParams.diskType': '" + diskType("pd-ssd") + "'. " +
			"DiskType '" + diskType("pd-ssd") + "' must be a valid resource name (not an url).": func(p *properties) {
			p.Disks[0].InitializeParams.DiskType = diskType("pd-ssd")
		},
		"Boot disk must have a source":               func(p *properties) { p.Disks[0].InitializeParams.SourceImage = "" },
		"The referenced snapshot":                    func(p *properties) { p.Disks[0].InitializeParams.SourceSnapshot = "global/snapshots/gone" },
		"'resource.properties.labels'":               func(p *properties) { p.Labels["Env"] = "" },
		"smaller than the image size":                func(p *properties) { p.Disks[0].InitializeParams.DiskSizeGb = 5 },
		"cannot hold a customer supplied":            func(p *properties) { p.Disks[0].DiskEncryptionKey = rawKey(secret) },
		"The referenced subnetwork resource cannot ": func(p *properties) { p.NetworkInterfaces[0].Subnetwork = regionPath + "/subnetworks/gone" },
	} {
		c.invalid(c.insertTemplate("bad", change), message)
	}
}

func TestCopiesOfAVM(t *testing.T) {
	c := newCloud(t)
	original := c.createVM("original", func(vm *compute.Instance) { vm.Tags = &compute.Tags{Items: []string{"web"}} },
		withDisk(&compute.AttachedDisk{AutoDelete: true, InitializeParams: &compute.AttachedDiskInitializeParams{DiskSizeGb: 25, DiskType: diskType("pd-ssd")}}))
	c.do(c.InstanceTemplates.Insert(project, &compute.InstanceTemplate{Name: "like", SourceInstance: original.SelfLink}))
	c.do(c.MachineImages.Insert(project, &compute.MachineImage{Name: "whole"}).SourceInstance(original.SelfLink))
	c.do(c.Instances.Delete(project, zone, "original"))
	image := get(c, c.MachineImages.Get(project, "whole"))
	require.Len(t, image.SavedDisks, 2)

	c.do(c.Instances.Insert(project, zone, &compute.Instance{Name: "a"}).SourceInstanceTemplate("global/instanceTemplates/like"))
	c.do(c.Instances.Insert(project, zone, &compute.Instance{Name: "b", SourceMachineImage: "global/machineImages/whole"}))
	assert.Equal(t, image.SelfLink, c.vm("b").SourceMachineImage)
	for _, name := range []string{"a", "b"} {
		vm, data := c.vm(name), c.disk(name+"-1")
		assert.Equal(t, []any{original.MachineType, original.Tags.Items, original.Disks[0].Licenses}, []any{vm.MachineType, vm.Tags.Items, vm.Disks[0].Licenses})
		assert.Equal(t, []any{int64(25), "pd-ssd"}, []any{data.SizeGb, base(data.Type)})
	}
}

func TestAMachineImageRestoresEveryKindOfDisk(t *testing.T) {
	c := newCloud(t)
	c.do(c.RegionDisks.Insert(project, region, regionalDisk("shared", "a", "b")))
	original := c.createVM("original", withDisk(&compute.AttachedDisk{Source: regionPath + "/disks/shared", Mode: "READ_ONLY"}))
	c.do(c.MachineImages.Insert(project, &compute.MachineImage{Name: "whole", SourceInstance: original.SelfLink}))
	c.do(c.Instances.Insert(project, zone, &compute.Instance{Name: "copy"}).SourceMachineImage("global/machineImages/whole"))
	restored := c.vm("copy").Disks[1]
	assert.Equal(t, []string{links + regionPath + "/disks/copy-1", "READ_ONLY"}, []string{restored.Source, restored.Mode})
}
