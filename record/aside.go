package record

import (
	"cmp"
	"slices"
	"strings"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/internal/record/cell"
	"github.com/baccarat/baccarat/internal/record/label"
	"github.com/baccarat/baccarat/internal/record/layout"
	"github.com/baccarat/baccarat/internal/record/source"
)

// A row of a table is a coup, or one of the few other things that are named here and
// counted as skipped. Whatever is neither is an unreadable coup.

func (s *sheet) passOver(why string, row source.Row) {
	switch s.skipRow(why, row); why {
	case marksShoe:
		s.markShoe()
	case ofSums:
		s.inSums = true
		if cells := row.Filled(); len(cells) == 1 && !cell.EndsInCount(cells[0]) {
			s.untallied = map[coup.Winner]bool{coup.Banker: true, coup.Player: true, coup.Tie: true}
		}
		delete(s.untallied, s.words.Result(row.Cell(s.Columns[layout.Winner])))
	case noResult:
		s.followShoe(row, true)
	}
}

func (s *sheet) isBet(row source.Row) bool {
	return s.Columns.Has(layout.Event) && label.Of(row.Cell(s.Columns[layout.Event])).Has(label.Bet)
}

// isRepeat reports whether a row has the id and the winner of the table's last coup, and notes them if not.
func (s *sheet) isRepeat(row source.Row, c *layout.Coup) bool {
	if !s.Columns.Has(layout.CoupID) {
		return false
	}
	last := s.at.coupID
	s.at.coupID = [3]string{row.Cell(s.Columns[layout.CoupID]), row.Cell(s.Columns[layout.Shoe]), string(cmp.Or(c.Recorded, c.Due()))}
	return s.at.coupID == last && last[0] != ""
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

// isSums tells "Total, 40" from a coup that starts with a ticket such as R-27TOT5.
func (s *sheet) isSums(row source.Row, cells []string, c *layout.Coup) bool {
	name, labelled := cell.SumsLabel(cells)
	if c.Recorded != "" && !s.isOutOfPlace(row, c) {
		return false
	} else if !labelled {
		return cell.IsTally(cells) && !s.startsAsCoup(row, cells, c)
	}
	isID := !strings.Contains(name, " ") && len(label.Split(name)) > 1
	return cell.IsSurelySums(cells) || !c.Sound() && (!isID || !c.Played())
}

// startsAsCoup reports whether "Banker, 20" is a bet and its stake, or "J, 8" two cards, and no
// tally: the other rows start so too, and this one goes on as they do.
func (s *sheet) startsAsCoup(row source.Row, cells []string, c *layout.Coup) bool {
	first := 1 + slices.Index(row.Cells, cells[0])
	isWinner := first == s.Columns[layout.Winner]
	if c.Recorded != "" && s.Columns.Has(layout.Winner) && !isWinner {
		return true
	}
	if usual := first <= len(s.Kinds) && s.Kinds[first-1]&s.words.Kind(cells[0])&^cell.KindText != 0; !usual {
		return c.Sound() && !s.Columns.Uses(first)
	}
	n, numbered := cell.Serial(row.Cell(s.Columns[layout.Number]))
	return c.Sound() || numbered && s.at.follows(n) || !isWinner && len(cells) > 2 && !s.inSums
}

// isOutOfPlace reports whether a row that names a winner is yet unlike the coups, as "Banker, 20"
// under them is: set apart, out of their numbering, or in a column that they leave empty.
func (s *sheet) isOutOfPlace(row source.Row, c *layout.Coup) bool {
	winner := row.Cell(s.Columns[layout.Winner])
	n, numbered := cell.Serial(row.Cell(s.Columns[layout.Number]))
	switch {
	case numbered && (n <= 1 || s.at.follows(n)), c.Due() != "":
		return false
	case s.isSetApart(winner, c):
		return true
	case s.Columns.Has(layout.Number):
		return !numbered || s.inSums
	}
	for i, written := range row.Cells {
		named := i < len(s.table.Keys) || i < len(s.Names) && s.Names[i] != ""
		if (i >= len(s.Kinds) || s.Kinds[i] == 0) && !cell.Blank(written) && (!named || s.afterGap || s.inSums) {
			return true
		}
	}
	return cell.EndsInCount(winner) || s.inSums && s.Columns.Has(layout.Shoe) && cell.Blank(row.Cell(s.Columns[layout.Shoe]))
}

// isSetApart reports whether a winner comes after a gap or after sums, and is
// written otherwise than the coups have it, or without their cards.
func (s *sheet) isSetApart(winner string, c *layout.Coup) bool {
	if !s.afterGap && !s.inSums {
		return false
	}
	usual, seen := s.spelled[c.Recorded]
	return s.Columns.Decides() || s.inSums && s.untallied[c.Recorded] || usual != winner && (seen || s.inSums || len(label.Split(winner)) > 1)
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
