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
	// These are indexed by line. A gain is on a stake of one, before any rounding.
	gains    [256]float64
	outcomes [256]outcome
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
	w.gains[loses], w.outcomes[loses] = -1, lost
	for i, line := range plain.Pays {
		if !line.Odds.Push() {
			w.outcomes[i+1] = won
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

// payment is what one or more stakes came to.
type payment struct {
	bets         int
	staked, net  money.Amount
	expectedLoss float64 // in cents
}

func (p payment) plus(q payment) payment {
	return payment{p.bets + q.bets, p.staked + q.staked, p.net + q.net, p.expectedLoss + q.expectedLoss}
}

// pay settles a stake within the wager's limits, to the cent.
func (w *wager) pay(stake money.Amount, line uint8) payment {
	paid := payment{bets: 1, staked: stake, net: -stake, expectedLoss: float64(stake) * w.edge}
	if line != loses {
		win, _ := w.Pays[line-1].Odds.Pay(stake) // the largest stake is known to be payable
		paid.net = win - w.Commission.Of(win, w.step)
	}
	return paid
}
