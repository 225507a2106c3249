package stress

import (
	"bufio"
	"bytes"
	"database/sql"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/baccarat/baccarat/internal/server/servertest"
)

const loadPerTable = 5

// crowd is how many tables play, and how.
type crowd struct {
	tables      int
	streamQuery string
	// A player waits up to think before a bet, and again before saying ready.
	think, lasts time.Duration
}

// BenchmarkLoad seats five players with open streams at each of many live tables. Each
// bets, says ready, waits for the result on its stream, and starts again.
func BenchmarkLoad(b *testing.B) {
	b.Run("flat-out", func(b *testing.B) { crowd{200, "", 0, 15 * time.Second}.load(b) })
	b.Run("flat-out-with-views", func(b *testing.B) { crowd{200, "?view=true", 0, 15 * time.Second}.load(b) })
	// The slowest of five then takes a little under 30 seconds.
	b.Run("club", func(b *testing.B) { crowd{2000, "?view=true", 19 * time.Second, *clubTime}.load(b) })
}

var clubTime = flag.Duration("club.time", 2*time.Minute, "how long 10,000 players play")

func (c crowd) load(b *testing.B) {
	defer debug.SetGCPercent(debug.SetGCPercent(1000)) // so that the players' own pauses are not taken for the server's
	data := b.TempDir()
	server := serve(b, data, "--timer", "1m")
	// Players share connections for their commands, as behind a proxy, so that 10,000 need no more than 20,000 files.
	lines := make(chan *line, 1000)
	for range cap(lines) {
		conn := dial(b, server.url)
		lines <- &line{conn, bufio.NewReaderSize(conn, 16<<10)}
	}
	var players []*loadPlayer
	var table string
	for i := range c.tables * loadPerTable {
		client := servertest.Join(b, server.url, fmt.Sprint("Player ", i))
		if i%loadPerTable == 0 {
			table = client.Open(`{"rules":"mini"}`)
		}
		players = append(players, connect(client, lines, table, c.streamQuery))
	}

	bare := bareCommits(b)
	over := make(chan struct{})
	time.AfterFunc(c.lasts, func() { close(over) })
	start := time.Now()
	var playing sync.WaitGroup
	for _, p := range players {
		playing.Go(func() { p.play(c.think, over) })
	}
	playing.Wait()
	took := time.Since(start)
	bare = (bare + bareCommits(b)) / 2

	var delays []time.Duration
	for _, p := range players {
		delays = append(delays, p.delays...)
	}
	slices.Sort(delays)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(len(delays))/took.Seconds(), "commands/s")
	b.ReportMetric(bare, "bare-commits/s")
	b.ReportMetric(delays[len(delays)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(delays[len(delays)*99/100].Seconds()*1000, "p99-ms")
	if peak, ok := peakMegabytes(server); ok {
		b.ReportMetric(peak, "peak-MB")
	}
	server.kill()
	b.ReportMetric(float64((server.ProcessState.UserTime()+server.ProcessState.SystemTime()).Microseconds())/float64(len(delays)), "cpu-µs/command")
	balancedBooks(b, data)
}

// bareCommits is how often a second this disk takes one synced commit of one small row.
func bareCommits(b *testing.B) float64 {
	db, err := sql.Open("sqlite", filepath.Join(b.TempDir(), "bare.db")+"?_pragma=journal_mode(wal)&_pragma=synchronous(full)&_pragma=fullfsync(on)")
	must(b, err)
	defer func() { must(b, db.Close()) }()
	_, err = db.Exec(`CREATE TABLE commands (id INTEGER PRIMARY KEY, command TEXT)`)
	must(b, err)
	insert, err := db.Prepare(`INSERT INTO commands (command) VALUES (?)`)
	must(b, err)
	commits, start := 0, time.Now()
	for ; time.Since(start) < 2*time.Second; commits++ {
		_, err := insert.Exec(loadBet)
		must(b, err)
	}
	return float64(commits) / time.Since(start).Seconds()
}

// peakMegabytes is the server's largest resident size, which only Linux tells.
func peakMegabytes(server *process) (float64, bool) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", server.Process.Pid))
	_, peak, found := strings.Cut(string(status), "VmHWM:")
	if err != nil || !found {
		return 0, false
	}
	kilobytes, err := strconv.ParseFloat(strings.Fields(peak)[0], 64)
	return kilobytes * 1024 / 1e6, err == nil
}

const loadBet = `{"verb":"bet","wager":"banker","amount":"5"}`

// loadPlayer writes its requests by hand, so that it takes little of the
// machine from the server that it measures.
type loadPlayer struct {
	*servertest.Client
	table   string
	lines   chan *line
	results chan struct{}
	delays  []time.Duration
}

// line is a connection for commands.
type line struct {
	net.Conn
	replies *bufio.Reader
}

func connect(client *servertest.Client, lines chan *line, table, streamQuery string) *loadPlayer {
	p := &loadPlayer{Client: client, table: table, lines: lines, results: make(chan struct{}, 1)}
	must(p.T, p.send(`{"verb":"sit","amount":"10000"}`))
	p.delays = nil
	conn := dial(p.T, p.URL)
	fmt.Fprintf(conn, "GET %s/events%s HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer %s\r\n\r\n", table, streamQuery, p.Token)
	stream, err := http.ReadResponse(bufio.NewReaderSize(conn, 8<<10), nil) //nolint:bodyclose // it ends with the connection
	if err != nil || stream.StatusCode != http.StatusOK {
		p.T.Fatal("no stream: ", stream, err)
	}
	go p.follow(stream.Body)
	return p
}

func dial(t testing.TB, url string) net.Conn {
	conn, err := net.Dial("tcp", strings.TrimPrefix(url, "http://"))
	must(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	return conn
}

// follow reads the stream until the server is killed, and wants every event in order.
func (p *loadPlayer) follow(stream io.Reader) {
	last := 0
	for lines := bufio.NewReaderSize(stream, 8<<10); ; {
		line, err := lines.ReadSlice('\n')
		for errors.Is(err, bufio.ErrBufferFull) { // the rest of a view
			line = nil
			_, err = lines.ReadSlice('\n')
		}
		if err != nil {
			return
		}
		if digits, ok := bytes.CutPrefix(line, []byte("id: ")); ok {
			id, _ := strconv.Atoi(string(bytes.TrimSpace(digits)))
			if last != 0 && id != last+1 {
				p.T.Errorf("event %d follows event %d", id, last)
			}
			last = id
		} else if bytes.Contains(line[:min(len(line), 50)], []byte(`"event":"result"`)) {
			p.results <- struct{}{}
		}
	}
}

func (p *loadPlayer) play(think time.Duration, over <-chan struct{}) {
	for {
		for _, command := range []string{loadBet, `{"verb":"ready"}`} {
			if think > 0 {
				select {
				case <-time.After(rand.N(think)):
				case <-over:
					return
				}
			}
			if err := p.send(command); err != nil {
				p.T.Error(err)
				return
			}
		}
		select {
		case <-p.results:
		case <-over:
			return
		}
		select {
		case <-over:
			return
		default:
		}
	}
}

func (p *loadPlayer) send(command string) error {
	start := time.Now()
	l := <-p.lines
	defer func() { p.lines <- l }()
	fmt.Fprintf(l, "POST %s/commands HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer %s\r\nIdempotency-Key: %016x\r\nContent-Length: %d\r\n\r\n%s",
		p.table, p.Token, rand.Uint64(), len(command), command)
	reply, err := http.ReadResponse(l.replies, nil)
	if err != nil {
		return err
	}
	defer reply.Body.Close()
	if _, err := io.Copy(io.Discard, reply.Body); err != nil || reply.StatusCode != http.StatusOK {
		return fmt.Errorf("%s: status %d: %w", command, reply.StatusCode, err)
	}
	p.delays = append(p.delays, time.Since(start))
	return nil
}
