package server

import (
	"context"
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
		return &huma.StreamResponse{Body: func(ctx huma.Context) {
			defer s.limits.streams.release(c)
			defer stream.Close()
			r, w := humago.Unwrap(ctx)
			// A reader of views is owed the last one, unless it comes back with that view's id.
			if stream.Ended() && (!in.View || in.LastEventID != "") {
				w.WriteHeader(http.StatusNoContent)
				return
			}
			w.Header().Set("Content-Type", "text/event-stream")
			w.Header().Set("X-Accel-Buffering", "no") // for nginx
			if r.Method != http.MethodHead {
				s.follow(r.Context(), w, stream, in.View)
			}
		}}, nil
	})
}

// follow sends a table's events until the reader goes, or is too slow, or the table closes.
func (s *Server) follow(ctx context.Context, w http.ResponseWriter, stream *room.Stream, withView bool) {
	ping := time.NewTicker(pingEvery)
	defer ping.Stop()
	for alive := send(w, []byte("retry: 1000\n\n")); alive; {
		// They go before the view, for a reader who takes one view and hangs up.
		reacted := sendReactions(w, stream, withView)
		alive = s.sendBurst(w, stream, withView) && !stream.Ended()
		for waiting := stream.CaughtUp(); alive && waiting; {
			select {
			case <-stream.Changed():
				waiting = false
			case <-reacted:
				reacted = sendReactions(w, stream, withView)
			case <-ping.C:
				alive = send(w, pingMessage(withView))
			case <-ctx.Done():
				return
			case <-s.draining:
				return
			}
		}
	}
}

// sendReactions is for a reader of views alone. A failed write shows at the next burst or ping.
func sendReactions(w http.ResponseWriter, stream *room.Stream, withView bool) (more <-chan struct{}) {
	if !withView {
		return nil
	}
	return stream.Reactions(func(reaction []byte) { send(w, fmt.Appendf(nil, "event: reaction\ndata: %s\n\n", reaction)) })
}

// pingMessage is a comment for a reader of bare events, who expects nothing else.
// A browser's script is not shown comments, so a reader of views gets a message.
func pingMessage(withView bool) []byte {
	if withView {
		return []byte("event: ping\ndata: {}\n\n")
	}
	return []byte(": ping\n\n")
}

func (s *Server) sendBurst(w http.ResponseWriter, stream *room.Stream, withView bool) bool {
	buffer := buffers.Get().(*[]byte)
	defer buffers.Put(buffer)
	burst := (*buffer)[:0]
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
	if *buffer = burst; err != nil {
		s.options.Log.Error("a stream failed", "error", err)
		return false
	}
	return send(w, burst)
}

func appendID(message []byte, id int64) []byte {
	return append(strconv.AppendInt(append(message, "id: "...), id, 10), '\n')
}

// send reports whether the reader took the bytes in time.
func send(w http.ResponseWriter, data []byte) bool {
	control := http.NewResponseController(w)
	if control.SetWriteDeadline(time.Now().Add(patience)) != nil {
		return false
	}
	_, err := w.Write(data)
	return err == nil && control.Flush() == nil
}
