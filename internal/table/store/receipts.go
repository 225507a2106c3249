package store

import (
	"time"

	"github.com/baccarat/baccarat/say"
)

// Receipt is the first reply to a request that came with a key.
type Receipt struct {
	Player, Key string
	// Request is a hash of what was asked.
	Request []byte
	// Refusal is the kind of a refusal, whose reason is then the Reply.
	Refusal string
	Reply   []byte
	Say     say.Phrase
	// Applied counts the commands that a refused batch kept.
	Applied int
	// Results stand in for a view's scoreboards, which are ten times their size.
	Results []byte
}

func (tx *transaction) saveReceipt(r Receipt) {
	var why any
	if r.Refusal != "" {
		why = tx.json(r.Say)
	}
	tx.exec(`INSERT INTO receipts (at, player_id, key, request, refusal, reply, say, applied, results) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		tx.now, r.Player, r.Key, r.Request, r.Refusal, r.Reply, why, r.Applied, r.Results)
}

// Receipt finds the receipt for one of a player's keys.
func (s *Store) Receipt(player, key string) (Receipt, error) {
	return one(s.read, func(r *Receipt) []any {
		return []any{&r.Request, &r.Refusal, &r.Reply, fromJSON{&r.Say}, &r.Applied, &r.Results}
	},
		`SELECT request, refusal, reply, say, applied, results FROM receipts WHERE player_id = ? AND key = ?`, player, key)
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
