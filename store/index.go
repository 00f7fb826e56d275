package store

import (
	"slices"
	"strings"

	"github.com/tidwall/btree"
)

// index orders the documents by key, and their terms by value.
type index struct {
	docs  btree.Map[string, *Doc]
	terms map[string]*btree.BTreeG[posting]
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
	return &index{terms: map[string]*btree.BTreeG[posting]{}}
}

func (x *index) postings(name string) *btree.BTreeG[posting] {
	tree := x.terms[name]
	if tree == nil {
		tree = btree.NewBTreeGOptions(posting.less, btree.Options{NoLocks: true})
		x.terms[name] = tree
	}
	return tree
}

// replace swaps one version of a document for another. Either may be nil.
func (x *index) replace(before, after *Doc) {
	switch {
	case after == nil:
		x.docs.Delete(before.Key)
		x.refile(before.Key, before.Terms, nil)
	case before == nil:
		x.docs.Set(after.Key, after)
		x.refile(after.Key, nil, after.Terms)
	default:
		x.docs.Set(after.Key, after)
		x.refile(after.Key, before.Terms, after.Terms)
	}
}

func (x *index) refile(key string, before, after []Term) {
	for _, term := range before {
		if !slices.Contains(after, term) {
			x.postings(term.Index).Delete(posting{term.Value, key})
		}
	}
	for _, term := range after {
		if !slices.Contains(before, term) {
			x.postings(term.Index).Set(posting{term.Value, key})
		}
	}
}
