//go:build browser

package integration

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/api/compute/v1"

	"github.com/gcesim/gcesim/integration/internal/browser"
	"github.com/gcesim/gcesim/server"
)

// patience only bounds a test that is failing.
const patience = time.Minute

// tab is a browser on one cloud's console. The test fails if a page throws, or breaks its content security policy.
type tab struct {
	*cloud
	ctx context.Context
}

func (c *cloud) browse(path string) *tab {
	c.t.Helper()
	ctx, stop, err := browser.Start(context.Background())
	require.NoError(c.t, err)
	var listening sync.WaitGroup
	messages := chromedp.Console(ctx)
	listening.Go(func() {
		for message, err := range messages {
			// Some tests are refused on purpose, or stop the server.
			if err == nil && !strings.HasPrefix(message.Text, "Failed to load resource") {
				c.t.Errorf("the browser logged: %s", message.Text)
			}
		}
	})
	c.t.Cleanup(func() {
		stop()
		listening.Wait()
	})
	b := &tab{c, ctx}
	require.NoError(c.t, browser.Look{Width: 1280, Height: 900}.Apply(ctx))
	b.open(path)
	return b
}

func (b *tab) act(actions ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	require.NoError(b.t, chromedp.Do(ctx, actions...))
}

func (b *tab) open(path string) {
	b.t.Helper()
	b.act(chromedp.Navigate(b.url + consoleRoot + path))
}

// becomes waits for an expression to have a value. It asks afresh each time, so it outlasts a change of page.
func becomes[T any](b *tab, expression string, want T) {
	b.t.Helper()
	require.EventuallyWithT(b.t, func(t *assert.CollectT) {
		got, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](expression))
		require.NoError(t, err)
		assert.Equal(t, want, got, expression)
	}, patience, 25*time.Millisecond)
}

// shows waits until the texts of what a selector matches are these.
func (b *tab) shows(selector string, texts ...string) {
	b.t.Helper()
	becomes(b, fmt.Sprintf(`[...document.querySelectorAll(%q)].map(e => e.innerText.replace(/\s+/g, " ").trim())`, selector), append([]string{}, texts...))
}

func (b *tab) counts(selector string, want int) {
	b.t.Helper()
	becomes(b, fmt.Sprintf(`document.querySelectorAll(%q).length`, selector), want)
}

// focus waits for the link, button or label with some text, within what a selector matches, and gives it the focus.
func (b *tab) focus(within, text string) {
	b.t.Helper()
	becomes(b, fmt.Sprintf(`{
		const found = [...document.querySelectorAll(%q)].find(e => e.checkVisibility() && e.innerText.trim().startsWith(%q));
		found?.focus();
		document.readyState === "complete" && Boolean(found?.contains(document.activeElement));
	}`, within+" :is(a, button, label)", text), true)
}

// press uses a link or a button as the keyboard does, so every test also shows that no mouse is needed.
func (b *tab) press(within, text string) {
	b.t.Helper()
	b.focus(within, text)
	b.keys(kb.Enter)
}

func (b *tab) fill(within, label, text string) {
	b.t.Helper()
	b.focus(within, label)
	becomes(b, `document.activeElement.select(), true`, true)
	b.keys(text)
}

func (b *tab) search(words string) {
	b.t.Helper()
	b.keys("/")
	becomes(b, `document.activeElement.select(), document.activeElement.type`, "search") // the driver types even a key that the page has taken
	b.keys(words)
}

func (b *tab) keys(keys string) {
	b.t.Helper()
	b.act(chromedp.KeyEvent(keys))
}

func TestBrowserWatchesARolloutProgress(t *testing.T) {
	c := newCloud(t, manual)
	c.createGroup(2, numbered)
	c.do(c.insertTemplate("v2"))
	b := c.browse(webPath)
	b.shows("#headline", "Stable")
	b.shows(".tile", "A web-1 Running", "A web-2 Running")
	becomes(b, `window.samePage = true`, true)

	c.order(c.patchGroup(&manager{InstanceTemplate: template("v2"), UpdatePolicy: &updatePolicy{Type: "PROACTIVE", MaxSurge: fixed(1), MaxUnavailable: fixed(0)}}))
	b.shows("#headline, #detail", "Rolling out v2", "0 of 2 members updated")
	b.shows(".tile", "A web-1 Running", "A web-2 Running", "B web-3 Creating")

	b.press(".time", "+1 min")
	b.shows("#detail", "1 of 2 members updated")
	b.shows(".tile", "A web-1 Deleting", "A web-2 Running", "B web-3 Running")
	b.shows(":focus", "+1 min")

	b.press(".time", "Settle")
	b.shows("#headline", "Stable")
	b.shows(".tile", "B web-3 Running", "B web-4 Running")
	b.shows(".versions li", "A v1 0 now · 0 wanted", "B v2 2 now · 2 wanted")
	b.counts("#chart .band.ready", 2)
	becomes(b, `window.samePage`, true)
}

func TestBrowserWatchesAScaleOutWithNoCallToMoveIt(t *testing.T) {
	c := newCloud(t)
	c.createGroup(1, numbered)
	b := c.browse("controls")
	b.fill("#time", "Run realistically", "20"+kb.Enter)
	b.shows(".time [aria-pressed=true]", "Realistic 20×")
	b.open(webPath)
	c.begin(c.resize(3))
	b.shows(".tile", "A web-1 Running", "A web-2 Running", "A web-3 Running")
}

func TestBrowserMakesAMemberUnhealthyAndWatchesItsRepair(t *testing.T) {
	c := newCloud(t, manual)
	c.do(c.HealthChecks.Insert(project, &compute.HealthCheck{Name: "ping", Type: "TCP", TcpHealthCheck: &compute.TCPHealthCheck{Port: 80}}))
	c.createGroup(2, numbered, func(m *manager) {
		m.AutoHealingPolicies = []*compute.InstanceGroupManagerAutoHealingPolicy{{HealthCheck: links + globalPath + "/healthChecks/ping"}}
	})
	before := c.vm("web-2").Id
	b := c.browse(webPath)
	b.counts(`.tile [aria-label="Health: Healthy"]`, 2)
	b.focus("#zones", "A")
	b.keys(kb.ArrowRight + kb.Enter)
	b.shows("#selected .lead", "web-2")
	b.press("#selected", "Make unhealthy")
	b.shows("#toast", "It now fails health checks.")
	c.advance("20s")
	b.shows("#headline", "Recreating 1 member")
	b.shows(".tile", "A web-1 Running", "A web-2 Recreating")
	b.press(".time", "Settle")
	b.shows("#headline", "Stable")
	assert.NotEqual(t, before, c.vm("web-2").Id)
}

func TestBrowserTriggersAnEventOrSaysWhyNot(t *testing.T) {
	c := newCloud(t)
	c.createVM("steady")
	c.do(c.Instances.Stop(project, zone, "steady"))
	c.createVM("spot", func(vm *compute.Instance) { vm.Scheduling = &compute.Scheduling{ProvisioningModel: "SPOT"} })
	b := c.browse(instancePath("steady"))
	b.press("#identity", "Host error")
	refusal := c.send("POST", "/_gcesim/v1/events", `{"type": "hostError", "instance": "`+instancePath("steady")+`"}`)
	b.shows("#toast.failed", refusal.str("error.message"))

	b.open(instancePath("spot"))
	b.press("#identity", "Preempt")
	b.shows("h1", "spot Terminated")
	b.shows("#operations .lead", "instances.preempted", "insert")
}

func TestBrowserInjectsAFaultAndFindsTheCallThatMetIt(t *testing.T) {
	c := newCloud(t)
	b := c.browse("controls")
	b.fill("#new-fault", "Method", "compute.disks.lisp"+kb.Enter)
	b.shows("#new-fault output", "Invalid value for field 'method': 'compute.disks.lisp'. It matches no method that this applies to.")
	b.fill("#new-fault", "Method", "compute.disks.list")
	b.fill("#new-fault", "HTTP status", "500")
	c.ok("POST", "/_gcesim/v1/checkpoints/meanwhile", "")
	b.shows(".checkpoint .lead", "meanwhile") // an update must not undo the typing
	b.press("#new-fault", "Add fault")
	b.shows("#faults .pill", "method=compute.disks.list", "status=500")

	refused(c, c.Disks.List(project, zone), 500, "internalError", "Internal error")
	b.shows("#faults .fired", "1")
	b.press("#faults tbody", "Remove")
	b.counts("#faults tr", 0)
	get(c, c.Disks.List(project, zone))

	b.focus("#new-fault", "Outage") // which has neither of the fields that are still filled in
	b.keys(" ")
	b.shows("#new-fault .fields label:not([hidden])", "Project", "Zone or region")
	b.fill("#new-fault", "Zone or region", zone+kb.Enter)
	b.shows("#faults .lead", "Outage")
	assert.Equal(t, "DOWN", get(c, c.Zones.Get(project, zone)).Status)

	b.press(".sections", "Activity")
	c.send("GET", v1+globalPath+"/interconnects", "")
	b.shows("tbody .status", "501", "200", "200", "500")
	b.press("main", "Unimplemented")
	b.shows("tbody .lead", "compute.interconnects.list")
	b.press("main", "Failed")
	b.shows("tbody .lead", "compute.disks.list")
	b.press("tbody", "compute.disks.list")
	becomes(b, `JSON.parse(document.querySelector("#Answer pre").innerText).error.code`, 500)
}

func TestBrowserShowsMarkupAsText(t *testing.T) {
	const markup = `</pre><img src=x onerror="window.ran=1"><script>window.ran=1</script>&amp; "{{.}}"`
	c := newCloud(t)
	c.createVM("first")
	b := c.browse(instancePath("marked"))
	b.shows("h1", "There is no instance marked")

	c.createVM("marked", func(vm *compute.Instance) { vm.Description = markup })
	isHarmless := func() {
		t.Helper()
		b.counts("main :is(img, script)", 0)
		becomes(b, `"ran" in window`, false)
	}
	for range 2 { // as an update brings it, and as it is first served
		b.shows("#description", markup)
		becomes(b, `JSON.parse(document.querySelector("#json pre").innerText).description`, markup)
		isHarmless()
		b.open(instancePath("marked"))
	}
	b.press("#operations", "insert")
	becomes(b, `JSON.parse(document.querySelector("#Request pre").innerText).description`, markup)
	isHarmless()
	b.press("main", "compute.instances.insert")
	b.shows("h1", "compute.instances.insert 200")
	isHarmless()

	c.ok("POST", "/_gcesim/v1/faults", fmt.Sprintf(`{"type": "error", "message": %q}`, markup))
	c.send("GET", v1+instancePath("marked"), "")
	b.open("controls")
	b.shows("#faults .pill", "message="+markup)
	b.open("calls")
	b.shows(".why", markup)
	b.search("<img")
	b.counts("tbody", 1)
	isHarmless()
}

func TestBrowserSearchesAndPagesAList(t *testing.T) {
	c := newCloud(t)
	c.createGroup(120, func(m *manager) { m.BaseInstanceName = "web-###" })
	c.createVM("odd", func(vm *compute.Instance) { vm.Labels = map[string]string{"team": "blue"} })
	c.do(c.Instances.Stop(project, zone, "odd"))
	b := c.browse("")
	b.press("#projects", "121")
	b.shows("#pager span", "1–50 of 121")
	b.press("#pager", "Next")
	b.shows("#pager span, tbody tr:first-child .lead", "51–100 of 121", "web-050")
	b.keys(kb.Enter)
	b.shows("#pager span, tbody tr:last-child .lead", "101–121 of 121", "web-120")

	for _, words := range []string{"TERMINATED", "team=blue", "od central1-a"} {
		b.open("projects/demo/instances?page=2")
		b.search(words)
		b.shows("tbody .lead", "odd")
		becomes(b, `[document.activeElement.value, new URL(location).searchParams.get("q")]`, []string{words, words})
	}
	b.keys("z")
	b.shows(".empty", "No instances match “od central1-az”.")
}

func TestBrowserAsksBeforeWorkIsLost(t *testing.T) {
	c := newCloud(t)
	c.createVM("kept")
	b := c.browse("controls")
	b.fill("#checkpoints", "Save the whole state", "clean"+kb.Enter)
	b.shows(".checkpoint .lead", "clean")
	c.createVM("later")

	for _, control := range [][3]string{{"#checkpoints", "Save", "Replace the checkpoint clean?"}, {"#checkpoints", "Restore", "Restore clean?"}, {"#reset-all", "Reset", "Reset everything?"}} {
		b.press(control[0], control[1])
		b.shows("dialog[open] :is(h2, :focus)", control[2], "Cancel")
		b.keys(kb.Enter)
		b.counts("dialog[open]", 0)
	}
	c.vm("later")

	b.press("#checkpoints", "Restore")
	b.press("dialog", "Restore")
	b.shows("#toast", "The checkpoint has been restored.")
	missing(c, c.Instances.Get(project, zone, "later"))
	c.vm("kept")

	get(c, c.Networks.List("other"))
	b.shows("#reset option", "demo", "other")
	b.press("#reset-project", "Reset")
	b.press("dialog", "Reset")
	b.shows("#reset option", "other")
	b.press("#reset-all", "Reset")
	b.press("dialog", "Reset")
	b.shows("#reset option")
}

func TestBrowserLoadsAScenarioIntoAnEmptyCloud(t *testing.T) {
	c := newCloud(t, server.Options{Project: project})
	b := c.browse("")
	b.shows("h1", "This cloud is empty")
	b.shows("#gcloud .string:first-child, #terraform .string:first-child, #go .string", c.url+"/", c.url+v1, `"`+c.url+`"`)
	b.focus("#scenarios", "clusters")
	b.keys(" ")
	b.press("#scenarios", "Load scenario")
	b.shows("h1", project)

	b.press("#sidebar", "Node pools")
	b.press("tbody", "general")
	b.press("#groups", "gke-apps-general")
	b.shows("#headline, #detail", "Stable", "3 of 3 members ready")
}

func TestBrowserSaysWhenItIsPausedOrCutOff(t *testing.T) {
	t.Parallel()
	c, stop := startCloud(t, manual)
	b := c.browse("calls")
	b.press(".bar", "Live")
	b.shows("#live", "Paused")
	b.keys(kb.Enter)
	c.advance("90s")
	b.shows("#clock, #live", "2027-01-01 00:01:30", "Live")
	stop()
	b.shows("#live", "Offline")
}

func TestBrowserFitsEveryViewInANarrowWindowInLightAndDark(t *testing.T) {
	c := newCloud(t)
	c.loadScenario("web-tier")
	long := strings.Repeat("long", 15)
	operation := c.do(c.insertVM(long, func(vm *compute.Instance) { vm.Description = long + long }))
	b := c.browse("")
	for dark, background := range map[bool]string{false: "rgb(245, 246, 248)", true: "rgb(15, 18, 23)"} {
		require.NoError(t, browser.Look{Width: 360, Height: 700, Dark: dark}.Apply(b.ctx))
		becomes(b, `getComputedStyle(document.body).backgroundColor`, background)
	}
	for _, path := range []string{
		"", "connect", "controls", "calls", "calls/1", "operations", "projects/demo", "projects/demo/instances", instancePath(long), instancePath(long + "x"),
		regionPath + "/instanceGroupManagers/web", strings.TrimPrefix(operation.SelfLink, links),
	} {
		b.open(path)
		becomes(b, `location.pathname + " " + document.documentElement.scrollWidth`, consoleRoot+path+" 360")
	}
}
