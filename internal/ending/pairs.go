package ending

import (
	"slices"

	"github.com/baccarat/baccarat/coup"
)

// Pair says whether a hand's first two cards have one rank, and one suit.
type Pair uint8

// The kinds of pair.
const (
	NoPair Pair = iota
	UnsuitedPair
	SuitedPair
)

// PairByDifference goes by the bits in which two piles differ, of which the lowest two are the suit. Do not change it.
var PairByDifference = [256]Pair{SuitedPair, UnsuitedPair, UnsuitedPair, UnsuitedPair}

func pairOf(a, b Pile) Pair { return PairByDifference[a^b] }

// Pairs numbers what a coup's first four cards show: the nine ways for two hands
// to have a [Pair], and then the four in which both pairs have one rank.
type Pairs uint8

const (
	firstTwins Pairs = 9
	// PairsCount is above every Pairs.
	PairsCount = firstTwins + 4
)

// Apart is these two pairs, where they do not have one rank.
func Apart(player, banker Pair) Pairs { return Pairs(3*player + banker) }

// Twins is two pairs of one rank.
func Twins(player, banker Pair) Pairs { return firstTwins + Pairs(2*(player-1)+banker-1) }

// Twins reports whether both hands have a pair, and of one rank.
func (p Pairs) Twins() bool { return p >= firstTwins }

// Player is Player's pair.
func (p Pairs) Player() Pair {
	if p.Twins() {
		return Pair(1 + (p-firstTwins)/2)
	}
	return Pair(p / 3)
}

// Banker is Banker's pair.
func (p Pairs) Banker() Pair {
	if p.Twins() {
		return Pair(1 + (p-firstTwins)%2)
	}
	return Pair(p % 3)
}

// PairsOf reads a coup's first four cards, in dealing order.
func PairsOf(cards [4]Pile) Pairs {
	player, banker := pairOf(cards[0], cards[2]), pairOf(cards[1], cards[3])
	if player != NoPair && banker != NoPair && cards[0].rank() == cards[1].rank() {
		return Twins(player, banker)
	}
	return Apart(player, banker)
}

// Readings lists the pairs that a coup may show, starting with the least. There are
// several only where its cards lack ranks or suits.
func Readings(c coup.Coup) []Pairs {
	var all []Pairs
	bankers := openings(c.Banker)
	for _, player := range openings(c.Player) {
		for _, banker := range bankers {
			all = append(all, PairsOf([4]Pile{player[0], banker[0], player[1], banker[1]}))
		}
	}
	slices.Sort(all)
	return slices.Compact(all)
}

// openings lists what a hand's first two cards may be, with one for all those that are alike to a wager.
func openings(h coup.Hand) [][2]Pile {
	var all [][2]Pile
	for a := range PilesOf(h[0]) {
		for b := range PilesOf(h[1]) {
			alike := func(o [2]Pile) bool { return o[0].rank() == a.rank() && pairOf(o[0], o[1]) == pairOf(a, b) }
			if !slices.ContainsFunc(all, alike) {
				all = append(all, [2]Pile{a, b})
			}
		}
	}
	return all
}
