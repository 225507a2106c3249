package script

import (
	"math"
	"sync/atomic"
	"time"

	"go.starlark.net/starlark"

	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/say"
	"github.com/baccarat/baccarat/sim"
)

// interpreter has run a script's file, and can call its bet for any session: the
// globals are frozen, so nothing passes from one session to the next.
type interpreter struct {
	script *script
	thread *starlark.Thread
	bet    starlark.Value
	// calls is odd during a call, and line is the statement under way. The guard reads them.
	calls atomic.Uint64
	line  atomic.Int32

	// Only the guard uses these.
	callsSeen uint64
	stuck     time.Duration
}

func newInterpreter(s *script) *interpreter {
	thread := &starlark.Thread{
		Print: func(_ *starlark.Thread, line string) { s.print(line) },
		Load:  func(*starlark.Thread, string) (starlark.StringDict, error) { return nil, say.Fail("script.loads") },
	}
	thread.SetMaxExecutionSteps(maxSteps)
	return &interpreter{script: s, thread: thread}
}

// begin takes the interpreter for one call, unless it is in another.
func (in *interpreter) begin() bool {
	calls := in.calls.Load()
	return calls%2 == 0 && in.calls.CompareAndSwap(calls, calls+1)
}

// session is a script's strategy. Running the file costs too much to do for each, so
// it borrows an interpreter for each coup: the same one, while that is free.
type session struct {
	script *script
	last   *interpreter
	view   view
}

// Play calls the script and places the stakes that it returns.
func (s *session) Play(t *sim.Table) error {
	if s.last == nil || !s.last.begin() {
		s.last = s.script.guard.lend(s.script)
	}
	in := s.last
	defer in.calls.Add(1)
	s.view.turnTo(t)
	err := in.ask(&s.view)
	if err == nil {
		return nil
	}
	fault := s.script.fault(err, in.line.Load())
	if in.thread.Steps >= maxSteps {
		fault.Say = say.New("script.too-many-steps", "max", maxSteps)
	}
	return fault
}

func (in *interpreter) load() error {
	globals, err := in.script.program.Init(in.thread, predeclared(&in.line))
	if err != nil {
		return err
	}
	globals.Freeze()
	bet, ok := globals["bet"].(*starlark.Function)
	if in.line.Store(0); ok {
		in.line.Store(bet.Position().Line)
	}
	if !ok || bet.NumParams() != 1 {
		return say.Fail("script.needs-bet")
	}
	in.bet = bet
	return nil
}

func (in *interpreter) ask(v *view) error {
	// A session that ran out of steps may have had it last, and its fault is not this one's.
	if in.thread.Steps >= maxSteps {
		in.thread.Uncancel()
	}
	if in.thread.Steps = 0; in.bet == nil {
		if err := in.load(); err != nil {
			return err
		}
		in.thread.Steps = 0
	}
	answer, err := starlark.Call(in.thread, in.bet, starlark.Tuple{v}, nil)
	if err != nil || answer == starlark.None {
		return err
	}
	byWager, ok := answer.(*starlark.Dict)
	if !ok {
		return place(v.table, v.table.Wager(), answer)
	}
	for key, amount := range byWager.Entries() {
		name, _ := starlark.AsString(key)
		if name == "" {
			return say.Fail("script.key-type", "type", key.Type())
		}
		if err := place(v.table, name, amount); err != nil {
			return err
		}
	}
	return nil
}

func place(t *sim.Table, wager string, asked starlark.Value) error {
	units, ok := starlark.AsFloat(asked)
	switch {
	case !ok:
		return say.Fail("script.stake-type", "type", asked.Type())
	case units < 0 || math.IsNaN(units):
		return say.Fail("script.negative-stake", "stake", units)
	case units == 0:
		return t.Bet(wager, 0)
	}
	return t.Bet(wager, max(money.Cent, money.Amount(min(math.Round(units*centsInUnit), float64(money.Max)))))
}
