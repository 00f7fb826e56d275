package console

import (
	"bytes"
	"encoding/binary"
	"slices"
	"strings"

	"github.com/gcesim/gcesim/server/internal/resource"
)

// search is what a visitor has typed. Each of its words must be somewhere in a row, in either case.
type search struct {
	Text, Hint string
	words      []string
}

func (v *visit) search(hint string) search {
	text := v.query.Get("q")
	return search{text, hint, strings.Fields(strings.ToLower(text))}
}

// Active reports whether there is anything to look for.
func (s search) Active() bool { return len(s.words) > 0 }

func (s search) finds(texts ...string) bool {
	if !s.Active() {
		return true
	}
	row := strings.ToLower(strings.Join(texts, " "))
	return !slices.ContainsFunc(s.words, func(word string) bool { return !strings.Contains(row, word) })
}

// sieve rules out most of the resources that a search will not find, without parsing them.
// What a row shows comes from its path and its JSON, but for case, punctuation and the status of a group.
type sieve struct {
	// runs is the plain parts of the search's words, which JSON has no reason to escape.
	runs   [][]byte
	folded []byte
}

func (s search) sieve() *sieve {
	isPunctuation := func(r rune) bool { return !strings.ContainsRune("abcdefghijklmnopqrstuvwxyz0123456789-.", r) }
	sieve, madeUp := &sieve{}, strings.ToLower(stable.Text+" "+updating.Text+" "+changing.Text)
	for _, word := range s.words {
		for run := range strings.FieldsFuncSeq(word, isPunctuation) {
			if !strings.Contains(madeUp, run) {
				sieve.runs = append(sieve.runs, []byte(run))
			}
		}
	}
	return sieve
}

func (s *sieve) passes(item resource.Served) bool {
	// One bit makes a letter lower case, and the other characters of a run have it already.
	s.folded = append(append(append(s.folded[:0], item.JSON...), item.Name.Name...), item.Name.Scope...)
	s.folded = append(s.folded, make([]byte, 7)...) // so that steps of eight miss nothing
	for rest := s.folded; len(rest) >= 8; rest = rest[8:] {
		binary.LittleEndian.PutUint64(rest, binary.LittleEndian.Uint64(rest)|0x2020202020202020)
	}
	return !slices.ContainsFunc(s.runs, func(run []byte) bool { return !bytes.Contains(s.folded, run) })
}
