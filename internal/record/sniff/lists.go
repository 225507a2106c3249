package sniff

import (
	"cmp"
	"slices"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/internal/record/cell"
	"github.com/baccarat/baccarat/internal/record/label"
	"github.com/baccarat/baccarat/internal/record/layout"
	"github.com/baccarat/baccarat/internal/record/source"
	"github.com/baccarat/baccarat/say"
)

// listColumns says which columns hold the lists. Two that a header names, with lists
// or with a list and one result, are not one shoe: one is a forecast, or the past.
func listColumns(s *sniffer) error {
	if s.ShoePer == layout.PerColumn {
		for _, c := range s.resultColumns() {
			s.Lists[c.number-1] = true
		}
		if !slices.Contains(s.Lists, true) {
			return say.Fail("record.no-results", "cause", ErrNoCoups)
		}
		return nil
	}
	if len(s.columns) > 1 {
		s.take(layout.Shoe, s.free(namesShoes))
	}
	found := s.free(func(c column) bool {
		bets := c.Has(label.Bet|label.Pair) && c.holds(cell.KindList)
		return c.name == "" || !c.filled() || c.count(cell.KindResult|cell.KindList) > 0 && !bets
	})
	named := filter(found, func(c column) bool {
		return c.name != "" && (c.holdsLists() || c.holdsResults() && len(c.values) == len(s.rows))
	})
	if len(named) > 1 && slices.ContainsFunc(named, column.holdsLists) && s.open(layout.Winner) {
		top := best(named, func(c column) int { return layout.Rank(c.Has(label.Win) && !c.Has(label.Aside)) })
		if len(top) > 1 {
			return ask(say.Fail("record.which-winner"), s.eachAs(layout.Winner, top)...)
		}
		s.take(layout.Winner, top)
	}
	if s.Columns.Has(layout.Winner) {
		found = []column{s.columnOf(layout.Winner)}
	}
	for _, c := range found {
		s.Lists[c.number-1], s.Singles[c.number-1] = true, c.count(cell.KindResult) > 0 && c.mayHold(cell.KindResult)
	}
	return nil
}

// shoesOfLists takes a line for a shoe, unless end marks or headings say where shoes
// end. END alone on the last line, or one heading on the first, is for the whole file.
func shoesOfLists(s *sniffer) error {
	if s.ShoePer != "" {
		return nil
	}
	s.ShoePer = layout.PerLine
	rows, listed := filter(s.sample.Rows, func(r source.Row) bool { return !r.Empty() }), false
	for i, r := range rows {
		tokens := s.Tokens(r, s.words)
		list := cell.ListIn(tokens)
		ends := slices.ContainsFunc(tokens, func(t cell.Token) bool { return t.Result == cell.End })
		if ends && (list != nil || i < len(rows)-1) || list == nil && listed && cell.IsShoeHeading(first(r.Filled(), 1)) {
			s.ShoePer = layout.PerMark
		}
		listed = listed || list != nil
	}
	return nil
}

// lists gives the sample's results: a list for each line, column or JSON array.
func (s *sniffer) lists() (lists [][]cell.Token) {
	for _, c := range s.columns {
		if s.ShoePer == layout.PerColumn && s.Lists[c.number-1] {
			lists = append(lists, nil)
			for _, value := range c.values {
				lists[len(lists)-1] = append(lists[len(lists)-1], cell.Token{Text: value, Result: s.words.Result(value)})
			}
		}
	}
	for i, r := range s.rows {
		switch {
		case s.ShoePer == layout.PerColumn:
		case s.Lists != nil:
			lists = append(lists, cell.ListIn(s.Tokens(r, s.words)))
		default:
			if i == 0 || r.Break {
				lists = append(lists, nil)
			}
			t := cell.Token{Text: r.Cell(s.Columns[layout.Winner])}
			if t.Result = s.words.Result(t.Text); t.Result == "" {
				c := s.Read(r, s.words)
				t.Result = cmp.Or(c.Recorded, c.Due())
			}
			lists[len(lists)-1] = append(lists[len(lists)-1], t)
		}
	}
	return lists
}

// overlap reports whether most lists go on from the one before, as BPP, PPB and PBT
// do. They are then what came before each coup, and no shoes.
func overlap(lists [][]cell.Token) bool {
	goesOn := func(before, after []cell.Token) bool {
		n := len(after) - 1
		return n > 0 && (slices.Equal(before, after[:n]) || len(before) == n+1 && slices.Equal(before[1:], after[:n])) && !slices.Equal(before, after)
	}
	pairs := 0
	for i := 1; i < len(lists); i++ {
		a, b := lists[i-1], lists[i]
		backA, backB := slices.Clone(a), slices.Clone(b) // a list may have its newest result first
		slices.Reverse(backA)
		slices.Reverse(backB)
		pairs += layout.Rank(goesOn(a, b) || goesOn(b, a) || goesOn(backA, backB) || goesOn(backB, backA))
	}
	return pairs > 2 && 2*pairs >= len(lists)
}

// holdsWindows reports whether a column's lists overlap, or are named as the past and are too short for shoes.
func (s *sniffer) holdsWindows(c column) bool {
	var lists [][]cell.Token
	for _, value := range first(c.values, trialRows) {
		lists = append(lists, s.words.Tokens(value))
	}
	return overlap(lists) || c.Has(label.History) && !slices.ContainsFunc(lists, func(l []cell.Token) bool { return len(l) >= shortestShoe })
}

// refuseWindows asks where the lists overlap, since each coup would count many times.
func refuseWindows(s *sniffer) error {
	if s.given.ShoePer == "" && overlap(first(s.lists(), trialRows)) {
		return ask(say.Fail("record.windows", "cause", ErrNoCoups), s.shoePerList())
	}
	return nil
}

func (s *sniffer) shoePerList() Choice {
	if s.Lists != nil {
		return s.shoePer(layout.PerLine)
	}
	return s.shoePer(layout.PerMark)
}

// listsOfOneResult asks where no list has both a Banker and a Player win. They are
// then the streaks of a Big Road, or coups in wrappers of their own, and no shoes.
func listsOfOneResult(s *sniffer) error {
	lists := s.lists()
	mixed := func(list []cell.Token) bool {
		has := func(w coup.Winner) bool {
			return slices.ContainsFunc(list, func(t cell.Token) bool { return t.Result == w })
		}
		return has(coup.Banker) && has(coup.Player)
	}
	if s.given.ShoePer != "" || count(lists, func(list []cell.Token) bool { return cell.Winners(list) > 0 }) <= few || slices.ContainsFunc(lists, mixed) {
		return nil
	}
	return ask(say.Fail("record.streaks"), s.shoePer(layout.PerFile), s.shoePerList())
}

// letterE settles what E means. In a row that holds more than an end mark would, it is a tie, unless T is.
func letterE(s *sniffer) error {
	if s.words.Result("E") != cell.LetterE {
		return nil
	}
	lists := s.lists()
	all := slices.Concat(lists...)
	if s.Lists == nil {
		lists = [][]cell.Token{all}
	}
	meaning, err := MeaningOfE(lists, s.given)
	if holdsMore := s.Columns.Decides() || s.Columns.Has(layout.Number); holdsMore && !slices.ContainsFunc(all, isTie) {
		meaning, err = coup.Tie, nil
	}
	s.IdleE = !slices.ContainsFunc(all, func(t cell.Token) bool { return t.Result == cell.LetterE })
	s.Words = with(s.Words, "E", string(meaning))
	s.words = cell.NewLexicon(s.Words)
	return err
}

func isTie(t cell.Token) bool { return t.Result == coup.Tie && t.Text != "" }

// MeaningOfE is a tie beside J for joueur, and an end mark beside T or at the end of each list.
func MeaningOfE(lists [][]cell.Token, given Given) (coup.Winner, error) {
	all := slices.Concat(lists...)
	inside := func(list []cell.Token) bool {
		at := slices.IndexFunc(list, func(t cell.Token) bool { return t.Result == cell.LetterE })
		return at >= 0 && (len(list) == 1 || cell.Winners(list[at+1:]) > 0)
	}
	switch {
	case slices.ContainsFunc(all, isTie):
	case slices.ContainsFunc(all, func(t cell.Token) bool { return t.Text == "J" || t.Text == "j" }):
		return coup.Tie, nil
	case slices.ContainsFunc(lists, inside):
		var choices []Choice
		for _, meaning := range []coup.Winner{coup.Tie, cell.End} {
			c := Choice{say.New("choice.e", "meaning", meaning), given}
			c.Words = with(c.Words, "E", string(meaning))
			choices = append(choices, c)
		}
		return "", ask(say.Fail("record.which-e"), choices...)
	}
	return cell.End, nil
}
