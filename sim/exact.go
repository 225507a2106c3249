package sim

import (
	"context"
	"errors"

	"github.com/baccarat/baccarat/internal/markov"
	"github.com/baccarat/baccarat/internal/parallel"
	"github.com/baccarat/baccarat/internal/stats"
	"github.com/baccarat/baccarat/say"
)

// ExactReport is what one system comes to, with no sampling. Its fields are those of a
// [SessionsReport]. Means are in units of money.
type ExactReport struct {
	System string `json:"system"`
	Plan   Plan   `json:"plan"`
	// Assumes says in English how the coups differ from dealt ones.
	Assumes string `json:"assumes"`

	Ruin    float64 `json:"ruin"`
	Target  float64 `json:"target"`
	Stopped float64 `json:"stopped"`
	Ahead   float64 `json:"ahead"`
	// Pruned is the chance of what was too unlikely to follow. It is below 10^-12, and no other chance is short by more.
	Pruned float64 `json:"pruned"`

	MeanNet float64 `json:"mean_net"`
	// Stdev is the standard deviation of the result.
	Stdev float64     `json:"stdev"`
	Net   Percentiles `json:"net_percentiles"`

	MeanCoups  float64 `json:"mean_coups"`
	MeanBets   float64 `json:"mean_bets"`
	MeanStaked float64 `json:"mean_staked"`
	// HouseEdge is the mean loss over the mean staked.
	HouseEdge Figure `json:"house_edge"`

	Histogram []Bar  `json:"histogram"`
	Bands     []Band `json:"bands,omitempty"`
}

// Exact computes what [Run.Sessions] samples, for built-in systems and system files. It
// takes every coup as the first of a full shoe, so a pattern's history never starts anew.
//
// A plan with too many states, which would take more than about half a minute for one
// system, is refused within a second or so, with the id "exact.too-many-states".
// Of the run it uses Rules, and Progress, which hears the coups of all systems so far.
func (r Run) Exact(ctx context.Context, plan Plan) ([]ExactReport, error) {
	t, err := newSetup(r.Rules, plan)
	if err != nil {
		return nil, err
	}
	// The first system should not be counted at length before a later one is refused.
	for i := 1; i < len(t.terms); i++ {
		if _, err := t.terms[i].follow(ctx, func(c *markov.Chain) (bool, error) { return !c.Affordable(), nil }); err != nil {
			return nil, err
		}
	}
	reports := make([]ExactReport, len(t.terms))
	for i := range reports {
		reports[i], err = t.terms[i].exact(ctx, func(coups int) {
			if r.Progress != nil {
				r.Progress(int64(i*plan.Coups + coups))
			}
		})
		if err != nil {
			return nil, err
		}
	}
	return reports, nil
}

// follow deals the system's chain to its end, or until the call after each coup gives false.
func (t *terms) follow(ctx context.Context, dealt func(*markov.Chain) (bool, error)) (*markov.Chain, error) {
	if t.system.New != nil {
		return nil, say.Fail("exact.strategy", "system", t.system.Name).At("exact")
	}
	states, err := newStates(t)
	if err != nil {
		return nil, err
	}
	chain := markov.New(markov.Session{Bankroll: t.Bankroll, Floor: t.floor, Goal: t.goal, Coups: t.Coups, Turn: states.turn}, markov.LimitsOf(ctx))
	for more := true; more && err == nil && !chain.Ended(); {
		if ctx.Err() != nil {
			return nil, parallel.NothingYet(ctx)
		}
		if err = chain.Deal(); err == nil {
			more, err = dealt(chain)
		}
	}
	if errors.Is(err, markov.ErrTooLarge) {
		err = say.Fail("exact.too-many-states", "system", t.system.Name).At("exact")
	}
	return chain, err
}

func (t *terms) exact(ctx context.Context, progress func(coups int)) (ExactReport, error) {
	r := ExactReport{System: t.system.Name, Plan: t.Plan, Assumes: say.New("exact.assumes").String()}
	var chips stats.Distribution
	chain, err := t.follow(ctx, func(c *markov.Chain) (_ bool, err error) {
		progress(c.Dealt)
		due := len(r.Bands) < len(t.charted) && t.charted[len(r.Bands)] == c.Dealt
		if due || c.Ended() {
			chips, err = c.Chips()
		}
		if due {
			r.Bands = append(r.Bands, Band{c.Dealt, percentilesOf(chips, 0)})
		}
		return true, err
	})
	if err != nil {
		return r, err
	}
	if chips.Max >= ceiling {
		return r, say.Fail("sim.too-many-chips", "max", ceiling)
	}
	for _, coup := range t.charted[len(r.Bands):] {
		r.Bands = append(r.Bands, Band{coup, percentilesOf(chips, 0)})
	}
	r.Pruned, r.MeanCoups, r.MeanBets, r.MeanStaked = chain.Pruned, chain.Played, chain.Bets, chain.Staked/centsInUnit
	t.describe(&r, chips)
	return r, nil
}

// describe fills in all that follows from the chips at the end.
func (t *terms) describe(r *ExactReport, chips stats.Distribution) {
	var nets stats.Distribution
	for _, m := range chips.Masses {
		nets.Add(m.Amount-t.Bankroll, m.Weight)
		switch {
		case t.ruined(m.Amount):
			r.Ruin += m.Weight
		case t.stopped(m.Amount):
			r.Stopped += m.Weight
		case t.reachedGoal(m.Amount):
			r.Target += m.Weight
		}
		if m.Amount > t.Bankroll {
			r.Ahead += m.Weight
		}
	}
	mean, stdev := nets.MeanAndStdev()
	r.MeanNet, r.Stdev = mean/centsInUnit, stdev/centsInUnit
	r.Net, r.Histogram, r.HouseEdge = percentilesOf(nets, 0), histogramOf(nets), Figure(-r.MeanNet/r.MeanStaked)
}
