package resource

import (
	"slices"

	"github.com/tidwall/gjson"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/apierr"
)

// definePatch serves patch, a JSON merge patch, and update, which replaces the resource.
func (k *Kind[T]) definePatch() {
	read := func(call *Call) ([]byte, error) { return api.DecodePatch(call.Body, new(T), call.Version) }
	for verb, base := range map[string]func(*T) *T{"patch": api.Clone[T], "update": func(*T) *T { return new(T) }} {
		run := func(c *Ctx, resource *T) error {
			after := base(resource)
			setField(after, "fingerprint", "")
			api.Merge(after, c.request)
			return k.Replace(c, resource, after)
		}
		k.define(verb, Verb[T]{Check: run, Stages: []Stage[T]{{After: k.Takes, Run: run}}}, read)
	}
}

// Replace checks a changed copy of a resource, and puts it in the resource's place.
func (k *Kind[T]) Replace(c *Ctx, resource, after *T) error {
	if current := api.FieldOf[string](resource, "fingerprint"); current != nil {
		if !SameFingerprint(*api.FieldOf[string](after, "fingerprint"), *current) {
			return apierr.ConditionNotMet("Invalid fingerprint.")
		}
		setField(after, "fingerprint", *current)
	}
	var fixed []*api.Field
	for _, field := range api.TypeOf(resource).Fields() {
		if slices.Contains(k.Mutable, field.Name) {
			continue
		}
		if fixed = append(fixed, field); field.OutputOnly() || !field.In(after) {
			field.Copy(after, resource)
		}
	}
	place(c.Target, after)
	api.DropInputOnly(after)
	if err := k.checkSchema(after); err != nil {
		return err
	}
	if err := k.resolveRefs(c, after, resource); err != nil {
		return err
	}
	for _, field := range fixed {
		if !field.Same(resource, after) {
			value := gjson.GetBytes(api.Encode(after, api.AnyVersion), field.Name)
			return apierr.Invalid("resource."+field.Name, value.String(), "The field cannot be modified.")
		}
	}
	if err := k.Check.run(c, after); err != nil {
		return err
	}
	if k.Changed != nil {
		if err := k.Changed(c, resource, after); err != nil {
			return err
		}
	}
	*resource = *after
	return nil
}
