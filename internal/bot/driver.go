// Package bot holds the seats that play by themselves, and the driver that
// moves them. It has no clock and no I/O: the caller sets the pace.
package bot

import (
	"math/rand/v2"
	"slices"

	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/money"
)

// Move is a command that a bot wants to give.
type Move struct {
	Seat    int
	Command game.Command
}

// Driver decides for the bots of one table. A bot's move follows from its own
// view and the random source alone, so a restored table needs no saved bots.
type Driver struct {
	rules  house.Rules
	random *rand.Rand
}

// NewDriver returns a driver whose choices the seed fixes.
func NewDriver(rules house.Rules, seed [32]byte) *Driver {
	return &Driver{rules: rules, random: rand.New(rand.NewChaCha8(seed))}
}

// Next returns the next move of the bots in these seats, or false when the table
// waits for a person or for a shoe. With nobody else seated, it never stops.
func (d *Driver) Next(table *game.Table, bots []int) (Move, bool) {
	public := table.View(0)
	for _, seat := range public.Waiting {
		if slices.Contains(bots, seat) {
			return Move{seat, d.answer(table.View(seat))}, true
		}
	}
	if len(public.Waiting) > 0 || public.Shoe.Finished {
		return Move{}, false
	}
	// Everyone is ready, or nobody can afford to bank.
	for _, seat := range bots {
		if command, ok := d.moveOn(table.View(seat)); ok {
			return Move{seat, command}, true
		}
	}
	return Move{}, false
}

// answer is what a bot says when the table waits for it.
func (d *Driver) answer(v game.View) game.Command {
	switch {
	case v.Phase == game.Betting && len(v.You.Stakes) == 0 && d.broke(v):
		return game.Command{Verb: game.Buy, Amount: d.Bankroll()}
	case d.rules.Game == house.PuntoBanco:
		return d.puntoBanco(v)
	}
	return d.againstBank(v)
}

// moveOn is what a bot says to get a table going that waits for nobody.
func (d *Driver) moveOn(v game.View) (game.Command, bool) {
	_, deals := legal(v, game.Deal, "")
	switch {
	case v.You == nil:
		return game.Command{}, false
	case deals:
		return game.Command{Verb: game.Deal}, true
	case v.Phase == game.Betting:
		// Nobody will stake against this bank.
		return game.Command{Verb: game.Pass}, v.Banker == v.You.Number
	}
	return game.Command{Verb: game.Buy, Amount: d.Bankroll()}, d.broke(v)
}

// Bankroll is what a bot buys when it is broke, and suits one that sits down.
func (d *Driver) Bankroll() money.Amount {
	return min(max(money.Units(1000), 40*d.minimum(), 10*d.rules.MinBank), money.Max/100)
}

// minimum is the smallest main stake.
func (d *Driver) minimum() money.Amount {
	if len(d.rules.Wagers) > 0 {
		return d.rules.Wagers[0].Min
	}
	return d.rules.MinStake
}

// broke reports whether a bot should buy chips, and can.
func (d *Driver) broke(v game.View) bool {
	needs := d.minimum()
	if v.Phase != game.Betting {
		needs = d.rules.MinBank
	}
	buy, ok := legal(v, game.Buy, "")
	return ok && buy.Max >= d.Bankroll() && v.Banker != v.You.Number && v.You.Stack-v.You.Owed < needs
}

func legal(v game.View, verb game.Verb, wager string) (game.Action, bool) {
	i := slices.IndexFunc(v.Legal, func(a game.Action) bool { return a.Verb == verb && a.Wager == wager })
	if i < 0 {
		return game.Action{}, false
	}
	return v.Legal[i], true
}

// sized gives an action an amount near want: in whole multiples of unit where
// its limits allow.
func sized(a game.Action, want, unit money.Amount) game.Command {
	amount := min(max(want/unit*unit, a.Min), a.Max)
	return game.Command{Verb: a.Verb, Wager: a.Wager, Amount: amount / a.Step * a.Step}
}

func (d *Driver) chance(p float64) bool { return d.random.Float64() < p }

// part is a random share of an amount, from low to high percent.
func (d *Driver) part(amount money.Amount, low, high int) money.Amount {
	return amount / 100 * money.Amount(low+d.random.IntN(high-low+1))
}
