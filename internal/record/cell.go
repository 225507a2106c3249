package record

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

var colorCodes = regexp.MustCompile("\x1b\\[[0-9;]*m")

// clean takes from a cell what does not show: outer spaces, control characters,
// colour codes, and the full width of letters and digits.
func clean(cell string) string {
	if !strings.ContainsFunc(cell, func(r rune) bool { return r < ' ' || r > '~' }) {
		return strings.TrimSpace(cell)
	}
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Cf, unicode.Variation_Selector):
			return -1
		}
		return r
	}, norm.NFKC.String(colorCodes.ReplaceAllString(cell, ""))))
}

// fold drops letter case and Latin accents.
func fold(s string) string {
	s = strings.ToLower(s)
	if isASCII(s) {
		return s
	}
	return norm.NFC.String(strings.Map(func(r rune) rune {
		if r >= '\u0300' && r <= '\u036f' {
			return -1
		}
		return r
	}, norm.NFD.String(s)))
}

func isASCII(s string) bool {
	return !strings.ContainsFunc(s, func(r rune) bool { return r >= utf8.RuneSelf })
}

func isDigits(s string) bool { return s != "" && strings.Trim(s, "0123456789") == "" }

// absent is how people and programs write that a cell has no value.
var absent = byWord(map[bool]string{true: `n/a na none null nil nan undefined #n/a 无 無 なし 없음`})

// isBlank reports whether a cell says nothing. A rule of dashes says nothing.
func isBlank(cell string) bool {
	return strings.Trim(cell, "-–—_=+:./[] ") == "" || len(cell) < 10 && absent[strings.ToLower(cell)]
}

// wholeNumber reads 12, 12.0, 12,00, 1.2E+01, #12 and 1,200.
func wholeNumber(cell string) (int, bool) {
	cell = strings.TrimPrefix(cell, "#")
	if cell == "" || cell[0] < '0' || cell[0] > '9' {
		return 0, false
	}
	if n, err := strconv.Atoi(cell); err == nil {
		return n, true
	}
	if grouped.MatchString(cell) {
		cell = strings.ReplaceAll(cell, ",", "")
	}
	f, err := strconv.ParseFloat(strings.TrimSuffix(cell, ",00"), 64)
	return int(f), err == nil && f == math.Trunc(f) && f < 1<<31
}

var grouped = regexp.MustCompile(`^\d{1,3}(,\d{3})+$`)

// ticks are how a scorecard says yes or no in a column for one outcome.
var ticks = byWord(map[bool]string{
	true:  `1 1.0 x y yes true w win won oui vrai si verdadero * o ○ ● ◯ 〇 ✓ ✔ √`,
	false: `0 0.0 n no false l loss lose lost non faux falso`,
})
