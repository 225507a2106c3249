package sqlite

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/baccarat/baccarat/internal/table/store"
	"github.com/baccarat/baccarat/money"
)

func TestTheDictionaryNeverChanges(t *testing.T) {
	if sum := fmt.Sprintf("%x", sha256.Sum256(dictionary)); sum != "3e72e63b563dd275703302ae150de6a1e73e8355c36ae74c206ea0132c198e0d" {
		t.Errorf("it is now %s, and what users have stored with it can no longer be read", sum)
	}
}

// awaitRows waits for the packer to leave at most so many.
func awaitRows(t *testing.T, s *Store, table string, most int) {
	t.Helper()
	for range 3000 {
		if rows, err := one(s.read, single[int], `SELECT count(*) FROM `+table); err == nil && rows <= most {
			return
		}
		time.Sleep(10 * time.Millisecond)
	}
	t.Fatalf("%s was not packed", table)
}

func linesOf(first, last int64) (lines []byte) {
	for id := first; id <= last; id++ {
		lines = fmt.Appendf(lines, "{\"id\":%d}\n", id)
	}
	return lines
}

func TestEveryEventIsReadFromAnyIDBeforeAndAfterItIsPacked(t *testing.T) {
	s, _ := seated(t)
	random, last := rand.New(rand.NewPCG(1, 1)), int64(0)
	commit := func(events int64, table *store.Table) {
		first := last + 1
		last += events
		state := &store.State{Table: "t", LastEvent: last, Room: []byte("{}"), Snapshot: []byte("{}")}
		must(t, s.Commit(&store.Change{Table: table, State: state, Events: store.Events{First: first, Last: last, Lines: linesOf(first, last)}}))
		for range 5 {
			after := random.Int64N(last)
			upTo, read := after+1+random.Int64N(last-after), []byte{}
			must(t, s.Events("t", after, upTo, func(e store.Events) bool {
				if read = append(read, e.Lines...); !bytes.Equal(e.Lines, linesOf(e.First, e.Last)) {
					t.Fatalf("events %d to %d are %s", e.First, e.Last, e.Lines)
				}
				return true
			}))
			if !bytes.HasSuffix(read, linesOf(after+1, upTo)) {
				t.Fatalf("after %d, up to %d: %s", after, upTo, read)
			}
		}
	}
	for last < 5*eventsInPack {
		commit(1+random.Int64N(30), nil)
	}
	commit(3*eventsInPack, nil)
	awaitRows(t, s, "events", 6)
	commit(5, nil)
	commit(5, &store.Table{Listing: store.Listing{ID: "t"}, Opener: "ada", Closed: true})
	awaitRows(t, s, "events", 7)
}

func TestPackedEntriesAreCheckedOneByOne(t *testing.T) {
	for tampering, fault := range map[string]string{
		`SELECT 1`: "",
		`DELETE FROM entry_packs WHERE last = 2048`:                                            "wallet:ada holds 70.00, but its entries add up to 59.76",
		`UPDATE entry_packs SET lines = substr(lines, 1, length(lines) - 1) WHERE last = 1024`: "the pack of entries up to 1024: a compressed value is damaged",
	} {
		s, dir := seated(t)
		for range 3 {
			must(t, s.Commit(&store.Change{Entries: slices.Repeat([]store.Entry{{From: store.Cashier, To: store.Wallet("ada"), Amount: money.Cent}}, 1000)}))
		}
		awaitRows(t, s, "entries", entriesInPack)
		_, err := s.write.db.Exec(tampering)
		must(t, err)
		books, err := Check(dir)
		must(t, err)
		if found := strings.Join(books.Faults, "\n"); !strings.Contains(found, fault) || fault == "" && (found != "" || books.Entries != 3002) {
			t.Errorf("%s: found %q in %d entries, want %q", tampering, found, books.Entries, fault)
		}
	}
}

func TestExpiredRepliesGiveTheirSpaceBackInABackupToo(t *testing.T) {
	_, first := seated(t)
	dir := t.TempDir()
	must(t, Backup(t.Context(), first, dir))
	s, path := open(t, dir), filepath.Join(dir, FileName)
	random, change := rand.NewChaCha8([32]byte{}), &store.Change{}
	for i := range 3000 {
		reply := make([]byte, 2000)
		_, _ = random.Read(reply)
		change.Receipts = append(change.Receipts, store.Receipt{Player: "ada", Key: fmt.Sprint(i), Request: []byte{1}, Reply: reply})
	}
	must(t, s.Commit(change))
	full := sizeOf(path)
	if must(t, s.ForgetReceipts(time.Now().Add(time.Hour))); full < 6e6 || sizeOf(path) > 200_000 {
		t.Errorf("the file went from %d bytes to %d", full, sizeOf(path))
	}
}
