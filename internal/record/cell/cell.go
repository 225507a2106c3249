// Package cell reads one cell of a record as a number, a tick, cards or results.
// Its text has been through [text.Clean].
package cell

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/baccarat/baccarat/internal/record/label"
	"github.com/baccarat/baccarat/internal/text"
)

// Kind is a set of things that a cell could be. T could be a card or a result.
type Kind uint8

// The kinds. Their order settles a draw when a column's kind is counted.
const (
	KindHand Kind = 1 << iota
	KindNumber
	KindCard
	KindTick
	KindResult
	KindList // several results
	KindText
)

// Kind is 0 for a blank cell.
func (x Lexicon) Kind(cell string) (k Kind) {
	if Blank(cell) {
		return 0
	}
	if _, ok := Tick(cell); ok {
		k |= KindTick
	}
	if _, ok := Card(cell); ok {
		k |= KindCard
	}
	if _, ok := Number(cell); ok {
		k |= KindNumber
	} else if hand, _, _ := Hand(cell); len(hand) > 1 || isShortDate(cell) {
		k |= KindHand
	}
	if x.IsResult(cell) {
		k |= KindResult
	} else if tokens := x.Tokens(cell); Winners(tokens) > 1 && ListIn(tokens) != nil {
		k |= KindList
	}
	if k == 0 {
		return KindText
	}
	return k
}

var (
	// absent is how people and programs write that a cell has no value.
	absent = text.ByWord(map[bool]string{true: `n/a na none null nil nan undefined #n/a 无 無 なし 없음`})
	ticks  = text.ByWord(map[bool]string{
		true:  `1 1.0 x × ✗ ✘ y yes true w win won oui vrai si verdadero 是 有 * o ○ ● ◯ 〇 ✓ ✔ √`,
		false: `0 0.0 n no false l loss lose lost non faux falso 否`,
	})
	grouped = regexp.MustCompile(`^\d{1,3}(,\d{3})+$`)
)

// Blank reports whether a cell says nothing. A rule of dashes says nothing.
func Blank(cell string) bool {
	switch {
	case cell == "":
		return true
	case cell[0] >= '0' && cell[0] <= '9', cell[0] >= 'A' && cell[0] <= 'z' && !strings.ContainsRune("nNuU[]_", rune(cell[0])):
		return false // most cells, quickly
	}
	return strings.TrimLeft(cell, "-_=+:./[] –—") == "" || len(cell) < 10 && absent[strings.ToLower(cell)]
}

// Tick reads a scorecard's yes or no.
func Tick(cell string) (yes, ok bool) {
	yes, ok = ticks[text.Fold(cell)]
	return yes, ok
}

// IsCross reports whether a tick is one that means no where the others are circles.
func IsCross(cell string) bool { return cell != "" && strings.Trim(cell, "xX×✗✘") == "" }

// Number reads 12, 12.0, 12,00, 1.2E+01, #12 and 1,200.
func Number(cell string) (int, bool) {
	if cell = strings.TrimPrefix(cell, "#"); cell == "" || cell[0] < '0' || cell[0] > '9' {
		return 0, false
	}
	if n, err := strconv.Atoi(cell); err == nil {
		return n, true
	}
	if grouped.MatchString(cell) {
		cell = strings.ReplaceAll(cell, ",", "")
	}
	f, err := strconv.ParseFloat(strings.TrimSuffix(cell, ",00"), 64)
	return int(f), err == nil && f == math.Trunc(f) && f < 1<<53
}

// Zero reports whether a cell is the number 0.
func Zero(cell string) bool {
	n, ok := Number(cell)
	return ok && n == 0
}

// Figure reports whether a cell is a count or a share, or empty.
func Figure(cell string) bool { return strings.Trim(cell, "0123456789.,% ") == "" }

// Serial reads the number of a coup or a shoe: 12, #12 or "Round 12".
func Serial(cell string) (int, bool) {
	if n, ok := Number(cell); ok || cell == "" {
		return n, ok
	}
	l := label.Of(cell)
	return l.Figure, l.Has(label.Number) && l.Only(label.Number|label.Coup|label.Hand|label.Shoe|label.ID)
}

// Score reads both totals in one cell, as in 7-5.
func Score(cell string) (first, second int, ok bool) {
	digits := label.Split(cell)
	if len(digits) != 2 || len(digits[0]+digits[1]) != 2 || !text.IsDigits(digits[0]+digits[1]) || strings.Contains(cell, ".") {
		return 0, 0, false
	}
	return int(digits[0][0] - '0'), int(digits[1][0] - '0'), true
}

// Name gives the same for a name however it is typed, and is empty for a blank cell.
func Name(cell string) string {
	if Blank(cell) {
		return ""
	}
	return strings.TrimRight(text.Fold(cell), ".")
}

// Quotable keeps no more of a cell than a message shows, since an audit holds many.
func Quotable(cell string) string { return text.Clip(cell, text.MaxQuoted) }
