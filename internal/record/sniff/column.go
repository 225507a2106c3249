package sniff

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/baccarat/baccarat/internal/record/cell"
	"github.com/baccarat/baccarat/internal/record/label"
	"github.com/baccarat/baccarat/internal/record/layout"
	"github.com/baccarat/baccarat/internal/record/source"
	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/say"
)

// few is too few rows or values to show a habit.
const few = cell.FewResults

// column is what the sample shows of one column.
type column struct {
	number int
	name   string
	label.Label
	// values are the cells that are not blank, and kinds what each could be.
	values []string
	kinds  []cell.Kind
	// numbers gives those that are serial numbers.
	numbers func() []int
}

func (s *sniffer) kindOf(value string) cell.Kind {
	k, ok := s.kinds[value]
	if !ok {
		k = s.words.Kind(value)
		s.kinds[value] = k
	}
	return k
}

func (s *sniffer) columnsOf(rows []source.Row, names []string) []column {
	width := len(names)
	for _, r := range rows {
		width = max(width, len(r.Cells))
	}
	columns := make([]column, min(width, source.MaxColumns))
	for i := range columns {
		name := source.Row{Cells: names}.Cell(i + 1)
		c := column{number: i + 1, name: name, Label: label.OfHeader(name)}
		for _, r := range rows {
			if k := s.kindOf(r.Cell(c.number)); k != 0 {
				c.values, c.kinds = append(c.values, r.Cell(c.number)), append(c.kinds, k)
			}
		}
		c.numbers = sync.OnceValue(c.serials)
		columns[i] = c
	}
	return columns
}

func (c column) count(k cell.Kind) int {
	return count(c.kinds, func(is cell.Kind) bool { return is&k != 0 })
}

// holds reports whether most of the values are of this kind.
func (c column) holds(k cell.Kind) bool { return 2*c.count(k) > len(c.values) }

// mayHold is for a column whose header promises this kind: it need only not prove the header wrong.
func (c column) mayHold(k cell.Kind) bool { return 3*c.count(k) >= len(c.values) }

// most reports whether more than half of the values pass a test.
func (c column) most(test func(string) bool) bool { return 2*count(c.values, test) > len(c.values) }

// nearlyAll is for a column that the coups could do without.
func (c column) nearlyAll(test func(string) bool) bool {
	return 20*count(c.values, test) >= 19*len(c.values)
}

// kind is what the most values are.
func (c column) kind() cell.Kind {
	kind, most := cell.KindText, 0
	for k := cell.KindHand; k <= cell.KindText; k <<= 1 {
		if n := c.count(k); n > most {
			kind, most = k, n
		}
	}
	return kind
}

func (c column) holdsResults() bool {
	return c.holds(cell.KindResult) && c.count(cell.KindResult) >= c.count(cell.KindCard|cell.KindHand)
}

func (c column) holdsCards() bool {
	return c.most(func(v string) bool { _, ok := cell.Card(v); return ok || cell.Padding(v) })
}

// holdsTotals is false for a running count of wins, which is small at first too.
func (c column) holdsTotals() bool {
	if ups := c.steps(1); ups > few && 10*(ups+c.steps(0)) >= 8*len(c.values) {
		return false
	}
	return c.most(func(v string) bool { n, ok := cell.Number(v); return ok && n <= 9 })
}

func (c column) holdsTicksOnly() bool {
	return len(c.values) > 0 && c.count(cell.KindTick) == len(c.values)
}

func (c column) changes() bool {
	return slices.ContainsFunc(c.values, func(v string) bool { return !strings.EqualFold(v, c.values[0]) })
}

// exactness ranks the columns that could fill a role by how well their headers fit.
func (c column) exactness() int {
	return layout.Rank(len(c.values) > 0, !c.Has(label.Unknown), c.Has(label.Final), c.Has(label.Total) != c.holds(cell.KindHand), c.Has(label.Card|label.Hand), c.changes())
}

func (c column) say() say.Phrase { return SayColumn(c.name, c.number) }

// SayColumn names a column in a message.
func SayColumn(name string, number int) say.Phrase {
	return say.New("record.column", "name", cell.Quotable(name), "number", number)
}

// MostNamed is how many things a message names before it counts them.
const MostNamed = 8

// SayFirst names the first few of count things.
func SayFirst(names []say.Phrase, count int) say.Phrase {
	names = first(names, MostNamed)
	return say.New("record.some", "names", names, "more", count-len(names))
}

func sayColumns(columns []column) say.Phrase {
	var names []say.Phrase
	for _, c := range first(columns, MostNamed) {
		names = append(names, c.say())
	}
	return SayFirst(names, len(columns))
}

// findColumn takes a header, or else a number. It gives 0 for neither.
func findColumn(names []string, chosen string) int {
	folded := text.Fold(text.Clean(chosen))
	number := 1 + slices.IndexFunc(names, func(name string) bool { return name != "" && text.Fold(name) == folded })
	if n, err := strconv.Atoi(chosen); number == 0 && err == nil && n > 0 && n <= len(names) {
		return n
	}
	return number
}

// ColumnName is how a user can name a column: by its header, if that is plain and
// its own, or else by a number that is no other column's header.
func ColumnName(names []string, number int) string {
	name := names[number-1]
	if name == NoColumn || len(name) > text.MaxQuoted || strings.ContainsAny(name, `,="`) || findColumn(names, name) != number {
		name = strconv.Itoa(number)
	}
	for findColumn(names, name) != number {
		name = "0" + name
	}
	return name
}

// givenColumns takes the user's word.
func givenColumns(s *sniffer) error {
	for role, name := range layout.RoleNames {
		if chosen, ok := s.given.Columns[name]; ok && chosen != NoColumn {
			if s.Columns[role] = findColumn(s.Names, chosen); s.Columns[role] == 0 {
				return say.Fail("record.no-such-column", "cause", ErrNoCoups, "role", name, "column", chosen, "count", len(s.columns), "columns", sayColumns(s.columns))
			}
		}
	}
	return nil
}

// open reports whether roles are all still to be filled.
func (s *sniffer) open(roles ...layout.Role) bool {
	return !slices.ContainsFunc(roles, func(r layout.Role) bool { return s.given.Columns[r.String()] != "" || s.Columns.Has(r) })
}

// free returns the columns that have no role yet and pass a test.
func (s *sniffer) free(test func(column) bool) []column {
	return filter(s.columns, func(c column) bool { return !s.Columns.Uses(c.number) && test(c) })
}

// take gives an open role to the first of some columns.
func (s *sniffer) take(role layout.Role, columns []column) {
	if s.open(role) && len(columns) > 0 {
		s.Columns[role] = columns[0].number
	}
}

// columnOf is empty for a role that has none.
func (s *sniffer) columnOf(role layout.Role) column {
	if !s.Columns.Has(role) {
		return column{numbers: column{}.serials}
	}
	return s.columns[s.Columns[role]-1]
}
