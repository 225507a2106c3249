package record

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/say"
)

// walker finds the coups in JSON, however deep they lie, and adds each as a row.
// A list whose items look like coups is a shoe. Any other value is flattened into
// the fields of what holds it: {"player":{"total":5}} gives "player.total".
type walker struct {
	*sheet
	in      *tokens
	top     list
	newShoe bool
	labels  map[string]label
	// rules are what the objects around the coups state, such as "decks".
	rules []field
}

// node is a JSON value that has been read.
type node struct {
	line      int
	text      string  // a scalar, or a card or hand written out
	fields    []field // an object's or an array's parts
	heldCoups bool    // it held coups, which have been added
}

// list is an array's items, held until they prove to be coups or not.
type list struct {
	held    []node
	ofCoups bool
}

func newWalker(s *sheet) *walker { return &walker{sheet: s, labels: map[string]label{}} }

// walk reads one value at the top of the file, where values follow each other
// like the items of a list.
func (w *walker) walk(in *tokens) error {
	w.in = in
	n, err := w.value(0, func() bool { return false })
	if err != nil {
		return err
	}
	return w.item(&w.top, n)
}

func (w *walker) finish() error {
	if len(w.sample) == 0 {
		return w.release(&w.top) // so that the table can say why these are no coups
	}
	w.drop(&w.top)
	return nil
}

// value reads the next value. inCoup says whether it is part of a coup, where no
// list is a shoe; that is costly, so it is asked only of an object or an array.
func (w *walker) value(depth int, inCoup func() bool) (node, error) {
	token, err := w.in.next()
	if err != nil {
		return node{}, err
	}
	n := node{line: w.in.line()}
	switch token := token.(type) {
	case json.Delim:
		if depth == maxDepth {
			return n, atLine(n.line, say.Fail("record.too-deep", "max", maxDepth))
		}
		return w.container(n, token == '{', depth+1, inCoup())
	case string:
		n.text = token
	case nil:
	default:
		n.text = fmt.Sprint(token)
	}
	return n, nil
}

// container reads the rest of an object or an array.
func (w *walker) container(n node, object bool, depth int, inCoup bool) (node, error) {
	var items list
	for count := 1; w.in.More(); count++ {
		if count > maxColumns && object && !n.heldCoups && !items.ofCoups && len(items.held) == 0 {
			return n, tooManyKeys(w.in.line())
		}
		if err := w.member(&n, &items, object, depth, inCoup); err != nil {
			return n, err
		}
	}
	_, err := w.in.next()
	if err == nil && !inCoup {
		err = w.addResults(&n, &items)
	}
	switch {
	case err != nil:
		return n, err
	case n.heldCoups || items.ofCoups:
		return node{heldCoups: true}, w.closeShoe(n, &items)
	case depth == 1 && len(w.sample) == 0 && w.allObjects(items.held):
		w.top.held = append(w.top.held, items.held...)
		return node{heldCoups: true}, nil
	}
	return w.flatten(n, items.held), nil
}

// member reads one value into the fields of its container, or into its items.
func (w *walker) member(n *node, items *list, object bool, depth int, inCoup bool) error {
	key, err := w.key(object)
	if err != nil {
		return err
	}
	l := w.label(key)
	child, err := w.value(depth, func() bool {
		return inCoup || l.has(tagCard|tagBet|tagSummary) || !n.heldCoups && (l.has(tagSide) || w.isCoup(*n))
	})
	switch {
	case err != nil:
		return err
	case child.heldCoups:
		n.heldCoups = true
	case object && !w.isItem(l, child, items):
		w.merge(n, key, child)
	case !inCoup:
		return w.item(items, child)
	case len(items.held) < maxColumns:
		items.held = append(items.held, child)
	}
	return nil
}

// isItem reports whether an object serves as a list, with numbers or ids for keys.
func (w *walker) isItem(key label, value node, items *list) bool {
	if key.has(tagNumber) && key.only(tagNumber|tagCoup|tagHand|tagShoe) {
		return true
	}
	return value.fields != nil && (key.has(tagNumber) || items.ofCoups) && w.isCoup(value)
}

func (w *walker) key(object bool) (string, error) {
	if !object {
		return "", nil
	}
	token, err := w.in.next()
	key, _ := token.(string)
	return key, err
}

// addResults adds what holds results alone: a list such as ["B","P"], or the
// strings such as "BBPT" in an object that is no coup.
func (w *walker) addResults(n *node, items *list) error {
	if w.mostlyResults(items.held) {
		return w.release(items)
	}
	isList := func(f field) bool { // "T J T" is a hand
		return !w.label(f.key).has(tagAside|tagCard|tagSide) && w.isList(f.value) && w.kindOf(f.value)&kindHand == 0
	}
	namesWinner := func(f field) bool { return w.label(f.key).has(tagWin) && w.isResult(f.value) }
	if slices.ContainsFunc(n.fields, namesWinner) || !slices.ContainsFunc(n.fields, isList) {
		return nil
	}
	for _, f := range filter(n.fields, isList) {
		if err := w.addNode(node{line: n.line, text: f.value}); err != nil {
			return err
		}
	}
	n.fields, n.heldCoups = slices.DeleteFunc(n.fields, isList), true
	return nil
}

// closeShoe ends a value that held coups, and notes what else it held.
func (w *walker) closeShoe(n node, items *list) error {
	w.newShoe = true
	w.drop(items)
	for _, f := range n.fields {
		key, _, _ := strings.Cut(f.key, ".")
		l := w.label(key)
		perCoup := l.side() != 0 && l.only(tagSide|tagCard|tagHand|tagTotal) || l.has(tagShoe) && l.only(tagShoe|tagID) && isCount(f.value)
		if perCoup && strings.Count(f.value, " ") > 2*fewResults {
			return atLine(n.line, say.Fail("record.column-wise", "key", key))
		}
		if !slices.Contains(w.rules, f) && !l.has(tagShoe) {
			w.ignore(text.Quote(key))
		}
	}
	return nil
}

func (w *walker) drop(l *list) {
	for _, n := range l.held {
		w.skip("value", "with no coup", Place("", n.line))
	}
	l.held = nil
}

// item takes the next item of a list. Once one is a coup, all of them are rows.
func (w *walker) item(l *list, n node) error {
	if n.heldCoups {
		return nil
	}
	if l.ofCoups {
		return w.addNode(n)
	}
	l.held = append(l.held, n)
	full := len(l.held) >= sampleRows
	switch {
	case w.isCoup(n), n.fields == nil && w.isList(n.text), full && w.mostlyResults(l.held):
		return w.release(l)
	case full:
		w.drop(l)
	}
	return nil
}

func (w *walker) release(l *list) error {
	held := l.held
	l.held, l.ofCoups = nil, true
	for _, n := range held {
		if err := w.addNode(n); err != nil {
			return err
		}
	}
	return nil
}

func (w *walker) addNode(n node) error {
	if n.fields == nil && n.text == "" {
		w.skip("value", "with no coup", Place("", n.line))
		return nil
	}
	r := row{line: n.line, newShoe: w.newShoe}
	w.newShoe = false
	if n.fields == nil {
		n.fields = []field{{"results", n.text}}
	}
	if isDigits(n.fields[0].key) {
		return w.addFields(r, n.fields)
	}
	return w.addFields(r, slices.Concat(w.rules, n.fields))
}

// isCoup reports whether a value names a winner, or says something of both hands.
func (w *walker) isCoup(n node) bool {
	if w.sideOfHand(n) != "" {
		return false
	}
	var sides tag
	hands := 0
	for _, f := range n.fields {
		l := w.label(f.key)
		if l.has(tagAside) {
			continue
		}
		// T alone may be a ten, and a dealer may be named.
		if w.isResult(f.value) && (l.has(tagWin) || w.label(f.value).has(tagWin) || rankOf[fold(f.value)] == 0 && !strings.Contains(f.value, " ")) {
			return true
		}
		if hand, _, _ := readHand(f.value); len(hand) > 1 && !isDigits(f.value) {
			hands++
			sides |= l.side()
		} else if _, ok := readCard(f.value); ok && !l.has(tagWin) {
			sides |= l.side()
		}
	}
	return hands > 1 || sides == tagSide
}

func (w *walker) mostlyResults(items []node) bool {
	results := filter(items, func(n node) bool { return n.fields == nil && w.kindOf(n.text)&(kindResult|kindList) != 0 })
	cards := filter(items, func(n node) bool { return rankOf[fold(n.text)] != 0 })
	return 3*len(results) > 2*len(items) && len(cards) < len(items)
}

func (w *walker) label(key string) label {
	l, ok := w.labels[key]
	if !ok {
		if l = labelOf(key); len(w.labels) < maxColumns && len(key) <= maxLabel {
			w.labels[key] = l
		}
	}
	return l
}
