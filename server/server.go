// Package server is gcesim as a library: a local Google Compute Engine behind an [http.Handler].
// Servers share no state, so any number of them can run in one process.
package server

import (
	"cmp"
	"errors"
	"log/slog"
	"net/http"
	"sync"

	"github.com/gcesim/gcesim/clients/control"
	"github.com/gcesim/gcesim/server/internal/balancing"
	"github.com/gcesim/gcesim/server/internal/compute"
	controlapi "github.com/gcesim/gcesim/server/internal/control"
	"github.com/gcesim/gcesim/server/internal/gke"
	"github.com/gcesim/gcesim/server/internal/load"
	"github.com/gcesim/gcesim/server/internal/onprem"
	"github.com/gcesim/gcesim/server/internal/resource"
	"github.com/gcesim/gcesim/server/internal/routing"
	"github.com/gcesim/gcesim/server/internal/sim"
	"github.com/gcesim/gcesim/store"
)

// Timing decides how the duration of work, such as booting a VM, passes.
type Timing = sim.Timing

const (
	// Instant finishes work before the next call in its project is served, so no client sleeps.
	Instant = sim.Instant
	// Realistic gives work its real duration, divided by [Options.Speed].
	Realistic = sim.Realistic
	// Manual gives work its real duration, on a clock that only the control API moves.
	Manual = sim.Manual
)

// DefaultProject is the default of [Options.Project].
const DefaultProject = "local-project"

// Options configures a server. The zero value is an in-memory server in Instant timing.
type Options struct {
	// DB is the path of the SQLite file that holds the state. Without one, the state is in memory.
	DB     string
	Timing Timing
	// Speed divides durations in Realistic timing. Zero means 1.
	Speed float64
	// Seed selects the sequence of ids, names and addresses.
	Seed uint64
	// Project is the id for whatever names none, such as a manifest. The default is [DefaultProject].
	Project string
	// Fixtures are loaded before New returns, but for what an earlier start on the same DB has loaded.
	// The package fixtures reads them from files. OnProgress, if it is set, follows that load.
	Fixtures   control.Fixtures
	OnProgress func(control.Progress)
	// Instance is the VM that the metadata server answers as: a path from projects/ or zones/, or a name in Project.
	Instance string
	// CAKey is the file that keeps the key of the proxy's certificate authority. Without one, the key is only in memory.
	CAKey string
	// Notice, if it is set, hears what the proxy has refused, which few clients pass on.
	Notice func(message string)
	// Log receives failures of the emulator itself. The default is [slog.Default].
	Log *slog.Logger
}

// Server is one emulated cloud.
type Server struct {
	engine  *sim.Engine
	hosts   *hosts
	handler http.Handler
	loaded  control.Summary
}

// declarations is every kind and method. It holds no state, so it is built for the first server and shared with the rest.
var declarations = sync.OnceValues(func() (*resource.Registry, compute.Platform) {
	registry := resource.NewRegistry()
	platform := compute.Register(registry)
	balancing.Register(registry, platform)
	routing.Register(registry, platform)
	gke.Register(registry, platform)
	onprem.Register(registry)
	return registry, platform
})

// New opens the state and returns a server, which the caller must close.
func New(options Options) (*Server, error) {
	config := sim.Config{
		Timing: cmp.Or(options.Timing, Instant), Speed: cmp.Or(options.Speed, 1),
		Seed: options.Seed, Log: cmp.Or(options.Log, slog.Default()),
	}
	instance, err := instanceOf(options)
	if err := cmp.Or(config.Validate(), err); err != nil {
		return nil, err
	}
	state, err := store.Open(options.DB)
	if err != nil {
		return nil, err
	}
	engine, err := sim.New(state, config)
	if err != nil {
		return nil, errors.Join(err, state.Close())
	}
	registry, platform := declarations()
	cloud := resource.NewCloud(registry, engine)
	commands := controlapi.New(engine, &load.Loader{Cloud: cloud, Compute: platform, Project: cmp.Or(options.Project, DefaultProject), Initial: options.Fixtures})
	loaded, err := commands.Loader.Start(options.OnProgress)
	if err != nil {
		return nil, errors.Join(err, engine.Close())
	}
	hosts := newHosts(options, instance, cloud, platform)
	return &Server{engine: engine, hosts: hosts, handler: routes(engine, cloud, commands, hosts), loaded: loaded}, nil
}

// Loaded returns what New did with the fixtures.
func (s *Server) Loaded() control.Summary { return s.loaded }

// Handler serves Google's APIs, the control API, the console and the metadata server, and is a proxy for Google's hosts.
func (s *Server) Handler() http.Handler { return s.handler }

// Protocols returns what an [http.Server] must speak for gRPC clients to reach the handler too.
func Protocols() *http.Protocols {
	protocols := new(http.Protocols)
	protocols.SetHTTP1(true)
	protocols.SetUnencryptedHTTP2(true)
	return protocols
}

// Close releases the state. Calls that are waiting, and any that follow, get a 503.
func (s *Server) Close() error { return errors.Join(s.engine.Close(), s.hosts.proxy.Close()) }
