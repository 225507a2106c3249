package sqlite

import (
	"bytes"
	"encoding/json"
	"fmt"

	"github.com/baccarat/baccarat/internal/table/store"
	"github.com/baccarat/baccarat/money"
)

func (tx *transaction) enter(e store.Entry) {
	_, id := tx.exec(`INSERT INTO entries (at, reason, from_account, to_account, amount) VALUES (?, ?, ?, ?, ?)`,
		tx.now, e.Reason, string(e.From), string(e.To), int64(e.Amount))
	tx.backlog.entries = tx.backlog.entries || id%entriesInPack == 1
	tx.credit(e.From, -e.Amount)
	tx.credit(e.To, e.Amount)
}

// credit keeps a wallet's balance. The balances at a table are in its snapshot.
func (tx *transaction) credit(account store.Account, amount money.Amount) {
	player, isWallet := account.Player()
	if !isWallet {
		return
	}
	tx.touched = append(tx.touched, player)
	if rows, _ := tx.exec(`UPDATE players SET balance = balance + ? WHERE id = ?`, int64(amount), player); rows == 0 && tx.err == nil {
		tx.err = fmt.Errorf("%s belongs to no player", account)
	}
}

// entriesInPack are about 50 coups of a full table.
const entriesInPack = 1024

// keptEntry is a row of the ledger.
type keptEntry struct {
	id, at   int64
	reason   string
	from, to store.Account
	cents    int64
}

// entryColumns are also the items of its line in a pack.
func entryColumns(e *keptEntry) []any {
	return []any{&e.id, &e.at, &e.reason, &e.from, &e.to, &e.cents}
}

const selectEntries = `SELECT id, at, reason, from_account, to_account, amount FROM entries ORDER BY id`

// packEntries packs the oldest, if there are enough. It leaves one, from which SQLite numbers the next.
func (s *Store) packEntries() (packed int, _ error) {
	entries, err := all(s.read, entryColumns, selectEntries+` LIMIT ?`, entriesInPack+1)
	if err != nil || len(entries) <= entriesInPack {
		return 0, err
	}
	var lines bytes.Buffer
	for _, e := range entries[:entriesInPack] {
		if err := json.NewEncoder(&lines).Encode(entryColumns(&e)); err != nil {
			return 0, err
		}
	}
	last, pack := entries[entriesInPack-1].id, squeeze(lines.Bytes())
	return entriesInPack, s.commit(func(tx *transaction) {
		tx.exec(`INSERT INTO entry_packs (last, lines) VALUES (?, ?)`, last, pack)
		tx.exec(`DELETE FROM entries WHERE id <= ?`, last)
	})
}

// unpackEntries visits those of one pack.
func unpackEntries(pack []byte, visit func(keptEntry)) error {
	lines, err := unsqueeze(pack)
	for line := range bytes.Lines(lines) {
		var e keptEntry
		if err := json.Unmarshal(line, new(entryColumns(&e))); err != nil {
			return err
		}
		visit(e)
	}
	return err
}
