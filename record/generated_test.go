package record_test

import (
	"cmp"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/baccarat/baccarat/record"
)

var generated = flag.Int("files", 300, "how many files to generate")

// A file is right if it reads as the coups that were written, and asked if a choice of
// its question does. Any other reading is a misreading, and any other error a refusal.
func TestGeneratedFilesAreReadRightOrAskedAbout(t *testing.T) {
	counts := map[string]int{}
	for seed := range *generated {
		m := newMaker(seed)
		file := m.write(t)
		verdict, why := m.judge(file, record.Options{}, 3)
		if counts[verdict]++; verdict != "right" && verdict != "asked" && counts[verdict] <= 10 {
			t.Errorf("file %d (%s) is %s: %s\n%.400s", seed, m.container, verdict, why, cmp.Or(m.table, file))
		}
	}
	t.Logf("of %d files: %d right, %d asked, %d refused, %d misread", *generated, counts["right"], counts["asked"], counts["refused"], counts["misread"])
	if 5*counts["asked"] > *generated {
		t.Error("ordinary files should need no answer")
	}
}

func (m *maker) judge(file string, options record.Options, questions int) (verdict, why string) {
	entries, reading, err := read(file, options)
	if question, ok := errors.AsType[*record.Question](err); ok && questions > 0 {
		for _, choice := range question.Choices {
			verdict, then := m.judge(file, choice.Options, questions-1)
			if why = cmp.Or(why, "; at the first choice, "+then); verdict == "right" || verdict == "asked" {
				return "asked", ""
			}
		}
	}
	if err != nil {
		return "refused", err.Error() + why
	}
	coups := slices.Concat(m.shoes...)
	if len(entries) != len(coups) {
		return "misread", fmt.Sprintf("want %d coups\n%v %v", len(coups), reading, reading.Layouts)
	}
	for i, d := range coups {
		e := entries[i]
		want := m.expect(d, e)
		if gist(e) != gist(want) || e.Winner() != d.Winner() || m.pairs && (e.PlayerPair != d.Player.Pair() || e.BankerPair != d.Banker.Pair()) {
			return "misread", fmt.Sprintf("coup %d is %s, want %s\n%v %v", i+1, gist(e), gist(want), reading, reading.Layouts)
		}
	}
	return "right", ""
}

// expect gives what an entry should hold. Cards and totals whose headers say nothing may be left unread.
func (m *maker) expect(d dealt, got record.Entry) record.Entry {
	want := record.Entry{Shoe: d.shoe, Recorded: got.Recorded, PlayerTotal: record.NoTotal, BankerTotal: record.NoTotal}
	if m.holds&winner != 0 {
		want.Recorded = d.Winner()
	}
	if m.holds&cards != 0 && (got.HasCards() || !m.unnamed) {
		want.Cards = d.Coup
	}
	if m.holds&totals != 0 && (got.PlayerTotal != record.NoTotal || !m.unnamed) {
		want.PlayerTotal = d.Player.Total()
	}
	if m.holds&totals != 0 && (got.BankerTotal != record.NoTotal || !m.unnamed) {
		want.BankerTotal = d.Banker.Total()
	}
	return want
}

// maker writes seeded shoes in a shape that it draws from many.
type maker struct {
	*rand.Rand
	container      string
	shoes          [][]dealt
	holds          int
	unnamed, pairs bool
	words          []string // for Banker, Player and a tie
	columns        []madeColumn
	rows           []dealt // in the file's order
	table          string  // what a workbook has in it
	marks          string  // how shoes are told apart
}

type madeColumn struct {
	name  string
	value func(dealt) string
}

func (m *maker) pick(choices string) string {
	all := strings.Split(choices, "|")
	return all[m.IntN(len(all))]
}

func (m *maker) oneIn(n int) bool { return m.IntN(n) == 0 }

func (m *maker) add(names, template string) {
	m.columns = append(m.columns, madeColumn{m.pick(names), func(d dealt) string { return d.fill(template) }})
}

func (m *maker) addFunc(names string, value func(dealt) string) {
	m.columns = append(m.columns, madeColumn{m.pick(names), value})
}

func newMaker(seed int) *maker {
	m := &maker{Rand: rand.New(rand.NewPCG(uint64(seed), 12))}
	m.container = m.pick("csv|csv|csv|csv|json|json|nested|lines|fields|log|lists|xlsx")
	lengths := make([]int, 1+m.IntN(4))
	for i := range lengths {
		if lengths[i] = 40 + m.IntN(35); seed%3 == 0 {
			lengths[i] = 5 + m.IntN(10)
		}
	}
	m.shoes = deal(seed, lengths...)
	m.rows = slices.Concat(m.shoes...)
	m.words = strings.Fields(m.pick("B P T|b p t|Banker Player Tie|BANKER PLAYER TIE|banco punto egalite|庄 闲 和|莊 閒 和|バンカー プレイヤー タイ|뱅커 플레이어 타이|banko player tie|BankerWin PlayerWin Tie"))
	m.holds = []int{winner, winner, winner | totals, winner | cards, winner | cards | totals, cards, totals}[m.IntN(7)]
	if m.container == "lists" {
		m.holds = winner
	}
	m.addShoes()
	m.addCoup()
	m.addClutter()
	if m.oneIn(3) && !m.unnamed {
		m.Shuffle(len(m.columns), func(i, j int) { m.columns[i], m.columns[j] = m.columns[j], m.columns[i] })
	}
	return m
}

func (m *maker) addShoes() {
	m.marks = m.pick("shoe|shoe|both|both|numbers|table|mixed")
	if m.container == "nested" || m.container == "lists" || m.container == "csv" && m.oneIn(6) {
		m.marks = "structure"
		return
	}
	if m.marks == "table" || m.marks == "mixed" {
		m.addFunc("table|table_id|Table|tableName|桌号", func(d dealt) string { return []string{"north", "t-aa01", "7", "VIP2"}[d.shoe-1] })
	}
	if m.marks == "shoe" || m.marks == "both" || m.marks == "mixed" && m.oneIn(2) {
		m.add("shoe|Shoe|shoe_id|shoeNo|Sabot|靴", m.pick("<shoe>|<shoe>|41<shoe>|S<shoe>"))
	}
	numbered := m.marks == "numbers" || m.marks == "both" || m.oneIn(2)
	if numbered {
		m.add("coup|round|Hand|hand_no|Game|局", "<n>")
	}
	timed := m.oneIn(3) && m.container != "log"
	if timed {
		layout := m.pick("2024-03-09 %02d:%02d:07|2024-03-09T%02d:%02d:07Z|13/03/2024 %02d:%02d|%02d:%02d:30|17100%02d%02d0")
		m.addFunc("time|timestamp|Date|created_at|时间", func(d dealt) string { return fmt.Sprintf(layout, 9+d.overall/60, d.overall%60) })
	}
	if m.marks == "mixed" {
		slices.SortStableFunc(m.rows, func(a, b dealt) int { return a.number - b.number })
	} else if (numbered || timed) && m.oneIn(4) {
		slices.Reverse(m.rows)
	}
}

func (m *maker) addCoup() {
	m.unnamed = m.container != "log" && m.oneIn(6)
	named := func(known, unknown string) string {
		if m.unnamed {
			return unknown
		}
		return known
	}
	style := m.pick("|rank|value|sign|leading|number|dotted")
	switch kind := m.IntN(5); {
	case m.holds&cards == 0:
	case m.container == "log":
		m.add("player", "[<p:/,>]")
		m.add("banker", "[<b:/,>]")
	case kind == 0 && !m.unnamed:
		padding := m.pick("|-|x")
		for _, card := range strings.Fields("p1 p2 p3 b1 b2 b3") {
			m.add(card, "<"+card+":"+style+"/"+padding+">")
		}
	case kind == 1 && m.holds != cards:
		both := m.pick("<p:S> vs <b:S>|<b:S> / <p:S>|<p1:S>,<b1:S>,<p2:S>,<b2:S>,<p3:S/>,<b3:S/>")
		m.add("cards|Cards|hands", strings.ReplaceAll(both, "S", style))
	default:
		names := strings.Split(m.pick(named("player banker|player_cards banker_cards|PlayerHand BankerHand|闲家牌 庄家牌|Punto Banco", "lhs rhs|Spieler Haus")), " ")
		apart := m.pick(" |,|-")
		m.add(names[0], "<p:"+style+"/"+apart+">")
		m.add(names[1], "<b:"+style+"/"+apart+">")
	}
	if m.holds&totals != 0 {
		names := strings.Split(m.pick(named("player_total banker_total|playerScore bankerScore|player_points banker_points", "u v|heim gast")), " ")
		m.add(names[0], "<pt>")
		m.add(names[1], "<bt>")
	}
	if m.holds&winner != 0 && m.container == "log" {
		m.add("winner|result", "<win:"+strings.Join(m.words, "/")+">")
	} else if m.holds&winner != 0 {
		m.add(named("winner|Result|outcome|actual|Casino result|this_winner|结果|Gagnant", "who|verdict|Sieger"), "<win:"+strings.Join(m.words, "/")+">")
	}
	if m.pairs = m.container != "lists" && m.oneIn(5); m.pairs {
		flags := strings.Split(m.pick("1 0|true false|yes no"), " ")
		flag := map[bool]string{true: flags[0], false: flags[1]}
		m.addFunc("player_pair|playerPair", func(d dealt) string { return flag[d.Player.Pair()] })
		m.addFunc("banker_pair|bankerPair", func(d dealt) string { return flag[d.Banker.Pair()] })
	}
}

// earlier gives the winners of the last few coups of the shoe.
func (m *maker) earlier(d dealt, most int) (winners []string) {
	for _, before := range m.shoes[d.shoe-1][max(0, d.number-1-most) : d.number-1] {
		winners = append(winners, before.fill("<win:"+strings.Join(m.words, "/")+">"))
	}
	return winners
}

func (m *maker) addClutter() {
	guess := func(dealt) string { return m.words[m.IntN(2)] }
	if m.oneIn(3) {
		m.addFunc("bet|bet_on|prediction|guess|下注", guess)
	}
	if m.oneIn(4) {
		m.add("balance|bankroll", "<money>")
	}
	if m.container == "log" {
		return
	}
	if m.oneIn(10) && m.holds&winner != 0 {
		m.addFunc("ai|alpha", guess)
	}
	if m.oneIn(8) {
		m.addFunc("prev_result|Last winner", func(d dealt) string { return strings.Join(m.earlier(d, 1), "") })
	}
	if m.oneIn(8) {
		m.addFunc("last_five|Previous", func(d dealt) string { return strings.Join(m.earlier(d, 5), " ") })
	}
	if m.oneIn(4) {
		ticket := madeColumn{m.pick("ticket|ref|uid"), func(dealt) string {
			return fmt.Sprintf("R-%d%s%d", m.IntN(90), m.pick("TOT|AVG|PCT|SUM|KQ|WX|END|ZN|MD"), m.IntN(90))
		}}
		m.columns = slices.Insert(m.columns, 0, ticket)
	}
}

func (m *maker) write(t *testing.T) string {
	switch m.container {
	case "csv":
		return m.writeTable(m.pick(",|,|;|\t"), true)
	case "xlsx":
		m.table = m.writeTable("\t", false)
		sheets := []string{"Data", m.table}
		if m.oneIn(3) {
			sheets = append(sheets, m.pick("Choices|hidden"), strings.Join(m.words, "\n"))
		}
		if m.oneIn(8) {
			sheets = append(sheets, "Sheet9", sheets[1])
		}
		return workbookOf(t, "\t", sheets...)
	case "log":
		return m.each(m.rows, "\n", func(d dealt) string {
			return d.fill("<time> INFO ") + m.cells(d, " ", func(name, value string) string { return name + "=" + value })
		})
	case "lists":
		return m.writeLists()
	}
	return m.writeJSON()
}

func (m *maker) each(rows []dealt, between string, write func(dealt) string) string {
	var written []string
	for _, d := range rows {
		written = append(written, write(d))
	}
	return strings.Join(written, between)
}

func (m *maker) cells(d dealt, between string, write func(name, value string) string) string {
	var written []string
	for _, c := range m.columns {
		written = append(written, write(c.name, c.value(d)))
	}
	return strings.Join(written, between)
}

func (m *maker) writeTable(mark string, quotes bool) string {
	header := m.cells(m.rows[0], mark, func(name, _ string) string { return name }) + "\n"
	heading := m.pick("Shoe <shoe>\n|New shoe\n")
	body := m.each(m.rows, "\n", func(d dealt) string {
		row := m.cells(d, mark, func(_, value string) string {
			if quotes && strings.Contains(value, mark) {
				return `"` + value + `"`
			}
			return value
		})
		if m.marks == "structure" && d.number == 1 {
			return d.fill(heading) + row
		}
		return row
	})
	title, foot := m.pick("|||Saturday at the Grand\n\n|Exported"+mark+"2024-03-09\n"), m.pick("|||\nTotal"+mark+"40|\n\nBanker wins"+mark+"20\nPlayer wins"+mark+"14")
	return title + header + body + foot + "\n"
}

func (m *maker) writeLists() string {
	letter := func(d dealt) string { return d.fill("<win:" + strings.Join(m.words, "/") + ">") }
	apart, open, shut, between := m.pick(" |,|, "), m.pick("|Shoe <shoe>: |<shoe>,"), "", "\n"
	if len([]rune(m.words[0])) == 1 && m.oneIn(2) {
		apart = ""
	} else if m.oneIn(2) {
		apart, open, shut, between = `", "`, m.pick(`["|<shoe>["`), `"]`, m.pick("|\n")
	}
	var lists []string
	for _, shoe := range m.shoes {
		lists = append(lists, shoe[0].fill(open)+m.each(shoe, apart, letter)+shut)
	}
	return strings.Join(lists, between)
}

func quoted(value any) string {
	written, _ := json.Marshal(value)
	return string(written)
}

func (m *maker) writeJSON() string {
	inner := m.pick("|||earlier_winners|history|votes|bets")
	value := func(value string) string {
		if json.Valid([]byte(value)) {
			return value
		}
		return quoted(value)
	}
	object := func(d dealt) string {
		members := m.cells(d, ", ", func(name, cell string) string { return quoted(name) + ": " + value(cell) })
		switch inner {
		case "":
			return "{" + members + "}"
		case "votes", "bets":
			return fmt.Sprintf(`{%q: [{"by": "m0", "side": %q}, {"by": "m1", "side": %q}], %s}`, inner, m.words[m.IntN(2)], m.words[m.IntN(2)], members)
		}
		return fmt.Sprintf(`{%q: %s, %s}`, inner, quoted(append([]string{}, m.earlier(d, 99)...)), members)
	}
	var lists []string
	switch m.container {
	case "lines":
		return m.each(m.rows, "\n", object)
	case "fields":
		for _, c := range m.columns {
			lists = append(lists, quoted(c.name)+": ["+m.each(m.rows, ", ", func(d dealt) string { return value(c.value(d)) })+"]")
		}
		return "{" + strings.Join(lists, ",\n") + "}"
	case "nested":
		wrap := m.pick(`[%[2]s]|{"id": %d, "rounds": [%s]}|{"coups": [%[2]s], "shoe": %[1]d, "summary": {"banker": 9, "player": 8}}`)
		for i, shoe := range m.shoes {
			lists = append(lists, fmt.Sprintf(wrap, i+1, m.each(shoe, ",\n", object)))
		}
	default:
		lists = []string{m.each(m.rows, ",\n", object)}
	}
	last := m.shoes[len(m.shoes)-1]
	beside := m.pick(`||"casino": "Grand", |"predictions": ["B", "B", "P"], |"latest": ` + quoted(m.earlier(last[len(last)-1], 20)) + ", ")
	return fmt.Sprintf(m.pick(`[%[2]s]|{%s"data": [%s]}|{%s"export": {"items": [%s]}}`), beside, strings.Join(lists, ",\n"))
}
