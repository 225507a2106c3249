package record_test

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/baccarat/baccarat/record"
)

func TestTheHarderSamplesAreReadRight(t *testing.T) {
	const sixty = "1 shoe, 60 coups, 27/29/4"
	for name, want := range map[string]string{
		"inner-lists.json":         "1 shoe, 6 coups, 3/2/1",
		"predictions.json":         "1 shoe, 5 coups, 2/2/1",
		"shoe-twice.json":          `say which to read ("latest", "saved.results"`,
		"ids.csv":                  "1 shoe, 7 coups, 3/3/1",
		"table-column.csv":         "3 shoe, 11 coups, 5/5/1",
		"tables-interleaved.csv":   "2 shoe, 8 coups, 3/4/1",
		"lists-on-one-line.txt":    "3 shoe, 15 coups, 7/6/2",
		"pair-flags.json":          "1 shoe, 4 coups, 2/2/0",
		"winner-words.csv":         "1 shoe, 8 coups, 4/3/1",
		"both-hands-in-a-cell.csv": "1 shoe, 6 coups, 3/3/0",
		"next-result.csv":          "1 shoe, 6 coups, 3/3/0",
		"odd-winner-header.csv":    "1 shoe, 8 coups, 4/3/1",
		"casino-result.csv":        "2 shoe, 40 coups, 19/14/7",
		"banque-missing-row.csv":   "1 shoe, 8 coups, 4/9/2",
		"hidden-sheet.xlsx":        sixty,
		"chinese-dates.xlsx":       sixty,
		"damaged.xlsx":             "the workbook is damaged",
		"shares.csv":               "found no coups, only a count or share",
		"settings.json":            "found no coups: nothing in",
		"vendor-codes.json":        `found no coups: "res" holds "9"`,
	} {
		entries, reading, err := read(sample(t, "harder/"+name), record.Options{})
		n := func(letter string) int { return strings.Count(letters(entries), letter) }
		got := fmt.Sprintf("%d shoe, %d coups, %d/%d/%d", reading.Shoes, reading.Coups, n("B"), n("P"), n("T"))
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, want) || n("?") > 0 {
			t.Errorf("%s: got %s, want %s\n%v", name, got, want, reading)
		}
	}
}

func TestAFifthCardGoesToTheHandWhoseTotalItMakes(t *testing.T) {
	entries, _, _ := read(sample(t, "harder/both-hands-in-a-cell.csv"), record.Options{})
	for coup, want := range map[int]string{2: "{0 2 A 7 0}", 3: "{3 4 0 2 3}", 6: "{3 3 2 0 7}"} {
		c := entries[coup-1].Cards
		if fmt.Sprint(c) != want || len(c.Player) != map[int]int{2: 3, 3: 2, 6: 3}[coup] {
			t.Errorf("coup %d is %v against %v", coup, c.Player, c.Banker)
		}
	}
}

func TestAMissingSideSpoilsNoOtherCoupOfBanque(t *testing.T) {
	rows := strings.SplitAfter(sample(t, "harder/banque-missing-row.csv"), "\n")
	unnumbered := slices.Clone(rows)
	for i, row := range unnumbered[:len(rows)-1] {
		unnumbered[i] = strings.SplitN(row, ",", 3)[2]
	}
	for _, rows := range [][]string{rows, unnumbered, slices.Delete(slices.Clone(rows), 2, 3), slices.Delete(slices.Clone(unnumbered), 5, 6)} {
		entries, reading, err := read(strings.Join(rows, ""), record.Options{})
		for i := 1; i < len(entries); i++ {
			if a, b := entries[i-1], entries[i]; (a.Number == b.Number) != slices.Equal(a.Cards.Banker, b.Cards.Banker) {
				t.Errorf("line %d is in coup %d", b.Line, b.Number)
			}
		}
		if err != nil || reading.Coups != 8 {
			t.Errorf("%v %v", reading, err)
		}
	}
}

func TestCoupsComeInPlayingOrderAndKeepTheirPlaceInTheFile(t *testing.T) {
	for file, want := range map[string]string{
		"shoe,coup,winner\n2,2,B\n2,1,P\n1,3,T\n1,2,B\n1,1,B\n":                                                                        "BBT/PB [5 4 3 2 1]",
		"shoe,coup,winner\n1,3,T\n1,2,B\n1,1,B\n2,2,B\n2,1,P\n":                                                                        "BBT/PB [3 2 1 5 4]",
		"date,coup,winner\n2024-03-10,1,P\n2024-03-10,2,B\n2024-03-10,3,B\n2024-03-09,1,B\n2024-03-09,2,B\n":                           "BB/PBB [4 5 1 2 3]",
		"coup,player,banker,side\n3,9 K,5 2,left\n3,K 6,5 2,right\n2,7 K,4 4,left\n2,K 6,4 4,right\n1,7 K,K 7,left\n1,K 7,K 7,right\n": "TTBBBP [3 3 2 2 1 1]",
		"row,time,winner\n1,00:02,B\n2,00:01,B\n3,23:59,P\n4,23:58,T\n":                                                                "TPBB [4 3 2 1]",
		"time,winner\n23:58,T\n23:59,P\n00:01,B\n":                                                                                     "TPB [1 2 3]",
		"date,winner\n01/03/2024,B\n29/02/2024,P\n28/02/2024,P\n":                                                                      "PPB [3 2 1]",
		"date,winner\n12/01/2024,B\n01/02/2024,P\n":                                                                                    "BP [1 2]",
		"cards left,winner\n52,B\n51,P\n50,P\n":                                                                                        "BPP [1 2 3]",
		"table,shoe,winner\nnorth,1,B\nsouth,1,P\nNorth,1,T\nnorth,2,P\nsouth,1,P\n":                                                   "BT/PP/P [1 3 2 5 4]",
		"2024-03-09 10:02:00 result=B\n2024-03-09 10:01:00 result=P\n2024-03-09 10:00:00 result=P\n":                                   "PPB [3 2 1]",
	} {
		entries, reading, err := read(file, record.Options{})
		var numbers []int
		for _, e := range entries {
			numbers = append(numbers, e.Number)
		}
		backwards := err == nil && reading.Layouts[0].Order != "oldest-first"
		if got := fmt.Sprint(letters(entries), " ", numbers); got != want || backwards != strings.Contains(reading.String(), "playing order") {
			t.Errorf("%q: got %s, want %s (%v %v)", file, got, want, err, reading)
		}
	}
}

func TestATableThatHasGoneQuietHoldsUpNoOther(t *testing.T) {
	file := io.MultiReader(strings.NewReader("table,winner\nnorth,B\n"), &endless{text: "south,P\nsouth,B\n"})
	_, err := record.Read(file, record.Options{}, func(e record.Entry) error {
		if e.Shoe == 2 {
			return io.EOF
		}
		return nil
	})
	if err != io.EOF { //nolint:errorlint // it comes back as it is
		t.Error(err)
	}
}

func TestPairsAreReadHoweverTheyAreFlagged(t *testing.T) {
	for _, file := range []string{
		"winner,player pair,banker pair\nB,0,1\nP,yes,\nT,1,1\nB,0,0\n",
		"Result,PP,BP\nB,,x\nP,x,\nT,x,x\nB,,\n",
		"winner,pair\nB,Banker\nP,P\nT,both\nB,\n",
		"局,结果\n1,庄 庄对\n2,闲 闲对\n3,和 庄对 闲对\n4,庄\n",
		`[{"winner":"B","pairs":{"banker":true}},{"winner":"P","pairs":{"player":true}},{"winner":"T","pairs":{"player":true,"banker":true}},{"winner":"B"}]`,
		`[{"winner":"B","pairs":["banker"]},{"winner":"P","pairs":["player"]},{"winner":"T","pairs":["player","banker"]},{"winner":"B","pairs":[]}]`,
		"winner=B banker_pair=true\nwinner=P player_pair=1 banker_pair=0\nwinner=T player_pair=yes banker_pair=yes\nwinner=B\n",
	} {
		entries, reading, err := read(file, record.Options{})
		var got []bool
		for _, e := range entries {
			got = append(got, e.PlayerPair, e.BankerPair)
		}
		if letters(entries) != "BPTB" || !slices.Equal(got, []bool{false, true, true, false, true, true, false, false}) {
			t.Errorf("%q: %v (%v %v)", file, got, err, reading)
		}
	}
}

func TestOnlyTheListOfCoupsIsReadFromJSON(t *testing.T) {
	mustReadAs(t, map[string]string{
		`{"predictions":["P","P","P"],"results":["B","P","B"],"accuracy":0.3}`:                       "BPB",
		`{"predicted":["P","P","P"],"actual":["B","P","B"]}`:                                         "BPB",
		`{"now":{"player":["K","9"],"banker":["5","2"]},"history":[{"winner":"B"},{"winner":"B"}]}`:  "BB",
		`[{"hand":1,"winner":"B","log":[]},{"hand":2,"winner":"P","log":[{"hand":1,"winner":"B"}]}]`: "BP",
		`{"sides":["Banker","Player","Tie"],"rounds":[{"winner":"B"},{"winner":"B"}]}`:               "BB",
		`{"table":{"shoe":[1,1,2],"winner":["B","P","B"]},"exported":"today"}`:                       "BP/B",
	})
}

func TestAListThatOnlyRepeatsTheCoupsIsSkipped(t *testing.T) {
	shoe := deal(1, 30)
	list := func(row string) string { return form{row: row, between: ","}.write(shoe) }
	mustReadBack(t, `{"beads":[`+list(`"<win:B/P/T>"`)+`],"rounds":[`+list(`{"n":<n>,"winner":"<win:B/P/T>"}`)+`]}`, record.Options{}, shoe, winner)
}

func TestSharesAndSettingsAreNoCoups(t *testing.T) {
	for _, file := range []string{
		"Banker,0.461\nPlayer,0.443\nTie,0.096\n",
		",Winner,n\n0,Banker,461\n1,Player,443\n2,Tie,96\n",
		"decks,outcome,p\n1,B,.459\n1,P,.446\n1,T,.093\n8,B,.458\n8,P,.446\n8,T,.095\n",
		`[{"outcome":"Banker","probability":0.51},{"outcome":"Player","probability":0.49}]`,
		`{"side":"banker","bankroll":100}`,
		"BP\nBPP\nBPPB\nBPPBT\nBPPBTB\n",
	} {
		if _, reading, err := read(file, record.Options{}); err == nil || !strings.Contains(err.Error(), "found no coups") {
			t.Errorf("%q: %v %v", file, err, reading)
		}
	}
}

func TestATableMayHaveTwoThousandColumnsAndNoMore(t *testing.T) {
	wide := func(columns int) string {
		return "winner" + strings.Repeat(",note", columns-1) + "\n" + strings.Repeat("B"+strings.Repeat(",no", columns-1)+"\n", 3)
	}
	mustReadAs(t, map[string]string{wide(2000): "BBB"})
	if _, _, err := read(wide(2001), record.Options{}); err == nil || !strings.Contains(err.Error(), "limit of 2,000 columns") {
		t.Error(err)
	}
}

func TestEveryRowIsACoupTheHeaderOrAccountedFor(t *testing.T) {
	rows := []string{
		"sep=,", "Friday", "B = Banker", "Hand,Winner,Stake", "1,B,5", "2,,5", "3,X,5", "Hand,Winner,Stake", "# a remark", "Shoe 2", "1,P,5", "Total,,15", "Kept by Ada",
	}
	entries, reading, err := read(strings.Join(rows, "\n"), record.Options{})
	accounted := 1 + len(entries)
	for _, s := range reading.Skipped {
		if s.Why != "column" {
			accounted += s.Count
		}
	}
	if err != nil || letters(entries) != "B?/P" || accounted != len(rows) {
		t.Errorf("%s, and %d of %d rows: %v\n%v", letters(entries), accounted, len(rows), err, reading)
	}
}

func TestCoupsAreFoundPastTheSample(t *testing.T) {
	logins := strings.Repeat(`{"event":"login","user":7}`+"\n", 2100)
	users := `{"users":[` + strings.Repeat(`{"note":"`+strings.Repeat("x", 5000)+`"},`, 900) + `{}],`
	mustReadAs(t, map[string]string{
		logins + `{"winner":"B"}` + "\n" + `{"winner":"P"}`:        "BP",
		users + `"rounds":[{"winner":"B"},{"winner":"P"}]}`:        "BP",
		"winner,stake\n" + strings.Repeat("B,\n", 1100) + "P,25\n": strings.Repeat("B", 1100) + "P",
	})
	entries, _, err := read(strings.Repeat("a remark,so\n", 1100)+"n,winner\n1,B\n2,P\n", record.Options{Header: 1101})
	if letters(entries) != "BP" {
		t.Error(entries, err)
	}
}

func TestCountsBesideOrUnderTheCoupsAreNoneOfThem(t *testing.T) {
	mustReadAs(t, map[string]string{
		"Shoe 1: PPTPBBP (B=2 P=4 T=1)\nShoe 2: BBPBBTP (B=4 P=2 T=1)\n":                "PPTPBBP/BBPBBTP",
		"Hand,Player,Banker,Tie\n1,,X,\n2,X,,\n3,,,X\n4,,,X\nTotal,1,1,2\n":             "BPTT",
		"Result,,Outcome,Count\nB,,Banker,6\nB,,Player,2\nP,,Tie,1\nB\nT\nB\nB\nP\nB\n": "BBPBTBBPB",
	})
}
