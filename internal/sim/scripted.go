package sim

import (
	"context"
	"errors"
	"fmt"
	"math"

	"go.starlark.net/starlark"

	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/money"
)

// scripted plays a user's system.
type scripted struct {
	script *script
	thread *starlark.Thread
	pulse  *pulse
	bet    starlark.Value // the script's function, once its file has run
	view   view
	stakes []stake // of the latest coup
}

type stake struct {
	wager  *wager
	amount money.Amount
}

func newScripted(t *table, s *script, guard *guard) *scripted {
	thread := &starlark.Thread{
		Print: func(_ *starlark.Thread, line string) { s.print(line) },
		Load: func(*starlark.Thread, string) (starlark.StringDict, error) {
			return nil, errors.New("a system is one file; copy in what it needs")
		},
		OnMaxSteps: func(thread *starlark.Thread) {
			thread.Cancel(fmt.Sprintf("stopped after %s steps on one coup; look for a loop that never ends", text.Count(maxSteps)))
		},
	}
	thread.SetMaxExecutionSteps(maxSteps)
	context.AfterFunc(guard.ctx, func() { thread.Cancel("the run is over") })
	return &scripted{script: s, thread: thread, pulse: guard.watch(s.name), view: view{table: t}}
}

// guarded runs Starlark code within the limits on one call.
func (s *scripted) guarded(run func() error) error {
	s.thread.Steps = 0
	s.pulse.calls.Add(1)
	defer s.pulse.calls.Add(1)
	if err := run(); err != nil {
		return s.script.fault(err, s.pulse.line.Load())
	}
	return nil
}

func (s *scripted) load() error {
	globals, err := s.script.program.Init(s.thread, predeclared(s.pulse))
	if err != nil {
		return err
	}
	// Nothing may pass from one session to the next, or the workers would matter.
	globals.Freeze()
	bet, ok := globals["bet"].(*starlark.Function)
	if s.pulse.line.Store(0); ok {
		s.pulse.line.Store(bet.Position().Line)
	}
	if !ok || bet.NumParams() != 1 {
		return errors.New(`a system needs a function "def bet(table):" that returns the next stake`)
	}
	s.bet = bet
	return nil
}

func (s *scripted) sit() error {
	s.view.sit()
	if s.bet == nil {
		return s.guarded(s.load)
	}
	return nil
}

func (s *scripted) newShoe() { s.view.newShoe() }

func (s *scripted) backed() []*wager {
	var wagers []*wager
	for _, stake := range s.stakes {
		wagers = append(wagers, stake.wager)
	}
	return wagers
}

func (s *scripted) play(p *purse, finishes []finish) error {
	s.view.purse = p
	for _, f := range finishes {
		if err := s.guarded(s.ask); err != nil {
			return err
		}
		var paid payment
		for _, stake := range s.stakes {
			paid = paid.plus(stake.wager.pay(stake.amount, stake.wager.line(f)))
		}
		s.view.see(f, paid)
		if p.settle(paid); p.decided(s.view.table) {
			break
		}
	}
	return nil
}

// ask calls the script and places the stakes that it returns.
func (s *scripted) ask() error {
	s.stakes = s.stakes[:0]
	answer, err := starlark.Call(s.thread, s.bet, starlark.Tuple{&s.view}, nil)
	if err != nil || answer == starlark.None {
		return err
	}
	byWager, ok := answer.(*starlark.Dict)
	if !ok {
		return s.place(s.view.wager(), answer)
	}
	for key, amount := range byWager.Entries() {
		name, ok := starlark.AsString(key)
		if !ok {
			return fmt.Errorf(`bet returned a dict with a key of type %s; its keys are wagers, as in {"banker": 10}`, key.Type())
		}
		if _, err := s.view.table.rules.Wager(name); err != nil {
			return err
		}
		if err := s.place(s.view.table.wagers[name], amount); err != nil {
			return err
		}
	}
	return nil
}

// place cuts a stake down to the maximum and to the chips not yet staked. It
// places nothing if w is nil, or if what is left is below the minimum.
func (s *scripted) place(w *wager, asked starlark.Value) error {
	units, ok := starlark.AsFloat(asked)
	switch {
	case !ok:
		return fmt.Errorf(`bet returned a stake of type %s; return an amount, a dict such as {"banker": 10}, or None to sit out`, asked.Type())
	case units < 0 || math.IsNaN(units):
		return fmt.Errorf("bet returned a stake of %g; a stake is zero or more", units)
	case units == 0 || w == nil:
		return nil
	}
	amount := money.Amount(min(math.Round(units*centsInUnit), float64(w.Max)))
	if amount < w.Min {
		return fmt.Errorf("bet returned a stake of %g, below the minimum of %s on %s; stake more, or 0 to sit out", units, w.Min.Short(), w.Name)
	}
	left := s.view.purse.chips
	for _, stake := range s.stakes {
		left -= stake.amount
	}
	if left >= w.Min {
		s.stakes = append(s.stakes, stake{w, min(amount, left)})
	}
	return nil
}
