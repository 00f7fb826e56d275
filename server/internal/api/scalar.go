package api

import (
	"math"
	"reflect"
	"strconv"
	"strings"
)

// Accepts reports whether text, as found in a query, is a value of this kind.
func (k Kind) Accepts(text string) bool { return k == String || k.parse(text, reflect.Value{}) }

// parse reads a boolean or a number, which clients send both bare and quoted, into v if v is valid.
func (k Kind) parse(text string, v reflect.Value) bool {
	switch k {
	case Bool:
		truth := strings.EqualFold(text, "true")
		return set(v, reflect.Value.SetBool, truth, truth || strings.EqualFold(text, "false"))
	case Int32, Int64:
		n, err := strconv.ParseInt(wholeNumber(text), 10, k.bits())
		return set(v, reflect.Value.SetInt, n, err == nil)
	case Uint32, Uint64:
		n, err := strconv.ParseUint(wholeNumber(text), 10, k.bits())
		return set(v, reflect.Value.SetUint, n, err == nil)
	case Float:
		f, err := strconv.ParseFloat(text, 64)
		return set(v, reflect.Value.SetFloat, f, err == nil && !math.IsNaN(f) && !math.IsInf(f, 0))
	default:
		return false
	}
}

func set[T any](v reflect.Value, setter func(reflect.Value, T), value T, parsed bool) bool {
	if parsed && v.IsValid() {
		setter(v, value)
	}
	return parsed
}

// wholeNumber turns 10.0 and 1e1 into 10, and leaves other text alone.
func wholeNumber(text string) string {
	if strings.ContainsAny(text, ".eE") {
		if f, err := strconv.ParseFloat(text, 64); err == nil {
			return strconv.FormatFloat(f, 'f', -1, 64)
		}
	}
	return text
}

func (k Kind) bits() int {
	if k == Int32 || k == Uint32 {
		return 32
	}
	return 64
}

func (k Kind) String() string {
	return [...]string{
		String: "a string", Bool: "a boolean", Int32: "a 32-bit integer", Uint32: "an unsigned 32-bit integer",
		Int64: "a 64-bit integer", Uint64: "an unsigned 64-bit integer", Float: "a number", Any: "JSON",
		Message: "an object", List: "a list", Map: "an object",
	}[k]
}
