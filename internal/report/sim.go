package report

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/sim"
)

const errorsNote = "± is one standard error."

// Shoes sets out one unit on every coup.
func Shoes(rules house.Rules, r sim.ShoesReport) string {
	var p page
	p.paragraph("One unit on %s in every coup of %s (%s; seed %d)", r.Wager, text.Plural(r.Shoes, "shoe"), shoeOf(rules), r.Seed)
	rows := [][]string{{"Winner", "Coups", "Share"}}
	for _, winner := range winners {
		rows = append(rows, []string{text.Capital(winner), text.Count(r.Wins[winner]), percent(float64(r.Wins[winner]) / float64(r.Coups))})
	}
	p.table(append(rows, []string{"All", text.Count(r.Coups)}))
	p.table([][]string{
		{"Coups a shoe", fmt.Sprintf("%.2f", float64(r.Coups)/float64(r.Shoes))},
		{"Loss per unit staked", estimatedPercent(-r.EV, r.EVError)},
		{"Exact house edge", percent(r.HouseEdge)},
	})
	p.paragraph(errorsNote)
	return p.String()
}

func terms(plan sim.Plan) string {
	on := "on " + plan.Wager
	switch plan.Wager {
	case sim.Follow:
		on = "following the last winner"
	case sim.Oppose:
		on = "opposing the last winner"
	}
	s := fmt.Sprintf("Units of %s %s, stakes up to %s, a bankroll of %s", plan.Unit.Short(), on, plan.MaxBet.Short(), plan.Bankroll.Short())
	if plan.Target > 0 {
		s += ", leaving with " + plan.Target.Short()
	}
	return s + "."
}

// figure is a row of a table that has a column for each system.
type figure[R any] struct {
	label string
	of    func(R) string
}

// sideBySide starts a new table after every third system, to fit the page.
func sideBySide[R any](p *page, reports []R, figures []figure[R]) {
	for some := range slices.Chunk(reports, 3) {
		rows := make([][]string, len(figures))
		for i, f := range figures {
			rows[i] = []string{f.label}
			for _, r := range some {
				rows[i] = append(rows[i], f.of(r))
			}
		}
		p.table(rows)
	}
}

// Sessions sets systems side by side, with a histogram for each.
func Sessions(rules house.Rules, reports []sim.SessionsReport) string {
	type session = sim.SessionsReport
	var p page
	first := reports[0]
	p.paragraph("%s of up to %s (%s; seed %d). %s",
		text.Plural(first.Sessions, "session"), text.Plural(first.Plan.Coups, "coup"), shoeOf(rules), first.Seed, terms(first.Plan))
	figures := []figure[session]{
		{"", func(r session) string { return r.System }},
		{"Ruined", func(r session) string { return estimatedPercent(r.Ruin, r.RuinError) }},
	}
	if first.Plan.Target > 0 {
		figures = append(figures, figure[session]{"Reached the target", func(r session) string { return estimatedPercent(r.Target, r.TargetError) }})
	}
	sideBySide(&p, reports, append(figures, []figure[session]{
		{"Ended ahead", func(r session) string { return estimatedPercent(r.Ahead, r.AheadError) }},
		{"Mean result", func(r session) string { return estimate(r.MeanNet, r.MeanNetError, "") }},
		{"  5th percentile", func(r session) string { return r.Net.P5.Short() }},
		{"  25th percentile", func(r session) string { return r.Net.P25.Short() }},
		{"  median", func(r session) string { return r.Net.P50.Short() }},
		{"  75th percentile", func(r session) string { return r.Net.P75.Short() }},
		{"  95th percentile", func(r session) string { return r.Net.P95.Short() }},
		{"Median drawdown", func(r session) string { return r.Drawdown.P50.Short() }},
		{"Worst drawdown", func(r session) string { return r.Drawdown.Max.Short() }},
		{"Mean coups", func(r session) string { return fmt.Sprintf("%.1f", float64(r.Coups)/float64(r.Sessions)) }},
		{"Mean staked", func(r session) string { return amount(r.MeanStaked) }},
		{"Loss per unit staked", func(r session) string { return estimatedPercent(r.LossPerUnit, r.LossPerUnitError) }},
		{"Exact house edge", func(r session) string { return exactEdge(r.HouseEdge) }},
	}...))
	for _, r := range reports {
		histogram(&p, r)
	}
	p.paragraph("%s A system changes how the results are spread. It does not change what each unit staked costs.", errorsNote)
	return p.String()
}

func exactEdge(edge sim.Figure) string {
	if !edge.Known() {
		return "-"
	}
	return percent(float64(edge))
}

func histogram(p *page, r sim.SessionsReport) {
	const longest = 40
	var most float64
	for _, bar := range r.Histogram {
		most = max(most, bar.Share)
	}
	rows := [][]string{{"", "From", "Below", "Sessions"}}
	for _, bar := range r.Histogram {
		drawn := strings.Repeat("█", int(math.Round(longest*bar.Share/most)))
		if drawn == "" && bar.Share > 0 {
			drawn = "▏"
		}
		rows = append(rows, []string{"", bar.From.Short(), bar.To.Short(), fmt.Sprintf("%.1f%%", 100*bar.Share), fmt.Sprintf("%-*s", longest, drawn)})
	}
	p.paragraph("Results of %s", r.System)
	p.table(rows)
}

// Replay sets out the one session that each system played over a record.
func Replay(rules house.Rules, reports []sim.ReplayReport) string {
	type replay = sim.ReplayReport
	var p page
	p.paragraph("One session over %s (%s). %s", text.Plural(reports[0].Recorded, "recorded coup"), shoeOf(rules), terms(reports[0].Plan))
	sideBySide(&p, reports, []figure[replay]{
		{"", func(r replay) string { return r.System }},
		{"Ended by", ending},
		{"Coups", func(r replay) string { return text.Count(r.Coups) }},
		{"Bets", func(r replay) string { return text.Count(r.Bets) }},
		{"Staked", func(r replay) string { return amount(r.Staked) }},
		{"Result", func(r replay) string { return r.Net.Short() }},
		{"Expected result", func(r replay) string { return amount(0 - r.ExpectedLoss) }},
		{"Worst drawdown", func(r replay) string { return r.Drawdown.Short() }},
		{"Chips at the end", func(r replay) string { return r.Chips.Short() }},
	})
	p.paragraph("One record is one run of luck, and says nothing of the next shoe. For what a system does in the long run, use --sessions.")
	return p.String()
}

func ending(r sim.ReplayReport) string {
	switch {
	case r.Ruin > 0:
		return "ruin"
	case r.Target > 0:
		return "the target"
	case r.Coups < r.Recorded:
		return "--coups"
	}
	return "the record"
}
