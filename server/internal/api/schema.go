package api

import (
	"reflect"
	"regexp"
	"strings"
	"sync"
)

// Kind is how a value appears in JSON.
type Kind uint8

// The 64-bit kinds are sent as strings.
const (
	String Kind = iota
	Bool
	Int32
	Uint32
	Int64
	Uint64
	Float
	Any
	Message
	List
	Map
)

// Type is the schema of a value, read from a generated type and its tags.
type Type struct {
	Kind Kind
	Elem *Type // of a list or a map

	optional bool // held in an Opt
	goType   reflect.Type
	// A message's fields are read on first use, so that start-up pays only for the kinds that are called.
	once   sync.Once
	fields []*Field
	// probes has an entry for each field, close together, since most fields are absent from most messages.
	probes []probe
	// ruled is the fields that have rules, or that hold messages, which may.
	ruled  []*Field
	byName map[string]*Field
}

// Field is a member of a message.
type Field struct {
	Name     string
	Type     *Type
	Versions Version
	// Default is the value of a kind field, such as compute#instance.
	Default string
	Enum    []string

	index      int
	probe      probe
	key        string // the name as JSON, with its colon
	outputOnly bool
	inputOnly  bool
	userText   bool // never a link, whatever it looks like
	keepsEmpty bool // an empty message, or the first value of a protobuf enum, is not an absent one
	betaEnum   []string
	numbers    []string // of each value of Enum, in protobuf
	format     string   // duration or datetime
	pattern    string
	requiredBy []string
}

// These caches hold only what follows from the generated code, so servers can share them.
var types, patterns sync.Map

// TypeOf returns the schema of a pointer to a generated type.
func TypeOf(message any) *Type { return typeFor(reflect.TypeOf(message)) }

func typeFor(goType reflect.Type) *Type {
	if known, ok := types.Load(goType); ok {
		return known.(*Type)
	}
	t := &Type{goType: goType}
	switch goType.Kind() {
	case reflect.Struct:
		t.Kind, t.optional = typeFor(goType.Field(0).Type).Kind, true
	case reflect.Pointer:
		t.Kind = Message
	case reflect.Map:
		t.Kind, t.Elem = Map, typeFor(goType.Elem())
	case reflect.Slice:
		if t.Kind = Any; goType != reflect.TypeFor[Raw]() {
			t.Kind, t.Elem = List, typeFor(goType.Elem())
		}
	default:
		t.Kind = map[reflect.Kind]Kind{
			reflect.String: String, reflect.Bool: Bool, reflect.Int: Int32, reflect.Uint: Uint32,
			reflect.Int64: Int64, reflect.Uint64: Uint64, reflect.Float64: Float,
		}[goType.Kind()]
	}
	known, _ := types.LoadOrStore(goType, t)
	return known.(*Type)
}

// Name returns a message's name in the discovery document.
func (t *Type) Name() string { return t.goType.Elem().Name() }

// Fields returns a message's fields.
func (t *Type) Fields() []*Field {
	t.once.Do(t.readFields)
	return t.fields
}

// Field returns a message's field by its name in camel case or snake case, or nil.
func (t *Type) Field(name string) *Field {
	t.once.Do(t.readFields)
	if field := t.byName[name]; field != nil || strings.IndexByte(name, '_') < 0 {
		return field
	}
	return t.byName[CamelCase(name)]
}

// FieldIn is Field for one version of the API.
func (t *Type) FieldIn(version Version, name string) *Field {
	if field := t.Field(name); field != nil && field.Versions&version != 0 {
		return field
	}
	return nil
}

// Item returns the type of a list's items, or t itself if it is not a list.
func (t *Type) Item() *Type {
	if t.Kind == List {
		return t.Elem
	}
	return t
}

func (t *Type) holdsMessages() bool {
	return t.Kind == Message || t.Elem != nil && t.Elem.holdsMessages()
}

func (t *Type) readFields() {
	if t.Kind != Message {
		return
	}
	t.byName = map[string]*Field{}
	for member := range t.goType.Elem().Fields() {
		marks := strings.Split(member.Tag.Get("api"), ",")
		field := &Field{
			Name: marks[0], Type: typeFor(member.Type), Versions: AnyVersion,
			Default: member.Tag.Get("default"), Enum: strings.Fields(member.Tag.Get("enum")),
			index: member.Index[0], key: `"` + marks[0] + `":`, pattern: member.Tag.Get("pattern"),
			betaEnum: strings.Fields(member.Tag.Get("betaEnum")), requiredBy: strings.Fields(member.Tag.Get("required")),
			numbers: strings.Fields(member.Tag.Get("numbers")),
		}
		field.probe = probeOf(field, member)
		for _, mark := range marks[1:] {
			switch mark {
			case "v1":
				field.Versions = V1
			case "beta":
				field.Versions = Beta
			case "output":
				field.outputOnly = true
			case "input":
				field.inputOnly = true
			case "keep":
				field.keepsEmpty = true
			case "duration", "datetime":
				field.format = mark
			case "text":
				field.userText = true
			}
		}
		if field.pattern != "" || len(field.requiredBy) > 0 || field.Type.Item().Kind == Message {
			t.ruled = append(t.ruled, field)
		}
		t.fields, t.probes = append(t.fields, field), append(t.probes, field.probe)
		t.byName[field.Name] = field
	}
}

// of returns the field's value in a message.
func (f *Field) of(message reflect.Value) reflect.Value { return message.Elem().Field(f.index) }

// CamelCase turns target_size into targetSize. Google accepts both.
func CamelCase(name string) string {
	if !strings.Contains(name, "_") {
		return name
	}
	words := strings.Split(name, "_")
	for i, word := range words[1:] {
		if word != "" {
			words[i+1] = strings.ToUpper(word[:1]) + word[1:]
		}
	}
	return strings.Join(words, "")
}

// Matches reports whether all of value matches one of the API's own patterns.
func Matches(pattern, value string) bool {
	switch pattern { // these are asked of nearly every new resource
	case NamePattern:
		return isName(value)
	case metadataKeyPattern:
		return value != "" && len(value) <= 128 && strings.Trim(value, nameLetters+"_ABCDEFGHIJKLMNOPQRSTUVWXYZ") == ""
	}
	compiled, ok := patterns.Load(pattern)
	if !ok {
		compiled, _ = patterns.LoadOrStore(pattern, regexp.MustCompile(`^(?:`+pattern+`)$`))
	}
	return compiled.(*regexp.Regexp).MatchString(value)
}

// NamePattern is the rule for the names of resources, from RFC 1035.
const NamePattern = "[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?"

const (
	metadataKeyPattern = "[a-zA-Z0-9-_]{1,128}"
	nameLetters        = "-abcdefghijklmnopqrstuvwxyz0123456789"
)

func isName(s string) bool {
	return s != "" && len(s) <= 63 && s[0] >= 'a' && s[len(s)-1] != '-' && strings.Trim(s, nameLetters) == ""
}
