package record

import (
	"errors"
	"maps"
	"slices"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/internal/record/cell"
	"github.com/baccarat/baccarat/internal/record/layout"
	"github.com/baccarat/baccarat/internal/record/sniff"
	"github.com/baccarat/baccarat/internal/record/source"
	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/say"
)

// NoHeader is the [Options.Header] of a file that has none.
const NoHeader = sniff.NoHeader

// Options are a file's layout, or any part of it. [Read] finds what is left at zero,
// so an ordinary file needs none. docs/records.md lists the values of each.
type Options struct {
	// Format is a name such as "csv" or "jsonl", and Encoding one such as "gb18030".
	Format, Encoding string
	// Sheet is the sheet of a workbook to read, and List the list of JSON. Either may be "all".
	Sheet, List string
	// Header is the line that names the columns, and From the first line of coups.
	Header, From int
	// Columns maps a role, such as "winner", to a header, a column's number or "none".
	// Words maps a file's own word or code to banker, player, tie or end.
	Columns, Words map[string]string
	// Spelling has what a cell alone does not show of its cards, such as "zero-pads".
	Spelling []string
	// ShoePer is what a shoe takes up, such as "line". Order is a name such as "newest-first".
	ShoePer, Order string
}

func (o Options) check() error {
	var err error
	among := func(field string, known []string, values ...string) {
		for _, value := range values {
			if err == nil && !slices.Contains(known, value) {
				err = say.Fail("record.unknown-value", "value", value, "known", known).At(field)
			}
		}
	}
	among("format", source.Formats(), given(o.Format)...)
	among("shoe_per", layout.ShoeUnits, given(o.ShoePer)...)
	among("order", layout.Orders, given(o.Order)...)
	among("spelling", layout.Spellings, o.Spelling...)
	among("columns", layout.RoleNames[:], slices.Sorted(maps.Keys(o.Columns))...)
	for _, meaning := range slices.Sorted(maps.Values(o.Words)) {
		among("words", []string{string(coup.Banker), string(coup.Player), string(coup.Tie), string(cell.End)}, text.Fold(meaning))
	}
	if err == nil && (o.Header < NoHeader || o.From < 0 || o.From > 0 && o.From <= o.Header) {
		return say.Fail("record.bad-lines")
	}
	return err
}

func given(value string) []string {
	if value == "" {
		return nil
	}
	return []string{value}
}

// ErrNoCoups is the cause when a file is about something else.
var ErrNoCoups = sniff.ErrNoCoups

// Question is the error for a file that could be read in more than one way.
type Question struct {
	// Say is the question, without its choices.
	Say     say.Phrase
	Choices []Choice
	err     error
}

// Choice is one answer to a [Question]. Read the file again with its Options.
type Choice struct {
	// Say names it as the file does.
	Say     say.Phrase
	Options Options
}

func (q *Question) Error() string {
	var names []say.Phrase
	for _, c := range q.Choices {
		names = append(names, c.Say)
	}
	return say.New("record.question", "question", q.Say, "choices", names).String()
}

func (q *Question) Unwrap() error { return q.err }

// asked makes a [Question] of an error that is one.
func (o Options) asked(err error) error {
	if unknown, ok := errors.AsType[source.UnknownEncoding](err); ok {
		ask := say.Fail("record.which-encoding", "line", unknown.Line)
		q := &Question{Say: ask.Say, err: ask}
		for _, o.Encoding = range unknown.Likely {
			q.Choices = append(q.Choices, Choice{sniff.SayName(o.Encoding), o})
		}
		return q
	}
	if asks, ok := errors.AsType[*sniff.Question](err); ok {
		q := &Question{Say: say.Of(err), err: err}
		for _, c := range asks.Choices {
			q.Choices = append(q.Choices, Choice{c.Name, Options(c.Given)})
		}
		return q
	}
	return err
}

// completed returns the options that give a layout.
func (o Options) completed(found sniff.Found, sample source.Sample) Options {
	o.Spelling, o.ShoePer, o.Order = found.Spelling, found.ShoePer, found.Order
	if o.Words = maps.Clone(found.Words); found.IdleE {
		delete(o.Words, "E")
	}
	columns := map[string]string{}
	maps.Copy(columns, o.Columns)
	for role, number := range found.Columns {
		if number != 0 {
			columns[layout.RoleNames[role]] = sniff.ColumnName(found.Names, number)
		}
	}
	o.Columns = columns
	next := 0 // the row after the header
	if last := len(found.Header) - 1; last >= 0 {
		o.Header, next = sample.Rows[found.Header[last]].Line, found.Header[last]+1
	} else if o.Header = NoHeader; sample.Keyed() {
		o.Header = 0
	}
	if slices.ContainsFunc(sample.Rows[min(next, found.Start):found.Start], func(r source.Row) bool { return !r.Empty() }) {
		o.From = sample.Rows[found.Start].Line
	}
	return o
}
