package cell

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/internal/spelling"
	"github.com/baccarat/baccarat/internal/text"
)

// NoTotal takes the place of a total that is not recorded.
const NoTotal = -1

var (
	// noCard pads the place of a third card that was not drawn.
	noCard = text.ByWord(map[bool]string{true: `x xx -1 -1.0 no n false stand stands stood`})

	totalAfter  = regexp.MustCompile(`^(.*[^\s(\[])\s*(?:\((\d\d?)\)|=>?\s*(\d\d?))$`)
	totalBefore = regexp.MustCompile(`^(\d)\s*[(\[:](.{3,})$`)
	minusOne    = regexp.MustCompile(`[, ]-1\b`)
	packedRanks = regexp.MustCompile(`^[0-9atjqk]{2,6}$`)
	packedRank  = regexp.MustCompile(`10|.`)
)

// Padding reports whether the cell for a card holds none.
func Padding(cell string) bool { return Blank(cell) || noCard[strings.ToLower(cell)] }

// Hand reads the cards of a cell, and their total if it gives one, as in "K 5 (5)".
func Hand(cell string) (hand coup.Hand, total int, ok bool) {
	total = NoTotal
	if strings.ContainsAny(cell, "(=[:") {
		if m := totalAfter.FindStringSubmatch(cell); m != nil {
			cell = m[1]
			total, _ = Number(m[2] + m[3])
		} else if m := totalBefore.FindStringSubmatch(cell); m != nil {
			cell = m[2]
			total, _ = Number(m[1])
		}
	}
	if cell = text.Fold(cell); !strings.Contains(cell, " ") && packedRanks.MatchString(cell) {
		cell = packedRank.ReplaceAllString(cell, "$0 ")
	}
	hand, ok = cards(cell)
	return hand, total, ok
}

// Card reads the cell for one card.
func Card(cell string) (card.Card, bool) {
	if n, ok := Number(cell); ok {
		cell = strconv.Itoa(n)
	}
	if hand, ok := cards(text.Fold(cell)); ok && len(hand) == 1 {
		return hand[0], true
	}
	return card.Card{}, false
}

// cards reads folded text such as "kh 5d", "♥k♦5" or "king of hearts, five of clubs".
func cards(cell string) (coup.Hand, bool) {
	const longestHand = 300 // bytes
	if len(cell) > longestHand {
		return nil, false
	}
	if strings.Contains(cell, "-1") && strings.ContainsAny(cell, ", ") {
		cell = minusOne.ReplaceAllString(cell, "")
	}
	words := strings.FieldsFunc(cell, func(r rune) bool { return !unicode.IsLetter(r) && strings.ContainsRune(` ,;-–+/|&_、·[](){}'"`, r) })
	hand, ok := joinParts(words)
	// A lone d is diamonds where every suit stands alone, and otherwise a French queen.
	if slices.Contains(words, "d") && (len(hand) < 2 || len(words) < 2*len(hand)) {
		for i := slices.Index(words, "d"); i >= 0; i = slices.Index(words, "d") {
			words[i] = "q"
		}
		return joinParts(words)
	}
	return hand, ok
}

// joinParts pairs each rank with the suit after it, or with the suit before it
// if the hand starts with a suit.
func joinParts(words []string) (coup.Hand, bool) {
	hand := make(coup.Hand, 0, 3)
	suitsLead := false
	for _, word := range words {
		if word == "of" || word == "de" || word == "and" || len(word) != 2 && Padding(word) {
			continue
		}
		for word != "" {
			part, rest, ok := spelling.Cut(word)
			c, last := card.Card{Rank: card.Rank(part.Rank), Suit: card.Suit(part.Suit)}, len(hand)-1
			switch suitsLead = suitsLead || last < 0 && c.Suit != 0; {
			case !ok:
				return nil, false
			case (c.Suit != 0) == suitsLead:
				hand = append(hand, c)
			case suitsLead && hand[last].Rank == 0:
				hand[last].Rank = c.Rank
			case !suitsLead && hand[last].Suit == 0:
				hand[last].Suit = c.Suit
			default:
				return nil, false
			}
			word = rest
		}
	}
	for i, c := range hand {
		if c.Rank == card.TenValue && c.Suit != 0 {
			hand[i].Rank = card.Ten // two-letter codes write the ten of hearts 0H
		}
	}
	return hand, len(hand) > 0 && !slices.ContainsFunc(hand, func(c card.Card) bool { return !c.Valid() })
}
