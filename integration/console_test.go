package integration

import (
	"fmt"
	"html"
	"net/http"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/api/compute/v1"

	"github.com/gcesim/gcesim/fixtures"
	"github.com/gcesim/gcesim/server"
)

// These tests read the console's pages as they are served. Those of browser_test.go use them.

const consoleRoot = "/console/"

var (
	tagPattern  = regexp.MustCompile(`<[^>]*>`)
	hrefPattern = regexp.MustCompile(`href="(/console/[^"]*)"`)
)

// words returns the text of a page's main part.
func (a answer) words() string {
	_, main, _ := strings.Cut(a.text, "<main")
	return strings.Join(strings.Fields(html.UnescapeString(tagPattern.ReplaceAllString("<"+main, " "))), " ")
}

func (c *cloud) pageText(path string) string {
	c.t.Helper()
	return c.ok("GET", consoleRoot+path, "").words()
}

// section returns the addresses that one of a page's cards leads to.
func (c *cloud) section(path, id string) (paths []string) {
	c.t.Helper()
	_, card, found := strings.Cut(c.ok("GET", consoleRoot+path, "").text, `<section id="`+id+`"`)
	require.True(c.t, found, "%s has no section %s", path, id)
	card, _, _ = strings.Cut(card, "</section>")
	for _, match := range hrefPattern.FindAllStringSubmatch(card, -1) {
		paths = append(paths, strings.TrimPrefix(match[1], consoleRoot))
	}
	return paths
}

// latestCall returns the text of the page of the newest call.
func (c *cloud) latestCall() string {
	c.t.Helper()
	return c.pageText(regexp.MustCompile(`calls/\d+`).FindString(c.ok("GET", consoleRoot+"calls", "").text))
}

func (c *cloud) loadScenario(name string) {
	c.t.Helper()
	body := "--b\r\nContent-Disposition: form-data; name=scenario\r\n\r\n" + name + "\r\n--b\r\nContent-Disposition: form-data; name=project\r\n\r\n" + project + "\r\n--b--\r\n"
	a := c.send("POST", "/_gcesim/v1/fixtures", body, "Content-Type", "multipart/form-data; boundary=b")
	require.Equal(c.t, 200, a.status, a.text)
}

// crawl follows every link from the console's first page, and returns the pages by their addresses.
func (c *cloud) crawl() map[string]answer {
	c.t.Helper()
	pages := map[string]answer{}
	for queue := []string{consoleRoot}; len(queue) > 0; queue = queue[1:] {
		path := queue[0]
		if _, seen := pages[path]; seen {
			continue
		}
		pages[path] = c.send("GET", path, "")
		for _, match := range hrefPattern.FindAllStringSubmatch(pages[path].text, -1) {
			// The catalogue has thousands of pages, and every region a subnetwork and a route, which are all alike.
			elsewhere := strings.Contains(match[1], "/regions/") && !strings.Contains(match[1], region) || strings.Contains(match[1], "default-route-")
			if !elsewhere && !strings.HasSuffix(path, "Types") && !strings.HasSuffix(path, "/zones") && !strings.HasSuffix(path, "-cloud/global/images") {
				queue = append(queue, html.UnescapeString(match[1]))
			}
		}
	}
	return pages
}

func TestEveryLinkInTheConsoleLeadsToAPageAndLookingChangesNothing(t *testing.T) {
	watched := newCloud(t, manual)
	unwatched, _ := startCloud(t, manual)
	for _, c := range []*cloud{watched, unwatched} {
		for _, scenario := range fixtures.Scenarios() {
			c.loadScenario(scenario)
		}
		c.createVM("solo")
	}
	pages := watched.crawl()
	for path, page := range pages {
		assert.Equal(t, 200, page.status, path)
	}
	for _, path := range []string{
		zonePath + "/instances/solo", regionPath + "/instanceGroupManagers/web", zonePath + "/machineTypes/n2-standard-2",
		"projects/demo/locations/us-central1-a/clusters/apps/nodePools/general", "projects/demo/vmwareNodePools", "calls/1",
	} {
		assert.Contains(t, pages, consoleRoot+path)
	}

	count := func(c *cloud) int64 { return c.ok("GET", "/_gcesim/v1/requests", "").Get("requests.#").Int() }
	assert.Equal(t, count(unwatched), count(watched), "calls in the journal")
	assert.Equal(t, unwatched.createVM("next").Id, watched.createVM("next").Id, "looking must not draw from the seed")
}

func TestEveryKindHasAListAndAPageThatShowNoSecret(t *testing.T) {
	c := newCloud(t)
	samples := c.createEveryKind()
	pages := c.crawl()
	for _, s := range samples {
		if s.path != "" {
			assert.Contains(t, pages[consoleRoot+s.path].words(), fmt.Sprintf(`"name" : %q`, base(s.path)), s.path)
		}
	}
	for path, page := range pages {
		assert.Equal(t, 200, page.status, path)
		assert.False(t, strings.Contains(page.text, secret) || strings.Contains(page.text, "PRIVATE KEY"), "%s shows a secret", path)
	}
}

func TestTheConsoleCreatesNoProjectWhateverItIsAskedFor(t *testing.T) {
	c := newCloud(t)
	for _, path := range []string{"ghost", "ghost/instances", "ghost/zones/us-central1-a/instances/x", "123456789012", "Not%20An%20Id"} {
		assert.Equal(t, 404, c.send("GET", consoleRoot+"projects/"+path, "").status, path)
	}
	assert.Contains(t, c.pageText("projects/debian-cloud/global/images"), "debian-12")
	assert.Contains(t, c.pageText("projects/debian-cloud/regions/us-central1"), "us-central1 Up Region")
	assert.Contains(t, c.pageText(""), "This cloud is empty gcesim is listening at "+c.url)

	c.createGroup(1)
	for _, path := range []string{
		"nothing", "calls/0", "calls/x", "static/none.js", "static/../console.go", "projects/demo/global", "projects/demo//disks", "projects/demo/widgets",
		zonePath + "/members", zonePath + "/groupPlans/web", "projects/demo/steps", globalPath + "/machineTypes/e2-small", "projects/demo/zones/mars/diskTypes/pd-ssd",
		globalPath + "/instanceGroupManagers/web", "projects/demo/projects/demo", "projects/demo/zones/%ff/disks/%00",
	} {
		assert.Equal(t, 404, c.send("GET", consoleRoot+path, "").status, path)
	}
	for _, query := range []string{"page=-1", "page=x", "page=99999999999999999999", "q=%ff%00", "%zz"} {
		assert.Equal(t, 200, c.send("GET", consoleRoot+"projects/demo/instances?"+query, "").status, query)
	}
}

func TestTheRootLeadsToTheConsoleWhichIsOnlyForThisMachinesNames(t *testing.T) {
	c := newCloud(t)
	page := c.ok("GET", "/", "")
	assert.Contains(t, page.text, "<title>Welcome · gcesim</title>")
	assert.Contains(t, page.header.Get("Content-Security-Policy"), "default-src 'none'; script-src 'self'; style-src 'self';")
	assert.Equal(t, 403, c.send("GET", consoleRoot+"calls", "", "Host", "rebound.example").status)
	assert.Equal(t, 200, c.send("GET", consoleRoot, "", "Sec-Fetch-Site", "cross-site").status, "a link from another site")
}

func TestAPageIsSentAgainOnlyWhenSomethingHasChanged(t *testing.T) {
	c := newCloud(t, manual)
	for name, change := range map[string]func(){
		"a read":       func() { c.send("GET", v1+zonePath+"/interconnects", ""); c.send("GET", v1+zonePath+"/disks", "") },
		"the clock":    func() { c.advance("1s") },
		"a checkpoint": func() { c.ok("POST", "/_gcesim/v1/checkpoints/a", "") },
		"the journal":  func() { c.ok("DELETE", "/_gcesim/v1/requests", "") },
		"a reset":      func() { c.ok("POST", "/_gcesim/v1/reset", "") },
	} {
		revision := c.ok("GET", consoleRoot, "").header.Get("Etag")
		assert.Equal(t, http.StatusNotModified, c.send("GET", consoleRoot, "", "If-None-Match", revision).status, "before %s", name)
		change()
		assert.Equal(t, http.StatusOK, c.send("GET", consoleRoot, "", "If-None-Match", revision).status, "after %s", name)
	}
}

func TestAResourcesPageLinksToWhatItUsesAndWhatUsesIt(t *testing.T) {
	c := newCloud(t)
	c.loadScenario("clusters")
	lookalike := links + globalPath + "/firewalls/default-allow-ssh"
	c.createVM("solo", func(vm *compute.Instance) {
		vm.Description, vm.Metadata = lookalike, &compute.Metadata{Items: []*compute.MetadataItems{{Key: "k", Value: &lookalike}}}
	})
	c.do(c.InstanceGroups.Insert(project, zone, &compute.InstanceGroup{Name: "picked"}))
	c.do(c.InstanceGroups.AddInstances(project, zone, "picked", &compute.InstanceGroupsAddInstancesRequest{
		Instances: []*compute.InstanceReference{{Instance: links + instancePath("solo")}},
	}))

	assert.Equal(t, []string{zonePath + "/disks/solo", zonePath + "/machineTypes/n2-standard-2", globalPath + "/networks/default", regionPath + "/subnetworks/default"},
		c.section(instancePath("solo"), "uses"))
	assert.NotContains(t, c.section(instancePath("solo"), "json"), globalPath+"/firewalls/default-allow-ssh", "a user's text is no link")
	assert.Equal(t, []string{zonePath + "/instanceGroups/picked"}, c.section(instancePath("solo"), "used-by"))
	assert.Contains(t, c.section(zonePath+"/instanceGroups/picked", "uses"), instancePath("solo"))
	assert.Equal(t, []string{instancePath("solo")}, c.section(zonePath+"/disks/solo", "used-by"))
	c.do(c.InstanceGroups.Delete(project, zone, "picked"))
	assert.Empty(t, c.section(instancePath("solo"), "used-by"))

	const cluster = "projects/demo/locations/us-central1-a/clusters/apps"
	assert.Equal(t, []string{cluster + "/nodePools"}, c.section(cluster, "holds"))
	groups := c.section(cluster+"/nodePools/general", "groups")
	require.Len(t, groups, 1)
	assert.Contains(t, c.section(groups[0], "used-by"), cluster+"/nodePools/general")
	node := get(c, c.InstanceGroupManagers.ListManagedInstances(project, zone, base(groups[0]))).ManagedInstances[0]
	assert.Equal(t, groups, c.section(instancePath(node.Name), "used-by"))

	number := strings.Split(c.ok("GET", v1+"projects/demo", "").str("defaultServiceAccount"), "-")[0]
	assert.Contains(t, c.pageText("projects/"+number+"/zones/us-central1-a/clusters/apps"), "apps Running Cluster", "as GKE's links name it")
}

func TestWhatOnlyRefersToAResourceIsAmongItsUsers(t *testing.T) {
	c := newCloud(t)
	for _, name := range []string{"data", "data-2"} {
		c.createDisk(&compute.Disk{Name: name})
		c.do(c.Disks.CreateSnapshot(project, zone, name, &compute.Snapshot{Name: name, Description: links + zonePath + "/disks/data"}))
	}
	c.createDisk(&compute.Disk{Name: "restored", SourceSnapshot: "global/snapshots/data"})
	assert.Equal(t, []string{globalPath + "/snapshots/data"}, c.section(zonePath+"/disks/data", "used-by"))
	assert.Equal(t, []string{zonePath + "/disks/restored"}, c.section(globalPath+"/snapshots/data", "used-by"))
}

func TestOnlyASpotVMOffersToBePreempted(t *testing.T) {
	c := newCloud(t)
	c.createVM("steady")
	c.createVM("spot", func(vm *compute.Instance) { vm.Scheduling = &compute.Scheduling{ProvisioningModel: "SPOT"} })
	c.loadScenario("clusters")
	pages := map[string]bool{instancePath("steady"): false, instancePath("spot"): true}
	for pool, isSpot := range map[string]bool{"general": false, "batch": true} {
		group := c.section("projects/demo/locations/us-central1-a/clusters/apps/nodePools/"+pool, "groups")[0]
		pages[group+"?member="+get(c, c.InstanceGroupManagers.ListManagedInstances(project, zone, base(group))).ManagedInstances[0].Name] = isSpot
	}
	for path, isSpot := range pages {
		assert.Contains(t, c.pageText(path), "Host error", path)
		assert.Equal(t, isSpot, strings.Contains(c.pageText(path), "Preempt Host error"), path)
	}
}

func TestASearchFindsWhatARowShowsAndNothingElse(t *testing.T) {
	c := newCloud(t)
	c.createGroup(1)
	c.createVM("solo", func(vm *compute.Instance) { vm.Labels, vm.Description = map[string]string{"env": "prod"}, "unlisted" })
	c.do(c.Addresses.Insert(project, region, &compute.Address{Name: "spare"}))
	for search, count := range map[string]int{
		"instances?q=RUNNING+central1-a": 2, "instances?q=nv%3Dpro+n2-standard": 1, "instances?q=" + c.vm("solo").NetworkInterfaces[0].NetworkIP: 1,
		"instances?q=unlisted": 0, "instances?q=solo+stopped": 0, "instances?q=env%3Dsolo": 0,
		"instanceGroupManagers?q=stable": 1, "instanceGroupManagers?q=updating": 0, "addresses?q=reserved+external": 1,
	} {
		assert.Equal(t, count, strings.Count(c.ok("GET", consoleRoot+"projects/demo/"+search, "").text, `<a class="lead"`), search)
	}
}

func TestTheConsoleGivesTheSettingsOfTheManual(t *testing.T) {
	c := newCloud(t, server.Options{Project: project})
	page := strings.ReplaceAll(html.UnescapeString(tagPattern.ReplaceAllString(c.ok("GET", consoleRoot+"connect", "").text, "")), c.url, "http://127.0.0.1:8470")
	manual, err := os.ReadFile("../docs/clients.md")
	require.NoError(t, err)
	settings := regexp.MustCompile(`export \S+( \w+=\S+)*`)
	require.NotEmpty(t, settings.FindAllString(page, -1))
	assert.Equal(t, settings.FindAllString(string(manual), -1), settings.FindAllString(page, -1))
}

func TestWhatHasGoneStillShowsItsOperationsNewestFirst(t *testing.T) {
	c := newCloud(t, manual)
	c.createVM("brief")
	c.createVM("brief-2")
	c.do(c.Instances.Delete(project, zone, "brief"))
	page := c.send("GET", consoleRoot+instancePath("brief"), "")
	assert.Equal(t, 404, page.status)
	assert.Regexp(t, `There is no instance brief .* Took Done delete brief instance [^A-Z]+ Done insert brief instance 2027-01-01 00:00:00 11 s Cancel$`, page.words())
}

func TestFailedOperationsOfEveryAPIAreFoundWithTheirCalls(t *testing.T) {
	c := newCloud(t, manual)
	c.loadScenario("clusters")
	c.createVM("fine")
	c.ok("POST", "/_gcesim/v1/faults", `{"type": "failOperation", "message": "Out of luck."}`)
	c.begin(c.Instances.Stop(project, zone, "fine"))
	c.ok("DELETE", "/v1/projects/demo/locations/us-central1-a/clusters/apps", "")
	factory := c.ok("GET", "/v1/projects/demo/locations/-/vmwareClusters", "").str("vmwareClusters.0.name")
	c.ok("DELETE", "/v1/"+factory+"?force=true", "")
	c.settle()

	assert.Regexp(t, `Failed 3 .* Failed delete factory VMware cluster .* Failed DELETE_CLUSTER apps cluster .* Failed stop fine instance .* Out of luck`,
		c.pageText("operations?show=failed"))
	assert.Equal(t, 3, strings.Count(c.pageText("calls?show=failed"), "Its operation failed: "))
	assert.Contains(t, c.pageText("operations?show=failed&project=other"), "No operations match")
	assert.Contains(t, c.latestCall(), "The operation that it started Status Operation Target Started Took Failed delete factory")
}

func TestACallsTranscriptHoldsNoSecretAndIsBounded(t *testing.T) {
	c := newCloud(t)
	key, disks := rawKey(secret).RawKey, v1+zonePath+"/disks"
	for body, shown := range map[string]string{
		`{"name": "a", "diskEncryptionKey": {"rawKey": "KEY"}}`:                 `"rawKey" : "[hidden]"`,
		`{"name": "b", "disk_encryption_key": {"raw_key" : "KEY"}}`:             `"raw_key" : "[hidden]"`,
		`{"name": "c", "diskEncryptionKey": {"rawK\u0065y": "KEY"}}`:            `"rawK\u0065y" : "[hidden]"`,
		`{"name": "d", "diskEncryptionKey": {"rsaEncryptedKey": ["KEY"]}}`:      `"rsaEncryptedKey" : "[hidden]" } }`,
		`{"name": "e", "description": "\\", "diskEncryptionKey": "KEY"}`:        `"diskEncryptionKey" : "[hidden]"`,
		`{"name": "f", "diskEncryptionKey": {rawKey: "KEY"}}`:                   "not valid JSON",
		`{"name": "g", "description": "\"rawKey\": \"this is only a remark\""}`: "this is only a remark",
	} {
		c.send("POST", disks+"?access_token=t0ken&key=t0ken&sourceImage="+debian, strings.Replace(body, "KEY", key, 1), "Authorization", "Bearer t0ken")
		page := c.latestCall()
		assert.Contains(t, page, shown)
		assert.Contains(t, page, "Parameters sourceImage="+debian)
		assert.NotContains(t, page, key[:20], body)
		assert.NotContains(t, page, "t0ken")
	}

	c.send("POST", disks, fmt.Sprintf(`{"name": %q}`, strings.Repeat("x", 1<<20)))
	page := c.latestCall()
	assert.Contains(t, page, "The first 32,768 of 1,048,588 bytes.")
	assert.Less(t, len(page), 50_000)
}

func TestPollingPushesOutOldAnswersButNotRefusals(t *testing.T) {
	c := newCloud(t)
	c.ok("GET", v1+globalPath+"/firewalls", "")
	c.send("GET", v1+instancePath("absent"), "")
	c.ok("GET", v1+globalPath+"/networks", "")
	for range 249 {
		c.ok("GET", v1+globalPath+"/firewalls", "")
	}
	assert.Contains(t, c.pageText("calls/1"), "No longer kept")
	assert.Contains(t, c.pageText("calls/2"), `"reason" : "notFound"`)
	assert.Contains(t, c.pageText("calls/3"), `"kind" : "compute#networkList"`, "later lists are built in the same buffer")
	assert.Contains(t, c.pageText("calls?page=6"), "251–252 of 252")

	c.ok("POST", "/_gcesim/v1/reset", `{"project": "demo"}`)
	assert.Equal(t, 404, c.send("GET", consoleRoot+"calls/2", "").status)
}

func TestAGroupsChartRemembersWhatTheClockJumpedOver(t *testing.T) {
	c := newCloud(t, manual)
	c.createGroup(100)
	c.do(c.insertTemplate("v2"))
	c.advance("1h")
	c.ok("POST", "/_gcesim/v1/checkpoints/before", "")
	c.do(c.patchGroup(&manager{InstanceTemplate: template("v2"), UpdatePolicy: &updatePolicy{Type: "PROACTIVE"}}))

	// steps returns how many heights the ready members of the first version have had.
	steps := func() int {
		band := regexp.MustCompile(`class="band v0 ready" d="([^"]*)"`).FindStringSubmatch(c.ok("GET", consoleRoot+webPath, "").text)
		require.NotNil(t, band)
		return len(tally(strings.Fields(strings.Trim(band[1], "MZ")), func(corner string) string { return strings.Split(corner, ",")[1] }))
	}
	assert.Contains(t, c.pageText(webPath), "Stable 100 of 100 members ready A v1 0 now · 0 wanted B v2 100 now · 100 wanted")
	assert.Greater(t, steps(), 40)

	c.ok("POST", "/_gcesim/v1/checkpoints/before/restore", "")
	assert.NotContains(t, c.pageText(webPath), "v2")
	c.do(c.InstanceGroupManagers.Delete(project, zone, "web"))
	c.do(c.InstanceGroupManagers.Insert(project, zone, newGroup(1, func(m *manager) { m.InstanceTemplate = template("v2") })))
	assert.NotContains(t, c.pageText(webPath+"?range=all"), "B v", "a namesake starts afresh")
}

func TestAGroupsChartEndsAtThePresent(t *testing.T) {
	c := newCloud(t, manual)
	check := func(least int) {
		t.Helper()
		page := c.ok("GET", consoleRoot+webPath, "")
		ticks := regexp.MustCompile(`class="moment" x="([\d.]+)%"[^>]*>([^<]*)`).FindAllStringSubmatch(page.text, -1)
		assert.Contains(t, page.text, `class="band v0`)
		assert.GreaterOrEqual(t, len(ticks), least)
		for _, tick := range ticks {
			assert.LessOrEqual(t, "2027-01-01 "+tick[2], page.header.Get("Gcesim-Clock"))
		}
	}
	c.do(c.insertTemplate("v1"))
	c.loadFiles(`{kind: "compute#instanceGroupManager", name: web, zone: us-central1-a, instanceTemplate: global/instanceTemplates/v1, targetSize: 2}`)
	check(0)
	c.advance("10s")
	check(3)
	c.advance("1h")
	c.begin(c.InstanceGroupManagers.Resize(project, zone, "web", 3))
	c.advance("5s")
	check(3)
}
