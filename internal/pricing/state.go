package pricing

import (
	"slices"
	"strings"

	"github.com/baccarat/baccarat/internal/ending"
	"github.com/baccarat/baccarat/internal/payline"
)

// state is what the measures have counted in some cards. Each has a tally in it: the largest
// group so far, and then the four, by suit or colour, that can still grow.
type state string

const tallySize = 5

func (m *maker) noCards() state { return state(make([]byte, tallySize*len(m.measures))) }

// count is what a measure comes to, if no card is to follow.
func (s state) count(measure int) uint8 {
	t := s[measure*tallySize:]
	return max(t[0], t[1], t[2], t[3], t[4])
}

type measure struct {
	payline.Measure
	// For each count these have the lowest that no line tells from it, and the lowest
	// of its run: the counts next to it that no line tells apart.
	lowest, run [ending.CoupCards + 1]uint8
}

func measuresOf(table *payline.Table) []measure {
	measures := make([]measure, len(table.Measures))
	for i := range measures {
		m := &measures[i]
		m.Measure = table.Measures[i]
		for n := uint8(1); n <= ending.CoupCards; n++ {
			if m.lowest[n], m.run[n] = table.Lowest(i, n), n; m.lowest[n] == m.lowest[n-1] {
				m.run[n] = m.run[n-1]
			}
		}
	}
	return measures
}

// among counts those of some cards that are in the measure's places.
func (m *measure) among(cards census) (n uint8) {
	for role, count := range cards {
		if m.In&placeOf(role) != 0 {
			n += count
		}
	}
	return n
}

// roomAfter gives the places that each measure has left.
func (m *maker) roomAfter(cards census) []uint8 {
	room := make([]uint8, len(m.measures))
	for i := range room {
		room[i] = uint8(m.measures[i].In.Size()) - m.measures[i].among(cards)
	}
	return room
}

// forget keeps only what can still matter to a line, so that states are few.
func (m *maker) forget(tallies []byte, room []uint8) {
	for i := range m.measures {
		t, measure := (*[tallySize]byte)(tallies[i*tallySize:]), &m.measures[i]
		t[0] = measure.run[max(t[0], t[1], t[2], t[3], t[4])]
		for group := 1; group < tallySize; group++ {
			if measure.run[t[group]+room[i]] <= t[0] {
				t[group] = 0
			}
		}
		if room[i] == 0 {
			t[0] = measure.lowest[t[0]]
		}
	}
}

// stateCost is the making of one state.
func (m *maker) stateCost() int { return 3 + len(m.measures)*2/3 }

// shape is the states, in order, that some cards may be in.
type shape struct {
	states []state
	cards  census
}

// shapeOf gives the same pointer for the same shape.
func (m *maker) shapeOf(states []state, cards census) *shape {
	var name strings.Builder
	name.Write(cards[:])
	for _, s := range states {
		name.WriteString(string(s))
	}
	s := m.shapes[name.String()]
	if m.Cost.Making += 16 + 2*len(states)*m.stateCost(); s == nil {
		s = &shape{states, cards}
		m.shapes[name.String()], m.largest = s, max(m.largest, len(states))
	}
	return s
}

// product is the multiplication table of two shapes: the state that each two of theirs make.
type product struct {
	shape *shape
	// states has a row for each state of the first shape.
	states []int32
	width  int
}

func (m *maker) productOf(a, b *shape) *product {
	if p := m.products[[2]*shape{a, b}]; p != nil {
		return p
	}
	if m.Cost.Making += len(a.states) * len(b.states) * m.stateCost(); m.overspent() {
		return &product{shape: a}
	}
	cards := a.cards
	for role, n := range b.cards {
		cards[role] += n
	}
	p, room, found := &product{width: len(b.states)}, m.roomAfter(cards), numbering{}
	tallies := []byte(m.noCards())
	for _, x := range a.states {
		for _, y := range b.states {
			for i := range tallies {
				if tallies[i] = x[i] + y[i]; i%tallySize == 0 {
					tallies[i] = max(x[i], y[i])
				}
			}
			m.forget(tallies, room)
			p.states = append(p.states, found.of(tallies))
		}
	}
	states, places := found.sorted()
	for i, number := range p.states {
		p.states[i] = places[number]
	}
	p.shape = m.shapeOf(states, cards)
	m.products[[2]*shape{a, b}] = p
	return p
}

// numbering numbers states as they are found.
type numbering map[state]int32

func (n numbering) of(tallies []byte) int32 {
	number, known := n[state(tallies)]
	if !known {
		number = int32(len(n))
		n[state(tallies)] = number
	}
	return number
}

// sorted gives the states in order, and the place there of each number.
func (n numbering) sorted() (states []state, places []int32) {
	for s := range n {
		states = append(states, s)
	}
	slices.Sort(states)
	places = make([]int32, len(states))
	for place, s := range states {
		places[n[s]] = int32(place)
	}
	return states, places
}
