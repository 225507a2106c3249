package record

import (
	"fmt"
	"slices"
	"strings"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/internal/text"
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
			return fmt.Errorf("columns %d and %d are both named %s, as if tables stood side by side; put one under the other, or read one with --columns %s=%[1]d",
				taken.index+1, twins[0].index+1, taken, roleNames[r])
		}
	}
	unread := t.free(func(c column) bool {
		return c.side() == 0 && (c.holds(kindHand) || c.has(tagCard|tagTotal) && c.holdsCards())
	})
	if i := slices.IndexFunc(t.columns, t.takesTurns); i >= 0 && len(unread) > 0 && !t.layout.hasCards() {
		return fmt.Errorf("%s names the hands by turns, as if each had a row of its own; put both hands of a coup on one row, or give --columns winner=%d if those are the winners",
			t.columns[i], i+1)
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
		return fmt.Errorf("%w, only totals for each shoe (%s); a record needs the result of each coup, in order", ErrNoCoups, namesOf(counts))
	}
	if bets := t.free(column.holdsResults); len(bets) > 0 {
		return fmt.Errorf("%w: %s looks like bets and not winners; if it holds the winners, give --columns winner=%d", ErrNoCoups, bets[0], bets[0].index+1)
	}
	if codes := t.free(func(c column) bool { return c.has(tagWin) && len(c.values) > 0 }); len(codes) > 0 {
		return fmt.Errorf("%w: %s holds %s, which is not a winner; give the meanings of its values as in --words 1=banker,2=player,0=tie",
			ErrNoCoups, codes[0], text.Quote(codes[0].values[0]))
	}
	return fmt.Errorf("%w: no column holds winners, totals or cards (%s starts with %s); name the columns with --columns, or give the meanings of codes with --words",
		ErrNoCoups, Place("", t.rows[0].line), text.Quote(t.rows[0].filled()[0]))
}

// ambiguous asks the user to give some columns their roles.
func ambiguous(columns []column, cause string, roles ...role) error {
	example := make([]string, len(roles))
	for i, r := range roles {
		example[i] = fmt.Sprintf("%s=%d", roleNames[r], columns[i].index+1)
	}
	return fmt.Errorf("%s %s; say which, as in --columns %s", namesOf(columns), cause, strings.Join(example, ","))
}

func namesOf(columns []column) string {
	names := make([]string, len(columns))
	for i, c := range columns {
		names[i] = c.String()
	}
	if len(names) > mostNamed {
		return some(names, len(names))
	}
	return text.List(names, "and")
}
