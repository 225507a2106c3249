// Package count measures what counting cards wins on a punto banco wager, with tags
// and a trigger or by the exact odds before every coup.
//
// It deals as package sim does, with the same seeds, progress, cancellation and errors.
package count

import (
	"cmp"
	"context"

	"github.com/baccarat/baccarat/internal/dealer"
	"github.com/baccarat/baccarat/internal/ending"
	"github.com/baccarat/baccarat/internal/parallel"
	"github.com/baccarat/baccarat/odds"
	"github.com/baccarat/baccarat/say"
	"github.com/baccarat/baccarat/sim"
)

// Plan says when a counter stakes on a wager. Only Wager must be given.
type Plan struct {
	Wager string
	// Perfect bets one unit whenever the unseen cards give a positive expectation, and needs nothing
	// below but Risk. Otherwise one is staked when running count × 52 ≥ trigger × unseen cards.
	Perfect bool
	// Tags, if nil, are derived from the effects of removal, none larger than
	// Level. A Level of zero takes the lowest that follows the effects well.
	Tags  *Tags
	Level int
	// Trigger, if nil, is the best that a trial on other shoes finds. It is taken as a tag is.
	Trigger *float64
	// Ramp, unless it is nil, takes the place of Trigger.
	Ramp *Ramp
	// Running compares the running count itself, from 0, with the trigger or the ramp, as unbalanced counts do.
	Running bool
	// Study is the number of shoes in the report's [Study], up to [MaxStudy]. Each takes as long as a perfect count's.
	Study int64
	// Risk is the chance of ruin for which a bankroll is reported, or zero for 5%.
	Risk float64
}

const (
	// These are each a few milliseconds of work.
	taggedShoesInChunk = 4096
	exactShoesInChunk  = 32
	usualRisk          = 0.05
	// rounding is more than floats can be wrong by, so an even bet is never taken as good.
	rounding = 1e-12
)

// method is a plan with nothing left open.
type method struct {
	wager   *dealer.Wager
	exact   *expectation
	cards   *cardOdds // in place of exact, for a wager on cards
	tags    *tags     // nil for a perfect count
	running bool
	ramp    ramp // empty where nothing is staked
}

// Measure plays the count over so many shoes.
func Measure(ctx context.Context, run sim.Run, plan Plan, shoes int64) (Report, error) {
	full, err := dealer.FullShoe(run.Rules)
	if err = cmp.Or(err, parallel.Check("shoes", shoes, run.Workers), plan.check()); err != nil {
		return Report{}, err
	}
	var m method
	if m.wager, err = dealer.NewWager(run.Rules, full, plan.Wager); err != nil {
		return Report{}, err
	}
	report := Report{Wager: plan.Wager, Perfect: plan.Perfect, Risk: cmp.Or(plan.Risk, usualRisk), HouseEdge: m.wager.Edge, Origin: sim.Origin{Seed: run.Seed}}
	chunk := taggedShoesInChunk
	if plan.Perfect {
		if chunk, err = exactShoesInChunk, m.prepareOdds(run.Rules.Decks, mostEachCoup); m.cards != nil {
			chunk = 1 // which may take a second
		}
	} else if m.tags, report.Correlation, err = plan.tags(full); err == nil {
		err = m.prepareCount(ctx, run, plan, &report)
	}
	if err != nil {
		return Report{}, err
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

func (p Plan) check() error {
	switch {
	case !(p.Risk >= 0 && p.Risk < 1): // true of NaN too
		return say.Fail("count.risk").At("risk")
	case p.Study < 0 || p.Study > MaxStudy:
		return say.Fail("count.study", "value", p.Study, "max", MaxStudy).At("study")
	case p.Ramp != nil && p.Trigger != nil:
		return say.Fail("count.ramp-and-trigger").At("ramp")
	}
	return nil
}

// prepareOdds readies the exact expectation of each coup, unless one on cards would cost more than most.
func (m *method) prepareOdds(decks, most int) (err error) {
	if m.wager.NeedsCards {
		m.cards, err = newCardOdds(m.wager, decks, most)
	} else if m.exact == nil {
		m.exact = newExpectation(m.wager)
	}
	return err
}

// prepareCount settles how the method's tags are played, and reports that.
func (m *method) prepareCount(ctx context.Context, run sim.Run, plan Plan, r *Report) (err error) {
	switch m.running = plan.Running; {
	case plan.Ramp != nil:
		m.ramp, err = plan.Ramp.inPoints("ramp")
		r.Ramp = m.ramp.public()
	case plan.Trigger != nil:
		m.ramp, err = Ramp{{From: *plan.Trigger, Units: 1}}.inPoints("trigger")
	default:
		err = m.chooseTrigger(ctx, run)
	}
	if r.Tags, r.Running = m.tags.public(), m.running; len(m.ramp) > 0 {
		r.Trigger = new(m.ramp[0].from.float())
	}
	if err == nil && plan.Study > 0 {
		r.Study, err = m.study(ctx, run, plan.Study)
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
