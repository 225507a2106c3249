package card

import (
	"regexp"
	"strings"
	"unicode"

	"github.com/baccarat/baccarat/internal/spelling"
	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/say"
)

// Parse reads one card as people and records write it: Kh, KH, k♥, 10h, Th, K, 10,
// 1 for an ace, 11 to 13 for the court cards, or 0 for any ten-value card. The suit
// may come first, as in ♥K and S.10, and both may be words, as in "king of hearts".
func Parse(word string) (Card, error) {
	var c Card
	for rest := text.Fold(ofSuit.ReplaceAllString(text.Clean(word), "$1.")); rest != "" || c.Rank == 0; {
		part, after, ok := spelling.Cut(rest)
		if !ok || part.Rank != 0 && c.Rank != 0 || part.Suit != 0 && c.Suit != 0 {
			return Card{}, notACard(word)
		}
		c, rest = Card{Rank: c.Rank + Rank(part.Rank), Suit: c.Suit + Suit(part.Suit)}, after
	}
	if c.Rank == TenValue && c.Suit != 0 {
		return Card{}, say.Fail("card.zero-with-suit", "typed", word)
	}
	return c, nil
}

// ofSuit matches the end of a rank and the word that joins its suit to it.
var ofSuit = regexp.MustCompile(`(?i)(\w)[ _](?:of|de)[ _]`)

func notACard(word string) error { return say.Fail("card.unknown", "typed", word) }

// ParseList reads cards that stand apart by spaces, commas, semicolons or line
// ends. An error names the card's position, and its line if there are several.
func ParseList(list string) ([]Card, error) {
	var cards []Card
	lines := text.Lines(list)
	for i, line := range lines {
		for word := range strings.FieldsFuncSeq(ofSuit.ReplaceAllString(line, "$1."), isSeparator) {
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
