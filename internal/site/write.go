package site

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/baccarat/baccarat/internal/atomicfile"
)

// Check refuses a folder where the site would replace somebody's own file, before any work is done for it.
func Check(dir string) error {
	if page, _ := os.ReadFile(filepath.Join(dir, "index.html")); isSitePage(page) {
		return nil
	}
	for _, name := range []string{"index.html", "manifest.json", "service-worker.js"} {
		_, err := os.Lstat(filepath.Join(dir, name))
		if err == nil {
			err = fmt.Errorf("it has a file %s of its own; give a new folder", name)
		}
		if !errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("cannot write the site to %s: %w", dir, err)
		}
	}
	return nil
}

var isVersion = regexp.MustCompile(`^` + folderPrefix + `[0-9a-f]{12}$`).MatchString

// Write puts a site in a folder, in place of any earlier one, and leaves other files alone. The
// folder can be served meanwhile, since a version's files go before the files that name it.
func Write(dir string, site Files) error {
	if err := Check(dir); err != nil {
		return err
	}
	names := slices.Sorted(maps.Keys(site)) // which puts the version's folder first, and the service worker last
	for _, name := range names {
		path := filepath.Join(dir, filepath.FromSlash(name))
		err := os.MkdirAll(filepath.Dir(path), 0o777)
		if err == nil {
			err = atomicfile.Make(path, 0o666, func(partial string) error { return os.WriteFile(partial, site[name], 0o666) })
		}
		if err != nil {
			return fmt.Errorf("cannot write %s: %w", path, err)
		}
	}
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		if isVersion(entry.Name()) && site[entry.Name()+"/engine.wasm"] == nil {
			err = errors.Join(err, os.RemoveAll(filepath.Join(dir, entry.Name())))
		}
	}
	return err
}
