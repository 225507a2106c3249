package ending

import (
	"iter"

	"github.com/baccarat/baccarat/card"
)

// Pile stands for the copies of one card. Piles are numbered by rank, then suit.
type Pile uint8

const suits = 4

func (p Pile) rank() card.Rank { return card.Ace + card.Rank(p/suits) }

// Card is the card of the pile.
func (p Pile) Card() card.Card {
	return card.Card{Rank: p.rank(), Suit: card.Clubs + card.Suit(p%suits)}
}

// Value is what the card counts in a hand.
func (p Pile) Value() int { return p.rank().Value() }

// PilesOf lists the piles that a card may be from: one, if its rank and suit are known.
func PilesOf(c card.Card) iter.Seq[Pile] {
	first, end := rangeOf(c.Rank)
	if c.Suit != 0 && c.Rank != card.TenValue {
		first += Pile(c.Suit - card.Clubs)
		end = first + 1
	}
	return func(yield func(Pile) bool) {
		for p := first; p < end; p++ {
			if !yield(p) {
				return
			}
		}
	}
}

func rangeOf(rank card.Rank) (first, end Pile) {
	if rank == card.TenValue {
		return Pile(card.Ten-card.Ace) * suits, card.DeckSize
	}
	return Pile(rank-card.Ace) * suits, Pile(rank) * suits
}

// Shoe is the cards that are still unseen. Twelve decks have 192 of one value, which fits a byte.
type Shoe struct {
	Size   int
	Values [10]uint8
	Piles  [card.DeckSize]uint8
}

// FullShoe has seen no card.
func FullShoe(decks int) Shoe {
	s := Shoe{Size: decks * card.DeckSize}
	for p := range Pile(card.DeckSize) {
		s.Piles[p] = uint8(decks)
		s.Values[p.Value()] += uint8(decks)
	}
	return s
}

// Take takes a card out of the shoe.
func (s *Shoe) Take(p Pile) {
	s.Size--
	s.Values[p.Value()]--
	s.Piles[p]--
}

// Ways counts the ways to deal k of n cards in order.
func Ways(n, k int) int64 {
	ways := int64(1)
	for dealt := range k {
		ways *= int64(n - dealt)
	}
	return ways
}

// Weights share out the ways to deal cards of one value among the pairs that they make.
//
// Take one deck and the value 5. Two 5s come in 4·3 = 12 ways, all of them unsuited
// pairs. Two cards of the value 0 come in 16·15 = 240 ways, and only 4·12 = 48 are pairs.
type Weights struct {
	// One is for two cards, which are one hand's.
	One [SuitedPair + 1]int64
	// Both is for four cards, which are both hands'.
	Both [PairsCount]int64
}

// Weigh counts by closed forms, since the perfect count asks before every coup.
func (s *Shoe) Weigh(value int) Weights {
	first, end := rangeOf(OfValue(value).Rank)
	return s.weigh(first, end, int(s.Values[value]))
}

// PairWays counts the six-card deals that open with each of the pairs.
func (s *Shoe) PairWays() [PairsCount]int64 {
	ways := s.weigh(0, card.DeckSize, s.Size).Both
	for pairs := range ways {
		ways[pairs] *= Ways(s.Size-4, 2)
	}
	return ways
}

// weigh takes the piles of some ranks, which hold n cards.
func (s *Shoe) weigh(first, end Pile, n int) (w Weights) {
	const unsuited, suited = UnsuitedPair, SuitedPair
	for ; first < end; first += suits {
		one, twins := weighRank([suits]uint8(s.Piles[first:]))
		for a := unsuited; a <= suited; a++ {
			for b := unsuited; b <= suited; b++ {
				w.Both[Twins(a, b)] += twins[a][b]
				w.Both[Apart(a, b)] += one[a]*w.One[b] + w.One[a]*one[b] // so far, w.One has the earlier ranks
			}
		}
		w.One[unsuited] += one[unsuited]
		w.One[suited] += one[suited]
	}

	// What is left has no pair.
	w.One[NoPair] = Ways(n, 2) - w.One[unsuited] - w.One[suited]
	w.Both[Apart(NoPair, NoPair)] = w.One[NoPair] * Ways(n-2, 2)
	for a := unsuited; a <= suited; a++ {
		alone := w.One[a] * Ways(n-2, 2)
		for b := unsuited; b <= suited; b++ {
			alone -= w.Both[Apart(a, b)] + w.Both[Twins(a, b)]
		}
		w.Both[Apart(a, NoPair)], w.Both[Apart(NoPair, a)] = alone, alone
		w.Both[Apart(NoPair, NoPair)] -= alone
	}
	return w
}

// weighRank counts the ways to deal one pair of each kind from a rank's piles, and
// two. Unsuited pairs are all the pairs less the suited ones.
func weighRank(piles [suits]uint8) (one [3]int64, two [3][3]int64) {
	const unsuited, suited = UnsuitedPair, SuitedPair
	n := 0
	for _, pile := range piles {
		ways := Ways(int(pile), 2)
		two[suited][suited] += ways*Ways(int(pile)-2, 2) + 2*ways*one[suited]
		one[suited] += ways
		n += int(pile)
	}
	one[unsuited] = Ways(n, 2) - one[suited]
	mixed := one[suited]*Ways(n-2, 2) - two[suited][suited]
	two[suited][unsuited], two[unsuited][suited] = mixed, mixed
	two[unsuited][unsuited] = Ways(n, 4) - 2*mixed - two[suited][suited]
	return one, two
}
