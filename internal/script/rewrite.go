package script

import (
	"sync/atomic"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/baccarat/baccarat/say"
)

// Starlark checks its limits only between calls and turns of a loop, so a script
// is rewritten to use these names, which no script can write itself.
const (
	// lineHook hears each statement's line. A thread that is stuck in one built-in
	// cannot be asked where it is, so it says so beforehand.
	lineHook = "<line>"
	// factorHook wraps the right side of each product, since [0] * n takes all its
	// memory at once, before the guard can see it.
	factorHook = "<factor>"

	// maxItems is the longest range, and the longest result of repeating.
	maxItems = 1_000_000
)

func rewrite(file *syntax.File) {
	syntax.Walk(file, func(node syntax.Node) bool {
		switch n := node.(type) {
		case *syntax.File:
			n.Stmts = withLines(n.Stmts)
		case *syntax.DefStmt:
			n.Body = withLines(n.Body)
		case *syntax.ForStmt:
			n.Body = withLines(n.Body)
		case *syntax.WhileStmt:
			n.Body = withLines(n.Body)
		case *syntax.IfStmt:
			n.True, n.False = withLines(n.True), withLines(n.False)
		case *syntax.BinaryExpr:
			if n.Op == syntax.STAR {
				n.Y = through(factorHook, n.OpPos, n.Y)
			}
		case *syntax.AssignStmt:
			if n.Op == syntax.STAR_EQ {
				n.RHS = through(factorHook, n.OpPos, n.RHS)
			}
		}
		return true
	})
}

func withLines(statements []syntax.Stmt) []syntax.Stmt {
	var all []syntax.Stmt
	for _, statement := range statements {
		at := syntax.Start(statement)
		line := &syntax.Literal{Token: syntax.INT, TokenPos: at, Value: int64(at.Line)}
		all = append(all, &syntax.ExprStmt{X: through(lineHook, at, line)}, statement)
	}
	return all
}

// through writes hook[x].
func through(hook string, at syntax.Position, x syntax.Expr) syntax.Expr {
	return &syntax.IndexExpr{X: &syntax.Ident{NamePos: at, Name: hook}, Lbrack: at, Y: x, Rbrack: at}
}

// hook is a function that takes its argument as an index, which costs far less than a call.
type hook struct {
	starlark.NoneType
	apply func(starlark.Value) starlark.Value
}

func (h *hook) Get(x starlark.Value) (_ starlark.Value, found bool, _ error) {
	return h.apply(x), true, nil
}

// predeclared gives the names that a rewritten script needs.
func predeclared(underWay *atomic.Int32) starlark.StringDict {
	return starlark.StringDict{
		lineHook: &hook{apply: func(line starlark.Value) starlark.Value {
			number, _ := starlark.AsInt32(line) // withLines wrote it
			underWay.Store(int32(number))
			return line
		}},
		factorHook: &hook{apply: func(y starlark.Value) starlark.Value { return factor{y} }},
		"range":    starlark.NewBuiltin("range", shortRange),
	}
}

// factor hides a value from Starlark's own product, which then asks the factor.
type factor struct{ starlark.Value }

func (f factor) Binary(op syntax.Token, x starlark.Value, _ starlark.Side) (starlark.Value, error) {
	if items := max(repeated(x, f.Value), repeated(f.Value, x)); items > maxItems {
		return nil, say.Fail("script.long-product", "items", int64(min(items, 1e18)), "max", maxItems)
	}
	return starlark.Binary(op, x, f.Value)
}

// repeated is the length of a list or string times a number, and otherwise zero.
func repeated(sequence, times starlark.Value) float64 {
	n, _ := starlark.AsFloat(times)
	if length := starlark.Len(sequence); length > 0 && n > 0 {
		return float64(length) * n
	}
	return 0
}

// shortRange keeps list(range(n)) and max(range(n)) from taking all memory or time.
func shortRange(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	numbers, err := starlark.Universe["range"].(*starlark.Builtin).CallInternal(thread, args, kwargs)
	if err == nil && uint(starlark.Len(numbers)) > maxItems {
		return nil, say.Fail("script.long-range", "items", uint(starlark.Len(numbers)), "max", maxItems)
	}
	return numbers, err
}
