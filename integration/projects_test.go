package integration

import (
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"google.golang.org/api/compute/v1"
)

func TestProjects(t *testing.T) {
	c := newCloud(t)
	number, _, _ := strings.Cut(get(c, c.Projects.Get(project)).DefaultServiceAccount, "-")
	vm := c.createVM("web", func(vm *compute.Instance) {
		vm.NetworkInterfaces[0].Network = "projects/" + number + "/global/networks/default"
	})
	assert.Equal(t, links+globalPath+"/networks/default", vm.NetworkInterfaces[0].Network)
	assert.Equal(t, vm.SelfLink, get(c, c.Instances.Get(number, zone, "web")).SelfLink)
	assert.Empty(t, get(c, c.Instances.List("example.com:other", zone)).Items)

	refused(c, c.Projects.Get("123456"), 404, "notFound", "The resource 'projects/123456' was not found")
	refused(c, c.Instances.List("Not_A_Project", zone), 400, "invalid", "Invalid value for field 'project': 'Not_A_Project'.")
	refused(c, c.Disks.Insert("debian-cloud", zone, &compute.Disk{Name: "a"}), 403, "forbidden", "Required 'compute.disks.create' permission")
}

func TestCommonMetadata(t *testing.T) {
	c := newCloud(t)
	c.createVM("web")
	metadata := get(c, c.Projects.Get(project)).CommonInstanceMetadata
	metadata.Items = []*compute.MetadataItems{{Key: "enable-oslogin", Value: new("true")}}
	operation := c.do(c.Projects.SetCommonInstanceMetadata(project, metadata))
	assert.Equal(t, []string{"compute.projects.setCommonInstanceMetadata", links + "projects/demo"}, []string{operation.OperationType, operation.TargetLink})
	assert.Equal(t, metadata.Items, get(c, c.Projects.Get(project)).CommonInstanceMetadata.Items)
	assert.True(t, c.vm("web").ResourceStatus.EffectiveInstanceMetadata.EnableOsloginMetadataValue)
	refused(c, c.Projects.SetCommonInstanceMetadata(project, metadata), 412, "conditionNotMet", "fingerprint")
}

func TestResetOneProject(t *testing.T) {
	c := newCloud(t, manual)
	c.begin(c.insertVM("web"))
	c.begin(c.Instances.Insert("demo-2", zone, newVM("web")))
	for _, body := range []string{`{"project": ""}`, `{"projekt": "demo"}`, `{"project": "demo/instances"}`} {
		assert.Equal(t, 400, c.send("POST", "/_gcesim/v1/reset", body).status, body)
	}
	c.ok("POST", "/_gcesim/v1/reset", `{"project": "demo"}`)
	c.settle()
	missing(c, c.Instances.Get(project, zone, "web"))
	assert.Equal(t, "RUNNING", get(c, c.Instances.Get("demo-2", zone, "web")).Status)
	assert.Equal(t, "10.128.0.2", c.createVM("web").NetworkInterfaces[0].NetworkIP)
}

func TestConcurrentClientsGetDistinctAddresses(t *testing.T) {
	c := newCloud(t)
	var wg sync.WaitGroup
	for i := range 32 {
		wg.Go(func() {
			_, err := c.insertVM(fmt.Sprint("vm", i)).Do()
			assert.NoError(t, err)
		})
	}
	wg.Wait()
	addresses := map[string]bool{}
	for _, vm := range get(c, c.Instances.List(project, zone)).Items {
		addresses[vm.NetworkInterfaces[0].NetworkIP] = true
		addresses[vm.NetworkInterfaces[0].AccessConfigs[0].NatIP] = true
	}
	assert.Len(t, addresses, 64)
}

func TestCatalogue(t *testing.T) {
	c := newCloud(t)
	assert.Len(t, get(c, c.Regions.Get(project, region)).Zones, 4)
	assert.Len(t, get(c, c.RegionZones.List(project, region)).Items, 4)
	assert.Equal(t, links+regionPath, get(c, c.Zones.Get(project, zone)).Region)
	assert.Equal(t, zone, get(c, c.Zones.Get(project, "2000")).Name)
	assert.Len(t, get(c, c.Zones.List(project).Filter("region eq .*us-east1$")).Items, 3)
	missing(c, c.Zones.Get(project, "us-central1-q"))

	micro := get(c, c.MachineTypes.Get(project, zone, "e2-micro"))
	assert.Equal(t, []any{int64(2), int64(1024), true, int64(16), zone}, []any{micro.GuestCpus, micro.MemoryMb, micro.IsSharedCpu, micro.MaximumPersistentDisks, micro.Zone})
	assert.EqualValues(t, 5120, get(c, c.MachineTypes.Get(project, zone, "custom-2-5120")).MemoryMb)
	missing(c, c.MachineTypes.Get(project, zone, "custom-3-5120"))
	missing(c, c.MachineTypes.Get(project, "europe-west9-a", "t2a-standard-1"))
	types := map[string]bool{}
	assert.NoError(t, c.MachineTypes.List(project, zone).MaxResults(200).Pages(t.Context(), func(page *compute.MachineTypeList) error {
		for _, machine := range page.Items {
			assert.False(t, types[machine.Name], machine.Name)
			types[machine.Name] = true
		}
		return nil
	}))
	assert.Greater(t, len(types), 500)

	assert.Equal(t, "10GB-65536GB", get(c, c.DiskTypes.Get(project, zone, "pd-ssd")).ValidDiskSize)
	assert.Equal(t, links+regionPath, get(c, c.RegionDiskTypes.Get(project, region, "pd-ssd")).Region)
	assert.NotEmpty(t, get(c, c.AcceleratorTypes.AggregatedList(project).Filter("name = nvidia-tesla-t4")).Items["zones/"+zone].AcceleratorTypes)

	image := get(c, c.Images.GetFromFamily("debian-cloud", "debian-12"))
	assert.Equal(t, image.Id, get(c, c.Images.Get("debian-cloud", image.Name)).Id)
	assert.Equal(t, image.Id, get(c, c.ImageFamilyViews.Get("debian-cloud", zone, "debian-12")).Image.Id)
	assert.Len(t, get(c, c.Images.List("debian-cloud")).Items, 4)
	missing(c, c.Images.Get("debian-cloud", "debian-12"))
	refused(c, c.Images.GetFromFamily(project, "debian-12"), 404, "notFound", "The resource '"+globalPath+"/images/family/debian-12' was not found")
}
