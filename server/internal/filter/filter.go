// Package filter evaluates the two grammars of Compute's list filters against JSON: regular expressions
// (name eq web-.*) and comparisons (labels.env = prod AND status != RUNNING).
package filter

import (
	"cmp"
	"errors"
	"fmt"
	"regexp/syntax"
	"slices"
	"strings"

	"github.com/go-faster/jx"

	"github.com/gcesim/gcesim/server/internal/api"
)

// The limits are far above any filter that a real program builds.
const (
	maxLength = 64 << 10
	maxDepth  = 100
	// maxPatternSize bounds the memory of regular expressions, in which a few bytes can repeat others a thousand times.
	maxPatternSize = 100_000
)

// ErrInvalid is all that Google says about a filter that it cannot use.
var ErrInvalid = errors.New("invalid list filter expression")

// ErrTooLarge refuses a filter that is beyond a limit.
var ErrTooLarge = fmt.Errorf("a filter may have at most %d bytes, be nested %d deep, and repeat its patterns to a length of %d", maxLength, maxDepth, maxPatternSize)

// Filter picks resources. The zero value wants them all.
type Filter struct {
	// All the terms must hold. Those that look only at the name are in byName too.
	terms, byName []predicate
}

// predicate tests a resource, given as JSON.
type predicate func(resource []byte) bool

// Parse compiles a filter for resources of one schema.
func Parse(text string, schema *api.Type, version api.Version) (Filter, error) {
	p := &parser{rest: strings.TrimSpace(text), schema: schema, version: version}
	switch {
	case p.rest == "":
		return Filter{}, nil
	case len(text) > maxLength:
		return Filter{}, ErrTooLarge
	}
	filter, err := p.conjunction()
	if err == nil && (p.rest != "" || p.sawRegex && p.sawComparison) {
		return Filter{}, ErrInvalid
	}
	return filter, err
}

// IsBlank reports whether the filter wants everything.
func (f Filter) IsBlank() bool { return f.terms == nil }

// Wants tests a resource, given as JSON.
func (f Filter) Wants(resource []byte) bool { return satisfies(resource, f.terms) }

// MayWant returns a test of a name, which spares the reading of resources that the name alone rules out.
func (f Filter) MayWant() func(name string) bool {
	var w jx.Writer
	return func(name string) bool {
		if f.byName == nil {
			return true
		}
		w.Reset()
		w.RawStr(`{"name":`)
		w.Str(name)
		w.ObjEnd()
		return satisfies(w.Buf, f.byName)
	}
}

func satisfies(resource []byte, all []predicate) bool {
	return !slices.ContainsFunc(all, func(holds predicate) bool { return !holds(resource) })
}

// parser reads both grammars, which share their shape:
//
//	conjunction = disjunction { ["AND"] disjunction }
//	disjunction = term { "OR" term }
//	term        = ("NOT" | "-") term | "(" conjunction ")" | field operator value
//
// As in Google's AIP-160, OR binds tighter than AND.
type parser struct {
	rest        string
	schema      *api.Type
	version     api.Version
	depth       int // of terms
	parens      int
	patternSize int
	otherFields int // how often one other than the name has been read
	// A filter may use one grammar only. OR and NOT belong to comparisons.
	sawRegex, sawComparison bool
}

func (p *parser) conjunction() (f Filter, err error) {
	for {
		others := p.otherFields
		next, err := p.disjunction()
		if err != nil {
			return f, err
		}
		if f.terms = append(f.terms, next); p.otherFields == others {
			f.byName = append(f.byName, next)
		}
		if !p.keyword("AND") && (p.rest == "" || p.rest[0] == ')') {
			return f, nil
		}
	}
}

func (p *parser) disjunction() (predicate, error) {
	var options []predicate
	for {
		next, err := p.term()
		if err != nil {
			return nil, err
		}
		options = append(options, next)
		if !p.keyword("OR") {
			return func(resource []byte) bool {
				return slices.ContainsFunc(options, func(f predicate) bool { return f(resource) })
			}, nil
		}
		p.sawComparison = true
	}
}

func (p *parser) term() (predicate, error) {
	if p.depth++; p.depth > maxDepth {
		return nil, ErrTooLarge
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
			return nil, cmp.Or(err, ErrInvalid)
		}
		return inner.Wants, nil
	}
	return p.restriction()
}

func not(f predicate) predicate { return func(resource []byte) bool { return !f(resource) } }

func (p *parser) restriction() (predicate, error) {
	target, err := p.field()
	if err != nil {
		return nil, err
	}
	if !slices.Equal(target.hops, []string{"name"}) {
		p.otherFields++
	}
	for _, operator := range []string{"eq", "ne"} {
		if p.keyword(operator) {
			p.sawRegex = true
			pattern, err := p.pattern()
			if err := cmp.Or(err, p.count(pattern)); err != nil {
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

// count adds a regular expression to the filter's size, before it is compiled.
func (p *parser) count(pattern string) error {
	parsed, err := syntax.Parse(pattern, syntax.Perl)
	if err != nil {
		return ErrInvalid
	}
	if p.patternSize += sizeOf(parsed); p.patternSize > maxPatternSize {
		return ErrTooLarge
	}
	return nil
}

func sizeOf(pattern *syntax.Regexp) int {
	size := len(pattern.Rune)
	for _, part := range pattern.Sub {
		size += sizeOf(part)
	}
	return max(1, size) * max(1, pattern.Min, pattern.Max)
}
