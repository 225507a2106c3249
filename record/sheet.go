package record

import (
	"errors"
	"slices"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/internal/record/cell"
	"github.com/baccarat/baccarat/internal/record/label"
	"github.com/baccarat/baccarat/internal/record/sniff"
	"github.com/baccarat/baccarat/internal/record/source"
	"github.com/baccarat/baccarat/say"
)

// sheet is a run of rows that have one layout: a text, a list of JSON, or a sheet of a workbook.
type sheet struct {
	*reader
	table  *source.Table
	name   string // in a workbook
	given  sniff.Given
	sample source.Sample
	sniff.Found
	words cell.Lexicon
	// sniffed counts the times that a layout was found, and keys the keys that were looked at.
	sniffed, keys int
	refusal       error // why the samples so far had no coups

	shoes
	tables map[string]*place
	at     *place
	rowState
}

func (r *reader) newSheet(table *source.Table) *sheet {
	s := &sheet{reader: r, table: table, given: sniff.Given(r.options), tables: map[string]*place{}, at: &place{number: noNumber}}
	s.spelled = map[coup.Winner]string{}
	s.sample.Spaced, r.Marked = r.file.Format == source.Spaces, r.Marked || r.Shoes > 0
	if r.file.Format == source.Workbook {
		s.name = table.Name
	}
	return s
}

func (s *sheet) add(row source.Row) error {
	switch {
	case row.Noise:
		s.skipRow(noResult, row)
	case s.isAbove(row):
		if !row.Empty() {
			s.skipRow(aboveCoups, row)
		}
	case s.sniffed > 0:
		return s.follow(row)
	case !s.sample.Add(row):
	case s.refusal != nil && s.keys == len(s.table.Keys):
		s.dropSample()
	default:
		err := s.start()
		if s.sniffed == 0 && errors.Is(err, ErrNoCoups) && s.sample.Keyed() { // other events may come first, with other keys
			s.refusal, err = err, nil
			s.dropSample()
		}
		return err
	}
	return nil
}

// isAbove reports whether the user's lines rule out a row, which then takes no room in the sample.
func (s *sheet) isAbove(row source.Row) bool {
	const nearby = 20 // lines from the top or the coups, in which a header is looked for
	header, from := s.given.Header, s.given.From
	switch {
	case len(s.table.Keys) > 0, header == NoHeader:
		return row.Line < from
	case header > 0:
		return row.Line < header-1 || row.Line > header && row.Line < from // a header may have two rows
	}
	return row.Line > nearby && row.Line < from-nearby
}

func (s *sheet) dropSample() {
	for _, row := range s.sample.Rows {
		s.skipRow(noResult, row)
	}
	s.sample = source.Sample{}
}

// close reads what is left, and tells the layout. There may be no sheet.
func (s *sheet) close() error {
	if s == nil {
		return nil
	}
	if s.refusal != nil && s.sniffed == 0 && s.keys == len(s.table.Keys) {
		return s.refusal
	} else if s.sniffed == 0 {
		if err := s.start(); err != nil {
			return err
		}
	}
	if err := s.readColumns(); err != nil {
		return err
	}
	s.accountForColumns()
	found := s.options.completed(s.Found, s.sample)
	found.Format, found.Encoding, found.Sheet = s.file.Format, s.file.Encoding, s.name
	if s.name == "" && s.table.Name != source.Top {
		found.List = s.table.Name
	}
	s.Layouts = append(s.Layouts, found)
	return s.finishShoes()
}

func (s *sheet) sniff() (err error) {
	s.sample.Keys, s.keys = s.table.Keys, len(s.table.Keys)
	if s.Found, err = sniff.Sniff(s.sample, s.given); err != nil && s.name != "" {
		return say.Fail("record.in-sheet", "sheet", s.name, "cause", err)
	} else if err != nil {
		return err
	}
	s.words, s.sniffed = cell.NewLexicon(s.Words), s.sniffed+1
	s.note(s.Reasons...)
	return nil
}

// start finds the layout from the sample, and reads the sample by it.
func (s *sheet) start() error {
	if err := s.sniff(); err != nil {
		return err
	}
	for i, row := range s.sample.Rows {
		if i >= s.Start {
			if err := s.follow(row); err != nil {
				return err
			}
		} else if !row.Empty() && !slices.Contains(s.Header, i) {
			s.skipRow(aboveCoups, row)
		}
	}
	return nil
}

// meetKeys finds the layout again when a key that could matter first shows after the sample.
func (s *sheet) meetKeys(row source.Row) error {
	const mostSniffs = 16 // more than a coup has roles for
	matters := slices.ContainsFunc(s.table.Keys[s.keys:], func(key string) bool {
		l := label.OfHeader(key)
		return l.Has(label.Side|label.Win|label.Shoe|label.Table) && !l.Has(label.Aside&^(label.Pair|label.Table)|label.Unknown)
	})
	if s.keys = len(s.table.Keys); !matters || s.sniffed == mostSniffs {
		return nil
	}
	s.given.ShoePer, s.given.Order = s.ShoePer, s.Order
	s.sample.Add(row)
	return s.sniff()
}

func (s *sheet) accountForColumns() {
	names := append(slices.Clone(s.Names), s.table.Keys[min(len(s.Names), len(s.table.Keys)):]...)
	for i, name := range names {
		listed := i < len(s.Lists) && s.Lists[i]
		filled := slices.ContainsFunc(s.sample.Rows[s.Start:], func(r source.Row) bool { return !cell.Blank(r.Cell(i + 1)) })
		if !listed && !s.Columns.Uses(i+1) && (name != "" || filled) {
			s.skipOnce(unreadColumn, sniff.SayColumn(name, i+1))
		}
	}
}

func (s *sheet) skipRow(why string, row source.Row) {
	s.skip(why, func() say.Phrase { return source.Place(s.name, row.Line) })
}
