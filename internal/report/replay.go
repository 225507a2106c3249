package report

import (
	"slices"

	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/sim"
)

// mostStepsShown are a dozen shoes, which is more than anybody reads.
const mostStepsShown = 1000

// Replay sets out the one session that each system played over a record.
func Replay(rules house.Rules, reports []sim.ReplayReport) string {
	type replay = sim.ReplayReport
	var p page
	p.paragraph("One session over %s (%s). %s", text.Plural(reports[0].Recorded, "recorded coup"), shoeOf(rules), terms(reports[0].Plan))
	for _, r := range reports {
		trace(&p, r)
	}
	anyRefused := slices.ContainsFunc(reports, func(r replay) bool { return r.BelowMinimum > 0 })
	sideBySide(&p, reports, []figure[replay]{
		{"", func(r replay) string { return r.System }},
		{"Ended by", ending},
		{"Coups", func(r replay) string { return text.Count(r.Coups) }},
		{"Bets", func(r replay) string { return text.Count(r.Bets) }},
		figure[replay]{"Stakes below the minimum", func(r replay) string { return text.Count(r.BelowMinimum) }}.when(anyRefused),
		{"Staked", func(r replay) string { return amount(r.Staked) }},
		{"Result", func(r replay) string { return r.Net.Short() }},
		{"Expected result", func(r replay) string { return amount(0 - r.ExpectedLoss) }},
		{"Worst drawdown", func(r replay) string { return r.Drawdown.Short() }},
		{"Chips at the end", func(r replay) string { return r.Chips.Short() }},
	})
	if slices.ContainsFunc(reports, func(r replay) bool { return r.SawCards }) {
		p.paragraph("The expected result goes by the odds of a full shoe, and not by the cards that a system has read.")
	}
	p.paragraph("One record is one run of luck, and says nothing of the next shoe. For what a system does in the long run, use --sessions or --exact.")
	return p.String()
}

func trace(p *page, r sim.ReplayReport) {
	rows := [][]string{{"Coup", "Shoe", "Wager", "Stake", "Winner", "Result", "Chips"}}
	for _, s := range r.Trace[:min(len(r.Trace), mostStepsShown)] {
		wager, stake, net := "-", "", ""
		if s.Wager != "" {
			wager, stake, net = s.Wager, s.Stake.String(), s.Net.String()
		}
		rows = append(rows, []string{text.Count(s.Coup), text.Count(s.Shoe), wager, stake, text.Capital(s.Winner), net, s.Chips.String()})
	}
	p.paragraph("The coups of %s", r.System)
	p.table(rows)
	if r.Coups > mostStepsShown {
		p.paragraph("Those are the first %s of %s; --csv and --json give more.", text.Count(mostStepsShown), text.Count(r.Coups))
	}
}

func ending(r sim.ReplayReport) string {
	switch {
	case r.Ruin > 0:
		return "ruin"
	case r.Target > 0:
		return "the target"
	case r.Stopped > 0:
		return "the stop-loss"
	case r.Left > 0:
		return "leaving"
	case r.Coups < r.Recorded:
		return "--coups"
	}
	return "the record"
}

// TraceRow is one coup of one system, for a spreadsheet.
type TraceRow struct {
	System string `json:"system"`
	sim.Step
}

// TraceRows lists each system's coups in turn.
func TraceRows(reports []sim.ReplayReport) (rows []TraceRow) {
	for _, r := range reports {
		for _, step := range r.Trace {
			rows = append(rows, TraceRow{r.System, step})
		}
	}
	return rows
}
