package count

import (
	"cmp"
	"maps"
	"slices"

	"github.com/baccarat/baccarat/internal/dealer"
	"github.com/baccarat/baccarat/internal/ending"
)

// polynomial is a wager's exact expectation as a function of the unseen cards.
//
// The ways to deal six values depend only on how often each value is among them:
// they are a product of falling powers of the unseen counts. So the million
// sequences gather into at most 5,005 terms. Each product is that of two monomials,
// for the low values 0 to 4 and the high ones 5 to 9, and a monomial has only 462 forms.
//
// What pairs add to the payment is in further parts, each weighed by the chance
// that cards of equal value are such a pair.
type polynomial []part

type part struct {
	pairing
	rows []row
}

// row is the terms that share their low monomial.
type row struct {
	low   uint16
	terms []term
}

type term struct {
	returned float64 // to stakes of one, over the orders of these values
	high     uint16
}

const (
	lowValues     = 5
	monomialCount = 462
	// A monomial's code is its counts as digits in this base.
	monomialBase  = ending.CoupCards + 1
	monomialCodes = monomialBase * monomialBase * monomialBase * monomialBase * monomialBase
)

var monomialDigits = [lowValues]int{1, monomialBase, monomialBase * monomialBase, monomialBase * monomialBase * monomialBase, monomialCodes / monomialBase}

// monomial is a smaller monomial with one more card, of a value that it held so often.
type monomial struct {
	smaller     uint16
	value, held uint8
}

// monomials starts with the one of no cards, and monomialByCode finds a place in it.
var monomials, monomialByCode = func() ([]monomial, *[monomialCodes]uint16) {
	all, byCode := []monomial{{}}, new([monomialCodes]uint16)
	var grow func(code, cards int, from, held uint8)
	grow = func(code, cards int, from, held uint8) {
		for value := from; value < lowValues && cards < ending.CoupCards; value, held = value+1, 0 {
			byCode[code+monomialDigits[value]] = uint16(len(all))
			all = append(all, monomial{smaller: byCode[code], value: value, held: held})
			grow(code+monomialDigits[value], cards+1, value, held+1)
		}
	}
	grow(0, 0, 0, 0)
	return all, byCode
}()

// termOf numbers the term of six values, by its low monomial and then its high.
func termOf(values *[ending.CoupCards]uint8) int {
	var codes [2]int
	for _, value := range values {
		codes[value/lowValues] += monomialDigits[value%lowValues]
	}
	return int(monomialByCode[codes[0]])*monomialCount + int(monomialByCode[codes[1]])
}

func newPolynomial(w *dealer.Wager) polynomial {
	sums := map[pairing]map[int]float64{}
	for i := range 10_000 {
		values := [ending.CoupCards]uint8{uint8(i / 1000), uint8(i / 100 % 10), uint8(i / 10 % 10), uint8(i % 10)}
		if values[0] > values[2] || values[1] > values[3] {
			continue // a hand's two cards are taken in one order, which stands for both
		}
		orders := float64((1 + dealer.OneIf(values[0] != values[2])) * (1 + dealer.OneIf(values[1] != values[3])))
		after := &ending.TheChart().After[(values[0]+values[2])%10][(values[1]+values[3])%10]
		for _, shown := range pairingsOf(values, w.NeedsPairs) {
			if sums[shown.pairing] == nil {
				sums[shown.pairing] = map[int]float64{}
			}
			sum := sums[shown.pairing]
			for draws := range uint8(100) {
				values[4], values[5] = draws/10, draws%10
				if returned := added(w, after[values[4]][values[5]], shown.pairs); returned != 0 {
					sum[termOf(&values)] += orders * returned
				}
			}
		}
	}
	var p polynomial
	for _, pairing := range slices.SortedFunc(maps.Keys(sums), comparePairings) {
		if len(sums[pairing]) > 0 {
			p = append(p, part{pairing, rowsOf(sums[pairing])})
		}
	}
	return p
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

func rowsOf(sums map[int]float64) []row {
	var rows []row
	for _, number := range slices.Sorted(maps.Keys(sums)) {
		if low := uint16(number / monomialCount); len(rows) == 0 || rows[len(rows)-1].low != low {
			rows = append(rows, row{low: low})
		}
		last := &rows[len(rows)-1]
		last.terms = append(last.terms, term{sums[number], uint16(number % monomialCount)})
	}
	return rows
}

// lanes hold one figure for each of four shoes. Working on them side by side reads
// each term once and gives the processor sums that do not wait on each other.
type lanes struct{ a, b, c, d float64 }

func lanesOf(lane func(i int) float64) lanes {
	return lanes{lane(0), lane(1), lane(2), lane(3)}
}

func inEachLane(x float64) lanes    { return lanes{x, x, x, x} }
func (x lanes) plus(y lanes) lanes  { return lanes{x.a + y.a, x.b + y.b, x.c + y.c, x.d + y.d} }
func (x lanes) times(y lanes) lanes { return lanes{x.a * y.a, x.b * y.b, x.c * y.c, x.d * y.d} }

// evaluator is one worker's room to evaluate a polynomial.
type evaluator struct {
	polynomial
	withPairs bool
	low, high [512]lanes // the ways of each monomial; the size saves a bounds check
	chances   [4]pairChances
}

// evs gives the expectation of the next coup from each of four shoes. It is NaN
// where fewer than six cards are unseen.
func (e *evaluator) evs(shoes *[4]ending.Shoe) [4]float64 {
	fillMonomials(&e.low, shoes, 0)
	fillMonomials(&e.high, shoes, lowValues)
	for i := 0; e.withPairs && i < len(shoes); i++ {
		e.chances[i].fill(&shoes[i])
	}
	var returned lanes
	for _, part := range e.polynomial {
		chance := lanesOf(func(i int) float64 { return e.chances[i].of(part.pairing) })
		returned = returned.plus(e.sum(part.rows).times(chance))
	}
	evs := [4]float64{returned.a, returned.b, returned.c, returned.d}
	for i := range evs {
		evs[i] = evs[i]/float64(ending.Ways(shoes[i].Size, ending.CoupCards)) - 1
	}
	return evs
}

func fillMonomials(ways *[512]lanes, shoes *[4]ending.Shoe, lowest int) {
	var left [8][8]lanes // by value and the number already dealt
	for value := range lowValues {
		n := lanesOf(func(i int) float64 { return float64(shoes[i].Values[lowest+value]) })
		for held := range ending.CoupCards {
			left[value][held] = n.plus(inEachLane(-float64(held)))
		}
	}
	ways[0] = inEachLane(1)
	for i, h := range monomials[1:] {
		ways[(i+1)%512] = ways[h.smaller%512].times(left[h.value%8][h.held%8])
	}
}

func (e *evaluator) sum(rows []row) lanes {
	var all lanes
	for _, row := range rows {
		var sum lanes
		for _, t := range row.terms {
			sum = sum.plus(e.high[t.high%512].times(inEachLane(t.returned)))
		}
		all = all.plus(sum.times(e.low[row.low%512]))
	}
	return all
}
