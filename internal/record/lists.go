package record

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/baccarat/baccarat/say"
)

// lists is the shape of a sheet whose rows each hold many results.
type lists struct {
	*sheet
	// aside are the columns that a header names and that hold no lists, and
	// singles those that hold one result in a cell.
	aside, singles map[int]bool
	// wrapped is set where a shoe runs on over lines until something ends it.
	wrapped bool
	// shoeColumn may say that several lines are one shoe.
	shoeColumn int
	shoe       string
}

func (s *sheet) newLists(b body) (*lists, error) {
	l := &lists{sheet: s, aside: map[int]bool{}, singles: map[int]bool{}, shoeColumn: noColumn}
	for _, c := range b.columns {
		switch {
		case l.shoeColumn == noColumn && len(b.columns) > 1 && namesShoes(c):
			l.shoeColumn, l.aside[c.index] = c.index, true
		case c.name != "" && len(c.values) > 0 && (c.has(tagBet) && c.holds(kindList) || c.count(kindResult|kindList) == 0):
			l.aside[c.index] = true
			s.ignore(c.String())
		case c.count(kindResult) > 0 && c.mayHold(kindResult):
			l.singles[c.index] = true
		}
	}
	var sample [][]token
	for _, r := range b.rows {
		sample = append(sample, listIn(l.tokensOf(r)))
	}
	if err := s.settleE(sample, false); err != nil {
		return nil, err
	}
	switch l.wrapped = s.ShoePer != perLine && (s.ShoePer != "" || l.marksShoes()); {
	case s.ShoePer == perBlock:
		s.note("results alone, a block for each shoe")
	case l.wrapped:
		s.note("results alone")
	default:
		s.note("results alone, a line for each shoe")
	}
	return l, nil
}

// marksShoes reports whether the sample has end marks or headings for its shoes.
// END alone on the last line, or one heading on the first, is for the whole file.
func (l *lists) marksShoes() bool {
	rows := filter(l.sample, func(r row) bool { return !r.empty() })
	listed := false
	for i, r := range rows {
		tokens := l.tokensOf(r)
		list := listIn(tokens)
		if list == nil && listed && isShoeHeading(r.filled()) {
			return true
		}
		ends := slices.ContainsFunc(tokens, func(t token) bool { return t.result == endOfShoe })
		if ends && (list != nil || i < len(rows)-1) {
			return true
		}
		listed = listed || list != nil
	}
	return false
}

func (l *lists) tokensOf(r row) []token {
	var tokens []token
	for i, cell := range r.cells {
		if l.aside[i] || isBlank(cell) {
			continue
		}
		found := l.tokens(cell)
		// Where the other rows have a result, a word is a mistyped one.
		if l.singles[i] && len(found) == 1 && found[0].result == "" && labelOf(cell).tags == tagUnknown {
			found[0].result = misread
		}
		tokens = append(tokens, found...)
	}
	return tokens
}

// listIn returns the results of a row, without the label before them or the
// counts after them. It returns nil for a title or a tally such as "Banker 20".
func listIn(tokens []token) []token {
	inList := func(t token) bool {
		return t.result != "" || utf8.RuneCountInString(t.text) == 1 && !isDigits(t.text)
	}
	first := slices.IndexFunc(tokens, func(t token) bool { return t.result != "" })
	if first < 0 {
		return nil
	}
	if first == 1 && inList(tokens[0]) {
		first = 0
	}
	last := len(tokens) - 1
	for !inList(tokens[last]) {
		last--
	}
	list := tokens[first : last+1]
	winners, counted, words := countWinners(list), 0, 0 // a word weighs as two letters
	for i, t := range tokens {
		if isWinner(t.result) && i+1 < len(tokens) && tokens[i+1].result == "" && isDigits(tokens[i+1].text) {
			counted++
		}
		if t.result == "" && !isDigits(t.text) && !labelOf(t.text).only(tagShoe|tagID) {
			words += min(2, utf8.RuneCountInString(t.text))
		}
	}
	if winners <= fewResults && (counted == winners || words >= winners) || 2*winners < len(list)-counted {
		return nil
	}
	return list
}

func (l *lists) read(r row) error {
	tokens := l.tokensOf(r)
	list := listIn(tokens)
	switch {
	case len(list) <= fewResults && l.isSummary(r):
		l.skipRow("of sums", r)
		return nil
	case list != nil:
	case isShoeHeading(r.filled()), len(tokens) == 1 && tokens[0].result == endOfShoe:
		l.markShoe()
		return nil
	case len(tokens) == 1 && 2*countWinners(l.letters(tokens[0].text)) > len(tokens[0].text): // badly mistyped
		tokens = l.letters(tokens[0].text)
		list = tokens
	default:
		l.skipRow("with no list of results", r)
		return nil
	}
	shoe := r.cell(l.shoeColumn)
	if shoe != l.shoe && shoe != "" || !l.wrapped && l.shoeColumn == noColumn || isShoeHeading(r.cells[:1]) && l.shoeColumn == noColumn {
		l.endShoe()
		l.shoe = shoe
	}
	if len(list) < len(tokens) {
		l.skip("note", "beside the results", Place(l.name, r.line))
	}
	for i, t := range list {
		if err := l.emitToken(t, r.line, say.New("record.result", "number", i+1)); err != nil {
			return err
		}
	}
	return nil
}

func (l *lists) close() error { return nil }

// emitToken hands over one result of a list. where is its place in the line.
func (s *sheet) emitToken(t token, line int, where say.Phrase) error {
	e := newEntry(line)
	switch {
	case t.result == endOfShoe:
		s.markShoe()
		return nil
	case isWinner(t.result):
		e.Recorded = t.result
	case t.result == "" && isDigits(t.text):
		s.skip("number", "among the results", Place(s.name, line))
		return nil
	default:
		e.Unreadable = say.Fail("record.at", "place", where, "cause", notAWinner(t.text))
	}
	return s.emit(e)
}

func notAWinner(cell string) error {
	if strings.ContainsRune(cell, utf8.RuneError) {
		return say.Fail("row.encoding", "cell", quotable(cell))
	}
	return say.Fail("row.winner", "cell", quotable(cell))
}

// uprightLists is the shape of a sheet with a shoe in each column. The first
// shoe ends on the last row, so the rows are held until then.
type uprightLists struct {
	*sheet
	shoes []column
	rows  []row
}

func (s *sheet) newUprightLists(b body, shoes []column) (*uprightLists, error) {
	if len(shoes) == 0 {
		return nil, say.Fail("record.no-results", "cause", ErrNoCoups)
	}
	var sample [][]token
	for _, c := range b.columns {
		if slices.ContainsFunc(shoes, func(shoe column) bool { return shoe.index == c.index }) {
			sample = append(sample, s.tokens(strings.Join(c.values, " ")))
		} else if len(c.values) > 0 {
			s.ignore(c.String())
		}
	}
	s.note("results alone, a column for each shoe")
	return &uprightLists{sheet: s, shoes: shoes}, s.settleE(sample, false)
}

func (u *uprightLists) read(r row) error {
	if len(u.rows) == sampleRows {
		return say.Fail("record.long-columns", "place", placeOf(u.name, r.line), "max", sampleRows)
	}
	if u.isSummary(r) || !slices.ContainsFunc(u.shoes, func(c column) bool { return u.result(r.cell(c.index)) != "" }) && len(r.filled()) != 1 {
		u.skipRow("with no results", r)
	} else {
		u.rows = append(u.rows, r)
	}
	return nil
}

func (u *uprightLists) close() error {
	for _, c := range u.shoes {
		u.endShoe()
		for _, r := range u.rows {
			if cell := r.cell(c.index); !isBlank(cell) {
				if err := u.emitToken(token{cell, u.result(cell)}, r.line, c.say()); err != nil {
					return err
				}
			}
		}
	}
	return nil
}
