package odds

import (
	"slices"
	"sync"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/house"
)

// pairs is what the first four cards show of pairs, as a small number.
type pairs int

const pairKinds = 18

func pairsOf(player, banker house.Pair, twins bool) pairs {
	p := pairs(player*3 + banker)
	if twins {
		p += 9
	}
	return p
}

// totals counts ways by the sizes and totals of the hands: see cellOf.
type totals [2 * 2 * 10 * 10]int64

func cellOf(playerCards, bankerCards, playerTotal, bankerTotal int) int {
	return (playerCards-2)*200 + (bankerCards-2)*100 + playerTotal*10 + bankerTotal
}

// tally counts the ways of everything that a wager can know of a coup.
type tally [pairKinds]totals

// ending is one cell of a tally.
type ending struct {
	house.Facts
	pairs pairs
	cell  int
}

func (t *tally) of(e *ending) int64 { return t[e.pairs][e.cell] }

// endings lists the cells that some coup reaches. Eight decks reach them all.
var endings = sync.OnceValue(func() []*ending {
	s := fullShoe(8)
	var all []*ending
	for p, totals := range s.count() {
		for cell, ways := range totals {
			if ways == 0 {
				continue
			}
			all = append(all, &ending{pairs: pairs(p), cell: cell, Facts: house.Facts{
				PlayerCards: 2 + cell/200, BankerCards: 2 + cell/100%2, PlayerTotal: cell / 10 % 10, BankerTotal: cell % 10,
				PlayerPair: house.Pair(p / 3 % 3), BankerPair: house.Pair(p % 3), TwinPairs: p >= 9,
			}})
		}
	}
	return all
})

// opening is a hand's first two cards by value, with the ways to draw them first.
type opening struct {
	low, high int
	pair      house.Pair
	ways      int64
}

func (o opening) total() int { return (o.low + o.high) % 10 }

// values is the unseen cards by value.
type values [10]int64

func (v *values) add(o opening, n int64) {
	v[o.low] += n
	v[o.high] += n
}

// count goes through both hands' openings and then their third cards. The order
// in which cards go out does not change how many ways they have.
func (s *shoe) count() *tally {
	var left values
	for value := range left {
		left[value] = sum(s.ofValue(value))
	}
	t := new(tally)
	openings := s.openings(left)
	for _, player := range openings {
		for _, banker := range openings {
			apart, twins := s.waysOfBoth(left, player, banker)
			rest := left
			rest.add(player, -1)
			rest.add(banker, -1)
			t[pairsOf(player.pair, banker.pair, false)].draw(&rest, s.size-4, player.total(), banker.total(), apart)
			if twins > 0 {
				t[pairsOf(player.pair, banker.pair, true)].draw(&rest, s.size-4, player.total(), banker.total(), twins)
			}
		}
	}
	return t
}

func (s *shoe) openings(left values) []opening {
	var all []opening
	for low := range left {
		for pair, ways := range waysOfTwo(s.ofValue(low)) {
			all = append(all, opening{low, low, house.Pair(pair), ways})
		}
		for high := low + 1; high < len(left); high++ {
			all = append(all, opening{low, high, house.NoPair, 2 * left[low] * left[high]})
		}
	}
	return slices.DeleteFunc(all, func(o opening) bool { return o.ways == 0 })
}

// waysOfTwo counts the ways to draw two cards from the piles of whole ranks, by
// the pair that they make.
func waysOfTwo(piles []int64) (ways [3]int64) {
	all := sum(piles)
	for rank := range slices.Chunk(piles, suits) {
		ofRank := sum(rank)
		ways[house.NoPair] += ofRank * (all - ofRank)
		for _, n := range rank {
			ways[house.UnsuitedPair] += n * (ofRank - n)
			ways[house.SuitedPair] += n * (n - 1)
		}
	}
	return ways
}

// waysOfBoth counts the ways to draw both openings: as twin pairs, and apart from those.
func (s *shoe) waysOfBoth(left values, a, b opening) (apart, twins int64) {
	if b.low == b.high {
		a, b = b, a
	}
	switch {
	case b.low != b.high: // only values matter to b, so it is drawn second
		left.add(a, -1)
		return a.ways * 2 * left[b.low] * left[b.high], 0
	case a.low != b.low:
		return a.ways * b.ways, 0
	}
	return waysOfFour(slices.Clone(s.ofValue(a.low)), a.pair, b.pair)
}

// waysOfFour is waysOfBoth for four cards of one value.
func waysOfFour(piles []int64, first, second house.Pair) (apart, twins int64) {
	for i := range piles {
		for j := range piles {
			if pairOfPiles(i, j) != first {
				continue
			}
			ways := piles[i]
			piles[i]--
			ways *= piles[j]
			piles[j]--
			apart += ways * waysOfTwo(piles)[second]
			if first != house.NoPair {
				twins += ways * waysOfTwo(piles[i-i%suits:][:suits])[second]
			}
			piles[i]++
			piles[j]++
		}
	}
	return apart - twins, twins
}

func pairOfPiles(i, j int) house.Pair {
	switch {
	case i == j:
		return house.SuitedPair
	case i/suits == j/suits:
		return house.UnsuitedPair
	}
	return house.NoPair
}

// draw finishes the coups that open on these totals in so many ways, with size
// cards left. A card that the coup does not take may be any of them.
func (t *totals) draw(left *values, size int64, player, banker int, ways int64) {
	switch {
	case coup.IsNatural(player) || coup.IsNatural(banker):
		t[cellOf(2, 2, player, banker)] += ways * size * (size - 1)
	case !coup.PlayerDraws(player):
		t.bankerActs(left, size, player, banker, coup.Stood, ways*(size-1))
	default:
		for third, n := range left {
			left[third]--
			t.bankerActs(left, size-1, (player+third)%10, banker, third, ways*n)
			left[third]++
		}
	}
}

func (t *totals) bankerActs(left *values, size int64, player, banker, third int, ways int64) {
	playerCards := 3
	if third == coup.Stood {
		playerCards = 2
	}
	if !coup.BankerDraws(banker, third) {
		t[cellOf(playerCards, 2, player, banker)] += ways * size
		return
	}
	byTotal := (*values)(t[cellOf(playerCards, 3, player, 0):])
	for value, n := range left {
		byTotal[uint(banker+value)%10] += ways * n
	}
}
