package store_test

import (
	"errors"
	"fmt"
	"log/slog"
	"reflect"
	"sync"
	"testing"
	"time"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/internal/table/fair"
	"github.com/baccarat/baccarat/internal/table/store"
	"github.com/baccarat/baccarat/internal/table/store/memory"
	"github.com/baccarat/baccarat/internal/table/store/memory/memorytest"
	"github.com/baccarat/baccarat/internal/table/store/sqlite"
	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/say"
)

// A new store joins the suite by a line here.
var stores = map[string]func(*testing.T) store.Store{
	"memory": func(*testing.T) store.Store { return new(memory.Store) },
	"shelf": func(*testing.T) store.Store {
		return reloaded{memory.On(new(memorytest.Shelf), func(memory.Trouble) {})}
	},
	"sqlite": func(t *testing.T) store.Store {
		s := must(sqlite.Open(t.Context(), t.TempDir(), slog.New(slog.DiscardHandler)))
		t.Cleanup(func() { must(0, s.Close()) })
		return s
	},
}

// reloaded knows only what its shelf has, as after a reload of the page.
type reloaded struct{ *memory.Store }

func (r reloaded) Commit(c *store.Change) error {
	defer r.Reload()
	return r.Store.Commit(c)
}

// eachStore gives the test ada and bo, with 100 each.
func eachStore(t *testing.T, test func(*testing.T, store.Store)) {
	for name, open := range stores {
		t.Run(name, func(t *testing.T) {
			s := open(t)
			commit(s, welcome("ada"), welcome("bo"))
			test(t, s)
		})
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func commit(s store.Store, changes ...*store.Change) {
	for _, c := range changes {
		must(0, s.Commit(c))
	}
}

func want(t *testing.T, what string, got, want any) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

func welcome(id string) *store.Change {
	return &store.Change{
		Joined:  &store.Guest{ID: id, Name: id, Token: "token-of-" + id},
		Entries: []store.Entry{{From: store.Cashier, To: store.Wallet(id), Amount: money.Units(100)}},
	}
}

func stateOf(table string) *store.State {
	return &store.State{Table: table, LastEvent: 7, Room: []byte("room"), Snapshot: []byte("snapshot")}
}

func opened(id, opener string, seated ...string) *store.Change {
	listing := store.Listing{ID: id, Name: "the " + id, Rules: "mini", People: len(seated)}
	return &store.Change{Table: &store.Table{Listing: listing, Opener: opener, Listed: true, Seated: seated}, State: stateOf(id)}
}

func TestWhatWasNeverKeptIsNotFound(t *testing.T) {
	eachStore(t, func(t *testing.T, s store.Store) {
		commit(s, opened("t", "ada"))
		_, token := s.Authenticate("ada")
		_, player := s.Player("cy")
		_, standing := s.Standing("cy")
		_, receipt := s.Receipt("ada", "key")
		_, _, table := s.Table("u")
		_, _, shoe := s.Shoe("t", 1)
		for i, err := range []error{token, player, standing, receipt, table, shoe} {
			want(t, fmt.Sprint("reading ", i), errors.Is(err, store.ErrNotFound), true)
		}
		want(t, "coups", must(s.PastCoups("cy", store.Page{Limit: 9})), []store.PastCoup{})
		want(t, "shoes", must(s.PastShoes("cy", store.Page{Limit: 9})), []store.PastShoe{})
	})
}

func TestAPlayerShowsEveryChangeOnceItIsCommitted(t *testing.T) {
	eachStore(t, func(t *testing.T, s store.Store) {
		want(t, "the holder of a token", must(s.Authenticate("token-of-bo")), "bo")
		var paying sync.WaitGroup
		for range 20 {
			paying.Go(func() {
				must(s.Player("bo"))
				commit(s, &store.Change{Entries: []store.Entry{{From: store.Wallet("bo"), To: store.Wallet("ada"), Amount: money.Units(2)}}})
			})
		}
		paying.Wait()
		commit(s, &store.Change{Renamed: &store.Player{ID: "bo", Name: "Bo"}})
		want(t, "bo", must(s.Player("bo")), store.Player{ID: "bo", Name: "Bo", Balance: money.Units(60)})
		want(t, "ada's wallet", must(s.Player("ada")).Balance, money.Units(140))
	})
}

func TestAChangeThatFailsChangesNothing(t *testing.T) {
	receipt := store.Receipt{Player: "ada", Key: "key", Request: []byte("?"), Reply: []byte("!")}
	for name, spoil := range map[string]func(*store.Change){
		"an overdraft":      func(c *store.Change) { c.Entries[0].Amount = money.Units(100) + money.Cent },
		"nobody's wallet":   func(c *store.Change) { c.Entries[0].To = store.Wallet("cy") },
		"a second ada":      func(c *store.Change) { c.Joined = &store.Guest{ID: "ada", Token: "other"} },
		"a second receipt":  func(c *store.Change) { c.Receipts = []store.Receipt{receipt, receipt} },
		"an unopened table": func(c *store.Change) { c.State.Table = "u" },
	} {
		eachStore(t, func(t *testing.T, s store.Store) {
			c := opened("t", "ada", "ada")
			c.Renamed, c.Entries = &store.Player{ID: "ada", Name: "Eve"}, []store.Entry{{From: store.Wallet("ada"), To: store.Bots, Amount: money.Cent}}
			spoil(c)
			want(t, name+" fails", s.Commit(c) != nil, true)
			want(t, "ada after "+name, must(s.Player("ada")), store.Player{ID: "ada", Name: "ada", Balance: money.Units(100)})
			want(t, "the lobby after "+name, must(s.Lobby(9)), []store.Listing{})
		})
	}
}

func TestAReceiptIsItsPlayersOwnUntilItIsForgotten(t *testing.T) {
	eachStore(t, func(t *testing.T, s store.Store) {
		kept := store.Receipt{Player: "ada", Key: "key", Request: []byte{0, 255}, Refusal: "refused", Reply: []byte("no"), Say: say.New("host.full", "seats", 7), Applied: 2}
		commit(s, &store.Change{Receipts: []store.Receipt{kept}})
		must(0, s.ForgetReceipts(time.Now().Add(-time.Hour)))
		want(t, "the receipt", must(s.Receipt("ada", "key")), kept)
		_, others := s.Receipt("bo", "key")
		must(0, s.ForgetReceipts(time.Now().Add(time.Hour)))
		_, forgotten := s.Receipt("ada", "key")
		want(t, "the errors", []error{others, forgotten}, []error{store.ErrNotFound, store.ErrNotFound})
	})
}

func TestTablesAreFoundByWhoSitsThere(t *testing.T) {
	eachStore(t, func(t *testing.T, s store.Store) {
		private, closed := opened("private", "bo", "bo"), opened("closed", "ada")
		private.Table.Listed, closed.Table.Closed = false, true
		commit(s, opened("empty", "ada", "ada"), opened("empty", "ada"), opened("full", "ada", "ada", "bo"), private, opened("closed", "ada"), closed)
		for filter, ids := range map[store.Filter]string{
			{}:                                       "[full private]",
			{Player: "ada"}:                          "[full]",
			{EmptySince: time.Now().Add(time.Hour)}:  "[empty]",
			{EmptySince: time.Now().Add(-time.Hour)}: "[]",
		} {
			want(t, fmt.Sprint(filter), fmt.Sprint(must(s.Tables(filter))), ids)
		}
		full, empty := opened("full", "", "", "").Table.Listing, opened("empty", "").Table.Listing
		want(t, "the lobby", must(s.Lobby(9)), []store.Listing{full, empty})
		want(t, "its top", must(s.Lobby(1)), []store.Listing{full})
		total, own, err := s.CountOpen("ada")
		want(t, "the counts", []any{total, own, err}, []any{3, 2, nil})
	})
}

func TestAStoreSharesNoMemoryWithItsCaller(t *testing.T) {
	eachStore(t, func(t *testing.T, s store.Store) {
		c := opened("t", "ada", "ada")
		commit(s, c)
		for range 2 {
			clear(c.State.Snapshot)
			table, state, err := s.Table("t")
			want(t, "the table", []any{table, state, err}, []any{store.Table{Listing: c.Table.Listing, Opener: "ada", Listed: true}, *stateOf("t"), nil})
			c.State = &state
		}
	})
}

func TestEventsAreReadFromAnyIDByWholeCommits(t *testing.T) {
	eachStore(t, func(t *testing.T, s store.Store) {
		commit(s, opened("t", "ada"), opened("u", "ada"))
		for i, lines := range []string{"a\nb\n", "c\nd\n", "e\nf\n"} {
			commit(s, &store.Change{State: stateOf("t"), Events: store.Events{First: int64(2*i + 1), Last: int64(2*i + 2), Lines: []byte(lines)}})
		}
		read := func(table string, after, upTo int64, most int) (all string) {
			must(0, s.Events(table, after, upTo, func(e store.Events) bool {
				all, most = all+fmt.Sprintf("%d-%d %c ", e.First, e.Last, e.Lines[0]), most-1
				return most > 0
			}))
			return all
		}
		got := []string{read("t", 0, 6, 9), read("t", 3, 6, 9), read("t", 2, 4, 9), read("t", 0, 6, 1), read("t", 6, 6, 9), read("u", 0, 6, 9)}
		want(t, "the readings", got, []string{"1-2 a 3-4 c 5-6 e ", "3-4 c 5-6 e ", "3-4 c ", "1-2 a ", "", ""})
	})
}

func TestHistoryComesNewestFirstByPages(t *testing.T) {
	eachStore(t, func(t *testing.T, s store.Store) {
		c := opened("t", "ada", "ada")
		c.Shoes, c.Sittings = []store.Shoe{{Number: 1, Commitment: "sealed"}}, []store.Sitting{{Player: "ada", Shoe: 1}, {Player: "ada", Shoe: 1}}
		for number := 1; number <= 3; number++ {
			paid := []game.Payment{{Seat: 1, Stake: 1000, Net: 950, Say: say.New("pay.bank")}}
			c.Coups = append(c.Coups, store.Coup{Shoe: 1, Number: number, Cards: []card.Card{{Rank: card.King}}, Result: &game.Result{Coup: number}})
			c.Plays = append(c.Plays, store.Play{Player: "ada", Shoe: 1, Coup: number, Payments: paid, ExpectedCost: 10.6})
		}
		c.Coups = append(c.Coups, store.Coup{Shoe: 1, Number: 4}) // void
		commit(s, c)
		standing := must(s.Standing("ada"))
		want(t, "the sums", []money.Amount{standing.Staked, standing.Net, standing.ExpectedCost.Amount()}, []money.Amount{3000, 2850, 32})

		first := must(s.PastCoups("ada", store.Page{Limit: 2}))
		rest := must(s.PastCoups("ada", store.Page{Limit: 2, Before: first[1].ID}))
		want(t, "the pages", []int{len(first), first[0].Coup, first[1].Coup, len(rest)}, []int{2, 3, 2, 1})
		past := store.Past{ID: rest[0].ID, At: rest[0].At, Table: "t", Rules: "mini", Shoe: 1}
		want(t, "the first coup", rest[0], store.PastCoup{Past: past, Coup: 1, Result: game.Result{Coup: 1}, Payments: c.Plays[0].Payments, Net: 950, ExpectedCost: 11})

		for _, proof := range []*fair.Proof{nil, {Format: fair.Format, Table: "t"}} {
			commit(s, &store.Change{State: stateOf("t"), Shoes: []store.Shoe{{Number: 1, Commitment: "sealed", Proof: proof}}})
			shoe, coups, err := s.Shoe("t", 1)
			want(t, "the shoe", []any{shoe.Proof, coups, err}, []any{proof, c.Coups, nil})
			shoes := must(s.PastShoes("ada", store.Page{Limit: 9}))
			want(t, "the sittings", shoes, []store.PastShoe{{Past: shoes[0].Past, Coups: 4, Commitment: "sealed", Revealed: proof != nil}})
		}
	})
}
