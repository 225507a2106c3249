// Package card holds playing cards, reads them as people type them, and
// shuffles them into shoes.
package card

import (
	"fmt"

	"github.com/baccarat/baccarat/say"
)

// Rank is a card's rank. The ranks from two to nine are their own numbers.
type Rank uint8

// The ranks that are not written as their number.
const (
	Ace   Rank = 1
	Ten   Rank = 10
	Jack  Rank = 11
	Queen Rank = 12
	King  Rank = 13
	// TenValue is a ten or a court card of which only the value is known.
	TenValue Rank = 14
)

const rankLetters = "?A23456789TJQK0"

// Value is what the rank counts in a hand: 0 to 9.
func (r Rank) Value() int {
	if r >= Ten {
		return 0
	}
	return int(r)
}

// String gives one character: A, 2 to 9, T, J, Q, K, or 0 for [TenValue].
func (r Rank) String() string {
	if r > TenValue {
		return "?"
	}
	return rankLetters[r : r+1]
}

// Suit is a card's suit. The zero Suit means that it is not known.
type Suit uint8

// The suits, in the order of an unshuffled deck.
const (
	Clubs Suit = iota + 1
	Diamonds
	Hearts
	Spades
)

const suitLetters = "cdhs"

// String gives c, d, h or s, and nothing for a suit that is not known.
func (s Suit) String() string {
	if s < Clubs || s > Spades {
		return ""
	}
	return suitLetters[s-1 : s]
}

// Card is a playing card. The zero Card is one that cannot be seen.
type Card struct {
	Rank Rank
	Suit Suit
}

// Value is what the card counts in a hand: 0 to 9.
func (c Card) Value() int { return c.Rank.Value() }

// Valid reports whether c is a card that can be dealt, with or without a suit.
func (c Card) Valid() bool {
	return c.Rank >= Ace && c.Rank <= TenValue && c.Suit <= Spades
}

// String gives "Th", or "T" when the suit is not known, or "0" when only the
// value is.
func (c Card) String() string { return c.Rank.String() + c.Suit.String() }

// Name gives the card as it is spoken: "the king of hearts", or "a king" when
// the suit is not known.
func (c Card) Name() string { return say.New("card.name", "card", c).String() }

// MarshalText writes the card as [Card.String] does.
func (c Card) MarshalText() ([]byte, error) {
	if !c.Valid() {
		return nil, fmt.Errorf("rank %d and suit %d make no card", c.Rank, c.Suit)
	}
	return append(append(make([]byte, 0, len("Th")), rankLetters[c.Rank]), c.Suit.String()...), nil
}

// UnmarshalText reads the card as [Parse] does.
func (c *Card) UnmarshalText(text []byte) error {
	parsed, err := Parse(string(text))
	if err == nil {
		*c = parsed
	}
	return err
}
