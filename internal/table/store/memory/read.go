package memory

import (
	"cmp"
	"crypto/sha256"
	"maps"
	"slices"

	"github.com/baccarat/baccarat/internal/table/store"
)

// Authenticate is [store.Store.Authenticate].
func (s *Store) Authenticate(token string) (string, error) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	if id, ok := s.tokens[sha256.Sum256([]byte(token))]; ok {
		return id, nil
	}
	return "", store.ErrNotFound
}

// Player is [store.Store.Player].
func (s *Store) Player(id string) (store.Player, error) {
	standing, err := s.Standing(id)
	return standing.Player, err
}

// Standing is [store.Store.Standing].
func (s *Store) Standing(id string) (store.Standing, error) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	if p := s.players[id]; p != nil {
		return p.Standing, nil
	}
	return store.Standing{}, store.ErrNotFound
}

// Receipt is [store.Store.Receipt].
func (s *Store) Receipt(player, key string) (store.Receipt, error) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	if r, ok := s.receipts[[2]string{player, key}]; ok {
		return r.receipt.thaw(), nil
	}
	return store.Receipt{}, store.ErrNotFound
}

// Table is [store.Store.Table].
func (s *Store) Table(id string) (store.Table, store.State, error) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	t := s.tables[id]
	if t == nil {
		return store.Table{}, store.State{}, store.ErrNotFound
	}
	found := t.Table
	found.Seated = nil
	return found, cloneState(t.state), nil
}

// open lists the open tables that fit, by their ids.
func (s *Store) open(fits func(*table) bool) []*table {
	tables := slices.DeleteFunc(slices.Collect(maps.Values(s.tables)), func(t *table) bool { return t.Closed || !fits(t) })
	slices.SortFunc(tables, func(a, b *table) int { return cmp.Compare(a.ID, b.ID) })
	return tables
}

// Tables is [store.Store.Tables].
func (s *Store) Tables(f store.Filter) (ids []string, _ error) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	fits := func(t *table) bool { return len(t.Seated) > 0 }
	if f.Player != "" {
		fits = func(t *table) bool { return slices.Contains(t.Seated, f.Player) }
	} else if !f.EmptySince.IsZero() {
		fits = func(t *table) bool { return t.People == 0 && t.changedAt.Before(f.EmptySince) }
	}
	for _, t := range s.open(fits) {
		ids = append(ids, t.ID)
	}
	return ids, nil
}

// Lobby is [store.Store.Lobby].
func (s *Store) Lobby(limit int) ([]store.Listing, error) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	tables, lobby := s.open(func(t *table) bool { return t.Listed }), []store.Listing{}
	slices.SortStableFunc(tables, func(a, b *table) int { return cmp.Or(b.People-a.People, b.changedAt.Compare(a.changedAt)) })
	for _, t := range tables[:min(limit, len(tables))] {
		lobby = append(lobby, t.Listing)
	}
	return lobby, nil
}

// CountOpen is [store.Store.CountOpen].
func (s *Store) CountOpen(opener string) (total, own int, _ error) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return len(s.open(func(*table) bool { return true })), len(s.open(func(t *table) bool { return t.Opener == opener })), nil
}

// Events is [store.Store.Events].
func (s *Store) Events(table string, after, upTo int64, read func(store.Events) bool) error {
	s.mu.RLock()
	defer s.mu.RUnlock()
	t := s.tables[table]
	if t == nil {
		return nil
	}
	first, _ := slices.BinarySearchFunc(t.events, after+1, func(e store.Events, id int64) int { return cmp.Compare(e.Last, id) })
	for _, commit := range t.events[first:] {
		if commit.Lines = slices.Clone(commit.Lines); commit.Last > upTo || !read(commit) {
			break
		}
	}
	return nil
}

// Shoe is [store.Store.Shoe].
func (s *Store) Shoe(table string, number int) (_ store.Shoe, coups []store.Coup, _ error) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	t := s.tables[table]
	if t == nil || t.shoes[number] == nil {
		return store.Shoe{}, nil, store.ErrNotFound
	}
	for _, coup := range t.coups[number] {
		coups = append(coups, coup.thaw())
	}
	return t.shoes[number].thaw(), coups, nil
}

// PastCoups is [store.Store.PastCoups].
func (s *Store) PastCoups(id string, page store.Page) ([]store.PastCoup, error) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	found := []store.PastCoup{}
	for _, p := range slices.Backward(cmp.Or(s.players[id], new(player)).plays) {
		if p.ID < page.Below() && len(found) < page.Limit {
			play := p.play.thaw()
			_, net := play.Sums()
			coup := s.tables[p.Table].coups[p.Shoe][play.Coup-1].thaw()
			found = append(found, store.PastCoup{
				Past: p.Past, Coup: play.Coup, Result: *coup.Result, Payments: play.Payments, Net: net, ExpectedCost: play.ExpectedCost.Amount(),
			})
		}
	}
	return found, nil
}

// PastShoes is [store.Store.PastShoes].
func (s *Store) PastShoes(id string, page store.Page) ([]store.PastShoe, error) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	found := []store.PastShoe{}
	for _, p := range slices.Backward(cmp.Or(s.players[id], new(player)).sittings) {
		if t := s.tables[p.Table]; p.ID < page.Below() && len(found) < page.Limit {
			shoe := t.shoes[p.Shoe].thaw()
			found = append(found, store.PastShoe{Past: p, Coups: len(t.coups[p.Shoe]), Commitment: shoe.Commitment, Revealed: shoe.Proof != nil})
		}
	}
	return found, nil
}
