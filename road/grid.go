package road

// grid places the streaks of one road.
type grid struct {
	taken    [][Rows]bool
	began    int // the column where the latest streak began
	col, row int // the latest mark
}

func (g *grid) free(col, row int) bool {
	return row < Rows && (col >= len(g.taken) || !g.taken[col][row])
}

// place returns the cell for the next mark, which continues the latest streak or starts one.
func (g *grid) place(continues bool) (col, row int) {
	switch {
	case !continues:
		for !g.free(g.began, 0) {
			g.began++
		}
		g.col, g.row = g.began, 0
	case g.free(g.col, g.row+1):
		g.row++
	default:
		g.col++
	}
	if g.col == len(g.taken) {
		g.taken = append(g.taken, [Rows]bool{})
	}
	g.taken[g.col][g.row] = true
	return g.col, g.row
}

// mark adds a colour, if there is one, to a derived road.
func (g *grid) mark(marks []Mark, color Color) []Mark {
	if color == "" {
		return marks
	}
	col, row := g.place(len(marks) > 0 && marks[len(marks)-1].Color == color)
	return append(marks, Mark{Col: col, Row: row, Color: color})
}
