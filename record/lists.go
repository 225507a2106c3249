package record

import (
	"slices"
	"strings"

	"github.com/baccarat/baccarat/internal/record/cell"
	"github.com/baccarat/baccarat/internal/record/label"
	"github.com/baccarat/baccarat/internal/record/layout"
	"github.com/baccarat/baccarat/internal/record/sniff"
	"github.com/baccarat/baccarat/internal/record/source"
	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/say"
)

// readList reads a row that holds many results.
func (s *sheet) readList(row source.Row) error {
	tokens, cells := s.Tokens(row, s.words), row.Filled()
	list := cell.ListIn(tokens)
	if list == nil && len(tokens) == 1 && 2*cell.Winners(s.words.Letters(tokens[0].Text)) > len(tokens[0].Text) { // badly mistyped
		list = s.words.Letters(tokens[0].Text)
	}
	switch {
	case len(list) <= cell.FewResults && cell.IsSums(cells):
		s.passOver(ofSums, row)
	case list == nil && (cell.IsShoeHeading(cells[:1]) || len(tokens) == 1 && tokens[0].Result == cell.End):
		s.passOver(marksShoe, row)
	case list == nil:
		s.skipRow(noResult, row)
	case s.Columns.Has(layout.Winner) || !labelledAsBets(tokens):
		return s.emitList(row, list, len(list) < len(tokens))
	default:
		s.skipRow(ofBets, row)
	}
	return nil
}

// labelledAsBets reports whether a list starts as "Predicted: B P P" does.
func labelledAsBets(tokens []cell.Token) bool {
	before := tokens[:max(0, slices.IndexFunc(tokens, func(t cell.Token) bool { return t.Result != "" }))]
	return slices.ContainsFunc(before, func(t cell.Token) bool { return !strings.EqualFold(t.Text, "my") && label.Of(t.Text).Has(label.Bet) })
}

func (s *sheet) emitList(row source.Row, list []cell.Token, noted bool) error {
	if s.Columns.Has(layout.Shoe) {
		s.followShoe(row, true)
	} else if s.ShoePer == layout.PerLine || cell.IsShoeHeading(row.Cells[:1]) {
		s.endShoe()
	}
	if noted {
		s.skipRow(besideList, row)
	}
	for i, t := range list {
		if err := s.emitToken(t, row.Line, func() say.Phrase { return say.New("record.result", "number", i+1) }); err != nil {
			return err
		}
	}
	return nil
}

// emitToken hands over one result of a list. where gives its place in the line.
func (s *sheet) emitToken(t cell.Token, line int, where func() say.Phrase) error {
	c := layout.NoCoup
	switch {
	case cell.IsWinner(t.Result):
		c.Recorded = t.Result
	case t.Result == cell.End, t.Result == "" && label.Of(t.Text).Tags == label.Shoe:
		s.markShoe()
		return nil
	case t.Result == "" && text.IsDigits(t.Text):
		s.skipRow(amongList, source.Row{Line: line})
		return nil
	default:
		c.Problem = say.Fail("record.at", "place", where(), "cause", cell.NotAWinner(t.Text))
	}
	return s.emit(s.entry(line, c))
}

// holdRow keeps a row of a sheet with a shoe in each column, since the first shoe ends on the last row.
func (s *sheet) holdRow(row source.Row) error {
	cells, tokens := row.Filled(), s.Tokens(row, s.words)
	switch {
	case len(s.held) == source.SampleRows:
		return source.AtLine(s.name, row.Line, say.Fail("record.long-columns", "max", source.SampleRows))
	case len(row.Cells) > len(s.Lists) && !(source.Row{Cells: row.Cells[len(s.Lists):]}).Empty():
		return source.AtLine(s.name, row.Line, say.Fail("record.too-many-columns", "max", source.MaxColumns))
	case cell.IsSums(cells):
		s.skipRow(ofSums, row)
	case len(cells) > 1 && !slices.ContainsFunc(tokens, func(t cell.Token) bool { return t.Result != "" }), len(tokens) == 0:
		s.skipRow(noResult, row)
	default:
		s.held = append(s.held, row)
	}
	return nil
}

// readColumns reads the rows that were held, a column at a time.
func (s *sheet) readColumns() error {
	for i, listed := range s.Lists {
		if !listed || s.held == nil {
			continue
		}
		s.endShoe()
		for _, row := range s.held {
			if written := row.Cell(i + 1); !cell.Blank(written) {
				t := cell.Token{Text: written, Result: s.words.Result(written)}
				if err := s.emitToken(t, row.Line, func() say.Phrase { return sniff.SayColumn(s.Names[i], i+1) }); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// Typed reads results that a person has typed, such as "BBPT" or "b p tie". Of the options
// it takes Words. Nothing is passed over: the first thing that is no result is an error.
func Typed(typed string, options Options) (entries []Entry, err error) {
	if err := options.check(); err != nil {
		return nil, err
	}
	words := cell.NewLexicon(options.Words)
	var tokens []cell.Token
	for _, t := range words.Tokens(text.Clean(typed)) {
		// BXP has one wrong letter, and "scores" is no list at all.
		if t.Result == "" && strings.ContainsAny(t.Text[:1], "BPTbpt") {
			tokens = append(tokens, words.Letters(t.Text)...)
		} else {
			tokens = append(tokens, t)
		}
	}
	e, err := sniff.MeaningOfE([][]cell.Token{tokens}, sniff.Given(options))
	if err != nil {
		return nil, options.asked(err)
	}
	shoe := 1
	for i, t := range tokens {
		if t.Result == cell.LetterE {
			t.Result = e
		}
		switch {
		case cell.IsWinner(t.Result):
			entries = append(entries, Entry{Number: len(entries) + 1, Shoe: shoe, Line: 1, PlayerTotal: NoTotal, BankerTotal: NoTotal, Recorded: t.Result})
		case t.Result != cell.End:
			return nil, say.Fail("record.at", "place", say.New("record.result", "number", i+1), "cause", cell.NotAWinner(t.Text))
		case len(entries) > 0 && options.ShoePer != layout.PerFile:
			shoe = entries[len(entries)-1].Shoe + 1
		}
	}
	if len(entries) == 0 {
		return nil, say.Fail("record.none-typed")
	}
	return entries, nil
}
