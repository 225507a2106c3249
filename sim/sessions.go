package sim

import (
	"cmp"
	"context"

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
	// BelowMinimum counts the stakes that a strategy asked for and the table refused.
	BelowMinimum int64 `json:"below_minimum"`

	// These are the shares of sessions that fell below the minimum stake, that reached the
	// target, that met the stop-loss and were not ruined, that a strategy left, and that
	// ended with a gain.
	Ruin         Figure `json:"ruin"`
	RuinError    Figure `json:"ruin_error"`
	Target       Figure `json:"target"`
	TargetError  Figure `json:"target_error"`
	Stopped      Figure `json:"stopped"`
	StoppedError Figure `json:"stopped_error"`
	Left         Figure `json:"left"`
	LeftError    Figure `json:"left_error"`
	Ahead        Figure `json:"ahead"`
	AheadError   Figure `json:"ahead_error"`

	MeanNet      Figure      `json:"mean_net"`
	MeanNetError Figure      `json:"mean_net_error"`
	Net          Percentiles `json:"net_percentiles"`
	// Drawdown is a session's deepest fall from a peak.
	Drawdown Percentiles `json:"drawdown_percentiles"`

	MeanStaked       Figure `json:"mean_staked"`
	LossPerUnit      Figure `json:"loss_per_unit"`
	LossPerUnitError Figure `json:"loss_per_unit_error"`
	// HouseEdge is the exact edge of the stakes that were placed, with wins rounded as they are paid.
	HouseEdge Figure `json:"house_edge"`
	// SawCards marks a strategy that asked for the cards or the odds. HouseEdge is that of
	// a full shoe, and such a strategy may choose coups that have another.
	SawCards bool `json:"saw_cards,omitempty"`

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
		coupsInChunk = 1 << 14 // a script may be a hundred times as slow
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
	coups, bets, belowMinimum                     int64
	ruin, target, stopped, left, ahead, net, loss stats.Ratio
	sawCards                                      bool
	expectedLoss                                  float64
	nets, drawdowns                               stats.Spread
	bands                                         []stats.Spread // of the result so far
}

func (t *sessionsTally) add(s *seat) {
	net := s.chips - s.terms.Bankroll
	t.coups += int64(s.coups)
	t.bets += int64(s.bets)
	t.sawCards = t.sawCards || s.sawCards
	t.belowMinimum += int64(s.belowMinimum)
	t.ruin.Count(s.terms.ruined(s.chips))
	t.target.Count(s.terms.reachedGoal(s.chips))
	t.stopped.Count(s.terms.stopped(s.chips))
	t.left.Count(s.left)
	t.ahead.Count(net > 0)
	t.net.Add(float64(net), centsInUnit)
	t.loss.Add(float64(-net), s.staked)
	t.expectedLoss += s.expectedLoss
	t.nets.Add(net)
	t.drawdowns.Add(s.drawdown)
	if t.bands == nil {
		t.bands = make([]stats.Spread, len(s.terms.charted))
	}
	for i := range t.bands {
		if i < len(s.marks) {
			t.bands[i].Add(s.marks[i] - s.terms.Bankroll)
		} else {
			t.bands[i].Add(net)
		}
	}
}

const centsInUnit = 100

func (t *sessionsTally) report(setup *setup) SessionsReport {
	nets := t.nets.Distribution()
	r := SessionsReport{
		Plan: setup.Plan, Sessions: int64(t.net.N), Coups: t.coups, Bets: t.bets, BelowMinimum: t.belowMinimum, SawCards: t.sawCards,
		Net: percentilesOf(nets, 0), Drawdown: percentilesOf(t.drawdowns.Distribution(), 0), Histogram: histogramOf(nets),
		MeanStaked: Figure(t.loss.Y / t.net.Y), HouseEdge: Figure(t.expectedLoss / t.loss.Y),
	}
	r.Ruin, r.RuinError = stats.Estimate[Figure](t.ruin)
	r.Target, r.TargetError = stats.Estimate[Figure](t.target)
	r.Stopped, r.StoppedError = stats.Estimate[Figure](t.stopped)
	r.Left, r.LeftError = stats.Estimate[Figure](t.left)
	r.Ahead, r.AheadError = stats.Estimate[Figure](t.ahead)
	r.MeanNet, r.MeanNetError = stats.Estimate[Figure](t.net)
	r.LossPerUnit, r.LossPerUnitError = stats.Estimate[Figure](t.loss)
	for i, coup := range setup.charted {
		r.Bands = append(r.Bands, Band{Coup: coup, Chips: percentilesOf(t.bands[i].Distribution(), setup.Bankroll)})
	}
	return r
}
