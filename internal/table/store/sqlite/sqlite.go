// Package sqlite is the server's [store.Store]: a database in a data folder, with its
// ledger, backups and migrations.
package sqlite

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gofrs/flock"
	"github.com/pressly/goose/v3"
	_ "modernc.org/sqlite" // the driver

	"github.com/baccarat/baccarat/internal/atomicfile"
	"github.com/baccarat/baccarat/internal/table/store"
)

// FileName is the database's name in the data folder.
const FileName = "baccarat.db"

const (
	lockName = "server.lock"
	readers  = 4
	// private is for the owner alone, for the database holds unplayed shoes.
	private = 0o600
	// lockWait is how long a connection waits for another to finish.
	lockWait    = 5 * time.Second
	readOptions = "mode=rw&_pragma=query_only(on)"
)

// A commit returns only when it is on the disk; on macOS that takes fullfsync.
var writeOptions = "mode=rw&_pragma=journal_mode(wal)&_pragma=synchronous(full)&_pragma=fullfsync(on)&_pragma=foreign_keys(on)" +
	fmt.Sprintf("&_pragma=cache_size(-16000)&_pragma=wal_autocheckpoint(1000)&_pragma=journal_size_limit(%d)&_txlock=immediate", usualLogBytes)

//go:embed migrations/*.sql
var migrations embed.FS

// Store is the database of a running server. It is safe for concurrent use.
type Store struct {
	lock     *flock.Flock
	read     *statements
	write    *statements // one connection, which only the writer uses
	log      writeLog
	players  playerCache
	packer   packer
	failures atomic.Int64

	closing sync.RWMutex // held to send on queue
	closed  bool
	queue   chan *pending
	stopped chan struct{}
}

// Open makes or upgrades the database in a folder, and locks the folder against
// a second server. The context can end a long upgrade.
func Open(ctx context.Context, dir string, log *slog.Logger) (*Store, error) {
	// This comes first, so that a damaged folder does not even gain a lock.
	if existing, err := openExisting(dir); err == nil {
		defer func() { _ = existing.Close() }() // till then SQLite keeps what it has read of the log
	} else if !errors.Is(err, errNoDatabase) {
		return nil, err
	}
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
	err := createIfMissing(path)
	if err == nil {
		err = migrate(write)
	}
	if err != nil {
		return nil, errors.Join(cannotOpen(path, err), write.Close(), read.Close(), lock.Close())
	}
	s := &Store{
		lock: lock, read: &statements{db: read}, write: &statements{db: write},
		log:   writeLog{path: path + logEnding, usual: usualLogBytes, most: maxLogBytes},
		queue: make(chan *pending, maxBatch), stopped: make(chan struct{}), packer: packer{wake: make(chan struct{}, 1)},
	}
	go s.writeBatches()
	packing, stop := context.WithCancel(context.WithoutCancel(ctx))
	s.packer.stop = stop
	if err := s.compact(ctx, log); ctx.Err() != nil {
		return nil, errors.Join(fmt.Errorf("stopped while compacting %s; nothing is lost, and the next start goes on", path), s.Close())
	} else if err != nil {
		log.Error("compacting failed; nothing is lost, and the next start goes on; is the disk full?", "error", err)
	}
	s.packer.running.Go(func() { s.packUntil(packing, log) })
	return s, nil
}

// Size is the bytes of the database and its log.
func (s *Store) Size() int64 {
	return max(0, sizeOf(strings.TrimSuffix(s.log.path, logEnding))) + max(0, sizeOf(s.log.path))
}

// Failures counts the changes that could not be written since the start.
func (s *Store) Failures() int64 { return s.failures.Load() }

// Close finishes the commits under way and unlocks the folder.
func (s *Store) Close() error {
	s.packer.stop()
	s.packer.running.Wait()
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

// createIfMissing gives a new database its name only once it has its tables. So one
// that lacks them is damaged, and never just new.
func createIfMissing(path string) error {
	if sizeOf(path) >= 0 {
		return nil
	}
	return atomicfile.Make(path, private, func(partial string) error {
		db := connect(partial, "_pragma=auto_vacuum(incremental)&_pragma=journal_mode(memory)&_pragma=synchronous(off)", 1)
		return errors.Join(migrate(db), db.Close())
	})
}

func connect(path, options string, connections int) *sql.DB {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	query := fmt.Sprintf("_pragma=busy_timeout(%d)&%s", lockWait.Milliseconds(), options)
	// As a URL, so that a folder's name may hold a ? or a #.
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: query}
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
	_, err = provider.Up(context.Background())
	return err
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

// while scans the rows of a query into the places that columns names, and visits each until told to stop.
func while[T any](db querier, columns func(*T) []any, visit func(T) (more bool), query string, args ...any) error {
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
		if !visit(row) {
			break
		}
	}
	return rows.Err()
}

func each[T any](db querier, columns func(*T) []any, visit func(T), query string, args ...any) error {
	return while(db, columns, func(row T) bool { visit(row); return true }, query, args...)
}

func all[T any](db querier, columns func(*T) []any, query string, args ...any) ([]T, error) {
	list := []T{}
	err := each(db, columns, func(row T) { list = append(list, row) }, query, args...)
	return list, err
}

func one[T any](db querier, columns func(*T) []any, query string, args ...any) (row T, err error) {
	found := false
	if err = each(db, columns, func(r T) { row, found = r, true }, query, args...); err == nil && !found {
		err = store.ErrNotFound
	}
	return row, err
}

// single is the columns of a row that has just one.
func single[T any](value *T) []any { return []any{value} }
