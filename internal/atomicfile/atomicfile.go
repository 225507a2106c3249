// Package atomicfile makes files that appear whole or not at all.
package atomicfile

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// maxLinks ends a circle of symbolic links.
const maxLinks = 40

// Make has fill write an empty file beside path, and gives it that name once it is
// on the disk. A file that was there keeps its permissions, and after an error its
// content too. A symbolic link is written through.
func Make(path string, perm fs.FileMode, fill func(partial string) error) error {
	path = resolve(path)
	old, err := writable(path)
	if err != nil {
		return err
	}
	dir, _ := filepath.Split(path)
	partial, err := os.OpenFile(dir+".partial-"+rand.Text(), os.O_CREATE|os.O_EXCL|os.O_WRONLY, perm)
	if err != nil {
		return cause(err)
	}
	if old != nil {
		_ = partial.Chmod(old.Mode().Perm()) // some file systems have no permissions
	}
	if err = fill(partial.Name()); err == nil {
		err = partial.Sync()
	}
	if err = errors.Join(cause(err), cause(partial.Close())); err == nil {
		err = os.Rename(partial.Name(), path)
	}
	if err != nil {
		return errors.Join(err, os.Remove(partial.Name()))
	}
	syncFolder(dir + ".")
	return nil
}

func resolve(path string) string {
	for range maxLinks {
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if dir, _ := filepath.Split(path); !filepath.IsAbs(target) {
			target = dir + target
		}
		path = target
	}
	return path
}

// writable refuses a file that is protected, which a rename would replace all the same.
// It returns nil where there is no file.
func writable(path string) (fs.FileInfo, error) {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, cause(err)
	}
	defer file.Close()
	return file.Stat()
}

// cause drops the name of the partial file, which means nothing to a user.
func cause(err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return failure.Err
	}
	return err
}

// syncFolder makes a new name outlast a loss of power, on the systems that can.
func syncFolder(dir string) {
	if folder, err := os.Open(dir); err == nil {
		_ = folder.Sync()
		folder.Close()
	}
}
