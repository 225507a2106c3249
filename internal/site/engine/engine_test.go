package engine_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/internal/lab"
	"github.com/baccarat/baccarat/internal/server"
	"github.com/baccarat/baccarat/internal/server/servertest"
	"github.com/baccarat/baccarat/internal/site/engine"
	"github.com/baccarat/baccarat/internal/table/room"
	"github.com/baccarat/baccarat/internal/table/store/memory"
	"github.com/baccarat/baccarat/internal/table/store/memory/memorytest"
)

var recordTo = flag.String("record", "", "write a fixture of today's stored form to this new file")

// page makes requests such as "GET /session".
type page struct {
	*testing.T
	try func(route, body string) engine.Reply
}

var sameShoes = room.Options{Shuffle: func(decks int, _ card.Seed) (card.Shoe, error) { return card.Shuffle(decks, card.Seed{1}) }}

func onShelf(t *testing.T, shelf memory.Shelf) page {
	e := engine.New(shelf, sameShoes, func(trouble memory.Trouble) { t.Errorf("the shelf is %s", trouble) })
	t.Cleanup(e.Rest)
	return page{t, func(route, body string) engine.Reply {
		method, path, _ := strings.Cut(route, " ")
		return e.Do(method, path, body)
	}}
}

func (p page) ask(route, body string) gjson.Result {
	p.Helper()
	reply := p.try(route, body)
	if reply.Status != 200 {
		p.Errorf("%s %s: %v", route, body, reply)
	}
	return gjson.Parse(reply.Body)
}

func (p page) sits(rules string) (table string) {
	table = "/tables/" + p.ask("POST /tables", `{"pace":"instant","rules":"`+rules+`","bots":1}`).Get("id").Str
	p.ask("POST "+table+"/commands", `{"verb":"sit"}`)
	return table
}

func (p page) view(table string) (view room.View) {
	if err := json.Unmarshal([]byte(p.ask("GET "+table, "").Raw), &view); err != nil {
		p.Fatal(err)
	}
	return view
}

func (p page) moves(table string, times int) {
	for range times {
		p.ask("POST "+table+"/commands", servertest.PlainMove(p.view(table)))
	}
}

func TestTheEngineAnswersAsTheServerDoes(t *testing.T) {
	client := servertest.Join(t, servertest.Start(t, server.Options{Room: sameShoes}), "Ada")
	hosted := page{t, func(route, body string) engine.Reply {
		response := client.Call(strings.Replace(route, " ", " /api/v1", 1), body)
		return engine.Reply{Status: response.Status, Body: response.Body}
	}}
	alone := onShelf(t, new(memorytest.Shelf))
	alone.ask("POST /players", `{"name":"Ada"}`)
	var said [2][]string
	for i, p := range []page{hosted, alone} {
		table := p.sits("ez")
		p.moves(table, 6)
		for _, ask := range [][3]string{
			{"GET " + table, "", "{phase,hands,you.stack,legal,last}"},
			{"GET " + table + "/rules", "", "@this"},
			{"GET " + table + "/advice", "", "{say,verb}"},
			{"GET " + table + "/shoes/1/scoreboards", "", "@this"},
			{"GET " + table + "/shoes/7/record", "", "say"},
			{"POST " + table + "/commands", `{"verb":"bet","wager":"tie","amount":600}`, "say"},
			{"GET /tables/none", "", "say"},
			{"PATCH /me", `{"name":"Bea"}`, "{name,balance,at_tables,net}"},
			{"POST /me/refill", "{}", "say"},
			{"GET /me/coups?limit=2", "", "coups.#.{number,net,staked}"},
			{"GET /learn/chart?rules=banque", "", "@this"},
		} {
			reply := p.try(ask[0], ask[1])
			said[i] = append(said[i], fmt.Sprint(reply.Status, " ", strings.TrimSpace(gjson.Get(reply.Body, ask[2]).Raw)))
		}
		said[i] = append(said[i], p.try("GET "+table+"/shoes/1/record", "").Body)
	}
	for i, want := range said[0] {
		if said[1][i] != want || len(want) < 20 {
			t.Errorf("the server says\n%s\nand the engine\n%s", want, said[1][i])
		}
	}
}

func TestThereAreNoProofsAndNoScripts(t *testing.T) {
	p := onShelf(t, new(memorytest.Shelf))
	p.ask("POST /players", `{"name":"Ada"}`)
	if reply := p.try("GET "+p.sits("mini")+"/shoes/1/proof", ""); !strings.Contains(reply.Body, "request.no-route") {
		t.Error(reply)
	}
	if reply := engine.Analyse(lab.Lab{}, "sim", `{"system":"mine.star"}`, nil); reply.Status != 422 {
		t.Error(reply)
	}
}

func TestTabsThatRaceLoseNoStakeAndMakeNoChips(t *testing.T) {
	shelf := new(memorytest.Shelf)
	tabs := []page{onShelf(t, shelf), onShelf(t, shelf)}
	for _, tab := range tabs {
		tab.ask("POST /players", `{"name":"Ada"}`)
	}
	table := tabs[0].sits("mini")
	var racing sync.WaitGroup
	for _, tab := range tabs {
		racing.Go(func() {
			for range 4 {
				tab.ask("POST "+table+"/commands", `{"verb":"bet","wager":"banker","amount":5}`)
			}
		})
	}
	racing.Wait()
	later := onShelf(t, shelf)
	if stakes := later.view(table).You.Stakes; len(stakes) != 1 || stakes[0].Amount.String() != "40.00" {
		t.Errorf("the stakes are %v", stakes)
	}
	later.ask("POST "+table+"/commands", `{"verb":"leave"}`)
	if balance := tabs[1].ask("GET /session", "").Get("player.balance").Str; balance != "10000.00" {
		t.Errorf("the wallet holds %s", balance)
	}
}

// fixture is what a release stored, with what it made of that when it was opened.
type fixture struct {
	Records memory.Records
	Facts   []string
}

// factsOf opens a copy of some records, and plays on at every table.
func factsOf(t *testing.T, records memory.Records) (facts []string) {
	p := onShelf(t, &memorytest.Shelf{Records: maps.Clone(records)})
	player := p.ask("GET /session", "").Get("player")
	facts = append(facts, player.Get("[name,balance,at_tables,staked,net]").Raw,
		p.ask("GET /me/coups", "").Get("coups.#.[table,shoe,number,net]").Raw, p.ask("GET /me/shoes", "").Get("shoes.#.[table,shoe,coups]").Raw)
	for _, id := range player.Get("tables.#.id").Array() {
		table := "/tables/" + id.Str
		facts = append(facts, p.ask("GET "+table, "").Get("[phase,hands.#.cards,seats.#.stack,you.stakes.#.amount]").Raw, p.try("GET "+table+"/shoes/1/record", "").Body)
		p.ask("POST "+table+"/commands", `{"verb":"leave"}`)
	}
	return append(facts, p.ask("GET /session", "").Get("player.balance").Raw)
}

func TestEveryStoredFormOpensWholeAndPlaysOn(t *testing.T) {
	files, _ := filepath.Glob("testdata/shelf-*.json")
	if len(files) == 0 {
		t.Fatal("there is no fixture")
	}
	for _, file := range files {
		var then fixture
		data, err := os.ReadFile(file)
		if err != nil || json.Unmarshal(data, &then) != nil {
			t.Fatal(file, err)
		}
		if was, is := strings.Join(then.Facts, "\n"), strings.Join(factsOf(t, then.Records), "\n"); was != is {
			t.Errorf("%s gave\n%s\nand gives\n%s", file, was, is)
		}
	}
}

func TestRecordAStoredForm(t *testing.T) {
	if *recordTo == "" {
		t.Skip("give -record to run it")
	}
	shelf := new(memorytest.Shelf)
	p := onShelf(t, shelf)
	p.ask("POST /players", `{"name":"Ada"}`)
	for _, rules := range []string{"big-table", "chemin-de-fer", "banque"} {
		table := p.sits(rules)
		for p.moves(table, 4); p.view(table).Phase != game.Playing; {
			p.moves(table, 1)
		}
	}
	p.moves(p.sits("mini"), 3)
	data, _ := json.MarshalIndent(fixture{shelf.Records, factsOf(t, shelf.Records)}, "", " ")
	if err := os.WriteFile(*recordTo, data, 0o600); err != nil {
		t.Fatal(err)
	}
}

func FuzzAnyRequestGetsAReplyAndNoFault(f *testing.F) {
	f.Add("POST /tables", `{"rules":"banque","bots":99}`)
	f.Add("GET /tables//shoes/x/record?limit=%", "")
	f.Add("GET /me/coups?before=-1&limit=-1", "")
	f.Fuzz(func(t *testing.T, route, body string) {
		p := onShelf(t, new(memorytest.Shelf))
		p.ask("POST /players", `{"name":"Ada"}`)
		if reply := p.try(route, body); reply.Status >= 500 {
			t.Error(reply)
		}
	})
}
