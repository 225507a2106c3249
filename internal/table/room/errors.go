package room

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/internal/table/store"
	"github.com/baccarat/baccarat/internal/text"
)

// Kind is why a request is turned down. Receipts store these words.
type Kind string

// The kinds of refusal.
const (
	Invalid   Kind = "invalid"   // no table would accept it
	Forbidden Kind = "forbidden" // somebody else could do it
	NotFound  Kind = "not-found"
	Refused   Kind = "refused" // the rules do not allow it now
	OverLimit Kind = "over-limit"
)

// Refusal turns a request down, with a reason for its caller alone.
type Refusal struct {
	Kind   Kind
	Reason string
	// Applied counts the commands of a batch that were kept. If it is 0, nothing has changed.
	Applied int
}

func (r *Refusal) Error() string { return r.Reason }

func refuse(kind Kind, format string, args ...any) error {
	return &Refusal{Kind: kind, Reason: fmt.Sprintf(format, args...)}
}

func fromGame(err error) error {
	if refusal, ok := errors.AsType[*game.Refusal](err); ok {
		return &Refusal{Kind: Refused, Reason: refusal.Reason}
	}
	return err
}

func orNotFound(err error, format string, args ...any) error {
	if errors.Is(err, store.ErrNotFound) {
		return refuse(NotFound, format, args...)
	}
	return err
}

// checkText refuses a name or a word that is too long or could upset a page or a terminal.
func checkText(what, typed string, most int) error {
	switch length := utf8.RuneCountInString(typed); {
	case !strings.ContainsFunc(typed, isVisible):
		return refuse(Invalid, "the %s is blank; give one of 1 to %d characters", what, most)
	case length > most:
		return refuse(Invalid, "the %s has %d characters; the limit is %d", what, length, most)
	case text.Printable(typed) != typed || strings.ContainsAny(typed, "\t\n\u2028\u2029"):
		return refuse(Invalid, "the %s %s has a control character; take it out", what, text.Quote(typed))
	}
	return nil
}

func isVisible(r rune) bool { return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) }

// ErrNotSaved wraps the cause of a failed write. Nothing has changed.
var ErrNotSaved = errors.New("not saved")
