package sniff

import (
	"maps"
	"slices"
	"strings"

	"github.com/baccarat/baccarat/internal/record/cell"
	"github.com/baccarat/baccarat/internal/record/label"
	"github.com/baccarat/baccarat/internal/record/source"
	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/say"
)

// findHeader parts the sample into titles, a header and the rows below. Rows of
// coups are told by being like the rows after them, so a header needs no word that we know.
func findHeader(s *sniffer) error {
	var rows []source.Row
	var places []int // of those rows in the sample
	for i, r := range s.sample.Rows {
		if !r.Empty() && r.Broken == nil && !s.words.IsLegend(r.Cells) {
			rows, places = append(rows, r), append(places, i)
		}
	}
	names, start := s.sample.Keys, 0
	if !s.sample.Keyed() {
		var header []int
		if names, header, start = s.partRows(rows); start >= len(rows) {
			return say.Fail("record.no-shape", "cause", ErrNoCoups)
		}
		for _, i := range header {
			s.Header = append(s.Header, places[i])
		}
		if start > 0 {
			s.Start = places[start]
		}
	}
	s.rows = filter(rows[start:], func(r source.Row) bool {
		filled := r.Filled()
		heading := len(filled) == 1 && cell.IsShoeHeading(filled) && s.kindOf(filled[0])&cell.KindList == 0
		return !slices.Equal(r.Cells, names) && !heading && (s.sample.Keyed() || !cell.IsSurelySums(filled) || s.words.IsList(strings.Join(filled, " ")))
	})
	// Sums at the foot would spoil what the columns seem to hold.
	for last := len(s.rows) - 1; last > 0 && cell.IsSums(s.rows[last].Filled()) && len(s.rows[last].Filled()) < len(s.rows[0].Filled()); last-- {
		s.rows = s.rows[:last]
	}
	if len(s.rows) == 0 {
		return say.Fail("record.no-shape", "cause", ErrNoCoups)
	}
	s.columns = s.columnsOf(s.rows, names)
	for _, c := range s.columns {
		var k cell.Kind
		if seldom := len(c.values) <= few && len(s.rows) > 2*few; !seldom {
			k = c.kind()
		}
		s.Names, s.Kinds = append(s.Names, c.name), append(s.Kinds, k)
	}
	return nil
}

// partRows gives the places of the header's one or two rows, and of the first row
// of coups, which is past the end if there is none.
func (s *sniffer) partRows(rows []source.Row) (names []string, header []int, start int) {
	onLine := func(line int) int {
		at, _ := slices.BinarySearchFunc(rows, line, func(r source.Row, line int) int { return r.Line - line })
		return at
	}
	at := -1
	if s.given.Header > 0 {
		at = onLine(s.given.Header)
	}
	switch {
	case at == len(rows):
		return nil, nil, at
	case s.given.From > 0:
		start = max(at+1, onLine(s.given.From))
	case s.given.Header != 0:
		start = at + 1
	default:
		start = s.mendStart(rows, s.firstCoup(rows))
	}
	if s.given.Header == 0 && start+1 < len(rows) && s.given.From == 0 && s.isNamedByUser(rows[start]) && !slices.ContainsFunc(rows[:start], s.isNamedByUser) {
		start++
	}
	if s.given.Header == 0 && start < len(rows) {
		at = s.headerAbove(rows[:start], rows[start])
	}
	if at < 0 {
		return nil, nil, start
	}
	names, header = rows[at].Cells, []int{at}
	if at > 0 && isGroupHeader(rows[at-1], rows[at]) {
		names, header = joinHeaders(rows[at-1], rows[at]), []int{at - 1, at}
	}
	// What stands between the header and the first good row may be a bad row.
	for s.given.From == 0 && start > at+1 && !s.isCaption(rows[start-1], names) {
		start--
	}
	return names, header, start
}

// isNamedByUser reports whether a row has every header that the user gave, though it looks like a coup.
func (s *sniffer) isNamedByUser(r source.Row) bool {
	names := filter(slices.Collect(maps.Values(s.given.Columns)), func(name string) bool { return name != NoColumn && !text.IsDigits(name) })
	return len(names) > 0 && !slices.ContainsFunc(names, func(name string) bool { return findColumn(r.Cells, name) == 0 })
}

// firstCoup finds the first row whose cells are of their columns' kinds.
func (s *sniffer) firstCoup(rows []source.Row) int {
	const (
		values  = cell.KindHand | cell.KindNumber | cell.KindCard | cell.KindTick
		results = cell.KindResult | cell.KindList
	)
	columns := s.columnsOf(rows, nil)
	wanted := make([]cell.Kind, len(columns))
	for i, c := range columns {
		if k := c.kind(); k&results != 0 {
			wanted[i] = results
		} else if k&values != 0 {
			wanted[i] = values
		}
	}
	at := slices.IndexFunc(rows, func(r source.Row) bool {
		var like, unlike int
		var played bool // a number or two could be a title's
		for i, want := range wanted {
			switch k := s.kindOf(r.Cell(i + 1)); {
			case k == cell.KindText && (want != 0 || len(columns[i].values) <= 2 && !s.sample.Spaced) && namesAColumn(r.Cell(i+1)):
				return false
			case k == 0 || want == 0:
			case k&want != 0:
				like, played = like+1, played || k&want&(results|cell.KindHand) != 0
			default:
				unlike++
			}
		}
		return like > unlike && (played || like > unlike+1 || len(columns) == 1)
	})
	if at < 0 {
		return len(rows)
	}
	return at
}

// mendStart moves the first coup to where it truly is.
func (s *sniffer) mendStart(rows []source.Row, at int) int {
	// A column of names may hold numbers later on, so that the first coups seem unlike the rest.
	for at > 0 && at < len(rows) && s.areAlike(rows[at-1], rows[at]) {
		at--
	}
	if at > 0 && at+1 < len(rows) && s.isSubheader(rows[at-1], rows[at], rows[at+1]) {
		at++
	}
	return at
}

// areAlike reports whether a row has a result where a coup has one, and no word of a header.
func (s *sniffer) areAlike(r, coup source.Row) bool {
	at := slices.IndexFunc(r.Cells, s.words.IsResult)
	heads := func(value string) bool {
		l := label.Of(value)
		return !cell.Blank(value) && !s.words.IsResult(value) && !l.Has(label.Unknown|label.Number)
	}
	return at >= 0 && len(r.Cells) == len(coup.Cells) && s.words.IsResult(coup.Cell(at+1)) && !slices.ContainsFunc(r.Cells, heads) &&
		count(r.Cells, s.words.IsResult) <= count(coup.Cells, s.words.IsResult) && len(r.Filled()) > 1
}

func namesAColumn(value string) bool {
	return label.Of(value).Only(label.Shoe | label.Coup | label.Hand | label.ID | label.Win)
}

// headerAbove picks, from the rows above the coups, the last one that names the
// most columns. It returns -1 if all are titles.
func (s *sniffer) headerAbove(above []source.Row, firstCoup source.Row) int {
	width := len(firstCoup.Filled())
	at, top := -1, 0
	for i, r := range above {
		cells := r.Filled()
		numbered := slices.ContainsFunc(cells, text.IsDigits) // then B and P are results, and no names
		known := count(cells, func(c string) bool {
			return !label.Of(c).Only(label.Unknown|label.Number) && (!numbered || !s.words.IsResult(c))
		})
		switch score := len(cells) + 2*known; {
		case (s.sample.Spaced || strings.HasPrefix(cells[0], "# ")) && len(cells) != width: // its words do not stand over their columns
		case len(cells) == 1 && (width > 2 || cell.IsShoeHeading(cells) && label.Of(cells[0]).Has(label.Number|label.Filler)):
		case 2*len(cells) <= width && 2*known <= len(cells):
		case score >= top, len(cells) == width && width > 1 && len(above[at].Filled()) == 1:
			at, top = i, score
		}
	}
	if at >= 0 && at+1 < len(above) && isGroupHeader(above[at], above[at+1]) {
		at++
	}
	return at
}

// isSubheader reports whether a row that looks like a coup is the lower half of a
// header: it numbers the cards of each hand, or heads a column for each outcome.
func (s *sniffer) isSubheader(above, r, below source.Row) bool {
	if numbers := filter(r.Cells, text.IsDigits); len(numbers) > 0 {
		return strings.Join(numbers, "") == "123123" && isGroupHeader(above, r)
	}
	results := filter(r.Cells, s.words.IsResult)
	return len(results) == len(cell.Outcomes) && label.Of(strings.Join(results, " ")).Tags == label.Outcome && count(below.Cells, s.words.IsResult) == 1
}

// isGroupHeader reports whether the upper row says whose the columns of the lower
// one are, as "Player" does above "Card 1" and "Card 2", or "Shoe 1" above "Result".
func isGroupHeader(upper, lower source.Row) bool {
	const parts = label.Card | label.Hand | label.Total
	groups := 0
	for i, name := range upper.Cells {
		l, below := label.Of(name), label.Of(lower.Cell(i+1))
		owner := l.Side() != 0 && l.Only(label.Side|label.Card|label.Hand) || l.Has(label.Shoe) && l.Has(label.Number)
		owned := below.Side() == 0 && below.Has(parts|label.Number|label.Coup|label.Win|label.ID) && !below.Has(label.Unknown) &&
			count(label.Split(lower.Cell(i+1)), text.IsDigits) < 2
		if owner && owned || l.Tags != 0 && l.Only(parts|label.Bet) && below.Side() != 0 {
			groups++
		}
	}
	return groups > 1
}

// joinHeaders puts each group's name before the names under it. A merged cell
// has its text in its first column only.
func joinHeaders(upper, lower source.Row) []string {
	names := make([]string, max(len(upper.Cells), len(lower.Cells)))
	group := ""
	for i := range names {
		own := lower.Cell(i + 1)
		if upper.Cell(i+1) != "" || label.Of(own).Has(label.Shoe|label.Win|label.Coup) && !label.Of(group).Has(label.Shoe) {
			group = upper.Cell(i + 1)
		}
		names[i] = strings.TrimSpace(group + " " + own)
	}
	return names
}

// isCaption reports whether a row under the header is more of the header, such as units.
func (s *sniffer) isCaption(r source.Row, names []string) bool {
	for i, name := range names {
		if label.Of(name).Has(label.Win) && s.words.IsResult(r.Cell(i+1)) {
			return false
		}
	}
	cells := r.Filled()
	if len(cells) == 1 {
		return cell.IsShoeHeading(cells) || len(r.Cells) > 1 && s.kindOf(cells[0]) == cell.KindText
	}
	return !slices.ContainsFunc(cells, func(c string) bool { return s.kindOf(c)&(cell.KindNumber|cell.KindHand) != 0 })
}
