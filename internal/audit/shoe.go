package audit

import (
	"slices"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/record"
	"github.com/baccarat/baccarat/say"
)

const suits = int(card.Spades)

// shoe counts the cards that one shoe has dealt.
type shoe struct {
	cards int
	// seen counts by rank and suit. Suit 0 counts a whole rank, and the rank
	// TenValue all four ranks that count 0.
	seen [card.TenValue + 1][card.Spades + 1]int
	over []excess
}

// excess is the first copy too many of a card.
type excess struct {
	card    card.Card
	entry   record.Entry
	message say.Phrase
}

func (s *shoe) deal(e record.Entry, hand coup.Hand, decks int) {
	for _, c := range hand {
		s.cards++
		reported := len(s.over)
		count := func(as card.Card, held int) {
			s.seen[as.Rank][as.Suit]++
			if s.seen[as.Rank][as.Suit] == held+1 && len(s.over) == reported {
				s.over = append(s.over, excess{as, e, say.New("fault.copies", "decks", decks, "held", held, "rank", as.Rank.String(), "suit", as.Suit.String())})
			}
		}
		if c.Suit != 0 {
			count(c, decks)
		}
		if c.Rank != card.TenValue {
			count(card.Card{Rank: c.Rank}, decks*suits)
		}
		if c.Value() == 0 {
			count(card.Card{Rank: card.TenValue}, decks*suits*4)
		}
	}
}

// excesses lists the cards of which there were too many. In a shoe with no court
// card, 10 is how the record writes every ten-value card.
func (s *shoe) excesses() []excess {
	if s.seen[card.Jack][0]+s.seen[card.Queen][0]+s.seen[card.King][0] > 0 {
		return s.over
	}
	return slices.DeleteFunc(slices.Clone(s.over), func(x excess) bool { return x.card == card.Card{Rank: card.Ten} })
}

func (s *shoe) overdrawn(decks int) bool { return s.cards > decks*card.DeckSize }
