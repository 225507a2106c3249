package render

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/road"
)

// Road is one scoreboard, ready to be drawn in any width.
type Road struct {
	Title string
	ink   Ink
	cells map[[2]int]string // by column and row
	// Columns is how many are in use, and CellWidth how many places of the terminal each takes.
	Columns, CellWidth int
}

// derivedRoad is what tells the three derived roads apart. Red and blue also
// differ in shape.
type derivedRoad struct {
	name      string
	red, blue string
	marks     func(*road.Board) []road.Mark
	ask       func(road.Ask) road.Color
}

var derivedRoads = []derivedRoad{
	{"big_eye_boy", "○", "◇", func(b *road.Board) []road.Mark { return b.BigEyeBoy }, func(a road.Ask) road.Color { return a.BigEyeBoy }},
	{"small_road", "●", "◆", func(b *road.Board) []road.Mark { return b.SmallRoad }, func(a road.Ask) road.Color { return a.SmallRoad }},
	{"cockroach_pig", "/", `\`, func(b *road.Board) []road.Mark { return b.CockroachPig }, func(a road.Ask) road.Color { return a.CockroachPig }},
}

// RoadsLegend explains the marks of [Ink.Roads].
func (k Ink) RoadsLegend() []string {
	return []string{k.Tell("roads.letters"), k.Tell("roads.pairs"), k.Tell("roads.colors"), k.Tell("roads.warning")}
}

// Roads gives the Bead Plate, the Big Road and the three derived roads.
func (k Ink) Roads(b *road.Board) []Road {
	wide := k.letterWidth() + 1
	beads, big := k.newRoad("bead_plate", wide), k.newRoad("big_road", wide)
	for _, cell := range b.BeadPlate {
		beads.set(cell.Col, cell.Row, k.cell(cell))
	}
	for _, cell := range bigRoadCells(b) {
		big.set(cell.Col, cell.Row, k.cell(cell))
	}
	roads := []Road{beads, big}
	for _, derived := range derivedRoads {
		r := k.newRoad(derived.name, 2)
		for _, mark := range derived.marks(b) {
			r.set(mark.Col, mark.Row, k.mark(derived, mark.Color)+" ")
		}
		roads = append(roads, r)
	}
	return roads
}

// bigRoadCells gives ties before any result a cell of their own.
func bigRoadCells(b *road.Board) []road.Cell {
	if b.OpeningTies > 0 {
		return []road.Cell{{Result: road.Result{Winner: coup.Tie}, Ties: b.OpeningTies}}
	}
	return b.BigRoad
}

func (k Ink) newRoad(name string, cellWidth int) Road {
	return Road{Title: k.Term("road", name), CellWidth: cellWidth, ink: k, cells: map[[2]int]string{}}
}

func (r *Road) set(col, row int, cell string) {
	r.cells[[2]int{col, row}] = cell
	r.Columns = max(r.Columns, col+1)
}

func (k Ink) cell(c road.Cell) string {
	note := " "
	switch {
	case c.Ties > 9:
		note = k.Paint(Green, "+")
	case c.Ties > 0:
		note = k.Paint(Green, strconv.Itoa(c.Ties))
	case c.PlayerPair && c.BankerPair:
		note = ":"
	case c.BankerPair:
		note = k.Paint(Red, "'")
	case c.PlayerPair:
		note = k.Paint(Blue, ".")
	}
	return k.Paint(StyleOf(c.Winner), Fit(k.Term("bead", c.Winner), k.letterWidth())) + note
}

func (k Ink) letterWidth() int { return ansi.StringWidth(k.Term("bead", coup.Banker)) }

func (k Ink) mark(r derivedRoad, color road.Color) string {
	switch color {
	case road.Red:
		return k.Paint(Red, r.red)
	case road.Blue:
		return k.Paint(Blue, r.blue)
	}
	return k.Paint(Faint, "-")
}

// Lines draws the six rows of some columns.
func (r Road) Lines(first, columns int) []string {
	lines := make([]string, road.Rows)
	empty := Fit(r.ink.Paint(Faint, "·"), r.CellWidth)
	for row := range lines {
		var line strings.Builder
		for col := first; col < first+columns; col++ {
			if cell, taken := r.cells[[2]int{col, row}]; taken {
				line.WriteString(cell)
			} else {
				line.WriteString(empty)
			}
		}
		lines[row] = line.String()
	}
	return lines
}

// titleOf names a winner on the scoreboard of a side, which is Player's or in banque the right's or the left's.
func (k Ink) titleOf(winner coup.Winner, side string) string {
	if winner == coup.Player {
		return k.Term("wager-title", side)
	}
	return k.Term("wager-title", winner)
}

// Tally counts the results: "Banker 3  Player 2  Tie 1".
func (k Ink) Tally(b *road.Board, side string) string {
	var parts []string
	for _, winner := range []coup.Winner{coup.Banker, coup.Player, coup.Tie} {
		parts = append(parts, fmt.Sprintf("%s %d", k.Paint(StyleOf(winner), k.titleOf(winner, side)), b.Count(winner)))
	}
	return strings.Join(parts, "  ")
}

// AskRoad shows the marks that the derived roads would gain from each result.
func (k Ink) AskRoad(b *road.Board, side string) string {
	line := k.Paint(Faint, k.Label("roads.ask"))
	for _, winner := range []coup.Winner{coup.Banker, coup.Player} {
		line += "  " + k.Label("roads.if", "winner", k.titleOf(winner, side))
		for _, derived := range derivedRoads {
			line += " " + k.mark(derived, derived.ask(b.Ask(winner)))
		}
	}
	return line
}

// Scoreboards draws every scoreboard of a shoe whole, within a width. One that
// is too wide goes on below.
func (k Ink) Scoreboards(b *road.Board, width int) string {
	const gap, narrowest = 3, 7
	var bands, band []string
	used := 0
	endBand := func() {
		for _, line := range band {
			bands = append(bands, strings.TrimRight(line, " "))
		}
		bands, band, used = append(bands, ""), nil, 0
	}
	for i, r := range k.Roads(b) {
		most := max(width/r.CellWidth, narrowest)
		for first := 0; first == 0 || first < r.Columns; first += most {
			columns := min(max(r.Columns-first, narrowest), most)
			if used > 0 && (used+r.CellWidth*columns > width || i == 2) {
				endBand()
			}
			title := r.Title
			if first > 0 {
				title += "…"
			}
			block := append([]string{k.Paint(Bold, title)}, r.Lines(first, columns)...)
			if used > 0 {
				block = Beside(gap, band, block)
			}
			band, used = block, used+r.CellWidth*columns+gap
		}
	}
	endBand()
	return strings.Join(append(bands, k.Tally(b, string(coup.Player)), k.AskRoad(b, string(coup.Player))), "\n") + "\n"
}
