package coup

import (
	"strings"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/internal/text"
)

// Hand is one side's cards in the order that they came.
type Hand []card.Card

// Total is the last digit of the sum of the cards.
func (h Hand) Total() int {
	sum := 0
	for _, c := range h {
		sum += c.Value()
	}
	return sum % 10
}

// Opening is the hand's first two cards.
func (h Hand) Opening() Hand { return h[:min(len(h), 2):min(len(h), 2)] }

// Natural reports whether the first two cards make 8 or 9.
func (h Hand) Natural() bool { return len(h) >= 2 && IsNatural(h.Opening().Total()) }

// Third is the value of the hand's third card, or [Stood] if it has none.
func (h Hand) Third() int {
	if len(h) < 3 {
		return Stood
	}
	return h[2].Value()
}

// Pair reports whether the first two cards are known to have one rank.
func (h Hand) Pair() bool {
	return len(h) >= 2 && h[0].Rank == h[1].Rank && h[0].Valid() && h[0].Rank != card.TenValue
}

// String gives the cards apart by spaces: "Kh 5d Ac".
func (h Hand) String() string { return strings.Join(text.Strings(h), " ") }
