package solve

import (
	"math/big"
	"slices"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/money"
)

// model is either game, as departures from a coup that is played by the chart.
//
// The punters have a few options, such as to stand on 2-3. Their strategy is a
// list of terms: term 0 is 1, and each other term is the chance of an option.
// Every count of deals is linear in that strategy, so it is kept as a list of
// the same terms. The banker's strategy is a chance of departing in each spot.
type model struct {
	deals int64
	terms int
	// decisions groups the options, by their terms. The options of one decision
	// exclude each other.
	decisions [][]int
	// byChart counts the deals when the banker never departs.
	byChart []tally
	spots   []*spot

	punter, banker payoff
}

// spot is one of the banker's decisions.
type spot struct {
	Spot
	free, chartDraws bool
	// reach counts the deals that come here, and swing what departing changes.
	reach []int64
	swing []tally
}

func newModel(decisions [][]int, rightShare *big.Rat, commission money.Rate) *model {
	m := &model{decisions: decisions, terms: 1 + len(slices.Concat(decisions...))}
	m.byChart = make([]tally, m.terms)
	m.punter, m.banker = payoffs(rightShare, big.NewRat(int64(commission), int64(money.Whole)))
	return m
}

// addSpot adds a spot in which the chart is read against the given side.
func (m *model) addSpot(rules house.Rules, at Spot, side int) *spot {
	draw, stand := rules.BankerMay(at.Total, at.Thirds[side])
	s := &spot{
		Spot: at, free: draw && stand, chartDraws: coup.BankerDraws(at.Total, at.Thirds[side]),
		reach: make([]int64, m.terms), swing: make([]tally, m.terms),
	}
	m.spots = append(m.spots, s)
	return s
}

// count adds to one term some deals that come to a spot, as they end if the
// banker draws and if the banker stands. A sign of -1 takes them away.
func (m *model) count(s *spot, term int, sign int64, drawn, stood tally) {
	usual, other := stood, drawn
	if s.chartDraws {
		usual, other = drawn, stood
	}
	for e := range usual {
		m.byChart[term][e] += sign * usual[e]
		s.swing[term][e] += sign * (other[e] - usual[e])
		s.reach[term] += sign * usual[e]
	}
}

// counts gives the deals when the banker departs just where that is certain.
func (m *model) counts(departs []*big.Rat) []tally {
	counts := slices.Clone(m.byChart)
	for i, s := range m.spots {
		if departs[i].IsInt() && departs[i].Sign() > 0 {
			for term := range counts {
				counts[term].add(s.swing[term])
			}
		}
	}
	return counts
}

// play gives the chance of each verdict under the two strategies.
func (m *model) play(punters, departs []*big.Rat) chances {
	counts, weights := m.counts(departs), slices.Clone(punters)
	for i, s := range m.spots {
		if !departs[i].IsInt() {
			counts = append(counts, s.swing...)
			for _, chance := range punters {
				weights = append(weights, mul(chance, departs[i]))
			}
		}
	}
	var all chances
	for e := range all {
		column := make([]*big.Rat, len(counts))
		for i := range counts {
			column[i] = whole(counts[i][e])
		}
		all[e] = quo(dot(column, weights), whole(m.deals))
	}
	return all
}

// results are a side's three results. Each stands at what it wins, plus one.
var results = [...]coup.Winner{coup.Banker, coup.Tie, coup.Player}

// A verdict is a result for each of the two sides.
const verdictCount = len(results) * len(results)

func verdictOf(right, left coup.Winner) int {
	return slices.Index(results[:], right)*len(results) + slices.Index(results[:], left)
}

// tally counts deals by their verdict. The largest count, of the six-card deals
// from twelve decks, is below 2^56.
type tally [verdictCount]int64

func (t *tally) add(other tally) {
	for e := range t {
		t[e] += other[e]
	}
}

// chances has the chance of each verdict.
type chances [verdictCount]*big.Rat

// payoff is what one party wins on each verdict, in parts of the unit staked.
// Whole numbers over one denominator spare the reducing of many fractions.
type payoff struct {
	wins  [verdictCount]*big.Int
	parts *big.Int
}

func payoffs(rightShare, commission *big.Rat) (punter, banker payoff) {
	parts := new(big.Int).Mul(rightShare.Denom(), commission.Denom())
	inParts := func(r *big.Rat) *big.Int { return mul(r, new(big.Rat).SetInt(parts)).Num() }
	punter.parts, banker.parts = parts, parts
	for r, right := range results {
		for l, left := range results {
			won := add(mul(whole(int64(r-1)), rightShare), mul(whole(int64(l-1)), sub(one, rightShare)))
			kept := neg(won)
			if kept.Sign() > 0 {
				kept = mul(kept, sub(one, commission))
			}
			e := verdictOf(right, left)
			punter.wins[e], banker.wins[e] = inParts(won), inParts(kept)
		}
	}
	return punter, banker
}

// over gives the winnings, in parts, over the deals of each term.
func (p payoff) over(terms []tally) []*big.Rat {
	sums := make([]*big.Rat, len(terms))
	var sum, product big.Int
	for term, counts := range terms {
		sum.SetInt64(0)
		for e, count := range counts {
			sum.Add(&sum, product.Mul(product.SetInt64(count), p.wins[e]))
		}
		sums[term] = new(big.Rat).SetInt(&sum)
	}
	return sums
}

// value is the expected win per unit staked.
func (p payoff) value(of chances) *big.Rat {
	var wins chances
	for e := range wins {
		wins[e] = new(big.Rat).SetFrac(p.wins[e], p.parts)
	}
	return dot(wins[:], of[:])
}
