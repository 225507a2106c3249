package room

import (
	"encoding/json"
	"sync"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/internal/outlook"
	"github.com/baccarat/baccarat/road"
)

// figures follow from the public cards, so they are worked out once for each
// coup, and only if somebody asks.
type figures struct {
	// odds gives nil where there are none.
	odds func() *outlook.Outlook
	// results gives the shoe's results, and boards the scoreboards that they draw, as JSON.
	results, boards func() []byte
}

func (d *draft) refreshFigures() {
	v, source := d.table.View(0), d.room.offer.source
	seen, sides := v.Shoe.Seen, v.Scoreboards
	d.figures = &figures{
		odds: sync.OnceValue(func() *outlook.Outlook {
			if source == nil {
				return nil
			}
			odds, err := source.Next(seen)
			if err != nil { // too few cards for a coup
				return nil
			}
			return &odds
		}),
		results: sync.OnceValue(func() []byte { return mustJSON(sides) }),
		boards:  sync.OnceValue(func() []byte { return drawBoards(sides) }),
	}
}

func (f *figures) cost(p game.Payment) (cost outlook.Cost) {
	if odds := f.odds(); odds != nil {
		cost, _ = odds.Cost(p.Wager, p.Stake)
	}
	return cost
}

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
	Player     int `json:"player"`
	Banker     int `json:"banker"`
	Tie        int `json:"tie"`
	PlayerPair int `json:"player_pair"`
	BankerPair int `json:"banker_pair"`
}

func drawBoards(sides []game.Scoreboard) []byte {
	boards := make([]Scoreboard, len(sides))
	for i, side := range sides {
		b := road.New(side.Results...)
		boards[i] = Scoreboard{
			Side: side.Side, Board: b,
			Counts: Counts{Player: b.Count(coup.Player), Banker: b.Count(coup.Banker), Tie: b.Count(coup.Tie)},
			Ask:    map[coup.Winner]road.Ask{coup.Player: b.Ask(coup.Player), coup.Banker: b.Ask(coup.Banker)},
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
	return mustJSON(boards)
}

// mustJSON is for values of strings, whole numbers and amounts, which always encode.
func mustJSON(value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return data
}
