package api

import (
	"iter"
	"reflect"
	"unsafe"
)

// probe is the bytes of a message that are all zero when one of its fields is absent. Asking reflect about
// each field would be most of the cost of encoding or copying a message, so this looks directly.
type probe struct {
	offset, size uint16
}

const wordSize = uint16(unsafe.Sizeof(0))

func probeOf(field *Field, member reflect.StructField) probe {
	offset := uint16(member.Offset)
	switch t := field.Type; {
	case t.optional:
		return probe{offset + uint16(member.Type.Field(1).Offset), 1}
	case t.Kind == String || t.Kind == List || t.Kind == Any:
		return probe{offset + wordSize, wordSize} // the length
	default: // a pointer or a map, or a plain number in one of the server's own messages
		return probe{offset, uint16(member.Type.Size())}
	}
}

func (p probe) isSet(message unsafe.Pointer) bool {
	switch at := unsafe.Add(message, p.offset); p.size {
	case 1:
		return *(*bool)(at)
	case 8:
		return *(*uint64)(at) != 0
	default:
		return *(*uint32)(at) != 0
	}
}

// in reports whether a message has a value for the field.
func (f *Field) in(message reflect.Value) bool {
	return f.probe.isSet(message.UnsafePointer()) && (f.Type.Kind != Map || f.of(message).Len() > 0)
}

// present yields the fields for which a message has a value.
func (t *Type) present(message reflect.Value) iter.Seq[*Field] {
	return func(yield func(*Field) bool) {
		fields, at := t.Fields(), message.UnsafePointer()
		for i, p := range t.probes {
			if p.isSet(at) && (fields[i].Type.Kind != Map || fields[i].in(message)) && !yield(fields[i]) {
				return
			}
		}
	}
}
