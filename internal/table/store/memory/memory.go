// Package memory is a [store.Store] for where there is no database. It lasts as long as its
// process, or as a [Shelf] that it is put on. It keeps the wallets but not the ledger's
// entries, which nothing there reads, and only the latest of the history.
package memory

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/baccarat/baccarat/internal/table/store"
	"github.com/baccarat/baccarat/money"
)

// Store is empty at its zero value.
type Store struct {
	mu  sync.RWMutex
	all sorted
	shelved
}

func tokenKey(token string) string { return fmt.Sprintf("token/%x", sha256.Sum256([]byte(token))) }

// draft is the records that a change writes.
type draft struct {
	all     *sorted
	changes Records
	players map[string]*store.Standing
	now     time.Time
}

// Commit is [store.Store.Commit].
func (s *Store) Commit(c *store.Change) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	d := &draft{all: &s.all, changes: Records{}, players: map[string]*store.Standing{}, now: time.Now().UTC().Truncate(time.Millisecond)}
	if err := cmp.Or(d.writePlayers(c), d.writeReceipts(c.Receipts), d.writeTable(c)); err != nil {
		return err
	}
	for id, player := range d.players {
		d.changes.put(keyOf("player", id), player)
	}
	return s.keep(d.changes)
}

func (d *draft) has(key string) bool { return d.changes[key] != "" || d.all.Records[key] != "" }

// player gives one whose changes are kept.
func (d *draft) player(id string) (*store.Standing, error) {
	if d.players[id] == nil {
		player, err := get[store.Standing](d.all.Records, keyOf("player", id))
		if err != nil {
			return nil, fmt.Errorf("player %s: %s", id, err.Error()) // a fault, and no failed search
		}
		d.players[id] = &player
	}
	return d.players[id], nil
}

func (d *draft) writePlayers(c *store.Change) error {
	if g := c.Joined; g != nil {
		if d.has(keyOf("player", g.ID)) {
			return fmt.Errorf("player %s has joined already", g.ID)
		}
		d.players[g.ID] = &store.Standing{Player: store.Player{ID: g.ID, Name: g.Name}}
		d.changes.put(tokenKey(g.Token), g.ID)
	}
	if c.Renamed != nil {
		player, err := d.player(c.Renamed.ID)
		if err != nil {
			return err
		}
		player.Name = c.Renamed.Name
	}
	for _, e := range c.Entries {
		if err := cmp.Or(d.credit(e.From, -e.Amount), d.credit(e.To, e.Amount)); err != nil {
			return err
		}
	}
	return nil
}

func (d *draft) credit(account store.Account, amount money.Amount) error {
	id, isWallet := account.Player()
	if !isWallet {
		return nil
	}
	player, err := d.player(id)
	if err != nil {
		return err
	}
	if player.Balance += amount; player.Balance < 0 {
		return fmt.Errorf("%s would go below zero", account)
	}
	return nil
}

func (d *draft) writeReceipts(receipts []store.Receipt) error {
	for _, r := range receipts {
		key := keyOf("receipt", r.Player, r.Key)
		if d.has(key) {
			return fmt.Errorf("the key %q has a receipt already", r.Key)
		}
		d.changes.put(key, receipt{r, d.now})
	}
	return nil
}

func (d *draft) writeTable(c *store.Change) error {
	if c.Table != nil {
		d.changes.put(keyOf("table", c.Table.ID), table{*c.Table, d.now})
	}
	if c.State == nil {
		return nil
	}
	id := c.State.Table
	if !d.has(keyOf("table", id)) {
		return fmt.Errorf("table %s was never opened", id)
	}
	d.changes.put(keyOf("state", id), c.State)
	if len(c.Events.Lines) > 0 {
		d.dropEvents(id, c.Events.First)
		d.changes.put(keyOf("events", id, c.Events.Last), c.Events)
	}
	for _, shoe := range c.Shoes {
		d.changes.put(keyOf("shoe", id, shoe.Number), shoe)
	}
	for _, coup := range c.Coups {
		d.changes.put(keyOf("coup", id, coup.Shoe, coup.Number), coup)
	}
	if len(c.Plays)+len(c.Sittings) == 0 {
		return nil
	}
	return d.writeParts(c)
}

// writeParts notes each person's part in the coups and shoes of a change.
func (d *draft) writeParts(c *store.Change) error {
	t, err := get[table](d.changes, keyOf("table", c.State.Table))
	if err != nil {
		t, err = get[table](d.all.Records, keyOf("table", c.State.Table))
	}
	lastID, idErr := get[int64](d.all.Records, "last-id")
	if err != nil || idErr != nil && !errors.Is(idErr, store.ErrNotFound) {
		return cmp.Or(err, idErr)
	}
	next := func(kind, player string, shoe int) (key string, _ store.Past) {
		lastID++
		d.changes.put("last-id", lastID)
		return keyOf(kind, player, lastID, t.ID, shoe), store.Past{ID: lastID, At: d.now, Table: t.ID, Rules: t.Rules, Shoe: shoe}
	}
	for _, played := range c.Plays {
		p, err := d.player(played.Player)
		if err != nil {
			return err
		}
		staked, net := played.Sums()
		p.Staked, p.Net, p.ExpectedCost = p.Staked+staked, p.Net+net, p.ExpectedCost+played.ExpectedCost
		key, past := next("play", played.Player, played.Shoe)
		d.changes.put(key, play{past, played})
	}
	for i, sitting := range c.Sittings {
		if slices.Contains(c.Sittings[:i], sitting) || slices.ContainsFunc(d.all.under("sitting", sitting.Player), isOfShoe(t.ID, sitting.Shoe)) {
			continue
		}
		d.changes.put(next("sitting", sitting.Player, sitting.Shoe))
		d.dropOldShoes(sitting.Player)
	}
	return nil
}

// isOfShoe tests the key of a play or a sitting.
func isOfShoe(table string, shoe int) func(key string) bool {
	end := "/" + keyOf(table, shoe)
	return func(key string) bool { return strings.HasSuffix(key, end) }
}

// ForgetReceipts is [store.Store.ForgetReceipts].
func (s *Store) ForgetReceipts(before time.Time) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	old := Records{}
	for _, key := range s.all.under("receipt") {
		if r, _ := get[receipt](s.all.Records, key); r.At.Before(before) { // as a damaged one is
			old[key] = ""
		}
	}
	return s.keep(old)
}
