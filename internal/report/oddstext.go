package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/text"
)

// OddsText gives the winners' chances, a summary of the wagers, and then each in full. Several
// odds are of the same rules with different decks, and are summed up side by side.
func OddsText(all []*Odds) string {
	var p page
	if len(all) == 1 {
		all[0].writeSummary(&p)
	} else {
		writeSideBySide(&p, all)
	}
	for _, w := range all[0].rules.Wagers {
		for _, o := range all {
			title := w.Name
			if len(all) > 1 {
				title += ", " + text.Plural(o.Decks, "deck")
			}
			if f, ok := o.Wagers[w.Name]; ok {
				writeWager(&p, title, w, f)
			}
		}
	}
	return p.String()
}

const notKnown = "not known"

func (o *Odds) chance(n Ways) string { return percent(float64(n) / float64(o.Deals)) }

func deviation(f wagerOdds) string { return fmt.Sprintf("%.5f", f.Stdev) }

func (o *Odds) subject() string {
	if len(o.dealt) == 0 {
		return "The next coup"
	}
	var cards []string
	for _, c := range o.dealt {
		cards = append(cards, c.String())
	}
	return "The coup that starts " + strings.Join(cards, " ")
}

func (o *Odds) writeSummary(p *page) {
	p.paragraph("%s under %s, with %s unseen", o.subject(), shoeOf(o.rules), text.Plural(o.Unseen, "card"))
	rows := [][]string{{"Winner", "Chance", "Ways"}}
	for _, winner := range winners {
		rows = append(rows, []string{text.Capital(winner), o.chance(o.Ways[winner]), text.Count(o.Ways[winner])})
	}
	p.table(append(rows, []string{"All", "", text.Count(o.Deals)}))

	rows = [][]string{{"Wager", "House edge", "Hit rate", "Pushes", "Std dev"}}
	for _, w := range o.rules.Wagers {
		if f, ok := o.Wagers[w.Name]; ok {
			rows = append(rows, []string{w.Name, percent(f.HouseEdge), percent(f.HitRate), o.chance(f.Push), deviation(f)})
		} else {
			rows = append(rows, []string{w.Name, notKnown})
		}
	}
	p.table(rows)
}

func writeSideBySide(p *page, all []*Odds) {
	row := func(title string, cell func(*Odds) string) []string {
		cells := []string{title}
		for _, o := range all {
			cells = append(cells, cell(o))
		}
		return cells
	}
	heading := func(title string) [][]string {
		return [][]string{row(title, func(o *Odds) string { return text.Plural(o.Decks, "deck") })}
	}
	wagers := func(title string, figure func(wagerOdds) string) {
		rows := heading(title)
		for _, w := range all[0].rules.Wagers {
			rows = append(rows, row(w.Name, func(o *Odds) string {
				if f, ok := o.Wagers[w.Name]; ok {
					return figure(f)
				}
				return notKnown
			}))
		}
		p.table(rows)
	}
	p.paragraph("%s under %s", all[0].subject(), all[0].rules.Name)
	rows := heading("Winner")
	for _, winner := range winners {
		rows = append(rows, row(text.Capital(winner), func(o *Odds) string { return o.chance(o.Ways[winner]) }))
	}
	p.table(rows)
	wagers("House edge", func(f wagerOdds) string { return percent(f.HouseEdge) })
	wagers("Hit rate", func(f wagerOdds) string { return percent(f.HitRate) })
	wagers("Std dev", deviation)
}

func (p prize) odds() string { return strings.Join(p.Odds, ", ") }

func writeWager(p *page, title string, w house.Wager, f wagerOdds) {
	p.gap()
	p.line("%s: house edge %s", title, f.edge.RatString())
	oddsWidth, all := len("Odds"), Ways(0)
	for _, prize := range f.Prizes {
		oddsWidth, all = max(oddsWidth, len(prize.odds())), all+prize.Ways
	}
	waysWidth := max(len("Ways"), len(text.Count(all)))
	// The figures follow the last words of a name, or go below them.
	row := func(name, odds, ways, chance, returned string) {
		figures := fmt.Sprintf("  %*s  %*s  %9s  %10s", oddsWidth, odds, waysWidth, ways, chance, returned)
		room, lines := pageWidth-len(figures), wrap(name, pageWidth-len("    "))
		for i, line := range lines {
			line = strings.Repeat("  ", 1+min(i, 1)) + line
			if gap := room - ansi.StringWidth(line); i == len(lines)-1 && gap >= 0 {
				p.line("%s%*s%s", line, gap, "", figures)
				return
			}
			p.line("%s", line)
		}
		p.line("%*s", pageWidth, figures)
	}
	row("Prize", "Odds", "Ways", "Chance", "Return")
	for _, prize := range f.Prizes {
		row(prize.Name, prize.odds(), text.Count(prize.Ways), percent(prize.Chance), percent(prize.Return))
	}
	row("in all", "", text.Count(all), "", percent(0-f.HouseEdge))
	if w.Commission > 0 {
		p.line("  A win pays %s commission.", w.Commission)
	}
	if len(f.EOR) == 0 {
		return
	}
	p.line("  Effects of removal, in percent of the stake:")
	var cells []string
	for rank := card.Ace; rank <= card.King; rank++ {
		if effect, ok := f.EOR[rank.String()]; ok {
			cells = append(cells, fmt.Sprintf("%s %+9.5f", rank, 100*effect))
		}
	}
	for row := range slices.Chunk(cells, 5) {
		p.line("    %s", strings.Join(row, "    "))
	}
}

// PrizeRow is a row of the odds' main table: a prize, and beside it the figures of its wager.
type PrizeRow struct {
	Decks  int     `json:"decks"`
	Wager  string  `json:"wager"`
	Prize  string  `json:"prize"`
	Odds   string  `json:"odds"`
	Ways   Ways    `json:"ways"`
	Chance float64 `json:"chance"`
	Return float64 `json:"return"`

	HitRate   float64     `json:"hit_rate"`
	HouseEdge float64     `json:"house_edge"`
	Stdev     float64     `json:"stdev"`
	EOR       inRankOrder `json:"eor,omitempty"`
}

// inRankOrder is written from ace to king, as columns should be.
type inRankOrder map[string]float64

func (e inRankOrder) MarshalJSON() ([]byte, error) {
	var entries []string
	for rank := card.Ace; rank <= card.King; rank++ {
		if effect, ok := e[rank.String()]; ok {
			entries = append(entries, fmt.Sprintf("%q:%v", rank, effect))
		}
	}
	return []byte("{" + strings.Join(entries, ",") + "}"), nil
}

// spelledOut keeps a spreadsheet from taking odds for a time or a date.
var spelledOut = strings.NewReplacer(" : ", " to ", ":", " to ", " / ", " to ", "/", " to ")

// PrizeRows lists the prizes of every wager that is known.
func PrizeRows(all []*Odds) (rows []PrizeRow) {
	for _, o := range all {
		for _, w := range o.rules.Wagers {
			f := o.Wagers[w.Name]
			for _, p := range f.Prizes {
				rows = append(rows, PrizeRow{o.Decks, w.Name, p.Name, spelledOut.Replace(p.odds()), p.Ways, p.Chance, p.Return, f.HitRate, f.HouseEdge, f.Stdev, f.EOR})
			}
		}
	}
	return rows
}
