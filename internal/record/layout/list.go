package layout

import (
	"github.com/baccarat/baccarat/internal/record/cell"
	"github.com/baccarat/baccarat/internal/record/label"
	"github.com/baccarat/baccarat/internal/record/source"
)

// Tokens reads a row that holds a list of results. Cells past the last column are part of it.
func (l *Layout) Tokens(r source.Row, words cell.Lexicon) (tokens []cell.Token) {
	for i, written := range r.Cells {
		known := i < len(l.Lists)
		if known && !l.Lists[i] || cell.Blank(written) {
			continue
		}
		found := words.Tokens(written)
		// Where the other rows have a result, a word is a mistyped one.
		if known && l.Singles[i] && len(found) == 1 && found[0].Result == "" && label.Of(written).Tags == label.Unknown {
			found[0].Result = cell.Mistyped
		}
		tokens = append(tokens, found...)
	}
	return tokens
}
