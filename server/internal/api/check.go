package api

import (
	"reflect"
	"slices"
	"strings"

	"github.com/gcesim/gcesim/server/internal/apierr"
)

// Check reports every field of a request that breaks its pattern, or that the method requires and the
// request leaves out.
func Check(message any, methodID string) error {
	c := checker{method: methodID, prefix: FieldPrefix(message), path: make([]pathStep, 0, 8)}
	c.message(TypeOf(message), reflect.ValueOf(message))
	return apierr.Join(c.mistakes)
}

type checker struct {
	method, prefix string
	path           []pathStep
	mistakes       []*apierr.Error
}

func (c *checker) message(t *Type, pointer reflect.Value) {
	t.Fields()
	for _, field := range t.ruled {
		present := field.in(pointer)
		if !present && len(field.requiredBy) == 0 {
			continue
		}
		c.path = append(c.path, pathStep{name: field.Name})
		if present {
			c.value(field, field.Type, field.of(pointer))
		} else if slices.Contains(field.requiredBy, c.method) && !field.inputOnly { // a stored resource no longer has those
			c.mistakes = append(c.mistakes, apierr.Required(c.prefix+formatPath(c.path)))
		}
		c.path = c.path[:len(c.path)-1]
	}
}

func (c *checker) value(field *Field, t *Type, v reflect.Value) {
	switch {
	case t.Kind == Message:
		c.message(t, v)
	case t.Kind == List:
		for i := range v.Len() {
			c.path = append(c.path, pathStep{index: i})
			c.value(field, t.Elem, v.Index(i))
			c.path = c.path[:len(c.path)-1]
		}
	case v.Kind() == reflect.String && field.pattern != "" && !Matches(field.pattern, v.String()):
		quoted := field.pattern
		if strings.Contains(quoted, "(?:") { // Google brackets its pattern for names, and not the plain ones
			quoted = "(?:" + quoted + ")"
		}
		c.mistakes = append(c.mistakes, apierr.NoMatch(c.prefix+formatPath(c.path), v.String(), quoted))
	}
}

// Within refuses a number that is present and outside its bounds.
func Within[N int | uint | int64 | float64](field string, value Opt[N], least, most N) error {
	return apierr.InRange(field, value.Or(least), least, most)
}
