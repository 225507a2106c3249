package report

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/count"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/text"
)

// Count sets out what a count won.
func Count(rules house.Rules, plan count.Plan, r count.Report) string {
	var p page
	p.paragraph("Counting %s over %s (%s; seed %d)", r.Wager, text.Plural(r.Shoes, "shoe"), cutShoeOf(rules), r.Seed)
	if r.Perfect {
		p.paragraph("One unit is staked whenever the exact odds of the unseen cards favour it. No count can expect to win more with one unit.")
	} else if writeTags(&p, r); r.Study != nil {
		writeCounts(&p, r)
	}
	p.table(countFigures(r))
	notes := []string{errorsNote}
	if r.Bankroll == 0 {
		notes = append(notes, "No bankroll is given, since these shoes show no clear gain; without a gain, every bankroll is lost in the end.")
	}
	if !r.Perfect && plan.Study > 0 && r.Study == nil {
		notes = append(notes, "This wager is too costly to price for the edge at each count.")
	}
	p.paragraph("%s", strings.Join(notes, " "))
	return p.String()
}

func countFigures(r count.Report) [][]string {
	rows := [][]string{
		{"Coups", text.Count(r.Coups)},
		{"Bets", text.Count(r.Bets)},
		{"Bet rate", estimatedPercent(r.BetRate, r.BetRateError)},
		{"Edge when betting", estimatedPercent(r.Edge, r.EdgeError)},
		{"Units staked a shoe", estimate(r.StakedPerShoe, r.StakedPerShoeError, "")},
		{"Units won a shoe", estimate(r.UnitsPerShoe, r.UnitsPerShoeError, "")},
	}
	if r.Perfect {
		rows = append(rows, []string{"  by the bets' exact odds", estimate(r.Expected, r.ExpectedError, "")})
	} else if s := r.Study; s != nil {
		rows = append(rows, []string{"  by the exact odds of " + text.Plural(s.Shoes, "shoe"), estimate(s.Expected, s.ExpectedError, "")})
	}
	rows = append(rows, []string{"  standard deviation", estimate(r.StdevPerShoe, r.StdevPerShoeError, "")})
	if r.Bankroll > 0 {
		rows = append(rows, []string{fmt.Sprintf("Units of bankroll for a %.6g%% risk of ruin", 100*r.Risk), estimate(r.Bankroll, r.BankrollError, "")})
	}
	if s := r.Study; s != nil {
		rows = append(rows, []string{"A perfect count's units a shoe", estimate(s.Perfect, s.PerfectError, "")})
		caught := "none"
		if s.Caught > 0 {
			caught = estimatedPercent(s.Caught, s.CaughtError)
		}
		rows = append(rows, []string{"  share that the tags catch, at one unit a bet", caught})
	}
	if !r.Perfect && r.Correlation.Known() {
		rows = append(rows, []string{"Tags' correlation with the effects of removal", fmt.Sprintf("%.3f", r.Correlation)})
	}
	return append(rows, []string{"House edge without counting", percent(r.HouseEdge)})
}

func plain(number float64) string { return strconv.FormatFloat(number, 'f', -1, 64) }

func writeTags(p *page, r count.Report) {
	ranks, tags := []string{"Card"}, []string{"Tag"}
	for i, tag := range r.Tags {
		ranks, tags = append(ranks, (card.Ace+card.Rank(i)).String()), append(tags, plain(tag))
	}
	p.table([][]string{ranks, tags})
	switch {
	case r.Trigger == nil:
		p.paragraph("No trigger won with these tags in a trial on other shoes, so nothing is staked. Give --trigger to judge one, or --perfect for what any count could win.")
	case r.Ramp != nil:
		var steps []string
		for _, step := range *r.Ramp {
			steps = append(steps, plain(step.Units)+" from "+plain(step.From))
		}
		p.paragraph("The units staked go by the %s: %s.", strings.ToLower(countName(r)), text.List(steps, "and"))
	case r.Running:
		p.paragraph("Trigger %s: one unit is staked when the running count, from 0, is at least %[1]s.", plain(*r.Trigger))
	default:
		p.paragraph("Trigger %s: one unit is staked when running count × 52 ≥ %[1]s × unseen cards.", plain(*r.Trigger))
	}
}

func countName(r count.Report) string {
	if r.Running {
		return "Running count"
	}
	return "True count"
}

func writeCounts(p *page, r count.Report) {
	rows := [][]string{{countName(r), "Share of coups", "Edge"}}
	for _, at := range r.Study.Counts {
		var label string
		switch {
		case at.From == nil:
			label = "below " + plain(*at.Below)
		case at.Below == nil:
			label = plain(*at.From) + " and up"
		default:
			label = plain(*at.From)
		}
		rows = append(rows, []string{label, estimatedPercent(at.Frequency, at.FrequencyError), estimatedPercent(at.Edge, at.EdgeError)})
	}
	p.paragraph("The counter's edge from each count up to the next, by the exact odds of every coup in %s:", text.Plural(r.Study.Shoes, "shoe"))
	p.table(rows)
}

// CountRow is a report for a spreadsheet, with its ramp as it is typed.
type CountRow struct {
	count.Report
	Ramp string `json:"ramp,omitempty"`
}

// NewCountRow writes the ramp.
func NewCountRow(r count.Report) CountRow {
	var steps []string
	for _, step := range *cmp.Or(r.Ramp, new(count.Ramp)) {
		steps = append(steps, plain(step.From)+":"+plain(step.Units))
	}
	return CountRow{r, strings.Join(steps, ",")}
}
