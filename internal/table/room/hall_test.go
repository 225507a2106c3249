package room

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/internal/table/store"
	"github.com/baccarat/baccarat/internal/table/store/sqlite"
	"github.com/baccarat/baccarat/money"
)

// Coups for a stacked shoe, in dealing order.
const (
	bankerWins = "Kh 9s 5d Ks " // a natural 9 against 5
	playerWins = "9s Kh Ks 5d "
	// Both hands have to speak: the punter has 5 and the banker 4.
	fiveAgainstFour = "2h Ac 3d 3s 9c 8d "
)

// salon is a hall on a real database, with one table in use.
type salon struct {
	*Hall
	t       testing.TB
	dir     string
	options Options
	table   string
}

func newSalon(t testing.TB, options Options) *salon { return salonIn(t, t.TempDir(), options) }

func salonIn(t testing.TB, dir string, options Options) *salon {
	s := &salon{t: t, dir: dir, options: options}
	s.start()
	t.Cleanup(func() {
		s.shut()
		if books, err := sqlite.Check(dir); err != nil || len(books.Faults) > 0 {
			t.Errorf("the books: %v %v", books.Faults, err)
		}
	})
	return s
}

func (s *salon) start() {
	db, err := sqlite.Open(context.Background(), s.dir, slog.New(slog.DiscardHandler))
	must(s.t, err)
	s.Hall, err = Open(db, s.options)
	must(s.t, err)
}

func (s *salon) shut() {
	s.Close()
	must(s.t, s.store.(*sqlite.Store).Close())
}

func (s *salon) restart() {
	s.shut()
	s.start()
}

func stacked(t testing.TB, cards string) Options {
	list, err := card.ParseList(cards)
	must(t, err)
	return Options{Shuffle: func(int, card.Seed) (card.Shoe, error) { return card.Stack(list...), nil }}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func want[T comparable](t testing.TB, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Fatalf("%s: got %v, want %v", what, got, wanted)
	}
}

func wantRefusal(t testing.TB, err error, kind Kind, words string) {
	t.Helper()
	if r, ok := errors.AsType[*Refusal](err); !ok || r.Kind != kind || !strings.Contains(r.Reason, words) {
		t.Fatalf("got %#v, want a refusal of kind %s that says %q", err, kind, words)
	}
}

func decode[T any](t testing.TB, reply Reply, err error) (value T) {
	t.Helper()
	must(t, err)
	must(t, json.Unmarshal(reply.AppendTo(nil), &value))
	return value
}

func (s *salon) join(name string) string {
	guest, err := s.Join(name)
	must(s.t, err)
	return guest.ID
}

func (s *salon) open(opener string, asked NewTable) string {
	s.t.Helper()
	reply, err := s.OpenTable(Caller{Player: opener}, asked)
	s.table = decode[Opened](s.t, reply, err).ID
	return s.table
}

// seat opens a table and seats Ada and Bo, or just Ada, with 1,000 each.
func (s *salon) seat(asked NewTable, people int) (ada, bo string) {
	ada, bo = s.join("Ada"), s.join("Bo")
	s.open(ada, asked)
	for _, player := range []string{ada, bo}[:people] {
		s.say(player, "sit 1000")
	}
	return ada, bo
}

// commands reads "bet banker 25, deal" or "word luck".
func commands(script string) (list []Command) {
	for line := range strings.SplitSeq(script, ",") {
		words := strings.Fields(line)
		c := Command{Verb: game.Verb(words[0])}
		for _, word := range words[1:] {
			if amount, err := money.Parse(word); err == nil {
				c.Amount = &amount
			} else if c.Verb == AddWord {
				c.Word = word
			} else {
				c.Wager = word
			}
		}
		list = append(list, c)
	}
	return list
}

func (s *salon) try(player, script string) error {
	_, err := s.Do(Caller{Player: player}, s.table, commands(script)...)
	return err
}

func (s *salon) say(player, script string) View {
	s.t.Helper()
	reply, err := s.Do(Caller{Player: player}, s.table, commands(script)...)
	return decode[View](s.t, reply, err)
}

func (s *salon) view(player string) View {
	s.t.Helper()
	reply, err := s.View(player, s.table)
	return decode[View](s.t, reply, err)
}

func (s *salon) viewText(player string) string {
	reply, err := s.View(player, s.table)
	must(s.t, err)
	return string(reply.AppendTo(nil))
}

func (s *salon) profile(player string) Profile {
	profile, err := s.Profile(player)
	must(s.t, err)
	return profile
}

func (s *salon) events(after int64) (events []Event) {
	stream, err := s.Watch("", s.table, after)
	must(s.t, err)
	defer stream.Close()
	for more := true; more; more = !stream.CaughtUp() {
		must(s.t, stream.Read(func(_ int64, line []byte) { events = append(events, decode[Event](s.t, Reply{body: line}, nil)) }))
	}
	return events
}

func (s *salon) happened(kind game.EventKind, seat int) bool {
	return slices.ContainsFunc(s.events(0), func(e Event) bool { return e.Kind == kind && e.Seat == seat })
}

func (s *salon) inMemory() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.rooms)
}

// sql works on the database behind the hall's back.
func (s *salon) sql(query string, args ...any) {
	db, err := sql.Open("sqlite", filepath.Join(s.dir, sqlite.FileName)+"?_pragma=busy_timeout(5000)")
	must(s.t, err)
	_, err = db.Exec(query, args...)
	must(s.t, errors.Join(err, db.Close()))
}

const (
	failWrites = `CREATE TRIGGER fail BEFORE INSERT ON events BEGIN SELECT RAISE(FAIL, 'disk full'); END`
	mendWrites = `DROP TRIGGER fail`
)

// The store's compressors outlive a test, so their channels must not be made in one's bubble.
func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "room")
	if err != nil {
		panic(err)
	}
	db, err := sqlite.Open(context.Background(), dir, slog.New(slog.DiscardHandler))
	if err == nil {
		err = db.Commit(&store.Change{Receipts: []store.Receipt{{Request: []byte{}, Reply: make([]byte, 100)}}})
		_, unread := db.Receipt("", "")
		err = errors.Join(err, unread, db.Close(), os.RemoveAll(dir))
	}
	if err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}
