package onprem

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gkeonprem"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/resource"
)

func (f *family[T]) definePort() {
	f.registry.AddPort(resource.Port{
		Collection: f.collection, Message: (*T)(nil), Proto: true, Take: f.take, StandIn: f.standIn,
		Export: func(c *ctx, parts *resource.Parts) any {
			s := f.kind.Get(c, c.Target)
			parts.IamPolicy = resource.ExportPolicy(c, s)
			return s.Resource
		},
	})
}

func (f *family[T]) take(c *ctx, item *resource.Item) error {
	n, wanted := c.Target, api.Clone(item.Message.(*T))
	parent, isPool := n.Parent()
	switch err := checkLocation(c, false); {
	case err != nil:
		return err
	case isPool != (f.parent != "") || isPool && parent.Collection != f.parent:
		return apierr.InvalidArgument.Errorf("%s is not the name of one of %s.", n, f.collection)
	case isPool && !c.Exists(parent):
		return c.Miss(parent)
	case item.Exported:
		return f.restore(c, wanted, item)
	}
	_, err := f.create(c.At(parent), "create", n.Name, wanted, false)
	return err
}

// restore stores what has been exported. It may lack required fields, as what is enrolled does.
func (f *family[T]) restore(c *ctx, wanted *T, item *resource.Item) error {
	saved := item.Message.(*T)
	if err := cmp.Or(f.checkID(c.Target.Name), f.validate(c, wanted, nil)); err != nil {
		return err
	}
	f.identify(c, wanted)
	s := &stored[T]{Resource: wanted}
	if err := f.finishChange(c, s); err != nil {
		return err
	}
	except := []string{"name"}
	if !slices.Contains(restingStates, *text(saved, "state")) {
		except = append(except, "state", "reconciling", "status")
	}
	api.CopyOutput(wanted, saved, except...)
	*text(wanted, "etag") = cmp.Or(*text(saved, "etag"), *text(wanted, "etag"))
	if f.kind.Add(c, c.Target, s); item.Parts.IamPolicy == nil {
		return nil
	}
	return resource.RestorePolicy(c, s, item.Parts.IamPolicy)
}

// standIn is a cluster that could have had a pool.
func (f *family[T]) standIn(c *ctx, user *resource.Item) any {
	cluster := new(T)
	*text(cluster, "adminClusterMembership") = fmt.Sprintf("projects/%s/locations/global/memberships/admin", c.Target.Project)
	status := cmp.Or(*api.FieldOf[*gkeonprem.ResourceStatus](user.Message, "status"), &gkeonprem.ResourceStatus{})
	*text(cluster, f.version) = cmp.Or(*text(user.Message, f.version), status.Version, knownVersions[0])
	return cluster
}
