package card

import (
	"strings"
	"unicode"

	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/say"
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
		return Card{}, say.Fail("card.zero-with-suit", "typed", word)
	}
	return c, nil
}

func notACard(word string) error { return say.Fail("card.unknown", "typed", word) }

// ParseList reads cards that stand apart by spaces, commas, semicolons or line
// ends. An error names the card's position, and its line if there are several.
func ParseList(list string) ([]Card, error) {
	var cards []Card
	lines := text.Lines(list)
	for i, line := range lines {
		for word := range strings.FieldsFuncSeq(line, isSeparator) {
			c, err := Parse(word)
			if err != nil && len(lines) > 1 {
				return nil, say.Fail("card.in-list", "line", i+1, "place", len(cards)+1, "cause", err)
			}
			if err != nil {
				return nil, say.Fail("card.in-list", "line", nil, "place", len(cards)+1, "cause", err)
			}
			cards = append(cards, c)
		}
	}
	return cards, nil
}

func isSeparator(r rune) bool {
	return unicode.IsSpace(r) || strings.ContainsRune(",;，、\ufeff", r)
}
