package sim

import (
	"cmp"
	"slices"

	"github.com/baccarat/baccarat/house"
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

// Table is what a [Strategy] sees before a coup, and where it stakes. It shows nothing
// of the coup to come. Use it, and what it gives, only until Play returns.
type Table struct {
	terms *terms
	purse *purse
	// So many coups of the shoe are played. What follows is made from them when a strategy asks.
	shoe     shoe
	played   int
	state    uint16 // of the pattern, after so many coups
	followed int
	results  []road.Result
	past     past

	spots   []spot       // for each wager that Bet has named, in the rules' order, so that sums do not depend on earlier sessions
	staked  money.Amount // on them all
	refused error        // by Bet
}

// spot is where the stake on one wager lies.
type spot struct {
	name           string
	number         int // of the wager in the rules
	wager          *dealer.Wager
	stake, settled money.Amount // on this coup, and on the last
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
func (t *Table) Results() []road.Result {
	if len(t.results) < t.played {
		t.addResults()
	}
	return t.results[:t.played:t.played]
}

// addResults takes the coups to come too, since one short loop is quicker than a step before each.
func (t *Table) addResults() {
	t.shoe.KeepPairs()
	all, winners := t.results, &t.terms.chart.Winner
	for _, e := range t.shoe.Endings()[len(all):] {
		all = append(all, results[e.Pairs()][winners[e.Totals()]])
	}
	t.results = all
}

// Wager is the one that the plan backs on this coup. It is "" while a plan to follow
// or oppose has no last winner.
func (t *Table) Wager() string {
	p := t.terms.pattern
	for ; !p.fixed() && t.followed < t.played; t.followed++ {
		t.state = p.states[t.state].next[t.terms.chart.Winner[t.shoe.Endings()[t.followed].Totals()]]
	}
	return p.wagers[p.states[t.state].wager].Name
}

// Leave ends the session before this coup. Any stakes on it are taken back.
func (t *Table) Leave() { t.purse.left = true }

// Bet adds to the stake on a wager. As at a table, the stake is cut down to the maximum
// and to the chips that are left, and none is placed if those are below the minimum.
// Nor is one placed that asks for less than the minimum, and the report counts those.
// An amount of zero, or the wager "", stakes nothing. To name a wager that the rules
// do not offer, or a negative amount, is an error that ends the run.
func (t *Table) Bet(wager string, amount money.Amount) error {
	s := t.spotOf(wager)
	if s == nil {
		return t.addSpot(wager, amount)
	}
	w, left := s.wager, t.purse.chips-t.staked
	switch {
	case s.stake > 0 && amount > 0, amount >= w.Min && left >= w.Min:
		amount = min(amount, w.Max-s.stake, left)
		s.stake, t.staked = s.stake+amount, t.staked+amount
	case amount < 0:
		t.refused = cmp.Or[error](t.refused, say.Fail("sim.stake-below-minimum", "amount", amount, "min", w.Min, "wager", w.Name))
	case amount > 0 && amount < w.Min:
		t.purse.belowMinimum++
	}
	return t.refused
}

// spotOf is quicker than a map, since a strategy names the same few wagers again and again.
func (t *Table) spotOf(wager string) *spot {
	for i := range t.spots {
		if t.spots[i].name == wager {
			return &t.spots[i]
		}
	}
	return nil
}

// addSpot is [Table.Bet] for a wager that has not been named before.
func (t *Table) addSpot(wager string, amount money.Amount) error {
	if wager == "" || t.refused != nil {
		return t.refused
	}
	w, err := t.terms.wager(wager)
	if t.refused = err; err != nil {
		return err
	}
	if w.NeedsPairs {
		t.shoe.KeepPairs()
	}
	t.spots = append(t.spots, spot{name: wager, wager: w, number: slices.IndexFunc(t.terms.rules.Wagers, func(w house.Wager) bool { return w.Name == wager })})
	slices.SortFunc(t.spots, func(a, b spot) int { return a.number - b.number })
	return t.Bet(wager, amount)
}

var results = func() (all [ending.PairsCount][len(ending.Winners)]road.Result) {
	for pairs := range ending.PairsCount {
		for i, winner := range ending.Winners {
			all[pairs][i] = road.Result{Winner: winner, PlayerPair: pairs.Player() != ending.NoPair, BankerPair: pairs.Banker() != ending.NoPair}
		}
	}
	return all
}()
