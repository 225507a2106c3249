package house

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/baccarat/baccarat/internal/payline"
	"github.com/baccarat/baccarat/internal/tomlfile"
	"github.com/baccarat/baccarat/money"
)

// Line is one line of a pay table: facts and conditions that must all hold, and the
// odds that it then pays. In JSON it has the keys that it has in a rules file; odds
// are as [money.Odds] writes them, and odds_text has any other spelling.
type Line struct {
	// Odds are zero in a push, and in a line that [Line.Loses].
	Odds money.Odds
	sealed
}

type sealed = payline.Sealed

const maxLineName = 100

// Name is the prize that the line belongs to, or "". Lines with one name are one prize.
func (l Line) Name() string { return payline.Of(l).Name }

// Loses reports whether the stake is lost on this line, which makes it an exception to those below.
func (l Line) Loses() bool { return l.Odds.Push() && payline.Of(l).Lose }

// OddsText is the odds as they were typed, such as "1.5:1", "push" or "lose".
func (l Line) OddsText() string {
	if typed := payline.Of(l).Spelling; typed != "" {
		if odds, _ := money.ParseOdds(typed); odds == l.Odds { // unless a program has changed them
			return typed
		}
	}
	return l.plainOdds()
}

func (l Line) plainOdds() string { return payline.PlainOdds(l.Odds, l.Loses()) }

// literal writes a fact's value or list in the syntax that TOML and JSON share.
func literal(f payline.Fact, mask uint16) string {
	var items []string
	for _, v := range numbersIn(mask) {
		switch {
		case f.Words == nil:
			items = append(items, strconv.Itoa(v))
		case f.IsTruth():
			items = append(items, f.Words[v])
		default:
			items = append(items, quoted(f.Words[v]))
		}
	}
	return oneOrList(items)
}

func numbersIn[M ~uint8 | ~uint16](mask M) (numbers []int) {
	for n := 0; mask>>n != 0; n++ {
		if mask>>n&1 == 1 {
			numbers = append(numbers, n)
		}
	}
	return numbers
}

func oneOrList(items []string) string {
	if len(items) == 1 {
		return items[0]
	}
	return "[" + strings.Join(items, ", ") + "]"
}

// quoted takes text with no control characters.
func quoted(s string) string { return `"` + escapes.Replace(s) + `"` }

var escapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`)

// syntax is how TOML or JSON writes a key with its value, and a table of them.
type syntax struct{ entry, table string }

var inTOML, inJSON = syntax{"%s = %s", "{ %s }"}, syntax{"%q:%s", "{%s}"}

// write takes keys and values by turns, and leaves out a key whose value is "".
func (s syntax) write(keysAndValues ...string) string {
	var entries []string
	for entry := range slices.Chunk(keysAndValues, 2) {
		if entry[1] != "" {
			entries = append(entries, fmt.Sprintf(s.entry, entry[0], entry[1]))
		}
	}
	return fmt.Sprintf(s.table, strings.Join(entries, ", "))
}

func (l Line) write(s syntax) string {
	terms := payline.Of(l)
	var entries, holds []string
	if terms.Name != "" {
		entries = append(entries, "name", quoted(terms.Name))
	}
	for i, mask := range terms.Allowed {
		if mask != 0 {
			entries = append(entries, payline.Facts[i].Key, literal(payline.Facts[i], mask))
		}
	}
	for _, condition := range terms.Holds() {
		holds = append(holds, writeCondition(s, condition))
	}
	if holds != nil {
		entries = append(entries, "holds", "["+strings.Join(holds, ", ")+"]")
	}
	if s == inJSON && l.OddsText() != l.plainOdds() {
		return s.write(append(entries, "odds", quoted(l.plainOdds()), "odds_text", quoted(l.OddsText()))...)
	}
	return s.write(append(entries, "odds", quoted(l.OddsText()))...)
}

// MarshalJSON writes the line's name, facts, conditions and odds.
func (l Line) MarshalJSON() ([]byte, error) { return []byte(l.write(inJSON)), nil }

// UnmarshalJSON reads what MarshalJSON writes.
func (l *Line) UnmarshalJSON(data []byte) error {
	var entries map[string]any
	if err := json.Unmarshal(data, &entries); err != nil {
		return err
	}
	typed, _ := entries["odds_text"].(string)
	delete(entries, "odds_text")
	if odds, err := money.ParseOdds(typed); err == nil && entries["odds"] == odds.String() {
		entries["odds"] = typed
	}
	var err error
	*l, err = readLine("pays", entries)
	return err
}

func readLine(key string, entries map[string]any) (Line, error) {
	var line Line
	var terms payline.Terms
	k := tomlfile.Keys{
		"name": func(key string, value any) error {
			if err := tomlfile.WordInto(&terms.Name)(key, value); err != nil {
				return err
			}
			terms.Name = strings.TrimSpace(terms.Name)
			return checkPlainText(key, terms.Name, maxLineName)
		},
		"holds": conditionsInto(&terms),
		"odds": tomlfile.ParsedInto(&line.Odds, func(typed string) (money.Odds, error) {
			spelling := strings.ToLower(strings.Join(strings.Fields(typed), " "))
			if terms.Lose = spelling == payline.Lose; terms.Lose {
				return money.Odds{}, nil
			}
			odds, err := money.ParseOdds(typed)
			if spelling != odds.String() {
				terms.Spelling = spelling
			}
			return odds, err
		}),
	}
	for i, f := range payline.Facts {
		k[f.Key] = setInto(&terms.Allowed[i], func(key, word string) (uint16, error) { return readFact(f, key, word) })
	}
	if err := k.Read(key+".", entries); err != nil {
		return Line{}, err
	}
	if entries["odds"] == nil {
		return Line{}, faultAt(key, "rules.needs-odds")
	}
	line.sealed = payline.Seal(terms)
	return line, nil
}

// readFact turns one value into a mask.
func readFact(f payline.Fact, key, word string) (uint16, error) {
	v, err := strconv.Atoi(word)
	if f.Words != nil {
		if v = slices.Index(f.Words, word); v < 0 {
			return 0, oneOf(key, word, f.Words...)
		}
	} else if err != nil || v < f.Low || v > f.High {
		return 0, faultAt(key, "rules.fact-range", "value", word, "min", f.Low, "max", f.High)
	}
	return 1 << v, nil
}
