package store

import (
	"time"

	"github.com/baccarat/baccarat/house"
)

// Listing is what the lobby shows of a table.
type Listing struct {
	ID        string     `json:"id"`
	Name      string     `json:"name"`
	Rules     string     `json:"rules"`
	Game      house.Game `json:"game"`
	Pace      string     `json:"pace"`
	SeatCount int        `json:"seat_count"`
	People    int        `json:"people"`
	Bots      int        `json:"bots"`
}

// Table is the part of a table that seldom changes.
type Table struct {
	Listing
	Opener         string
	Listed, Closed bool
	// Seated are the players who sit there. It is written, and not read back.
	Seated []string
}

// State is a table as its last command left it.
type State struct {
	Table     string
	LastEvent int64
	// Room is who sits where and the sealed shoes; Snapshot is the game's.
	Room, Snapshot []byte
}

// Events are the events of one commit, numbered from First to Last.
type Events struct {
	First, Last int64
	// Lines has each event as JSON, with a newline after it.
	Lines []byte
}

// Filter picks among the open tables. Its zero value picks those where any person sits.
type Filter struct {
	// Player, if given, picks those where this player sits.
	Player string
	// EmptySince, if given, picks those where no person has sat since then.
	EmptySince time.Time
}
