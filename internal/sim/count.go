package sim

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/baccarat/baccarat/odds"
)

// Count says when a counter stakes one unit on a wager.
type Count struct {
	Wager string
	// Perfect bets whenever the unseen cards give a positive expectation. Otherwise
	// the bet is made when running count × 52 ≥ trigger × unseen cards.
	Perfect bool
	// Tags, if nil, are derived from the effects of removal, none larger than
	// Level. A Level of zero takes the lowest that follows the effects well.
	Tags  *Tags
	Level int
	// Trigger, if nil, is the best that a trial on other shoes finds.
	Trigger *Points
}

// CountReport is what a count came to. Each error is one standard error.
type CountReport struct {
	Wager   string `json:"wager"`
	Shoes   int64  `json:"shoes"`
	Coups   int64  `json:"coups"`
	Bets    int64  `json:"bets"`
	Perfect bool   `json:"perfect,omitempty"`
	Tags    *Tags  `json:"tags"`
	// Trigger is nil beside Tags if none won in the trial, and then nothing is staked.
	Trigger *Points `json:"trigger"`
	// Correlation is that of the tags with the effects of removal.
	Correlation Figure `json:"correlation,omitempty"`

	BetRate      Figure `json:"bet_rate"`
	BetRateError Figure `json:"bet_rate_error"`
	// Edge is the counter's gain on each unit staked.
	Edge              Figure `json:"edge"`
	EdgeError         Figure `json:"edge_error"`
	UnitsPerShoe      Figure `json:"units_per_shoe"`
	UnitsPerShoeError Figure `json:"units_per_shoe_error"`
	// A perfect count also sums the expectations of its bets, which leaves out the
	// luck of their results.
	Expected      Figure `json:"expected_units_per_shoe,omitempty"`
	ExpectedError Figure `json:"expected_units_per_shoe_error,omitempty"`
	// HouseEdge is exact, for the first coup of a shoe.
	HouseEdge float64 `json:"house_edge"`
	Origin
}

const (
	exactShoesInBatch = 32
	// trialShoes choose a trigger. Exact expectations make so few enough.
	trialShoes = 5000
	// rounding is more than floats can be wrong by, so an even bet is never taken as good.
	rounding = 1e-12
)

// Count plays the count over so many shoes.
func (r Run) Count(ctx context.Context, c Count, shoes int64) (CountReport, error) {
	full, err := fullShoe(r.Rules)
	if err = cmp.Or(err, r.check("shoes", shoes)); err != nil {
		return CountReport{}, err
	}
	w, err := newWager(r.Rules, full, c.Wager)
	if err != nil {
		return CountReport{}, err
	}
	report := CountReport{Wager: c.Wager, Perfect: c.Perfect, HouseEdge: w.edge}
	var p polynomial
	if c.Perfect || c.Trigger == nil {
		p = newPolynomial(w)
	}
	batch := int64(exactShoesInBatch)
	if !c.Perfect {
		batch = shoesInBatch
		if report.Tags, report.Correlation, err = c.tags(full); err != nil {
			return CountReport{}, err
		}
		if report.Trigger = c.Trigger; c.Trigger == nil {
			if report.Trigger, err = r.bestTrigger(ctx, w, p, report.Tags); err != nil {
				return CountReport{}, err
			}
		}
	}
	var all countTally
	report.Origin, err = job[countTally]{
		noun: "shoes", total: shoes, batch: batch,
		newWorker: func() func(context.Context, int64, int64) (countTally, error) {
			counter := newCounter(r.Rules, w, p, report.Tags)
			return func(_ context.Context, first, end int64) (t countTally, _ error) {
				counter.shoes.each(r.Seed, first, end, func(s *shoe, finishes []finish) { t.add(counter.play(s, finishes, report.Trigger)) })
				return t, nil
			}
		},
		merge: all.merge,
	}.do(ctx, r)
	all.fill(&report)
	return report, err
}

func (c Count) tags(full *odds.Coup) (*Tags, Figure, error) {
	removal, err := full.Removal(c.Wager)
	if err != nil {
		return nil, 0, err
	}
	e := effectsOf(removal)
	var tags Tags
	switch {
	case c.Tags != nil:
		tags = *c.Tags
	case c.Level < 0 || c.Level > MaxLevel:
		return nil, 0, fmt.Errorf("--level must be from 1 to %d, not %d", MaxLevel, c.Level)
	case e == effects{}:
		return nil, 0, fmt.Errorf("every card has the same effect of removal on %s, so no tags can track it; use --perfect for what any count could win", c.Wager)
	case c.Level > 0:
		tags = e.tags(c.Level)
	default:
		tags = e.simplestTags()
	}
	return &tags, Figure(e.correlation(tags)), nil
}

// bestTrigger deals shoes that the report will not use, so that choosing the best
// does not flatter the result. It gives nil if no trigger wins.
func (r Run) bestTrigger(ctx context.Context, w *wager, p polynomial, tags *Tags) (*Points, error) {
	// Triggers are whole numbers, unless the tags are all fractions.
	step := point
	for step > 1 && step > max(slices.Max(tags[:]), -slices.Min(tags[:])) {
		step /= 10
	}
	r.Progress = nil
	worth := map[Points]float64{} // of the coups whose highest met trigger is this
	origin, err := job[map[Points]float64]{
		noun: "shoes", total: trialShoes, batch: exactShoesInBatch,
		newWorker: func() func(context.Context, int64, int64) (map[Points]float64, error) {
			counter := newCounter(r.Rules, w, p, tags)
			return func(_ context.Context, first, end int64) (map[Points]float64, error) {
				some := map[Points]float64{}
				// No run has shoes with negative numbers.
				counter.shoes.each(r.Seed, -end, -first, func(s *shoe, finishes []finish) { counter.try(s, finishes, step, some) })
				return some, nil
			}
		},
		merge: func(some map[Points]float64) {
			for trigger, ev := range some {
				worth[trigger] += ev
			}
		},
	}.do(ctx, r)
	if origin.Interrupted {
		return nil, errNothingYet
	}
	var best *Points
	sum, most := 0.0, rounding
	for _, trigger := range slices.Backward(slices.Sorted(maps.Keys(worth))) {
		if sum += worth[trigger]; sum > most {
			best, most = &trigger, sum
		}
	}
	return best, err
}

type countTally struct{ rate, edge, units, expected ratio }

func (t *countTally) add(s countedShoe) {
	t.rate.add(s.bets, s.coups)
	t.edge.add(s.units, s.bets)
	t.units.add(s.units, 1)
	t.expected.add(s.expected, 1)
}

func (t *countTally) merge(o countTally) {
	t.rate.merge(o.rate)
	t.edge.merge(o.edge)
	t.units.merge(o.units)
	t.expected.merge(o.expected)
}

func (t *countTally) fill(r *CountReport) {
	r.Shoes, r.Coups, r.Bets = int64(t.rate.n), int64(t.rate.y), int64(t.rate.x)
	r.BetRate, r.BetRateError = t.rate.estimate()
	r.Edge, r.EdgeError = t.edge.estimate()
	r.UnitsPerShoe, r.UnitsPerShoeError = t.units.estimate()
	if r.Perfect {
		r.Expected, r.ExpectedError = t.expected.estimate()
	}
}
