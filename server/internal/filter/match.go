package filter

import (
	"cmp"
	"math/big"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/gcesim/gcesim/server/internal/api"
)

// target is the field on the left of an operator.
type target struct {
	// hops are gjson paths. Each but the last leads to a list, any item of which may match.
	hops   []string
	schema *api.Type
	isEnum bool
}

func (p *parser) field() (*target, error) {
	t := &target{schema: p.schema}
	var path []string
	for name := range strings.SplitSeq(p.until(`()=<>!:'`), ".") {
		switch t.schema.Kind {
		case api.Message:
			field := t.schema.FieldIn(p.version, name)
			if field == nil {
				return nil, ErrInvalid
			}
			path, t.schema, t.isEnum = append(path, field.Name), field.Type, len(field.Enum) > 0
		case api.Map:
			if name = strings.Trim(name, `"`); name == "" {
				return nil, ErrInvalid
			}
			path, t.schema = append(path, gjson.Escape(name)), t.schema.Elem
		default:
			return nil, ErrInvalid
		}
		if t.schema.Kind == api.List {
			t.hops, path, t.schema = append(t.hops, strings.Join(path, ".")), nil, t.schema.Elem
		}
	}
	t.hops = append(t.hops, strings.Join(path, "."))
	return t, nil
}

// holds returns a filter that tests the field's values. An absent field is tested too.
func (t *target) holds(test func(gjson.Result) bool) predicate {
	var follow func(value gjson.Result, hops []string) bool
	follow = func(value gjson.Result, hops []string) bool {
		if len(hops) == 0 {
			return test(value)
		}
		return slices.ContainsFunc(value.Array(), func(item gjson.Result) bool {
			if hops[0] != "" {
				item = item.Get(hops[0])
			}
			return follow(item, hops[1:])
		})
	}
	return func(resource []byte) bool { return follow(gjson.GetBytes(resource, t.hops[0]), t.hops[1:]) }
}

// text returns a scalar as text. An absent one reads as its type's zero.
func (t *target) text(value gjson.Result) string {
	switch {
	case value.Exists() || t.schema.Kind == api.String:
		return value.String()
	case t.schema.Kind == api.Bool:
		return "false"
	}
	return "0"
}

func (t *target) isScalar() bool { return t.schema.Kind < api.Any }

// matching tests the whole field against a regular expression.
func (t *target) matching(pattern string, negated bool) (predicate, error) {
	flags := "(?s)"
	if t.isEnum || t.schema.Kind == api.Bool {
		flags = "(?is)"
	}
	// Compiled alone first, so that a stray parenthesis cannot pair up with ours.
	if _, err := regexp.Compile(pattern); err != nil || !t.isScalar() {
		return nil, ErrInvalid
	}
	whole, err := regexp.Compile(flags + `^(?:` + pattern + `)$`)
	if err != nil {
		return nil, ErrInvalid
	}
	return t.holdsUnless(negated, func(value gjson.Result) bool { return whole.MatchString(t.text(value)) }), nil
}

func (t *target) holdsUnless(negated bool, test func(gjson.Result) bool) predicate {
	if negated {
		return not(t.holds(test))
	}
	return t.holds(test)
}

func (t *target) compared(operator, value string) (predicate, error) {
	isEquality := operator == "=" || operator == "!=" || operator == ":"
	switch {
	case isEquality && value == "*":
		return t.holdsUnless(operator == "!=", gjson.Result.Exists), nil
	case operator == ":" && t.schema.Kind == api.Map:
		key := gjson.Escape(value)
		return t.holds(func(entries gjson.Result) bool { return entries.Get(key).Exists() }), nil
	case !t.isScalar() || !t.schema.Kind.Accepts(value) || t.schema.Kind == api.Bool && !isEquality:
		return nil, ErrInvalid
	case isEquality && strings.Contains(value, "*"):
		return t.matching(strings.ReplaceAll(regexp.QuoteMeta(value), `\*`, `.*`), operator == "!=")
	}
	order := t.orderAgainst(value)
	if isEquality {
		return t.holdsUnless(operator == "!=", func(field gjson.Result) bool { return order(t.text(field)) == 0 }), nil
	}
	accepted := map[string][]int{"<": {-1}, "<=": {-1, 0}, ">": {1}, ">=": {0, 1}}[operator]
	return t.holds(func(field gjson.Result) bool {
		return field.Exists() && slices.Contains(accepted, order(field.String()))
	}), nil
}

// orderAgainst returns a function that compares a field's text with value, as the field's type orders them.
func (t *target) orderAgainst(value string) func(field string) int {
	switch {
	case t.isEnum || t.schema.Kind == api.Bool:
		value = strings.ToUpper(value)
		return func(field string) int { return cmp.Compare(strings.ToUpper(field), value) }
	case t.schema.Kind != api.String:
		want := number(value)
		return func(field string) int { return number(field).Cmp(want) }
	}
	instant, notTime := time.Parse(time.RFC3339, value)
	return func(field string) int {
		if notTime == nil {
			if at, err := time.Parse(time.RFC3339, field); err == nil {
				return at.Compare(instant)
			}
		}
		return cmp.Compare(field, value)
	}
}

// number keeps all 64 bits of an id, which a float64 would round.
func number(text string) *big.Float {
	n, ok := new(big.Float).SetString(text)
	if !ok {
		return new(big.Float)
	}
	return n
}
