package record

import (
	"io"
	"reflect"
	"slices"

	"github.com/baccarat/baccarat/internal/record/cell"
	"github.com/baccarat/baccarat/internal/record/layout"
	"github.com/baccarat/baccarat/internal/record/sniff"
	"github.com/baccarat/baccarat/internal/record/source"
	"github.com/baccarat/baccarat/say"
)

// Read calls each for every coup of a record, unreadable ones too, and stops at the
// first error. The coups come shoe by shoe in playing order, whatever order the file has.
//
// Text is streamed. A workbook is held in memory, and so are the coups of a file
// whose newest shoe is first.
func Read(file io.Reader, options Options, each func(Entry) error) (Reading, error) {
	if err := options.check(); err != nil {
		return Reading{}, err
	}
	r := &reader{options: options, each: each, named: map[say.Phrase]bool{}}
	err := r.read(file)
	if err == nil && r.Coups == 0 {
		err = say.Fail("record.no-rows", "cause", ErrNoCoups)
	}
	r.Marked = r.Marked || options.ShoePer != "" && options.ShoePer != layout.PerMark
	return r.Reading, options.asked(err)
}

// reader is the [source.Sink] of a file. It starts a sheet for each of its tables.
type reader struct {
	Reading
	options Options
	file    source.File
	each    func(Entry) error
	sheet   *sheet
	named   map[say.Phrase]bool // the columns and keys that were said to be skipped
}

func (r *reader) read(in io.Reader) error {
	o := r.options
	file, err := source.Open(in, o.Format, o.Encoding, cell.NewLexicon(o.Words))
	switch {
	case err != nil:
		return err
	case o.Sheet != "" && file.Format != source.Workbook:
		return say.Fail("record.no-workbook").At("sheet")
	case o.List != "" && file.Format != source.JSON && file.Format != source.JSONLines:
		return say.Fail("record.no-json").At("list")
	}
	parts, err := sniff.Parts(file, sniff.Given(o))
	if err != nil {
		return err
	}
	if file.Format == source.Workbook {
		r.accountForSheets(file.Parts, parts)
	}
	r.file = file
	if err := file.Read(parts, r); err != nil {
		return err
	}
	err = r.sheet.close()
	r.joinLayouts()
	return err
}

func (r *reader) Row(table *source.Table, row source.Row) error {
	if r.sheet == nil || r.sheet.table != table {
		if err := r.sheet.close(); err != nil {
			return err
		}
		r.sheet = r.newSheet(table)
	}
	return r.sheet.add(row)
}

func (r *reader) Unread(key string) { r.skipOnce(unreadKey, sniff.SayName(key)) }

func (r *reader) skipOnce(why string, name say.Phrase) {
	if !r.named[name] && len(r.named) < 2*source.MaxColumns {
		r.named[name] = true
		r.skip(why, func() say.Phrase { return name })
	}
}

func (r *reader) accountForSheets(all, read []*source.Part) {
	var names []say.Phrase
	for _, p := range all {
		name := func() say.Phrase { return sniff.SayName(p.Name) }
		switch {
		case slices.Contains(read, p):
			names = append(names, name())
		case p.Hidden:
			r.skip(hiddenSheet, name)
		default:
			r.skip(unreadSheet, name)
		}
	}
	if len(names) > 1 {
		r.note(say.New("reading.sheets", "count", len(names), "sheets", sniff.SayFirst(names, len(names))))
	}
}

// joinLayouts makes one layout of those of parts that are all alike.
func (r *reader) joinLayouts() {
	all := slices.Clone(r.Layouts)
	for i := range all {
		if r.file.Format == source.Workbook {
			all[i].Sheet = sniff.AllParts
		} else {
			all[i].List = sniff.AllParts
		}
	}
	if all = slices.CompactFunc(all, func(a, b Options) bool { return reflect.DeepEqual(a, b) }); len(all) == 1 && len(r.Layouts) > 1 {
		r.Layouts = all
	}
}
