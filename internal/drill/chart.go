// Package drill teaches the game: the drawing chart as a table, and questions on
// dealt coups. Every answer comes from the packages coup and house.
package drill

import (
	"fmt"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/house"
)

// The moves of a chart.
const (
	draw  = "draw"
	stand = "stand"
	free  = "free"
)

// Chart has an entry for each two-card total that is no natural, from 0.
type Chart struct {
	Player []Square   `json:"player"`
	Banker [][]Square `json:"banker" doc:"A row runs through the values of Player's third card from 0, and ends with Player having stood."`
}

// Square is one cell of a [Chart].
type Square struct {
	Cell string `json:"cell" doc:"The cell's name in the drill."`
	Move string `json:"move" enum:"draw,stand,free"`
}

// ChartOf gives the chart with the freedoms of these rules.
func ChartOf(rules house.Rules) Chart {
	var chart Chart
	for total := 0; !coup.IsNatural(total); total++ {
		chart.Player = append(chart.Player, Square{Cell: playerCell(total), Move: moveOf(rules.PunterMay(total))})
		var row []Square
		for _, third := range []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, coup.Stood} {
			row = append(row, Square{Cell: bankerCell(total, third), Move: moveOf(rules.BankerMay(total, third))})
		}
		chart.Banker = append(chart.Banker, row)
	}
	return chart
}

func moveOf(mayDraw, mayStand bool) string {
	switch {
	case mayDraw && mayStand:
		return free
	case mayDraw:
		return draw
	}
	return stand
}

func playerCell(total int) string { return fmt.Sprintf("player-%d", total) }

func bankerCell(total, third int) string {
	if third == coup.Stood {
		return fmt.Sprintf("banker-%d-stood", total)
	}
	return fmt.Sprintf("banker-%d-%d", total, third)
}
