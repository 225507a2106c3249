package sniff

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/internal/record/cell"
	"github.com/baccarat/baccarat/internal/record/label"
	"github.com/baccarat/baccarat/internal/record/layout"
	"github.com/baccarat/baccarat/internal/record/source"
	"github.com/baccarat/baccarat/internal/text"
)

// tableColumn finds the column that names the table, since no shoe is dealt at two.
// The rules after it see each table's rows together, as the reader will.
func tableColumn(s *sniffer) error {
	s.take(layout.Table, best(s.free(func(c column) bool {
		const words = label.Table | label.ID | label.Name | label.Coup
		named := c.Has(label.Table) && (c.Only(words) || c.Only(words|label.Unknown) && !c.most(cell.Figure))
		return named && c.filled() && (len(c.values) < len(s.rows) || !c.differsEveryRow())
	}), column.exactness))
	// Shoes whose rows are mixed were dealt at several tables too.
	if shoes := best(s.free(namesShoes), column.exactness); len(shoes) > 0 && s.open(layout.Shoe) && shoes[0].isMixed() {
		s.take(layout.Table, shoes)
	}
	if !s.Columns.Has(layout.Table) {
		return nil
	}
	place, last := map[string]int{}, ""
	var tables [][]source.Row
	for _, r := range s.rows {
		last = cmp.Or(cell.Name(r.Cell(s.Columns[layout.Table])), last)
		if _, seen := place[last]; !seen {
			place[last], tables = len(tables), append(tables, nil)
		}
		tables[place[last]] = append(tables[place[last]], r)
	}
	s.rows = slices.Concat(tables...)
	s.columns = s.columnsOf(s.rows, s.Names)
	return nil
}

// runs counts the stretches of one value, and the different values.
func (c column) runs() (runs, different int) {
	return len(slices.Compact(slices.Clone(c.values))), len(slices.Compact(slices.Sorted(slices.Values(c.values))))
}

func (c column) differsEveryRow() bool {
	_, different := c.runs()
	return different > few && different == len(c.values)
}

// isMixed reports whether values come back again and again, which a mistyped one does not explain.
func (c column) isMixed() bool {
	runs, different := c.runs()
	return runs >= 2*different && 3*runs > len(c.values) && !c.holdsTicksOnly()
}

func namesShoes(c column) bool {
	if !c.Has(label.Shoe) || c.Has(label.Aside|label.Card|label.Outcome|label.Win) {
		return false
	}
	runs, _ := c.runs() // shoes may be named A and B, but results change often
	return (!c.holds(cell.KindResult|cell.KindList) || 10*runs < len(c.values)) &&
		(c.Only(label.Shoe|label.ID) || c.Only(label.Shoe|label.ID|label.Unknown) && !c.countsCoups())
}

// shoeColumn finds the column that names the shoe, or that ticks the first coup of each.
func shoeColumn(s *sniffer) error {
	shoes := best(s.free(namesShoes), column.exactness)
	switch {
	case len(shoes) == 0 || !s.open(layout.Shoe, layout.NewShoe):
	case shoes[0].holdsTicksOnly() && strings.Contains(text.Fold(shoes[0].name), "new"):
		s.take(layout.NewShoe, shoes)
	default:
		s.take(layout.Shoe, shoes)
	}
	return nil
}

// rowPerStake finds that a coup has a row for each stake on it: the rows that share
// its number, which are a few at a time, always agree on the coup, and differ in something else.
func rowPerStake(s *sniffer) error {
	coups := s.coupsBy(s.Columns)
	s.take(layout.CoupID, s.free(func(c column) bool {
		if !c.Has(label.Coup|label.Hand) || !c.Only(label.Coup|label.Hand|label.ID) || s.Columns.Has(layout.Side) || len(c.values) < len(s.rows) {
			return false
		}
		repeats, winners := 0, map[coup.Winner]bool{}
		for i := 1; i < len(coups); i++ {
			if c.values[i] != c.values[i-1] || s.rows[i].Cell(s.Columns[layout.Shoe]) != s.rows[i-1].Cell(s.Columns[layout.Shoe]) {
				continue
			}
			if !reflect.DeepEqual(coups[i], coups[i-1]) || slices.Equal(s.rows[i].Cells, s.rows[i-1].Cells) {
				return false
			}
			repeats, winners[cmp.Or(coups[i].Recorded, coups[i].Due())] = repeats+1, true
		}
		return repeats >= 2*few && len(winners) > 1
	}))
	if s.Columns.Has(layout.CoupID) && s.columnOf(layout.CoupID).holds(cell.KindNumber) {
		s.take(layout.Number, []column{s.columnOf(layout.CoupID)})
	}
	return nil
}

// coupNumbers finds the column that counts the coups, up or down. One that starts again with each shoe is best.
func coupNumbers(s *sniffer) error {
	numbers := s.free(func(c column) bool {
		named := c.Has(label.Coup|label.Hand) && c.Only(label.Coup|label.Hand|label.ID) && c.holds(cell.KindNumber) && !c.countsShoes()
		return !c.Has(label.Aside|label.Outcome) && (named || c.countsCoups() || c.countsDown() && !c.Has(label.Card|label.Total))
	})
	s.take(layout.Number, best(numbers, func(c column) int {
		return layout.Rank(c.restarts() > 0, c.countsCoups() || c.countsDown(), c.Has(label.Coup|label.Hand))
	}))
	s.Renumbered = s.columnOf(layout.Number).restarts() > 0
	return nil
}

// shoesByRuns takes a column for the shoe, where nothing else marks one, if it stays the
// same for many rows and then counts on, or is an id that never comes back.
func shoesByRuns(s *sniffer) error {
	if !s.Renumbered && s.open(layout.NewShoe) {
		s.take(layout.Shoe, s.free(func(c column) bool {
			runs, different := c.runs()
			named := c.Has(label.Session) && 2*runs <= len(c.values) || c.Has(label.ID) && 3*runs <= len(c.values)
			return !c.Has(label.Aside|label.Outcome|label.Win) && (c.countsShoes() || named && runs == different && runs > 1)
		}))
	}
	return nil
}

// shoesByEmptyRows lets empty rows end shoes if they part the sample into runs as long as shoes. A stray one does not.
func shoesByEmptyRows(s *sniffer) error {
	if s.ShoePer != "" {
		return nil
	}
	sizes := []int{0}
	for _, r := range s.sample.Rows[s.Start:] {
		if last := len(sizes) - 1; !r.Empty() {
			sizes[last]++
		} else if sizes[last] > 0 {
			sizes = append(sizes, 0)
		}
	}
	if sizes[len(sizes)-1] < shortestShoe { // it is cut short, or it is the sums
		sizes = sizes[:len(sizes)-1]
	}
	s.ShoePer = layout.PerMark
	if len(sizes) > 1 && slices.Min(sizes) >= shortestShoe && slices.Max(sizes) <= longestShoe && !s.Columns.Has(layout.Shoe) && !s.Renumbered {
		s.ShoePer = layout.PerBlock
	}
	return nil
}

// serials reads a column's values as 12, "Round 12" or "S12", and no date or time.
func (c column) serials() (numbers []int) {
	for _, value := range c.values {
		n, ok := cell.Serial(value)
		if words := label.Split(value); !ok && len(words) == 2 && !text.IsDigits(words[0]) {
			n, ok = cell.Number(words[1])
		}
		if ok {
			numbers = append(numbers, n)
		}
	}
	return numbers
}

// pairs counts the numbers that pass a test with the one before them.
func (c column) pairs(test func(before, after int) bool) (n int) {
	numbers := c.numbers()
	for i := 1; i < len(numbers); i++ {
		n += layout.Rank(test(numbers[i-1], numbers[i]))
	}
	return n
}

func (c column) steps(by int) int {
	return c.pairs(func(before, after int) bool { return after-before == by })
}

func (c column) countsCoups() bool { return mostly(c.steps(1), len(c.values)-1) }

func (c column) countsDown() bool { return mostly(c.steps(-1), len(c.values)-1) && c.steps(-1) > 1 }

// falls reports whether numbers go down: by one, or so steadily that ids by chance would not.
func (c column) falls() bool {
	downs := c.pairs(func(before, after int) bool { return after < before })
	moves := max(len(c.values)-1-c.steps(0), len(c.values)/few-1) // a coup may have a few rows
	return 2*c.steps(-1) > moves && downs > 0 || downs >= 2*few && 10*downs >= 9*(len(c.values)-1)
}

// restarts counts the numbers that go against the column's way.
func (c column) restarts() int {
	falls := c.falls()
	return c.pairs(func(before, after int) bool { return after != before && after < before != falls })
}

// countsShoes reports whether a column stays the same for many rows, and then goes on by one.
func (c column) countsShoes() bool {
	ups, downs, same := c.steps(1), c.steps(-1), c.steps(0)
	changes := c.pairs(func(before, after int) bool { return after != before })
	oneWay := ups > 0 && c.pairs(func(before, after int) bool { return after < before }) == 0 || downs == changes && downs > 0 && c.Has(label.Coup|label.Session)
	return oneWay && same >= 5*(ups+downs) && same+ups+downs >= len(c.values)-1-few
}
