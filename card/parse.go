package card

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/baccarat/baccarat/internal/text"
)

// Parse reads one card as people type it: Kh, KH, k♥, 10h, Th, K, 10, 1 for an
// ace, or 0 for any ten-value card.
func Parse(word string) (Card, error) {
	// Phones add a variation selector after a suit sign.
	rest := strings.ToUpper(strings.TrimRight(strings.TrimSpace(word), "\ufe0e\ufe0f"))
	var c Card
	switch {
	case strings.HasPrefix(rest, "10"):
		c.Rank, rest = Ten, rest[2:]
	case strings.HasPrefix(rest, "1"):
		c.Rank, rest = Ace, rest[1:]
	case rest != "" && strings.IndexByte(rankLetters, rest[0]) > 0:
		c.Rank, rest = Rank(strings.IndexByte(rankLetters, rest[0])), rest[1:]
	default:
		return Card{}, notACard(word)
	}
	switch rest {
	case "":
	case "C", "♣", "♧":
		c.Suit = Clubs
	case "D", "♦", "♢":
		c.Suit = Diamonds
	case "H", "♥", "♡":
		c.Suit = Hearts
	case "S", "♠", "♤":
		c.Suit = Spades
	default:
		return Card{}, notACard(word)
	}
	if c.Rank == TenValue && c.Suit != 0 {
		return Card{}, fmt.Errorf("%s is not a card: 0 takes no suit; write T, J, Q or K with it", text.Quote(word))
	}
	return c, nil
}

func notACard(word string) error {
	return fmt.Errorf("%s is not a card: write a rank (A, 2-10, J, Q, K) and, if you like, a suit (c, d, h, s), as in Kh", text.Quote(word))
}

// ParseList reads cards that stand apart by spaces, commas, semicolons or line
// ends. An error names the card's position, and its line if there are several.
func ParseList(list string) ([]Card, error) {
	var cards []Card
	lines := text.Lines(list)
	for i, line := range lines {
		for word := range strings.FieldsFuncSeq(line, isSeparator) {
			c, err := Parse(word)
			if err != nil && len(lines) > 1 {
				return nil, fmt.Errorf("line %d, card %d: %w", i+1, len(cards)+1, err)
			}
			if err != nil {
				return nil, fmt.Errorf("card %d: %w", len(cards)+1, err)
			}
			cards = append(cards, c)
		}
	}
	return cards, nil
}

func isSeparator(r rune) bool {
	return unicode.IsSpace(r) || strings.ContainsRune(",;，、\ufeff", r)
}
