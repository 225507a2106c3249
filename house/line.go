package house

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/baccarat/baccarat/money"
)

// Line is one line of a pay table: facts that must all hold, and the odds that
// it then pays. In JSON it has the keys that it has in a rules file.
type Line struct {
	Odds money.Odds
	// allowed is a bit mask of the values of each fact; zero leaves the fact out.
	allowed [factCount]uint16
}

func (l Line) matches(f Facts) bool {
	for i, mask := range l.allowed {
		if mask != 0 && mask>>uint(facts[i].of(f))&1 == 0 {
			return false
		}
	}
	return true
}

// values lists the values of one fact that the line allows, or none if it leaves the fact out.
func (l Line) values(fact int) []int {
	var values []int
	for v := range facts[fact].high + 1 {
		if l.allowed[fact]>>v&1 == 1 {
			values = append(values, v)
		}
	}
	return values
}

// literal writes a fact's value or list in the syntax that TOML and JSON share.
func (l Line) literal(fact int) string {
	var items []string
	for _, v := range l.values(fact) {
		switch words := facts[fact].words; {
		case words == nil:
			items = append(items, strconv.Itoa(v))
		case slices.Equal(words, truthWords):
			items = append(items, words[v])
		default:
			items = append(items, strconv.Quote(words[v]))
		}
	}
	if len(items) == 1 {
		return items[0]
	}
	return "[" + strings.Join(items, ", ") + "]"
}

// entries writes the line's keys and values, each pair in the given format.
func (l Line) entries(format string) string {
	var entries []string
	for i, mask := range l.allowed {
		if mask != 0 {
			entries = append(entries, fmt.Sprintf(format, facts[i].key, l.literal(i)))
		}
	}
	entries = append(entries, fmt.Sprintf(format, "odds", strconv.Quote(l.Odds.String())))
	return strings.Join(entries, ", ")
}

// MarshalJSON writes the line's facts and its odds.
func (l Line) MarshalJSON() ([]byte, error) { return []byte("{" + l.entries("%q:%s") + "}"), nil }

// UnmarshalJSON reads what MarshalJSON writes.
func (l *Line) UnmarshalJSON(data []byte) error {
	var entries map[string]any
	err := json.Unmarshal(data, &entries)
	if err == nil {
		*l, err = readLine("pays", entries)
	}
	return err
}

func readLine(key string, entries map[string]any) (Line, error) {
	var line Line
	known := []string{"odds"}
	for _, f := range facts {
		known = append(known, f.key)
	}
	for _, name := range slices.Sorted(maps.Keys(entries)) {
		var err error
		switch i := slices.Index(known, name); i {
		case -1:
			err = unknownKey(key+"."+name, name, known)
		case 0:
			err = parsedInto(&line.Odds, money.ParseOdds)(key+".odds", entries[name])
		default:
			line.allowed[i-1], err = facts[i-1].read(key+"."+name, entries[name])
		}
		if err != nil {
			return Line{}, err
		}
	}
	if entries["odds"] == nil {
		return Line{}, faultAt(key, "rules.needs-odds")
	}
	return line, nil
}

// read turns one value, or a list of them, into a mask.
func (f fact) read(key string, value any) (uint16, error) {
	items, isList := value.([]any)
	if !isList {
		items = []any{value}
	}
	if len(items) == 0 {
		return 0, faultAt(key, "rules.empty-list")
	}
	var mask uint16
	for _, item := range items {
		word := fmt.Sprint(item)
		v, err := strconv.Atoi(word)
		if f.words != nil {
			if v = slices.Index(f.words, word); v < 0 {
				return 0, oneOf(key, word, f.words...)
			}
		} else if err != nil || v < f.low || v > f.high {
			return 0, faultAt(key, "rules.fact-range", "value", word, "min", f.low, "max", f.high)
		}
		mask |= 1 << v
	}
	return mask, nil
}
