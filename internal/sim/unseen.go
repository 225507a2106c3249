package sim

import (
	"github.com/baccarat/baccarat/house"
)

// unseen is the cards that have not been shown, burned ones included.
type unseen struct {
	size   int
	values [10]uint8
	piles  [pileCount]uint8 // kept only where the shoe has them
}

// atFirstCoup is the full shoe less the card that a burn shows.
func (s *shoe) atFirstCoup() unseen {
	u := unseen{size: int(s.size)}
	decks := uint8(s.size / pileCount)
	for pile := range u.piles {
		u.piles[pile] = decks
		u.values[pileValues[pile]] += decks
	}
	s.show(&u, 0, min(s.first, 1))
	return u
}

// show takes the n cards that start at a place out of u.
func (s *shoe) show(u *unseen, at, n int) {
	u.size -= n
	for i := at; i < at+n; i++ {
		u.values[s.values[i]]--
		if s.withPairs {
			u.piles[s.piles[i]]--
		}
	}
}

// pairing is an event that makes a part of a polynomial count: that hands of two
// equal values are these pairs. A hand with no pair in it may hold anything.
type pairing struct {
	pairs          pairs
	player, banker uint8 // the values of the pairs
}

// shownPairs is what a coup may show of pairs, and the pairing that is as likely.
type shownPairs struct {
	pairs   pairs
	pairing pairing
}

// pairingsOf lists what an opening of these values may show. A lone pair is as
// likely in either hand, so both count as Player's and share their terms.
func pairingsOf(values [coupCards]uint8, withPairs bool) []shownPairs {
	all := []shownPairs{{}}
	for _, p := range allPairs[1:] {
		player, banker := p.hands()
		switch {
		case !withPairs,
			player != house.NoPair && values[0] != values[2],
			banker != house.NoPair && values[1] != values[3],
			p&twins != 0 && values[0] != values[1]:
		case banker == house.NoPair:
			all = append(all, shownPairs{p, pairing{pairs: p, player: values[0]}})
		case player == house.NoPair:
			all = append(all, shownPairs{p, pairing{pairs: pairsOf(banker, player), player: values[1]}})
		default:
			all = append(all, shownPairs{p, pairing{p, values[0], values[1]}})
		}
	}
	return all
}

// pairChances says, for each value, how likely cards of that value are to be pairs.
type pairChances [10]struct {
	one [3]float64 // two cards, by the kind of pair
	// Four cards, by the kinds of both pairs: of two ranks, and of one.
	apart, twins [3][3]float64
}

func (c *pairChances) of(p pairing) float64 {
	player, banker := p.pairs.hands()
	switch {
	case player == house.NoPair:
		return 1
	case banker == house.NoPair:
		return c[p.player].one[player]
	case p.player != p.banker:
		return c[p.player].one[player] * c[p.banker].one[banker]
	case p.pairs&twins != 0:
		return c[p.player].twins[player][banker]
	}
	return c[p.player].apart[player][banker]
}

var pairKinds = [...]house.Pair{house.UnsuitedPair, house.SuitedPair}

func (c *pairChances) fill(u *unseen) {
	*c = pairChances{}
	for pile := 0; pile < pileCount; pile += suits {
		value := pileValues[pile]
		// Where a value has too few cards, its terms are zero and any chance will do.
		n, chances := int(u.values[value]), &c[value]
		ofTwo, ofFour := max(1, falling(n, 2)), max(1, falling(n, 4))
		one, both := waysToPair([suits]uint8(u.piles[pile:]))
		for _, a := range pairKinds {
			for _, b := range pairKinds {
				// So far, chances.one holds the value's earlier ranks.
				chances.apart[a][b] += (one[a]*chances.one[b] + chances.one[a]*one[b]) * ofTwo / ofFour
				chances.twins[a][b] += both[a][b] / ofFour
			}
		}
		for _, a := range pairKinds {
			chances.one[a] += one[a] / ofTwo
		}
	}
}

// waysToPair counts the ways to deal one pair of each kind from a rank's piles,
// and two. Unsuited pairs are all the pairs less the suited ones.
func waysToPair(piles [suits]uint8) (one [3]float64, both [3][3]float64) {
	const unsuited, suited = house.UnsuitedPair, house.SuitedPair
	n := 0
	for _, pile := range piles {
		ways := falling(int(pile), 2)
		both[suited][suited] += falling(int(pile), 4) + 2*ways*one[suited]
		one[suited] += ways
		n += int(pile)
	}
	one[unsuited] = falling(n, 2) - one[suited]
	mixed := one[suited]*falling(n-2, 2) - both[suited][suited]
	both[suited][unsuited], both[unsuited][suited] = mixed, mixed
	both[unsuited][unsuited] = falling(n, 4) - 2*mixed - both[suited][suited]
	return one, both
}
