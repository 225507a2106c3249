package record

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"github.com/baccarat/baccarat/coup"
)

// logAtom matches a date or a time, a total in brackets, a word, and the marks
// that end a value.
var logAtom = regexp.MustCompile(`\d{4}-\d\d-\d\d[^\s|;,]*|\d+:\d\d[^\s|;,]*|\(\d\d?\)|[-=]>|[\pL\pN♠-♧❤]+(?:[_.'][\pL\pN]+)*|[|;→\]=,#]`)

// logLine collects the fields of one line: words of the vocabulary make a key,
// and the cards or numbers after them its value.
type logLine struct {
	fields []field
	key    label
	values []string
	side   tag // the last that was named, which a bare "total" belongs to
}

var numberedLine = regexp.MustCompile(`^\d+[.):] `)

func logFields(line string) []field {
	var p logLine
	if numberedLine.MatchString(line) {
		p.key = label{tags: tagCoup}
	}
	for _, atom := range logAtom.FindAllString(line, -1) {
		p.take(atom)
	}
	p.end()
	return p.fields
}

func (p *logLine) take(atom string) {
	switch {
	case p.takeMark(atom):
	case p.isValue(atom):
		p.values = append(p.values, strings.Trim(atom, "()"))
	case atom != "has":
		p.takeWord(atom)
	}
}

// takeMark reports whether an atom is punctuation that means something here.
func (p *logLine) takeMark(atom string) bool {
	waiting := len(p.values) == 0
	switch {
	case atom == "=" && waiting, atom == "," && !waiting:
	case atom == "#" && waiting && p.key.has(tagCoup|tagHand|tagShoe):
	case atom == "#":
		p.begin(tagCoup)
	case atom == "=" && p.key.has(tagSide):
		p.begin(tagTotal)
	case atom[0] == '(' && p.key.has(tagSide) && !waiting:
		p.begin(tagTotal)
		return false // it is that total too
	default:
		return false
	}
	return true
}

func (p *logLine) takeWord(word string) {
	l, waiting := labelOf(word), len(p.values) == 0
	if l.has(tagTie) && (l.has(tagSide) || waiting && p.key.has(tagSide) && strings.EqualFold(word, "draw")) {
		l.tags = l.tags&^tagTie | tagDraws // "Player draw: 5" is no tie
	}
	switch {
	case waiting && p.key.has(tagWin) && !p.key.has(tagOutcome) && l.has(tagOutcome|tagUnknown):
		p.fields = append(p.fields, field{keyWinner, cmp.Or(string(outcomes[l.tags&tagOutcome]), word)})
		p.key = label{tags: tagOther} // a score may follow
	case waiting && p.key.has(tagBet) && l.has(tagOutcome):
		p.values = append(p.values, word)
	case l.tags == tagFiller:
	case l.has(tagUnknown) || l.tags == 0 || l.only(tagNumber) && strings.ContainsAny(word, "0123456789"):
		p.end()
	case !waiting || l.has(tagOutcome) && p.key.has(tagOutcome|tagOther|tagCoup|tagShoe):
		p.end()
		p.key = l
	default:
		p.key = joinLabels([]label{p.key, l})
	}
}

func (p *logLine) begin(key tag) {
	p.end()
	p.key = label{tags: key}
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
	case !p.key.has(tagSide) || p.key.has(tagTotal|tagWin) || atom == "vs" || atom == "has":
		return false
	case atom == "t" && len(p.values) > 0 && len(p.values[0]) > 1: // a tie, since a ten would be spelled as they are
		return false
	}
	_, _, ok := readHand(atom)
	_, suit := suitOf[atom]
	mistyped := len(atom) <= 3 && labelOf(atom).has(tagUnknown)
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
	case key.has(tagDraws) || key.has(tagNumber) && key.number == 3:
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
