package sniff

import (
	"slices"

	"github.com/baccarat/baccarat/internal/record/cell"
	"github.com/baccarat/baccarat/internal/record/label"
	"github.com/baccarat/baccarat/internal/record/layout"
	"github.com/baccarat/baccarat/internal/record/source"
	"github.com/baccarat/baccarat/say"
)

// No shoe deals more coups than the longest, and one that is played deals the shortest.
const shortestShoe, longestShoe = 20, 160

// findShape tells lists of results, along lines or down columns, from a table with a coup in each row.
func findShape(s *sniffer) error {
	unit := s.given.ShoePer
	switch winner := s.columnOf(layout.Winner); {
	case unit == layout.PerLine || unit == layout.PerColumn:
	case winner.holds(cell.KindList):
		unit = layout.PerLine
	case slices.ContainsFunc(s.Columns[layout.Number:], func(column int) bool { return column != 0 }):
		unit = ""
	default:
		var err error
		if unit, err = s.unitOfLists(s.resultColumns()); err != nil && s.given.ShoePer == "" {
			return err
		}
	}
	if unit == layout.PerColumn {
		s.ShoePer = unit
	}
	if unit != "" {
		s.Lists, s.Singles = make([]bool, len(s.columns)), make([]bool, len(s.columns))
	} else if slices.ContainsFunc(s.sample.Rows, pastLimit) {
		return say.Fail("record.too-many-columns", "max", source.MaxColumns)
	}
	return nil
}

func pastLimit(r source.Row) bool {
	return len(r.Cells) > source.MaxColumns && !source.Row{Cells: r.Cells[source.MaxColumns:]}.Empty()
}

func (s *sniffer) resultColumns() []column {
	return filter(s.columns, func(c column) bool { return c.holdsResults() && !c.Has(label.Bet) })
}

// unitOfLists is empty for a table.
func (s *sniffer) unitOfLists(results []column) (string, error) {
	// "Results" may head the first cell of a long row.
	named := slices.ContainsFunc(results, func(c column) bool { return c.Has(label.Win) && !c.Has(label.Number) }) &&
		(len(results) <= 2*few || results[len(results)-1].name != "")
	ticked := count(results, func(c column) bool { return c.Has(label.Outcome) }) > 1
	dealt := slices.ContainsFunc(s.columns, s.tellsOfAHand)
	bareRows := len(results) > len(s.rows) && results[0].name == "" && (len(s.rows) == 1 || results[len(results)-1].number <= len(results)+1)
	switch {
	case count(results, func(c column) bool { return c.Has(label.Shoe) }) > 1, s.numbersShoes(results):
		return layout.PerColumn, nil
	case named, ticked, dealt:
		return "", nil
	case s.holdsLists(results):
		return layout.PerLine, nil
	case s.isBigRoad(results):
		return "", ask(say.Fail("record.big-road"), s.shoePer(layout.PerLine))
	case len(results) > 1 && (bareRows && len(s.Header) == 0 || s.numbersCoups(results)):
		return layout.PerLine, nil
	case len(results) <= few, !slices.ContainsFunc(results, func(c column) bool { return c.name == "" || c.Has(label.Number|label.Time) }):
		return "", nil
	}
	return s.unitOfGrid(results)
}

// tellsOfAHand reports whether a column is named for a side, and has its cards or totals.
func (s *sniffer) tellsOfAHand(c column) bool {
	small := c.Has(label.Card|label.Total|label.Number) && c.holdsCards() || c.holdsTotals() && c.changes()
	return c.Side() != 0 && !c.Has(label.Aside|label.Win) && (c.holds(cell.KindHand) && !c.holds(cell.KindList) || small && !s.countsWins(c))
}

func (c column) holdsLists() bool { return c.holds(cell.KindList) && !c.holds(cell.KindHand) }

// holdsLists reports whether cells with several results outweigh cells with one.
func (s *sniffer) holdsLists(results []column) bool {
	listed, single := 0, 0
	for _, c := range s.columns {
		if c.count(cell.KindList) == 0 || c.Has(label.Bet|label.Pair) || len(s.columns) > 1 && s.holdsWindows(c) {
			continue
		}
		for i, k := range c.kinds {
			if k&cell.KindList != 0 && (k&cell.KindHand == 0 || len(s.columns) == 1) {
				listed += len(c.values[i])
			}
		}
	}
	for _, c := range results {
		single += c.count(cell.KindResult)
	}
	return listed > single
}

// numbersShoes reports whether the header reads "Hand, 1, 2, …" or "Day 1, Day 2".
func (s *sniffer) numbersShoes(results []column) bool {
	const coups = label.Coup | label.Hand
	if len(results) < 2 || slices.ContainsFunc(results, func(c column) bool { return !c.Has(label.Number) || c.Tags != results[0].Tags }) {
		return false
	}
	if corner := s.columns[0]; results[0].number > 1 && corner.Has(coups|label.Shoe) {
		return !corner.Has(label.Shoe) && (len(results) <= few || !results[0].Has(coups))
	}
	return len(results) <= few && !results[0].Has(coups|label.Win|label.History)
}

// numbersCoups reports whether the header reads "Hand 1, Hand 2, …" or "Shoe, 1, 2, …".
func (s *sniffer) numbersCoups(results []column) bool {
	last := results[len(results)-1]
	return last.Has(label.Number) && !last.Has(label.History) && (last.Has(label.Coup|label.Hand|label.Win) || s.columns[0].Has(label.Shoe))
}

// unitOfGrid reads a block of single results by its outline: shoes differ in
// length, so their ends are ragged, and none is longer than longestShoe.
func (s *sniffer) unitOfGrid(results []column) (string, error) {
	var gapInRow, gapInColumn bool
	for i, r := range s.rows {
		for j, c := range results {
			if !cell.Blank(r.Cell(c.number)) {
				gapInRow = gapInRow || j > 0 && cell.Blank(r.Cell(results[j-1].number))
				gapInColumn = gapInColumn || i > 0 && cell.Blank(s.rows[i-1].Cell(c.number))
			}
		}
	}
	corner, wide := s.columns[0], len(results) > len(s.rows)
	switch {
	case slices.ContainsFunc(results, func(c column) bool { return c.Has(label.History) }):
		return "", nil // a coup, beside those before it
	case corner.Has(label.Shoe), cell.IsShoeHeading(s.rows[0].Cells[:1]), len(s.rows) > longestShoe && len(results) >= shortestShoe:
		return layout.PerLine, nil
	case len(s.rows) > longestShoe:
	case corner.Has(label.Coup|label.Hand) && !wide, len(results) > longestShoe && len(s.rows) > 2*few, gapInRow && !gapInColumn && !wide:
		return layout.PerColumn, nil
	case wide, gapInColumn && !gapInRow, !gapInRow && len(results) > 3*few:
		return layout.PerLine, nil
	}
	return "", ask(say.Fail("record.which-way"), s.shoePer(layout.PerLine), s.shoePer(layout.PerColumn))
}

func (s *sniffer) isBigRoad(results []column) bool {
	return len(results) > 2*few && !slices.ContainsFunc(results, column.changes) &&
		slices.ContainsFunc(results, func(c column) bool { return len(c.values) < len(s.rows) }) &&
		slices.ContainsFunc(results, func(c column) bool { return len(c.values) > 1 })
}
