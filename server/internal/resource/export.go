package resource

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/gcesim/gcesim/fixtures/catalog"
	"github.com/gcesim/gcesim/server/internal/api"
)

// Export returns the JSON of each resource of a project, with its parts. Those of a kind are in order of age.
func (c *Ctx) Export(project string) (documents []json.RawMessage) {
	for _, port := range c.cloud.Ports() {
		names := c.inProject(project, port.Collection)
		slices.SortFunc(names, func(a, b Name) int { return cmp.Compare(c.doc(a).Serial, c.doc(b).Serial) })
		for _, name := range names {
			parts := new(Parts)
			message := port.Export(c.At(name), parts)
			if message == nil || name.Collection == "" && catalog.IsImageProject(project) {
				continue
			}
			document := api.Encode(message, api.AnyVersion)
			if more := api.Encode(parts, api.AnyVersion); len(more) > len("{}") {
				document = slices.Concat(document[:len(document)-1], []byte(","), more[1:])
			}
			documents = append(documents, document)
		}
	}
	return documents
}
