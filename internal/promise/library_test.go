package promise

import (
	"bytes"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"

	"golang.org/x/exp/apidiff"
	"golang.org/x/tools/go/gcexportdata"
	"golang.org/x/tools/go/packages"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/money"
)

const module = "github.com/baccarat/baccarat/"

// People write these with no field names, as in money.Odds{8, 1}. So a new field breaks them, which apidiff lets pass.
var (
	_ = money.Odds(struct{ Win, Stake int64 }{})
	_ = card.Card(struct {
		Rank card.Rank
		Suit card.Suit
	}{})
)

// loadLibrary parses in this process, so that go test notices a changed file and runs again.
var loadLibrary = sync.OnceValues(func() ([]*packages.Package, error) {
	all, err := packages.Load(&packages.Config{Mode: packages.NeedName}, module+"...")
	if err != nil {
		return nil, err
	}
	var public []string
	for _, p := range all {
		if p.Name != "main" && !strings.Contains(p.PkgPath, "/internal/") {
			public = append(public, p.PkgPath)
		}
	}
	return packages.Load(&packages.Config{Mode: packages.NeedName | packages.NeedTypes | packages.NeedSyntax}, public...)
})

// library gives the public packages by their paths within the module.
func library(t *testing.T) map[string]*types.Package {
	loaded, err := loadLibrary()
	must(t, err)
	if packages.PrintErrors(loaded) > 0 {
		t.FailNow()
	}
	byPath := map[string]*types.Package{}
	for _, p := range loaded {
		byPath[strings.TrimPrefix(p.PkgPath, module)] = p.Types
	}
	return byPath
}

func recordLibrary(t *testing.T, release string) {
	for path, p := range library(t) {
		var data bytes.Buffer
		must(t, gcexportdata.Write(&data, token.NewFileSet(), p)) // an empty set leaves out the files' names
		write(t, data.Bytes(), release, "library", path+".export")
	}
}

func TestEveryReleasedGoNameIsCompatible(t *testing.T) {
	eachRelease(t, func(t *testing.T, release string) {
		dir, now := filepath.Join(release, "library"), library(t)
		must(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, _ fs.DirEntry, err error) error {
			path, isPackage := strings.CutSuffix(name, ".export")
			if err != nil || !isPackage {
				return err
			}
			if now[path] == nil {
				t.Errorf("the package %s is gone", path)
				return nil
			}
			then, err := gcexportdata.Read(bytes.NewReader(read(t, dir, name)), token.NewFileSet(), map[string]*types.Package{}, module+path)
			must(t, err)
			for _, change := range apidiff.Changes(then, now[path]).Changes {
				if !change.Compatible {
					t.Errorf("%s.%s", path, change.Message)
				}
			}
			return nil
		}))
	})
}

// addLibrary adds the JSON names of the library's fields, which apidiff does not compare.
func (n names) addLibrary(t *testing.T) {
	for path, p := range library(t) {
		for _, name := range p.Scope().Names() {
			fields, isStruct := p.Scope().Lookup(name).Type().Underlying().(*types.Struct)
			if !isStruct || !token.IsExported(name) {
				continue
			}
			for i := range fields.NumFields() {
				if key, _, _ := strings.Cut(reflect.StructTag(fields.Tag(i)).Get("json"), ","); key != "" && key != "-" {
					n.add("%s.%s.%s is %q in JSON", path, name, fields.Field(i).Name(), key)
				}
			}
		}
	}
}
