// Package store says what hosted tables keep, and asks nothing of where. A store keeps
// what happened, as it was told, and works nothing out again from rules.
package store

import (
	"errors"
	"time"
)

// Store is a place for players and tables. It is safe for concurrent use, shares no
// memory with its callers, and passes the tests in this folder.
type Store interface {
	// Commit returns once the change is kept. After an error nothing has changed. It
	// fails if a wallet would go below zero, or a player or a receipt would be there twice.
	Commit(*Change) error

	// Authenticate returns the id of the player who holds a token.
	Authenticate(token string) (string, error)
	// Player has every change whose Commit has returned.
	Player(id string) (Player, error)
	// Standing may cost more, and is never older than what an earlier call has read.
	Standing(id string) (Standing, error)
	// Receipt finds the receipt for one of a player's keys.
	Receipt(player, key string) (Receipt, error)
	ForgetReceipts(before time.Time) error

	Table(id string) (Table, State, error)
	// Tables returns the ids of those that pass a filter, in order.
	Tables(Filter) ([]string, error)
	// Lobby returns the open, listed tables, the fullest first.
	Lobby(limit int) ([]Listing, error)
	// CountOpen counts the open tables: all of them, and those that one player opened.
	CountOpen(opener string) (total, own int, err error)
	// Events hands over the commits, or packs of them, that hold the events from after+1 to upTo, the
	// earliest first, for as long as read wants more. Their lines last only until it returns.
	Events(table string, after, upTo int64, read func(Events) (more bool)) error

	// Shoe finds one of a table's shoes, with its finished coups in order.
	Shoe(table string, number int) (Shoe, []Coup, error)
	PastCoups(player string, page Page) ([]PastCoup, error)
	PastShoes(player string, page Page) ([]PastShoe, error)
}

// ErrNotFound is the error for a player, receipt, table or shoe that is not there.
var ErrNotFound = errors.New("not found")

// Change is facts that are kept together or not at all. Any part may be empty.
type Change struct {
	// Joined is a new player, and Renamed a player with a new name.
	Joined  *Guest
	Renamed *Player
	// Table is set when a table opens or closes, or who sits at it changes.
	Table *Table
	// State is the table that the events, shoes, coups, plays and sittings belong to.
	State    *State
	Events   Events
	Shoes    []Shoe
	Coups    []Coup
	Plays    []Play
	Sittings []Sitting
	Entries  []Entry
	Receipts []Receipt
}
