package store

import (
	"database/sql"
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

const listingNames = "id, name, rules, game, pace, seat_count, people, bots"

func listingColumns(l *Listing) []any {
	return []any{&l.ID, &l.Name, &l.Rules, &l.Game, &l.Pace, &l.SeatCount, &l.People, &l.Bots}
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

func (tx *transaction) saveTable(t *Table) {
	tx.exec(`INSERT INTO tables (`+listingNames+`, opener, listed, closed, changed_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
		ON CONFLICT DO UPDATE SET people = excluded.people, bots = excluded.bots, closed = excluded.closed, changed_at = excluded.changed_at`,
		t.ID, t.Name, t.Rules, t.Game, t.Pace, t.SeatCount, t.People, t.Bots, t.Opener, t.Listed, t.Closed, tx.now)
	tx.exec(`DELETE FROM seats WHERE table_id = ?`, t.ID)
	for _, player := range t.Seated {
		tx.exec(`INSERT INTO seats (table_id, player_id) VALUES (?, ?)`, t.ID, player)
	}
}

func (tx *transaction) saveState(s *State, events Events) {
	tx.exec(`INSERT INTO table_states (table_id, last_event, room, snapshot) VALUES (?, ?, ?, ?)
		ON CONFLICT DO UPDATE SET last_event = excluded.last_event, room = excluded.room, snapshot = excluded.snapshot`,
		s.Table, s.LastEvent, s.Room, s.Snapshot)
	if len(events.Lines) > 0 {
		tx.exec(`INSERT INTO events (table_id, first, last, lines) VALUES (?, ?, ?, ?)`, s.Table, events.First, events.Last, events.Lines)
	}
}

// Table finds a table by id.
func (s *Store) Table(id string) (Table, error) {
	return one(s.read, func(t *Table) []any { return append(listingColumns(&t.Listing), &t.Opener, &t.Listed, &t.Closed) },
		`SELECT `+listingNames+`, opener, listed, closed FROM tables WHERE id = ?`, id)
}

// State finds a table's state.
func (s *Store) State(table string) (State, error) {
	return one(s.read, stateColumns, `SELECT table_id, last_event, room, snapshot FROM table_states WHERE table_id = ?`, table)
}

func stateColumns(s *State) []any { return []any{&s.Table, &s.LastEvent, &s.Room, &s.Snapshot} }

// Events hands over the commits that hold the events from after+1 to upTo, the earliest
// first, for as long as read wants more. Their lines last only until it returns.
func (s *Store) Events(table string, after, upTo int64, read func(Events) (more bool)) error {
	return while(s.read, func(e *Events) []any { return []any{&e.First, &e.Last, (*sql.RawBytes)(&e.Lines)} }, read,
		`SELECT first, last, lines FROM events WHERE table_id = ? AND last > ? AND last <= ? ORDER BY last`, table, after, upTo)
}

// Lobby returns the open, listed tables, the fullest first.
func (s *Store) Lobby(limit int) ([]Listing, error) {
	return all(s.read, listingColumns,
		`SELECT `+listingNames+` FROM tables WHERE NOT closed AND listed ORDER BY people DESC, changed_at DESC LIMIT ?`, limit)
}

// OpenTables counts the open tables: all of them, and those that one player opened.
func (s *Store) OpenTables(opener string) (total, own int, err error) {
	counts, err := one(s.read, func(n *[2]int) []any { return []any{&n[0], &n[1]} },
		`SELECT count(*), count(*) FILTER (WHERE opener = ?) FROM tables WHERE NOT closed`, opener)
	return counts[0], counts[1], err
}

// OccupiedTables returns the ids of the tables where a person sits.
func (s *Store) OccupiedTables() ([]string, error) {
	return all(s.read, single[string], `SELECT DISTINCT table_id FROM seats`)
}

// TablesOf returns the ids of the tables where a player sits.
func (s *Store) TablesOf(player string) ([]string, error) {
	return all(s.read, single[string], `SELECT table_id FROM seats WHERE player_id = ?`, player)
}

// EmptyTables returns the ids of the open tables where no person has sat since a time.
func (s *Store) EmptyTables(since time.Time) ([]string, error) {
	return all(s.read, single[string], `SELECT id FROM tables WHERE NOT closed AND people = 0 AND changed_at < ?`, since.UnixMilli())
}
