package odds

import (
	"slices"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/internal/ending"
	"github.com/baccarat/baccarat/say"
)

// detail is how much is known, or must be known, of a card.
type detail int

const (
	byValue detail = iota
	byRank
	bySuit
)

func detailOf(c card.Card) detail {
	switch {
	case c.Rank == card.TenValue:
		return byValue
	case c.Suit == 0:
		return byRank
	}
	return bySuit
}

// shoe is the unseen cards. Its piles are true only as far as known says: a
// card seen with no suit, or no rank, is taken from any pile that fits.
type shoe struct {
	ending.Shoe
	known   detail
	vaguest card.Card // a seen card that gives no more than known
}

func newShoe(decks int, seen []card.Card) (shoe, error) {
	if i := slices.IndexFunc(seen, func(c card.Card) bool { return !c.Valid() }); i >= 0 {
		return shoe{}, say.Fail("odds.not-a-card", "place", i+1)
	}
	s := shoe{Shoe: ending.FullShoe(decks), known: bySuit}
	// The vaguer cards go last, so that they cannot take a card that another names.
	for d := bySuit; d >= byValue; d-- {
		for i, c := range seen {
			if detailOf(c) != d {
				continue
			}
			fullest, piles := s.fullestFor(c)
			if s.Piles[fullest] == 0 {
				return shoe{}, say.Fail("odds.one-too-many", "place", i+1, "card", c, "decks", decks, "held", piles*decks)
			}
			s.Take(fullest)
			s.known, s.vaguest = d, c
		}
	}
	if s.Size < ending.CoupCards {
		return shoe{}, say.Fail("odds.too-few-cards", "cards", s.Size)
	}
	return s, nil
}

// fullestFor chooses among the piles that a card may be from, and counts them.
func (s *shoe) fullestFor(c card.Card) (fullest ending.Pile, piles int) {
	for p := range ending.PilesOf(c) {
		if piles++; piles == 1 || s.Piles[p] > s.Piles[fullest] {
			fullest = p
		}
	}
	return fullest, piles
}
