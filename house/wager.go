package house

import (
	"errors"
	"fmt"
	"slices"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/money"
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

// Match returns the index in Pays of the first line that matches, or -1 if the
// wager loses.
func (w Wager) Match(f Facts) int {
	return slices.IndexFunc(w.Pays, func(line Line) bool { return line.matches(f) })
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
	// Reason says why, as in "Banker wins, which pays 1:1 less 5% commission".
	Reason string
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
		return Payment{}, fmt.Errorf("a stake is from 0.01 to %s, not %s", money.Max.Short(), stake.Short())
	}
	index, err := w.matchCoup(c)
	if err != nil {
		return Payment{}, err
	}
	if index < 0 {
		return Payment{Outcome: Lose, Stake: stake, Reason: w.losingReason(c)}, nil
	}
	line := w.Pays[index]
	if line.Odds.Push() {
		return Payment{Outcome: Push, Stake: stake, Reason: line.When() + ", which is a push"}, nil
	}
	win, ok := line.Odds.Pay(stake)
	if !ok {
		return Payment{}, fmt.Errorf("%s at %s would win more than the limit of %s; stake less", stake.Short(), line.Odds, money.Max.Short())
	}
	reason := fmt.Sprintf("%s, which pays %s", line.When(), line.Odds)
	commission := w.Commission.Of(win, r.CommissionStep)
	if commission > 0 {
		reason += fmt.Sprintf(" less %s commission", w.Commission)
	}
	if commission > w.Commission.Of(win, money.Cent) {
		reason += ", rounded up to " + commission.Short()
	}
	return Payment{Outcome: Win, Stake: stake, Win: win, Commission: commission, Reason: reason}, nil
}

// matchCoup is Match for cards that may lack ranks or suits.
func (w Wager) matchCoup(c coup.Coup) (int, error) {
	for _, h := range []coup.Hand{c.Player, c.Banker} {
		if len(h) < 2 || len(h) > 3 || slices.ContainsFunc(h, func(c card.Card) bool { return !c.Valid() }) {
			return 0, errors.New("a finished coup has two or three cards face up in each hand")
		}
	}
	readings := possibleFacts(c)
	index := w.Match(readings[0])
	for _, f := range readings[1:] {
		other := w.Match(f)
		if other == index || min(index, other) >= 0 && w.Pays[index].Odds == w.Pays[other].Odds {
			continue
		}
		missing := "suits, as in Kh"
		if slices.ContainsFunc(slices.Concat(c.Player.Opening(), c.Banker.Opening()), func(c card.Card) bool { return c.Rank == card.TenValue }) {
			missing = "ranks and suits, as in Kh and not 0"
		}
		return 0, fmt.Errorf("%s cannot be settled on %s against %s: it needs the cards' %s", w.Name, c.Player.Opening(), c.Banker.Opening(), missing)
	}
	return index, nil
}

func (w Wager) losingReason(c coup.Coup) string {
	wins := slices.DeleteFunc(slices.Clone(w.Pays), func(line Line) bool { return line.Odds.Push() })
	switch len(wins) {
	case 1:
		return "it wins only when " + wins[0].When()
	case 2:
		return fmt.Sprintf("it wins only when %s, or when %s", wins[0].When(), wins[1].When())
	}
	return "its pay table has no line for this coup (" + c.Verdict() + ")"
}
