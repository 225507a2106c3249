package room

import (
	"encoding/json"
	"sync"

	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/internal/outlook"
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
	seen, sides := v.Shoe.Seen, scoresOf(v.Scoreboards, d.Naturals)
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
		boards:  sync.OnceValue(func() []byte { return mustJSON(drawBoards(sides)) }),
	}
}

func (f *figures) cost(p game.Payment) (cost outlook.Cost) {
	if odds := f.odds(); odds != nil {
		cost, _ = odds.Cost(p.Wager, p.Stake)
	}
	return cost
}

// mustJSON is for values of strings, whole numbers and amounts, which always encode.
func mustJSON(value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return data
}
