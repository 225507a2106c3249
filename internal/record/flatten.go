package record

import (
	"slices"
	"strconv"
	"strings"

	"github.com/baccarat/baccarat/coup"
)

// flatten finishes a value that held no coups. A card or a hand also gets its text.
func (w *walker) flatten(n node, items []node) node {
	if written, ok := w.asCard(n); ok {
		return node{line: n.line, text: written}
	}
	var texts []string
	for i, item := range items {
		texts = append(texts, item.text)
		w.merge(&n, w.itemKey(item, i), item)
	}
	if !slices.ContainsFunc(items, func(item node) bool { return item.fields != nil && item.text == "" }) {
		n.text = strings.Join(texts, " ")
	}
	return n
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
		if l.has(tagCard) && !isDigits(f.value) { // a number counts cards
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
		return // too many to be a coup
	}
	if child.text != "" || child.fields == nil {
		n.fields = append(n.fields, field{key, child.text})
		if f := (field{key, child.text}); statesRule(f) && !slices.Contains(w.rules, f) {
			w.rules = append(slices.DeleteFunc(w.rules, func(old field) bool { return old.key == key }), f)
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

func statesRule(f field) bool {
	r := role(slices.Index(roleNames[:], f.key))
	return r == roleDecks || r >= roleGame && r != roleSide && slices.Contains(settings[r], settingOf(f.value))
}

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
