package sniff

import (
	"slices"
	"strings"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/internal/record/cell"
	"github.com/baccarat/baccarat/internal/record/label"
	"github.com/baccarat/baccarat/internal/record/layout"
	"github.com/baccarat/baccarat/internal/record/source"
	"github.com/baccarat/baccarat/say"
)

// The rules here stop a table whose rows are not a coup each.

// refuseOneHand stops at half a pair of columns, since that is a column lost or not understood.
func refuseOneHand(s *sniffer) error {
	for i, hand := range layout.Hands {
		if other := layout.Hands[1-i]; s.Columns.HasHand(hand) && !s.Columns.HasHand(other) && s.open(other) {
			return ask(say.Fail("record.one-hand", "hand", hand.String(), "other", other.String()), s.choice(say.New("choice.unread"), layout.Hands))
		}
	}
	return nil
}

// refuseNoCoups says why a table has no winners, cards or totals.
func refuseNoCoups(s *sniffer) error {
	if s.Columns.HasWinner() || s.Columns.Decides() {
		return nil
	}
	counts := filter(s.columns, func(c column) bool {
		return c.Has(label.Outcome) && c.holds(cell.KindNumber) && !c.Has(label.Bet) && (!c.Has(label.Number) || c.Has(label.Shoe))
	})
	if len(counts) > 1 {
		return say.Fail("record.only-sums", "cause", ErrNoCoups, "columns", sayColumns(counts))
	}
	if bets := s.free(column.holdsResults); len(bets) > 0 {
		return ask(say.Fail("record.only-bets", "cause", ErrNoCoups, "column", bets[0].say()), s.eachAs(layout.Winner, first(bets, MostNamed))...)
	}
	if codes := s.free(func(c column) bool { return c.Has(label.Win) && c.filled() }); len(codes) > 0 {
		return say.Fail("record.own-codes", "cause", ErrNoCoups, "column", codes[0].say(), "cell", cell.Quotable(codes[0].values[0]))
	}
	return say.Fail("record.no-columns", "cause", ErrNoCoups, "columns", sayColumns(filter(s.columns, column.filled)))
}

// refuseSideBySide stops at two tables in one, of which half would be left unread.
func refuseSideBySide(s *sniffer) error {
	for _, role := range []layout.Role{layout.Winner, layout.Player} {
		taken := s.columnOf(role)
		twins := s.free(func(c column) bool {
			return c.name != "" && c.name == taken.name && c.kind() == taken.kind() && !slices.Equal(c.values, taken.values)
		})
		if len(twins) > 0 && len(s.given.Columns) == 0 {
			return ask(say.Fail("record.side-by-side", "first", taken.number, "second", twins[0].number, "column", taken.say()), s.eachAs(role, []column{taken})...)
		}
	}
	return nil
}

// refuseRowPerHand stops where a column reads Player, Banker all the way down beside
// cards or totals, which would count each coup twice.
func refuseRowPerHand(s *sniffer) error {
	unread := s.free(func(c column) bool {
		return c.Side() == 0 && (c.holds(cell.KindHand) || c.Has(label.Card|label.Total) && c.holdsCards())
	})
	turns := filter(s.columns, func(c column) bool {
		return len(c.values) > few && !c.Has(label.Win|label.Aside) && c.count(cell.KindResult) == len(c.values) &&
			s.neverRepeats(c) && !slices.ContainsFunc(c.values, func(v string) bool { return s.words.Result(v) == coup.Tie })
	})
	if len(turns) == 0 || len(unread) == 0 || s.Columns.HasCards() || len(s.given.Columns) > 0 {
		return nil
	}
	return ask(say.Fail("record.row-per-hand", "column", turns[0].say()), s.eachAs(layout.Winner, turns[:1])...)
}

func (s *sniffer) results(c column) (results []coup.Winner) {
	for _, value := range filter(c.values, s.words.IsResult) {
		results = append(results, s.words.Result(value))
	}
	return results
}

func (s *sniffer) neverRepeats(c column) bool {
	return len(slices.Compact(s.results(c))) == len(s.results(c))
}

// listsOutcomes reports whether no winner follows itself, or a column with no name for results is sorted.
func (s *sniffer) listsOutcomes(c column) bool {
	results := s.results(c)
	return len(results) > 1 && s.neverRepeats(c) || len(results) > 2*few && len(slices.Compact(results)) <= len(cell.Outcomes) && !c.Has(label.Win)
}

// refuseShares stops at a row for each outcome, or each streak, beside its count or
// share. Unless a header tells that it is one, the outcomes must come in turn.
func refuseShares(s *sniffer) error {
	winner := s.columnOf(layout.Winner)
	results := s.results(winner)
	if !s.listsOutcomes(winner) || s.Columns.Decides() || len(s.given.Columns) > 0 {
		return nil
	}
	outcomes := len(cell.Outcomes)
	inTurn := len(results)%outcomes == 0 && results[0] != results[2] && slices.Equal(results[outcomes:], results[:len(results)-outcomes])
	numbers := s.columnOf(layout.Number)
	figures := filter(s.columns, func(c column) bool {
		isFigure := func(r source.Row) bool {
			return r.Cell(c.number) != "" && cell.Figure(strings.TrimLeft(r.Cell(c.number), "+-"))
		}
		told := c.Has(label.Summary|label.Total|label.Win|label.History) && !c.Has(label.Outcome|label.Bet)
		besideCoups := c.number != numbers.number && (numbers.Has(label.Coup|label.Hand) || numbers.filled() && c.Has(label.Aside))
		counts := c.steps(1)+c.steps(-1) > 0 || !c.changes() || c.holdsTicksOnly() || c.Has(label.Time|label.Table|label.Shoe)
		return count(s.rows, isFigure) >= len(results) && c.number != winner.number && (told || inTurn && !besideCoups && !counts)
	})
	if len(figures) == 0 {
		return nil
	}
	return ask(say.Fail("record.only-shares", "cause", ErrNoCoups, "column", figures[0].say()), s.eachAs(layout.Winner, []column{winner})...)
}
