package promise

import (
	"bytes"
	"compress/gzip"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"testing"

	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/server"
	"github.com/baccarat/baccarat/internal/server/servertest"
	"github.com/baccarat/baccarat/internal/table/room"
	"github.com/baccarat/baccarat/internal/table/store/sqlite"
)

const exchangesName = "exchanges.jsonl"

// evening is two people at a table of every game. No bot plays once the data is saved, so a second run goes the same way.
type evening struct {
	*testing.T
	url     string
	ada, bo *servertest.Client
	// told is all that was asked and answered since it was last emptied.
	told []exchange
}

// recordData saves a data folder, and then what a server says and does when it starts on that.
func recordData(t *testing.T, release string) {
	own, err := house.Parse("club", []byte("extends = 'side-bets'\ndecks = 1\nwagers.close-call.pays = [{ margin = 1, odds = '3:1' }]"))
	must(t, err)
	dir := t.TempDir()
	url, stop := servertest.StartAt(t, "127.0.0.1:0", server.Options{Data: dir, Room: room.Options{Rules: []house.Rules{own}}})
	e := &evening{T: t, url: url, ada: servertest.Join(t, url, "Ada"), bo: servertest.Join(t, url, "Bo")}
	var tables []string
	for _, rules := range append(house.Presets(), own.Name) {
		tables = append(tables, e.sitDown(rules))
	}
	keyed := slices.DeleteFunc(e.told, func(x exchange) bool { return x.Key == "" })
	stop()
	keepRepliesForEver(t, dir)
	pack(t, read(t, dir, sqlite.FileName), release, sqlite.FileName)

	e.url, e.told = servertest.Start(t, server.Options{Data: dir}), nil
	for _, x := range keyed {
		e.ask(x)
	}
	for _, c := range []*servertest.Client{e.ada, e.bo} {
		for _, route := range []string{"/me", "/me/coups?limit=500", "/me/shoes"} {
			e.ask(exchange{Token: c.Token, Route: "GET /api/v1" + route})
		}
	}
	for _, table := range tables {
		e.playOn(table)
	}
	e.ask(exchange{Token: e.ada.Token, Route: "GET /api/v1/me"})
	var lines bytes.Buffer
	for _, x := range e.told {
		must(t, json.NewEncoder(&lines).Encode(x))
	}
	pack(t, lines.Bytes(), release, exchangesName)
}

// sitDown leaves a table in mid-shoe: in mid-coup if it can stop there, and otherwise with stakes down.
func (e *evening) sitDown(rules string) (table string) {
	pace := room.Instant
	if rules == "ez" {
		pace = room.Live
	}
	table = e.ada.Open(fmt.Sprintf(`{"rules":%q,"pace":%q,"name":"Friday","listed":true,"bots":1}`, rules, pace))
	e.say(e.ada, table, `{"commands":[{"verb":"word","word":"café ♠"},{"verb":"remove-bot"},{"verb":"sit","amount":"900"}]}`, "sit")
	if pace == room.Instant { // at a live table company would start a timer
		e.say(e.bo, table, `{"verb":"sit","amount":"900"}`, "")
	}
	e.say(e.ada, table, `{"verb":"word","word":"for the next"}`, "")
	e.say(e.ada, table, `{"verb":"bet","wager":"nothing","amount":"5"}`, "refused")
	e.playUntil(table, func(v room.View) bool {
		stops := v.Game != house.PuntoBanco || v.Dealer != 0
		// The one deck of our own rules lasts about six coups, so that table has a finished shoe as well.
		far := v.Shoe.Coups >= 4 && rules != "club" || v.Shoe.Number == 2 && v.Shoe.Coups >= 1
		return far && (stops && v.Phase == game.Playing || !stops && len(v.You.Stakes) > 0)
	})
	e.say(e.ada, table, `{"verb":"buy","amount":"10"}`, "buy") // a reply with scoreboards and hands
	return table
}

// playOn asks for all that a table has, plays two more coups, and closes it.
func (e *evening) playOn(table string) {
	v := e.view(e.ada, table)
	e.view(e.bo, table)
	e.ask(exchange{Route: "GET " + table})
	e.ask(exchange{Route: "GET " + table + "/rules"})
	e.ask(exchange{Route: "GET " + table + "/events?after=0", Events: v.LastEvent, Stored: true})
	e.playUntil(table, func(now room.View) bool { return now.Shoe.Coups > v.Shoe.Coups+1 })
	e.say(e.bo, table, `{"verb":"leave"}`, "")
	e.say(e.ada, table, `{"verb":"close"}`, "")
	e.ask(exchange{Route: fmt.Sprintf("GET %s/events?after=%d", table, v.LastEvent), Events: e.view(e.ada, table).LastEvent - v.LastEvent})
	for shoe := 1; shoe <= v.Shoe.Number+1; shoe++ {
		e.ask(exchange{Route: fmt.Sprintf("GET %s/shoes/%d/proof", table, shoe)})
		e.ask(exchange{Route: fmt.Sprintf("GET %s/shoes/%d/record", table, shoe)})
	}
}

// playUntil has Ada take any bank, and both make plain moves.
func (e *evening) playUntil(table string, done func(room.View) bool) {
	for step := 0; !done(e.peek(e.ada, table)); step++ {
		if step == 500 {
			e.Fatalf("the play has stalled: %+v", e.peek(e.ada, table))
		}
		c := []*servertest.Client{e.ada, e.bo}[step%2]
		v := e.peek(c, table)
		if v.You == nil {
			continue
		}
		move := servertest.PlainMove(v)
		for _, verb := range []game.Verb{game.Bank, game.Bid} {
			if a, ok := v.Action(verb, ""); ok && c == e.ada && v.Bidder == 0 {
				move = fmt.Sprintf(`{"verb":%q,"amount":%q}`, verb, 2*a.Min)
			}
		}
		if move != "" {
			e.say(c, table, move, "")
		}
	}
}

func (e *evening) ask(x exchange) {
	e.told = append(e.told, x.asked(e.T, e.url))
}

// say gives a command, with a key of its own if it has a label.
func (e *evening) say(c *servertest.Client, table, command, label string) {
	x := exchange{Token: c.Token, Route: "POST " + table + "/commands", Body: command}
	if label != "" {
		x.Key, x.Stored = fmt.Sprint(label, "-", len(e.told)), true
	}
	e.ask(x)
}

func (e *evening) view(c *servertest.Client, table string) room.View {
	e.ask(exchange{Token: c.Token, Route: "GET " + table})
	return e.peek(c, table)
}

// peek is a view that is not recorded.
func (e *evening) peek(c *servertest.Client, table string) room.View {
	return (&servertest.Client{T: e.T, URL: e.url, Token: c.Token}).View(table)
}

// keepRepliesForEver is the one change to what the server wrote. It would forget them after a day.
func keepRepliesForEver(t *testing.T, dir string) {
	const year3000 = 32503680000000
	db, err := sql.Open("sqlite", filepath.Join(dir, sqlite.FileName))
	must(t, err)
	_, err = db.Exec(`UPDATE receipts SET at = ?`, year3000)
	must(t, errors.Join(err, db.Close()))
}

func pack(t *testing.T, data []byte, release, name string) {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, err := w.Write(data)
	must(t, errors.Join(err, w.Close()))
	write(t, packed.Bytes(), release, name+".gz")
}
