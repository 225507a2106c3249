package count

import (
	"context"
	"maps"
	"math"
	"slices"

	"github.com/baccarat/baccarat/internal/dealer"
	"github.com/baccarat/baccarat/internal/ending"
	"github.com/baccarat/baccarat/internal/parallel"
	"github.com/baccarat/baccarat/internal/pricing"
	"github.com/baccarat/baccarat/sim"
)

// trialShoes choose a trigger. Exact expectations make so few enough.
const trialShoes = 5000

// chooseTrigger deals shoes that the report will not use, so that choosing the best
// does not flatter the result. It leaves the ramp empty if no trigger wins.
func (m *method) chooseTrigger(ctx context.Context, run sim.Run) error {
	if err := m.prepareOddsByValue(run.Rules.Decks); err != nil {
		return err
	}
	type worths = map[points]float64 // of the coups whose highest met trigger is this
	worth, width := worths{}, m.tags.finestCount()
	// No run has shoes with negative numbers.
	err := priceShoes(ctx, run, *m, -trialShoes, trialShoes, func(some *worths, c *counter, coups int) {
		if *some == nil {
			*some = worths{}
		}
		for i, now := range c.counts[:coups] {
			if !math.IsNaN(c.evs[i]) {
				(*some)[now.roundedDown(0, width)] += c.evs[i]
			}
		}
	}, func(some worths) {
		for trigger, ev := range some {
			worth[trigger] += ev
		}
	})
	sum, most := 0.0, rounding
	for _, trigger := range slices.Backward(slices.Sorted(maps.Keys(worth))) {
		if sum += worth[trigger]; sum > most {
			m.ramp, most = ramp{{trigger, 1}}, sum
		}
	}
	return err
}

// prepareOddsByValue is as good as the exact odds for choosing a trigger, and quick for any wager.
func (m *method) prepareOddsByValue(decks int) error {
	if err := m.prepareOdds(decks, pricing.Most.Running); err != nil || m.cards == nil {
		return err
	}
	m.exact, m.cards = m.cards.byValues(decks), nil
	return nil
}

// priceShoes fills a counter's counts and evs for each of some shoes, which add puts into a part
// for merge. Only an interruption can end it.
func priceShoes[Part any](ctx context.Context, run sim.Run, m method, first, shoes int64, add func(part *Part, c *counter, coups int), merge func(Part)) error {
	interrupted, _ := parallel.Job[Part]{
		Total: shoes, ChunkSize: exactShoesInChunk, Workers: run.Workers, Merge: merge,
		NewWorker: func() parallel.Worker[Part] {
			c := newCounter(run.Rules, m)
			return func(_ context.Context, from, end int64) (part Part, _ error) {
				c.shoes.Each(run.Seed, first+from, first+end, func(s *dealer.Shoe, endings []ending.Ending) {
					c.count(s, endings)
					c.evaluate(s, endings)
					add(&part, c, len(endings))
				})
				return part, nil
			}
		},
	}.Do(ctx)
	if interrupted {
		return parallel.NothingYet(ctx)
	}
	return nil
}
