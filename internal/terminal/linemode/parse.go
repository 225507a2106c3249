package linemode

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/speech"
	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/say"
)

// parse reads [SEAT] VERB [ARGUMENTS]. A line with nothing on it has no verb.
// Which verbs and wagers exist is for the table to say.
func parse(line string, speaker speech.Speaker) (seat int, c game.Command, err error) {
	line, _, _ = strings.Cut(line, "#")
	words := strings.Fields(line)
	if len(words) == 0 {
		return 0, c, nil
	}
	seat = 1
	if number, err := strconv.Atoi(words[0]); err == nil {
		seat, words = number, words[1:]
	}
	if len(words) == 0 {
		return 0, c, say.Fail("line.needs-verb")
	}
	c.Verb, words = game.Verb(strings.ToLower(words[0])), words[1:]
	words = dropSpokenWords(c.Verb, words)
	arguments := strings.Join(words, " ")
	if c.Verb.TakesAmount() {
		if c.Amount, words, err = takeAmount(c.Verb, words, speaker); err != nil {
			return 0, game.Command{}, err
		}
	}
	if len(words) > 1 {
		return 0, game.Command{}, say.Fail("line.too-many-words", "words", arguments, "verb", c.Verb)
	}
	c.Wager = strings.Join(words, "")
	return seat, c, nil
}

// dropSpokenWords lets a call be typed as the croupier says it: avec la table,
// banco suivi, bet à cheval 10.
func dropSpokenWords(verb game.Verb, words []string) []string {
	said := strings.ToLower(strings.Join(words, " "))
	switch {
	case verb == game.Avec && said == "la table", verb == game.Banco && (said == "suivi" || said == "prime"):
		return nil
	case strings.HasPrefix(said, "à cheval"), strings.HasPrefix(said, "a cheval"):
		return words[1:]
	}
	return words
}

// takeAmount reads the last word, or the first if only that has a number's
// look, as in bet 25 banker.
func takeAmount(verb game.Verb, words []string, speaker speech.Speaker) (money.Amount, []string, error) {
	at := len(words) - 1
	if at > 0 && !looksLikeNumber(words[at]) && looksLikeNumber(words[0]) {
		at = 0
	}
	if at < 0 || at == 0 && !looksLikeNumber(words[0]) {
		return 0, nil, say.Fail("line.needs-amount", "verb", verb)
	}
	amount, err := speaker.Amount(words[at])
	return amount, slices.Delete(words, at, at+1), err
}

func looksLikeNumber(word string) bool {
	first, _ := utf8.DecodeRuneInString(word)
	return !unicode.IsLetter(first)
}

// WagerName gives a typed wager or side as the table spells it, whatever its letter case.
func WagerName(rules house.Rules, typed string) string {
	for _, w := range rules.Wagers {
		if strings.EqualFold(w.Name, typed) {
			return w.Name
		}
	}
	return strings.ToLower(typed)
}
