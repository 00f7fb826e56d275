package onprem

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/google/uuid"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gkeonprem"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/kubernetes"
	"github.com/gcesim/gcesim/server/internal/resource"
)

const idPattern = `[a-z0-9]([-a-z0-9]{0,38}[a-z0-9])?`

// immutable is the fields that a request may repeat and may not change.
var immutable = []string{"name", "adminClusterMembership"}

func (f *family[T]) serveWrites() {
	handle(f.service, f.method("create"), resource.Simulated, func(c *ctx, request *T) (*gkeonprem.Operation, error) {
		return f.create(c, "create", cmp.Or(c.Query.Get(f.singular()+"Id"), resource.LastName(*text(request, "name"))), request, c.Flag("validateOnly").Value)
	})
	handle(f.service, f.method("enroll"), resource.Simulated, f.enroll)
	handle(f.service, f.method("patch"), resource.Simulated, f.patch)
	for _, verb := range []string{"delete", "unenroll"} {
		handle(f.service, f.method(verb), resource.Simulated, func(c *ctx, _ *api.Empty) (*gkeonprem.Operation, error) { return f.delete(c, verb) })
	}
	f.registry.Note("There is no data centre to read, so what is enrolled has only its name, its membership and the latest version.",
		"gkeonprem.projects.locations."+f.method("enroll"))
}

// isSameName reports whether a request repeats a name. It may give only the last segment, the service too, or the project by number.
func isSameName(c *ctx, sent, current string) bool {
	byNumber := fmt.Sprintf("projects/%d/", resource.ProjectNumber(c.Target.Project))
	plain := strings.NewReplacer("//gkehub.googleapis.com/", "", byNumber, "projects/"+c.Target.Project+"/").Replace
	return sent == resource.LastName(current) || plain(sent) == plain(current)
}

// checkIdle refuses a change while an operation is working on the resource, on its cluster or on one of its pools.
func (f *family[T]) checkIdle(c *ctx) error {
	related := append(f.poolsOf(c, c.Target), c.Target)
	if parent, isPool := c.Target.Parent(); isPool {
		related = append(related, parent)
	}
	for _, n := range related {
		if _, operation := f.families[n.Collection].lookUp(c, n); operation != "" {
			return apierr.Aborted.Errorf("Unable to queue the operation: '%s' is in progress on '%s'.", operation, n)
		}
	}
	return nil
}

func (f *family[T]) create(c *ctx, verb, id string, resource *T, validateOnly bool) (_ *gkeonprem.Operation, err error) {
	if c.Target, err = f.collectionIn(c); err != nil {
		return nil, err
	}
	if err := f.checkID(id); err != nil {
		return nil, err
	}
	c.Target.Name = id
	if parent, isPool := c.Target.Parent(); isPool && !c.Exists(parent) {
		return nil, notFound(parent)
	}
	if c.Exists(c.Target) {
		return nil, apierr.Exists.Errorf("Resource '%s' already exists", c.Target)
	}
	required := f.required
	if verb == "enroll" {
		required = nil
	}
	if f.start != nil {
		f.start(resource)
	}
	if err := cmp.Or(f.validate(c, resource, required), f.checkIdle(c)); err != nil {
		return nil, err
	}
	f.identify(c, resource)
	if validateOnly {
		return f.doneOperation(c, verb, resource), nil
	}
	f.kind.Add(c, c.Target, &stored[T]{Resource: resource})
	return f.begin(c, verb, provisioning, resource), nil
}

func (f *family[T]) checkID(id string) error {
	if !api.Matches(idPattern, id) || len(id) == 36 && uuid.Validate(id) == nil {
		return apierr.InvalidArgument.Errorf("%s_id %q must have 1 to 40 characters, follow RFC 1123, and not be a UUID.", api.SnakeCase(f.singular()), id)
	}
	return nil
}

// identify sets what Google decides about a new resource.
func (f *family[T]) identify(c *ctx, message *T) {
	n := c.Target
	*text(message, "name"), *text(message, "uid"), *text(message, "createTime") = n.String(), c.NewUUID(), c.ProtoTime()
	*text(message, "localName") = cmp.Or(*text(message, "localName"), n.Name)
	*text(message, "endpoint") = n.Name + ".onprem.invalid"
	if membership := *text(message, "adminClusterMembership"); membership != "" {
		*text(message, "adminClusterName") = n.Sibling(strings.Replace(f.collection, "Clusters", "AdminClusters", 1), resource.LastName(membership)).String()
	}
	if fleet := api.FieldOf[*gkeonprem.Fleet](message, "fleet"); fleet != nil {
		*fleet = &gkeonprem.Fleet{Membership: fmt.Sprintf("projects/%s/locations/%s/memberships/%s", n.Project, n.Location(), n.Name)}
	}
}

// begin stores what a resource is to become, and starts the operation that takes it there.
func (f *family[T]) begin(c *ctx, verb, state string, resource *T) *gkeonprem.Operation {
	operation := f.newOperation(c, verb)
	enter(c, resource, state, "")
	f.kind.UpdateIfPresent(c, c.Target, func(s *stored[T]) { s.Resource, s.Operation = resource, operation.Name })
	f.kind.Begin(c, verb, operation.Name)
	return operation
}

// enrollment has the fields of all the requests to enroll. Each kind has its own name for its id.
type enrollment struct {
	VmwareAdminClusterID    string `api:"vmwareAdminClusterId"`
	VmwareClusterID         string `api:"vmwareClusterId"`
	VmwareNodePoolID        string `api:"vmwareNodePoolId"`
	BareMetalAdminClusterID string `api:"bareMetalAdminClusterId"`
	BareMetalClusterID      string `api:"bareMetalClusterId"`
	BareMetalNodePoolID     string `api:"bareMetalNodePoolId"`
	Membership              string `api:"membership"`
	AdminClusterMembership  string `api:"adminClusterMembership"`
	LocalName               string `api:"localName"`
	LocalNamespace          string `api:"localNamespace"`
	ValidateOnly            bool   `api:"validateOnly"`
}

func (f *family[T]) enroll(c *ctx, request *enrollment) (*gkeonprem.Operation, error) {
	resource := api.Convert[T](request)
	api.Merge(resource, []byte(cmp.Or(f.enrolled, "{}")))
	if f.parent == "" {
		field := "membership"
		if f.pools != "" {
			field = "adminClusterMembership"
		}
		if err := checkMembership(api.SnakeCase(field), cmp.Or(*text(request, field), "none")); err != nil {
			return nil, err
		}
		*text(resource, f.version) = knownVersions[0]
	}
	return f.create(c, "enroll", *text(request, f.singular()+"Id"), resource, request.ValidateOnly)
}

func checkEtag(c *ctx, sent string, resource any) error {
	if sent != "" && sent != *text(resource, "etag") {
		return apierr.Aborted.Errorf("The etag %q is not the current one of '%s'.", sent, c.Target)
	}
	return nil
}

func (f *family[T]) patch(c *ctx, request *T) (*gkeonprem.Operation, error) {
	validateOnly, s := c.Flag("validateOnly").Value, f.kind.Get(c, c.Target)
	switch {
	case s == nil && f.upserts && c.Flag("allowMissing").Value:
		id := c.Target.Name
		c.Target, _ = c.Target.Parent()
		return f.create(c, "create", id, request, validateOnly)
	case s == nil:
		return nil, notFound(c.Target)
	}
	after := api.Clone(s.Resource)
	if err := cmp.Or(checkEtag(c, *text(request, "etag"), after), applyMask(after, request, c.Query.Get("updateMask"))); err != nil {
		return nil, err
	}
	for _, field := range immutable {
		if sent := *text(after, field); sent != "" && !isSameName(c, sent, *text(s.Resource, field)) {
			return nil, apierr.InvalidArgument.Errorf("%s cannot be changed.", api.SnakeCase(field))
		}
		*text(after, field) = *text(s.Resource, field)
	}
	if err := f.validate(c, after, slices.DeleteFunc(slices.Clone(f.required), func(field string) bool { return !has(s.Resource, field) })); err != nil {
		return nil, err
	}
	verb := "update"
	switch order := kubernetes.CompareVersions(*text(after, f.version), *text(s.Resource, f.version)); {
	case order < 0 && f.parent == "":
		return nil, apierr.InvalidArgument.Errorf("A cluster cannot be downgraded from %s.", *text(s.Resource, f.version))
	case order != 0:
		verb = "upgrade"
	}
	if err := f.checkIdle(c); err != nil {
		return nil, err
	}
	if validateOnly {
		return f.doneOperation(c, verb, after), nil
	}
	return f.begin(c, verb, reconciling, after), nil
}

// applyMask copies the fields that a mask names, even if the request leaves them out. With no mask it
// copies those that the request has.
func applyMask[T any](to, from *T, mask string) error {
	if mask == "" {
		api.Merge(to, api.Encode(from, api.V1))
		return nil
	}
	paths := strings.Split(mask, ",")
	if mask == "*" {
		paths = nil
		for _, field := range api.TypeOf(to).Fields() {
			paths = append(paths, field.Name)
		}
	}
	for _, path := range paths {
		if !api.CopyPath(to, from, strings.TrimSpace(path)) {
			return apierr.InvalidArgument.Errorf("update_mask has the path %q, which is not a field of %s.", path, api.TypeOf(to).Name())
		}
	}
	return nil
}

func (f *family[T]) delete(c *ctx, verb string) (*gkeonprem.Operation, error) {
	s := f.kind.Get(c, c.Target)
	switch {
	case s == nil && c.Flag("allowMissing").Value:
		return f.doneOperation(c, verb, &gkeonprem.Empty{}), nil
	case s == nil:
		return nil, notFound(c.Target)
	case len(f.poolsOf(c, c.Target)) > 0 && !c.Flag("force").Value:
		return nil, apierr.FailedPrecondition.Errorf("Resource '%s' has nested resources. If the API supports cascading delete, "+
			"set 'force' to true to delete it and its nested resources.", c.Target)
	}
	if err := cmp.Or(checkEtag(c, c.Query.Get("etag"), s.Resource), f.checkIdle(c)); err != nil {
		return nil, err
	}
	if c.Flag("validateOnly").Value {
		return f.doneOperation(c, verb, &gkeonprem.Empty{}), nil
	}
	return f.begin(c, verb, stopping, api.Clone(s.Resource)), nil
}
