package record

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/internal/record/cell"
	"github.com/baccarat/baccarat/internal/record/label"
	"github.com/baccarat/baccarat/internal/record/layout"
	"github.com/baccarat/baccarat/internal/record/source"
	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/say"
)

// A row is a coup, or one of the few other things that aside names, or else it is
// an unreadable coup. Nothing here changes the layout.

// rowState is what the rows so far mean for the next.
type rowState struct {
	inGap, afterGap bool                   // this row is empty; the one before it was
	inSums          bool                   // the last row that was not a remark was of sums
	spelled         map[coup.Winner]string // how the last such winner was written
	held            []source.Row
}

func (s *sheet) follow(row source.Row) error {
	if len(s.table.Keys) > s.keys {
		if err := s.meetKeys(row); err != nil {
			return err
		}
	}
	s.afterGap, s.inGap = s.inGap, row.Empty()
	s.turnTo(cell.Name(row.Cell(s.Columns[layout.Table])))
	if row.Break || s.inGap && s.ShoePer == layout.PerBlock {
		s.endShoe()
	}
	switch {
	case row.Broken != nil:
		return s.emit(s.entry(row.Line, layout.Coup{PlayerTotal: NoTotal, BankerTotal: NoTotal, Problem: row.Broken}))
	case s.inGap:
	case s.words.IsLegend(row.Cells):
		s.skipRow(ofRemarks, row)
	case s.ShoePer == layout.PerColumn:
		return s.holdRow(row)
	case s.Lists != nil:
		return s.readList(row)
	default:
		return s.readCoup(row)
	}
	return nil
}

func (s *sheet) entry(line int, c layout.Coup) Entry {
	return Entry{
		Line: line, Sheet: s.name, Cards: c.Cards, PlayerTotal: c.PlayerTotal, BankerTotal: c.BankerTotal, Recorded: c.Recorded, Unreadable: c.Problem,
		PlayerPair: c.Pairs&label.Player != 0 || c.Cards.Player.Pair(), BankerPair: c.Pairs&label.Banker != 0 || c.Cards.Banker.Pair(),
	}
}

func (s *sheet) readCoup(row source.Row) error {
	c := s.Read(row, s.words)
	if c.Problem != nil || !c.HasCards() {
		if why := s.aside(row, &c); why != "" {
			s.passOver(why, row)
			return nil
		}
	}
	if c.Dated {
		s.note(say.New("reading.dates"))
	}
	if c.Problem != nil && s.isShifted(row) {
		c = layout.Coup{PlayerTotal: NoTotal, BankerTotal: NoTotal, Problem: say.Fail("row.extra-cells")}
	}
	s.inSums, s.spelled[c.Recorded] = false, row.Cell(s.Columns[layout.Winner])
	e := s.entry(row.Line, c)
	e.OwnNumber = s.followShoe(row, c.Played())
	if text.IsDigits(s.at.shoeName) {
		e.OwnShoe, _ = strconv.Atoi(s.at.shoeName)
	}
	switch e.Unreadable = cmp.Or(e.Unreadable, s.readRules(row, &e)); {
	case e.Unreadable != nil:
	case slices.ContainsFunc(row.Cells[min(len(row.Cells), max(len(s.Names), len(s.table.Keys))):], s.words.IsResult):
		e.Unreadable = say.Fail("row.extra-results")
	case !c.Played():
		e.Unreadable = say.Fail("row.no-coup", "row", cell.Quotable(strings.Join(row.Filled(), " ")))
	case e.Winner() == "" && len(e.Cards.Player)+len(e.Cards.Banker) == 0:
		e.Unreadable = say.Fail("row.one-total")
	}
	err := s.emit(e)
	if s.CoupsBackwards() && s.ticksNewShoe(row) {
		s.endShoe()
	}
	return err
}

func (s *sheet) passOver(why string, row source.Row) {
	switch s.skipRow(why, row); why {
	case marksShoe:
		s.markShoe()
	case ofSums:
		s.inSums = true
	case noResult:
		s.followShoe(row, true)
	}
}

// aside says what a row is if it is no coup, and is otherwise empty.
func (s *sheet) aside(row source.Row, c *layout.Coup) string {
	if c.Problem == nil && c.Recorded != "" && !s.isOutOfPlace(row, c) {
		return ""
	}
	cells := row.Filled()
	isHeader := func(i int) bool { return slices.EqualFunc(s.sample.Rows[i].Filled(), cells, strings.EqualFold) }
	ends := func(written string) bool { return s.words.Result(written) == cell.End }
	switch {
	case slices.ContainsFunc(s.Header, isHeader):
		return repeatsHead
	case !c.Played() && (slices.ContainsFunc(cells, ends) || cell.IsShoeHeading(cells) && (len(cells) == 1 || row.Cell(s.Columns[layout.Shoe]) != cells[0])):
		return marksShoe
	case s.isSums(row, cells, c):
		return ofSums
	case c.Played():
	case s.inSums || len(cells) == 1 && s.isRemark(cells[0]):
		return ofRemarks
	case c.Problem == nil && !s.isGarbled(row):
		return noResult
	}
	return ""
}

// isSums tells "Total, 40" and "Banker, 20" from a coup that starts with a ticket
// such as R-27TOT5, with a bet, or with a jack.
func (s *sheet) isSums(row source.Row, cells []string, c *layout.Coup) bool {
	const abbreviation = 3 // letters
	sound := c.Problem == nil && c.Due() != ""
	if c.Recorded != "" && !s.isOutOfPlace(row, c) {
		return false
	}
	if name, labelled := cell.SumsLabel(cells); labelled {
		l := label.Of(name)
		plain := !l.Has(label.Unknown) && (!l.Has(label.Number) || l.Has(label.Shoe)) && len(name) > abbreviation
		// An id is one word, with digits or marks in it.
		return plain || !sound && (strings.Contains(name, " ") || len(label.Split(name)) == 1 || !c.Played())
	}
	first := slices.Index(row.Cells, cells[0])
	if c.Recorded != "" && s.Columns.Has(layout.Winner) && first+1 != s.Columns[layout.Winner] {
		return false
	}
	if usual := first < len(s.Kinds) && s.Kinds[first]&s.words.Kind(cells[0])&^cell.KindText != 0; !usual {
		return cell.IsTally(cells) && (!sound || s.Columns.Uses(first+1))
	}
	// The other rows start so too. This one is a coup if it goes on as one.
	n, numbered := cell.Serial(row.Cell(s.Columns[layout.Number]))
	goesOn := sound || numbered && s.at.follows(n) || first+1 != s.Columns[layout.Winner] && len(cells) > 2 && !s.inSums
	return cell.IsTally(cells) && !goesOn
}

// isOutOfPlace reports whether a row that names a winner is yet unlike the coups, as
// "Banker, 20" under them is: out of their numbering, set apart and written
// otherwise, or in a column that they leave empty.
func (s *sheet) isOutOfPlace(row source.Row, c *layout.Coup) bool {
	winner := row.Cell(s.Columns[layout.Winner])
	n, numbered := cell.Serial(row.Cell(s.Columns[layout.Number]))
	usual, seen := s.spelled[c.Recorded]
	unusual := usual != winner && (seen || s.inSums || len(label.Split(winner)) > 1)
	switch {
	case numbered && (n <= 1 || s.at.follows(n)):
		return false
	case (s.afterGap || s.inSums) && c.Due() == "" && (unusual || s.Columns.Decides()):
		return true
	case s.Columns.Has(layout.Number):
		return !numbered && c.Due() == "" || numbered && s.inSums
	}
	for i, written := range row.Cells {
		if (i >= len(s.Kinds) || s.Kinds[i] == 0) && !cell.Blank(written) {
			return c.Due() == ""
		}
	}
	return cell.EndsInCount(winner) || s.inSums && s.Columns.Has(layout.Shoe) && cell.Blank(row.Cell(s.Columns[layout.Shoe]))
}

// isRemark reports whether a row's only cell is a comment, or a sentence set apart by an empty row.
func (s *sheet) isRemark(written string) bool {
	return strings.HasPrefix(written, "# ") || strings.HasPrefix(written, "//") || s.afterGap && strings.Contains(written, " ")
}

// isGarbled reports whether a row with nothing in the coup's columns is yet no blank
// line of a scorecard: it has words where its numbers belong, or a result out of place.
func (s *sheet) isGarbled(row source.Row) bool {
	return len(s.Header)+len(s.table.Keys) == 0 && slices.ContainsFunc(row.Cells, s.words.IsResult) ||
		slices.ContainsFunc(s.Columns[:], func(column int) bool {
			_, numbered := cell.Serial(row.Cell(column))
			return !numbered && !cell.Blank(row.Cell(column)) && s.Kinds[column-1] == cell.KindNumber
		})
}

// isShifted reports whether a row has pushed its winner or a hand past the header.
func (s *sheet) isShifted(row source.Row) bool {
	last := len(row.Cells)
	for last > 1 && cell.Blank(row.Cell(last)) {
		last--
	}
	unheaded := last > len(s.Names) || s.Names[last-1] == "" && !s.Columns.Uses(last)
	return len(s.Header) > 0 && unheaded && s.words.Kind(row.Cell(last))&(cell.KindResult|cell.KindHand|cell.KindCard) != 0
}
