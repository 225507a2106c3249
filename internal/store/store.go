// Package store keeps the server's players, ledger and tables in SQLite. It
// stores what happened, as it was told, and works nothing out again from rules.
package store

import (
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
	"sync"

	"github.com/gofrs/flock"
	"github.com/pressly/goose/v3"
	"modernc.org/sqlite"
)

// FileName is the database's name in the data folder.
const FileName = "baccarat.db"

const (
	lockName = "server.lock"
	readers  = 4
	// A commit returns only when it is on the disk; on macOS that takes fullfsync.
	writeOptions = "_pragma=journal_mode(wal)&_pragma=synchronous(full)&_pragma=fullfsync(on)&_pragma=foreign_keys(on)" +
		"&_pragma=cache_size(-16000)&_pragma=wal_autocheckpoint(8000)&_txlock=immediate"
	readOptions = "mode=rw&_pragma=query_only(on)"
)

//go:embed migrations/*.sql
var migrations embed.FS

// ErrNotFound is the error for a row that is not there.
var ErrNotFound = errors.New("not found")

// Store is the database of a running server. It is safe for concurrent use.
type Store struct {
	lock    *flock.Flock
	read    *statements
	write   *statements // one connection, which only the writer uses
	players playerCache

	closing sync.RWMutex // held to send on queue
	closed  bool
	queue   chan *pending
	stopped chan struct{}
}

// Open makes or upgrades the database in a folder, and locks the folder against
// a second server.
func Open(dir string) (*Store, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, fmt.Errorf("cannot make the data folder: %w; choose another with --data", err)
	}
	lock := flock.New(filepath.Join(dir, lockName))
	if locked, err := lock.TryLock(); err != nil {
		return nil, fmt.Errorf("cannot lock the data folder: %w; choose another with --data", err)
	} else if !locked {
		return nil, fmt.Errorf("another server is using %s; stop it, or choose another folder with --data", dir)
	}
	path := filepath.Join(dir, FileName)
	write, read := connect(path, writeOptions, 1), connect(path, readOptions, readers)
	if err := errors.Join(createPrivate(path), migrate(write)); err != nil {
		return nil, errors.Join(cannotOpen(path, err), write.Close(), read.Close(), lock.Close())
	}
	s := &Store{
		lock: lock, read: &statements{db: read}, write: &statements{db: write},
		queue: make(chan *pending, maxBatch), stopped: make(chan struct{}),
	}
	go s.writeBatches()
	return s, nil
}

// Close finishes the commits under way and unlocks the folder.
func (s *Store) Close() error {
	s.closing.Lock()
	defer s.closing.Unlock()
	if s.closed {
		return nil
	}
	s.closed = true
	close(s.queue)
	<-s.stopped
	return errors.Join(s.read.db.Close(), s.write.db.Close(), s.lock.Close())
}

// cannotOpen adds the mend that SQLite's own errors lack.
func cannotOpen(path string, err error) error {
	if _, ok := errors.AsType[*sqlite.Error](err); ok {
		return fmt.Errorf("%s: %w; if it is damaged, give a backup's folder with --data, and otherwise check the disk and the file's permissions", path, err)
	}
	return fmt.Errorf("%s: %w", path, err)
}

// createPrivate makes a missing file for its owner alone, for it will hold unplayed shoes.
func createPrivate(path string) error {
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if errors.Is(err, fs.ErrExist) {
		return nil
	} else if err != nil {
		return err
	}
	return file.Close()
}

func connect(path, options string, connections int) *sql.DB {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	// As a URL, so that a folder's name may hold a ? or a #.
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: "_pragma=busy_timeout(5000)&" + options}
	db, _ := sql.Open("sqlite", address.String()) // fails only for a driver that is not there
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return db
}

func migrate(db *sql.DB) error {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, files)
	if err != nil {
		return err
	}
	if err := refuseNewer(db); err != nil {
		return err
	}
	_, err = provider.Up(context.Background())
	return err
}

// refuseNewer is needed because goose takes a newer database for an up-to-date one.
func refuseNewer(db *sql.DB) error {
	var versioned bool
	err := db.QueryRow(`SELECT count(*) FROM sqlite_schema WHERE name = 'goose_db_version'`).Scan(&versioned)
	if err != nil || !versioned {
		return err
	}
	var version int
	if err := db.QueryRow(`SELECT coalesce(max(version_id), 0) FROM goose_db_version`).Scan(&version); err != nil {
		return err
	}
	known, err := migrations.ReadDir("migrations")
	if err == nil && version > len(known) {
		return fmt.Errorf("a newer release wrote this database (version %d; this release reads up to %d); install that release, or choose another folder with --data", version, len(known))
	}
	return err
}

// openExisting opens a folder's database beside any server that is running on it.
func openExisting(dir string) (*sql.DB, error) {
	path := filepath.Join(dir, FileName)
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("there is no %s in %s; give the server's folder with --data", FileName, dir)
	}
	// Not read-only, for after a crash the first reader recovers the log.
	db := connect(path, "mode=rw", 1)
	if err := refuseNewer(db); err != nil {
		return nil, errors.Join(cannotOpen(path, err), db.Close())
	}
	return db, nil
}

// statements prepares each query once.
type statements struct {
	db       *sql.DB
	prepared sync.Map
}

func (s *statements) get(query string) (*sql.Stmt, error) {
	if known, ok := s.prepared.Load(query); ok {
		return known.(*sql.Stmt), nil
	}
	statement, err := s.db.Prepare(query)
	if err == nil {
		s.prepared.Store(query, statement)
	}
	return statement, err
}

// Query is [sql.DB.Query].
func (s *statements) Query(query string, args ...any) (*sql.Rows, error) {
	statement, err := s.get(query)
	if err != nil {
		return nil, err
	}
	return statement.Query(args...)
}

type querier interface {
	Query(query string, args ...any) (*sql.Rows, error)
}

// each scans every row of a query into the places that columns names, and visits it.
func each[T any](db querier, columns func(*T) []any, visit func(T), query string, args ...any) error {
	rows, err := db.Query(query, args...)
	if err != nil {
		return err
	}
	defer func() { _ = rows.Close() }() // rows.Err has the error
	for rows.Next() {
		var row T
		if err := rows.Scan(columns(&row)...); err != nil {
			return err
		}
		visit(row)
	}
	return rows.Err()
}

func all[T any](db querier, columns func(*T) []any, query string, args ...any) ([]T, error) {
	list := []T{}
	err := each(db, columns, func(row T) { list = append(list, row) }, query, args...)
	return list, err
}

func one[T any](db querier, columns func(*T) []any, query string, args ...any) (row T, err error) {
	found := false
	if err = each(db, columns, func(r T) { row, found = r, true }, query, args...); err == nil && !found {
		err = ErrNotFound
	}
	return row, err
}

// single is the columns of a row that has just one.
func single[T any](value *T) []any { return []any{value} }
