package outlook

import (
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/ending"
	"github.com/baccarat/baccarat/internal/payline"
	"github.com/baccarat/baccarat/internal/pricing"
)

// A table does not wait for odds. Its wagers on cards together may take half a second to plan
// when it opens, and 4 ms on a coup. The simple ones have their turn first, so that the others
// cannot crowd them out.
var (
	mostForAll  = pricing.Cost{Making: 12_000_000, Running: 4_000_000}
	mostForEach = []pricing.Cost{{Making: 300_000, Running: 100_000}, {Making: 4_000_000, Running: 2_000_000}}
)

func costlyWagers(rules house.Rules) map[string]bool {
	costly, left := map[string]bool{}, mostForAll
	for _, w := range rules.Wagers {
		costly[w.Name] = w.NeedsCards()
	}
	for _, most := range mostForEach {
		for _, w := range rules.Wagers {
			if !costly[w.Name] {
				continue
			}
			limit := pricing.Cost{Making: min(left.Making, most.Making), Running: min(left.Running, most.Running)}
			if plan, err := pricing.New(payline.NewTable(w.Pays), ending.FullShoe(rules.Decks), pricing.Known{}, limit); err != nil {
				left.Making -= limit.Making
			} else {
				costly[w.Name], left = false, pricing.Cost{Making: left.Making - plan.Cost.Making, Running: left.Running - plan.Cost.Running}
			}
		}
	}
	return costly
}
