package server

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"github.com/baccarat/baccarat/internal/table/room"
)

var refusalStatus = map[room.Kind]int{
	room.Invalid:   http.StatusUnprocessableEntity,
	room.Forbidden: http.StatusForbidden,
	room.NotFound:  http.StatusNotFound,
	room.Refused:   http.StatusConflict,
	room.OverLimit: http.StatusTooManyRequests,
}

// refused is the problem document of a request that the room turns down.
type refused struct {
	huma.ErrorModel
	Applied int `json:"applied,omitempty" doc:"How many commands of the batch were kept, because the last of them drew or showed a card. Without it, nothing has changed."`
}

// problem makes an RFC 9457 problem document.
func problem(status int, format string, args ...any) *huma.ErrorModel {
	return &huma.ErrorModel{Type: "about:blank", Title: http.StatusText(status), Status: status, Detail: fmt.Sprintf(format, args...)}
}

// problemOf tells a caller of their own mistake, and the log of the server's.
func (s *Server) problemOf(err error) huma.StatusError {
	if known, ok := errors.AsType[*huma.ErrorModel](err); ok {
		return known
	}
	if refusal, ok := errors.AsType[*room.Refusal](err); ok {
		return &refused{ErrorModel: *problem(refusalStatus[refusal.Kind], "%s", refusal.Reason), Applied: refusal.Applied}
	}
	s.options.Log.Error("a request failed", "error", err)
	if errors.Is(err, room.ErrNotSaved) {
		return problem(http.StatusServiceUnavailable, "the server could not write to its disk, so nothing has changed; try again with the same key")
	}
	return problem(http.StatusInternalServerError, "the server met a fault, so nothing has changed; its log has the cause")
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
	spelled := problem(p.Status, "%s", p.Detail)
	if len(p.Errors) > 0 {
		first := p.Errors[0]
		spelled.Detail = strings.TrimPrefix(first.Location+": "+first.Message, ": ") + "; /openapi.json has the form of this request"
	}
	return spelled, nil
}
