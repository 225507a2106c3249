package lab

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"

	"github.com/baccarat/baccarat/internal/record/source"
	"github.com/baccarat/baccarat/record"
	"github.com/baccarat/baccarat/say"
)

// Record is a file of coups. It is read once, and not kept.
type Record struct {
	Text   string `json:"record,omitempty" doc:"The text of any file that baccarat audit reads."`
	Bytes  []byte `json:"record_base64,omitempty" doc:"In place of record: the file's bytes, as a workbook or another encoding needs."`
	Layout Layout `json:"layout,omitzero" required:"false" doc:"Any part of the layout. A choice in a problem document has one."`
}

// Layout is [record.Options], with the names of its flags.
type Layout struct {
	Format   string            `json:"format,omitempty"`
	Encoding string            `json:"encoding,omitempty"`
	Sheet    string            `json:"sheet,omitempty"`
	List     string            `json:"list,omitempty"`
	Header   int               `json:"header,omitempty" doc:"The line that names the columns, or -1 for none."`
	From     int               `json:"from,omitempty"`
	Columns  map[string]string `json:"columns,omitempty"`
	Words    map[string]string `json:"words,omitempty"`
	Spelling []string          `json:"spelling,omitempty"`
	ShoePer  string            `json:"shoe_per,omitempty"`
	Order    string            `json:"order,omitempty"`
}

// Choice answers the reader's question: ask again with its layout.
type Choice struct {
	Name   string     `json:"name"`
	Say    say.Phrase `json:"say"`
	Layout Layout     `json:"layout"`
}

// Explain gives the phrase of an operation's error, and its answers if it is a question.
func Explain(err error) (why say.Phrase, choices []Choice) {
	question, ok := errors.AsType[*record.Question](err)
	if !ok {
		return say.Of(err), nil
	}
	for _, c := range question.Choices {
		choices = append(choices, Choice{c.Say.String(), c.Say, Layout(c.Options)})
	}
	return question.Say, choices
}

func (r Record) read(ctx context.Context, mostCoups int, each func(record.Entry) error) (record.Reading, error) {
	file := r.Bytes
	if r.Text != "" {
		if err := without("record", setting{"record_base64", len(file) > 0}); err != nil {
			return record.Reading{}, err
		}
		file = []byte(r.Text)
	}
	if err := checkSize(file); err != nil {
		return record.Reading{}, err
	}
	return record.Read(stoppable{ctx, bytes.NewReader(file)}, record.Options(r.Layout), upTo(ctx, mostCoups, each))
}

// checkSize believes a workbook's stated sizes, to which archive/zip holds its parts.
func checkSize(file []byte) error {
	switch {
	case len(file) == 0:
		return say.Fail("lab.no-record").At("record")
	case len(file) > maxRecordBytes:
		return say.Fail("lab.big-record", "bytes", len(file), "max", maxRecordBytes).At("record")
	}
	archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		return nil // it is text, or else the reader says what is wrong with it
	}
	var unpacked, held uint64
	for _, part := range archive.File {
		size := min(part.UncompressedSize64, maxUnpackedBytes+1)
		if unpacked += size; source.IsHeld(part) {
			held += size
		}
	}
	if unpacked > maxUnpackedBytes || held > maxHeldBytes {
		return say.Fail("lab.big-workbook", "max", maxUnpackedBytes, "held", maxHeldBytes).At("record")
	}
	return nil
}

// stoppable is a [source.Stopper], so that a reading that finds no coups ends too.
type stoppable struct {
	ctx context.Context
	io.Reader
}

func (s stoppable) Stopped() error { return s.ctx.Err() }

func (s stoppable) Read(into []byte) (int, error) {
	if err := s.Stopped(); err != nil {
		return 0, err
	}
	return s.Reader.Read(into)
}

func upTo(ctx context.Context, most int, each func(record.Entry) error) func(record.Entry) error {
	coups := 0
	return func(e record.Entry) error {
		if coups++; coups > most {
			return say.Fail("lab.many-coups", "max", most)
		}
		return cmp.Or(ctx.Err(), each(e))
	}
}

// Results are coups that each have a winner: a record, a list, or else typed ones.
type Results struct {
	Record
	Recorded       RecordedCoups `json:"recorded,omitempty" doc:"In place of a record: the coups of one shoe."`
	SkipUnreadable bool          `json:"skip_unreadable,omitempty" doc:"Leave out the coups whose winner cannot be read."`
}

func (r Results) hasRecord() bool { return r.Text != "" || len(r.Bytes) > 0 }

func (r Results) given() bool { return r.hasRecord() || r.Recorded != nil }

// each gives an error the place of its coup. field is that of the typed results.
func (r Results) each(ctx context.Context, field, typed string, each func(record.Entry) error) error {
	withWinner := func(e record.Entry) (err error) {
		switch {
		case e.Winner() != "":
			err = each(e)
		case !r.SkipUnreadable:
			err = cmp.Or[error](e.Unreadable, say.Fail("lab.no-winner"))
		}
		if err == nil {
			return nil
		}
		if r.hasRecord() {
			return say.Fail("record.at", "place", e.Place(), "cause", err)
		}
		return say.Fail("lab.in-coup", "coup", e.Number, "cause", err)
	}
	var entries []record.Entry
	var err error
	switch {
	case r.hasRecord():
		if err = without("record", setting{field, typed != ""}, setting{"recorded", r.Recorded != nil}); err == nil {
			_, err = r.read(ctx, maxDrawnCoups, withWinner)
		}
	case r.Recorded != nil:
		entries, err = r.Recorded.entries()
		err = cmp.Or(without("recorded", setting{field, typed != ""}), err)
	case len(typed) > maxDrawnCoups*len("banker, "):
		err = say.Fail("lab.many-coups", "max", maxDrawnCoups)
	default:
		entries, err = record.Typed(typed, record.Options(r.Layout))
	}
	for next := upTo(ctx, maxDrawnCoups, withWinner); err == nil && len(entries) > 0; entries = entries[1:] {
		err = next(entries[0])
	}
	return err
}
