package render

import (
	"fmt"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/house"
)

// Chart draws what each hand does under these rules, with the cells of the last
// coup in brackets. last is the zero Coup if there has been none.
func (k Ink) Chart(rules house.Rules, last coup.Coup) []string {
	played := len(last.Banker) >= 2 && !last.Natural()
	const stands = 8 // the totals from here on are naturals
	heading, player := "Player has ", "           "
	for total := range stands {
		draw, stand := rules.PunterMay(total)
		heading += fmt.Sprintf(" %d ", total)
		player += k.chartCell(coup.PlayerDraws(total), draw && stand, played && last.Player.Opening().Total() == total)
	}
	lines := []string{
		k.Paint(Bold, heading), player,
		k.Paint(Bold, "Banker     Player's third card            Player"),
		k.Paint(Bold, "has         0  1  2  3  4  5  6  7  8  9  stood"),
	}
	for total := range stands {
		line := k.Paint(Bold, fmt.Sprintf(" %d         ", total))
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

// ChartLegend explains the cells of [Ink.Chart].
func ChartLegend(rules house.Rules) []string {
	legend := []string{"D draws  · stands  [ ] the last coup"}
	if rules.Game != house.PuntoBanco {
		legend = append(legend, "d s a choice, where punto banco draws or stands")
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
