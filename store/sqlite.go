package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

const (
	// serialBlock is how many serials one write to the counter reserves.
	serialBlock = 1 << 16
	// rowsPerStatement is the most rows that one statement writes. Most commits need only one.
	rowsPerStatement = 16
)

// ErrUnwritable fails a transaction that SQLite could not write, as on a full disk. Nothing has changed.
var ErrUnwritable = errors.New("cannot write its state file")

// database is the one SQLite connection of a store, and the only code that speaks SQL to it.
type database struct {
	pool     *sql.DB
	conn     *sql.Conn
	prepared map[string]*sql.Stmt
	reserved int64
}

func (db *database) statement(query string) (stmt *sql.Stmt, err error) {
	if stmt = db.prepared[query]; stmt == nil {
		if stmt, err = db.conn.PrepareContext(context.Background(), query); err == nil {
			db.prepared[query] = stmt
		}
	}
	return stmt, err
}

func (db *database) isOpen() bool { return db.conn != nil }

func (db *database) close() error {
	if !db.isOpen() {
		return nil
	}
	return errors.Join(db.conn.Close(), db.pool.Close())
}

func (db *database) exec(query string) error {
	_, err := db.conn.ExecContext(context.Background(), query)
	return err
}

func (db *database) queryInt(query string, into *int64) error {
	return db.conn.QueryRowContext(context.Background(), query).Scan(into)
}

// command is a statement with its arguments.
type command struct {
	query string
	args  []any
}

// atomically runs commands in one transaction.
func (db *database) atomically(commands ...command) error {
	if len(commands) > 1 { // one is atomic by itself
		commands = slices.Concat([]command{{query: `BEGIN`}}, commands, []command{{query: `COMMIT`}})
	}
	for _, c := range commands {
		stmt, err := db.statement(c.query)
		if err == nil {
			_, err = stmt.Exec(c.args...)
		}
		if err != nil {
			_ = db.exec(`ROLLBACK`) // fails only when there is nothing to roll back
			return fmt.Errorf("%w: %w", ErrUnwritable, err)
		}
	}
	return nil
}

// write stores rows, and deletes those that are nil, in one transaction.
func (db *database) write(rows map[int64]*Doc, serial int64) error {
	const columns = 5
	var commands []command
	values := make([]any, 0, columns*len(rows))
	for _, row := range slices.Sorted(maps.Keys(rows)) {
		if doc := rows[row]; doc != nil {
			values = append(values, row, doc.Key, []byte(doc.packed), doc.body, doc.extra)
		} else {
			commands = append(commands, command{`DELETE FROM documents WHERE serial = ?`, []any{row}})
		}
	}
	for args := range slices.Chunk(values, columns*rowsPerStatement) {
		commands = append(commands, command{`REPLACE INTO documents (serial, key, terms, body, extra) VALUES (?, ?, ?, ?, ?)` +
			strings.Repeat(`, (?, ?, ?, ?, ?)`, len(args)/columns-1), args})
	}
	reserved := db.reserved
	if serial > reserved {
		reserved = serial + serialBlock
		commands = append(commands, command{`UPDATE counter SET reserved = ?`, []any{reserved}})
	}
	err := db.atomically(commands...)
	if err == nil {
		db.reserved = reserved
	}
	return err
}

func (db *database) read(serial int64) (body, extra []byte, err error) {
	stmt, err := db.statement(`SELECT body, extra FROM documents WHERE serial = ?`)
	if err == nil {
		err = stmt.QueryRow(serial).Scan(&body, &extra)
	}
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
		doc.packed = packedTerms(terms)
		if _, whole := doc.packed.unpack(make([]Term, 0, usualTerms)); !whole {
			return errDamagedTerms
		}
		visit(&doc)
	}
	return rows.Err()
}

func (db *database) clear() error {
	if !db.isOpen() {
		return nil
	}
	err := db.atomically(command{query: `DELETE FROM documents`}, command{query: `UPDATE counter SET reserved = 0`})
	if err == nil {
		db.reserved = 0
	}
	return err
}
