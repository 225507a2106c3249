package sim

import (
	"cmp"
	"context"

	"github.com/baccarat/baccarat/internal/dealer"
	"github.com/baccarat/baccarat/internal/parallel"
	"github.com/baccarat/baccarat/internal/stats"
)

// SessionsReport is what one system came to. Means are in units of money, and
// each error is one standard error.
type SessionsReport struct {
	System   string `json:"system"`
	Plan     Plan   `json:"plan"`
	Sessions int64  `json:"sessions"`
	// Coups counts those sat out too.
	Coups int64 `json:"coups"`
	Bets  int64 `json:"bets"`

	// These are the shares of sessions that fell below the minimum stake, that reached
	// the target, and that ended with a gain.
	Ruin        Figure `json:"ruin"`
	RuinError   Figure `json:"ruin_error"`
	Target      Figure `json:"target"`
	TargetError Figure `json:"target_error"`
	Ahead       Figure `json:"ahead"`
	AheadError  Figure `json:"ahead_error"`

	MeanNet      Figure      `json:"mean_net"`
	MeanNetError Figure      `json:"mean_net_error"`
	Net          Percentiles `json:"net_percentiles"`
	// Drawdown is a session's deepest fall from a peak.
	Drawdown Percentiles `json:"drawdown_percentiles"`

	MeanStaked       Figure `json:"mean_staked"`
	LossPerUnit      Figure `json:"loss_per_unit"`
	LossPerUnitError Figure `json:"loss_per_unit_error"`
	// HouseEdge is the exact edge of the wagers, weighted by what was staked on each.
	HouseEdge Figure `json:"house_edge"`

	Histogram []Bar  `json:"histogram"`
	Bands     []Band `json:"bands,omitempty"`
	Origin
}

// Band is the chips after so many coups. A session that is over keeps its last.
type Band struct {
	Coup  int         `json:"coup"`
	Chips Percentiles `json:"chips"`
}

// Sessions plays the plan so many times, each from a fresh shoe, and reports on
// each of its systems.
func (r Run) Sessions(ctx context.Context, plan Plan, sessions int64) ([]SessionsReport, error) {
	t, err := newSetup(r.Rules, plan)
	if err = cmp.Or(err, parallel.Check("sessions", sessions, r.Workers)); err != nil {
		return nil, err
	}
	coupsInChunk := 1 << 18 // a few milliseconds
	if plan.hasStrategy() {
		coupsInChunk = 1 << 12 // it may be a hundred times as slow
	}
	tallies := make([]sessionsTally, len(plan.Systems))
	interrupted, err := parallel.Job[[]seat]{
		Total: sessions, ChunkSize: int64(max(1, coupsInChunk/max(plan.Coups, 256)/len(plan.Systems))), Workers: r.Workers, Progress: r.Progress,
		NewWorker: func() parallel.Worker[[]seat] { return newWorker(t, r.Seed).play },
		Merge: func(ended []seat) {
			for i := range ended {
				tallies[i%len(tallies)].add(&ended[i])
			}
		},
	}.Do(ctx)
	if err != nil {
		return nil, err
	}
	reports := make([]SessionsReport, len(tallies))
	for i := range tallies {
		reports[i] = tallies[i].report(t)
		reports[i].System, reports[i].Origin = plan.Systems[i].Name, Origin{Seed: r.Seed, Interrupted: interrupted}
	}
	return reports, nil
}

type sessionsTally struct {
	coups, bets                    int64
	ruin, target, ahead, net, loss stats.Ratio
	expectedLoss                   float64
	nets, drawdowns                stats.Spread
	bands                          []stats.Spread // of the result so far
}

func (t *sessionsTally) add(s *seat) {
	net := s.chips - s.setup.Bankroll
	t.coups += int64(s.coups)
	t.bets += int64(s.bets)
	t.ruin.Add(float64(dealer.OneIf(s.ruined(s.setup))), 1)
	t.target.Add(float64(dealer.OneIf(s.reachedGoal(s.setup))), 1)
	t.ahead.Add(float64(dealer.OneIf(net > 0)), 1)
	t.net.Add(float64(net), centsInUnit)
	t.loss.Add(float64(-net), s.staked)
	t.expectedLoss += s.expectedLoss
	t.nets.Add(net)
	t.drawdowns.Add(s.drawdown)
	if t.bands == nil {
		t.bands = make([]stats.Spread, len(s.setup.charted))
	}
	for i := range t.bands {
		if i < len(s.marks) {
			t.bands[i].Add(s.marks[i] - s.setup.Bankroll)
		} else {
			t.bands[i].Add(net)
		}
	}
}

const centsInUnit = 100

func (t *sessionsTally) report(setup *setup) SessionsReport {
	r := SessionsReport{
		Plan: setup.Plan, Sessions: t.nets.Count(), Coups: t.coups, Bets: t.bets,
		Net: percentilesOf(&t.nets, 0), Drawdown: percentilesOf(&t.drawdowns, 0),
		MeanStaked: Figure(t.loss.Y / t.net.Y), HouseEdge: Figure(t.expectedLoss / t.loss.Y),
	}
	r.Ruin, r.RuinError = stats.Estimate[Figure](t.ruin)
	r.Target, r.TargetError = stats.Estimate[Figure](t.target)
	r.Ahead, r.AheadError = stats.Estimate[Figure](t.ahead)
	r.MeanNet, r.MeanNetError = stats.Estimate[Figure](t.net)
	r.LossPerUnit, r.LossPerUnitError = stats.Estimate[Figure](t.loss)
	for _, bar := range t.nets.Histogram() {
		r.Histogram = append(r.Histogram, Bar(bar))
	}
	for i, coup := range setup.charted {
		r.Bands = append(r.Bands, Band{Coup: coup, Chips: percentilesOf(&t.bands[i], setup.Bankroll)})
	}
	return r
}
