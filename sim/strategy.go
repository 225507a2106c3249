package sim

import (
	"cmp"
	"context"
	"slices"

	"github.com/baccarat/baccarat/internal/dealer"
	"github.com/baccarat/baccarat/internal/ending"
	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/road"
	"github.com/baccarat/baccarat/say"
)

// Strategy is a betting system of your own. One value plays one session, so it may
// keep what it likes in its own fields.
type Strategy interface {
	// Play is called before each coup, and stakes with [Table.Bet] or sits the coup
	// out. An error ends the whole run, which returns it; so does a panic, which the run passes on.
	Play(t *Table) error
}

// StrategyFunc is a [Strategy] that is just a function.
type StrategyFunc func(t *Table) error

// Play calls the function.
func (f StrategyFunc) Play(t *Table) error { return f(t) }

// Table is what a [Strategy] sees before a coup, and where it stakes. It holds nothing
// of the coup to come. Use it, and what it gives, only until Play returns.
type Table struct {
	terms   *terms
	purse   *purse
	results []road.Result
	state   uint16 // of the pattern
	past    past
	stakes  []stake
	refused error         // by Bet
	named   *dealer.Wager // last, by Bet
}

type stake struct {
	wager  *dealer.Wager
	amount money.Amount
}

// Unit is the plan's, or its default.
func (t *Table) Unit() money.Amount { return t.terms.Unit }

// Bankroll is what the session began with.
func (t *Table) Bankroll() money.Amount { return t.terms.Bankroll }

// Minimum is the smallest stake on the plan's wager. A session with less is ruined.
func (t *Table) Minimum() money.Amount { return t.terms.minimum }

// Chips is what the session holds, before any stake on this coup.
func (t *Table) Chips() money.Amount { return t.purse.chips }

// Coups counts those of the session so far, with those sat out.
func (t *Table) Coups() int { return t.purse.coups }

// Last gives what was staked on the last coup, and what that gained or lost.
func (t *Table) Last() (staked, net money.Amount) { return t.purse.last.Staked, t.purse.last.Net }

// Results are those of this shoe so far. [road.New] draws them as scoreboards.
func (t *Table) Results() []road.Result { return slices.Clip(t.results) }

// Wager is the one that the plan backs on this coup. It is "" while a plan to follow
// or oppose has no last winner.
func (t *Table) Wager() string { return t.terms.pattern.wagerAt(t.state).Name }

// Leave ends the session before this coup. Any stakes on it are taken back.
func (t *Table) Leave() { t.purse.left = true }

// Bet adds to the stake on a wager. As at a table, the stake is cut down to the maximum
// and to the chips that are left, and none is placed if those are below the minimum.
// Nor is one placed that asks for less than the minimum, and the report counts those.
// An amount of zero, or the wager "", stakes nothing. To name a wager that the rules
// do not offer, or a negative amount, is an error that ends the run.
func (t *Table) Bet(wager string, amount money.Amount) error {
	t.refused = cmp.Or(t.refused, t.bet(wager, amount))
	return t.refused
}

// wager saves a look-up, since a strategy names the same one again and again.
func (t *Table) wager(name string) (_ *dealer.Wager, err error) {
	if t.named == nil || t.named.Name != name {
		t.named, err = t.terms.wager(name)
	}
	return t.named, err
}

func (t *Table) bet(wager string, amount money.Amount) error {
	if wager == "" {
		return nil
	}
	w, err := t.wager(wager)
	if err != nil || amount == 0 {
		return err
	}
	left, earlier := t.purse.chips, -1
	for i, s := range t.stakes {
		if left -= s.amount; s.wager == w {
			earlier = i
		}
	}
	switch {
	case amount < 0:
		return say.Fail("sim.stake-below-minimum", "amount", amount, "min", w.Min, "wager", w.Name)
	case earlier >= 0:
		t.stakes[earlier].amount += min(amount, w.Max-t.stakes[earlier].amount, left)
	case amount < w.Min:
		t.purse.belowMinimum++
	case left >= w.Min:
		t.stakes = append(t.stakes, stake{w, min(amount, w.Max, left)})
	}
	return nil
}

// strategist plays a [Strategy], coup by coup.
type strategist struct {
	newStrategy func() Strategy
	strategy    Strategy
	table       Table
}

func (s *strategist) sit() { s.strategy = s.newStrategy() }

func (s *strategist) newShoe(cards shoeCards) {
	t := &s.table
	t.results, t.state, t.past = t.results[:0], 0, past{cards: cards}
}

func (s *strategist) backed() []*dealer.Wager {
	var wagers []*dealer.Wager
	for _, stake := range s.table.stakes {
		wagers = append(wagers, stake.wager)
	}
	return wagers
}

func (s *strategist) play(ctx context.Context, p *purse, coups dealer.Coups) error {
	t, chart := &s.table, ending.TheChart()
	t.purse = p
	for i, e := range coups.Endings {
		t.stakes = t.stakes[:0]
		if err := cmp.Or(s.strategy.Play(t), t.refused, ctx.Err()); err != nil {
			return err
		}
		if p.left {
			t.stakes = t.stakes[:0]
			break
		}
		var paid dealer.Payment
		for _, stake := range t.stakes {
			paid = paid.Plus(stake.wager.Pay(stake.amount, stake.wager.LineOf(&coups, i)))
		}
		winner, pairs := chart.Winner[e.Totals()], e.Pairs()
		t.state = t.terms.pattern.states[t.state].next[winner]
		t.results = append(t.results, road.Result{
			Winner: ending.Winners[winner], PlayerPair: pairs.Player() != ending.NoPair, BankerPair: pairs.Banker() != ending.NoPair,
		})
		if p.settle(paid); p.decided(t.terms) {
			break
		}
	}
	return nil
}
