package report

import (
	"slices"
	"strings"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/internal/scoreboard"
	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/record"
	"github.com/baccarat/baccarat/road"
	"github.com/baccarat/baccarat/say"
	"github.com/baccarat/baccarat/sim"
)

// ShoeRoads is the scoreboards of a recorded shoe, or in banque of one side.
type ShoeRoads struct {
	Shoe    int    `json:"shoe"`
	Side    string `json:"side,omitempty"`
	Results string `json:"results"`
	*road.Board
	Ask map[coup.Winner]road.Ask `json:"ask"`
}

// Roads draws a record's shoes, one at a time.
type Roads struct{ sides []*ShoeRoads }

// EndedBy reports whether an entry starts another shoe. Call [Roads.End] before adding it.
func (r *Roads) EndedBy(e record.Entry) bool { return len(r.sides) > 0 && r.sides[0].Shoe != e.Shoe }

// Add takes an entry that has a winner.
func (r *Roads) Add(e record.Entry) {
	i := slices.IndexFunc(r.sides, func(s *ShoeRoads) bool { return s.Side == e.Side })
	if i < 0 {
		i, r.sides = len(r.sides), append(r.sides, &ShoeRoads{Shoe: e.Shoe, Side: e.Side, Board: road.New()})
	}
	r.sides[i].Add(ResultOf(e))
}

// End hands over the shoe so far.
func (r *Roads) End() (sides []*ShoeRoads) {
	sides, r.sides = r.sides, nil
	for _, s := range sides {
		var letters strings.Builder
		for _, bead := range s.BeadPlate {
			letters.WriteString(text.Capital(bead.Winner)[:1])
		}
		s.Results, s.Ask = letters.String(), scoreboard.Asks(s.Board)
	}
	return sides
}

// ResultOf is what the scoreboards show of an entry.
func ResultOf(e record.Entry) road.Result {
	return road.Result{Winner: e.Winner(), PlayerPair: e.PlayerPair, BankerPair: e.BankerPair}
}

// KnownTotal is nil for a total that is not recorded.
func KnownTotal(total int) *int {
	if total == record.NoTotal {
		return nil
	}
	return &total
}

// Play gives a replay an entry that has a winner.
func Play(replay *sim.Replay, e record.Entry) error {
	c := sim.Recorded{
		Shoe: e.Shoe, Winner: e.Winner(), PlayerPair: e.PlayerPair, BankerPair: e.BankerPair,
		PlayerTotal: KnownTotal(e.PlayerTotal), BankerTotal: KnownTotal(e.BankerTotal),
	}
	if e.HasCards() {
		c.Cards = e.Cards
	}
	if e.Side != "" {
		return say.Fail("replay.banque")
	}
	return replay.Play(c)
}
