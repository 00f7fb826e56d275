package store

import (
	"cmp"
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// applicationID marks a SQLite file as ours. It spells "gsim".
const applicationID = 0x6773696d

// Migration N takes a database from format N-1 to format N. Never edit one that has been released.
//
//go:embed migrations/*.sql
var migrations embed.FS

// The reasons for which Open refuses a file. It leaves the file as it found it.
var (
	ErrInUse   = errors.New("in use by another process")
	ErrForeign = errors.New("not a gcesim database")
	ErrNewer   = errors.New("written by a newer release of gcesim")
)

func openDatabase(path string) (*database, error) {
	source, err := sourceOf(path)
	if err != nil {
		return nil, describe(path, err)
	}
	db, err := connect(source)
	if err != nil {
		return nil, describe(path, err)
	}
	if err := db.setUp(); err != nil {
		return nil, errors.Join(describe(path, err), db.close())
	}
	return db, nil
}

// sourceOf returns SQLite's name for a path, unless the file there is one that we must not touch.
func sourceOf(path string) (string, error) {
	if path == "" {
		return ":memory:", nil
	}
	absolute, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	source := (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(absolute), "/")}).String()
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		_, err := os.Stat(filepath.Dir(absolute)) // SQLite would only say "unable to open"
		return source, err
	case err != nil:
		return "", err
	case !info.Mode().IsRegular():
		return "", ErrForeign
	case info.Size() > 0:
		return source, inspect(source)
	}
	return source, nil
}

// inspect reads a file's marks without the journal recovery that an ordinary open may perform on it.
func inspect(source string) error {
	db, err := connect(source + "?mode=ro&immutable=1")
	if err != nil {
		return err
	}
	defer db.close()
	var id int64
	err = db.queryInt(`PRAGMA application_id`, &id)
	switch {
	case resultCode(err) == sqlite3.SQLITE_CORRUPT:
		return nil // as a file looks in mid-checkpoint, until its log is read; setUp checks again
	case err != nil:
		return err
	case id != applicationID:
		return ErrForeign
	}
	_, _, err = db.format()
	return err
}

func connect(source string) (*database, error) {
	pool, err := sql.Open("sqlite", source)
	if err != nil {
		return nil, err
	}
	conn, err := pool.Conn(context.Background())
	if err != nil {
		return nil, errors.Join(err, pool.Close())
	}
	return &database{pool: pool, conn: conn, prepared: map[string]*sql.Stmt{}}, nil
}

func (db *database) setUp() error {
	// A page holds several VMs, which saves system calls. Its size is set only in a new file.
	// The lock is held until the connection closes, and the kernel frees it if the process is killed.
	if err := db.exec(`PRAGMA page_size = 16384; PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT`); err != nil {
		return err
	}
	if err := db.migrate(); err != nil {
		return err
	}
	// The checkpoint moves the format number into the main file, where inspect looks for it.
	err := db.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA wal_checkpoint`)
	if err != nil {
		return err
	}
	return db.queryInt(`SELECT reserved FROM counter`, &db.reserved)
}

// format returns the database's format number and the migrations that it still needs.
func (db *database) format() (version int64, pending []string, err error) {
	var id, tables int64
	names, err := fs.Glob(migrations, "migrations/*.sql")
	err = errors.Join(err, db.queryInt(`PRAGMA application_id`, &id), db.queryInt(`PRAGMA user_version`, &version))
	if err == nil && id != applicationID {
		err = db.queryInt(`SELECT count(*) FROM sqlite_schema`, &tables)
	}
	switch {
	case err != nil:
		return 0, nil, err
	case version < 0 || id != applicationID && (id != 0 || version != 0 || tables != 0):
		return 0, nil, ErrForeign
	case version > int64(len(names)):
		return 0, nil, fmt.Errorf("%w (its format is %d; this release reads up to %d)", ErrNewer, version, len(names))
	}
	return version, names[version:], nil
}

func (db *database) migrate() error {
	version, pending, err := db.format()
	if err != nil {
		return err
	}
	for _, name := range pending {
		script, err := migrations.ReadFile(name)
		if err != nil {
			return err
		}
		version++
		// After a failure the connection is closed, which rolls back.
		err = db.exec(fmt.Sprintf("BEGIN;\n%s\nPRAGMA application_id = %d; PRAGMA user_version = %d; COMMIT", script, applicationID, version))
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return nil
}

// describe names the file in an error, and puts SQLite's refusals in our words.
func describe(path string, err error) error {
	switch resultCode(err) {
	case sqlite3.SQLITE_BUSY:
		err = ErrInUse
	case sqlite3.SQLITE_NOTADB:
		err = ErrForeign
	case sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN:
		err = cmp.Or(checkWritable(path), checkWritable(path+"-wal"), err)
	}
	return fmt.Errorf("cannot open %s: %w", path, err)
}

// checkWritable returns the system's reason why a file that exists cannot be written, which SQLite does not pass on.
func checkWritable(path string) error {
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if err == nil {
		return file.Close()
	}
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

func resultCode(err error) int {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		return failure.Code() & 0xff
	}
	return sqlite3.SQLITE_OK
}
