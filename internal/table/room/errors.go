package room

import (
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/internal/table/store"
	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/say"
)

// Kind is why a request is turned down. Receipts store these words.
type Kind string

// The kinds of refusal.
const (
	Invalid   Kind = "invalid"   // no table would accept it
	NoGuest   Kind = "no-guest"  // only a guest can do it
	Forbidden Kind = "forbidden" // somebody else could do it
	NotFound  Kind = "not-found"
	Refused   Kind = "refused" // the rules do not allow it now
	OverLimit Kind = "over-limit"
)

// Refusal turns a request down, with a reason for its caller alone.
type Refusal struct {
	Kind Kind
	// Reason is Say in English. It is all that a receipt of the first release has.
	Reason string
	Say    say.Phrase
	// Applied counts the commands of a batch that were kept. If it is 0, nothing has changed.
	Applied int
}

func (r *Refusal) Error() string { return r.Reason }

// Refuse turns a request down.
func Refuse(kind Kind, why say.Phrase) error {
	return &Refusal{Kind: kind, Reason: why.String(), Say: why}
}

func refuse(kind Kind, id string, args ...any) error { return Refuse(kind, say.New(id, args...)) }

func fromGame(err error) error {
	if refusal, ok := errors.AsType[*game.Refusal](err); ok {
		return Refuse(Refused, refusal.Say)
	}
	return err
}

func orNoGuest(err error) error {
	if errors.Is(err, store.ErrNotFound) {
		return refuse(NoGuest, "request.no-guest")
	}
	return err
}

// checkText refuses a name or a word that is too long or could upset a page or a terminal.
func checkText(field, typed string, most int) error {
	switch length := utf8.RuneCountInString(typed); {
	case !strings.ContainsFunc(typed, isVisible):
		return refuse(Invalid, "text.blank", "field", field, "max", most)
	case length > most:
		return refuse(Invalid, "text.too-long", "field", field, "length", length, "max", most)
	case text.Printable(typed) != typed || strings.ContainsAny(typed, "\t\n\u2028\u2029"):
		return refuse(Invalid, "text.control", "field", field, "typed", typed)
	}
	return nil
}

func isVisible(r rune) bool { return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) }

// ErrNotSaved wraps the cause of a failed write. Nothing has changed.
var ErrNotSaved = errors.New("not saved")
