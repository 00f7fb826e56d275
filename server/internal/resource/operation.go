package resource

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/google/uuid"

	"github.com/gcesim/gcesim/fixtures/catalog"
	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/sim"
	"github.com/gcesim/gcesim/store"
)

const (
	// WaitLimit is the wall time after which wait answers with an unfinished operation.
	WaitLimit = 2 * time.Minute
	// caller is the user of every operation, since any token, or none, is accepted.
	caller       = "gcesim@example.com"
	requestIndex = "requests"
)

// operations serves Compute's zonal, regional and global operations.
type operations struct {
	registry *Registry
	kind     *Kind[gce.Operation]
	plans    map[string]*plan
	step     sim.Action[job]
	expiry   sim.Action[struct{}]
}

func newOperations(r *Registry) *operations {
	o := &operations{registry: r, plans: map[string]*plan{}}
	o.step = sim.Define(r.engine, "operations.resume", o.resume)
	o.expiry = sim.Define(r.engine, "operations.expire", o.expire)
	o.kind = Declare(r, Kind[gce.Operation]{
		Collection: "operations",
		Resources:  []string{"globalOperations", "regionOperations", "zoneOperations"},
		Standard:   Read,
	})
	o.kind.serve("delete", o.delete)
	for _, method := range o.kind.methods("wait") {
		r.handlers[method.ID] = &handler{level: Simulated, serve: o.waiter(method)}
	}
	return o
}

// serve answers a call with a new operation, or with the one that its requestId already has.
func (o *operations) serve(c *Ctx, call *Call, p *plan, accept func(*Ctx, *Call) error) ([]byte, error) {
	if catalog.IsImageProject(c.Target.Project) {
		return nil, apierr.Forbidden(strings.Replace(call.Method.ID, ".insert", ".create", 1), c.Target)
	}
	operation := &gce.Operation{OperationType: p.operationType, User: caller, ClientOperationID: c.Query.Get("requestId")}
	var terms []store.Term
	if sent := operation.ClientOperationID; sent != "" {
		id, err := uuid.Parse(sent)
		if err != nil || id == uuid.Nil {
			return nil, apierr.Invalid("requestId", sent, "Must be a valid, non-zero UUID.")
		}
		terms = []store.Term{{Index: requestIndex, Value: id.String() + "/" + p.verb + "/" + c.Target.Key()}}
		for key := range c.Find(terms[0]) {
			return o.kind.render(c, c.Get(key), call.Version), nil
		}
	}

	err := c.Try(func() error { return accept(c, call) })
	if err != nil && !apierr.IsDeferred(err) {
		return nil, err
	}
	j := job{Verb: p.verb, Target: c.Target, Query: keptQuery(call), Request: string(c.request), Failure: apierr.As(err)}
	_, queued := o.running(c, j.Target)
	if queued = queued && j.Failure == nil; queued {
		operation.Status = "PENDING"
	} else {
		operation.Status, operation.StartTime = "RUNNING", c.Timestamp()
	}
	if doc := c.doc(j.Target); doc != nil {
		j.Serial = doc.Serial
	}
	j.Operation = o.create(c, "operation", operation, terms...)
	o.enqueue(c, j, queued)
	return api.Encode(o.kind.Get(c, j.Operation), call.Version), nil
}

// create stores a new operation on c.Target.
func (o *operations) create(c *Ctx, prefix string, operation *gce.Operation, terms ...store.Term) Name {
	now, random := c.Now(), c.Random()
	name := c.Target.Sibling(o.kind.Collection,
		fmt.Sprintf("%s-%d-%x-%08x-%08x", prefix, now.UnixMilli(), now.UnixMicro(), random>>32, uint32(random)))
	if name.Scope == "" {
		name.Scope = Global
	}
	operation.ID, operation.Name = api.Some(c.NewID()), name.Name
	operation.InsertTime, operation.Progress = c.Timestamp(), api.Some(0)
	operation.TargetLink, operation.TargetID = c.Target.Link(), api.Some(targetID(c))
	if c.Target.Collection == "" {
		operation.SetCommonInstanceMetadataOperationMetadata = commonMetadataOf(operation)
	}
	place(name, operation)
	c.Put(name.Key(), draft{operation}, append(terms, store.Term{Index: idIndex, Value: idOf(operation)})...)
	return name
}

func commonMetadataOf(operation *gce.Operation) *gce.SetCommonInstanceMetadataOperationMetadata {
	if !strings.HasSuffix(operation.OperationType, "setCommonInstanceMetadata") {
		return nil
	}
	return &gce.SetCommonInstanceMetadataOperationMetadata{ClientOperationID: operation.Name}
}

// targetID returns the id of c.Target. An insert that will fail has one too, as on Google Cloud.
func targetID(c *Ctx) uint64 {
	if c.Target.Collection == "" {
		return ProjectNumber(c.Target.Project)
	}
	if id, exists := c.registry.kinds[c.Target.Collection].id(c, c.Target); exists {
		return id
	}
	return c.NewID()
}

// markStarted and markDone find nothing if the caller has deleted the operation. Its work goes on.
func (o *operations) markStarted(c *Ctx, name Name) {
	if operation := o.kind.open(c, name); operation != nil {
		operation.Status, operation.StartTime = "RUNNING", c.Timestamp()
	}
}

func (o *operations) markDone(c *Ctx, name Name, failure *apierr.Error) {
	operation := o.kind.open(c, name)
	if operation == nil {
		return
	}
	operation.Status, operation.Progress, operation.EndTime = "DONE", api.Some(100), c.Timestamp()
	if failure != nil {
		operation.Error = &gce.OperationError{}
		for _, e := range failure.All() {
			operation.Error.Errors = append(operation.Error.Errors, &gce.OperationErrorErrors{Code: e.Code, Message: e.Message})
		}
		operation.HttpErrorStatusCode = api.Some(failure.Status)
		operation.HttpErrorMessage = strings.ToUpper(http.StatusText(failure.Status))
	}
	o.retire(c, name, operation)
}

func (o *operations) delete(c *Ctx, _ *Call) ([]byte, error) {
	name, err := o.kind.Locate(c, c.Target)
	if err != nil {
		return nil, err
	}
	c.Delete(name.Key())
	return []byte("{}"), nil
}

func (o *operations) waiter(method *api.Method) func(context.Context, *Call) ([]byte, error) {
	locate := o.registry.locator(method, o.kind.Collection)
	return func(ctx context.Context, call *Call) (answer []byte, err error) {
		target, err := locate(call)
		if err != nil {
			return nil, err
		}
		err = o.registry.engine.Wait(ctx, target.Project, WaitLimit, func(tx *sim.Tx) (done bool, err error) {
			c := &Ctx{Tx: tx, registry: o.registry}
			name, err := o.kind.Locate(c, target)
			if err != nil {
				return false, err
			}
			doc := c.doc(name)
			answer = o.kind.render(c, doc, call.Version)
			return isRetired(doc), nil
		})
		return answer, err
	}
}
