package record

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/say"
)

// plan gives the columns their roles: first as the user says, then by their
// headers, and last by what they hold.
func (t *table) plan() error {
	t.layout = emptyLayout()
	if err := t.takeChosen(); err != nil {
		return err
	}
	t.nameRules()
	t.nameTicks()
	for _, hand := range hands {
		t.nameCards(hand)
		if err := t.nameTotal(hand); err != nil {
			return err
		}
	}
	if t.totalsAreStakes() {
		t.layout[rolePlayerTotal], t.layout[roleBankerTotal] = noColumn, noColumn
	}
	t.findSpelling()
	if err := t.inferCoups(); err != nil {
		return err
	}
	t.findSpelling()
	t.findShoes()
	if l := &t.layout; !l.hasWinner() && !l.hasCards() && !l.hasTotals() {
		return t.whyNoCoups()
	}
	return t.checkCoupPerRow()
}

func (t *table) takeChosen() error {
	for r, name := range roleNames {
		chosen, ok := t.Columns[name]
		if !ok || chosen == "none" {
			continue
		}
		i := slices.IndexFunc(t.columns, func(c column) bool { return c.name != "" && fold(c.name) == fold(clean(chosen)) })
		if n, err := strconv.Atoi(chosen); i < 0 && err == nil && n <= len(t.columns) {
			i = n - 1
		}
		if i < 0 {
			return say.Fail("record.no-such-column", "cause", ErrNoCoups, "role", name, "column", chosen, "count", len(t.columns), "columns", namesOf(t.columns))
		}
		t.layout[r] = i
	}
	return nil
}

// open reports whether a role is still to be filled.
func (t *table) open(r role) bool {
	_, chosen := t.Columns[roleNames[r]]
	return !chosen && !t.layout.has(r)
}

// free returns the columns that have no role yet and pass a test.
func (t *table) free(test func(column) bool) []column {
	return filter(t.columns, func(c column) bool { return !t.layout.uses(c) && test(c) })
}

// take gives an open role to the first of some columns.
func (t *table) take(r role, columns []column) {
	if t.open(r) && len(columns) > 0 {
		t.layout[r] = columns[0].index
	}
}

// nameRules finds the columns in which a record states its rules. In other
// people's files "game" and "side" mean other things.
func (t *table) nameRules() {
	banque := slices.ContainsFunc(t.columns, func(c column) bool { return slices.Contains(c.values, string(house.Banque)) })
	for r, values := range settings {
		t.take(r, t.free(func(c column) bool {
			return settingOf(c.name) == settingOf(roleNames[r]) && (r != roleSide || changes(c) || banque) &&
				c.most(func(v string) bool { return slices.Contains(values, settingOf(v)) })
		}))
	}
	t.take(roleDecks, t.free(func(c column) bool { return fold(c.name) == roleNames[roleDecks] && c.holds(kindNumber) }))
}

// nameTicks finds a column for each outcome, where no one column has the winner.
func (t *table) nameTicks() {
	if !t.open(roleWinner) || len(t.free(func(c column) bool { return c.holdsResults() && !c.has(tagOutcome|tagAside) })) > 0 {
		return
	}
	trial := t.layout
	for _, tick := range tickRoles {
		found := t.free(func(c column) bool {
			return c.tags&tagOutcome == tick.tag && c.only(tagOutcome|tagWin) && 10*c.count(kindTick|kindResult) >= 8*len(c.values)
		})
		if len(found) > 0 {
			trial[tick.role] = found[0].index
		}
	}
	if trial.has(rolePlayerWon) && trial.has(roleBankerWon) {
		t.layout = trial
	}
}

// nameCards finds the column of a hand, or the columns of its cards.
func (t *table) nameCards(hand role) {
	if t.layout.hasHand(hand) {
		return
	}
	ours := func(c column) bool { return c.side() == sideOf(hand) && !c.has(tagAside|tagWin|tagID) }
	whole := t.free(func(c column) bool {
		named := c.only(tagSide | tagCard | tagHand | tagFinal)
		return ours(c) && (c.holds(kindHand) || named && c.mayHold(kindHand) || c.has(tagCard|tagHand) && named && c.most(isPacked))
	})
	slices.SortStableFunc(whole, func(a, b column) int { return cmp.Compare(exactness(b), exactness(a)) })
	t.take(hand, whole)

	cards := t.free(func(c column) bool {
		return ours(c) && !c.has(tagUnknown) && (!c.has(tagTotal) || c.has(tagCard) && c.has(tagNumber)) &&
			(len(c.values) == 0 || c.holdsCards())
	})
	numbered := filter(cards, func(c column) bool { return c.has(tagNumber | tagDraws | tagTie) })
	place := func(c column) int {
		if c.has(tagNumber) {
			return c.number
		}
		return maxColumns // "Player draw"
	}
	slices.SortStableFunc(numbered, func(a, b column) int { return cmp.Compare(place(a), place(b)) })
	numbered = slices.CompactFunc(numbered, func(a, b column) bool { return place(a) == place(b) })
	switch {
	case t.layout.has(hand):
		t.take(hand+thirdCard, filter(numbered, func(c column) bool { return place(c) >= 3 && !c.holdsTicksOnly() }))
		return
	case len(numbered) < 2:
		numbered = t.underOneName(cards)
	}
	for n := range min(len(numbered), 3) {
		t.take(hand+firstCard+role(n), numbered[n:])
	}
}

func (c column) holdsTicksOnly() bool { return len(c.values) > 0 && c.count(kindTick) == len(c.values) }

func isPacked(cell string) bool { return isDigits(cell) && (len(cell) == 2 || len(cell) == 3) }

// underOneName returns the three columns of cards under one header, repeated or merged.
func (t *table) underOneName(cards []column) []column {
	if len(cards) == 0 || cards[0].index+3 > len(t.columns) {
		return nil
	}
	three := t.columns[cards[0].index:][:3]
	for _, c := range three[1:] {
		if c.name != "" && c.name != three[0].name || !c.holdsCards() {
			return nil
		}
	}
	return three
}

// exactness ranks the columns that could fill a role by how well their headers fit.
func exactness(c column) int {
	n := 0
	for _, fits := range []bool{len(c.values) > 0, !c.has(tagUnknown), c.has(tagFinal), c.has(tagTotal) != c.holds(kindHand), c.has(tagCard | tagHand), changes(c)} {
		n *= 2
		if fits {
			n++
		}
	}
	return n
}

func (t *table) nameTotal(hand role) error {
	totals := t.free(func(c column) bool {
		named := c.has(tagTotal) && (len(c.values) == 0 || t.layout.hasHand(hand) && c.mayHold(kindNumber))
		return c.side() == sideOf(hand) && c.only(tagSide|tagTotal|tagFinal|tagHand|tagCard) && (!c.has(tagCard) || c.has(tagTotal)) &&
			(named || c.holdsTotals() && (c.has(tagTotal) || !t.layout.hasHand(hand)) && !t.countsWins(c))
	})
	totals = best(totals, exactness)
	if t.open(hand+handTotal) && differ(totals) {
		return say.Fail("record.which-total", "columns", namesOf(totals), "hand", roleNames[hand], "example", choice(totals, hand+handTotal))
	}
	t.take(hand+handTotal, totals)
	return nil
}

// totalsAreStakes reports whether the columns named just Player and Banker hold
// what somebody bet, which is never on both hands at once.
func (t *table) totalsAreStakes() bool {
	const enough = 20
	player, banker := t.layout[rolePlayerTotal], t.layout[roleBankerTotal]
	if player == noColumn || banker == noColumn || len(t.Columns) > 0 || len(t.rows) < enough || t.columns[player].has(tagTotal) {
		return false
	}
	staked := func(cell string) bool { return !isBlank(cell) && !isZero(cell) }
	return slices.ContainsFunc(t.columns, column.holdsResults) &&
		!slices.ContainsFunc(t.rows, func(r row) bool { return staked(r.cell(player)) && staked(r.cell(banker)) })
}

// countsWins reports whether a column of small numbers is no total: it stands
// beside a like column for ties, or in a table with a row for each shoe.
func (t *table) countsWins(c column) bool {
	return slices.ContainsFunc(t.columns, func(other column) bool {
		ties := other.tags&^tagTie == c.tags&^tagSide && other.has(tagTie) && other.holds(kindNumber) && !other.holdsTicksOnly()
		rowPerShoe := namesShoes(other) && countsCoups(other) && 2*len(other.values) > len(t.rows)
		return ties || rowPerShoe && !slices.ContainsFunc(t.columns, column.holdsResults)
	})
}

// findSpelling learns whether a hand is digits with nothing between them, and
// what 0 means in the place of a third card.
func (t *table) findSpelling() {
	spelled := func(v string) bool { return t.kindOf(v)&kindHand != 0 || isDigits(v) && len(v) > 3 }
	t.digitsAreCards = !slices.ContainsFunc(t.valuesOf(rolePlayer, roleBanker), spelled)

	// Zeros can be padding only if every hand seems to have a third card.
	thirds := t.valuesOf(rolePlayer3, roleBanker3)
	firsts := t.valuesOf(rolePlayer1, roleBanker1)
	t.zeroPads, t.zeroMayPad = false, false
	if len(firsts) == 0 || len(thirds) < len(firsts) || slices.ContainsFunc(thirds, isPadding) || !slices.ContainsFunc(thirds, isZero) {
		return
	}
	opening := t.valuesOf(rolePlayer1, rolePlayer2, roleBanker1, roleBanker2)
	countsZero := func(v string) bool { c, ok := readCard(v); return ok && c.Value() == 0 }
	if t.zeroPads = slices.ContainsFunc(opening, countsZero) && !slices.ContainsFunc(opening, isZero); t.zeroPads {
		t.note("0 as no third card")
	} else if t.zeroMayPad = len(t.rows) > 2*fewResults; t.zeroMayPad {
		t.note("a third card of 0 as no card where none was due")
	}
}

// valuesOf gathers the sample's values in the columns of some roles.
func (t *table) valuesOf(roles ...role) []string {
	var values []string
	for _, r := range roles {
		if t.layout.has(r) {
			values = append(values, t.columns[t.layout[r]].values...)
		}
	}
	return values
}

// best keeps the columns of the highest rank.
func best(columns []column, rank func(column) int) []column {
	top := 0
	for _, c := range columns {
		top = max(top, rank(c))
	}
	return filter(columns, func(c column) bool { return rank(c) == top })
}

func differ(columns []column) bool {
	return slices.ContainsFunc(columns, func(c column) bool { return !slices.Equal(c.values, columns[0].values) })
}
