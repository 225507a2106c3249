package sniff

import (
	"maps"
	"slices"
	"strings"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/internal/record/cell"
	"github.com/baccarat/baccarat/internal/record/label"
	"github.com/baccarat/baccarat/internal/record/layout"
	"github.com/baccarat/baccarat/say"
)

// ownCodes learns the words that the winner's column has again and again, and that we do not know.
// Each must stand for an outcome that no known word does, and the cards or totals must say which.
func ownCodes(s *sniffer) error {
	c := s.columnOf(layout.Winner)
	if named := s.free(func(c column) bool { return c.Has(label.Win) && !c.Has(label.Aside|label.Outcome) && c.filled() }); len(named) > 0 && s.open(layout.Winner) && !s.Columns.HasWinner() {
		c = named[0]
	}
	rows := map[string]int{}
	for _, v := range filter(c.values, func(v string) bool { return s.words.Result(v) == "" }) {
		rows[v]++
	}
	codes := filter(slices.Sorted(maps.Keys(rows)), func(v string) bool { return rows[v] > 1 || !s.Columns.Has(layout.Winner) })
	known := s.results(c)
	unnamed := filter([]coup.Winner{coup.Banker, coup.Player, coup.Tie}, func(w coup.Winner) bool { return !slices.Contains(known, w) })
	switch {
	case len(codes) == 0 || len(codes) > len(unnamed) || strings.ContainsAny(strings.Join(codes, ""), ",=\""):
	case s.Columns.Decides():
		s.learnCodes(c, codes, unnamed)
	case len(codes) == len(unnamed) && len(codes) < len(cell.Outcomes) && rows[codes[0]] > 2 && s.given.Columns[layout.Winner.String()] == "":
		var choices []Choice
		for turn, meaning := range unnamed {
			meant := Choice{say.New("choice.word", "meaning", meaning), s.given}
			for i, code := range codes {
				meant.Words = with(meant.Words, code, string(unnamed[(i+turn)%len(unnamed)]))
			}
			choices = append(choices, meant)
		}
		return ask(say.Fail("record.which-word", "column", c.say(), "word", cell.Quotable(codes[0])),
			append(choices, s.choice(say.New("choice.fault"), []layout.Role{layout.Winner}, c))...)
	}
	return nil
}

// learnCodes gives each code the outcome that it mostly stands beside, if no outcome is then left without one.
func (s *sniffer) learnCodes(c column, codes []string, unnamed []coup.Winner) {
	words, beside, due := s.Words, map[string][]coup.Winner{}, map[coup.Winner]bool{}
	for i, dealt := range s.coupsBy(s.Columns) {
		if code := s.rows[i].Cell(c.number); dealt.Due() != "" && slices.Contains(codes, code) {
			beside[code] = append(beside[code], dealt.Due())
			due[dealt.Due()] = true
		}
	}
	for _, code := range codes {
		at := slices.IndexFunc(unnamed, func(w coup.Winner) bool {
			return mostly(count(beside[code], func(won coup.Winner) bool { return won == w }), len(beside[code]))
		})
		if at < 0 {
			return
		}
		words, unnamed = with(words, strings.TrimSuffix(code, ".0"), string(unnamed[at])), slices.Delete(unnamed, at, at+1)
	}
	if len(s.rows) >= 2*few && !slices.ContainsFunc(unnamed, func(w coup.Winner) bool { return due[w] }) {
		s.Words, s.words, s.Columns[layout.Winner] = words, cell.NewLexicon(words), c.number
		s.note(say.New("reading.codes", "column", c.say()))
	}
}
