package odds

import (
	"slices"
	"sync"

	"github.com/baccarat/baccarat/internal/ending"
)

// This file counts the ways of every ending, by plain loops.
//
// Take a full shoe of eight decks, Player's 2 and 3, and Banker's king and 4. Only
// values matter, and either card of a hand may come first, so Player's opening has
// 2·32·32 ways, and then Banker's has 2·128·32. On 5 against 4 the chart takes a fifth
// card. If that is an 8, of which 32 are left, Banker stands and the sixth card may be
// any of the other 411. So the ending "3 in three cards against 4 in two" gains
// 2,048 · 8,192 · 32 · 411 ways. Going through every two openings counts all the
// 4,998,398,275,503,360 deals.
//
// An opening of one value, such as 5 and 5, is split by the pair that it makes.

// tally has the ways of each ending.
type tally [ending.PairsCount][256]int64

// sorted adds up the endings of each class.
func (t *tally) sorted(s sorting) []int64 {
	ways := make([]int64, classCounts[s])
	for _, e := range endings() {
		ways[s.classOf(e)] += t[e.Pairs()][e.Totals()]
	}
	return ways
}

// endings lists those that some coup reaches. Eight decks reach them all.
var endings = sync.OnceValue(func() []ending.Ending {
	var all []ending.Ending
	for pairs, byTotals := range count(new(ending.FullShoe(8))) {
		for totals, ways := range byTotals {
			if ways > 0 {
				all = append(all, ending.Of(ending.Totals(totals), ending.Pairs(pairs)))
			}
		}
	}
	return all
})

// opening is a hand's first two cards by value, with the ways to draw them first.
type opening struct {
	low, high int
	pair      ending.Pair
	ways      int64
}

func (o opening) total() int { return (o.low + o.high) % 10 }

// values is the unseen cards by value.
type values [10]int64

func (v values) without(o opening) values {
	v[o.low]--
	v[o.high]--
	return v
}

// count takes the openings out of the shoe before the third cards. The order in
// which cards go out does not change how many ways they have.
func count(s *ending.Shoe) *tally {
	var left values
	var weights [10]ending.Weights
	for value, n := range s.Values {
		left[value], weights[value] = int64(n), s.Weigh(value)
	}
	t, chart, openings := new(tally), ending.TheChart(), openingsOf(left, &weights)
	for _, player := range openings {
		afterPlayer := left.without(player)
		for _, banker := range openings {
			rest := afterPlayer.without(banker)
			draw := func(pairs ending.Pairs, ways int64) {
				drawThirds(&t[pairs], chart, &chart.After[player.total()][banker.total()], &rest, int64(s.Size-4), ways)
			}
			switch apart := ending.Apart(player.pair, banker.pair); {
			case banker.low != banker.high: // only values matter to it, so it is drawn second
				draw(apart, player.ways*2*afterPlayer[banker.low]*afterPlayer[banker.high])
			case player.low != player.high:
				afterBanker := left.without(banker)
				draw(apart, banker.ways*2*afterBanker[player.low]*afterBanker[player.high])
			case player.low != banker.low:
				draw(apart, player.ways*banker.ways)
			default:
				draw(apart, weights[player.low].Both[apart])
				if player.pair != ending.NoPair && banker.pair != ending.NoPair {
					twins := ending.Twins(player.pair, banker.pair)
					draw(twins, weights[player.low].Both[twins])
				}
			}
		}
	}
	return t
}

func openingsOf(left values, weights *[10]ending.Weights) []opening {
	var all []opening
	for low := range left {
		for pair, ways := range weights[low].One {
			all = append(all, opening{low, low, ending.Pair(pair), ways})
		}
		for high := low + 1; high < len(left); high++ {
			all = append(all, opening{low, high, ending.NoPair, 2 * left[low] * left[high]})
		}
	}
	return slices.DeleteFunc(all, func(o opening) bool { return o.ways == 0 })
}

// drawThirds finishes the coups that open in so many ways, with size cards left.
// A card that the coup does not take may be any of them.
func drawThirds(into *[256]int64, chart *ending.Chart, after *[10][10]ending.Totals, left *values, size, ways int64) {
	if end := after[0][0]; chart.Cards[end] == 4 {
		into[end] += ways * size * (size - 1)
		return
	}
	for fifth := range after {
		ends, ways := &after[fifth], ways*left[fifth]
		if chart.Cards[ends[0]] == 5 {
			into[ends[0]] += ways * (size - 1)
			continue
		}
		for sixth, end := range ends {
			into[end] += ways * left[sixth]
		}
		into[ends[fifth]] -= ways // the fifth card cannot come again
	}
}
