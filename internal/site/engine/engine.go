// Package engine answers the page of the static site, for the one player at a browser. It is to
// the operations of package api what package server is elsewhere.
//
// Each tab has an engine of its own, over one shelf. A write by any makes the others stale: they
// cannot write, and take their tables up again from the shelf before they next answer.
package engine

import (
	"encoding/json"
	"errors"
	"sync"

	"github.com/baccarat/baccarat/internal/api"
	"github.com/baccarat/baccarat/internal/lab"
	"github.com/baccarat/baccarat/internal/table/room"
	"github.com/baccarat/baccarat/internal/table/store/memory"
	"github.com/baccarat/baccarat/say"
)

// Engine is safe for concurrent use.
type Engine struct {
	options room.Options
	store   *memory.Store

	mu  sync.Mutex
	api *api.API // nil until it is next needed
	// ended is closed with the api.
	ended chan struct{}
}

// New reads the shelf. troubled hears when it stops keeping the play, and starts again.
func New(shelf memory.Shelf, options room.Options, troubled func(memory.Trouble)) *Engine {
	return &Engine{options: options, store: memory.On(shelf, troubled)}
}

// Reply is what the server would answer.
type Reply struct {
	Status int
	Body   string
}

type problem struct {
	Detail  string       `json:"detail"`
	Say     say.Phrase   `json:"say"`
	Choices []lab.Choice `json:"choices,omitempty"`
}

func problemReply(status int, why say.Phrase, choices ...lab.Choice) Reply {
	body, _ := json.Marshal(problem{why.String(), why, choices}) // it holds only text
	return Reply{status, string(body)}
}

func replyOf(value any, err error) Reply {
	if refusal, ok := errors.AsType[*room.Refusal](err); ok {
		return problemReply(api.Status(refusal.Kind), refusal.Say)
	}
	var body []byte
	switch value := value.(type) {
	case room.Reply:
		body = value.AppendTo(nil)
	case []byte:
		body = value
	default:
		if err == nil {
			body, err = json.Marshal(value)
		}
	}
	if err != nil {
		return problemReply(500, say.New("site.fault", "cause", err))
	}
	return Reply{200, string(body)}
}

// mostTries is how often a request may lose to another tab's write.
const mostTries = 10

// Do answers a request, whose path is that under /api/v1.
func (e *Engine) Do(method, path, body string) Reply {
	var value any
	err := memory.ErrStale
	for try := 0; try < mostTries && errors.Is(err, memory.ErrStale); try++ {
		err = e.withAPI(func() (err error) {
			value, err = e.route(method, path, []byte(body))
			return err
		})
	}
	return replyOf(value, err)
}

// withAPI acts on the tables as the shelf has them now.
func (e *Engine) withAPI(act func() error) error {
	e.mu.Lock()
	defer e.mu.Unlock()
	return room.Contain(func() (err error) {
		if e.store.Stale() {
			e.close()
			e.store.Reload()
		}
		if e.api == nil {
			if e.api, err = api.Open(e.store, e.options); err != nil {
				return err
			}
			e.ended = make(chan struct{})
		}
		return act()
	})
}

// Rest stops the timers and ends the streams, as is due when another tab has written. Any request wakes it.
func (e *Engine) Rest() {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.close()
}

func (e *Engine) close() {
	if e.api != nil {
		e.api.Close()
		close(e.ended)
		e.api = nil
	}
}

// Follow sends the messages of a table's stream of views, by their names, until stop is closed. The
// last may be "again", after which the reader is to follow anew, or "error".
func (e *Engine) Follow(table string, after int64, stop <-chan struct{}, send func(name, data string)) {
	var stream *room.Stream
	var ended chan struct{}
	err := e.withAPI(func() (err error) {
		stream, err = e.api.Watch(e.store.OnlyPlayer(), table, after)
		ended = e.ended
		return err
	})
	if err != nil {
		send("error", "")
		return
	}
	defer stream.Close()
	for room.Contain(func() error { return sendNews(stream, send) }) == nil {
		select {
		case <-stream.Changed():
		case <-ended:
			send("again", "")
			return
		case <-stop:
			return
		}
	}
	send("error", "")
}

// sendNews sends all that the reader has missed, and the view after it.
func sendNews(stream *room.Stream, send func(name, data string)) error {
	for more := true; more; more = !stream.CaughtUp() {
		if err := stream.Read(func(_ int64, event []byte) { send("message", string(event)) }); err != nil {
			return err
		}
	}
	view, err := stream.View()
	if err == nil {
		send("view", string(view.AppendTo(nil)))
	}
	return err
}
