//go:build linux

package main

import (
	"fmt"
	"math/bits"
	"net/url"
	"os"
	"strings"
	"time"

	"github.com/tidwall/gjson"
)

// job is work on n things, which is measured at two sizes. Its cost for each thing should not grow with their number.
type job struct {
	name    string
	size    int // the smaller one
	prepare func(c *connection, n int)
	run     func(c *connection, n int)
}

const controlPath = "/_gcesim/v1/"

var jobs = []job{
	{"list, all pages", 2000, makeVMs, pages("GET", v1+zone+"/instances?")},
	{"list, newest first", 2000, makeVMs, pages("GET", v1+zone+"/instances?orderBy=creationTimestamp+desc&")},
	{"list, filtered by name", 2000, makeVMs, pages("GET", v1+zone+"/instances?filter=name%3Dvm-000007&")},
	{"list, filtered by a label that none has", 2000, makeVMs, pages("GET", v1+zone+"/instances?filter=labels.env%3Dother&")},
	{"list in beta, filtered by regex", 2000, makeVMs, pages("GET", beta+zone+"/instances?filter=status+eq+RUN.*&")},
	{"aggregated list, all pages", 2000, makeVMs, pages("GET", v1+"/aggregated/disks?")},
	{"members of a group, all pages", 100, makeGroup, pages("POST", groups+"/group/listManagedInstances?")},
	{"instances of a group, all pages", 100, makeGroup, pages("POST", v1+zone+"/instanceGroups/group/listInstances?")},
	{"delete each VM", 1000, makeVMs, eachOf(func(c *connection, i int) { c.await("DELETE", vmPath(i), "") })},
	{"delete each VM of a reservation", 100, reserveAndFill, eachOf(func(c *connection, i int) { c.await("DELETE", vmPath(i), "") })},
	{"add each VM to an instance group", 200, makeVMs, addEachToGroup},
	{"delete each VM of a full subnet, and make it again", 1020, fillSubnet, func(c *connection, n int) {
		for i := range n {
			c.await("DELETE", vmPath(i*7919%n), "")
			insertVM(c, "again-"+vmName(i))
		}
	}},
	{"grow a group", 100, createTemplate, func(c *connection, n int) { createGroup(c, "group", n) }},
	{"roll out in a group", 100, makeGroup, func(c *connection, n int) { rollOut("", n).run(c, 0) }},
	{"delete each member of a group", 100, makeGroup, eachOf(func(c *connection, i int) {
		c.await("POST", groups+"/group/deleteInstances", fmt.Sprintf(`{"instances": ["%s/instances/vm-%06d"]}`, zone[1:], i+1))
	})},
	{"delete a group", 100, makeGroup, func(c *connection, _ int) { c.await("DELETE", groups+"/group", "") }},
	{"checkpoint, reset and restore", 2000, makeVMs, func(c *connection, _ int) {
		for _, path := range []string{"checkpoints/full", "reset", "checkpoints/full/restore"} {
			c.do("POST", controlPath+path, "")
		}
	}},
	{"reset a project", 2000, makeVMs, func(c *connection, _ int) { c.do("POST", controlPath+"reset", `{"project": "bench"}`) }},
	{"make projects", 100, nil, eachOf(func(c *connection, i int) { c.do("GET", v1+"-"+vmName(i), "") })},
	{"make firewall rules", 500, nil, eachOf(func(c *connection, i int) {
		c.await("POST", v1+"/global/firewalls", `{"name": "`+vmName(i)+`", "allowed": [{"IPProtocol": "tcp"}]}`)
	})},
	{"make images of a family, and a disk from each", 200, nil, eachOf(func(c *connection, i int) {
		c.await("POST", v1+"/global/images", `{"name": "`+vmName(i)+`", "family": "app", "sourceImage": "projects/debian-cloud/global/images/family/debian-12"}`)
		c.await("POST", v1+zone+"/disks", `{"name": "`+vmName(i)+`", "sourceImage": "global/images/family/app"}`)
	})},
}

func eachOf(step func(c *connection, i int)) func(*connection, int) {
	return func(c *connection, n int) {
		for i := range n {
			step(c, i)
		}
	}
}

func makeVMs(c *connection, n int) {
	eachOf(func(c *connection, i int) { insertVM(c, vmName(i)) })(c, n)
}

func reserveAndFill(c *connection, n int) {
	c.await("POST", v1+zone+"/reservations",
		fmt.Sprintf(`{"name": "open", "specificReservation": {"count": %d, "instanceProperties": {"machineType": "e2-medium"}}}`, n))
	makeVMs(c, n)
}

func addEachToGroup(c *connection, n int) {
	c.await("POST", v1+zone+"/instanceGroups", `{"name": "group"}`)
	for i := range n {
		c.await("POST", v1+zone+"/instanceGroups/group/addInstances", `{"instances": [{"instance": "`+zone[1:]+`/instances/`+vmName(i)+`"}]}`)
	}
}

// fillSubnet leaves the default subnetwork, or one of its size, without a free address.
func fillSubnet(c *connection, n int) {
	prefix := 32 - bits.Len(uint(n))
	c.do("POST", controlPath+"fixtures?project=bench", strings.Replace(roomyNetwork, "/14", fmt.Sprint("/", prefix), 1))
	for i := range 1<<(32-prefix) - 4 {
		createVM(c, vmName(i))
	}
}

func makeGroup(c *connection, n int) {
	createTemplate(c, 0)
	c.await("POST", groups, fmt.Sprintf(`{"name": "group", "baseInstanceName": "vm-######", "targetSize": %d, "instanceTemplate": %q,
		"listManagedInstancesResults": "PAGINATED"}`, n, templateLink))
	mustHaveConverged(c, "group", n)
}

// pages reads a whole list, several times, since once would be over too soon to measure.
func pages(method, path string) func(*connection, int) {
	return func(c *connection, _ int) {
		for range 10 {
			for token, more := "", true; more; more = token != "" {
				c.send(call{method: method, path: path + "pageToken=" + url.QueryEscape(token)})
				token = gjson.GetBytes(c.answer.Bytes(), "nextPageToken").Str
			}
		}
	}
}

// measureGrowth returns the CPU time of a job for each thing, at some size.
func (b bench) measureGrowth(j job, n int) time.Duration {
	ours := b.start()
	defer ours.Kill()
	c := connect(ours.URL)
	if j.prepare != nil {
		j.prepare(c, n)
	}
	start := cpuOf(ours)
	j.run(c, n)
	return (cpuOf(ours) - start) / time.Duration(n)
}

func (b bench) reportGrowth(wanted func(string) bool) {
	header := "\n| Growth | Size | Each | At ten times the size | Ratio |\n|---|--:|--:|--:|--:|\n"
	for _, j := range jobs {
		if wanted("growth: " + j.name) {
			typical := median(3, func() sample { return sample{b.measureGrowth(j, 10*j.size), b.measureGrowth(j, j.size)} })
			large, small := typical.ours, typical.bare
			fmt.Printf("%s| %s | %d | %d µs | %d µs | %.1f× |\n", header, j.name, j.size, small.Microseconds(), large.Microseconds(), float64(large)/float64(small))
			header = ""
		}
	}
}

// reportMemory prints the peak of resident memory when idle, and with 100,000 VMs that have all been read in both versions.
func (b bench) reportMemory() {
	ours := b.start()
	defer ours.Kill()
	megabytes := func(field string) (kB float64) {
		_, rest, _ := strings.Cut(string(must(os.ReadFile(fmt.Sprintf("/proc/%d/status", ours.Process.Pid)))), field+":")
		must(fmt.Sscan(rest, &kB))
		return kB * 1024 / 1e6
	}
	c := connect(ours.URL)
	c.do("GET", v1+zone+"/instances", "")
	idle, own := megabytes("VmHWM"), megabytes("RssAnon")
	inParallel(ours.URL, 0, 100000, func(c *connection, i int) { insertVM(c, vmName(i)) })
	pages("GET", v1+zone+"/instances?")(c, 0)
	pages("GET", beta+zone+"/instances?")(c, 0)
	fmt.Printf("\nPeak memory is %.0f MB when idle, of which %.0f MB are not pages of the program file, and %.0f MB with 100,000 VMs and their disks.\n",
		idle, own, megabytes("VmHWM"))
}
