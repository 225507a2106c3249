package record

import (
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/house"
)

// usualDecks is the size of the shoe in a record that does not state one.
const usualDecks = 8

// Writer writes the project's own record: a CSV with a row for each coup.
//
// Every cell is a number, a card or a word of our own, so none can become a
// formula in a spreadsheet.
type Writer struct {
	csv    *csv.Writer
	rules  []string // the cells that state the rules, the same in each row
	banque bool
}

// NewWriter writes the header of a record of coups dealt under these rules.
func NewWriter(w io.Writer, rules house.Rules) (*Writer, error) {
	if err := rules.Validate(); err != nil {
		return nil, err
	}
	writer := &Writer{csv: csv.NewWriter(w), banque: rules.Game == house.Banque}
	header := []string{"shoe", "coup", "player", "banker", "winner"}
	if rules.Game != house.PuntoBanco || rules.Decks != usualDecks {
		header = append(header, "game", "decks")
		writer.rules = []string{string(rules.Game), strconv.Itoa(rules.Decks)}
	}
	if rules.Game != house.PuntoBanco {
		header = append(header, "punter_five", "banker_draw")
		writer.rules = append(writer.rules, string(rules.PunterFive), string(rules.BankerDraw))
	}
	if writer.banque {
		header = append(header, "side")
	}
	return writer, writer.row(header)
}

// Write writes one finished coup and flushes it. In banque a coup has a row for
// the side "right" and then one for "left", each with the banker's final hand.
// Elsewhere side is empty.
func (w *Writer) Write(shoe, number int, side string, c coup.Coup) error {
	cells := slices.Concat([]string{
		strconv.Itoa(shoe), strconv.Itoa(number), c.Player.String(), c.Banker.String(), string(c.Winner()),
	}, w.rules)
	switch {
	case w.banque && side == "right": // flushed with the left, so that a file never ends in half a coup
		return w.csv.Write(append(cells, side))
	case w.banque && side == "left":
		cells = append(cells, side)
	case w.banque || side != "":
		return fmt.Errorf("side %q: a row is for the right or the left in banque, and for no side elsewhere", side)
	}
	return w.row(cells)
}

func (w *Writer) row(cells []string) error {
	if err := w.csv.Write(cells); err != nil {
		return err
	}
	w.csv.Flush()
	return w.csv.Error()
}
