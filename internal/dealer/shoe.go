// Package dealer shuffles, deals and pays punto banco shoes at nearly a hundred million coups
// a second, for the packages sim and count. Its tables come from package ending, and
// its tests hold it to the plain rules on every case.
//
// It deals values and not cards. Say that a shoe goes on 2, 0, 3, 4, 8, 6. Player has
// 2+3 = 5, Banker has 0+4 = 4, and the fifth card is an 8. Those three numbers make one
// key. By that key one table says that the coup takes five cards, so the next begins
// at the 6, and another gives its [ending.Ending]: 3 in three cards against 4 in two.
// A [Wager] has the line that pays for every ending. Ranks and suits are kept only where
// somebody needs the pairs. A wager on cards is matched to the cards themselves, in [Coups].
package dealer

import (
	"encoding/binary"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/ending"
	"github.com/baccarat/baccarat/internal/payline"
)

const (
	// places holds the largest shoe and a void coup's reach past its end.
	places = card.MaxDecks*card.DeckSize + ending.CoupCards
	// MostCoups is above the coups of any shoe.
	MostCoups = places / 4
)

var pileValues = func() (values [256]uint8) {
	for pile := range ending.Pile(card.DeckSize) {
		values[pile] = uint8(pile.Value())
	}
	return values
}()

// Shoe deals as a punto banco table does, with burn and cut card.
type Shoe struct {
	values   [places]uint8
	piles    [places]uint8 // filled only withPairs
	endings  [MostCoups]ending.Ending
	deals    []payline.Deal
	random   random
	shuffled random // as it was before the last shuffle
	first    int    // where the first coup starts; after a burn, the card at 0 was shown
	next     uint   // where the next one does
	coups    int

	chart           *chart
	size, cutCard   uint
	burn, withPairs bool
	tens            []uint8
	tenBatches      []batch // all of tens but the first few
	pips            []batch // the aces to nines, as values or, withPairs, as piles
}

// NewShoe makes a shoe that can be dealt again and again. Without pairs it is twice as fast.
func NewShoe(rules house.Rules, withPairs bool) *Shoe {
	size := rules.Decks * card.DeckSize
	s := &Shoe{chart: theChart(), size: uint(size), cutCard: uint(size - rules.Cut), burn: rules.Burn, withPairs: withPairs}
	s.layOut()
	return s
}

func (s *Shoe) layOut() {
	var pips []uint8
	s.tens = nil
	for i := range s.size {
		switch pile := uint8(i % card.DeckSize); {
		case pileValues[pile] == 0:
			s.tens = append(s.tens, pile)
		case s.withPairs:
			pips = append(pips, pile)
		default:
			pips = append(pips, pileValues[pile])
		}
	}
	few := len(s.tens) % batchSize
	s.tenBatches, s.pips = batchesOf(s.tens[few:], few), batchesOf(pips, len(s.tens))
}

// KeepPairs makes a dealt shoe, and all after it, have pairs. The coups stay the same, and
// what [Shoe.Deal] gave gains its pairs.
func (s *Shoe) KeepPairs() {
	if !s.withPairs {
		s.withPairs, s.random = true, s.shuffled
		s.layOut()
		s.shuffle()
		s.addPairs(s.Endings())
	}
}

// Endings is what [Shoe.Deal] last gave.
func (s *Shoe) Endings() []ending.Ending { return s.endings[:s.coups] }

// Seed gives each shoe or session of a run, by its number, shuffles of its own. So it
// does not matter which worker deals it.
func (s *Shoe) Seed(seed uint64, number int64) { s.random = stream(seed, number) }

// shuffle starts from the ten-value cards. They need no shuffling among
// themselves unless pairs matter, and the values fall the same way if they do.
func (s *Shoe) shuffle() {
	s.shuffled = s.random
	forTens, tens := random(s.random.next()), uint64(len(s.tens))
	if !s.withPairs {
		clear(s.values[:tens])
		s.random = shuffleIn(&s.values, tens, s.pips, s.random)
		return
	}
	few := tens % batchSize
	for i, pile := range s.tens[:few] {
		at := forTens.below(uint64(i + 1))
		s.piles[i], s.piles[at] = s.piles[at], pile
	}
	shuffleIn(&s.piles, few, s.tenBatches, forTens)
	s.random = shuffleIn(&s.piles, tens, s.pips, s.random)
	for i := uint(0); i < s.size; i += 8 {
		binary.LittleEndian.PutUint64(s.values[i:], valuesOf(binary.LittleEndian.Uint64(s.piles[i:])))
	}
}

// valuesOf is pileValues for each byte of a word. A pile over four is its rank from 0, and from 9 on it is worth nothing.
func valuesOf(piles uint64) uint64 {
	const eachByte = 0x0101010101010101
	ranks := piles >> 2 & (0x0f * eachByte)
	tens := (ranks + 7*eachByte) >> 4 & eachByte
	return (ranks + eachByte) &^ (tens * 0xff)
}

// Start shuffles and burns.
func (s *Shoe) Start() {
	s.shuffle()
	if s.burn {
		s.first = 2 + int(s.values[0]+9)%10 // the shown card and as many as it counts, ten for a zero
	}
	s.next, s.coups = uint(s.first), 0
}

// step deals the nth coup, which starts at a place, and returns where the next starts.
func (s *Shoe) step(c *chart, n int, at uint) uint {
	cards := (*[ending.CoupCards]uint8)(s.values[at : at+ending.CoupCards : at+ending.CoupCards])
	key := keyOf(cards)
	s.endings[n] = ending.Of(c.totals(key, cards[5]), 0)
	return at + uint(c.length[key])
}

// Deal gives the coups of a started shoe, once, up to most of them. They last until it
// starts again. A coup that the shoe cannot finish is void and is left out.
func (s *Shoe) Deal(most int) []ending.Ending {
	n, at := s.coups, s.next
	for last := false; n < most && !last; n++ {
		last = at >= s.cutCard
		if at = s.step(s.chart, n, at); at > s.size {
			break
		}
	}
	if s.coups = n; s.withPairs {
		s.addPairs(s.Endings())
	}
	return s.Endings()
}

// TwoShoes are dealt side by side. A coup must wait to learn where the one before
// it ended, and the other shoe gives the processor something to do meanwhile.
type TwoShoes [2]*Shoe

// NewTwoShoes is [NewShoe] twice.
func NewTwoShoes(rules house.Rules, withPairs bool) TwoShoes {
	return TwoShoes{NewShoe(rules, withPairs), NewShoe(rules, withPairs)}
}

// Start starts both shoes and deals up to most of their coups, stopping well
// before either ends. [Shoe.Deal] does the rest.
func (t TwoShoes) Start(most int) {
	a, b := t[0], t[1]
	a.Start()
	b.Start()
	chart, end := a.chart, min(a.cutCard, a.size-ending.CoupCards, places-ending.CoupCards)
	n, atA, atB := 0, a.next, b.next
	for most = min(most, MostCoups); n < most && atA < end && atB < end; n++ {
		atA, atB = a.step(chart, n, atA), b.step(chart, n, atB)
	}
	a.coups, a.next, b.coups, b.next = n, atA, n, atB
}

// Each deals the shoes that are numbered from first up to end.
func (t TwoShoes) Each(seed uint64, first, end int64, visit func(*Shoe, []ending.Ending)) {
	for number := first; number < end; number += 2 {
		t[0].Seed(seed, number)
		t[1].Seed(seed, number+1)
		t.Start(MostCoups)
		for _, s := range t[:min(2, end-number)] {
			visit(s, s.Deal(MostCoups))
		}
	}
}

func (s *Shoe) addPairs(endings []ending.Ending) {
	at, cards := s.first, &ending.TheChart().Cards
	for i, e := range endings {
		// The bytes of one word differ as Player's two cards do, and as Banker's do.
		opening := binary.LittleEndian.Uint32(s.piles[at : at+4 : at+4])
		differences := opening ^ opening>>16
		player, banker := ending.PairByDifference[uint8(differences)], ending.PairByDifference[uint8(differences>>8)]
		pairs := ending.Apart(player, banker)
		if player*banker != ending.NoPair && ending.PairByDifference[uint8(opening^opening>>8)] != ending.NoPair {
			pairs = ending.Twins(player, banker)
		}
		endings[i] = ending.Of(e.Totals(), pairs)
		at += int(cards[e.Totals()])
	}
}

// Size counts the cards of the whole shoe.
func (s *Shoe) Size() int { return int(s.size) }

// First is the place where the first coup starts. If that is not 0, the card at 0 was shown.
func (s *Shoe) First() int { return s.first }

// ValuesAt gives the values that a coup takes its cards from, if it starts at that place.
func (s *Shoe) ValuesAt(at int) *[ending.CoupCards]uint8 {
	return (*[ending.CoupCards]uint8)(s.values[at:])
}

// PileAt gives the card at a place, in a shoe with pairs.
func (s *Shoe) PileAt(at int) ending.Pile { return ending.Pile(s.piles[at]) }

// Show takes the n cards that start at a place out of the unseen ones. Only a shoe
// with pairs keeps their piles true.
func (s *Shoe) Show(unseen *ending.Shoe, at, n int) {
	unseen.Size -= n
	for i := at; i < at+n; i++ {
		unseen.Values[s.values[i]]--
		if s.withPairs {
			unseen.Piles[s.piles[i]]--
		}
	}
}
