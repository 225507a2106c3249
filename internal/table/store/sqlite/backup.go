package sqlite

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/baccarat/baccarat/internal/atomicfile"
)

// Backup copies the database in dir, as it is at one moment, into the folder to,
// which a server can then run on. A server may be running on dir. A backup that
// fails, or whose context ends, leaves no file.
func Backup(ctx context.Context, dir, to string) error {
	db, err := openExisting(dir)
	if err != nil {
		return err
	}
	defer func() { _ = db.Close() }() // nothing was written to it
	target := filepath.Join(to, FileName)
	if _, err := os.Lstat(target); err == nil {
		return fmt.Errorf("%s is there already; name a new folder, for a backup overwrites nothing", target)
	}
	if companion, ok := companionOf(target); ok {
		return fmt.Errorf("%s is left from another database, and would spoil the copy; name a new folder", companion)
	}
	fresh := sizeOf(to) < 0
	if err := os.MkdirAll(to, 0o700); err != nil {
		return err
	}
	err = atomicfile.Make(target, private, func(partial string) error {
		path, err := filepath.Abs(partial)
		if err == nil {
			_, err = db.ExecContext(ctx, `VACUUM INTO ?`, path)
		}
		_ = os.Remove(partial + journalEnding) // there only after a failure
		return cmp.Or(context.Cause(ctx), err)
	})
	if err == nil {
		return nil
	}
	if fresh {
		_ = os.Remove(to) // fails if somebody has put a file there since
	}
	if isCorrupt(err) {
		return cannotOpen(filepath.Join(dir, FileName), err)
	}
	return fmt.Errorf("no backup was written to %s: %w", to, err)
}
