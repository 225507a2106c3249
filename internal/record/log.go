package record

import (
	"regexp"
	"slices"
	"strings"

	"github.com/baccarat/baccarat/coup"
)

// A log names its values in running text, a coup to a line or over several:
//
//	12:00:01 INFO round=5 player=[Kh,5d] banker=[Ks,6c] winner=BANKER
//	Hand 5: Player K♥ 5♦ (5), Banker K♠ 6♣ (6) -> Banker wins

// logAtom matches a date or a time, a total in brackets, a word, and the marks
// that end a value.
var logAtom = regexp.MustCompile(`\d{4}-\d\d-\d\d\S*|\d+:\d\d\S*|\(\d\d?\)|[-=]>|[\pL\pN♠-♧❤]+(?:[_.'][\pL\pN]+)*|[|;→\t\]=]`)

const (
	keyShoe   = "shoe"
	keyCoup   = "coup"
	keyWinner = "winner"
)

// isLog reports whether the lines label their values: both hands, or the winner.
func isLog(first []string) bool {
	const enough = 100
	var filled, player, banker, winner int
	for _, line := range first[:min(len(first), enough)] {
		if strings.TrimSpace(line) == "" || len(line) > sampleRows {
			continue
		}
		filled++
		for _, f := range logFields(line) {
			if isDigits(f.value) && len(f.value) > 1 { // a tally
				continue
			}
			switch l := labelOf(f.key); {
			case l.has(tagPlayer) && labelled(line, tagPlayer):
				player++
			case l.has(tagBanker) && labelled(line, tagBanker):
				banker++
			case f.key == keyWinner && labelled(line, tagWin|tagCoup|tagHand):
				winner++
			}
		}
	}
	return 8*min(player, banker) > filled || 2*winner > filled
}

// labelledValue matches a word that a value follows with no table's separator between them.
var labelledValue = regexp.MustCompile(`([\pL_.]+\d?)['"]?(?:\s*[:=(\[]| #?[\pL\pN♠-♧])`)

func labelled(line string, t tag) bool {
	for line != "" {
		at := labelledValue.FindStringSubmatchIndex(line)
		if at == nil {
			return false
		}
		word, marked := line[at[2]:at[3]], strings.ContainsAny(line[at[3]:at[1]], ":=([")
		if labelOf(word).has(t) && (marked || len(word) > 1 && t&tagSide != 0) {
			return true
		}
		line = line[at[3]:]
	}
	return false
}

// readLog gathers fields into a row until one of them comes again.
func (s *sheet) readLog(in *lines) error {
	var gathered []field
	var r row
	flush := func() error {
		fields := gathered
		if gathered = nil; len(fields) == 0 {
			return nil
		}
		return s.addFields(r, fields)
	}
	for line, ok := in.next(); ok; line, ok = in.next() {
		fields := logFields(line)
		if len(fields) == 0 || s.isTally(line, fields) {
			if l := labelOf(line[max(0, len(line)-maxLabel):]); l.has(tagShoe) && !l.has(tagOther|tagSummary|tagTotal) || s.result(clean(line)) == endOfShoe {
				fields = []field{{}}
			} else {
				if !isBlank(clean(line)) && !furniture.MatchString(line) {
					s.skipRow("with no coup", row{line: in.number})
				}
				continue
			}
		}
		if startsCoup(gathered, fields) {
			if err := flush(); err != nil {
				return err
			}
			r.newShoe = false
		}
		if fields[0].key == "" {
			r.newShoe = true
			continue
		}
		if !slices.ContainsFunc(gathered, isPlay) {
			r.line = in.number
		}
		gathered = overwrite(gathered, fields)
	}
	if err := flush(); err != nil {
		return err
	}
	return in.err()
}

// isTally reports whether a line counts wins, as "Banker wins: 20" does.
func (s *sheet) isTally(line string, fields []field) bool {
	return !slices.ContainsFunc(fields, func(f field) bool { return f.key == keyCoup }) && tally.MatchString(line)
}

var tally = regexp.MustCompile(`(?i)\b(wins|ties)\s*[:=]\s*\d|\d%|^\W*(summary|totals)\b`)

func isPlay(f field) bool { return f.key != keyShoe && f.key != keyCoup }

// startsCoup reports whether a line's fields belong to the next coup. A hand may
// be printed again after its draw, and that starts none.
func startsCoup(gathered, fields []field) bool {
	played := slices.ContainsFunc(gathered, isPlay)
	decided := slices.ContainsFunc(gathered, func(f field) bool { return f.key == keyWinner })
	for _, f := range fields {
		i := slices.IndexFunc(gathered, func(g field) bool { return g.key == f.key })
		switch {
		case f.key == "":
			return played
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
	for _, atom := range logAtom.FindAllString(clean(strings.ReplaceAll(line, "\t", "|")), sampleRows) {
		p.take(atom)
	}
	p.end()
	return p.fields
}

func (p *logLine) take(atom string) {
	l := labelOf(atom)
	switch {
	case atom == "=" && len(p.values) == 0:
	case atom == "=" && p.key.has(tagSide), atom[0] == '(' && p.key.has(tagSide) && len(p.values) > 0:
		p.end()
		p.key = label{tags: p.side | tagTotal}
		if atom != "=" {
			p.take(strings.Trim(atom, "()"))
		}
	case p.key.has(tagWin) && !p.key.has(tagOutcome) && len(p.values) == 0 && l.has(tagOutcome|tagUnknown):
		p.fields, p.key = append(p.fields, field{keyWinner, atom}), label{tags: tagOther}
	case p.key.has(tagBet) && len(p.values) == 0 && l.has(tagOutcome):
		p.values = append(p.values, atom)
	case p.isValue(atom):
		p.values = append(p.values, strings.Trim(atom, "()"))
	case l.only(0) && l.tags != 0: // a filler
	case l.has(tagUnknown) || l.tags == 0 || l.only(tagNumber) && !isASCIIWord(atom):
		p.end()
	default:
		if len(p.values) > 0 || l.has(tagOutcome) && p.key.has(tagOutcome|tagOther|tagCoup|tagShoe) {
			p.end()
		}
		p.key = joinLabels([]label{p.key, l})
	}
}

func isASCIIWord(s string) bool { return !strings.ContainsAny(s, "0123456789") }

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
		if !slices.ContainsFunc(p.fields, func(f field) bool { return f.key == keyWinner }) {
			add(keyWinner, string(winner))
		}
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
