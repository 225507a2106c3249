package cell

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/internal/record/label"
	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/say"
)

// A list of results holds these beside the three winners.
const (
	End coup.Winner = "end"
	// LetterE is a tie in French and Spanish, and an end mark in English.
	LetterE coup.Winner = "E"
	// Mistyped is a letter or word that stands among results and is none.
	Mistyped coup.Winner = "?"
)

// Outcomes gives the winner that a tag names.
var Outcomes = map[label.Tag]coup.Winner{label.Player: coup.Player, label.Banker: coup.Banker, label.Tie: coup.Tie}

// Lexicon reads results: the user's own words first, then the vocabulary.
type Lexicon struct {
	own map[string]coup.Winner
	// seen saves reading the same few words a million times.
	seen map[string]coup.Winner
}

// NewLexicon takes the meanings of a file's own words.
func NewLexicon(words map[string]string) Lexicon {
	x := Lexicon{map[string]coup.Winner{}, map[string]coup.Winner{}}
	for word, meaning := range words {
		x.own[text.Fold(text.Clean(word))] = coup.Winner(text.Fold(meaning))
	}
	return x
}

// Result reads a cell that holds one result or an end mark. It is empty for any other.
func (x Lexicon) Result(cell string) coup.Winner {
	const mostSeen = 1000
	w, ok := x.seen[cell]
	if ok || len(cell) > label.Longest {
		return w
	}
	if w, ok = x.own[strings.TrimSuffix(text.Fold(cell), ".0")]; !ok {
		w = resultOf(cell)
	}
	if len(x.seen) < mostSeen/2 || w != "" && len(x.seen) < mostSeen { // other text must not crowd out the results
		x.seen[strings.Clone(cell)] = w
	}
	return w
}

// IsResult reports whether a cell names a winner.
func (x Lexicon) IsResult(cell string) bool { return IsWinner(x.Result(cell)) }

// IsWinner is false for an end mark and for what is no result.
func IsWinner(w coup.Winner) bool {
	return w == coup.Banker || w == coup.Player || w == coup.Tie || w == LetterE
}

// NotAWinner says why a cell is no result.
func NotAWinner(cell string) error {
	if strings.ContainsRune(cell, utf8.RuneError) {
		return say.Fail("row.encoding", "cell", Quotable(cell))
	}
	return say.Fail("row.winner", "cell", Quotable(cell))
}

// resultOf reads "B", "Banker wins 7-6", "bankerSuper6", "庄赢 闲对" and "End of shoe".
func resultOf(cell string) coup.Winner {
	if cell == "E" || cell == "e" {
		return LetterE
	}
	if strings.ContainsAny(cell, "♠♥♦♣") && utf8.RuneCountInString(cell) == 2 {
		return "" // J♠ is no joueur
	}
	words, _ := cutPairs(label.Words(cell))
	l, named := label.Join(words...), 0
	for _, word := range words {
		if word.Has(label.Outcome) {
			named++
		}
	}
	if parts := label.Split(cell); named == 2 && len(parts) == 2 && !strings.EqualFold(parts[0], parts[1]) {
		named = 1 // "Banker (B)", if both name one winner
	}
	switch {
	case l.Has(label.End) && l.Only(label.End|label.Shoe|label.Number):
		return End
	case named == 1 && !words[0].Has(label.Number) && l.Only(label.Outcome|label.Win|label.Natural|label.Number|label.Hand|label.Coup):
		return Outcomes[l.Tags&label.Outcome]
	}
	return ""
}

// cutPairs takes "Player pair" from the words after a winner, and says whose the pairs are.
func cutPairs(words []label.Label) (rest []label.Label, sides label.Tag) {
	for i := len(words) - 1; i > 1; i-- {
		if words[i].Has(label.Pair) {
			sides |= words[i-1].Side()
			words = slices.Delete(words, i-1, i+1)
			i--
		}
	}
	return words, sides
}

// PairsBeside gives the sides whose pairs are noted after a winner.
func PairsBeside(cell string) label.Tag {
	if len(cell) <= len("banker") {
		return 0
	}
	_, sides := cutPairs(label.Words(cell))
	return sides
}

// Pairs reads a cell that names the hands with a pair: "B", "Player pair", "BP" or "both".
func Pairs(cell string) (sides label.Tag, ok bool) {
	switch text.Fold(cell) {
	case "both", "bp", "pb":
		return label.Side, true
	}
	yes, ticked := Tick(cell)
	l := label.Of(cell)
	return l.Tags & label.Side, Blank(cell) || ticked && !yes || l.Has(label.Side) && l.Only(label.Side|label.Pair)
}
