package odds

import (
	"errors"
	"math"
	"math/big"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/ending"
	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/say"
)

// ErrUnknown means that a wager's odds depend on a rank or suit that the seen
// cards do not give.
var ErrUnknown = errors.New("cannot be known")

// Wager is the odds of one wager. Its counts are ways out of [Coup.Deals].
type Wager struct {
	// Lines counts the ways in which each line of the pay table is the one that pays.
	Lines           []int64
	Win, Push, Lose int64
	// EV is the expected gain on a stake of one, pushes included, after
	// commission and before any rounding. The house edge is its negative.
	EV *big.Rat
	// Stdev is the standard deviation of that gain.
	Stdev float64
}

// Wager gives the odds of the named wager. The error is [ErrUnknown] if they
// need more than the seen cards give; other wagers may still be known.
func (c *Coup) Wager(name string) (Wager, error) {
	pays, err := c.payTable(name)
	if err != nil {
		return Wager{}, err
	}
	return pays.odds(c.ways, c.Deals()), nil
}

// Removal gives the wager's effects of removal: the change in its EV when one
// card of a rank leaves the shoe. Where suits matter, that is the mean over the
// rank's unseen cards. A rank with none left is not in the map. It fails as
// [Coup.Wager] does, and when only six cards are left.
func (c *Coup) Removal(name string) (map[card.Rank]*big.Rat, error) {
	pays, err := c.payTable(name)
	if err != nil {
		return nil, err
	}
	if c.shoe.Size == ending.CoupCards {
		return nil, say.Fail("odds.no-removal")
	}
	before := pays.odds(c.ways, c.Deals()).EV
	effects := map[card.Rank]*big.Rat{}
	for rank := card.Ace; rank <= card.King; rank++ {
		if after := pays.evWithout(c.shoe.Shoe, rank); after != nil {
			effects[rank] = after.Sub(after, before)
		}
	}
	return effects, nil
}

func (c *Coup) payTable(name string) (payTable, error) {
	if _, err := c.calculator.rules.Wager(name); err != nil {
		return payTable{}, err
	}
	pays := c.calculator.pays[name]
	switch {
	case pays.needs <= c.shoe.known:
		return pays, nil
	case pays.needs == byRank:
		return payTable{}, &say.Error{Say: say.New("odds.needs-ranks", "wager", name), Err: ErrUnknown}
	}
	return payTable{}, &say.Error{Say: say.New("odds.needs-suits", "wager", name, "card", c.shoe.vaguest), Err: ErrUnknown}
}

// payTable is a wager with its lines already matched to the endings.
type payTable struct {
	lines []int      // for each of endings: the line that pays, or -1
	gains []*big.Rat // for each line: the gain on a stake of one
	needs detail
}

func newPayTable(w house.Wager) payTable {
	var t payTable
	for _, line := range w.Pays {
		gain := new(big.Rat)
		if !line.Odds.Push() {
			gain.Mul(big.NewRat(line.Odds.Win, line.Odds.Stake), big.NewRat(int64(money.Whole-w.Commission), int64(money.Whole)))
		}
		t.gains = append(t.gains, gain)
	}
	chart := ending.TheChart()
	for _, e := range endings() {
		facts := ending.As[house.Facts](chart.Facts(e))
		line := w.Match(facts)
		t.lines = append(t.lines, line)
		// The wager needs whatever cannot be forgotten without changing the line.
		f := facts
		f.PlayerPair, f.BankerPair = min(f.PlayerPair, house.UnsuitedPair), min(f.BankerPair, house.UnsuitedPair)
		if f != facts && w.Match(f) != line {
			t.needs = bySuit
		}
		f.PlayerPair, f.BankerPair, f.TwinPairs = house.NoPair, house.NoPair, false
		if t.needs == byValue && w.Match(f) != line {
			t.needs = byRank
		}
	}
	return t
}

func (t payTable) odds(ways *tally, deals int64) Wager {
	counts := make([]int64, 1+len(t.gains))
	all := endings()
	for i, line := range t.lines {
		counts[1+line] += ways.of(all[i])
	}
	w := Wager{Lose: counts[0], Lines: counts[1:], EV: big.NewRat(-counts[0], 1)}
	squares := float64(w.Lose)
	for line, n := range w.Lines {
		if t.gains[line].Sign() == 0 {
			w.Push += n
			continue
		}
		w.Win += n
		w.EV.Add(w.EV, new(big.Rat).Mul(t.gains[line], big.NewRat(n, 1)))
		gain, _ := t.gains[line].Float64()
		squares += gain * gain * float64(n)
	}
	mean, _ := w.EV.Quo(w.EV, big.NewRat(deals, 1)).Float64()
	w.Stdev = math.Sqrt(max(0, squares/float64(deals)-mean*mean))
	return w
}

// evWithout is the EV once a card of that rank, drawn at random, has left the shoe.
// It is nil if the shoe has none.
func (t payTable) evWithout(s ending.Shoe, rank card.Rank) *big.Rat {
	sum, cards := new(big.Rat), int64(0)
	for p := range ending.PilesOf(card.Card{Rank: rank}) {
		if s.Piles[p] == 0 {
			continue
		}
		rest := s
		rest.Take(p)
		ev := t.odds(count(&rest), ending.Ways(rest.Size, ending.CoupCards)).EV
		if t.needs < bySuit {
			return ev
		}
		sum.Add(sum, ev.Mul(ev, big.NewRat(int64(s.Piles[p]), 1)))
		cards += int64(s.Piles[p])
	}
	if cards == 0 {
		return nil
	}
	return sum.Quo(sum, big.NewRat(cards, 1))
}
