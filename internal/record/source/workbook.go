package source

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/baccarat/baccarat/say"
)

// room is how far some parts of an archive may unpack. Real ones shrink 10 to 30
// times when packed, and those made to do harm nearly 1,000.
type room struct{ always, times, most uint64 }

func (r room) of(packed []byte) uint64 {
	return min(r.most, max(r.always, r.times*uint64(len(packed))))
}

var (
	allParts = room{16 << 20, 300, maxWorkbook}
	// heldParts are shared strings and styles, which take many times their size in memory.
	heldParts = room{2 << 20, 50, 64 << 20}
)

var (
	errBigWorkbook = say.Fail("record.big-workbook", "max", maxWorkbook)
	errSampled     = errors.New("the sample is full")
)

func damaged(cause error) error { return say.Fail("record.damaged", "cause", cause) }

// guarded turns a panic of excelize, which trusts a file's indexes, into an error.
func guarded(call func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = damaged(fmt.Errorf("%v", cause))
		}
	}()
	if err := call(); err != nil {
		return damaged(err)
	}
	return nil
}

// workbook is an open one. It is all in memory, so there is nothing to close.
type workbook struct {
	*excelize.File
	room int // bytes of cells that may still be given, as many may share one long string
	Stopper
}

// Stopper is a file whose reading can be called off. Text hears of that from its Read, but a workbook
// is read whole before the work on it begins.
type Stopper interface{ Stopped() error }

type neverStops struct{}

func (neverStops) Stopped() error { return nil }

func openWorkbook(in io.Reader, stopper Stopper) (File, error) {
	packed, err := io.ReadAll(io.LimitReader(in, maxWorkbook+1))
	if err == nil {
		err = checkArchive(packed)
	}
	if err != nil {
		return File{}, err
	}
	book := &workbook{room: 2 * maxWorkbook, Stopper: stopper}
	file := File{Format: Workbook, Read: book.read}
	if err := guarded(func() (err error) { file.Parts, err = book.open(packed); return err }); err != nil {
		return file, err
	}
	if len(file.Parts) > maxParts {
		return file, say.Fail("record.too-many-parts", "max", maxParts)
	}
	for _, part := range file.Parts {
		err := book.each(part.Name, func(r Row) error {
			if part.Hidden || part.Add(r) {
				return errSampled
			}
			return nil
		})
		if err != nil && !errors.Is(err, errSampled) {
			return file, err
		}
	}
	return file, nil
}

// checkArchive reads every part to its end before any is believed, since excelize
// drops the errors of checksums and of XML. archive/zip holds a part to its stated size.
func checkArchive(packed []byte) error {
	if len(packed) > maxWorkbook {
		return errBigWorkbook
	}
	archive, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	if err != nil {
		return damaged(err)
	}
	var unpacked, held uint64
	for _, part := range archive.File {
		size := min(part.UncompressedSize64, maxWorkbook+1)
		if unpacked += size; IsHeld(part) {
			held += size
		}
	}
	has := func(name string) bool {
		return slices.ContainsFunc(archive.File, func(f *zip.File) bool { return f.Name == name })
	}
	switch {
	case has("mimetype") && has("content.xml"):
		return notRead("ods")
	case held > heldParts.of(packed):
		return say.Fail("record.big-strings", "max", heldParts.of(packed))
	case unpacked > allParts.of(packed):
		return say.Fail("record.big-workbook", "max", allParts.of(packed))
	case !has("[Content_Types].xml") && !has("xl/workbook.xml"):
		return notRead("zip")
	}
	for _, part := range archive.File {
		if err := checkPart(part); err != nil {
			return damaged(fmt.Errorf("%s: %w", part.Name, err))
		}
	}
	return nil
}

// IsHeld reports whether a part of a workbook is decoded whole, and not row by row.
func IsHeld(part *zip.File) bool {
	return isXML(part) && path.Base(path.Dir(part.Name)) != "worksheets" && !strings.Contains(part.Name, "calcChain")
}

func isXML(part *zip.File) bool {
	return strings.HasSuffix(strings.ToLower(part.Name), ".xml") || path.Ext(part.Name) == ".rels"
}

func checkPart(part *zip.File) error {
	content, err := part.Open()
	if err != nil {
		return err
	}
	defer content.Close()
	if isXML(part) && strings.HasPrefix(part.Name, "xl/") {
		decoder := xml.NewDecoder(content)
		decoder.CharsetReader = func(name string, in io.Reader) (io.Reader, error) {
			decoded, _, err := decode(in, nil, name)
			return decoded, err
		}
		for err == nil {
			_, err = decoder.Token()
		}
		if !errors.Is(err, io.EOF) {
			return err
		}
	}
	_, err = io.Copy(io.Discard, content)
	return err
}

func (b *workbook) open(packed []byte) (sheets []*Part, err error) {
	options := excelize.Options{UnzipSizeLimit: maxWorkbook, UnzipXMLSizeLimit: maxWorkbook, ShortDatePattern: "yyyy-mm-dd"}
	if b.File, err = excelize.OpenReader(bytes.NewReader(packed), options); err != nil {
		return nil, err
	}
	if b.WorkBook == nil || len(b.WorkBook.Sheets.Sheet) == 0 {
		return nil, say.Fail("record.no-sheets")
	}
	for _, sheet := range b.WorkBook.Sheets.Sheet {
		sheets = append(sheets, &Part{Name: sheet.Name, Hidden: sheet.State != "" && sheet.State != "visible"})
	}
	b.plainDates()
	return sheets, nil
}

// Date formats that are built in. The local one is in the order of the computer that shows
// it, and we have it shown with the year first.
const (
	localDate   = 14
	yearLast    = 15
	dayAndMonth = 16
)

// eastAsianDate matches a format of one's own such as [DBNum1]m"月"d"日" or ge.m.d.
var eastAsianDate = regexp.MustCompile(`^[^:]*([月월]|g+e+\W)[^:]*$`)

// plainDates has Chinese, Japanese and Korean dates shown in a form that can be read. Their built-in
// formats differ by country, so excelize gives a bare serial number. Where a workbook has them,
// 4-3-5 was taken for a date in 2004, and elsewhere for one in 2005.
func (b *workbook) plainDates() {
	if b.Styles == nil || b.Styles.CellXfs == nil {
		return
	}
	codes := map[int]string{}
	if b.Styles.NumFmts != nil {
		for _, format := range b.Styles.NumFmts.NumFmt {
			codes[format.NumFmtID] = format.FormatCode
		}
	}
	local := new(yearLast)
	for i, style := range b.Styles.CellXfs.Xf {
		id, shown := *cmp.Or(style.NumFmtID, new(0)), &b.Styles.CellXfs.Xf[i].NumFmtID
		switch own := eastAsianDate.MatchString(codes[id]); {
		case id == localDate:
			*shown = local
		case id == 56 || id == 58 || own && !strings.ContainsAny(codes[id], "ye"):
			*shown, *local = new(dayAndMonth), localDate
		case id >= 27 && id <= 31 || id == 36 || id >= 50 && id <= 57 || own:
			*shown, *local = local, localDate
		}
	}
}

func (b *workbook) read(sheets []*Part, to Sink) error {
	for _, sheet := range sheets {
		table := &Table{Name: sheet.Name}
		if err := b.each(sheet.Name, func(r Row) error { return to.Row(table, r) }); err != nil {
			return err
		}
	}
	return nil
}

func (b *workbook) each(sheet string, each func(Row) error) error {
	var rows *excelize.Rows
	if err := guarded(func() (err error) { rows, err = b.Rows(sheet); return err }); err != nil {
		return err
	}
	for line := 1; ; line++ {
		var cells []string
		var more bool
		err := guarded(func() (err error) {
			if more = rows.Next(); !more {
				return rows.Error()
			}
			cells, err = rows.Columns()
			return err
		})
		for _, c := range cells {
			b.room -= len(c) + 1
		}
		switch {
		case err != nil:
			return AtLine(sheet, line, err)
		case b.room < 0:
			return errBigWorkbook
		case !more:
			return b.Stopped()
		}
		if err := cmp.Or(b.Stopped(), each(rowOf(line, cells))); err != nil {
			return err
		}
	}
}
