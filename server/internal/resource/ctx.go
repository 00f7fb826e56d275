package resource

import (
	"net/url"
	"strings"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/sim"
)

// Ctx is a transaction, and the resource that it is working on.
type Ctx struct {
	*sim.Tx
	Target Name
	// Query is the call's parameters. It is kept for the stages of its operation.
	Query url.Values

	cloud     *Cloud
	call      *Call          // until its operation has begun
	version   api.Version    // of the call, if there is one
	kept      url.Values     // the parameters that Begin keeps
	request   []byte         // checked, and free of secrets
	operation *gce.Operation // the one that the call will answer with
	inStageOf Name           // the resource whose operation is running this code

	reportedIn Name // the operation whose stage this is, if it has one
}

// At returns the same transaction, working on another resource.
func (c *Ctx) At(target Name) *Ctx {
	return &Ctx{Tx: c.Tx, Target: target, cloud: c.cloud, inStageOf: c.inStageOf}
}

// Flag returns a boolean query parameter.
func (c *Ctx) Flag(name string) api.Opt[bool] {
	return api.Opt[bool]{Value: strings.EqualFold(c.Query.Get(name), "true"), Set: c.Query.Get(name) != ""}
}

// ctxOf returns the transaction of a step.
func ctxOf(tx *sim.Tx, target Name) *Ctx {
	return &Ctx{Tx: tx, Target: target, cloud: tx.Owner().(*Cloud)}
}

// checkLocation refuses a name in a zone or a region that does not exist.
func (c *Ctx) checkLocation(n Name) error {
	switch kind, location, _ := strings.Cut(n.Scope, "/"); {
	case kind == "zones" && c.Catalog().FindZone(location) == nil:
		return apierr.Invalid("zone", location, "Unknown zone.")
	case kind == "regions" && c.Catalog().FindRegion(location) == nil:
		return apierr.Invalid("region", location, "Unknown region.")
	}
	return nil
}
