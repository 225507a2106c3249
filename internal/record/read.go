package record

import (
	"bufio"
	"bytes"
	"errors"
	"io"

	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/say"
)

// ErrNoCoups is the cause when a file, or a sheet of it, is about something else.
var ErrNoCoups error = say.Fail("record.no-coups")

// reader is what the sheets of one file share.
type reader struct {
	Options
	Reading
	each func(Entry) error

	inShoe   bool
	lastSide string // the side of a banque coup whose other side is to come
}

// Read calls each for every coup of a record in order, unreadable ones too, and
// stops at the first error. Only a workbook is held in memory.
func Read(file io.Reader, options Options, each func(Entry) error) (Reading, error) {
	if err := options.check(); err != nil {
		return Reading{}, err
	}
	r := &reader{Options: options, each: each}
	err := r.read(bufio.NewReaderSize(file, sampleBytes))
	if err == nil && r.Coups == 0 {
		err = say.Fail("record.no-rows", "cause", ErrNoCoups)
	}
	return r.Reading, err
}

func (r *reader) read(file *bufio.Reader) error {
	head, err := peek(file)
	switch {
	case err != nil:
		return err
	case bytes.HasPrefix(head, []byte("PK\x03\x04")):
		return r.readWorkbook(file)
	case bytes.HasPrefix(head, []byte("\xd0\xcf\x11\xe0")):
		return say.Fail("record.old-workbook")
	case r.Sheet != "":
		return say.Fail("record.no-workbook")
	}
	decoded, encoding, err := decode(file, head, r.Encoding)
	if err != nil {
		return err
	}
	file = bufio.NewReaderSize(decoded, sampleBytes)
	if head, err = peek(file); err != nil {
		return err
	}
	s := r.newSheet("")
	if err := s.readText(file, string(head)); err != nil {
		return err
	}
	if encoding != "" {
		r.format += " in " + encoding
	}
	return s.close()
}

// peek returns the start of a file without taking it.
func peek(file *bufio.Reader) ([]byte, error) {
	head, err := file.Peek(sampleBytes)
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return head, err
}

// readText picks the source by the start of the text, never by the file's name.
func (s *sheet) readText(file io.Reader, head string) error {
	first := text.Lines(head)
	first = first[:min(len(first), sampleRows)]
	switch {
	case isJSONLines(first):
		s.format = "JSON Lines"
		return s.readJSONLines(newLines(file))
	case isJSON(head):
		s.format = "JSON"
		return s.readJSON(file, head)
	case s.isLog(first):
		s.format = "a log"
		return s.readLog(newLines(file))
	}
	separator := findSeparator(first)
	s.format, s.spaced = separator.format, separator.mark == " "
	return s.readDelimited(newLines(file), separator.mark)
}

// endShoe makes the next coup the first of a new shoe.
func (r *reader) endShoe() {
	if r.ShoePer != perFile {
		r.inShoe = false
	}
}

// emit numbers an entry and hands it over.
func (r *reader) emit(e Entry) error {
	if !r.inShoe {
		r.Shoes++
		r.Marked = r.Marked || r.Shoes > 1 || r.ShoePer != ""
		r.inShoe, r.lastSide = true, ""
	}
	if e.Side != "" && r.lastSide != "" && e.Side != r.lastSide {
		r.lastSide = ""
	} else {
		r.Coups++
		r.lastSide = e.Side
	}
	e.Number, e.Shoe = r.Coups, r.Shoes
	return r.each(e)
}
