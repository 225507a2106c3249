package record_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/baccarat/baccarat/record"
)

type shapeCase struct {
	name  string
	holds int
	form  form
}

// Each shape is tried on a short record, and on one that runs past the sample.
func readShapes(t *testing.T, cases []shapeCase) {
	long := make([]int, 15)
	for i := range long {
		long[i] = 66 + i%5
	}
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			for _, shoes := range [][][]dealt{deal(1, 20, 20), deal(2, 31, 24, 28), deal(3, long...)} {
				mustReadBack(t, c.form.write(shoes), record.Options{}, shoes, c.holds)
			}
		})
	}
}

func table(header, row string) form {
	if header != "" {
		header += "\n"
	}
	return form{head: header, row: row + "\n"}
}

func (f form) withFoot(foot string) form {
	f.foot = foot
	return f
}

func TestColumnsAreKnownByTheirHeaders(t *testing.T) {
	readShapes(t, []shapeCase{
		{"snake case", winner | cards | totals, table("shoe_id,hand_no,player_cards,banker_cards,player_score,banker_score,outcome", "<shoe>,<n>,<p>,<b>,<pt>,<bt>,<win:BANKER_WIN/PLAYER_WIN/TIE>")},
		{"camel case", winner | cards | totals, table("roundId\tshoeNumber\tbankerHand\tplayerHand\tbankerValue\tplayerValue\twinner", "<i>\t<shoe>\t<b:sign>\t<p:sign>\t<bt>\t<pt>\t<win:BankerWins/PlayerWins/Tie>")},
		{"run together", cards | totals, table("SHOENO;PCARDS;BCARDS;PTOTAL;BTOTAL", "<shoe>;<p:rank/,>;<b:rank/,>;<pt>;<bt>")},
		{"French", winner | cards | totals, table("N° sabot;Main;Cartes joueur;Cartes banque;Points joueur;Points banque;Vainqueur", "<shoe>;<n>;<p:french>;<b:french>;<pt>;<bt>;<win:Banque/Joueur/Égalité>")},
		{"French letters", winner, table("Coup;Résultat", "<n>;<win:B/J/E>")},
		{"Spanish", winner | totals, table("Zapato,Mano,Puntos jugador,Puntos banca,Ganador", "<shoe>,<n>,<pt>,<bt>,<win:Gana la banca/Gana el jugador/Empate>")},
		{"Spanish letters", winner | totals, table("Mano,Punto,Banca,Resultado", "<n>,<pt>,<bt>,<win:B/P/E>")},
		{"simplified Chinese", winner | cards | totals, table("靴号,局号,闲家牌,庄家牌,闲点数,庄点数,下注,结果", "<shoe>,<n>,<p:chinese>,<b:chinese>,<pt>,<bt>,<bet:庄/闲>,<win:庄赢/闲赢/和局>")},
		{"Chinese card columns", cards, table("局数,闲1,闲2,闲补牌,庄1,庄2,庄补牌", "<n>,<p1:rank>,<p2:rank>,<p3:rank/无>,<b1:rank>,<b2:rank>,<b3:rank/无>")},
		{"Japanese", winner | cards, table("シュー,ゲーム,プレイヤーのカード,バンカーのカード,勝敗", "<shoe>,<n>,<p:rank>,<b:rank>,<win:バンカーの勝ち/プレイヤーの勝ち/引き分け>")},
		{"Korean", winner | totals, table("슈,회차,플레이어 점수,뱅커 점수,결과", "<shoe>,<n>,<pt>,<bt>,<win:뱅커 승/플레이어 승/타이>")},
		{"totals alone", totals, table("Hand,Banker,Player", "<n>,<bt>,<pt>")},
		{"counts of cards beside totals", winner | totals, table("shoe,player_total,banker_total,player_cards,banker_cards,natural,winner", "<shoe>,<pt>,<bt>,<pn>,<bn>,false,<win:banker/player/tie>")},
		{"a player's name", winner | cards, table("Round,Player,Dealer,Player hand,Banker hand,Won", "<n>,Ada,Sam,<p>,<b>,<win:B/P/T>")},
		{"ticks", winner, table("Hand,Player,Banker,Tie", "<n>,<win:/x/>,<win:x//>,<win://x>")},
		{"circles and crosses", winner, table("회차,플레이어,뱅커,타이", "<n>,<win:X/O/X>,<win:O/X/X>,<win:×/×/○>")},
		{"opening cards", winner | cards, table("Shoe,Player Initial,Banker Initial,Player Third,Banker Third,Winner", "<shoe>,<p1> <p2>,<b1> <b2>,<p3:/>,<b3:/>,<win:B/P/T>")},
		{"letters as ticks", winner, table("#,B,P,T", "<n>,<win:B//>,<win:/P/>,<win://T>")},
		{"ones and zeros", winner | totals, table("shoe,player_total,banker_total,player_win,banker_win,tie", "<shoe>,<pt>,<bt>,<win:0/1/0>,<win:1/0/0>,<win:0/0/1>")},
		{"two header rows", winner | cards | totals, table("Table 4\n\n,,Player,,,,Banker,,,,\nShoe,Hand,Card 1,Card 2,Card 3,Total,Card 1,Card 2,Card 3,Total,Winner",
			"<shoe>,<n>,<p1>,<p2>,<p3:/>,<pt>,<b1>,<b2>,<b3:/>,<bt>,<win:B/P/T>")},
		{"merged header", winner | cards, table("Hand,Player,,,Banker,,,Result", "<n>,<p1:rank>,<p2:rank>,<p3:rank/>,<b1:rank>,<b2:rank>,<b3:rank/>,<win:B/P/T>")},
		{"a Markdown table", winner | cards, table("# Friday\n\n| # | Player | Banker | Result |\n|---|---|---|:-:|", "| <n> | <p:sign> | <b:sign> | **<win:Banker/Player/Tie>** |")},
		{"aligned text", winner | cards, table("Coup   Player     Banker     Winner", "  <n>   <p>    <b>    <win:Banker/Player/Tie>")},
		{"single spaces", winner | totals, table("shoe hand player banker result", "<shoe> <n> <pt> <bt> <win:B/P/T>")},
	})
}

func TestCardsAreReadInEveryUsualSpelling(t *testing.T) {
	six := func(style, padding string) form {
		row := "<shoe>,<p1:S>,<p2:S>,<p3:S/X>,<b1:S>,<b2:S>,<b3:S/X>"
		return table("Shoe,Player 1,Player 2,Player 3,Banker 1,Banker 2,Banker 3", strings.NewReplacer("S", style, "X", padding).Replace(row))
	}
	hands := func(cell string) form {
		return table("shoe,player cards,banker cards", "<shoe>,"+strings.ReplaceAll(cell, "H", "p")+","+strings.ReplaceAll(cell, "H", "b"))
	}
	readShapes(t, []shapeCase{
		{"a dash for no card", cards, six("rank", "-")},
		{"x for no card", cards, six("value", "x")},
		{"-1 for no card", cards, six("value", "-1")},
		{"NaN for no card", cards, six("float", "NaN")},
		{"0 for no card beside 1 to 13", cards, six("number", "0")},
		{"0 for no card and for a ten", cards, six("value", "0")},
		{"suit first", cards, six("leading", "None")},
		{"numbered from 0", cards, table("shoe,p_0,p_1,p_2,b_0,b_1,b_2", "<shoe>,<p1>,<p2>,<p3:/>,<b1>,<b2>,<b3:/>")},
		{"first, second, third", cards, table("Shoe,Player First,Banker First,Player Second,Banker Second,Player Third,Banker Third", "<shoe>,<p1>,<b1>,<p2>,<b2>,<p3:/>,<b3:/>")},
		{"the third card apart", cards, table("shoe,player,banker,player draw,banker draw", "<shoe>,<p1> <p2>,<b1> <b2>,<p3:/>,<b3:/>")},
		{"the third card twice", cards, table("shoe,player,banker,player_third,banker_third", "<shoe>,<p>,<b>,<p3:/>,<b3:/>")},
		{"packed with suits", cards, hands("<H:/>")},
		{"packed ranks", cards, hands("<H:rank/>")},
		{"packed values", cards, hands("<H:value/>")},
		{"1 to 13", cards, hands("<H:number/|>")},
		{"sums", cards, hands("<H:value/+>")},
		{"in words", cards, hands(`"<H:words/, >"`)},
		{"a Python list", cards, hands(`"[<H:python/, >]"`)},
		{"a list with no quotes", cards, hands(`[<H:value/, >]`)},
		{"padded in one cell", cards, hands(`<H1:rank> <H2:rank> <H3:rank/x>`)},
		{"with the total after", cards | totals, hands("<H:sign> (<Ht>)")},
		{"with the total before", cards | totals, hands("<Ht> (<H:rank>)")},
	})
}

func TestColumnsAreKnownByWhatTheyHold(t *testing.T) {
	readShapes(t, []shapeCase{
		{"no header", winner | cards, table("", "<shoe>,<n>,<p>,<b>,<win:banker/player/tie>")},
		{"no header, Banker first", winner | cards | totals, table("", "<win:B/P/T>;<b:rank/->;<bt>;<p:rank/->;<pt>;<n>")},
		{"no header and no winner", cards, table("", "<shoe>\t<b>\t<p>")},
		{"no header, totals", winner | totals, table("", "<n>,<bt>,<pt>,<win:Banker/Player/Tie>,<money>")},
		{"no header, card columns", winner | cards | totals, table("", "<bt>,<pt>,<p1:value>,<p2:value>,<p3:value/>,<b1:value>,<b2:value>,<b3:value/>,<win:B/P/T>,<shoe>")},
		{"no header, a bet beside the winner", winner | cards, table("", "<time>,<n>,<bet:B/P>,<p>,<b>,<win:B/P/T>")},
		{"dealing order", winner | cards, table("game,c1,c2,c3,c4,c5,c6,who", "<n>,<p1>,<b1>,<p2>,<b2>,<p3:/>,<b3:/>,<win:B/P/T>")},
		{"odd names", winner | cards, table("batch,step,lhs,rhs,verdict", "<shoe>,<i>,<p>,<b>,<win:B/P/T>")},
		{"names in German", winner | cards, table("Schlitten;Spiel;Spieler;Bank;Sieger", "<shoe>;<n>;<p>;<b>;<win:Banker/Player/Tie>")},
		{"letters for names", winner, table("a,b,c", "<shoe>,<n>,<win:B/P/T>")},
		{"a score in one cell", winner | totals, table("Hand,Score,Winner", "<n>,<bt>-<pt>,<win:B/P/T>")},
		{"a score after the winner", winner, table("Hand,Result", "<n>,<win:Banker wins/Player wins/Tie> <bt>-<pt>")},
		{"odd names for totals", totals, table("shoe,banker_tally,player_tally", "<shoe>,<bt>,<pt>")},
		{"the winner said twice", winner, table("Hand,Result", "<n>,<win:Banker (B)/閒 Player/Tie>")},
		{"hands between spaces", winner | cards, table("", "<n> <p> / <b> <win:B/P/T>")},
		{"codes that the totals explain", winner | totals, table("shoe,player_total,banker_total,result", "<shoe>,<pt>,<bt>,<win:2/1/0>")},
		{"both hands named in a cell", winner | cards, table("round,cards,winner", `<n>,"B:<b:/,> P:<p:/,>",<win:B/P/T>`)},
		{"both hands with dashes", winner | cards, table("round,cards,winner", "<n>,<p:rank/-> vs <b:rank/->,<win:B/P/T>")},
		{"named shoes", winner, table("Session,Result", "S<shoe>,<win:b/p/t>")},
		{"labelled numbers", winner, table("", "Shoe <shoe>,Round <n>,<win:Banker/Player/Tie>")},
	})
}

func TestWhatIsKeptBesideTheCoupsIsPassedOver(t *testing.T) {
	readShapes(t, []shapeCase{
		{"bets and balances", winner, table("Time,Shoe,Bet on,Stake,Winner,Result,Balance", "<time>,<shoe>,<bet:Banker/Player>,5,<win:Banker/Player/Tie>,<bet:Win/Lose>,<money>")},
		{"an oddly named bet", winner, table("Hand,Side,Outcome", "<n>,<bet:B/P>,<win:B/P/T>")},
		{"a bet that totals show up", winner | totals, table("n,mine,theirs,player,banker", "<n>,<bet:B/P>,<win:B/P/T>,<pt>,<bt>")},
		{"pairs", winner, table("shoe,result,pair,player_pair,banker_pair", "<shoe>,<win:B/P/T>,<bet:BP/>,0,1")},
		{"running counts", winner, table("Hand,Result,Banker total,Player total", "<n>,<win:B/P/T>,<n>,<n>")},
		{"details on top", winner, table("Casino,Grand\nDecks,8\nExported,2024-03-09\n\nShoe,Hand,Winner", "<shoe>,<n>,<win:B/P/T>")},
		{"sums at the foot", winner | cards, table("shoe,coup,player,banker,winner", "<shoe>,<n>,<p>,<b>,<win:B/P/T>").withFoot("\nTotal,40,,,\nBanker wins,20\n,,,Player,14\nTies: 6\n")},
		{"sums in the winner's column", winner, table("Hand,Result,Net", "<n>,<win:Banker/Player/Tie>,<money>").withFoot("\nSummary\n,Banker,20\n,Player,14\n,Tie,6\n")},
		{"sums with no heading", winner, table("Hand,Result,Net", "<n>,<win:Banker/Player/Tie>,<money>").withFoot(",,\n,Banker,20\n,Player,14\n,Tie,6\n")},
		{"sums under totals", winner | totals, table("Hand,Player,Banker,Winner", "<n>,<pt>,<bt>,<win:B/P/T>").withFoot("Average,5.1,4.9,\n合计,200,190,\n")},
		{"sums under ticks", winner, table("Hand,Player,Banker,Tie", "<n>,<win:/1/>,<win:1//>,<win://1>").withFoot("Total,14,20,6\n")},
		{"sums under a list", winner, form{head: "Result\n", row: "<win:B/P/T>\n", close: "E\n", foot: "Banker,20\nPlayer,14\nTies: 6\n"}},
		{"sums in the shoe's column", winner, table("Shoe,Result", "<shoe>,<win:B/P/T>").withFoot("Banker,20\nPlayer,14\n")},
		{"coups that look like sums", winner, form{head: "Winner,Stake,Shoe\n", row: "<win:Banker/Player/Tie>,25,<shoe>\n", close: "Total,500,\n"}},
		{"a remark at the foot", winner, table("Hand,Result", "<n>,<win:B/P/T>").withFoot("\nKept by Ada\n")},
		{"numbered rows not yet filled", winner, table("Hand,Result", "<n>,<win:B/P/T>").withFoot("81,\n82,\n")},
		{"a row for each stake", winner, table("round,user,bet,winner", "<n>,x,<bet:B/P>,<win:B/P/T>\n<n>,y,T,<win:B/P/T>")},
		{"sums under a heading", winner, form{head: "Result,Bet\n", row: "<win:Banker/Player/Tie>,10\n", close: "E\n", foot: "\nTotals\nBanker,28\nPlayer,26\nTie,6\n"}},
		{"sums in words", winner, form{open: "Shoe <shoe>\n", row: "<win:Banker wins!/Player wins!/Tie!>\n", foot: "\nFinal results\nBanker wins: 18 (45%)\nTies: 4\n"}},
		{"a stray quote", winner, table("Hand,Note,Result", `<n>,<bet:"oops/5' 2" tall>,<win:B/P/T>`)},
	})
}

func TestShoesAreFoundHoweverTheyAreMarked(t *testing.T) {
	readShapes(t, []shapeCase{
		{"named once", winner, form{head: "Shoe,Result\n", open: "<shoe>", row: ",<win:B/P/T>\n"}},
		{"headings", winner | cards, form{head: "Player,Banker,Winner\n", open: "Shoe <shoe>,,\n", row: "<p>,<b>,<win:B/P/T>\n"}},
		{"a table for each", winner | cards, form{open: "Shoe <shoe>\nPlayer,Banker,Winner\n", row: "<p>,<b>,<win:B/P/T>\n", close: "\n"}},
		{"a subtotal for each", winner, form{head: "Shoe,Hand,Result\n", row: "<shoe>,<n>,<win:B/P/T>\n", close: "Shoe <shoe> total,20,\n"}},
		{"a column with end marks", winner, form{row: "<win:B/P/T>\n", close: "E\n", foot: "END\n"}},
		{"a column with rules", winner, form{head: "Result\n", row: "<win:Banker/Player/Tie>\n", close: "--- end of shoe ---\n"}},
		{"a column with headings", winner, form{open: "Shoe <shoe>\n", row: "<win:庄/闲/和>\n"}},
		{"end marks in a table", winner | totals, form{head: "player,banker,result\n", row: "<pt>,<bt>,<win:B/P/T>\n", close: ",,END\n"}},
		{"empty rows", winner, form{row: "<win:B/P/T>\n", betweenShoes: "\n"}},
		{"a tick for a new shoe", winner, form{head: "new_shoe,result\n", open: "1", row: ",<win:B/P/T>\n"}},
		{"small letters", winner, form{row: "<win:b/p/t>", close: "\r"}},
		{"spaces", winner, form{row: "<win:B/P/T>", between: " ", close: "\n"}},
		{"words", winner, form{row: "<win:Banker/Player/Tie>", between: ", ", close: "\n"}},
		{"Chinese", winner, form{open: "第<shoe>靴：", row: "<win:莊/閒/和>", close: "\n"}},
		{"Korean", winner, form{row: "<win:뱅/플/타>", close: "\n"}},
		{"Japanese", winner, form{row: "<win:バンカー/プレイヤー/タイ>", between: "、", close: "\n"}},
		{"French letters", winner, form{row: "<win:B/J/E>", close: "\n"}},
		{"labels", winner, form{head: "My Player vs Banker notes\n# from Friday\n", open: "Shoe <shoe>: ", row: "<win:B/P/T>", close: "\n", foot: "Banker: 20, Player: 14, Tie: 6\n"}},
		{"a cell for each", winner, form{head: "Shoe,Date,Results,Banker,Player,Tie\n", open: "<shoe>,<time>,", row: "<win:B/P/T>", close: ",9,8,3\n"}},
		{"a quoted list for each", winner, form{head: "id,sequence\n", open: `<shoe>,"`, row: "<win:B/P/T>", between: ",", close: "\"\n"}},
		{"a row of cells", winner, form{head: "Shoe,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20\n", open: "<shoe>,", row: "<win:B/P/T>", between: ",", close: "\n"}},
		{"a row of cells under one name", winner, form{head: "Shoe,Results\n", open: "<shoe>,", row: "<win:B/P/T>", between: ",", close: "\n"}},
		{"a row of cells with no header", winner, form{open: "<shoe>;", row: "<win:B/P/T>", between: ";", close: ";;\n"}},
		{"one line with end marks", winner, form{row: "<win:B/P/T>", close: "E"}},
		{"headings over lines", winner, form{open: "Shoe <shoe>\n", row: "<win:B/P/T><bet:/ >", close: "\n\n"}},
		{"Python lists", winner, form{open: "[", row: "'<win:B/P/T>'", between: ", ", close: "]\n"}},
	})
}

// upright writes a shoe in each column.
func upright(shoes [][]dealt, header, first string) string {
	var b strings.Builder
	for n := 0; ; n++ {
		var cells []string
		filled := n == 0
		for _, shoe := range shoes {
			switch {
			case n == 0:
				cells = append(cells, shoe[0].fill(header))
			case n <= len(shoe):
				cells, filled = append(cells, shoe[n-1].fill("<win:B/P/T>")), true
			default:
				cells = append(cells, "")
			}
		}
		if !filled {
			return b.String()
		}
		if first != "" && n == 0 {
			b.WriteString(first + ",")
		} else if first != "" {
			fmt.Fprintf(&b, "%d,", n)
		}
		b.WriteString(strings.Join(cells, ",") + "\n")
	}
}

func TestAShoeMayTakeAColumn(t *testing.T) {
	two, many := deal(4, 20, 24), deal(5, 60, 64, 58, 66, 61, 59, 70)
	mustReadBack(t, upright(two, "Shoe <shoe>", ""), record.Options{}, two, winner)
	mustReadBack(t, upright(two, "shoe_<shoe>", "Hand"), record.Options{}, two, winner)
	mustReadBack(t, upright(two, "S<shoe>", "Hand"), record.Options{}, two, winner)
	mustReadBack(t, upright(two, "", ""), record.Options{ShoePer: "column"}, two, winner)
	mustReadBack(t, upright(many, "<shoe>", "Hand"), record.Options{}, many, winner)
	mustReadBack(t, upright(many, "", ""), record.Options{}, many, winner)
}

func TestCoupsAreFoundAnywhereInJSON(t *testing.T) {
	const plain = `{"player":[<p:quoted/,>],"banker":[<b:quoted/,>],"winner":"<win:banker/player/tie>"}`
	list := func(head, row, foot string) form {
		return form{head: head, row: row, between: ",\n", betweenShoes: ",\n", foot: foot}
	}
	nested := func(head, open, row, shut, foot string) form {
		return form{head: head, open: open, row: row, between: ",", close: shut, betweenShoes: ",", foot: foot}
	}
	readShapes(t, []shapeCase{
		{"lines", winner | cards | totals, table("", `{"shoe":<shoe>,"player":[<p:quoted/,>],"banker":[<b:quoted/,>],"player_total":<pt>,"banker_total":<bt>,"winner":"<win:banker/player/tie>","natural":false,"net":{"banker":"0.00"}}`)},
		{"lines of shoes", winner | cards, form{open: `{"id":"x<shoe>","coups":[`, row: plain, between: ",", close: "]}\n"}},
		{"lines of events", winner | cards, form{open: `{"event":"shuffle","shoe":<shoe>}` + "\n", row: `{"event":"bet","on":"<bet:banker/player>","amount":5}` + "\n" + `{"event":"coup",` + plain[1:] + "\n"}},
		{"shoes that hold coups", winner | cards, nested(`{"casino":"Grand","players":[{"name":"Ada"}],"shoes":[`, `{"shoe":<shoe>,"burn":["Kh","2c"],"rounds":[`, plain, `],"summary":{"banker":9,"player":8}}`, `],"version":2}`)},
		{"lists in a list", winner | cards, nested("[", "[", plain, "]", "]")},
		{"card objects", cards | totals, list(`{"data":[`, `{"round":<n>,"player":{"cards":[<p:object/,>],"total":<pt>},"banker":{"cards":[<b:object/,>],"total":<bt>}}`, "]}")},
		{"numbers for suits", cards, list("[", `{"shoeId":<shoe>,"playerHand":[<p:numeric/,>],"bankerHand":[<b:numeric/,>]}`, "]")},
		{"values", cards, list("// exported\n[", `{"shoe":"<shoe>","p":[<p:value/,>],"b":[<b:value/,>]}`, "]")},
		{"grouped by kind", winner | cards | totals, list("[", `{"shoe":<shoe>,"hands":{"player":"<p>","banker":"<b>"},"score":{"player":<pt>,"banker":<bt>},"result":{"winner":"<win:B/P/T>","pair":false}}`, "]")},
		{"a list of hands", cards, list("[", `{"shoe":<shoe>,"hands":[{"side":"banker","cards":[<b:quoted/,>]},{"side":"player","cards":[<p:quoted/,>]}]}`, "]")},
		{"bets in each coup", winner | totals, list("[", `{"bets":[{"on":"<bet:banker/player>","result":"win"}],"hand":<n>,"playerScore":<pt>,"bankerScore":<bt>,"outcome":"<win:Banker/Player/Tie>"}`, "]")},
		{"a card for each key", cards, list("[", `{"shoe":<shoe>,"p1":<p1:quoted>,"p2":<p2:quoted>,"p3":<p3:quoted/null>,"b1":<b1:quoted>,"b2":<b2:quoted>,"b3":<b3:quoted/null>}`, "]")},
		{"odd keys", winner | cards, list("```json\n[", `{"k":<n>,"lhs":[<p:quoted/,>],"rhs":[<b:quoted/,>],"w":"<win:B/P/T>"}`, "]\n```\n")},
		{"rows of a table", winner | cards, list(`[["shoe","player","banker","winner"],`, `[<shoe>,"<p>","<b>","<win:B/P/T>"]`, "]")},
		{"pairs of hands", cards, nested("[", "[", `[[<p:quoted/,>],[<b:quoted/,>]]`, "]", "]")},
		{"keyed by number", winner | cards, nested("{", `"shoe <shoe>":{`, `"<n>":`+plain, "}", "}")},
		{"keyed by ids that spell words", winner | cards, list(`{"rounds":{`, `"<bet:b/c>4d<i>p":{"shoe":<shoe>,`+plain[1:], "}}")},
		{"events of two kinds", winner, table("", `{"type":"bet","shoe":<shoe>,"side":"<bet:banker/player>"}`+"\n"+`{"type":"result","shoe":<shoe>,"side":"<win:banker/player/tie>"}`)},
		{"keyed by id", winner | cards, list("{", `"-Nx<i>f":{"shoe":<shoe>,`+plain[1:], "}")},
		{"lists of results", winner, nested(`{"shoes":[`, `{"id":<shoe>,"results":[`, `"<win:B/P/T>"`, "]}", "]}")},
		{"bare lists of results", winner, nested("[", "[", `"<win:Banker/Player/Tie>"`, "]", "]")},
		{"strings of results", winner, form{head: "[", open: `"`, row: "<win:B/P/T>", close: `"`, betweenShoes: ",", foot: "]"}},
		{"named strings of results", winner, form{open: `{"shoe":<shoe>,"results":"`, row: "<win:B/P/T>", close: "\"}\n"}},
	})
}

func TestEnginesLogsAreRead(t *testing.T) {
	readShapes(t, []shapeCase{
		{"keys and values", winner | cards | totals, table("", "<time> INFO table=7 shoe=<shoe> round=<n> player=[<p:/,>] banker=[<b:/,>] player_total=<pt> banker_total=<bt> bet=<bet:banker/player> winner=<win:BANKER/PLAYER/TIE>")},
		{"sentences", winner | cards | totals, table("Starting the engine", "Hand <n>: Player <p:sign> (<pt>), Banker <b:sign> (<bt>) -> <win:Banker wins/Player wins/Tie>")},
		{"short", winner | cards, table("", "[<time>] #<n> P: <p> | B: <b> | <win:B/P/T>")},
		{"numbered lines", winner | cards, table("", "<n>. player <p> vs banker <b> <win:B/P/T>")},
		{"totals", winner | totals, table("", "Round <n>: Player <pt> - Banker <bt> => <win:Banker/Player/Tie>")},
		{"winners", winner, table("", "[<time>] game <n> result: <win:Banker/Player/Tie>")},
		{"Python", winner | cards, table("", "{'shoe': <shoe>, 'player': [<p:python/, >], 'banker': [<b:python/, >], 'winner': '<win:B/P/T>'}")},
		{"JSON after a prefix", winner | cards, table("", `<time> DEBUG {"shoe":<shoe>,"playerCards":[<p:quoted/,>],"bankerCards":[<b:quoted/,>],"result":"<win:banker/player/tie>"}`)},
		{"several lines", winner | cards | totals, form{
			open: "=== New shoe ===\n", foot: "Banker wins: 20\nPlayer wins: 14\n",
			row: "Round <i>\nPlayer's hand: <p:words/, >  Total: <pt>\nBanker's hand: <b:words/, >  Total: <bt>\n<win:Banker wins!/Player wins!/It's a tie.>\nBalance: <money>\n\n",
		}},
		{"draws told apart", winner | cards, form{
			open: "Shuffling shoe <shoe>\n",
			row:  "Player: <p1> <p2>\nBanker: <b1> <b2>\nPlayer draws <p3:/nothing>\nBanker draws <b3:/nothing>\nResult: <win:Banker/Player/Tie>\n",
		}},
		{"a line for each hand", winner | totals, form{open: "New shoe\n", row: "You bet $10 on <bet:Banker/Player>\nPlayer has <pt>\nBanker score is <bt>\n<win:Banker wins!/Player wins!/Tie!>\n\n"}},
		{"bets and winners", winner, form{open: "New shoe\n", row: "Bet on Player, Banker or Tie?\nBet: <bet:Banker/Player>\nWinner: <win:Banker/Player/Tie>\n\n"}},
		{"running counts", winner, table("", "Hand <n>: <win:Banker wins/Player wins/Tie>! (Player wins: <n>, Banker wins: <i>)")},
		{"objects printed", winner | cards, table("", "Result(shoe=<shoe>, player=[<p:python/, >], banker=[<b:python/, >], winner='<win:B/P/T>')")},
		{"Chinese totals", winner | cards | totals, table("", "第<n>局 闲:<p:sign> <pt>点 庄:<b:sign> <bt>点 <win:庄赢/闲赢/和局>")},
		{"Chinese", winner | cards, table("", "第<n>局 闲：<p:rank> 庄：<b:rank> 结果：<win:庄/闲/和>")},
	})
}
