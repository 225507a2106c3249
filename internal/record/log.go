package record

import (
	"regexp"
	"slices"
	"strings"

	"github.com/baccarat/baccarat/say"
)

// A log names its values in running text, a coup to a line or over several:
//
//	12:00:01 INFO round=5 player=[Kh,5d] banker=[Ks,6c] winner=BANKER
//	Hand 5: Player K♥ 5♦ (5), Banker K♠ 6♣ (6) -> Banker wins

const (
	keyShoe   = "shoe"
	keyCoup   = "coup"
	keyWinner = "winner"
)

// isLog reports whether the lines label their values: both hands, or the winner.
func (s *sheet) isLog(first []string) bool {
	const enough = 100
	var filled, player, banker, winner int
	for _, line := range first[:min(len(first), enough)] {
		if line = clean(strings.ReplaceAll(line, "\t", "|")); line == "" || len(line) > maxLogLine {
			continue
		}
		filled++
		if s.isList(line) {
			continue // "B T P T" is no pair of hands
		}
		fields := logFields(line)
		if numbersCards(fields) {
			continue
		}
		var sides, marked tag
		for _, f := range fields {
			if !isDigits(f.value) || len(f.value) == 1 { // more digits make a tally
				sides |= labelOf(f.key).side()
			}
			if hand, _, _ := readHand(f.value); whole(hand) && !isCount(f.value) {
				marked |= labelOf(f.key).side() // cards need no colon before them
			}
		}
		for _, key := range markedKey.FindAllString(line, -1) {
			marked |= labelOf(key).tags
		}
		if sides != tagSide {
			sides &= marked
		}
		if sides&tagPlayer != 0 {
			player++
		}
		if sides&tagBanker != 0 {
			banker++
		}
		if marked&tagWin != 0 && has(fields, keyWinner) {
			winner++
		}
	}
	return 12*min(player, banker) > filled || 2*winner > filled
}

// numbersCards reports whether the fields come from a table's header, such as
// "Player hand 1, Player hand 2".
func numbersCards(fields []field) bool {
	return slices.ContainsFunc(fields, func(f field) bool { return f.value == "1" && slices.Contains(fields, field{f.key, "2"}) })
}

// markedKey matches the one or two words before a colon or an equals sign.
var markedKey = regexp.MustCompile(`([\pL']+ )?[\pL_.]+\d?['"]? ?[:=]`)

func has(fields []field, key string) bool {
	return slices.ContainsFunc(fields, func(f field) bool { return f.key == key })
}

// readLog gathers fields into a row until those of the next coup begin.
func (s *sheet) readLog(in *lines) error {
	var gathered []field
	var r row
	flush := func() error {
		whole, fields := r, gathered
		if r, gathered = (row{}), nil; len(fields) == 0 {
			r.newShoe = whole.newShoe
			return nil
		}
		return s.addFields(whole, fields)
	}
	for line, ok := in.next(); ok; line, ok = in.next() {
		line = clean(strings.ReplaceAll(line, "\t", "|"))
		if len(line) > maxLogLine {
			return say.Fail("record.long-log-line", "line", in.number, "max", maxLogLine)
		}
		fields := logFields(line)
		if !has(fields, keyCoup) && isTally(line) {
			fields = nil
		}
		newShoe := len(fields) == 0 && s.tellsOfShoe(line)
		if newShoe || startsCoup(gathered, fields) {
			if err := flush(); err != nil {
				return err
			}
		}
		switch {
		case newShoe:
			r.newShoe = true
		case len(fields) > 0 && !slices.ContainsFunc(gathered, isPlay):
			r.line = in.number
		case len(fields) == 0 && !isBlank(line):
			s.skipRow("with no coup", row{line: in.number})
		}
		if holdsSeveral(fields) {
			r.broken = say.Fail("row.several-coups")
		}
		gathered = overwrite(gathered, fields)
	}
	if err := flush(); err != nil {
		return err
	}
	return in.err()
}

// tellsOfShoe reports whether a line says that a shoe begins or ends.
func (s *sheet) tellsOfShoe(line string) bool {
	l := labelOf(line[max(0, len(line)-maxLabel):])
	return l.has(tagShoe) && !l.has(tagCard|tagSummary|tagTotal) || s.result(line) == endOfShoe
}

// isTally reports whether a line counts wins, as "Banker wins: 20" does.
func isTally(line string) bool { return tally.MatchString(line) }

var tally = regexp.MustCompile(`(?i)\b(wins|ties)\s*[:=]\s*\d|\d%|^\W*(summary|totals)\b`)

func isPlay(f field) bool { return f.key != keyShoe && f.key != keyCoup }

// startsCoup reports whether a line's fields belong to the next coup. A hand may
// be printed again after its draw, and that starts none.
func startsCoup(gathered, fields []field) bool {
	played := slices.ContainsFunc(gathered, isPlay)
	decided := has(gathered, keyWinner)
	for _, f := range fields {
		i := slices.IndexFunc(gathered, func(g field) bool { return g.key == f.key })
		switch {
		case f.key == keyCoup && i >= 0:
			return played && f.value != gathered[i].value || decided
		case !isPlay(f) && played && (i < 0 || f.value != gathered[i].value):
			return true
		case !isPlay(f) || i < 0:
		case decided:
			return true
		case !strings.HasSuffix(f.key, "total") && !strings.HasPrefix(f.value, gathered[i].value):
			return true
		}
	}
	return false
}

// holdsSeveral reports whether one line gives a hand or the winner two values.
func holdsSeveral(fields []field) bool {
	seen := map[string]string{}
	for _, f := range fields {
		if !strings.HasSuffix(f.key, "total") && !strings.HasPrefix(f.value, seen[f.key]) {
			return true
		}
		seen[f.key] = f.value
	}
	return false
}

func overwrite(gathered, fields []field) []field {
	for _, f := range fields {
		gathered = append(slices.DeleteFunc(gathered, func(g field) bool { return g.key == f.key }), f)
	}
	return gathered
}
