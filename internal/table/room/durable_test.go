package room

import (
	"compress/gzip"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/internal/table/fair"
	"github.com/baccarat/baccarat/internal/table/store"
	"github.com/baccarat/baccarat/internal/table/store/sqlite"
	"github.com/baccarat/baccarat/money"
)

func (s *salon) keyed(player, key, script string) (string, error) {
	reply, err := s.Do(Caller{Player: player, Key: key}, s.table, commands(script)...)
	return string(reply.AppendTo(nil)), err
}

func TestARepeatedKeyActsOnceAndGetsTheFirstReply(t *testing.T) {
	s := newSalon(t, Options{})
	ada, bo := s.seat(NewTable{Pace: Instant}, 2)
	replies := make([]string, 20)
	var asking sync.WaitGroup
	for i := range replies {
		asking.Go(func() { replies[i], _ = s.keyed(ada, "k", "bet banker 25, deal") })
	}
	asking.Wait()
	want(t, "coups", s.view(ada).Shoe.Coups, 1)
	s.say(ada, "deal")
	s.restart()
	again, err := s.keyed(ada, "k", "bet banker 25.00, deal")
	must(t, err)
	for _, reply := range replies {
		want(t, "reply", reply, again)
	}

	_, err = s.keyed(ada, "k", "bet banker 26, deal")
	wantRefusal(t, err, Invalid, "another request")
	_, err = s.keyed(bo, "k", "deal")
	must(t, err)
	want(t, "coups, for each player has their own keys", s.view(ada).Shoe.Coups, 3)
	s.open(ada, NewTable{})
	_, err = s.keyed(ada, "k", "bet banker 25, deal")
	wantRefusal(t, err, Invalid, "another request")
}

func TestARefusalIsAFirstReplyToo(t *testing.T) {
	s := newSalon(t, Options{})
	ada, _ := s.seat(NewTable{}, 0)
	for range 2 {
		_, err := s.keyed(ada, "k", "bet banker 25")
		wantRefusal(t, err, Refused, "no seat")
		_ = s.try(ada, "sit")
	}
}

func TestAKeyIsKeptForADay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newSalon(t, Options{})
		ada := s.join("Ada")
		open := func() string {
			reply, err := s.OpenTable(Caller{Player: ada, Key: "k"}, NewTable{})
			return decode[Opened](t, reply, err).ID
		}
		first := open()
		wait(24 * time.Hour)
		want(t, "the same table", open() == first, true)
		wait(time.Hour)
		want(t, "the same table", open() == first, false)
	})
}

func TestAFailedWriteChangesNothingAndTellsNobody(t *testing.T) {
	s := newSalon(t, Options{})
	ada, _ := s.seat(NewTable{Pace: Instant}, 1)
	before, last := s.viewText(ada), s.view(ada).LastEvent
	s.sql(failWrites)
	const script = "word luck, bet banker 25, deal, leave"
	if _, err := s.keyed(ada, "k", script); !errors.Is(err, ErrNotSaved) {
		t.Fatalf("got %v", err)
	}
	want(t, "the view in memory", s.viewText(ada), before)
	want(t, "events", len(s.events(last)), 0)
	s.restart()
	want(t, "the view on the disk", s.viewText(ada), before)
	s.sql(mendWrites)
	_, err := s.keyed(ada, "k", script)
	must(t, err)
	want(t, "coups after the retry", s.view(ada).Shoe.Coups, 1)
}

func TestAFaultAtOneTableStopsNoOther(t *testing.T) {
	s := newSalon(t, Options{Shuffle: func(decks int, seed card.Seed) (card.Shoe, error) {
		if decks == 3 {
			panic("a fault in banque")
		}
		return card.Shuffle(decks, seed)
	}})
	ada, _ := s.seat(NewTable{Rules: "banque"}, 0)
	if err := s.try(ada, "sit"); err == nil || s.profile(ada).Balance != startingWallet {
		t.Fatalf("the fault gave %v, and left the wallet at %s", err, s.profile(ada).Balance)
	}
	s.say(ada, "word still-working")

	damaged := s.open(ada, NewTable{})
	s.say(ada, "sit 9990")
	s.open(ada, NewTable{Pace: Instant})
	s.say(ada, "sit 10")
	s.sql(`UPDATE table_states SET room = CAST('{"format":1}' AS BLOB) WHERE table_id = ?`, damaged)
	s.restart()
	if _, err := s.View(ada, damaged); err == nil {
		t.Error("the damaged table gave a view")
	}
	want(t, "coups at the sound table", s.say(ada, "deal").Shoe.Coups, 1)
	want(t, "a refill while chips cannot be counted", s.profile(ada).CanRefill, false)
}

func TestAFaultInReadingATableIsAnError(t *testing.T) {
	s := newSalon(t, Options{})
	s.seat(NewTable{}, 0)
	if _, err := visit(s.Hall, s.table, func(*room) (View, error) { panic("a fault") }); err == nil {
		t.Error("the fault went unreported")
	}
	want(t, "tables in memory", s.inMemory(), 0)
}

// A commit shows in the database a moment before the store forgets the wallet that it has cached.
func TestChipsThatHaveJustComeBackCountAgainstARefill(t *testing.T) {
	s := newSalon(t, Options{})
	ada, _ := s.seat(NewTable{}, 0)
	s.say(ada, "sit 10000")
	want(t, "the cached wallet", *s.view(ada).Wallet, 0)
	s.sql(`DELETE FROM seats`)
	s.sql(`UPDATE players SET balance = ? WHERE id = ?`, int64(startingWallet), ada)
	_, err := s.Refill(Caller{Player: ada})
	wantRefusal(t, err, Refused, "you have 10,000")
	s.sql(`UPDATE players SET balance = 0 WHERE id = ?`, ada)
}

func TestAReaderGetsEveryEventFromAnyPoint(t *testing.T) {
	s := newSalon(t, Options{})
	ada, _ := s.seat(NewTable{Pace: Instant}, 1)
	for range 40 {
		s.say(ada, "deal")
	}
	last := s.view(ada).LastEvent
	for after := int64(0); after <= last; after += 7 {
		events := s.events(after)
		want(t, "count", int64(len(events)), last-after)
		for i, e := range events {
			want(t, "id", e.ID, after+int64(i)+1)
		}
	}
}

func TestAReaderHoldsOneBurstHoweverLargeTheCommits(t *testing.T) {
	s := newSalon(t, Options{})
	ada, _ := s.seat(NewTable{Pace: Instant}, 1)
	for range 3 {
		s.say(ada, strings.Repeat("deal, ", MaxCommands-1)+"deal")
	}
	stream, err := s.Watch("", s.table, 0)
	must(t, err)
	defer stream.Close()
	next, bursts := int64(1), 0
	for ; !stream.CaughtUp(); bursts++ {
		held := 0
		must(t, stream.Read(func(id int64, event []byte) {
			want(t, "id", id, next)
			next, held = id+1, held+len(event)
		}))
		for _, commit := range stream.state.recent {
			held += len(commit.Lines)
		}
		if held > 2*burstBytes {
			t.Fatalf("the reader holds %d bytes", held)
		}
	}
	if bursts < 6 || next != s.view(ada).LastEvent+1 {
		t.Errorf("%d bursts gave %d events", bursts, next-1)
	}
}

// A table that opens from what is stored can be viewed by anyone, and left by everyone.
func FuzzAStoredTableIsRefusedOrPlaysOn(f *testing.F) {
	s := newSalon(f, Options{})
	ada := s.join("Ada")
	for rules, script := range map[string]string{"big-table": "word luck, sit, bet player 25, deal", "chemin-de-fer": "sit", "banque": "sit, close"} {
		s.open(ada, NewTable{Rules: rules, Pace: Instant, Bots: 2})
		s.say(ada, script)
		_, stored, err := s.store.Table(s.table)
		must(f, err)
		f.Add(stored.Room, stored.Snapshot)
	}
	f.Fuzz(func(t *testing.T, saved, snapshot []byte) {
		state, err := restore(store.State{Room: saved, Snapshot: snapshot})
		if err != nil {
			return
		}
		offer, err := s.offerOf(state.table.Rules())
		if err != nil {
			return
		}
		d := s.newRoom(store.Table{Listing: store.Listing{Pace: Live, SeatCount: offer.Seats}}, offer).draftOf(state)
		d.refreshFigures()
		d.setClocks()
		for _, o := range append(d.Occupants, occupant{}) {
			_, err := d.room.reply(&d.state, o.Player, 0)
			must(t, err)
		}
		if !d.Closed {
			must(t, d.close())
			want(t, "seats taken after the close", len(d.Occupants), 0)
			must(t, d.encode())
		}
	})
}

// The fixture was written by the first release. Never write it again: add another.
func TestTheFirstReleasesDatabaseOpensAndPlaysOn(t *testing.T) {
	packed, err := os.Open("testdata/first-release.db.gz")
	must(t, err)
	defer packed.Close()
	unpacked, err := gzip.NewReader(packed)
	must(t, err)
	database, err := io.ReadAll(unpacked)
	must(t, err)
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, sqlite.FileName), database, 0o600))

	synctest.Test(t, func(t *testing.T) { // on a clock before the fixture's, so that its key has not expired
		s := salonIn(t, dir, Options{})
		ada, err := s.store.Authenticate("FIXTURE_ADA")
		must(t, err)
		bo, err := s.store.Authenticate("FIXTURE_BO")
		must(t, err)
		s.table = s.profile(ada).Tables[0].ID
		coups, err := s.store.PastCoups(bo, store.Page{Limit: 9})
		must(t, err)
		want(t, "past coups", len(coups), 1)
		reply, err := s.keyed(ada, "second-deal", "deal")
		want(t, "the kept reply", decode[View](t, Reply{body: []byte(reply)}, err).Shoe.Coups, 2)
		want(t, "phase", s.view(bo).Phase, game.Playing)

		s.say(bo, "leave")
		s.say(ada, "close")
		proof, err := s.Proof(s.table, 1)
		must(t, err)
		must(t, proof.Verify(fair.Kept{Commitment: s.events(0)[0].Commitment, Words: []string{"luck"}}))
		want(t, "coups", len(proof.Coups), 2)
		want(t, "wallet", s.profile(bo).Balance, money.Units(10_000)+s.profile(bo).Net)
	})
}
