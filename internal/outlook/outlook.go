// Package outlook gives a table the odds of its next coup as plain figures, and
// what a stake on it is expected to cost.
package outlook

import (
	"math"
	"slices"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/odds"
	"github.com/baccarat/baccarat/say"
)

// Outlook is the odds of the next coup. Chances and edges are parts of one.
type Outlook struct {
	// Unseen counts the cards that have not been shown, burned ones included.
	Unseen int     `json:"unseen"`
	Player float64 `json:"player"`
	Banker float64 `json:"banker"`
	Tie    float64 `json:"tie"`
	// Wagers are in the order of the rules.
	Wagers []WagerOdds `json:"wagers"`
}

// WagerOdds is the odds of one wager, or the reason why they are not known.
type WagerOdds struct {
	Name      string  `json:"name"`
	HouseEdge float64 `json:"house_edge"`
	WinChance float64 `json:"win_chance"`
	// Unknown, unless it is empty, stands in place of the figures.
	Unknown    string     `json:"unknown,omitempty"`
	UnknownSay say.Phrase `json:"unknown_say,omitzero"`
}

// Source makes outlooks under one set of rules. Keep one for each table. It is
// safe for concurrent use.
type Source struct {
	calculator *odds.Calculator
	wagers     []house.Wager
	costly     map[string]bool
}

// New fails for a game with choices, which has no outlook.
func New(rules house.Rules) (*Source, error) {
	calculator, err := odds.New(rules)
	if err != nil {
		return nil, err
	}
	s := &Source{calculator: calculator, wagers: rules.Wagers, costly: costlyWagers(rules)}
	if slices.ContainsFunc(rules.Wagers, house.Wager.NeedsCards) {
		_, err = s.Next(nil) // makes their plans now, and not during play
	}
	return s, err
}

// Next gives the outlook after the cards shown since the shuffle. It fails when
// fewer than six cards are unseen, or a stacked shoe has shown more of a card
// than a real one holds.
func (s *Source) Next(seen []card.Card) (Outlook, error) {
	next, err := s.calculator.Next(seen...)
	if err != nil {
		return Outlook{}, err
	}
	chance := func(ways int64) float64 { return float64(ways) / float64(next.Deals()) }
	o := Outlook{
		Unseen: next.Unseen(),
		Player: chance(next.Ways(coup.Player)), Banker: chance(next.Ways(coup.Banker)), Tie: chance(next.Ways(coup.Tie)),
	}
	for _, w := range s.wagers {
		figures := WagerOdds{Name: w.Name}
		if exact, err := s.price(next, w.Name); err != nil {
			figures.Unknown, figures.UnknownSay = err.Error(), say.Of(err)
		} else {
			figures.HouseEdge, _ = exact.EV.Neg(exact.EV).Float64()
			figures.WinChance = chance(exact.Win)
		}
		o.Wagers = append(o.Wagers, figures)
	}
	return o, nil
}

func (s *Source) price(next *odds.Coup, wager string) (odds.Wager, error) {
	if s.costly[wager] {
		return odds.Wager{}, say.Fail("odds.not-at-table")
	}
	return next.Wager(wager)
}

// Cost is an expected loss in cents. It keeps their fractions, so that the
// costs of many small stakes add up truly.
type Cost float64

// Amount rounds the cost to the cent.
func (c Cost) Amount() money.Amount { return money.Amount(math.Round(float64(c))) }

// Cost is what a stake on the wager is expected to lose on this coup. It
// reports false if the wager's odds are not known.
func (o Outlook) Cost(wager string, stake money.Amount) (Cost, bool) {
	for _, w := range o.Wagers {
		if w.Name == wager && w.Unknown == "" {
			return Cost(w.HouseEdge * float64(stake)), true
		}
	}
	return 0, false
}
