package sqlite

import (
	"bytes"
	"database/sql"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"modernc.org/sqlite"
)

// This file finds damage before SQLite does. SQLite takes an empty or missing file
// for a new database, and then deletes the log that held the data.

// The endings of the files that SQLite keeps beside a database.
const (
	logEnding     = "-wal"
	indexEnding   = "-shm"
	journalEnding = "-journal"
)

// errNoDatabase is the cause for a folder that has no trace of one.
var errNoDatabase = errors.New("there is no " + FileName)

func damaged(format string, args ...any) error {
	return fmt.Errorf("the data is damaged: %s. Nothing was changed; put the file back, give a backup's folder with --data, or name a new folder to start afresh",
		fmt.Sprintf(format, args...))
}

// sizeOf is -1 for a file that is not there.
func sizeOf(path string) int64 {
	info, err := os.Stat(path)
	if err != nil {
		return -1
	}
	return info.Size()
}

// companionOf names a file that a database has left beside path, if there is one.
func companionOf(path string) (string, bool) {
	for _, ending := range []string{logEnding, journalEnding, indexEnding} {
		if sizeOf(path+ending) >= 0 {
			return path + ending, true
		}
	}
	return "", false
}

// openExisting opens a folder's database to read it, beside any server that is
// running on it. It refuses one that is damaged or newer, and changes nothing.
func openExisting(dir string) (*sql.DB, error) {
	path := filepath.Join(dir, FileName)
	if err := inspect(path); errors.Is(err, errNoDatabase) {
		return nil, fmt.Errorf("%w in %s; give the server's folder with --data", err, dir)
	} else if err != nil {
		return nil, err
	}
	// The last writer to close folds the log into the database, and a mere reader leaves a new one behind.
	mode := "mode=rw"
	if sizeOf(path+logEnding) >= 0 {
		mode = "mode=ro"
	}
	db := connect(path, mode, 1)
	if err := checkVersion(db, path); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return db, nil
}

// inspect takes the same short time for a sound database of any size.
func inspect(path string) error {
	head, err := readHeader(path)
	log := sizeOf(path + logEnding)
	switch companion, traced := companionOf(path); {
	case errors.Is(err, fs.ErrNotExist) && traced:
		return damaged("%s is missing, though %s is there", path, companion)
	case errors.Is(err, fs.ErrNotExist):
		return errNoDatabase
	case err != nil:
		return err
	case loggedBytes(path, head.pageSize) > max(log, sizeOf(path+logEnding), 0): // measured twice, for a server may be running
		return damaged("%s, the log of the latest changes, is missing or cut short (to go on without them, delete %s)", path+logEnding, path+indexEnding)
	case log > 0 && !head.keepsLog:
		return damaged("%s is the log of another database than %s (if that is a restored backup, move its -wal and -shm files away)", path+logEnding, path)
	case head.pages > 1 && sizeOf(path) >= head.pages*head.pageSize:
		return nil
	case log <= 0 && head.pages > 1:
		return damaged("%s is cut short, at %d of its %d bytes", path, sizeOf(path), head.pages*head.pageSize)
	case log <= 0:
		return damaged("%s holds no tables", path)
	}
	return inspectWithLog(path)
}

// inspectWithLog reads all of a database that is short of pages. A young one, or one
// whose server was killed while it copied from the log, has them in the log.
func inspectWithLog(path string) error {
	options := "mode=ro"
	if sizeOf(path+indexEnding) >= 0 {
		options += "&readonly_shm=1"
	}
	db := connect(path, options, 1)
	defer func() { _ = db.Close() }() // nothing was written
	finding, err := one(db, single[string], `PRAGMA quick_check(1)`)
	if err != nil && !isCorrupt(err) {
		return cannotOpen(path, err)
	}
	if finding != "ok" {
		return damaged("%s is cut short, and its log does not hold the rest", path)
	}
	return checkVersion(db, path)
}

// header is the start of a database: https://sqlite.org/fileformat.html#the_database_header.
type header struct {
	pages, pageSize int64
	keepsLog        bool
}

func readHeader(path string) (header, error) {
	const withLog = 2
	start, err := readStart(path)
	switch {
	case err != nil:
		return header{}, err
	case len(start) == 0:
		return header{}, damaged("%s is empty", path)
	case len(start) < headerBytes || !bytes.HasPrefix(start, []byte("SQLite format 3\x00")):
		return header{}, damaged("%s is not a database", path)
	}
	return header{
		pageSize: int64(binary.BigEndian.Uint16(start[16:])), keepsLog: start[18] == withLog, pages: int64(binary.BigEndian.Uint32(start[28:])),
	}, nil
}

// loggedBytes is how long the log must be, by its index: https://sqlite.org/walformat.html.
// It is 0 if the database itself has all that was logged.
func loggedBytes(path string, pageSize int64) int64 {
	const logHeader, frameHeader = 32, 24
	index, _ := readStart(path + indexEnding) // SQLite can do without one
	if len(index) < headerBytes {
		return 0
	}
	frames, copied := binary.NativeEndian.Uint32(index[16:]), binary.NativeEndian.Uint32(index[96:])
	if frames <= copied {
		return 0
	}
	return logHeader + int64(frames)*(frameHeader+pageSize)
}

// headerBytes is as much as we read of a database or of its log's index.
const headerBytes = 100

func readStart(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, headerBytes))
}

// checkVersion is needed because goose takes a newer database for an up-to-date
// one, and somebody else's for a new one.
func checkVersion(db *sql.DB, path string) error {
	tables, err := one(db, single[int], `SELECT count(*) FROM sqlite_schema WHERE name IN ('goose_db_version', 'table_states')`)
	if err != nil {
		return cannotOpen(path, err)
	}
	if tables < 2 {
		return damaged("%s does not hold the server's tables", path)
	}
	version, err := one(db, single[int], `SELECT coalesce(max(version_id), 0) FROM goose_db_version`)
	if err != nil {
		return cannotOpen(path, err)
	}
	known, err := migrations.ReadDir("migrations")
	if err == nil && version > len(known) {
		return fmt.Errorf("%s: a newer release wrote this database (version %d; this release reads up to %d); install that release, or choose another folder with --data", path, version, len(known))
	}
	return err
}

func isCorrupt(err error) bool {
	const corrupt, notADatabase = 11, 26 // SQLite's result codes
	failure, ok := errors.AsType[*sqlite.Error](err)
	return ok && (failure.Code()&0xff == corrupt || failure.Code() == notADatabase)
}

// cannotOpen adds the mend that SQLite's own errors lack.
func cannotOpen(path string, err error) error {
	if isCorrupt(err) {
		return damaged("%s: %v", path, err)
	}
	return fmt.Errorf("%s: %w; check the disk and the file's permissions", path, err)
}
