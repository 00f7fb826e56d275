package integration

import (
	"bytes"
	"context"
	"encoding/base64"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/api/compute/v1"

	"github.com/gcesim/gcesim/clients/control"
)

// keyHash is the SHA-256 of the key in the sample files.
const keyHash = "PrG9Q5lH63YpmOVmzMLgmceREYsvQFecxPfaK1Bht/k="

func sampleFile(t tester, name string) string {
	content, err := os.ReadFile(filepath.Join("testdata", "fixtures", name))
	require.NoError(t, err)
	return string(content)
}

// tryLoad loads files that are named a.yaml, b.yaml and so on.
func (c *cloud) tryLoad(contents ...string) (control.Summary, error) {
	files := control.Fixtures{Project: project, Variables: map[string]string{"PROJECT_ID": project}}
	for i, content := range contents {
		files.Files = append(files.Files, control.File{Name: string(rune('a'+i)) + ".yaml", Content: []byte(content)})
	}
	return (&control.Client{URL: c.url}).Load(context.Background(), files)
}

func (c *cloud) loadFiles(contents ...string) control.Summary {
	c.t.Helper()
	summary, err := c.tryLoad(contents...)
	require.NoError(c.t, err)
	return summary
}

// hasFields checks fields of a resource. Each line is a path, a space, and the end of its value.
func (c *cloud) hasFields(path, lines string) {
	c.t.Helper()
	if !strings.HasPrefix(path, "/") {
		path = beta + path
	}
	resource := c.ok("GET", path, "")
	for line := range strings.Lines(strings.TrimSpace(lines)) {
		field, want, _ := strings.Cut(strings.TrimSpace(line), " ")
		got := resource.str(field)
		assert.True(c.t, got == want || want != "" && strings.HasSuffix(got, "/"+want), "%s: %s is %q, and not %q", path, field, got, want)
	}
}

func TestConfigConnectorDisks(t *testing.T) {
	c := newCloud(t)
	summary := c.loadFiles(sampleFile(t, "disks.yaml"))
	assert.Equal(t, map[string]int{"disks": 7, "images": 1, "resourcePolicies": 1, "snapshots": 1}, summary.Loaded)
	c.hasFields(regionPath+"/disks/mirrored", `
		description Kept in two zones.
		labels {"tier":"2"}
		sizeGb 600
		physicalBlockSizeBytes 16384
		replicaZones.0 us-central1-a
		replicaZones.1 us-central1-f
		sourceSnapshot projects/demo/global/snapshots/locked
		status READY`)
	c.hasFields("projects/demo/zones/us-west1-c/disks/locked", "sizeGb 500\ndiskEncryptionKey.sha256 "+keyHash)
	c.hasFields(globalPath+"/snapshots/locked", "storageLocations.0 us-west1\nsnapshotEncryptionKey.sha256 "+keyHash)
	c.hasFields(zonePath+"/disks/confidential", `
		type diskTypes/hyperdisk-balanced
		provisionedIops 4000
		provisionedThroughput 200
		enableConfidentialCompute true
		sourceImage global/images/base
		diskEncryptionKey.kmsKeyName projects/demo/locations/us-central1/keyRings/main/cryptoKeys/disks/cryptoKeyVersions/1
		diskEncryptionKey.kmsKeyServiceAccount robot@vault.iam.gserviceaccount.com
		guestOsFeatures.#(type==MULTI_IP_SUBNET).type MULTI_IP_SUBNET
		licenses.#(%"*vmx") enable-vmx
		resourcePolicies.0 us-central1/resourcePolicies/nightly`)
	c.hasFields("projects/other/zones/us-central1-a/disks/shared", "multiWriter true")
	c.hasFields(zonePath+"/disks/copy", "sourceDisk disks/primary\nsizeGb 20")
	c.hasFields("projects/demo/zones/us-east1-b/disks/secondary", "asyncPrimaryDisk.disk us-central1-a/disks/primary")
	assert.NotContains(t, c.ok("GET", "/_gcesim/v1/export", "").text, "MDEyMzQ1", "the key itself is not kept")
}

func TestConfigConnectorVMsAndNetworks(t *testing.T) {
	c := newCloud(t, manual)
	summary := c.loadFiles(sampleFile(t, "shop.yaml"))
	assert.Equal(t, []string{"passed over, since gcesim does not load the kind Deployment: a.yaml:111"}, summary.Notes)
	c.hasFields(globalPath+"/networks/shop", "autoCreateSubnetworks false\nroutingConfig.routingMode GLOBAL")
	c.hasFields(globalPath+"/routes?filter=network%20eq%20.*shop", "items.# 2\nitems.#(nextHopGateway).name")
	c.hasFields(regionPath+"/subnetworks/shop", "logConfig.enable true\nlogConfig.flowSampling 0.25\nsecondaryIpRanges.0.rangeName extra")
	c.hasFields(globalPath+"/firewalls/web", `allowed [{"IPProtocol":"tcp","ports":["80","8000-8080"]}]`+"\nlogConfig.enable true")
	c.hasFields(globalPath+"/healthChecks/web", "type HTTP\nhttpHealthCheck.port 80\nhttpHealthCheck.requestPath /ready")
	c.hasFields(globalPath+"/instanceTemplates/web", `
		description Of the template.
		properties.description Of its VMs.
		properties.labels.app shop
		properties.disks.#.autoDelete [true,false]
		properties.disks.0.boot true
		properties.disks.0.initializeParams.sourceImage projects/debian-cloud/global/images/family/debian-12
		properties.disks.1.initializeParams.labels.use cache
		properties.guestAccelerators
		properties.networkInterfaces.0.subnetwork us-central1/subnetworks/shop
		properties.scheduling.localSsdRecoveryTimeout.seconds 3600
		properties.serviceAccounts.0.scopes.0 auth/devstorage.read_only
		properties.metadata.items.0.value echo ${HOME} ${PORT?}`)
	c.hasFields(regionPath+"/instanceGroupManagers/web", `
		status.isStable true
		currentActions.none 2
		autoHealingPolicies.0.healthCheck healthChecks/web
		statefulPolicy.preservedState.internalIPs.nic0.autoDelete NEVER`)
	c.hasFields(zonePath+"/instances/gateway", `
		status TERMINATED
		canIpForward true
		displayDevice.enableDisplay true
		disks.#.deviceName ["persistent-disk-0","local-ssd-0","logs"]
		disks.0.diskSizeGb 30
		disks.0.autoDelete true
		disks.2.mode READ_ONLY
		metadata.items.0.value 8080
		reservationAffinity.consumeReservationType NO_RESERVATION
		networkInterfaces.0.networkIP 10.20.0.50
		networkInterfaces.0.aliasIpRanges.0.ipCidrRange 10.21.0.0/28
		serviceAccounts.0.email gateway@demo.iam.gserviceaccount.com`)
	c.hasFields(regionPath+"/addresses/outside", "users.0 instances/gateway")
	c.hasFields("projects/demo/zones/us-central1-b/instances/spare", "status RUNNING\ntags.items.0 web")

	c.loadFiles(connectorKind("ComputeDisk", "later", "location: us-central1-a\n  sourceDiskRef: {name: logs}"))
	assert.Equal(t, links+zonePath+"/disks/logs", c.disk("later").SourceDisk, "a name may be that of an earlier load")
}

func TestConfigConnectorClusters(t *testing.T) {
	g := newGKE(t)
	g.loadFiles(sampleFile(t, "clusters.yaml"))
	g.hasFields("/v1beta1/projects/demo/locations/us-central1-a/clusters/main", `
		status RUNNING
		resourceLabels.team shop
		clusterIpv4Cidr 10.96.0.0/16
		ipAllocationPolicy.useIpAliases true
		defaultMaxPodsConstraint.maxPodsPerNode 64
		networkConfig.datapathProvider ADVANCED_DATAPATH
		networkConfig.enableIntraNodeVisibility true
		masterAuthorizedNetworksConfig.enabled true
		loggingConfig.componentConfig.enableComponents ["SYSTEM_COMPONENTS"]
		monitoringConfig.advancedDatapathObservabilityConfig.enableMetrics true
		autoscaling.enableNodeAutoprovisioning true
		autoscaling.autoprovisioningNodePoolDefaults.diskSizeGb 50
		notificationConfig.pubsub.topic topics/upgrades
		maintenancePolicy.window.recurringWindow.window.endTime 2027-01-02T12:00:00Z
		maintenancePolicy.window.maintenanceExclusions.sale.endTime 2027-11-30T00:00:00Z
		nodePools.#.name ["workers"]
		nodePools.0.autoscaling.enabled true
		nodePools.0.management.autoUpgrade true
		nodePools.0.maxPodsConstraint.maxPodsPerNode 32
		nodePools.0.config.accelerators.0.acceleratorType nvidia-tesla-t4
		nodePools.0.config.taints.0.key gpu
		nodePools.0.config.loggingConfig.variantConfig.variant MAX_THROUGHPUT`)
	assert.Equal(t, map[string]int{"n1-standard-2": 2}, tally(g.nodes(), byMachine))
}

func TestKubeform(t *testing.T) {
	c := newCloud(t)
	summary := c.loadFiles(sampleFile(t, "kubeform.yaml"))
	assert.Equal(t, []string{"put in us-central1-a, for want of a zone: instanceGroupManagers/web"}, summary.Notes)
	c.hasFields(zonePath+"/instances/worker", `
		description Does the work.
		minCpuPlatform Intel Skylake
		canIpForward true
		deletionProtection true
		labels.app batch
		tags.items ["ssh"]
		metadata.items.#.value ["one","2","echo ${HOME}"]
		disks.#.deviceName ["root","local-ssd-0","pad"]
		disks.0.autoDelete false
		disks.0.diskEncryptionKey.sha256 `+keyHash+`
		disks.1.interface NVME
		disks.2.diskEncryptionKey.sha256 `+keyHash+`
		guestAccelerators.0.acceleratorType acceleratorTypes/nvidia-tesla-t4
		scheduling.preemptible true
		serviceAccounts.0.scopes.1 auth/compute.readonly
		networkInterfaces.0.subnetwork projects/host/regions/us-central1/subnetworks/default
		networkInterfaces.0.networkIP 10.128.0.77
		networkInterfaces.0.aliasIpRanges.0.ipCidrRange 10.128.1.0/28
		networkInterfaces.0.accessConfigs.0.networkTier STANDARD
		networkInterfaces.0.accessConfigs.0.setPublicPtr true`)
	c.hasFields(zonePath+"/disks/worker", "sizeGb 25\ntype pd-ssd")
	c.hasFields(zonePath+"/instanceGroupManagers/web", `
		description Serves pages.
		currentActions.none 4
		targetPools.0 targetPools/front
		namedPorts.0.port 80
		autoHealingPolicies.0.initialDelaySec 45
		updatePolicy.maxSurge.fixed 2
		updatePolicy.maxUnavailable.fixed 1
		updatePolicy.minReadySec 20
		versions.#.targetSize.calculated [3,1]`)
}

func TestKubeformTakesWhatExistsAndPercentages(t *testing.T) {
	c := newCloud(t)
	c.createDisk(&compute.Disk{Name: "root", SourceImage: debian})
	c.do(c.Addresses.Insert(project, region, &compute.Address{Name: "fixed"}))
	address := get(c, c.Addresses.Get(project, region, "fixed")).Address
	c.do(c.insertTemplate("v1"))
	c.do(c.insertTemplate("v2"))
	c.loadFiles(`
apiVersion: google.kubeform.com/v1alpha1
kind: ComputeInstance
metadata: {name: reuser}
spec:
  machineType: e2-small
  bootDisk: [{source: root}]
  networkInterface: [{network: default, networkIP: 10.128.0.99, accessConfig: [{natIP: ` + address + `}]}]
---
apiVersion: google.kubeform.com/v1alpha1
kind: ComputeInstanceGroupManager
metadata: {name: web}
spec:
  baseInstanceName: web
  targetSize: 10
  rollingUpdatePolicy: [{type: PROACTIVE, minimalAction: REPLACE, maxSurgeFixed: 1, maxSurgePercent: 30, maxUnavailablePercent: 20}]
  version: [{name: stable, instanceTemplate: v1}, {name: canary, instanceTemplate: v2, targetSize: [{fixed: 0, percent: 40}]}]`)
	c.hasFields(zonePath+"/instances/reuser", `
		disks.#.boot [true]
		disks.0.source us-central1-a/disks/root
		networkInterfaces.0.networkIP 10.128.0.99
		networkInterfaces.0.accessConfigs.0.natIP `+address)
	c.hasFields(regionPath+"/addresses/fixed", "users.0 instances/reuser")
	c.hasFields(zonePath+"/instanceGroupManagers/web", `
		updatePolicy.maxSurge.[fixed,percent,calculated] [30,3]
		updatePolicy.maxUnavailable.[fixed,percent,calculated] [20,2]
		versions.1.targetSize.[fixed,percent] [40]
		versions.#.targetSize.calculated [6,4]`)
}

func TestAWrappedKeyInAManifestIsTheKeyOfACall(t *testing.T) {
	c := newCloud(t)
	wrapped := base64.StdEncoding.EncodeToString(bytes.Repeat([]byte("wrap"), 64))
	want := c.createDisk(&compute.Disk{Name: "called", DiskEncryptionKey: &compute.CustomerEncryptionKey{RsaEncryptedKey: wrapped}}).DiskEncryptionKey
	require.NotEmpty(t, want.Sha256)
	disk := func(name, key string) string {
		return connectorKind("ComputeDisk", name, "location: us-central1-a\n  diskEncryptionKey: {rsaEncryptedKey: "+key+"}")
	}
	c.loadFiles(disk("plain", "{value: "+wrapped+"}"), disk("referred", "{valueFrom: {secretKeyRef: {name: keys, key: rsa}}}"),
		"{apiVersion: v1, kind: Secret, metadata: {name: keys}, data: {rsa: "+base64.StdEncoding.EncodeToString([]byte(wrapped))+"}}")
	assert.Equal(t, want, c.disk("plain").DiskEncryptionKey)
	assert.Equal(t, want, c.disk("referred").DiskEncryptionKey)
	assert.NotContains(t, c.ok("GET", "/_gcesim/v1/export", "").text, wrapped[:20], "the key itself is not kept")
}

func TestManifestsAsTheirControllersFillThemIn(t *testing.T) {
	c := newCloud(t)
	c.loadFiles(`
apiVersion: container.cnrm.cloud.google.com/v1beta1
kind: ContainerCluster
metadata: {name: wide, labels: {subscription: "${PROJECT_ID?}"}}
spec:
  location: us-central1-a
  nodeLocations: [us-central1-b]
  initialNodeCount: 1
  ipAllocationPolicy: {podCidrOverprovisionConfig: {disabled: true}}
---
apiVersion: container.cnrm.cloud.google.com/v1beta1
kind: ContainerNodePool
metadata: {name: grown}
spec: {location: us-central1-a, clusterRef: {name: wide}, initialNodeCount: 1, nodeCount: 2}
---
apiVersion: google.kubeform.com/v1alpha1
kind: ComputeInstance
metadata: {name: blanks}
spec:
  machineType: e2-small
  bootDisk: [{initializeParams: [{image: debian-12}]}]
  networkInterface: [{network: default, address: "", networkIP: 10.128.0.5, accessConfig: [{natIP: "", publicPtrDomainName: ""}]}]`)
	c.hasFields("/v1/projects/demo/locations/us-central1-a/clusters/wide", `
		locations ["us-central1-a","us-central1-b"]
		resourceLabels.subscription demo
		ipAllocationPolicy.podCidrOverprovisionConfig.disable true
		currentNodeCount 6`)
	c.hasFields(zonePath+"/instances/blanks", "networkInterfaces.0.networkIP 10.128.0.5")
}

// connectorKind returns a manifest whose spec begins on line 5.
func connectorKind(kind, name, spec string) string {
	return "apiVersion: compute.cnrm.cloud.google.com/v1beta1\nkind: " + kind + "\nmetadata: {name: " + name + "}\nspec:\n  " + spec + "\n"
}

func TestAMistakeStopsTheLoadAtItsLine(t *testing.T) {
	c := newCloud(t)
	disk := func(spec string) string { return connectorKind("ComputeDisk", "d", "location: us-central1-a\n  "+spec) }
	before := c.ok("GET", "/_gcesim/v1/export?project=demo", "").text
	var bomb strings.Builder
	bomb.WriteString("a: &a x\n")
	for _, name := range "bcdef" {
		fmt.Fprintf(&bomb, "%c: &%[1]c [%sx]\n", name, strings.Repeat("*"+string(name-1)+",", 99))
	}
	for content, message := range map[string]string{
		disk("siez: 10"):                                       `b.yaml:6: there is no field "siez" here`,
		disk("descripton: x"):                                  `b.yaml:6: there is no field "descripton" here; did you mean "description"?`,
		disk("sizeGb: 10"):                                     `b.yaml:6: there is no field "sizeGb" here`,
		disk("labels: {a: b}"):                                 `b.yaml:6: there is no field "labels" here`,
		disk("size: big"):                                      `b.yaml:6: "big" is not a 64-bit integer`,
		disk("size: [1]"):                                      `b.yaml:6: sizeGb must be a single value, and is a list`,
		disk("size: 100000"):                                   `b.yaml:6: disks/d: Invalid value for field 'resource.sizeGb': '100000'`,
		disk("size: 1\n  size: 2"):                             `b.yaml:7: "size" is already given on line 6`,
		disk("type: ${DISK_TYPE?}"):                            `b.yaml:6: the variable DISK_TYPE is not set`,
		disk("type: ${PATH}"):                                  `b.yaml:6: the variable PATH is not set`,
		disk("snapshotRef:\n    name: lost"):                   `b.yaml:7: disks/d: Invalid value for field 'resource.sourceSnapshot': 'projects/demo/global/snapshots/lost'. The referenced snapshot resource cannot be found.`,
		disk("snapshotRef: lost"):                              `b.yaml:6: snapshotRef must be an object, and is a single value`,
		disk("snapshotRef: {name: a, external: b}"):            `b.yaml:6: a reference needs either name or external`,
		disk("projectRef: {name: p}"):                          `b.yaml:6: there is no Project "p" among the files`,
		disk("diskEncryptionKey: {rawKey: {value: c2VjcmV0}}"): `b.yaml:6: disks/d: Invalid value for field 'resource.diskEncryptionKey': ''.`,
		disk("diskEncryptionKey:\n    rawKey: {valueFrom: {secretKeyRef: {name: s, key: k}}}"):                       `b.yaml:7: there is no Secret "s" among the files`,
		disk("snapshotRef: {name: s}") + "---\n" + connectorKind("ComputeSnapshot", "s", "sourceDiskRef: {name: d}"): `b.yaml:12: snapshots/s: these refer to each other in a cycle: disks/d → snapshots/s → disks/d`,
		connectorKind("ComputeDisk", "d", "size: 10"):                                                                `b.yaml:4: spec.location is required`,
		connectorKind("ComputeDisk", "d", "location: us-central9-z"):                                                 `disks/d: Invalid value for field 'zone': 'us-central9-z'. Unknown zone.`,
		connectorKind("ComputeDisc", "d", "size: 10"):                                                                `b.yaml:2: there is no kind compute.cnrm.cloud.google.com/ComputeDisc; did you mean`,
		connectorKind("ComputeNetwork", "fine", "mtu: 1500"):                                                         `b.yaml:1: projects/demo/global/networks/fine is also described, differently, at a.yaml:1`,
		"kind: compute#disk\nname: d\nzone: us-central1-a\nsizeGB: 10\nid: 1":                                        `b.yaml:4: there is no field "sizeGB" here; did you mean "sizeGb"?`,
		"kind: compute#disk\nname: d\nzone: us-central1-a\ncolour: red":                                              `b.yaml:4: there is no field "colour" here`,
		"kind: compute#disk\nname: d":                                                                                `b.yaml:1: disks/d: There are no disks in projects/demo/global.`,
		"{\n\"kind\": \"compute#firewall\", \"name\": \"f\",\n\"direction\": \"UP\"}":                                `b.yaml:3: firewalls/f: Invalid value for field 'resource.direction': 'UP'`,
		"name: locations/us-west1/clusters/c\nreleaseChannel:\n  channel: SLOW":                                      `b.yaml:3: clusters/c: Invalid value at 'release_channel.channel'`,
		"kind: compute#network\nname: n\ncreationTimestamp: 1/2/2027":                                                `b.yaml:3: "1/2/2027" is not a time such as`,
		"kind: List\nitem: [{kind: compute#disk}]":                                                                   `b.yaml:2: there is no field "item" here; did you mean "items"?`,
		"selfLink: projects/demo/zones/us-central1-a/disks":                                                          `b.yaml:1: "projects/demo/zones/us-central1-a/disks" is not the path of a resource`,
		"kind: compute#disc\nname: d":                                                                                `b.yaml:1: there is no kind compute#disc; did you mean compute#disk?`,
		"a: b\n[c]: d":                                                                                               `b.yaml:2: a key must be text`,
		"a:\n\tb: c":                                                                                                 `line 2 is indented with a tab`,
		"a:\u00a0b\nc: d":                                                                                            `line 1 has a no-break space`,
		"```yaml\na: b\n```":                                                                                         `line 1 is a fence of Markdown`,
		"replicas: 3":                                                                                                `b.yaml:1: there is no telling what this is`,
		"a: b\n  c: d":                                                                                               `b.yaml:2: this is not valid YAML or JSON`,
		"\xff\x00\x01":                                                                                               `b.yaml: the text is neither UTF-8 nor UTF-16`,
		bomb.String():                                                                                                `aliases stand for more than 64 MB`,
		strings.Repeat("[", 100) + strings.Repeat("]", 100):                                                          `b.yaml:1: values are nested more than 64 deep`,
		scenario("faults:\n- {type: stockout,\n   zone: nowhere}"):                                                   `b.yaml:5: this fault: Invalid value for field 'zone': 'nowhere'`,
		scenario("faults: [{type: error, staus: 503}]"):                                                              `b.yaml:3: there is no field "staus" here; did you mean "status"?`,
		scenario("quotas: [{metric: CPUS, region: us-east1}]"):                                                       `b.yaml:3: limit is required`,
		scenario("catalog: {zones: [Mars]}"):                                                                         `b.yaml:3: zones/Mars: "Mars" is not a name such as us-central1-a`,
	} {
		_, err := c.tryLoad(connectorKind("ComputeNetwork", "fine", "autoCreateSubnetworks: false"), content)
		var refusal *control.Refusal
		if assert.ErrorAs(t, err, &refusal, message) {
			assert.Equal(t, 400, refusal.Status)
			assert.Contains(t, refusal.Message, message)
		}
	}
	assert.Equal(t, before, c.ok("GET", "/_gcesim/v1/export?project=demo", "").text, "a load is all or nothing")
}

func scenario(settings string) string {
	return "apiVersion: gcesim/v1\nkind: Scenario\n" + settings + "\n"
}
