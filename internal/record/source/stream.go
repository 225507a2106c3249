package source

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/baccarat/baccarat/internal/record/cell"
	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/say"
)

// walker streams the rows at some paths of JSON, holding one at a time.
type walker struct {
	*flattener
	Sink
	parts []*Part
	// table is that of the last row, which was of the part at.
	table   *Table
	at      *Part
	newShoe bool
	// rules are what the objects around the rows state, such as "decks".
	rules []field
}

// readLines makes a broken line an unreadable row, and reads on.
func (w *walker) readLines(file io.Reader) error {
	in := newLines(file)
	for line, ok := in.next(); ok; line, ok = in.next() {
		var err error
		switch {
		case strings.TrimSpace(line) == "":
		case line[0] != '{' && len(preamble.FindString(line)) == len(line):
			err = w.Row(w.table, Row{Line: in.number, Noise: true})
		case !isWholeJSON(line):
			err = w.Row(w.table, Row{Line: in.number, Broken: say.Fail("row.not-json", "row", cell.Quotable(line))})
		case w.partAt("") != nil:
			err = w.give("", strings.ReplaceAll(line, notANumber, nothing), in.number)
		default:
			err = w.walk(newTokens(strings.NewReader(line), in.number), "")
		}
		if err != nil {
			return err
		}
	}
	return in.err()
}

func (w *walker) readDocument(file io.Reader, preamble string) error {
	if _, err := io.CopyN(io.Discard, file, int64(len(preamble))); err != nil {
		return err
	}
	in := newTokens(file, 1+strings.Count(preamble, "\n"))
	for in.More() && !in.atFence() {
		if err := w.walk(in, ""); err != nil {
			return err
		}
	}
	if _, err := in.Token(); !errors.Is(err, io.EOF) && !in.atFence() {
		return in.explain(err)
	}
	return nil
}

func (w *walker) walk(in *tokens, path string) error {
	if w.partAt(path) != nil {
		var raw json.RawMessage
		if err := in.Decode(&raw); err != nil {
			in.findFault()
			return in.explain(err)
		}
		return w.give(path, string(raw), in.line()-bytes.Count(raw, []byte("\n")))
	}
	token, err := in.Token()
	open, nested := token.(json.Delim)
	switch {
	case err != nil:
		return in.explain(err)
	case !nested:
		w.noteRule(field{path[strings.LastIndex(path, step)+1:], fmt.Sprint(token)})
		return nil
	case strings.Count(path, step) >= maxDepth:
		return AtLine("", in.line(), errTooDeep)
	}
	for in.More() {
		to := itemStep
		if open == '{' {
			if token, err = in.Token(); err != nil {
				return in.explain(err)
			}
			key, _ := token.(string)
			if to = w.stepOf(path, key); w.leadsToRows(path) && !w.leadsToRows(path+to) && !statesRule(key) {
				w.Unread(key)
			}
		}
		if err := w.walk(in, path+to); err != nil {
			return err
		}
	}
	w.newShoe = w.newShoe || w.leadsToRows(path)
	if _, err := in.Token(); err != nil {
		return in.explain(err)
	}
	return nil
}

func (w *walker) leadsToRows(path string) bool {
	return slices.ContainsFunc(w.parts, func(p *Part) bool { return strings.HasPrefix(p.Path+step, path+step) })
}

func (w *walker) partAt(path string) *Part {
	if i := slices.IndexFunc(w.parts, func(p *Part) bool { return p.Path == path }); i >= 0 {
		return w.parts[i]
	}
	return nil
}

func statesRule(key string) bool {
	return key == "decks" || key == "game" || key == "punter_five" || key == "banker_draw"
}

func (w *walker) noteRule(f field) {
	if statesRule(f.key) && text.IsDigits(f.value) == (f.key == "decks") {
		w.rules = overwrite(w.rules, f)
	}
}

func (w *walker) give(path, raw string, line int) error {
	if part := w.partAt(path); w.at == nil {
		w.at, w.table.Name = part, part.Name
	} else if part != w.at {
		w.at, w.table = part, &Table{Name: part.Name}
	}
	rows, err := w.rows(path, gjson.Parse(raw))
	if err != nil {
		return AtLine("", line, err)
	}
	if len(rows) == 0 {
		return w.Row(w.table, Row{Line: line, Noise: true})
	}
	for _, fields := range rows {
		if !text.IsDigits(fields[0].key) { // a row that is an array may be a header
			fields = slices.Concat(w.rules, fields)
		}
		r, err := w.table.fill(Row{Line: line, Break: w.newShoe}, fields)
		if w.newShoe = false; err == nil {
			err = w.Row(w.table, r)
		}
		if err != nil {
			return err
		}
	}
	w.newShoe = len(rows) > 1
	return nil
}
