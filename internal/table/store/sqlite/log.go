package sqlite

import (
	"fmt"
	"time"

	"github.com/baccarat/baccarat/internal/text"
)

// The limits of the write-ahead log, which docs/server.md lists. SQLite starts it
// afresh at about 4 MB, but only if it finds no reader in it. More would make the tables wait longer while it is copied.
const (
	usualLogBytes = 40 << 20
	maxLogBytes   = 1 << 30
	// Tables stand still while the writer waits for readers, so it waits briefly and seldom.
	readersWait = 100 * time.Millisecond
	emptyEvery  = time.Second
)

// writeLog keeps the log within its limits. Only the writer uses it.
type writeLog struct {
	path        string
	usual, most int64
	triedAt     time.Time
}

// makeRoom empties a log that has outgrown its usual size, and refuses to add to one that is at its limit.
func (l *writeLog) makeRoom(write *statements) error {
	size := sizeOf(l.path)
	if size > l.usual && time.Since(l.triedAt) >= emptyEvery {
		if err := l.empty(write); err != nil {
			return err
		}
		size, l.triedAt = sizeOf(l.path), time.Now()
	}
	if size > l.most {
		return fmt.Errorf("%s has reached its limit of %s bytes; end the program that has been reading the database all this time", l.path, text.Count(l.most))
	}
	return nil
}

// empty copies the log into the database, which is then cut to its size. Where a reader is in the way, the log stays as long as it was.
func (*writeLog) empty(write *statements) error {
	_, _ = write.db.Exec(fmt.Sprintf(`PRAGMA busy_timeout = %d; PRAGMA wal_checkpoint(TRUNCATE)`, readersWait.Milliseconds()))
	_, err := write.db.Exec(fmt.Sprintf(`PRAGMA busy_timeout = %d`, lockWait.Milliseconds()))
	return err
}
