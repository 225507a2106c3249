package game

import (
	"errors"

	"github.com/baccarat/baccarat/say"
)

// Refusal is the error for a command that the rules do not allow. It may speak
// of the seat's own cards, so show it to that seat alone.
type Refusal struct {
	// Reason is Say in English.
	Reason string
	// Say names the rule.
	Say say.Phrase
}

func (r *Refusal) Error() string { return r.Reason }

// Unwrap lets [say.Of] find the phrase.
func (r *Refusal) Unwrap() error { return &say.Error{Say: r.Say} }

// brokenRule is a refusal whose phrase is not yet made: Legal meets a dozen for
// each view, and reads none.
type brokenRule struct {
	id   string
	args []any
}

func refuse(id string, args ...any) error { return &brokenRule{id, args} }

func (b *brokenRule) Error() string { return b.id }

// errOutOfTurn waits in the same way for the prompt that explains it.
var errOutOfTurn = errors.New("out of turn")

// why gives the phrase for an error of check.
func (t *Table) why(err error, verb Verb) say.Phrase {
	if rule, ok := errors.AsType[*brokenRule](err); ok {
		return say.New(rule.id, rule.args...)
	}
	if errors.Is(err, errOutOfTurn) {
		var v View
		t.machine.describe(t, &v)
		return say.New("refuse.out-of-turn", "verb", verb, "prompt", v.PromptSay)
	}
	return say.Of(err)
}
