// Package record reads the records of coups that people and programs keep, and
// writes the project's own.
//
// [Read] takes CSV and other text, JSON, logs and xlsx workbooks from an [io.Reader].
// It finds a file's layout from its first rows, and then reads strictly by that. Where
// two readings are plausible it does not pick one: it fails with a [Question].
package record

import (
	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/internal/record/cell"
	"github.com/baccarat/baccarat/internal/record/layout"
	"github.com/baccarat/baccarat/internal/record/source"
	"github.com/baccarat/baccarat/say"
)

// NoTotal takes the place of a total that is not recorded.
const NoTotal = cell.NoTotal

// Entry is one recorded coup, or in banque one side of it. It holds what the
// record says, right or wrong.
type Entry struct {
	// Number counts coups from 1 in the file's order. The two sides of a banque coup share one.
	Number int
	// Shoe counts shoes from 1 in playing order.
	Shoe int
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
	// PlayerPair and BankerPair are set where the cards show a pair, or the record flags one.
	PlayerPair, BankerPair bool
	Rules                  Stated
	// Unreadable, unless it is nil, says what could not be read. The other fields hold the rest.
	Unreadable error
}

func (e Entry) coup() *layout.Coup {
	return &layout.Coup{Cards: e.Cards, PlayerTotal: e.PlayerTotal, BankerTotal: e.BankerTotal}
}

// HasCards reports whether both hands are recorded, with two or three cards each.
func (e Entry) HasCards() bool { return e.coup().HasCards() }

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
	if e.Side != "" && e.HasCards() {
		return e.Cards.Winner() // the banker may have drawn against the other side
	}
	return e.coup().Due()
}

// Place says where the entry stands in its file: "line 7".
func (e Entry) Place() say.Phrase { return source.Place(e.Sheet, e.Line) }
