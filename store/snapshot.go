package store

import (
	"bytes"
	"slices"
)

// Snapshot is every document as it once was. It shares their bytes with the store, and never changes.
type Snapshot struct {
	docs   []Doc // in key order
	serial int64
}

// Snapshot returns the documents as they are now.
func (tx *Tx) Snapshot() *Snapshot {
	snapshot := &Snapshot{docs: make([]Doc, 0, len(tx.store.index.docs)), serial: tx.store.serial}
	for doc := range tx.Scan("", "") {
		body, extra := tx.Read(doc)
		snapshot.docs = append(snapshot.docs, Doc{Key: doc.Key, Serial: doc.Serial, packed: doc.packedTerms(), body: body, extra: extra})
	}
	return snapshot
}

// Restore puts back a snapshot, and writes only what differs. The serials go back too, so that the same
// changes get the same ones again. The transaction must not fail afterwards.
func (tx *Tx) Restore(snapshot *Snapshot) {
	saved := snapshot.docs
	for _, doc := range slices.Collect(tx.Scan("", "")) {
		for len(saved) > 0 && saved[0].Key < doc.Key {
			saved = saved[1:]
		}
		if len(saved) == 0 || !doc.sameAs(&saved[0]) {
			tx.record(doc, nil)
		}
	}
	tx.log = slices.Grow(tx.log, len(snapshot.docs)-len(tx.store.index.docs))
	for _, doc := range snapshot.docs {
		if tx.Get(doc.Key) == nil {
			tx.record(nil, new(doc))
		}
	}
	tx.store.serial = snapshot.serial
}

func (d *Doc) sameAs(saved *Doc) bool {
	return d.Key == saved.Key && d.Serial == saved.Serial && d.draft == nil && d.packed == saved.packed &&
		bytes.Equal(d.body, saved.body) && bytes.Equal(d.extra, saved.extra)
}
