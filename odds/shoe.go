package odds

import (
	"fmt"
	"slices"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/internal/text"
)

const (
	coupCards = 6
	suits     = 4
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
	piles   [card.King * suits]int64 // by rank, then suit
	size    int64
	known   detail
	vaguest card.Card // a seen card that gives no more than known
}

// ofRank gives the piles that a card of that rank may come from.
func (s *shoe) ofRank(rank card.Rank) []int64 {
	if rank == card.TenValue {
		return s.piles[(card.Ten-1)*suits:]
	}
	return s.piles[(rank-1)*suits : rank*suits]
}

func (s *shoe) ofValue(value int) []int64 {
	if value == 0 {
		return s.ofRank(card.TenValue)
	}
	return s.ofRank(card.Rank(value))
}

func fullShoe(decks int) shoe {
	s := shoe{size: int64(decks * card.DeckSize), known: bySuit}
	for i := range s.piles {
		s.piles[i] = int64(decks)
	}
	return s
}

func newShoe(decks int, seen []card.Card) (shoe, error) {
	if i := slices.IndexFunc(seen, func(c card.Card) bool { return !c.Valid() }); i >= 0 {
		return shoe{}, fmt.Errorf("seen card %d has no rank or suit that a deck holds; leave out the cards that were not seen", i+1)
	}
	s := fullShoe(decks)
	// The vaguer cards go last, so that they cannot take a card that another names.
	for d := bySuit; d >= byValue; d-- {
		for i, c := range seen {
			if detailOf(c) != d {
				continue
			}
			piles := s.pilesFor(c)
			most := slices.Max(piles)
			if most == 0 {
				return shoe{}, fmt.Errorf("seen card %d is one %s too many: a shoe of %s holds %d; check the cards or the number of decks",
					i+1, name(c), text.Plural(decks, "deck"), len(piles)*decks)
			}
			piles[slices.Index(piles, most)]--
			s.size--
			s.known, s.vaguest = d, c
		}
	}
	if s.size < coupCards {
		return shoe{}, fmt.Errorf("the shoe has %s left and a coup may take six; list fewer cards or use more decks", text.Plural(s.size, "card"))
	}
	return s, nil
}

func (s *shoe) pilesFor(c card.Card) []int64 {
	if detailOf(c) == bySuit {
		return s.ofRank(c.Rank)[c.Suit-1 : c.Suit]
	}
	return s.ofRank(c.Rank)
}

func name(c card.Card) string {
	if c.Rank == card.TenValue {
		return "ten-value card"
	}
	return c.String()
}

func (s *shoe) deals() int64 {
	deals := int64(1)
	for drawn := range int64(coupCards) {
		deals *= s.size - drawn
	}
	return deals
}

func sum(piles []int64) int64 {
	var n int64
	for _, pile := range piles {
		n += pile
	}
	return n
}
