package sqlite

import (
	"fmt"
	"math"
	"time"

	"github.com/baccarat/baccarat/internal/table/store"
)

func (tx *transaction) saveReceipt(r store.Receipt) {
	var why any
	if r.Refusal != "" {
		why = tx.json(r.Say)
	}
	tx.exec(`INSERT INTO receipts (at, player_id, key, request, refusal, reply, say, applied, results) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		tx.now, r.Player, r.Key, r.Request, r.Refusal, squeeze(r.Reply), why, r.Applied, squeeze(r.Results))
}

// Receipt is [store.Store.Receipt].
func (s *Store) Receipt(player, key string) (store.Receipt, error) {
	return one(s.read, func(r *store.Receipt) []any {
		return []any{&r.Player, &r.Key, &r.Request, &r.Refusal, unsqueezed{&r.Reply}, fromJSON{&r.Say}, &r.Applied, unsqueezed{&r.Results}}
	},
		`SELECT player_id, key, request, refusal, reply, say, applied, results FROM receipts WHERE player_id = ? AND key = ?`, player, key)
}

// ForgetReceipts drops the receipts from before a time, a few to a commit so
// that no table waits long. Then it gives their space back.
func (s *Store) ForgetReceipts(before time.Time) error {
	for {
		var dropped int64
		err := s.commit(func(tx *transaction) {
			dropped, _ = tx.exec(`DELETE FROM receipts WHERE id IN (SELECT id FROM receipts ORDER BY id LIMIT 200) AND at < ?`, before.UnixMilli())
		})
		if err != nil {
			return err
		} else if dropped == 0 {
			return s.shrink()
		}
	}
}

// shrink moves the free pages to the end of the file, a few to a commit, and cuts them off.
func (s *Store) shrink() error {
	const pagesInCommit = 100
	before := math.MaxInt
	for {
		free, err := one(s.read, single[int], `PRAGMA freelist_count`)
		if err != nil || free == 0 && before == math.MaxInt {
			return err
		}
		if free == 0 || free >= before { // which a file that was never compacted stays at
			return s.commit(func(tx *transaction) { tx.shrank = true })
		}
		before = free
		err = s.commit(func(tx *transaction) {
			if tx.err == nil { // it frees a page for each row that is read
				tx.err = each(tx.statements, func(*int) []any { return nil }, func(int) {}, fmt.Sprintf(`PRAGMA incremental_vacuum(%d)`, pagesInCommit))
			}
		})
		if err != nil {
			return err
		}
	}
}
