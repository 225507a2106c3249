package record

import (
	"fmt"
	"slices"
	"strings"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/say"
)

// checkCoupPerRow refuses a table whose rows hold half a coup or several, which
// would otherwise read as too many coups or too few.
func (t *table) checkCoupPerRow() error {
	if len(t.Columns) > 0 {
		return nil
	}
	for _, r := range []role{roleWinner, rolePlayer} {
		if !t.layout.has(r) {
			continue
		}
		taken := t.columns[t.layout[r]]
		twins := t.free(func(c column) bool {
			return c.name != "" && c.name == taken.name && c.kind() == taken.kind() && !slices.Equal(c.values, taken.values)
		})
		if len(twins) > 0 {
			return say.Fail("record.side-by-side", "first", taken.index+1, "second", twins[0].index+1, "column", taken.say(), "role", roleNames[r])
		}
	}
	unread := t.free(func(c column) bool {
		return c.side() == 0 && (c.holds(kindHand) || c.has(tagCard|tagTotal) && c.holdsCards())
	})
	if i := slices.IndexFunc(t.columns, t.takesTurns); i >= 0 && len(unread) > 0 && !t.layout.hasCards() {
		return say.Fail("record.row-per-hand", "column", t.columns[i].say(), "number", i+1)
	}
	return nil
}

// takesTurns reports whether a column reads Player, Banker, Player, Banker all the way down.
func (t *table) takesTurns(c column) bool {
	for i, value := range c.values {
		if side := t.result(value); side != coup.Player && side != coup.Banker || i > 0 && side == t.result(c.values[i-1]) {
			return false
		}
	}
	return len(c.values) > fewResults && !c.has(tagWin|tagAside)
}

// whyNoCoups explains a table that has no winners, cards or totals.
func (t *table) whyNoCoups() error {
	counts := filter(t.columns, func(c column) bool {
		return c.has(tagOutcome) && c.holds(kindNumber) && !c.has(tagBet) && (!c.has(tagNumber) || c.has(tagShoe))
	})
	if len(counts) > 1 {
		return say.Fail("record.only-sums", "cause", ErrNoCoups, "columns", namesOf(counts))
	}
	if bets := t.free(column.holdsResults); len(bets) > 0 {
		return say.Fail("record.only-bets", "cause", ErrNoCoups, "column", bets[0].say(), "number", bets[0].index+1)
	}
	if codes := t.free(func(c column) bool { return c.has(tagWin) && len(c.values) > 0 }); len(codes) > 0 {
		return say.Fail("record.own-codes", "cause", ErrNoCoups, "column", codes[0].say(), "cell", codes[0].values[0])
	}
	return say.Fail("record.no-columns", "cause", ErrNoCoups, "line", t.rows[0].line, "cell", t.rows[0].filled()[0])
}

// choice gives some columns these roles, in the form of --columns.
func choice(columns []column, roles ...role) string {
	example := make([]string, len(roles))
	for i, r := range roles {
		example[i] = fmt.Sprintf("%s=%d", roleNames[r], columns[i].index+1)
	}
	return strings.Join(example, ",")
}

func namesOf(columns []column) say.Phrase {
	var names []say.Phrase
	for _, c := range columns[:min(len(columns), mostNamed)] {
		names = append(names, c.say())
	}
	return say.New("record.columns", "names", names, "more", len(columns)-len(names))
}
