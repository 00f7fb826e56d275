package integration

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/api/compute/v1"
)

func TestFilters(t *testing.T) {
	c := newCloud(t, manual)
	c.createVM("web-1", func(vm *compute.Instance) {
		vm.Labels, vm.Tags = map[string]string{"env": "prod", "tier": "front"}, &compute.Tags{Items: []string{"http", "ssh"}}
	})
	second := c.createVM("web-2", ofType("n1-standard-1"), func(vm *compute.Instance) {
		vm.Labels, vm.Description = map[string]string{"env": "dev"}, `say "hi" (twice)`
	})
	c.createVM("db", func(vm *compute.Instance) {
		vm.Scheduling, vm.Disks[0].InitializeParams.DiskSizeGb = &compute.Scheduling{Preemptible: true}, 100
	})
	c.do(c.Instances.Stop(project, zone, "db"))

	for filter, want := range map[string]string{
		`name eq web`:          "",
		`name eq web-.*`:       "web-1 web-2",
		`name ne web-\d`:       "db",
		`name eq ^web.+`:       "web-1 web-2",
		`name eq ".*\bdb\b.*"`: "db",
		`name eq 'db|web-1'`:   "db web-1",
		`(name eq (db|web-1)) (status ne TERMINATED)`:                  "web-1",
		`((name eq w.*)(labels.env eq dev))(zone eq .*us-central1-.*)`: "web-2",
		`cpuPlatform eq Intel Haswell`:                                 "web-2",
		`labels.env ne prod`:                                           "db web-2",
		`name = db OR labels.env = dev`:                                "db web-2",
		`NOT (name = web-* AND labels.env = dev)`:                      "db web-1",
		`name=db`:              "db",
		`name = web`:           "",
		`name != db`:           "web-1 web-2",
		`name=web-*`:           "web-1 web-2",
		`name != "*-2"`:        "db web-1",
		`name > db`:            "web-1 web-2",
		`labels.env:*`:         "web-1 web-2",
		`description = *`:      "web-2",
		`labels:tier`:          "web-1",
		`-labels.env:*`:        "db",
		`NOT status = RUNNING`: "db",
		`(labels.env:* AND labels.tier:* AND labels.env:prod)`: "web-1",
		`scheduling.automaticRestart = false`:                  "db",
		`deletion_protection = false name = db`:                "db",
		`tags.items = ssh`:                                     "web-1",
		`disks.diskSizeGb > 9`:                                 "db web-1 web-2",
		`disks.diskSizeGb >= 100`:                              "db",
		`description = "say \"hi\" (twice)"`:                   "web-2",
		fmt.Sprint("id = ", second.Id):                         "web-2",
		fmt.Sprint("id = ", second.Id+1):                       "",
		`creationTimestamp < "2027-01-01T00:00:05Z"`:           "web-1",
		`(name = db) OR (name = web-1) AND (status = RUNNING)`: "web-1",
		`((labels.env = prod) OR (labels.env = dev)) AND ((status = RUNNING) OR (status = STAGING))`: "web-1 web-2",
	} {
		var got []string
		for _, vm := range get(c, c.Instances.List(project, zone).Filter(filter)).Items {
			got = append(got, vm.Name)
		}
		assert.Equal(t, want, strings.Join(got, " "), filter)
	}
	for _, filter := range []string{
		`status eq RUNNING AND name eq x`, `name eq *x*`, `(labels.k eq )`, `tags = x`, `networkInterfaces[0].network="x"`,
		`(name eq a) (status = RUNNING)`, `(name eq a) OR (name eq b)`, `nonesuch = 1`, `nonesuch ===`, `name`, `name =`,
		`(name = a`, `name = a)`, `name = "a`, `name = a AND`, `id > x`, `canIpForward = maybe`, `name eq a)|(b`,
	} {
		refused(c, c.Instances.List(project, zone).Filter(filter), 400, "invalid",
			"Invalid value for field 'filter': '"+filter+"'. Invalid list filter expression.")
	}
}

func TestPagesStayRightWhileItemsComeAndGo(t *testing.T) {
	for order, want := range map[string]string{"name": "b d f g h", "creationTimestamp desc": "h f d b"} {
		t.Run(order, func(t *testing.T) {
			c := newCloud(t)
			for _, name := range []string{"b", "d", "f", "h"} {
				c.createDisk(&compute.Disk{Name: name})
			}
			var got []string
			require.NoError(t, c.Disks.List(project, zone).OrderBy(order).MaxResults(2).Pages(t.Context(), func(page *compute.DiskList) error {
				for _, disk := range page.Items {
					got = append(got, disk.Name)
				}
				if len(got) == 2 {
					c.do(c.Disks.Delete(project, zone, got[0]))
					c.do(c.Disks.Delete(project, zone, got[1]))
					c.createDisk(&compute.Disk{Name: "a"})
					c.createDisk(&compute.Disk{Name: "g"})
				}
				return nil
			}))
			assert.Equal(t, want, strings.Join(got, " "))
		})
	}
}

func TestListParameters(t *testing.T) {
	c := newCloud(t)
	assert.JSONEq(t, `{"kind": "compute#diskList", "id": "`+zonePath+`/disks", "selfLink": "`+links+zonePath+`/disks"}`,
		c.ok("GET", v1+zonePath+"/disks", "").text)
	assert.Empty(t, get(c, c.Firewalls.List(project).MaxResults(4)).NextPageToken, "a full last page has no token")
	token := get(c, c.Firewalls.List(project).MaxResults(1)).NextPageToken
	refused(c, c.Routes.List(project).PageToken(token), 400, "invalid", "'pageToken'")
	refused(c, c.Routes.List(project).PageToken("bogus"), 400, "invalid", "'pageToken'")
	refused(c, c.Routes.List(project).MaxResults(501), 400, "invalid", "Must be less than or equal to 500")
	refused(c, c.Routes.List(project).OrderBy("status"), 400, "invalid", "Invalid sort order expression: sorting not supported on the specified field.")
	refused(c, c.Routes.List(project).OrderBy("creationTimestamp desc").Filter("name = a"), 400, "invalid",
		"Specifying both a list filter and sort order is not currently supported.")
}

func TestAggregatedLists(t *testing.T) {
	c := newCloud(t)
	want := []string{"zones/asia-east1-a a", "zones/asia-east1-a b", "zones/asia-east1-a c", "zones/us-west1-b a", "zones/us-west1-c z"}
	for _, disk := range want {
		where, name, _ := strings.Cut(base(disk), " ")
		c.do(c.Disks.Insert(project, where, &compute.Disk{Name: name}))
	}
	var got []string
	pages := 0
	require.NoError(t, c.Disks.AggregatedList(project).MaxResults(2).Pages(t.Context(), func(page *compute.DiskAggregatedList) error {
		pages++
		for scope, list := range page.Items {
			assert.NotEqual(t, list.Warning == nil, list.Disks == nil, scope)
			for _, disk := range list.Disks {
				got = append(got, scope+" "+disk.Name)
			}
		}
		return nil
	}))
	assert.ElementsMatch(t, want, got)
	assert.Equal(t, 3, pages)

	instances := get(c, c.Instances.AggregatedList(project)).Items
	assert.Equal(t, &compute.InstancesScopedListWarning{
		Code: "NO_RESULTS_ON_PAGE", Message: "No results for the scope 'zones/us-central1-b'.",
		Data: []*compute.InstancesScopedListWarningData{{Key: "scope", Value: "zones/us-central1-b"}},
	}, instances["zones/us-central1-b"].Warning)
	assert.NotContains(t, instances, "global")
	assert.Contains(t, get(c, c.Instances.AggregatedList(project).IncludeAllScopes(true)).Items, "global")
	assert.Contains(t, get(c, c.Addresses.AggregatedList(project)).Items, "global")
	assert.Len(t, get(c, c.Subnetworks.AggregatedList(project).Filter("ipCidrRange = 10.128.0.0/20")).Items["regions/"+region].Subnetworks, 1)
}

func TestFieldsSelectsPartsOfAnAnswer(t *testing.T) {
	c := newCloud(t)
	c.createVM("web", func(vm *compute.Instance) { vm.Labels = map[string]string{"a": "1", "b": "2"} })
	for _, test := range []struct{ path, fields, want string }{
		{zonePath + "/instances/web", "name, status", `{"name": "web", "status": "RUNNING"}`},
		{zonePath + "/instances/web", "labels/b,scheduling.preemptible,tags/items", `{"labels": {"b": "2"}, "scheduling": {"preemptible": false}}`},
		{zonePath + "/instances", "items/disks/deviceName,items/name,nextPageToken", `{"items": [{"name": "web", "disks": [{"deviceName": "persistent-disk-0"}]}]}`},
		{zonePath + "/instances", "items(labels(*),disks(boot,index))", `{"items": [{"labels": {"a": "1", "b": "2"}, "disks": [{"boot": true, "index": 0}]}]}`},
		{"projects/demo/aggregated/instances", "items/*/instances/name", `{"items": {"zones/us-central1-a": {"instances": [{"name": "web"}]}}}`},
	} {
		assert.JSONEq(t, test.want, c.ok("GET", v1+test.path+"?fields="+url.QueryEscape(test.fields), "").text, test.fields)
	}
	refused(c, c.Instances.List(project, zone).Fields("items/nonesuch"), 400, "invalidParameter", "Invalid field selection nonesuch")
	refused(c, c.Instances.Delete(project, zone, "web").Fields("name("), 400, "invalidParameter", "Invalid field selection")
	assert.Equal(t, "RUNNING", c.vm("web").Status)
}
