package room

import (
	"maps"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/internal/table/store"
	"github.com/baccarat/baccarat/road"
)

// Scoreboard is the five roads of one side.
type Scoreboard struct {
	Side game.HandName `json:"side"`
	*road.Board
	Counts Counts `json:"counts"`
	// Ask has the marks that a win by "player" or "banker" would add.
	Ask map[coup.Winner]road.Ask `json:"ask"`
}

// Counts tally a shoe.
type Counts struct {
	Player       int `json:"player"`
	Banker       int `json:"banker"`
	Tie          int `json:"tie"`
	PlayerPair   int `json:"player_pair"`
	BankerPair   int `json:"banker_pair"`
	Naturals     int `json:"naturals" doc:"The coups in which either hand had one."`
	PlayerStreak int `json:"player_streak" doc:"The longest. A tie does not end a streak."`
	BankerStreak int `json:"banker_streak"`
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
		b := road.New(side.Results...)
		boards[i] = Scoreboard{
			Side: side.Side, Board: b,
			Counts: Counts{
				Player: b.Count(coup.Player), Banker: b.Count(coup.Banker), Tie: b.Count(coup.Tie), Naturals: side.Naturals,
				PlayerStreak: longestStreak(b, coup.Player), BankerStreak: longestStreak(b, coup.Banker),
			},
			Ask: map[coup.Winner]road.Ask{coup.Player: b.Ask(coup.Player), coup.Banker: b.Ask(coup.Banker)},
		}
		for _, result := range side.Results {
			if result.PlayerPair {
				boards[i].Counts.PlayerPair++
			}
			if result.BankerPair {
				boards[i].Counts.BankerPair++
			}
		}
	}
	return boards
}

func longestStreak(b *road.Board, winner coup.Winner) (longest int) {
	streak := 0
	for _, win := range b.BigRoad {
		if streak++; win.Winner != winner {
			streak = 0
		}
		longest = max(longest, streak)
	}
	return longest
}
