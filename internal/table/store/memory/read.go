package memory

import (
	"cmp"
	"slices"
	"strings"

	"github.com/baccarat/baccarat/internal/table/store"
)

func read[T any](s *Store, key string) (T, error) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return get[T](s.all.Records, key)
}

// Authenticate is [store.Store.Authenticate].
func (s *Store) Authenticate(token string) (string, error) { return read[string](s, tokenKey(token)) }

// OnlyPlayer gives the id of the player in a store that has just one, or "" before they join.
func (s *Store) OnlyPlayer() string {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return strings.TrimPrefix(cmp.Or(s.all.under("player")...), "player/")
}

// Player is [store.Store.Player].
func (s *Store) Player(id string) (store.Player, error) {
	standing, err := s.Standing(id)
	return standing.Player, err
}

// Standing is [store.Store.Standing].
func (s *Store) Standing(id string) (store.Standing, error) {
	return read[store.Standing](s, keyOf("player", id))
}

// Receipt is [store.Store.Receipt].
func (s *Store) Receipt(player, key string) (store.Receipt, error) {
	r, err := read[receipt](s, keyOf("receipt", player, key))
	return r.Receipt, err
}

// Table is [store.Store.Table].
func (s *Store) Table(id string) (store.Table, store.State, error) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	t, err := get[table](s.all.Records, keyOf("table", id))
	state, stateErr := get[store.State](s.all.Records, keyOf("state", id))
	t.Seated = nil
	return t.Table, state, cmp.Or(err, stateErr)
}

// open lists the open tables that fit, by their ids. One that is damaged does not hide the others.
func (s *Store) open(fits func(table) bool) (tables []table) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	for _, key := range s.all.under("table") {
		if t, err := get[table](s.all.Records, key); err == nil && !t.Closed && fits(t) {
			tables = append(tables, t)
		}
	}
	return tables
}

// Tables is [store.Store.Tables].
func (s *Store) Tables(f store.Filter) (ids []string, _ error) {
	fits := func(t table) bool { return len(t.Seated) > 0 }
	if f.Player != "" {
		fits = func(t table) bool { return slices.Contains(t.Seated, f.Player) }
	} else if !f.EmptySince.IsZero() {
		fits = func(t table) bool { return t.People == 0 && t.ChangedAt.Before(f.EmptySince) }
	}
	for _, t := range s.open(fits) {
		ids = append(ids, t.ID)
	}
	return ids, nil
}

// Lobby is [store.Store.Lobby].
func (s *Store) Lobby(limit int) ([]store.Listing, error) {
	tables, lobby := s.open(func(t table) bool { return t.Listed }), []store.Listing{}
	slices.SortStableFunc(tables, func(a, b table) int { return cmp.Or(b.People-a.People, b.ChangedAt.Compare(a.ChangedAt)) })
	for _, t := range tables[:min(limit, len(tables))] {
		lobby = append(lobby, t.Listing)
	}
	return lobby, nil
}

// CountOpen is [store.Store.CountOpen].
func (s *Store) CountOpen(opener string) (total, own int, _ error) {
	tables := s.open(func(table) bool { return true })
	total = len(tables)
	return total, len(slices.DeleteFunc(tables, func(t table) bool { return t.Opener != opener })), nil
}

// Events is [store.Store.Events], for those that are still kept.
func (s *Store) Events(table string, after, upTo int64, read func(store.Events) bool) error {
	s.mu.RLock()
	defer s.mu.RUnlock()
	keys := s.all.under("events", table)
	first, _ := slices.BinarySearch(keys, keyOf("events", table, after+1))
	for _, key := range keys[first:] {
		if commit, err := get[store.Events](s.all.Records, key); err != nil || commit.Last > upTo || !read(commit) {
			return err
		}
	}
	return nil
}

// Shoe is [store.Store.Shoe].
func (s *Store) Shoe(table string, number int) (store.Shoe, []store.Coup, error) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	shoe, err := get[store.Shoe](s.all.Records, keyOf("shoe", table, number))
	coups, coupsErr := getAll[store.Coup](s.all.Records, s.all.under("coup", table, number))
	return shoe, coups, cmp.Or(err, coupsErr)
}

// pageOf gives a player's plays or sittings, the newest first.
func pageOf[T any](all *sorted, kind, player string, page store.Page) ([]T, error) {
	keys := all.under(kind, player)
	end := len(keys)
	if page.Before != 0 {
		end, _ = slices.BinarySearch(keys, keyOf(kind, player, page.Before))
	}
	items, err := getAll[T](all.Records, keys[max(end-page.Limit, 0):end])
	slices.Reverse(items)
	return items, err
}

// PastCoups is [store.Store.PastCoups].
func (s *Store) PastCoups(id string, page store.Page) ([]store.PastCoup, error) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	found := []store.PastCoup{}
	plays, err := pageOf[play](&s.all, "play", id, page)
	for _, p := range plays {
		coup, err := get[store.Coup](s.all.Records, keyOf("coup", p.Past.Table, p.Past.Shoe, p.Play.Coup))
		if err != nil {
			return nil, err
		}
		_, net := p.Play.Sums()
		found = append(found, store.PastCoup{
			Past: p.Past, Coup: p.Play.Coup, Result: *coup.Result, Payments: p.Play.Payments, Net: net, ExpectedCost: p.Play.ExpectedCost.Amount(),
		})
	}
	return found, err
}

// PastShoes is [store.Store.PastShoes].
func (s *Store) PastShoes(id string, page store.Page) ([]store.PastShoe, error) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	found := []store.PastShoe{}
	sittings, err := pageOf[store.Past](&s.all, "sitting", id, page)
	for _, p := range sittings {
		shoe, err := get[store.Shoe](s.all.Records, keyOf("shoe", p.Table, p.Shoe))
		if err != nil {
			return nil, err
		}
		found = append(found, store.PastShoe{Past: p, Coups: len(s.all.under("coup", p.Table, p.Shoe)), Commitment: shoe.Commitment, Revealed: shoe.Proof != nil})
	}
	return found, err
}
