package phrase

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// use is a place in the source that makes a phrase, or compares one's id.
type use struct {
	at, id   string
	args     []string
	compares bool
	// kind is that of a value which is worded alone.
	kind string
}

// uses reads the module's source. A function, or a method of a speaker, makes phrases if it ends in id string, args ...any.
func uses(t *testing.T) (all []use) {
	files, parsed := token.NewFileSet(), []*ast.File{}
	makers := map[string]int{} // the place of the id among the parameters
	err := filepath.WalkDir("../..", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Name() == "node_modules" {
			return fs.SkipDir
		}
		if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(files, path, nil, 0)
		parsed = append(parsed, file)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	eachFunc := func(visit func(pkg string, decl ast.Decl)) {
		for _, file := range parsed {
			for _, decl := range file.Decls {
				visit(file.Name.Name, decl)
			}
		}
	}
	eachFunc(func(pkg string, decl ast.Decl) {
		if f, ok := decl.(*ast.FuncDecl); ok && idPlace(f) >= 0 {
			if f.Recv == nil {
				makers[pkg+"."+f.Name.Name] = idPlace(f)
			} else if pkg == "speech" {
				makers["."+f.Name.Name] = idPlace(f)
			}
		}
	})
	eachFunc(func(pkg string, decl ast.Decl) {
		for node := range ast.Preorder(decl) {
			at := files.Position(node.Pos()).String()
			if test, ok := node.(*ast.BinaryExpr); ok && strings.HasSuffix(nameOf(test.X), "Say.ID") {
				all = append(all, use{at: at, id: literal(test.Y), compares: true})
			}
			call, ok := node.(*ast.CallExpr)
			if !ok || call.Ellipsis.IsValid() {
				continue
			}
			if path.Ext(nameOf(call.Fun)) == ".Term" && literal(call.Args[0]) != notWritten {
				all = append(all, use{at: at, kind: literal(call.Args[0])})
			}
			for _, name := range []string{nameOf(call.Fun), pkg + "." + nameOf(call.Fun), path.Ext(nameOf(call.Fun))} {
				if place, makes := makers[name]; makes {
					all = append(all, usesOf(at, decl, call.Args[place:])...)
				}
			}
		}
	})
	return all
}

func idPlace(f *ast.FuncDecl) int {
	var names []string
	for _, field := range f.Type.Params.List {
		for _, name := range field.Names {
			names = append(names, name.Name)
		}
	}
	if !strings.HasSuffix(" "+strings.Join(names, " "), " id args") {
		return -1
	}
	return len(names) - 2
}

// usesOf takes an id that is written out, or else each that the function assigns to its variable.
func usesOf(at string, within ast.Decl, args []ast.Expr) (all []use) {
	var names, ids []string
	for pair := range slices.Chunk(args[1:], 2) {
		names = append(names, literal(pair[0]))
	}
	for node := range ast.Preorder(within) {
		if assign, ok := node.(*ast.AssignStmt); ok && nameOf(args[0]) != "" {
			if i := slices.IndexFunc(assign.Lhs, func(e ast.Expr) bool { return nameOf(e) == nameOf(args[0]) }); i >= 0 {
				ids = append(ids, literal(assign.Rhs[min(i, len(assign.Rhs)-1)]))
			}
		}
	}
	if ids == nil {
		ids = []string{literal(args[0])}
	}
	for _, id := range ids {
		all = append(all, use{at: at, id: id, args: names})
	}
	return all
}

func nameOf(e ast.Expr) string {
	switch e := e.(type) {
	case *ast.Ident:
		return e.Name
	case *ast.CallExpr:
		return nameOf(e.Fun) + "()"
	case *ast.SelectorExpr:
		return nameOf(e.X) + "." + e.Sel.Name
	}
	return ""
}

func literal(e ast.Expr) string {
	if written, ok := e.(*ast.BasicLit); ok {
		s, _ := strconv.Unquote(written.Value)
		return s
	}
	return notWritten
}

const notWritten = "(not written out)"

var termInScript = regexp.MustCompile(`\b(?:term|titles)\("([\w-]+)"`)

// termsOfPage lists the kinds of value that the page's scripts word alone.
func termsOfPage(t *testing.T) (all []use) {
	scripts := os.DirFS("../../web/static/js")
	err := fs.WalkDir(scripts, ".", func(name string, _ fs.DirEntry, err error) error {
		source, _ := fs.ReadFile(scripts, name) // a folder has none
		for _, found := range termInScript.FindAllSubmatch(source, -1) {
			all = append(all, use{at: name, kind: string(found[1])})
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return all
}
