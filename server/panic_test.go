package server

import (
	"bytes"
	"context"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/compute"
	"github.com/gcesim/gcesim/server/internal/resource"
	"github.com/gcesim/gcesim/server/internal/rest"
	"github.com/gcesim/gcesim/server/internal/sim"
	"github.com/gcesim/gcesim/store"
)

// No call is known to panic, so this adds a method that does within its transaction, and one that does outside.
func TestAPanicFailsOneCallAndRollsBack(t *testing.T) {
	state, err := store.Open("")
	require.NoError(t, err)
	var log bytes.Buffer
	engine, err := sim.New(state, sim.Config{Timing: Instant, Speed: 1, Log: slog.New(slog.NewTextHandler(&log, nil))})
	require.NoError(t, err)
	defer engine.Close()
	registry := resource.NewRegistry()
	cloud := resource.NewCloud(registry, engine)
	compute.Register(registry)
	resource.Handle(registry, "compute.projects.moveDisk", func(c *resource.Ctx, _ *resource.Call) (*gce.Operation, error) {
		c.DeleteAll("demo/")
		panic("within")
	})
	handler := &rest.API{Prefix: "/compute/v1", Version: api.V1, Routes: computeRoutes, Log: engine.Log}
	handler.Serve = func(ctx context.Context, call *resource.Call) ([]byte, error) {
		if call.Method.Verb() == "moveInstance" {
			panic("outside")
		}
		return cloud.Serve(ctx, call)
	}

	batch := "--b\n\nPOST $/zones/us-central1-a/disks\n\n{\"name\": \"kept\"}\n--b\n\nPOST $/moveDisk\n--b\n\nPOST $/moveInstance\n" +
		"--b\n\nGET $/zones/us-central1-a/disks/kept\n--b--\n"
	request := httptest.NewRequest(http.MethodPost, "/", strings.NewReader(strings.ReplaceAll(batch, "$", "/compute/v1/projects/demo")))
	request.Header.Set("Content-Type", "multipart/mixed; boundary=b")
	answer := httptest.NewRecorder()
	rest.Batch(handler)(answer, request)
	assert.Regexp(t, `(?s)HTTP/1.1 200.*HTTP/1.1 500.*Nothing was changed.*HTTP/1.1 500.*HTTP/1.1 200.*"READY"`, answer.Body.String())
	assert.Regexp(t, `(?s)panic: within.*panic: outside`, log.String())
}
