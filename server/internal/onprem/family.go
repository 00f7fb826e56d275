package onprem

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gkeonprem"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/kubernetes"
	"github.com/gcesim/gcesim/server/internal/resource"
)

// The states of a cluster or a pool.
const (
	provisioning = "PROVISIONING"
	running      = "RUNNING"
	reconciling  = "RECONCILING"
	stopping     = "STOPPING"
)

// restingStates are those in which no operation is at work.
var restingStates = []string{running, "DEGRADED", "ERROR"}

// bookkeepingTime is how long Google takes to enroll or unenroll something, which touches no machine.
const bookkeepingTime = 20 * time.Second

// stored is a cluster or a pool, and the operation that is working on it.
type stored[T any] struct {
	ID        api.Opt[uint64] `api:"id"`
	Resource  *T              `api:"resource"`
	Operation string          `api:"operation"`
}

// family declares one of the six kinds. They have the same verbs, and the same fields beside their own.
type family[T any] struct {
	// collection is the kind's segment in paths. A pool's parent and a cluster's pools are others.
	collection, parent, pools string
	// version is the field that holds the version, and required lists those that a request must have.
	version  string
	required []string
	takes    time.Duration
	// start gives a new resource the defaults that a change may undo. check completes and checks any.
	start func(*T)
	check func(*T) error
	// enrolled is what stands in for the settings that Google would read from the data centre.
	enrolled string
	// upserts means that its patch has the parameter allowMissing.
	upserts bool

	*service
	kind *resource.Kind[stored[T]]
}

// anyFamily is what a cluster needs of its pools, and a pool of its cluster.
type anyFamily interface {
	lookUp(c *ctx, n name) (resource any, operation string)
	under(c *ctx, parent name) []name
	remove(c *ctx, n name) error
	versionOf(c *ctx, n name) string
}

func declare[T any](s *service, declaration family[T]) {
	f := &declaration
	f.service, s.families[f.collection] = s, f
	f.kind = resource.Declare(s.registry, resource.Kind[stored[T]]{
		Collection: f.collection, Watch: f.watch, Release: f.removePools, Show: func(_ *ctx, s *stored[T]) any { return s.Resource },
	})
	type stage = resource.Stage[stored[T]]
	for verb, takes := range map[string]time.Duration{"create": f.takes, "enroll": bookkeepingTime, "update": f.takes, "upgrade": f.takes} {
		f.kind.DefineWork(verb, resource.Verb[stored[T]]{Stages: []stage{{After: takes, Run: f.finishChange}}})
	}
	for verb, takes := range map[string]time.Duration{"delete": f.takes / 2, "unenroll": bookkeepingTime} {
		f.kind.DefineWork(verb, resource.Verb[stored[T]]{Stages: []stage{{After: takes, Run: func(c *ctx, _ *stored[T]) error { return f.remove(c, c.Target) }}}})
	}
	f.serveReads()
	f.serveWrites()
	f.definePort()
	resource.OnEvent(f.kind, "condition", f.singular(), f.takeCondition)
}

func (f *family[T]) singular() string { return strings.TrimSuffix(f.collection, "s") }

// method returns the id of one of the kind's methods, from below locations.
func (f *family[T]) method(verb string) string {
	return strings.TrimPrefix(f.parent+"."+f.collection+"."+verb, ".")
}

func notFound(n name) error { return apierr.Missing.Errorf("Resource '%s' was not found", n) }

func (f *family[T]) lookUp(c *ctx, n name) (any, string) {
	if found := f.kind.Get(c, n); found != nil {
		return found.Resource, found.Operation
	}
	return nil, ""
}

func (f *family[T]) under(c *ctx, parent name) []name { return f.kind.Under(c, parent.Child("", "")) }

func (f *family[T]) remove(c *ctx, n name) error { return f.kind.Remove(c, n) }

func (f *family[T]) versionOf(c *ctx, n name) string {
	if found := f.kind.Get(c, n); found != nil {
		return *text(found.Resource, f.version)
	}
	return ""
}

func (f *family[T]) poolsOf(c *ctx, cluster name) []name {
	if f.pools == "" {
		return nil
	}
	return f.families[f.pools].under(c, cluster)
}

func (f *family[T]) removePools(c *ctx, _ *stored[T]) error {
	for _, pool := range f.poolsOf(c, c.Target) {
		if err := f.families[f.pools].remove(c, pool); err != nil {
			return err
		}
	}
	return nil
}

// enter puts a resource in a state, with the condition that goes with it.
func enter(c *ctx, resource any, state, message string) {
	*text(resource, "state"), *text(resource, "etag"), *text(resource, "updateTime") = state, c.NewUUID(), c.ProtoTime()
	*api.FieldOf[bool](resource, "reconciling") = state == provisioning || state == reconciling || state == stopping
	ready := &gkeonprem.ResourceCondition{
		Type: "Ready", State: "STATE_FALSE", Reason: state[:1] + strings.ToLower(state[1:]), Message: message, LastTransitionTime: c.ProtoTime(),
	}
	if state == running {
		ready.State = "STATE_TRUE"
	}
	status := api.FieldOf[*gkeonprem.ResourceStatus](resource, "status")
	*status = &gkeonprem.ResourceStatus{
		Conditions: []*gkeonprem.ResourceCondition{ready}, ErrorMessage: message, Version: cmp.Or(*status, &gkeonprem.ResourceStatus{}).Version,
	}
}

// finishChange ends a creation or an update. What was asked for has been showing since the call.
func (f *family[T]) finishChange(c *ctx, s *stored[T]) error {
	enter(c, s.Resource, running, "")
	version := *text(s.Resource, f.version)
	if parent, isPool := c.Target.Parent(); isPool {
		version = cmp.Or(version, f.families[f.parent].versionOf(c, parent))
	}
	(*api.FieldOf[*gkeonprem.ResourceStatus](s.Resource, "status")).Version = version
	return nil
}

func (f *family[T]) watch(c *ctx, progress resource.Progress) {
	if !progress.Done {
		return
	}
	var response any = &gkeonprem.Empty{}
	f.kind.UpdateIfPresent(c, c.Target, func(s *stored[T]) { s.Operation, response = "", s.Resource })
	f.finishOperation(c, progress.Ticket, response, progress.Unreported)
}

// conditionEvent is something that has happened in the data centre.
type conditionEvent struct {
	State   string `json:"state"`
	Message string `json:"message"`
}

func (f *family[T]) takeCondition(c *ctx, s *stored[T], event *conditionEvent) error {
	switch {
	case !slices.Contains(restingStates, event.State):
		return apierr.Invalid("state", event.State, "Must be one of %s.", strings.Join(restingStates, ", "))
	case s.Operation != "":
		return apierr.NotReady(c.Target)
	}
	f.kind.UpdateIfPresent(c, c.Target, func(s *stored[T]) { enter(c, s.Resource, event.State, event.Message) })
	return nil
}

func has(resource any, path string) bool {
	return gjson.GetBytes(api.Encode(resource, api.V1), path).Exists()
}

// validate applies the rules of all kinds, and then the kind's own. Enrolled resources may lack required fields.
func (f *family[T]) validate(c *ctx, resource *T, required []string) error {
	for _, field := range required {
		if !has(resource, field) {
			return apierr.InvalidArgument.Errorf("%s.%s is required.", api.SnakeCase(f.singular()), api.SnakeCase(field))
		}
	}
	err := cmp.Or(checkAnnotations(*api.FieldOf[map[string]string](resource, "annotations")), checkVersion(f.version, *text(resource, f.version)),
		checkMembership("admin_cluster_membership", *text(resource, "adminClusterMembership")))
	if err != nil {
		return err
	}
	if parent, isPool := c.Target.Parent(); isPool && f.version != "" {
		version, limit := text(resource, f.version), f.families[f.parent].versionOf(c, parent)
		if *version = cmp.Or(*version, limit); kubernetes.CompareVersions(*version, limit) > 0 {
			return apierr.InvalidArgument.Errorf("The version of the node pool, %s, must not be later than that of its cluster, %s.", *version, limit)
		}
	}
	if f.check == nil {
		return nil
	}
	return f.check(resource)
}
