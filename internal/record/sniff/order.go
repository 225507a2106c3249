package sniff

import (
	"cmp"
	"slices"

	"github.com/baccarat/baccarat/internal/record/cell"
	"github.com/baccarat/baccarat/internal/record/label"
	"github.com/baccarat/baccarat/internal/record/layout"
	"github.com/baccarat/baccarat/internal/record/source"
	"github.com/baccarat/baccarat/say"
)

// trend counts the times that something went up or down from one row to the next.
type trend struct{ ups, downs int }

func (t *trend) add(comparison int) {
	t.ups, t.downs = t.ups+layout.Rank(comparison > 0), t.downs+layout.Rank(comparison < 0)
}

// falls allows for a mistyped date, and for midnight.
func (t trend) falls() bool { return t.downs > few*t.ups }

// findOrder sees whether the newest is first. Within a shoe, coup numbers or times
// that fall show it. From shoe to shoe dates do, and without them the shoes run as their
// coups do, unless their own numbers rise.
func findOrder(s *sniffer) error {
	numbers := s.columnOf(layout.Number)
	if s.Order == "" && s.ShoePer != layout.PerColumn {
		times, within, between := s.timeTrends()
		ids := s.free(func(c column) bool { return c.Has(label.ID) && c.Only(label.ID|label.Coup|label.Hand) && c.falls() })
		witness := slices.Concat(filter([]column{numbers}, column.falls), filter([]column{times}, func(column) bool { return within.falls() }), ids)
		if len(ids) > 0 && (s.Renumbered || within.ups > 0) && !numbers.falls() {
			witness = witness[:len(witness)-len(ids)]
		}
		coupsBack, shoesBack := len(witness) > 0, between.falls()
		if shoesBack && s.Lists == nil && !numbers.filled() && within.ups == 0 {
			coupsBack = true // a date for each shoe, and nothing to say that its coups run the other way
		}
		if coupsBack && between == (trend{}) {
			shoe := s.columnOf(layout.Shoe)
			shoesBack = shoe.pairs(func(before, after int) bool { return after > before }) <= shoe.pairs(func(before, after int) bool { return after < before })
		}
		s.Order = []string{layout.OldestFirst, layout.NewestShoeFirst, layout.NewestCoupFirst, layout.NewestFirst}[layout.Rank(coupsBack, shoesBack)]
		if coupsBack || shoesBack {
			s.note(say.New("reading.backwards", "column", append(witness, times)[0].say(), "order", s.Order))
		}
	}
	// Numbers that rise through coups that run backwards count the rows.
	if s.CoupsBackwards() && numbers.countsCoups() && s.given.Columns[layout.Number.String()] == "" && !s.Renumbered {
		s.Columns[layout.Number] = 0
	}
	s.Order = cmp.Or(s.Order, layout.OldestFirst)
	return nil
}

// timeTrends takes the dates and times of the rows, which may have a column each, and
// follows them within shoes and between them. 3/4/2024 is read in the way that keeps to one direction best.
func (s *sniffer) timeTrends() (times column, within, between trend) {
	found := first(s.free(func(c column) bool {
		return !c.Has(label.Side|label.Card|label.Hand|label.Other) && c.most(func(v string) bool {
			_, ok := cell.When(v, false)
			_, okDayFirst := cell.When(v, true)
			return (ok || okDayFirst) && (c.Has(label.Time) || !cell.Figure(v) || len(c.values) > 2*few)
		})
	}), 2)
	if len(found) == 0 {
		return column{}, trend{}, trend{}
	}
	against := len(s.rows)
	for _, dayFirst := range []bool{false, true} {
		var in, across trend
		var last cell.Moment
		var lastRow source.Row
		unread := 0
		for _, r := range s.rows {
			now, ok := momentOf(r, found, dayFirst)
			switch {
			case !ok:
				unread++
				continue
			case lastRow.Cells == nil || r.Cell(s.Columns[layout.Table]) != lastRow.Cell(s.Columns[layout.Table]):
			case now[0] == 0 && max(now[3]-last[3], last[3]-now[3]) > 12: // past midnight, one way or the other
			case s.startsShoe(lastRow, r):
				across.add(slices.Compare(now[:], last[:]))
			default:
				in.add(slices.Compare(now[:], last[:]))
			}
			last, lastRow = now, r
		}
		// Where each reading keeps to a direction, the file's own order wins.
		if wrong := unread + min(in.ups, in.downs) + min(across.ups, across.downs); wrong < against || wrong == against && in.downs+across.downs == 0 {
			within, between, against = in, across, wrong
		}
	}
	return found[0], within, between
}

// momentOf joins a row's date and time.
func momentOf(r source.Row, columns []column, dayFirst bool) (cell.Moment, bool) {
	m, ok := cell.When(r.Cell(columns[0].number), dayFirst)
	other, _ := cell.When(r.Cell(columns[len(columns)-1].number), dayFirst)
	if m[0] == 0 {
		copy(m[:3], other[:3])
	} else if other[0] == 0 {
		copy(m[3:], other[3:])
	}
	return m, ok
}

func (s *sniffer) startsShoe(before, r source.Row) bool {
	last, _ := cell.Serial(before.Cell(s.Columns[layout.Number]))
	n, _ := cell.Serial(r.Cell(s.Columns[layout.Number]))
	return s.Lists != nil || r.Break || r.Cell(s.Columns[layout.Shoe]) != before.Cell(s.Columns[layout.Shoe]) || s.Renumbered && max(n-last, last-n) > 1
}
