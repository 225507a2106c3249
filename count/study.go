package count

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/baccarat/baccarat/internal/dealer"
	"github.com/baccarat/baccarat/internal/ending"
	"github.com/baccarat/baccarat/internal/stats"
	"github.com/baccarat/baccarat/sim"
)

// MaxStudy is the most shoes in a [Study].
const MaxStudy = 100_000

// Study is what the exact odds of each coup say of a count. It has none of the luck of
// the coups' results, so it needs far fewer shoes than a count that is only played.
type Study struct {
	Shoes int64 `json:"shoes"`
	// Expected is the units a shoe that the plan's stakes expect.
	Expected      sim.Figure `json:"expected_units_per_shoe"`
	ExpectedError sim.Figure `json:"expected_units_per_shoe_error"`
	// Caught is the share of a perfect count's gain that one unit expects from the trigger up, or
	// from a ramp's best step. It is negative where those bets lose, and zero where there is no gain to catch.
	Caught      sim.Figure `json:"caught"`
	CaughtError sim.Figure `json:"caught_error"`
	// Perfect is that gain, in units a shoe.
	Perfect      sim.Figure `json:"perfect_units_per_shoe"`
	PerfectError sim.Figure `json:"perfect_units_per_shoe_error"`
	// Counts are in rising order. Those that never came up are left out.
	Counts []AtCount `json:"counts"`
}

// AtCount is the coups from one count up to, but not at, another.
type AtCount struct {
	// From is nil in the first and Below in the last, which take in the rarest counts.
	From  *float64 `json:"from"`
	Below *float64 `json:"below"`
	// Frequency is their share of all coups, and Edge is the gain on a unit that is staked on them.
	Frequency      sim.Figure `json:"frequency"`
	FrequencyError sim.Figure `json:"frequency_error"`
	Edge           sim.Figure `json:"edge"`
	EdgeError      sim.Figure `json:"edge_error"`
}

const (
	mostRows = 64
	// The outer rows each hold about one coup in rareCount, as found in sampleShoes.
	rareCount   = 100
	sampleShoes = 200
	// mostInStudy is the cost of a wager on cards that a study will pay for each coup: some seconds in a thousand shoes.
	mostInStudy = 50_000
)

// rows part the counts. Row 1 starts at low, and row 0 and the last have no bound.
type rows struct {
	low, width points
	n          int
}

// chooseRows makes one start at the trigger.
func (m method) chooseRows(run sim.Run) rows {
	var trigger points
	var counts []points
	c, finest := newCounter(run.Rules, m), m.tags.finestCount()
	if len(m.ramp) > 0 {
		trigger = m.ramp[0].from
	}
	c.shoes.Each(run.Seed, 0, sampleShoes, func(s *dealer.Shoe, endings []ending.Ending) {
		c.count(s, endings)
		for _, now := range c.counts[:len(endings)] {
			counts = append(counts, now.roundedDown(trigger, finest))
		}
	})
	slices.Sort(counts)
	low, high := counts[len(counts)/rareCount], counts[len(counts)-1-len(counts)/rareCount]
	for _, s := range m.ramp {
		if s.from > counts[0] && s.from <= counts[len(counts)-1] {
			low, high = min(low, s.from), max(high, s.from)
		}
	}
	width := finest
	for i := 0; (high-low)/width > mostRows-3; i++ {
		width = width * [...]points{4, 5, 4}[i%3] / 2 // 1, 2, 5, 10, 20
	}
	low = exactly(low).roundedDown(trigger, width)
	return rows{low, width, int((high-low)/width) + 2}
}

func (r rows) of(now trueCount) int {
	return int(min(max((now.roundedDown(r.low, r.width)-r.low)/r.width+1, 0), points(r.n-1)))
}

// start is nil past either end.
func (r rows) start(row int) *float64 {
	if row == 0 || row == r.n {
		return nil
	}
	return new((r.low + points(row-1)*r.width).float())
}

type studyTally struct {
	expected, perfect stats.Ratio
	caught            [maxSteps]stats.Ratio // from each step of the ramp
	frequency, edge   [mostRows]stats.Ratio
}

// study gives nil for a wager that is too costly.
func (m method) study(ctx context.Context, run sim.Run, shoes int64) (*Study, error) {
	if costly := m.prepareOdds(run.Rules.Decks, mostInStudy) != nil; costly {
		return nil, nil
	}
	var all studyTally
	rows := m.chooseRows(run)
	if err := priceShoes(ctx, run, m, 0, shoes, rows.add, all.merge); err != nil {
		return nil, err
	}
	s := &Study{Shoes: shoes}
	s.Expected, s.ExpectedError = stats.Estimate[sim.Figure](all.expected)
	if s.Perfect, s.PerfectError = stats.Estimate[sim.Figure](all.perfect); s.Perfect > 0 && len(m.ramp) > 0 {
		best := slices.MaxFunc(all.caught[:len(m.ramp)], func(a, b stats.Ratio) int { return cmp.Compare(a.X, b.X) })
		s.Caught, s.CaughtError = stats.Estimate[sim.Figure](best)
	}
	for row := range rows.n {
		at := AtCount{From: rows.start(row), Below: rows.start(row + 1)}
		at.Frequency, at.FrequencyError = stats.Estimate[sim.Figure](all.frequency[row])
		if at.Edge, at.EdgeError = stats.Estimate[sim.Figure](all.edge[row]); at.Frequency > 0 {
			s.Counts = append(s.Counts, at)
		}
	}
	return s, nil
}

// add adds one shoe. A coup with fewer than six cards unseen has no odds, and is left out.
func (r rows) add(t *studyTally, c *counter, coups int) {
	var priced, expected, perfect float64
	var caught [maxSteps]float64
	var at [mostRows]struct{ coups, ev float64 }
	for i, ev := range c.evs[:coups] {
		if math.IsNaN(ev) {
			continue
		}
		row := &at[r.of(c.counts[i])]
		priced, row.coups, row.ev = priced+1, row.coups+1, row.ev+ev
		for step := 0; step < len(c.ramp) && c.counts[i].meets(c.ramp[step].from); step++ {
			caught[step] += ev
		}
		expected += ev * c.ramp.unitsAt(c.counts[i])
		perfect += ev * float64(dealer.OneIf(ev > rounding))
	}
	for step := range c.ramp {
		t.caught[step].Add(caught[step], perfect)
	}
	t.expected.Add(expected, 1)
	t.perfect.Add(perfect, 1)
	for i, row := range at[:r.n] {
		if t.frequency[i].Add(row.coups, priced); row.coups > 0 {
			t.edge[i].Add(row.ev, row.coups)
		}
	}
}

func (t *studyTally) merge(o studyTally) {
	for step := range maxSteps {
		t.caught[step].Merge(o.caught[step])
	}
	t.expected.Merge(o.expected)
	t.perfect.Merge(o.perfect)
	for i := range mostRows {
		t.frequency[i].Merge(o.frequency[i])
		t.edge[i].Merge(o.edge[i])
	}
}
