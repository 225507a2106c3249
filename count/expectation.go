package count

import (
	"cmp"
	"maps"
	"slices"

	"github.com/baccarat/baccarat/internal/dealer"
	"github.com/baccarat/baccarat/internal/ending"
	"github.com/baccarat/baccarat/internal/polynomial"
)

// expectation is what a stake of one on a wager returns, as a function of the unseen cards.
type expectation struct {
	// A part with a pairing is what those pairs add, and is weighed by the chance that cards of equal value are such a pair.
	parts []part
	// byPairs stands in for them where nothing but the pairs matters.
	byPairs *[ending.PairsCount]float64
}

type part struct {
	pairing
	returned polynomial.Polynomial[float64]
}

func newExpectation(w *dealer.Wager) *expectation {
	if byPairs := returnsByPairs(w); byPairs != nil {
		return &expectation{byPairs: byPairs}
	}
	sums := map[pairing]*polynomial.Sum[float64]{}
	for o := range polynomial.Openings() {
		for _, shown := range pairingsOf(o, w.NeedsPairs) {
			sum := sums[shown.pairing]
			for draws := range uint8(100) {
				returned := added(w, o.After[draws/10][draws%10], shown.pairs)
				if returned == 0 {
					continue
				}
				if sum == nil {
					sum = polynomial.NewSum[float64](ending.CoupCards)
					sums[shown.pairing] = sum
				}
				sum.Add(o.With(draws/10).With(draws%10), float64(o.Orders)*returned)
			}
		}
	}
	e := new(expectation)
	for _, pairing := range slices.SortedFunc(maps.Keys(sums), comparePairings) {
		e.parts = append(e.parts, part{pairing, sums[pairing].Take()})
	}
	return e
}

// returnsByPairs is nil where the totals matter.
func returnsByPairs(w *dealer.Wager) *[ending.PairsCount]float64 {
	var returned [ending.PairsCount]float64
	for pairs := range ending.PairsCount {
		gain := w.Gain(ending.Of(0, pairs))
		for totals := range ending.TheChart().TotalsCount() {
			if w.Gain(ending.Of(totals, pairs)) != gain {
				return nil
			}
		}
		returned[pairs] = 1 + gain
	}
	return &returned
}

func comparePairings(a, b pairing) int {
	return cmp.Or(cmp.Compare(a.pairs, b.pairs), cmp.Compare(a.player, b.player), cmp.Compare(a.banker, b.banker))
}

// added is what these pairs add to the return on a stake of one, by inclusion and
// exclusion. With none, it is the whole return, so a loss makes no term.
func added(w *dealer.Wager, totals ending.Totals, p ending.Pairs) float64 {
	player, banker := p.Player(), p.Banker()
	gain := func(p ending.Pairs) float64 { return w.Gain(ending.Of(totals, p)) }
	switch {
	case p == 0:
		return gain(0) + 1
	case player == ending.NoPair || banker == ending.NoPair:
		return gain(p) - gain(0)
	}
	return (gain(p) - gain(ending.Apart(player, ending.NoPair))) - (gain(ending.Apart(ending.NoPair, banker)) - gain(0))
}

// evaluator is one worker's room to evaluate an expectation.
type evaluator struct {
	*expectation
	withPairs bool
	ways      polynomial.LanesEvaluator
	chances   [polynomial.Lanes]pairChances
}

// evs gives the gain on a stake of one in the next coup of each shoe. It is NaN where fewer than six cards are unseen.
func (e *evaluator) evs(unseen *[polynomial.Lanes]ending.Shoe) (evs [polynomial.Lanes]float64) {
	if e.byPairs == nil {
		e.ways.Load(unseen)
	}
	for lane := range unseen {
		if e.byPairs != nil {
			evs[lane] = e.returnedByPairs(&unseen[lane])
		} else if e.withPairs {
			e.chances[lane].fill(&unseen[lane])
		}
	}
	for _, part := range e.parts {
		for lane, returned := range e.ways.Ways(part.returned) {
			evs[lane] += returned * e.chances[lane].of(part.pairing)
		}
	}
	for lane := range unseen {
		evs[lane] = evs[lane]/float64(ending.Ways(unseen[lane].Size, ending.CoupCards)) - 1
	}
	return evs
}

func (e *expectation) returnedByPairs(unseen *ending.Shoe) (returned float64) {
	for pairs, ways := range unseen.PairWays() {
		returned += e.byPairs[pairs] * float64(ways)
	}
	return returned
}
