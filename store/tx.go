package store

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"runtime/debug"
	"slices"
	"sort"
	"strings"
)

// Tx is a transaction. Do not change documents while ranging over one of its iterators.
type Tx struct {
	store      *Store
	log        []change
	careful    bool // drafts are copied as they cross into a savepoint
	savepoint  int  // the innermost open savepoint; later ones have higher numbers
	savepoints int
}

type change struct {
	before, after *Doc
}

// errNoCopy abandons a transaction that cannot return to a savepoint. See [Store.Update].
var errNoCopy = errors.New("a draft was changed without a copy")

// Try runs fn in a savepoint. An error or a panic undoes what fn changed, and is returned.
// A draft that fn reopened keeps its changes, so read it again after a failure.
func (tx *Tx) Try(fn func() error) (err error) {
	mark, outer := len(tx.log), tx.savepoint
	tx.savepoints++
	tx.savepoint = tx.savepoints
	defer func() {
		cause := recover()
		abandoned := cause == any(errNoCopy)
		switch {
		case abandoned:
			err = errNoCopy
		case cause != nil:
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
		if err != nil && !tx.undo(mark) {
			abandoned = true
		}
		if tx.savepoint = outer; abandoned && outer != 0 {
			panic(errNoCopy)
		}
	}()
	return fn()
}

// undo takes back the changes from mark on, and reports whether every document is as it was then.
func (tx *Tx) undo(mark int) (intact bool) {
	tx.store.index.undo(tx.log[mark:])
	intact = !slices.ContainsFunc(tx.log[mark:], func(c change) bool {
		return c.before != nil && c.before.spoilt && tx.Get(c.before.Key) == c.before
	})
	tx.log = tx.log[:mark]
	return intact
}

// IsAwaited reports whether another caller is waiting for the transaction to end.
func (tx *Tx) IsAwaited() bool { return tx.store.waiting.Load() > 0 }

// Changed reports whether the transaction has anything to commit.
func (tx *Tx) Changed() bool { return len(tx.log) > 0 }

// Changes yields the key of each document that the transaction has changed, once or more.
func (tx *Tx) Changes() iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, c := range tx.log {
			if !yield(cmp.Or(c.after, c.before).Key) {
				return
			}
		}
	}
}

// NextSerial returns a number above all that the store has returned, also before a restart.
func (tx *Tx) NextSerial() int64 {
	tx.store.serial++
	return tx.store.serial
}

// Get returns the document with this key, or nil.
func (tx *Tx) Get(key string) *Doc { return tx.store.index.docs[key] }

// GetJoined is Get for a key whose parts are joined by slashes. It saves making the key.
func (tx *Tx) GetJoined(parts ...string) *Doc {
	key := make([]byte, 0, 256)
	for _, part := range parts {
		key = append(append(key, part...), '/')
	}
	return tx.store.index.docs[string(key[:len(key)-1])]
}

// Put creates or replaces a document.
func (tx *Tx) Put(key string, content Draft, terms ...Term) {
	before := tx.Get(key)
	if before != nil && before.draft != nil && before.savepoint >= tx.savepoint {
		// The log already undoes this version, so it can change in place.
		tx.store.index.refile(key, before.terms, terms)
		before.draft, before.terms = content, terms
		return
	}
	after := &Doc{Key: key, terms: terms, draft: content, savepoint: tx.savepoint}
	if before != nil {
		after.Key, after.Serial = before.Key, before.Serial
	} else {
		after.Serial = tx.NextSerial()
	}
	tx.record(before, after)
}

// Reopen returns the document's draft for further changes, or nil if it has none.
func (tx *Tx) Reopen(doc *Doc) Draft {
	draft := doc.draft
	if draft != nil && doc.savepoint < tx.savepoint {
		terms := doc.terms
		// This version is what a rollback of the savepoint returns to.
		if doc.spoilt = !tx.careful; tx.careful {
			doc.freeze()
		}
		tx.Put(doc.Key, draft, terms...)
	}
	return draft
}

// Delete removes the document with this key, if there is one.
func (tx *Tx) Delete(key string) {
	if doc := tx.Get(key); doc != nil {
		tx.record(doc, nil)
	}
}

// DeleteAll removes every document whose key starts with prefix.
func (tx *Tx) DeleteAll(prefix string) {
	for _, doc := range slices.Collect(tx.Scan(prefix, "")) {
		tx.record(doc, nil)
	}
}

func (tx *Tx) record(before, after *Doc) {
	tx.store.index.replace(before, after)
	tx.log = append(tx.log, change{before, after})
}

// Read returns a document's bytes. They never change, so they may outlive the transaction.
// If SQLite cannot supply them it panics, which fails the transaction.
func (tx *Tx) Read(doc *Doc) (body, extra []byte) {
	if doc.draft != nil {
		return doc.draft.Encode()
	}
	if doc.body == nil {
		var err error
		if doc.body, doc.extra, err = tx.store.db.read(doc.Serial); err != nil {
			panic(fmt.Errorf("reading %s: %w", doc.Key, err))
		}
		if tx.store.unweighed += doc.size(); doc.memo != nil { // it was made while the size was unknown
			tx.store.memos += doc.size()
		}
	}
	return doc.body, doc.extra
}

// Memo returns a place for values derived from a document. It is emptied when the document changes or
// leaves the cache. All callers must use one type M for a document.
func Memo[M any](tx *Tx, doc *Doc) *M {
	if doc.draft != nil {
		return new(M)
	}
	if doc.memo == nil {
		doc.memo = new(M)
		tx.store.memos += doc.size()
	}
	return doc.memo.(*M)
}

// Scan yields, in key order, the documents whose keys start with prefix and sort after prefix+after.
func (tx *Tx) Scan(prefix, after string) iter.Seq[*Doc] {
	return func(yield func(*Doc) bool) {
		tx.Keys(prefix, after)(func(key string) bool { return yield(tx.Get(key)) })
	}
}

// Keys is Scan without the documents.
func (tx *Tx) Keys(prefix, after string) iter.Seq[string] {
	from := prefix
	if after != "" {
		from += after + "\x00"
	}
	return func(yield func(string) bool) {
		tx.store.index.keys.Ascend(from, func(key string) bool { return strings.HasPrefix(key, prefix) && yield(key) })
	}
}

// Newest yields, newest first, the documents whose keys are folder and one more segment, and whose serials are below one.
func (tx *Tx) Newest(folder string, below int64) iter.Seq[*Doc] {
	return func(yield func(*Doc) bool) {
		tx.store.index.byAge(folder).Descend(below-1, func(_ int64, key string) bool { return yield(tx.Get(key)) })
	}
}

// Find yields the keys of the documents that carry a term.
func (tx *Tx) Find(term Term) iter.Seq[string] { return tx.FindFrom(term, "") }

// FindFrom is Find, from a key upwards.
func (tx *Tx) FindFrom(term Term, key string) iter.Seq[string] {
	return func(yield func(string) bool) {
		tx.store.index.postings(term.Index).Ascend(posting{term.Value, key}, func(p posting) bool {
			return p.value == term.Value && yield(p.key)
		})
	}
}

// CountTerms returns how many terms of an index have a value from one up to, but not including, another.
func (tx *Tx) CountTerms(index, from, to string) int {
	tree := tx.store.index.postings(index)
	rank := func(value string) int {
		return sort.Search(tree.Len(), func(i int) bool {
			p, _ := tree.GetAt(i)
			return p.value >= value
		})
	}
	return rank(to) - rank(from)
}

// Total returns the sum of the amounts that documents have under one value of an index.
func (tx *Tx) Total(index, value string) int64 {
	return tx.store.index.total(Term{Index: index, Value: value})
}

// Ascend yields the value and document key of each term in an index whose value starts with prefix,
// from prefix+from upwards.
func (tx *Tx) Ascend(index, prefix, from string) iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		tx.store.index.postings(index).Ascend(posting{value: prefix + from}, func(p posting) bool {
			return strings.HasPrefix(p.value, prefix) && yield(p.value[len(prefix):], p.key)
		})
	}
}

// Descend is Ascend downwards, from the last value that starts with prefix+from.
// Both leave the prefix out of the values that they yield.
func (tx *Tx) Descend(index, prefix, from string) iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		tx.store.index.postings(index).Descend(posting{value: prefix + from + "\xff"}, func(p posting) bool {
			return strings.HasPrefix(p.value, prefix) && yield(p.value[len(prefix):], p.key)
		})
	}
}
