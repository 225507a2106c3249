package record_test

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/htmlindex"

	"github.com/baccarat/baccarat/record"
)

// mustReadAs checks the winners that each file gives, with / between shoes and ?
// for a coup that has none.
func mustReadAs(t *testing.T, files map[string]string) {
	t.Helper()
	for file, want := range files {
		entries, reading, err := read(file, record.Options{})
		if got := letters(entries); err != nil || got != want {
			t.Errorf("%.200q: got %s, want %s (%v %v)", file, got, want, err, reading)
		}
	}
}

func TestJSONMayHaveAListForEachField(t *testing.T) {
	for _, shoes := range [][][]dealt{deal(1, 2, 3), deal(2, 60, 70, 65)} {
		for _, list := range []form{{row: "%s", head: "[", foot: "]"}, {row: `"<i>":%s`, head: "{", foot: "}"}} {
			column := func(value string) string {
				return form{head: list.head, row: fmt.Sprintf(list.row, value), between: ",", betweenShoes: ",", foot: list.foot}.write(shoes)
			}
			results := fmt.Sprintf(`"shoe":%s,"winner":%s`, column("<shoe>"), column(`"<win:B/P/T>"`))
			mustReadBack(t, "{"+results+"}", record.Options{}, shoes, winner)
			hands := fmt.Sprintf(`"player":%s,"banker":%s`, column("[<p:quoted/,>]"), column(`"<b>"`))
			mustReadBack(t, "{"+hands+",\n"+results+"}", record.Options{}, shoes, winner|cards)
		}
	}
	mustReadAs(t, map[string]string{
		`{"player":["9","K"],"banker":["5","2"]}`:         "P",
		`{"shoe_a":["B","P","P"],"shoe_z":["P","T","B"]}`: "BPP/PTB",
	})
}

func TestAWinnerInJSONNeedsNoKnownKey(t *testing.T) {
	readShapes(t, []shapeCase{{"JSON", winner, form{
		head: "[", row: `{"shoe":<shoe>,"cards dealt":5,"W":"<win:Banker wins/Player wins/Tie wins>"}`, between: ",", betweenShoes: ",", foot: "]",
	}}})
}

func TestAHandOfTensAndJacksIsNoListOfResults(t *testing.T) {
	mustReadAs(t, map[string]string{
		`[{"player":["9","K"],"banker":["5","2"]},{"player":["T","T","T"],"banker":["K","7"]},{"player":"K 7","banker":"J J J"}]`: "PBP",
		`{"p1":"9","p2":"T","b1":"7","b2":"J","who":"Joueur"}`:                                                                    "P",
		`{"p1":"9♦","p2":"T♠","b1":"7♣","b2":"J♠","who":"Joueur"}`:                                                                "P",
	})
}

func TestAHeaderThatNumbersTheCardsIsNoLogAndNoCoup(t *testing.T) {
	const coups = "9,K,,5,2,,P\n7,K,,4,4,,B\n"
	mustReadAs(t, map[string]string{
		"Player Hand 1,Player Hand 2,Player Hand 3,Banker Hand 1,Banker Hand 2,Banker Hand 3,Result\n" + coups: "PB",
		"Player,,,Banker,,,Result\n1,2,3,1,2,3,\n" + coups:                                                     "PB",
	})
}

func TestACoupThatStartsWithABetOrAJackIsNoRowOfSums(t *testing.T) {
	mustReadAs(t, map[string]string{
		"Bet on,Hand,Winner\nBanker,1,B\nBanker,2,Bnaker\nPlayer,3,P\nBanker,4,\nPlayer,5,T\nBanker,6,B\n": "B?PTB",
		"p1,p2,p3,b1,b2,b3\n9,K,,5,2,\nJ,8,,5,Z,\n7,K,,4,4,\n":                                             "P?B",
		"player,pts,banker\n9♠ K♠,9,5♠ 2♠\n♣J ♥K,0,5♠ Z\n7♠ K♠,7,4♠ 4♦\n":                                  "P?B",
		"Bet on,Stake,Player total,Banker total\nBanker,10,7,5\nPlayer,20,3,9\nBanker,10,4,4\n":            "PBT",
		"Bet on,Stake,Player,Banker\nBanker,10,9 K,5 2\nBanker,20,9 Z,5 2\nPlayer,10,K 7,4 4\n":            "P?B",
	})
}

func TestATimeBeforeTheWinnerDoesNotMakeATableALog(t *testing.T) {
	for _, mark := range []string{",", ";", "|", "\t"} {
		t.Run(mark, func(t *testing.T) {
			apart := func(line string) string { return strings.ReplaceAll(line, ",", mark) }
			f := table(apart("Shoe,Time,Winner,Player,Banker"), apart("<shoe>,<time>,<win:Banker/Player/Tie>,<p:rank>,<b:rank>"))
			readShapes(t, []shapeCase{{"ranks", winner | cards, f}})
		})
	}
}

func TestAGarbledRowStartsNoShoe(t *testing.T) {
	mustReadAs(t, map[string]string{"shoe,coup,winner\n1,1,B\n1,2,P\ngarbage here\n1,4,T\n2,1,B\n": "BP?T/B"})
}

func TestARowWithACellTooManyGivesNoCards(t *testing.T) {
	const good = "9h Kd,5s 2c,player\n"
	entries, _, err := read("player,banker,winner\n"+good+good+"9h,Kd,5s 2c,player\n"+good, record.Options{})
	if err != nil || !strings.Contains(fmt.Sprint(entries[2].Unreadable), "more cells than the header") || entries[2].Cards.Player != nil {
		t.Errorf("%v %+v", err, entries)
	}
}

func TestShoesMayBeNamedSeldomOrByLetters(t *testing.T) {
	mustReadAs(t, map[string]string{
		"shoe,player total,banker total\n1,7,5\n,3,9\n,4,4\n2,8,1\n,0,6\n":                  "PBT/PB",
		"shoe,result\n" + strings.Repeat("A,P\nA,B\n", 6) + strings.Repeat("B,B\nB,P\n", 7): strings.Repeat("PB", 6) + "/" + strings.Repeat("BP", 7),
	})
}

func TestTotalsThatKeepTheirTensAreReadSoThatTheAuditSeesThem(t *testing.T) {
	for _, file := range []string{
		"player total,banker total,winner\n" + strings.Repeat("17,15,P\n13,9,B\n14,14,T\n", 2),
		"player,banker,PT,winner\n" + strings.Repeat("9 8,K 6,17,P\n9 9,K 6,18,P\n", 3),
	} {
		if entries, reading, err := read(file, record.Options{}); err != nil || entries[0].PlayerTotal != 17 {
			t.Errorf("%q: %v %v", file, err, reading)
		}
	}
}

func TestTwoCardsThatBecameADateAreReadAndSaidSo(t *testing.T) {
	for _, date := range []string{"7-Feb", "02-Jul", "07-févr.", "2-juil", "7月2日", "07월 02일"} {
		entries, reading, err := read("player;banker\nK-7;4-4\n"+date+";K-6\nQ-9;J-2\n", record.Options{})
		if err != nil || entries[1].Cards.Player.Total() != 9 || !strings.Contains(reading.String(), "each date") {
			t.Errorf("%s: %v %v", date, err, reading)
		}
	}
}

func TestAShoeOnOneLineTellsItsLegacyEncoding(t *testing.T) {
	for name, results := range map[string]string{"gb18030": "庄闲和", "big5": "莊、閒、和、"} {
		encoding, _ := htmlindex.Get(name)
		file, _ := encoding.NewEncoder().String(strings.Repeat(results, 25))
		mustReadAs(t, map[string]string{file: strings.Repeat("BPT", 25)})
	}
}

func TestAHeaderKeepsItsMeaningBesideAQualifier(t *testing.T) {
	readShapes(t, []shapeCase{
		{"names", winner | cards, table("Shoe name,Players hand,Bankers hand,winner_name", "x<shoe>x,<p>,<b>,<win:B/P/T>")},
		{"tables", winner, table("Table shoe,table_result", "<shoe>,<win:バ/プ/タ>")},
	})
}

func TestFirstCoupsThatDifferFromTheRestAreNoHeaderAndNoTitle(t *testing.T) {
	mustReadAs(t, map[string]string{
		"shoe,result,big eye,small road\n1,P,R,R\n1,P,B,R\n1,B,R,R\n" + strings.Repeat("1,B,B,B\n", 5): "PPBBBBBB",
		"shoe,result,big eye,small road\n1,P,B,B\n1,B,B,B\n" + strings.Repeat("1,T,R,R\n", 3):          "PBTTT",
	})
}

func TestOutcomesMayStandUnderOneMergedHeader(t *testing.T) {
	readShapes(t, []shapeCase{{"letters", winner, table("Hand,Result,,\n,Player,Banker,Tie", "<n>,<win:/P/>,<win:B//>,<win://T>")}})
}

func TestStakesAndADealersInitialsAreNoPartOfTheCoup(t *testing.T) {
	readShapes(t, []shapeCase{
		{"stakes", winner, table("Shoe,Winner,Player,Banker", "<shoe>,<win:B/P/T>,<bet:5/0>,<bet:0/5>")},
		{"initials", cards, table("Shoe,Dealer,Player,Banker", "<shoe>,JK,<p>,<b>")},
	})
}

func TestATitleOrALegendThatNamesTheHandsIsNoShoe(t *testing.T) {
	mustReadAs(t, map[string]string{
		"B = Banker, P = Player, T = Tie\nBPPBT\nPPB\n":                     "BPPBT/PPB",
		"Key: B=Banker, P=Player\nHand,Winner\n1,B\n2,T,T = Tie\nT = Tie\n": "BT",
		"Banker vs Player\nBPPBT\nPPB\n":                                    "BPPBT/PPB",
		"Banker vs Player, table B\nBPPBT\nPPB\n":                           "BPPBT/PPB",
	})
}

func TestUnnamedCardsAreFoundThoughBankerNeverDraws(t *testing.T) {
	file := table("", "<p1:value>,<p2:value>,<p3:value/>,<b1:value>,<b2:value>,,<win:B/P/T>").write(deal(4, 70))
	if entries, reading, err := read(file, record.Options{}); err != nil || !entries[0].HasCards() {
		t.Errorf("%v %v", err, reading)
	}
}

func TestANullAmongTheCoupsIsReported(t *testing.T) {
	_, reading, err := read("[{\"winner\":\"B\"},\nnull,{\"winner\":\"P\"}]", record.Options{})
	if err != nil || !strings.HasSuffix(reading.String(), "Skipped 1 row with no result: line 2.") {
		t.Errorf("%v %v", err, reading)
	}
}

func TestARowOfHalfACoupOrOfTwoIsRefused(t *testing.T) {
	for file, cause := range map[string]string{
		table("coup,side,cards", "<n>,player,<p>\n<n>,banker,<b>").write(deal(1, 9)): "a row of its own",
		"Player,Banker,,Player,Banker\n9 K,5 2,,K 7,4 4\n8 K,5 2,,K 6,4 5\n":         "side by side",
	} {
		if _, reading, err := read(file, record.Options{}); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: error %v, want %q (%v)", file, err, cause, reading)
		}
	}
}
