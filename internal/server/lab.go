package server

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"reflect"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"github.com/baccarat/baccarat/internal/lab"
	"github.com/baccarat/baccarat/sim"
)

const (
	// The bodies have room for a rules file or a record, as JSON spells them.
	maxSettingsBytes = 1 << 20
	maxUploadBytes   = 8 << 20

	usualLongest  = 20 * time.Second
	progressEvery = 200 * time.Millisecond
	eventStream   = "text/event-stream"
)

func (s *Server) labRoutes() {
	l, q := s.api.Lab, newQueues(cmp.Or(s.options.Longest, usualLongest))
	registerAnalysis(s, q.short, maxSettingsBytes, "odds", "The exact odds of the next coup, as baccarat odds gives them", l.Odds)
	registerAnalysis(s, q.short, maxSettingsBytes, "solve", "Best play, as baccarat solve gives it", l.Solve)
	registerAnalysis(s, q.long, maxSettingsBytes, "count", "What a counter wins, as baccarat count gives it", l.Count)
	registerAnalysis(s, q.long, maxUploadBytes, "audit", "A record's faults, as baccarat audit gives them", l.Audit)
	registerAnalysis(s, q.long, maxUploadBytes, "roads", "The scoreboards of each shoe, as baccarat roads gives them", l.Roads)
	registerAnalysis(s, q.long, maxUploadBytes, "sim", "What a wager or a system comes to, as baccarat sim gives it", l.Sim,
		reflect.TypeFor[sim.ShoesReport](), reflect.TypeFor[sim.SessionsReport](), reflect.TypeFor[sim.ExactReport](), reflect.TypeFor[sim.ReplayReport]())
	registerAnalysis(s, q.instant, maxSettingsBytes, "scorecard", "The roads, the misdeals and the record of one shoe", l.Scorecard)
	registerAnalysis(s, q.instant, maxBodyBytes, "scorecard/coup", "The totals of some cards, and which hand is due the next", l.Standing)
}

// registerAnalysis adds a route that waits in a queue. Where its reply has several forms, they are listed.
func registerAnalysis[Request, Reply any](s *Server, q *queue, mostBytes int64, name, summary string,
	analyse func(context.Context, Request, lab.Progress) (Reply, error), forms ...reflect.Type,
) {
	op := s.route(anyone, "POST /"+name, strings.ReplaceAll(name, "/", "-"), summary)
	s.largeBodies[op.Path] = mostBytes
	op.RequestBody = &huma.RequestBody{Content: s.response("application/json", reflect.TypeFor[Request]()).Content}
	op.Responses["200"] = s.response("application/json", reflect.TypeFor[Reply]())
	for _, form := range forms {
		schema := op.Responses["200"].Content["application/json"].Schema
		schema.AnyOf = append(schema.AnyOf, s.huma.OpenAPI().Components.Schemas.Schema(form, true, ""))
	}
	op.Responses["200"].Content[eventStream] = &huma.MediaType{Schema: &huma.Schema{
		Type:        huma.TypeString,
		Description: "If Accept asks for it: events named progress, with done and total, and then one named result or problem.",
	}}
	// The body is not left to huma, which would decode it, at many times its size, before its turn.
	s.huma.OpenAPI().AddOperation(&op)
	s.mux.HandleFunc(op.Method+" "+op.Path, func(w http.ResponseWriter, r *http.Request) {
		leave, err := q.join(clientOf(r.Context()).address)
		if err != nil {
			writeProblem(w, s.problemOf(err))
			return
		}
		defer leave()
		body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, mostBytes))
		if err != nil {
			writeProblem(w, problem(http.StatusRequestEntityTooLarge, "request.cut-off", "max", mostBytes))
			return
		}
		s.answer(w, r, q, lab.FromJSON(analyse), body)
	})
}

// answer runs an analysis until it ends, its caller goes or the server stops.
func (s *Server) answer(w http.ResponseWriter, r *http.Request, q *queue, analyse lab.Operation, body []byte) {
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(longestWait + q.limit + patience)) // a lost connection ends the request
	ctx, stop := context.WithCancelCause(r.Context())
	defer stop(nil)
	defer context.AfterFunc(s.draining, func() { stop(problem(http.StatusServiceUnavailable, "lab.stopping")) })()

	out := &analysisReply{w: w, streams: strings.Contains(r.Header.Get("Accept"), eventStream)}
	var result any
	err := q.run(ctx, func(ctx context.Context) (err error) {
		result, err = analyse(ctx, body, out.progress)
		return err
	})
	if err == nil {
		out.send("result", result)
	} else if p := analysisProblem(err); out.begun {
		out.send("problem", p)
	} else {
		writeProblem(w, p)
	}
}

func analysisProblem(err error) *errorModel {
	if known, ok := errors.AsType[*errorModel](err); ok {
		return known
	}
	why, choices := lab.Explain(err)
	p := problemSaying(http.StatusUnprocessableEntity, why, why.String())
	p.Choices = choices
	return p
}

// analysisReply starts with the first progress, so that what is refused before it still gets its status.
type analysisReply struct {
	w              http.ResponseWriter
	streams, begun bool
	due            time.Time
}

func (a *analysisReply) progress(done, total int64) {
	if now := time.Now(); a.streams && now.After(a.due) {
		a.due = now.Add(progressEvery)
		a.send("progress", map[string]int64{"done": done, "total": total})
	}
}

// send fails only if the client has gone.
func (a *analysisReply) send(event string, value any) {
	if !a.begun {
		a.w.Header().Set("Content-Type", map[bool]string{false: "application/json", true: eventStream}[a.streams])
		a.w.Header().Set("X-Accel-Buffering", "no")
		a.begun = true
	}
	if !a.streams {
		_ = json.NewEncoder(a.w).Encode(value)
		return
	}
	fmt.Fprintf(a.w, "event: %s\ndata: ", event)
	_ = json.NewEncoder(a.w).Encode(value)
	fmt.Fprintln(a.w)
	_ = http.NewResponseController(a.w).Flush()
}
