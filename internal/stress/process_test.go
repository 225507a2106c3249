package stress

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"testing"

	"github.com/baccarat/baccarat/internal/cli"
	"github.com/baccarat/baccarat/internal/table/store/sqlite"
)

// asProgram turns the test binary into baccarat itself.
const asProgram = "BACCARAT_STRESS_PROGRAM"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		os.Exit(cli.Main())
	}
	os.Exit(m.Run())
}

type process struct {
	*exec.Cmd
	url string
}

// serve returns once the server has printed its address.
func serve(t testing.TB, data string, flags ...string) *process {
	t.Helper()
	program, err := os.Executable()
	must(t, err)
	p := &process{Cmd: exec.Command(program, append([]string{"serve", "--json", "--addr", "127.0.0.1:0", "--data", data}, flags...)...)}
	p.Env = append(os.Environ(), asProgram+"=1")
	log := &logBuffer{}
	p.Stderr = log
	out, err := p.StdoutPipe()
	must(t, err)
	must(t, p.Start())
	t.Cleanup(func() {
		if p.kill(); t.Failed() && bytes.Contains(log.kept, []byte("ERROR")) {
			t.Logf("the server's log:\n%s", log.kept)
		}
	})
	var announced struct{ Address string }
	must(t, json.NewDecoder(out).Decode(&announced))
	p.url = announced.Address
	return p
}

// kill is kill -9.
func (p *process) kill() {
	_ = p.Process.Kill() // fails if it has ended already
	_ = p.Wait()
}

// logBuffer keeps the start of a log.
type logBuffer struct{ kept []byte }

func (b *logBuffer) Write(data []byte) (int, error) {
	if len(b.kept) < 4000 {
		b.kept = append(b.kept, data...)
	}
	return len(data), nil
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func balancedBooks(t testing.TB, data string) sqlite.Books {
	t.Helper()
	books, err := sqlite.Check(data)
	must(t, err)
	if len(books.Faults) > 0 || books.Issued != books.Wallets+books.AtTables+books.House {
		t.Fatalf("the books do not balance: %+v", books)
	}
	return books
}
