package resource

import (
	"bytes"
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/gcesim/gcesim/server/internal/apierr"
)

// event is something that can happen to one kind of resource.
type event struct {
	// happen is given the reference to the resource, and the rest of the request, which must fit details.
	happen  func(cloud *Cloud, reference string, details []byte) error
	details reflect.Type
}

// OnEvent declares something that a test can make happen to a resource, through the control API. The
// request names the resource in the member called subject, and its other members fill an E.
// apply is given a shared resource, as by [Kind.Get].
func OnEvent[P, E any](k *KindFor[P], eventType, subject string, apply func(c *Ctx, resource P, details *E) error) {
	r := k.registry
	if r.events[eventType] == nil {
		r.events[eventType] = map[string]event{}
	}
	happen := func(cloud *Cloud, reference string, text []byte) (err error) {
		details, decoder := new(E), json.NewDecoder(bytes.NewReader(text))
		decoder.DisallowUnknownFields()
		if err := decoder.Decode(details); err != nil {
			return apierr.BadRequest("The request is malformed: %v.", err)
		}
		name, ok := ParseName(reference, "")
		if !ok {
			name, ok = ParsePath(reference)
		}
		if !ok || name.Project == "" || name.Collection != k.Collection {
			return apierr.Invalid(subject, reference, "Must be a URL, or a path from projects/, of one of a project's %s.", k.Collection)
		}
		if name.Project, err = cloud.projectID(name.Project); err != nil {
			return err
		}
		return cloud.Do(name.Project, func(c *Ctx) (err error) {
			if c.Target, err = k.Locate(c, name); err != nil {
				return err
			}
			return apply(c, k.Get(c, c.Target), details)
		})
	}
	r.events[eventType][subject] = event{happen, reflect.TypeFor[E]()}
}

// EventFields returns each type of event with its fields: those that can name its resource, joined by |, and then the rest.
func (r *Registry) EventFields() map[string][]string {
	fields := map[string][]string{}
	for eventType, bySubject := range r.events {
		subjects := slices.Sorted(maps.Keys(bySubject))
		fields[eventType] = []string{strings.Join(subjects, "|")}
		for field := range bySubject[subjects[0]].details.Fields() {
			fields[eventType] = append(fields[eventType], field.Tag.Get("json"))
		}
	}
	return fields
}

// Happen carries out an event, given the members of its request.
func (cloud *Cloud) Happen(request map[string]json.RawMessage) error {
	take := func(member string) (text string) {
		if json.Unmarshal(request[member], &text) != nil {
			text = string(request[member])
		}
		delete(request, member)
		return text
	}
	eventType := take("type")
	bySubject := cloud.events[eventType]
	if bySubject == nil {
		return apierr.Invalid("type", eventType, "Must be one of %s.", strings.Join(slices.Sorted(maps.Keys(cloud.events)), ", "))
	}
	subjects := slices.Sorted(maps.Keys(bySubject))
	named := slices.DeleteFunc(slices.Clone(subjects), func(subject string) bool { return request[subject] == nil })
	if len(named) != 1 {
		return apierr.BadRequest("An event of type %s must name exactly one %s.", eventType, strings.Join(subjects, " or "))
	}
	reference := take(named[0])
	details, err := json.Marshal(request)
	if err != nil {
		return err
	}
	return bySubject[named[0]].happen(cloud, reference, details)
}
