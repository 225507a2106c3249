package site_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/baccarat/baccarat/internal/site"
)

func version(engine string) site.Files {
	return site.Arrange(site.Files{"index.html": []byte(`<title></title><link href="/css/base.css">`), "engine.wasm": []byte(engine)})
}

func TestANewSiteReplacesTheOldAndLeavesOtherFilesAlone(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "CNAME"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	for _, engine := range []string{"old", "new"} {
		if err := site.Write(dir, version(engine)); err != nil {
			t.Fatal(err)
		}
	}
	engines, _ := filepath.Glob(filepath.Join(dir, "*", "engine.wasm"))
	page, _ := os.ReadFile(filepath.Join(dir, "index.html"))
	if len(engines) != 1 || !strings.Contains(string(page), `href="`+filepath.Base(filepath.Dir(engines[0]))+`/css/base.css"`) {
		t.Errorf("the engines are %q, and the page is %s", engines, page)
	}
	if _, err := os.Stat(filepath.Join(dir, "CNAME")); err != nil {
		t.Error(err)
	}
}

func TestSomebodysOwnFileIsNeverWrittenOver(t *testing.T) {
	for _, name := range []string{"index.html", "manifest.json", "service-worker.js"} {
		dir := t.TempDir()
		if err := os.WriteFile(filepath.Join(dir, name), []byte("mine"), 0o600); err != nil {
			t.Fatal(err)
		}
		err := site.Write(dir, version("any"))
		if entries, _ := os.ReadDir(dir); err == nil || !strings.Contains(err.Error(), name+" of its own") || len(entries) != 1 {
			t.Errorf("%v, and the folder has %v", err, entries)
		}
	}
}
