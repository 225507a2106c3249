// Package polynomial counts the ways to deal some coups from any shoe, in a few microseconds.
// The exact odds use it in whole numbers, and the perfect count with payments for weights.
//
// The ways to deal some values depend only on how often each is among them. With 30 fives and
// 28 eights unseen, 5 5 8 comes in 30·29·28 ways, and so do 5 8 5 and 8 5 5. So the million
// sequences of six values gather into at most 5,005 terms, each a product of falling powers.
//
// A term is the product of two monomials: one for the low values 0 to 4, and one for the high
// values 5 to 9. A monomial has only 462 forms, so those are worked out first for each shoe.
// Terms that share one are added up before they are multiplied by it.
package polynomial

import "github.com/baccarat/baccarat/internal/ending"

// Number is what ways are counted in. In int64 they are exact.
type Number interface{ int64 | float64 }

// Sum gathers the terms of a [Polynomial].
type Sum[N Number] struct {
	cards  int
	layout *layout
	times  []N // by term
}

// NewSum is for terms of so many cards.
func NewSum[N Number](cards int) *Sum[N] {
	return &Sum[N]{cards, theLayout(), make([]N, len(theLayout().terms[cards]))}
}

// Add counts the ways to deal some values in one order, so many times.
func (s *Sum[N]) Add(v Values, times N) { s.times[s.layout.termOf(v)] += times }

// Take gives what has been added, and empties the sum.
func (s *Sum[N]) Take() Polynomial[N] {
	p, filled := Polynomial[N]{cards: s.cards}, groupSize
	for i, times := range s.times {
		if times == 0 {
			continue
		}
		t := s.layout.terms[s.cards][i]
		if filled == groupSize || p.groups[len(p.groups)-1].outer != t.outer {
			p.groups, filled = append(p.groups, group[N]{outer: t.outer}), 0
		}
		g := &p.groups[len(p.groups)-1]
		g.inner[filled], g.times[filled] = t.inner, times
		filled++
	}
	clear(s.times)
	return p
}

// Polynomial is a weighted count of six-card deals, as a function of the unseen cards.
type Polynomial[N Number] struct {
	cards  int // of each term; the rest of the six may be any
	groups []group[N]
}

// unused counts the ways to fill the places that the terms leave.
func (p Polynomial[N]) unused(size int) int64 {
	return ending.Ways(size-p.cards, ending.CoupCards-p.cards)
}

// group is terms that share a monomial. Its size is fixed, so that evaluating has no branch to guess.
type group[N Number] struct {
	times [groupSize]N
	inner [groupSize]uint16
	outer uint16
}

const groupSize = 4

// Evaluator evaluates polynomials on one shoe, exactly.
type Evaluator struct {
	size int
	ways [slots]int64 // of each monomial
}

// Load sets the unseen cards.
func (e *Evaluator) Load(unseen *ending.Shoe) {
	var left [2][64]int64 // by the half of the values, and a monomial's factor
	for value, n := range unseen.Values {
		for held := range ending.CoupCards {
			left[value/halfValues][factorOf(value%halfValues, held)] = int64(int(n) - held)
		}
	}
	e.size, e.ways[0], e.ways[high] = unseen.Size, 1, 1
	for i, m := range theLayout().monomials[1:] {
		e.ways[(i+1)%high] = e.ways[m.smaller%high] * left[0][m.factor%64]
		e.ways[high+(i+1)%high] = e.ways[high+m.smaller%high] * left[1][m.factor%64]
	}
}

// Ways is the value of a polynomial on the loaded shoe.
func (e *Evaluator) Ways(p Polynomial[int64]) (sum int64) {
	ways := &e.ways
	for i := range p.groups {
		g := &p.groups[i]
		sum += ways[g.outer%slots] * ((g.times[0]*ways[g.inner[0]%slots] + g.times[1]*ways[g.inner[1]%slots]) +
			(g.times[2]*ways[g.inner[2]%slots] + g.times[3]*ways[g.inner[3]%slots]))
	}
	return sum * p.unused(e.size)
}
