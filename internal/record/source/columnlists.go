package source

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/baccarat/baccarat/internal/record/label"
	"github.com/baccarat/baccarat/internal/text"
)

// pandas and R write a table as a list for each field: {"shoe":[1,1],"winner":["B","P"]},
// or with {"0":1,"1":1} for each list.

// columnList is one field's values for every coup.
type columnList struct {
	key string
	label.Label
	values []gjson.Result
}

// columnLists gives the lists of such a table, or nil. A coup may hold lists of other coups, so
// among other members, or in a list, it takes lists of both hands or of shoe numbers to show one.
func (f *flattener) columnLists(path string, value gjson.Result) (lists []columnList) {
	if !value.IsObject() || strings.Count(value.Raw, "[")+strings.Count(value.Raw, "{") < 3 {
		return nil
	}
	keys, values := members(value, MaxColumns)
	for i, key := range keys {
		places, items := members(values[i], maxLine)
		if len(items) == 0 || values[i].IsObject() && !text.IsDigits(places[0]) {
			continue
		}
		if lists = append(lists, columnList{key, f.label(key), items}); !f.isColumn(lists[len(lists)-1]) || len(items) != len(lists[0].values) {
			return nil
		}
	}
	var sides label.Tag
	for _, l := range lists {
		sides |= l.Side()
	}
	alone := !strings.Contains(path, itemStep) && !strings.Contains(path, everyStep) && len(lists) == len(keys)
	if len(lists) > 1 && (alone || sides == label.Side && len(lists[0].values) > longestHand+1 || slices.ContainsFunc(lists, columnList.numbersCoups)) {
		return lists
	}
	return nil
}

const longestHand = 3

// isColumn is false for a hand, for a shoe, and for a list of objects.
func (f *flattener) isColumn(l columnList) bool {
	first := l.values[0]
	_, cards := f.cards(first)
	isHand := len(l.values) <= longestHand && l.Side() != 0 && !l.Has(label.Number) && !first.IsArray()
	return !isHand && (first.Type != gjson.JSON || cards) && !f.isSerial(l.key)
}

func (l columnList) numbersCoups() bool {
	return l.Has(label.Shoe|label.Coup) && l.Only(label.Shoe|label.Coup|label.ID) && l.values[0].Type == gjson.Number
}
