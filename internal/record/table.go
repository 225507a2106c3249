package record

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/text"
)

// table is the shape of a sheet with a coup in each row.
type table struct {
	*sheet
	body
	layout layout

	digitsAreCards bool // 407 is a hand of three cards
	zeroPads       bool // a third card of 0 is no card
	zeroMayPad     bool // a third card of 0 is no card unless the hand was due one

	shoe      string
	number    int
	inSummary bool
}

func (s *sheet) newTable(b body) (*table, error) {
	if len(b.columns) == maxColumns {
		return nil, fmt.Errorf("the table reaches the limit of %s columns; delete those that are not about the coups", text.Count(maxColumns))
	}
	t := &table{sheet: s, body: b, number: -1}
	if err := t.plan(); err != nil {
		return nil, err
	}
	var winners [][]token
	for _, r := range b.rows {
		cell := r.cell(t.layout[roleWinner])
		winners = append(winners, []token{{cell, s.result(cell)}})
	}
	return t, s.settleE(winners, t.layout.hasCards() || t.layout.hasTotals() || t.layout.has(roleCoup))
}

func (t *table) read(r row) error {
	if err := t.takeNewKeys(); err != nil {
		return err
	}
	e := t.readCoup(&t.layout, r)
	told := e.Recorded != "" || len(e.Cards.Player)+len(e.Cards.Banker) > 0 || e.PlayerTotal != NoTotal || e.BankerTotal != NoTotal
	if sound := e.Unreadable == "" && e.HasCards(); !sound && t.passOver(r, e, told) {
		return nil
	}
	t.inSummary = false
	t.followShoe(r)
	if problem := t.readRules(r, &e); e.Unreadable == "" {
		e.Unreadable = problem
	}
	switch {
	case e.Unreadable != "":
	case len(r.cells) > len(t.columns) && slices.ContainsFunc(r.cells[len(t.columns):], t.isResult):
		e.Unreadable = "the row has results past the table's last column; put each coup on its own row"
	case e.Winner() == "" && len(e.Cards.Player)+len(e.Cards.Banker) == 0:
		e.Unreadable = "the row has one total and no winner"
	}
	return t.emit(e)
}

func (t *table) isResult(cell string) bool { return isWinner(t.result(cell)) }

// takeNewKeys plans again when a key that could matter first shows after the sample.
func (t *table) takeNewKeys() error {
	matters := false
	for i := len(t.columns); i < len(t.keys); i++ {
		c := column{index: i, name: t.keys[i], label: labelOf(t.keys[i])}
		t.columns = append(t.columns, c)
		matters = matters || c.has(tagSide|tagWin|tagShoe) && !c.has(tagAside|tagUnknown)
	}
	if !matters {
		return nil
	}
	return t.plan()
}

// passOver deals with a row that is no coup, and reports whether this is one.
func (t *table) passOver(r row, e Entry, told bool) bool {
	if e.Unreadable == "" && e.Recorded != "" && !t.inSummary && t.numbered(r) {
		return false
	}
	cells := r.filled()
	switch {
	case t.isHeader(r):
		t.skipRow("that repeats the header", r)
	case t.result(r.cell(t.layout[roleWinner])) == endOfShoe && e.Due() == "",
		!told && slices.ContainsFunc(cells, func(c string) bool { return t.result(c) == endOfShoe }),
		!told && isShoeHeading(cells) && (len(cells) == 1 || r.cell(t.layout[roleShoe]) != cells[0]):
		t.markShoe()
	case t.isSummary(r) && (!t.isResult(r.cell(t.layout[roleWinner])) || t.inSummary && !t.continues(r) || !t.isResult(cells[0])):
		t.inSummary = true
		t.skipRow("of sums", r)
	case !told && e.Unreadable == "" && !t.isGarbled(r), strings.HasPrefix(cells[0], "#") && !told && strings.Contains(cells[0], " "):
		t.followShoe(r)
		t.skipRow("with no result", r)
	default:
		return false
	}
	return true
}

// numbered reports whether a row has its coup number, where the table has those.
func (t *table) numbered(r row) bool {
	_, ok := serial(r.cell(t.layout[roleCoup]))
	return ok || !t.layout.has(roleCoup) && len(t.columns) == 1
}

// continues reports whether a row has the next coup number, or the first.
func (t *table) continues(r row) bool {
	n, ok := serial(r.cell(t.layout[roleCoup]))
	return ok && (n == t.number+1 || n <= 1)
}

// isGarbled reports whether a row with nothing in the coup's columns is yet no
// blank line of a scorecard: it has words where its numbers belong.
func (t *table) isGarbled(r row) bool {
	for _, c := range t.columns[:min(len(t.columns), len(r.cells))] {
		if _, ok := serial(r.cell(c.index)); t.layout.uses(c) && c.holds(kindNumber) && !ok && !isBlank(r.cell(c.index)) {
			return true
		}
	}
	return false
}

func (t *table) isHeader(r row) bool {
	return slices.ContainsFunc(t.header, func(line int) bool {
		i := slices.IndexFunc(t.sample, func(h row) bool { return h.line == line })
		return slices.EqualFunc(t.sample[i].filled(), r.filled(), strings.EqualFold)
	})
}

// isSummary reports whether a row starts as "Total" or "Banker wins, 20" does.
func (s *sheet) isSummary(r row) bool {
	cells := r.filled()
	if isDigits(cells[0]) && len(cells) > 1 && !s.isCount(cells[1]) { // the shoe's number
		l := labelOf(cells[1])
		return l.has(tagTotal|tagSummary) && !l.has(tagUnknown)
	}
	l := labelOf(cells[0])
	if l.has(tagTotal | tagSummary) {
		return true
	}
	counted := l.has(tagNumber) && len(cells) == 1 || len(cells) > 1 && s.isCount(cells[1])
	return l.has(tagOutcome|tagCoup|tagHand|tagWin) && counted && !(l.has(tagNumber) && l.has(tagCoup|tagHand))
}

func (s *sheet) isCount(cell string) bool { return strings.Trim(cell, "0123456789.,% ") == "" }

// serial reads the number of a coup or a shoe: 12, #12 or "Round 12".
func serial(cell string) (int, bool) {
	if n, ok := wholeNumber(cell); ok || cell == "" {
		return n, ok
	}
	l := labelOf(cell)
	return l.number, l.has(tagNumber) && l.only(tagNumber|tagCoup|tagHand|tagShoe|tagID)
}

// followShoe ends the shoe when its name changes or the coup numbers start again.
func (t *table) followShoe(r row) {
	shoe := r.cell(t.layout[roleShoe])
	if n, ok := serial(shoe); ok && !isDigits(shoe) {
		shoe = strconv.Itoa(n)
	}
	if !isBlank(shoe) && !strings.HasPrefix(shoe, "#") {
		if t.shoe != "" && shoe != t.shoe {
			t.endShoe()
		}
		t.shoe = shoe
	}
	if n, ok := serial(r.cell(t.layout[roleCoup])); ok {
		if n < t.number && (n <= 1 || !t.layout.has(roleShoe) && 2*n < t.number) {
			t.endShoe()
		}
		t.number = n
	}
}

// settings are the values of the columns in which a record states its rules.
var settings = map[role][]string{
	roleGame:       {string(house.PuntoBanco), string(house.CheminDeFer), string(house.Banque)},
	rolePunterFive: {string(house.FiveFree), string(house.FiveDraws)},
	roleBankerDraw: {string(house.BankerChart), string(house.BankerTwoChoices), string(house.BankerFree)},
	roleSide:       {"right", "left"},
}

var hyphens = strings.NewReplacer(" ", "-", "_", "-")

func settingOf(cell string) string { return hyphens.Replace(fold(cell)) }

func (t *table) readRules(r row, e *Entry) (problem string) {
	setting := func(of role) string {
		cell := r.cell(t.layout[of])
		if isBlank(cell) {
			return ""
		}
		if !slices.Contains(settings[of], settingOf(cell)) {
			problem = fmt.Sprintf("%s is %s, and must be %s", roleNames[of], text.Quote(cell), text.List(settings[of], "or"))
			return ""
		}
		return settingOf(cell)
	}
	e.Side = setting(roleSide)
	e.Rules = Stated{
		Game:       house.Game(setting(roleGame)),
		PunterFive: house.PunterFive(setting(rolePunterFive)),
		BankerDraw: house.BankerDraw(setting(roleBankerDraw)),
	}
	if cell := r.cell(t.layout[roleDecks]); !isBlank(cell) {
		n, ok := wholeNumber(cell)
		if !ok || n < 1 || n > card.MaxDecks {
			return fmt.Sprintf("decks is %s, and must be 1 to %d", text.Quote(cell), card.MaxDecks)
		}
		e.Rules.Decks = n
	}
	return problem
}

// close tells which columns were read.
func (t *table) close() error {
	var parts []string
	for r, i := range t.layout {
		if i != noColumn && strings.EqualFold(t.columns[i].name, roleNames[r]) {
			parts = append(parts, roleNames[r])
		} else if i != noColumn {
			parts = append(parts, fmt.Sprintf("%s as %s", t.columns[i], roleNames[r]))
		}
	}
	t.how = slices.Insert(t.how, 0, strings.Join(parts, ", "))
	t.how = slices.Compact(t.how[:min(len(t.how), 2*mostNamed)])
	for _, c := range t.columns {
		if !t.layout.uses(c) && (c.name != "" || len(c.values) > 0) {
			t.ignore(c.String())
		}
	}
	t.Marked = t.Marked || t.layout.has(roleShoe)
	return nil
}
