package report

import (
	"fmt"
	"iter"
	"slices"

	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/payline"
	"github.com/baccarat/baccarat/odds"
)

// Warnings names the likely mistakes in the rules' wagers, by their odds on a full shoe.
// Wagers on cards come last, since each may take a second to price.
func Warnings(rules house.Rules) iter.Seq[string] {
	calculator, err := odds.New(rules)
	if err != nil {
		return slices.Values([]string(nil)) // a game with choices has no wagers
	}
	return warnings(calculator, rules)
}

// Warnings is the function of that name, without the work that is done already.
func (o *Odds) Warnings() iter.Seq[string] { return warnings(o.calculator, o.rules) }

func warnings(calculator *odds.Calculator, rules house.Rules) iter.Seq[string] {
	return func(yield func(string) bool) {
		full, _ := calculator.Next() // a full shoe always has odds
		for _, onCards := range []bool{false, true} {
			for _, w := range rules.Wagers {
				if w.NeedsCards() != onCards {
					continue
				}
				for _, warning := range warningsOf(w, full, rules.Decks) {
					if !yield(warning) {
						return
					}
				}
			}
		}
	}
}

func warningsOf(w house.Wager, full *odds.Coup, decks int) (warnings []string) {
	exact, err := full.Wager(w.Name)
	for i, line := range w.Pays {
		key, terms := fmt.Sprintf("wagers.%s.pays[%d]", w.Name, i+1), payline.Of(line)
		if never := slices.IndexFunc(terms.Holds(), func(c payline.Condition) bool { return !c.CanHold(decks) }); never >= 0 {
			warnings = append(warnings, fmt.Sprintf("%s.holds[%d] can never hold, so its line never pays: no coup has that count of those cards in those places", key, never+1))
		} else if err == nil && exact.Lines[i] == 0 {
			warnings = append(warnings, key+" never pays: it cannot happen, or an earlier line always matches first")
		}
	}
	if err != nil {
		return append(warnings, err.Error())
	}
	if ev, _ := exact.EV.Float64(); ev > 0 {
		warnings = append(warnings, fmt.Sprintf("wagers.%s favours the player, by %s of each stake on a full shoe; check its odds", w.Name, percent(ev)))
	}
	return warnings
}
