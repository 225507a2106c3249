package server

import (
	"encoding/json"
	"errors"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"github.com/baccarat/baccarat/internal/api"
	"github.com/baccarat/baccarat/internal/lab"
	"github.com/baccarat/baccarat/internal/table/room"
	"github.com/baccarat/baccarat/say"
)

// errorModel is an RFC 9457 problem document. It takes the place of huma's, and its name.
type errorModel struct {
	huma.ErrorModel
	Say     say.Phrase   `json:"say,omitzero" doc:"The detail as an id and arguments."`
	Applied int          `json:"applied,omitempty" doc:"How many commands of a batch were kept, because the last of them drew or showed a card. Without it, nothing has changed."`
	Choices []lab.Choice `json:"choices,omitempty" doc:"The answers, where a record could be read in more than one way."`
}

func problem(status int, id string, args ...any) *errorModel {
	why := say.New(id, args...)
	return problemSaying(status, why, why.String())
}

func problemSaying(status int, why say.Phrase, detail string) *errorModel {
	return &errorModel{ErrorModel: huma.ErrorModel{Type: "about:blank", Title: http.StatusText(status), Status: status, Detail: detail}, Say: why}
}

// problemOf tells a caller of their own mistake, and the log of the server's.
func (s *Server) problemOf(err error) *errorModel {
	if known, ok := errors.AsType[*errorModel](err); ok {
		return known
	}
	if refusal, ok := errors.AsType[*room.Refusal](err); ok {
		p := problemSaying(api.Status(refusal.Kind), refusal.Say, refusal.Reason)
		p.Applied = refusal.Applied
		return p
	}
	s.options.Log.Error("a request failed", "error", err)
	if errors.Is(err, room.ErrNotSaved) {
		return problem(http.StatusServiceUnavailable, "server.not-saved")
	}
	return problem(http.StatusInternalServerError, "server.fault")
}

func writeProblem(w http.ResponseWriter, p huma.StatusError) {
	w.Header().Set("Content-Type", "application/problem+json")
	w.WriteHeader(p.GetStatus())
	_ = json.NewEncoder(w).Encode(p) // fails only if the client has gone
}

// spellOut puts the first thing that huma's validation found into the detail,
// which is the one field that clients show.
func spellOut(_ huma.Context, _ string, body any) (any, error) {
	p, ok := body.(*huma.ErrorModel)
	if !ok {
		return body, nil
	}
	if len(p.Errors) == 0 {
		return problem(p.Status, "error.foreign", "message", p.Detail), nil
	}
	return problem(p.Status, "request.malformed", "field", p.Errors[0].Location, "message", p.Errors[0].Message), nil
}
