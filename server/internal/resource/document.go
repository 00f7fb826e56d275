package resource

import (
	"cmp"
	"encoding/binary"
	"iter"
	"math"
	"slices"
	"strconv"

	"github.com/google/uuid"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/store"
)

const (
	idIndex   = "ids"
	usesIndex = "uses" // files a resource under the path of each one that it protects from deletion
)

// draft is a resource on its way into the store, which keeps it as the JSON that v1 serves.
type draft struct{ message any }

func (d draft) Encode() (body, extra []byte) { return api.Split(d.message) }

// views is what is cached beside a stored resource.
type views struct {
	decoded any
	beta    []byte
}

func (c *Ctx) doc(n Name) *store.Doc { return c.GetJoined(n.Project, n.Collection, n.Scope, n.Name) }

// Exists reports whether a resource is stored.
func (c *Ctx) Exists(n Name) bool { return c.doc(n) != nil }

func (k *KindFor[P]) builtIn(project string) bool {
	return k.Catalog != nil && (k.Catalog.Covers == nil || k.Catalog.Covers(project))
}

// Get returns a resource, or nil. Others share the result, so change it only through [Kind.Update].
func (k *KindFor[P]) Get(c *Ctx, name Name) P {
	if k.builtIn(name.Project) {
		return k.Catalog.Build(c, name)
	}
	return k.Stored(c, name)
}

// Stored is Get without the catalogue.
func (k *KindFor[P]) Stored(c *Ctx, name Name) P {
	if doc := c.doc(name); doc != nil {
		return k.shared(c, doc)
	}
	return none[P]()
}

func (k *KindFor[P]) shared(c *Ctx, doc *store.Doc) P {
	if d, ok := doc.Draft().(draft); ok {
		return d.message.(P)
	}
	cached := store.Memo[views](c.Tx.Tx, doc)
	if cached.decoded == nil {
		cached.decoded = k.decode(c, doc)
	}
	return cached.decoded.(P)
}

// decode returns a private copy of a resource.
func (*KindFor[P]) decode(c *Ctx, doc *store.Doc) P {
	resource := newMessage[P]()
	body, extra := c.Read(doc)
	api.Join(resource, body, extra)
	return resource
}

// render returns a stored resource as one version serves it.
func (k *KindFor[P]) render(c *Ctx, doc *store.Doc, version api.Version) []byte {
	if version == api.V1 {
		body, _ := c.Read(doc)
		return body
	}
	cached := store.Memo[views](c.Tx.Tx, doc)
	if cached.beta == nil {
		cached.beta = api.Encode(k.decode(c, doc), version)
	}
	return cached.beta
}

// All yields the stored resources of the same project and scope as name. They are shared, as by Get.
func (k *KindFor[P]) All(c *Ctx, name Name) iter.Seq[P] {
	return func(yield func(P) bool) {
		for doc := range c.Scan(name.Sibling(k.Collection, "").Key(), "") {
			if !yield(k.shared(c, doc)) {
				return
			}
		}
	}
}

// Newest returns the most recently created of the resources in a scope that are wanted, or nil.
func (k *KindFor[P]) Newest(c *Ctx, scope Name, wanted func(P) bool) P {
	for doc := range c.Newest(scope.Sibling(k.Collection, "").Key(), math.MaxInt64) {
		if resource := k.shared(c, doc); wanted(resource) {
			return resource
		}
	}
	return none[P]()
}

// InProject returns the names of the stored resources of c.Target's project, in all scopes.
func (k *KindFor[P]) InProject(c *Ctx) []Name { return c.inProject(c.Target.Project, k.Collection) }

func (c *Ctx) inProject(project, collection string) []Name {
	return c.namesFrom(project + "/" + collection + "/")
}

// StartingWith returns the stored resources of a scope and a collection whose names start with start.Name.
func (c *Ctx) StartingWith(start Name) []Name { return c.namesFrom(start.Key()) }

func (c *Ctx) namesFrom(keyPrefix string) (names []Name) {
	for key := range c.Keys(keyPrefix, "") {
		names = append(names, NameOfKey(key))
	}
	return names
}

// Locate returns the name of a resource that exists, given its name or its numeric id.
func (k *KindFor[P]) Locate(c *Ctx, name Name) (Name, error) {
	switch {
	case k.builtIn(name.Project) && isNumber(name.Name):
		for _, candidate := range k.Catalog.Names(c, name) {
			if found := name.Sibling(k.Collection, candidate); IDOf(k.Get(c, found)) == name.Name {
				return found, nil
			}
		}
	case k.builtIn(name.Project):
		if !isNil(k.Get(c, name)) {
			return name, nil
		}
	case isNumber(name.Name):
		for key := range c.Find(store.Term{Index: idIndex, Value: name.Name}) {
			if found := NameOfKey(key); found == name.Sibling(k.Collection, found.Name) {
				return found, nil
			}
		}
	case c.doc(name) != nil:
		return name, nil
	}
	return name, c.Miss(name)
}

func (k *KindFor[P]) id(c *Ctx, name Name) (id uint64, exists bool) {
	if resource := k.Get(c, name); !isNil(resource) {
		return idField(resource).Value, true
	}
	return 0, false
}

// IDOf returns a resource's id as text.
func IDOf(resource any) string { return strconv.FormatUint(idField(resource).Value, 10) }

func idField(resource any) *api.Opt[uint64] { return api.FieldOf[api.Opt[uint64]](resource, "id") }

// Update changes a stored resource. If change fails, the caller must fail too, so that it is undone.
func (k *KindFor[P]) Update(c *Ctx, name Name, change HookFor[P]) error {
	resource := k.open(c, name)
	if isNil(resource) {
		return apierr.NotFound(name)
	}
	if name != c.Target {
		c = c.At(name)
	}
	before := c.doc(name).Terms()
	if err := change(c, resource); err != nil || c.doc(name) == nil { // change may have removed it
		return err
	}
	return c.checkQuotas(before, k.save(c, name, resource))
}

// UpdateIfPresent is Update for bookkeeping, on a resource that may have gone.
func (k *KindFor[P]) UpdateIfPresent(c *Ctx, name Name, change func(P)) {
	if resource := k.open(c, name); !isNil(resource) {
		change(resource)
		k.save(c, name, resource)
	}
}

// open returns a stored resource that the transaction may change, or nil.
func (k *KindFor[P]) open(c *Ctx, name Name) P {
	doc := c.doc(name)
	if doc == nil {
		return none[P]()
	}
	if d, ok := c.Reopen(doc).(draft); ok {
		return d.message.(P)
	}
	var resource P
	if cached, _ := doc.Memo().(*views); cached != nil && cached.decoded != nil {
		resource = clone(cached.decoded.(P)) // which is quicker than decoding
	} else {
		resource = k.decode(c, doc)
	}
	c.Put(doc.Key, draft{resource}, doc.Terms()...)
	return resource
}

// save stores a resource, filed under its id, its references, its usage and the kind's own terms.
func (k *KindFor[P]) save(c *Ctx, name Name, resource P) []store.Term {
	f := &c.cloud.filing
	f.terms = k.appendUses(append(f.terms[:0], store.Term{Index: idIndex, Value: IDOf(resource)}), resource)
	if k.fileUsage(c, name, resource); k.Terms != nil {
		f.terms = append(f.terms, k.Terms(c, resource)...)
	}
	var before []store.Term
	if doc := c.doc(name); doc != nil {
		if before = doc.Terms(); slices.Equal(before, f.terms) {
			c.Put(doc.Key, draft{resource}, before...)
			return before
		}
	}
	kept := slices.Clone(f.terms)
	c.Put(name.Key(), draft{resource}, kept...)
	c.tellUsed(before, kept)
	c.tellUsed(kept, before)
	return kept
}

// Rename moves c.Target to another name. It keeps its id, and so its records and timers.
func (k *KindFor[P]) Rename(c *Ctx, resource P, to Name) {
	c.Delete(c.Target.Key())
	setField(resource, "name", to.Name)
	place(to, resource)
	k.save(c, to, resource)
}

// Refile makes the terms of c.Target current in the middle of its creation or of a change to it.
func (k *KindFor[P]) Refile(c *Ctx, resource P) { k.save(c, c.Target, resource) }

// Add stores a resource of the server's own making, which needs no checks.
func (k *KindFor[P]) Add(c *Ctx, name Name, resource P) {
	if k.Defaults != nil {
		k.Defaults(resource)
	}
	c.identify(name, resource, false)
	c.Touch(resource)
	k.save(c, name, resource)
}

// identify gives a new resource its id, its creation time and its links. One that is restored keeps what it can.
func (c *Ctx) identify(name Name, resource any, restored bool) {
	if id := idField(resource); !restored || !id.Set || c.isTaken(name, id.Value) {
		*id = api.Some(c.NewID())
	}
	if created := api.FieldOf[string](resource, "creationTimestamp"); created != nil && (!restored || *created == "") {
		*created = c.Timestamp()
	}
	if link := api.FieldOf[string](resource, "selfLinkWithId"); link != nil {
		*link = name.Sibling(name.Collection, IDOf(resource)).Link()
	}
	place(name, resource)
}

// place sets the fields that follow from a resource's URL, whatever the request said.
func place(name Name, resource any) {
	setField(resource, "selfLink", name.Link())
	if name.Zone() != "" {
		setField(resource, "zone", name.ScopeLink())
	} else if name.Region() != "" {
		setField(resource, "region", name.ScopeLink())
	}
}

func setField(resource any, name, value string) {
	if field := api.FieldOf[string](resource, name); field != nil {
		*field = value
	}
}

// hasLoadedIDs is set by the first load that brings ids. Until then none needs looking up.
const hasLoadedIDs Setting[bool] = "/loaded-ids"

// NewID returns a resource id. Like Google's, it has up to 19 digits and fits a signed integer.
// It passes over those of loaded resources, which another emulator may have drawn from the same sequence.
func (c *Ctx) NewID() uint64 {
	for {
		id := c.Random() >> 1
		if l := c.cloud.load; c.Get(string(hasLoadedIDs)) == nil || (l == nil || !l.ids[id]) && !c.isTaken(Name{}, id) {
			return id
		}
	}
}

// isTaken reports whether another resource of a project has an id. Without a project, it looks in all.
func (c *Ctx) isTaken(by Name, id uint64) bool {
	for key := range c.Find(store.Term{Index: idIndex, Value: strconv.FormatUint(id, 10)}) {
		if other := NameOfKey(key); other != by && cmp.Or(by.Project, other.Project) == other.Project {
			return true
		}
	}
	return false
}

// NewUUID returns a UUID from the seed's sequence.
func (c *Ctx) NewUUID() string {
	return uuid.NewSHA1(uuid.Nil, binary.BigEndian.AppendUint64(nil, c.Random())).String()
}

// LinkByID turns a link that the server wrote into one that has the target's id in place of its name, or into "" if it has gone.
func (c *Ctx) LinkByID(link string) string {
	name := NameOf(link)
	if !c.Exists(name) || name.Name == "" {
		return ""
	}
	id, _ := c.cloud.kinds[name.Collection].id(c, name)
	return name.Sibling(name.Collection, strconv.FormatUint(id, 10)).Link()
}
