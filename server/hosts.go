package server

import (
	"cmp"
	"encoding/json"
	"fmt"
	"log/slog"
	"net/http"
	"strings"
	"sync"

	"github.com/go-chi/chi/v5"

	"github.com/gcesim/gcesim/clients/control"
	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/container"
	"github.com/gcesim/gcesim/server/internal/api/gkeonprem"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/compute"
	"github.com/gcesim/gcesim/server/internal/identity"
	"github.com/gcesim/gcesim/server/internal/metadata"
	"github.com/gcesim/gcesim/server/internal/proxy"
	"github.com/gcesim/gcesim/server/internal/resource"
	"github.com/gcesim/gcesim/server/internal/rest"
)

var (
	gkeRoutes    = rest.NewRoutes(container.Methods)
	onPremRoutes = rest.NewRoutes(gkeonprem.Methods)
)

// hosts is what serves a program that believes it is on Google Cloud: the proxy, credentials and the metadata server.
type hosts struct {
	proxy    *proxy.Proxy
	metadata *metadata.Server
	projects identity.Projects
	log      *slog.Logger
	// direct is the emulator's own port, which has the paths of every host.
	direct http.Handler
}

func newHosts(options Options, instance resource.Name, cloud *resource.Cloud, platform compute.Platform) *hosts {
	issuer := identity.NewIssuer(compute.DefaultServiceAccount(instance.Project))
	h := &hosts{
		metadata: &metadata.Server{Cloud: cloud, Compute: platform, Issuer: issuer, Instance: instance},
		projects: identity.Projects{Cloud: cloud}, log: cmp.Or(options.Log, slog.Default()),
	}
	byName := sync.OnceValue(h.byName)
	config := proxy.Config{Metadata: h.metadata, KeyFile: options.CAKey, Notice: options.Notice, Google: func(host string) http.Handler {
		return cmp.Or(byName()[strings.TrimSuffix(host, ".googleapis.com")], http.Handler(http.HandlerFunc(notEmulated)))
	}}
	if config.Notice == nil {
		config.Notice = func(string) {}
	}
	h.proxy = proxy.New(config)
	return h
}

// instanceOf reads [Options.Instance].
func instanceOf(options Options) (resource.Name, error) {
	if options.Project != "" && resource.CheckProjectID(options.Project) != nil {
		return resource.Name{}, fmt.Errorf("%q is not a valid project id", options.Project)
	}
	project := cmp.Or(options.Project, DefaultProject)
	if options.Instance == "" {
		return resource.Name{Project: project}, nil
	}
	name, ok := resource.ParseName(options.Instance, project)
	if name.Collection = cmp.Or(name.Collection, "instances"); !ok || name.Collection != "instances" || name.Name == "" || name.Scope != "" && name.Zone() == "" {
		return name, fmt.Errorf("the instance %q is neither a name nor a path such as projects/P/zones/Z/instances/N", options.Instance)
	}
	return name, nil
}

// mount adds their paths to the emulator's own port.
func (h *hosts) mount(r chi.Router) {
	h.metadata.Issuer.Mount(r)
	h.projects.Mount(r)
	r.Handle("/computeMetadata/*", h.metadata)
	r.Get(controlPrefix+"/ca.pem", h.withCertificate(func(w http.ResponseWriter, certificate []byte) {
		w.Header().Set("Content-Type", "application/x-pem-file")
		_, _ = w.Write(certificate) // fails only when the client has gone
	}))
	r.Get(controlPrefix+"/proxy", h.withCertificate(func(w http.ResponseWriter, certificate []byte) {
		body, _ := json.Marshal(control.Proxy{ // cannot fail for this type
			Project: h.metadata.Instance.Project, ServiceAccount: h.metadata.Issuer.Account, Hosts: proxy.Hosts(), Certificate: string(certificate),
		})
		rest.Reply(w, http.StatusOK, body)
	}))
}

func (h *hosts) withCertificate(reply func(http.ResponseWriter, []byte)) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		if certificate, err := h.proxy.Certificate(); err != nil {
			rest.Fail(w, h.log, err)
		} else {
			reply(w, certificate)
		}
	}
}

// before takes the requests that no path tells apart.
func (h *hosts) before(next http.Handler) http.Handler {
	return h.proxy.Before(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if metadata.IsProbe(r) {
			h.metadata.ServeHTTP(w, r)
		} else {
			next.ServeHTTP(w, r)
		}
	}))
}

// byName gives each host only its own API, so a call to the wrong one fails as it does at Google.
func (h *hosts) byName() map[string]http.Handler {
	gce, gke, onPrem := newRouter(), newRouter(), newRouter()
	www, tokens, projects := newPartRouter(), newPartRouter(), newPartRouter()
	for _, path := range []string{"/compute/*", "/batch/compute/*"} {
		gce.Handle(path, h.direct)
		www.Handle(path, h.direct)
	}
	serve := func(r chi.Router, prefix string, version api.Version, routes *rest.Routes) {
		r.Handle(prefix+"/*", &rest.API{Prefix: prefix, Version: version, Routes: routes, Proto: true, Serve: h.projects.Cloud.Serve, Log: h.log})
	}
	serve(gke, "/v1", api.V1, gkeRoutes)
	serve(gke, "/v1beta1", api.Beta, gkeRoutes)
	serve(onPrem, "/v1", api.V1, onPremRoutes)
	gke.Handle("/google.*", h.direct)
	onPrem.HandleFunc("/google.*", notEmulated)
	h.metadata.Issuer.Mount(www)
	h.metadata.Issuer.Mount(tokens)
	h.projects.Mount(projects)
	return map[string]http.Handler{
		"compute": gce, "container": gke, "gkeonprem": onPrem, "www": www,
		"oauth2": tokens, "openidconnect": tokens, "sts": tokens, "iamcredentials": tokens, "accounts.google.com": tokens,
		"cloudresourcemanager": projects, "cloudbilling": projects, "serviceusage": projects,
	}
}

// newPartRouter is for a host of which only a few paths are emulated.
func newPartRouter() chi.Router {
	r := chi.NewRouter()
	r.NotFound(notEmulated)
	r.MethodNotAllowed(notEmulated)
	return r
}

func notEmulated(w http.ResponseWriter, r *http.Request) {
	rest.RefuseCanonically(w, r, apierr.NotImplemented.Errorf(
		"gcesim does not implement %s %s%s, and sent nothing to Google. It emulates Compute Engine, GKE and GKE On-Prem.",
		r.Method, strings.TrimSuffix(r.Host, ":443"), r.URL.Path))
}
