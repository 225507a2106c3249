package odds

import (
	"math"
	"math/big"
	"slices"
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
	// For each line: the gain on a stake of one, as a float and as a numerator over the one denominator.
	gains       []float64
	numerators  []*big.Int
	denominator *big.Int

	// A wager on cards has a plan for every shoe. Any other has its lines already matched to the endings.
	plan    planner
	wanted  atomic.Bool // plan has been called
	by      sorting
	matches []match // of the classes that some line takes
	needs   detail
}

type match struct{ class, line int }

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
	t.setGains(w)
	if w.NeedsCards() {
		t.plan = t.planner(full)
		return t
	}
	chart, lines := ending.TheChart(), make([]int, len(endings()))
	for i, e := range endings() {
		facts := chart.Facts(e)
		line := t.table.ByFacts(facts)
		lines[i] = line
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
	for !t.sort(lines) {
		t.by++
	}
	return t
}

// sort takes the line of each of endings, and fails if those of one class have different ones.
func (t *payTable) sort(lines []int) bool {
	const unmet = -2
	t.matches = nil
	byClass := slices.Repeat([]int{unmet}, classCounts[t.by])
	for i, e := range endings() {
		class := t.by.classOf(e)
		if byClass[class] != unmet && byClass[class] != lines[i] {
			return false
		}
		if byClass[class] == unmet && lines[i] >= 0 {
			t.matches = append(t.matches, match{class, lines[i]})
		}
		byClass[class] = lines[i]
	}
	return true
}

// setGains finds a denominator for all the lines, so that an EV is reduced only once.
func (t *payTable) setGains(w house.Wager) {
	gains := make([]*big.Rat, len(w.Pays))
	t.denominator = big.NewInt(1)
	for i, line := range w.Pays {
		gains[i] = payline.Gain(line.Odds, line.Loses(), w.Commission)
		t.denominator.Mul(t.denominator, new(big.Rat).SetFrac(t.denominator, gains[i].Denom()).Denom())
	}
	for _, gain := range gains {
		float, _ := gain.Float64()
		t.gains, t.numerators = append(t.gains, float), append(t.numerators, gain.Mul(gain, new(big.Rat).SetInt(t.denominator)).Num())
	}
}

// kinds splits the deck into sets of cards that are alike to the wager.
func (t *payTable) kinds() (kinds []payline.Piles) {
	for value := range 10 {
		kinds = append(kinds, t.table.Kinds(value)...)
	}
	return kinds
}

// linesOf takes the ways of the classes that the wager goes by.
func (t *payTable) linesOf(classes []int64) []int64 {
	lines := make([]int64, len(t.gains))
	for _, m := range t.matches {
		lines[m.line] += classes[m.class]
	}
	return lines
}

func (t *payTable) odds(lines []int64, deals int64) Wager {
	w := Wager{Lines: lines}
	var sum, ways, product big.Int
	var won, squares float64
	for line, n := range lines {
		if gain := t.gains[line]; gain == 0 {
			w.Push += n
		} else if gain > 0 {
			w.Win, won, squares = w.Win+n, won+gain*float64(n), squares+gain*gain*float64(n)
			sum.Add(&sum, product.Mul(t.numerators[line], ways.SetInt64(n)))
		}
	}
	w.Lose = deals - w.Win - w.Push
	sum.Sub(&sum, product.Mul(t.denominator, ways.SetInt64(w.Lose)))
	w.EV = new(big.Rat).SetFrac(&sum, product.Mul(t.denominator, ways.SetInt64(deals)))
	mean := (won - float64(w.Lose)) / float64(deals)
	w.Stdev = math.Sqrt(max(0, (squares+float64(w.Lose))/float64(deals)-mean*mean))
	return w
}
