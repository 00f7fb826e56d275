package console

import (
	"strings"

	"github.com/tidwall/gjson"
)

// document is the top-level members of a resource, found in one pass.
type document map[string]gjson.Result

func (doc document) parse(json []byte) document {
	clear(doc)
	for name, value := range gjson.ParseBytes(json).ForEach {
		doc[name.Str] = value
	}
	return doc
}

func parse(json []byte) document { return document{}.parse(json) }

func (doc document) get(path string) gjson.Result {
	name, rest, nested := strings.Cut(path, ".")
	if member := doc[name]; !nested || !member.Exists() {
		return member
	}
	return doc[name].Get(rest)
}

// text returns the first of some fields that has a value.
func (doc document) text(paths ...string) string {
	for _, path := range paths {
		if text := doc.get(path).String(); text != "" {
			return text
		}
	}
	return ""
}
