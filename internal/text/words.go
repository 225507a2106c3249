package text

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

var colorCodes = regexp.MustCompile("\x1b\\[[0-9;]*m")

// Clean takes from a text what does not show: outer spaces, control characters,
// colour codes, and the full width of letters and digits.
func Clean(s string) string {
	if !strings.ContainsFunc(s, func(r rune) bool { return r < ' ' || r > '~' }) {
		return strings.TrimSpace(s)
	}
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Cf, unicode.Variation_Selector):
			return -1
		}
		return r
	}, norm.NFKC.String(colorCodes.ReplaceAllString(s, ""))))
}

// Fold drops letter case and Latin accents.
func Fold(s string) string {
	if s = strings.ToLower(s); IsASCII(s) {
		return s
	}
	return norm.NFC.String(strings.Map(func(r rune) rune {
		if r >= '\u0300' && r <= '\u036f' {
			return -1
		}
		return r
	}, norm.NFD.String(s)))
}

// IsASCII reports whether a text has no other characters.
func IsASCII(s string) bool {
	return !strings.ContainsFunc(s, func(r rune) bool { return r >= utf8.RuneSelf })
}

// IsDigits reports whether a text is one or more of 0 to 9.
func IsDigits(s string) bool {
	return s != "" && !strings.ContainsFunc(s, func(r rune) bool { return r < '0' || r > '9' })
}

// ByWord turns the words for each meaning into the meaning of each word.
func ByWord[M comparable](lists map[M]string) map[string]M {
	meanings := map[string]M{}
	for meaning, list := range lists {
		for word := range strings.FieldsSeq(list) {
			meanings[word] = meaning
		}
	}
	return meanings
}

// LongestPrefix finds the longest start of s that is a known word, and its size.
func LongestPrefix[M any](s string, known func(string) (M, bool)) (meaning M, size int) {
	const longestWord = 18 // bytes
	for size = min(len(s), longestWord); size > 0; size-- {
		if meaning, ok := known(s[:size]); ok {
			return meaning, size
		}
	}
	return meaning, 0
}
