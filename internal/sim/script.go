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
		rewrite(file)
		s.program, err = starlark.FileProgram(file, predeclared(nil).Has)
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
