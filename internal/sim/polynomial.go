package sim

import (
	"cmp"
	"maps"
	"slices"

	"github.com/baccarat/baccarat/house"
)

// polynomial is a wager's exact expectation as a function of the unseen cards.
//
// The ways to deal six values depend only on how often each value is among them:
// they are a product of falling powers of the unseen counts. So the million
// sequences gather into at most 5,005 terms. Each product is that of two halves,
// for the values 0 to 4 and 5 to 9, and a half has only 462 forms.
//
// What pairs add to the payment is in further parts, each weighed by the chance
// that cards of equal value are such a pair.
type polynomial []part

type part struct {
	pairing
	rows []row
}

// row is the terms that share their low half.
type row struct {
	low   uint16
	terms []term
}

type term struct {
	returned float64 // to stakes of one, over the orders of these values
	high     uint16
}

const (
	halfValues = 5
	halfCount  = 462
	// A half's code is its counts as digits in this base.
	halfBase  = coupCards + 1
	halfCodes = halfBase * halfBase * halfBase * halfBase * halfBase
)

var halfDigits = [halfValues]int{1, halfBase, halfBase * halfBase, halfBase * halfBase * halfBase, halfCodes / halfBase}

// half is a smaller half with one more card, of a value that it held so often.
type half struct {
	smaller     uint16
	value, held uint8
}

// halves starts with the one of no cards, and halfByCode finds a place in it.
var halves, halfByCode = func() ([]half, *[halfCodes]uint16) {
	all, byCode := []half{{}}, new([halfCodes]uint16)
	var grow func(code, cards int, from, held uint8)
	grow = func(code, cards int, from, held uint8) {
		for value := from; value < halfValues && cards < coupCards; value, held = value+1, 0 {
			byCode[code+halfDigits[value]] = uint16(len(all))
			all = append(all, half{smaller: byCode[code], value: value, held: held})
			grow(code+halfDigits[value], cards+1, value, held+1)
		}
	}
	grow(0, 0, 0, 0)
	return all, byCode
}()

// termOf numbers the term of six values, by its low half and then its high.
func termOf(values *[coupCards]uint8) int {
	var codes [2]int
	for _, value := range values {
		codes[value/halfValues] += halfDigits[value%halfValues]
	}
	return int(halfByCode[codes[0]])*halfCount + int(halfByCode[codes[1]])
}

func newPolynomial(w *wager) polynomial {
	sums := map[pairing]map[int]float64{}
	for i := range 10_000 {
		values := [coupCards]uint8{uint8(i / 1000), uint8(i / 100 % 10), uint8(i / 10 % 10), uint8(i % 10)}
		if values[0] > values[2] || values[1] > values[3] {
			continue // a hand's two cards are taken in one order, which stands for both
		}
		orders := float64((1 + oneIf(values[0] != values[2])) * (1 + oneIf(values[1] != values[3])))
		for _, shown := range pairingsOf(values, w.needsPairs) {
			if sums[shown.pairing] == nil {
				sums[shown.pairing] = map[int]float64{}
			}
			sum := sums[shown.pairing]
			for draws := range uint8(100) {
				values[4], values[5] = draws/10, draws%10
				if added := w.added(theChart().ending(keyOf(&values), values[5]), shown.pairs); added != 0 {
					sum[termOf(&values)] += orders * added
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
func (w *wager) added(ending finish, p pairs) float64 {
	player, banker := p.hands()
	gain := func(p pairs) float64 { return w.gain(ending.with(p)) }
	switch {
	case p == 0:
		return gain(0) + 1
	case player == house.NoPair || banker == house.NoPair:
		return gain(p) - gain(0)
	}
	return (gain(p) - gain(pairsOf(player, house.NoPair))) - (gain(pairsOf(house.NoPair, banker)) - gain(0))
}

func rowsOf(sums map[int]float64) []row {
	var rows []row
	for _, number := range slices.Sorted(maps.Keys(sums)) {
		if low := uint16(number / halfCount); len(rows) == 0 || rows[len(rows)-1].low != low {
			rows = append(rows, row{low: low})
		}
		last := &rows[len(rows)-1]
		last.terms = append(last.terms, term{sums[number], uint16(number % halfCount)})
	}
	return rows
}

// four is one figure for each of four shoes. Working on them side by side reads
// each term once and gives the processor sums that do not wait on each other.
type four struct{ a, b, c, d float64 }

func fourOf(figure func(i int) float64) four {
	return four{figure(0), figure(1), figure(2), figure(3)}
}

func same(x float64) four        { return four{x, x, x, x} }
func (x four) plus(y four) four  { return four{x.a + y.a, x.b + y.b, x.c + y.c, x.d + y.d} }
func (x four) times(y four) four { return four{x.a * y.a, x.b * y.b, x.c * y.c, x.d * y.d} }

// evaluator is one worker's room to evaluate a polynomial.
type evaluator struct {
	polynomial
	withPairs bool
	low, high [512]four // the ways of each half; the size saves a bounds check
	chances   [4]pairChances
}

// evs gives the expectation of the next coup from each of four shoes. It is NaN
// where fewer than six cards are unseen.
func (e *evaluator) evs(shoes *[4]unseen) [4]float64 {
	fillHalves(&e.low, shoes, 0)
	fillHalves(&e.high, shoes, halfValues)
	for i := 0; e.withPairs && i < len(shoes); i++ {
		e.chances[i].fill(&shoes[i])
	}
	var returned four
	for _, part := range e.polynomial {
		chance := fourOf(func(i int) float64 { return e.chances[i].of(part.pairing) })
		returned = returned.plus(e.sum(part.rows).times(chance))
	}
	evs := [4]float64{returned.a, returned.b, returned.c, returned.d}
	for i := range evs {
		evs[i] = evs[i]/falling(shoes[i].size, coupCards) - 1
	}
	return evs
}

func fillHalves(ways *[512]four, shoes *[4]unseen, lowest int) {
	var left [8][8]four // by value and the number already dealt
	for value := range halfValues {
		n := fourOf(func(i int) float64 { return float64(shoes[i].values[lowest+value]) })
		for held := range coupCards {
			left[value][held] = n.plus(same(-float64(held)))
		}
	}
	ways[0] = same(1)
	for i, h := range halves[1:] {
		ways[(i+1)%512] = ways[h.smaller%512].times(left[h.value%8][h.held%8])
	}
}

func (e *evaluator) sum(rows []row) four {
	var all four
	for _, row := range rows {
		var sum four
		for _, t := range row.terms {
			sum = sum.plus(e.high[t.high%512].times(same(t.returned)))
		}
		all = all.plus(sum.times(e.low[row.low%512]))
	}
	return all
}

// falling is the ways to deal k of n cards in order.
func falling(n, k int) float64 {
	ways := 1.0
	for dealt := range k {
		ways *= float64(n - dealt)
	}
	return ways
}
