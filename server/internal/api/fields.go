package api

import "reflect"

// FieldOf returns the address of a message's field, or nil if the message has no such field of type F.
// It lets the standard verbs reach the fields that resources share.
func FieldOf[F any](message any, name string) *F {
	field := TypeOf(message).Field(name)
	if field == nil {
		return nil
	}
	address, _ := reflect.ValueOf(message).Elem().Field(field.index).Addr().Interface().(*F)
	return address
}

// DropInputOnly clears the top-level fields that Google accepts and never returns.
func DropInputOnly(message any) {
	v := reflect.ValueOf(message).Elem()
	for _, field := range TypeOf(message).Fields() {
		if field.inputOnly {
			v.Field(field.index).SetZero()
		}
	}
}

// CopyField copies one field between messages of the same type.
func CopyField(to, from any, field *Field) {
	reflect.ValueOf(to).Elem().Field(field.index).Set(reflect.ValueOf(from).Elem().Field(field.index))
}

// Present reports whether a message has a value for a field.
func Present(message any, field *Field) bool {
	return field.Type.present(reflect.ValueOf(message).Elem().Field(field.index))
}

// SameField reports whether two messages of the same type agree on a field.
func SameField(a, b any, field *Field) bool {
	if !Present(a, field) || !Present(b, field) {
		return Present(a, field) == Present(b, field)
	}
	return reflect.DeepEqual(reflect.ValueOf(a).Elem().Field(field.index).Interface(),
		reflect.ValueOf(b).Elem().Field(field.index).Interface())
}

// OutputOnly reports whether only the server sets the field.
func (f *Field) OutputOnly() bool { return f.outputOnly }

// EachString visits the non-empty strings at a path of field names, through any lists on the way.
// where returns the path of the string being visited, such as disks[1].source.
func EachString(message any, path []string, visit func(value *string, where func() string) error) error {
	w := walker{visit: visit}
	w.where = func() string { return formatPath(w.path) }
	return w.walk(TypeOf(message), reflect.ValueOf(message), path)
}

type walker struct {
	visit func(*string, func() string) error
	where func() string
	path  []pathStep
}

func (w *walker) walk(t *Type, v reflect.Value, rest []string) error {
	if !t.present(v) {
		return nil
	}
	switch t.Kind {
	case Message:
		field := t.Field(rest[0])
		return w.step(pathStep{name: field.Name}, field.Type, v.Elem().Field(field.index), rest[1:])
	case List:
		for i := range v.Len() {
			if err := w.step(pathStep{index: i}, t.Elem, v.Index(i), rest); err != nil {
				return err
			}
		}
		return nil
	default:
		return w.visit(v.Addr().Interface().(*string), w.where)
	}
}

func (w *walker) step(step pathStep, t *Type, v reflect.Value, rest []string) error {
	w.path = append(w.path, step)
	defer func() { w.path = w.path[:len(w.path)-1] }()
	return w.walk(t, v, rest)
}
