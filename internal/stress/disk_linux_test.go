package stress

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"

	"github.com/baccarat/baccarat/internal/server/servertest"
	"github.com/baccarat/baccarat/internal/table/store/sqlite"
)

// limitFiles makes the server's writes fail past a size, as on a full disk.
func (p *process) limitFiles(t *testing.T, size uint64) {
	var limit unix.Rlimit
	must(t, unix.Prlimit(p.Process.Pid, unix.RLIMIT_FSIZE, nil, &limit))
	limit.Cur = min(size, limit.Max)
	must(t, unix.Prlimit(p.Process.Pid, unix.RLIMIT_FSIZE, &limit, nil))
}

func TestAFullDiskRefusesTheCommandAndLosesNothing(t *testing.T) {
	const coup = `{"commands":[{"verb":"bet","wager":"player","amount":"5"},{"verb":"deal"}]}`
	data := t.TempDir()
	server := serve(t, data)
	ada := servertest.Join(t, server.url, "Ada")
	table := ada.Open(`{"pace":"instant"}`)
	ada.Do(table, `{"verb":"sit"}`)
	for round, room := range []int64{0, 10_000, 150_000} { // the disk fills at several points of a commit
		log, err := os.Stat(filepath.Join(data, sqlite.FileName+"-wal"))
		must(t, err)
		server.limitFiles(t, uint64(log.Size()+room))
		before, key := ada.Call("GET "+table, ""), ""
		for i, reply := 0, before; reply.Status != http.StatusServiceUnavailable; i++ {
			if reply.Status != http.StatusOK || i == 50 {
				t.Fatalf("command %d: status %d: %s", i, reply.Status, reply.Body)
			}
			before, key = reply, fmt.Sprint("Idempotency-Key: ", round, "-", i)
			reply = ada.Call("POST "+table+"/commands", coup, key)
		}
		if round == 2 {
			server.kill()
			server = serve(t, data)
			ada.URL = server.url
		}
		if after := ada.Call("GET "+table, ""); after.Body != before.Body {
			t.Fatalf("the refused command changed\n%s\ninto\n%s", before.Body, after.Body)
		}
		balancedBooks(t, data)

		server.limitFiles(t, unix.RLIM_INFINITY)
		if coups := ada.View(table).Shoe.Coups; ada.Do(table, coup, key).Shoe.Coups != coups+1 {
			t.Fatal("with room on the disk, the retry did not deal one coup")
		}
	}
}

func TestATerminatedServerEndsItsStreamsAndExitsCleanly(t *testing.T) {
	data := t.TempDir()
	server := serve(t, data)
	ada := servertest.Join(t, server.url, "Ada")
	table := ada.Open(`{"bots":2}`)
	ada.Do(table, `{"verb":"sit"}`)
	stream, err := ada.Send("GET "+table+"/events", "")
	must(t, err)
	defer stream.Body.Close()

	must(t, server.Process.Signal(syscall.SIGTERM))
	must(t, server.Wait())
	if rest, err := io.ReadAll(stream.Body); err != nil || !bytes.HasSuffix(rest, []byte("\n\n")) {
		t.Errorf("the stream did not end cleanly: %v", err)
	}
	if _, err := os.Stat(filepath.Join(data, sqlite.FileName+"-wal")); err == nil {
		t.Error("the database was not closed: its log is still there")
	}
	if books := balancedBooks(t, data); books.AtTables == 0 {
		t.Error("the stop emptied the table")
	}
}
