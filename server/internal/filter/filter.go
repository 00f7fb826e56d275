// Package filter evaluates the two grammars of Compute's list filters against JSON: regular expressions
// (name eq web-.*) and comparisons (labels.env = prod AND status != RUNNING).
package filter

import (
	"errors"
	"slices"
	"strings"

	"github.com/gcesim/gcesim/server/internal/api"
)

// The limits are far above any filter that a real program builds.
const (
	maxLength = 64 << 10
	maxDepth  = 100
)

// ErrInvalid is all that Google says about a filter that it cannot use.
var ErrInvalid = errors.New("invalid list filter expression")

// Filter reports whether a resource, given as JSON, is wanted.
type Filter func(resource []byte) bool

// Parse compiles a filter for resources of one schema. A blank filter gives nil.
func Parse(text string, schema *api.Type, version api.Version) (Filter, error) {
	p := &parser{rest: strings.TrimSpace(text), schema: schema, version: version}
	switch {
	case p.rest == "":
		return nil, nil
	case len(text) > maxLength:
		return nil, ErrInvalid
	}
	filter, err := p.conjunction()
	if err != nil || p.rest != "" || p.sawRegex && p.sawComparison {
		return nil, ErrInvalid
	}
	return filter, nil
}

// parser reads both grammars, which share their shape:
//
//	conjunction = disjunction { ["AND"] disjunction }
//	disjunction = term { "OR" term }
//	term        = ("NOT" | "-") term | "(" conjunction ")" | field operator value
//
// As in Google's AIP-160, OR binds tighter than AND.
type parser struct {
	rest    string
	schema  *api.Type
	version api.Version
	depth   int // of terms
	parens  int
	// A filter may use one grammar only. OR and NOT belong to comparisons.
	sawRegex, sawComparison bool
}

func (p *parser) conjunction() (Filter, error) {
	var all []Filter
	for {
		next, err := p.disjunction()
		if err != nil {
			return nil, err
		}
		all = append(all, next)
		if !p.keyword("AND") && (p.rest == "" || p.rest[0] == ')') {
			return func(resource []byte) bool {
				return !slices.ContainsFunc(all, func(f Filter) bool { return !f(resource) })
			}, nil
		}
	}
}

func (p *parser) disjunction() (Filter, error) {
	var options []Filter
	for {
		next, err := p.term()
		if err != nil {
			return nil, err
		}
		options = append(options, next)
		if !p.keyword("OR") {
			return func(resource []byte) bool {
				return slices.ContainsFunc(options, func(f Filter) bool { return f(resource) })
			}, nil
		}
		p.sawComparison = true
	}
}

func (p *parser) term() (Filter, error) {
	if p.depth++; p.depth > maxDepth {
		return nil, ErrInvalid
	}
	defer func() { p.depth-- }()
	switch {
	case p.keyword("NOT") || p.symbol("-"):
		p.sawComparison = true
		inner, err := p.term()
		return not(inner), err
	case p.symbol("("):
		p.parens++
		inner, err := p.conjunction()
		if p.parens--; err != nil || !p.symbol(")") {
			return nil, ErrInvalid
		}
		return inner, nil
	}
	return p.restriction()
}

func not(f Filter) Filter { return func(resource []byte) bool { return !f(resource) } }

func (p *parser) restriction() (Filter, error) {
	target, err := p.field()
	if err != nil {
		return nil, err
	}
	for _, operator := range []string{"eq", "ne"} {
		if p.keyword(operator) {
			p.sawRegex = true
			pattern, err := p.pattern()
			if err != nil {
				return nil, err
			}
			return target.matching(pattern, operator == "ne")
		}
	}
	for _, operator := range []string{"<=", ">=", "!=", "=", "<", ">", ":"} {
		if p.symbol(operator) {
			p.sawComparison = true
			value, err := p.value()
			if err != nil {
				return nil, err
			}
			return target.compared(operator, value)
		}
	}
	return nil, ErrInvalid
}
