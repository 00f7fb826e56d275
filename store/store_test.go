package store

import (
	"database/sql"
	"errors"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// text is a draft that can be changed in place, as resources are.
type text struct{ value string }

func (t *text) Encode() (body, extra []byte) { return []byte("=" + t.value), nil }

func open(t *testing.T, path string) *Store {
	t.Helper()
	s, err := Open(path)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, s.Close()) })
	return s
}

func put(s *Store, key, value string) error {
	return s.Update(func(tx *Tx) error {
		tx.Put(key, &text{value}, Term{"values", value[:1], 1})
		return nil
	})
}

func contents(t *testing.T, s *Store) map[string]string {
	t.Helper()
	all := map[string]string{}
	require.NoError(t, s.Update(func(tx *Tx) error {
		filed := map[string]string{}
		for value, key := range tx.Ascend("values", "", "") {
			filed[key] += value
		}
		for doc := range tx.Scan("", "") {
			body, _ := tx.Read(doc)
			all[doc.Key] = string(body[1:])
			assert.Equal(t, all[doc.Key][:1], filed[doc.Key], "the terms of %s", doc.Key)
		}
		assert.Len(t, filed, len(all))
		assert.Equal(t, len(all), tx.CountTerms("values", "", "~"))
		byAge := slices.SortedFunc(tx.Scan("", ""), func(a, b *Doc) int { return int(b.Serial - a.Serial) })
		assert.Equal(t, byAge, slices.Collect(tx.Newest("", math.MaxInt64)))
		assert.Len(t, slices.Collect(tx.Find(Term{Index: "values", Value: "1"})), int(tx.Total("values", "1")))
		return nil
	}))
	return all
}

// mutate makes random changes, in savepoints that may fail, to both a transaction and a model of it.
func mutate(tx *Tx, model map[string]string, random *rand.Rand, depth int) error {
	for range random.IntN(6) {
		key, value := fmt.Sprint("k", random.IntN(5)), fmt.Sprint(random.Uint32())
		switch doc := tx.Get(key); random.IntN(4) {
		case 0:
			tx.Delete(key)
			delete(model, key)
		case 1:
			if before := maps.Clone(model); depth < 3 && tx.Try(func() error { return mutate(tx, model, random, depth+1) }) != nil {
				clear(model)
				maps.Copy(model, before)
			}
		default:
			draft := new(text)
			if doc != nil && doc.Draft() != nil {
				draft = tx.Reopen(doc).(*text)
			}
			draft.value, model[key] = value, value
			tx.Put(key, draft, Term{"values", value[:1], 1})
		}
	}
	switch random.IntN(8) {
	case 0, 1:
		return errors.New("failed")
	case 2:
		panic("crashed")
	}
	return nil
}

func TestTransactionsAgreeWithAModel(t *testing.T) {
	for _, path := range []string{"", filepath.Join(t.TempDir(), "state.db")} {
		s, model := open(t, path), map[string]string{}
		var saved *Snapshot
		var savedModel map[string]string
		for seed := range uint64(1000) {
			var next map[string]string
			if s.Update(func(tx *Tx) error {
				next = maps.Clone(model)
				return mutate(tx, next, rand.New(rand.NewPCG(seed, 0)), 0)
			}) == nil {
				model = next
			}
			switch {
			case seed%23 == 0:
				require.NoError(t, s.Update(func(tx *Tx) error { saved, savedModel = tx.Snapshot(), model; return nil }))
			case seed%11 == 0:
				require.NoError(t, s.Update(func(tx *Tx) error { tx.Restore(saved); return nil }))
				model = savedModel
			case seed%50 == 0 && path != "":
				require.NoError(t, s.Close())
				s = open(t, path)
			case seed%7 == 0:
				s.budget = -1 - s.budget // while it is negative, each transaction must read from SQLite
			}
			require.Equal(t, model, contents(t, s), "seed %d", seed)
		}
	}
}

func TestSerialsNeverRepeatAcrossRestarts(t *testing.T) {
	path := filepath.Join(t.TempDir(), "state.db")
	var serials []int64
	for range 3 {
		s := open(t, path)
		require.NoError(t, s.Update(func(tx *Tx) error {
			serials = append(serials, tx.NextSerial())
			tx.Put("k", &text{})
			return nil
		}))
		require.NoError(t, s.Update(func(tx *Tx) error { tx.Delete("k"); return nil }))
		require.NoError(t, s.Close())
	}
	assert.IsIncreasing(t, serials)
}

func TestTermsOutlastARestartAndDamagedOnesAreRefused(t *testing.T) {
	path := filepath.Join(t.TempDir(), "state.db")
	terms := []Term{{"a", "", 0}, {"", "\x00\xff", -1}, {"b", strings.Repeat("long", 500), math.MaxInt64}}
	s := open(t, path)
	require.NoError(t, s.Update(func(tx *Tx) error { tx.Put("k", &text{}, terms...); return nil }))
	require.NoError(t, s.Close())

	s = open(t, path)
	require.NoError(t, s.Update(func(tx *Tx) error {
		assert.Equal(t, terms, tx.Get("k").Terms())
		assert.Equal(t, terms[2].Value, tx.Get("k").Term("b"))
		return nil
	}))
	require.NoError(t, s.db.exec(`UPDATE documents SET terms = substr(terms, 1, 100)`))
	require.NoError(t, s.Close())
	_, err := Open(path)
	assert.ErrorIs(t, err, errDamagedTerms)
}

func TestMemosOfDocumentsThatAreReadFromTheFileAreBounded(t *testing.T) {
	path := filepath.Join(t.TempDir(), "state.db")
	s := open(t, path)
	keys := []string{"a", "b", "c"}
	for _, key := range keys {
		require.NoError(t, put(s, key, strings.Repeat("x", memoBudget/2)))
	}
	require.NoError(t, s.Close())

	s = open(t, path)
	for _, key := range keys {
		require.NoError(t, s.Update(func(tx *Tx) error {
			Memo[int](tx, tx.Get(key))
			tx.Read(tx.Get(key))
			return nil
		}))
	}
	assert.Nil(t, s.index.docs["a"].Memo())
	assert.NotNil(t, s.index.docs["c"].Memo())
}

func TestAFullDiskFailsTheCallAndLosesNothing(t *testing.T) {
	path := filepath.Join(t.TempDir(), "state.db")
	s := open(t, path)
	require.NoError(t, put(s, "kept", "before"))
	require.NoError(t, s.db.exec(`PRAGMA max_page_count = 10`))
	require.ErrorContains(t, put(s, "kept", strings.Repeat("x", 1<<20)), "full")
	require.NoError(t, put(s, "later", "small"))
	want := map[string]string{"kept": "before", "later": "small"}
	assert.Equal(t, want, contents(t, s))
	require.NoError(t, s.Close())
	assert.Equal(t, want, contents(t, open(t, path)))
}

func TestOpenRefusesAFileAndLeavesItUntouched(t *testing.T) {
	run := func(script string) func(string) {
		return func(path string) {
			db, err := sql.Open("sqlite", path)
			require.NoError(t, err)
			_, err = db.Exec(script)
			require.NoError(t, errors.Join(err, db.Close()))
		}
	}
	write := func(content string) func(string) {
		return func(path string) { require.NoError(t, os.WriteFile(path, []byte(content), 0o600)) }
	}
	for name, test := range map[string]struct {
		prepare func(path string)
		want    error
	}{
		"text":              {write(strings.Repeat("notes\n", 1000)), ErrForeign},
		"one byte":          {write("\n"), ErrForeign},
		"another program's": {run(`PRAGMA journal_mode = WAL; CREATE TABLE theirs (x)`), ErrForeign},
		"newer": {func(path string) {
			require.NoError(t, open(t, path).Close())
			run(`PRAGMA user_version = 999`)(path)
		}, ErrNewer},
		"in use": {func(path string) { require.NoError(t, put(open(t, path), "k", "v")) }, ErrInUse},
	} {
		dir := t.TempDir()
		path := filepath.Join(dir, "state.db")
		test.prepare(path)
		before := snapshot(t, dir)
		_, err := Open(path)
		require.ErrorIs(t, err, test.want, name)
		assert.Contains(t, err.Error(), path)
		assert.Equal(t, slices.Sorted(maps.Keys(before)), slices.Sorted(maps.Keys(snapshot(t, dir))), name)
		assert.True(t, maps.Equal(before, snapshot(t, dir)), name)
	}
	_, err := Open(filepath.Join(t.TempDir(), "no", "such", "state.db"))
	assert.ErrorIs(t, err, os.ErrNotExist)
}

func snapshot(t *testing.T, dir string) map[string]string {
	t.Helper()
	entries, err := os.ReadDir(dir)
	require.NoError(t, err)
	files := map[string]string{}
	for _, entry := range entries {
		content, err := os.ReadFile(filepath.Join(dir, entry.Name()))
		require.NoError(t, err)
		files[entry.Name()] = string(content)
	}
	return files
}
