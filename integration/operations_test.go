package integration

import (
	"fmt"
	"net/http"
	"strconv"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/api/compute/v1"

	"github.com/gcesim/gcesim/server"
)

func TestOperationsInEveryScope(t *testing.T) {
	c := newCloud(t)
	zonal := c.do(c.Disks.Insert(project, zone, &compute.Disk{Name: "a"}))
	regional := c.do(c.Addresses.Insert(project, region, &compute.Address{Name: "a"}))
	global := c.do(c.GlobalAddresses.Insert(project, &compute.Address{Name: "a"}))
	assert.Regexp(t, `^operation-\d{13}-[0-9a-f]{13}-[0-9a-f]{8}-[0-9a-f]{8}$`, zonal.Name)
	assert.Equal(t, []any{"insert", int64(100), links + zonePath, links + zonePath + "/disks/a"}, []any{zonal.OperationType, zonal.Progress, zonal.Zone, zonal.TargetLink})
	assert.Equal(t, links+regionPath, regional.Region)
	assert.Equal(t, zonal.Name, get(c, c.ZoneOperations.Get(project, zone, strconv.FormatUint(zonal.Id, 10))).Name)

	assert.Equal(t, regional.Name, get(c, c.RegionOperations.List(project, region).Filter("targetLink eq .*/addresses/a")).Items[0].Name)
	all := get(c, c.GlobalOperations.AggregatedList(project)).Items
	for scope, operation := range map[string]*compute.Operation{"zones/" + zone: zonal, "regions/" + region: regional, "global": global} {
		require.Len(t, all[scope].Operations, 1)
		assert.Equal(t, operation.Id, all[scope].Operations[0].Id)
	}

	require.NoError(t, c.ZoneOperations.Delete(project, zone, zonal.Name).Do())
	require.NoError(t, c.RegionOperations.Delete(project, region, regional.Name).Do())
	require.NoError(t, c.GlobalOperations.Delete(project, global.Name).Do())
	missing(c, c.ZoneOperations.Wait(project, zone, zonal.Name))
	missing(c, c.RegionOperations.Get(project, region, regional.Name))
	missing(c, c.GlobalOperations.Get(project, global.Name))
}

func TestRequestIDReplaysTheOperation(t *testing.T) {
	c := newCloud(t, manual)
	id := uuid.NewString()
	insert := c.Instances.Insert(project, zone, newVM("web")).RequestId(id)
	first := c.begin(insert)
	assert.Equal(t, id, first.ClientOperationId)
	assert.Equal(t, first.Name, c.begin(insert).Name)
	c.settle()
	assert.Equal(t, []string{first.Name, "DONE"}, []string{c.begin(insert).Name, c.begin(insert).Status})

	remove := c.Instances.Delete(project, zone, "web").RequestId(uuid.NewString())
	assert.Equal(t, c.do(remove).Name, c.begin(remove).Name, "even though the VM has gone")
	for _, bad := range []string{"123", uuid.Nil.String()} {
		c.invalid(c.Instances.Insert(project, zone, newVM("web")).RequestId(bad), "'requestId'")
	}
}

func TestOperationsExpire(t *testing.T) {
	c := newCloud(t)
	old := c.do(c.Disks.Insert(project, zone, &compute.Disk{Name: "a"}))
	c.advance("23h")
	recent := c.do(c.Disks.Insert(project, zone, &compute.Disk{Name: "b"}))
	c.poll(old)
	c.advance("2h")
	missing(c, c.ZoneOperations.Get(project, zone, old.Name))
	c.poll(recent)
	c.advance("23h")
	assert.Empty(t, get(c, c.ZoneOperations.List(project, zone)).Items)
}

// waitInBackground starts a wait, and checks that it blocks.
func (c *cloud) waitInBackground(operation *compute.Operation) <-chan string {
	c.t.Helper()
	outcome := make(chan string, 1)
	go func() {
		done, err := c.ZoneOperations.Wait(project, zone, operation.Name).Do()
		if err != nil {
			outcome <- err.Error()
			return
		}
		outcome <- done.Status
	}()
	select {
	case early := <-outcome:
		require.Fail(c.t, "wait did not block", early)
	case <-time.After(100 * time.Millisecond):
	}
	return outcome
}

func TestWaitBlocksUntilReleased(t *testing.T) {
	t.Parallel()
	c, stop := startCloud(t, manual)
	waiting := c.waitInBackground(c.begin(c.insertVM("a")))
	assert.Equal(t, "PROVISIONING", c.vm("a").Status, "other calls go on")
	c.advance("11s")
	assert.Equal(t, "DONE", <-waiting)

	for _, body := range []string{`{"project": "demo"}`, `{}`} {
		waiting = c.waitInBackground(c.begin(c.insertVM("b")))
		c.ok("POST", "/_gcesim/v1/reset", body)
		assert.Contains(t, <-waiting, "was not found")
	}

	waiting = c.waitInBackground(c.begin(c.insertVM("c")))
	stop()
	assert.Contains(t, <-waiting, "Error 503")
}

func TestRealisticTimingDividesDurationsBySpeed(t *testing.T) {
	c := newCloud(t, server.Options{Timing: server.Realistic, Speed: 50})
	done := get(c, c.ZoneOperations.Wait(project, zone, c.begin(c.insertVM("web")).Name))
	require.Equal(t, "DONE", done.Status)
	assert.Equal(t, 11*time.Second/50, parseTime(t, done.EndTime).Sub(parseTime(t, done.StartTime)))
	assert.False(t, time.Now().Before(parseTime(t, done.EndTime)))
}

func parseTime(t *testing.T, text string) time.Time {
	t.Helper()
	parsed, err := time.Parse(time.RFC3339, text)
	require.NoError(t, err)
	return parsed
}

func TestInstantWorkTakesNoClockTime(t *testing.T) {
	c := newCloud(t)
	done := c.do(c.insertVM("web"))
	assert.Equal(t, done.InsertTime, done.EndTime)
}

func TestManualTimingRepeatsExactly(t *testing.T) {
	t.Parallel()
	run := func(c *cloud) (all []string) {
		for i := range 3 {
			c.begin(c.insertVM(fmt.Sprint("vm", i)))
			c.advance("3s")
		}
		c.do(c.Instances.Stop(project, zone, "vm1"))
		for _, kind := range []string{"instances", "disks", "operations", "subnetworks"} {
			all = append(all, c.ok("GET", v1+"projects/demo/aggregated/"+kind, "").text)
		}
		return all
	}
	first, _ := startCloud(t, server.Options{Timing: server.Manual, Seed: 7})
	second, _ := startCloud(t, server.Options{Timing: server.Manual, Seed: 7})
	other, _ := startCloud(t, server.Options{Timing: server.Manual, Seed: 8})
	want := run(first)
	assert.Equal(t, want, run(second))
	assert.NotEqual(t, want, run(other))
	first.ok("POST", "/_gcesim/v1/reset", "")
	assert.Equal(t, want, run(first), "after a reset")
}

func TestClock(t *testing.T) {
	c := newCloud(t, manual)
	assert.JSONEq(t, `{"now": "2027-01-01T00:00:00Z", "timing": "manual", "speed": 1}`, c.ok("GET", "/_gcesim/v1/clock", "").text)
	assert.Equal(t, "2027-01-01T00:01:30Z", c.ok("POST", "/_gcesim/v1/clock/advance", `{"by": "90s"}`).str("now"))
	c.begin(c.insertVM("web"))
	assert.Equal(t, "2027-01-01T00:01:41Z", c.ok("POST", "/_gcesim/v1/clock/settle", "").str("now"), "settle does not wait for expiry")
	for _, body := range []string{``, `{"by": "-1s"}`, `{"by": "soon"}`, `{"by": 90}`, `{"for": "1s"}`, `{"by": "2000000h"}`, `{"by": "1s"} {}`} {
		assert.Equal(t, http.StatusBadRequest, c.send("POST", "/_gcesim/v1/clock/advance", body).status, body)
	}
	assert.Equal(t, "2027-01-01T00:01:41Z", c.ok("GET", "/_gcesim/v1/clock", "").str("now"))
}
