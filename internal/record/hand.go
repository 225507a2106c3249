package record

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/coup"
)

// Programs and other languages write cards in more ways than card.Parse reads.
var (
	rankOf = byWord(map[card.Rank]string{
		card.Ace: `a 1 01 ace`, 2: `2 02 two deuce`, 3: `3 03 three`, 4: `4 04 four`, 5: `5 05 five`,
		6: `6 06 six`, 7: `7 07 seven`, 8: `8 08 eight`, 9: `9 09 nine`, card.Ten: `t 10 ten`,
		card.Jack: `j 11 jack v valet jota`, card.Queen: `q 12 queen dame reina`, card.King: `k 13 king r roi rey`,
		card.TenValue: `0`,
	})
	suitOf = byWord(map[card.Suit]string{
		card.Clubs:    `c ♣ ♧ club clubs trefle trebol treboles 梅花 草花 クラブ 클럽 클로버`,
		card.Diamonds: `d ♦ ♢ diamond diamonds carreau diamantes 方块 方塊 方片 ダイヤ 다이아`,
		card.Hearts:   `h ♥ ♡ ❤ heart hearts coeur cœur corazones 红桃 紅桃 红心 紅心 ハート 하트`,
		card.Spades:   `s ♠ ♤ spade spades pique picas 黑桃 スペード 스페이드`,
	})
	// noCard pads the place of a third card that was not drawn.
	noCard = byWord(map[bool]string{true: `x xx -1 -1.0 no n false stand stands stood`})

	totalAfter  = regexp.MustCompile(`^(.*[^\s(\[])\s*(?:\((\d\d?)\)|=>?\s*(\d\d?))$`)
	totalBefore = regexp.MustCompile(`^(\d)\s*[(\[:](.{3,})$`)
	minusOne    = regexp.MustCompile(`[, ]-1\b`)
	packedRanks = regexp.MustCompile(`^[0-9atjqk]{2,6}$`)
	packedRank  = regexp.MustCompile(`10|.`)
)

// isPadding reports whether the cell for a card holds none.
func isPadding(cell string) bool { return isBlank(cell) || noCard[strings.ToLower(cell)] }

// readHand reads the cell for a whole hand, and the total if it gives one, as
// in "K 5 (5)".
func readHand(cell string) (hand coup.Hand, total int, ok bool) {
	total = NoTotal
	if strings.ContainsAny(cell, "(=[:") {
		if m := totalAfter.FindStringSubmatch(cell); m != nil {
			cell = m[1]
			total, _ = wholeNumber(m[2] + m[3])
		} else if m := totalBefore.FindStringSubmatch(cell); m != nil {
			cell = m[2]
			total, _ = wholeNumber(m[1])
		}
	}
	if cell = fold(cell); !strings.Contains(cell, " ") && packedRanks.MatchString(cell) {
		cell = packedRank.ReplaceAllString(cell, "$0 ")
	}
	hand, ok = readCards(cell)
	return hand, total, ok
}

// readCard reads the cell for one card.
func readCard(cell string) (card.Card, bool) {
	if n, ok := wholeNumber(cell); ok {
		cell = strconv.Itoa(n)
	}
	cards, ok := readCards(fold(cell))
	if !ok || len(cards) != 1 {
		return card.Card{}, false
	}
	return cards[0], true
}

// readCards reads folded text such as "kh 5d", "♥k♦5" or "king of hearts, five of clubs".
func readCards(cell string) (coup.Hand, bool) {
	const longestHand = 300 // bytes
	if len(cell) > longestHand {
		return nil, false
	}
	if strings.Contains(cell, "-1") && strings.ContainsAny(cell, ", ") {
		cell = minusOne.ReplaceAllString(cell, "")
	}
	words := strings.FieldsFunc(cell, func(r rune) bool { return strings.ContainsRune(` ,;-–+/|&_、·[](){}'"`, r) })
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
		if word == "of" || word == "de" || word == "and" || len(word) != 2 && isPadding(word) {
			continue
		}
		for word != "" {
			part, size := cardPart(word)
			suitsLead = suitsLead || len(hand) == 0 && part.Suit != 0
			last := len(hand) - 1
			switch {
			case size == 0:
				return nil, false
			case (part.Suit != 0) == suitsLead:
				hand = append(hand, part)
			case suitsLead && hand[last].Rank == 0:
				hand[last].Rank = part.Rank
			case !suitsLead && hand[last].Suit == 0:
				hand[last].Suit = part.Suit
			default:
				return nil, false
			}
			word = word[size:]
		}
	}
	for i, c := range hand {
		if c.Rank == card.TenValue && c.Suit != 0 {
			hand[i].Rank = card.Ten // two-letter codes write the ten of hearts 0H
		}
	}
	return hand, len(hand) > 0 && !slices.ContainsFunc(hand, func(c card.Card) bool { return !c.Valid() })
}

// cardPart takes a rank or a suit from the start of a word. Digits go together,
// so that 25 is no card and not two.
func cardPart(word string) (part card.Card, size int) {
	digits := len(word) - len(strings.TrimLeft(word, "0123456789"))
	part, size = longestPrefix(word, func(s string) (card.Card, bool) {
		c := card.Card{Rank: rankOf[s], Suit: suitOf[s]}
		return c, c != card.Card{}
	})
	if size < digits {
		return card.Card{}, 0
	}
	return part, size
}

// unsuitAces mends "As", which is French and Spanish for an ace: it is the ace of
// spades only in a coup whose other cards have suits.
func unsuitAces(c coup.Coup) {
	spade := card.Card{Rank: card.Ace, Suit: card.Spades}
	suited := func(c card.Card) bool { return c.Suit != 0 && c != spade }
	if slices.ContainsFunc(c.Player, suited) || slices.ContainsFunc(c.Banker, suited) {
		return
	}
	for _, hand := range []coup.Hand{c.Player, c.Banker} {
		for i := range hand {
			hand[i].Suit = 0
		}
	}
}
