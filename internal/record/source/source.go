// Package source cuts a file into rows of cells, whatever its format. It does not
// know what a column means.
package source

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"io"
	"slices"

	"github.com/baccarat/baccarat/internal/record/cell"
	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/say"
)

// The limits of a file.
const (
	MaxColumns  = 2000    // of a table, or keys of JSON
	maxParts    = 2000    // sheets, or lists of JSON
	maxLine     = 4 << 20 // bytes in a line of text, or in one JSON value
	maxLogLine  = 10_000
	maxSurvey   = 64 << 20 // bytes of JSON before its coups
	maxDepth    = 32       // levels of JSON
	maxWorkbook = 256 << 20

	// A file's format is told from its head, and its layout from a sample of its rows.
	headBytes   = 256 << 10
	SampleRows  = 1000
	sampleBytes = 1 << 20
	// allSampleBytes bounds the samples of all of a file's parts together.
	allSampleBytes = 8 * sampleBytes
)

// Row is a line of a table, or the fields of a JSON object or of a coup in a log.
type Row struct {
	Line  int
	Cells []string
	// Break is set where the file's structure starts a shoe.
	Break bool
	// Noise marks a line of a log, or a JSON value, that has no field.
	Noise bool
	// Broken says why the row could not be cut into cells.
	Broken error
}

// Cell counts columns from 1. It is empty for 0, and past the row's end.
func (r Row) Cell(column int) string {
	if column < 1 || column > len(r.Cells) {
		return ""
	}
	return r.Cells[column-1]
}

// Filled returns the cells that say something.
func (r Row) Filled() []string { return slices.DeleteFunc(slices.Clone(r.Cells), cell.Blank) }

// Empty reports whether no cell says anything.
func (r Row) Empty() bool {
	return r.Broken == nil && !slices.ContainsFunc(r.Cells, func(c string) bool { return !cell.Blank(c) })
}

// Sample is the first rows of a table.
type Sample struct {
	Rows []Row
	// Keys name the columns, where the file names each field.
	Keys []string
	// Spaced is set where single spaces part the cells.
	Spaced bool
	size   int
}

// Add takes a row, with a run of empty ones as one, and reports whether the sample is full.
func (s *Sample) Add(r Row) (full bool) {
	if !r.Empty() || r.Break || len(s.Rows) > 0 && !s.Rows[len(s.Rows)-1].Empty() {
		s.Rows = append(s.Rows, r)
		for _, c := range r.Cells {
			s.size += len(c) + 1
		}
	}
	return s.full()
}

// Keyed reports whether the file names each field. The items of an array have only their places.
func (s *Sample) Keyed() bool {
	return slices.ContainsFunc(s.Keys, func(key string) bool { return !text.IsDigits(key) })
}

func (s *Sample) full() bool { return len(s.Rows) >= SampleRows || s.size >= sampleBytes }

// Table is a run of rows that have one layout.
type Table struct {
	// Name is that of its part, if the file has parts.
	Name string
	// Keys grow as rows are given.
	Keys     []string
	columnOf map[string]int
}

// Sink takes what a source gives.
type Sink interface {
	Row(*Table, Row) error
	// Unread takes a key of JSON that lies outside the rows.
	Unread(key string)
}

// field is a named value in JSON or a log.
type field struct{ key, value string }

// fill puts each field in its key's column.
func (t *Table) fill(r Row, fields []field) (Row, error) {
	if t.columnOf == nil {
		t.columnOf = map[string]int{}
	}
	r.Cells = make([]string, len(t.Keys))
	for _, f := range fields {
		i, ok := t.columnOf[f.key]
		if !ok {
			if i = len(t.Keys); i == MaxColumns {
				return r, AtLine("", r.Line, say.Fail("record.too-many-keys", "max", MaxColumns))
			}
			t.columnOf[f.key], t.Keys, r.Cells = i, append(t.Keys, f.key), append(r.Cells, "")
		}
		r.Cells[i] = text.Clean(f.value)
	}
	return r, nil
}

func rowOf(line int, cells []string) Row {
	for i := range cells {
		cells[i] = text.Clean(cells[i])
	}
	return Row{Line: line, Cells: cells}
}

// Place names a line of a text, or a row of a workbook's sheet.
func Place(sheet string, line int) say.Phrase {
	return say.New("record.place", "sheet", sheet, "line", line)
}

// AtLine puts an error in its place.
func AtLine(sheet string, line int, cause error) error {
	return say.Fail("record.at", "place", Place(sheet, line), "cause", cause)
}

// Part is a sheet of a workbook, or the lists at one place in JSON.
type Part struct {
	Name   string
	Hidden bool
	// Path is the place in JSON. A list within another's items has that one's Path as a prefix.
	Path string
	Sample
}

// File is a file whose format is known.
type File struct {
	Format, Encoding string
	// Parts is empty for text that is one table.
	Parts []*Part
	// Read gives the rows of some of the parts, and stops at the first error. It may be called once.
	Read func([]*Part, Sink) error
}

// The formats that are not delimited text.
const (
	Workbook  = "xlsx"
	JSON      = "json"
	JSONLines = "jsonl"
	Log       = "log"
	Lists     = "lists"
)

// Formats lists those that [Open] takes.
func Formats() []string {
	formats := []string{Workbook, JSON, JSONLines, Log, Lists}
	for _, s := range separators {
		formats = append(formats, s.format)
	}
	return formats
}

// foreign are the formats that are known by their first bytes, and not read.
var foreign = map[string]string{"\xd0\xcf\x11\xe0": "xls", "PAR1\x15": "parquet", "SQLite format 3\x00": "sqlite", "\x1f\x8b": "gzip", "%PDF-": "pdf"}

func notRead(format string) error { return say.Fail("record.foreign", "format", format) }

// Open tells the format and the encoding from the content, unless they are given.
func Open(in io.Reader, format, encoding string, words cell.Lexicon) (File, error) {
	raw := bufio.NewReaderSize(in, headBytes)
	head, err := peek(raw)
	if err != nil {
		return File{}, err
	}
	for magic, name := range foreign {
		if bytes.HasPrefix(head, []byte(magic)) {
			return File{}, notRead(name)
		}
	}
	if format == Workbook || format == "" && bytes.HasPrefix(head, []byte("PK\x03\x04")) {
		stopper, _ := in.(Stopper)
		return openWorkbook(raw, cmp.Or[Stopper](stopper, neverStops{}))
	}
	decoded, encoding, err := decode(raw, head, encoding)
	if err != nil {
		return File{}, err
	}
	plain := bufio.NewReaderSize(decoded, headBytes)
	if head, err = peek(plain); err != nil {
		return File{}, err
	}
	start := string(head)
	file := File{Format: cmp.Or(format, findFormat(start, words)), Encoding: encoding}
	if file.Format == JSON || file.Format == JSONLines {
		return openJSON(file, plain, words)
	}
	file.Read = func(_ []*Part, to Sink) error {
		table := &Table{}
		each := func(r Row) error { return to.Row(table, r) }
		if file.Format == Log {
			return table.readLog(plain, isTotalsAlone(start), words, each)
		}
		return readDelimited(plain, file.Format, each)
	}
	return file, nil
}

// peek returns the start of a file without taking it.
func peek(file *bufio.Reader) ([]byte, error) {
	head, err := file.Peek(headBytes)
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return head, err
}

func findFormat(head string, words cell.Lexicon) string {
	first := slices.DeleteFunc(text.Lines(head), func(line string) bool { return text.Clean(line) == "" })
	switch first = first[:min(len(first), SampleRows)]; {
	case isJSONLines(first):
		return JSONLines
	case isJSON(head):
		return JSON
	case isLists(first, words):
		return Lists
	}
	format := findSeparator(first)
	if !hasHeader(first, format) && isLog(first, words) {
		return Log
	}
	return format
}
