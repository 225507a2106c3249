package render

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/house"
)

// Chart draws what each hand does under these rules, with the cells of the last
// coup in brackets. last is the zero Coup if there has been none.
func (k Ink) Chart(rules house.Rules, last coup.Coup) []string {
	played := len(last.Banker) >= 2 && !last.Natural()
	const stands = 8 // the totals from here on are naturals
	const cells = 3 * 10
	// These two labels have two lines each.
	has, stood := twoLines(k.Label("chart.banker-has")), twoLines(k.Label("chart.player-stood"))
	heading := k.Label("chart.player-has")
	margin := 1 + max(10, ansi.StringWidth(heading), ansi.StringWidth(has[0]), ansi.StringWidth(has[1]))
	heading, player := Fit(heading, margin), Fit("", margin)
	for total := range stands {
		draw, stand := rules.PunterMay(total)
		heading += fmt.Sprintf(" %d ", total)
		player += k.chartCell(coup.PlayerDraws(total), draw && stand, played && last.Player.Opening().Total() == total)
	}
	lines := []string{
		k.Paint(Bold, heading), player,
		k.Paint(Bold, Fit(has[0], margin)+Fit(k.Label("chart.third-card"), cells+1)+stood[0]),
		k.Paint(Bold, Fit(has[1], margin)+" 0  1  2  3  4  5  6  7  8  9  "+stood[1]),
	}
	for total := range stands {
		line := k.Paint(Bold, Fit(fmt.Sprintf(" %d", total), margin))
		for _, third := range []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, coup.Stood} {
			if third == coup.Stood {
				line += "  "
			}
			draw, stand := rules.BankerMay(total, third)
			line += k.chartCell(coup.BankerDraws(total, third), draw && stand, played && last.Banker.Opening().Total() == total && last.Player.Third() == third)
		}
		lines = append(lines, line)
	}
	return lines
}

func twoLines(label string) [2]string {
	if first, second, found := strings.Cut(label, "\n"); found {
		return [2]string{first, second}
	}
	return [2]string{"", label}
}

// ChartLegend explains the cells of [Ink.Chart].
func (k Ink) ChartLegend(rules house.Rules) []string {
	legend := []string{k.Label("chart.legend")}
	if rules.Game != house.PuntoBanco {
		legend = append(legend, k.Label("chart.choices"))
	}
	return legend
}

func (k Ink) chartCell(draws, free, marked bool) string {
	sign, style := "·", Plain
	switch {
	case free && draws:
		sign, style = "d", Gold
	case free:
		sign, style = "s", Gold
	case draws:
		sign, style = "D", Green
	}
	if marked {
		return k.Paint(Reverse, "["+sign+"]")
	}
	return " " + k.Paint(style, sign) + " "
}
