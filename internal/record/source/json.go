package source

import (
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/baccarat/baccarat/internal/record/cell"
	"github.com/baccarat/baccarat/internal/record/label"
	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/say"
)

// Each list in JSON is a part, whose items are rows. Lists at the same path are one
// part, with a break between them. So
//
//	{"latest": ["B"], "shoes": [{"id": 1, "rounds": [{"winner": "B"}]}]}
//
// has the parts "latest", "shoes" and "shoes.rounds", and the top value is a part of
// one row. The head of the file is surveyed for parts, and then one is streamed.

// A path has a step for each level: a key, the items of an array, or the members
// of an object that serves as a list.
const (
	step      = "\x00"
	itemStep  = step + "\x01"
	everyStep = step + "*"
)

var (
	// preamble matches the comments and the code fence that may stand before JSON.
	preamble = regexp.MustCompile("^(\\s*(//|#|```)[^\r\n]*)*\\s*")
	// objectStart matches the start of an object, perhaps in arrays.
	objectStart = regexp.MustCompile(`^[\[\s]*\{\s*"`)
	// listAndComma matches lists that follow each other with no array around them.
	listAndComma = regexp.MustCompile(`^\[[^\[\]{}]*\]\s*,`)

	errTooDeep = say.Fail("record.too-deep", "max", maxDepth)
)

// isJSON tells JSON from a log whose lines start with "[12:00]".
func isJSON(head string) bool {
	if head = head[len(preamble.FindString(head)):]; !strings.HasPrefix(head, "[") || objectStart.MatchString(head) {
		return objectStart.MatchString(head)
	}
	if listAndComma.MatchString(head) {
		return false
	}
	decoder := json.NewDecoder(strings.NewReader(head))
	for range 4 {
		if _, err := decoder.Token(); err != nil {
			return errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF)
		}
	}
	return true
}

func isWholeJSON(line string) bool {
	return json.Valid([]byte(strings.ReplaceAll(line, notANumber, nothing)))
}

// isJSONLines reports whether most lines are a whole object or array each.
func isJSONLines(first []string) bool {
	whole := 0
	for _, line := range first {
		if strings.ContainsAny(strings.TrimSpace(line)[:1], "[{") && isWholeJSON(line) {
			whole++
		}
	}
	return whole > 1 && 2*whole > len(first)
}

// stepOf gives the step to a member of the object at a path.
func (f *flattener) stepOf(path, key string) string {
	if f.listPaths[path] || f.isSerial(key) {
		return everyStep
	}
	return step + key
}

// isSerial reports whether a key numbers its member, as "shoe 2", "Table A", "2024-03-09" and "-Nx4f" do.
func (f *flattener) isSerial(key string) bool {
	l, words := f.label(key), label.Split(key)
	switch {
	case strings.HasPrefix(key, "-"), len(words) > 3 && !strings.ContainsAny(key, "_ ") && strings.ContainsAny(key, digits):
		return true // an id may spell any word by chance
	case len(words) == 2 && len(words[1]) == 1 && f.label(words[0]).Only(label.Shoe|label.Table|label.Session|label.Unknown) && len(words[0]) > 1:
		return true
	}
	numbered := strings.ContainsAny(key, digits) || strings.HasSuffix(key, "day") && l.Has(label.Time)
	return numbered && !l.Has(label.Side|label.Card|label.Bet|label.History|label.Other)
}

const digits = "0123456789"

// isList reports whether an object serves as a list: its keys are serial, or it has only
// objects or only arrays under keys that mostly are, or many objects that start alike.
func (f *flattener) isList(value gjson.Result) bool {
	const many = 8
	if !value.IsObject() {
		return false
	}
	keys, values := members(value, 2*many)
	if len(keys) == 0 {
		return false
	}
	firstKey, _ := members(values[0], 1)
	serial, alike, twins := 0, 0, 0
	for i, v := range values {
		isSerial := f.isSerial(keys[i])
		if isSerial {
			serial++
		}
		if v.Type == gjson.JSON && v.IsObject() == values[0].IsObject() && (isSerial || !f.label(keys[i]).Has(label.Aside)) {
			alike++
		}
		if own, _ := members(v, 1); v.IsObject() && slices.Equal(own, firstKey) {
			twins++
		}
	}
	return serial == len(keys) || alike == len(keys) && 2*serial > len(keys) || twins == len(keys) && twins >= many
}

// Top names the part that lies under no key.
const Top = "."

// nameOf gives a path in the file's own keys.
func nameOf(path string) string {
	return cmp.Or(strings.ReplaceAll(strings.TrimPrefix(strings.ReplaceAll(path, itemStep, ""), step), step, "."), Top)
}

// Within reports whether a part lies in the rows of another, and whether it is those rows' own cells.
func (p *Part) Within(outer *Part) (within, cells bool) {
	rest, within := strings.CutPrefix(p.Path, outer.Path+step)
	return within, within && (step+rest == itemStep || step+rest == everyStep)
}

// survey gathers a sample of each part.
type survey struct {
	*flattener
	parts  []*Part
	tables map[string]*surveyed
	size   int
}

type surveyed struct {
	Part
	keys    Table
	newShoe bool
}

func openJSON(file File, in io.Reader, words cell.Lexicon) (File, error) {
	var head strings.Builder
	var s *survey
	var err error
	// Other lists may come first, so the survey goes on until it has met what may be coups.
	for size, more := maxLine, true; more && size <= maxSurvey; size *= 4 {
		if _, err = io.CopyN(&head, in, int64(size-head.Len())); err != nil && !errors.Is(err, io.EOF) {
			return file, err
		}
		s, more = &survey{flattener: newFlattener(words), tables: map[string]*surveyed{}}, err == nil && file.Format == JSON
		if err = s.run(head.String(), file.Format); err != nil {
			return file, err
		}
		more = more && !s.metCoups() && slices.ContainsFunc(s.parts, func(p *Part) bool { return len(p.Rows) > 1 })
	}
	in = io.MultiReader(strings.NewReader(head.String()), in)
	before := preamble.FindString(head.String())
	file.Parts = s.parts
	file.Read = func(parts []*Part, to Sink) error {
		w := &walker{flattener: s.flattener, Sink: to, parts: parts, table: &Table{}}
		if file.Format == JSONLines {
			return w.readLines(in)
		}
		return w.readDocument(in, before)
	}
	return file, nil
}

func (s *survey) run(head, format string) (err error) {
	visit := func(value gjson.Result) bool {
		err = s.value("", value, true)
		return err == nil && !s.isFull("")
	}
	if format == JSON {
		gjson.ForEachLine(head[len(preamble.FindString(head)):], visit)
		return err
	}
	for _, line := range text.Lines(head) {
		if isWholeJSON(line) && !visit(gjson.Parse(line)) {
			break
		}
	}
	return err
}

func (s *survey) metCoups() bool {
	return slices.ContainsFunc(s.parts, func(p *Part) bool {
		return slices.ContainsFunc(p.Keys, func(key string) bool { return s.label(key).Has(label.Side|label.Win) && !s.label(key).Has(label.Aside) }) ||
			slices.ContainsFunc(p.Rows, func(r Row) bool { return len(r.Cells) == 1 && s.Kind(r.Cells[0])&(cell.KindResult|cell.KindList) != 0 })
	})
}

func (s *survey) isFull(path string) bool {
	return s.size > allSampleBytes || s.tables[path] != nil && s.tables[path].full()
}

func (s *survey) value(path string, value gjson.Result, listed bool) (err error) {
	if strings.Count(path, step) > maxDepth {
		return errTooDeep
	}
	columns := s.columnLists(path, value)
	if columns != nil || listed && s.isRow(value) {
		err = s.addRows(path, value)
	}
	if err != nil || columns != nil || value.Type != gjson.JSON {
		return err
	}
	if s.isList(value) && s.tables[path] == nil {
		s.listPaths[path] = true
	}
	value.ForEach(func(key, member gjson.Result) bool {
		to := itemStep
		if value.IsObject() {
			to = s.stepOf(path, key.Str)
		}
		listed := to == itemStep || to == everyStep
		if _, cards := s.cards(member); listed || !cards && s.handsOf(member) == nil {
			err = s.value(path+to, member, listed)
		}
		return err == nil && (to != itemStep || !s.isFull(path+to))
	})
	for _, to := range []string{itemStep, everyStep} {
		if t := s.tables[path+to]; t != nil {
			t.newShoe = true
		}
	}
	return err
}

func (s *survey) addRows(path string, value gjson.Result) error {
	if s.isFull(path) {
		return nil
	}
	t := s.tables[path]
	if t == nil {
		if len(s.parts) == maxParts {
			return say.Fail("record.too-many-parts", "max", maxParts)
		}
		t = &surveyed{Part: Part{Name: nameOf(path), Path: path}}
		s.tables[path], s.parts = t, append(s.parts, &t.Part)
	}
	rows, err := s.rows(path, value)
	for _, fields := range rows {
		// The stream reports a row with too many keys, if this part is the one.
		if r, err := t.keys.fill(Row{Line: len(t.Rows) + 1, Break: t.newShoe}, fields); err == nil && !t.full() {
			s.size -= t.size
			t.Add(r)
			t.Keys, t.newShoe, s.size = t.keys.Keys, false, s.size+t.size
		}
	}
	return err
}
