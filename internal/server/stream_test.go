package server_test

import (
	"fmt"
	"io"
	"iter"
	"net"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/baccarat/baccarat/internal/server"
	"github.com/baccarat/baccarat/internal/server/servertest"
	"github.com/baccarat/baccarat/internal/table/room"
)

func follow(t *testing.T, c *servertest.Client, path string, headers ...string) (next func() (servertest.Message, bool)) {
	t.Helper()
	stream, err := c.Send("GET "+path, "", headers...)
	if err != nil || stream.StatusCode != http.StatusOK || stream.Header.Get("Content-Type") != "text/event-stream" {
		t.Fatal(stream, err)
	}
	next, stop := iter.Pull(servertest.Messages(stream.Body))
	t.Cleanup(func() {
		stream.Body.Close()
		stop()
	})
	return next
}

// wantEvents wants just the events from first to last, in order.
func wantEvents(t *testing.T, next func() (servertest.Message, bool), first, last int64) {
	t.Helper()
	for id := first; id <= last; id++ {
		if m, _ := next(); m.ID != strconv.FormatInt(id, 10) {
			t.Fatalf("got %+v, want event %d", m, id)
		}
	}
}

func TestAReaderWhoReconnectsMissesNothing(t *testing.T) {
	options := server.Options{Data: t.TempDir()}
	url, stop := servertest.StartAt(t, "127.0.0.1:0", options)
	ada := servertest.Join(t, url, "Ada")
	table := ada.Open(`{"pace":"instant"}`)
	next := follow(t, ada, table+"/events")
	had := ada.Do(table, `{"verb":"sit"}`).LastEvent
	wantEvents(t, next, 1, had)
	stop()
	if m, more := next(); more {
		t.Fatalf("after the shutdown came %+v", m)
	}

	ada.URL = servertest.Start(t, options)
	ada.Do(table, `{"verb":"deal"}`)
	next = follow(t, ada, table+"/events?after=0", "Last-Event-ID: "+strconv.FormatInt(had, 10))
	wantEvents(t, next, had+1, ada.Do(table, `{"verb":"close"}`).LastEvent)
	if m, more := next(); more {
		t.Fatalf("after the close came %+v", m)
	}
}

func TestAReaderWhoNamesNoEventStartsWithTheLastHundred(t *testing.T) {
	ada := servertest.Join(t, servertest.Start(t, server.Options{}), "Ada")
	table := ada.Open(`{"pace":"instant"}`)
	view := ada.Do(table, `{"verb":"sit"}`)
	for view.LastEvent < 150 {
		view = ada.Do(table, `{"verb":"deal"}`)
	}
	wantEvents(t, follow(t, ada, table+"/events"), view.LastEvent-99, view.LastEvent)
}

func TestAReaderWhoStopsReadingHoldsNobodyUp(t *testing.T) {
	ada := servertest.Join(t, servertest.Start(t, server.Options{}), "Ada")
	table := ada.Open(`{"rules":"big-table","pace":"instant","bots":13}`)
	next := follow(t, ada, table+"/events?after=0")
	// The bots play every coup while the person passes the shoe, which makes megabytes of events.
	view := ada.Do(table, `{"verb":"sit"}`)
	for view.LastEvent < 30_000 {
		if view.Dealer == 1 {
			ada.Do(table, `{"verb":"pass"}`)
		}
		view = ada.Do(table, `{"verb":"ready"}`)
		for view.Phase == "playing" {
			view = ada.Do(table, `{"verb":"turn"}`)
		}
	}
	wantEvents(t, next, 1, view.LastEvent)
}

func TestAStreamsViewsAreTheReadersOwn(t *testing.T) {
	url := servertest.Start(t, server.Options{Room: room.Options{Shuffle: servertest.Stacked(t, "2h Ac 3d 3s 9c 8d")}})
	ada, bo := servertest.Join(t, url, "Ada"), servertest.Join(t, url, "Bo")
	table := ada.Open(`{"rules":"chemin-de-fer","pace":"instant"}`)
	ada.Do(table, `{"commands":[{"verb":"sit"},{"verb":"bank","amount":"100"}]}`)
	bo.Do(table, `{"commands":[{"verb":"sit"},{"verb":"banco"}]}`)
	readers := map[string]func() (servertest.Message, bool){}
	for cards, c := range map[string]*servertest.Client{`"Ac""3s"`: ada, `"2h""3d"`: bo, "": {T: t, URL: url}} {
		readers[cards] = follow(t, c, table+"/events?view=true")
		if m, _ := readers[cards](); m.Name != "view" || !strings.Contains(m.Data, `"scoreboards"`) {
			t.Fatalf("the stream began with %+v", m)
		}
	}
	ada.Do(table, `{"verb":"deal"}`)
	for own, next := range readers {
		told := ""
		for m, more := next(); more; m, more = next() {
			if told += m.Data; m.Name == "view" {
				break
			}
		}
		for _, c := range []string{`"2h"`, `"Ac"`, `"3d"`, `"3s"`, `"9c"`, `"scoreboards"`} {
			if strings.Contains(told, c) != strings.Contains(own, c) {
				t.Errorf("the holder of %s, on %s, was told %s", own, c, told)
			}
		}
	}
}

func TestOnePlayersStreamsAreLimited(t *testing.T) {
	url := servertest.Start(t, server.Options{})
	ada := servertest.Join(t, url, "Ada")
	table := ada.Open(`{}`)
	for range 64 {
		wantProblem(t, ada.Call("GET /api/v1/tables/nope/events", ""), 404, "no table") // and takes no place
		follow(t, ada, table+"/events")
	}
	wantProblem(t, ada.Call("GET "+table+"/events", ""), 429, "64 streams")
	follow(t, servertest.Join(t, url, "Bo"), table+"/events")
}

// An EventSource comes back with the last id that it has had, until it gets a status other than 200.
func TestAnEventSourceStopsAtAClosedTable(t *testing.T) {
	ada := servertest.Join(t, servertest.Start(t, server.Options{}), "Ada")
	table := ada.Open(`{}`)
	last := strconv.FormatInt(ada.Do(table, `{"verb":"close"}`).LastEvent, 10)
	for query, told := range map[string]string{"": "closed.", "?after=0": "closed.", "?view=true": `"closed":true`, "?view=true&after=" + last: `"closed":true`} {
		first := ada.Call("GET "+table+"/events"+query, "")
		messages := slices.Collect(servertest.Messages(strings.NewReader(first.Body)))
		if final := messages[len(messages)-1]; final.ID != last || !strings.Contains(final.Data, told) {
			t.Errorf("%s ends with %+v", query, final)
		}
		if again := ada.Call("GET "+table+"/events"+query, "", "Last-Event-ID: "+last); again.Status != http.StatusNoContent {
			t.Errorf("%s again: status %d", query, again.Status)
		}
	}
}

func TestAReactionReachesReadersOfViewsAlone(t *testing.T) {
	ada := servertest.Join(t, servertest.Start(t, server.Options{}), "Ada")
	table := ada.Open(`{"pace":"instant"}`)
	last := ada.Do(table, `{"verb":"sit"}`).LastEvent
	events, views := follow(t, ada, table+"/events?after="+strconv.FormatInt(last, 10)), follow(t, ada, table+"/events?view=true")
	views()
	servertest.Decode[room.Reaction](t, ada.Call("POST "+table+"/reactions", `{"reaction":"applause"}`))
	if m, _ := views(); m.Name != "reaction" || m.ID != "" || !strings.Contains(m.Data, `"seat":1,"reaction":"applause"`) {
		t.Errorf("a reader of views got %+v", m)
	}
	if again := ada.Call("POST "+table+"/reactions", `{"reaction":"applause"}`); again.Status != http.StatusTooManyRequests {
		t.Errorf("a second at once got %+v", again)
	}
	ada.Do(table, `{"verb":"ready"}`)
	wantEvents(t, events, last+1, last+1)
}

func TestAStreamHasNoChunksForAProxyOfHTTP10(t *testing.T) {
	ada := servertest.Join(t, servertest.Start(t, server.Options{}), "Ada")
	table := ada.Open(`{"pace":"instant"}`)
	ada.Do(table, `{"verb":"close"}`)
	conn, err := net.Dial("tcp", strings.TrimPrefix(ada.URL, "http://"))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = conn.Close() }()
	fmt.Fprintf(conn, "GET %s/events?after=0 HTTP/1.0\r\nHost: localhost\r\n\r\n", table)
	if reply, err := io.ReadAll(conn); err != nil || !strings.Contains(string(reply), "\r\n\r\nretry: 1000\n\nid: 1\n") || !strings.HasSuffix(string(reply), "}\n\n") {
		t.Errorf("%v: %s", err, reply)
	}
}
