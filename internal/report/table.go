// Package report sets out odds, simulations, counts and best play for people.
package report

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/sim"
)

// page is text in paragraphs.
type page struct{ strings.Builder }

const pageWidth = 80

func (p *page) gap() {
	if p.Len() > 0 {
		p.WriteString("\n")
	}
}

func (p *page) line(format string, args ...any) {
	p.WriteString(text.Printable(fmt.Sprintf(format, args...)) + "\n")
}

func (p *page) paragraph(format string, args ...any) {
	p.gap()
	for _, line := range wrap(fmt.Sprintf(format, args...), pageWidth) {
		p.line("%s", line)
	}
}

// wrap breaks lines at spaces alone, so that no name or number is split.
func wrap(words string, width int) (lines []string) {
	line := ""
	for word := range strings.FieldsSeq(words) {
		if line != "" && ansi.StringWidth(line+" "+word) > width {
			lines, line = append(lines, line), ""
		}
		line = strings.TrimPrefix(line+" "+word, " ")
	}
	return append(lines, line)
}

// table sets the first column to the left and the others to the right.
func (p *page) table(rows [][]string) {
	var widths []int
	for _, row := range rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], ansi.StringWidth(cell))
		}
	}
	p.gap()
	for _, row := range rows {
		line := row[0] + strings.Repeat(" ", widths[0]-ansi.StringWidth(row[0]))
		for i, cell := range row[1:] {
			line += strings.Repeat(" ", 2+widths[i+1]-ansi.StringWidth(cell)) + cell
		}
		p.line("%s", strings.TrimRight(line, " "))
	}
}

func percent(part float64) string { return fmt.Sprintf("%.4f%%", 100*part) }

// estimate writes a figure to the second digit of its standard error.
func estimate(value, standardError sim.Figure, unit string) string {
	if !value.Known() {
		return "-"
	}
	if !standardError.Known() || standardError < 1e-9 {
		return fmt.Sprintf("%.2f%s", value, unit)
	}
	decimals := max(0, 1-int(math.Floor(math.Log10(float64(standardError)))))
	return fmt.Sprintf("%.*f%s ± %.*f%s", decimals, value, unit, decimals, standardError, unit)
}

func estimatedPercent(value, standardError sim.Figure) string {
	return estimate(100*value, 100*standardError, "%")
}

// amount writes units of money that may be too many for an Amount.
func amount(units sim.Figure) string {
	if math.Abs(float64(units)) < 1000 {
		return strings.Replace(strconv.FormatFloat(float64(units), 'f', 2, 64), "-0.00", "0.00", 1)
	}
	if math.Abs(float64(units)) < 1e18 {
		return text.Count(int64(math.Round(float64(units))))
	}
	return fmt.Sprintf("%.4g", units)
}

func shoeOf(rules house.Rules) string {
	return fmt.Sprintf("%s, %s", rules.Name, text.Plural(rules.Decks, "deck"))
}

// cutShoeOf is for a report on whole shoes.
func cutShoeOf(rules house.Rules) string {
	return fmt.Sprintf("%s, cut card before the last %d", shoeOf(rules), rules.Cut)
}
