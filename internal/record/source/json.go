package source

import (
	"bufio"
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

// stepOf gives the step to a member. A key that numbers it, as "shoe 2", "2024-03-09" and
// "-Nx4f" do, makes its object a list.
func (f *flattener) stepOf(key string) string {
	l := f.label(key)
	numbered := strings.ContainsAny(key, "0123456789") || strings.HasPrefix(key, "-") ||
		l.Has(label.Shoe) && len(label.Split(key)) == 2 && len(label.Split(key)[1]) == 1 || strings.HasSuffix(key, "day") && l.Has(label.Time)
	const longestName = 16 // bytes; an id may spell any word by chance
	if numbered && (len(key) > longestName && !strings.ContainsAny(key, "_ ") || !l.Has(label.Side|label.Card|label.Bet|label.History|label.Other)) {
		return everyStep
	}
	return step + key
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

func openJSON(file File, in *bufio.Reader, words cell.Lexicon) (File, error) {
	peeked, err := peek(in, maxLine)
	if err != nil {
		return file, err
	}
	head := string(peeked)
	s := survey{flattener: newFlattener(words), tables: map[string]*surveyed{}}
	before := preamble.FindString(head)
	visit := func(value gjson.Result) bool {
		err = s.value("", value, true)
		return err == nil && !s.isFull("")
	}
	if file.Format == JSON {
		gjson.ForEachLine(head[len(before):], visit)
	} else {
		_ = slices.ContainsFunc(text.Lines(head), func(line string) bool { return isWholeJSON(line) && !visit(gjson.Parse(line)) })
	}
	file.Parts = s.parts
	file.Read = func(parts []*Part, to Sink) error {
		w := &walker{flattener: s.flattener, Sink: to, parts: parts, table: &Table{}}
		if file.Format == JSONLines {
			return w.readLines(in)
		}
		return w.readDocument(in, before)
	}
	return file, err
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
	value.ForEach(func(key, member gjson.Result) bool {
		to := itemStep
		if value.IsObject() {
			to = s.stepOf(key.Str)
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
