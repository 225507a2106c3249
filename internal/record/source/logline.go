package source

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/internal/record/cell"
	"github.com/baccarat/baccarat/internal/record/label"
	"github.com/baccarat/baccarat/internal/spelling"
	"github.com/baccarat/baccarat/internal/text"
)

// logAtom matches a date or a time, a total in brackets, a word, and the marks
// that end a value.
var logAtom = regexp.MustCompile(`\d{4}-\d\d-\d\d[^\s|;,]*|\d+:\d\d[^\s|;,]*|\(\d\d?\)|[-=]>|[\pL\pN♠-♧❤]+(?:[_.'][\pL\pN]+)*|[|;→\]=,#]`)

// logLine collects the fields of one line: words of the vocabulary make a key,
// and the cards or numbers after them its value.
type logLine struct {
	fields []field
	key    label.Label
	values []string
	side   label.Tag // the last that was named, which a bare "total" belongs to
}

// besides are the keys whose values are no part of the coup.
const besides = label.Opening | label.Table | label.History | label.Time | label.Name | label.Other

var (
	numberedLine = regexp.MustCompile(`^\d+[.):] `)
	points       = regexp.MustCompile(`\b(\d)[点點점]`)
	runningCount = regexp.MustCompile(`(?i)\([^()]*\b(wins|ties) ?[:=][^()]*\)`)
	// tableName matches "table_id=north" and "Table 7".
	tableName = regexp.MustCompile(`(?i)(?:\btable|\bmesa|桌|テーブル|테이블)[_ ]?(?:id|name|no|号|號)?(?:["']? ?[=:#] ?["']?([\pL\pN_-]+)| ([a-z]*\d+))`)
)

func logFields(line string) []field {
	var p logLine
	// A table's name may be any word, so it is taken out first.
	if m := tableName.FindStringSubmatch(line); m != nil {
		p.fields, line = []field{{keyTable, m[1] + m[2]}}, strings.Replace(line, m[0], "|", 1)
	}
	if numberedLine.MatchString(line) {
		p.key = label.Label{Tags: label.Coup}
	}
	if strings.ContainsAny(line, "(点點점") {
		line = points.ReplaceAllString(runningCount.ReplaceAllString(line, ""), "($1)")
	}
	atoms := logAtom.FindAllString(line, -1)
	for i, atom := range atoms {
		// A word before = is a key, and not the winner after "Result" or a score after the winner.
		isKey := i+1 < len(atoms) && atoms[i+1] == "="
		if p.key.Tags == label.Other && (isKey || label.Of(atom).Has(label.Coup|label.Shoe)) || p.key.Tags == label.Win && isKey && label.Of(atom).Has(label.Side) {
			p.end()
		}
		p.take(atom)
	}
	if p.end(); isPrompt(line, p.fields) {
		return nil
	}
	return p.fields
}

// isPrompt reports whether a line asks "Bet on Player, Banker or Tie?", and so names no winner.
func isPrompt(line string, fields []field) bool {
	tells := func(f field) bool { _, _, cards := cell.Hand(f.value); return cards || text.IsDigits(f.value) }
	if len(fields) == 0 || slices.ContainsFunc(fields, tells) {
		return false
	}
	l := label.Of(line)
	return l.Has(label.Bet) && !l.Has(label.Win)
}

func (p *logLine) take(atom string) {
	switch {
	case p.takeMark(atom):
	case p.isValue(atom):
		p.values = append(p.values, strings.Trim(atom, "()"))
	default:
		p.takeWord(atom)
	}
}

// takeMark reports whether an atom is punctuation that means something here.
func (p *logLine) takeMark(atom string) bool {
	waiting := len(p.values) == 0
	switch {
	case atom == "=" && waiting, atom == "," && !waiting:
	case atom == "#" && waiting && p.key.Has(label.Coup|label.Hand|label.Shoe):
	case atom == "#":
		p.begin(label.Coup)
	case atom == "=" && p.key.Has(label.Side):
		p.begin(label.Total)
	case atom[0] == '(' && p.key.Has(label.Side) && !waiting:
		p.begin(label.Total)
		return false // it is that total too
	default:
		return false
	}
	return true
}

func (p *logLine) takeWord(word string) {
	l, waiting := label.Of(word), len(p.values) == 0
	if l.Has(label.Tie) && (l.Has(label.Side) || waiting && p.key.Has(label.Side) && strings.EqualFold(word, "draw")) {
		l.Tags = l.Tags&^label.Tie | label.Draws // "Player draw: 5" is no tie
	}
	switch {
	case waiting && p.key.Has(label.Win) && !p.key.Has(label.Outcome) && l.Has(label.Outcome|label.Unknown):
		p.fields = append(p.fields, field{keyWinner, cmp.Or(string(cell.Outcomes[l.Tags&label.Outcome]), word)})
		p.key = label.Label{Tags: label.Other} // a score may follow
	case waiting && p.key.Has(label.Bet) && l.Has(label.Outcome):
		p.values = append(p.values, word)
	case l.Tags == label.Filler:
	case l.Has(label.Unknown) || l.Tags == 0 || l.Only(label.Number) && strings.ContainsAny(word, "0123456789"):
		p.end()
	case !waiting || l.Has(label.Outcome) && p.key.Has(label.Outcome|label.Pair|besides|label.Coup|label.Shoe):
		p.end()
		p.key = l
	default:
		p.key = label.Join(p.key, l)
	}
}

func (p *logLine) begin(key label.Tag) {
	p.end()
	p.key = label.Label{Tags: key}
}

func (p *logLine) isValue(atom string) bool {
	atom = text.Fold(strings.Trim(atom, "()"))
	switch {
	case p.key.Tags == 0:
		return false
	case p.key.Has(label.Pair):
		_, ticked := cell.Tick(atom)
		return ticked && len(p.values) == 0
	case text.IsDigits(atom):
		return !p.key.Has(label.Total) || len(p.values) == 0
	case p.key.Has(label.Shoe):
		return len(p.values) == 0 && strings.ContainsAny(atom, "0123456789")
	case !p.key.Has(label.Side) || p.key.Has(label.Total|label.Win) || atom == "vs" || atom == "has":
		return false
	case atom == "t" && len(p.values) > 0 && len(p.values[0]) > 1: // a tie, since a ten would be spelled as they are
		return false
	}
	_, _, ok := cell.Hand(atom)
	suit := spelling.Of(atom).Suit != 0
	mistyped := len(atom) <= 3 && label.Of(atom).Has(label.Unknown)
	return ok || mistyped || len(p.values) > 0 && (suit && len(atom) > 1 || atom == "of")
}

// end closes the key and value under way.
func (p *logLine) end() {
	key, values := p.key, p.values
	p.key, p.values = label.Label{}, nil
	if key.Has(label.Total|label.Draws) && !key.Has(label.Outcome) {
		key.Tags |= p.side
	}
	add := func(name, value string) { p.fields = append(p.fields, field{name, value}) }
	winner := cell.Outcomes[key.Tags&label.Outcome]
	switch value := strings.Join(values, " "); {
	case key.Has(label.Bet|label.Summary|besides) || key.Tags == 0:
	case key.Has(label.Pair):
		if key.Side() != 0 {
			add(string(winner)+" pair", cmp.Or(value, "yes"))
		}
	case p.namesWinner(key, value):
		if key.Has(label.Win) || !has(p.fields, keyWinner) {
			add(keyWinner, string(winner))
		}
	case value == "" && key.Has(label.Number) && key.Only(label.Coup|label.Number): // 第5局
		add(keyCoup, strconv.Itoa(key.Figure))
	case value == "" || key.Has(label.Natural):
	case key.Side() != 0:
		p.side = key.Side()
		add(string(cell.Outcomes[p.side])+handPart(key, value), value)
	case key.Has(label.Shoe):
		add(keyShoe, values[0])
	case key.Has(label.Coup | label.Hand):
		add(keyCoup, values[0])
	}
}

// namesWinner reports whether a key is "Banker wins", "Tie", or a bare "Banker" after the hands.
func (p *logLine) namesWinner(key label.Label, value string) bool {
	winner := cell.Outcomes[key.Tags&label.Outcome]
	bare := value == "" && key.Only(label.Outcome|label.Hand) && slices.ContainsFunc(p.fields, isOfCoup)
	return winner != "" && (key.Has(label.Win) || winner == coup.Tie || bare)
}

// handPart says what a value is to its hand.
func handPart(key label.Label, value string) string {
	switch {
	case key.Has(label.Total):
		return " total"
	case key.Has(label.Draws) || key.Has(label.Number) && key.Figure == 3:
		return " 3"
	case key.Has(label.Number) && key.Figure == 2:
		return " 2"
	case key.Has(label.Number):
		return " 1"
	case text.IsDigits(value):
		return " total"
	}
	return ""
}
