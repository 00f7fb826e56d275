package integration

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/api/compute/v1"
)

func TestNewVMHasGooglesDefaults(t *testing.T) {
	c := newCloud(t)
	accepted := c.begin(c.insertVM("web"))
	assert.Equal(t, "RUNNING", accepted.Status)

	vm := c.vm("web") // no wait: in instant timing the work is done before the next call
	assert.Equal(t, accepted.TargetId, vm.Id)
	assert.Equal(t, "RUNNING", vm.Status)
	assert.Equal(t, links+zonePath+"/instances/web", vm.SelfLink)
	assert.Equal(t, links+zonePath+"/machineTypes/n2-standard-2", vm.MachineType)
	assert.Equal(t, "Intel Cascade Lake", vm.CpuPlatform)
	assert.Equal(t, "42WmSpB8rSM=", vm.Tags.Fingerprint)
	assert.Equal(t, "42WmSpB8rSM=", vm.LabelFingerprint)
	assert.Equal(t, &compute.Scheduling{AutomaticRestart: new(true), OnHostMaintenance: "MIGRATE", ProvisioningModel: "STANDARD"}, vm.Scheduling)
	assert.Equal(t, &compute.ShieldedInstanceConfig{EnableVtpm: true, EnableIntegrityMonitoring: true}, vm.ShieldedInstanceConfig)
	assert.Regexp(t, `^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}-0[78]:00$`, vm.LastStartTimestamp)

	nic := vm.NetworkInterfaces[0]
	assert.Equal(t, []string{"nic0", "10.128.0.2", links + regionPath + "/subnetworks/default"}, []string{nic.Name, nic.NetworkIP, nic.Subnetwork})
	assert.Equal(t, "external-nat", nic.AccessConfigs[0].Name)
	assert.Regexp(t, `^198\.1[89]\.`, nic.AccessConfigs[0].NatIP)

	boot, disk := vm.Disks[0], c.disk("web")
	assert.Equal(t, []string{"persistent-disk-0", "SCSI", "READ_WRITE", disk.SelfLink}, []string{boot.DeviceName, boot.Interface, boot.Mode, boot.Source})
	assert.Nil(t, boot.InitializeParams)
	assert.Equal(t, []string{links + "projects/debian-cloud/global/licenses/debian-12-bookworm"}, boot.Licenses)
	assert.Equal(t, []any{"READY", int64(10), "pd-standard"}, []any{disk.Status, disk.SizeGb, base(disk.Type)})
	assert.Equal(t, []string{vm.SelfLink}, disk.Users)
	assert.Contains(t, disk.SourceImage, "/debian-cloud/global/images/debian-12-bookworm-v")
}

func TestVMPassesThroughEveryState(t *testing.T) {
	c := newCloud(t, manual)
	expect := func(after, status string) {
		t.Helper()
		c.advance(after)
		assert.Equal(t, status, c.vm("web").Status)
	}
	insert := c.begin(c.insertVM("web"))
	expect("0s", "PROVISIONING")
	assert.Equal(t, "CREATING", c.disk("web").Status)
	refused(c, c.insertVM("web"), 409, "alreadyExists", "The resource '"+zonePath+"/instances/web' already exists")
	expect("5s", "STAGING")
	assert.Equal(t, "RUNNING", c.poll(insert).Status)
	expect("6s", "RUNNING")
	assert.Equal(t, "DONE", c.poll(insert).Status)

	c.begin(c.Instances.Stop(project, zone, "web"))
	expect("51s", "STOPPING")
	expect("1s", "TERMINATED")
	c.begin(c.Instances.Start(project, zone, "web"))
	expect("0s", "STAGING")
	expect("12s", "RUNNING")
	c.begin(c.Instances.Delete(project, zone, "web"))
	expect("49s", "STOPPING")
	c.advance("1s")
	missing(c, c.Instances.Get(project, zone, "web"))
}

func TestStopAndStart(t *testing.T) {
	c := newCloud(t)
	before := c.createVM("web").NetworkInterfaces[0]
	assert.Equal(t, "DONE", c.begin(c.Instances.Start(project, zone, "web")).Status, "starting a running VM is done at once")
	c.do(c.Instances.Reset(project, zone, "web"))

	c.do(c.Instances.Stop(project, zone, "web"))
	stopped := c.vm("web")
	assert.Equal(t, "Unknown CPU Platform", stopped.CpuPlatform)
	assert.NotEmpty(t, stopped.LastStopTimestamp)
	assert.Empty(t, stopped.NetworkInterfaces[0].AccessConfigs[0].NatIP)
	assert.Equal(t, "RUNNING", c.begin(c.Instances.Stop(project, zone, "web")).Status, "stopping a stopped VM is an ordinary operation")
	refused(c, c.Instances.Reset(project, zone, "web"), 400, "resourceNotReady", "is not ready")

	c.do(c.Instances.Start(project, zone, "web"))
	after := c.vm("web").NetworkInterfaces[0]
	assert.Equal(t, before.NetworkIP, after.NetworkIP)
	assert.NotContains(t, []string{"", before.AccessConfigs[0].NatIP}, after.AccessConfigs[0].NatIP)
}

func TestChangesToOneVMQueue(t *testing.T) {
	c := newCloud(t, manual)
	c.createVM("web")
	stop := c.begin(c.Instances.Stop(project, zone, "web"))
	resize := c.begin(c.Instances.SetMachineType(project, zone, "web", &compute.InstancesSetMachineTypeRequest{MachineType: machineType("e2-small")}))
	remove := c.begin(c.Instances.Delete(project, zone, "web"))
	start := c.begin(c.Instances.Start(project, zone, "web"))
	assert.Equal(t, []string{"RUNNING", "PENDING", ""}, []string{stop.Status, resize.Status, resize.StartTime})

	c.advance("53s")
	assert.Equal(t, "e2-small", base(c.vm("web").MachineType))
	assert.Equal(t, c.poll(stop).EndTime, c.poll(resize).StartTime)
	assert.Nil(t, c.finish(remove).Error)
	assert.Equal(t, "RESOURCE_NOT_FOUND", c.finish(start).Error.Errors[0].Code)
}

func TestDeleteTakesOnlyAutoDeleteDisks(t *testing.T) {
	c := newCloud(t)
	data := c.createDisk(&compute.Disk{Name: "data"})
	vm := c.createVM("web",
		withDisk(&compute.AttachedDisk{Source: data.SelfLink}),
		withDisk(&compute.AttachedDisk{AutoDelete: true, InitializeParams: &compute.AttachedDiskInitializeParams{DiskSizeGb: 20}}),
		withDisk(&compute.AttachedDisk{Type: "SCRATCH", InitializeParams: &compute.AttachedDiskInitializeParams{DiskType: diskType("local-ssd")}}))
	assert.Equal(t, "web-2", base(vm.Disks[2].Source))
	assert.Equal(t, []any{"local-ssd-0", int64(375), ""}, []any{vm.Disks[3].DeviceName, vm.Disks[3].DiskSizeGb, vm.Disks[3].Source})
	refused(c, c.Instances.Stop(project, zone, "web"), 400, "badRequest", "undefined value for `discard-local-ssd`")
	c.do(c.Instances.Stop(project, zone, "web").DiscardLocalSsd(true))

	c.do(c.Instances.Delete(project, zone, "web"))
	left := get(c, c.Disks.List(project, zone)).Items
	require.Len(t, left, 1)
	assert.Equal(t, "data", left[0].Name)
	assert.Empty(t, left[0].Users)
	assert.NotEmpty(t, left[0].LastDetachTimestamp)
}

func TestDeletionProtection(t *testing.T) {
	c := newCloud(t)
	c.createVM("web", func(vm *compute.Instance) { vm.DeletionProtection = true })
	refused(c, c.Instances.Delete(project, zone, "web"), 400, "invalidResourceUsage",
		"Invalid resource usage: 'Resource cannot be deleted if it's protected against deletion.'.")
	assert.Equal(t, "DONE", c.begin(c.Instances.SetDeletionProtection(project, zone, "web").DeletionProtection(false)).Status)
	c.do(c.Instances.Delete(project, zone, "web"))
}

func TestSetMachineType(t *testing.T) {
	c := newCloud(t)
	c.createVM("web")
	set := func(name string) write {
		return c.Instances.SetMachineType(project, zone, "web", &compute.InstancesSetMachineTypeRequest{MachineType: machineType(name)})
	}
	failed := c.fails(set("e2-small"), "UNSUPPORTED_OPERATION", "Instance is starting or running.")
	assert.Equal(t, []any{int64(400), "BAD REQUEST"}, []any{failed.HttpErrorStatusCode, failed.HttpErrorMessage})
	c.invalid(set("e2-nonesuch"), "Invalid value for field 'machineType': 'zones/us-central1-a/machineTypes/e2-nonesuch'. "+
		"Machine type with name 'e2-nonesuch' does not exist in zone 'us-central1-a'.")
	assert.Equal(t, "n2-standard-2", base(c.vm("web").MachineType))

	c.do(c.Instances.Stop(project, zone, "web"))
	refused(c, set("n4-standard-2"), 400, "badRequest", "[pd-standard, n4-standard-2] features are not compatible")
	c.do(set("n2-custom-4-8192"))
	assert.Equal(t, "n2-custom-4-8192", base(c.vm("web").MachineType))
}

func TestFingerprintsGuardChanges(t *testing.T) {
	c := newCloud(t)
	vm := c.createVM("web")
	labels := &compute.InstancesSetLabelsRequest{Labels: map[string]string{"env": "prod", "größe": ""}}
	const staleLabels = "Labels fingerprint either invalid or resource labels have changed"
	refused(c, c.Instances.SetLabels(project, zone, "web", labels), 412, "conditionNotMet", staleLabels)
	labels.LabelFingerprint = vm.LabelFingerprint
	metadata := &compute.Metadata{Fingerprint: vm.Metadata.Fingerprint, Items: []*compute.MetadataItems{
		{Key: "enable-oslogin", Value: new("TRUE")}, {Key: "empty", Value: new("")},
	}}
	tags := &compute.Tags{Fingerprint: vm.Tags.Fingerprint, Items: []string{"web", "http"}}

	for message, change := range map[string]write{
		staleLabels: c.Instances.SetLabels(project, zone, "web", labels),
		"Supplied fingerprint does not match current metadata fingerprint.": c.Instances.SetMetadata(project, zone, "web", metadata),
		"Tags fingerprint either invalid or resource tags have changed.":    c.Instances.SetTags(project, zone, "web", tags),
	} {
		c.do(change)
		refused(c, change, 412, "conditionNotMet", message)
	}
	after := c.vm("web")
	assert.Equal(t, labels.Labels, after.Labels)
	assert.Equal(t, metadata.Items, after.Metadata.Items)
	assert.Equal(t, []string{"http", "web"}, after.Tags.Items)
	assert.True(t, after.ResourceStatus.EffectiveInstanceMetadata.EnableOsloginMetadataValue)
	assert.NotEqual(t, vm.Fingerprint, after.Fingerprint)
}

func TestOneOfTwoWritersWithOneFingerprintWins(t *testing.T) {
	c := newCloud(t, manual)
	fingerprint := c.createVM("web").LabelFingerprint
	set := func(owner string) *compute.Operation {
		return c.begin(c.Instances.SetLabels(project, zone, "web",
			&compute.InstancesSetLabelsRequest{LabelFingerprint: fingerprint, Labels: map[string]string{"owner": owner}}))
	}
	first, second := set("first"), set("second")
	assert.Equal(t, "compute.instance.setLabels", first.OperationType)
	assert.Empty(t, c.vm("web").Labels, "nothing changes until the operation ends")
	assert.Nil(t, c.finish(first).Error)
	assert.Equal(t, "CONDITION_NOT_MET", c.finish(second).Error.Errors[0].Code)
	assert.Equal(t, "first", c.vm("web").Labels["owner"])
}

func TestBadInsertsAreRefusedAndLeaveNothing(t *testing.T) {
	c := newCloud(t)
	c.createSubnet("custom", "10.0.0.0/24")
	nic := func(change func(*compute.NetworkInterface)) func(*compute.Instance) {
		return func(vm *compute.Instance) { change(vm.NetworkInterfaces[0]) }
	}
	boot := func(change func(*compute.AttachedDiskInitializeParams)) func(*compute.Instance) {
		return func(vm *compute.Instance) { change(vm.Disks[0].InitializeParams) }
	}
	type (
		vm     = compute.Instance
		params = compute.AttachedDiskInitializeParams
		iface  = compute.NetworkInterface
	)
	for _, bad := range []struct {
		change          func(*vm)
		status          int
		reason, message string
	}{
		{func(vm *vm) { vm.Name = "a_b" }, 400, "invalid",
			"Invalid value for field 'resource.name': 'a_b'. Must be a match of regex '(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)'"},
		{func(vm *vm) { vm.Name = "" }, 400, "required", "Required field 'resource.name' not specified"},
		{ofType("e2-nonesuch"), 400, "invalid", "Invalid value for field 'resource.machineType': " +
			"'zones/us-central1-a/machineTypes/e2-nonesuch'. Machine type with name 'e2-nonesuch' does not exist in zone 'us-central1-a'."},
		{ofType("n2-custom-4-8000"), 400, "invalid", "Memory should be a multiple of 256MiB"},
		{ofType("t2a-standard-1"), 400, "invalidResourceUsage", "boot disk architecture (X86_64) is not compatible"},
		{func(vm *vm) { vm.MachineType = "e2-small" }, 400, "invalid", "The URL is malformed."},
		{func(vm *vm) { vm.MachineType = "zones/us-east1-b/machineTypes/e2-small" }, 400, "invalid", "different scope"},
		{func(vm *vm) { vm.Labels = map[string]string{"k": "Foo"} }, 400, "invalid",
			"Invalid value for field 'resource.labels': ''. Label value 'Foo' violates format constraints."},
		{func(vm *vm) { vm.Labels = map[string]string{"myKey": "v"} }, 400, "invalid", "Label key 'myKey' violates format constraints."},
		{func(vm *vm) { vm.Tags = &compute.Tags{Items: []string{"Web"}} }, 400, "invalid", "'resource.tags.items[0]': 'Web'"},
		{func(vm *vm) { vm.Hostname = "short" }, 400, "invalid", "'resource.hostname'"},
		{func(vm *vm) {
			vm.Metadata = &compute.Metadata{Items: []*compute.MetadataItems{{Key: "k", Value: new(strings.Repeat("x", 256<<10+1))}}}
		}, 400, "fieldSizeTooLarge", "is too large: maximum size 262144 character(s); actual size 262145."},
		{func(vm *vm) { vm.Metadata = &compute.Metadata{Items: []*compute.MetadataItems{{Key: "a b"}}} }, 400, "invalid",
			"Must be a match of regex '[a-zA-Z0-9-_]{1,128}'"},
		{func(vm *vm) { vm.Scheduling = &compute.Scheduling{Preemptible: true, AutomaticRestart: new(true)} }, 400, "invalid",
			"Invalid value for field 'resource.scheduling.preemptible': 'true'. Scheduling must have preemptible be false when AutomaticRestart is true."},
		{func(vm *vm) { vm.Scheduling = &compute.Scheduling{OnHostMaintenance: "RESTART"} }, 400, "invalid",
			"'resource.scheduling.onHostMaintenance': 'RESTART'"},
		{func(vm *vm) {
			vm.MachineType, vm.Scheduling = machineType("e2-small"), &compute.Scheduling{OnHostMaintenance: "TERMINATE"}
		}, 400, "badRequest", "e2 instances do not support onHostMaintenance=TERMINATE unless they are preemptible."},
		{func(vm *vm) { vm.Disks = nil }, 400, "invalid", "No disks are specified."},
		{func(vm *vm) { vm.Disks[0].Boot = false }, 400, "invalid", "Boot disk must be the first disk attached to the instance."},
		{boot(func(p *params) { p.SourceImage += "x" }), 404, "notFound", "The resource '" + debian + "x' was not found"},
		{boot(func(p *params) { p.DiskSizeGb = 5 }), 400, "invalid", "Invalid value for field 'resource.disks[0].initializeParams.diskSizeGb': " +
			"'5'. Requested disk size cannot be smaller than the image size (10 GB)"},
		{boot(func(p *params) { p.DiskType = "pd-ssd" }), 400, "invalid", "initializeParams.diskType': 'pd-ssd'. The URL is malformed"},
		{func(vm *vm) {
			vm.MachineType, vm.Disks[0].InitializeParams.DiskType = machineType("c4a-standard-4"), diskType("pd-ssd")
		}, 400, "badRequest", "[pd-ssd, c4a-standard-4] features are not compatible for creating instance."},
		{withDisk(&compute.AttachedDisk{Source: zonePath + "/disks/nonesuch"}), 404, "notFound", "/disks/nonesuch' was not found"},
		{func(vm *vm) { vm.NetworkInterfaces = nil }, 400, "invalid", "At least one network interface is required."},
		{func(vm *vm) { vm.NetworkInterfaces = []*iface{{}, {}, {}} }, 400, "invalid",
			"Too many network interfaces. The maximum number of network interfaces allowed for this machine type is 2."},
		{nic(func(n *iface) { n.Network = "global/networks/custom" }), 400, "invalid",
			"Invalid value for field 'resource.networkInterfaces[0]': ''. Subnetwork should be specified for custom subnetmode network"},
		{inSubnet("nonesuch"), 400, "invalid", "Invalid value for field 'resource.networkInterfaces[0].subnetwork': '" +
			regionPath + "/subnetworks/nonesuch'. The referenced subnetwork resource cannot be found."},
		{nic(func(n *iface) { n.Subnetwork = "regions/us-east1/subnetworks/default" }), 400, "invalid", "Scope of the specified subnetwork"},
		{nic(func(n *iface) { n.Network = "global/networks/nonesuch" }), 400, "invalid", "Invalid value for field " +
			"'resource.networkInterfaces[0].network': 'global/networks/nonesuch'. The referenced network resource cannot be found."},
		{nic(func(n *iface) { n.NetworkIP = "10.0.0.5" }), 400, "invalid", "Requested internal IP is outside the subnetwork CIDR range."},
		{nic(func(n *iface) { n.NetworkIP = "10.128.0.1" }), 400, "invalid", "reserved addresses"},
		{nic(func(n *iface) { n.AccessConfigs[0].NatIP = "203.0.113.9" }), 400, "invalid",
			"The specified external IP address '203.0.113.9' was not found in region 'us-central1'."},
	} {
		refused(c, c.insertVM("web", bad.change), bad.status, bad.reason, bad.message)
	}
	assert.Empty(t, get(c, c.Instances.List(project, zone)).Items)
	assert.Empty(t, get(c, c.Disks.List(project, zone)).Items)
	assert.Empty(t, get(c, c.ZoneOperations.List(project, zone)).Items)
	assert.Equal(t, "10.128.0.2", c.createVM("web").NetworkInterfaces[0].NetworkIP)
}

func TestEveryBadFieldIsReported(t *testing.T) {
	c := newCloud(t)
	refusal := refused(c, c.insertVM("Bad", func(vm *compute.Instance) { vm.Labels = map[string]string{"K": "v"} }), 400, "invalid", "resource.name")
	require.Len(t, refusal.Errors, 2)
	assert.Contains(t, refusal.Errors[1].Message, "Label key 'K'")
	assert.Contains(t, refusal.Body, `"reason":"INVALID_FIELD_VALUE"`)
}

func TestNamesInURLs(t *testing.T) {
	c := newCloud(t)
	vm := c.createVM("web")
	id := strconv.FormatUint(vm.Id, 10)
	assert.Equal(t, "web", c.vm(id).Name)
	assert.Equal(t, vm.SelfLink, c.do(c.Instances.Stop(project, zone, id)).TargetLink)
	missing(c, c.Instances.Get(project, "us-central1-b", id))
	missing(c, c.Disks.Get(project, zone, id))
	refused(c, c.Instances.Get(project, zone, "gone"), 404, "notFound", "The resource '"+zonePath+"/instances/gone' was not found")
	c.invalid(c.Instances.Start(project, zone, "vm-"),
		"Invalid value for field 'instance': 'vm-'. Must be a match of regex '[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?|[1-9][0-9]{0,19}'")
	c.invalid(c.Instances.Start(project, zone, "a/b"), "Invalid value for field 'instance': 'a/b'.")
	c.invalid(c.Instances.Start(project, region, "web"), "Invalid value for field 'zone': 'us-central1'. Unknown zone.")
}
