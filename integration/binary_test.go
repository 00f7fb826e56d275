package integration

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/api/compute/v1"

	"github.com/gcesim/gcesim/integration/internal/process"
	"github.com/gcesim/gcesim/server"
)

var (
	programsDir string
	programs    sync.Map
)

// program returns the path of one of this module's commands, which is built once.
func program(t *testing.T, command string) string {
	t.Helper()
	build, _ := programs.LoadOrStore(command, sync.OnceValues(func() (string, error) {
		return process.Build(filepath.Join(programsDir, command), command)
	}))
	path, err := build.(func() (string, error))()
	require.NoError(t, err)
	return path
}

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "gcesim-test")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(dir)
	programsDir = dir
	m.Run()
}

// output runs a command that must succeed.
func output(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	var messages strings.Builder
	cmd.Stderr = &messages
	out, err := cmd.Output()
	require.NoError(t, err, "%s\n%s\n%s", cmd, out, &messages)
	return strings.TrimSpace(string(out))
}

func gcesim(t *testing.T, args ...string) *exec.Cmd {
	t.Helper()
	cmd := exec.Command(program(t, "cmd/gcesim"), args...)
	cmd.Env = []string{"GCESIM_LISTEN=127.0.0.1:0"}
	return cmd
}

func startBinary(t *testing.T, args ...string) (*cloud, *process.Server) {
	t.Helper()
	running, err := process.Start(gcesim(t, args...))
	require.NoError(t, err)
	t.Cleanup(running.Kill)
	return connect(t, running.URL), running
}

func (c *cloud) everything() (all []string) {
	for _, version := range []string{v1, beta} {
		for _, path := range []string{"", "/global/networks", "/global/routes", "/aggregated/instances", "/aggregated/disks", "/aggregated/operations"} {
			all = append(all, c.ok("GET", version+"projects/demo"+path, "").text)
		}
	}
	return append(all, c.ok("GET", "/_gcesim/v1/clock", "").text)
}

func TestAKilledServerCarriesOn(t *testing.T) {
	t.Parallel()
	args := []string{"serve", "--timing", "manual", "--db", filepath.Join(t.TempDir(), "state? #1.db")}
	c, first := startBinary(t, args...)
	old := c.createVM("old")
	c.createVM("deleted")
	c.do(c.Instances.Delete(project, zone, "deleted"))
	booting := c.begin(c.insertVM("new"))
	queued := c.begin(c.Instances.SetTags(project, zone, "new", &compute.Tags{Fingerprint: old.Tags.Fingerprint, Items: []string{"late"}}))
	c.advance("5s")
	want := c.everything()
	first.Kill()

	c, _ = startBinary(t, args...)
	assert.Equal(t, want, c.everything())
	assert.Nil(t, c.finish(booting).Error)
	assert.Nil(t, c.finish(queued).Error)
	assert.Equal(t, []any{"RUNNING", []string{"late"}}, []any{c.vm("new").Status, c.vm("new").Tags.Items})
	refused(c, c.Disks.Delete(project, zone, "old"), 400, "resourceInUseByAnotherResource", "/instances/old")
	assert.Equal(t, "10.128.0.4", c.createVM("third").NetworkInterfaces[0].NetworkIP)
	assert.Equal(t, "old", c.vm(fmt.Sprint(old.Id)).Name)
}

func TestWorkInFlightResumesInAnotherTiming(t *testing.T) {
	t.Parallel()
	db := filepath.Join(t.TempDir(), "state.db")
	c, stop := startCloud(t, server.Options{DB: db, Timing: server.Manual})
	c.advance("87600h")
	c.begin(c.insertVM("web"))
	before := parseTime(t, c.ok("GET", "/_gcesim/v1/clock", "").str("now"))
	stop()
	c, _ = startCloud(t, server.Options{DB: db})
	assert.Equal(t, "RUNNING", c.vm("web").Status)
	assert.False(t, parseTime(t, c.ok("GET", "/_gcesim/v1/clock", "").str("now")).Before(before))
}

func TestCommandLine(t *testing.T) {
	t.Parallel()
	db, notes := filepath.Join(t.TempDir(), "state.db"), filepath.Join(t.TempDir(), "notes.txt")
	require.NoError(t, os.WriteFile(notes, []byte("my notes"), 0o600))
	c, inMemory := startBinary(t)
	assert.Regexp(t, `^gcesim: listening on http://127\.0\.0\.1:\d+ \(state in memory, instant timing\), console at http://127\.0\.0\.1:\d+/console/\n$`, inMemory.Banner)
	c.ok("GET", "/healthz", "")
	c, onDisk := startBinary(t, "--db", db, "--timing", "manual")
	assert.Contains(t, onDisk.Banner, "state in "+db)

	for want, args := range map[string][]string{
		"in use by another process":  {"--db", db},
		"not a gcesim database":      {"--db", notes},
		"is already in use":          {"--listen", strings.TrimPrefix(c.url, "http://")},
		`unknown timing "fast"`:      {"--timing", "fast"},
		"--speed must be above 0":    {"--timing", "realistic", "--speed", "0"},
		"no effect in instant":       {"--speed", "2"},
		"another folder with --dir":  {"env", "--url", c.url, "--dir", notes},
		`unknown command "srve"`:     {"srve"},
		"usage: gcesim quota METRIC": {"quota", "CPUS"},
	} {
		out, err := gcesim(t, args...).CombinedOutput()
		require.Error(t, err)
		assert.Contains(t, string(out), want)
	}

	assert.Regexp(t, `^gcesim version \S+ \(go`, output(t, gcesim(t, "version")))
	assert.Contains(t, output(t, gcesim(t, "run", "--help")), "[$GCESIM_ALLOW_HOST]")
	address := strings.TrimPrefix(c.url, "http://")
	output(t, gcesim(t, "health", "--listen", address))
	output(t, gcesim(t, "health", "--url", c.url))
	output(t, gcesim(t, "run", program(t, "cmd/gcesim"), "health"))

	waiting := c.waitInBackground(c.begin(c.insertVM("web")))
	require.NoError(t, onDisk.Process.Signal(syscall.SIGTERM))
	assert.Equal(t, "RUNNING", <-waiting)
	assert.NoError(t, onDisk.Wait())
	for _, args := range [][]string{{"health", "--listen", address}, {"clock", "--url", c.url}, {"env", "--url", c.url, "--dir", t.TempDir()}} {
		out, err := gcesim(t, args...).CombinedOutput()
		require.Error(t, err)
		assert.Contains(t, string(out), "found no emulator")
	}
}

func TestHelpListsTheTypesOfFaultsAndEvents(t *testing.T) {
	t.Parallel()
	faults, events := output(t, gcesim(t, "fault", "add", "--help")), output(t, gcesim(t, "help", "event"))
	assert.Regexp(t, `\n  outage +project location zone\n`, faults)
	assert.Regexp(t, `\n  latency +project .* method delay\n`, faults)
	assert.Regexp(t, `\n  guest +instance guest\n  guestShutdown +instance\n  health +instance\|template state\n`, events)
	assert.Regexp(t, `\n  load +autoscaler cpu loadBalancing metrics\n`, events)
	assert.Contains(t, output(t, gcesim(t, "__complete", "event", "")), "\nhostError\n")
}
