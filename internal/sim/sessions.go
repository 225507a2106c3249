package sim

import (
	"context"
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
	t, err := newTable(r.Rules, plan)
	if err != nil {
		return nil, err
	}
	coupsInBatch := 1 << 18
	if plan.hasScript() {
		coupsInBatch = 1 << 12
	}
	ctx, guard := newGuard(ctx)
	defer guard.stop()
	tallies := make([]sessionsTally, len(plan.Systems))
	origin, err := job[[]seat]{
		noun: "sessions", total: sessions, batch: int64(max(1, coupsInBatch/max(plan.Coups, 256)/len(plan.Systems))),
		newWorker: func() func(context.Context, int64, int64) ([]seat, error) {
			return newDealer(t, r.Seed, guard).play
		},
		merge: func(ended []seat) {
			for i := range ended {
				tallies[i%len(tallies)].add(&ended[i])
			}
		},
	}.do(ctx, r)
	if err != nil {
		return nil, err
	}
	reports := make([]SessionsReport, len(tallies))
	for i := range tallies {
		reports[i] = tallies[i].report(t)
		reports[i].System, reports[i].Origin = plan.Systems[i].Name, origin
	}
	return reports, nil
}

type sessionsTally struct {
	coups, bets                    int64
	ruin, target, ahead, net, loss ratio
	expectedLoss                   float64
	nets, drawdowns                spread
	bands                          []spread // of the result so far
}

func (t *sessionsTally) add(s *seat) {
	net := s.chips - s.table.Bankroll
	t.coups += int64(s.coups)
	t.bets += int64(s.bets)
	t.ruin.add(float64(oneIf(s.ruined(s.table))), 1)
	t.target.add(float64(oneIf(s.reachedGoal(s.table))), 1)
	t.ahead.add(float64(oneIf(net > 0)), 1)
	t.net.add(float64(net), centsInUnit)
	t.loss.add(float64(-net), s.staked)
	t.expectedLoss += s.expectedLoss
	t.nets.add(net)
	t.drawdowns.add(s.drawdown)
	if t.bands == nil {
		t.bands = make([]spread, len(s.table.charted))
	}
	for i := range t.bands {
		if i < len(s.marks) {
			t.bands[i].add(s.marks[i] - s.table.Bankroll)
		} else {
			t.bands[i].add(net)
		}
	}
}

const centsInUnit = 100

func (t *sessionsTally) report(table *table) SessionsReport {
	r := SessionsReport{
		Plan: table.Plan, Sessions: t.nets.n, Coups: t.coups, Bets: t.bets,
		Net: t.nets.percentiles(0), Drawdown: t.drawdowns.percentiles(0), Histogram: t.nets.histogram(),
		MeanStaked: Figure(t.loss.y / t.net.y), HouseEdge: Figure(t.expectedLoss / t.loss.y),
	}
	r.Ruin, r.RuinError = t.ruin.estimate()
	r.Target, r.TargetError = t.target.estimate()
	r.Ahead, r.AheadError = t.ahead.estimate()
	r.MeanNet, r.MeanNetError = t.net.estimate()
	r.LossPerUnit, r.LossPerUnitError = t.loss.estimate()
	for i, coup := range table.charted {
		r.Bands = append(r.Bands, Band{Coup: coup, Chips: t.bands[i].percentiles(table.Bankroll)})
	}
	return r
}
