package resource

import (
	"slices"
	"strings"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/store"
)

// What follows reads resources of any kind, for the console. None of it changes the state.

// shownKind is what a reader needs of a kind whose type it does not know.
type shownKind interface {
	isShown() bool
	builtIn(project string) bool
	// find returns the message that the API serves, or the stored one if the API does not show the kind. It may be nil.
	find(c *Ctx, name Name) any
	served(c *Ctx, doc *store.Doc) []byte
	browse(c *Ctx, collection Name, skip, limit int) (page []Served, total int)
}

func (k *KindFor[P]) isShown() bool { return len(k.scopes) > 0 || k.Show != nil }

// isPlace reports whether a name is in a scope where the kind exists, as routing would have made sure.
func (k *KindFor[P]) isPlace(c *Ctx, name Name) bool {
	return slices.Contains(k.scopes, scopeKind(name)) && c.checkLocation(name) == nil
}

func (k *KindFor[P]) find(c *Ctx, name Name) any {
	if k.builtIn(name.Project) && !k.isPlace(c, name) {
		return nil
	}
	switch resource := k.Get(c.At(name), name); {
	case isNil(resource):
		return nil
	case k.Show != nil:
		return k.Show(c.At(name), resource)
	default:
		return resource
	}
}

func (k *KindFor[P]) served(c *Ctx, doc *store.Doc) []byte {
	if k.Show != nil {
		return api.Encode(k.find(c, NameOfKey(doc.Key)), api.V1)
	}
	return k.render(c, doc, api.V1)
}

// IsShown reports whether a collection is one that an API serves.
func (r *Registry) IsShown(collection string) bool {
	return r.kinds[collection] != nil && r.kinds[collection].isShown()
}

// IsBuiltIn reports whether a shown resource is from the catalogue.
func (r *Registry) IsBuiltIn(name Name) bool { return r.kinds[name.Collection].builtIn(name.Project) }

// Lookup finds a stored resource of a shown kind, by its name or its id, or a collection that has any.
func (c *Ctx) Lookup(name Name) (_ Name, found bool) {
	switch {
	case !c.cloud.IsShown(name.Collection) || c.cloud.IsBuiltIn(name):
		return name, false
	case name.Name == "":
		return name, c.Count(name.prefix()) > 0
	}
	name, err := c.cloud.kinds[name.Collection].Locate(c, name)
	return name, err == nil
}

// Show returns a resource as its API serves it, or nil. It is shared, as by [Kind.Get].
func (c *Ctx) Show(name Name) any {
	if !c.cloud.IsShown(name.Collection) {
		return nil
	}
	return c.cloud.kinds[name.Collection].find(c, name)
}

// Served is a resource's JSON, which may outlive the transaction.
type Served struct {
	Name Name
	JSON []byte
}

// Served returns a resource of a shown collection, if it is stored.
func (c *Ctx) Served(name Name) (_ Served, found bool) {
	if doc := c.doc(name); doc != nil {
		return c.served(doc), true
	}
	return Served{}, false
}

func (c *Ctx) served(doc *store.Doc) Served {
	name := NameOfKey(doc.Key)
	return Served{name, c.cloud.kinds[name.Collection].served(c, doc)}
}

// prefix begins the keys of a collection's resources: those of the project, or of a scope and what lies within it.
func (n Name) prefix() string {
	if n.Scope == "" {
		return n.Project + "/" + n.Collection + "/"
	}
	return n.Sibling(n.Collection, "").Key()
}

// Browse returns a page of a shown collection, by scope and name, and the size of the whole.
func (c *Ctx) Browse(collection Name, skip, limit int) (page []Served, total int) {
	return c.cloud.kinds[collection.Collection].browse(c, collection, skip, limit)
}

func (k *KindFor[P]) browse(c *Ctx, collection Name, skip, limit int) (page []Served, total int) {
	if !k.builtIn(collection.Project) {
		for _, doc := range c.Page(collection.prefix(), skip, limit) {
			page = append(page, c.served(doc))
		}
		return page, c.Count(collection.prefix())
	}
	if !k.isPlace(c, collection) {
		return nil, 0
	}
	names := k.Catalog.Names(c, collection)
	for _, id := range names[min(skip, len(names)):min(skip+limit, len(names))] {
		name := collection.Sibling(k.Collection, id)
		page = append(page, Served{name, api.Encode(k.find(c, name), api.V1)})
	}
	return page, len(names)
}

// Holding is how many resources a collection has.
type Holding struct {
	Collection Name
	Count      int
}

// Holdings returns the shown collections that have any resources within a project, or within another resource.
func (c *Ctx) Holdings(owner Name) (holdings []Holding) {
	collection := Name{Project: owner.Project}
	if owner.Name != "" {
		collection = owner.Child("", "")
	}
	for more := true; more; {
		more = false
		for doc := range c.Scan(owner.Project+"/", collection.Collection+"/\xff") {
			collection.Collection, _, _ = strings.Cut(doc.Key[len(owner.Project)+1:], "/")
			more = true
			break
		}
		if count := c.Count(collection.prefix()); more && count > 0 && c.cloud.IsShown(collection.Collection) {
			holdings = append(holdings, Holding{collection, count})
		}
	}
	return holdings
}

// Relate names further users of a collection's resources, which no reference shows, such as the group of a VM.
func (r *Registry) Relate(collection string, users func(*Ctx) []Name) { r.related[collection] = users }

// Relatives returns what uses a resource, and what it holds by way of hidden resources that live in it.
// One of those stands for its parent, as a membership does for its group.
func (c *Ctx) Relatives(name Name) (users, held []Name) {
	if related := c.cloud.related[name.Collection]; related != nil {
		users = related(c.At(name))
	}
	for user := range c.Users(name) {
		switch parent, isChild := user.Parent(); {
		case c.cloud.IsShown(user.Collection):
			users = append(users, user)
		case isChild && parent != name:
			users = append(users, parent)
		case isChild:
			for _, link := range api.Links(c.cloud.kinds[user.Collection].find(c, user)) {
				held = append(held, NameOf(link.URL))
			}
		}
	}
	return users, held
}
