package memory_test

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/internal/table/fair"
	"github.com/baccarat/baccarat/internal/table/store"
	"github.com/baccarat/baccarat/internal/table/store/memory"
	"github.com/baccarat/baccarat/internal/table/store/memory/memorytest"
	"github.com/baccarat/baccarat/money"
)

func commit(t *testing.T, s *memory.Store, c *store.Change) {
	t.Helper()
	if err := s.Commit(c); err != nil {
		t.Fatal(err)
	}
}

var joins = &store.Change{Joined: &store.Guest{ID: "ada"}}

func gift(amount money.Amount) *store.Change {
	return &store.Change{Entries: []store.Entry{{From: store.Cashier, To: store.Wallet("ada"), Amount: amount}}}
}

func balance(s *memory.Store) money.Amount {
	player, _ := s.Player("ada")
	return player.Balance
}

func untroubled(memory.Trouble) {}

func TestAStoreThatHasFallenBehindItsShelfChangesNothing(t *testing.T) {
	shelf := new(memorytest.Shelf)
	first := memory.On(shelf, untroubled)
	commit(t, first, joins)
	second := memory.On(shelf, untroubled)
	commit(t, first, gift(1))
	if err := second.Commit(gift(10)); !errors.Is(err, memory.ErrStale) || !second.Stale() || first.Stale() || balance(second) != 0 {
		t.Fatalf("%v, with %v", err, balance(second))
	}
	second.Reload()
	if commit(t, second, gift(10)); balance(memory.On(shelf, untroubled)) != 11 {
		t.Errorf("the shelf has %v", shelf.Records)
	}
}

func TestAFullShelfIsReportedAndLaterGetsAllThatItMissed(t *testing.T) {
	var heard []memory.Trouble
	shelf := &memorytest.Shelf{WriteError: errors.New("full")}
	s := memory.On(shelf, func(trouble memory.Trouble) { heard = append(heard, trouble) })
	commit(t, s, &store.Change{Joined: &store.Guest{ID: "ada", Token: "key"}})
	commit(t, s, gift(1))
	shelf.WriteError = nil
	commit(t, s, gift(2))
	again := memory.On(shelf, untroubled)
	if id, _ := again.Authenticate("key"); id != "ada" || balance(again) != 3 || !slices.Equal(heard, []memory.Trouble{memory.Unwritten, ""}) {
		t.Errorf("the shelf has %v, after %q", shelf.Records, heard)
	}
}

func TestWhatCannotBeReadIsNeverWrittenOver(t *testing.T) {
	for shelf, want := range map[*memorytest.Shelf]memory.Trouble{
		{Records: memory.Records{"format": "2"}}:                              memory.Newer,
		{Records: memory.Records{"format": "?"}}:                              memory.Unread,
		{Records: memory.Records{"format": "1"}, ReadError: errors.New("no")}: memory.Unread,
	} {
		var heard memory.Trouble
		before, s := maps.Clone(shelf.Records), memory.On(shelf, func(trouble memory.Trouble) { heard = trouble })
		commit(t, s, joins)
		if commit(t, s, gift(5)); heard != want || balance(s) != 5 || !maps.Equal(shelf.Records, before) {
			t.Errorf("%v gives %q, and becomes %v", before, heard, shelf.Records)
		}
	}
}

func TestOnlyTheLatestShoesAreKeptWithThoseInPlayAndEverySum(t *testing.T) {
	shelf := new(memorytest.Shelf)
	s := memory.On(shelf, untroubled)
	commit(t, s, joins)
	for i := range memory.KeptShoes + 5 {
		id, shoe := fmt.Sprint("t", i), store.Shoe{Number: 1, Proof: &fair.Proof{Format: fair.Format}}
		if i == 0 {
			shoe.Proof = nil
		}
		commit(t, s, &store.Change{
			Table: &store.Table{Listing: store.Listing{ID: id}, Closed: i > 0}, State: &store.State{Table: id},
			Events: store.Events{First: 1, Last: 1, Lines: []byte("{}\n")}, Shoes: []store.Shoe{shoe}, Sittings: []store.Sitting{{Player: "ada", Shoe: 1}},
			Coups: []store.Coup{{Shoe: 1, Number: 1, Result: &game.Result{}}}, Plays: []store.Play{{Player: "ada", Shoe: 1, Coup: 1, Payments: []game.Payment{{Stake: 1}}}},
		})
	}
	coups, err := s.PastCoups("ada", store.Page{Limit: 500})
	standing, _ := s.Standing("ada")
	if err != nil || len(coups) != memory.KeptShoes+1 || coups[memory.KeptShoes].Table != "t0" || standing.Staked != memory.KeptShoes+5 {
		t.Errorf("%d coups, %v, %+v", len(coups), err, standing)
	}
	for key := range shelf.Records {
		if strings.Contains(key+"/", "/t4/") {
			t.Errorf("%s is left", key)
		}
	}
}

func TestOnlyATablesLatestEventsAreKept(t *testing.T) {
	s := new(memory.Store)
	for id := int64(1); id < 1000; id += 10 {
		commit(t, s, &store.Change{Table: &store.Table{Listing: store.Listing{ID: "t"}}, State: &store.State{Table: "t"}, Events: store.Events{First: id, Last: id + 9, Lines: []byte("\n")}})
	}
	var first int64
	if err := s.Events("t", 0, 1000, func(e store.Events) bool { first = e.First; return false }); err != nil || first != 691 {
		t.Errorf("they start at %d: %v", first, err)
	}
}
