package resource

import (
	"slices"

	"github.com/gcesim/gcesim/server/internal/apierr"
)

func (k *KindFor[P]) defineDelete() {
	check := func(c *Ctx, resource P) error {
		if err := k.CheckDelete.run(c, resource); err != nil {
			return err
		}
		err := k.checkUnused(c, c.Target, c.Target)
		if refusal := apierr.As(err); refusal != nil && k.InUseFailsOperation {
			return refusal.InOperation()
		}
		return err
	}
	stages := k.Deletion
	if stages == nil {
		stages = []StageFor[P]{{After: k.Takes}}
	} else {
		// What was queued ahead of the deletion may have made it impossible.
		stages = slices.Concat([]StageFor[P]{{Run: check}}, stages)
	}
	k.Define("delete", VerbFor[P]{Check: check, Stages: append(stages, StageFor[P]{Run: func(c *Ctx, resource P) error {
		if err := check(c, resource); err != nil {
			return err
		}
		return k.Remove(c, c.Target)
	}})})
}

// checkUnused refuses the deletion of a resource that another one uses, or whose dependants are in use.
func (k *KindFor[P]) checkUnused(c *Ctx, name, goingToo Name) error {
	for user := range c.Users(name) {
		switch {
		case user == goingToo:
		case k.Owns == nil || !k.Owns(c, k.Get(c, name), user):
			return apierr.InUse(k.Noun, name, user)
		default:
			if err := c.cloud.kinds[user.Collection].checkUnused(c, user, name); err != nil {
				return err
			}
		}
	}
	return nil
}

// Remove deletes a resource at once, with all that it owns. The caller has seen that nothing else uses it.
func (k *KindFor[P]) Remove(c *Ctx, name Name) error {
	resource := k.open(c, name)
	if isNil(resource) {
		return nil
	}
	terms := c.doc(name).Terms()
	c.Delete(name.Key()) // first, so that its dependants do not update it as they go
	c.tellUsed(terms, nil)
	c.forget(name.Project, resource)
	if k.Owns != nil {
		for _, user := range slices.Collect(c.Users(name)) {
			if c.doc(user) == nil || !k.Owns(c, resource, user) {
				continue
			}
			if err := c.cloud.kinds[user.Collection].Remove(c, user); err != nil {
				return err
			}
		}
	}
	return k.Release.run(c.At(name), resource)
}

// Discard deletes a resource of any kind at once, unless it has gone or something else is using it.
func (c *Ctx) Discard(name Name) error {
	kind := c.cloud.kinds[name.Collection]
	if !c.Exists(name) || kind.checkUnused(c, name, name) != nil {
		return nil
	}
	return kind.Remove(c, name)
}
