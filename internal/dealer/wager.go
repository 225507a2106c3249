package dealer

import (
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/ending"
	"github.com/baccarat/baccarat/internal/payline"
	"github.com/baccarat/baccarat/internal/pricing"
	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/odds"
	"github.com/baccarat/baccarat/say"
)

// Outcome is what became of a stake, as its sign.
type Outcome int8

// The outcomes. A coup that is sat out counts as a push.
const (
	Lost Outcome = iota - 1
	Pushed
	Won
)

// Wager is a [house.Wager] with its lines already matched to every ending.
type Wager struct {
	house.Wager
	// Edge is the exact house edge on a full shoe, before any rounding.
	Edge float64
	// NeedsPairs is true of a wager that NeedsCards too.
	NeedsPairs, NeedsCards bool

	// Chances are those of each [Wager.Line] on a full shoe.
	Chances []float64

	step    money.Amount // the table's commission step
	rounded []uint8      // the lines whose wins may be rounded
	// lines holds one more than the index of the line that pays, so 0 loses.
	lines [ending.Count]uint8
	cards *cardMatcher // stands in for lines where the wager NeedsCards
	// These are indexed by line. A gain is on a stake of one, before any rounding.
	gains    [256]float64
	outcomes [256]Outcome
}

const loses = 0

// FullShoe gives the odds before any card is seen. It refuses a game with choices.
func FullShoe(rules house.Rules) (*odds.Coup, error) {
	calculator, err := odds.New(rules)
	if err != nil {
		return nil, err
	}
	return calculator.Next()
}

// NewWager prepares one of the rules' wagers. full is their [FullShoe].
func NewWager(rules house.Rules, full *odds.Coup, name string) (*Wager, error) {
	plain, err := rules.Wager(name)
	if err != nil {
		return nil, &say.Error{Say: say.Of(err), Field: "wager"}
	}
	exact, err := full.Wager(name)
	if err != nil {
		return nil, err
	}
	w := &Wager{Wager: plain, step: rules.CommissionStep}
	w.Edge, _ = exact.EV.Neg(exact.EV).Float64()
	w.Chances = chancesOf(exact.Lines, full.Deals(), full.Deals())
	w.gains[loses], w.outcomes[loses] = -1, Lost
	for i, line := range plain.Pays {
		gain := payline.Gain(line.Odds, line.Loses(), w.Commission)
		w.gains[i+1], _ = gain.Float64()
		w.outcomes[i+1] = Outcome(gain.Sign())
		if gain.Sign() > 0 && (w.Commission > 0 || !gain.IsInt()) {
			w.rounded = append(w.rounded, uint8(i+1))
		}
	}
	chart, table := ending.TheChart(), payline.NewTable(plain.Pays)
	if plain.NeedsCards() {
		w.NeedsPairs, w.NeedsCards, w.cards = true, true, newCardMatcher(table)
		return w, nil
	}
	for totals := range chart.TotalsCount() {
		for pairs := range ending.PairsCount {
			e := ending.Of(totals, pairs)
			w.lines[e] = uint8(1 + table.ByFacts(chart.Facts(e)))
			w.NeedsPairs = w.NeedsPairs || w.lines[e] != w.lines[ending.Of(totals, 0)]
		}
	}
	return w, nil
}

// chancesOf takes the ways of each line of a pay table among some of all the deals.
func chancesOf(lines []int64, among, deals int64) []float64 {
	chances := make([]float64, 1+len(lines))
	for i, ways := range lines {
		chances[1+i] = float64(ways) / float64(deals)
		among -= ways
	}
	chances[loses] = float64(among) / float64(deals)
	return chances
}

// ChancesWith shares out Chances: it gives those of each line together with a winner.
func (w *Wager) ChancesWith(winner ending.Winner, decks int) ([]float64, error) {
	// A first line takes the coups of the other winners.
	others := payline.Terms{Allowed: [payline.FactCount]uint16{payline.Winner: (1<<len(ending.Winners) - 1) &^ (1 << winner)}}
	lines := []payline.Sealed{payline.Seal(others)}
	for _, line := range w.Pays {
		lines = append(lines, payline.Seal(payline.Of(line)))
	}
	full := ending.FullShoe(decks)
	plan, err := pricing.New(payline.NewTable(lines), full, pricing.Known{}, pricing.Most)
	if err != nil {
		return nil, say.Fail("odds.costly", "wager", w.Name)
	}
	ways, deals := plan.NewRunner().Ways(&full), plan.Deals(&full)
	return chancesOf(ways[1:], deals-ways[0], deals), nil
}

// Line numbers the line that pays on an ending, unless the wager NeedsCards.
func (w *Wager) Line(e ending.Ending) uint8 { return w.lines[e%ending.Count] }

// LineOf is [Wager.Line] for any wager, on the ith of some coups.
func (w *Wager) LineOf(c *Coups, i int) uint8 {
	if w.cards == nil {
		return w.Line(c.Endings[i])
	}
	return w.cards.line(c, i)
}

// Outcome is that of a [Wager.Line].
func (w *Wager) Outcome(line uint8) Outcome { return w.outcomes[line] }

// GainOn is what a stake of one gains on a [Wager.Line], before any rounding.
func (w *Wager) GainOn(line uint8) float64 { return w.gains[line] }

// Gain is that on an ending, unless the wager NeedsCards.
func (w *Wager) Gain(e ending.Ending) float64 { return w.gains[w.Line(e)] }

// Payment is what one or more stakes came to.
type Payment struct {
	Bets         int
	Staked, Net  money.Amount
	ExpectedLoss float64 // in cents, with wins rounded as they are paid
}

// Plus adds two payments.
func (p Payment) Plus(q Payment) Payment {
	return Payment{p.Bets + q.Bets, p.Staked + q.Staked, p.Net + q.Net, p.ExpectedLoss + q.ExpectedLoss}
}

// Pay settles a stake within the wager's limits on a [Wager.Line], to the cent.
func (w *Wager) Pay(stake money.Amount, line uint8) Payment {
	paid := Payment{Bets: 1, Staked: stake, Net: w.Net(stake, line), ExpectedLoss: float64(stake) * w.Edge}
	for _, win := range w.rounded {
		net := paid.Net
		if win != line {
			net = w.Net(stake, win)
		}
		paid.ExpectedLoss += w.Chances[win] * (float64(stake)*w.gains[win] - float64(net))
	}
	return paid
}

// Net is that of [Wager.Pay].
func (w *Wager) Net(stake money.Amount, line uint8) money.Amount {
	if w.outcomes[line] != Won {
		return stake * money.Amount(w.outcomes[line])
	}
	win, _ := w.Pays[line-1].Odds.Pay(stake) // the largest stake is known to be payable
	return win - w.Commission.Of(win, w.step)
}

// OneIf lets a product stand in for a branch. No processor can predict a coup, and
// a wrong guess costs as much as dealing it.
func OneIf(b bool) int {
	if b {
		return 1
	}
	return 0
}
