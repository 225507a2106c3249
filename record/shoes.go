package record

import (
	"reflect"
	"slices"
	"strconv"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/internal/record/cell"
	"github.com/baccarat/baccarat/internal/record/layout"
	"github.com/baccarat/baccarat/internal/record/source"
	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/say"
)

// Shoes queue in the order in which they start. The first is handed over as it is read,
// and the others wait: those of other tables, and all that are to be turned round.

const (
	// maxHeld is how many coups may wait.
	maxHeld = 2_000_000
	// longestPause is how many coups of other tables may pass before a table's shoe counts as over.
	longestPause = 100_000
	noNumber     = -1
)

// place is how far the rows of one table have come.
type place struct {
	table, shoeName string
	number          int       // the last row's own
	shoe            *shoe     // nil between shoes
	coupID          [3]string // the last coup's id, shoe and winner
	ended           bool      // the file has marked the end of a shoe
	// lone is a side of a banque coup whose other side may follow.
	lone Entry
}

// follows reports whether a number is next to the last, up or down.
func (p *place) follows(number int) bool { return number == p.number+1 || number == p.number-1 }

type shoe struct {
	of       *place
	waiting  []waiting
	number   int // 0 until its first coup is handed over
	lastCoup int
}

// waiting is an entry that takes little room if it is a winner alone, which is one byte of a file.
type waiting struct {
	number, line int
	winner       coup.Winner
	whole        *Entry
}

func wait(e Entry) waiting {
	w := waiting{e.Number, e.Line, e.Recorded, nil}
	if !reflect.DeepEqual(w.entry(e.Sheet), e) {
		w.whole = new(e)
	}
	return w
}

func (w waiting) entry(sheet string) Entry {
	if w.whole != nil {
		return *w.whole
	}
	return Entry{Number: w.number, Line: w.line, Sheet: sheet, Recorded: w.winner, PlayerTotal: NoTotal, BankerTotal: NoTotal}
}

type shoes struct {
	queue   []*shoe
	inQueue int // entries
	// leftLeads is set where a banque coup's first row is the left side's.
	leftLeads bool
}

// turnTo goes to the table that a row names, if it names one.
func (s *sheet) turnTo(table string) {
	if table == s.at.table || table == "" {
		return
	}
	if s.tables[table] == nil {
		s.tables[table] = &place{table: table, number: noNumber}
	}
	s.at = s.tables[table]
}

// endShoe makes the table's next coup the first of a new shoe.
func (s *sheet) endShoe() {
	if s.ShoePer != layout.PerFile && s.at.shoe != nil {
		s.at.shoe, s.at.lone, s.at.ended = nil, Entry{}, true
	}
}

func (s *sheet) markShoe() {
	s.Marked = true
	s.endShoe()
}

func (s *sheet) ticksNewShoe(row source.Row) bool {
	yes, _ := cell.Tick(row.Cell(s.Columns[layout.NewShoe]))
	return yes
}

// followShoe ends the shoe when its name changes or the coup numbers start again. A row that makes no
// sense may give the shoe's number, but no other name for it. It returns the row's own number for its coup, or 0.
func (s *sheet) followShoe(row source.Row, makesSense bool) (number int) {
	at, goesOn := s.at, false
	if n, ok := cell.Serial(row.Cell(s.Columns[layout.Number])); ok {
		before, after := at.number, n
		if s.CoupsBackwards() && before != noNumber {
			before, after = n, before
		}
		if after < before && (after <= 1 || !s.Columns.Has(layout.Shoe) && 2*after < before) {
			s.endShoe()
		}
		goesOn, at.number, number = s.Renumbered && after == before+1, n, n
	}
	if s.Columns.Has(layout.NewShoe) && !s.CoupsBackwards() && s.ticksNewShoe(row) {
		s.endShoe()
	}
	name := row.Cell(s.Columns[layout.Shoe])
	if name == at.shoeName || cell.Blank(name) {
		return number
	}
	n, numbered := cell.Serial(name)
	if numbered && !text.IsDigits(name) {
		name = strconv.Itoa(n)
	}
	if numbered || makesSense {
		if at.shoeName != "" && name != at.shoeName && !goesOn { // where the numbers go on, the name is mistyped
			s.endShoe()
		}
		at.shoeName, s.Marked = name, true
	}
	return number
}

// isOtherSide reports whether a row completes a banque coup. Without coup numbers,
// a missing row shows in the order of the sides and in the banker's hand.
func (s *sheet) isOtherSide(first, e Entry) bool {
	switch {
	case first.Side == "" || e.Side == "" || first.Side == e.Side:
		return false
	case first.OwnNumber != 0 && e.OwnNumber != 0 && first.OwnNumber == e.OwnNumber, e.HasCards() && slices.Equal(first.Cards.Banker, e.Cards.Banker):
		s.leftLeads = first.Side == string(game.LeftHand)
		return true
	}
	return (first.OwnNumber == 0 || e.OwnNumber == 0) && s.leftLeads == (first.Side == string(game.LeftHand))
}

// emit numbers an entry, and queues it in its table's shoe.
func (s *sheet) emit(e Entry) error {
	at := s.at
	if s.ShoePer == layout.PerFile && len(s.queue) > 0 {
		at = s.queue[0].of
	}
	if at.shoe == nil {
		at.shoe, s.Marked = &shoe{of: at}, s.Marked || at.ended
		s.queue = append(s.queue, at.shoe)
	}
	if s.isOtherSide(at.lone, e) {
		e.Number, at.lone = at.lone.Number, Entry{}
	} else {
		s.Coups++
		e.Number = s.Coups
		at.lone = e
	}
	if at.shoe.lastCoup = s.Coups; at.shoe.number != 0 { // it is being handed over
		e.Shoe = at.shoe.number
		return s.each(e)
	}
	at.shoe.waiting = append(at.shoe.waiting, wait(e))
	if s.inQueue++; s.inQueue > maxHeld {
		return source.AtLine(s.name, e.Line, say.Fail("record.too-many-held", "max", maxHeld))
	}
	for len(s.queue) > 0 && !s.ShoesBackwards() {
		head := s.queue[0]
		if head.of.shoe == head && s.Coups-head.lastCoup > longestPause {
			head.of.shoe = nil
			delete(s.tables, head.of.table)
		}
		open := head.of.shoe == head
		if open && s.CoupsBackwards() {
			break
		}
		if err := s.handOver(head); err != nil || open {
			return err
		}
		s.queue = s.queue[1:]
	}
	return nil
}

func (s *sheet) handOver(shoe *shoe) error {
	if shoe.number == 0 {
		s.Shoes++
		shoe.number = s.Shoes
	}
	if s.CoupsBackwards() {
		slices.Reverse(shoe.waiting)
	}
	for _, w := range shoe.waiting {
		e := w.entry(s.name)
		e.Shoe = shoe.number
		if err := s.each(e); err != nil {
			return err
		}
	}
	s.inQueue, shoe.waiting = s.inQueue-len(shoe.waiting), nil
	return nil
}

func (s *sheet) finishShoes() error {
	if s.ShoesBackwards() {
		slices.Reverse(s.queue)
	}
	for _, shoe := range s.queue {
		if err := s.handOver(shoe); err != nil {
			return err
		}
	}
	return nil
}
