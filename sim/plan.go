package sim

import (
	"slices"

	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/say"
)

const (
	// Follow stands in place of a wager's name, and backs the hand that won last.
	Follow = "follow"
	// Oppose backs the hand that lost last.
	Oppose = "oppose"

	// MaxCoups is the length of the longest session.
	MaxCoups = 10_000_000
	// MaxSystems is the most systems that one run compares.
	MaxSystems = 32
	// MaxTrace is the most coups in a trace.
	MaxTrace = 100_000

	mostBands = 50
	// ceiling leaves room for one more coup's wins before chips would overflow.
	ceiling = 10_000 * money.Max
)

// Plan is how a session is played. Systems, Wager and Coups must be given.
type Plan struct {
	// Systems each play the same coups, with a bankroll of their own.
	Systems []System `json:"-"`
	// Wager is a wager's name, [Follow] or [Oppose]. A strategy may stake on others, but
	// this one's minimum decides when a session is ruined. A system file with a bet
	// has its own [System.Wagers] in place of it.
	Wager string `json:"wager"`
	// Unit, if it is zero, is the table's minimum, and Bankroll is a hundred units.
	Unit     money.Amount `json:"unit"`
	Bankroll money.Amount `json:"bankroll"`
	// MaxBet, unless it is zero, takes the place of the table's maximum on Wager.
	MaxBet money.Amount `json:"max_bet"`
	// Target, unless it is zero, is the chips with which a session ends.
	Target money.Amount `json:"target,omitempty"`
	// StopLoss, unless it is zero, ends a session that has lost so much. No stake is cut down to it.
	StopLoss money.Amount `json:"stop_loss,omitempty"`
	// Coups is the most coups in a session.
	Coups int `json:"coups"`
	// Bands asks for the chips in the course of a session, and not only at its end.
	Bands bool `json:"-"`
	// Trace asks a [Replay] for each of its first [MaxTrace] coups.
	Trace bool `json:"-"`
}

func (p Plan) hasStrategy() bool {
	return slices.ContainsFunc(p.Systems, func(s System) bool { return s.New != nil })
}

func (p Plan) checkAmounts() error {
	fields := []string{"unit", "bankroll", "max_bet", "target", "stop_loss"}
	for i, amount := range []money.Amount{p.Unit, p.Bankroll, p.MaxBet, p.Target, p.StopLoss} {
		if amount < 0 || amount > money.Max {
			return say.Fail("rules.amount-range", "amount", amount, "max", money.Max).At(fields[i])
		}
	}
	return nil
}

func (p Plan) checkSystems() error {
	switch {
	case len(p.Systems) < 1 || len(p.Systems) > MaxSystems:
		return say.Fail("sim.system-count", "systems", len(p.Systems), "max", MaxSystems).At("systems")
	case slices.ContainsFunc(p.Systems, func(s System) bool { return s.New == nil && s.progression == nil && s.file == nil }):
		return say.Fail("sim.no-strategy").At("systems")
	}
	return nil
}

// check is for a plan whose defaults are filled in.
func (p Plan) check() error {
	switch {
	case p.Unit > p.Bankroll:
		return say.Fail("sim.unit-above-bankroll", "unit", p.Unit, "bankroll", p.Bankroll).At("unit")
	case p.Target != 0 && p.Target <= p.Bankroll:
		return say.Fail("sim.target-too-low", "target", p.Target, "bankroll", p.Bankroll, "sum", p.Bankroll+p.Target).At("target")
	case p.Coups < 1 || p.Coups > MaxCoups:
		return say.Fail("sim.count-range", "value", p.Coups, "max", MaxCoups).At("coups")
	}
	return nil
}
