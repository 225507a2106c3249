package linemode

import (
	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/internal/outlook"
	"github.com/baccarat/baccarat/road"
	"github.com/baccarat/baccarat/say"
)

// This file reads out the odds and the scoreboards, which a screen shows as tables and grids.

func (p *printer) odds(next outlook.Outlook) {
	lines := []string{p.Tell("line.chances", "unseen", next.Unseen, "player", next.Player, "banker", next.Banker, "tie", next.Tie)}
	for i, w := range next.Wagers {
		if w.Unknown == "" {
			lines = append(lines, p.Tell("line.wager", "wager", w.Name, "wins", w.WinChance, "edge", w.HouseEdge))
		} else {
			next.Wagers[i].Unknown = p.Clause(w.UnknownSay)
			lines = append(lines, p.Tell("line.wager-unknown", "wager", w.Name, "why", w.UnknownSay))
		}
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
		lines = append(append(lines, p.tally(side)), p.describeRoads(b)...)
	}
	p.print(struct {
		Event       string      `json:"event"`
		Scoreboards []sideRoads `json:"scoreboards"`
	}{"roads", boards}, append(lines, p.Tell("roads.warning"))...)
}

func (p *printer) tally(side game.Scoreboard) string {
	b := road.New(side.Results...)
	return p.Tell("line.tally", "side", side.Side, "player", b.Count(coup.Player), "banker", b.Count(coup.Banker), "tie", b.Count(coup.Tie))
}

func (p *printer) describeRoads(b *road.Board) []string {
	color := func(m road.Mark) string { return p.Term("color", m.Color) }
	bead := func(c road.Cell) string {
		return p.Label("line.bead", "winner", c.Winner, "player_pair", c.PlayerPair, "banker_pair", c.BankerPair)
	}
	lines := []string{
		inRuns(p, "bead_plate", b.BeadPlate, bead),
		inRuns(p, "big_road", b.BigRoad, func(c road.Cell) string { return p.Term("wager", c.Winner) }),
		inRuns(p, "big_eye_boy", b.BigEyeBoy, color),
		inRuns(p, "small_road", b.SmallRoad, color),
		inRuns(p, "cockroach_pig", b.CockroachPig, color),
	}
	for _, winner := range []coup.Winner{coup.Banker, coup.Player} {
		if ask := b.Ask(winner); ask != (road.Ask{}) {
			lines = append(lines, p.Tell("line.ask", "winner", winner, "big_eye_boy", ask.BigEyeBoy, "small_road", ask.SmallRoad, "cockroach_pig", ask.CockroachPig))
		}
	}
	return lines
}

// inRuns reads a road from its start, as in "Big Road: banker 3 times, player."
func inRuns[M any](p *printer, which string, marks []M, name func(M) string) string {
	var runs []say.Phrase
	for len(marks) > 0 {
		mark, length := name(marks[0]), 1
		for length < len(marks) && name(marks[length]) == mark {
			length++
		}
		runs, marks = append(runs, say.New("line.run", "mark", mark, "times", length)), marks[length:]
	}
	return p.Tell("line.road", "road", which, "runs", runs)
}
