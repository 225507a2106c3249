package count

import (
	"math"

	"github.com/baccarat/baccarat/internal/stats"
	"github.com/baccarat/baccarat/sim"
)

// Report is what a count came to. Each error is one standard error.
type Report struct {
	Wager   string `json:"wager"`
	Shoes   int64  `json:"shoes"`
	Coups   int64  `json:"coups"`
	Bets    int64  `json:"bets"`
	Perfect bool   `json:"perfect,omitempty"`
	Tags    *Tags  `json:"tags"`
	// Trigger is nil beside Tags if none won in the trial, and then nothing is staked.
	// Beside a Ramp it is the count of the first step.
	Trigger *float64 `json:"trigger"`
	Ramp    *Ramp    `json:"ramp,omitempty"`
	Running bool     `json:"running,omitempty"`
	// Correlation is that of the tags with the effects of removal.
	Correlation sim.Figure `json:"correlation,omitempty"`

	BetRate      sim.Figure `json:"bet_rate"`
	BetRateError sim.Figure `json:"bet_rate_error"`
	// Edge is the counter's gain on each unit staked.
	Edge               sim.Figure `json:"edge"`
	EdgeError          sim.Figure `json:"edge_error"`
	StakedPerShoe      sim.Figure `json:"staked_per_shoe"`
	StakedPerShoeError sim.Figure `json:"staked_per_shoe_error"`
	UnitsPerShoe       sim.Figure `json:"units_per_shoe"`
	UnitsPerShoeError  sim.Figure `json:"units_per_shoe_error"`
	// A perfect count also sums the expectations of its bets, which leaves out the
	// luck of their results.
	Expected      sim.Figure `json:"expected_units_per_shoe,omitempty"`
	ExpectedError sim.Figure `json:"expected_units_per_shoe_error,omitempty"`
	// StdevPerShoe is the standard deviation of the units won in a shoe.
	StdevPerShoe      sim.Figure `json:"stdev_per_shoe"`
	StdevPerShoeError sim.Figure `json:"stdev_per_shoe_error"`
	// Bankroll is the units with which the chance of ever losing them all is Risk. It
	// rests on the gain that is measured best, and is zero unless that is more than twice its error.
	Risk          float64    `json:"risk"`
	Bankroll      sim.Figure `json:"bankroll,omitempty"`
	BankrollError sim.Figure `json:"bankroll_error,omitempty"`
	// Study is nil unless the plan asks for one, or if the wager is too costly to price so often.
	Study *Study `json:"study,omitempty"`
	// HouseEdge is exact, for the first coup of a shoe.
	HouseEdge float64 `json:"house_edge"`
	sim.Origin
}

type tally struct {
	rate, edge, staked, units, expected stats.Ratio
	spread                              stats.Moments
}

func (t *tally) add(s countedShoe) {
	t.rate.Add(s.bets, s.coups)
	t.edge.Add(s.units, s.staked)
	t.staked.Add(s.staked, 1)
	t.units.Add(s.units, 1)
	t.expected.Add(s.expected, 1)
	t.spread.Add(s.units)
}

func (t *tally) merge(o tally) {
	t.rate.Merge(o.rate)
	t.edge.Merge(o.edge)
	t.staked.Merge(o.staked)
	t.units.Merge(o.units)
	t.expected.Merge(o.expected)
	t.spread.Merge(o.spread)
}

func (t *tally) fill(r *Report) {
	r.Shoes, r.Coups, r.Bets = int64(t.rate.N), int64(t.rate.Y), int64(t.rate.X)
	r.BetRate, r.BetRateError = stats.Estimate[sim.Figure](t.rate)
	r.Edge, r.EdgeError = stats.Estimate[sim.Figure](t.edge)
	r.StakedPerShoe, r.StakedPerShoeError = stats.Estimate[sim.Figure](t.staked)
	r.UnitsPerShoe, r.UnitsPerShoeError = stats.Estimate[sim.Figure](t.units)
	r.StdevPerShoe, r.StdevPerShoeError = stats.Stdev[sim.Figure](t.spread)
	gain, gainError := r.UnitsPerShoe, r.UnitsPerShoeError
	if r.Perfect {
		r.Expected, r.ExpectedError = stats.Estimate[sim.Figure](t.expected)
		gain, gainError = r.Expected, r.ExpectedError
	} else if s := r.Study; s != nil && s.Shoes >= fewestShoes && s.ExpectedError < gainError {
		gain, gainError = s.Expected, s.ExpectedError
	}
	r.fillBankroll(gain, gainError)
}

const (
	// clearGain is the number of its standard errors that a gain must pass for a bankroll to rest on it.
	clearGain = 2
	// fewestShoes are needed before an error says how good a gain is.
	fewestShoes = 100
)

// fillBankroll takes the chips as a Brownian motion, which from b is ruined with chance exp(-2·gain·b/variance).
func (r *Report) fillBankroll(gain, gainError sim.Figure) {
	if gain > clearGain*gainError && r.Shoes >= fewestShoes && r.StdevPerShoe > 0 {
		r.Bankroll = r.StdevPerShoe * r.StdevPerShoe * sim.Figure(-math.Log(r.Risk)) / (2 * gain)
		r.BankrollError = r.Bankroll * sim.Figure(math.Hypot(float64(gainError/gain), float64(2*r.StdevPerShoeError/r.StdevPerShoe)))
	}
}
