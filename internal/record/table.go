package record

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/baccarat/baccarat/say"
)

// table is the shape of a sheet with a coup in each row.
type table struct {
	*sheet
	body
	layout layout

	digitsAreCards bool // 407 is a hand of three cards
	numbersRestart bool // each shoe numbers its own coups
	shoeIsFlag     bool // the shoe's column ticks the first coup of each
	zeroPads       bool // a third card of 0 is no card
	zeroMayPad     bool // a third card of 0 is no card unless the hand was due one

	shoe      string
	number    int
	inSummary bool
}

func (s *sheet) newTable(b body) (*table, error) {
	if len(b.columns) == maxColumns {
		return nil, say.Fail("record.too-many-columns", "max", maxColumns)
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
	hasResult := e.Recorded != "" || len(e.Cards.Player)+len(e.Cards.Banker) > 0 || e.PlayerTotal != NoTotal || e.BankerTotal != NoTotal
	if sound := e.Unreadable == nil && e.HasCards(); !sound && t.passOver(r, e, hasResult) {
		return nil
	}
	t.inSummary = false
	number := t.followShoe(r, hasResult)
	if e.Unreadable != nil && t.isShifted(r) {
		e = newEntry(r.line)
		e.Unreadable = say.Fail("row.extra-cells")
	}
	if problem := t.readRules(r, &e); e.Unreadable == nil {
		e.Unreadable = problem
	}
	switch {
	case e.Unreadable != nil:
	case len(r.cells) > len(t.columns) && slices.ContainsFunc(r.cells[len(t.columns):], t.isResult):
		e.Unreadable = say.Fail("row.extra-results")
	case !hasResult:
		e.Unreadable = say.Fail("row.no-coup", "row", quotable(strings.Join(r.filled(), " ")))
	case e.Winner() == "" && len(e.Cards.Player)+len(e.Cards.Banker) == 0:
		e.Unreadable = say.Fail("row.one-total")
	}
	if e.OwnNumber = number; isDigits(t.shoe) {
		e.OwnShoe, _ = strconv.Atoi(t.shoe)
	}
	return t.emit(e)
}

// isShifted reports whether a row has pushed its winner or a hand past the header,
// into a column that the other rows leave empty.
func (t *table) isShifted(r row) bool {
	last := len(r.cells) - 1
	for last > 0 && isBlank(r.cells[last]) {
		last--
	}
	unheaded := last >= len(t.columns) || t.columns[last].name == "" && 2*len(t.columns[last].values) < len(t.rows) && !t.layout.uses(t.columns[last])
	return len(t.header) > 0 && unheaded && t.kindOf(r.cells[last])&(kindResult|kindHand|kindCard) != 0
}

// takeNewKeys plans again when a key that could matter first shows after the sample.
func (t *table) takeNewKeys() error {
	matters := false
	for i := len(t.columns); i < len(t.keys); i++ {
		c := column{index: i, name: t.keys[i], label: headerLabel(t.keys[i])}
		t.columns = append(t.columns, c)
		matters = matters || c.has(tagSide|tagWin|tagShoe) && !c.has(tagAside|tagUnknown)
	}
	if !matters {
		return nil
	}
	return t.plan()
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
