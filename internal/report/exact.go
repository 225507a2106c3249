package report

import (
	"fmt"
	"math"

	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/sim"
)

// Exact sets systems side by side, as [Sessions] does.
func Exact(rules house.Rules, reports []sim.ExactReport) string {
	type exact = sim.ExactReport
	var p page
	plan := reports[0].Plan
	p.paragraph("The exact chances of a session of up to %s (%s). %s", text.Plural(plan.Coups, "coup"), shoeOf(rules), terms(plan))
	sideBySide(&p, reports, []figure[exact]{
		{"", func(r exact) string { return r.System }},
		{"Ruined", func(r exact) string { return exactChance(r.Ruin, r.Pruned) }},
		figure[exact]{"Reached the target", func(r exact) string { return exactChance(r.Target, r.Pruned) }}.when(plan.Target > 0),
		figure[exact]{"Met the stop-loss", func(r exact) string { return exactChance(r.Stopped, r.Pruned) }}.when(plan.StopLoss > 0),
		{"Ended ahead", func(r exact) string { return exactChance(r.Ahead, r.Pruned) }},
		{"Mean result", func(r exact) string { return amount(sim.Figure(r.MeanNet)) }},
		{"  standard deviation", func(r exact) string { return amount(sim.Figure(r.Stdev)) }},
	}, percentileFigures(func(r exact) sim.Percentiles { return r.Net }), []figure[exact]{
		{"Mean coups", func(r exact) string { return fmt.Sprintf("%.1f", r.MeanCoups) }},
		{"Mean staked", func(r exact) string { return amount(sim.Figure(r.MeanStaked)) }},
		{"Loss per unit staked", func(r exact) string { return exactEdge(r.HouseEdge) }},
	})
	for _, r := range reports {
		histogram(&p, r.System, r.Histogram)
	}
	p.paragraph("%s. What is too unlikely to follow comes to less than one in a trillion. %s", text.Capital(reports[0].Assumes), systemsNote)
	return p.String()
}

// exactChance writes a rare one as people say it, to three digits.
func exactChance(chance, pruned float64) string {
	const rare, rarest = 1e-4, 1e-12
	switch {
	case chance >= rare || chance+pruned == 0:
		return percent(chance)
	case chance < rarest:
		return "under 1 in a trillion"
	}
	digit := math.Pow(10, math.Floor(math.Log10(1/chance))-2)
	return "1 in " + text.Count(int64(math.Round(1/chance/digit)*digit))
}
