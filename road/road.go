// Package road keeps the five scoreboards of a shoe as data: the Bead Plate,
// the Big Road, and the three roads derived from it.
//
// Scoreboards record the past. They say nothing about the next coup.
package road

import "github.com/baccarat/baccarat/coup"

// Rows is the height of every scoreboard. Columns and rows count from 0.
const Rows = 6

// Result is what the scoreboards record of one coup.
type Result struct {
	Winner     coup.Winner `json:"winner"`
	PlayerPair bool        `json:"player_pair,omitempty"`
	BankerPair bool        `json:"banker_pair,omitempty"`
}

// ResultOf gives the result of a finished coup.
func ResultOf(c coup.Coup) Result {
	return Result{Winner: c.Winner(), PlayerPair: c.Player.Pair(), BankerPair: c.Banker.Pair()}
}

// Cell is a place on the Bead Plate or the Big Road. On the Big Road it also
// carries the ties that followed it, and their pairs.
type Cell struct {
	Col int `json:"col"`
	Row int `json:"row"`
	Result
	Ties int `json:"ties"`
}

// Color is the colour of a mark on a derived road. It does not stand for a hand.
type Color string

// Red says that the Big Road repeats its pattern, and Blue that it breaks it.
const (
	Red  Color = "red"
	Blue Color = "blue"
)

// Mark is a place on a derived road.
type Mark struct {
	Col   int   `json:"col"`
	Row   int   `json:"row"`
	Color Color `json:"color"`
}

// Ask is the mark that each derived road would gain. An empty Color is no mark.
type Ask struct {
	BigEyeBoy    Color `json:"big_eye_boy,omitempty"`
	SmallRoad    Color `json:"small_road,omitempty"`
	CockroachPig Color `json:"cockroach_pig,omitempty"`
}

// Board is the scoreboards of one shoe, each in playing order. Make one with [New],
// or from the JSON of another.
type Board struct {
	BeadPlate []Cell `json:"bead_plate"`
	BigRoad   []Cell `json:"big_road"`
	// OpeningTies counts the ties that show alone, before any hand has won.
	// They then join the Big Road's first cell.
	OpeningTies  int    `json:"opening_ties"`
	BigEyeBoy    []Mark `json:"big_eye_boy"`
	SmallRoad    []Mark `json:"small_road"`
	CockroachPig []Mark `json:"cockroach_pig"`

	streaks              []int
	big, eye, small, pig grid
	// drawn is what the fields above were worked out for.
	drawn outline
}

// outline is enough to tell one board from another without reading all of it.
type outline struct {
	beads, wins, eye, small, pig int
	last                         Cell
}

func (b *Board) outline() outline {
	o := outline{beads: len(b.BeadPlate), wins: len(b.BigRoad), eye: len(b.BigEyeBoy), small: len(b.SmallRoad), pig: len(b.CockroachPig)}
	if o.wins > 0 {
		o.last = b.BigRoad[o.wins-1]
	}
	return o
}

// whole returns b, or if it was filled in from outside, as by JSON, the board that its beads draw.
// An UnmarshalJSON could do that, but would take over the decoding of any struct that embeds a Board.
func (b *Board) whole() *Board {
	if b.drawn == b.outline() {
		return b
	}
	redrawn := New()
	for _, bead := range b.BeadPlate {
		redrawn.Add(bead.Result)
	}
	return redrawn
}

// New returns the scoreboards after these results.
func New(results ...Result) *Board {
	b := &Board{BeadPlate: []Cell{}, BigRoad: []Cell{}, BigEyeBoy: []Mark{}, SmallRoad: []Mark{}, CockroachPig: []Mark{}}
	for _, r := range results {
		b.Add(r)
	}
	return b
}

// Add records the next coup.
func (b *Board) Add(r Result) {
	*b = *b.whole()
	n := len(b.BeadPlate)
	b.BeadPlate = append(b.BeadPlate, Cell{Col: n / Rows, Row: n % Rows, Result: r})
	switch {
	case r.Winner != coup.Tie:
		b.addWin(r)
	case len(b.BigRoad) == 0:
		b.OpeningTies++
	default:
		b.BigRoad[len(b.BigRoad)-1].addTie(r)
	}
	b.drawn = b.outline()
}

func (b *Board) addWin(r Result) {
	ask := b.ask(r.Winner)
	b.BigEyeBoy = b.eye.mark(b.BigEyeBoy, ask.BigEyeBoy)
	b.SmallRoad = b.small.mark(b.SmallRoad, ask.SmallRoad)
	b.CockroachPig = b.pig.mark(b.CockroachPig, ask.CockroachPig)

	continues := b.continues(r.Winner)
	if !continues {
		b.streaks = append(b.streaks, 0)
	}
	b.streaks[len(b.streaks)-1]++
	cell := Cell{Result: r}
	cell.Col, cell.Row = b.big.place(continues)
	for _, tie := range b.BeadPlate[:b.OpeningTies] {
		cell.addTie(tie.Result)
	}
	b.OpeningTies = 0
	b.BigRoad = append(b.BigRoad, cell)
}

func (c *Cell) addTie(r Result) {
	c.Ties++
	c.PlayerPair = c.PlayerPair || r.PlayerPair
	c.BankerPair = c.BankerPair || r.BankerPair
}

func (b *Board) continues(winner coup.Winner) bool {
	return len(b.BigRoad) > 0 && b.BigRoad[len(b.BigRoad)-1].Winner == winner
}

// Count is the number of coups that ended this way.
func (b *Board) Count(winner coup.Winner) int {
	n := 0
	for _, bead := range b.BeadPlate {
		if bead.Winner == winner {
			n++
		}
	}
	return n
}

// Ask gives the marks that the derived roads would gain if that hand won next.
func (b *Board) Ask(winner coup.Winner) Ask {
	if winner == coup.Tie {
		return Ask{}
	}
	return b.whole().ask(winner)
}

func (b *Board) ask(winner coup.Winner) Ask {
	streak, depth := len(b.streaks), 0
	if b.continues(winner) {
		streak--
		depth = b.streaks[streak]
	}
	return Ask{
		BigEyeBoy:    derive(b.streaks, streak, depth, 1),
		SmallRoad:    derive(b.streaks, streak, depth, 2),
		CockroachPig: derive(b.streaks, streak, depth, 3),
	}
}

// derive compares a streak with the one that is back streaks earlier. It reads
// lengths and never the grid, where a long streak bends into other columns.
func derive(lengths []int, streak, depth, back int) Color {
	switch {
	case depth == 0 && streak > back:
		if lengths[streak-1] == lengths[streak-1-back] {
			return Red
		}
		return Blue
	case depth > 0 && streak >= back:
		if lengths[streak-back] == depth {
			return Blue
		}
		return Red
	}
	return ""
}
