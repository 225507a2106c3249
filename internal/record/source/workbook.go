package source

import (
	"archive/zip"
	"bytes"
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

// A sheet is streamed, but shared strings and styles are held, in many times their
// size. Real ones shrink some 10 times when packed, and those made to do harm 1,000.
const (
	maxHeldPart   = 64 << 20
	smallHeldPart = 2 << 20
	mostShrinkage = 50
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
}

func openWorkbook(in io.Reader) (File, error) {
	packed, err := io.ReadAll(io.LimitReader(in, maxWorkbook+1))
	if err == nil {
		err = checkArchive(packed)
	}
	if err != nil {
		return File{}, err
	}
	book := &workbook{room: 2 * maxWorkbook}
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
		if unpacked += size; isXML(part) && path.Base(path.Dir(part.Name)) != "worksheets" && !strings.Contains(part.Name, "calcChain") {
			held += size
		}
	}
	has := func(name string) bool {
		return slices.ContainsFunc(archive.File, func(f *zip.File) bool { return f.Name == name })
	}
	switch most := min(maxHeldPart, max(smallHeldPart, mostShrinkage*uint64(len(packed)))); {
	case has("mimetype") && has("content.xml"):
		return notRead("ods")
	case unpacked > maxWorkbook:
		return errBigWorkbook
	case !has("[Content_Types].xml") && !has("xl/workbook.xml"):
		return notRead("zip")
	case held > most:
		return say.Fail("record.big-strings", "max", most)
	}
	for _, part := range archive.File {
		if err := checkPart(part); err != nil {
			return damaged(fmt.Errorf("%s: %w", part.Name, err))
		}
	}
	return nil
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
	// Other programs' parts may be in any encoding, and are not read.
	if isXML(part) && !strings.HasPrefix(part.Name, "customXml/") {
		for decoder := xml.NewDecoder(content); err == nil; {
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
	if b.File, err = excelize.OpenReader(bytes.NewReader(packed), excelize.Options{UnzipSizeLimit: maxWorkbook, UnzipXMLSizeLimit: maxWorkbook}); err != nil {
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

// Two of the formats that are built in.
const (
	localDate   = 14 // in the order of the computer that shows it
	dayAndMonth = 16
)

// eastAsianDate matches a format of one's own such as [DBNum1]m"月"d"日" or ge.m.d.
var eastAsianDate = regexp.MustCompile(`^[^:]*([月월]|g+e+\W)[^:]*$`)

// plainDates has Chinese, Japanese and Korean dates shown in a form that can be
// read. Their built-in formats differ by country, so excelize gives a bare serial
// number. Where a workbook has them, 4-3-5 was taken for a date in 2004.
func (b *workbook) plainDates() {
	if b.Styles == nil || b.Styles.CellXfs == nil {
		return
	}
	eastAsian := func(id int) bool { return id >= 27 && id <= 31 || id == 36 || id >= 50 && id <= 58 }
	plain, err := b.NewStyle(&excelize.Style{CustomNumFmt: new("yyyy-mm-dd")})
	if err != nil {
		return
	}
	styles, codes := b.Styles.CellXfs.Xf, map[int]string{}
	for _, format := range b.Styles.NumFmts.NumFmt {
		codes[format.NumFmtID] = format.FormatCode
	}
	var local []int
	found := false
	for i, style := range styles {
		switch id := style.NumFmtID; {
		case id == nil:
		case *id == localDate:
			local = append(local, i)
		case *id == 56 || *id == 58 || eastAsianDate.MatchString(codes[*id]) && !strings.ContainsAny(codes[*id], "ye"):
			styles[i].NumFmtID, found = new(dayAndMonth), true
		case eastAsian(*id) || eastAsianDate.MatchString(codes[*id]):
			styles[i].NumFmtID, found = styles[plain].NumFmtID, true
		}
	}
	for _, i := range local {
		if found {
			styles[i].NumFmtID = styles[plain].NumFmtID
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
			return nil
		}
		if err := each(rowOf(line, cells)); err != nil {
			return err
		}
	}
}
