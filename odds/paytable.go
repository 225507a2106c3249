package odds

import (
	"math"
	"math/big"
	"sync"
	"sync/atomic"

	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/ending"
	"github.com/baccarat/baccarat/internal/payline"
	"github.com/baccarat/baccarat/internal/pricing"
)

// payTable is a wager that is ready to be counted.
type payTable struct {
	table *payline.Table
	gains []*big.Rat // for each line: the gain on a stake of one

	// A wager on cards has a plan for every shoe. Any other has its lines already matched to the endings.
	plan   planner
	wanted atomic.Bool // plan has been called
	lines  []int       // for each of endings: the first line to match, or -1
	needs  detail
}

// planner makes a plan when it is first wanted.
type planner func() (*pricing.Plan, error)

func (t *payTable) planner(s *shoe) planner {
	return sync.OnceValues(func() (*pricing.Plan, error) { return pricing.New(t.table, s.Shoe, s.dealt, pricing.Most) })
}

// winnersTable has a line for each of [ending.Winners].
func winnersTable() *payline.Table {
	var lines [len(ending.Winners)]payline.Sealed
	for i := range lines {
		lines[i] = payline.Seal(payline.Terms{Allowed: [payline.FactCount]uint16{payline.Winner: 1 << i}})
	}
	return payline.NewTable(lines[:])
}

func newPayTable(w house.Wager, full *shoe) *payTable {
	t := &payTable{table: payline.NewTable(w.Pays)}
	for _, line := range w.Pays {
		t.gains = append(t.gains, payline.Gain(line.Odds, line.Loses(), w.Commission))
	}
	if w.NeedsCards() {
		t.plan = t.planner(full)
		return t
	}
	chart := ending.TheChart()
	for _, e := range endings() {
		facts := chart.Facts(e)
		line := t.table.ByFacts(facts)
		t.lines = append(t.lines, line)
		// The wager needs whatever cannot be forgotten without changing the line.
		f := facts
		f.PlayerPair, f.BankerPair = min(f.PlayerPair, ending.UnsuitedPair), min(f.BankerPair, ending.UnsuitedPair)
		if f != facts && t.table.ByFacts(f) != line {
			t.needs = bySuit
		}
		if t.needs == byValue && t.table.ByFacts(facts.With(0)) != line {
			t.needs = byRank
		}
	}
	return t
}

// kinds splits the deck into sets of cards that are alike to the wager.
func (t *payTable) kinds() (kinds []payline.Piles) {
	for value := range 10 {
		kinds = append(kinds, t.table.Kinds(value)...)
	}
	return kinds
}

func (t *payTable) linesOf(ways *tally) []int64 {
	counts := make([]int64, 1+len(t.gains))
	all := endings()
	for i, line := range t.lines {
		counts[1+line] += ways.of(all[i])
	}
	return counts[1:]
}

func (t *payTable) odds(lines []int64, deals int64) Wager {
	w := Wager{Lines: lines}
	for line, n := range lines {
		switch t.gains[line].Sign() {
		case 0:
			w.Push += n
		case 1:
			w.Win += n
		}
	}
	w.Lose = deals - w.Win - w.Push
	w.EV = big.NewRat(-w.Lose, 1)
	squares := float64(w.Lose)
	for line, n := range lines {
		if t.gains[line].Sign() > 0 {
			w.EV.Add(w.EV, new(big.Rat).Mul(t.gains[line], big.NewRat(n, 1)))
			gain, _ := t.gains[line].Float64()
			squares += gain * gain * float64(n)
		}
	}
	mean, _ := w.EV.Quo(w.EV, big.NewRat(deals, 1)).Float64()
	w.Stdev = math.Sqrt(max(0, squares/float64(deals)-mean*mean))
	return w
}
