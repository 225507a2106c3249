// Package lab is the analyses as operations that anybody may ask for. A request has a command's
// flags as its fields, and its reply is what the command prints with --json.
//
// An operation needs no HTTP, runs no script and opens no file. It works on one core, in bounded
// memory, and ends soon after its context does. Every error is for the caller to read.
package lab

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"regexp"
	"strings"

	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/markov"
	"github.com/baccarat/baccarat/internal/pricing"
	"github.com/baccarat/baccarat/say"
)

// The budgets of size and memory, which docs/api.md lists.
const (
	maxRecordBytes   = 4 << 20
	maxUnpackedBytes = 32 << 20 // of a workbook
	maxHeldBytes     = 8 << 20  // of those, in the parts that take thirty times their size in memory
	maxAuditedCoups  = 200_000
	maxListedFaults  = 10_000
	maxDrawnCoups    = 20_000 // for roads or a replay, whose replies grow with each
	maxScoredCoups   = 2000

	maxShoes        = 2_000_000
	maxPerfectShoes = 100_000
	maxStudiedShoes = 10_000
	maxSessions     = 1_000_000
	maxSessionCoups = 100_000
	maxDealtCoups   = 200_000_000 // in all the sessions
)

var (
	// exactLimits are about 6 seconds and 300 MB.
	exactLimits = markov.Limits{Work: 6e9, Cells: 6_000_000}
	// mostOnCards is for all of a request's wagers on cards together. Pricing cannot be stopped, and
	// effects of removal price up to 52 shoes, so this is about a second for each.
	mostOnCards = pricing.Cost{Making: pricing.Most.Making, Running: 20_000_000}
)

// Lab is safe for concurrent use.
type Lab struct {
	// Own are the rules on offer beside the presets.
	Own []house.Rules
}

// Progress hears how much of a long run is done.
type Progress func(done, total int64)

// of makes the function that a [sim.Run] calls.
func (p Progress) of(total int64) func(int64) {
	if p == nil {
		return nil
	}
	return func(done int64) { p(done, total) }
}

// Operation takes a request as JSON.
type Operation func(ctx context.Context, request []byte, progress Progress) (any, error)

// FromJSON makes an Operation of one of the methods of [Lab]. An empty request is {}, and an unknown field is refused.
func FromJSON[Request, Reply any](method func(context.Context, Request, Progress) (Reply, error)) Operation {
	return func(ctx context.Context, body []byte, progress Progress) (any, error) {
		var request Request
		decoder := json.NewDecoder(bytes.NewReader(body))
		decoder.DisallowUnknownFields()
		err := decoder.Decode(&request)
		if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			return nil, say.Fail("lab.mistyped", "kind", mistyped.Value).At(cmp.Or(goNames.ReplaceAllString(mistyped.Field, ""), "body"))
		} else if _, ours := errors.AsType[*say.Error](err); ours {
			return nil, err
		} else if err != nil && !errors.Is(err, io.EOF) {
			return nil, say.Fail("request.malformed", "field", nil, "message", strings.TrimPrefix(err.Error(), "json: "))
		}
		if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
			return nil, say.Fail("lab.one-object")
		}
		return method(ctx, request, progress)
	}
}

// goNames are those of embedded structs, which encoding/json puts into the path of a field.
var goNames = regexp.MustCompile(`[A-Z]\w*\.`)
