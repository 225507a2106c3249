package sqlite

import (
	"github.com/baccarat/baccarat/internal/table/store"
)

const listingNames = "id, name, rules, game, pace, seat_count, people, bots"

func listingColumns(l *store.Listing) []any {
	return []any{&l.ID, &l.Name, &l.Rules, &l.Game, &l.Pace, &l.SeatCount, &l.People, &l.Bots}
}

func (tx *transaction) saveTable(t *store.Table) {
	tx.exec(`INSERT INTO tables (`+listingNames+`, opener, listed, closed, changed_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
		ON CONFLICT DO UPDATE SET people = excluded.people, bots = excluded.bots, closed = excluded.closed, changed_at = excluded.changed_at`,
		t.ID, t.Name, t.Rules, t.Game, t.Pace, t.SeatCount, t.People, t.Bots, t.Opener, t.Listed, t.Closed, tx.now)
	if t.Closed {
		tx.backlog.tables = append(tx.backlog.tables, t.ID)
	}
	tx.exec(`DELETE FROM seats WHERE table_id = ?`, t.ID)
	for _, player := range t.Seated {
		tx.exec(`INSERT INTO seats (table_id, player_id) VALUES (?, ?)`, t.ID, player)
	}
}

func (tx *transaction) saveState(s *store.State, events store.Events) {
	tx.exec(`INSERT INTO table_states (table_id, last_event, room, snapshot) VALUES (?, ?, ?, ?)
		ON CONFLICT DO UPDATE SET last_event = excluded.last_event, room = excluded.room, snapshot = excluded.snapshot`,
		s.Table, s.LastEvent, s.Room, s.Snapshot)
	if len(events.Lines) > 0 {
		tx.saveEvents(s.Table, events)
	}
}

// Table is [store.Store.Table].
func (s *Store) Table(id string) (store.Table, store.State, error) {
	table, err := one(s.read, func(t *store.Table) []any { return append(listingColumns(&t.Listing), &t.Opener, &t.Listed, &t.Closed) },
		`SELECT `+listingNames+`, opener, listed, closed FROM tables WHERE id = ?`, id)
	if err != nil {
		return store.Table{}, store.State{}, err
	}
	state, err := one(s.read, stateColumns, `SELECT table_id, last_event, room, snapshot FROM table_states WHERE table_id = ?`, id)
	return table, state, err
}

func stateColumns(s *store.State) []any { return []any{&s.Table, &s.LastEvent, &s.Room, &s.Snapshot} }

// Lobby is [store.Store.Lobby].
func (s *Store) Lobby(limit int) ([]store.Listing, error) {
	return all(s.read, listingColumns,
		`SELECT `+listingNames+` FROM tables WHERE NOT closed AND listed ORDER BY people DESC, changed_at DESC LIMIT ?`, limit)
}

// CountOpen is [store.Store.CountOpen].
func (s *Store) CountOpen(opener string) (total, own int, err error) {
	counts, err := one(s.read, func(n *[2]int) []any { return []any{&n[0], &n[1]} },
		`SELECT count(*), count(*) FILTER (WHERE opener = ?) FROM tables WHERE NOT closed`, opener)
	return counts[0], counts[1], err
}

// Tables is [store.Store.Tables].
func (s *Store) Tables(f store.Filter) ([]string, error) {
	switch {
	case f.Player != "":
		return all(s.read, single[string], `SELECT table_id FROM seats WHERE player_id = ? ORDER BY table_id`, f.Player)
	case !f.EmptySince.IsZero():
		return all(s.read, single[string], `SELECT id FROM tables WHERE NOT closed AND people = 0 AND changed_at < ? ORDER BY +id`, f.EmptySince.UnixMilli()) // + keeps to the index of open tables
	}
	return all(s.read, single[string], `SELECT DISTINCT table_id FROM seats ORDER BY table_id`)
}
