package sim

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/baccarat/baccarat/internal/text"
)

const maxScriptBytes = 1 << 20

// script is a user's system, compiled.
type script struct {
	name    string
	program *starlark.Program
	print   func(line string)
}

// scriptError is a script's fault.
type scriptError struct {
	name  string
	line  int32
	cause string
}

func (e *scriptError) Error() string {
	if e.line == 0 {
		return e.name + ": " + e.cause
	}
	return fmt.Sprintf("%s, line %d: %s", e.name, e.line, e.cause)
}

// Script reads a system written in Starlark. Workers hand what it prints to
// printed, perhaps at the same time.
func Script(name string, r io.Reader, printed func(line string)) (System, error) {
	source, err := text.ReadAll(r, maxScriptBytes)
	if err != nil {
		return System{}, fmt.Errorf("%s: %w", name, err)
	}
	s := &script{name: name, print: printed}
	options := syntax.FileOptions{Set: true, While: true, TopLevelControl: true, GlobalReassign: true}
	file, err := options.Parse(name, strings.Join(text.Lines(source), "\n"), 0)
	if err == nil {
		markLines(file)
		s.program, err = starlark.FileProgram(file, func(name string) bool { return name == lineMarker })
	}
	if err != nil {
		return System{}, s.fault(err, 0)
	}
	return System{Name: name, script: s}, nil
}

// fault names the line that Starlark blames for err, or else the one given.
func (s *script) fault(err error, line int32) error {
	fault := &scriptError{name: s.name, line: line, cause: err.Error()}
	if e, ok := errors.AsType[syntax.Error](err); ok {
		fault.line, fault.cause = e.Pos.Line, e.Msg
	}
	if e, ok := errors.AsType[resolve.ErrorList](err); ok {
		fault.line, fault.cause = e[0].Pos.Line, e[0].Msg
	}
	if e, ok := errors.AsType[*starlark.EvalError](err); ok {
		for _, frame := range e.CallStack {
			if frame.Pos.Line > 0 {
				fault.line = frame.Pos.Line
			}
		}
	}
	fault.cause = strings.TrimPrefix(fault.cause, "Starlark computation cancelled: ")
	if strings.Contains(fault.cause, "frozen") {
		fault.cause += "; keep what changes in table.memory"
	}
	return fault
}

// lineMarker is a name that no script can write.
const lineMarker = "<line>"

// marker is the value of lineMarker. It takes a line as an index, which costs far
// less than a call.
type marker struct {
	starlark.NoneType
	pulse *pulse
}

func (m marker) Get(line starlark.Value) (_ starlark.Value, found bool, _ error) {
	number, err := starlark.AsInt32(line)
	m.pulse.line.Store(int32(number))
	return starlark.None, true, err
}

// markLines has each statement tell the marker its line. A thread that is stuck
// in one built-in cannot be asked where it is, so it says so beforehand.
func markLines(file *syntax.File) {
	syntax.Walk(file, func(node syntax.Node) bool {
		switch n := node.(type) {
		case *syntax.File:
			n.Stmts = marked(n.Stmts)
		case *syntax.DefStmt:
			n.Body = marked(n.Body)
		case *syntax.ForStmt:
			n.Body = marked(n.Body)
		case *syntax.WhileStmt:
			n.Body = marked(n.Body)
		case *syntax.IfStmt:
			n.True, n.False = marked(n.True), marked(n.False)
		}
		return true
	})
}

func marked(statements []syntax.Stmt) []syntax.Stmt {
	var all []syntax.Stmt
	for _, statement := range statements {
		at := syntax.Start(statement)
		all = append(all, &syntax.ExprStmt{X: &syntax.IndexExpr{
			X: &syntax.Ident{NamePos: at, Name: lineMarker}, Lbrack: at, Rbrack: at,
			Y: &syntax.Literal{Token: syntax.INT, TokenPos: at, Value: int64(at.Line)},
		}}, statement)
	}
	return all
}
