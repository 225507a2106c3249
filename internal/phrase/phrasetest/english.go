// Package phrasetest finds English in what should be another language.
package phrasetest

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/baccarat/baccarat/internal/phrase"
)

var (
	// common words are English in any of the languages.
	common = strings.Fields(`the and is are you your with have wins win loses lose draws draw stands stand player banker tie shoe seat
		bets bet card cards hand deal chips stake stakes house edge wager punter bank odds that this from not for of to when push play`)
	words = regexp.MustCompile(`[\pL\d_'’-]+`)
	latin = regexp.MustCompile(`[A-Za-z][a-z]{2,}`)
)

// English lists the words that look English. Beside another script, that is any word in Latin letters.
func English(tag, text string, excused ...string) (found []string) {
	for _, excuse := range excused {
		text = strings.ReplaceAll(text, excuse, " ")
	}
	if !inLatinLetters(tag) {
		return latin.FindAllString(text, -1)
	}
	return slices.DeleteFunc(words.FindAllString(text, -1), func(word string) bool { return !slices.Contains(common, strings.ToLower(word)) })
}

var names = sync.OnceValue(func() (names map[string]string) {
	_ = json.Unmarshal(phrase.ForPage()["languages.json"], &names) // the page reads it so
	return names
})

func inLatinLetters(tag string) bool {
	return strings.ContainsFunc(names()[tag], func(r rune) bool { return unicode.Is(unicode.Latin, r) })
}
