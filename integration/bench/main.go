//go:build linux

// Command bench measures the server's CPU time for each kind of work, over HTTP, as a multiple of what a
// bare net/http handler spends on the same requests and the same number of answered bytes.
// It prints a Markdown table. An argument selects the rows whose names contain it.
package main

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"golang.org/x/sys/unix"

	"github.com/gcesim/gcesim/integration/internal/process"
)

// gcesim and the bare handler take turns for this many rounds, so that the machine's noise falls on both.
const rounds = 20

type bench struct {
	dir, gcesim, bare string
}

func main() {
	b := bench{dir: must(os.MkdirTemp("", "gcesim-bench"))}
	defer os.RemoveAll(b.dir)
	must(0, os.Setenv("GCESIM_CA_KEY", filepath.Join(b.dir, "ca-key.pem"))) // rather than the user's
	b.gcesim, b.bare = must(process.Build(b.dir, "cmd/gcesim")), must(process.Build(b.dir, "integration/bench/bare"))
	wanted := func(name string) bool { return strings.Contains(name, strings.Join(os.Args[1:], " ")) }

	memory := measureMemory() // first, while this process has freed nothing that they could reuse
	fmt.Println("| Work | gcesim | Bare handler | Ratio |\n|---|--:|--:|--:|")
	for i, w := range workloads {
		if wanted(w.name) {
			report(w.name, b.measure(w, filepath.Join(b.dir, fmt.Sprint(i, ".db"))))
		}
	}
	if name := "exec to first answer in a new project (wall time)"; wanted(name) {
		report(name, b.measureStart())
	}
	if name := "exec to exit of gcesim run true (wall time)"; wanted(name) {
		report(name, b.measureRun())
	}
	if wanted("commands") {
		clock, export := b.measureCommands()
		report("commands: gcesim clock (wall time)", clock)
		report("commands: gcesim export of 1,000 VMs (wall time)", export)
	}
	if name := "docker run to ready (wall time)"; wanted(name) {
		b.reportDocker(name)
	}
	for _, vms := range []int{1000, 10000} {
		if wanted("fixtures") {
			manifests, export, reload := b.measureFixtures(vms)
			report(fmt.Sprintf("fixtures: manifests of %d VMs, against as many requests", vms), manifests)
			report(fmt.Sprintf("fixtures: export of %d VMs, against as many requests", vms), export)
			report(fmt.Sprintf("fixtures: load of that export of %d VMs, against as many requests", vms), reload)
		}
	}
	if wanted("in-process") {
		create, reset, restore := b.measureInProcess()
		report("in-process: a new emulator and its first call, against 100 requests", create)
		report("in-process: reset of 100 VMs, against 100 requests", reset)
		report("in-process: restore of 100 VMs, against 100 requests", restore)
		fmt.Printf("\nEach of 100 in-process emulators holds %.2f MB.\n", float64(memory)/1e6)
	}
	b.reportGrowth(wanted)
	if wanted("neighbours") {
		b.reportNeighbours()
	}
	if wanted("peak memory") {
		b.reportMemory()
	}
}

type sample struct {
	ours, bare time.Duration
}

func (s sample) ratio() float64 { return float64(s.ours) / float64(s.bare) }

func report(name string, s sample) {
	fmt.Printf("| %s | %d µs | %d µs | %.2f× |\n", name, s.ours.Microseconds(), s.bare.Microseconds(), s.ratio())
}

func (b bench) measure(w workload, db string) sample {
	var args []string
	if w.onDisk {
		args = []string{"--db", db}
	}
	ours, bare := b.start(args...), must(process.Start(exec.Command(b.bare)))
	defer ours.Kill()
	defer bare.Kill()
	inParallel(ours.URL, 0, w.vms, func(c *connection, i int) {
		if insertVM(c, vmName(i)); w.prepare != nil {
			w.prepare(c, i)
		}
	})

	var start sample
	for round := range rounds + 1 {
		if round == 1 { // the first warms both up
			start = sample{cpuOf(ours), cpuOf(bare)}
		}
		calls := inParallel(ours.URL, round*w.repeats, w.repeats, w.run)
		inParallel(bare.URL, 0, w.repeats*max(1, w.yardstick), func(c *connection, i int) { c.replay(calls[i%w.repeats]) })
	}
	repeats := time.Duration(rounds * w.repeats)
	return sample{(cpuOf(ours) - start.ours) / repeats, (cpuOf(bare) - start.bare) / repeats}
}

// measureStart returns the median of many starts.
func (b bench) measureStart() sample {
	return median(41, func() sample {
		var calls []call
		ours := firstAnswer(func(c *connection) {
			c.do("GET", v1+zone+"/instances", "")
			calls = c.calls
		}, b.gcesim, "--listen", "127.0.0.1:0")
		return sample{ours, firstAnswer(func(c *connection) { c.replay(calls) }, b.bare)}
	})
}

func firstAnswer(ask func(*connection), binary string, args ...string) time.Duration {
	start := time.Now()
	server := must(process.Start(exec.Command(binary, args...)))
	defer server.Kill()
	ask(connect(server.URL))
	return time.Since(start)
}

// cpuOf returns the user and system time that a server has spent.
func cpuOf(server *process.Server) time.Duration { return cpuOfProcess(server.Process.Pid) }

func cpuOfProcess(pid int) time.Duration {
	var spent unix.Timespec
	if err := unix.ClockGettime(int32(^pid<<3|2), &spent); err != nil { // as clock_getcpuclockid does
		log.Panic(err)
	}
	return time.Duration(spent.Nano())
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Panic(err)
	}
	return value
}
