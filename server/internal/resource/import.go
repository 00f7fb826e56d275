package resource

import (
	"errors"
	"maps"
	"slices"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/apierr"
)

// ImportFor is how one of Compute's kinds is loaded from files. All of it is optional.
//
// A load runs Prepare, an insert with its stages, and Finish. An exported resource goes through the insert with
// its output-only fields, and gets them back when the whole load has been made.
type ImportFor[P any] struct {
	// Derived lists the fields that follow from other resources, and so are not taken from a file.
	// Those named users and usedBy always do.
	Derived []string
	// Later lists the fields that may refer to the resource's own users. They are patched in at the end.
	Later []string
	// Prepare may complete or refuse a resource, before its insert. It returns [ErrFinished] if there is to be none.
	Prepare ImportHookFor[P]
	// Restore takes the place of Create for an exported resource, whose sources may be gone. Described
	// reports whether it has all that they gave it.
	Restore   ImportHookFor[P]
	Described func(P) bool
	// Finish follows the stages of the insert, and is given the stored resource.
	Finish ImportHookFor[P]

	// Provisional reports whether a resource is one that Google makes unasked, which a file's then replaces.
	Provisional func(*Ctx, P) bool
	// StandIn describes c.Target, which an export refers to and leaves out. AfterAll is that of a [Port].
	StandIn  func(c *Ctx, user *Item) P
	AfterAll func(*Ctx) error
	// Export adds the resource's parts.
	Export func(*Ctx, P, *Parts)
}

// StandsInAs is the import of a kind whose stand-in is always the same.
func StandsInAs[T any](model T) Import[T] {
	return Import[T]{StandIn: func(*Ctx, *Item) *T { return &model }}
}

// ImportHookFor is a kind's part in loading an item.
type ImportHookFor[P any] func(c *Ctx, resource P, item *Item) error

func (h ImportHookFor[P]) on(item *Item) HookFor[P] {
	if h == nil {
		return nil
	}
	return func(c *Ctx, resource P) error { return h(c, resource, item) }
}

// passing is the statuses that a resource has only while it is being worked on. A load leaves it settled instead.
var passing = []string{"CREATING", "DELETING", "PENDING", "RESERVING", "RESTORING", "UPLOADING"}

// DefinePort lets a kind be loaded and exported. One that has the standard insert needs no call of this.
func (k *KindFor[P]) DefinePort() {
	port := Port{Collection: k.Collection, Message: none[P](), Take: k.take, Conclude: k.conclude, Export: k.export, AfterAll: k.Import.AfterAll}
	if k.Import.Provisional != nil {
		port.Provisional = func(c *Ctx) bool { return k.Import.Provisional(c, k.Get(c, c.Target)) }
	}
	if k.Import.StandIn != nil {
		port.StandIn = func(c *Ctx, user *Item) any {
			if message := k.Import.StandIn(c, user); !isNil(message) {
				return message
			}
			return nil
		}
	}
	k.registry.AddPort(port)
}

// fields returns those of some names that the kind's type has.
func (*KindFor[P]) fields(names ...string) (found []*api.Field) {
	for _, name := range names {
		if field := api.TypeOf(none[P]()).Field(name); field != nil {
			found = append(found, field)
		}
	}
	return found
}

func (k *KindFor[P]) derived() []string {
	return append([]string{"users", "usedBy"}, k.Import.Derived...)
}

func (k *KindFor[P]) take(c *Ctx, item *Item) error {
	saved := item.Message.(P)
	resource := clone(saved)
	for _, field := range k.fields(append(k.derived(), k.Import.Later...)...) {
		field.Clear(resource)
	}
	if c.Target.Name != "" {
		setField(resource, "name", c.Target.Name)
	}
	if err := k.checkPlace(c); err != nil {
		return err
	}
	if err := k.Import.Prepare.on(item).run(c, resource); errors.Is(err, ErrFinished) {
		return nil
	} else if err != nil {
		return err
	}
	if err := k.make(c, resource, item); err != nil {
		return err
	}
	return k.Update(c, c.Target, func(c *Ctx, resource P) error {
		if labels := api.FieldOf[map[string]string](resource, "labels"); labels != nil && *labels == nil { // some inserts ignore them
			*labels = maps.Clone(*api.FieldOf[map[string]string](saved, "labels"))
			c.Touch(resource)
		}
		if policy := item.Parts.IamPolicy; policy != nil {
			if err := RestorePolicy(c, resource, policy); err != nil {
				return err
			}
		}
		return k.Import.Finish.on(item).run(c, resource)
	})
}

// checkPlace does for c.Target what routing does for a call.
func (k *KindFor[P]) checkPlace(c *Ctx) error {
	parent, isChild := c.Target.Parent()
	if c.Target.Collection != "" && !slices.Contains(k.scopes, scopeKind(c.Target)) || isChild != (k.Parent != "") {
		return apierr.BadRequest("There are no %s in %s.", k.Collection, Name{Project: c.Target.Project, Scope: c.Target.Scope})
	}
	if err := c.checkLocation(parent); err != nil || !isChild {
		return err
	}
	_, err := c.cloud.kinds[k.Parent].Locate(c, parent)
	return err
}

// make inserts a resource and finishes the work, or else puts it in the place of its provisional namesake.
func (k *KindFor[P]) make(c *Ctx, resource P, item *Item) (err error) {
	restored := item.Exported && (k.Import.Described == nil || k.Import.Described(resource))
	switch {
	case c.Exists(c.Target):
		return k.Update(c, c.Target, func(c *Ctx, provisional P) error { return k.supersede(c, provisional, resource) })
	case restored && k.Import.Restore != nil:
		err = k.insert(c, resource, k.Import.Restore.on(item), true)
	case restored:
		err = k.insert(c, resource, k.Create, true)
	default:
		if err = k.Expand.run(c, resource); err == nil && item.Exported { // it is made from its sources, so it needs them
			err = k.ResolveRefs(c, resource)
		}
		if err == nil {
			err = k.insert(c, resource, k.Create, item.Exported)
		}
	}
	if err == nil {
		k.Proceed(c, "insert")
		c.Finish()
	}
	return err
}

// Reinstate stores an exported resource as c.Target, without checks.
func (k *KindFor[P]) Reinstate(c *Ctx, resource P) {
	c.identify(c.Target, resource, true)
	k.save(c, c.Target, resource)
}

// supersede is an update from which no field is safe.
func (k *KindFor[P]) supersede(c *Ctx, provisional, after P) error {
	for _, field := range k.fields("id", "creationTimestamp") {
		if !field.In(after) {
			field.Copy(after, provisional)
		}
	}
	c.identify(c.Target, after, true)
	if err := k.checkSchema(after); err != nil {
		return err
	}
	for _, field := range k.fields(k.derived()...) {
		field.Copy(after, provisional)
	}
	if err := k.resolveRefs(c, after, provisional, true); err != nil {
		return err
	}
	if err := k.Check.run(c, after); err != nil {
		return err
	}
	if k.Changed != nil {
		if err := k.Changed(c, provisional, after); err != nil {
			return err
		}
	}
	c.Touch(after)
	overwrite(provisional, after)
	return nil
}

// conclude gives a resource the fields that had to wait, and undoes what the load itself did to its history.
func (k *KindFor[P]) conclude(c *Ctx, item *Item) error {
	saved, stored := item.Message.(P), k.Get(c, c.Target)
	if id := idField(saved); isNil(stored) || id.Set && id.Value != idField(stored).Value && c.isReplaced(saved, stored) {
		return nil
	}
	return k.Update(c, c.Target, func(c *Ctx, resource P) error {
		later := slices.DeleteFunc(k.fields(k.Import.Later...), func(field *api.Field) bool { return !field.In(saved) })
		if len(later) > 0 {
			err := k.Edit(c, resource, func(after P) {
				for _, field := range later {
					field.Copy(after, clone(saved))
				}
			})
			if err != nil {
				return err
			}
		}
		except := append(k.derived(), "id", "selfLink", "selfLinkWithId", "zone", "region")
		if status := api.FieldOf[string](saved, "status"); status != nil && slices.Contains(passing, *status) {
			except = append(except, "status")
		}
		if item.Exported {
			api.CopyOutput(resource, saved, except...)
		}
		return nil
	})
}

// isReplaced reports whether a resource is a namesake of the saved one, such as a VM that its group has recreated.
// If not, it has another id only because that one was taken.
func (c *Ctx) isReplaced(saved, stored any) bool {
	if c.isTaken(c.Target, idField(saved).Value) {
		c.cloud.load.note(c.Target, Renumbered)
		return false
	}
	return *api.FieldOf[string](stored, "creationTimestamp") != *api.FieldOf[string](saved, "creationTimestamp")
}

func (k *KindFor[P]) export(c *Ctx, parts *Parts) any {
	resource := k.Get(c, c.Target)
	if parts.IamPolicy = ExportPolicy(c, resource); k.Import.Export != nil {
		k.Import.Export(c, resource, parts)
	}
	return resource
}
