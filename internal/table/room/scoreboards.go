package room

import (
	"maps"

	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/internal/scoreboard"
	"github.com/baccarat/baccarat/internal/table/store"
	"github.com/baccarat/baccarat/road"
)

// Scoreboard is the five roads of one side.
type Scoreboard struct {
	Side game.HandName `json:"side"`
	scoreboard.Tallied
}

// sideScore is all that a side's scoreboard is drawn from. Receipts store it.
type sideScore struct {
	game.Scoreboard
	Naturals int `json:",omitempty"`
}

// naturals counts those of a shoe, for each side. States share it, so it is replaced and never changed.
type naturals map[game.HandName]int

// with adds a coup, whose result is nil if it was void.
func (n naturals) with(result *game.Result) naturals {
	more := naturals{}
	maps.Copy(more, n)
	if result == nil {
		return more
	}
	for _, side := range result.Sides {
		if side.Cards.Natural() {
			more[side.Name]++
		}
	}
	return more
}

func naturalsOf(coups []store.Coup) naturals {
	n := naturals{}
	for _, c := range coups {
		n = n.with(c.Result)
	}
	return n
}

func scoresOf(sides []game.Scoreboard, n naturals) []sideScore {
	scores := make([]sideScore, len(sides))
	for i, side := range sides {
		scores[i] = sideScore{Scoreboard: side, Naturals: n[side.Side]}
	}
	return scores
}

// Scoreboards returns those of any of a table's shoes, as far as it was dealt.
func (h *Hall) Scoreboards(table string, shoe int) ([]Scoreboard, error) {
	return visit(h, table, func(r *room) ([]Scoreboard, error) {
		_, coups, err := h.Shoe(table, shoe)
		sides := r.current().table.View(0).Scoreboards
		for i := range sides {
			sides[i].Results = nil
			for _, c := range coups {
				if c.Result != nil {
					sides[i].Results = append(sides[i].Results, road.ResultOf(c.Result.Sides[i].Cards))
				}
			}
		}
		return drawBoards(scoresOf(sides, naturalsOf(coups))), err
	})
}

func drawBoards(sides []sideScore) []Scoreboard {
	boards := make([]Scoreboard, len(sides))
	for i, side := range sides {
		boards[i] = Scoreboard{side.Side, scoreboard.Tally(side.Results, side.Naturals)}
	}
	return boards
}
