package stress

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/baccarat/baccarat/internal/server/servertest"
	"github.com/baccarat/baccarat/internal/table/store/sqlite"
)

// BenchmarkHistory plays 10,000 coups at one table and 100,000 at another, on
// two servers. Then it times commands and restarts on each in turn, so that
// whatever else the machine is doing weighs on both alike.
func BenchmarkHistory(b *testing.B) {
	servers := []*veteran{playLong(b, 10_000), playLong(b, 100_000)}
	for range 2000 {
		for _, v := range servers {
			v.timeCommand(loadBet)
			v.timeCommand(`{"verb":"deal"}`)
		}
	}
	for range 21 {
		for _, v := range servers {
			v.timeRestart()
		}
	}
	b.ReportMetric(0, "ns/op")
	for _, v := range servers {
		file, err := os.Stat(filepath.Join(v.data, sqlite.FileName))
		must(b, err)
		b.ReportMetric(median(v.commands).Seconds()*1000, fmt.Sprint("command-ms@", v.coups))
		b.ReportMetric(median(v.restarts).Seconds()*1000, fmt.Sprint("restart-ms@", v.coups))
		b.ReportMetric(float64(file.Size())/1e6, fmt.Sprint("disk-MB@", v.coups))
		balancedBooks(b, v.data)
	}
}

// BenchmarkStalledReaders has 250 readers ask for all the events of 2,000 coups, and read none.
func BenchmarkStalledReaders(b *testing.B) {
	v := playLong(b, 2000)
	for range 250 {
		stream, err := (&servertest.Client{T: b, URL: v.URL}).Send("GET "+v.table+"/events?after=0", "")
		must(b, err)
		defer stream.Body.Close()
	}
	time.Sleep(20 * time.Second) // for the server to fill every socket
	b.ReportMetric(0, "ns/op")
	if peak, ok := peakMegabytes(v.server); ok {
		b.ReportMetric(peak, "peak-MB")
	}
}

// veteran is a player at a table with a long past.
type veteran struct {
	*servertest.Client
	server             *process
	data, table        string
	coups              int
	commands, restarts []time.Duration
}

func playLong(b *testing.B, coups int) *veteran {
	const coupsPerRequest, coupsPerPlayer = 25, 50_000 // more could empty a wallet
	many := `{"commands":[` + strings.Repeat(`,`+loadBet+`,{"verb":"deal"}`, coupsPerRequest)[1:] + `]}`
	v := &veteran{data: b.TempDir(), coups: coups}
	v.server = serve(b, v.data)
	v.table = servertest.Join(b, v.server.url, "Opener").Open(`{"rules":"mini","pace":"instant"}`)
	for played := 0; played < coups; played += coupsPerRequest {
		if played%coupsPerPlayer == 0 {
			if v.Client != nil {
				v.Do(v.table, `{"verb":"leave"}`)
			}
			v.Client = servertest.Join(b, v.server.url, "Veteran")
			v.Do(v.table, `{"verb":"sit","amount":"10000"}`)
		}
		v.Do(v.table, many, freshKey())
	}
	return v
}

func freshKey() string { return fmt.Sprintf("Idempotency-Key: %016x", rand.Uint64()) }

func (v *veteran) timeCommand(command string) {
	start := time.Now()
	reply := v.Call("POST "+v.table+"/commands", command, freshKey())
	v.commands = append(v.commands, time.Since(start))
	servertest.Decode[struct{}](v.T, reply)
}

// timeRestart runs from the start of the process, after kill -9, to the table's first view.
func (v *veteran) timeRestart() {
	v.server.kill()
	start := time.Now()
	v.server = serve(v.T, v.data)
	v.URL = v.server.url
	v.View(v.table)
	v.restarts = append(v.restarts, time.Since(start))
}

func median(times []time.Duration) time.Duration {
	return slices.Sorted(slices.Values(times))[len(times)/2]
}
