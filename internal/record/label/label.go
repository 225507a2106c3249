// Package label tells what a header, a key or a short text means:
// "playerCard_1" is Player, Card and the Number 1.
package label

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/baccarat/baccarat/internal/text"
)

// Longest is the most bytes in a label. What is longer is prose.
const Longest = 120

// Label is the meanings of some words.
type Label struct {
	Tags Tag
	// Figure is the last number in it, if it has [Number].
	Figure int
}

// Has reports whether the label has any of these meanings.
func (l Label) Has(t Tag) bool { return l.Tags&t != 0 }

// Only reports whether the label has no meaning but these.
func (l Label) Only(t Tag) bool { return l.Tags&^(t|Filler) == 0 }

// Side is [Player] or [Banker] if the label names just one of them, and otherwise 0.
func (l Label) Side() Tag {
	if l.Tags&Side == Side {
		return 0
	}
	return l.Tags & Side
}

// Of reads a text.
func Of(s string) Label { return Join(Words(s)...) }

// OfHeader reads the name of a column. "Casino result" is a result, and "Table shoe" a shoe.
func OfHeader(name string) Label {
	l := Of(name)
	if l.Has(Win | Shoe) {
		l.Tags &^= Table | Name
	}
	if l.Has(Shoe) && l.Only(Shoe|Bet) {
		l.Tags &^= Bet // "My shoes"
	}
	return l
}

// Join gives the meanings of several words together.
func Join(words ...Label) Label {
	var l Label
	for _, word := range words {
		if l.Tags |= word.Tags; word.Has(Number) {
			l.Figure = word.Figure
		}
	}
	return l
}

// Words gives the meaning of each word of a text.
func Words(s string) []Label {
	if len(s) > Longest {
		return []Label{{Tags: Unknown}}
	}
	var words []Label
	parts := Split(text.Clean(s))
	for i, word := range parts {
		word = text.Fold(word)
		if word == "players" && i+1 < len(parts) && Of(parts[i+1]).Has(Card|Hand|Total) {
			word = "player" // it has lost its apostrophe, and does not mean the people
		}
		if n, err := strconv.Atoi(word); err == nil {
			words = append(words, Label{Number, n})
		} else if l, ok := Word(word); ok {
			words = append(words, l)
		} else if text.IsASCII(word) {
			words = append(words, splitCompound(word)...)
		} else {
			words = append(words, splitUnspaced(word)...)
		}
	}
	return words
}

// Word looks up one folded word.
func Word(word string) (Label, bool) {
	if n, ok := ordinals[word]; ok {
		return Label{Number, n}, true
	}
	t, ok := vocabulary[word]
	if !ok && len(word) > 3 {
		t, ok = vocabulary[strings.TrimSuffix(word, "s")]
	}
	return Label{Tags: t}, ok
}

// Split cuts at punctuation, at a capital after a small letter, and where digits
// or another script begin.
func Split(s string) []string {
	var words []string
	start, last := 0, ' '
	for i, r := range s + " " {
		if script(r) != script(last) || unicode.IsLower(last) && unicode.IsUpper(r) {
			if script(last) != nil {
				words = append(words, s[start:i])
			}
			start = i
		}
		last = r
	}
	return words
}

// script is nil for what is no part of a word.
func script(r rune) *unicode.RangeTable {
	for _, table := range []*unicode.RangeTable{unicode.Latin, unicode.Digit, unicode.Letter} {
		if unicode.Is(table, r) {
			return table
		}
	}
	return nil
}

// splitCompound reads two words that are run together: "playercards", "btotal".
func splitCompound(word string) []Label {
	for i := len(word) - 1; i > 0; i-- {
		head, headKnown := Word(word[:i])
		tail, tailKnown := Word(word[i:])
		initial := word[:i] == "p" || word[:i] == "b"
		if headKnown && tailKnown && (i > 2 && len(word)-i > 1 || initial && tail.Has(Card|Hand|Total|Win|Pair)) {
			return []Label{head, tail}
		}
	}
	return []Label{{Tags: Unknown}}
}

// splitUnspaced reads a script that puts no spaces between words, taking the
// longest word at each place.
func splitUnspaced(s string) []Label {
	var words []Label
	for s != "" {
		word, size := text.LongestPrefix(s, Word)
		if size == 0 {
			_, size = utf8.DecodeRuneInString(s)
			word = Label{Tags: Unknown}
		}
		words, s = append(words, word), s[size:]
	}
	return words
}
