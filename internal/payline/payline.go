// Package payline says what the lines of a pay table ask of a coup. Package house reads
// and words them, and the table, the odds and the simulator all match coups by this one.
package payline

import (
	"math/big"
	"slices"
	"unique"

	"github.com/baccarat/baccarat/internal/ending"
	"github.com/baccarat/baccarat/money"
)

// MaxConditions is the most conditions that a line has.
const MaxConditions = 32

// Terms are a line, but for the odds that it pays. Equal terms are ==, as the
// public house.Line must be.
type Terms struct {
	// Allowed is a bit mask of the values of each of [Facts]; zero leaves the fact out.
	Allowed [FactCount]uint16
	Name    string
	// Spelling is the odds as they were typed, where money.Odds would write them otherwise.
	Spelling string
	Lose     bool

	holds unique.Handle[[MaxConditions]Condition]
	held  int
}

// Hold sets the conditions on the cards.
func (t *Terms) Hold(conditions []Condition) {
	var all [MaxConditions]Condition
	t.held = copy(all[:], conditions)
	t.holds = unique.Make(all)
}

// Holds lists the conditions on the cards.
func (t *Terms) Holds() []Condition {
	if t.held == 0 {
		return nil
	}
	all := t.holds.Value()
	return slices.Clone(all[:t.held])
}

// NeedsCards reports whether the line asks for more than a coup's [ending.Facts].
func (t *Terms) NeedsCards() bool {
	return t.held > 0 || t.Allowed[PlayerStart]|t.Allowed[BankerStart] != 0
}

// Allows reports whether the line's facts hold. It leaves out the conditions.
func (t *Terms) Allows(c Coup) bool {
	for i, mask := range t.Allowed {
		if mask != 0 && mask>>uint(Facts[i].of(c))&1 == 0 {
			return false
		}
	}
	return true
}

// tellsSuitedPairs reports whether the line takes one kind of pair in a hand and not the other.
func (t *Terms) tellsSuitedPairs(fact int) bool {
	return t.Allowed[fact]>>ending.UnsuitedPair&1 != t.Allowed[fact]>>ending.SuitedPair&1
}

// Lose is the odds of a line that loses.
const Lose = "lose"

// PlainOdds writes a line's odds for programs.
func PlainOdds(odds money.Odds, loses bool) string {
	if loses {
		return Lose
	}
	return odds.String()
}

// Gain is what a stake of one gains on a line, before any rounding.
func Gain(odds money.Odds, loses bool, commission money.Rate) *big.Rat {
	switch {
	case loses:
		return big.NewRat(-1, 1)
	case odds.Push():
		return new(big.Rat)
	}
	gain := big.NewRat(odds.Win, odds.Stake)
	return gain.Mul(gain, big.NewRat(int64(money.Whole-commission), int64(money.Whole)))
}

// Sealed is embedded in house.Line. It exports nothing, so the analyses can read
// a line's terms though they are no part of the public API.
type Sealed struct{ terms Terms }

// Line is house.Line.
type Line interface{ open() Terms }

func (s Sealed) open() Terms { return s.terms }

// Seal is the reverse of [Of].
func Seal(t Terms) Sealed { return Sealed{t} }

// Of gives a line's terms.
func Of[L Line](line L) Terms { return line.open() }
