package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// Backup copies the database in dir, as it is at one moment, into the folder to,
// which a server can then run on. A server may be running on dir.
func Backup(dir, to string) error {
	db, err := openExisting(dir)
	if err != nil {
		return err
	}
	defer func() { _ = db.Close() }() // nothing was written to it
	target := filepath.Join(to, FileName)
	if _, err := os.Stat(target); err == nil {
		return fmt.Errorf("%s is there already; name a new folder, for a backup overwrites nothing", target)
	}
	if err := os.MkdirAll(to, 0o700); err != nil {
		return err
	}
	// The copy gets its name only when it is whole and on the disk.
	partial, err := os.CreateTemp(to, "partial-*")
	if err != nil {
		return err
	}
	path, err := filepath.Abs(partial.Name())
	if err == nil {
		_, err = db.Exec(`VACUUM INTO ?`, path)
	}
	if err = errors.Join(err, partial.Sync(), partial.Close()); err != nil {
		return errors.Join(fmt.Errorf("writing the backup to %s: %w", to, err), os.Remove(partial.Name()))
	}
	return os.Rename(partial.Name(), target)
}
