package record

import (
	"slices"
	"strings"
)

// findBody parts the sample into titles, a header and the rows below. Rows of
// coups are told by being like the rows after them, so a header needs no word
// that we know.
func (s *sheet) findBody() body {
	rows := filter(s.sample, func(r row) bool { return !r.empty() && r.broken == nil })
	if slices.ContainsFunc(s.keys, func(key string) bool { return !isDigits(key) }) {
		return body{rows: rows, columns: s.columnsOf(rows, s.keys)}
	}
	first := s.firstCoup(rows)
	if first < 0 {
		return body{}
	}
	if first > 0 && first+1 < len(rows) && s.isSubheader(rows[first-1], rows[first], rows[first+1]) {
		first++
	}
	b := body{first: rows[first].line}
	var names []string
	if at := s.findHeader(rows[:first], rows[first]); at >= 0 {
		if at+1 < first && isGroupHeader(rows[at], rows[at+1]) {
			at++
		}
		names, b.header = rows[at].cells, []int{rows[at].line}
		if at > 0 && isGroupHeader(rows[at-1], rows[at]) {
			names, b.header = joinHeaders(rows[at-1], rows[at]), append(b.header, rows[at-1].line)
		}
		// What stands between the header and the first good row may be a bad row.
		for first > at+1 && !s.isCaption(rows[first-1], names) {
			first--
		}
		b.first = rows[first].line
	}
	b.rows = filter(rows[first:], func(r row) bool {
		return !slices.Equal(r.cells, names) && (len(r.filled()) > 1 || !isShoeHeading(r.filled()) || s.kindOf(r.filled()[0])&kindList != 0)
	})
	b.columns = s.columnsOf(b.rows, names)
	return b
}

// firstCoup finds the first row whose cells are of their columns' kinds.
func (s *sheet) firstCoup(rows []row) int {
	const (
		values  = kindHand | kindNumber | kindCard | kindTick
		results = kindResult | kindList
	)
	columns := s.columnsOf(rows, nil)
	wanted := make([]kind, len(columns))
	for i, c := range columns {
		if k := c.kind(); k&results != 0 {
			wanted[i] = results
		} else if k&values != 0 {
			wanted[i] = values
		}
	}
	return slices.IndexFunc(rows, func(r row) bool {
		var like, unlike int
		var played bool // a number or two could be a title's
		for i, want := range wanted {
			switch k := s.kindOf(r.cell(i)); {
			case k == kindText && (want != 0 || len(columns[i].values) <= 2 && !s.spaced) && labelOf(r.cell(i)).only(tagShoe|tagCoup|tagHand|tagID|tagWin):
				return false
			case k == 0 || want == 0:
			case k&want != 0:
				like, played = like+1, played || k&want&(results|kindHand) != 0
			default:
				unlike++
			}
		}
		return like > unlike && (played || like > unlike+1 || len(columns) == 1)
	})
}

// findHeader picks, from the rows above the coups, the last one that names the
// most columns. It returns -1 if all are titles.
func (s *sheet) findHeader(above []row, firstCoup row) int {
	width := len(firstCoup.filled())
	best, bestScore := -1, 0
	for i, r := range above {
		cells := r.filled()
		numbered := slices.ContainsFunc(cells, isDigits) // then B and P are results, and no names
		known := len(filter(cells, func(cell string) bool {
			return !labelOf(cell).only(tagUnknown|tagNumber) && (!numbered || !s.isResult(cell))
		}))
		switch score := len(cells) + 2*known; {
		case s.spaced && len(cells) != width: // its words do not stand over their columns
		case len(cells) == 1 && (width > 2 || isShoeHeading(cells) && labelOf(cells[0]).has(tagNumber)):
		case 2*len(cells) <= width && 2*known <= len(cells):
		case score >= bestScore:
			best, bestScore = i, score
		}
	}
	return best
}

// isSubheader reports whether a row that looks like a coup is the lower half of a
// header: it numbers the cards of each hand, or heads a column for each outcome.
func (s *sheet) isSubheader(above, r, below row) bool {
	if numbers := filter(r.cells, isDigits); len(numbers) > 0 {
		return strings.Join(numbers, "") == "123123" && isGroupHeader(above, r)
	}
	results := filter(r.cells, s.isResult)
	return len(results) == len(outcomes) && labelOf(strings.Join(results, " ")).tags == tagOutcome && len(filter(below.cells, s.isResult)) == 1
}

// isGroupHeader reports whether the upper row says whose the columns of the lower
// one are, as "Player" does above "Card 1" and "Card 2", or "Shoe 1" above "Result".
func isGroupHeader(upper, lower row) bool {
	groups := 0
	for i, cell := range upper.cells {
		l := labelOf(cell)
		named := l.side() != 0 && l.only(tagSide|tagCard|tagHand) || l.has(tagShoe) && l.has(tagNumber)
		below := labelOf(lower.cell(i))
		if named && below.side() == 0 && below.has(tagCard|tagHand|tagTotal|tagNumber|tagCoup|tagWin|tagID) && !below.has(tagUnknown) {
			groups++
		}
		if l.only(tagCard|tagTotal|tagHand|tagBet) && l.tags != 0 && below.side() != 0 {
			groups++
		}
	}
	return groups > 1
}

// joinHeaders puts each group's name before the names under it. A merged cell
// has its text in its first column only.
func joinHeaders(upper, lower row) []string {
	names := make([]string, max(len(upper.cells), len(lower.cells)))
	group := ""
	for i := range names {
		own := labelOf(lower.cell(i))
		if upper.cell(i) != "" || own.has(tagShoe|tagWin|tagCoup) && !labelOf(group).has(tagShoe) {
			group = upper.cell(i)
		}
		names[i] = strings.TrimSpace(group + " " + lower.cell(i))
	}
	return names
}

// isCaption reports whether a row under the header is more of the header, such as units.
func (s *sheet) isCaption(r row, names []string) bool {
	for i, name := range names {
		if labelOf(name).has(tagWin) && s.isResult(r.cell(i)) {
			return false
		}
	}
	cells := r.filled()
	if len(cells) == 1 {
		return isShoeHeading(cells) || len(r.cells) > 1 && s.kindOf(cells[0]) == kindText
	}
	return !slices.ContainsFunc(cells, func(c string) bool { return s.kindOf(c)&(kindNumber|kindHand) != 0 })
}
