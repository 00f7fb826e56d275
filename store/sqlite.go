package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"maps"
	"slices"

	"github.com/go-faster/jx"
)

// serialBlock is how many serials one write to the counter reserves.
const serialBlock = 1 << 16

// database is the one SQLite connection of a store, and the only code that speaks SQL to it.
type database struct {
	pool     *sql.DB
	conn     *sql.Conn
	reserved int64

	begin, commit, put, remove, get *sql.Stmt
}

func (db *database) prepare() error {
	for stmt, query := range map[**sql.Stmt]string{
		&db.begin:  `BEGIN`,
		&db.commit: `COMMIT`,
		&db.put:    `REPLACE INTO documents (serial, key, terms, body, extra) VALUES (?, ?, ?, ?, ?)`,
		&db.remove: `DELETE FROM documents WHERE serial = ?`,
		&db.get:    `SELECT body, extra FROM documents WHERE serial = ?`,
	} {
		var err error
		if *stmt, err = db.conn.PrepareContext(context.Background(), query); err != nil {
			return err
		}
	}
	return db.queryInt(`SELECT reserved FROM counter`, &db.reserved)
}

func (db *database) close() error {
	return errors.Join(db.conn.Close(), db.pool.Close())
}

func (db *database) exec(query string, args ...any) error {
	_, err := db.conn.ExecContext(context.Background(), query, args...)
	return err
}

func (db *database) queryInt(query string, into *int64) error {
	return db.conn.QueryRowContext(context.Background(), query).Scan(into)
}

// atomically runs fn, which follows a BEGIN, and rolls back if it fails.
func (db *database) atomically(fn func() error) error {
	err := fn()
	if err != nil {
		_ = db.exec(`ROLLBACK`) // fails only when SQLite has rolled back by itself
	}
	return err
}

// write stores rows, and deletes those that are nil, in one transaction.
func (db *database) write(rows map[int64]*Doc, serial int64) error {
	reserved := db.reserved
	err := db.atomically(func() error {
		if _, err := db.begin.Exec(); err != nil {
			return err
		}
		for _, row := range slices.Sorted(maps.Keys(rows)) {
			if err := db.writeRow(row, rows[row]); err != nil {
				return err
			}
		}
		if serial > reserved {
			reserved = serial + serialBlock
			if err := db.exec(`UPDATE counter SET reserved = ?`, reserved); err != nil {
				return err
			}
		}
		_, err := db.commit.Exec()
		return err
	})
	if err == nil {
		db.reserved = reserved
	}
	return err
}

func (db *database) writeRow(serial int64, doc *Doc) error {
	if doc == nil {
		_, err := db.remove.Exec(serial)
		return err
	}
	terms := jx.GetEncoder()
	defer jx.PutEncoder(terms)
	encodeTerms(terms, doc.Terms)
	_, err := db.put.Exec(serial, doc.Key, terms.Bytes(), doc.body, doc.extra)
	return err
}

func (db *database) read(serial int64) (body, extra []byte, err error) {
	err = db.get.QueryRow(serial).Scan(&body, &extra)
	return body, extra, err
}

// scan visits every document, without its body.
func (db *database) scan(visit func(*Doc)) error {
	rows, err := db.conn.QueryContext(context.Background(), `SELECT serial, key, terms FROM documents`)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		var doc Doc
		var terms sql.RawBytes
		if err := rows.Scan(&doc.Serial, &doc.Key, &terms); err != nil {
			return err
		}
		if doc.Terms, err = decodeTerms(terms); err != nil {
			return err
		}
		visit(&doc)
	}
	return rows.Err()
}

func (db *database) clear() error {
	err := db.atomically(func() error {
		return db.exec(`BEGIN; DELETE FROM documents; UPDATE counter SET reserved = 0; COMMIT`)
	})
	if err == nil {
		db.reserved = 0
	}
	return err
}

// Terms are stored as one JSON list, of each one's index and value in turn.
func encodeTerms(e *jx.Encoder, terms []Term) {
	e.ArrStart()
	for _, term := range terms {
		e.Str(term.Index)
		e.Str(term.Value)
	}
	e.ArrEnd()
}

func decodeTerms(data []byte) (terms []Term, err error) {
	var parts []string
	if err := json.Unmarshal(data, &parts); err != nil {
		return nil, err
	}
	for ; len(parts) > 1; parts = parts[2:] {
		terms = append(terms, Term{Index: parts[0], Value: parts[1]})
	}
	return terms, nil
}
