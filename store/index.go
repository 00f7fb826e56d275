package store

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tidwall/btree"
)

// index orders the documents by key, and their terms by value.
type index struct {
	docs   map[string]*Doc
	keys   btree.Set[string]
	terms  map[string]*postings
	ages   map[string]*btree.Map[int64, string] // keys by serial, in the folders that have been asked for
	totals map[Term]int64                       // by terms without their amounts; nil until first asked for
}

// postings is one named index. Writes tend to follow one another, so each starts its search where the last ended.
type postings struct {
	*btree.BTreeG[posting]
	hint btree.PathHint
}

type posting struct {
	value, key string
}

func (a posting) less(b posting) bool {
	if order := strings.Compare(a.value, b.value); order != 0 {
		return order < 0
	}
	return a.key < b.key
}

func newIndex() *index {
	return &index{docs: map[string]*Doc{}, terms: map[string]*postings{}, ages: map[string]*btree.Map[int64, string]{}}
}

// postings returns a named index. It is built when first asked for, and only then do writes keep it up.
func (x *index) postings(name string) *postings {
	tree := x.terms[name]
	if tree == nil {
		tree = &postings{BTreeG: btree.NewBTreeGOptions(posting.less, btree.Options{NoLocks: true})}
		room := make([]Term, 0, usualTerms)
		for key, doc := range x.docs {
			for _, term := range doc.termsIn(room) {
				if term.Index == name {
					tree.Set(posting{term.Value, key})
				}
			}
		}
		x.terms[name] = tree
	}
	return tree
}

func folderOf(key string) string { return key[:strings.LastIndexByte(key, '/')+1] }

// byAge is postings for the order of a folder. It is kept for as long as the folder has documents.
func (x *index) byAge(folder string) *btree.Map[int64, string] {
	tree := x.ages[folder]
	if tree == nil {
		tree = new(btree.Map[int64, string])
		x.keys.Ascend(folder, func(key string) bool {
			if folderOf(key) == folder {
				tree.Set(x.docs[key].Serial, key)
				x.ages[folder] = tree
			}
			return strings.HasPrefix(key, folder)
		})
	}
	return tree
}

// age adds a document to its folder's order, or takes it out.
func (x *index) age(doc *Doc, present bool) {
	if len(x.ages) == 0 {
		return
	}
	switch tree := x.ages[folderOf(doc.Key)]; {
	case tree == nil:
	case present:
		tree.Set(doc.Serial, doc.Key)
	case tree.Len() == 1:
		delete(x.ages, folderOf(doc.Key))
	default:
		tree.Delete(doc.Serial)
	}
}

// replace swaps one version of a document for another. Either may be nil.
func (x *index) replace(before, after *Doc) {
	key := cmp.Or(after, before).Key
	switch {
	case after == nil:
		delete(x.docs, key)
		x.keys.Delete(key)
		x.age(before, false)
	case before == nil:
		x.docs[key] = after
		x.keys.Insert(key)
		x.age(after, true)
	default:
		x.docs[key] = after
	}
	if len(x.terms) > 0 || x.totals != nil {
		x.refile(key, before.termsIn(make([]Term, 0, usualTerms)), after.termsIn(make([]Term, 0, usualTerms)))
	}
}

func (x *index) undo(log []change) {
	for _, c := range slices.Backward(log) {
		x.replace(c.after, c.before)
	}
}

func (x *index) total(term Term) int64 {
	if x.totals == nil {
		x.totals = map[Term]int64{}
		room := make([]Term, 0, usualTerms)
		for _, doc := range x.docs {
			for _, term := range doc.termsIn(room) {
				x.count(term, 1)
			}
		}
	}
	return x.totals[term]
}

func (x *index) count(term Term, sign int64) {
	if term.Amount == 0 || x.totals == nil {
		return
	}
	key := Term{Index: term.Index, Value: term.Value}
	if total := x.totals[key] + sign*term.Amount; total != 0 {
		x.totals[key] = total
	} else {
		delete(x.totals, key)
	}
}

func (x *index) refile(key string, before, after []Term) {
	if slices.Equal(before, after) {
		return
	}
	for _, term := range before {
		x.count(term, -1)
		if tree := x.terms[term.Index]; tree != nil && !slices.Contains(after, term) {
			tree.DeleteHint(posting{term.Value, key}, &tree.hint)
		}
	}
	for _, term := range after {
		x.count(term, 1)
		if tree := x.terms[term.Index]; tree != nil && !slices.Contains(before, term) {
			tree.SetHint(posting{term.Value, key}, &tree.hint)
		}
	}
}
