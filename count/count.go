// Package count measures what counting cards wins on a punto banco wager, with tags
// and a trigger or by the exact odds before every coup.
//
// It deals as package sim does, with the same seeds, progress, cancellation and errors.
package count

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/baccarat/baccarat/internal/dealer"
	"github.com/baccarat/baccarat/internal/ending"
	"github.com/baccarat/baccarat/internal/parallel"
	"github.com/baccarat/baccarat/internal/stats"
	"github.com/baccarat/baccarat/odds"
	"github.com/baccarat/baccarat/say"
	"github.com/baccarat/baccarat/sim"
)

// Plan says when a counter stakes one unit on a wager. Only Wager must be given.
type Plan struct {
	Wager string
	// Perfect bets whenever the unseen cards give a positive expectation, and needs
	// nothing below. Otherwise the bet is made when running count × 52 ≥ trigger × unseen cards.
	Perfect bool
	// Tags, if nil, are derived from the effects of removal, none larger than
	// Level. A Level of zero takes the lowest that follows the effects well.
	Tags  *Tags
	Level int
	// Trigger, if nil, is the best that a trial on other shoes finds. It is taken as a tag is.
	Trigger *float64
}

// Report is what a count came to. Each error is one standard error.
type Report struct {
	Wager   string `json:"wager"`
	Shoes   int64  `json:"shoes"`
	Coups   int64  `json:"coups"`
	Bets    int64  `json:"bets"`
	Perfect bool   `json:"perfect,omitempty"`
	Tags    *Tags  `json:"tags"`
	// Trigger is nil beside Tags if none won in the trial, and then nothing is staked.
	Trigger *float64 `json:"trigger"`
	// Correlation is that of the tags with the effects of removal.
	Correlation sim.Figure `json:"correlation,omitempty"`

	BetRate      sim.Figure `json:"bet_rate"`
	BetRateError sim.Figure `json:"bet_rate_error"`
	// Edge is the counter's gain on each unit staked.
	Edge              sim.Figure `json:"edge"`
	EdgeError         sim.Figure `json:"edge_error"`
	UnitsPerShoe      sim.Figure `json:"units_per_shoe"`
	UnitsPerShoeError sim.Figure `json:"units_per_shoe_error"`
	// A perfect count also sums the expectations of its bets, which leaves out the
	// luck of their results.
	Expected      sim.Figure `json:"expected_units_per_shoe,omitempty"`
	ExpectedError sim.Figure `json:"expected_units_per_shoe_error,omitempty"`
	// HouseEdge is exact, for the first coup of a shoe.
	HouseEdge float64 `json:"house_edge"`
	sim.Origin
}

const (
	// These are each a few milliseconds of work.
	taggedShoesInChunk = 4096
	exactShoesInChunk  = 32
	// trialShoes choose a trigger. Exact expectations make so few enough.
	trialShoes = 5000
	// rounding is more than floats can be wrong by, so an even bet is never taken as good.
	rounding = 1e-12
)

// method is a plan with nothing left open.
type method struct {
	wager   *dealer.Wager
	exact   polynomial
	cards   *cardOdds // in place of exact, for a perfect count of a wager on cards
	tags    *tags     // nil for a perfect count
	trigger *points
}

// Measure plays the count over so many shoes.
func Measure(ctx context.Context, run sim.Run, plan Plan, shoes int64) (Report, error) {
	full, err := dealer.FullShoe(run.Rules)
	if err = cmp.Or(err, parallel.Check("shoes", shoes, run.Workers)); err != nil {
		return Report{}, err
	}
	var m method
	if m.wager, err = dealer.NewWager(run.Rules, full, plan.Wager); err != nil {
		return Report{}, err
	}
	if plan.Perfect || plan.Trigger == nil {
		if err := m.prepareOdds(run.Rules.Decks, plan.Perfect); err != nil {
			return Report{}, err
		}
	}
	report, chunk := Report{Wager: plan.Wager, Perfect: plan.Perfect, HouseEdge: m.wager.Edge, Origin: sim.Origin{Seed: run.Seed}}, exactShoesInChunk
	if m.cards != nil {
		chunk = 1 // which may take a second
	}
	if !plan.Perfect {
		if m.tags, report.Correlation, err = plan.tags(full); err != nil {
			return Report{}, err
		}
		if m.trigger, err = m.chooseTrigger(ctx, run, plan.Trigger); err != nil {
			return Report{}, err
		}
		if report.Tags, chunk = m.tags.public(), taggedShoesInChunk; m.trigger != nil {
			report.Trigger = new(m.trigger.float())
		}
	}
	var all tally
	report.Interrupted, err = parallel.Job[tally]{
		Total: shoes, ChunkSize: int64(chunk), Workers: run.Workers, Progress: run.Progress, Merge: all.merge,
		NewWorker: func() parallel.Worker[tally] {
			c := newCounter(run.Rules, m)
			return func(_ context.Context, first, end int64) (t tally, _ error) {
				c.shoes.Each(run.Seed, first, end, func(s *dealer.Shoe, endings []ending.Ending) { t.add(c.play(s, endings)) })
				return t, nil
			}
		},
	}.Do(ctx)
	if err != nil {
		return Report{}, err
	}
	all.fill(&report)
	return report, nil
}

func (m *method) prepareOdds(decks int, perfect bool) error {
	if !m.wager.NeedsCards {
		m.exact = newPolynomial(m.wager)
		return nil
	}
	cards, err := newCardOdds(m.wager, decks, perfect)
	if perfect {
		m.cards = cards
	} else if err == nil {
		m.exact = cards.byValues(decks)
	}
	return err
}

func (p Plan) tags(full *odds.Coup) (*tags, sim.Figure, error) {
	removal, err := full.Removal(p.Wager)
	if err != nil {
		return nil, 0, err
	}
	e := effectsOf(removal)
	var chosen tags
	switch {
	case p.Tags != nil:
		chosen, err = p.Tags.inPoints()
	case p.Level < 0 || p.Level > MaxLevel:
		err = say.Fail("sim.count-range", "value", p.Level, "max", MaxLevel).At("level")
	case e == effects{}:
		err = say.Fail("count.untrackable", "wager", p.Wager)
	case p.Level > 0:
		chosen = e.tags(p.Level)
	default:
		chosen = e.simplestTags()
	}
	return &chosen, sim.Figure(e.correlation(chosen)), err
}

// chooseTrigger, unless one is given, deals shoes that the report will not use, so that
// choosing the best does not flatter the result. It gives nil if no trigger wins.
func (m method) chooseTrigger(ctx context.Context, run sim.Run, given *float64) (*points, error) {
	if given != nil {
		trigger, err := pointsOf("trigger", *given)
		return &trigger, err
	}
	// Triggers are whole numbers, unless the tags are all fractions.
	step := point
	for step > 1 && step > max(slices.Max(m.tags[:]), -slices.Min(m.tags[:])) {
		step /= 10
	}
	type worths = map[points]float64 // of the coups whose highest met trigger is this
	worth := worths{}
	interrupted, _ := parallel.Job[worths]{ // only an interruption can end it
		Total: trialShoes, ChunkSize: exactShoesInChunk, Workers: run.Workers,
		NewWorker: func() parallel.Worker[worths] {
			c := newCounter(run.Rules, m)
			return func(_ context.Context, first, end int64) (worths, error) {
				some := worths{}
				// No run has shoes with negative numbers.
				c.shoes.Each(run.Seed, -end, -first, func(s *dealer.Shoe, endings []ending.Ending) { c.try(s, endings, step, some) })
				return some, nil
			}
		},
		Merge: func(some worths) {
			for trigger, ev := range some {
				worth[trigger] += ev
			}
		},
	}.Do(ctx)
	if interrupted {
		return nil, parallel.NothingYet(ctx)
	}
	var best *points
	sum, most := 0.0, rounding
	for _, trigger := range slices.Backward(slices.Sorted(maps.Keys(worth))) {
		if sum += worth[trigger]; sum > most {
			best, most = &trigger, sum
		}
	}
	return best, nil
}

type tally struct{ rate, edge, units, expected stats.Ratio }

func (t *tally) add(s countedShoe) {
	t.rate.Add(s.bets, s.coups)
	t.edge.Add(s.units, s.bets)
	t.units.Add(s.units, 1)
	t.expected.Add(s.expected, 1)
}

func (t *tally) merge(o tally) {
	t.rate.Merge(o.rate)
	t.edge.Merge(o.edge)
	t.units.Merge(o.units)
	t.expected.Merge(o.expected)
}

func (t *tally) fill(r *Report) {
	r.Shoes, r.Coups, r.Bets = int64(t.rate.N), int64(t.rate.Y), int64(t.rate.X)
	r.BetRate, r.BetRateError = stats.Estimate[sim.Figure](t.rate)
	r.Edge, r.EdgeError = stats.Estimate[sim.Figure](t.edge)
	r.UnitsPerShoe, r.UnitsPerShoeError = stats.Estimate[sim.Figure](t.units)
	if r.Perfect {
		r.Expected, r.ExpectedError = stats.Estimate[sim.Figure](t.expected)
	}
}
