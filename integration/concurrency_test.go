package integration

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gcesim/gcesim/server"
)

const crowd = 64

// together runs a crowd of clients at once.
func together(client func(i int)) {
	var clients sync.WaitGroup
	start := make(chan struct{})
	for i := range crowd {
		clients.Go(func() {
			<-start
			client(i)
		})
	}
	close(start)
	clients.Wait()
}

func TestACrowdOfRandomClientsBreaksNoRule(t *testing.T) {
	t.Parallel()
	c, _ := startCloud(t, server.Options{DB: filepath.Join(t.TempDir(), "state.db")})
	c.createEverything()
	moves := c.repertoire()
	for round, timing := range []string{`"instant"`, `"manual"`, `"realistic", "speed": 1000`} {
		c.ok("PUT", "/_gcesim/v1/clock", `{"timing": `+timing+`}`)
		state := c.survey()
		together(func(i int) {
			p := newPlayer(t, moves, uint64(round), uint64(i))
			for range 3 {
				c.play(p.next(state))
				c.play(p.fill("GET <<instances>|<disks>|<instanceGroupManagers>|/v1/<clusters>|" + zonePath + "/instances?filter=status=RUNNING>"))
			}
		})
		c.ok("DELETE", faults, "")
		c.ok("PUT", "/_gcesim/v1/clock", `{"timing": "manual"}`) // a survey takes several calls, so nothing may move
		require.Empty(t, c.survey().faults())
	}
}

// In manual timing every call is accepted before any has taken effect, so the losers are operations that fail.
func TestOfACrowdOfWritersWithOneFingerprintExactlyOneWins(t *testing.T) {
	t.Parallel()
	for _, timing := range []server.Timing{server.Instant, server.Manual} {
		c, _ := startCloud(t, server.Options{Timing: timing})
		c.createVM("web")
		c.createSubnet("own", "10.0.0.0/24")
		c.gke().createCluster()
		vm, subnet, cluster := v1+instancePath("web"), v1+regionPath+"/subnetworks/own", "/v1/"+clusterPath
		for _, lock := range []struct{ read, fingerprint, write, body, value string }{
			{vm, "labelFingerprint", "POST " + vm + "/setLabels", `{"labelFingerprint": %q, "labels": {"by": %q}}`, "labels.by"},
			{vm, "tags.fingerprint", "POST " + vm + "/setTags", `{"fingerprint": %q, "items": [%q]}`, "tags.items.0"},
			{vm, "metadata.fingerprint", "POST " + vm + "/setMetadata", `{"fingerprint": %q, "items": [{"key": %q}]}`, "metadata.items.0.key"},
			{vm + "/getIamPolicy", "etag", "POST " + vm + "/setIamPolicy", `{"policy": {"etag": %q, "bindings": [{"role": "roles/viewer", "members": ["group:%s"]}]}}`, "bindings.0.members.0"},
			{subnet, "fingerprint", "PATCH " + subnet, `{"fingerprint": %q, "secondaryIpRanges": [{"rangeName": %q, "ipCidrRange": "10.1.0.0/24"}]}`, "secondaryIpRanges.0.rangeName"},
			{cluster, "labelFingerprint", "POST " + cluster + ":setResourceLabels", `{"labelFingerprint": %q, "resourceLabels": {"by": %q}}`, "resourceLabels.by"},
		} {
			fingerprint := c.ok("GET", lock.read, "").str(lock.fingerprint)
			method, path, _ := strings.Cut(lock.write, " ")
			var answers [crowd]answer
			together(func(i int) {
				answers[i] = c.send(method, path, fmt.Sprintf(lock.body, fingerprint, fmt.Sprint("writer-", i)))
			})
			c.settle()
			var winners []string
			for i, a := range answers {
				if a.str("kind") == "compute#operation" {
					a = c.read(pathOf(a.str("selfLink")))
				}
				if !a.Get("error").Exists() {
					winners = append(winners, fmt.Sprint("writer-", i))
				}
			}
			assert.Equal(t, []string{strings.TrimPrefix(c.ok("GET", lock.read, "").str(lock.value), "group:")}, winners, "%s in %s timing", lock.write, timing)
		}
	}
}

func TestStalledClientsHoldNobodyUp(t *testing.T) {
	t.Parallel()
	c, _ := startCloud(t, manual)
	waiting := c.waitInBackground(c.begin(c.insertVM("web")))
	stall := func(request string) *bufio.Reader {
		conn, err := new(net.Dialer).DialContext(t.Context(), "tcp", strings.TrimPrefix(c.url, "http://"))
		require.NoError(t, err)
		t.Cleanup(func() { conn.Close() })
		_, err = io.WriteString(conn, request)
		require.NoError(t, err)
		return bufio.NewReader(conn)
	}
	post := func(path, contentType, body string, length int) string {
		return fmt.Sprintf("POST %s HTTP/1.1\r\nHost: localhost\r\nContent-Type: %s\r\nContent-Length: %d\r\n\r\n%s", path, contentType, length, body)
	}
	// One stops in the middle of its request. Another does not read an answer of 200 MB, which no buffer can take.
	stall(post(v1+zonePath+"/disks", "application/json", `{"name": `, 100))
	c.ok("POST", v1+globalPath+"/instanceTemplates", asJSON(t, `{name: large, properties: {machineType: e2-small, networkInterfaces: [{}],
		disks: [{boot: true, initializeParams: {sourceImage: `+debian+`}}], metadata: {items: [{key: a, value: `+strings.Repeat("x", 200_000)+`}]}}}`))
	reads := batchOf(slices.Repeat([]string{"GET " + v1 + template("large")}, 1000)...)
	_, err := stall(post("/batch/compute/v1", batchType, reads, len(reads))).Peek(1)
	require.NoError(t, err)

	c.settle()
	assert.Equal(t, "DONE", <-waiting)
	assert.Equal(t, "RUNNING", c.createVM("later").Status)
	served := c.ok("GET", "/_gcesim/v1/requests?method=compute.instanceTemplates.get", "").Get("requests.#").Int()
	assert.Less(t, served, int64(1000), "the batch is still waiting for its reader")
}

func TestAResetOfAProjectCancelsOnlyItsDelayedCalls(t *testing.T) {
	c := newCloud(t)
	delay := c.inject(`"type": "latency", "method": "compute.instances.insert", "delay": "10m"`)
	ctx, giveUp := context.WithCancel(t.Context())
	defer giveUp()
	outcomes := map[string]chan error{project: make(chan error, 1), "other": make(chan error, 1)}
	for id, outcome := range outcomes {
		go func() {
			_, err := c.Instances.Insert(id, zone, newVM("late")).Context(ctx).Do()
			outcome <- err
		}()
	}
	require.Eventually(t, func() bool { return c.fired(delay) == 2 }, time.Minute, time.Millisecond)
	c.ok("POST", "/_gcesim/v1/reset", `{"project": "demo"}`)
	require.ErrorContains(t, <-outcomes[project], "Error 499")
	assert.Empty(t, c.vmNames(zone))
	giveUp()
	assert.ErrorIs(t, <-outcomes["other"], context.Canceled)
}

// Public images are built once for a process. Only the race detector can fail this.
func TestServersShareNothingThatTheyChange(t *testing.T) {
	t.Parallel()
	var servers sync.WaitGroup
	for range 4 {
		c, _ := startCloud(t, server.Options{})
		servers.Go(func() {
			c.createVM("web")
			c.accepts("$zone/disks/web/resize", "{sizeGb: 20}")
			c.accepts("$global/images", "{name: copy, sourceImage: "+debian+", guestOsFeatures: [{type: MULTI_IP_SUBNET}]}")
		})
	}
	servers.Wait()
}
