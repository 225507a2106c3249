package record

import (
	"errors"
	"fmt"
	"strings"
)

// Typed reads results that a person has typed, such as "BBPT" or "b p tie".
// Nothing is passed over: the first thing that is no result is an error.
func Typed(typed string, options Options) ([]Entry, error) {
	if err := options.check(); err != nil {
		return nil, err
	}
	var entries []Entry
	r := &reader{Options: options, each: func(e Entry) error {
		entries = append(entries, e)
		return nil
	}}
	s := r.newSheet("")
	var tokens []token
	for _, t := range s.tokens(clean(typed)) {
		// BXP has one wrong letter, and "scores" is no list at all.
		if t.result == "" && strings.ContainsAny(t.text[:1], "BPTbpt") {
			tokens = append(tokens, s.letters(t.text)...)
		} else {
			tokens = append(tokens, t)
		}
	}
	if err := s.settleE([][]token{tokens}, false); err != nil {
		return nil, err
	}
	for i, t := range tokens {
		if t.result == letterE {
			t.result = s.result(t.text)
		}
		if !isWinner(t.result) && t.result != endOfShoe {
			return nil, fmt.Errorf("result %d: %s", i+1, notAWinner(t.text))
		}
		if err := s.emitToken(t, 1, ""); err != nil {
			return nil, err
		}
	}
	if len(entries) == 0 {
		return nil, errors.New("there are no results; write B, P or T for each coup")
	}
	return entries, nil
}
