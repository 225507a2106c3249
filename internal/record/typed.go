package record

import (
	"strings"

	"github.com/baccarat/baccarat/say"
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
			return nil, say.Fail("record.at", "place", say.New("record.result", "number", i+1), "cause", notAWinner(t.text))
		}
		if err := s.emitToken(t, 1, say.Phrase{}); err != nil {
			return nil, err
		}
	}
	if len(entries) == 0 {
		return nil, say.Fail("record.none-typed")
	}
	return entries, nil
}
