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

// rowState is what the rows so far mean for the next.
type rowState struct {
	inGap, afterGap bool // this row is empty; the one before it was
	inSums          bool // the last row that was not a remark was of sums
	// untallied has the outcomes that may yet be counted under a bare heading such as "Totals".
	untallied map[coup.Winner]bool
	spelled   map[coup.Winner]string // how the last such winner was written
	held      []source.Row
}

// follow reads a row by the layout. Only a key that the sample did not have can change that.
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
		return s.emit(s.entry(row.Line, layout.Unreadable(row.Broken)))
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
	var why string
	if s.isBet(row) {
		why = ofBets
	} else if c.Problem != nil || !c.HasCards() {
		why = s.aside(row, &c)
	}
	if why == "" && s.isRepeat(row, &c) {
		why = repeatsCoup
	}
	if why != "" {
		s.passOver(why, row)
		return nil
	}
	if c.Dated {
		s.note(say.New("reading.dates"))
	}
	if c.Problem != nil && s.isShifted(row) {
		c = layout.Unreadable(say.Fail("row.extra-cells"))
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

// isShifted reports whether a row has pushed its winner or a hand past the header.
func (s *sheet) isShifted(row source.Row) bool {
	last := len(row.Cells)
	for last > 1 && cell.Blank(row.Cell(last)) {
		last--
	}
	unheaded := last > len(s.Names) || s.Names[last-1] == "" && !s.Columns.Uses(last)
	return len(s.Header) > 0 && unheaded && s.words.Kind(row.Cell(last))&(cell.KindResult|cell.KindHand|cell.KindCard) != 0
}
