package count

import (
	"github.com/baccarat/baccarat/internal/ending"
	"github.com/baccarat/baccarat/internal/polynomial"
)

// pairing is an event that makes a part of an expectation count: that hands of two
// equal values are these pairs. A hand with no pair in it may hold anything.
type pairing struct {
	pairs          ending.Pairs
	player, banker uint8 // the values of the pairs
}

// shownPairs is what a coup may show of pairs, and the pairing that is as likely.
type shownPairs struct {
	pairs   ending.Pairs
	pairing pairing
}

// pairingsOf lists what an opening may show. A lone pair is as
// likely in either hand, so both count as Player's and share their terms.
func pairingsOf(o polynomial.Opening, withPairs bool) []shownPairs {
	all := []shownPairs{{}}
	for p := ending.Pairs(1); withPairs && p < ending.PairsCount; p++ {
		switch player, banker := p.Player(), p.Banker(); {
		case player != ending.NoPair && o.Player[0] != o.Player[1],
			banker != ending.NoPair && o.Banker[0] != o.Banker[1],
			p.Twins() && o.Player[0] != o.Banker[0]:
		case banker == ending.NoPair:
			all = append(all, shownPairs{p, pairing{pairs: p, player: o.Player[0]}})
		case player == ending.NoPair:
			all = append(all, shownPairs{p, pairing{pairs: ending.Apart(banker, player), player: o.Banker[0]}})
		default:
			all = append(all, shownPairs{p, pairing{p, o.Player[0], o.Banker[0]}})
		}
	}
	return all
}

// pairChances has the weights of each value, and what one way weighs among two cards of it and among four.
type pairChances [10]struct {
	ending.Weights
	ofTwo, ofFour float64
}

func (c *pairChances) fill(unseen *ending.Shoe) {
	for value, n := range unseen.Values {
		// Where a value has too few cards, its terms are zero and any chance will do.
		c[value].Weights = unseen.Weigh(value)
		c[value].ofTwo, c[value].ofFour = 1/float64(max(1, ending.Ways(int(n), 2))), 1/float64(max(1, ending.Ways(int(n), 4)))
	}
}

func (c *pairChances) of(p pairing) float64 {
	one := func(value uint8, pair ending.Pair) float64 { return float64(c[value].One[pair]) * c[value].ofTwo }
	switch player, banker := p.pairs.Player(), p.pairs.Banker(); {
	case player == ending.NoPair:
		return 1
	case banker == ending.NoPair:
		return one(p.player, player)
	case p.player != p.banker:
		return one(p.player, player) * one(p.banker, banker)
	}
	return float64(c[p.player].Both[p.pairs]) * c[p.player].ofFour
}
