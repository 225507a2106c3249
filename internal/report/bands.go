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

// Bands draws, as SVG, each system's chips in the course of a session. The charts
// share a scale, so that they can be compared.
func Bands(reports []sim.SessionsReport) string {
	plan := reports[0].Plan
	c := chart{coups: plan.Coups, top: plan.Bankroll}
	for _, r := range reports {
		for _, band := range r.Bands {
			c.top = max(c.top, band.Chips.P95)
		}
	}
	c.step = money.Amount(roundStep(float64(c.top)))
	c.top = (c.top/c.step + 1) * c.step
	c.add(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" font-family="sans-serif" font-size="13">`, chartWidth, chartHeight*len(reports))
	c.add(`<title>Chips in the course of a session</title><rect width="100%%" height="100%%" fill="#fff"/>`)
	for i, r := range reports {
		c.add(`<g transform="translate(0 %d)">`, i*chartHeight)
		c.system(r)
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
	coups     int
	top, step money.Amount
}

func (c *chart) add(format string, args ...any) { fmt.Fprintf(c, format+"\n", args...) }

func (c *chart) x(coup int) float64 {
	return plotLeft + (plotRight-plotLeft)*float64(coup)/float64(c.coups)
}

func (c *chart) y(chips money.Amount) float64 {
	return plotBottom - (plotBottom-plotTop)*float64(chips)/float64(c.top)
}

func (c *chart) system(r sim.SessionsReport) {
	c.add(`<text x="%d" y="26" font-weight="bold">%s on %s, %s: mean result %s, %.1f%% ruined</text>`, plotLeft,
		html.EscapeString(text.Printable(r.System)), html.EscapeString(r.Plan.Wager), text.Plural(r.Sessions, "session"), amount(r.MeanNet), 100*r.Ruin)
	c.add(`<text x="%d" y="46" fill="#555">Chips: the line is the median, the dark band holds half of the sessions, and the light one 90%%.</text>`, plotLeft)
	c.axes()
	path := func(of func(sim.Percentiles) money.Amount) []string {
		points := []string{fmt.Sprintf("%.1f,%.1f", c.x(0), c.y(r.Plan.Bankroll))}
		for _, band := range r.Bands {
			points = append(points, fmt.Sprintf("%.1f,%.1f", c.x(band.Coup), c.y(of(band.Chips))))
		}
		return points
	}
	band := func(low, high []string) {
		slices.Reverse(high)
		c.add(`<polygon points="%s" fill="#1565c0" fill-opacity="0.22"/>`, strings.Join(slices.Concat(low, high), " "))
	}
	type chips = sim.Percentiles
	band(path(func(p chips) money.Amount { return p.P5 }), path(func(p chips) money.Amount { return p.P95 }))
	band(path(func(p chips) money.Amount { return p.P25 }), path(func(p chips) money.Amount { return p.P75 }))
	c.add(`<path d="M%d %.1fH%d" stroke="#555" stroke-dasharray="4 4"/>`, plotLeft, c.y(r.Plan.Bankroll), plotRight)
	c.add(`<polyline points="%s" fill="none" stroke="#0d3c78" stroke-width="2"/>`, strings.Join(path(func(p chips) money.Amount { return p.P50 }), " "))
}

func (c *chart) axes() {
	for chips := money.Amount(0); chips <= c.top; chips += c.step {
		c.add(`<path d="M%d %.1fH%d" stroke="#d8d8d8"/>`, plotLeft, c.y(chips), plotRight)
		c.add(`<text x="%d" y="%.1f" text-anchor="end">%s</text>`, plotLeft-8, c.y(chips)+4, chips.Short())
	}
	for coup := 0; coup <= c.coups; coup += int(roundStep(float64(c.coups))) {
		c.add(`<text x="%.1f" y="%d" text-anchor="middle">%s</text>`, c.x(coup), plotBottom+18, text.Count(coup))
	}
	c.add(`<text x="%d" y="%d" text-anchor="middle" fill="#555">coups</text>`, (plotLeft+plotRight)/2, plotBottom+38)
}
