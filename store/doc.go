package store

// A Draft is a document's content while its transaction is still changing it. It is encoded when the
// transaction commits, however often it was put.
type Draft interface {
	// Encode returns the bytes to keep: a body, and anything that belongs with it but is not part of it.
	Encode() (body, extra []byte)
}

// A FinalDraft is never changed once it is put. So it stays on as its document's [Memo], and need not be decoded.
type FinalDraft interface {
	Draft
	Final()
}

// Doc is one version of a document. It is valid only inside the transaction that returned it.
type Doc struct {
	Key string
	// Serial is given when the document is created, and orders documents by age.
	Serial int64

	// A draft has terms, and a document without one has them packed.
	draft     Draft
	terms     []Term
	savepoint int  // the savepoint in which the draft was put
	spoilt    bool // the draft has moved on to a later version, and no copy was kept

	unwritten   bool // in memory, SQLite has yet to see this version
	packed      packedTerms
	body, extra []byte // nil while there is a draft, or when only SQLite has them
	memo        any
}

// Draft returns the content that this transaction put, or nil. Use [Tx.Reopen] to change it.
func (d *Doc) Draft() Draft { return d.draft }

// Memo returns the place that [Memo] has made for the document, or nil.
func (d *Doc) Memo() any { return d.memo }

func (d *Doc) freeze() {
	if d.draft != nil {
		d.body, d.extra = d.draft.Encode()
		if _, final := d.draft.(FinalDraft); final {
			d.memo = d.draft
		}
		d.draft, d.packed, d.terms = nil, pack(d.terms), nil
	}
}

func (d *Doc) packedTerms() packedTerms {
	if d.draft != nil {
		return pack(d.terms)
	}
	return d.packed
}

func (d *Doc) size() int { return len(d.body) + len(d.extra) }
