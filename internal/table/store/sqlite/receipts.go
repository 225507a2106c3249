package sqlite

import (
	"time"

	"github.com/baccarat/baccarat/internal/table/store"
)

func (tx *transaction) saveReceipt(r store.Receipt) {
	var why any
	if r.Refusal != "" {
		why = tx.json(r.Say)
	}
	tx.exec(`INSERT INTO receipts (at, player_id, key, request, refusal, reply, say, applied, results) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		tx.now, r.Player, r.Key, r.Request, r.Refusal, r.Reply, why, r.Applied, r.Results)
}

// Receipt is [store.Store.Receipt].
func (s *Store) Receipt(player, key string) (store.Receipt, error) {
	return one(s.read, func(r *store.Receipt) []any {
		return []any{&r.Player, &r.Key, &r.Request, &r.Refusal, &r.Reply, fromJSON{&r.Say}, &r.Applied, &r.Results}
	},
		`SELECT player_id, key, request, refusal, reply, say, applied, results FROM receipts WHERE player_id = ? AND key = ?`, player, key)
}

// ForgetReceipts drops the receipts from before a time, a few to a commit so
// that no table waits long.
func (s *Store) ForgetReceipts(before time.Time) error {
	for {
		var dropped int64
		err := s.commit(func(tx *transaction) {
			dropped = tx.exec(`DELETE FROM receipts WHERE id IN (SELECT id FROM receipts ORDER BY id LIMIT 200) AND at < ?`, before.UnixMilli())
		})
		if err != nil || dropped == 0 {
			return err
		}
	}
}
