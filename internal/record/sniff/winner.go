package sniff

import (
	"slices"
	"strings"

	"github.com/baccarat/baccarat/internal/record/cell"
	"github.com/baccarat/baccarat/internal/record/label"
	"github.com/baccarat/baccarat/internal/record/layout"
	"github.com/baccarat/baccarat/say"
)

// claim is how good a column's claim is to be the winner.
type claim int

const (
	noClaim   claim = iota
	setAside        // "Bet on": only the cards or totals can show that it is
	unfilled        // "Winner", with nothing in it so far
	sparse          // a column for pairs or naturals names a hand now and then
	plausible       // no header, one that we do not know, or "Next result"
	named           // "Winner"
)

func (s *sniffer) claimOf(c column) claim {
	isResult := c.Has(label.Win)
	plain := isResult && c.Only(label.Win|label.Final|label.Coup|label.Hand)
	switch {
	case plain && !c.filled():
		return unfilled
	case plain && len(c.values) <= len(cell.Outcomes) && len(s.rows) > 2*few && c.holdsResults():
		return sparse // a tally beside the coups
	case plain && c.mayHold(cell.KindResult):
		return named
	case !c.holdsResults(), !isResult && (c.Has(label.Pair|label.Natural) || c.Has(label.Card) && c.holds(cell.KindCard)):
		return noClaim
	case s.isBeside(c):
		return setAside
	case isResult && !c.Has(label.Aside|label.Unknown):
		return named
	case !isResult && len(s.rows) > 2*len(c.values):
		return sparse
	}
	return plausible
}

// isBeside reports whether a column of results is about something else than its coup's winner.
func (s *sniffer) isBeside(c column) bool {
	alone := len(s.free(column.filled)) == 1
	// The first coup has no "Last winner".
	shifted := c.Has(label.History) && cell.Blank(s.rows[0].Cell(c.number)) != cell.Blank(s.rows[len(s.rows)-1].Cell(c.number))
	// {"side": "banker", "decks": 8} is settings.
	setting := len(s.rows) == 1 && s.sample.Keyed() && len(s.columns) > 1
	staked := strings.EqualFold(c.name, "side") && slices.ContainsFunc(s.columns, func(o column) bool { return o.Has(label.Bet) && !o.holdsResults() })
	return c.Has(label.Bet) || staked || c.Side() != 0 || !alone && shifted || !c.Has(label.Win) && (!alone && c.Has(label.Aside) || setting)
}

func (c column) filled() bool { return len(c.values) > 0 }

// claimants returns the columns with a claim in a range. Those that agree count as one.
func (s *sniffer) claimants(least, most claim) []column {
	found := s.free(func(c column) bool { claim := s.claimOf(c); return claim >= least && claim <= most })
	return slices.CompactFunc(first(best(found, func(c column) int { return int(s.claimOf(c)) }), mostTried), func(a, b column) bool {
		return slices.EqualFunc(a.values, b.values, func(x, y string) bool { return s.words.Result(x) == s.words.Result(y) })
	})
}

// winnerClaims lists the columns by which cards and totals with no header are tried.
func winnerClaims(s *sniffer) error {
	if s.open(layout.Winner) && !s.Columns.HasWinner() {
		s.winners = s.claimants(sparse, named)
	}
	return nil
}

// winnerByHeader takes the one best claim, if its header calls it a result or nothing can test it.
// It is taken however badly it fits, since that is what an audit is to find.
func winnerByHeader(s *sniffer) error {
	if len(s.winners) == 1 && (s.winners[0].Has(label.Win) && !s.winners[0].Has(label.Aside) || !s.Columns.Decides()) {
		s.take(layout.Winner, s.winners)
	}
	return nil
}

// winnerByEvidence takes the one column that names the winner whom the cards or totals give.
// A bet does so half of the time, so a column named as one must do better than luck could.
func winnerByEvidence(s *sniffer) error {
	if !s.open(layout.Winner) || s.Columns.HasWinner() {
		return nil
	}
	found := filter(s.winners, func(c column) bool { return mostly(s.agreement(c)) })
	others := first(s.free(func(c column) bool { return s.claimOf(c) != noClaim && c.changes() }), mostTried)
	if len(found) == 0 {
		found = filter(others, func(c column) bool {
			right, tested := s.agreement(c)
			return beyondLuck(right, tested, c.Has(label.Bet|label.History))
		})
	}
	doubtful := filter(s.winners, func(c column) bool { return !c.Has(label.Aside) || !s.Columns.Decides() })
	if len(doubtful) == 0 { // it may be luck, but the column is called a result, or has coups that would be lost
		doubtful = filter(others, func(c column) bool {
			right, tested := s.agreement(c)
			return mostly(right, tested) && (c.Has(label.Win) || tested+1 < len(first(c.values, trialRows)))
		})
	}
	switch {
	case len(found) == 1:
		s.take(layout.Winner, found)
		s.note(say.New("reading.winner-fits", "column", found[0].say()))
	case len(found) > 1:
		return ask(say.Fail("record.which-winner"), s.eachAs(layout.Winner, found)...)
	case len(doubtful) == 1:
		return ask(say.Fail("record.doubtful-winner", "column", doubtful[0].say()),
			append(s.eachAs(layout.Winner, doubtful), s.choice(say.New("choice.unread"), []layout.Role{layout.Winner}))...)
	case len(doubtful) > 1:
		return ask(say.Fail("record.which-winner"), append(s.eachAs(layout.Winner, doubtful), s.shoePer(layout.PerColumn), s.shoePer(layout.PerLine))...)
	case s.Columns.Decides():
		s.take(layout.Winner, s.claimants(unfilled, unfilled))
	}
	return nil
}

// eventColumn finds a column that calls some rows bets and others results, as a log of events does.
func eventColumn(s *sniffer) error {
	says := func(c column, tag label.Tag) bool {
		return slices.ContainsFunc(first(c.values, trialRows), func(v string) bool { l := label.Of(v); return l.Has(tag) && !l.Has(label.Outcome) })
	}
	s.take(layout.Event, s.free(func(c column) bool {
		_, different := c.runs()
		return different <= 2*few && !c.Has(label.Aside) && !s.columnOf(layout.Winner).Has(label.Win) && says(c, label.Bet) && says(c, label.Win)
	}))
	return nil
}

// agreement counts the rows in which a column can be tested, and those in which it is right.
func (s *sniffer) agreement(c column) (right, tested int) {
	for _, dealt := range s.coupsBy(trial{[]layout.Role{layout.Winner}, []column{c}}.on(s.Columns)) {
		if dealt.Recorded != "" && dealt.Due() != "" {
			right, tested = right+layout.Rank(dealt.Recorded == dealt.Due() || dealt.Recorded == dealt.DueByTotals()), tested+1
		}
	}
	return right, tested
}

// beyondLuck reports whether a coin would be right so often less than once in 80 times, or for a
// suspect column in 1,000. A few rows that are all right will do, as taking them changes no result.
func beyondLuck(right, tested int, suspect bool) bool {
	lead, variances := 2*right-tested, 5
	if suspect {
		variances = 10
	}
	return right == tested && right >= few || mostly(right, tested) && lead*lead >= variances*tested
}
