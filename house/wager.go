package house

import (
	"slices"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/say"
)

// Wager is a bet that a punto banco table offers.
type Wager struct {
	Name string `json:"name"`
	// Pays is the pay table. The first line that matches a coup says what the
	// wager pays; if none matches, it loses.
	Pays []Line `json:"pays"`
	// Commission is taken from a win.
	Commission money.Rate   `json:"commission,omitempty"`
	Min        money.Amount `json:"min"`
	Max        money.Amount `json:"max"`
}

// Outcome is what becomes of a stake.
type Outcome string

// A stake wins, loses, or goes back.
const (
	Win  Outcome = "win"
	Lose Outcome = "lose"
	Push Outcome = "push"
)

// Payment is the settlement of one stake.
type Payment struct {
	Outcome Outcome
	Stake   money.Amount
	// Win is what the odds pay, before Commission is taken from it.
	Win, Commission money.Amount
	// Reason is Say in English, as in "Banker wins, which pays 1:1 less 5% commission".
	Reason string
	Say    say.Phrase
}

// Net is what the stake gained, after commission, or lost.
func (p Payment) Net() money.Amount {
	if p.Outcome == Lose {
		return -p.Stake
	}
	return p.Win - p.Commission
}

// Settle says what a stake on the named wager is paid on a finished coup,
// whatever the limits. It fails, and does not guess, where the payment depends
// on a rank or suit that the cards do not give.
func (r Rules) Settle(wager string, stake money.Amount, c coup.Coup) (Payment, error) {
	w, err := r.Wager(wager)
	if err != nil {
		return Payment{}, err
	}
	if stake <= 0 || stake > money.Max {
		return Payment{}, say.Fail("pay.stake-range", "amount", stake, "max", money.Max)
	}
	index, err := w.lineOf(c)
	if err != nil {
		return Payment{}, err
	}
	paid := Payment{Stake: stake}
	switch {
	case index < 0:
		paid.Outcome, paid.Say = Lose, w.whyLost(c)
	case w.Pays[index].Loses():
		paid.Outcome, paid.Say = Lose, say.New("pay.lose", "when", w.Pays[index].Say())
	case w.Pays[index].Odds.Push():
		paid.Outcome, paid.Say = Push, say.New("pay.push", "when", w.Pays[index].Say())
	default:
		if paid, err = w.win(w.Pays[index], stake, r.CommissionStep); err != nil {
			return Payment{}, err
		}
	}
	paid.Reason = paid.Say.String()
	return paid, nil
}

func (w Wager) win(line Line, stake, commissionStep money.Amount) (Payment, error) {
	win, ok := line.Odds.Pay(stake)
	if !ok {
		return Payment{}, say.Fail("pay.too-large", "amount", stake, "odds", line.OddsText(), "max", money.Max)
	}
	commission := w.Commission.Of(win, commissionStep)
	var rate, rounded any
	if commission > 0 {
		rate = w.Commission
	}
	if commission > w.Commission.Of(win, money.Cent) {
		rounded = commission
	}
	why := say.New("pay.line", "when", line.Say(), "odds", line.OddsText(), "rate", rate, "rounded", rounded)
	return Payment{Outcome: Win, Stake: stake, Win: win, Commission: commission, Say: why}, nil
}

// whyLost names the winning lines, if they are few enough to say.
func (w Wager) whyLost(c coup.Coup) say.Phrase {
	wins := slices.DeleteFunc(slices.Clone(w.Pays), func(line Line) bool { return line.Odds.Push() })
	switch len(wins) {
	case 1:
		return say.New("pay.only-when", "lines", []say.Phrase{wins[0].Say()})
	case 2:
		return say.New("pay.only-when", "lines", []say.Phrase{wins[0].Say(), wins[1].Say()})
	}
	return say.New("pay.no-line", "verdict", c.SayVerdict())
}
