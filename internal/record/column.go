package record

import (
	"strings"

	"github.com/baccarat/baccarat/say"
)

// kind is a set of things that a cell could be. T could be a card or a result.
type kind uint8

// The order settles a draw when a column's kind is counted.
const (
	kindHand kind = 1 << iota
	kindNumber
	kindCard
	kindTick
	kindResult
	kindList // several results
	kindText
)

func (x lexicon) kindOf(cell string) kind {
	if isBlank(cell) {
		return 0
	}
	var k kind
	if _, ok := ticks[fold(cell)]; ok {
		k |= kindTick
	}
	if _, ok := readCard(cell); ok {
		k |= kindCard
	}
	if _, ok := wholeNumber(cell); ok {
		k |= kindNumber
	} else if hand, _, _ := readHand(cell); len(hand) > 1 {
		k |= kindHand
	}
	if x.isResult(cell) {
		k |= kindResult
	} else if tokens := x.tokens(cell); countWinners(tokens) > 1 && listIn(tokens) != nil {
		k |= kindList
	}
	if k == 0 {
		return kindText
	}
	return k
}

// column is what the sample shows of one column.
type column struct {
	index int
	name  string
	label
	// values are the cells that are not blank, and kinds what each could be.
	values []string
	kinds  []kind
}

func (x lexicon) columnsOf(rows []row, names []string) []column {
	width := len(names)
	for _, r := range rows {
		width = max(width, len(r.cells))
	}
	columns := make([]column, min(width, maxColumns))
	known := map[string]kind{}
	for i := range columns {
		name := row{cells: names}.cell(i)
		c := column{index: i, name: name, label: headerLabel(name)}
		for _, r := range rows {
			cell := r.cell(i)
			k, ok := known[cell]
			if !ok {
				k = x.kindOf(cell)
				known[cell] = k
			}
			if k != 0 {
				c.values, c.kinds = append(c.values, cell), append(c.kinds, k)
			}
		}
		columns[i] = c
	}
	return columns
}

func (c column) count(k kind) int {
	n := 0
	for _, cell := range c.kinds {
		if cell&k != 0 {
			n++
		}
	}
	return n
}

// holds reports whether most of the values are of this kind.
func (c column) holds(k kind) bool { return 2*c.count(k) > len(c.values) }

// mayHold is for a column whose header promises this kind: it need only not
// prove the header wrong.
func (c column) mayHold(k kind) bool { return 3*c.count(k) >= len(c.values) }

// kind is what the most values are.
func (c column) kind() kind {
	if len(c.values) == 0 {
		return kindText
	}
	best := kindHand
	for k := best; k <= kindText; k <<= 1 {
		if c.count(k) > c.count(best) {
			best = k
		}
	}
	return best
}

// most reports whether more than half of the values pass a test.
func (c column) most(test func(string) bool) bool {
	n := 0
	for _, value := range c.values {
		if test(value) {
			n++
		}
	}
	return 2*n > len(c.values)
}

func (c column) holdsResults() bool {
	return c.holds(kindResult) && c.count(kindResult) >= c.count(kindCard|kindHand)
}

func (c column) holdsCards() bool {
	return c.most(func(v string) bool { _, ok := readCard(v); return ok || isPadding(v) })
}

// holdsTotals is false for a running count of wins, which is small at first too.
func (c column) holdsTotals() bool {
	if ups := steps(c, 1); ups > fewResults && 10*(ups+steps(c, 0)) >= 8*len(c.values) {
		return false
	}
	return c.most(func(v string) bool { n, ok := wholeNumber(v); return ok && n <= 9 })
}

// say names the column in a message.
func (c column) say() say.Phrase {
	return say.New("record.column", "name", quotable(strings.TrimSpace(c.name)), "number", c.index+1)
}

func (c column) String() string { return c.say().String() }
