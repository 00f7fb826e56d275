package api

import (
	"reflect"
	"slices"
	"strings"
)

// Clone returns a copy of a message, which shares with it only [Raw] values.
func Clone[T any](message *T) *T { return Convert[T](message) }

// Convert returns a message of another type, with the fields that the two types share.
func Convert[To any](message any) *To {
	converted := new(To)
	CopyInto(converted, message)
	return converted
}

// CopyInto gives one message copies of those fields of another that it has too.
func CopyInto(to, from any) {
	copyFields(TypeOf(to), reflect.ValueOf(to), TypeOf(from), reflect.ValueOf(from))
}

// CopyOutput gives a message the output-only fields and the fingerprints of an earlier form of itself, at any
// depth, but for some of its top-level fields.
func CopyOutput[P any](to, from P, except ...string) {
	copyOutput(TypeOf(to), reflect.ValueOf(to), reflect.ValueOf(from), except)
}

func copyOutput(t *Type, to, from reflect.Value, except []string) {
	for field := range t.present(from) {
		switch own, earlier := field.of(to), field.of(from); {
		case slices.Contains(except, field.Name):
		case field.outputOnly || strings.HasSuffix(field.Name, "ingerprint"):
			own.SetZero()
			copyValue(field.Type, own, field.Type, earlier)
		case field.Type.Kind == Message && !own.IsNil():
			copyOutput(field.Type, own, earlier, nil)
		case field.Type.Item().Kind == Message && field.Type.Kind == List && own.Len() == earlier.Len():
			for i := range own.Len() {
				copyOutput(field.Type.Elem, own.Index(i), earlier.Index(i), nil)
			}
		}
	}
}

func copyFields(toType *Type, to reflect.Value, fromType *Type, from reflect.Value) {
	for field := range fromType.present(from) {
		counterpart := field
		if toType != fromType {
			counterpart = toType.Field(field.Name)
		}
		if counterpart != nil {
			copyValue(counterpart.Type, counterpart.of(to), field.Type, field.of(from))
		}
	}
}

func copyValue(toType *Type, to reflect.Value, fromType *Type, from reflect.Value) {
	switch toType.Kind {
	case Message:
		to.Set(reflect.New(toType.goType.Elem()))
		copyFields(toType, to, fromType, from)
	case List:
		to.Grow(from.Len())
		to.SetLen(from.Len())
		for i := range from.Len() {
			copyValue(toType.Elem, to.Index(i), fromType.Elem, from.Index(i))
		}
	case Map:
		to.Set(reflect.MakeMapWithSize(toType.goType, from.Len()))
		for key, value := range from.Seq2() {
			entry := reflect.New(toType.Elem.goType).Elem()
			copyValue(toType.Elem, entry, fromType.Elem, value)
			to.SetMapIndex(key, entry)
		}
	default:
		if fromType.optional {
			from = from.Field(0)
		}
		if toType.optional {
			to.Field(1).SetBool(true)
			to = to.Field(0)
		}
		if from.Type() != to.Type() {
			from = from.Convert(to.Type())
		}
		to.Set(from)
	}
}
