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
	setup      *setup
	purse      *purse
	results    []road.Result
	lastWinner ending.Winner
	stakes     []stake
	last       dealer.Payment
	refused    error         // by Bet
	named      *dealer.Wager // last, by Bet
}

type stake struct {
	wager  *dealer.Wager
	amount money.Amount
}

// Unit is the plan's, or its default.
func (t *Table) Unit() money.Amount { return t.setup.Unit }

// Bankroll is what the session began with.
func (t *Table) Bankroll() money.Amount { return t.setup.Bankroll }

// Minimum is the smallest stake on the plan's wager. A session with less is ruined.
func (t *Table) Minimum() money.Amount { return t.setup.minimum }

// Chips is what the session holds, before any stake on this coup.
func (t *Table) Chips() money.Amount { return t.purse.chips }

// Coups counts those of the session so far, with those sat out.
func (t *Table) Coups() int { return t.purse.coups }

// Last gives what was staked on the last coup, and what that gained or lost.
func (t *Table) Last() (staked, net money.Amount) { return t.last.Staked, t.last.Net }

// Results are those of this shoe so far. [road.New] draws them as scoreboards.
func (t *Table) Results() []road.Result { return slices.Clip(t.results) }

// Wager is the one that the plan backs on this coup. It is "" while a plan to follow
// or oppose has no last winner.
func (t *Table) Wager() string {
	if w := t.setup.after[t.lastWinner]; w != nil {
		return w.Name
	}
	return ""
}

// Bet adds to the stake on a wager. As at a table, the stake is cut down to the maximum
// and to the chips that are left, and none is placed if those are below the minimum.
// An amount of zero, or the wager "", stakes nothing. To name a wager that the rules
// do not offer, or to ask for less than its minimum, is an error that ends the run.
func (t *Table) Bet(wager string, amount money.Amount) error {
	t.refused = cmp.Or(t.refused, t.bet(wager, amount))
	return t.refused
}

// wager saves a look-up, since a strategy names the same one again and again.
func (t *Table) wager(name string) (_ *dealer.Wager, err error) {
	if t.named == nil || t.named.Name != name {
		t.named, err = t.setup.wager(name)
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
	case earlier >= 0 && amount > 0:
		t.stakes[earlier].amount += min(amount, w.Max-t.stakes[earlier].amount, left)
	case amount < w.Min:
		return say.Fail("sim.stake-below-minimum", "amount", amount, "min", w.Min, "wager", w.Name)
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

func (s *strategist) sit() { s.strategy, s.table.last = s.newStrategy(), dealer.Payment{} }

func (s *strategist) newShoe() { s.table.results, s.table.lastWinner = s.table.results[:0], ending.Tie }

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
		t.last = dealer.Payment{}
		for _, stake := range t.stakes {
			t.last = t.last.Plus(stake.wager.Pay(stake.amount, stake.wager.LineOf(&coups, i)))
		}
		winner, pairs := chart.Winner[e.Totals()], e.Pairs()
		t.lastWinner = lastWinnerAfter[t.lastWinner][winner]
		t.results = append(t.results, road.Result{
			Winner: ending.Winners[winner], PlayerPair: pairs.Player() != ending.NoPair, BankerPair: pairs.Banker() != ending.NoPair,
		})
		if p.settle(t.last); p.decided(t.setup) {
			break
		}
	}
	return nil
}
