package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	// The garbage that may pile up between collections. Go's own rule, as much as is live, collects a small
	// state many times a second, and lets a large one take twice its size.
	leastHeadroom, mostHeadroom = 16 << 20, 256 << 20
	// ceiling keeps the process under a gigabyte for as long as its state leaves room for that.
	ceiling = 880 << 20
)

// paceCollector sets the headroom now, and again after each collection. GOGC and GOMEMLIMIT override it.
func paceCollector() {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(sample)
	live := max(4<<20, sample[0].Value.Uint64()) // the collector assumes no less
	headroom := max(live/4, min(max(2*live, leastHeadroom), mostHeadroom))
	debug.SetGCPercent(int(100 * headroom / live))
	debug.SetMemoryLimit(int64(max(ceiling, live+live/4)))
	runtime.AddCleanup(new([32]byte), func(struct{}) { paceCollector() }, struct{}{})
}
