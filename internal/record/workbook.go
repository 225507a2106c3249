package record

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/say"
)

var errBigWorkbook = say.Fail("record.big-workbook", "max", maxWorkbook)

// readWorkbook reads each sheet that holds coups, starting a new shoe on each.
func (r *reader) readWorkbook(file io.Reader) error {
	book, err := openWorkbook(file)
	if err != nil {
		return err
	}
	defer book.Close() //nolint:errcheck // it only removes temporary files
	r.format = "a workbook"
	names := book.GetSheetList()
	if r.Sheet != "" {
		i := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, r.Sheet) })
		if i < 0 {
			return say.Fail("record.no-such-sheet", "sheet", r.Sheet, "sheets", some(names, len(names)))
		}
		names = names[i : i+1]
	}
	var read []string
	var refusal error
	for _, name := range names {
		switch err := r.newSheet(name).readRows(book); {
		case errors.Is(err, ErrNoCoups):
			r.skip("sheet", "with no coups", text.Quote(name))
			refusal = cmp.Or(refusal, err)
		case err != nil:
			return err
		default:
			read = append(read, text.Quote(name))
		}
		r.endShoe()
	}
	if len(read) == 0 {
		return refusal
	}
	r.format = fmt.Sprintf("%s of a workbook (%s)", text.Plural(len(read), "sheet"), some(read, len(read)))
	return nil
}

func openWorkbook(file io.Reader) (*excelize.File, error) {
	packed, err := io.ReadAll(io.LimitReader(file, maxWorkbook+1))
	if err != nil {
		return nil, err
	}
	if len(packed) > maxWorkbook {
		return nil, errBigWorkbook
	}
	archive, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	if err != nil {
		return nil, notAWorkbook(err)
	}
	// The sizes are checked before anything is unpacked; a part that proves
	// larger than it says is an error in archive/zip.
	room := uint64(maxWorkbook)
	for _, part := range archive.File {
		if part.UncompressedSize64 > room {
			return nil, errBigWorkbook
		}
		room -= part.UncompressedSize64
	}
	book, err := excelize.OpenReader(bytes.NewReader(packed), excelize.Options{UnzipSizeLimit: maxWorkbook, UnzipXMLSizeLimit: maxWorkbook})
	if err == nil && len(book.GetSheetList()) == 0 {
		err = say.Fail("record.no-sheets")
	}
	if err != nil {
		return nil, notAWorkbook(err)
	}
	return book, nil
}

func notAWorkbook(cause error) error {
	return say.Fail("record.bad-archive", "cause", cause)
}

func (s *sheet) readRows(book *excelize.File) error {
	rows, err := book.Rows(s.name)
	if err != nil {
		return notAWorkbook(err)
	}
	defer rows.Close() //nolint:errcheck // nothing was written
	for line := 1; rows.Next(); line++ {
		cells, err := rows.Columns()
		if err != nil {
			return say.Fail("record.at", "place", placeOf(s.name, line), "cause", notAWorkbook(err))
		}
		if err := s.add(row{line: line, cells: cells}); err != nil {
			return err
		}
	}
	if err := rows.Error(); err != nil {
		return notAWorkbook(err)
	}
	return s.close()
}
