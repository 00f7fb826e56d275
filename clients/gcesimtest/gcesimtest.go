// Package gcesimtest gives a Go test a Google Cloud of its own.
//
//	cloud := gcesimtest.New(t)
//	cloud.Inject(control.Fault{Type: control.Stockout, Zone: "us-central1-a"})
//	err := myCode(cloud.Compute)
//
// The emulator runs in the test's process and opens no port unless it is asked for a URL. Emulators share
// no state, so tests can run in parallel, and no client looks for credentials.
package gcesimtest

import (
	"context"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"sync"
	"testing"

	"google.golang.org/api/compute/v1"
	"google.golang.org/api/container/v1"
	"google.golang.org/api/gkeonprem/v1"
	"google.golang.org/api/option"

	"github.com/gcesim/gcesim/clients/control"
	"github.com/gcesim/gcesim/clients/gkeclient"
	"github.com/gcesim/gcesim/server"
)

// Cloud is an emulator and its clients. Its own methods end the test if they fail, so call them from the test's goroutine.
type Cloud struct {
	Compute *compute.Service
	GKE     *container.Service
	OnPrem  *gkeonprem.Service
	// Control has every call of the control API, and returns errors.
	Control *control.Client
	// HTTP sends every request to the emulator, whatever its host. So it can follow Google's links.
	HTTP *http.Client

	t   testing.TB
	url func() string
}

// Option changes how an emulator starts.
type Option func(*settings)

type settings struct {
	server.Options
	paths []string
}

// ManualClock gives work its real duration, on a clock that only [Cloud.Advance] and [Cloud.Settle] move.
// Without it, work finishes before the next call.
func ManualClock(s *settings) { s.Timing = server.Manual }

// Seed selects the sequence of ids, names, addresses and chances.
func Seed(seed uint64) Option { return func(s *settings) { s.Seed = seed } }

// Fixtures starts the emulator with what some files, folders or built-in scenarios describe.
func Fixtures(paths ...string) Option {
	return func(s *settings) { s.paths = append(s.paths, paths...) }
}

// Project is the id for the fixtures that name none. The default is [server.DefaultProject].
func Project(id string) Option { return func(s *settings) { s.Project = id } }

// New starts an emulator, which is closed when the test ends. A failure of the emulator itself fails the test.
func New(t testing.TB, options ...Option) *Cloud {
	t.Helper()
	chosen := settings{Options: server.Options{Log: slog.New(slog.NewTextHandler(failures{t}, nil))}}
	for _, apply := range options {
		apply(&chosen)
	}
	c := &Cloud{t: t}
	chosen.Fixtures = c.read(chosen.paths)
	emulator, err := server.New(chosen.Options)
	c.check(err)

	web := &httptest.Server{}
	c.url = sync.OnceValue(func() string {
		web = httptest.NewUnstartedServer(emulator.Handler())
		web.Config.Protocols = server.Protocols()
		web.Start()
		return web.URL
	})
	t.Cleanup(func() {
		if err := emulator.Close(); err != nil { // first, which releases any caller that is waiting
			t.Errorf("gcesim: %v", err)
		}
		if web.URL != "" {
			web.Close()
		}
	})

	c.HTTP = &http.Client{Transport: transport{emulator.Handler()}}
	c.Control = &control.Client{URL: "http://localhost", HTTP: c.HTTP}
	c.Compute, c.GKE, c.OnPrem = Client(c, compute.NewService), Client(c, container.NewService), Client(c, gkeonprem.NewService)
	return c
}

// Client returns any of Google's REST clients, given its constructor, and closes it when the test ends.
//
//	instances := gcesimtest.Client(cloud, compute.NewInstancesRESTClient)
func Client[T any](c *Cloud, construct func(context.Context, ...option.ClientOption) (T, error)) T {
	c.t.Helper()
	return connect(c, construct, c.Options())
}

// GRPCClient is [Client] for GKE's gRPC client. It opens a port.
func GRPCClient[T any](c *Cloud, construct func(context.Context, ...option.ClientOption) (T, error)) T {
	c.t.Helper()
	return connect(c, construct, gkeclient.GRPCOptions(c.URL()))
}

func connect[T any](c *Cloud, construct func(context.Context, ...option.ClientOption) (T, error), options []option.ClientOption) T {
	c.t.Helper()
	client, err := construct(context.Background(), options...)
	c.check(err)
	if closer, ok := any(client).(io.Closer); ok {
		c.t.Cleanup(func() { _ = closer.Close() })
	}
	return client
}

// Options returns what to pass to code that constructs its own REST clients.
func (c *Cloud) Options() []option.ClientOption {
	return []option.ClientOption{option.WithHTTPClient(c.HTTP)}
}

// URL returns an address on loopback, such as http://127.0.0.1:41234, for other processes. The first call opens the port.
func (c *Cloud) URL() string { return c.url() }

func (c *Cloud) check(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatalf("gcesim: %v", err)
	}
}

// failures is a log that fails the test.
type failures struct{ t testing.TB }

func (f failures) Write(line []byte) (int, error) {
	f.t.Errorf("gcesim: %s", line)
	return len(line), nil
}
