package odds

import (
	"sync"

	"github.com/baccarat/baccarat/internal/ending"
	"github.com/baccarat/baccarat/internal/polynomial"
)

// This file gives what count.go defines, but only as much of it as a wager needs.

// sorting puts together the endings that a wager cannot tell apart, in numbered classes.
type sorting int

// The sortings, from the quickest to count.
const (
	byWinner sorting = iota
	byPairs
	byTotals
	byEnding
	sortingCount
)

func (s sorting) classOf(e ending.Ending) int {
	switch s {
	case byWinner:
		return int(ending.TheChart().Winner[e.Totals()])
	case byPairs:
		return int(e.Pairs())
	case byTotals:
		return int(e.Totals())
	}
	return int(e)
}

var classCounts = [sortingCount]int{len(ending.Winners), int(ending.PairsCount), 256, ending.Count}

// ways counts the deals in each class.
func (s sorting) ways(shoe *ending.Shoe) []int64 {
	if s == byEnding {
		return count(shoe).sorted(s)
	}
	if s == byPairs {
		ways := shoe.PairWays()
		return ways[:]
	}
	ways := make([]int64, classCounts[s])
	var e polynomial.Evaluator
	if e.Load(shoe); s == byTotals {
		for totals, p := range totalsPolynomials() {
			ways[totals] = e.Ways(p)
		}
		return ways
	}
	ways[ending.PlayerWins] = ending.Ways(shoe.Size, ending.CoupCards)
	for _, winner := range [...]ending.Winner{ending.BankerWins, ending.Tie} {
		ways[winner] = e.Ways(winnersPolynomials()[winner])
		ways[ending.PlayerWins] -= ways[winner]
	}
	return ways
}

var winnersPolynomials = sync.OnceValue(func() (all [len(ending.Winners)]polynomial.Polynomial[int64]) {
	var sums [len(all)]*polynomial.Sum[int64]
	for winner := range sums {
		sums[winner] = polynomial.NewSum[int64](ending.CoupCards)
	}
	chart := ending.TheChart()
	for o := range polynomial.Openings() {
		for fifth := range uint8(10) {
			for sixth, totals := range &o.After[fifth] {
				sums[chart.Winner[totals]].Add(o.With(fifth).With(uint8(sixth)), o.Orders)
			}
		}
	}
	for winner, sum := range sums {
		all[winner] = sum.Take()
	}
	return all
})

// totalsPolynomials have terms of only the cards that their coups take.
var totalsPolynomials = sync.OnceValue(func() []polynomial.Polynomial[int64] {
	type deal struct {
		values polynomial.Values
		orders uint8
	}
	chart := ending.TheChart()
	deals := make([][]deal, chart.TotalsCount())
	for o := range polynomial.Openings() {
		add := func(totals ending.Totals, v polynomial.Values) {
			deals[totals] = append(deals[totals], deal{v, uint8(o.Orders)})
		}
		if totals := o.After[0][0]; chart.Cards[totals] == 4 {
			add(totals, o.Values)
			continue
		}
		for fifth := range uint8(10) {
			if totals := o.After[fifth][0]; chart.Cards[totals] == 5 {
				add(totals, o.With(fifth))
				continue
			}
			for sixth, totals := range &o.After[fifth] {
				add(totals, o.With(fifth).With(uint8(sixth)))
			}
		}
	}
	sums := [...]*polynomial.Sum[int64]{4: polynomial.NewSum[int64](4), 5: polynomial.NewSum[int64](5), 6: polynomial.NewSum[int64](6)}
	all := make([]polynomial.Polynomial[int64], len(deals))
	for totals := range all {
		sum := sums[chart.Cards[totals]]
		for _, d := range deals[totals] {
			sum.Add(d.values, int64(d.orders))
		}
		all[totals] = sum.Take()
	}
	return all
})
