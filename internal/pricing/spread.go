package pricing

import (
	"slices"

	"github.com/baccarat/baccarat/internal/ending"
	"github.com/baccarat/baccarat/internal/payline"
)

// This file spreads the ways of one value's cards over their states, by sharing
// the cards out among the value's kinds, one kind after another.

// spread has the ways of each state of its shape in the cells from firstCell on.
type spread struct {
	shape     *shape
	firstCell int32
}

// partial is the spread of some cards that are all of the kinds before end.
type partial struct {
	states    []state
	firstCell int32
}

type partialID struct {
	valueCards
	end int
}

func (m *maker) spreadOf(v valueCards) spread {
	s, known := m.spreads[v]
	if !known {
		p := m.partialOf(partialID{v, m.firstKind[v.value+1]})
		s = spread{m.shapeOf(p.states, v.cards), p.firstCell}
		m.spreads[v] = s
	}
	return s
}

func (m *maker) partialOf(id partialID) partial {
	if id.end == m.firstKind[id.value] {
		if id.cards.size() > 0 {
			return partial{}
		}
		return partial{states: []state{m.noCards()}} // cell 0 holds a one
	}
	if p, known := m.partial[id]; known || m.overspent() {
		return p
	}
	kind, found, room := id.end-1, numbering{}, m.roomAfter(id.cards)
	ended := m.endedBy(kind, id.end == m.firstKind[id.value+1])
	var sums []sum
	var tallies []byte
	for _, share := range m.sharesOf(id.cards, m.kinds[kind]) {
		before := m.partialOf(partialID{valueCards{id.value, share.others}, kind})
		if m.Cost.Making += 4 + 2*len(before.states)*m.stateCost(); m.overspent() {
			return partial{}
		}
		for i, s := range before.states {
			tallies = append(tallies[:0], s...)
			m.add(tallies, share.cards, m.kinds[kind].First(), ended)
			m.forget(tallies, room)
			sums = append(sums, sum{found.of(tallies), before.firstCell + int32(i), share.orders, uint8(kind), share.drawn})
		}
	}
	states, places := found.sorted()
	p := partial{states, int32(m.cells)}
	for _, s := range sums {
		s.to = p.firstCell + places[s.to]
		m.sums = append(m.sums, s)
	}
	m.cells += len(states)
	m.partial[id] = p
	return p
}

// endedBy gives the likenesses whose groups can have no card of a later kind.
func (m *maker) endedBy(kind int, lastOfValue bool) payline.Likeness {
	switch {
	case lastOfValue:
		return payline.ByRank | payline.ByValue
	case m.kinds[kind].First().Card().Rank != m.kinds[kind+1].First().Card().Rank:
		return payline.ByRank
	}
	return 0
}

// add counts some cards of one pile.
func (m *maker) add(tallies []byte, cards census, pile ending.Pile, ended payline.Likeness) {
	for i := range m.measures {
		t, measure := tallies[i*tallySize:][:tallySize], &m.measures[i]
		if measure.Of.Has(pile) {
			_, group := measure.Same.Group(pile)
			t[1+group] += measure.among(cards)
		}
		if measure.Same&ended != 0 {
			t[0] = slices.Max(t)
			clear(t[1:])
		}
	}
}

// share is a way to give some of the cards to one kind.
type share struct {
	cards, others census
	orders        int32 // the choices of places that it stands for
	drawn         uint8 // the cards that come out of the shoe, as a known one does not
}

func (m *maker) sharesOf(cards census, kind payline.Piles) []share {
	shares := []share{{others: cards, orders: 1}}
	for role, n := range cards {
		known := m.roles.known[turnOf[role]]
		if known.Is && !kind.Has(known.Pile) {
			continue
		}
		for _, s := range shares { // those of the roles before
			for taken := uint8(1); taken <= n; taken++ {
				s.orders = s.orders * int32(s.others[role]) / int32(taken)
				s.cards[role], s.others[role] = taken, n-taken
				if !known.Is {
					s.drawn++
				}
				shares = append(shares, s)
			}
		}
	}
	return slices.DeleteFunc(shares, func(s share) bool { return int64(s.drawn) > cardsOf(kind, m.within) })
}
