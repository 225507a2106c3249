package sqlite

import (
	"bytes"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/table/store"
	"github.com/baccarat/baccarat/money"
)

var quiet = slog.New(slog.DiscardHandler)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Fatalf("got %v, want an error that says %q", err, words)
	}
}

func open(t *testing.T, dir string) *Store {
	s, err := Open(t.Context(), dir, quiet)
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	return s
}

func welcome(id string) *store.Change {
	return &store.Change{
		Joined:  &store.Guest{ID: id, Name: id, Token: "secret-of-" + id},
		Entries: []store.Entry{{From: store.Cashier, To: store.Wallet(id), Amount: money.Units(100)}},
	}
}

// seated has ada, who has taken 60 of her 100 to table t.
func seated(t *testing.T) (*Store, string) {
	dir := t.TempDir()
	s := open(t, dir)
	must(t, s.Commit(welcome("ada")))
	rules, err := house.Preset("mini")
	must(t, err)
	table, err := game.New(rules)
	must(t, err)
	_, err = table.Apply(1, game.Command{Verb: game.Sit, Amount: money.Units(60)})
	must(t, err)
	snapshot, err := table.Snapshot()
	must(t, err)
	must(t, s.Commit(&store.Change{
		Table:   &store.Table{Listing: store.Listing{ID: "t"}, Opener: "ada"},
		State:   &store.State{Table: "t", Room: []byte("{}"), Snapshot: snapshot},
		Entries: []store.Entry{{From: store.Wallet("ada"), To: store.AtTable("t", game.Account{Place: game.PlaceStack, Seat: 1}), Amount: money.Units(60)}},
	}))
	return s, dir
}

func TestASecondServerOnAFolderIsRefused(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "an odd #name 100%")
	first := open(t, dir)
	_, err := Open(t.Context(), dir, quiet)
	wantError(t, err, "another server is using")
	must(t, first.Commit(welcome("ada")))
	must(t, first.Close())
	_, err = open(t, dir).Player("ada")
	must(t, err)
}

func TestANewerReleasesDatabaseIsRefused(t *testing.T) {
	s, dir := seated(t)
	_, err := s.write.db.Exec(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, 1)`)
	must(t, errors.Join(err, s.Close()))
	_, err = Open(t.Context(), dir, quiet)
	wantError(t, err, "a newer release")
	_, err = Check(dir)
	wantError(t, err, "a newer release")
}

func TestACommitIsSynced(t *testing.T) {
	const full = 2
	if level, err := one(open(t, t.TempDir()).write, single[int], `PRAGMA synchronous`); err != nil || level != full {
		t.Errorf("synchronous is %d: %v", level, err)
	}
}

func TestABadChangeFailsWholeAndAloneInASharedCommit(t *testing.T) {
	s := open(t, t.TempDir())
	overdrawn, unknown := welcome("bo"), welcome("cy")
	overdrawn.Entries = append(overdrawn.Entries, store.Entry{From: store.Wallet("bo"), To: store.Cashier, Amount: money.Units(101)})
	unknown.Entries[0].To = store.Wallet("nobody")
	var batch []*pending
	for _, c := range []*store.Change{welcome("ada"), overdrawn, unknown, welcome("di")} {
		batch = append(batch, &pending{write: writerOf(c), done: make(chan error, 1)})
	}
	s.writeBatch(batch)
	for i, id := range []string{"ada", "bo", "cy", "di"} {
		_, missing := s.Player(id)
		if err, good := <-batch[i].done, i%3 == 0; (err == nil) != good || (missing == nil) != good {
			t.Errorf("%s: the commit gave %v, and reading gives %v", id, err, missing)
		}
	}
	if s.Failures() != 2 {
		t.Errorf("%d failures are counted", s.Failures())
	}
}

func TestATokenIsStoredOnlyAsAHash(t *testing.T) {
	s, dir := seated(t)
	if id, err := s.Authenticate("secret-of-ada"); id != "ada" {
		t.Fatal(id, err)
	}
	if _, err := s.Authenticate("secret-of-bo"); !errors.Is(err, store.ErrNotFound) {
		t.Fatal(err)
	}
	must(t, s.Close())
	if file, err := os.ReadFile(filepath.Join(dir, FileName)); err != nil || bytes.Contains(file, []byte("secret-of")) {
		t.Error("the database has the token", err)
	}
}

func TestTheCheckNamesEachAccountThatIsOut(t *testing.T) {
	for tampering, fault := range map[string]string{
		`SELECT 1`: "",
		`UPDATE players SET balance = balance + 1`:             "wallet:ada holds 40.01, but its entries add up to 40.00",
		`DELETE FROM entries WHERE id = 2`:                     "table:t:stack:1 holds 60.00, but its entries add up to 0.00",
		`INSERT INTO events VALUES ('t', 1, 1, x'28b52ffd00')`: "row 1 of events: a compressed value is damaged",
		`DELETE FROM table_states`:                             "table:t:stack:1 holds 0.00, but its entries add up to 60.00",
		`UPDATE table_states SET snapshot = x'00'`:             "table t: restoring",
		`UPDATE entries SET from_account = 'air' WHERE id = 1`: "air holds 0.00, but its entries add up to -100.00",
	} {
		s, dir := seated(t)
		_, err := s.write.db.Exec(tampering)
		must(t, err)
		books, err := Check(dir)
		must(t, err)
		if found := strings.Join(books.Faults, "\n"); !strings.Contains(found, fault) || fault == "" && found != "" {
			t.Errorf("%s: found %q, want %q", tampering, found, fault)
		}
	}
}

func TestABackupUnderWritesIsConsistentAndCanBeServed(t *testing.T) {
	s, dir := seated(t)
	stop := make(chan struct{})
	var writing sync.WaitGroup
	writing.Go(func() {
		for i := 0; s.Commit(welcome(fmt.Sprint(i))) == nil; i++ {
			select {
			case <-stop:
				return
			default:
			}
		}
	})
	defer writing.Wait()
	defer close(stop)
	for range 3 {
		backup := filepath.Join(t.TempDir(), "it's monday")
		must(t, Backup(t.Context(), dir, backup))
		books, err := Check(backup)
		if err != nil || len(books.Faults) > 0 || books.Issued != money.Units(int32(100*books.Players)) {
			t.Fatalf("%+v %v", books, err)
		}
		wantError(t, Backup(t.Context(), dir, backup), "overwrites nothing")
		must(t, open(t, backup).Commit(welcome("later")))
	}
}
