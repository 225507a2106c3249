package store

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/money"
)

// Account is a place in the ledger.
type Account string

// The two accounts that issue chips, and so stand below zero.
const (
	Cashier Account = "cashier" // fills wallets
	Bots    Account = "bots"    // is the pocket of every bot
)

const walletPrefix = "wallet:"

// Wallet is a player's account.
func Wallet(player string) Account { return Account(walletPrefix + player) }

// AtTable is a stack, a seat's stakes, the bank or the house's winnings at a table.
func AtTable(table string, a game.Account) Account {
	name := "table:" + table + ":" + string(a.Place)
	if a.Seat != 0 {
		name += ":" + strconv.Itoa(a.Seat)
	}
	return Account(name)
}

// Entry moves an amount above zero between two accounts. It is one row, so no
// crash can part a debit from its credit.
type Entry struct {
	Reason   string
	From, To Account
	Amount   money.Amount
}

func (tx *transaction) enter(e Entry) {
	tx.exec(`INSERT INTO entries (at, reason, from_account, to_account, amount) VALUES (?, ?, ?, ?, ?)`,
		tx.now, e.Reason, string(e.From), string(e.To), int64(e.Amount))
	tx.credit(e.From, -e.Amount)
	tx.credit(e.To, e.Amount)
}

// credit keeps a wallet's balance. The balances at a table are in its snapshot.
func (tx *transaction) credit(account Account, amount money.Amount) {
	player, isWallet := strings.CutPrefix(string(account), walletPrefix)
	if !isWallet {
		return
	}
	tx.touched = append(tx.touched, player)
	if tx.exec(`UPDATE players SET balance = balance + ? WHERE id = ?`, int64(amount), player) == 0 && tx.err == nil {
		tx.err = fmt.Errorf("%s belongs to no player", account)
	}
}
