package record

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A label is no longer than this; what is longer is prose.
const maxLabel = 120

// label is what a header, a key or a short text means.
type label struct {
	tags tag
	// number is the last number in it, if it has tagNumber.
	number int
}

func (l label) has(t tag) bool { return l.tags&t != 0 }

// only reports whether the label has no meaning but these.
func (l label) only(t tag) bool { return l.tags&^(t|tagFiller) == 0 }

// side is tagPlayer or tagBanker if the label names just one of them.
func (l label) side() tag {
	if l.tags&tagSide == tagSide {
		return 0
	}
	return l.tags & tagSide
}

func labelOf(s string) label { return joinLabels(wordsOf(s)) }

// qualifiers set a column aside, but not "Winner name" or "Table shoe".
var qualifiers = byWord(map[bool]string{true: `name nom nombre table mesa seed`})

// headerLabel is what the name of a column means.
func headerLabel(name string) label {
	l := labelOf(name)
	if !l.has(tagWin | tagShoe) {
		return l
	}
	return labelOf(strings.Join(filter(splitWords(name), func(word string) bool { return !qualifiers[fold(word)] }), " "))
}

func joinLabels(words []label) label {
	var l label
	for _, word := range words {
		l.tags |= word.tags
		if word.has(tagNumber) {
			l.number = word.number
		}
	}
	return l
}

// wordsOf gives the meaning of each word in "playerCard_1", "P1" or "闲家点数".
func wordsOf(s string) []label {
	if len(s) > maxLabel {
		return []label{{tags: tagUnknown}}
	}
	var words []label
	parts := splitWords(clean(s))
	for i, word := range parts {
		word = fold(word)
		if word == "players" && i+1 < len(parts) && labelOf(parts[i+1]).has(tagCard|tagHand|tagTotal) {
			word = "player" // it has lost its apostrophe, and does not mean the people
		}
		if n, err := strconv.Atoi(word); err == nil {
			words = append(words, label{tagNumber, n})
		} else if l, ok := lookUp(word); ok {
			words = append(words, l)
		} else if isASCII(word) {
			words = append(words, splitCompound(word)...)
		} else {
			words = append(words, splitUnspaced(word)...)
		}
	}
	return words
}

func lookUp(word string) (label, bool) {
	if n, ok := ordinalOf[word]; ok {
		return label{tagNumber, n}, true
	}
	t, ok := vocabulary[word]
	if !ok && len(word) > 3 {
		t, ok = vocabulary[strings.TrimSuffix(word, "s")]
	}
	return label{tags: t}, ok
}

// splitWords cuts at punctuation, at a capital after a small letter, and where
// digits or another script begin.
func splitWords(s string) []string {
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
func splitCompound(word string) []label {
	for i := len(word) - 1; i > 0; i-- {
		head, ok := lookUp(word[:i])
		tail, ok2 := lookUp(word[i:])
		initial := word[:i] == "p" || word[:i] == "b"
		if ok && ok2 && (i > 2 && len(word)-i > 1 || initial && tail.has(tagCard|tagHand|tagTotal|tagWin|tagPair)) {
			return []label{head, tail}
		}
	}
	return []label{{tags: tagUnknown}}
}

// splitUnspaced reads a script that puts no spaces between words, taking the
// longest word at each place.
func splitUnspaced(s string) []label {
	var words []label
	for s != "" {
		word, size := longestPrefix(s, lookUp)
		if size == 0 {
			_, size = utf8.DecodeRuneInString(s)
			word = label{tags: tagUnknown}
		}
		words, s = append(words, word), s[size:]
	}
	return words
}

// longestPrefix finds the longest start of s that is known, and its size.
func longestPrefix[M any](s string, known func(string) (M, bool)) (meaning M, size int) {
	const longestWord = 18 // bytes
	for size = min(len(s), longestWord); size > 0; size-- {
		if meaning, ok := known(s[:size]); ok {
			return meaning, size
		}
	}
	return meaning, 0
}
