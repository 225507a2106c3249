package cell

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/internal/record/label"
	"github.com/baccarat/baccarat/internal/text"
)

// FewResults is the most that one coup has beside it: the winner, a bet, forecasts.
const FewResults = 4

// Token is one result of a list, or some other text in it.
type Token struct {
	Text   string
	Result coup.Winner // empty for other text
}

// Tokens reads a cell that may hold many results: "BBPT", "b p t", "庄庄闲".
func (x Lexicon) Tokens(cell string) []Token {
	const digits = "0123456789"
	if w := x.Result(cell); w != "" && !strings.ContainsAny(cell, digits) {
		return []Token{{cell, w}}
	}
	var tokens []Token
	for word := range strings.FieldsFuncSeq(cell, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		// B3 could be a Banker total of 3, three Banker wins or a table's name. bankerSuper6 could not.
		if w := x.Result(word); w != "" && (text.IsDigits(word) || !strings.ContainsAny(word, digits) || label.Of(word).Has(label.Natural)) {
			tokens = append(tokens, Token{word, w})
		} else if letters := x.spell(word); letters != nil {
			tokens = append(tokens, letters...)
		} else if !label.Of(word).Only(label.Win) || len(word) == 1 { // the "wins" of "Banker wins"
			tokens = append(tokens, Token{Text: word})
		}
	}
	return tokens
}

// spell reads a word as results run together, of which one in four may be
// mistyped. It returns nil for any other word.
func (x Lexicon) spell(word string) []Token {
	if _, known := label.Word(text.Fold(word)); known {
		return nil
	}
	tokens, good, bad := x.Letters(word), 0, 0
	for _, t := range tokens {
		if t.Result == Mistyped {
			bad++
		} else if !strings.EqualFold(t.Text, "E") {
			good++
		}
	}
	if good == 0 || good < 3*bad {
		return nil
	}
	return tokens
}

// Letters reads each letter of a word as a result, or in a script without spaces
// each name of one.
func (x Lexicon) Letters(word string) []Token {
	var tokens []Token
	for word != "" {
		_, size := utf8.DecodeRuneInString(word)
		t := Token{word[:size], x.Result(word[:size])}
		if size > 1 {
			if w, long := text.LongestPrefix(word, outcomeOf); long > size {
				t = Token{word[:long], w}
			}
		}
		if t.Result == "" {
			t.Result = Mistyped
		}
		tokens, word = append(tokens, t), word[len(t.Text):]
	}
	return tokens
}

func outcomeOf(word string) (coup.Winner, bool) {
	l, _ := label.Word(word)
	return Outcomes[l.Tags], l.Has(label.Outcome)
}

// IsList reports whether a text is several results and little else.
func (x Lexicon) IsList(s string) bool {
	if x.Result(s) != "" {
		return false
	}
	tokens := x.Tokens(s)
	return Winners(tokens) > 2 && 4*Winners(tokens) >= 3*len(tokens)
}

// Winners counts the tokens that name one.
func Winners(tokens []Token) (n int) {
	for _, t := range tokens {
		if IsWinner(t.Result) {
			n++
		}
	}
	return n
}

// withoutTally gives the tokens up to the last, less counts such as "B=24 P=33 T=3" after a list.
func withoutTally(tokens []Token, last int) []Token {
	end := last
	for end >= 0 && end+1 < len(tokens) && IsWinner(tokens[end].Result) && tokens[end+1].Result == "" && text.IsDigits(tokens[end+1].Text) {
		end -= 2
	}
	if pairs := (last - end) / 2; pairs < 2 || pairs > len(Outcomes) || end < FewResults {
		return tokens[:last+1]
	}
	for end++; end > 0 && tokens[end].Result == ""; {
		end--
	}
	return tokens[:end+1]
}

// ListIn returns the results of a row, without the label before them or the
// counts after them. It returns nil for a title or a tally such as "Banker 20".
func ListIn(tokens []Token) []Token {
	inList := func(t Token) bool {
		return t.Result != "" || utf8.RuneCountInString(t.Text) == 1 && !text.IsDigits(t.Text)
	}
	first := slices.IndexFunc(tokens, func(t Token) bool { return t.Result != "" })
	if first < 0 {
		return nil
	}
	if first == 1 && inList(tokens[0]) {
		first = 0
	}
	last := len(tokens) - 1
	for !inList(tokens[last]) {
		last--
	}
	list := withoutTally(tokens[first:], last-first)
	winners, counted, prose := Winners(list), 0, 0 // a word weighs as two letters
	for i, t := range tokens {
		if IsWinner(t.Result) && i+1 < len(tokens) && tokens[i+1].Result == "" && text.IsDigits(tokens[i+1].Text) {
			counted++
		}
		if t.Result == "" && !text.IsDigits(t.Text) && !label.Of(t.Text).Only(label.Shoe|label.ID) {
			prose += min(2, utf8.RuneCountInString(t.Text))
		}
	}
	if winners <= FewResults && (counted == winners || prose >= winners) || 2*winners < len(list)-counted {
		return nil
	}
	return list
}
