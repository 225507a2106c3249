// Package pricing counts the ways in which each line of any pay table is the one that pays,
// for any shoe, with or without some of the coup's cards known. A [Plan] is made once for a
// wager, and is then run on shoe after shoe in whole numbers.
//
// Take "Banker wins and Player's first two cards are red". The plan goes through the coups
// by value alone, and splits each in two. The cards that some condition looks at are its key:
// say a 2 and a 5. The others matter only by value, so their ways are a plain product, a term.
//
// The ways of a key are spread over what the conditions count: no red card, one or two. Cards
// of different values never share a pile, so the spread of the 2 and that of the 5 are found
// apart and then multiplied out. The key's ways that make a line, times its terms, are that line's.
//
// Keys that begin alike share that work, and keys of one shape share their multiplication table.
package pricing

import (
	"errors"
	"slices"

	"github.com/baccarat/baccarat/internal/ending"
	"github.com/baccarat/baccarat/internal/payline"
)

// Cost is work, in units that do not depend on the machine.
type Cost struct {
	// Making is that of making a plan, at up to 50 ns a unit.
	Making int
	// Running is that of running it on one shoe, at 1 to 2 ns a unit.
	Running int
}

// Most is what any wager may cost: about a second for each.
var Most = Cost{Making: 24_000_000, Running: 500_000_000}

// ErrCostly means that a plan would pass its limit.
var ErrCostly = errors.New("too costly")

// Plan is how to count one wager. It is safe for concurrent use.
type Plan struct {
	Cost Cost

	lines   int
	open    int // the places of the six that are not known
	kinds   []payline.Piles
	sums    []sum // which fill the cells with the spread of each value
	cells   int
	steps   []step
	leaves  []leaf
	terms   []term
	largest int // of the shapes
}

// sum adds to a cell another, times the ways to deal some cards of one kind.
type sum struct {
	to, from    int32
	orders      int32
	kind, cards uint8
}

// step adds one value's cards to the key of the latest step before it that is less deep.
type step struct {
	by     *product
	spread int32 // the first cell of the value's
	leaves int32 // where its leaves end
	depth  uint8
}

// leaf is the coups that share a key, and whose values leave the same lines open.
type leaf struct {
	key   key
	wins  []win
	terms int32 // where its terms end
}

// win says that a state of a shape makes a line.
type win struct{ state, line int32 }

// maker is a plan in the making.
type maker struct {
	*Plan
	limit  Cost
	within *ending.Shoe
	table  *payline.Table
	roles  roles
	opens  []payline.Open

	measures  []measure
	firstKind [10 + 1]int // of each value
	partial   map[partialID]partial
	spreads   map[valueCards]spread
	shapes    map[string]*shape
	products  map[[2]*shape]*product
	wins      map[winsID][]win
}

type winsID struct {
	shape *shape
	open  int32
}

// New makes a plan for a shoe, and for any that is left of it. It fails only with [ErrCostly].
func New(table *payline.Table, within ending.Shoe, known Known, limit Cost) (*Plan, error) {
	m := &maker{
		Plan:  &Plan{lines: table.Lines(), open: known.Open(), cells: 1, largest: 1},
		limit: limit, within: &within, table: table, roles: rolesOf(table, known),
		partial: map[partialID]partial{}, spreads: map[valueCards]spread{},
		shapes: map[string]*shape{}, products: map[[2]*shape]*product{}, wins: map[winsID][]win{},
	}
	m.measures = measuresOf(table)
	for value := range 10 {
		m.kinds = append(m.kinds, table.Kinds(value)...)
		m.firstKind[value+1] = len(m.kinds)
	}
	coups, none := m.coups(), m.shapeOf([]state{m.noCards()}, census{})
	m.grow(coups, m.productOf(none, none), 0, 0, 0)
	if m.Cost.Running += len(m.sums) + m.cells; m.overspent() {
		return nil, ErrCostly
	}
	return m.Plan, nil
}

func (m *maker) overspent() bool {
	return m.Cost.Making > m.limit.Making || m.Cost.Running > m.limit.Running
}

// grow adds a step for coups whose keys agree in so many cards, and the steps that follow
// it. It takes the step back if no line can come of it.
func (m *maker) grow(coups []coupKind, by *product, spread int32, agreed int, depth uint8) {
	whole := slices.IndexFunc(coups, func(c coupKind) bool { return c.key.size() == agreed })
	if whole < 0 {
		whole = len(coups)
	}
	steps, leaves := len(m.steps), len(m.leaves)
	m.addLeaves(coups[whole:], by.shape)
	m.steps = append(m.steps, step{by, spread, int32(len(m.leaves)), depth})
	for longer := coups[:whole]; len(longer) > 0 && !m.overspent(); {
		next, n := longer[0].key.valueAt(agreed), 1
		for n < len(longer) && longer[n].key.valueAt(agreed) == next {
			n++
		}
		spread := m.spreadOf(next)
		m.grow(longer[:n], m.productOf(by.shape, spread.shape), spread.firstCell, agreed+next.cards.size(), depth+1)
		longer = longer[n:]
	}
	m.Cost.Making += 8
	if len(m.leaves) == leaves {
		m.steps = m.steps[:steps]
	} else {
		m.Cost.Running += 10 + len(by.states)*3/2
	}
}

// addLeaves takes the coups of one key.
func (m *maker) addLeaves(coups []coupKind, s *shape) {
	for len(coups) > 0 && !m.overspent() {
		n := 1
		for n < len(coups) && coups[n].open == coups[0].open {
			n++
		}
		if wins := m.winsOf(s, coups[0].open); len(wins) > 0 {
			for _, c := range coups[:n] {
				m.terms = append(m.terms, m.termOf(c))
			}
			m.leaves = append(m.leaves, leaf{coups[0].key, wins, int32(len(m.terms))})
			m.Cost.Running += 5 + len(wins)*3/2 + 5*n
		}
		coups = coups[n:]
	}
}

func (m *maker) winsOf(s *shape, open int32) []win {
	wins, known := m.wins[winsID{s, open}]
	if known {
		return wins
	}
	for i, state := range s.states {
		if line := m.table.First(m.opens[open], state.count); line >= 0 {
			wins = append(wins, win{int32(i), int32(line)})
		}
	}
	m.Cost.Making += 8 + len(s.states)*(2+m.table.Size()/4)
	m.wins[winsID{s, open}] = wins
	return wins
}

// term is the ways to deal the cards of a coup that are not in its key.
type term struct {
	orders uint16
	// factors has, for each card that matters by value, that value and how many of it came before.
	factors     [ending.CoupCards]uint8
	size, drawn uint8 // drawn counts the key's cards too; the places left may hold any card
}

func (m *maker) termOf(c coupKind) term {
	t := term{orders: c.orders}
	var before [10]uint8
	for i := range c.key.size() {
		if value, role := c.key.card(i); !m.roles.isKnown(role) {
			before[value]++
			t.drawn++
		}
	}
	for i := range c.rest.size() {
		value, _ := c.rest.card(i)
		t.factors[i] = value<<3 | before[value]
		before[value]++
		t.size++
	}
	t.drawn += t.size
	return t
}
