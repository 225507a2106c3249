package source

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/internal/record/cell"
	"github.com/baccarat/baccarat/internal/record/label"
	"github.com/baccarat/baccarat/internal/spelling"
	"github.com/baccarat/baccarat/internal/text"
)

// flattener turns a JSON value into fields: {"player":{"total":5}} gives "player.total".
type flattener struct {
	cell.Lexicon
	labels map[string]label.Label
	// listPaths are where the survey met objects that serve as lists.
	listPaths map[string]bool
}

func newFlattener(words cell.Lexicon) *flattener {
	return &flattener{words, map[string]label.Label{}, map[string]bool{}}
}

func (f *flattener) label(key string) label.Label {
	l, ok := f.labels[key]
	if !ok {
		if l = label.Of(key); len(f.labels) < MaxColumns && len(key) <= label.Longest {
			f.labels[strings.Clone(key)] = l
		}
	}
	return l
}

// members gives the first keys and values of an object or an array.
func members(value gjson.Result, most int) (keys []string, values []gjson.Result) {
	if value.Type == gjson.JSON {
		value.ForEach(func(key, member gjson.Result) bool {
			keys, values = append(keys, key.Str), append(values, member)
			return len(keys) < most
		})
	}
	return keys, values
}

// rows gives the fields of a value as one row, or of a list for each field as many.
func (f *flattener) rows(path string, value gjson.Result) (rows [][]field, err error) {
	if lists := f.columnLists(path, value); lists != nil {
		rows = make([][]field, len(lists[0].values))
		for _, list := range lists {
			for i, item := range list.values {
				if rows[i], err = f.flatten(rows[i], list.key, item, 1); err != nil {
					return nil, err
				}
			}
		}
		return rows, nil
	}
	var fields []field
	if value.Type == gjson.JSON {
		fields, err = f.spread(nil, "", value, 1)
	} else if value.String() != "" {
		keys := strings.FieldsFunc(nameOf(path), func(r rune) bool { return r == '.' || r == '*' })
		fields = []field{{strings.Join(keys[max(0, len(keys)-1):], ""), value.String()}}
	}
	if len(fields) == 0 {
		return nil, err
	}
	return [][]field{fields}, err
}

// isRow tells a coup from a list of them, which is an array or serves as one.
// Such a list is a row only if it holds a few cells, and not results alone.
func (f *flattener) isRow(value gjson.Result) bool {
	if value.Type != gjson.JSON || value.IsObject() && !f.isList(value) {
		return true
	}
	_, values := members(value, MaxColumns+1)
	results, hands := 0, 0
	for _, v := range values {
		switch _, cards := f.cards(v); {
		case cards && v.IsArray():
			hands++
		case v.Type == gjson.JSON && !cards && f.handsOf(value) == nil:
			return false
		case f.Kind(v.String())&(cell.KindResult|cell.KindList) != 0:
			results++
		}
	}
	return len(values) <= MaxColumns && hands <= 2 && 3*results <= 2*len(values)
}

// spread flattens each member of an object or an array under a prefix.
func (f *flattener) spread(fields []field, prefix string, value gjson.Result, depth int) (_ []field, err error) {
	keys, values := members(value, MaxColumns+1)
	sides, outer := f.handsOf(value), f.label(strings.TrimSuffix(prefix, "."))
	groups := outer.Tags != 0 && outer.Only(label.Win|label.Hand|label.Coup) // "result" and "hands" only group what is in them
	for i := 0; i < len(keys) && err == nil && len(fields) <= MaxColumns; i++ {
		key := keys[i]
		if sides != nil {
			key = string(sides[i])
		} else if value.IsArray() {
			key = strconv.Itoa(i + 1)
		}
		if !groups || !f.label(key).Has(label.Side) {
			key = prefix + key
		}
		fields, err = f.flatten(fields, key, values[i], depth+1)
	}
	return fields, err
}

func (f *flattener) flatten(fields []field, key string, value gjson.Result, depth int) ([]field, error) {
	if value.Type != gjson.JSON {
		return append(fields, field{key, scalar(value)}), nil
	}
	if cards, ok := f.cards(value); ok {
		return append(fields, field{key, cards}), nil
	}
	keys, values := members(value, 3)
	switch {
	case depth > maxDepth:
		return nil, errTooDeep
	case value.IsArray() && len(keys) < 3 && f.label(key).Has(label.Pair):
		return append(fields, field{key, strings.Trim(value.Get("0").Str+" "+value.Get("1").Str, " ")}), nil
	case value.IsObject() && len(keys) > 0 && !f.isList(value), f.handsOf(value) != nil, len(values) == 2 && values[0].IsArray() && f.label(key).Has(label.Hand|label.Card):
		return f.spread(fields, key+".", value, depth)
	}
	return append(fields, field{key, ""}), nil // a list is a part of its own
}

func scalar(value gjson.Result) string {
	if value.Type == gjson.Number {
		return value.Raw
	}
	return value.String()
}

// cards writes out a card that is an object, or an array that is mostly cards.
func (f *flattener) cards(value gjson.Result) (string, bool) {
	const mostCards = 8
	if !value.IsArray() {
		return f.card(value)
	}
	_, values := members(value, mostCards+1)
	written, bad := make([]string, len(values)), 0
	for i, v := range values {
		var ok bool
		if written[i], ok = f.card(v); !ok && v.Type == gjson.JSON && v.Raw != nothing {
			return "", false
		} else if !ok {
			written[i] = scalar(v)
		}
		if _, ok := cell.Card(written[i]); !ok && !cell.Padding(written[i]) {
			if bad++; f.IsResult(written[i]) || f.IsList(written[i]) {
				return "", false
			}
		}
	}
	return strings.Join(written, " "), len(values) > 0 && len(values) <= mostCards && (bad == 0 || len(values) <= 3)
}

// card writes out an object such as {"rank":"K","suit":"hearts","value":0}.
func (f *flattener) card(value gjson.Result) (string, bool) {
	const mostKeys = 8
	if !value.IsObject() {
		return "", false
	}
	keys, values := members(value, mostKeys+1)
	get := func(names ...string) string {
		for _, name := range names {
			if i := slices.IndexFunc(keys, func(key string) bool { return strings.EqualFold(key, name) }); i >= 0 && values[i].Type != gjson.JSON {
				return scalar(values[i])
			}
		}
		return ""
	}
	rank, suit := get("rank", "face", "rang"), get("suit", "s", "couleur", "palo")
	if suit != "" {
		rank = cmp.Or(rank, get("r", "v"))
	}
	if suit != "" || len(keys) == 1 {
		rank = cmp.Or(rank, get("value", "valeur", "valor", "number", "card", "code"))
	}
	if spelling.Of(text.Fold(suit)).Suit == 0 {
		suit = "" // a number could be any suit
	} else if len(suit) > 1 {
		suit = " " + suit
	}
	return rank + suit, rank != "" && len(keys) <= mostKeys && (!f.IsResult(rank) || spelling.Of(text.Fold(rank)).Rank != 0)
}

// handsOf gives the sides of the two hands in [{"side":"player","cards":…},{…}], or nil.
func (f *flattener) handsOf(value gjson.Result) (sides []coup.Winner) {
	if !value.IsArray() {
		return nil
	}
	_, hands := members(value, 3)
	for _, hand := range hands {
		keys, values := members(hand, MaxColumns)
		side := slices.IndexFunc(values, func(v gjson.Result) bool { return f.IsResult(v.Str) })
		if side < 0 || f.label(keys[side]).Has(label.Win) || !slices.ContainsFunc(keys, func(key string) bool { return f.label(key).Has(label.Card) }) {
			return nil
		}
		sides = append(sides, f.Result(values[side].Str))
	}
	if len(sides) != 2 || sides[0] == sides[1] {
		return nil
	}
	return sides
}
