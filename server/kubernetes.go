package server

import (
	"context"
	"log/slog"
	"net/http"
	"slices"
	"strings"

	"github.com/go-chi/chi/v5"
	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"

	"github.com/gcesim/gcesim/fixtures/catalog"
	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/container"
	"github.com/gcesim/gcesim/server/internal/api/gkeonprem"
	"github.com/gcesim/gcesim/server/internal/gke"
	"github.com/gcesim/gcesim/server/internal/resource"
	"github.com/gcesim/gcesim/server/internal/rest"
)

var (
	kubernetesRoutes = rest.NewRoutes(container.Methods, gkeonprem.Methods)
	clusterManager   = rest.NewService(container.RPCs, container.Descriptors)
)

// mountKubernetes serves GKE and GKE On-Prem, which have hosts of their own at Google and share the paths here.
func mountKubernetes(r chi.Router, cloud *resource.Cloud, log *slog.Logger) {
	for prefix, version := range map[string]api.Version{"/v1": api.V1, "/v1beta1": api.Beta} {
		handler := rest.API{Prefix: prefix, Version: version, Routes: kubernetesRoutes, Proto: true, Serve: serveEither(cloud), Log: log}
		r.Handle(prefix+"/*", new(handler))
		handler.Prefix += prefix // some clients add the version to an endpoint that has it
		r.Handle(handler.Prefix+"/*", new(handler))
	}
	bridge := clusterManager.Bridge(&rest.API{Version: api.V1, Routes: kubernetesRoutes, Serve: cloud.Serve, Log: log})
	r.Post("/{service:google\\.[^/]+}/{method}", func(w http.ResponseWriter, r *http.Request) {
		if rest.IsGRPC(r) {
			bridge(w, r)
		} else {
			rest.NotFound(w, r)
		}
	})
}

// serveEither tells the two APIs apart where both have the same URL, which is for a location's operations.
func serveEither(cloud *resource.Cloud) func(context.Context, *resource.Call) ([]byte, error) {
	return func(ctx context.Context, call *resource.Call) ([]byte, error) {
		verb, shared := strings.CutPrefix(call.Method.ID, "container.projects.locations.operations.")
		if !shared || call.Version != api.V1 {
			return cloud.Serve(ctx, call)
		}
		twin := *call
		twin.Method = gkeonprem.Methods.Find("gkeonprem.projects.locations.operations." + verb)
		switch hasParam := func(param *api.Param) bool { return call.Query.Has(param.Name) }; {
		case verb != "list" && gke.IsOperationName(call.Var("operationsId")):
			return cloud.Serve(ctx, call)
		case verb != "list" || slices.ContainsFunc(twin.Method.Params, hasParam):
			return cloud.Serve(ctx, &twin)
		}
		answer, err := cloud.Serve(ctx, call)
		if err != nil || catalog.IsZone(call.Var("locationsId")) { // GKE On-Prem has only regions
			return answer, err
		}
		other, err := cloud.Serve(ctx, &twin)
		if err != nil {
			return nil, err
		}
		for _, operation := range gjson.GetBytes(other, "operations").Array() {
			if answer, err = sjson.SetRawBytes(answer, "operations.-1", []byte(operation.Raw)); err != nil {
				return nil, err
			}
		}
		return answer, nil
	}
}
