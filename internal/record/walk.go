package record

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/internal/text"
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
	line   int
	text   string  // a scalar, or a card or hand written out
	fields []field // an object's or an array's parts
	spent  bool    // it held coups, which have been added
}

// list is an array's items, held until they prove to be coups or not.
type list struct {
	held   []node
	ofCoup bool
}

func newWalker(s *sheet) *walker { return &walker{sheet: s, labels: map[string]label{}} }

// walk reads one value at the top of the file, where values follow each other
// like the items of a list.
func (w *walker) walk(in *tokens) error {
	w.in = in
	n, err := w.value(0, false)
	if err != nil {
		return err
	}
	return w.item(&w.top, n)
}

func (w *walker) finish() error {
	if w.shape == nil && len(w.sample) == 0 {
		return w.release(&w.top) // so that the table can say why these are no coups
	}
	return nil
}

// value reads the next value. Within a coup, no list is a shoe.
func (w *walker) value(depth int, within bool) (node, error) {
	token, err := w.in.next()
	if err != nil {
		return node{}, err
	}
	n := node{line: w.in.line()}
	switch token := token.(type) {
	case json.Delim:
		if depth == maxDepth {
			return n, fmt.Errorf("line %d: the JSON is nested deeper than the limit of %d levels", n.line, maxDepth)
		}
		return w.container(n, token == '{', depth+1, within)
	case string:
		n.text = token
	case nil:
	default:
		n.text = fmt.Sprint(token)
	}
	return n, nil
}

func (w *walker) container(n node, object bool, depth int, within bool) (node, error) {
	var items list
	for w.in.More() {
		key := ""
		if object {
			token, err := w.in.next()
			if err != nil {
				return n, err
			}
			key, _ = token.(string)
		}
		l := w.label(key)
		inner := within || l.has(tagSide|tagCard|tagBet|tagSummary) || object && w.isCoup(n)
		child, err := w.value(depth, inner)
		if err != nil {
			return n, err
		}
		n.spent = n.spent || child.spent
		switch numbered := !object || l.has(tagNumber) && l.only(tagNumber|tagCoup|tagHand|tagShoe); {
		case numbered && inner && len(items.held) < maxColumns:
			items.held = append(items.held, child)
		case numbered && !inner:
			err = w.item(&items, child)
		case !inner && !l.has(tagOther) && child.fields == nil && w.isList(child.text):
			n.spent, err = true, w.addNode(child)
		default:
			w.merge(&n, key, child)
		}
		if err != nil {
			return n, err
		}
	}
	if _, err := w.in.next(); err != nil {
		return n, err
	}
	return w.closeContainer(n, &items, depth, within)
}

func (w *walker) closeContainer(n node, items *list, depth int, within bool) (node, error) {
	if !within && (w.mostlyResults(items.held) || depth == 1 && !n.spent && len(w.sample) == 0 && w.allObjects(items.held)) {
		if err := w.release(items); err != nil {
			return n, err
		}
	}
	if n.spent = n.spent || items.ofCoup; n.spent {
		w.newShoe = true
		for _, f := range n.fields {
			w.ignore(text.Quote(f.key))
		}
		return node{spent: true}, nil
	}
	if written, ok := w.asCard(n); ok {
		return node{line: n.line, text: written}, nil
	}
	var texts []string
	for i, item := range items.held {
		texts = append(texts, item.text)
		w.merge(&n, w.itemKey(item, i), item)
	}
	if !slices.ContainsFunc(items.held, func(item node) bool { return item.fields != nil && item.text == "" }) {
		n.text = strings.Join(texts, " ")
	}
	return n, nil
}

func (w *walker) allObjects(items []node) bool {
	return len(items) > 0 && !slices.ContainsFunc(items, func(n node) bool { return n.fields == nil || n.text != "" })
}

// itemKey is an item's place, or for {"side":"player","cards":…} its side.
func (w *walker) itemKey(item node, i int) string {
	if side := w.sideOfHand(item); side != "" {
		return string(side)
	}
	return strconv.Itoa(i + 1)
}

// sideOfHand gives the side of an object that is one hand of a coup.
func (w *walker) sideOfHand(n node) coup.Winner {
	var side coup.Winner
	cards := 0
	for _, f := range n.fields {
		l := w.label(f.key)
		if l.has(tagSide | tagWin) {
			return ""
		}
		if l.has(tagCard) {
			cards++
		} else if result := w.result(f.value); result == coup.Player || result == coup.Banker {
			side = result
		}
	}
	if cards != 1 {
		return ""
	}
	return side
}

// merge puts a value among the fields of the one that holds it.
func (w *walker) merge(n *node, key string, child node) {
	if len(n.fields) > maxColumns {
		return // addFields refuses it, if it is a coup
	}
	if child.text != "" || child.fields == nil {
		n.fields = append(n.fields, field{key, child.text})
		if _, stated := statedKeys[key]; stated && !slices.Contains(w.rules, field{key, child.text}) {
			w.rules = append(slices.DeleteFunc(w.rules, func(f field) bool { return f.key == key }), field{key, child.text})
		}
		return
	}
	for _, f := range child.fields {
		// "result" and "hands" only group what is in them.
		if l := w.label(key); l.tags != 0 && l.only(tagWin|tagHand|tagCoup) && w.label(f.key).has(tagSide) {
			n.fields = append(n.fields, f)
		} else {
			n.fields = append(n.fields, field{key + "." + f.key, f.value})
		}
	}
}

var statedKeys = byWord(map[bool]string{true: `game decks punter_five banker_draw`})

// asCard writes out an object such as {"rank":"K","suit":"hearts","value":0}.
func (w *walker) asCard(n node) (string, bool) {
	const mostKeys = 8
	if len(n.fields) == 0 || len(n.fields) > mostKeys {
		return "", false
	}
	get := func(keys ...string) string {
		for _, key := range keys {
			if i := slices.IndexFunc(n.fields, func(f field) bool { return strings.EqualFold(f.key, key) }); i >= 0 {
				return n.fields[i].value
			}
		}
		return ""
	}
	rank, suit := get("rank", "face", "r", "rang"), get("suit", "s", "couleur", "palo")
	if rank == "" && (suit != "" || len(n.fields) == 1) {
		rank = get("value", "v", "valeur", "valor", "number", "card", "code")
	}
	if _, known := suitOf[fold(suit)]; !known {
		suit = "" // a number could be any suit
	}
	if len(suit) > 1 {
		suit = " " + suit
	}
	return rank + suit, rank != ""
}

// item takes the next item of a list. Once one is a coup, all of them are rows.
func (w *walker) item(l *list, n node) error {
	if n.spent {
		return nil
	}
	if l.ofCoup {
		return w.addNode(n)
	}
	l.held = append(l.held, n)
	full := len(l.held) == sampleRows
	switch {
	case w.isCoup(n), n.fields == nil && w.isList(n.text), full && w.mostlyResults(l.held):
		return w.release(l)
	case full:
		w.skip("list", "with no coups", Place("", l.held[0].line))
		l.held = nil
	}
	return nil
}

func (w *walker) release(l *list) error {
	held := l.held
	l.held, l.ofCoup = nil, true
	for _, n := range held {
		if err := w.addNode(n); err != nil {
			return err
		}
	}
	return nil
}

func (w *walker) addNode(n node) error {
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
		if isWinner(w.result(f.value)) && (l.has(tagWin) || rankOf[fold(f.value)] == 0 && !strings.Contains(f.value, " ")) {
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

func (w *walker) isList(s string) bool {
	tokens := w.tokens(s)
	return countWinners(tokens) > 2 && 4*countWinners(tokens) >= 3*len(tokens)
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
