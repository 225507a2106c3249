package sniff

import (
	"slices"

	"github.com/baccarat/baccarat/internal/record/cell"
	"github.com/baccarat/baccarat/internal/record/label"
	"github.com/baccarat/baccarat/internal/record/layout"
	"github.com/baccarat/baccarat/say"
)

// Where headers do not say what a column is, the rules of the game do: under the
// right layout most rows follow the chart and name the winner that their cards or
// totals give, and under a wrong one they do not.

const (
	trialRows = 200
	// mostTried bounds the columns of one kind that are tried in every role.
	mostTried = 16
)

var bothTotals = []layout.Role{layout.PlayerTotal, layout.BankerTotal}

// trial is some columns in some roles.
type trial struct {
	roles   []layout.Role
	columns []column
}

func (t trial) on(base layout.Columns) layout.Columns {
	for i, role := range t.roles {
		base[role] = t.columns[i].number
	}
	return base
}

// unnamed returns the columns that pass a test, and whose headers leave them free to be a side's.
func (s *sniffer) unnamed(side label.Tag, test func(column) bool) []column {
	return first(s.free(func(c column) bool {
		return !c.Has(label.Aside&^label.Summary|label.Shoe|label.Coup|label.Tie) && c.Side()&^side == 0 && test(c)
	}), mostTried)
}

// pairTrials tries columns in whichever of Player's and Banker's roles are open.
func (s *sniffer) pairTrials(pair []layout.Role, columns []column) (trials []trial) {
	open := filter(pair, func(r layout.Role) bool { return s.open(r) })
	for _, a := range columns {
		for _, b := range columns {
			if len(open) == 2 && a.number != b.number || len(open) == 1 && a.number == b.number && s.Columns.Has(pair...) {
				trials = append(trials, trial{open, []column{a, b}})
			}
		}
	}
	return trials
}

// unnamedHands finds two columns of hands, or six of cards side by side.
func unnamedHands(s *sniffer) error {
	if s.Columns.HasCards() {
		return nil
	}
	hands := s.unnamed(label.Side, func(c column) bool { return c.holds(cell.KindHand) })
	trials := s.pairTrials(layout.Hands, hands)
	cards := first(s.free(func(c column) bool {
		neverDrawn := len(c.values) == 0 && c.number > 1 && s.columns[c.number-2].holdsCards()
		return !c.Has(label.Aside|label.Shoe|label.Coup) && (c.holdsCards() || neverDrawn)
	}), mostTried)
	for i := 0; i+6 <= len(cards) && len(hands) < 2 && s.open(layout.Hands...); i++ {
		for _, order := range layout.CardOrders {
			trials = append(trials, trial{order, cards[i:]})
		}
	}
	if s.adopt(trials) || len(hands) < 2 || !s.open(layout.Hands...) {
		return nil
	}
	return ask(say.Fail("record.which-hand", "columns", sayColumns(hands)), s.eitherWay(layout.Hands, hands)...)
}

// eitherWay offers each of two columns as Player's.
func (s *sniffer) eitherWay(roles []layout.Role, two []column) []Choice {
	return []Choice{s.choice(two[0].say(), roles, two[0], two[1]), s.choice(two[1].say(), roles, two[1], two[0])}
}

// handsInOneCell finds a column with the four to six cards of each coup, and their order.
func handsInOneCell(s *sniffer) error {
	roles := []layout.Role{layout.Cards, layout.CardsBankerFirst, layout.CardsDealt, layout.CardsThirdsLast}
	both := s.unnamed(label.Side, func(c column) bool {
		return c.Side() == 0 && c.most(func(v string) bool {
			_, _, ok := layout.BothHands(v)
			return ok && (!cell.Figure(v) || c.Has(label.Card|label.Hand))
		})
	})
	if s.Columns.HasCards() || !s.open(roles...) || len(both) == 0 {
		return nil
	}
	var trials []trial
	var choices []Choice
	for i, role := range roles {
		for _, c := range both {
			trials = append(trials, trial{roles[i : i+1], []column{c}})
		}
		choices = append(choices, s.choice(say.New("choice.card-order", "role", role.String()), roles[i:i+1], both[0]))
	}
	if s.adopt(trials) || !both[0].Has(label.Card|label.Hand) {
		return nil
	}
	return ask(say.Fail("record.which-order", "column", both[0].say()), append(choices, s.choice(say.New("choice.unread"), roles[:1]))...)
}

func (s *sniffer) couldBeTotals() []column {
	return s.unnamed(label.Side, func(c column) bool {
		return (!c.Has(label.Card) || c.Has(label.Total)) && c.holdsTotals() && !c.countsCoups() && !c.countsDown() && !c.countsShoes() && !s.countsWins(c)
	})
}

// unnamedTotals finds the two columns of digits, or the one with both, that give the winners.
func unnamedTotals(s *sniffer) error {
	if s.Columns.Decides() {
		return nil
	}
	// An engine may forget to drop the tens, and its totals then look like counts.
	sums := s.unnamed(label.Side, func(c column) bool {
		return c.Side() != 0 && c.Only(label.Side|label.Total) && c.Has(label.Total) && c.holds(cell.KindNumber) && !c.holdsTotals()
	})
	trials := s.pairTrials(bothTotals, append(s.couldBeTotals(), sums...))
	isScore := func(v string) bool { _, _, ok := cell.Score(v); return ok }
	for _, c := range first(s.free(func(c column) bool { return !c.Has(label.Aside) && c.most(isScore) }), mostTried) {
		if s.open(layout.Totals, layout.TotalsBankerFirst) {
			trials = append(trials, trial{[]layout.Role{layout.Totals}, []column{c}}, trial{[]layout.Role{layout.TotalsBankerFirst}, []column{c}})
		}
	}
	s.adopt(trials)
	return nil
}

// adopt takes the one trial that fits most rows, and fits clearly better than the
// next. Each is tried with the winner that suits it best.
func (s *sniffer) adopt(trials []trial) bool {
	var top layout.Columns
	var most, next, possible int
	for _, t := range trials {
		columns := t.on(s.Columns)
		points, outOf := s.fit(columns)
		for i, winner := range first(s.winners, few) {
			named := trial{[]layout.Role{layout.Winner}, []column{winner}}.on(columns)
			if p, of := s.fit(named); i == 0 || p > points {
				points, outOf = p, of
			}
		}
		if points > most {
			top, most, next, possible = columns, points, most, outOf
		} else {
			next = max(next, points)
		}
	}
	if !mostly(most, possible) || most-next < max(2, possible/20) {
		return false
	}
	s.Columns = top
	return true
}

// mostly leaves room for the faults that an audit is to find.
func mostly(n, outOf int) bool { return n > 0 && 10*n >= 7*outOf }

// fit scores a layout: a point for each coup that follows the chart or has the
// cards of its totals, and two for each winner that the cards or totals bear out.
func (s *sniffer) fit(columns layout.Columns) (points, outOf int) {
	score := func(worth int, tested, passed bool) {
		if tested {
			points, outOf = points+worth*layout.Rank(passed), outOf+worth
		}
	}
	for _, c := range s.coupsBy(columns) {
		if c.Due() != "" || c.Problem != nil {
			score(1, columns.HasCards(), c.HasCards() && layout.FollowsChart(c.Cards))
			score(1, c.HasCards() && c.DueByTotals() != "", c.Cards.Player.Total() == c.PlayerTotal && c.Cards.Banker.Total() == c.BankerTotal)
			score(2, columns.HasWinner(), c.Recorded != "" && c.Recorded == c.Due())
		}
	}
	return points, outOf
}

func (s *sniffer) coupsBy(columns layout.Columns) (coups []layout.Coup) {
	tried := s.Layout
	tried.Columns = columns
	for _, r := range first(s.rows, trialRows) {
		coups = append(coups, tried.Read(r, s.words))
	}
	return coups
}

// totalsOfTheCards finds a column that mostly has the total of a hand's cards. One that
// names the side need only do so half of the time, as chance would one time in ten.
func totalsOfTheCards(s *sniffer) error {
	coups := s.coupsBy(s.Columns)
	for _, hand := range layout.Hands {
		s.take(hand+layout.ItsTotal, s.unnamed(layout.SideOf(hand), func(c column) bool {
			matches, tested := 0, 0
			for i, dealt := range coups {
				cards := dealt.Cards.Player
				if hand == layout.Banker {
					cards = dealt.Cards.Banker
				}
				if n, ok := cell.Number(s.rows[i].Cell(c.number)); ok && len(cards) > 0 {
					matches, tested = matches+layout.Rank(cards.Total() == n%10), tested+1
				}
			}
			return matches > few && mostly(matches, tested) || c.Side() != 0 && c.Only(label.Side) && c.holdsTotals() && matches > 0 && 2*matches >= tested
		}))
	}
	return nil
}

// totalsAlone takes two columns of digits for totals if their headers name the
// sides, where there is nothing else to go by.
func totalsAlone(s *sniffer) error {
	totals := s.couldBeTotals()
	if s.Columns.HasWinner() || s.Columns.Decides() || len(totals) != 2 || slices.ContainsFunc(totals, func(c column) bool { return c.Has(label.Summary) }) {
		return nil
	}
	if totals[0].Side()|totals[1].Side() == label.Side {
		for _, hand := range layout.Hands {
			s.take(hand+layout.ItsTotal, filter(totals, func(c column) bool { return c.Side() == layout.SideOf(hand) }))
		}
	} else if len(s.rows) > 1 || totals[0].name == "" {
		return ask(say.Fail("record.which-totals", "cause", ErrNoCoups, "columns", sayColumns(totals)), s.eitherWay(bothTotals, totals)...)
	}
	return nil
}
