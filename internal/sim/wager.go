package sim

import (
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/odds"
)

// wager is a [house.Wager] with its lines already matched to every finish.
type wager struct {
	house.Wager
	step money.Amount // the table's commission step
	// edge is the exact house edge on a full shoe.
	edge       float64
	needsPairs bool

	// lines holds one more than the index of the line that pays, so 0 loses.
	lines [finishCount]uint8
	gains [256]float64 // by line: the gain on a stake of one, before any rounding
}

const loses = 0

// fullShoe gives the odds before any card is seen. It refuses a game with choices.
func fullShoe(rules house.Rules) (*odds.Coup, error) {
	calculator, err := odds.New(rules)
	if err != nil {
		return nil, err
	}
	return calculator.Next()
}

func newWager(rules house.Rules, full *odds.Coup, name string) (*wager, error) {
	plain, err := rules.Wager(name)
	if err != nil {
		return nil, err
	}
	exact, err := full.Wager(name)
	if err != nil {
		return nil, err
	}
	w := &wager{Wager: plain, step: rules.CommissionStep}
	w.edge, _ = exact.EV.Neg(exact.EV).Float64()
	w.gains[loses] = -1
	for i, line := range plain.Pays {
		if !line.Odds.Push() {
			w.gains[i+1] = float64(line.Odds.Win*int64(money.Whole-w.Commission)) / float64(line.Odds.Stake*int64(money.Whole))
		}
	}
	chart := theChart()
	for ending := range finish(len(chart.totals)) {
		for _, p := range allPairs {
			f := ending.with(p)
			w.lines[f] = uint8(1 + plain.Match(chart.facts(f)))
			w.needsPairs = w.needsPairs || w.lines[f] != w.lines[ending]
		}
	}
	return w, nil
}

func (w *wager) line(f finish) uint8 { return w.lines[f%finishCount] }

func (w *wager) gain(f finish) float64 { return w.gains[w.line(f)] }

// net is what a stake within the wager's limits gains, to the cent.
func (w *wager) net(stake money.Amount, line uint8) money.Amount {
	if line == loses {
		return -stake
	}
	win, _ := w.Pays[line-1].Odds.Pay(stake) // the largest stake is known to be payable
	return win - w.Commission.Of(win, w.step)
}
