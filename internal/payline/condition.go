package payline

import (
	"math/bits"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/internal/ending"
)

// Places is a set of the places of a coup's cards, a bit for each.
type Places uint8

// The places, in dealing order, and the sets of them that have names.
const (
	Player1 Places = 1 << iota
	Banker1
	Player2
	Banker2
	Player3
	Banker3

	PlayerOpening = Player1 | Player2
	BankerOpening = Banker1 | Banker2
	Openings      = PlayerOpening | BankerOpening
	PlayerHand    = PlayerOpening | Player3
	BankerHand    = BankerOpening | Banker3
	Everywhere    = PlayerHand | BankerHand
)

// Size counts the places.
func (p Places) Size() int { return bits.OnesCount8(uint8(p)) }

// Piles is a set of cards, with a bit for each [ending.Pile].
type Piles uint64

// EveryCard is the whole deck.
const EveryCard Piles = 1<<card.DeckSize - 1

// PilesOf is all that a card may be.
func PilesOf(c card.Card) (piles Piles) {
	for p := range ending.PilesOf(c) {
		piles |= 1 << p
	}
	return piles
}

// Has reports whether the pile is in the set.
func (s Piles) Has(p ending.Pile) bool { return s>>p&1 == 1 }

// First is the lowest pile of a set that is not empty.
func (s Piles) First() ending.Pile { return ending.Pile(bits.TrailingZeros64(uint64(s))) }

// Likeness is a set of the ways in which cards are alike.
type Likeness uint8

// The ways to be alike.
const (
	ByRank Likeness = 1 << iota
	ByValue
	BySuit
	ByColor
)

// Group numbers the cards that are alike: by rank or value, and from 0 to 3 by suit or colour.
func (l Likeness) Group(p ending.Pile) (byRank, bySuit int) {
	c := p.Card()
	if l&ByRank != 0 {
		byRank = int(c.Rank)
	} else if l&ByValue != 0 {
		byRank = c.Value()
	}
	if l&BySuit != 0 {
		bySuit = int(c.Suit - card.Clubs)
	} else if l&ByColor != 0 {
		bySuit = truth(IsRed(c.Suit))
	}
	return byRank, bySuit
}

// IsRed tells a suit's colour.
func IsRed(s card.Suit) bool { return s == card.Diamonds || s == card.Hearts }

// Measure counts the cards Of a kind In some places, or the largest group of them that are the Same.
type Measure struct {
	Of   Piles
	In   Places
	Same Likeness
}

// Counts is a set of the numbers from 0 to 6, a bit for each.
type Counts uint8

// OneOrMore is what a condition asks for if it states no count.
const OneOrMore Counts = 0b1111110

// Has reports whether n is in the set.
func (c Counts) Has(n uint8) bool { return c>>n&1 == 1 }

// Condition holds when its measure comes to one of Counts.
type Condition struct {
	Measure
	Counts Counts
}

// CanHold reports whether the places and the shoe have room for one of the counts. It does not know the chart.
func (c Condition) CanHold(decks int) bool {
	groups, largest := map[[2]int]int{}, 0
	for of := c.Of; of != 0; of &= of - 1 {
		byRank, bySuit := c.Same.Group(of.First())
		groups[[2]int{byRank, bySuit}] += decks
		largest = max(largest, groups[[2]int{byRank, bySuit}])
	}
	least := 0
	if c.Of == EveryCard { // the cards that are always dealt must fall in some group
		least = ((c.In & Openings).Size() + len(groups) - 1) / len(groups)
	}
	for n := least; n <= min(largest, c.In.Size()); n++ {
		if c.Counts.Has(uint8(n)) {
			return true
		}
	}
	return false
}

// Deal is the cards of a finished coup, by place.
type Deal struct {
	Piles  [ending.CoupCards]ending.Pile
	Filled Places
}

// FilledBy gives the places that hands of these sizes fill.
func FilledBy(f ending.Facts) Places {
	return Openings | Player3*Places(f.PlayerCards-2) | Banker3*Places(f.BankerCards-2)
}

// Count takes the measure of a deal.
func (m Measure) Count(d *Deal) uint8 {
	var counted [ending.CoupCards]ending.Pile
	n := uint8(0)
	for in := m.In & d.Filled; in != 0; in &= in - 1 {
		counted[n] = d.Piles[bits.TrailingZeros8(uint8(in))]
		n += uint8(m.Of >> counted[n] & 1)
	}
	if m.Same == 0 || n < 2 {
		return n
	}
	var groups [card.King + 1][4]uint8
	largest := uint8(0)
	for _, p := range counted[:n] {
		byRank, bySuit := m.Same.Group(p)
		groups[byRank][bySuit]++
		largest = max(largest, groups[byRank][bySuit])
	}
	return largest
}
