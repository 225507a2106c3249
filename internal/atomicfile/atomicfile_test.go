package atomicfile

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

func writing(content string, then error) func(string) error {
	return func(partial string) error { return errors.Join(os.WriteFile(partial, []byte(content), 0), then) }
}

func TestAFailedWriteLeavesTheOldFileAndNothingElse(t *testing.T) {
	dir, full := t.TempDir(), errors.New("disk full")
	old := filepath.Join(dir, "old.svg")
	if err := Make(old, 0o666, writing("old", nil)); err != nil {
		t.Fatal(err)
	}
	for _, path := range []string{old, filepath.Join(dir, "new.svg")} {
		if err := Make(path, 0o666, writing("half", full)); !errors.Is(err, full) {
			t.Errorf("got %v", err)
		}
	}
	files, _ := os.ReadDir(dir)
	if content, _ := os.ReadFile(old); string(content) != "old" || len(files) != 1 {
		t.Errorf("the file holds %q, and the folder %v", content, files)
	}
}

func TestAFileKeepsItsPermissionsAndItsLinks(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has neither by default")
	}
	t.Chdir(t.TempDir())
	if err := errors.Join(os.WriteFile("private", nil, 0o600), os.Symlink("private", "link"), Make("link", 0o666, writing("new", nil))); err != nil {
		t.Fatal(err)
	}
	info, _ := os.Stat("private")
	if content, _ := os.ReadFile("private"); string(content) != "new" || info.Mode().Perm() != 0o600 {
		t.Errorf("the file holds %q, with mode %v", content, info.Mode())
	}
}
