package record

import (
	"bytes"
	"encoding/json"
	"io"
	"regexp"
	"slices"
)

// fieldList is one field's values for every coup, as pandas and R write a table:
// {"shoe":[1,1],"winner":["B","P"]}, or with {"0":1,"1":1} for each list.
type fieldList struct {
	key    string
	values []node
}

// fieldListStart matches the start of such a table, and of some other JSON.
var fieldListStart = regexp.MustCompile(`^\{\s*"[^"]*"\s*:\s*(\[\s*[^{\s]|\{\s*"\d+")`)

// readFieldLists reads JSON that has a list for each field. The first coup ends
// at the end of the file, so the file is held. Other JSON comes back as rest.
func (s *sheet) readFieldLists(file io.Reader, line int) (rest io.Reader, err error) {
	held, err := io.ReadAll(io.LimitReader(file, maxLine))
	if err != nil {
		return nil, err
	}
	w := newWalker(s)
	w.in = newTokens(bytes.NewReader(held), line)
	var lists []fieldList
	if json.Valid(bytes.ReplaceAll(held, []byte(notANumber), []byte(nothing))) {
		lists = w.fieldLists()
	}
	if !w.isTable(lists) {
		return io.MultiReader(bytes.NewReader(held), file), nil
	}
	for i, first := range lists[0].values {
		var n node
		for _, list := range lists {
			w.merge(&n, list.key, list.values[i])
		}
		if err := s.addFields(row{line: first.line}, n.fields); err != nil {
			return nil, err
		}
	}
	return nil, nil
}

// fieldLists is nil unless every member of the object is a list. The cause does
// not matter, since the file is then walked like any other.
func (w *walker) fieldLists() []fieldList {
	if _, err := w.in.next(); err != nil {
		return nil
	}
	var lists []fieldList
	for w.in.More() {
		key, err := w.key(true)
		values := w.listValues()
		if err != nil || values == nil {
			return nil
		}
		lists = append(lists, fieldList{key, values})
	}
	return lists
}

// listValues reads an array, or an object with numbers for keys.
func (w *walker) listValues() []node {
	open, err := w.in.next()
	if _, ok := open.(json.Delim); !ok || err != nil {
		return nil
	}
	var values []node
	for w.in.More() {
		if key, err := w.key(open == json.Delim('{')); err != nil || key != "" && !isDigits(key) {
			return nil
		}
		value, err := w.value(2, func() bool { return true })
		if err != nil {
			return nil
		}
		values = append(values, value)
	}
	if _, err := w.in.next(); err != nil {
		return nil
	}
	return values
}

// isTable tells the columns of a table from the two hands of one coup, and from
// shoes that happen to be of one length.
func (w *walker) isTable(lists []fieldList) bool {
	if len(lists) < 2 || slices.ContainsFunc(lists, func(l fieldList) bool { return len(l.values) != len(lists[0].values) }) {
		return false
	}
	return slices.ContainsFunc(lists, func(l fieldList) bool {
		key := w.label(l.key)
		isHand := len(l.values) <= 3 && key.side() != 0 && !key.has(tagNumber)
		isShoe := w.mostlyResults(l.values) || w.isCoup(l.values[0]) || key.has(tagShoe) && key.has(tagNumber)
		return key.has(tagShoe|tagCoup|tagHand|tagSide) && !isHand && !isShoe
	})
}
