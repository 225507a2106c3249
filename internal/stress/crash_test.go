package stress

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/internal/server/servertest"
	"github.com/baccarat/baccarat/internal/table/fair"
	"github.com/baccarat/baccarat/internal/table/room"
	"github.com/baccarat/baccarat/money"
)

var (
	crashSeed = flag.Uint64("crash.seed", 1, "fixes the players' choices and the times of the kills")
	crashes   = flag.Int("crash.kills", 12, "how often the server is killed")
)

func TestATableIsWhereItWasAfterAKillInMidCoup(t *testing.T) {
	data := t.TempDir()
	server := serve(t, data)
	banker, punter := servertest.Join(t, server.url, "Banker"), servertest.Join(t, server.url, "Punter")
	table := banker.Open(`{"rules":"big-table","pace":"instant"}`)
	banker.Do(table, `{"verb":"sit"}`)
	punter.Do(table, `{"commands":[{"verb":"sit"},{"verb":"bet","wager":"player","amount":"100"}]}`)
	if v := banker.Do(table, `{"verb":"deal"}`); v.Phase != game.Playing {
		t.Fatalf("the phase is %s", v.Phase)
	}
	before := punter.Call("GET "+table, "").Body

	server.kill()
	balancedBooks(t, data)
	punter.URL = serve(t, data).url
	if after := punter.Call("GET "+table, "").Body; after != before {
		t.Errorf("before the kill:\n%s\nafter it:\n%s", before, after)
	}
	punter.Do(table, `{"verb":"turn"}`)
}

// Players of every game give random legal commands and retry them, while the
// server is killed again and again. Then an auditor compares what they were told
// with what the server has.
func TestNothingIsLostOrDoneTwiceAcrossKills(t *testing.T) {
	data := t.TempDir()
	server := serve(t, data)
	var url atomic.Pointer[string]
	url.Store(&server.url)
	var tables []*crashTable
	var over atomic.Bool
	var playing, following sync.WaitGroup
	for i, options := range []string{
		`{"rules":"mini","pace":"instant"}`, `{"rules":"side-bets","bots":1}`, `{"rules":"big-table","pace":"instant","bots":1}`,
		`{"rules":"chemin-de-fer","pace":"instant"}`, `{"rules":"banque","pace":"instant","bots":2}`,
	} {
		table := &crashTable{}
		for j := range 3 {
			name := fmt.Sprint("Player ", i, j)
			table.players = append(table.players, &crashPlayer{
				Client: servertest.Join(t, server.url, name), name: name, url: &url, random: rand.New(rand.NewPCG(*crashSeed, uint64(10*i+j))),
			})
		}
		table.path = table.players[0].Open(options)
		tables = append(tables, table)
		following.Go(func() { table.follow(t, &url) })
		for _, p := range table.players {
			playing.Go(func() { p.play(table.path, &over) })
		}
	}

	random := rand.New(rand.NewPCG(*crashSeed, 0))
	for range *crashes {
		time.Sleep(time.Duration(random.Int64N(int64(300 * time.Millisecond))))
		server.kill()
		url.Store(new(""))       // so that nobody calls another test's server that takes the port
		if random.IntN(3) == 0 { // otherwise the server is the one to recover the log
			balancedBooks(t, data)
		}
		server = serve(t, data)
		url.Store(&server.url)
	}
	over.Store(true)
	playing.Wait()
	balancedBooks(t, data)

	for _, table := range tables {
		table.close()
	}
	following.Wait()
	acknowledged, retried := 0, 0
	for _, table := range tables {
		table.audit(t)
		for _, p := range table.players {
			acknowledged, retried = acknowledged+len(p.answered), retried+p.retried
		}
	}
	if books := balancedBooks(t, data); books.AtTables != 0 || retried == 0 {
		t.Errorf("%s is left on closed tables, and %d requests were retried", books.AtTables, retried)
	}
	t.Logf("%d kills, %d commands answered, %d requests retried", *crashes, acknowledged, retried)
}

type crashPlayer struct {
	*servertest.Client
	name     string
	url      *atomic.Pointer[string]
	random   *rand.Rand
	answered []exchange
	retried  int
}

type exchange struct {
	command   room.Command
	body, key string
	reply     servertest.Response
}

// insist repeats a request until some server answers it.
func (p *crashPlayer) insist(route, body string, headers ...string) servertest.Response {
	for tries := 0; ; tries++ {
		p.URL = *p.url.Load()
		reply, err := p.Try(route, body, headers...)
		if err == nil || p.T.Context().Err() != nil {
			p.retried += min(tries, 1)
			return reply
		}
		time.Sleep(10 * time.Millisecond)
	}
}

func (p *crashPlayer) play(table string, over *atomic.Bool) {
	var view room.View
	for !over.Load() && p.T.Context().Err() == nil {
		e := exchange{command: p.choose(view.Legal), key: fmt.Sprint("Idempotency-Key: ", len(p.answered))}
		body, _ := json.Marshal(e.command)
		e.body = string(body)
		e.reply = p.insist("POST "+table+"/commands", e.body, e.key)
		p.answered = append(p.answered, e)
		latest := e.reply
		if latest.Status == http.StatusConflict { // another seat got there first
			latest = p.insist("GET "+table, "")
		}
		view = room.View{}
		if err := json.Unmarshal([]byte(latest.Body), &view); err != nil || latest.Status != http.StatusOK {
			p.T.Errorf("%s: status %d: %s", e.body, latest.Status, latest.Body)
			return
		}
	}
}

// choose seldom picks what would stall the play.
func (p *crashPlayer) choose(legal []game.Action) room.Command {
	if len(legal) == 0 {
		return room.Command{Verb: game.Sit}
	}
	for {
		a := legal[p.random.IntN(len(legal))]
		c := room.Command{Verb: a.Verb, Wager: a.Wager}
		switch a.Verb {
		case room.Close, room.AddBot, room.RemoveBot:
			continue
		case room.AddWord:
			c.Word = fmt.Sprint(p.random.Int())
		case game.Leave, game.Clear, game.Pass:
			if p.random.IntN(8) > 0 {
				continue
			}
		case game.Sit:
			c.Amount = new(min(a.Max, money.Units(1000)))
		}
		if a.Verb.TakesAmount() && c.Amount == nil {
			c.Amount = &a.Min
		}
		return c
	}
}

type crashTable struct {
	path    string
	players []*crashPlayer
	told    []servertest.Message
}

// follow reads the events as they happen, and reconnects until the table closes.
func (c *crashTable) follow(t *testing.T, url *atomic.Pointer[string]) {
	for last := "0"; t.Context().Err() == nil; time.Sleep(10 * time.Millisecond) {
		watcher := servertest.Client{T: t, URL: *url.Load()}
		stream, err := watcher.Send("GET "+c.path+"/events", "", "Last-Event-ID: "+last)
		if err != nil {
			continue
		}
		for m := range servertest.Messages(stream.Body) {
			c.told, last = append(c.told, m), m.ID
		}
		stream.Body.Close()
		if len(c.told) > 0 && strings.Contains(c.told[len(c.told)-1].Data, `"event":"close"`) {
			return
		}
	}
}

// close has to wait for the bots to finish a coup that a leaver has a stake in.
func (c *crashTable) close() {
	for opener := c.players[0]; opener.insist("POST "+c.path+"/commands", `{"verb":"close"}`).Status == http.StatusConflict; {
		for _, p := range c.players {
			p.insist("POST "+c.path+"/commands", `{"verb":"leave"}`)
		}
	}
}

func (c *crashTable) audit(t *testing.T) {
	stream, err := c.players[0].Send("GET "+c.path+"/events?after=0", "")
	must(t, err)
	defer stream.Body.Close()
	if kept := slices.Collect(servertest.Messages(stream.Body)); !slices.Equal(kept, c.told) {
		t.Fatalf("a watcher was told %d events, which differ from the %d that are kept", len(c.told), len(kept))
	}
	events := make([]room.Event, len(c.told))
	for i, m := range c.told {
		if must(t, json.Unmarshal([]byte(m.Data), &events[i])); m.ID != strconv.Itoa(i+1) {
			t.Fatalf("event %d has the id %s", i+1, m.ID)
		}
	}
	c.auditShoes(t, events)
	for _, p := range c.players {
		p.audit(t, c.path, events)
	}
}

// auditShoes wants each proof to match the commitment and the cards that were told.
func (c *crashTable) auditShoes(t *testing.T, events []room.Event) {
	commitments := map[int]string{}
	var seen, proved []fair.Coup
	for _, e := range events {
		switch e.Kind {
		case room.Committed:
			commitments[e.Shoe] = e.Commitment
		case game.EventResult:
			seen = append(seen, fair.Coup{Number: e.Result.Coup, Cards: e.Cards})
		}
	}
	for shoe := 1; shoe <= len(commitments); shoe++ {
		proof := servertest.Decode[fair.Proof](t, c.players[0].Call(fmt.Sprintf("GET %s/shoes/%d/proof", c.path, shoe), ""))
		must(t, proof.Verify(fair.Kept{Commitment: commitments[shoe]}))
		proved = append(proved, proof.Coups...)
	}
	if fmt.Sprint(seen) != fmt.Sprint(proved) {
		t.Errorf("the events told of the coups\n%v\nand the proofs have\n%v", seen, proved)
	}
}

func (p *crashPlayer) audit(t *testing.T, table string, events []room.Event) {
	// These verbs give one event each, and nobody but the player causes it.
	counted := []game.Verb{game.Sit, game.Buy, game.Bet, game.Bid, room.AddWord}
	var asked, done []game.Verb
	for _, e := range p.answered {
		if again := p.insist("POST "+table+"/commands", e.body, e.key); again.Status != e.reply.Status || again.Body != e.reply.Body {
			t.Fatalf("%s first got\n%s\nand then\n%s", e.body, e.reply.Body, again.Body)
		}
		if e.reply.Status == http.StatusOK && slices.Contains(counted, e.command.Verb) {
			asked = append(asked, e.command.Verb)
		}
	}
	wallet := money.Units(10_000)
	for _, e := range events {
		if e.Name == p.name && slices.Contains(counted, game.Verb(e.Kind)) {
			done = append(done, game.Verb(e.Kind))
		}
		if e.Name == p.name && e.Payment != nil {
			wallet += e.Payment.Net
		}
	}
	if !slices.Equal(asked, done) {
		t.Errorf("%s had these commands acknowledged:\n%v\nand the table did:\n%v", p.name, asked, done)
	}
	if balance := p.Me().Balance; balance != wallet {
		t.Errorf("%s has %s, and by their payments should have %s", p.name, balance, wallet)
	}
}
