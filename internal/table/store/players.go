package store

import (
	"strconv"
	"strings"

	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/internal/outlook"
	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/say"
)

// Guest is a new player. A store keeps only a hash of the token.
type Guest struct {
	ID, Name, Token string
}

// Player is a person and their wallet.
type Player struct {
	ID, Name string
	Balance  money.Amount
}

// Standing is a player with the sums of all their settled stakes.
type Standing struct {
	Player
	Staked, Net  money.Amount
	ExpectedCost outlook.Cost
}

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

// Player is the one whose wallet this is, if it is one.
func (a Account) Player() (id string, isWallet bool) {
	return strings.CutPrefix(string(a), walletPrefix)
}

// AtTable is a stack, a seat's stakes, the bank or the house's winnings at a table.
func AtTable(table string, a game.Account) Account {
	name := "table:" + table + ":" + string(a.Place)
	if a.Seat != 0 {
		name += ":" + strconv.Itoa(a.Seat)
	}
	return Account(name)
}

// Entry moves an amount above zero between two accounts. It is one fact, so no
// crash can part a debit from its credit.
type Entry struct {
	Reason   string
	From, To Account
	Amount   money.Amount
}
