package record_test

import (
	"archive/zip"
	"bytes"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/baccarat/baccarat/record"
)

func sample(t testing.TB, name string) string {
	file, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(file)
}

// repack gives a workbook with some parts changed, and sound checksums.
func repack(t testing.TB, book string, change func(name, content string) string) string {
	in, err := zip.NewReader(strings.NewReader(book), int64(len(book)))
	if err != nil {
		t.Fatal(err)
	}
	var packed bytes.Buffer
	out := zip.NewWriter(&packed)
	for _, part := range in.File {
		r, _ := part.Open()
		content, _ := io.ReadAll(r)
		w, _ := out.Create(part.Name)
		_, _ = io.WriteString(w, change(part.Name, string(content)))
	}
	if err := out.Close(); err != nil {
		t.Fatal(err)
	}
	return packed.String()
}

// LibreOffice 7.4 saved these. Each holds own.csv, two of them with every hand of numbers as a date.
func TestWorkbooksSavedByLibreOfficeHoldTheCardsThatWereTyped(t *testing.T) {
	want, _, _ := read(sample(t, "own.csv"), record.Options{})
	for _, name := range []string{"own.xlsx", "chinese.xlsx", "japanese.xlsx"} {
		got, reading, err := read(sample(t, "libreoffice/"+name), record.Options{})
		if err != nil || letters(got) != letters(want) {
			t.Fatalf("%s: %v\n%v", name, err, reading)
		}
		for i, e := range got {
			if a, b := e.Cards, want[i].Cards; a.Player.Total() != b.Player.Total() || a.Banker.Total() != b.Banker.Total() ||
				a.Player.Third() != b.Player.Third() || a.Banker.Third() != b.Banker.Third() {
				t.Errorf("%s: coup %d is %v, want %v", name, e.Number, a, b)
			}
		}
	}
}

func TestADateInAnyFormatIsTheCardsThatWereTyped(t *testing.T) {
	const fourthOfMarch2026, fifthOfMarch2004 = 46085, 38051
	style := func(id int, code string) *excelize.Style {
		if code != "" {
			return &excelize.Style{CustomNumFmt: &code}
		}
		return &excelize.Style{NumFmt: id}
	}
	for i, c := range []struct{ two, three *excelize.Style }{
		{style(56, ""), style(14, "")}, {style(58, ""), style(31, "")}, {style(58, ""), style(14, "")},
		{style(0, `[DBNum1][$-804]m"月"d"日"`), style(0, `[$-411]ggge"年"m"月"d"日"`)},
		{style(0, `mm"월" dd"일"`), style(0, "yyyy-mm-dd")}, {style(14, ""), style(0, "yyyy/m/d")}, {style(0, "yyyy/m/d"), style(0, `yyyy"年"m"月"d"日"`)},
	} {
		book := excelize.NewFile(excelize.Options{CultureInfo: excelize.CultureNameZhCN})
		for at, value := range map[string]any{"A1": "player", "B1": "banker", "C1": "winner", "C2": "P", "A3": "K-9", "B3": "5-J", "A4": "Q-8", "B4": "K-K", "A2": fourthOfMarch2026, "B2": fifthOfMarch2004} {
			_ = book.SetCellValue("Sheet1", at, value)
		}
		for at, s := range map[string]*excelize.Style{"A2": c.two, "B2": c.three} {
			id, _ := book.NewStyle(s)
			_ = book.SetCellStyle("Sheet1", at, at, id)
		}
		packed, _ := book.WriteToBuffer()
		entries, _, err := read(packed.String(), record.Options{})
		if err != nil || len(entries[0].Cards.Player) != 2 || entries[0].Cards.Player.Total() != 7 || entries[0].Cards.Banker.String() != "4 3 5" {
			t.Errorf("formats %d: %v %v", i, entries, err)
		}
	}
}

func TestADamagedWorkbookIsNeverReadInPart(t *testing.T) {
	book := sample(t, "libreoffice/japanese.xlsx")
	want, _, _ := read(book, record.Options{})
	damaged := []string{book[:len(book)/2]}
	for at := 4; at < len(book); at += 29 {
		damaged = append(damaged, book[:at]+string([]byte{book[at] ^ 1<<(at%8)})+book[at+1:])
	}
	for _, part := range []string{"sheet2.xml", "sharedStrings.xml", "styles.xml"} {
		damaged = append(damaged, repack(t, book, func(name, content string) string {
			if strings.HasSuffix(name, part) {
				return content[:len(content)*2/3]
			}
			return content
		}))
	}
	refused := 0
	for i, file := range damaged {
		entries, _, err := read(file, record.Options{})
		if err != nil && len(entries) == 0 {
			refused++
		} else if err != nil || letters(entries) != letters(want) { // some bits of an archive say nothing
			t.Errorf("damage %d gives %d coups and %v", i, len(entries), err)
		}
	}
	if 2*refused < len(damaged) {
		t.Errorf("only %d of %d were refused", refused, len(damaged))
	}
}

func TestASmallWorkbookThatUnpacksHugelyIsRefusedUnopened(t *testing.T) {
	for part, filler := range map[string]string{"sharedStrings.xml": "<si><t>x</t></si>", "styles.xml": "<font/>", "sheet1.xml": "<row/>"} {
		book := repack(t, sample(t, "libreoffice/own.xlsx"), func(name, content string) string {
			if strings.HasSuffix(name, part) {
				return content + strings.Repeat(filler, 20<<20/len(filler))
			}
			return content
		})
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, _, err := read(book, record.Options{})
		runtime.ReadMemStats(&after)
		if used := after.TotalAlloc - before.TotalAlloc; err == nil || !strings.Contains(err.Error(), "more than the limit") || used > 5<<20 {
			t.Errorf("%s: %v, after %d bytes", part, err, used)
		}
	}
}

func TestSheetsThatMayNotBeSeparateShoesAreAskedAbout(t *testing.T) {
	shoes := deal(8, 50, 50)
	winners, hands := table("Hand,Winner", "<n>,<win:B/P/T>"), table("Hand,Player,Banker", "<n>,<p>,<b>")
	first, second := winners.write(shoes[:1]), winners.write(shoes[1:])
	for why, sheets := range map[string][]string{
		"a copy":         {"Friday", first, "Saturday", first},
		"the same coups": {"Friday", first, "Saturday", hands.write(shoes[:1])},
		"a forecast":     {"Friday", first, "Predicted", second},
		"one of results": {"Results", first, "Oracle", second},
	} {
		got := answers(t, workbook(t, sheets...))
		if !strings.HasPrefix(got, `"`+sheets[0]+`"=`) || !strings.Contains(got, `; "`+sheets[2]+`"=`) || !strings.Contains(got, "; all, added up=") {
			t.Errorf("%s: %s", why, got)
		}
	}
}

func TestAHiddenSheetIsReadOnlyByName(t *testing.T) {
	book := workbook(t, "Friday", "BPPB", "hidden", "PPPT")
	entries, reading, err := read(book, record.Options{Sheet: "all"})
	if err != nil || letters(entries) != "BPPB" || !strings.Contains(reading.String(), `1 hidden sheet: "hidden"`) {
		t.Errorf("%v %v", reading, err)
	}
	if entries, _, err := read(book, record.Options{Sheet: "hidden"}); err != nil || letters(entries) != "PPPT" {
		t.Errorf("%v %v", entries, err)
	}
}

func TestASpreadsheetOfAnotherKindIsNamed(t *testing.T) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	_, _ = archive.Create("mimetype")
	_, _ = archive.Create("content.xml")
	_ = archive.Close()
	if _, _, err := read(packed.String(), record.Options{}); err == nil || !strings.Contains(err.Error(), "(.ods) spreadsheet; save it as") {
		t.Error(err)
	}
}

// FuzzWorkbook changes the XML inside a sound archive, since a checksum would stop nearly any other change.
func FuzzWorkbook(f *testing.F) {
	book := sample(f, "libreoffice/chinese.xlsx")
	parts := []string{"xl/worksheets/sheet1.xml", "xl/sharedStrings.xml", "xl/styles.xml", "xl/workbook.xml", "xl/_rels/workbook.xml.rels"}
	for part := range uint8(len(parts)) {
		f.Add(part, uint16(700), uint8(2), `"-1"`)
		f.Add(part, uint16(1500), uint8(0), `<c r="XFD1" t="s" s="99"><v>9999</v></c>`)
	}
	f.Fuzz(func(t *testing.T, part uint8, at uint16, cut uint8, put string) {
		mustBeSound(t, repack(t, book, func(name, content string) string {
			if name != parts[int(part)%len(parts)] {
				return content
			}
			from := int(at) % len(content)
			return content[:from] + put + content[min(from+int(cut), len(content)):]
		}))
	})
}
