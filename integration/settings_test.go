package integration

import (
	"bytes"
	"encoding/base64"
	"image/png"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/api/compute/v1"
)

func gpus(model string, count int64) []*compute.AcceleratorConfig {
	return []*compute.AcceleratorConfig{{AcceleratorType: "zones/" + zone + "/acceleratorTypes/" + model, AcceleratorCount: count}}
}

func TestGPUs(t *testing.T) {
	c := newCloud(t)
	t4 := func(count int64) func(*compute.Instance) {
		return func(vm *compute.Instance) { vm.GuestAccelerators = gpus("nvidia-tesla-t4", count) }
	}
	n1, terminates := ofType("n1-standard-4"), scheduled(&compute.Scheduling{OnHostMaintenance: "TERMINATE"})
	refused(c, c.insertVM("bad", n1, t4(1)), 400, "badRequest", "Instances with guest accelerators do not support live migration.")
	refused(c, c.insertVM("bad", t4(1), terminates), 400, "badRequest", "[nvidia-tesla-t4, n2-standard-2] features are not compatible")
	c.invalid(c.insertVM("bad", n1, t4(3), terminates), "Must be a power of two")
	c.createVM("added", n1, t4(2), terminates)
	refused(c, c.Instances.Suspend(project, zone, "added"), 400, "invalidResourceUsage", "GPUs")
	assert.Equal(t, "nvidia-l4", base(c.createVM("built-in", ofType("g2-standard-4")).GuestAccelerators[0].AcceleratorType))
}

func TestConfidentialAndShieldedVMs(t *testing.T) {
	c := newCloud(t)
	confidential := func(vm *compute.Instance) {
		vm.ConfidentialInstanceConfig = &compute.ConfidentialInstanceConfig{EnableConfidentialCompute: true}
	}
	c.invalid(c.insertVM("bad", confidential), "only supported for compatible cpu platforms")
	c.invalid(c.insertVM("bad", confidential, ofType("n2d-standard-2")), "[TERMINATE]. But was MIGRATE")
	c.createVM("web", confidential, ofType("n2d-standard-2"), scheduled(&compute.Scheduling{OnHostMaintenance: "TERMINATE"}))

	c.do(c.Images.Insert(project, &compute.Image{Name: "bios", RawDisk: &compute.ImageRawDisk{Source: "gs://bucket/disk.tar.gz"}}))
	c.invalid(c.insertVM("bad", func(vm *compute.Instance) {
		vm.Disks[0].InitializeParams.SourceImage = "global/images/bios"
		vm.ShieldedInstanceConfig = &compute.ShieldedInstanceConfig{EnableSecureBoot: true}
	}), "can only be set when using a UEFI-compatible disk")
	assert.Contains(t, get(c, c.Instances.GetShieldedInstanceIdentity(project, zone, "web")).SigningKey.EkPub, "BEGIN PUBLIC KEY")
	c.do(c.Instances.SetShieldedInstanceIntegrityPolicy(project, zone, "web",
		&compute.ShieldedInstanceIntegrityPolicy{ForceSendFields: []string{"UpdateAutoLearnPolicy"}}))
	assert.False(t, c.vm("web").ShieldedInstanceIntegrityPolicy.UpdateAutoLearnPolicy)
}

func TestSomeSettingsNeedAStoppedVM(t *testing.T) {
	c := newCloud(t)
	c.createVM("web", ofType("n1-standard-4"), scheduled(&compute.Scheduling{OnHostMaintenance: "TERMINATE"}))
	platform := func(name string) write {
		return c.Instances.SetMinCpuPlatform(project, zone, "web", &compute.InstancesSetMinCpuPlatformRequest{MinCpuPlatform: name})
	}
	c.invalid(platform("AMD Milan"), "The selected machine type (n1-standard-4) is not compatible with CPU platform AMD Milan.")
	scopes := []string{"https://www.googleapis.com/auth/cloud-platform"}
	changes := []write{
		platform("Intel Skylake"),
		c.Instances.SetServiceAccount(project, zone, "web", &compute.InstancesSetServiceAccountRequest{Email: "default", Scopes: scopes}),
		c.Instances.SetMachineResources(project, zone, "web", &compute.InstancesSetMachineResourcesRequest{GuestAccelerators: gpus("nvidia-tesla-t4", 1)}),
		c.Instances.UpdateShieldedInstanceConfig(project, zone, "web", &compute.ShieldedInstanceConfig{EnableSecureBoot: true}),
		c.Instances.UpdateDisplayDevice(project, zone, "web", &compute.DisplayDevice{EnableDisplay: true}),
	}
	for _, change := range changes {
		c.fails(change, unsupported, stillRunning)
	}
	c.do(c.Instances.Stop(project, zone, "web"))
	for _, change := range changes {
		c.do(change)
	}
	c.do(c.Instances.Start(project, zone, "web"))
	vm := c.vm("web")
	assert.Equal(t, "Intel Skylake", vm.CpuPlatform)
	assert.Equal(t, []*compute.ServiceAccount{{Email: get(c, c.Projects.Get(project)).DefaultServiceAccount, Scopes: scopes}}, vm.ServiceAccounts)
	assert.Equal(t, &compute.ShieldedInstanceConfig{EnableSecureBoot: true, EnableVtpm: true, EnableIntegrityMonitoring: true}, vm.ShieldedInstanceConfig)
	assert.Len(t, vm.GuestAccelerators, 1)

	file, err := base64.StdEncoding.DecodeString(get(c, c.Instances.GetScreenshot(project, zone, "web")).Contents)
	require.NoError(t, err)
	_, err = png.Decode(bytes.NewReader(file))
	require.NoError(t, err)
}

func TestUpdateIsOnlyAsDisruptiveAsAllowed(t *testing.T) {
	c := newCloud(t, manual)
	before, data := c.createVM("web"), c.createDisk(&compute.Disk{Name: "data"})
	update := func(change func(*compute.Instance)) *compute.InstancesUpdateCall {
		vm := c.vm("web")
		change(vm)
		return c.Instances.Update(project, zone, "web", vm)
	}
	c.do(update(func(*compute.Instance) {}).MostDisruptiveAllowedAction("NO_EFFECT"))
	relabel := update(func(vm *compute.Instance) {
		vm.Description, vm.Labels = "new", map[string]string{"env": "prod"}
		vm.Disks = append(vm.Disks, &compute.AttachedDisk{Source: data.SelfLink})
	})
	c.do(relabel)
	refused(c, relabel, 412, "conditionNotMet", "fingerprint")
	vm := c.vm("web")
	assert.Equal(t, []any{"new", "prod", before.LastStartTimestamp, []string{vm.SelfLink}},
		[]any{vm.Description, vm.Labels["env"], vm.LastStartTimestamp, c.disk("data").Users})
	assert.NotEqual(t, before.LabelFingerprint, vm.LabelFingerprint)

	c.invalid(update(func(vm *compute.Instance) { vm.NetworkInterfaces[0].AccessConfigs = nil }),
		"Invalid value for field 'resource.networkInterfaces': ''. Updating 'networkInterface' is not supported.")
	c.invalid(update(func(vm *compute.Instance) { vm.Hostname = "web.example.com" }), "'resource.hostname'")
	c.invalid(update(ofType("n2-standard-4")), "needs the action RESTART, because of 'machineType'")
	c.begin(update(ofType("n2-standard-4")).MostDisruptiveAllowedAction("RESTART"))
	c.advance("10s")
	assert.Equal(t, "STOPPING", c.vm("web").Status)
	c.settle()
	vm = c.vm("web")
	assert.Equal(t, []string{"RUNNING", "n2-standard-4"}, []string{vm.Status, base(vm.MachineType)})
	assert.Greater(t, vm.LastStartTimestamp, before.LastStartTimestamp)
}

func TestARenamedVMKeepsWhatItHad(t *testing.T) {
	c := newCloud(t)
	c.do(c.Addresses.Insert(project, region, &compute.Address{Name: "static"}))
	address := c.Addresses.Get(project, region, "static")
	old := c.createVM("old", func(vm *compute.Instance) { vm.NetworkInterfaces[0].AccessConfigs[0].NatIP = get(c, address).Address })
	c.createVM("taken")
	policy := get(c, c.Instances.SetIamPolicy(project, zone, "old", &compute.ZoneSetPolicyRequest{Policy: &compute.Policy{
		Bindings: []*compute.Binding{{Role: "roles/viewer", Members: []string{"allUsers"}}},
	}}))
	rename := func(to string) write {
		return c.Instances.SetName(project, zone, "old", &compute.InstancesSetNameRequest{CurrentName: "old", Name: to})
	}
	c.fails(rename("new"), unsupported, stillRunning)
	c.do(c.Instances.Stop(project, zone, "old"))
	refused(c, rename("taken"), 409, "alreadyExists", "/instances/taken'")
	c.do(rename("new"))

	missing(c, c.Instances.Get(project, zone, "old"))
	vm := c.vm(idOf(old.Id))
	assert.Equal(t, links+zonePath+"/instances/new", vm.SelfLink)
	assert.Equal(t, [][]string{{vm.SelfLink}, {vm.SelfLink}}, [][]string{c.disk("old").Users, get(c, address).Users})
	assert.Equal(t, policy.Etag, get(c, c.Instances.GetIamPolicy(project, zone, "new")).Etag)
	refused(c, c.Disks.Delete(project, zone, "old"), 400, "resourceInUseByAnotherResource", "/instances/new'")
	c.do(c.Instances.Delete(project, zone, "new"))
	assert.Equal(t, "RESERVED", get(c, address).Status)
	missing(c, c.Disks.Get(project, zone, "old"))
}

func TestWhatAGuestWouldReport(t *testing.T) {
	c := newCloud(t)
	c.createVM("plain")
	c.createVM("web", func(vm *compute.Instance) {
		vm.Metadata = &compute.Metadata{Items: []*compute.MetadataItems{{Key: "enable-guest-attributes", Value: new("TRUE")}}}
	})
	serial := func(start int64) *compute.SerialPortOutput {
		return get(c, c.Instances.GetSerialPortOutput(project, zone, "web").Start(start))
	}
	all := serial(0)
	assert.EqualValues(t, len(all.Contents), all.Next)
	assert.Equal(t, []string{all.Contents[5:], "login: ", ""}, []string{serial(5).Contents, serial(-7).Contents, serial(all.Next).Contents})
	refused(c, c.Instances.GetSerialPortOutput(project, zone, "web").Port(5), 400, "invalid", "'port'")

	hostKey := get(c, c.Instances.GetGuestAttributes(project, zone, "web").QueryPath("hostkeys/")).QueryValue.Items[0]
	assert.Equal(t, hostKey.Value, get(c, c.Instances.GetGuestAttributes(project, zone, "web").VariableKey("hostkeys/"+hostKey.Key)).VariableValue)
	missing(c, c.Instances.GetGuestAttributes(project, zone, "web").QueryPath("other/"))
	refused(c, c.Instances.GetGuestAttributes(project, zone, "plain").QueryPath("hostkeys/"), 400, "badRequest", "is disabled")
	refused(c, c.Instances.GetScreenshot(project, zone, "web"), 400, "invalidResourceUsage", "Display device needs to be enabled")
	assert.Empty(t, get(c, c.Instances.ListReferrers(project, zone, "web")).Items)
	missing(c, c.Instances.ListReferrers(project, zone, "gone"))
	require.NoError(t, c.Instances.SendDiagnosticInterrupt(project, zone, "web").Do())

	c.do(c.Instances.Stop(project, zone, "web"))
	refused(c, c.Instances.GetSerialPortOutput(project, zone, "web"), 400, "resourceNotReady", "is not ready")
	require.ErrorContains(t, c.Instances.SendDiagnosticInterrupt(project, zone, "web").Do(), "is not ready")
}

func TestPartnerMetadataInBeta(t *testing.T) {
	c := newCloud(t)
	c.createVM("web")
	const vm = beta + zonePath + "/instances/web"
	patch := `{"fingerprint": "` + c.ok("GET", vm+"/getPartnerMetadata", "").str("fingerprint") +
		`", "partnerMetadata": {"a.example.com": {"entries": {"k": [1]}}, "b.example.com": {"entries": {"k": 2}}}}`
	c.ok("POST", vm+"/patchPartnerMetadata", patch)
	assert.JSONEq(t, `{"a.example.com": {"entries": {"k": [1]}}}`, c.ok("GET", vm+"/getPartnerMetadata?namespaces=a.example.com", "").str("partnerMetadata"))
	assert.Equal(t, 412, c.send("POST", vm+"/patchPartnerMetadata", patch).status)
}

func TestMethodsOnWhatIsNotServed(t *testing.T) {
	c := newCloud(t)
	c.createVM("web")
	const vm = beta + zonePath + "/instances/web"
	assert.False(t, c.ok("GET", vm+"/vmExtensionStates", "").Get("items").Exists())
	assert.Contains(t, c.send("GET", vm+"/vmExtensionStates/agent", "").str("error.message"), "/vmExtensionStates/agent' was not found")
	assert.NotEmpty(t, c.ok("GET", vm+"/getShieldedVmIdentity", "").str("signingKey.ekPub"))
	c.createSnapshot("web")
	assert.Equal(t, "3", c.ok("GET", beta+globalPath+"/snapshots/snap/getEffectiveRecycleBinRule", "").str("retentionDurationDays"))
}

func TestAVMInAnEndpointGroupKeepsItsName(t *testing.T) {
	c := newCloud(t)
	c.createVM("old")
	c.accepts("$zone/networkEndpointGroups", "{name: pods, defaultPort: 80}")
	c.accepts("$zone/networkEndpointGroups/pods/attachNetworkEndpoints", "{networkEndpoints: [{instance: old}]}")
	c.do(c.Instances.Stop(project, zone, "old"))
	c.rejects("$zone/instances/old/setName", "{currentName: old, name: new}", "already being used by '$zone/networkEndpointGroups/pods'")
}

func TestALocalSSDAlwaysGoesWithItsVM(t *testing.T) {
	c := newCloud(t)
	vm := c.createVM("web", withDisk(&compute.AttachedDisk{Type: "SCRATCH"}))
	vm.Disks[1].AutoDelete = false
	c.do(c.Instances.Update(project, zone, "web", vm))
	assert.True(t, c.vm("web").Disks[1].AutoDelete)
}
