package record

import (
	"slices"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/say"
)

// row is a line of a table, or the fields of a JSON object or of a coup in a log.
type row struct {
	line  int
	cells []string
	// newShoe is set where the file's structure starts a shoe.
	newShoe bool
	// broken says why the source could not cut the row into cells.
	broken error
}

// cell is empty for a column that the row does not reach, and for noColumn.
func (r row) cell(i int) string {
	if i < 0 || i >= len(r.cells) {
		return ""
	}
	return r.cells[i]
}

// filled returns the cells that say something.
func (r row) filled() []string { return slices.DeleteFunc(slices.Clone(r.cells), isBlank) }

func (r row) empty() bool {
	return r.broken == nil && !slices.ContainsFunc(r.cells, func(c string) bool { return !isBlank(c) })
}

// shape turns the rows of a sheet into entries.
type shape interface {
	read(row) error
	close() error
}

// sheet is a run of rows that have one shape: a text file, or a sheet of a workbook.
type sheet struct {
	*reader
	lexicon
	name string
	// spaced is set where single spaces part the cells.
	spaced bool
	// blocks is set where an empty row ends a shoe.
	blocks bool

	// keys are the names of the columns, where the source names each field.
	keys     []string
	columnOf map[string]int

	sample     []row
	sampleSize int
	shape      shape // nil until the sample is taken

	inGap, afterGap bool // this row is empty; the one before it was
}

func (r *reader) newSheet(name string) *sheet {
	return &sheet{reader: r, lexicon: newLexicon(r.Words), name: name, blocks: r.ShoePer == perBlock, columnOf: map[string]int{}}
}

// field is a named value in JSON or a log.
type field struct{ key, value string }

// addFields adds a row whose cells are these fields, each in its key's column.
func (s *sheet) addFields(r row, fields []field) error {
	r.cells = make([]string, len(s.keys))
	for _, f := range fields {
		i, ok := s.columnOf[f.key]
		if !ok {
			if i = len(s.keys); i == maxColumns {
				return tooManyKeys(r.line)
			}
			s.columnOf[f.key], s.keys, r.cells = i, append(s.keys, f.key), append(r.cells, "")
		}
		r.cells[i] = f.value
	}
	return s.add(r)
}

func tooManyKeys(line int) error {
	return atLine(line, say.Fail("record.too-many-keys", "max", maxColumns))
}

func (s *sheet) add(r row) error {
	for i, cell := range r.cells {
		r.cells[i] = clean(cell)
	}
	if len(s.keys) == 0 && s.isLegend(r) {
		s.skipRow("of remarks", r)
		return nil
	}
	if s.shape != nil {
		return s.pass(r)
	}
	if r.empty() && !r.newShoe && (len(s.sample) == 0 || s.sample[len(s.sample)-1].empty()) {
		return nil
	}
	s.sample = append(s.sample, r)
	for _, cell := range r.cells {
		s.sampleSize += len(cell) + 1
	}
	if len(s.sample) < sampleRows && s.sampleSize < 4*sampleBytes {
		return nil
	}
	return s.start()
}

// start learns the shape from the sample, and reads the sample by it.
func (s *sheet) start() error {
	shape, body, err := s.findShape()
	if err != nil && s.name != "" {
		return say.Fail("record.in-sheet", "sheet", s.name, "cause", err)
	}
	if err != nil {
		return err
	}
	s.shape = shape
	for _, r := range s.sample {
		switch {
		case r.line >= body.first:
			err = s.pass(r)
		case !r.empty() && !slices.Contains(body.header, r.line):
			s.skipRow("above the coups", r)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *sheet) pass(r row) error {
	empty := r.empty()
	if r.newShoe || empty && s.blocks {
		s.endShoe()
	}
	s.afterGap, s.inGap = s.inGap, empty
	switch {
	case r.broken != nil:
		e := newEntry(r.line)
		e.Unreadable = r.broken
		return s.emit(e)
	case empty:
		return nil
	}
	return s.shape.read(r)
}

func (s *sheet) close() error {
	if s.shape == nil {
		if err := s.start(); err != nil {
			return err
		}
	}
	return s.shape.close()
}

func (s *sheet) emit(e Entry) error {
	e.Sheet = s.name
	return s.reader.emit(e)
}

func (s *sheet) skipRow(why string, r row) { s.skip("row", why, Place(s.name, r.line)) }

// markShoe ends the shoe at an end mark or a heading.
func (s *sheet) markShoe() {
	s.note("shoes by end marks or headings")
	s.Marked = true
	s.endShoe()
}

// isShoeHeading reports whether a row is only "Shoe 2", "New shoe" or the like.
func isShoeHeading(cells []string) bool {
	if len(cells) == 0 || len(cells) > 3 {
		return false
	}
	words := slices.DeleteFunc(wordsOf(cells[0]), func(l label) bool { return l.only(tagNumber) })
	return len(words) > 0 && words[0].has(tagShoe) && !joinLabels(words).has(tagTotal|tagSummary|tagOutcome)
}

// settleE decides whether the letter E is a tie or an end mark, from the lists
// of results in the sample. Where each row holds more than its result, an end
// mark would not.
func (s *sheet) settleE(lists [][]token, rowsHoldMore bool) error {
	var used, inside, ties, joueur bool
	for _, list := range lists {
		for i, t := range list {
			used = used || t.result == letterE
			inside = inside || t.result == letterE && (len(list) == 1 || countWinners(list[i+1:]) > 0)
			ties = ties || t.result == coup.Tie
			joueur = joueur || t.text == "J" || t.text == "j"
		}
	}
	meaning := endOfShoe
	switch {
	case s.result("E") != letterE:
		return nil
	case ties:
	case joueur || rowsHoldMore:
		meaning = coup.Tie
	case inside:
		return say.Fail("record.which-e", "tie", coup.Tie, "end", endOfShoe)
	}
	if used && meaning == coup.Tie {
		s.note("E as a tie")
	}
	s.define("E", meaning)
	return nil
}
