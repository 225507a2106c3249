package record

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/internal/text"
)

// A log names its values in running text, a coup to a line or over several:
//
//	12:00:01 INFO round=5 player=[Kh,5d] banker=[Ks,6c] winner=BANKER
//	Hand 5: Player K♥ 5♦ (5), Banker K♠ 6♣ (6) -> Banker wins

// logAtom matches a date or a time, a total in brackets, a word, and the marks
// that end a value.
var logAtom = regexp.MustCompile(`\d{4}-\d\d-\d\d\S*|\d+:\d\d\S*|\(\d\d?\)|[-=]>|[\pL\pN♠-♧❤]+(?:[_.'][\pL\pN]+)*|[|;→\]=,#]`)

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
		var sides, marked tag
		for _, f := range fields {
			if !isDigits(f.value) || len(f.value) == 1 { // more digits make a tally
				sides |= labelOf(f.key).side()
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
			return fmt.Errorf("line %d is longer than the limit of %s bytes for a log; put each coup on a line of its own", in.number, text.Count(maxLogLine))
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
			r.broken = "the line holds more than one coup; put each on a line of its own"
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

// logLine collects the fields of one line: words of the vocabulary make a key,
// and the cards or numbers after them its value.
type logLine struct {
	fields []field
	key    label
	values []string
	side   tag // the last that was named, which a bare "total" belongs to
}

func logFields(line string) []field {
	var p logLine
	for _, atom := range logAtom.FindAllString(line, -1) {
		p.take(atom)
	}
	p.end()
	return p.fields
}

func (p *logLine) take(atom string) {
	l := labelOf(atom)
	switch {
	case atom == "=" && len(p.values) == 0, atom == "," && len(p.values) > 0, atom == "#" && p.key.has(tagCoup|tagHand|tagShoe) && len(p.values) == 0:
	case atom == "#":
		p.end()
		p.key = label{tags: tagCoup}
	case atom == "=" && p.key.has(tagSide), atom[0] == '(' && p.key.has(tagSide) && len(p.values) > 0:
		p.end()
		p.key = label{tags: p.side | tagTotal}
		if atom != "=" {
			p.take(strings.Trim(atom, "()"))
		}
	case p.key.has(tagWin) && !p.key.has(tagOutcome) && len(p.values) == 0 && l.has(tagOutcome|tagUnknown):
		p.fields, p.key = append(p.fields, field{keyWinner, cmp.Or(string(outcomes[l.tags&tagOutcome]), atom)}), label{tags: tagOther}
	case p.key.has(tagBet) && len(p.values) == 0 && l.has(tagOutcome):
		p.values = append(p.values, atom)
	case p.isValue(atom):
		p.values = append(p.values, strings.Trim(atom, "()"))
	case l.only(0) && l.tags != 0: // a filler
	case l.has(tagUnknown) || l.tags == 0 || l.only(tagNumber) && strings.ContainsAny(atom, "0123456789"):
		p.end()
	default:
		if len(p.values) > 0 || l.has(tagOutcome) && p.key.has(tagOutcome|tagOther|tagCoup|tagShoe) {
			p.end()
		}
		p.key = joinLabels([]label{p.key, l})
	}
}

func (p *logLine) isValue(atom string) bool {
	atom = fold(strings.Trim(atom, "()"))
	switch {
	case p.key.tags == 0:
		return false
	case isDigits(atom):
		return !p.key.has(tagTotal) || len(p.values) == 0
	case p.key.has(tagShoe):
		return len(p.values) == 0 && strings.ContainsAny(atom, "0123456789")
	case !p.key.has(tagSide) || p.key.has(tagTotal|tagWin):
		return false
	}
	_, _, ok := readHand(atom)
	_, suit := suitOf[atom]
	mistyped := len(atom) <= 3 && labelOf(atom).has(tagUnknown) && atom != "vs" && atom != "has"
	return ok || mistyped || len(p.values) > 0 && (suit && len(atom) > 1 || atom == "of")
}

// end closes the key and value under way.
func (p *logLine) end() {
	key, values := p.key, p.values
	p.key, p.values = label{}, nil
	if key.has(tagTotal|tagDraws) && !key.has(tagOutcome) {
		key.tags |= p.side
	}
	add := func(name, value string) { p.fields = append(p.fields, field{name, value}) }
	winner := outcomes[key.tags&tagOutcome]
	switch value := strings.Join(values, " "); {
	case key.has(tagBet|tagOther|tagPair|tagSummary) || key.tags == 0:
	case winner != "" && (key.has(tagWin) || winner == coup.Tie || value == "" && key.only(tagOutcome|tagHand) && len(p.fields) > 0):
		if key.has(tagWin) || !has(p.fields, keyWinner) {
			add(keyWinner, string(winner))
		}
	case value == "" && key.has(tagNumber) && key.only(tagCoup|tagNumber): // 第5局
		add(keyCoup, strconv.Itoa(key.number))
	case value == "" || key.has(tagNatural):
	case key.side() != 0:
		p.side = key.side()
		add(string(outcomes[p.side])+handPart(key, value), value)
	case key.has(tagShoe):
		add(keyShoe, values[0])
	case key.has(tagCoup | tagHand):
		add(keyCoup, values[0])
	}
}

// handPart says what a value is to its hand.
func handPart(key label, value string) string {
	switch {
	case key.has(tagTotal):
		return " total"
	case key.has(tagDraws|tagTie) || key.has(tagNumber) && key.number == 3:
		return " 3"
	case key.has(tagNumber) && key.number == 2:
		return " 2"
	case key.has(tagNumber):
		return " 1"
	case isDigits(value):
		return " total"
	}
	return ""
}
