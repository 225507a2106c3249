package record_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding/htmlindex"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/record"
)

// letters writes the winners with a slash between shoes, and ? for a coup that
// could not be read.
func letters(entries []record.Entry) string {
	var b strings.Builder
	for i, e := range entries {
		if i > 0 && e.Shoe != entries[i-1].Shoe {
			b.WriteString("/")
		}
		if e.Unreadable != nil {
			b.WriteString("?")
		} else {
			b.WriteString(text.Capital(e.Winner() + "!")[:1])
		}
	}
	return b.String()
}

// own.csv is also the fixture of the project's own format.
func TestTheSamplesAllHoldTheSameTwoShoes(t *testing.T) {
	for _, name := range []string{"own.csv", "strings.txt", "end-marks.csv", "words.csv", "card-columns.csv", "chinese.csv", "titled-semicolons.csv", "hands.json"} {
		file, err := os.ReadFile(filepath.Join("testdata", name))
		if err != nil {
			t.Fatal(err)
		}
		entries, _, err := read(string(file), record.Options{})
		if got := letters(entries); err != nil || got != "PBBBBTPBBTTPPBBBPBPB/PTPBBPPPPBBBPBBTBTPB" {
			t.Errorf("%s: %s, %v", name, got, err)
		}
	}
}

func TestSmallAndUntidyFilesAreRead(t *testing.T) {
	for file, want := range map[string]string{
		"B":                                  "B",
		"T\n":                                "T",
		"TT":                                 "TT",
		"BP":                                 "BP",
		"b p t":                              "BPT",
		"B,P\n":                              "BP",
		"Banker\nPlayer\n":                   "BP",
		"Result\nT\nT\n":                     "TT",
		"B\n\nP\n\nT\n":                      "BPT",
		"BPPB\nBP\nT\n":                      "BPPB/BP/T",
		"BPPB\nPPBT\nEND\n":                  "BPPB/PPBT",
		"BPPB\nPPBTE\nBBP\nPE\n":             "BPPBPPBT/BBPP",
		"BPPBE\nPPBE\n":                      "BPPB/PPB",
		"ＢＰＴＢ":                               "BPTB",
		"My results\nB P B P P\nP P B T B\n": "BPBPP/PPBTB",
		"Results: B P P B\nResults: P T B\n": "BPPB/PTB",
		"1. B\n2. P\n3. T\n":                 "BPT",
		"1,Kh 5d Ac,Ks 6c,tie\n2,9h Kd,5s 2c,player\n":                              "TP",
		"player,banker\nKh 5d Ac,Ks 6c\n":                                           "T",
		"player,banker\n7,5\n":                                                      "P",
		"sep=;\nHand;Winner\n1; b \n2;P.\n":                                         "BP",
		"shoe,winner\n1.0,B\n1,P\n,T\n2.00,B\n":                                     "BPT/B",
		"hand,winner\n1,B6\n2,Player (natural 9)\n3,庄 闲对\n":                         "BPB",
		"hand,note,winner\n1,\"two\nlines\",B\n2,,P\n":                              "BP",
		"shoe,coup,winner\n1,1,B\n1,2,P\nshoe,coup,winner\n1,1,T\n":                 "BP/T",
		"shoe,coup,winner\n1,1,B\nl,2,P\n1,3,B\n2,1,T\n":                            "BPB/T",
		"shoe,results\n1,BPPB\n1,PPT\n2,BBP\n":                                      "BPPBPPT/BBP",
		`{"player":["Kh","5d","Ac"],"banker":["Ks","6c"]}`:                          "T",
		`[{"p1":4,"p2":4,"p3":NaN,"b1":1,"b2":2,"b3":NaN}]`:                         "P",
		`{"friday":"BPPB","saturday":"PPT"}`:                                        "BPPB/PPT",
		`[{"history":"BPPB","winner":"B"},{"history":"BPPBB","winner":"P"}]`:        "BP",
		`{"columns":["hand","winner"],"index":[0,1],"data":[[1,"B"],[2,"Player"]]}`: "BP",
	} {
		entries, reading, err := read(file, record.Options{})
		if got := letters(entries); err != nil || got != want {
			t.Errorf("%q: got %s, want %s (%v %v)", file, got, want, err, reading)
		}
	}
}

func TestABadRowIsUnreadableAndNeverDropped(t *testing.T) {
	const header, good = "coup,player,banker,winner\n", "1,9h Kd,5s 2c,player\n"
	for _, c := range []struct {
		file, want string
		line       int
		cause      string
	}{
		{header + good + "2,9h Zd,5s 2c,player\n" + good, "P?/P", 3, `Player's hand "9h Zd"`},
		{header + "0,9h Kd,5s 2c,playr\n" + good + good, "?PP", 2, `"playr" is not a winner`},
		{header + "0,??,??,??\n" + good + good, "?PP", 2, `"??"`},
		{header + good + "garbage\n" + good, "P?P", 3, `"garbage"`},
		{header + good + "2,\"9h Kd,5s 2c,player\n3,x y,5s 2c,player\n", "PP?", 4, `"x y"`},
		{"Result\nBanker\nX\nPlayer\n", "B?P", 3, `"X"`},
		{"Result\nBankr\nBanker\nPlayer\n", "?BP", 2, `"Bankr"`},
		{"hand,player,banker\n1,7,5\n2,7,\n3,1,2\n", "P?B", 3, "one total"},
		{"BPPB\r\nBPXBPB\r\n", "BPPB/BP?BPB", 2, `result 3: "X"`},
		{"BPPBPB\nBXXPB\n", "BPPBPB/B??PB", 2, `result 2: "X"`},
		{"B,P,P,B,B,X\nP,P,B,T,B,B\n", "BPPBB?/PPBTBB", 1, `result 6: "X"`},
		{"Banker,Player,Tie,Tie,Bankr\nTie,Tie,Player,Player,Banker\n", "BPTT?/TTPPB", 1, `"Bankr"`},
		{"Hand,B,P,T\n1,x,,\n2,x,x,\n3,,,x\n", "B?T", 3, "more than one"},
		{"p1,p2,p3,b1,b2,b3\n9,K,,5,2,\n9,,4,5,2,\n", "P?", 3, "third card"},
		{"{\"winner\":\"B\"}\n{\"winner\":\n{\"winner\":\"P\"}\n", "B?P", 2, "not whole JSON"},
		{"[\n{\"winner\":\"B\"},\n\n{\"winner\":\"Q\"},\n{\"winner\":\"P\"}]", "B?P", 4, `"Q"`},
		{"P: 9h Kd B: 5s 2c\nP: 9h Zd B: 5s 2c\n", "P?", 2, "Zd"},
		{"P: 9h Kd B: 5s 2c\nP: 8h Kd B: 5s 2c P: 4h 4d B: 5s 2c\n", "P?", 2, "more than one coup"},
		{strings.Repeat("B\n", 1200) + "B,P,T\n", strings.Repeat("B", 1200) + "?", 1201, ""},
	} {
		entries, reading, err := read(c.file, record.Options{})
		if got := letters(entries); err != nil || got != c.want {
			t.Errorf("%.80q: got %.40s, want %.40s (%v %v)", c.file, got, c.want, err, reading)
			continue
		}
		bad := entries[strings.Index(strings.ReplaceAll(c.want, "/", ""), "?")]
		if bad.Line != c.line || !strings.Contains(fmt.Sprint(bad.Unreadable), c.cause) {
			t.Errorf("%.80q: line %d, %s; want line %d, %s", c.file, bad.Line, bad.Unreadable, c.line, c.cause)
		}
	}
}

func TestTheReadingTellsWhatWasSkipped(t *testing.T) {
	_, reading, err := read("Friday\n\nHand,Won by,Stake\n1,B,5\n2,,5\n3,P,5\nTotal,,15\n", record.Options{})
	want := `Read 2 coups in 1 shoe.
Skipped 1 row above the coups: line 1.
Skipped 1 row with no result: line 5.
Skipped 1 row of sums: line 7.
Skipped 1 column: "Stake".`
	if err != nil || reading.String() != want {
		t.Errorf("%v\n%v", err, reading)
	}
}

func TestAKeyThatFirstShowsLateIsRead(t *testing.T) {
	file := strings.Repeat(`{"winner":"B"}`+"\n", 1100) + `{"winner":"B","player":"9 K","banker":"5 2"}`
	entries, _, err := read(file, record.Options{})
	if err != nil || !entries[1100].HasCards() {
		t.Errorf("%v %v", err, entries[len(entries)-1])
	}
}

// answers reads a file by each choice of its question, with = between a choice's name and its winners.
func answers(t *testing.T, file string) string {
	t.Helper()
	_, reading, err := read(file, record.Options{})
	question, ok := errors.AsType[*record.Question](err)
	if !ok {
		return fmt.Sprint("no question: ", err, reading)
	}
	var all []string
	for _, choice := range question.Choices {
		entries, _, err := read(file, choice.Options)
		if err != nil {
			t.Errorf("%.80q as %s: %v", file, choice.Say, err)
		}
		all = append(all, choice.Say.String()+"="+letters(entries))
	}
	return strings.Join(all, "; ")
}

func TestEachChoiceOfAQuestionReadsTheFileItsWay(t *testing.T) {
	for file, want := range map[string]string{
		"B,P\nP,P\nB,T\n":                                                 "column 1=BPB; column 2=PPT; a shoe in each column=BPB/PPT; a shoe on each line=BP/PP/BT",
		"Hand,Bet\n1,B\n2,P\n":                                            `"Bet"=BP`,
		"7,5\n3,9\n4,4\n":                                                 "column 1=PBT; column 2=BPT",
		"9 K,5 2\n5 2,8 K\n":                                              "column 1=PB; column 2=BP",
		"player,banker,mine\n7,5,B\n3,9,P\n1,4,B\n":                       `"mine"=BPB; leave it unread=PBB`,
		"BPEBBP\n":                                                        "a tie=BPTBBP; the end of a shoe=BP/BBP",
		"B\nE\nP\n":                                                       "a tie=BTP; the end of a shoe=B/P",
		strings.Repeat("B,P,B,P,T\nP,P,T,B,B\n", 3):                       "a shoe on each line=BPBPT/PPTBB/BPBPT/PPTBB/BPBPT/PPTBB; a shoe in each column=BPBPBP/PPPPPP/BTBTBT/PBPBPB/TBTBTB",
		"B,P,B,P,B,P,B,P,B\nB,,B,P,,,B,,\n":                               "a shoe on each line=BPBPBPBPB/BBPB",
		`[["B","B"],["P"],["B","T"],["P","P"],["B"]]`:                     "one shoe in all=BBPBTPPB; a shoe in each list=BB/P/BT/PP/B",
		`{"rounds":[{"winner":"P"}],"ours":["B","B"]}`:                    `"rounds"=P; "ours"=BB; all, added up=P/BB`,
		`{"ours":["B","B","P"],"theirs":["P","T","T"]}`:                   `"ours"=BBP; "theirs"=PTT; a shoe in each column=BBP/PTT; a shoe on each line=BP/BT/PT`,
		"id,alpha,beta\n1,BPPB,PPBT\n2,BBP,TPP\n":                         `"alpha"=BPPB/BBP; "beta"=PPBT/TPP`,
		"seen,then\nBPP,B\nPPB,B\nPBB,P\n":                                `"seen"=BPP/PPB/PBB; "then"=BBP`,
		"n,result\n1,B\n2,Spieler\n3,T\n4,Spieler\n5,Spieler\n6,B\n7,B\n": "a Player win=BPTPPBB; a fault=B?T??BB",
		"Result,Count\nB,3\nP,1\nB,2\nP,4\n":                              `"Result"=BPBP`,
	} {
		if got := answers(t, file); got != want {
			t.Errorf("%q:\n got %s\nwant %s", file, got, want)
		}
	}
	if got := answers(t, "Caf\xe9,Result\n1,B\n"); !strings.HasPrefix(got, `"windows-1252"=B; "gb18030"=B`) {
		t.Error(got)
	}
}

func TestAnyPartOfTheLayoutCanBeOverruled(t *testing.T) {
	type pairs = map[string]string
	for _, c := range []struct {
		file    string
		options record.Options
		want    string
	}{
		{"hand,winner\n1,2\n2,1\n3,0\n", record.Options{Words: pairs{"1": "banker", "2": "Player", "0": "tie"}}, "PBT"},
		{"1221\n2120\n", record.Options{Words: pairs{"1": "banker", "2": "player", "0": "tie"}}, "BPPB/PBPT"},
		{"Hand,Bet,Winner\n1,B,T\n2,P,T\n", record.Options{Columns: pairs{"winner": "bet"}}, "BP"},
		{"table,winner\nx,B\ny,P\nx,T\n", record.Options{Columns: pairs{"table": "none"}}, "BPT"},
		{"n,winner\n3,B\n2,P\n1,T\n", record.Options{Order: "oldest-first", ShoePer: "file"}, "BPT"},
		{"shoe,winner\n1,B\n1,P\n2,T\n", record.Options{Order: "newest-first"}, "T/PB"},
		{"n,winner\n1,B\n2,P\n3,T\n", record.Options{From: 3}, "PT"},
		{"n,winner\n1,B\n2,P\n3,B\n", record.Options{Header: record.NoHeader}, "?BPB"},
		{"B\nP\nP\nT\n", record.Options{Header: 1, Columns: pairs{"winner": "B"}}, "PPT"},
		{"1;B,z\n2;P,z\n", record.Options{Format: "csv", Words: pairs{"z": "tie"}, Columns: pairs{"winner": "2"}}, "TT"},
		{"player cards,banker cards\n108,25\n", record.Options{Spelling: []string{"digits"}}, "P"},
		{"player cards,banker cards\n107,25\n", record.Options{Spelling: []string{"plain"}}, "T"},
	} {
		entries, _, err := read(c.file, c.options)
		if got := letters(entries); err != nil || got != c.want {
			t.Errorf("%q with %v: got %s, want %s (%v)", c.file, c.options, got, c.want, err)
		}
	}
}

func TestWhatIsNoRecordOfCoupsIsRefusedWithTheReason(t *testing.T) {
	for file, reason := range map[string]string{
		"":                                 "found no coups",
		"shoe,coup,player,banker,winner\n": "found no coups",
		"Shoe,Player Wins,Banker Wins,Ties\n1,33,38,9\n":                  "only totals for each shoe",
		"Shoe,Banker,Player,Tie\n1,9,8,3\n2,8,9,3\n":                      "only totals for each shoe",
		`{"shoes":[{"banker":33,"player":38},{"banker":41,"player":30}]}`: "only totals for each shoe",
		"Friday;;\nSabot;Punto;Banco\n":                                   "found no coups",
		"shoe,banker,winner\n1,K 5,B\n":                                   "none for player",
		"player hand,banker total,winner\nK 5,7,B\n":                      "none for banker",
		"[\n{\"winner\":\"B\"},\n]":                                       "line 3: this is not JSON",
		`[{"winner":"B"},{"win`:                                           "stops before its end",
		"\xd0\xcf\x11\xe0":                                                "old .xls",
		"PK\x03\x04":                                                      "damaged",
		"PAR1\x15\x04":                                                    "Parquet",
		"SQLite format 3\x00":                                             "SQLite",
	} {
		if _, reading, err := read(file, record.Options{}); err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("%q: error %v, want %q (%v)", file, err, reason, reading)
		}
	}
}

func TestLinesMayBeJoinedIntoShoes(t *testing.T) {
	for unit, want := range map[string]string{"": "BPP/BBT/PPB", "block": "BPPBBT/PPB", "file": "BPPBBTPPB"} {
		entries, _, err := read("BPP\nBBT\n\nPPB\n", record.Options{ShoePer: unit})
		if got := letters(entries); err != nil || got != want {
			t.Errorf("a shoe per %q: got %s, want %s (%v)", unit, got, want, err)
		}
	}
}

func TestAnEncodingIsTakenWhenItAloneGivesKnownWords(t *testing.T) {
	shoes := deal(6, 20, 20)
	for _, c := range []struct{ encoding, header, winners string }{
		{"windows-1252", "Coup;Résultat", "Banque/Joueur/Égalité"},
		{"macintosh", "Coup;Résultat", "Banque/Joueur/Égalité"},
		{"gb18030", "局;结果", "庄/闲/和"},
		{"gb18030", "Hand;Result", "莊/閒/和"},
		{"big5", "局;結果", "莊/閒/和"},
		{"big5", "局數;贏家", "B/P/T"},
		{"shift_jis", "回;結果", "バンカー/プレイヤー/タイ"},
		{"euc-jp", "回;結果", "バンカー/プレイヤー/引き分け"},
		{"euc-kr", "회차;결과", "뱅커/플레이어/타이"},
		{"utf-16le", "Hand\tResult", "B/P/T"},
		{"utf-16be", "局;结果", "庄/闲/和"},
	} {
		t.Run(c.encoding, func(t *testing.T) {
			encoding, _ := htmlindex.Get(c.encoding)
			file := table(c.header, "<n>"+c.header[strings.IndexAny(c.header, ";\t"):][:1]+"<win:"+c.winners+">").write(shoes)
			if strings.HasPrefix(c.encoding, "utf-16") {
				marked, _ := encoding.NewEncoder().String("\ufeff" + file)
				mustReadBack(t, marked, record.Options{}, shoes, winner)
			}
			file, err := encoding.NewEncoder().String(file)
			if err != nil {
				t.Fatal(err)
			}
			if reading := mustReadBack(t, file, record.Options{}, shoes, winner); reading.Layouts[0].Encoding != c.encoding {
				t.Errorf("the reading does not name the encoding: %v", reading)
			}
		})
	}
}

// workbook makes a sheet of each name and CSV text, with numbers stored as numbers.
func workbook(t testing.TB, sheets ...string) string { return workbookOf(t, ",", sheets...) }

// workbookOf hides a sheet that is named hidden.
func workbookOf(t testing.TB, mark string, sheets ...string) string {
	book := excelize.NewFile()
	for i := 0; i < len(sheets); i += 2 {
		_, err := book.NewSheet(sheets[i])
		for n, line := range text.Lines(sheets[i+1]) {
			for column, cell := range strings.Split(line, mark) {
				if at, _ := excelize.CoordinatesToCellName(column+2, n+1); err == nil {
					err = book.SetCellDefault(sheets[i], at, cell)
				}
			}
		}
		if err == nil && sheets[i] == "hidden" {
			err = book.SetSheetVisible(sheets[i], false)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	packed, err := book.WriteToBuffer()
	if err != nil {
		t.Fatal(err)
	}
	return packed.String()
}

func TestEverySheetThatHoldsCoupsIsRead(t *testing.T) {
	shoes := deal(7, 20, 25, 30)
	card := table("Friday at the Grand\n\nHand,Player,Banker,Winner", "<n>,<p>,<b>,<win:B/P/T>")
	file := workbook(t, "Notes", "Kept by Ada\nStake,25\nBanker,20\nPlayer,14", "Friday", card.write(shoes[:2]),
		"Sums", "Shoe,Banker,Player,Tie\n1,30,33,8", "Saturday", card.write(shoes[2:]))

	reading := mustReadBack(t, file, record.Options{}, shoes, winner|cards)
	if !strings.Contains(reading.String(), `3 sheets: "Sheet1", "Notes", "Sums"`) {
		t.Errorf("the reading does not name the sheets that it skipped: %v", reading)
	}
	entries, _, err := read(file, record.Options{Sheet: "saturday"})
	if err != nil || len(entries) != 30 || entries[0].Place().String() != `sheet "Saturday", row 4` {
		t.Errorf("one sheet: %v %v", err, entries)
	}
	if _, _, err := read(file, record.Options{Sheet: "Sums"}); err == nil || !strings.Contains(err.Error(), "only totals for each shoe") {
		t.Errorf("a sheet of sums: %v", err)
	}
}

// endless repeats a text for ever, and counts what is taken.
type endless struct {
	text  string
	taken int
}

func (e *endless) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = e.text[(e.taken+i)%len(e.text)]
	}
	e.taken += len(p)
	return len(p), nil
}

func TestPastALimitTheRefusalIsQuick(t *testing.T) {
	for _, c := range []struct{ start, repeated, cause string }{
		{"", "BP", "line 1 is longer than the limit"},
		{"winner\nB\n", ",", "line 3 is longer than the limit"},
		{"", "[", "nested deeper than the limit"},
		{"", `{"a":`, "nested deeper than the limit"},
		{`[{"winner":"`, "B", "longer than the limit"},
		{"Shoe 1,Shoe 2\n", "B,P\n", "up to the limit"},
		{"", "\x00", "neither text nor"},
	} {
		rest := &endless{text: c.repeated}
		_, err := record.Read(io.MultiReader(strings.NewReader(c.start), rest), record.Options{}, func(record.Entry) error { return nil })
		if err == nil || !strings.Contains(err.Error(), c.cause) || rest.taken > 20<<20 {
			t.Errorf("%q then %q: %v, after %d bytes", c.start, c.repeated, err, rest.taken)
		}
	}
}

func TestAWorkbookThatUnpacksTooFarIsRefusedUnopened(t *testing.T) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	if _, err := archive.CreateRaw(&zip.FileHeader{Name: "xl/worksheets/sheet1.xml", Method: zip.Deflate, UncompressedSize64: 1 << 30}); err != nil {
		t.Fatal(err)
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	if _, _, err := read(packed.String(), record.Options{}); err == nil || !strings.Contains(err.Error(), "unpacks to more than the limit") {
		t.Error(err)
	}
}

func TestTextIsReadInMemoryThatDoesNotGrow(t *testing.T) {
	for _, c := range []struct{ start, repeated string }{
		{"player,banker,winner\n", "9h Kd,5s 2c,player\n"},
		{`{"coups":[`, `{"winner":"B"},`},
		{"", `{"winner":"B"}` + "\n"},
		{"", "BPPBTBBP\n"},
	} {
		var heap []uint64
		file := io.MultiReader(strings.NewReader(c.start), &endless{text: c.repeated})
		_, _ = record.Read(file, record.Options{}, func(e record.Entry) error {
			if e.Number == 10_000 || e.Number == 100_000 {
				var stats runtime.MemStats
				runtime.GC()
				runtime.ReadMemStats(&stats)
				if heap = append(heap, stats.HeapAlloc); len(heap) == 2 {
					return io.EOF
				}
			}
			return nil
		})
		if len(heap) != 2 || heap[1] > heap[0]+256<<10 {
			t.Errorf("%q: the heap went %v", c.repeated, heap)
		}
	}
}

func FuzzRead(f *testing.F) {
	samples, _ := filepath.Glob("testdata/*.*")
	harder, _ := filepath.Glob("testdata/harder/*.*")
	for _, name := range append(samples, harder...) {
		file, _ := os.ReadFile(name)
		f.Add(string(file[:min(len(file), 300)]))
	}
	f.Add(`{"shoes":[{"coups":[{"player":{"cards":[{"rank":"K","suit":"h"},{"rank":"9"}]},"banker":[4,3]}]}]}`)
	f.Add("Round 1\nPlayer: K 5 (5) Banker: 4 3 = 7\nBanker wins\n")
	f.Add("Shoe 1,Shoe 2\nB,P\n\"T\n\",\n")
	f.Fuzz(mustBeSound)
}

// mustBeSound checks what holds of any file that is read at all.
func mustBeSound(t *testing.T, file string) {
	entries, reading, err := read(file, record.Options{})
	if err != nil {
		return
	}
	numbers, shoe := map[int]bool{}, 1
	for _, e := range entries {
		valid := !slices.ContainsFunc(slices.Concat(e.Cards.Player, e.Cards.Banker), func(c card.Card) bool { return !c.Valid() })
		if !slices.Contains([]string{"", "banker", "player", "tie"}, string(e.Recorded)) || e.Line < 1 || !valid || e.Shoe != shoe && e.Shoe != shoe+1 {
			t.Fatalf("%+v", e)
		}
		numbers[e.Number], shoe = true, e.Shoe
	}
	if len(numbers) != reading.Coups || shoe != reading.Shoes {
		t.Fatalf("%d coups in %d shoes, but: %v", len(numbers), shoe, reading)
	}
}

func FuzzColumnsAndWords(f *testing.F) {
	f.Add("winner", "3", "1", "banker")
	f.Add("player", "Hand A", "x", "END")
	f.Add("shoe", "none", "", "tie")
	f.Add("coup", "-1", "b", "player")
	f.Fuzz(func(t *testing.T, role, column, word, meaning string) {
		options := record.Options{Columns: map[string]string{role: column}, Words: map[string]string{word: meaning}}
		for _, file := range []string{"Hand A,Hand B,Code\nK 9,4 3,1\n2 2 4,K 9,B\n", "B P 1 x T\n", `[{"result":"B","n":1},{"result":"x","n":2}]`} {
			entries, reading, err := read(file, options)
			if err == nil && (len(entries) == 0 || len(entries) != reading.Coups) {
				t.Fatalf("%q gives %d entries, but: %v", file, len(entries), reading)
			}
			for _, e := range entries {
				if !slices.Contains([]string{"", "banker", "player", "tie"}, string(e.Recorded)) {
					t.Fatalf("%q gives %+v", file, e)
				}
			}
		}
		if entries, err := record.Typed("B "+word, options); err == nil && strings.Trim(letters(entries), "BPT/") != "" {
			t.Fatalf("typed, it gives %q", letters(entries))
		}
	})
}

func FuzzTyped(f *testing.F) {
	f.Add("BBPT b, tie 庄闲 E")
	f.Fuzz(func(t *testing.T, typed string) {
		entries, err := record.Typed(typed, record.Options{})
		if got := letters(entries); err == nil && (got == "" || strings.Trim(got, "BPT/") != "") {
			t.Fatalf("%q gives %q", typed, got)
		}
	})
}
