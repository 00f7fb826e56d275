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
	"slices"
	"strings"
	"time"

	"golang.org/x/sys/unix"

	"github.com/gcesim/gcesim/integration/internal/process"
)

// rounds of gcesim and of the bare handler take turns, and the median round is reported.
const rounds = 5

type bench struct {
	dir, gcesim, bare string
}

func main() {
	b := bench{dir: must(os.MkdirTemp("", "gcesim-bench"))}
	defer os.RemoveAll(b.dir)
	b.gcesim, b.bare = must(process.Build(b.dir, "cmd/gcesim")), must(process.Build(b.dir, "integration/bench/bare"))
	wanted := func(name string) bool { return strings.Contains(name, strings.Join(os.Args[1:], " ")) }

	fmt.Println("| Work | gcesim | Bare handler | Ratio |\n|---|--:|--:|--:|")
	for i, w := range workloads {
		if wanted(w.name) {
			report(w.name, b.measure(w, filepath.Join(b.dir, fmt.Sprint(i, ".db"))))
		}
	}
	if name := "exec to first answer in a new project (wall time)"; wanted(name) {
		report(name, b.measureStart())
	}
}

type sample struct {
	ours, bare time.Duration
}

func (s sample) ratio() float64 { return float64(s.ours) / float64(s.bare) }

func report(name string, samples []sample) {
	slices.SortFunc(samples, func(a, b sample) int { return int(1e6 * (a.ratio() - b.ratio())) })
	median := samples[len(samples)/2]
	fmt.Printf("| %s | %d µs | %d µs | %.2f× |\n", name, median.ours.Microseconds(), median.bare.Microseconds(), median.ratio())
}

func (b bench) measure(w workload, db string) (samples []sample) {
	cmd := exec.Command(b.gcesim, "--listen", "127.0.0.1:0")
	if w.onDisk {
		cmd.Args = append(cmd.Args, "--db", db)
	}
	ours, bare := must(process.Start(cmd)), must(process.Start(exec.Command(b.bare)))
	defer ours.Kill()
	defer bare.Kill()
	inParallel(ours.URL, 0, w.vms, func(c *connection, i int) { insertVM(c, vmName(i)) })

	for round := range rounds + 1 {
		var calls [][]call
		s := sample{ours: cpuOf(ours, func() { calls = inParallel(ours.URL, round*w.repeats, w.repeats, w.run) })}
		s.bare = cpuOf(bare, func() {
			inParallel(bare.URL, 0, w.repeats, func(c *connection, i int) { c.replay(calls[i]) })
		})
		if round > 0 { // the first warms both up
			samples = append(samples, sample{s.ours / time.Duration(w.repeats), s.bare / time.Duration(w.repeats)})
		}
	}
	return samples
}

func (b bench) measureStart() (samples []sample) {
	firstAnswer := func(ask func(*connection), binary string, args ...string) time.Duration {
		start := time.Now()
		server := must(process.Start(exec.Command(binary, args...)))
		defer server.Kill()
		ask(connect(server.URL))
		return time.Since(start)
	}
	for range 41 {
		var calls []call
		ours := firstAnswer(func(c *connection) {
			c.do("GET", v1+zone+"/instances", "")
			calls = c.calls
		}, b.gcesim, "--listen", "127.0.0.1:0")
		samples = append(samples, sample{ours, firstAnswer(func(c *connection) { c.replay(calls) }, b.bare)})
	}
	return samples
}

// cpuOf returns the user and system time that a server spends while fn runs.
func cpuOf(server *process.Server, fn func()) time.Duration {
	read := func() time.Duration {
		var spent unix.Timespec
		if err := unix.ClockGettime(int32(^server.Process.Pid<<3|2), &spent); err != nil { // as clock_getcpuclockid does
			log.Panic(err)
		}
		return time.Duration(spent.Nano())
	}
	before := read()
	fn()
	return read() - before
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Panic(err)
	}
	return value
}
