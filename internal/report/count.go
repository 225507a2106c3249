package report

import (
	"fmt"
	"strconv"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/count"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/text"
)

// Count sets out what a count won.
func Count(rules house.Rules, r count.Report) string {
	var p page
	p.paragraph("Counting %s over %s (%s, cut card before the last %d; seed %d)", r.Wager, text.Plural(r.Shoes, "shoe"), shoeOf(rules), rules.Cut, r.Seed)
	if r.Perfect {
		p.paragraph("One unit is staked whenever the exact odds of the unseen cards favour it. No count can expect to win more.")
	} else {
		writeTags(&p, r)
	}
	rows := [][]string{
		{"Coups", text.Count(r.Coups)},
		{"Bets", text.Count(r.Bets)},
		{"Bet rate", estimatedPercent(r.BetRate, r.BetRateError)},
		{"Edge when betting", estimatedPercent(r.Edge, r.EdgeError)},
		{"Units won a shoe", estimate(r.UnitsPerShoe, r.UnitsPerShoeError, "")},
	}
	if r.Perfect {
		rows = append(rows, []string{"  by the bets' exact odds", estimate(r.Expected, r.ExpectedError, "")})
	}
	if !r.Perfect && r.Correlation.Known() {
		rows = append(rows, []string{"Tags' correlation with the effects of removal", fmt.Sprintf("%.3f", r.Correlation)})
	}
	p.table(append(rows, []string{"House edge without counting", percent(r.HouseEdge)}))
	p.paragraph(errorsNote)
	return p.String()
}

func writeTags(p *page, r count.Report) {
	ranks, tags := []string{"Card"}, []string{"Tag"}
	for i, tag := range r.Tags {
		ranks, tags = append(ranks, (card.Ace+card.Rank(i)).String()), append(tags, strconv.FormatFloat(tag, 'f', -1, 64))
	}
	p.table([][]string{ranks, tags})
	if r.Trigger == nil {
		p.paragraph("No trigger won with these tags in a trial on other shoes, so nothing is staked. Give --trigger to judge one, or --perfect for what any count could win.")
		return
	}
	p.paragraph("Trigger %s: one unit is staked when running count × 52 ≥ %[1]s × unseen cards.", strconv.FormatFloat(*r.Trigger, 'f', -1, 64))
}
