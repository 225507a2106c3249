package report

import (
	"fmt"
	"html"
	"math"
	"slices"
	"strings"

	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/sim"
)

// The size of one system's chart, and the edges of the plot within it.
const (
	chartWidth, chartHeight = 760, 380
	plotLeft, plotRight     = 100, 730
	plotTop, plotBottom     = 64, 326
)

// panel is the chart of one system.
type panel struct {
	title string
	// line is the chips, and each band is drawn around it between its two edges.
	line  []point
	bands [][2][]point
}

type point struct {
	coup  int
	chips money.Amount
}

const bandsLegend = "Chips: the line is the median, the dark band holds half of the sessions, and the light one 90%."

// Bands draws, as SVG, each system's chips in the course of a session.
func Bands(reports []sim.SessionsReport) string {
	var panels []panel
	for _, r := range reports {
		title := fmt.Sprintf("%s, %s: mean result %s, %.1f%% ruined", r.System, text.Plural(r.Sessions, "session"), amount(r.MeanNet), 100*r.Ruin)
		panels = append(panels, bandsPanel(title, r.Bands))
	}
	return draw(reports[0].Plan.Bankroll, bandsLegend, panels)
}

// ExactBands is [Bands] with no sampling.
func ExactBands(reports []sim.ExactReport) string {
	var panels []panel
	for _, r := range reports {
		title := fmt.Sprintf("%s, exactly: mean result %s, %.1f%% ruined", r.System, amount(sim.Figure(r.MeanNet)), 100*r.Ruin)
		panels = append(panels, bandsPanel(title, r.Bands))
	}
	return draw(reports[0].Plan.Bankroll, bandsLegend, panels)
}

func bandsPanel(title string, bands []sim.Band) panel {
	var paths [5][]point
	for _, b := range bands {
		for i, chips := range [...]money.Amount{b.Chips.P5, b.Chips.P25, b.Chips.P50, b.Chips.P75, b.Chips.P95} {
			paths[i] = append(paths[i], point{b.Coup, chips})
		}
	}
	return panel{title, paths[2], [][2][]point{{paths[0], paths[4]}, {paths[1], paths[3]}}}
}

// Traces draws, as SVG, each system's chips in a replay.
func Traces(reports []sim.ReplayReport) string {
	var panels []panel
	for _, r := range reports {
		p := panel{title: fmt.Sprintf("%s, %s: result %s", r.System, text.Plural(r.Coups, "recorded coup"), r.Net.Short())}
		for _, step := range r.Trace {
			p.line = append(p.line, point{step.Coup, step.Chips})
		}
		panels = append(panels, p)
	}
	return draw(reports[0].Plan.Bankroll, "Chips after each coup. One record is one run of luck, and says nothing of the next shoe.", panels)
}

// draw gives the panels one scale, so that they can be compared.
func draw(bankroll money.Amount, legend string, panels []panel) string {
	c := chart{bankroll: bankroll, coups: 1, bottom: bankroll, top: bankroll}
	for _, p := range panels {
		c.fit(p.line)
		for _, band := range p.bands {
			c.fit(slices.Concat(band[:]...))
		}
	}
	c.step = money.Amount(roundStep(float64(max(c.top-c.bottom, money.Units(1)))))
	c.bottom, c.top = c.bottom/c.step*c.step, (c.top/c.step+1)*c.step
	c.add(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" font-family="sans-serif" font-size="13">`, chartWidth, chartHeight*len(panels))
	c.add(`<title>Chips in the course of a session</title><rect width="100%%" height="100%%" fill="#fff"/>`)
	for i, p := range panels {
		c.add(`<g transform="translate(0 %d)">`, i*chartHeight)
		c.panel(p, legend)
		c.add(`</g>`)
	}
	c.add(`</svg>`)
	return c.String()
}

// roundStep is a round whole number that parts a span into at most ten.
func roundStep(span float64) float64 {
	step := math.Pow(10, math.Floor(math.Log10(span)))
	if span/step < 4 {
		step /= 2
	}
	return max(1, step)
}

type chart struct {
	strings.Builder
	coups                       int
	bankroll, bottom, top, step money.Amount
}

func (c *chart) fit(path []point) {
	for _, p := range path {
		c.coups, c.bottom, c.top = max(c.coups, p.coup), min(c.bottom, p.chips), max(c.top, p.chips)
	}
}

func (c *chart) add(format string, args ...any) { fmt.Fprintf(c, format+"\n", args...) }

func (c *chart) x(coup int) float64 {
	return plotLeft + (plotRight-plotLeft)*float64(coup)/float64(c.coups)
}

func (c *chart) y(chips money.Amount) float64 {
	return plotBottom - (plotBottom-plotTop)*float64(chips-c.bottom)/float64(c.top-c.bottom)
}

// points start from the bankroll.
func (c *chart) points(path []point) (points []string) {
	for _, p := range slices.Concat([]point{{0, c.bankroll}}, path) {
		points = append(points, fmt.Sprintf("%.1f,%.1f", c.x(p.coup), c.y(p.chips)))
	}
	return points
}

func (c *chart) panel(p panel, legend string) {
	c.add(`<text x="%d" y="26" font-weight="bold">%s</text>`, plotLeft, html.EscapeString(text.Printable(p.title)))
	c.add(`<text x="%d" y="46" fill="#555">%s</text>`, plotLeft, legend)
	c.axes()
	for _, band := range p.bands {
		low, high := c.points(band[0]), c.points(band[1])
		slices.Reverse(high)
		c.add(`<polygon points="%s" fill="#1565c0" fill-opacity="0.22"/>`, strings.Join(slices.Concat(low, high), " "))
	}
	c.add(`<path d="M%d %.1fH%d" stroke="#555" stroke-dasharray="4 4"/>`, plotLeft, c.y(c.bankroll), plotRight)
	c.add(`<polyline points="%s" fill="none" stroke="#0d3c78" stroke-width="2"/>`, strings.Join(c.points(p.line), " "))
}

func (c *chart) axes() {
	for chips := c.bottom; chips <= c.top; chips += c.step {
		c.add(`<path d="M%d %.1fH%d" stroke="#d8d8d8"/>`, plotLeft, c.y(chips), plotRight)
		c.add(`<text x="%d" y="%.1f" text-anchor="end">%s</text>`, plotLeft-8, c.y(chips)+4, chips.Short())
	}
	for coup := 0; coup <= c.coups; coup += int(roundStep(float64(c.coups))) {
		c.add(`<text x="%.1f" y="%d" text-anchor="middle">%s</text>`, c.x(coup), plotBottom+18, text.Count(coup))
	}
	c.add(`<text x="%d" y="%d" text-anchor="middle" fill="#555">coups</text>`, (plotLeft+plotRight)/2, plotBottom+38)
}
