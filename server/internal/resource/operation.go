package resource

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"slices"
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
	caller = "gcesim@example.com"
	// System is the user of the operations that Google starts by itself.
	System       = "system"
	requestIndex = "requests"
)

// operations serves Compute's zonal, regional and global operations.
type operations struct {
	kind   *Kind[gce.Operation]
	plans  map[string]*plan
	step   sim.Action[job]
	expiry sim.Action[struct{}]
}

func newOperations(r *Registry) *operations {
	o := &operations{plans: make(map[string]*plan, len(gce.Methods)/3)}
	o.step = sim.Define(r.actions, "operations.resume", o.resume)
	o.expiry = sim.Define(r.actions, "operations.expire", o.expire)
	o.kind = Declare(r, Kind[gce.Operation]{
		Collection: "operations",
		Resources:  []string{"globalOperations", "regionOperations", "zoneOperations"},
		Standard:   Read,
	})
	o.kind.serve("delete", o.delete)
	for _, method := range o.kind.methods("wait") {
		r.handlers[method.ID] = &handler{level: Simulated, collection: o.kind.Collection, locate: (*Call).targetIn, wait: o.wait}
	}
	return o
}

// serve answers a call with a new operation, or with the one that its requestId already has.
func (o *operations) serve(c *Ctx, call *Call, p *plan, accept func(*Ctx, *Call) error) ([]byte, error) {
	if catalog.IsImageProject(c.Target.Project) {
		return nil, apierr.Forbidden(strings.Replace(call.Method.ID, ".insert", ".create", 1), c.Target)
	}
	operation := &gce.Operation{ClientOperationID: c.Query.Get("requestId")}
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

	if c.operation = operation; strings.HasPrefix(p.operationType, ByMethod) {
		operation.OperationType = call.Method.ID
	}
	validateOnly := c.Flag("validateOnly").Value && keptQuery(call).Has("validateOnly")
	injected, err := c.UnlessFaulted(func() error {
		if validateOnly {
			return c.Rehearse(func() error { return accept(c, call) })
		}
		return accept(c, call)
	})
	if err != nil && !apierr.IsDeferred(err) {
		return nil, err
	}
	j := job{Query: keptQuery(call), Request: string(c.request), Failure: cmp.Or(injected, apierr.As(err))}
	if validateOnly {
		j.Stage = len(p.stages)
	}
	if injected != nil {
		operation.InstancesBulkInsertOperationMetadata = nil // it counts VMs that have been undone
	} else if err == nil {
		j.HeldBy = c.hang()
	}
	name := o.begin(c, p, operation, j, terms...)
	return api.Encode(o.kind.Get(c, name), call.Version), nil
}

// begin stores a new operation on c.Target, and starts or queues its job.
func (o *operations) begin(c *Ctx, p *plan, operation *gce.Operation, j job, terms ...store.Term) Name {
	prefix := "operation"
	if operation.User == System {
		prefix = "systemevent"
	}
	name := Name{c.Target.Project, cmp.Or(c.Target.location(), Global), o.kind.Collection, c.NewOperationName(prefix)}
	operation.ID, operation.Name, operation.OperationType = api.Some(c.NewID()), name.Name, cmp.Or(operation.OperationType, p.operationType)
	operation.User, operation.InsertTime, operation.Progress = cmp.Or(operation.User, caller), c.Timestamp(), api.Some(0)
	if operation.TargetLink == "" {
		operation.TargetLink, operation.TargetID = describeTarget(c)
	}
	place(name, operation)

	j.Verb, j.Target, j.Operation = p.verb, c.Target, name
	if doc := c.doc(j.Target); doc != nil {
		j.Serial = doc.Serial
	}
	queued := j.queues() && c.mustQueue()
	if operation.Status = "PENDING"; !queued {
		operation.Status, operation.StartTime = "RUNNING", c.Timestamp()
	}
	if p.describe != nil {
		p.describe(operation)
	}
	terms = append(slices.Grow(terms, 3), store.Term{Index: idIndex, Value: IDOf(operation)})
	c.Put(name.Key(), draft{operation}, appendOperationTerms(terms, c.Target, c.NextSerial(), false)...)
	o.enqueue(c, j, queued)
	return name
}

// NewOperationName returns a name in Google's form, which sorts by age.
func (c *Ctx) NewOperationName(prefix string) string {
	now, random := c.Now(), c.Random()
	return fmt.Sprintf("%s-%d-%x-%08x-%08x", prefix, now.UnixMilli(), now.UnixMicro(), random>>32, uint32(random))
}

// describeTarget returns the link and the id of c.Target, or of its project if it is a whole collection.
func describeTarget(c *Ctx) (link string, id api.Opt[uint64]) {
	if c.Target.Name == "" {
		return Name{Project: c.Target.Project}.Link(), api.Some(ProjectNumber(c.Target.Project))
	}
	known, exists := c.cloud.kinds[c.Target.Collection].id(c, c.Target)
	if !exists { // an insert that will fail has an id too, as on Google Cloud
		known = c.NewID()
	}
	return c.Target.Link(), api.Some(known)
}

// markStarted and markDone find nothing if the caller has deleted the operation. Its work goes on.
func (o *operations) markStarted(c *Ctx, name Name) {
	if operation := o.kind.open(c, name); operation != nil {
		operation.Status, operation.StartTime = "RUNNING", c.Timestamp()
	}
}

func (o *operations) markDone(c *Ctx, name Name, p *plan, failure *apierr.Error) {
	operation := o.kind.open(c, name)
	if operation == nil {
		return
	}
	operation.Status, operation.Progress, operation.EndTime = "DONE", api.Some(100), c.Timestamp()
	if failure != nil {
		operation.Error = OperationError(failure)
		operation.HttpErrorStatusCode = api.Some(failure.Status)
		operation.HttpErrorMessage = strings.ToUpper(http.StatusText(failure.Status))
		fileAsFailed(c, name)
	}
	if p.describe != nil {
		p.describe(operation)
	}
	o.retire(c, name, operation)
}

// OperationError renders a refusal as an operation shows it.
func OperationError(failure *apierr.Error) *gce.OperationError {
	rendered := &gce.OperationError{}
	for _, e := range failure.All() {
		rendered.Errors = append(rendered.Errors, operationError(e))
	}
	return rendered
}

func operationError(e *apierr.Error) *gce.OperationErrorErrors {
	item := &gce.OperationErrorErrors{Code: e.Code, Message: e.Message}
	if quota := e.Quota; quota != nil {
		info := &gce.QuotaExceededInfo{
			MetricName: "compute.googleapis.com/" + strings.ToLower(quota.Metric), Limit: api.Some(float64(quota.Limit)),
			LimitName: strings.ReplaceAll(quota.Metric, "_", "-") + "-per-project", Dimensions: map[string]string{Global: Global},
		}
		if quota.Region != "" {
			info.LimitName, info.Dimensions = info.LimitName+"-region", map[string]string{"region": quota.Region}
		}
		item.ErrorDetails = []*gce.OperationErrorErrorsErrorDetails{{QuotaInfo: info}}
	}
	if scarce := e.Scarce; scarce != nil {
		item.ErrorDetails = scarcityDetails(scarce)
	}
	return item
}

func scarcityDetails(scarce *apierr.Scarcity) []*gce.OperationErrorErrorsErrorDetails {
	return []*gce.OperationErrorErrorsErrorDetails{
		{Help: &gce.Help{Links: []*gce.HelpLink{{Description: api.Some("Troubleshooting documentation"), URL: "https://cloud.google.com/compute/docs/resource-error"}}}},
		{LocalizedMessage: &gce.LocalizedMessage{
			Locale: "en-US", Message: fmt.Sprintf("A %s VM instance is currently unavailable in the %s zone.", scarce.MachineType, scarce.Zone),
		}},
		{ErrorInfo: &gce.ErrorInfo{Domain: "compute.googleapis.com", Reason: "resource_availability", Metadatas: map[string]string{
			"attachment": scarce.Attachment, "vmType": scarce.MachineType, "zone": scarce.Zone, "zonesAvailable": strings.Join(scarce.ZonesAvailable, ","),
		}}},
	}
}

func (o *operations) delete(c *Ctx, _ *Call) ([]byte, error) {
	name, err := o.kind.Locate(c, c.Target)
	if err != nil {
		return nil, err
	}
	c.Delete(name.Key())
	return []byte("{}"), nil
}

func (o *operations) wait(ctx context.Context, cloud *Cloud, call *Call, target Name) (answer []byte, err error) {
	err = cloud.Wait(ctx, target.Project, WaitLimit, func(c *Ctx) (done bool, err error) {
		if err := c.checkLocation(target); err != nil {
			return false, err
		}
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
