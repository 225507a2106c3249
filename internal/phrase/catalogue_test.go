package phrase

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/tidwall/gjson"
)

// use is a place in the source that makes a phrase, or compares one's id.
type use struct {
	at, id   string
	args     []string
	compares bool
}

// uses reads the module's source. A function makes phrases if it ends in id string, args ...any.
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
			makers[pkg+"."+f.Name.Name] = idPlace(f)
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
			for _, name := range []string{nameOf(call.Fun), pkg + "." + nameOf(call.Fun)} {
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
	if f.Recv != nil || !strings.HasSuffix(" "+strings.Join(names, " "), " id args") {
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
	return "(not written out)"
}

// checker follows entries into their variants, parts and terms.
type checker struct {
	*testing.T
	reached map[string]bool
}

func (c checker) entry(at, id string, args []string) {
	if c.reached[id] = true; Catalogue()[id] == nil {
		c.Errorf("%s: %s has no sentence", at, id)
	}
	c.variant(at+": "+id, Catalogue()[id], args)
}

func (c checker) variant(at string, entry any, args []string) {
	variants, _ := entry.(map[string]any)
	if by, _ := variants["?"].(string); variants != nil && (!slices.Contains(args, by) || variants["other"] == nil) {
		c.Errorf("%s goes by %q, so it needs that argument and the variant other", at, by)
	}
	for key, variant := range variants {
		if key != "?" {
			c.variant(at, variant, args)
		}
	}
	sentence, _ := entry.(string)
	if len(sentence) > 1 && strings.HasSuffix(sentence, ".") {
		c.Errorf("%s has a full stop, which is for its reader to add", at)
	}
	for sentence != "" {
		var placeholder string
		if _, placeholder, sentence = cutPlaceholder(sentence); placeholder != "" {
			c.placeholder(at, strings.Split(strings.ToLower(placeholder)+"::", ":"), args)
		}
	}
}

func (c checker) placeholder(at string, parts, args []string) {
	name, kind, join := parts[0], parts[1], parts[2]
	if strings.Contains(name, ".") {
		c.entry(at, name, args)
	} else if !slices.Contains(args, name) {
		c.Errorf("%s needs the argument %s", at, name)
	}
	if join != "" {
		c.entry(at, "join."+join, nil)
	}
	switch kind {
	case "", "wager", "quote", "count", "money", "percent", "fine-percent", "finest-percent":
	case "card":
		c.entry(at, "term.card", []string{"rank", "suit"})
	default:
		c.entry(at, "term."+kind, []string{"it"})
	}
}

func TestEveryIDHasItsSentenceAndEverySentenceItsID(t *testing.T) {
	c := checker{t, map[string]bool{"full-stop": true, "join.and": true}}
	for _, u := range uses(t) {
		if !u.compares {
			c.entry(u.at, u.id, u.args)
		} else if Catalogue()[u.id] == nil {
			t.Errorf("%s: no phrase has the id %s", u.at, u.id)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(Catalogue())) {
		if !c.reached[id] {
			t.Errorf("nothing says %s", id)
		}
	}
}

func TestNoIDHasTwoSentences(t *testing.T) {
	seen := map[string]bool{}
	names, _ := fs.Glob(files, "en/*.json")
	for _, name := range names {
		data, _ := files.ReadFile(name)
		for id := range gjson.ParseBytes(data).ForEach {
			if seen[id.Str] {
				t.Errorf("%s gives %s again", name, id.Str)
			}
			seen[id.Str] = true
		}
	}
}
