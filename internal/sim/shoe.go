package sim

import (
	"math/rand/v2"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/house"
)

const (
	// places holds the largest shoe and a void coup's reach past its end.
	places    = card.MaxDecks*card.DeckSize + coupCards
	mostCoups = places / 4

	suits = 4
	// A pile is the copies of one card. Piles are numbered by rank, then suit.
	pileCount = card.DeckSize
	firstTen  = 9 * suits
)

func cardOf(pile uint8) card.Card {
	return card.Card{Rank: card.Ace + card.Rank(pile/suits), Suit: card.Clubs + card.Suit(pile%suits)}
}

var pileValues = func() (values [256]uint8) {
	for pile := range uint8(pileCount) {
		values[pile] = uint8(cardOf(pile).Value())
	}
	return values
}()

// shoe deals as a punto banco table does, with burn and cut card, and gives each
// coup as a finish.
type shoe struct {
	values   [places]uint8
	piles    [places]uint8 // filled only withPairs
	finishes [mostCoups]finish
	first    int // where the first coup starts; after a burn, the card at 0 was shown
	random   random

	chart           *chart
	size, tens, cut int
	burn, withPairs bool
	pips            []six // the aces to nines, as values or, withPairs, as piles
}

func newShoe(rules house.Rules, withPairs bool) *shoe {
	s := &shoe{chart: theChart(), size: rules.Decks * card.DeckSize, cut: rules.Cut, burn: rules.Burn, withPairs: withPairs}
	pips := make([]uint8, rules.Decks*firstTen)
	for i := range pips {
		if pips[i] = uint8(i % firstTen); !withPairs {
			pips[i] = pileValues[pips[i]]
		}
	}
	s.tens = s.size - len(pips)
	s.pips = sixesOf(pips, s.tens)
	return s
}

// shuffle starts from the ten-value cards. They need no shuffling among
// themselves unless pairs matter, and the values fall the same way if they do.
func (s *shoe) shuffle() {
	forTens := s.random.Uint64()
	if !s.withPairs {
		clear(s.values[:s.tens])
		s.random = shuffleIn(&s.values, uint64(s.tens), s.pips, s.random)
		return
	}
	source := random(forTens)
	numbers := rand.New(&source)
	for i := range s.tens {
		at := numbers.IntN(i + 1)
		s.piles[i], s.piles[at] = s.piles[at], uint8(firstTen+i%(pileCount-firstTen))
	}
	s.random = shuffleIn(&s.piles, uint64(s.tens), s.pips, s.random)
	for i, pile := range s.piles[:s.size] {
		s.values[i] = pileValues[pile]
	}
}

// deal shuffles, burns, and gives the shoe's coups, up to most of them. They last
// until the next call. A coup that the shoe cannot finish is void and is left out.
func (s *shoe) deal(most int) []finish {
	s.shuffle()
	if s.burn {
		s.first = 2 + int(s.values[0]+9)%10 // the shown card and as many as it counts, ten for a zero
	}
	finishes := s.finishes[:min(most, mostCoups)]
	chart, at, cutCard := s.chart, uint(s.first), uint(s.size-s.cut)
	for i := range finishes {
		values := (*[coupCards]uint8)(s.values[at : at+coupCards : at+coupCards])
		key := keyOf(values)
		finishes[i] = finish(chart.ending[key][values[5]])
		last := at >= cutCard
		if at += uint(chart.length[key]); at > uint(s.size) {
			finishes = finishes[:i]
			break
		}
		if last {
			finishes = finishes[:i+1]
			break
		}
	}
	if s.withPairs {
		s.addPairs(finishes)
	}
	return finishes
}

func (s *shoe) addPairs(finishes []finish) {
	at := s.first
	for i, f := range finishes {
		finishes[i] = f.with(pairsAmong([4]uint8(s.piles[at:])))
		at += int(s.chart.cards[uint8(f)])
	}
}

// pairsAmong reads the pairs of a coup's first four cards, given as piles.
func pairsAmong(piles [4]uint8) pairs {
	player, banker := pairOf(piles[0], piles[2]), pairOf(piles[1], piles[3])
	if player != house.NoPair && banker != house.NoPair && piles[0]/suits == piles[1]/suits {
		return pairsOf(player, banker) | twins
	}
	return pairsOf(player, banker)
}

func pairOf(a, b uint8) house.Pair {
	switch {
	case a == b:
		return house.SuitedPair
	case a/suits == b/suits:
		return house.UnsuitedPair
	}
	return house.NoPair
}
