package record

import (
	"fmt"
	"regexp"
)

var (
	monthOf = byWord(map[int]string{
		1: `jan janv ene`, 2: `feb fevr`, 3: `mar mars`, 4: `apr avr abr`, 5: `may mai`, 6: `jun juin`,
		7: `jul juil`, 8: `aug aout ago`, 9: `sep sept`, 10: `oct`, 11: `nov`, 12: `dec dic`,
	})
	dayAndMonth = regexp.MustCompile(`^(\d\d?)[- ]([a-z]+)\.?$`)
	monthAndDay = regexp.MustCompile(`^(\d\d?)[月월] ?(\d\d?)[日일]$`)
)

// undated gives back the two cards, such as 7-5, that a spreadsheet took for a
// date. The date does not say which came first, and no rule asks.
func undated(cell string) (hand string, ok bool) {
	if m := dayAndMonth.FindStringSubmatch(fold(cell)); m != nil && monthOf[m[2]] != 0 {
		return fmt.Sprintf("%s %d", m[1], monthOf[m[2]]), true
	}
	if m := monthAndDay.FindStringSubmatch(cell); m != nil {
		return m[1] + " " + m[2], true
	}
	return "", false
}
