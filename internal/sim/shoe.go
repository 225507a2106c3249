package sim

import (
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
	random   random
	first    int  // where the first coup starts; after a burn, the card at 0 was shown
	next     uint // where the next one does
	coups    int

	chart           *chart
	size, cutCard   uint
	burn, withPairs bool
	tens            []uint8
	tenSixes        []six // all of tens but the first few
	pips            []six // the aces to nines, as values or, withPairs, as piles
}

func newShoe(rules house.Rules, withPairs bool) *shoe {
	size := rules.Decks * card.DeckSize
	s := &shoe{chart: theChart(), size: uint(size), cutCard: uint(size - rules.Cut), burn: rules.Burn, withPairs: withPairs}
	var pips []uint8
	for i := range size {
		switch pile := uint8(i % pileCount); {
		case pile >= firstTen:
			s.tens = append(s.tens, pile)
		case withPairs:
			pips = append(pips, pile)
		default:
			pips = append(pips, pileValues[pile])
		}
	}
	few := len(s.tens) % 6
	s.tenSixes, s.pips = sixesOf(s.tens[few:], few), sixesOf(pips, len(s.tens))
	return s
}

// shuffle starts from the ten-value cards. They need no shuffling among
// themselves unless pairs matter, and the values fall the same way if they do.
func (s *shoe) shuffle() {
	forTens, tens := random(s.random.next()), uint64(len(s.tens))
	if !s.withPairs {
		clear(s.values[:tens])
		s.random = shuffleIn(&s.values, tens, s.pips, s.random)
		return
	}
	few := tens % 6
	for i, pile := range s.tens[:few] {
		at := forTens.below(uint64(i + 1))
		s.piles[i], s.piles[at] = s.piles[at], pile
	}
	shuffleIn(&s.piles, few, s.tenSixes, forTens)
	s.random = shuffleIn(&s.piles, tens, s.pips, s.random)
	for i, pile := range s.piles[:s.size] {
		s.values[i] = pileValues[pile]
	}
}

// start shuffles and burns.
func (s *shoe) start() {
	s.shuffle()
	if s.burn {
		s.first = 2 + int(s.values[0]+9)%10 // the shown card and as many as it counts, ten for a zero
	}
	s.next, s.coups = uint(s.first), 0
}

// step deals the nth coup, which starts at a place, and returns where the next starts.
func (s *shoe) step(c *chart, n int, at uint) uint {
	cards := (*[coupCards]uint8)(s.values[at : at+coupCards : at+coupCards])
	key := keyOf(cards)
	s.finishes[n] = c.ending(key, cards[5])
	return at + uint(c.length[key])
}

// deal gives the coups of a started shoe, up to most of them. They last until it
// starts again. A coup that the shoe cannot finish is void and is left out.
func (s *shoe) deal(most int) []finish {
	n, at := s.coups, s.next
	for last := false; n < most && !last; n++ {
		last = at >= s.cutCard
		if at = s.step(s.chart, n, at); at > s.size {
			break
		}
	}
	if s.withPairs {
		s.addPairs(s.finishes[:n])
	}
	return s.finishes[:n]
}

// twoShoes are dealt side by side. A coup must wait to learn where the one before
// it ended, and the other shoe gives the processor something to do meanwhile.
type twoShoes [2]*shoe

func newTwoShoes(rules house.Rules, withPairs bool) twoShoes {
	return twoShoes{newShoe(rules, withPairs), newShoe(rules, withPairs)}
}

// start starts both shoes and deals up to most of their coups, stopping well
// before either ends. [shoe.deal] does the rest.
func (t twoShoes) start(most int) {
	a, b := t[0], t[1]
	a.start()
	b.start()
	chart, end := a.chart, min(a.cutCard, a.size-coupCards, places-coupCards)
	n, atA, atB := 0, a.next, b.next
	for most = min(most, mostCoups); n < most && atA < end && atB < end; n++ {
		atA, atB = a.step(chart, n, atA), b.step(chart, n, atB)
	}
	a.coups, a.next, b.coups, b.next = n, atA, n, atB
}

// each deals the shoes that are numbered from first up to end.
func (t twoShoes) each(seed uint64, first, end int64, visit func(*shoe, []finish)) {
	for number := first; number < end; number += 2 {
		t[0].random, t[1].random = stream(seed, number), stream(seed, number+1)
		t.start(mostCoups)
		for _, s := range t[:min(2, end-number)] {
			visit(s, s.deal(mostCoups))
		}
	}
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
