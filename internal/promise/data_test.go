package promise

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/baccarat/baccarat/internal/server"
	"github.com/baccarat/baccarat/internal/server/servertest"
	"github.com/baccarat/baccarat/internal/table/store/sqlite"
)

// exchange is a request to a server that started on a release's data, and that release's reply.
type exchange struct {
	Token string `json:"token,omitempty"`
	Route string `json:"route"`
	Body  string `json:"body,omitempty"`
	Key   string `json:"key,omitempty"`
	// Events is how many messages to read, of a reply that is a stream.
	Events int64 `json:"events,omitempty"`
	// Stored marks a reply that was kept as it was sent, and so keeps its English too.
	Stored bool `json:"stored,omitempty"`
	Status int  `json:"status"`
	Reply  any  `json:"reply"`
}

// asked returns the exchange with this server's reply in it.
func (e exchange) asked(t *testing.T, url string) exchange {
	c := servertest.Client{T: t, URL: url, Token: e.Token}
	response, err := c.Send(e.Route, e.Body, "Idempotency-Key: "+e.Key)
	must(t, err)
	defer response.Body.Close()
	e.Status = response.StatusCode
	if e.Events == 0 {
		body, err := io.ReadAll(response.Body)
		must(t, err)
		e.Reply = decoded(string(body))
		return e
	}
	var events []any
	for message := range servertest.Messages(response.Body) {
		if events = append(events, decoded(message.Data)); len(events) == int(e.Events) {
			break
		}
	}
	e.Reply = events
	return e
}

// decoded leaves what is not JSON as it is.
func decoded(body string) (value any) {
	if json.Unmarshal([]byte(body), &value) != nil {
		return body
	}
	return value
}

// english are the fields whose wording is not promised.
var english = []string{"text", "prompt", "reason", "reasons", "verdict", "detail", "when", "about"}

// difference names the first thing in a release's reply that this build's lacks. It may have more.
func difference(at string, then, now any, stored bool) string {
	switch then := then.(type) {
	case map[string]any:
		fields, _ := now.(map[string]any)
		for name, value := range then {
			if _, kept := fields[name]; kept && !stored && slices.Contains(english, name) {
				continue
			}
			if found := difference(at+"."+name, value, fields[name], stored); found != "" {
				return found
			}
		}
		return ""
	case []any:
		items, ok := now.([]any)
		if !ok || len(items) != len(then) {
			break
		}
		for i := range then {
			if found := difference(fmt.Sprintf("%s[%d]", at, i), then[i], items[i], stored); found != "" {
				return found
			}
		}
		return ""
	case float64: // processors round the last digit of a chance differently
		if number, ok := now.(float64); ok && math.Abs(number-then) < 1e-12 {
			return ""
		}
	default:
		if then == now {
			return ""
		}
	}
	return fmt.Sprintf("%s was %.200v, and is %.200v", at, then, now)
}

func unpack(t *testing.T, release, name string) []byte {
	packed, err := gzip.NewReader(bytes.NewReader(read(t, release, name+".gz")))
	must(t, err)
	data, err := io.ReadAll(packed)
	must(t, err)
	return data
}

func TestEveryReleasesDataOpensAndPlaysOnAsItDid(t *testing.T) {
	eachRelease(t, func(t *testing.T, release string) {
		dir := t.TempDir()
		write(t, unpack(t, release, sqlite.FileName), dir, sqlite.FileName)
		wantBalancedBooks(t, dir)
		url := servertest.Start(t, server.Options{Data: dir})
		proofs := 0
		for line := range bytes.Lines(unpack(t, release, exchangesName)) {
			var then exchange
			must(t, json.Unmarshal(line, &then))
			now := then.asked(t, url)
			if found := difference("the reply", then.Reply, now.Reply, then.Stored); found != "" || now.Status != then.Status {
				t.Fatalf("%s %s gave %d, and gives %d; %s", then.Route, then.Body, then.Status, now.Status, found)
			}
			if shoe, isProof := strings.CutSuffix(then.Route, "/proof"); isProof && then.Status == 200 {
				proofs++
				record := exchange{Route: shoe + "/record"}.asked(t, url)
				wantVerified(t, record.Reply.(string), then.Reply, now.Reply)
			}
		}
		if wantBalancedBooks(t, dir); proofs == 0 {
			t.Error("no shoe was played to its proof")
		}
	})
}

func wantBalancedBooks(t *testing.T, dir string) {
	if out, status := run(t, "", "", "ledger", "check", "--data", dir); status != 0 {
		t.Errorf("ledger check exits with %d: %s", status, out)
	}
}

func wantVerified(t *testing.T, record string, proofs ...any) {
	dir := t.TempDir()
	write(t, []byte(record), dir, "record.csv")
	for _, proof := range proofs {
		source, _ := json.Marshal(proof)
		if out, status := run(t, dir, string(source), "verify", "-", "--record", "record.csv"); status != 0 {
			t.Errorf("verify exits with %d: %s\n%s", status, out, source)
		}
	}
}
