package sqlite

import (
	"bytes"
	"database/sql"
	"errors"

	"github.com/baccarat/baccarat/internal/table/store"
)

// eventsInPack are about twenty coups of a full table, and 150 KB. More would compress little
// better, and a reader who starts among them has to unpack them all.
const eventsInPack = 512

const insertEvents = `INSERT INTO events (table_id, first, last, lines) VALUES (?, ?, ?, ?)`

func (tx *transaction) saveEvents(table string, e store.Events) {
	tx.exec(insertEvents, table, e.First, e.Last, e.Lines)
	if e.Last/eventsInPack > (e.First-1)/eventsInPack {
		tx.backlog.tables = append(tx.backlog.tables, table)
	}
}

func eventsColumns(e *store.Events) []any { return []any{&e.First, &e.Last, (*sql.RawBytes)(&e.Lines)} }

const selectEvents = `SELECT first, last, lines FROM events WHERE table_id = ? AND last > ? ORDER BY last`

// Events is [store.Store.Events].
func (s *Store) Events(table string, after, upTo int64, read func(store.Events) (more bool)) error {
	var damage error
	err := while(s.read, eventsColumns, func(e store.Events) bool {
		if e.Lines, damage = unsqueeze(e.Lines); damage != nil || e.First > upTo {
			return false
		}
		for ; e.Last > upTo; e.Last-- { // a pack may go on past the last that is wanted
			e.Lines = e.Lines[:1+bytes.LastIndexByte(e.Lines[:len(e.Lines)-1], '\n')]
		}
		return read(e) && e.Last < upTo
	}, selectEvents, table, after)
	return errors.Join(err, damage)
}

// packEvents makes one pack of a table's oldest loose events. It ends with the commit that
// reaches a multiple of eventsInPack, or with the last of a closed table.
func (s *Store) packEvents(table string) (packed int, _ error) {
	from, err := one(s.read, single[int64], `SELECT packed FROM tables WHERE id = ?`, table)
	if err != nil {
		return 0, err
	}
	pack, full := store.Events{First: from + 1, Last: from}, false
	err = while(s.read, eventsColumns, func(e store.Events) bool {
		pack.Last, pack.Lines = e.Last, append(pack.Lines, e.Lines...)
		full = pack.Last/eventsInPack > from/eventsInPack
		return !full
	}, selectEvents, table, from)
	if err == nil && !full {
		full, err = one(s.read, single[bool], `SELECT closed AND last_event = ? FROM tables JOIN table_states ON table_id = id WHERE id = ?`, pack.Last, table)
	}
	if err != nil || !full || pack.Last == from {
		return 0, err
	}
	lines := squeeze(pack.Lines)
	return int(pack.Last - from), s.commit(func(tx *transaction) {
		tx.exec(`DELETE FROM events WHERE table_id = ? AND last > ? AND last <= ?`, table, from, pack.Last)
		tx.exec(insertEvents, table, pack.First, pack.Last, lines)
		tx.exec(`UPDATE tables SET packed = ? WHERE id = ?`, pack.Last, table)
	})
}
