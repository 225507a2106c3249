package solve

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/text"
)

// spots lists the banker's spots in the order of a chart.
func (s *Solution) spots() []Spot {
	return slices.SortedFunc(maps.Keys(s.Banker), func(a, b Spot) int {
		return cmp.Or(
			a.Total-b.Total,
			slices.Index(thirdOrder, a.Thirds[Right])-slices.Index(thirdOrder, b.Thirds[Right]),
			slices.Index(thirdOrder, a.Thirds[Left])-slices.Index(thirdOrder, b.Thirds[Left]),
			a.Values[0]-b.Values[0],
		)
	})
}

// departs reports whether the banker ever makes a move in the spot that the
// punto banco chart makes against no side in play.
func (s *Solution) departs(at Spot) bool {
	return !slices.ContainsFunc(at.Thirds[:], func(third int) bool {
		return third != Out && s.Banker[at].is(coup.BankerDraws(at.Total, third))
	})
}

func (c PunterChoice) departs() bool { return !c.is(coup.PlayerDraws(c.Total)) }

// is reports whether best play is always that move.
func (c Choice) is(draws bool) bool { return c.Draw.Cmp(certainly(draws)) == 0 }

// chart is the banker's strategy as a grid, with a note for each cell that
// cannot say it all.
type chart struct {
	title, legend string
	rows, columns []int
	// cell gives the row and column where a spot belongs.
	cell func(Spot) [2]int
	// fill gives the text for a cell's spots, and any note.
	fill func([]Spot) (cell, note string)
}

func (s *Solution) chart() chart {
	if s.Rules.Game == house.Banque {
		return chart{
			title:  "Banker: the highest total to draw on, by the right's third card (down)\nand the left's (across)",
			legend: "+ see below   out: the side has a natural or no stake",
			rows:   s.seen(Right), columns: s.seen(Left),
			cell: func(at Spot) [2]int { return at.Thirds },
			fill: s.highestDraw,
		}
	}
	var totals []int
	for total := 0; !coup.IsNatural(total); total++ {
		totals = append(totals, total)
	}
	return chart{
		title:  "Banker: by total (down) and the punter's third card (across)",
		legend: "D draw   S stand   ? see below",
		rows:   totals, columns: s.seen(Right),
		cell: func(at Spot) [2]int { return [2]int{at.Total, at.Thirds[Right]} },
		fill: s.drawOrStand,
	}
}

// seen lists what the banker can see of a side.
func (s *Solution) seen(side int) []int {
	seen := map[int]bool{}
	for at := range s.Banker {
		seen[at.Thirds[side]] = true
	}
	return slices.DeleteFunc(slices.Clone(thirdOrder), func(third int) bool { return !seen[third] })
}

// drawOrStand fills a cell of chemin de fer, whose spots differ in the banker's cards.
func (s *Solution) drawOrStand(spots []Spot) (cell, note string) {
	var moves []string
	hands := map[string][]string{}
	for _, at := range spots {
		move := s.Banker[at].String()
		if hands[move] == nil {
			moves = append(moves, move)
		}
		hands[move] = append(hands[move], at.String())
	}
	if len(moves) == 1 && !s.Banker[spots[0]].Mixed() {
		return strings.ToUpper(moves[0][:1]), ""
	}
	if len(moves) > 1 {
		for i, move := range moves {
			moves[i] = "with " + text.List(hands[move], "or") + " " + move
		}
	}
	return "?", fmt.Sprintf("%d, punter %s:\n    %s", spots[0].Total, did(spots[0].Thirds[Right]), strings.Join(moves, "\n    "))
}

// highestDraw fills a cell of banque, whose spots differ in the banker's total.
func (s *Solution) highestDraw(spots []Spot) (cell, note string) {
	sure := 0
	for sure < len(spots) && s.Banker[spots[sure]].is(true) {
		sure++
	}
	cell = strconv.Itoa(sure - 1)
	var moves []string
	for _, at := range spots[sure:] {
		if choice := s.Banker[at]; !choice.is(false) {
			moves = append(moves, fmt.Sprintf("on %d %s", at.Total, choice))
		}
	}
	if moves == nil {
		return cell, ""
	}
	thirds := spots[0].Thirds
	return cell + "+", fmt.Sprintf("right %s, left %s:\n    %s", did(thirds[Right]), did(thirds[Left]), strings.Join(moves, "\n    "))
}

func (s *Solution) writeChart(b *strings.Builder) {
	c := s.chart()
	cells := map[[2]int][]Spot{}
	for _, at := range s.spots() {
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
				texts[i] = cell + mark(slices.ContainsFunc(spots, s.departs))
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
	case Out:
		return "out"
	}
	return strconv.Itoa(third)
}

func did(third int) string {
	if third == coup.Stood || third == Out {
		return label(third)
	}
	return "drew " + label(third)
}
