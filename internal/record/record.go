// Package record writes the project's own record of coups, and reads the
// records that other people and programs keep.
//
// Reading has three steps. A source (delimited text, a log, JSON or a workbook)
// cuts the file into rows of cells. The first rows are a sample, from which a
// sheet learns its shape: a table with a coup in each row, or lists of results.
// That shape then turns each row into entries as it arrives.
package record

import (
	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/say"
)

// NoTotal takes the place of a total that is not recorded.
const NoTotal = -1

// Entry is one recorded coup, or in banque one side of it. It holds what the
// record says, right or wrong.
type Entry struct {
	// Number and Shoe count from 1 through the whole file. The two sides of a
	// banque coup share a Number.
	Number, Shoe int
	// OwnNumber and OwnShoe are the numbers that the row itself gives them, or 0.
	OwnNumber, OwnShoe int
	// Line is the line of a text, or the row of a workbook's Sheet.
	Line  int
	Sheet string
	// Side is "right" or "left" in banque, and otherwise empty.
	Side string

	// Cards has empty hands where none are recorded.
	Cards                    coup.Coup
	PlayerTotal, BankerTotal int
	// Recorded is the winner that the record names, if it names one.
	Recorded coup.Winner
	Rules    Stated
	// Unreadable, unless it is nil, says what could not be read. The other fields hold the rest.
	Unreadable error
}

func newEntry(line int) Entry {
	return Entry{Line: line, PlayerTotal: NoTotal, BankerTotal: NoTotal}
}

// HasCards reports whether both hands are recorded, with two or three cards each.
func (e Entry) HasCards() bool { return whole(e.Cards.Player) && whole(e.Cards.Banker) }

func whole(h coup.Hand) bool { return len(h) == 2 || len(h) == 3 }

// Winner is the winner as recorded, or else [Entry.Due].
func (e Entry) Winner() coup.Winner {
	if e.Recorded != "" {
		return e.Recorded
	}
	return e.Due()
}

// Due is the winner that the cards give, or else the totals. It is empty when
// the record has neither.
func (e Entry) Due() coup.Winner {
	switch {
	case e.HasCards() && e.Side != "":
		return e.Cards.Winner()
	case e.HasCards():
		// A card drawn after a natural is one fault, not a wrong winner as well.
		return coup.Compare(e.Cards.Player.Total(), e.Cards.Banker.Total())
	case e.PlayerTotal != NoTotal && e.BankerTotal != NoTotal:
		return coup.Compare(e.PlayerTotal%10, e.BankerTotal%10)
	}
	return ""
}

// Place says where the entry stands in its file: "line 7".
func (e Entry) Place() string { return Place(e.Sheet, e.Line) }

// Place names a line of a text, or a row of a workbook's sheet.
func Place(sheet string, line int) string { return placeOf(sheet, line).String() }

func placeOf(sheet string, line int) say.Phrase {
	return say.New("record.place", "sheet", sheet, "line", line)
}

func atLine(line int, cause error) error {
	return say.Fail("record.at", "place", placeOf("", line), "cause", cause)
}

// quotable keeps no more of a cell than a message shows, since an audit holds many.
func quotable(cell string) string { return text.Clip(cell, text.MaxQuoted) }
