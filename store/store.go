// Package store keeps documents in SQLite, in memory or in a file. It knows nothing of Google Cloud.
//
// A document is a key, some bytes, and the terms under which it can be found. References, leases and
// due steps are all terms, so they change with their document and cannot drift from it. Keys and terms
// are indexed in memory, and recently used bodies are cached there.
package store

import (
	"cmp"
	"errors"
	"runtime"
	"sync"
	"sync/atomic"
)

const (
	// memoBudget is how many bytes of bodies may be given memos before all memos are dropped.
	memoBudget = 64 << 20
	// cacheBudget bounds the bytes of bodies: those of some 130,000 VMs. Past it, they are all
	// dropped. An in-memory store has no durability to promise, so its rows reach SQLite only then.
	cacheBudget = 512 << 20
)

// ErrClosed is returned by a store that has been closed.
var ErrClosed = errors.New("the store is closed")

// Store is safe for concurrent use. Its transactions run one at a time.
type Store struct {
	mu      sync.Mutex
	waiting atomic.Int32 // for mu
	db      *database
	durable bool
	index   *index
	serial  int64 // the latest serial handed out

	backlog       map[int64]*Doc // the rows of the next flush, by serial; nil deletes the row
	writtenSerial int64          // no row above this serial is in SQLite
	group         *group
	budget        int
	// memos counts towards memoBudget. unweighed is the bytes that have entered the cache since it was last weighed.
	memos, unweighed int
}

// group is the transactions on a file that will share the next SQLite commit. None of them returns
// before it, and if it fails they are all undone.
type group struct {
	log []change
	err error
}

// Open opens or creates the database file at path. An empty path gives a store in memory.
func Open(path string) (*Store, error) {
	s := &Store{db: new(database), durable: path != "", index: newIndex(), backlog: map[int64]*Doc{}, budget: cacheBudget}
	if !s.durable { // its database is made by the first flush
		return s, nil
	}
	db, err := openDatabase(path)
	if err != nil {
		return nil, err
	}
	if err := db.scan(func(doc *Doc) { s.index.replace(nil, doc) }); err != nil {
		return nil, errors.Join(describe(path, err), db.close())
	}
	s.db, s.serial, s.writtenSerial = db, db.reserved, db.reserved
	return s, nil
}

// Close releases the database. It may be called more than once.
func (s *Store) Close() error {
	s.lock()
	defer s.mu.Unlock()
	if s.db == nil {
		return nil
	}
	s.commitGroup()
	db := s.db
	s.db, s.index, s.backlog = nil, nil, nil
	return db.close()
}

// Update runs fn in a transaction, which an error or a panic rolls back. With a file, the changes have
// reached the operating system when Update returns. A transaction that only reads does not touch SQLite
// unless it misses the cache.
//
// fn may run twice, so it must not depend on what an earlier run left outside the transaction. The first
// run keeps no copies of drafts for savepoints to return to, since copying would be much of its
// cost. If one turns out to be needed, the run is thrown away and repeated with them.
func (s *Store) Update(fn func(*Tx) error) error {
	g, err := s.apply(fn)
	if g == nil {
		return err
	}
	runtime.Gosched() // lets callers that are ready join the group
	s.lock()
	defer s.mu.Unlock()
	if s.group == g {
		s.commitGroup()
	}
	return cmp.Or(g.err, err)
}

func (s *Store) lock() {
	s.waiting.Add(1)
	s.mu.Lock()
	s.waiting.Add(-1)
}

// apply runs a transaction in memory, and returns the group whose changes it made or may have seen.
func (s *Store) apply(fn func(*Tx) error) (*group, error) {
	s.lock()
	defer s.mu.Unlock()
	if s.db == nil {
		return nil, ErrClosed
	}
	if err := s.trim(); err != nil {
		return nil, err
	}
	serial := s.serial
	err := s.attempt(fn, false)
	if errors.Is(err, errNoCopy) {
		s.serial = serial
		err = s.attempt(fn, true)
	}
	return s.group, err
}

func (s *Store) attempt(fn func(*Tx) error, careful bool) error {
	tx := &Tx{store: s, careful: careful}
	return tx.Try(func() error {
		if err := fn(tx); err != nil {
			return err
		}
		s.accept(tx.log)
		return nil
	})
}

// Clear deletes every document and starts the serials again. It then calls cleared, before any transaction runs.
func (s *Store) Clear(cleared func()) error {
	s.lock()
	defer s.mu.Unlock()
	if s.db == nil {
		return ErrClosed
	}
	s.commitGroup()
	if err := s.db.clear(); err != nil {
		return err
	}
	clear(s.backlog)
	s.index = newIndex()
	s.serial, s.writtenSerial, s.memos, s.unweighed = 0, 0, 0, 0
	cleared()
	return nil
}

// accept encodes a finished transaction's drafts, and queues its rows for SQLite.
func (s *Store) accept(log []change) {
	for _, c := range log {
		if doc := c.after; doc != nil && s.index.docs[doc.Key] == doc {
			doc.freeze()
			s.unweighed += doc.size()
		}
	}
	for _, c := range log {
		switch {
		case c.after != nil && !s.durable:
			c.after.unwritten = true
		case c.after != nil:
			s.backlog[c.after.Serial] = c.after
		case c.before.Serial > s.writtenSerial:
			delete(s.backlog, c.before.Serial)
		default:
			s.backlog[c.before.Serial] = nil
		}
	}
	if s.durable && len(log) > 0 {
		s.group = cmp.Or(s.group, new(group))
		s.group.log = append(s.group.log, log...)
	}
}

func (s *Store) commitGroup() {
	g := s.group
	if s.group = nil; g == nil {
		return
	}
	if g.err = s.flush(); g.err != nil {
		s.index.undo(g.log)
		clear(s.backlog)
		s.serial = max(s.serial, s.db.reserved) // a restore may have set it back
	}
}

func (s *Store) flush() error {
	if !s.db.isOpen() {
		db, err := openDatabase("")
		if err != nil {
			return err
		}
		s.db = db
	}
	if err := s.db.write(s.backlog, s.serial); err != nil {
		return err
	}
	clear(s.backlog)
	s.writtenSerial = s.serial
	return nil
}

// trim bounds what the Go heap holds, between transactions.
func (s *Store) trim() error {
	if s.memos <= memoBudget && s.unweighed <= s.budget/4 {
		return nil
	}
	cached := 0
	for _, doc := range s.index.docs {
		cached += doc.size()
	}
	if s.unweighed = 0; s.memos > memoBudget || cached > s.budget {
		for _, doc := range s.index.docs {
			doc.memo = nil
		}
		s.memos = 0
	}
	if cached <= s.budget {
		return nil
	}
	return s.dropBodies()
}

func (s *Store) dropBodies() error {
	s.commitGroup()
	for _, doc := range s.index.docs {
		if doc.unwritten {
			s.backlog[doc.Serial] = doc
		}
	}
	if len(s.backlog) > 0 {
		if err := s.flush(); err != nil {
			return err
		}
	}
	for _, doc := range s.index.docs {
		doc.body, doc.extra, doc.unwritten = nil, nil, false
	}
	return nil
}
