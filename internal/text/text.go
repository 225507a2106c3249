// Package text reads users' text as editors save it, and quotes it safely in
// messages.
package text

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"

	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// NewReader drops a byte-order mark and turns marked UTF-16 into UTF-8.
func NewReader(r io.Reader) io.Reader {
	return transform.NewReader(r, utf.BOMOverride(transform.Nop))
}

// ErrTooLong is within the error for text that passes its limit.
var ErrTooLong = errors.New("longer than the limit")

// ReadAll reads r as [NewReader] does, and refuses more than limit bytes.
func ReadAll(r io.Reader, limit int) (string, error) {
	data, err := io.ReadAll(io.LimitReader(NewReader(r), int64(limit)+1))
	if err != nil {
		return "", err
	}
	if len(data) > limit {
		return "", fmt.Errorf("%w of %s bytes", ErrTooLong, Count(limit))
	}
	return string(data), nil
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Lines splits s at any kind of line end.
func Lines(s string) []string {
	return strings.Split(strings.TrimSuffix(lineEnds.Replace(s), "\n"), "\n")
}

// Clip cuts a user's text short after so many characters.
func Clip(s string, most int) string {
	if len(s) <= most {
		return s
	}
	for i := range s {
		if most--; most < 0 {
			return s[:i] + "…"
		}
	}
	return s
}

// MaxQuoted is the most characters that [Quote] shows.
const MaxQuoted = 40

// Quote puts a user's word in quotes, cut short and with control characters escaped.
func Quote(s string) string { return strconv.Quote(Clip(s, MaxQuoted)) }

// Printable replaces the characters that could command a terminal.
func Printable(s string) string {
	return strings.Map(func(r rune) rune {
		if r != '\n' && r != '\t' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)) {
			return unicode.ReplacementChar
		}
		return r
	}, s)
}

// Count writes a number with commas between its thousands.
func Count[N ~int | ~int64 | ~uint64](n N) string { return Grouped(fmt.Sprintf("%d", n)) }

// Grouped is [Count] for a number that is written already.
func Grouped(digits string) string {
	first := strings.Count(digits, "-")
	for i := len(digits) - 3; i > first; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Plural writes a count with its noun: "1 coup", "1,200 coups".
func Plural[N ~int | ~int64 | ~uint64](n N, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Count(n) + " " + noun
}

// List joins words as in "a, b or c", with last as the final joining word.
func List[S ~string](words []S, last string) string {
	var b strings.Builder
	for i, word := range words {
		switch {
		case i > 0 && i == len(words)-1:
			b.WriteString(" " + last + " ")
		case i > 0:
			b.WriteString(", ")
		}
		b.WriteString(string(word))
	}
	return b.String()
}

// Strings gives the words of each item.
func Strings[T fmt.Stringer](items []T) []string {
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = item.String()
	}
	return words
}

// Capital starts s with a capital letter.
func Capital[S ~string](s S) string {
	for _, r := range s {
		return string(unicode.ToUpper(r)) + strings.TrimPrefix(string(s), string(r))
	}
	return ""
}
