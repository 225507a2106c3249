package record

import (
	"slices"
	"strings"

	"github.com/baccarat/baccarat/say"
)

// body is the part of the sample that holds coups.
type body struct {
	// first is the line that it starts on, and header the lines that name its columns.
	first   int
	header  []int
	rows    []row
	columns []column
}

func (s *sheet) findShape() (shape, body, error) {
	b := s.findBody()
	if len(b.rows) == 0 {
		return nil, b, say.Fail("record.no-shape", "cause", ErrNoCoups)
	}
	results := filter(b.columns, func(c column) bool { return c.holdsResults() && !c.has(tagBet) })
	unit := s.ShoePer
	if unit != perLine && unit != perColumn && len(s.Columns) == 0 {
		var err error
		if unit, err = b.unitOfLists(results); err != nil && s.ShoePer == "" {
			return nil, b, err
		}
	}
	var found shape
	var err error
	switch unit {
	case perLine:
		found, err = s.newLists(b)
	case perColumn:
		found, err = s.newUprightLists(b, results)
	default:
		found, err = s.newTable(b)
	}
	return found, b, err
}

const (
	// A row of a table holds a few results at most: the winner, a bet, a forecast.
	fewResults = 4
	// Twelve decks deal no more coups than this.
	longestShoe = 160
)

// unitOfLists says whether results run along lines or down columns. It is empty
// for a table with a coup in each row.
func (b body) unitOfLists(results []column) (string, error) {
	shoes := filter(results, func(c column) bool { return c.has(tagShoe) })
	// "Results" may head the first cell of a long row.
	named := len(results) <= 2*fewResults && slices.ContainsFunc(results, func(c column) bool { return c.has(tagWin) && !c.has(tagNumber) })
	ticked := len(filter(results, func(c column) bool { return c.has(tagOutcome) })) > 1
	dealt := slices.ContainsFunc(b.columns, func(c column) bool { return c.holds(kindHand) && !c.holds(kindList) && c.side() != 0 })
	switch {
	case len(shoes) > 1, b.numbersShoes(results):
		return perColumn, nil
	case named, ticked, dealt:
		return "", nil
	case b.holdsLists(results):
		return perLine, nil
	case b.isBigRoad(results):
		return "", say.Fail("record.big-road")
	case len(results) > 1 && (len(results) > len(b.rows) && len(b.header) == 0 && results[0].name == "" && b.endsWithResults(results) || b.numbersCoups(results)):
		return perLine, nil
	case len(results) <= fewResults:
		return "", nil
	}
	return b.unitOfGrid(results)
}

// holdsLists reports whether cells with several results outweigh cells with one.
func (b body) holdsLists(results []column) bool {
	listed, single := 0, 0
	for _, c := range b.columns {
		for i, k := range c.kinds {
			if k&kindList != 0 && (k&kindHand == 0 || len(b.columns) == 1) && !c.has(tagBet|tagPair) {
				listed += len(c.values[i])
			}
		}
	}
	for _, c := range results {
		single += c.count(kindResult)
	}
	return listed > single
}

// endsWithResults reports whether the results stand together, after a label at most.
func (b body) endsWithResults(results []column) bool {
	return len(b.rows) == 1 || results[len(results)-1].index <= len(results)
}

// numbersShoes reports whether the header reads "Hand, 1, 2, …" or "Day 1, Day 2".
func (b body) numbersShoes(results []column) bool {
	if len(results) < 2 || slices.ContainsFunc(results, func(c column) bool { return !c.has(tagNumber) || c.tags != results[0].tags }) {
		return false
	}
	first := b.columns[0]
	if first.index != results[0].index && first.has(tagCoup|tagHand|tagShoe) {
		return !first.has(tagShoe) && (len(results) <= fewResults || !results[0].has(tagCoup|tagHand))
	}
	return len(results) <= fewResults && !results[0].has(tagCoup|tagHand|tagWin|tagBet)
}

// numbersCoups reports whether the header reads "Hand 1, Hand 2, …" or "Shoe, 1, 2, …".
func (b body) numbersCoups(results []column) bool {
	last := results[len(results)-1]
	return last.has(tagNumber) && (last.has(tagCoup|tagHand|tagWin) || b.columns[0].has(tagShoe))
}

// unitOfGrid reads a block of single results by its outline: shoes differ in
// length, so their ends are ragged, and none has more than longestShoe coups.
func (b body) unitOfGrid(results []column) (string, error) {
	var gapInRow, gapInColumn bool
	for i, r := range b.rows {
		for j, c := range results {
			if !isBlank(r.cell(c.index)) {
				gapInRow = gapInRow || j > 0 && isBlank(r.cell(results[j-1].index))
				gapInColumn = gapInColumn || i > 0 && isBlank(b.rows[i-1].cell(c.index))
			}
		}
	}
	wide := len(results) > len(b.rows)
	switch {
	case b.columns[0].has(tagShoe), isShoeHeading(b.rows[0].cells[:1]), len(b.rows) > longestShoe:
		return perLine, nil
	case b.columns[0].has(tagCoup|tagHand) && !wide, len(results) > longestShoe && len(b.rows) > 2*fewResults:
		return perColumn, nil
	case gapInRow && !gapInColumn && !wide:
		return perColumn, nil
	case wide, gapInColumn && !gapInRow, !gapInRow && len(results) > 3*fewResults:
		return perLine, nil
	}
	return "", say.Fail("record.which-way")
}

func (b body) isBigRoad(results []column) bool {
	fallsShort := func(c column) bool { return len(c.values) < len(b.rows) }
	return len(results) > 2*fewResults && !slices.ContainsFunc(results, changes) && slices.ContainsFunc(results, fallsShort) &&
		slices.ContainsFunc(results, func(c column) bool { return len(c.values) > 1 })
}

func changes(c column) bool {
	return slices.ContainsFunc(c.values, func(v string) bool { return !strings.EqualFold(v, c.values[0]) })
}

func filter[T any](all []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(all), func(t T) bool { return !keep(t) })
}
