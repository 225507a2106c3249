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

const (
	errorsNote  = "± is one standard error."
	systemsNote = "A system changes how the results are spread. It does not change what each unit staked costs."
	cardsNote   = "The edge given is that of a full shoe. A system that reads the cards may choose coups that have another, as baccarat count shows; no pattern of winners or of stakes does."
)

// Shoes sets out one unit on every coup.
func Shoes(rules house.Rules, r sim.ShoesReport) string {
	var p page
	p.paragraph("One unit on %s in every coup of %s (%s; seed %d)", r.Wager, text.Plural(r.Shoes, "shoe"), cutShoeOf(rules), r.Seed)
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
	own := slices.DeleteFunc(slices.Clone(plan.Systems), func(s sim.System) bool { return s.Wagers() == nil })
	if len(own) == len(plan.Systems) {
		on = "by pattern"
	}
	s := fmt.Sprintf("Units of %s %s, stakes up to %s, a bankroll of %s", plan.Unit.Short(), on, plan.MaxBet.Short(), plan.Bankroll.Short())
	if plan.Target > 0 {
		s += ", leaving with " + plan.Target.Short()
	}
	if plan.StopLoss > 0 {
		s += ", stopping at a loss of " + plan.StopLoss.Short()
	}
	for _, system := range own {
		s += fmt.Sprintf(". %s chooses its wager: %s", system.Name, text.List(system.Wagers(), "or"))
	}
	return s + "."
}

// figure is a row of a table that has a column for each system.
type figure[R any] struct {
	label string
	of    func(R) string
}

// when gives a row, or else one that is left out.
func (f figure[R]) when(wanted bool) figure[R] {
	if !wanted {
		f.of = nil
	}
	return f
}

func percentileFigures[R any](net func(R) sim.Percentiles) []figure[R] {
	return []figure[R]{
		{"  5th percentile", func(r R) string { return net(r).P5.Short() }},
		{"  25th percentile", func(r R) string { return net(r).P25.Short() }},
		{"  median", func(r R) string { return net(r).P50.Short() }},
		{"  75th percentile", func(r R) string { return net(r).P75.Short() }},
		{"  95th percentile", func(r R) string { return net(r).P95.Short() }},
	}
}

// sideBySide starts a new table after every third system, to fit the page.
func sideBySide[R any](p *page, reports []R, groups ...[]figure[R]) {
	figures := slices.DeleteFunc(slices.Concat(groups...), func(f figure[R]) bool { return f.of == nil })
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
		text.Plural(first.Sessions, "session"), text.Plural(first.Plan.Coups, "coup"), cutShoeOf(rules), first.Seed, terms(first.Plan))
	anyLeft := slices.ContainsFunc(reports, func(r session) bool { return r.Left > 0 })
	anyRefused := slices.ContainsFunc(reports, func(r session) bool { return r.BelowMinimum > 0 })
	sideBySide(&p, reports, []figure[session]{
		{"", func(r session) string { return r.System }},
		{"Ruined", func(r session) string { return estimatedPercent(r.Ruin, r.RuinError) }},
		figure[session]{"Reached the target", func(r session) string { return estimatedPercent(r.Target, r.TargetError) }}.when(first.Plan.Target > 0),
		figure[session]{"Met the stop-loss", func(r session) string { return estimatedPercent(r.Stopped, r.StoppedError) }}.when(first.Plan.StopLoss > 0),
		figure[session]{"Chose to leave", func(r session) string { return estimatedPercent(r.Left, r.LeftError) }}.when(anyLeft),
		{"Ended ahead", func(r session) string { return estimatedPercent(r.Ahead, r.AheadError) }},
		{"Mean result", func(r session) string { return estimate(r.MeanNet, r.MeanNetError, "") }},
	}, percentileFigures(func(r session) sim.Percentiles { return r.Net }), []figure[session]{
		{"Median drawdown", func(r session) string { return r.Drawdown.P50.Short() }},
		{"Worst drawdown", func(r session) string { return r.Drawdown.Max.Short() }},
		{"Mean coups", func(r session) string { return fmt.Sprintf("%.1f", float64(r.Coups)/float64(r.Sessions)) }},
		{"Mean staked", func(r session) string { return amount(r.MeanStaked) }},
		figure[session]{"Stakes below the minimum", func(r session) string { return text.Count(r.BelowMinimum) }}.when(anyRefused),
		{"Loss per unit staked", func(r session) string { return estimatedPercent(r.LossPerUnit, r.LossPerUnitError) }},
		{"Exact house edge", func(r session) string { return exactEdge(r.HouseEdge) }},
	})
	for _, r := range reports {
		histogram(&p, r.System, r.Histogram)
	}
	note := systemsNote
	if slices.ContainsFunc(reports, func(r session) bool { return r.SawCards }) {
		note = cardsNote
	}
	p.paragraph("%s %s", errorsNote, note)
	return p.String()
}

func exactEdge(edge sim.Figure) string {
	if !edge.Known() {
		return "-"
	}
	return percent(float64(edge))
}

func histogram(p *page, system string, bars []sim.Bar) {
	const longest = 40
	var most float64
	for _, bar := range bars {
		most = max(most, bar.Share)
	}
	rows := [][]string{{"", "From", "Below", "Sessions"}}
	for _, bar := range bars {
		drawn := strings.Repeat("█", int(math.Round(longest*bar.Share/most)))
		if drawn == "" && bar.Share > 0 {
			drawn = "▏"
		}
		rows = append(rows, []string{"", bar.From.Short(), bar.To.Short(), fmt.Sprintf("%.1f%%", 100*bar.Share), fmt.Sprintf("%-*s", longest, drawn)})
	}
	p.paragraph("Results of %s", system)
	p.table(rows)
}
