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
	// pact seeds the random number that the punters of a coup share.
	pact uint64
}

// NewDriver returns a driver whose choices the seed fixes.
func NewDriver(rules house.Rules, seed [32]byte) *Driver {
	random := rand.New(rand.NewChaCha8(seed))
	return &Driver{rules: rules, random: random, pact: random.Uint64()}
}

// Next returns the next move of the bots in these seats, or false when the table
// waits for a person or for a shoe. With nobody else seated it never stops,
// unless a banker is left with nobody who could stake, as a lone bot is.
func (d *Driver) Next(table *game.Table, bots []int) (Move, bool) {
	public := table.View(0)
	if move, ok := d.restock(table, public, bots); ok {
		return move, true
	}
	// The banker speaks first, so as not to pass a bank that has stakes against it.
	for _, seat := range slices.Concat([]int{public.Banker}, public.Waiting) {
		if slices.Contains(bots, seat) && slices.Contains(public.Waiting, seat) {
			return Move{seat, d.answer(table.View(seat))}, true
		}
	}
	if len(public.Waiting) > 0 || public.Shoe.Finished || public.Phase != game.Betting {
		return Move{}, false
	}
	return d.moveOn(table, public, bots)
}

// answer is what a bot says when the table waits for it.
func (d *Driver) answer(v game.View) game.Command {
	if d.rules.Game == house.PuntoBanco {
		return d.puntoBanco(v)
	}
	return d.againstBank(v)
}

// restock buys chips for a bot that could not stake or bank, whether or not the
// table waits for it: a seat that cannot afford the bank is never asked.
func (d *Driver) restock(table *game.Table, public game.View, bots []int) (Move, bool) {
	for _, seat := range public.Seats {
		idle := public.Phase != game.Playing && seat.Number != public.Banker && len(seat.Stakes) == 0
		if idle && seat.Stack-seat.Owed < d.Needs() && slices.Contains(bots, seat.Number) {
			if buy, ok := table.View(seat.Number).Action(game.Buy, ""); ok && buy.Max >= d.Bankroll() {
				return Move{seat.Number, game.Command{Verb: game.Buy, Amount: d.Bankroll()}}, true
			}
		}
	}
	return Move{}, false
}

// moveOn gets a table going at which everyone is ready.
func (d *Driver) moveOn(table *game.Table, public game.View, bots []int) (Move, bool) {
	for _, seat := range bots {
		v := table.View(seat)
		if _, ok := v.Action(game.Deal, ""); ok {
			return Move{seat, game.Command{Verb: game.Deal}}, true
		}
		// The stakes that this bot sat out for may have been taken back.
		if v.You != nil && d.rules.Game != house.PuntoBanco && staked(v) == 0 {
			if call, ok := d.punt(v); ok {
				return Move{seat, call}, true
			}
		}
	}
	// Nobody stakes against this bank. A person might take it over, but among
	// bots it would only go round for ever.
	people := slices.ContainsFunc(public.Seats, func(s game.Seat) bool { return !slices.Contains(bots, s.Number) })
	if people && slices.Contains(bots, public.Banker) {
		return Move{public.Banker, game.Command{Verb: game.Pass}}, true
	}
	return Move{}, false
}

// Needs is the least with which a seat can both stake and bank. It follows from the rules alone.
func (d *Driver) Needs() money.Amount {
	if d.rules.Bank == house.Players {
		return max(d.rules.MinMainStake(), d.rules.MinBank)
	}
	return d.rules.MinMainStake()
}

// Bankroll is what a bot buys when it is broke, and suits one that sits down.
func (d *Driver) Bankroll() money.Amount {
	return min(max(money.Units(1000), 40*d.rules.MinMainStake(), 10*d.rules.MinBank), money.Max/100)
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
