package sqlite

import (
	"fmt"

	"github.com/baccarat/baccarat/internal/table/store"
	"github.com/baccarat/baccarat/money"
)

func (tx *transaction) enter(e store.Entry) {
	tx.exec(`INSERT INTO entries (at, reason, from_account, to_account, amount) VALUES (?, ?, ?, ?, ?)`,
		tx.now, e.Reason, string(e.From), string(e.To), int64(e.Amount))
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
	if tx.exec(`UPDATE players SET balance = balance + ? WHERE id = ?`, int64(amount), player) == 0 && tx.err == nil {
		tx.err = fmt.Errorf("%s belongs to no player", account)
	}
}
