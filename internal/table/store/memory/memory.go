// Package memory is a [store.Store] that lasts as long as its process, for where there
// is no disk. It keeps the wallets but not the ledger's entries, which nothing there reads.
package memory

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/baccarat/baccarat/internal/table/store"
	"github.com/baccarat/baccarat/money"
)

// Store is empty at its zero value. It holds what has a pointer or a list as JSON, so
// that it shares no memory with a caller.
type Store struct {
	mu       sync.RWMutex
	players  map[string]*player
	tokens   map[[sha256.Size]byte]string
	tables   map[string]*table
	receipts map[[2]string]receipt // by player and key
	lastID   int64
}

type player struct {
	store.Standing
	plays    []play
	sittings []store.Past
}

type play struct {
	store.Past
	play frozen[store.Play]
}

type table struct {
	store.Table
	changedAt time.Time
	state     store.State
	events    []store.Events
	shoes     map[int]frozen[store.Shoe]
	coups     map[int][]frozen[store.Coup] // by shoe
}

type receipt struct {
	at      time.Time
	receipt frozen[store.Receipt]
}

type frozen[T any] []byte

func freeze[T any](value T) frozen[T] {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err) // a table has encoded all of it for its events already
	}
	return data
}

func (f frozen[T]) thaw() (value T) {
	_ = json.Unmarshal(f, &value) // freeze wrote it
	return value
}

// Commit is [store.Store.Commit].
func (s *Store) Commit(c *store.Change) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	balances, err := s.check(c)
	if err != nil {
		return err
	}
	if s.players == nil {
		s.players, s.tokens = map[string]*player{}, map[[sha256.Size]byte]string{}
		s.tables, s.receipts = map[string]*table{}, map[[2]string]receipt{}
	}
	now := time.Now().UTC().Truncate(time.Millisecond)
	if g := c.Joined; g != nil {
		s.players[g.ID] = &player{Standing: store.Standing{Player: store.Player{ID: g.ID, Name: g.Name}}}
		s.tokens[sha256.Sum256([]byte(g.Token))] = g.ID
	}
	if c.Renamed != nil && s.players[c.Renamed.ID] != nil {
		s.players[c.Renamed.ID].Name = c.Renamed.Name
	}
	if c.Table != nil {
		s.saveTable(*c.Table, now)
	}
	if c.State != nil {
		s.tables[c.State.Table].save(c)
		s.saveParts(c, now)
	}
	for id, balance := range balances {
		s.players[id].Balance = balance
	}
	for _, r := range c.Receipts {
		s.receipts[[2]string{r.Player, r.Key}] = receipt{now, freeze(r)}
	}
	return nil
}

// check finds all that could stop a change half way, and gives the wallets after it.
func (s *Store) check(c *store.Change) (map[string]money.Amount, error) {
	balances := map[string]money.Amount{}
	if c.Joined != nil {
		if balances[c.Joined.ID] = 0; s.players[c.Joined.ID] != nil {
			return nil, fmt.Errorf("player %s has joined already", c.Joined.ID)
		}
	}
	if c.State != nil && s.tables[c.State.Table] == nil && (c.Table == nil || c.Table.ID != c.State.Table) {
		return nil, fmt.Errorf("table %s was never opened", c.State.Table)
	}
	for i, r := range c.Receipts {
		same := func(other store.Receipt) bool { return other.Player == r.Player && other.Key == r.Key }
		if _, kept := s.receipts[[2]string{r.Player, r.Key}]; kept || slices.ContainsFunc(c.Receipts[:i], same) {
			return nil, fmt.Errorf("the key %q has a receipt already", r.Key)
		}
	}
	for _, e := range c.Entries {
		if err := cmp.Or(s.credit(balances, e.From, -e.Amount), s.credit(balances, e.To, e.Amount)); err != nil {
			return nil, err
		}
	}
	return balances, nil
}

func (s *Store) credit(balances map[string]money.Amount, account store.Account, amount money.Amount) error {
	id, isWallet := account.Player()
	if !isWallet {
		return nil
	}
	if _, touched := balances[id]; !touched && s.players[id] == nil {
		return fmt.Errorf("%s belongs to no player", account)
	} else if !touched {
		balances[id] = s.players[id].Balance
	}
	if balances[id] += amount; balances[id] < 0 {
		return fmt.Errorf("%s would go below zero", account)
	}
	return nil
}

func (s *Store) saveTable(saved store.Table, now time.Time) {
	if s.tables[saved.ID] == nil {
		s.tables[saved.ID] = &table{shoes: map[int]frozen[store.Shoe]{}, coups: map[int][]frozen[store.Coup]{}}
	}
	t := s.tables[saved.ID]
	t.Table, t.changedAt = saved, now
	t.Seated = slices.Clone(saved.Seated)
}

func (t *table) save(c *store.Change) {
	t.state = cloneState(*c.State)
	if events := c.Events; len(events.Lines) > 0 {
		events.Lines = slices.Clone(events.Lines)
		t.events = append(t.events, events)
	}
	for _, shoe := range c.Shoes {
		t.shoes[shoe.Number] = freeze(shoe)
	}
	for _, coup := range c.Coups {
		t.coups[coup.Shoe] = append(t.coups[coup.Shoe], freeze(coup))
	}
}

func cloneState(state store.State) store.State {
	state.Room, state.Snapshot = slices.Clone(state.Room), slices.Clone(state.Snapshot)
	return state
}

// saveParts notes each person's part in the coups and shoes of a change.
func (s *Store) saveParts(c *store.Change, now time.Time) {
	t := s.tables[c.State.Table]
	past := func(shoe int) store.Past {
		s.lastID++
		return store.Past{ID: s.lastID, At: now, Table: t.ID, Rules: t.Rules, Shoe: shoe}
	}
	for _, played := range c.Plays {
		if p := s.players[played.Player]; p != nil {
			staked, net := played.Sums()
			p.Staked, p.Net, p.ExpectedCost = p.Staked+staked, p.Net+net, p.ExpectedCost+played.ExpectedCost
			p.plays = append(p.plays, play{past(played.Shoe), freeze(played)})
		}
	}
	for _, sitting := range c.Sittings {
		same := func(p store.Past) bool { return p.Table == t.ID && p.Shoe == sitting.Shoe }
		if p := s.players[sitting.Player]; p != nil && !slices.ContainsFunc(p.sittings, same) {
			p.sittings = append(p.sittings, past(sitting.Shoe))
		}
	}
}

// ForgetReceipts is [store.Store.ForgetReceipts].
func (s *Store) ForgetReceipts(before time.Time) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	maps.DeleteFunc(s.receipts, func(_ [2]string, r receipt) bool { return r.at.Before(before) })
	return nil
}
