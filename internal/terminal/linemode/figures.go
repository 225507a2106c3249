package linemode

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/internal/outlook"
	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/road"
)

// This file reads out the odds and the scoreboards, which a screen shows as tables and grids.

func (p *printer) odds(next outlook.Outlook) {
	lines := []string{fmt.Sprintf("From %s, Player wins %.2f%% of coups, Banker wins %.2f%%, and %.2f%% are ties.",
		text.Plural(next.Unseen, "unseen card"), 100*next.Player, 100*next.Banker, 100*next.Tie)}
	for _, w := range next.Wagers {
		figures := fmt.Sprintf("it wins %.2f%% of coups, and the house edge is %.2f%%", 100*w.WinChance, 100*w.HouseEdge)
		lines = append(lines, fmt.Sprintf("A bet on %s: %s.", w.Name, cmp.Or(w.Unknown, figures)))
	}
	p.print(struct {
		Event string          `json:"event"`
		Odds  outlook.Outlook `json:"odds"`
	}{"odds", next}, lines...)
}

type sideRoads struct {
	Side game.HandName `json:"side"`
	*road.Board
	Ask map[coup.Winner]road.Ask `json:"ask"`
}

func (p *printer) roads(sides []game.Scoreboard) {
	var boards []sideRoads
	var lines []string
	for _, side := range sides {
		b := road.New(side.Results...)
		boards = append(boards, sideRoads{side.Side, b, map[coup.Winner]road.Ask{coup.Player: b.Ask(coup.Player), coup.Banker: b.Ask(coup.Banker)}})
		lines = append(append(lines, tally(side)), describeRoads(b)...)
	}
	p.print(struct {
		Event       string      `json:"event"`
		Scoreboards []sideRoads `json:"scoreboards"`
	}{"roads", boards}, append(lines, "Scoreboards record the past. They say nothing about the next coup.")...)
}

func tally(side game.Scoreboard) string {
	b := road.New(side.Results...)
	return fmt.Sprintf("Wins in this shoe: %s %d, banker %d, tie %d.", side.Side, b.Count(coup.Player), b.Count(coup.Banker), b.Count(coup.Tie))
}

func describeRoads(b *road.Board) []string {
	color := func(m road.Mark) string { return string(m.Color) }
	lines := []string{
		inRuns("Bead Plate", b.BeadPlate, bead),
		inRuns("Big Road", b.BigRoad, func(c road.Cell) string { return string(c.Winner) }),
		inRuns("Big Eye Boy", b.BigEyeBoy, color),
		inRuns("Small Road", b.SmallRoad, color),
		inRuns("Cockroach Pig", b.CockroachPig, color),
	}
	for _, winner := range []coup.Winner{coup.Banker, coup.Player} {
		if ask := b.Ask(winner); ask != (road.Ask{}) {
			const none = "nothing"
			lines = append(lines, fmt.Sprintf("A win by %s would add %s to Big Eye Boy, %s to the Small Road and %s to the Cockroach Pig.",
				winner, cmp.Or(ask.BigEyeBoy, none), cmp.Or(ask.SmallRoad, none), cmp.Or(ask.CockroachPig, none)))
		}
	}
	return lines
}

func bead(c road.Cell) string {
	switch {
	case c.PlayerPair && c.BankerPair:
		return string(c.Winner) + " with both pairs"
	case c.PlayerPair:
		return string(c.Winner) + " with a player pair"
	case c.BankerPair:
		return string(c.Winner) + " with a banker pair"
	}
	return string(c.Winner)
}

// inRuns reads a road from its start, as in "Big Road: banker 3 times, player."
func inRuns[M any](title string, marks []M, name func(M) string) string {
	var runs []string
	for len(marks) > 0 {
		run, length := name(marks[0]), 1
		for length < len(marks) && name(marks[length]) == run {
			length++
		}
		if length > 1 {
			run += fmt.Sprintf(" %d times", length)
		}
		runs, marks = append(runs, run), marks[length:]
	}
	return fmt.Sprintf("%s: %s.", title, cmp.Or(strings.Join(runs, ", "), "empty"))
}
