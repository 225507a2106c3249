package cell

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/baccarat/baccarat/internal/record/label"
	"github.com/baccarat/baccarat/internal/text"
)

var (
	months = text.ByWord(map[int]string{
		1: `jan janv ene january`, 2: `feb fevr february`, 3: `mar mars march`, 4: `apr avr abr april`, 5: `may mai`, 6: `jun juin june`,
		7: `jul juil july`, 8: `aug aout ago august`, 9: `sep sept september`, 10: `oct october`, 11: `nov november`, 12: `dec dic december`,
	})
	weekday = regexp.MustCompile(`^(mon|tue|wed|thu|fri|sat|sun)`)
	// clock matches a time of day, and the zone after it.
	clock = regexp.MustCompile(`t?(\d\d?):(\d\d)(?::(\d\d))?(?:\.\d+)? ?([ap]m)?.*`)
)

// dateParts gives the numbers of a date as it is written, and the place of the
// month if that is a word, or else -1.
func dateParts(date string) (numbers []int, month int, ok bool) {
	month = -1
	for _, word := range label.Split(date) {
		if n, err := strconv.Atoi(word); err == nil {
			numbers = append(numbers, n)
		} else if months[word] != 0 {
			numbers, month = append(numbers, months[word]), len(numbers)
		} else if strings.Trim(word, "年月日년월일") != "" && !weekday.MatchString(word) {
			return nil, -1, false
		}
	}
	return numbers, month, true
}

// Undated gives back the cards, such as 7-5, that a spreadsheet took for a date.
// A year up to 2013 was typed as a card too, and a later one is the spreadsheet's
// own. The date does not say which of two cards came first, and no rule asks.
func Undated(cell string) (hand string, ok bool) {
	numbers, month, ok := dateParts(strings.TrimSuffix(text.Fold(cell), " 00:00:00"))
	if !ok || len(numbers) > 3 || month < 0 && len(numbers) < 3 && !strings.ContainsAny(cell, "月월") {
		return "", false
	}
	var typed []string
	for i, n := range numbers {
		if isYear := n > 31 || i == 2 && month >= 0; !isYear || n%2000 <= 13 {
			typed = append(typed, strconv.Itoa(n%2000))
		}
	}
	return strings.Join(typed, " "), len(typed) > 1
}

// isShortDate reports whether a cell is a date with nothing in it that a hand could not have.
func isShortDate(cell string) bool {
	_, dated := Undated(cell)
	_, full := When(cell, false)
	return dated && !full
}

// Moment is a date and a time, from the year down to the second, for [slices.Compare].
// The date is zero where only a time is written.
type Moment [6]int

// When reads a date, a time or both. dayFirst says how to read 3/4/2024.
func When(cell string, dayFirst bool) (m Moment, ok bool) {
	const aYearOfUnixTime = 1e9 // 2001
	if n, err := strconv.ParseFloat(cell, 64); err == nil {
		return Moment{int(n)}, n > aYearOfUnixTime
	}
	cell = text.Fold(cell)
	if t := clock.FindStringSubmatch(cell); t != nil {
		for i := range 3 {
			m[3+i], _ = strconv.Atoi(t[1+i])
		}
		if t[4] != "" {
			m[3] = m[3]%12 + 12*strings.Count(t[4], "p")
		}
		if cell = strings.TrimSuffix(cell, t[0]); Blank(cell) {
			return m, true
		}
	}
	date, month, ok := dateParts(cell)
	switch {
	case !ok || len(date) != 3:
		return m, false
	case date[0] > 31:
	case month == 1 || month < 0 && dayFirst:
		slices.Reverse(date)
	default:
		date = []int{date[2], date[0], date[1]}
	}
	copy(m[:], date)
	return m, date[0] > 13 && date[1] <= 12 && date[2] <= 31 // 4-3-5 is a hand
}
