package sqlite

import (
	"database/sql"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/internal/table/store"
	"github.com/baccarat/baccarat/money"
)

// Books is what a check of the ledger finds. Where they balance, Issued is the
// sum of Wallets, AtTables and House.
type Books struct {
	Entries int64 `json:"entries"`
	Players int   `json:"players"`
	Tables  int   `json:"tables"`
	// Issued is what the cashier and the bots have brought in, by the ledger.
	Issued money.Amount `json:"issued"`
	// These three are read from the wallets and the saved tables, not from the ledger.
	Wallets  money.Amount `json:"wallets"`
	AtTables money.Amount `json:"at_tables"`
	House    money.Amount `json:"house"`
	Faults   []string     `json:"faults"`
}

// Check adds up the whole ledger and compares each account with the wallet or
// the saved table that holds it. It reads one moment, so a server may be running.
func Check(dir string) (Books, error) {
	db, err := openExisting(dir)
	if err != nil {
		return Books{}, err
	}
	defer func() { _ = db.Close() }() // nothing was written
	tx, err := db.Begin()
	if err != nil {
		return Books{}, err
	}
	defer func() { _ = tx.Rollback() }()
	a := audit{Books: Books{Faults: []string{}}, tx: tx, entered: map[store.Account]money.Amount{}, held: map[store.Account]money.Amount{}}
	if err := a.checkFile(); len(a.Faults) > 0 {
		return a.Books, nil
	} else if err != nil {
		return Books{}, cannotOpen(filepath.Join(dir, FileName), err)
	}
	if err := errors.Join(a.checkCompressed(), a.addEntries(), a.addWallets(), a.addTables()); err != nil {
		return Books{}, fmt.Errorf("reading the database in %s: %w", dir, err)
	}
	a.compare()
	return a.Books, nil
}

type audit struct {
	Books
	tx            *sql.Tx
	entered, held map[store.Account]money.Amount
}

func (a *audit) fault(format string, args ...any) {
	a.Faults = append(a.Faults, fmt.Sprintf(format, args...))
}

func (a *audit) checkFile() error {
	return each(a.tx, single[string], func(line string) {
		if line != "ok" {
			a.fault("the database is damaged: %s", line)
		}
	}, `PRAGMA quick_check`)
}

// checkCompressed holds the history and the replies to their checksums.
func (a *audit) checkCompressed() (err error) {
	for _, c := range [][2]string{{"events", "lines"}, {"coups", "result"}, {"plays", "payments"}, {"receipts", "reply"}, {"receipts", "results"}} {
		err = errors.Join(err, each(a.tx, blobColumns, func(row blob) {
			if _, err := unsqueeze(row.data); err != nil {
				a.fault("row %d of %s: %v", row.id, c[0], err)
			}
		}, fmt.Sprintf(`SELECT rowid, %s FROM %s`, c[1], c[0])))
	}
	return err
}

func (a *audit) addEntries() error {
	add := func(e keptEntry) {
		a.Entries++
		a.entered[e.from] -= money.Amount(e.cents)
		a.entered[e.to] += money.Amount(e.cents)
	}
	// No server of this release may have opened it yet.
	hasPacks, err := one(a.tx, single[bool], `SELECT count(*) FROM sqlite_schema WHERE name = 'entry_packs'`)
	if hasPacks {
		err = each(a.tx, blobColumns, func(pack blob) {
			if err := unpackEntries(pack.data, add); err != nil {
				a.fault("the pack of entries up to %d: %v", pack.id, err)
			}
		}, `SELECT last, lines FROM entry_packs`)
	}
	return errors.Join(err, each(a.tx, entryColumns, add, selectEntries))
}

func (a *audit) addWallets() error {
	return each(a.tx, playerColumns, func(p store.Player) {
		a.Players++
		a.hold(store.Wallet(p.ID), p.Balance, &a.Wallets)
	}, `SELECT id, name, balance FROM players`)
}

func (a *audit) addTables() error {
	return each(a.tx, stateColumns, func(s store.State) {
		a.Tables++
		table, err := game.Restore(s.Snapshot)
		if err != nil {
			a.fault("table %s: %v", s.Table, err)
			return
		}
		at := func(place game.Place, seat int) store.Account {
			return store.AtTable(s.Table, game.Account{Place: place, Seat: seat})
		}
		view := table.View(0)
		a.hold(at(game.PlaceHouse, 0), view.House, &a.House)
		if view.Banker != 0 { // or else Bank is only an offer
			a.hold(at(game.PlaceBank, 0), view.Bank, &a.AtTables)
		}
		for _, seat := range view.Seats {
			a.hold(at(game.PlaceStack, seat.Number), seat.Stack, &a.AtTables)
			for _, stake := range seat.Stakes {
				a.hold(at(game.PlaceStake, seat.Number), stake.Amount, &a.AtTables)
			}
		}
	}, `SELECT table_id, last_event, room, snapshot FROM table_states`)
}

func (a *audit) hold(account store.Account, amount money.Amount, total *money.Amount) {
	a.held[account] += amount
	*total += amount
}

func (a *audit) compare() {
	a.Issued = -a.entered[store.Cashier] - a.entered[store.Bots]
	accounts := maps.Clone(a.entered)
	maps.Copy(accounts, a.held)
	for _, account := range slices.Sorted(maps.Keys(accounts)) {
		if account != store.Cashier && account != store.Bots && a.entered[account] != a.held[account] {
			a.fault("%s holds %s, but its entries add up to %s", account, a.held[account], a.entered[account])
		}
	}
}
