package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/solve"
)

// grid is the banker's strategy, with a note for each cell that
// cannot say it all.
type grid struct {
	title, legend string
	rows, columns []int
	// cell gives the row and column where a spot belongs.
	cell func(solve.Spot) [2]int
	// fill gives the text for a cell's spots, and any note.
	fill func([]solve.Spot) (cell, note string)
}

func (s solved) grid() grid {
	if s.Rules.Game == house.Banque {
		return grid{
			title:  "Banker: the highest total to draw on, by the right's third card (down)\nand the left's (across)",
			legend: "+ see below   out: the side has a natural or no stake",
			rows:   s.seen(solve.Right), columns: s.seen(solve.Left),
			cell: func(at solve.Spot) [2]int { return at.Thirds },
			fill: s.highestDraw,
		}
	}
	var totals []int
	for total := 0; !coup.IsNatural(total); total++ {
		totals = append(totals, total)
	}
	return grid{
		title:  "Banker: by total (down) and the punter's third card (across)",
		legend: "D draw   S stand   ? see below",
		rows:   totals, columns: s.seen(solve.Right),
		cell: func(at solve.Spot) [2]int { return [2]int{at.Total, at.Thirds[solve.Right]} },
		fill: s.drawOrStand,
	}
}

// seen lists what the banker can see of a side.
func (s solved) seen(side int) []int {
	var seen []int
	for _, third := range []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, coup.Stood, solve.Out} {
		for at := range s.Banker {
			if at.Thirds[side] == third {
				seen = append(seen, third)
				break
			}
		}
	}
	return seen
}

// drawOrStand fills a cell of chemin de fer, whose spots differ in the banker's cards.
func (s solved) drawOrStand(spots []solve.Spot) (cell, note string) {
	var moves []string
	hands := map[string][]string{}
	for _, at := range spots {
		move := playOf(s.Banker[at])
		if hands[move] == nil {
			moves = append(moves, move)
		}
		hands[move] = append(hands[move], holdingOf(at.Holding))
	}
	if len(moves) == 1 && !s.Banker[spots[0]].Mixed() {
		return strings.ToUpper(moves[0][:1]), ""
	}
	if len(moves) > 1 {
		for i, move := range moves {
			moves[i] = "with " + text.List(hands[move], "or") + " " + move
		}
	}
	return "?", fmt.Sprintf("%d, punter %s:\n    %s", spots[0].Total, did(spots[0].Thirds[solve.Right]), strings.Join(moves, "\n    "))
}

// highestDraw fills a cell of banque, whose spots differ in the banker's total.
func (s solved) highestDraw(spots []solve.Spot) (cell, note string) {
	sure := 0
	for sure < len(spots) && s.Banker[spots[sure]].Always(true) {
		sure++
	}
	cell = strconv.Itoa(sure - 1)
	var moves []string
	for _, at := range spots[sure:] {
		if choice := s.Banker[at]; !choice.Always(false) {
			moves = append(moves, fmt.Sprintf("on %d %s", at.Total, playOf(choice)))
		}
	}
	if moves == nil {
		return cell, ""
	}
	thirds := spots[0].Thirds
	return cell + "+", fmt.Sprintf("right %s, left %s:\n    %s", did(thirds[solve.Right]), did(thirds[solve.Left]), strings.Join(moves, "\n    "))
}

func (s solved) writeChart(b *strings.Builder) {
	c := s.grid()
	cells := map[[2]int][]solve.Spot{}
	for _, at := range s.Spots() {
		cells[c.cell(at)] = append(cells[c.cell(at)], at)
	}
	writeRow := func(head string, cells []string) {
		line := fmt.Sprintf("%7s  ", head)
		for _, cell := range cells {
			line += fmt.Sprintf("%-5s ", cell)
		}
		fmt.Fprintln(b, strings.TrimRight(line, " "))
	}

	var heads, notes []string
	for _, column := range c.columns {
		heads = append(heads, label(column))
	}
	fmt.Fprintf(b, "\n%s\n", c.title)
	writeRow("", heads)
	for _, row := range c.rows {
		texts := make([]string, len(c.columns))
		for i, column := range c.columns {
			if spots := cells[[2]int{row, column}]; spots != nil {
				cell, note := c.fill(spots)
				texts[i] = cell + mark(slices.ContainsFunc(spots, func(at solve.Spot) bool { return s.Banker[at].Departs }))
				if note != "" {
					notes = append(notes, "  "+note+"\n")
				}
			}
		}
		writeRow(label(row), texts)
	}
	fmt.Fprintf(b, "  %s\n  * departs from the punto banco chart\n%s", c.legend, strings.Join(notes, ""))
}

func mark(departs bool) string {
	if departs {
		return "*"
	}
	return ""
}

func label(third int) string {
	switch third {
	case coup.Stood:
		return "stood"
	case solve.Out:
		return "out"
	}
	return strconv.Itoa(third)
}

func did(third int) string {
	if third == coup.Stood || third == solve.Out {
		return label(third)
	}
	return "drew " + label(third)
}
