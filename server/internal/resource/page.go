package resource

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"errors"
	"iter"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/filter"
	"github.com/gcesim/gcesim/store"
)

// PageSizes is how an API sizes the pages of its lists.
type PageSizes struct {
	Param         string
	Default, Most int
	// Coerce means that a larger size gives the largest page, and no error.
	Coerce bool
}

var (
	computePages = PageSizes{Param: "maxResults", Default: 500, Most: 500}
	// Unpaged is for a list that ignores the size that is asked for.
	Unpaged = PageSizes{Default: math.MaxInt}
)

// position is the last item of a page. The next page starts after its place in the order, whether or
// not the item still exists, so items that come and go never shift the others.
type position struct {
	List   string // the list and its order, since a token means nothing in another
	Scope  string
	Name   string
	Serial int64
}

func (p position) token() string {
	data, _ := json.Marshal(p) // cannot fail for this type
	return base64.RawURLEncoding.EncodeToString(data)
}

// pager collects one page, from one scope or from several in turn.
type pager struct {
	version  api.Version
	wanted   filter.Filter
	newest   bool // newest first, instead of by name
	room     int
	position position
	more     bool
}

func newPager(c *Ctx, item any, sizes PageSizes) (_ *pager, err error) {
	p := &pager{version: c.version, room: sizes.Default}
	expression, order := c.Query.Get("filter"), c.Query.Get("orderBy")
	if p.wanted, err = filter.Parse(expression, api.TypeOf(item), c.version); errors.Is(err, filter.ErrTooLarge) {
		return nil, apierr.Invalid("filter", "", "Too large: %v.", err)
	} else if err != nil {
		return nil, apierr.Invalid("filter", expression, "Invalid list filter expression.")
	}
	switch strings.Join(strings.Fields(order), " ") {
	case "", "name", "name asc":
	case "creationTimestamp desc":
		p.newest = true
	default:
		return nil, apierr.Invalid("orderBy", order, "Invalid sort order expression: sorting not supported on the specified field.")
	}
	if !p.wanted.IsBlank() && order != "" {
		return nil, apierr.Invalid("orderBy", order, "Specifying both a list filter and sort order is not currently supported.")
	}
	if size, _ := strconv.ParseFloat(c.Query.Get(sizes.Param), 64); size != 0 && sizes != Unpaged {
		if sizes.Coerce {
			size = min(size, float64(sizes.Most))
		}
		if err := apierr.InRange(sizes.Param, int(size), 0, sizes.Most); err != nil {
			return nil, err
		}
		p.room = int(size)
	}
	list := Fingerprint(c.Target.Key(), strconv.FormatBool(p.newest))
	if token := c.Query.Get("pageToken"); token != "" && sizes != Unpaged {
		data, err := base64.RawURLEncoding.DecodeString(token)
		if err != nil || json.Unmarshal(data, &p.position) != nil || p.position.List != list {
			return nil, apierr.Invalid("pageToken", token, "Invalid pagination token.")
		}
	}
	p.position.List = list
	return p, nil
}

// Page is PageOf for one of Compute's lists.
func Page[S, M any](c *Ctx, sources map[string]S, build func(S) *M) (items []*M, nextPageToken string, err error) {
	return PageOf(c, computePages, sources, build)
}

// PageOf answers a method that lists things which are worked out rather than stored. They are listed in
// the order of their keys, and build returns the item of one, or nil.
func PageOf[S, M any](c *Ctx, sizes PageSizes, sources map[string]S, build func(S) *M) (items []*M, nextPageToken string, err error) {
	p, err := newPager(c, (*M)(nil), sizes)
	if err != nil {
		return nil, "", err
	}
	for _, key := range slices.Sorted(maps.Keys(sources)) {
		if key <= p.position.Name {
			continue
		}
		switch item := build(sources[key]); {
		case item == nil || !p.wanted.IsBlank() && !p.wanted.Wants(api.Encode(item, p.version)):
		case len(items) == p.room:
			return items, p.position.token(), nil
		default:
			items, p.position.Name = append(items, item), key
		}
	}
	return items, "", nil
}

// fill returns the page's items from one scope. Scopes must be offered in sorted order.
func (k *KindFor[P]) fill(c *Ctx, p *pager, collection Name) (items [][]byte) {
	after := p.position
	switch {
	case p.more || collection.Scope < after.Scope:
		return nil
	case collection.Scope > after.Scope:
		after = position{List: after.List, Scope: collection.Scope}
	}
	for at, item := range k.itemsAfter(c, p, collection, after) {
		if !p.wanted.Wants(item) {
			continue
		}
		if p.more = p.room == 0; p.more {
			break
		}
		items, p.position = append(items, item), at
		p.room--
	}
	return items
}

func (k *KindFor[P]) itemsAfter(c *Ctx, p *pager, collection Name, at position) iter.Seq2[position, []byte] {
	return func(yield func(position, []byte) bool) {
		mayWant := p.wanted.MayWant() // the name of whatever is listed is the end of its key
		if k.builtIn(collection.Project) {
			names := k.Catalog.Names(c, collection)
			if p.newest {
				names = slices.SortedStableFunc(slices.Values(names), func(a, b string) int {
					return cmp.Compare(k.createdAt(c, collection, b), k.createdAt(c, collection, a))
				})
			}
			for _, name := range names[slices.Index(names, at.Name)+1:] { // the catalogue only grows
				at.Name = name
				if mayWant(name) && !yield(at, api.Encode(k.Get(c, collection.Sibling(k.Collection, name)), p.version)) {
					return
				}
			}
			return
		}
		prefix := collection.Key()
		offer := func(doc *store.Doc) bool {
			at.Name, at.Serial = doc.Key[len(prefix):], doc.Serial
			return yield(at, k.render(c, doc, p.version))
		}
		if p.newest {
			c.Newest(prefix, cmp.Or(at.Serial, math.MaxInt64))(offer)
			return
		}
		for key := range c.Keys(prefix, at.Name) {
			if mayWant(key[len(prefix):]) && !offer(c.Get(key)) {
				return
			}
		}
	}
}

func (k *KindFor[P]) createdAt(c *Ctx, collection Name, name string) string {
	return *api.FieldOf[string](k.Get(c, collection.Sibling(k.Collection, name)), "creationTimestamp")
}
