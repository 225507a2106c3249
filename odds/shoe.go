package odds

import (
	"slices"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/internal/ending"
	"github.com/baccarat/baccarat/internal/payline"
	"github.com/baccarat/baccarat/internal/pricing"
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
	// vague has the ranks that were seen with no suit.
	vague [card.TenValue + 1]bool
	dealt pricing.Known
}

func newShoe(decks int, seen, dealt []card.Card) (shoe, error) {
	if i := slices.IndexFunc(seen, func(c card.Card) bool { return !c.Valid() }); i >= 0 {
		return shoe{}, say.Fail("odds.not-a-card", "list", "seen", "place", i+1)
	}
	if i := slices.IndexFunc(dealt, func(c card.Card) bool { return !c.Valid() && c != card.Card{} }); i >= 0 {
		return shoe{}, say.Fail("odds.not-a-card", "list", "dealt", "place", i+1).At("dealt")
	}
	if len(dealt) > ending.CoupCards {
		return shoe{}, say.Fail("odds.too-many-dealt", "cards", len(dealt)).At("dealt")
	}
	s, all := shoe{Shoe: ending.FullShoe(decks), known: bySuit}, append(slices.Clip(seen), dealt...)
	// The vaguer cards go last, so that they cannot take a card that another names.
	for d, vaguest := bySuit, bySuit; d >= vaguest; d-- {
		for i, c := range all {
			if vaguest = min(vaguest, detailOf(c)); detailOf(c) != d || !c.Valid() {
				continue
			}
			fullest, piles := s.fullestFor(c)
			switch turn := i - len(seen); {
			case s.Piles[fullest] == 0 && turn >= 0:
				return shoe{}, say.Fail("odds.one-too-many", "list", "dealt", "place", turn+1, "card", c, "decks", decks, "held", piles*decks).At("dealt")
			case s.Piles[fullest] == 0:
				return shoe{}, say.Fail("odds.one-too-many", "list", "seen", "place", i+1, "card", c, "decks", decks, "held", piles*decks)
			case turn >= 0:
				s.dealt[turn].Is, s.dealt[turn].Pile = true, fullest
			}
			s.Take(fullest)
			s.known, s.vaguest = d, c
			s.vague[c.Rank] = s.vague[c.Rank] || d < bySuit
		}
	}
	if s.Size < s.dealt.Open() {
		return shoe{}, say.Fail("odds.too-few-cards", "cards", s.Size+ending.CoupCards-s.dealt.Open())
	}
	return s, nil
}

var tens = []card.Card{{Rank: card.Ten}, {Rank: card.Jack}, {Rank: card.Queen}, {Rank: card.King}}

// tooVague finds a card that was seen without what a pay table tells cards apart by, and what that is.
func (s *shoe) tooVague(table *payline.Table) (c card.Card, needs detail) {
	for rank := card.TenValue; rank >= card.Ace; rank-- {
		if c = (card.Card{Rank: rank}); !s.vague[rank] || !table.TellsApart(c) {
			continue
		}
		if rank == card.TenValue && !slices.ContainsFunc(tens, table.TellsApart) {
			return c, byRank
		}
		return c, bySuit
	}
	return card.Card{}, byValue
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
