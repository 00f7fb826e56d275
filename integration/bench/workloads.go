//go:build linux

package main

import (
	"fmt"
	"strings"
)

const (
	v1   = "/compute/v1/projects/bench"
	beta = "/compute/beta/projects/bench"
	zone = "/zones/us-central1-a"

	console = "/console/projects/bench"
)

type workload struct {
	name    string
	vms     int // made beforehand
	repeats int // in each round
	run     func(c *connection, i int)
	onDisk  bool
	// prepare runs for each of the VMs that are made beforehand.
	prepare func(c *connection, i int)
	// yardstick is how many times the bare handler answers each call, if the call stands for that many.
	yardstick int
}

var workloads = []workload{
	{name: "get, among 500 VMs", vms: 500, repeats: 10000, run: getAmong(v1, 500)},
	{name: "get, among 100,000 VMs", vms: 100000, repeats: 10000, run: getAmong(v1, 100000)},
	{name: "get in beta, among 10,000 VMs", vms: 10000, repeats: 10000, run: getAmong(beta, 10000)},
	{name: "get through the proxy, 1 VM", vms: 1, repeats: 10000, run: throughProxy(true, getAmong(v1, 1))},
	{name: "get through the proxy, in a new tunnel each time", vms: 1, repeats: 200, run: throughProxy(false, getAmong(v1, 1))},
	{name: "batch of 100 gets", vms: 100, repeats: 160, run: batchGet},
	{name: "list of 500 VMs", vms: 500, repeats: 160, run: get(v1 + zone + "/instances")},
	{name: "list of 500 VMs in beta", vms: 500, repeats: 160, run: get(beta + zone + "/instances")},
	{name: "list of 500 VMs, filtered by label", vms: 500, repeats: 160, run: get(v1 + zone + "/instances?filter=labels.env%3Dbench")},
	{name: "aggregated list of 500 VMs", vms: 500, repeats: 160, run: get(v1 + "/aggregated/instances")},
	{name: "list of 500 VMs, with fields", vms: 500, repeats: 40, run: get(v1 + zone + "/instances?fields=items(name,status)")},
	{name: "list of a zone's machine types", vms: 1, repeats: 40, run: get(v1 + zone + "/machineTypes")},
	{name: "aggregated list of machine types, filtered by name", vms: 1, repeats: 4, run: get(v1 + "/aggregated/machineTypes?filter=name%3De2-medium")},
	{name: "insert and wait, in memory", vms: 1, repeats: 1000, run: insertNew},
	{name: "insert and wait, on disk", vms: 1, repeats: 1000, run: insertNew, onDisk: true},
	{name: "stop, wait, start and wait", vms: 1000, repeats: 500, run: func(c *connection, i int) {
		c.await("POST", vmPath(i%1000)+"/stop", "")
		c.await("POST", vmPath(i%1000)+"/start", "")
	}},
	{name: "attach a disk, wait, detach and wait", vms: 1000, repeats: 500, run: attachAndDetach, prepare: func(c *connection, i int) {
		c.await("POST", v1+zone+"/disks", `{"name": "data-`+vmName(i)+`"}`)
	}},
	{name: "snapshot and wait", vms: 1000, repeats: 500, run: func(c *connection, i int) {
		c.await("POST", v1+zone+"/disks/"+vmName(i%1000)+"/createSnapshot", `{"name": "snapshot-`+vmName(i)+`"}`)
	}},
	{name: "bulkInsert of 1,000 and wait, against 1,000 inserts", vms: 1, repeats: 1, run: bulkInsert, yardstick: 1000},
	growGroup("a new group of 100, against 100 requests", 100),
	growGroup("a new group of 1,000, against 1,000 requests", 1000),
	rollOut("rollout in a group of 100, against 100 requests", 100),
	rollOut("rollout in a group of 1,000, against 1,000 requests", 1000),
	growPool("a regional pool of 300 nodes, against 300 requests", 300),
	{name: "console: a page of a list of 10,000 VMs", vms: 10000, repeats: 40, run: get(console + "/instances?page=100")},
	{name: "console: a search of 10,000 VMs", vms: 10000, repeats: 2, run: get(console + "/instances?q=vm-0099+running")},
	{name: "console: one of 10,000 VMs", vms: 10000, repeats: 40, run: get(console + zone + "/instances/" + vmName(5000))},
	{name: "console: the latest 10,000 calls", vms: 10000, repeats: 16, run: get("/console/calls")},
	{name: "console: a group of 1,000", vms: 1, repeats: 4, prepare: createLargeGroup, run: get(console + zone + "/instanceGroupManagers/group")},
	{name: "console open: get, among 10,000 VMs", vms: 10000, repeats: 10000, run: getWhileWatched},
	{name: "get of a cluster", vms: 1, repeats: 500, prepare: createCluster, run: get(clusters + "/bench")},
	{name: "get of a cluster, over gRPC", vms: 1, repeats: 500, prepare: createCluster, run: getClusterByGRPC},
	{name: "delete and wait", vms: 500 * (rounds + 1), repeats: 500, run: func(c *connection, i int) { c.await("DELETE", vmPath(i), "") }},
}

func vmName(i int) string { return fmt.Sprintf("vm-%06d", i) }

func vmPath(i int) string { return v1 + zone + "/instances/" + vmName(i) }

func get(path string) func(*connection, int) {
	return func(c *connection, _ int) { c.do("GET", path, "") }
}

func getAmong(version string, vms int) func(*connection, int) {
	// A large prime spreads neighbouring calls over the VMs.
	return func(c *connection, i int) { c.do("GET", version+zone+"/instances/"+vmName(i*7919%vms), "") }
}

// getWhileWatched refreshes a list once in each round, which is about as often as a browser would.
func getWhileWatched(c *connection, i int) {
	if getAmong(v1, 10000)(c, i); i%10000 == 0 {
		c.send(call{method: "GET", path: console + "/instances"}) // not recorded, so the bare handler does not get it
	}
}

func batchGet(c *connection, _ int) {
	var body strings.Builder
	for i := range 100 {
		fmt.Fprintf(&body, "--b\nContent-Type: application/http\nContent-ID: <id+%d>\n\nGET %s HTTP/1.1\n\n\n", i, vmPath(i))
	}
	c.record(call{method: "POST", path: "/batch/compute/v1", body: body.String() + "--b--\n", contentType: "multipart/mixed; boundary=b"})
}

func attachAndDetach(c *connection, i int) {
	c.await("POST", vmPath(i%1000)+"/attachDisk", `{"deviceName": "data", "source": "`+zone[1:]+`/disks/data-`+vmName(i%1000)+`"}`)
	c.await("POST", vmPath(i%1000)+"/detachDisk?deviceName=data", "")
}

func bulkInsert(c *connection, i int) {
	c.await("POST", v1+zone+"/instances/bulkInsert",
		fmt.Sprintf(`{"count": 1000, "namePattern": "bulk-%d-####", "instanceProperties": {"machineType": "e2-medium", %s}}`, i, vmProperties))
}

func insertNew(c *connection, i int) { insertVM(c, "new-"+vmName(i)) }

// vmProperties is a VM with a boot disk and an external address.
const vmProperties = `"labels": {"env": "bench"}, "metadata": {"items": [{"key": "role", "value": "web"}]},
	"disks": [{"boot": true, "autoDelete": true, "initializeParams": {"sourceImage": "projects/debian-cloud/global/images/family/debian-12"}}],
	"networkInterfaces": [{"network": "global/networks/default", "accessConfigs": [{"type": "ONE_TO_ONE_NAT"}]}]`

func insertVM(c *connection, name string) {
	if name == vmName(0) {
		widenSubnet(c)
	}
	createVM(c, name)
}

// widenSubnet makes room, since the default subnetwork has it for only 4,092.
func widenSubnet(c *connection) {
	c.await("POST", v1+"/regions/us-central1/subnetworks/default/expandIpCidrRange", `{"ipCidrRange": "10.128.0.0/14"}`)
}

func createVM(c *connection, name string) {
	c.await("POST", v1+zone+"/instances", `{"name": "`+name+`", "machineType": "zones/us-central1-a/machineTypes/e2-medium", `+vmProperties+`}`)
}
