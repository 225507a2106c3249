// Package script plays users' betting systems, written in Starlark, as strategies of
// package sim. It is not public because its [Guard] judges by the whole process's memory.
package script

import (
	"errors"
	"io"
	"regexp"
	"strings"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/say"
	"github.com/baccarat/baccarat/sim"
)

const maxScriptBytes = 1 << 20

// script is a user's system, compiled.
type script struct {
	name    string
	program *starlark.Program
	print   func(line string)
	guard   *Guard
}

// Load reads a system, which is to be played within [Guard.Watch]. Workers hand what
// it prints to printed, perhaps at the same time.
func (g *Guard) Load(name string, r io.Reader, printed func(line string)) (sim.System, error) {
	s := &script{name: name, print: printed, guard: g}
	source, err := text.ReadAll(r, maxScriptBytes)
	if errors.Is(err, text.ErrTooLong) {
		err = say.Fail("file.too-long", "max", maxScriptBytes)
	}
	if err != nil {
		return sim.System{}, s.fault(err, 0)
	}
	options := syntax.FileOptions{Set: true, While: true, TopLevelControl: true, GlobalReassign: true}
	file, err := options.Parse(name, strings.Join(text.Lines(source), "\n"), 0)
	if err == nil {
		rewrite(file)
		s.program, err = starlark.FileProgram(file, predeclared(nil).Has)
	}
	if err != nil {
		return sim.System{}, s.fault(err, 0)
	}
	return sim.System{Name: name, New: func() sim.Strategy { return &session{script: s, view: view{memory: new(starlark.Dict)}} }}, nil
}

// frozen knows an error that Starlark gives no type.
var frozen = regexp.MustCompile(`cannot .* frozen (list|hash table)$`)

// fault names the line that Starlark blames for err, or else the one given.
func (s *script) fault(err error, line int32) *say.Error {
	message := err.Error()
	if e, ok := errors.AsType[syntax.Error](err); ok {
		line, message = e.Pos.Line, e.Msg
	}
	if e, ok := errors.AsType[resolve.ErrorList](err); ok {
		line, message = e[0].Pos.Line, e[0].Msg
	}
	if e, ok := errors.AsType[*starlark.EvalError](err); ok {
		for _, frame := range e.CallStack {
			if frame.Pos.Line > 0 {
				line = frame.Pos.Line
			}
		}
	}
	cause := say.New("error.foreign", "message", message)
	if ours, ok := errors.AsType[*say.Error](err); ok {
		cause = ours.Say
	} else if frozen.MatchString(message) {
		cause = say.New("script.frozen", "message", message)
	}
	return &say.Error{Say: cause, File: s.name, Line: int(line)}
}
