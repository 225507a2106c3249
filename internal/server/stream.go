package server

import (
	"fmt"
	"math"
	"net/http"
	"reflect"
	"strconv"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"github.com/baccarat/baccarat/internal/table/room"
)

// pingEvery keeps proxies from closing a quiet stream, and finds a reader who has gone.
const pingEvery = 15 * time.Second

type streamInput struct {
	AtTable
	LastEventID string `header:"Last-Event-ID" doc:"Resume after this event. 0 gives every event since the table opened."`
	After       string `query:"after" doc:"Stands in for Last-Event-ID. With neither, the stream starts with the last 100 events, or with a view."`
	View        bool   `query:"view" doc:"Add a message named view, with the caller's view, at the start and after each burst of events. It leaves out scoreboards that have not changed. Reactions then come too, as messages named reaction."`
}

// after is below zero for a stream that starts with the latest few events.
func (in *streamInput) after() (int64, error) {
	for _, given := range []string{in.LastEventID, in.After} {
		if given != "" {
			id, err := strconv.ParseUint(given, 10, 63)
			if err != nil {
				return 0, problem(http.StatusUnprocessableEntity, "request.event-id", "typed", given)
			}
			return int64(id), nil
		}
	}
	if in.View {
		return math.MaxInt64, nil // the first view tells all that went before
	}
	return -1, nil
}

func (s *Server) streamRoute() {
	op := s.route(anyone, "GET /tables/{id}/events", "events", "The table's events, as server-sent events")
	op.Responses["200"] = s.response("text/event-stream", reflect.TypeFor[room.Event]())
	op.Responses["200"].Description = "The data of each unnamed message is one event."
	op.Responses["204"] = &huma.Response{Description: "The table is closed, and the reader has had all of it. This stops an EventSource."}
	register(s, op, func(c client, in *streamInput) (*huma.StreamResponse, error) {
		after, err := in.after()
		if err != nil {
			return nil, err
		}
		if err := s.limits.streams.take(c); err != nil {
			return nil, err
		}
		stream, err := s.api.Watch(c.player, in.Table, after)
		if err != nil {
			s.limits.streams.release(c)
			return nil, err
		}
		end := func() {
			stream.Close()
			s.limits.streams.release(c)
		}
		return &huma.StreamResponse{Body: func(ctx huma.Context) {
			r, w := humago.Unwrap(ctx)
			// A reader of views is owed the last one, unless it comes back with that view's id.
			if stream.Ended() && (!in.View || in.LastEventID != "") {
				w.WriteHeader(http.StatusNoContent)
				end()
				return
			}
			w.Header().Set("Content-Type", "text/event-stream")
			w.Header().Set("X-Accel-Buffering", "no") // for nginx
			withView := in.View
			if r.Method == http.MethodHead || !s.takeOver(w, r, end, func(to *reader) { s.follow(to, stream, withView) }) {
				end()
			}
		}}, nil
	})
}

// follow sends a table's events until the reader goes, or is too slow, or the table closes.
func (s *Server) follow(to *reader, stream *room.Stream, withView bool) {
	ping := time.NewTicker(pingEvery)
	defer ping.Stop()
	for alive := to.send([]byte("retry: 1000\n\n")); alive; {
		// They go before the view, for a reader who takes one view and hangs up.
		reacted := sendReactions(to, stream, withView)
		alive = s.sendBurst(to, stream, withView) && !stream.Ended()
		for waiting := stream.CaughtUp(); alive && waiting; {
			select {
			case <-stream.Changed():
				waiting = false
			case <-reacted:
				reacted = sendReactions(to, stream, withView)
			case <-ping.C:
				alive = to.send(pingMessage(withView))
			case <-to.gone:
				return
			}
		}
	}
}

// sendReactions is for a reader of views alone. A failed write closes the connection, which ends the stream.
func sendReactions(to *reader, stream *room.Stream, withView bool) (more <-chan struct{}) {
	if !withView {
		return nil
	}
	return stream.Reactions(func(reaction []byte) { to.send(fmt.Appendf(nil, "event: reaction\ndata: %s\n\n", reaction)) })
}

// pingMessage is a comment for a reader of bare events, who expects nothing else.
// A browser's script is not shown comments, so a reader of views gets a message.
func pingMessage(withView bool) []byte {
	if withView {
		return []byte("event: ping\ndata: {}\n\n")
	}
	return []byte(": ping\n\n")
}

// sendBurst waits its turn. A stream that has had to wait then has one view to send for all that changed meanwhile.
func (s *Server) sendBurst(to *reader, stream *room.Stream, withView bool) bool {
	var burst *[]byte
	err := s.turns.take(to, func() (err error) {
		burst = buffers.Get().(*[]byte)
		*burst, err = appendBurst((*burst)[:0], stream, withView)
		return err
	})
	if err != nil {
		s.options.Log.Error("a stream failed", "error", err)
	}
	if err != nil || burst == nil {
		return false
	}
	defer buffers.Put(burst)
	return to.send(*burst)
}

func appendBurst(burst []byte, stream *room.Stream, withView bool) ([]byte, error) {
	err := stream.Read(func(id int64, event []byte) {
		burst = append(append(append(appendID(burst, id), "data: "...), event...), "\n\n"...)
	})
	if err == nil && withView && stream.CaughtUp() {
		var view room.Reply
		if view, err = stream.View(); stream.Ended() {
			burst = appendID(burst, stream.Last())
		}
		burst = append(view.AppendTo(append(burst, "event: view\ndata: "...)), "\n\n"...)
	}
	return burst, err
}

func appendID(message []byte, id int64) []byte {
	return append(strconv.AppendInt(append(message, "id: "...), id, 10), '\n')
}
