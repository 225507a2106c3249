package record

import (
	"regexp"
	"slices"
	"strings"
)

// passOver deals with a row that is no coup, and reports whether this is one.
func (t *table) passOver(r row, e Entry, hasResult bool) bool {
	if e.Unreadable == nil && e.Recorded != "" && !t.mayBeTally(r, e) {
		return false
	}
	cells := r.filled()
	ends := func(cell string) bool { return t.result(cell) == endOfShoe }
	switch {
	case t.isHeader(r):
		t.skipRow("that repeats the header", r)
	case !hasResult && slices.ContainsFunc(cells, ends),
		!hasResult && isShoeHeading(cells) && (len(cells) == 1 || r.cell(t.layout[roleShoe]) != cells[0]):
		t.markShoe()
	case t.isSummary(r) && !t.startsLikeCoup(r) && (e.Recorded == "" || t.mayBeTally(r, e)):
		t.inSummary = true
		t.skipRow("of sums", r)
	case !hasResult && (t.inSummary || len(cells) == 1 && t.isRemark(cells[0])):
		t.skipRow("of remarks", r)
	case !hasResult && e.Unreadable == nil && !t.isGarbled(r):
		t.followShoe(r, true)
		t.skipRow("with no result", r)
	default:
		return false
	}
	return true
}

// startsLikeCoup reports whether "Banker, 20" is a bet, or "J, 8" two cards, and no
// tally: the other rows start so too, and this one goes on as a coup does.
func (t *table) startsLikeCoup(r row) bool {
	first := slices.IndexFunc(r.cells, func(cell string) bool { return !isBlank(cell) })
	k := t.kindOf(r.cells[first])
	if first >= len(t.columns) || k&(kindNumber|kindText) != 0 || !t.columns[first].holds(k) {
		return false
	}
	tellsOf := func(hand role) bool {
		return slices.ContainsFunc(t.layout[hand:hand+handTotal+1], func(i int) bool { return !isBlank(r.cell(i)) })
	}
	n, numbered := serial(r.cell(t.layout[roleCoup]))
	winner := t.layout[roleWinner]
	return tellsOf(rolePlayer) && tellsOf(roleBanker) || numbered && n == t.number+1 || winner != first && !isCount(r.cell(winner))
}

// isRemark reports whether a row's only cell is a comment, or a sentence set
// apart by an empty row.
func (t *table) isRemark(cell string) bool {
	return strings.HasPrefix(cell, "# ") || strings.HasPrefix(cell, "//") || t.afterGap && strings.Contains(cell, " ")
}

// mayBeTally reports whether a row that names a winner is yet unlike the coups, as
// "Banker, 20" under them is: out of their numbering, or in a column that they
// leave empty.
func (t *table) mayBeTally(r row, e Entry) bool {
	if t.layout.has(roleCoup) {
		n, numbered := serial(r.cell(t.layout[roleCoup]))
		if numbered || e.Due() != "" {
			return t.inSummary && n != t.number+1 && n > 1
		}
		return true
	}
	for i, cell := range r.cells {
		if !isBlank(cell) && (i >= len(t.columns) || len(t.columns[i].values) <= fewResults && len(t.rows) > 2*fewResults) {
			return e.Due() == ""
		}
	}
	return isTallyCell(r.cell(t.layout[roleWinner])) || t.inSummary && t.layout.has(roleShoe) && isBlank(r.cell(t.layout[roleShoe]))
}

// isGarbled reports whether a row with nothing in the coup's columns is yet no
// blank line of a scorecard: it has words where its numbers belong, or a result
// out of place.
func (t *table) isGarbled(r row) bool {
	if len(t.header)+len(t.keys) == 0 && slices.ContainsFunc(r.cells, t.isResult) {
		return true
	}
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
	if isDigits(cells[0]) && len(cells) > 1 { // the shoe's number may come first
		l := labelOf(cells[1])
		return l.has(tagTotal|tagSummary) && !l.has(tagUnknown)
	}
	l := labelOf(cells[0])
	switch {
	case l.has(tagTotal | tagSummary):
		return true
	case l.has(tagNumber): // "Ties: 6", but not "B6", "Banker wins 7-6" or "Hand 6"
		return len(cells) == 1 && l.has(tagOutcome|tagCoup|tagHand) && isTallyCell(cells[0])
	}
	return l.has(tagOutcome|tagCoup|tagHand|tagWin) && len(cells) > 1 && len(cells) <= 2*fewResults && isCount(cells[1])
}

var endsInCount = regexp.MustCompile(`([:=,;] ?| \d)\d+$`)

func isTallyCell(cell string) bool { return len(cell) > 2 && endsInCount.MatchString(cell) }

func isCount(cell string) bool { return strings.Trim(cell, "0123456789.,% ") == "" }
