package render

import (
	"bufio"
	"fmt"
	"io"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/road"
)

const (
	svgCell    = 24
	svgMargin  = 16
	svgHeading = 28
	svgRoad    = svgHeading + road.Rows*svgCell
	svgShoe    = 5*svgRoad + 2*svgHeading + svgMargin
	svgColumns = 24 // at least
)

var svgColors = map[string]string{
	string(coup.Banker): "#c62828", string(coup.Player): "#1565c0", string(coup.Tie): "#2e7d32",
	string(road.Red): "#c62828", string(road.Blue): "#1565c0",
}

// SVG draws the scoreboards of some shoes as a casino shows them, one shoe below another.
func SVG(w io.Writer, boards ...*road.Board) error {
	columns := svgColumns
	for _, b := range boards {
		for _, r := range (Ink{}).Roads(b) {
			columns = max(columns, r.Columns)
		}
	}
	s := &svg{out: bufio.NewWriter(w), columns: columns}
	width, height := columns*svgCell+2*svgMargin, len(boards)*svgShoe+svgMargin
	s.add(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" font-family="sans-serif" font-size="13">`, width, height)
	s.add(`<title>Baccarat scoreboards</title><rect width="100%%" height="100%%" fill="#fff"/>`)
	for i, b := range boards {
		s.shoe(i+1, b)
	}
	s.add(`</svg>`)
	return s.out.Flush()
}

type svg struct {
	out     *bufio.Writer // keeps the first error for Flush
	columns int
	y       int // the foot of what is drawn so far
	top     int // of the latest grid
}

func (s *svg) add(format string, args ...any) { fmt.Fprintf(s.out, format+"\n", args...) }

func (s *svg) heading(weight, words string) {
	s.y += svgHeading
	s.add(`<text x="%d" y="%d" font-weight="%s">%s</text>`, svgMargin, s.y-8, weight, words)
}

func (s *svg) grid(title string) {
	s.heading("normal", title)
	s.top, s.y = s.y, s.y+road.Rows*svgCell
	fmt.Fprint(s.out, `<path fill="none" stroke="#d8d8d8" d="`)
	for row := range road.Rows + 1 {
		fmt.Fprintf(s.out, "M%d %dh%d", svgMargin, s.top+row*svgCell, s.columns*svgCell)
	}
	for col := range s.columns + 1 {
		fmt.Fprintf(s.out, "M%d %dV%d", svgMargin+col*svgCell, s.top, s.y)
	}
	s.add(`"/>`)
}

func (s *svg) centre(col, row int) (x, y int) {
	return svgMargin + col*svgCell + svgCell/2, s.top + row*svgCell + svgCell/2
}

func (s *svg) shoe(number int, b *road.Board) {
	s.heading("bold", fmt.Sprintf("Shoe %d: Banker %d, Player %d, Tie %d", number, b.Count(coup.Banker), b.Count(coup.Player), b.Count(coup.Tie)))
	s.grid("Bead Plate")
	for _, cell := range b.BeadPlate {
		x, y := s.centre(cell.Col, cell.Row)
		s.disc(x, y, 10, svgColors[string(cell.Winner)])
		s.label(x, y, "#fff", Ink{}.Term("bead", cell.Winner))
		s.pairs(x, y, cell.Result)
	}
	s.grid("Big Road")
	for _, cell := range bigRoadCells(b) {
		s.bigRoadCell(cell)
	}
	shapes := []func(x, y int, color string){s.ring, func(x, y int, color string) { s.disc(x, y, 8, color) }, s.slash}
	for i, derived := range derivedRoads {
		s.grid(Ink{}.Term("road", derived.name))
		for _, mark := range derived.marks(b) {
			x, y := s.centre(mark.Col, mark.Row)
			shapes[i](x, y, svgColors[string(mark.Color)])
		}
	}
	s.heading("normal", "Ask road")
	for i, winner := range []coup.Winner{coup.Banker, coup.Player} {
		x, y := svgMargin+100+i*180, s.y-12
		s.add(`<text x="%d" y="%d">if %s</text>`, x, y+4, winner)
		for j, derived := range derivedRoads {
			if color := derived.ask(b.Ask(winner)); color != "" {
				shapes[j](x+80+j*svgCell, y, svgColors[string(color)])
			}
		}
	}
	s.y += svgMargin
}

func (s *svg) bigRoadCell(cell road.Cell) {
	x, y := s.centre(cell.Col, cell.Row)
	if cell.Winner != coup.Tie {
		s.ring(x, y, svgColors[string(cell.Winner)])
	}
	if cell.Ties > 0 {
		s.slash(x, y, svgColors[string(coup.Tie)])
	}
	if cell.Ties > 1 {
		s.disc(x, y, 6, "#fff")
		s.label(x, y, svgColors[string(coup.Tie)], fmt.Sprint(cell.Ties))
	}
	s.pairs(x, y, cell.Result)
}

func (s *svg) pairs(x, y int, r road.Result) {
	dot := func(offset int, winner coup.Winner) {
		s.disc(x+offset, y+offset, 4, "#fff")
		s.disc(x+offset, y+offset, 3, svgColors[string(winner)])
	}
	if r.BankerPair {
		dot(-7, coup.Banker)
	}
	if r.PlayerPair {
		dot(7, coup.Player)
	}
}

func (s *svg) disc(x, y, radius int, color string) {
	s.add(`<circle cx="%d" cy="%d" r="%d" fill="%s"/>`, x, y, radius, color)
}

func (s *svg) ring(x, y int, color string) {
	s.add(`<circle cx="%d" cy="%d" r="8" fill="none" stroke="%s" stroke-width="2.5"/>`, x, y, color)
}

func (s *svg) slash(x, y int, color string) {
	s.add(`<path d="M%d %dl16 -16" stroke="%s" stroke-width="2.5" stroke-linecap="round"/>`, x-8, y+8, color)
}

func (s *svg) label(x, y int, color, words string) {
	s.add(`<text x="%d" y="%d" fill="%s" font-size="11" font-weight="bold" text-anchor="middle">%s</text>`, x, y+4, color, words)
}
