package sqlite

import (
	"database/sql"
	"encoding/json"
	"errors"
	"time"

	"github.com/baccarat/baccarat/internal/table/store"
)

// maxBatch is the most changes that share one commit.
const maxBatch = 512

type pending struct {
	write func(*transaction)
	done  chan error
}

// Commit returns once the change is on the disk. Changes that wait together
// share one transaction, and so one sync. After an error nothing has changed.
func (s *Store) Commit(c *store.Change) error { return s.commit(writerOf(c)) }

func writerOf(c *store.Change) func(*transaction) { return func(tx *transaction) { tx.write(c) } }

func (s *Store) commit(write func(*transaction)) error {
	p := &pending{write: write, done: make(chan error, 1)}
	s.closing.RLock()
	if s.closed {
		s.closing.RUnlock()
		return errors.New("the database is closed")
	}
	s.queue <- p
	s.closing.RUnlock()
	return <-p.done
}

func (s *Store) writeBatches() {
	defer close(s.stopped)
	for first := range s.queue {
		batch := []*pending{first}
		for len(batch) < maxBatch && len(s.queue) > 0 {
			batch = append(batch, <-s.queue)
		}
		s.writeBatch(batch)
	}
}

func (s *Store) writeBatch(batch []*pending) {
	tx := &transaction{statements: s.write, now: time.Now().UnixMilli(), err: s.log.makeRoom(s.write)}
	tx.exec("BEGIN IMMEDIATE")
	began := tx.err == nil
	for _, p := range batch {
		p.write(tx)
	}
	if tx.exec("COMMIT"); tx.err != nil {
		_, _ = s.write.db.Exec("ROLLBACK") // fails where SQLite has rolled back by itself
	}
	s.players.forget(tx.touched)
	if tx.err == nil {
		s.packer.add(tx.backlog)
	} else if !began || len(batch) == 1 {
		s.failures.Add(int64(len(batch)))
	}
	if tx.shrank { // which happens as the log is copied into it
		_, _ = s.write.db.Exec(`PRAGMA wal_checkpoint(PASSIVE)`) // the next checkpoint will do as well
	}
	for i, p := range batch {
		if tx.err != nil && began && len(batch) > 1 {
			// Each tries alone, so that one table's bad change does not fail the others.
			s.writeBatch(batch[i : i+1])
		} else {
			p.done <- tx.err
		}
	}
}

// transaction does nothing after its first error.
type transaction struct {
	statements *statements
	now        int64
	shrank     bool     // the file can be cut short
	backlog    backlog  // what it makes ready to pack
	touched    []string // the players whose name or wallet it changes
	err        error
}

// exec gives the number of rows that it changed, and the id of the last that it added.
func (tx *transaction) exec(query string, args ...any) (rows, id int64) {
	if tx.err != nil {
		return 0, 0
	}
	var statement *sql.Stmt
	if statement, tx.err = tx.statements.get(query); tx.err != nil {
		return 0, 0
	}
	var result sql.Result
	if result, tx.err = statement.Exec(args...); tx.err == nil {
		rows, _ = result.RowsAffected() // the driver has both at hand
		id, _ = result.LastInsertId()
	}
	return rows, id
}

// json encodes a value for a column.
func (tx *transaction) json(value any) (data []byte) {
	if tx.err == nil {
		data, tx.err = json.Marshal(value)
	}
	return data
}

// fromMillis scans a column that holds a time.
type fromMillis struct{ into *time.Time }

func (c fromMillis) Scan(column any) error {
	millis, _ := column.(int64)
	*c.into = time.UnixMilli(millis).UTC()
	return nil
}

func (tx *transaction) write(c *store.Change) {
	if c.Joined != nil {
		tx.join(c.Joined)
	}
	if c.Renamed != nil {
		tx.rename(c.Renamed)
	}
	if c.Table != nil {
		tx.saveTable(c.Table)
	}
	if c.State != nil {
		tx.saveState(c.State, c.Events)
		tx.saveHistory(c)
	}
	for _, entry := range c.Entries {
		tx.enter(entry)
	}
	for _, receipt := range c.Receipts {
		tx.saveReceipt(receipt)
	}
}
