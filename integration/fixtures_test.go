package integration

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
	"google.golang.org/api/compute/v1"

	"github.com/gcesim/gcesim/clients/control"
	"github.com/gcesim/gcesim/fixtures"
	"github.com/gcesim/gcesim/server"
)

func TestAPartialExportKeepsItsIdentityAndIsFilledIn(t *testing.T) {
	c := newCloud(t)
	summary := c.loadFiles(sampleFile(t, "instances.json"))
	assert.ElementsMatch(t, []string{
		"loaded without the field quantumConfig, which gcesim does not know: instances/legacy",
		"filled in: networks/prod", "filled in: subnetworks/prod", "filled in: disks/legacy", "filled in: images/debian-9-stretch-v20190423",
	}, summary.Notes)
	c.hasFields(v1+zonePath+"/instances/8123456789012345678", `
		name legacy
		description café 😀
		creationTimestamp 2021-03-04T05:06:07.890-08:00
		lastStopTimestamp 2023-01-02T03:04:05.000-08:00
		status TERMINATED
		networkInterfaces.0.networkIP 172.16.5.9`)
	assert.Equal(t, "echo ${HOME?}\n", metadataOf(c.vm("legacy"))["startup-script"])
	c.hasFields(v1+zonePath+"/disks/legacy", "sizeGb 30\nusers.0 instances/legacy")
	assert.Equal(t, links+"projects/debian-cloud/global/images/debian-9-stretch-v20190423", c.disk("archive").SourceImage)

	c.do(c.Instances.Start(project, zone, "legacy"))
	c.fails(c.insertVM("clash", inSubnet("prod"), func(vm *compute.Instance) { vm.NetworkInterfaces[0].NetworkIP = "172.16.5.9" }), "IP_IN_USE_BY_ANOTHER_RESOURCE", "172.16.5.9")
	c.createDisk(&compute.Disk{Name: "another", SourceImage: c.disk("archive").SourceImage})
	assert.Contains(t, c.loadFiles(sampleFile(t, "instances.json")).Notes, "left as they were, since they exist: disks/archive, instances/legacy")
	assert.Equal(t, "RUNNING", c.vm("legacy").Status)
}

func TestAGroupAdoptsTheMembersOfListResponses(t *testing.T) {
	original := newCloud(t)
	original.createGroup(3)
	original.do(original.insertAutoscaler(&scaling{MinNumReplicas: 1, MaxNumReplicas: 9}))
	var responses []string
	for _, path := range []string{zonePath + "/instanceGroupManagers", "projects/demo/aggregated/instances", zonePath + "/autoscalers/auto", globalPath + "/operations"} {
		responses = append(responses, original.ok("GET", beta+path, "").text)
	}

	clone, _ := startCloud(t, server.Options{Seed: 7, Timing: server.Manual})
	summary := clone.loadFiles(responses...)
	assert.Equal(t, map[string]int{"autoscalers": 1, "instanceGroupManagers": 1, "instances": 3}, summary.Loaded)
	assert.Contains(t, summary.Notes, "filled in: instanceTemplates/v1")
	clone.advance("24h")
	identities := func(c *cloud) map[string]int {
		return tally(c.members(), func(m *compute.ManagedInstance) string { return fmt.Sprint(m.Instance, m.Id, m.CurrentAction) })
	}
	assert.Equal(t, identities(original), identities(clone))

	lost := base(clone.members()[0].Instance)
	clone.do(clone.Instances.Delete(project, zone, lost))
	clone.settle()
	assert.Equal(t, "RUNNING", clone.vm(lost).Status, "an adopted member is repaired")
}

func TestAnExportedClusterKeepsItsTroublesItsSizeAndWhatItLacks(t *testing.T) {
	c := newCloud(t, manual)
	assert.Contains(t, c.loadFiles(sampleFile(t, "aged.yaml")).Notes, "given secondary ranges that clusters use: subnetworks/nodes")
	const aged = "/v1/projects/demo/locations/us-central1-a/clusters/aged"
	c.advance("1h")
	c.hasFields(aged, `
		status DEGRADED
		statusMessage The key is disabled.
		nodePools.#.status ["RUNNING_WITH_ERROR","ERROR"]
		nodePools.1.statusMessage No addresses are left.
		nodePools.1.config.imageType COS_CONTAINERD
		loggingService logging.googleapis.com/kubernetes
		currentNodeCount 6
		maintenancePolicy.resourceVersion 0badcafe
		anonymousAuthenticationConfig.mode ENABLED
		addonsConfig.dnsCacheConfig.enabled
		shieldedNodes.enabled`)
	c.hasFields(zonePath+"/instanceGroupManagers/gke-aged-windows-grp", "targetSize 4")

	c.ok("POST", aged+":setLegacyAbac", `{"enabled": true}`)
	c.settle()
	c.hasFields(aged, "status RUNNING\nstatusMessage\naddonsConfig.dnsCacheConfig.enabled")
}

func TestWhatExportsImplyOfTheirNetworks(t *testing.T) {
	c := newCloud(t)
	summary := c.loadFiles(`
- selfLink: projects/demo/zones/us-central1-a/instances/parked
  status: TERMINATED
  machineType: zones/us-central1-a/machineTypes/e2-small
  disks: [{boot: true, source: projects/demo/zones/us-central1-a/disks/parked}]
  networkInterfaces: [{accessConfigs: [{natIP: 203.0.113.7}]}]
- {selfLink: projects/demo/zones/us-central1-a/disks/parked, id: 77, sourceSnapshot: global/snapshots/gone, creationTimestamp: "2020-01-02T03:04:05.000-08:00"}
- selfLink: projects/demo/regions/us-central1/addresses/run
  addressType: INTERNAL
  purpose: SERVERLESS
  address: 10.128.0.16
  prefixLength: 28
  subnetwork: projects/demo/regions/us-central1/subnetworks/default
- selfLink: projects/demo/global/instanceTemplates/plain
  properties:
    machineType: e2-small
    disks: [{boot: true, initializeParams: {sourceImage: projects/debian-cloud/global/images/family/debian-12}}]
    networkInterfaces: [{network: projects/demo/global/networks/auto}]
- selfLink: projects/demo/locations/us-east1-b/clusters/lost/nodePools/found
  networkConfig: {subnetwork: projects/demo/regions/us-east1/subnetworks/own}
- {selfLink: projects/demo/locations/us-west1/clusters/hands-off, autopilot: {enabled: true}, nodePools: [{name: theirs}]}`)
	assert.Subset(t, summary.Notes, []string{
		"filled in: addresses/ip-203-0-113-7", "loaded without pools, since an Autopilot cluster has no nodes here: clusters/hands-off",
	})
	c.do(c.Instances.Start(project, zone, "parked"))
	c.hasFields(zonePath+"/instances/parked", "networkInterfaces.0.accessConfigs.0.natIP 203.0.113.7")
	c.hasFields(zonePath+"/disks/parked", "id 77\ncreationTimestamp 2020-01-02T03:04:05.000-08:00")
	c.fails(c.insertVM("clash", func(vm *compute.Instance) { vm.NetworkInterfaces[0].NetworkIP = "10.128.0.20" }), "IP_IN_USE_BY_ANOTHER_RESOURCE", "10.128.0.20")
	c.hasFields(globalPath+"/networks/auto", "autoCreateSubnetworks true")
	c.hasFields("/v1/projects/demo/locations/us-east1-b/clusters/lost", "network own")
}

func TestAGroupDeletesNoExportedVM(t *testing.T) {
	original := newCloud(t)
	original.createGroup(3)
	vms, groups := original.ok("GET", v1+zonePath+"/instances", "").text, original.ok("GET", v1+zonePath+"/instanceGroupManagers", "").text

	clone, _ := startCloud(t, server.Options{Seed: 7})
	summary := clone.loadFiles(vms, regexp.MustCompile(`"targetSize": ?3`).ReplaceAllString(groups, `"targetSize": 2`))
	assert.Contains(t, strings.Join(summary.Notes, "\n"), "left outside their groups, which are full: instances/")
	assert.Len(t, clone.members(), 2)
	clone.hasFields(zonePath+"/instances", "items.# 3")
}

func TestScenarioSettings(t *testing.T) {
	c := newCloud(t)
	summary := c.loadFiles(sampleFile(t, "kubeform.yaml"), scenario(`
faults:
  - {type: error, method: compute.disks.get, status: "503", count: 1}
  - {type: latency, method: compute.images.list, delay: 1ms}
  - {type: stockout, zone: us-central1-a}
quotas: [{region: us-east1, metric: N2_CPUS, limit: "1"}]
catalog:
  zones: [antarctica-south1-a]
  machineTypes: [{name: n9-standard-3, guestCpus: 3, memoryMb: 12288}]
  images: [{project: debian-cloud, name: debian-99-v20990101, family: debian-99, guestOsFeatures: [{type: GVNIC}]}]`))
	assert.Subset(t, summary.Loaded, map[string]int{"faults": 3, "quotas": 1, "zones": 1, "machineTypes": 1, "images": 1})
	assert.Equal(t, "RUNNING", c.vm("worker").Status, "faults are for what follows the load")
	refused(c, c.Disks.Get(project, zone, "worker"), 503, "backendError", "")
	c.fails(c.insertVM("late"), "ZONE_RESOURCE_POOL_EXHAUSTED", "")
	in := func(zone, machine string) *compute.Instance {
		return newVM("new", func(vm *compute.Instance) {
			vm.MachineType, vm.Disks[0].InitializeParams.SourceImage = "zones/"+zone+"/machineTypes/"+machine, "projects/debian-cloud/global/images/family/debian-99"
		})
	}
	c.fails(c.Instances.Insert(project, "us-east1-b", in("us-east1-b", "n2-standard-2")), "QUOTA_EXCEEDED", "N2_CPUS")
	c.do(c.Instances.Insert(project, "antarctica-south1-a", in("antarctica-south1-a", "n9-standard-3")))
	c.hasFields("projects/demo/zones/antarctica-south1-a/disks/new", "sourceImage debian-cloud/global/images/debian-99-v20990101")
	assert.Equal(t, "compute.instances.insert", c.ok("GET", "/_gcesim/v1/requests?location=antarctica-*", "").str("requests.0.method"))
}

func TestFilesAsPeopleSaveThemReadTheSame(t *testing.T) {
	t.Parallel()
	loaded := func(contents ...string) string {
		c, stop := startCloud(t, manual)
		defer stop()
		c.loadFiles(contents...)
		return c.ok("GET", "/_gcesim/v1/export", "").text
	}
	utf16 := func(order unicode.Endianness) func(string) string {
		return func(text string) string {
			encoded, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n"))
			require.NoError(t, err)
			return encoded
		}
	}
	for _, name := range []string{"shop.yaml", "instances.json"} {
		clean := sampleFile(t, name)
		want := loaded(clean)
		for how, save := range map[string]func(string) string{
			"CRLF":            strings.NewReplacer("\n", "\r\n").Replace,
			"byte-order mark": func(text string) string { return "\ufeff" + text },
			"UTF-16":          utf16(unicode.LittleEndian),
			"UTF-16BE":        utf16(unicode.BigEndian),
			"empty documents": strings.NewReplacer("---\n", "---\n# nothing\n---\n\n---\n").Replace,
			"quoted numbers": func(text string) string {
				return regexp.MustCompile(`: (\d+)([,}\n])`).ReplaceAllString(text, `: "$1"$2`)
			},
			"unquoted numbers": func(text string) string { return regexp.MustCompile(`"(\d+)"`).ReplaceAllString(text, "$1") },
		} {
			assert.Equal(t, want, loaded(save(clean), "", "[]"), "%s with %s", name, how)
		}
	}
}

func TestTheOrderOfDocumentsDoesNotMatter(t *testing.T) {
	c := newCloud(t)
	documents := strings.Split(sampleFile(t, "disks.yaml"), "---\n")
	want := c.loadFiles(documents...).Loaded
	for range documents {
		documents = append(documents[1:], documents[0])
		c.ok("POST", "/_gcesim/v1/reset", "")
		assert.Equal(t, want, c.loadFiles(documents...).Loaded)
	}
}

func TestTheBuiltInScenarios(t *testing.T) {
	c := newCloud(t, manual)
	require.Equal(t, []string{"clusters", "database", "web-tier"}, fixtures.Scenarios())
	for _, name := range fixtures.Scenarios() {
		assert.Equal(t, "[]", c.ok("POST", "/_gcesim/v1/fixtures?project=demo&scenario="+name, "").str("notes"))
	}
	assert.Equal(t, map[string]int{"stable": 8, "canary": 2}, tally(c.regionalMembers(), func(m *compute.ManagedInstance) string { return m.Version.Name }))
	c.hasFields(regionPath+"/instanceGroupManagers/db", "status.isStable true\nstatus.stateful.hasStatefulConfig true")
	c.hasFields(regionPath+"/disks/db-1-data", "users.0 us-central1-b/instances/db-1")
	c.hasFields(globalPath+"/snapshots/db-0-before-upgrade", "status READY")
	c.hasFields("/v1/projects/demo/locations/us-central1-a/clusters/apps", "status RUNNING\ncurrentNodeCount 5")
	c.hasFields("/v1/projects/demo/locations/us-west1/vmwareClusters/factory/vmwareNodePools/workers", "state RUNNING\nconfig.replicas 3")
}

func TestTheControlAPITakesOnlyContents(t *testing.T) {
	c := newCloud(t)
	const path = "/_gcesim/v1/fixtures"
	assert.JSONEq(t, "[]", c.ok("GET", "/_gcesim/v1/export", "").text)
	assert.Equal(t, `{"networks":1}`, c.ok("POST", path, `{"kind": "compute#network", "name": "n", "autoCreateSubnetworks": false}`).str("loaded"))
	get(c, c.Networks.Get(server.DefaultProject, "n"))
	for _, request := range [][3]string{
		{"", "", "There is nothing to load"},
		{"?path=testdata", "", `Unknown field "path"`},
		{"?scenario=../read.go", "", "Must be one of clusters, database, web-tier"},
		{"?file=words", "", "file:1: a resource or a list of them is expected here"},
		{"", "testdata/fixtures/shop.yaml", "request:1: a resource or a list of them is expected here"},
		{"?project=Not%20Valid", `{"kind": "compute#network", "name": "n"}`, "Invalid value for field 'project'"},
	} {
		answer := c.send("POST", path+request[0], request[1])
		assert.Equal(t, 400, answer.status)
		assert.Contains(t, answer.str("error.message"), request[2])
	}
}

func folderOf(t *testing.T, files map[string]string) string {
	dir := t.TempDir()
	for name, content := range files {
		require.NoError(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o700))
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600))
	}
	return dir
}

func TestReadingAFolder(t *testing.T) {
	t.Setenv("PROJECT_ID", project)
	t.Setenv("PORT", "1")
	dir := folderOf(t, map[string]string{
		"a.yaml": sampleFile(t, "disks.yaml"), "below/b.YML": sampleFile(t, "shop.yaml"), "kustomization.yaml": "resources: [a.yaml]",
		"README.md": "# Not read", ".git/c.json": "not read",
	})
	files, err := fixtures.Read(dir, filepath.Join(dir, "a.yaml"))
	require.NoError(t, err)
	assert.Len(t, files.Files, 3)
	assert.Equal(t, []string{"PROJECT_ID"}, slices.Collect(maps.Keys(files.Variables)), "those of scripts stay with the caller")
	c, _ := startCloud(t, server.Options{Fixtures: files, Project: project})
	assert.Equal(t, "TERMINATED", c.vm("gateway").Status)

	for content, want := range map[string]string{
		"[\"\\ud83d\\ude00\",\n{},\n]": "x.json:3: this is not valid JSON: invalid character ']'",
		"[\n{":                         "x.json:2: this is not valid JSON: unexpected EOF",
	} {
		_, err = fixtures.Parse(control.Fixtures{Files: []control.File{{Name: "x.json", Content: []byte(content)}}})
		require.ErrorContains(t, err, want)
	}
	assert.Equal(t, []string{"passed over, since it is empty: a.yaml"}, c.loadFiles("\n").Notes)

	require.NoError(t, os.Truncate(filepath.Join(dir, "a.yaml"), fixtures.MaxBytes+1))
	_, err = fixtures.Read(dir)
	require.ErrorIs(t, err, fixtures.ErrTooLarge)
	_, err = fixtures.Read("web-teir")
	assert.ErrorContains(t, err, "nor one of the built-in scenarios: clusters, database, web-tier")
}

func TestOnlyTheVariablesThatAreFilledInAreCollected(t *testing.T) {
	for _, name := range []string{"FIRST", "LAST", "SCRIPT", "COMMENT", "NEXT"} {
		t.Setenv(name, strings.ToLower(name))
	}
	vm := func(spec string) string { return connectorKind("ComputeInstance", "vm", spec) + "---\n" }
	files, err := fixtures.Read(folderOf(t, map[string]string{
		"a.yaml": vm("zone: ${FIRST}") + vm("metadataStartupScript: ${SCRIPT} ${NEXT}") + vm("zone: ${FIRST}-${LAST?} # ${COMMENT}"),
		"b.yaml": vm("zone: ${FIRST}") + vm("zone: ${NEXT}-${NOT_SET}"),
	}))
	require.NoError(t, err)
	assert.Equal(t, map[string]string{"FIRST": "first", "LAST": "last", "NEXT": "next"}, files.Variables)
}

func TestARestartKeepsTheUsersChangesAndAResetUndoesThem(t *testing.T) {
	t.Parallel()
	disks := func(names ...string) (text string) {
		for _, name := range names {
			text += "- {kind: compute#disk, zone: us-central1-a, sizeGb: 10, name: " + name + "}\n"
		}
		return text
	}
	dir := folderOf(t, map[string]string{"disks.yaml": disks("grown", "deleted"), "faults.yaml": scenario("faults: [{type: stockout, project: demo}]")})
	args := []string{"--db", filepath.Join(t.TempDir(), "state.db"), "--fixtures", dir, "--project", project}
	c, first := startBinary(t, args...)
	c.do(c.Disks.Resize(project, zone, "grown", &compute.DisksResizeRequest{SizeGb: 20}))
	c.do(c.Disks.Delete(project, zone, "deleted"))
	first.Kill()

	require.NoError(t, os.WriteFile(filepath.Join(dir, "more.yaml"), []byte(disks("added")), 0o600))
	c, _ = startBinary(t, args...)
	check := func(sizes string, faults int64) {
		t.Helper()
		assert.Equal(t, sizes, c.ok("GET", v1+zonePath+"/disks", "").str("[items.#.name,items.#.sizeGb]"))
		assert.Equal(t, faults, c.ok("GET", "/_gcesim/v1/faults", "").Get("faults.#").Int())
	}
	check(`[["added","grown"],["10","20"]]`, 1)
	for _, request := range []string{`{"project": "demo", "fixtures": true}`, `{"fixtures": true}`} {
		c.createDisk(&compute.Disk{Name: "mine"})
		c.ok("POST", "/_gcesim/v1/reset", request)
		check(`[["added","deleted","grown"],["10","10","10"]]`, 1)
	}
	c.ok("POST", "/_gcesim/v1/reset", "{}")
	check(`[]`, 0)
}

func TestTheLoadAndExportCommands(t *testing.T) {
	t.Parallel()
	run := func(c *cloud, input string, args ...string) (string, error) {
		cmd, messages := gcesim(t, append(args, "--url", c.url)...), new(bytes.Buffer)
		cmd.Env, cmd.Stdin, cmd.Stderr = append(cmd.Env, "PROJECT_ID=demo"), strings.NewReader(input), messages
		out, err := cmd.Output()
		return string(out) + messages.String(), err
	}
	first, _ := startCloud(t, server.Options{})
	out, err := run(first, "", "load", "--project", project, "testdata/fixtures/disks.yaml", "database")
	require.NoError(t, err, out)
	assert.Contains(t, out, "gcesim: loaded: disks 9, images 1, instanceGroupManagers 1,")
	export, err := run(first, "", "export", project)
	require.NoError(t, err, export)

	second, _ := startCloud(t, server.Options{Seed: 1})
	out, err = run(second, export, "load", "-")
	require.NoError(t, err, out)
	again, _ := run(second, "", "export", project)
	assert.Equal(t, byLink([]byte(export)), byLink([]byte(again)))

	broken := filepath.Join(folderOf(t, map[string]string{"d.yaml": connectorKind("ComputeDisk", "d", "location: ${ZONE?}")}), "d.yaml")
	out, err = run(second, "", "load", broken)
	require.Error(t, err)
	assert.Equal(t, "gcesim: "+broken+":5: the variable ZONE is not set\n", out)
	start, err := gcesim(t, "--fixtures", broken).CombinedOutput()
	require.Error(t, err)
	assert.Equal(t, out, string(start))
}

func TestProgressIsReportedDuringALoad(t *testing.T) {
	t.Parallel()
	files, err := fixtures.Read("web-tier")
	require.NoError(t, err)
	var seen []control.Progress
	startCloud(t, server.Options{Fixtures: files, OnProgress: func(progress control.Progress) { seen = append(seen, progress) }})
	assert.Equal(t, []control.Progress{{Done: 1, Total: 7}, {Done: 7, Total: 7}}, []control.Progress{seen[0], seen[len(seen)-1]})
}

func TestTheMembersOfAnUnmanagedGroupAreFilledIn(t *testing.T) {
	c := newCloud(t)
	summary := c.loadFiles(`{kind: "compute#instanceGroup", id: 1, name: picked, zone: us-central1-a, network: global/networks/prod,
		subnetwork: regions/us-central1/subnetworks/apps, members: [zones/us-central1-a/instances/solo]}`)
	assert.Contains(t, summary.Notes, "filled in: instances/solo")
	c.hasFields(zonePath+"/instances/solo", "status RUNNING\nnetworkInterfaces.0.subnetwork subnetworks/apps")
	c.hasFields(zonePath+"/instanceGroups/picked", "size 1")
}

func TestAProjectReturnsToItsFixturesWhateverTheFaults(t *testing.T) {
	files, err := fixtures.Read("web-tier", "clusters")
	require.NoError(t, err)
	files.Files = append(files.Files, control.File{Name: "faults", Content: []byte(scenario("faults: [{type: stockout, zone: us-central1-a}]"))})
	c := newCloud(t, server.Options{Fixtures: files, Project: project})
	c.ok("POST", "/_gcesim/v1/reset", `{"project": "demo", "fixtures": true}`)
	assert.Equal(t, map[string]int{"RUNNING": 10}, tally(c.regionalMembers(), byStatus))
	c.hasFields("/v1/projects/demo/locations/us-central1-a/clusters/apps", "status RUNNING\ncurrentNodeCount 5")
	c.fails(c.insertVM("late"), "ZONE_RESOURCE_POOL_EXHAUSTED", "")
}
