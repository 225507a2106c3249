package report

import (
	"fmt"
	"iter"
	"slices"

	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/payline"
	"github.com/baccarat/baccarat/odds"
	"github.com/baccarat/baccarat/say"
)

// Warning is a likely mistake in a wager. Message is Say in English.
type Warning struct {
	Message string     `json:"message"`
	Say     say.Phrase `json:"say"`
}

func (w Warning) String() string { return w.Message }

// Warnings names the likely mistakes in the rules' wagers, by their odds on a full shoe.
// Wagers on cards come last, since each may take a second to price.
func Warnings(rules house.Rules) iter.Seq[Warning] {
	calculator, err := odds.New(rules)
	if err != nil {
		return slices.Values([]Warning(nil)) // a game with choices has no wagers
	}
	return warnings(calculator, rules)
}

func warnings(calculator *odds.Calculator, rules house.Rules) iter.Seq[Warning] {
	return func(yield func(Warning) bool) {
		full, _ := calculator.Next() // a full shoe always has odds
		for _, onCards := range []bool{false, true} {
			for _, w := range rules.Wagers {
				if w.NeedsCards() != onCards {
					continue
				}
				for _, warning := range warningsOf(w, full, rules.Decks) {
					if !yield(Warning{warning.String(), warning}) {
						return
					}
				}
			}
		}
	}
}

func warningsOf(w house.Wager, full *odds.Coup, decks int) (warnings []say.Phrase) {
	exact, err := full.Wager(w.Name)
	for i, line := range w.Pays {
		key, terms := fmt.Sprintf("wagers.%s.pays[%d]", w.Name, i+1), payline.Of(line)
		if never := slices.IndexFunc(terms.Holds(), func(c payline.Condition) bool { return !c.CanHold(decks) }); never >= 0 {
			warnings = append(warnings, say.New("warning.never-holds", "key", fmt.Sprintf("%s.holds[%d]", key, never+1)))
		} else if err == nil && exact.Lines[i] == 0 {
			warnings = append(warnings, say.New("warning.never-pays", "key", key))
		}
	}
	if err != nil {
		return append(warnings, say.Of(err))
	}
	if ev, _ := exact.EV.Float64(); ev > 0 {
		warnings = append(warnings, say.New("warning.favours", "key", "wagers."+w.Name, "gain", ev))
	}
	return warnings
}
