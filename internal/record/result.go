package record

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/baccarat/baccarat/coup"
)

// A list of results holds these beside the three winners.
const (
	endOfShoe coup.Winner = "end"
	// letterE is a tie in French and Spanish, and an end mark in English.
	letterE coup.Winner = "E"
	// misread is a letter or word that stands among results and is none.
	misread coup.Winner = "?"
)

var outcomes = map[tag]coup.Winner{tagPlayer: coup.Player, tagBanker: coup.Banker, tagTie: coup.Tie}

// lexicon reads results: the user's own words first, then the vocabulary.
type lexicon struct {
	own map[string]coup.Winner
	// seen saves reading the same few words a million times.
	seen map[string]coup.Winner
}

func newLexicon(words map[string]string) lexicon {
	x := lexicon{own: map[string]coup.Winner{}, seen: map[string]coup.Winner{}}
	for word, meaning := range words {
		x.define(word, coup.Winner(fold(meaning)))
	}
	return x
}

func (x lexicon) define(word string, meaning coup.Winner) {
	x.own[fold(clean(word))] = meaning
	clear(x.seen)
}

// result reads a cell that holds one result or an end mark. It is empty for any other.
func (x lexicon) result(cell string) coup.Winner {
	if len(cell) > maxLabel {
		return ""
	}
	w, ok := x.seen[cell]
	if ok {
		return w
	}
	if w, ok = x.own[strings.TrimSuffix(fold(cell), ".0")]; !ok {
		w = resultOf(cell)
	}
	if len(x.seen) < sampleRows {
		x.seen[strings.Clone(cell)] = w
	}
	return w
}

func (x lexicon) isResult(cell string) bool { return isWinner(x.result(cell)) }

var definition = regexp.MustCompile(`(\pL+) ?= ?(\pL+)`)

// isLegend reports whether a row only explains letters, as "B = Banker" does.
func (x lexicon) isLegend(r row) bool {
	defines := func(cell string) bool {
		if len(cell) > maxLabel || !strings.Contains(cell, "=") {
			return false
		}
		m := definition.FindStringSubmatch(cell)
		return m != nil && x.isResult(m[1]) && x.result(m[1]) == x.result(m[2])
	}
	plays := func(cell string) bool { return !defines(cell) && x.kindOf(cell)&^kindText != 0 }
	return slices.ContainsFunc(r.cells, defines) && !slices.ContainsFunc(r.cells, plays)
}

// resultOf reads "B", "Banker wins 7-6", "Gana la banca", "庄赢 闲对" and "End of shoe".
func resultOf(cell string) coup.Winner {
	if cell == "E" || cell == "e" {
		return letterE
	}
	if strings.ContainsAny(cell, "♠♥♦♣") && utf8.RuneCountInString(cell) == 2 {
		return "" // J♠ is no joueur
	}
	words := wordsOf(cell)
	for i := len(words) - 1; i > 1; i-- {
		if words[i].has(tagPair) { // whose pair it is says nothing of who won
			words = slices.Delete(words, i-1, i+1)
			i--
		}
	}
	l := joinLabels(words)
	named := 0
	for _, word := range words {
		if word.has(tagOutcome) {
			named++
		}
	}
	if parts := splitWords(cell); named == 2 && len(parts) == 2 && !strings.EqualFold(parts[0], parts[1]) {
		named = 1 // "Banker (B)", if both name one winner
	}
	switch {
	case l.has(tagEnd) && l.only(tagEnd|tagShoe|tagNumber):
		return endOfShoe
	case named == 1 && !words[0].has(tagNumber) && l.only(tagOutcome|tagWin|tagNatural|tagNumber|tagHand|tagCoup):
		return outcomes[l.tags&tagOutcome]
	}
	return ""
}

// token is one result of a list, or some other text in it.
type token struct {
	text   string
	result coup.Winner // empty for other text
}

// tokens reads a cell that may hold many results: "BBPT", "b p t", "庄庄闲".
func (x lexicon) tokens(cell string) []token {
	if w := x.result(cell); w != "" && !strings.ContainsAny(cell, "0123456789") {
		return []token{{cell, w}}
	}
	var tokens []token
	for word := range strings.FieldsFuncSeq(cell, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		// B3 could be a Banker total of 3, three Banker wins or a table's name.
		if w := x.result(word); w != "" && (isDigits(word) || !strings.ContainsAny(word, "0123456789")) {
			tokens = append(tokens, token{word, w})
		} else if letters := x.spell(word); letters != nil {
			tokens = append(tokens, letters...)
		} else if l := labelOf(word); !l.only(tagWin) || len(word) == 1 { // the "wins" of "Banker wins"
			tokens = append(tokens, token{text: word})
		}
	}
	return tokens
}

// spell reads a word as results run together, of which one in four may be
// mistyped. It returns nil for any other word.
func (x lexicon) spell(word string) []token {
	if l, known := lookUp(fold(word)); known && l.tags != 0 {
		return nil
	}
	tokens := x.letters(word)
	good, bad := 0, 0
	for _, t := range tokens {
		if t.result == misread {
			bad++
		} else if !strings.EqualFold(t.text, "E") {
			good++
		}
	}
	if good == 0 || good < 3*bad {
		return nil
	}
	return tokens
}

func (x lexicon) letters(word string) []token {
	var tokens []token
	for word != "" {
		t := x.firstResult(word)
		tokens, word = append(tokens, t), word[len(t.text):]
	}
	return tokens
}

// firstResult takes a letter from the start of a word, or in a script without
// spaces the longest name of a result.
func (x lexicon) firstResult(word string) token {
	_, width := utf8.DecodeRuneInString(word)
	letter := word[:width]
	if !isASCII(letter) {
		w, size := longestPrefix(word, func(s string) (coup.Winner, bool) {
			w, ok := outcomes[vocabulary[s]]
			return w, ok
		})
		if size > 0 {
			return token{word[:size], w}
		}
	}
	if w := x.result(letter); w != "" {
		return token{letter, w}
	}
	return token{letter, misread}
}

// isList reports whether a text is several results and little else.
func (x lexicon) isList(s string) bool {
	if x.result(s) != "" {
		return false
	}
	tokens := x.tokens(s)
	return countWinners(tokens) > 2 && 4*countWinners(tokens) >= 3*len(tokens)
}

func isWinner(w coup.Winner) bool {
	return w == coup.Banker || w == coup.Player || w == coup.Tie || w == letterE
}

func countWinners(tokens []token) int {
	n := 0
	for _, t := range tokens {
		if isWinner(t.result) {
			n++
		}
	}
	return n
}
