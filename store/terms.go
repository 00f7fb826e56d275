package store

import (
	"encoding/binary"
	"errors"
	"slices"
)

// A Term files a document under a value in a named, ordered index.
type Term struct {
	Index, Value string
	// Amount is what the document adds to the term's total. See [Tx.Total].
	Amount int64
}

// packedTerms is the terms of a committed document, in memory and in the file: each one's index, value and amount
// in turn. Texts follow their length, and numbers are varints. As a []Term they would be most of what the collector marks.
type packedTerms string

var errDamagedTerms = errors.New("the terms of a document are damaged")

func pack(terms []Term) packedTerms {
	packed := make([]byte, 0, 1024)
	for _, term := range terms {
		packed = append(binary.AppendUvarint(packed, uint64(len(term.Index))), term.Index...)
		packed = append(binary.AppendUvarint(packed, uint64(len(term.Value))), term.Value...)
		packed = binary.AppendUvarint(packed, uint64(term.Amount))
	}
	return packedTerms(packed)
}

// unpack appends the terms, which share their memory with p, and reports whether p is whole.
func (p packedTerms) unpack(terms []Term) (_ []Term, whole bool) {
	whole = true
	number := func() uint64 {
		n, size := binary.Uvarint([]byte(p[:min(len(p), binary.MaxVarintLen64)]))
		p, whole = p[max(0, size):], whole && size > 0
		return n
	}
	text := func() string {
		size := number()
		if whole = whole && size <= uint64(len(p)); !whole {
			return ""
		}
		read := string(p[:size])
		p = p[size:]
		return read
	}
	for whole && p != "" {
		terms = append(terms, Term{text(), text(), int64(number())})
	}
	return terms, whole
}

// usualTerms is room for those of nearly any document.
const usualTerms = 16

// Terms returns those under which the document is filed. Do not change them.
func (d *Doc) Terms() []Term {
	if d.packed == "" {
		return d.terms
	}
	return slices.Clone(d.termsIn(make([]Term, 0, usualTerms)))
}

// termsIn is Terms, and may use the room that it is given.
func (d *Doc) termsIn(room []Term) []Term {
	if d == nil {
		return nil
	}
	if d.packed == "" {
		return d.terms
	}
	terms, _ := d.packed.unpack(room) // the file's were checked as it was opened
	return terms
}

// Term returns the first value under which the document is filed in an index, or "".
func (d *Doc) Term(index string) string {
	for _, term := range d.termsIn(make([]Term, 0, usualTerms)) {
		if term.Index == index {
			return term.Value
		}
	}
	return ""
}
