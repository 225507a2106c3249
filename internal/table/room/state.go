package room

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/internal/outlook"
	"github.com/baccarat/baccarat/internal/table/store"
)

// savedFormat goes up when an older release could no longer play on from saved.
const savedFormat = 1

// state is a table at one moment. Once it is published it never changes.
type state struct {
	table *game.Table
	saved
	lastEvent int64
	figures   *figures
	clocks
	// recent spares the readers who keep up a query, and changed is closed when a newer state is out.
	recent  []store.Events
	changed chan struct{}
	// common is nil until the state is published.
	common *commonJSON
}

// saved is what the store keeps beside the game's snapshot, under these names.
type saved struct {
	Format    int        `json:"format"`
	Occupants []occupant `json:"occupants,omitempty"`
	// Current is the shoe in play, and Next the one that is committed to and takes words.
	Current *sealedShoe `json:"current,omitempty"`
	Next    *sealedShoe `json:"next,omitempty"`
	Closed  bool        `json:"closed,omitempty"`
	// Naturals is nil in what the first release saved.
	Naturals naturals `json:"naturals"`
}

// occupant is who sits in a seat.
type occupant struct {
	Seat int `json:"seat"`
	// Player is empty for a bot.
	Player       string       `json:"player,omitempty"`
	Name         string       `json:"name"`
	ExpectedCost outlook.Cost `json:"expected_cost,omitempty"`
	Leaving      bool         `json:"leaving,omitempty"`
	// Newcomer is true until the first coup that ends with them in the seat.
	Newcomer bool `json:"newcomer,omitempty"`
	// Misses counts the times that the table has waited in vain since their last command.
	Misses int `json:"misses,omitempty"`
	// active is when they last gave one. A restart gives everyone their time afresh.
	active time.Time
}

func (o *occupant) isPerson() bool { return o.Player != "" }

func restore(stored store.State) (*state, error) {
	table, err := game.Restore(stored.Snapshot)
	if err != nil {
		return nil, err
	}
	s := &state{table: table, lastEvent: stored.LastEvent}
	if err := json.Unmarshal(stored.Room, &s.saved); err != nil {
		return nil, err
	}
	if s.Format != savedFormat {
		return nil, fmt.Errorf("it is saved in format %d, and this release reads format %d", s.Format, savedFormat)
	}
	sameSeat := func(o occupant, seat game.Seat) bool { return o.Seat == seat.Number }
	if !slices.EqualFunc(s.Occupants, table.View(0).Seats, sameSeat) || s.Closed != (s.Next == nil) {
		return nil, errors.New("what is saved of it is damaged")
	}
	return s, nil
}

// find returns the first occupant that fits, or else a blank one whose Seat is 0.
func (s *state) find(fits func(occupant) bool) *occupant {
	if i := slices.IndexFunc(s.Occupants, fits); i >= 0 {
		return &s.Occupants[i]
	}
	return &occupant{}
}

func (s *state) at(seat int) *occupant {
	return s.find(func(o occupant) bool { return o.Seat == seat })
}

// seatOf is 0 for a player who does not sit here.
func (s *state) seatOf(player string) int {
	return s.find(func(o occupant) bool { return o.isPerson() && o.Player == player }).Seat
}

func (s *state) people() int { return len(s.Occupants) - len(s.bots()) }

// bots returns their seats.
func (s *state) bots() []int {
	var seats []int
	for _, o := range s.Occupants {
		if !o.isPerson() {
			seats = append(seats, o.Seat)
		}
	}
	return seats
}

// peopleAmong keeps the seats that have a person in them.
func (s *state) peopleAmong(seats []int) []int {
	return slices.DeleteFunc(slices.Clone(seats), func(seat int) bool { return !s.at(seat).isPerson() })
}

func (s *state) freeSeats(count int) []int {
	var free []int
	for seat := 1; seat <= count; seat++ {
		if s.at(seat).Seat == 0 {
			free = append(free, seat)
		}
	}
	return free
}

// remember keeps the latest commits that fit one burst. A reader who has stalled holds on to them.
func (s *state) remember(events store.Events) {
	const kept = 8
	if len(events.Lines) == 0 {
		return
	}
	recent, size := append(slices.Clip(s.recent), events), 0
	first := len(recent)
	for ; first > 0 && len(recent)-first < kept; first-- {
		if size += len(recent[first-1].Lines); size > burstBytes {
			break
		}
	}
	s.recent = slices.Clone(recent[first:])
}
