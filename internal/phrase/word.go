package phrase

import (
	"cmp"
	"encoding/json"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"github.com/baccarat/baccarat/internal/text"
)

// Reader is the public say.Reader, with a language.
type Reader struct {
	You   int
	Names map[int]string
	// Language is nil for English.
	Language *Language
}

func (r Reader) writer() writer {
	if r.Language == nil {
		r.Language = English()
	}
	return writer{Reader: r}
}

// Term words a value in JSON as a placeholder of that kind would.
func (r Reader) Term(kind, value string) string {
	w := r.writer()
	w.value(gjson.Parse(value), kind)
	return w.out.String()
}

// Clause words an id with its arguments, which are a JSON object.
func (r Reader) Clause(id, args string) string {
	w := r.writer()
	w.entry(id, args)
	return w.out.String()
}

// Sentence is Clause with a capital and a full stop.
func (r Reader) Sentence(id, args string) string {
	if id == "" {
		return ""
	}
	w := r.writer()
	w.capital = true
	w.entry(id, args)
	w.entry("full-stop", "")
	return w.out.String()
}

type writer struct {
	Reader
	out     strings.Builder
	capital bool // the next letter is to be one
}

func (w *writer) write(s string) {
	if w.out.Cap() == 0 {
		w.out.Grow(96) // most sentences
	}
	if w.capital && s != "" {
		first, size := utf8.DecodeRuneInString(s)
		w.out.WriteRune(unicode.ToUpper(first))
		s, w.capital = s[size:], false
	}
	w.out.WriteString(s)
}

// entry writes the id itself where the catalogue lacks it.
func (w *writer) entry(id, args string) {
	entry := w.Language.Entries[id]
	for variants, ok := entry.(map[string]any); ok; variants, ok = entry.(map[string]any) {
		by, _ := variants["?"].(string)
		entry = w.choose(variants, gjson.Get(args, by))
	}
	sentence, ok := entry.(string)
	if !ok {
		w.write(id)
		return
	}
	for sentence != "" {
		before, placeholder, after := cutPlaceholder(sentence)
		if w.write(before); placeholder != "" {
			w.fill(placeholder, args)
		}
		sentence = after
	}
}

// choose takes the closest variant: for the reader's own seat, the very value, or its number.
func (w *writer) choose(variants map[string]any, value gjson.Result) any {
	key := "none"
	if value.IsArray() {
		key = cmp.Or(bareList.Replace(value.Raw), key)
	} else if value.Type != gjson.Null {
		key = value.String()
	}
	switch {
	case w.You != 0 && value.Num == float64(w.You) && variants["you"] != nil:
		return variants["you"]
	case key != "?" && variants[key] != nil:
		return variants[key]
	case value.Type == gjson.Number && variants[w.Language.plural(int(value.Num))] != nil:
		return variants[w.Language.plural(int(value.Num))]
	}
	return variants["other"]
}

var withColon = strings.NewReplacer(" ", "", "-to-", ":", "to", ":", "/", ":")

var bareList = strings.NewReplacer("[", "", "]", "", `"`, "")

// cutPlaceholder finds the first {name}, {name:kind} or {name:kind:join}. A brace
// with no letter after it is just a brace.
func cutPlaceholder(sentence string) (before, placeholder, after string) {
	open := strings.IndexByte(sentence, '{') + 1
	if open == 0 || open == len(sentence) {
		return sentence, "", ""
	}
	if !unicode.IsLetter(rune(sentence[open])) {
		return sentence[:open], "", sentence[open:]
	}
	placeholder, after, _ = strings.Cut(sentence[open:], "}")
	return sentence[:open-1], placeholder, after
}

func (w *writer) fill(placeholder, args string) {
	if unicode.IsUpper(rune(placeholder[0])) {
		placeholder, w.capital = strings.ToLower(placeholder), true
	}
	name, kind, _ := strings.Cut(placeholder, ":")
	if strings.Contains(name, ".") {
		w.entry(name, args)
		return
	}
	kind, join, _ := strings.Cut(kind, ":")
	value := gjson.Get(args, name)
	if !value.IsArray() {
		w.value(value, kind)
		return
	}
	items := value.Array()
	joins, _ := w.Language.Entries["join."+cmp.Or(join, "and")].([]any)
	for i, item := range items {
		if i == len(items)-1 && i > 0 {
			w.write(joins[1].(string))
		} else if i > 0 {
			w.write(joins[0].(string))
		}
		w.capital = w.capital || join == "sentences"
		w.value(item, kind)
	}
}

func (w *writer) value(value gjson.Result, kind string) {
	if value.IsObject() {
		w.entry(value.Get("id").Str, value.Get("args").Raw)
		return
	}
	switch kind {
	case "":
		w.write(value.String())
	case "quote":
		quoted := text.Quote(value.String())
		args, _ := json.Marshal(map[string]string{"it": quoted[1 : len(quoted)-1]}) // strings always do
		w.entry("quotes", string(args))
	case "count":
		w.write(w.local(text.Grouped(value.String())))
	case "decimal":
		w.write(w.local(value.String()))
	case "money":
		units, cents, _ := strings.Cut(value.String(), ".")
		if w.write(w.local(text.Grouped(units))); cents != "00" {
			w.write(w.local("." + cents))
		}
	case "percent", "fine-percent", "finest-percent":
		decimals := map[string]int{"fine-percent": 2, "finest-percent": 4}[kind]
		w.entry("number.percent", `{"it":"`+strconv.FormatFloat(100*value.Num, 'f', decimals, 64)+`"}`)
	case "rate":
		w.entry("number.percent", `{"it":"`+strings.TrimSuffix(value.Str, "%")+`"}`)
	case "odds":
		wins, stake, _ := strings.Cut(withColon.Replace(value.Str), ":")
		w.entry("term.odds", `{"it":`+value.Raw+`,"wins":"`+wins+`","stake":"`+stake+`"}`)
	case "card":
		rank := value.Str[:min(1, len(value.Str))]
		w.entry("term.card", `{"rank":"`+rank+`","suit":"`+value.Str[len(rank):]+`"}`)
	default:
		if name := w.Names[int(value.Num)]; kind == "seat" && name != "" && int(value.Num) != w.You {
			w.capital = false // a name is written as its owner writes it
			w.write(name)
		} else {
			w.entry("term."+kind, `{"it":`+cmp.Or(value.Raw, "null")+`}`)
		}
	}
}

// local takes a number as English writes it.
func (w *writer) local(number string) string {
	group, point := w.Language.Separators()
	if group == "," && point == "." {
		return number
	}
	return strings.NewReplacer(",", group, ".", point).Replace(number)
}

// Separators are what a number has between its thousands, and before its decimals.
func (l *Language) Separators() (group, point string) {
	group, _ = l.Entries["number.group"].(string)
	point, _ = l.Entries["number.point"].(string)
	return group, point
}
