package record

import (
	"slices"

	"github.com/baccarat/baccarat/say"
)

// Where headers do not say what a column is, the rules of the game do: under
// the right layout most rows follow the chart and name the winner that their
// cards or totals give, and under a wrong one they do not.

const (
	// trialRows is how many rows a layout is tried on.
	trialRows = 200
	// mostTrials bounds the columns of one kind that are tried in every role.
	mostTrials = 16
)

var (
	bothHands  = []role{rolePlayer, roleBanker}
	bothTotals = []role{rolePlayerTotal, roleBankerTotal}
	// cardOrders are the ways in which six columns of cards are laid out.
	cardOrders = [][]role{
		{rolePlayer1, rolePlayer2, rolePlayer3, roleBanker1, roleBanker2, roleBanker3},
		{roleBanker1, roleBanker2, roleBanker3, rolePlayer1, rolePlayer2, rolePlayer3},
		{rolePlayer1, roleBanker1, rolePlayer2, roleBanker2, rolePlayer3, roleBanker3},
		{roleBanker1, rolePlayer1, roleBanker2, rolePlayer2, roleBanker3, rolePlayer3},
		{rolePlayer1, rolePlayer2, roleBanker1, roleBanker2, rolePlayer3, roleBanker3},
		{roleBanker1, roleBanker2, rolePlayer1, rolePlayer2, roleBanker3, rolePlayer3},
	}
)

// inferCoups finds the winner, and the cards and totals that no header names.
func (t *table) inferCoups() error {
	winners := t.winnerColumns()
	bases := []layout{t.layout}
	if len(winners) > 0 {
		bases = nil
		for _, c := range winners {
			bases = append(bases, t.layout.with([]role{roleWinner}, c))
		}
	}
	if !t.layout.hasCards() && !t.adopt(bases, t.cardTrials) {
		if unnamed := t.unnamedHands(); len(unnamed) > 1 && t.open(rolePlayer) && t.open(roleBanker) {
			return say.Fail("record.which-hand", "columns", namesOf(unnamed), "example", choice(unnamed, bothHands...))
		}
		if !t.layout.hasTotals() {
			t.adopt(bases, t.totalTrials)
		}
	}
	if err := t.settleWinner(winners, bases); err != nil {
		return err
	}
	return t.settleHands()
}

// winnerColumns returns the best claims to be the winner. Columns that agree
// count as one.
func (t *table) winnerColumns() []column {
	if !t.open(roleWinner) || t.layout.hasWinner() {
		return nil
	}
	found := best(t.free(func(c column) bool {
		return !c.has(tagAside) && c.side() == 0 && (c.holdsResults() || c.has(tagWin) && c.only(tagWin|tagFinal|tagCoup|tagHand) && c.mayHold(kindResult))
	}), func(c column) int {
		switch {
		case len(c.values) == 0:
			return 0
		case c.has(tagWin) && !c.has(tagUnknown):
			return 3
		case len(t.rows) > 2*len(c.values):
			return 1 // a column for pairs or naturals names a hand now and then
		}
		return 2
	})
	return slices.CompactFunc(found[:min(len(found), mostTrials)], func(a, b column) bool {
		return slices.EqualFunc(a.values, b.values, func(x, y string) bool { return t.result(x) == t.result(y) })
	})
}

func (t *table) settleWinner(winners []column, bases []layout) error {
	if len(winners) == 0 || t.layout.has(roleWinner) {
		return nil
	}
	checked := t.layout.hasCards() || t.layout.hasTotals()
	switch sure := winners[0].has(tagWin) || !checked; {
	case len(winners) == 1 && sure:
		t.layout = bases[0]
	case checked && t.adopt(bases, func(base layout) []layout { return []layout{base} }):
	case len(winners) == 1:
		return say.Fail("record.doubtful-winner", "column", winners[0].say(), "number", winners[0].index+1)
	default:
		return say.Fail("record.which-winner", "columns", namesOf(winners), "example", choice(winners, roleWinner))
	}
	return nil
}

// settleHands adds the totals that match the cards, and refuses half a pair of
// columns, since that is a column lost or not understood.
func (t *table) settleHands() error {
	l := &t.layout
	for i, hand := range hands {
		other := hands[1-i]
		if l.hasHand(hand) && !l.hasHand(other) && t.open(other) {
			return say.Fail("record.one-hand", "hand", roleNames[hand], "other", roleNames[other])
		}
		if l.hasCards() {
			t.take(hand+handTotal, t.free(func(c column) bool { return t.unnamed(c, sideOf(hand)) && t.matchesTotals(c, hand) }))
		}
	}
	if totals := t.unnamedTotals(); !l.hasWinner() && !l.hasCards() && !l.hasTotals() && len(totals) == 2 {
		if totals[0].side()|totals[1].side() != tagSide {
			return say.Fail("record.which-totals", "columns", namesOf(totals), "example", choice(totals, bothTotals...))
		}
		for _, hand := range hands {
			t.take(hand+handTotal, filter(totals, func(c column) bool { return c.side() == sideOf(hand) }))
		}
	}
	return nil
}

// unnamed reports whether a column's header leaves it free to be one side's.
func (t *table) unnamed(c column, side tag) bool {
	return !c.has(tagAside&^tagSummary|tagShoe|tagCoup|tagTie) && c.side()&^side == 0
}

func (t *table) unnamedHands() []column {
	found := t.free(func(c column) bool { return t.unnamed(c, tagSide) && c.holds(kindHand) })
	return found[:min(len(found), mostTrials)]
}

func (t *table) unnamedTotals() []column {
	found := t.free(func(c column) bool {
		return t.unnamed(c, tagSide) && (!c.has(tagCard) || c.has(tagTotal)) && c.holdsTotals() && !countsCoups(c) && !countsShoes(c) && !t.countsWins(c)
	})
	return found[:min(len(found), mostTrials)]
}

func (t *table) cardTrials(base layout) []layout {
	if trials := t.pairTrials(base, bothHands, t.unnamedHands()); len(trials) > 0 {
		return trials
	}
	var trials []layout
	cards := t.free(func(c column) bool {
		neverDrawn := len(c.values) == 0 && c.index > 0 && t.columns[c.index-1].holdsCards()
		return !c.has(tagAside|tagShoe|tagCoup) && (c.holdsCards() || neverDrawn)
	})
	for i := 0; i+6 <= min(len(cards), mostTrials) && t.open(rolePlayer) && t.open(roleBanker); i++ {
		for _, order := range cardOrders {
			trials = append(trials, base.with(order, cards[i:]...))
		}
	}
	return trials
}

func (t *table) totalTrials(base layout) []layout {
	// An engine may forget to drop the tens, and its totals then look like counts.
	sums := t.free(func(c column) bool {
		return c.side() != 0 && c.only(tagSide|tagTotal) && c.has(tagTotal) && c.holds(kindNumber) && !c.holdsTotals()
	})
	trials := t.pairTrials(base, bothTotals, append(t.unnamedTotals(), sums[:min(len(sums), mostTrials)]...))
	isScore := func(cell string) bool { _, _, problem := readScore(cell); return problem == nil }
	for _, c := range t.free(func(c column) bool { return !c.has(tagAside) && c.most(isScore) }) {
		trials = append(trials, base.with([]role{roleScore}, c), base.with([]role{roleScoreBankerFirst}, c))
	}
	return trials
}

// pairTrials tries the columns in whichever of Player's and Banker's roles are open.
func (t *table) pairTrials(base layout, pair []role, columns []column) []layout {
	trials := []layout{base}
	for _, r := range pair {
		if base.has(r) {
			continue
		}
		var next []layout
		for _, trial := range trials {
			for _, c := range columns {
				if t.open(r) && !trial.uses(c) {
					next = append(next, trial.with([]role{r}, c))
				}
			}
		}
		trials = next
	}
	return trials
}

// adopt takes the one layout that fits most rows and fits clearly better than the next.
func (t *table) adopt(bases []layout, trialsOf func(layout) []layout) bool {
	var top layout
	var first, second, possible int
	for _, base := range bases {
		for _, trial := range trialsOf(base) {
			if points, outOf := t.fit(&trial); points > first {
				top, first, second, possible = trial, points, first, outOf
			} else {
				second = max(second, points)
			}
		}
	}
	if 10*first < 7*possible || first-second < max(2, possible/20) {
		return false
	}
	t.layout = top
	return true
}

// fit scores a layout: a point for each coup that follows the chart, and two for
// each winner that the cards or totals bear out.
func (t *table) fit(l *layout) (points, outOf int) {
	for _, r := range t.rows[:min(len(t.rows), trialRows)] {
		e := t.readCoup(l, r)
		if e.Due() == "" && e.Unreadable == nil {
			continue
		}
		if l.hasCards() && !t.layout.hasCards() {
			outOf++
			if player, banker := dueCards(e.Cards); player == len(e.Cards.Player) && banker == len(e.Cards.Banker) {
				points++
			}
		}
		if l.hasWinner() {
			outOf += 2
			if e.Recorded != "" && e.Recorded == e.Due() {
				points += 2
			}
		}
	}
	return points, outOf
}

func (t *table) matchesTotals(c column, hand role) bool {
	matches, rows := 0, t.rows[:min(len(t.rows), trialRows)]
	for _, r := range rows {
		if n, ok := wholeNumber(r.cell(c.index)); ok {
			if cards, _, _ := t.readSide(&t.layout, r, hand); len(cards) > 0 && cards.Total() == n%10 {
				matches++
			}
		}
	}
	return matches > fewResults && 10*matches >= 8*min(len(rows), len(c.values))
}
