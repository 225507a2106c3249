package stress

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"database/sql"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"log/slog"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/internal/server/servertest"
	"github.com/baccarat/baccarat/internal/table/store"
	"github.com/baccarat/baccarat/internal/table/store/sqlite"
)

var upgradeKills = flag.Int("upgrade.kills", 8, "how many upgrades are killed")

// fileLimit makes the program's writes fail past so many bytes from its start.
const fileLimit = "BACCARAT_STRESS_FILE_LIMIT"

func init() {
	if size, err := strconv.ParseUint(os.Getenv(fileLimit), 10, 64); err == nil {
		_ = unix.Setrlimit(unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: size, Max: unix.RLIM_INFINITY}) // the test fails if no write does
	}
}

// released is a folder that 839e223 wrote: a table of 220 coups, a closed one, and one in mid-coup.
type released struct {
	data   string
	books  sqlite.Books
	events map[string]string // by table
	// results and payments are in their order.
	results, payments string
}

func releasedFolder(t *testing.T) released {
	packed, err := os.ReadFile("testdata/839e223.db.gz")
	must(t, err)
	unpacked, err := gzip.NewReader(bytes.NewReader(packed))
	must(t, err)
	file, err := io.ReadAll(unpacked)
	must(t, err)
	r := released{data: t.TempDir(), events: map[string]string{}}
	path := filepath.Join(r.data, sqlite.FileName)
	must(t, os.WriteFile(path, file, 0o600))
	r.books = balancedBooks(t, r.data)

	db, err := sql.Open("sqlite", path)
	must(t, err)
	defer func() { must(t, db.Close()) }()
	var events string
	must(t, db.QueryRow(`SELECT
		(SELECT json_group_object(table_id, lines) FROM (SELECT table_id, group_concat(CAST(lines AS TEXT), '' ORDER BY last) lines FROM events GROUP BY 1)),
		(SELECT group_concat(result ->> 'verdict', '' ORDER BY p.id DESC) FROM (SELECT id, CAST(result AS TEXT) result FROM plays JOIN coups USING (table_id, shoe, coup)) p),
		(SELECT group_concat(CAST(payments AS TEXT) ->> '$[0].net', '' ORDER BY id DESC) FROM plays)`).Scan(&events, &r.results, &r.payments))
	must(t, json.Unmarshal([]byte(events), &r.events))
	return r
}

// wantWhole finishes the upgrade, and compares all that can be read with what the release wrote.
func (r released) wantWhole(t *testing.T) {
	t.Helper()
	wantBooks := func() {
		if books := balancedBooks(t, r.data); fmt.Sprint(books) != fmt.Sprint(r.books) {
			t.Errorf("the books were %+v, and are %+v", r.books, books)
		}
	}
	wantBooks()
	s, err := sqlite.Open(t.Context(), r.data, slog.New(slog.DiscardHandler))
	must(t, err)
	var coups []store.PastCoup
	for id, want := range r.events {
		table, state, err := s.Table(id)
		must(t, err)
		var lines []byte
		must(t, s.Events(id, 0, state.LastEvent, func(e store.Events) bool { lines = append(lines, e.Lines...); return true }))
		if string(lines) != want {
			t.Errorf("the events of %s have changed", id)
		}
		own, err := s.PastCoups(table.Opener, store.Page{Limit: 1000})
		must(t, err)
		coups = append(coups, own...)
	}
	slices.SortFunc(coups, func(a, b store.PastCoup) int { return int(b.ID - a.ID) })
	var results, payments strings.Builder
	for _, c := range coups {
		results.WriteString(c.Result.Verdict)
		payments.WriteString(c.Payments[0].Net.String())
	}
	if len(coups) != 250 || results.String() != r.results || payments.String() != r.payments {
		t.Errorf("the %d past coups have changed", len(coups))
	}
	if size := s.Size(); size > 2000*250 {
		t.Errorf("it takes %d bytes", size)
	}
	must(t, s.Close())
	wantBooks()
}

// start returns once the program has logged a line that holds some words, or has ended.
func (r released) start(t *testing.T, words string, env ...string) (p *process, log string) {
	program, err := os.Executable()
	must(t, err)
	p = &process{Cmd: exec.Command(program, "serve", "--addr", "127.0.0.1:0", "--data", r.data)}
	p.Env = append(append(os.Environ(), asProgram+"=1"), env...)
	out, err := p.StderrPipe()
	must(t, err)
	must(t, p.Start())
	t.Cleanup(p.kill)
	for lines := bufio.NewScanner(out); !strings.Contains(log, words) && lines.Scan(); {
		log += lines.Text() + "\n"
	}
	return p, log
}

func TestAReleasedFolderIsCompactedAndStaysInMidCoup(t *testing.T) {
	r := releasedFolder(t)
	p, log := r.start(t, "msg=serving")
	if p.kill(); !strings.Contains(log, "100%") || !strings.Contains(log, "msg=compacted") {
		t.Errorf("it logged %s", log)
	}
	r.wantWhole(t)
	watcher, phases := &servertest.Client{T: t, URL: serve(t, r.data).url}, map[game.Phase]bool{}
	for id := range r.events {
		phases[watcher.View("/api/v1/tables/"+id).Phase] = true
	}
	if !phases[game.Playing] {
		t.Errorf("the tables are in %v", phases)
	}
}

func TestAKillInTheUpgradeLosesNothing(t *testing.T) {
	p, _ := releasedFolder(t).start(t, "msg=\"compacting the")
	began := time.Now()
	for size := int64(math.MaxInt64); size > 2000*250 && time.Since(began) < time.Minute; time.Sleep(time.Millisecond) {
		if file, err := os.Stat(filepath.Join(p.Args[len(p.Args)-1], sqlite.FileName)); err == nil {
			size = file.Size()
		}
	}
	takes, random := time.Since(began), rand.New(rand.NewPCG(*crashSeed, 0))
	for range *upgradeKills {
		r := releasedFolder(t)
		p, _ := r.start(t, "msg=\"compacting the")
		time.Sleep(time.Duration(random.Int64N(int64(takes))))
		p.kill()
		r.wantWhole(t)
	}
}

func TestAFullDiskInTheUpgradeLosesNothing(t *testing.T) {
	for _, limit := range []int{33_000, 100_000, 400_000, 1_000_000} {
		r := releasedFolder(t)
		p, log := r.start(t, "msg=serving", fmt.Sprint(fileLimit, "=", limit))
		if p.kill(); !strings.Contains(log, "disk") {
			t.Errorf("with room for %d bytes it logged %s", limit, log)
		}
		r.wantWhole(t)
	}
}
