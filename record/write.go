package record

import (
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/record/layout"
)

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
	var header []string
	header, writer.rules = layout.OwnColumns(rules)
	if writer.banque {
		header = append(header, "side")
	}
	_ = writer.csv.Write(header) // flush has the error
	return writer, writer.flush()
}

// Write writes a decided coup and flushes it. In banque it has a row for each
// side, with the banker's final hand.
func (w *Writer) Write(result game.Result) error {
	for _, side := range result.Sides {
		cells := slices.Concat([]string{
			strconv.Itoa(result.Shoe), strconv.Itoa(result.Coup), side.Cards.Player.String(), side.Cards.Banker.String(), string(side.Cards.Winner()),
		}, w.rules)
		if isSide := side.Name == game.RightHand || side.Name == game.LeftHand; isSide != w.banque {
			return fmt.Errorf("side %q: a row is for the right or the left in banque, and for no side elsewhere", side.Name)
		} else if isSide {
			cells = append(cells, string(side.Name))
		}
		_ = w.csv.Write(cells) // flush has the error
	}
	return w.flush() // only now, so that a file never ends in half a coup
}

func (w *Writer) flush() error {
	w.csv.Flush()
	return w.csv.Error()
}
