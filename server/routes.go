package server

import (
	"log/slog"
	"net/http"
	"strings"
	"sync"

	"github.com/go-chi/chi/v5"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/console"
	"github.com/gcesim/gcesim/server/internal/control"
	"github.com/gcesim/gcesim/server/internal/resource"
	"github.com/gcesim/gcesim/server/internal/rest"
	"github.com/gcesim/gcesim/server/internal/sim"
)

var computeRoutes = rest.NewRoutes(gce.Methods)

func routes(engine *sim.Engine, cloud *resource.Cloud, commands *control.API, hosts *hosts) http.Handler {
	// Many servers are asked for nothing but Compute, so the other routes are built when they are first needed.
	others := sync.OnceValue(func() http.Handler {
		r := newRouter()
		mountKubernetes(r, cloud, engine.Log)
		r.Post("/batch/compute/{version:v1|beta}", rest.Batch(computeOr(cloud, engine.Log, rest.NotFound)))
		r.Route(controlPrefix, commands.Mount)
		console.Mount(r, commands)
		r.HandleFunc("/healthz", func(w http.ResponseWriter, _ *http.Request) { rest.Reply(w, http.StatusOK, []byte(`{"status":"ok"}`)) })
		hosts.mount(r)
		return r
	})
	hosts.direct = computeOr(cloud, engine.Log, func(w http.ResponseWriter, r *http.Request) { others().ServeHTTP(w, r) })
	return hosts.before(guard(hosts.direct))
}

// computeOr serves the versions of Compute, and leaves other paths to another handler.
func computeOr(cloud *resource.Cloud, log *slog.Logger, other http.HandlerFunc) http.HandlerFunc {
	v1 := &rest.API{Prefix: "/compute/v1", Version: api.V1, Routes: computeRoutes, Serve: cloud.Serve, Log: log}
	beta := &rest.API{Prefix: "/compute/beta", Version: api.Beta, Routes: computeRoutes, Serve: cloud.Serve, Log: log}
	return func(w http.ResponseWriter, r *http.Request) {
		switch {
		case strings.HasPrefix(r.URL.Path, "/compute/v1/"):
			v1.ServeHTTP(w, r)
		case strings.HasPrefix(r.URL.Path, "/compute/beta/"):
			beta.ServeHTTP(w, r)
		default:
			other(w, r)
		}
	}
}

func newRouter() chi.Router {
	r := chi.NewRouter()
	r.NotFound(rest.NotFound)
	r.MethodNotAllowed(rest.NotFound)
	return r
}
