package sniff

import (
	"cmp"
	"slices"
	"strings"

	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/record/cell"
	"github.com/baccarat/baccarat/internal/record/label"
	"github.com/baccarat/baccarat/internal/record/layout"
	"github.com/baccarat/baccarat/internal/record/source"
	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/say"
)

// The rules here believe a header, if the values do not prove it wrong.

// statedRules finds the columns of the project's own record, by their values too,
// since in other people's files "game" and "side" mean other things.
func statedRules(s *sniffer) error {
	banque := slices.ContainsFunc(s.columns, func(c column) bool { return slices.Contains(c.values, string(house.Banque)) })
	for role, values := range layout.Settings {
		s.take(role, s.free(func(c column) bool {
			return layout.Setting(c.name) == role.String() && (role != layout.Side || c.changes() || banque) &&
				c.most(func(v string) bool { return slices.Contains(values, layout.Setting(v)) })
		}))
	}
	s.take(layout.Decks, s.free(func(c column) bool { return text.Fold(c.name) == layout.Decks.String() && c.holds(cell.KindNumber) }))
	return nil
}

// tickedWinners finds a column for each outcome, where no one column has the winner.
func tickedWinners(s *sniffer) error {
	if !s.open(layout.Winner) || len(s.free(func(c column) bool { return c.holdsResults() && !c.Has(label.Outcome|label.Aside) })) > 0 {
		return nil
	}
	before := s.Columns
	for _, tick := range layout.Ticks {
		s.take(tick.Role, s.free(func(c column) bool {
			return c.Tags&label.Outcome == tick.Tag && c.Only(label.Outcome|label.Win) && 10*c.count(cell.KindTick|cell.KindResult) >= 8*len(c.values)
		}))
	}
	if !s.Columns.Has(layout.PlayerWon) || !s.Columns.Has(layout.BankerWon) {
		s.Columns = before
	}
	return nil
}

// handsByHeader finds the column of each hand, or the columns of its cards.
func handsByHeader(s *sniffer) error {
	for _, hand := range layout.Hands {
		if s.Columns.HasHand(hand) && !s.Columns.Has(hand) || s.given.Columns[hand.String()] == NoColumn {
			continue
		}
		ours := func(c column) bool { return c.Side() == layout.SideOf(hand) && !c.Has(label.Aside|label.Win|label.ID) }
		s.take(hand, best(s.free(func(c column) bool { return ours(c) && c.holdsHands() }), column.exactness))

		cards := s.free(func(c column) bool {
			return ours(c) && !c.Has(label.Unknown) && (!c.Has(label.Total) || c.Has(label.Card) && c.Has(label.Number)) && (len(c.values) == 0 || c.holdsCards())
		})
		numbered := filter(cards, func(c column) bool { return c.Has(label.Number | label.Draws | label.Tie) })
		slices.SortStableFunc(numbered, func(a, b column) int { return cmp.Compare(a.place(), b.place()) })
		numbered = slices.CompactFunc(numbered, func(a, b column) bool { return a.place() == b.place() })
		if len(numbered) == 1 && numbered[0].place() >= 3 { // then the opening cards are the rest of the hand
			s.take(hand, s.free(func(c column) bool {
				return c.Side() == layout.SideOf(hand) && c.Has(label.Opening) && c.holds(cell.KindHand)
			}))
		}
		if s.Columns.Has(hand) {
			s.take(hand+layout.ThirdCard, filter(numbered, func(c column) bool { return c.place() >= 3 && !c.holdsTicksOnly() }))
			continue
		}
		if len(numbered) < 2 {
			numbered = s.underOneName(cards)
		}
		for n := range min(len(numbered), 3) {
			s.take(hand+layout.FirstCard+layout.Role(n), numbered[n:])
		}
	}
	return nil
}

// holdsHands allows, under a plain name, hands that are mistyped, run together as 407, or turned into dates.
func (c column) holdsHands() bool {
	packed := func(v string) bool { return text.IsDigits(v) && (len(v) == 2 || len(v) == 3) }
	dated := count(c.values, func(v string) bool { _, ok := cell.Undated(v); return ok })
	named := c.Only(label.Side | label.Card | label.Hand | label.Final)
	return c.holds(cell.KindHand) || named && (3*(c.count(cell.KindHand)+dated) >= len(c.values) || c.Has(label.Card|label.Hand) && c.most(packed))
}

// place is a card's place in its hand. "Player draw" comes last.
func (c column) place() int {
	if c.Has(label.Number) {
		return c.Figure
	}
	return source.MaxColumns
}

// underOneName returns the three columns of cards under one header, repeated or merged.
func (s *sniffer) underOneName(cards []column) []column {
	if len(cards) == 0 || cards[0].number+2 > len(s.columns) {
		return nil
	}
	three := s.columns[cards[0].number-1:][:3]
	if slices.ContainsFunc(three[1:], func(c column) bool { return c.name != "" && c.name != three[0].name || !c.holdsCards() }) {
		return nil
	}
	return three
}

// totalsByHeader finds each hand's total. Beside its cards, a column named just
// "Player" is left to totalsOfTheCards, since it may be a seat.
func totalsByHeader(s *sniffer) error {
	before := s.Columns
	for _, hand := range layout.Hands {
		role, dealt := hand+layout.ItsTotal, s.Columns.HasHand(hand)
		totals := best(s.free(func(c column) bool {
			ours := c.Side() == layout.SideOf(hand) && c.Only(label.Side|label.Total|label.Final|label.Hand|label.Card)
			small := c.holdsTotals() && !s.countsWins(c)
			if c.Has(label.Total) {
				return ours && (small || len(c.values) == 0 || dealt && c.mayHold(cell.KindNumber))
			}
			return ours && small && !dealt && !c.Has(label.Card)
		}), column.exactness)
		if s.open(role) && slices.ContainsFunc(totals, func(c column) bool { return !slices.Equal(c.values, totals[0].values) }) {
			return ask(say.Fail("record.which-total", "hand", hand.String()), s.eachAs(role, totals)...)
		}
		s.take(role, totals)
	}
	if s.totalsAreStakes() {
		s.Columns = before
	}
	return nil
}

// totalsAreStakes reports whether the columns named just Player and Banker hold
// what somebody bet, which is never on both hands at once.
func (s *sniffer) totalsAreStakes() bool {
	player, banker := s.columnOf(layout.PlayerTotal), s.columnOf(layout.BankerTotal)
	staked := func(value string) bool { return !cell.Blank(value) && !cell.Zero(value) }
	return len(s.rows) > 2*few && !player.Has(label.Total) && slices.ContainsFunc(s.columns, column.holdsResults) &&
		!slices.ContainsFunc(s.rows, func(r source.Row) bool { return staked(r.Cell(player.number)) && staked(r.Cell(banker.number)) })
}

// countsWins reports whether a column of small numbers is no total: it stands
// beside a like column for ties, or in a table with a row for each shoe.
func (s *sniffer) countsWins(c column) bool {
	return slices.ContainsFunc(s.columns, func(other column) bool {
		return other.Tags&^label.Tie == c.Tags&^label.Side && other.Has(label.Tie) && other.holds(cell.KindNumber) && !other.holdsTicksOnly()
	}) || s.rowPerShoe() && !slices.ContainsFunc(s.columns, column.holdsResults)
}

func (s *sniffer) rowPerShoe() bool {
	return slices.ContainsFunc(s.columns, func(c column) bool {
		return namesShoes(c) && c.countsCoups() && c.restarts() == 0 && 2*len(c.values) > len(s.rows)
	})
}

// pairFlags finds a column of ticks for each hand's pair, or one that names the hands with
// pairs. The shortest name is for any pair, and a longer for a kind of pair.
func pairFlags(s *sniffer) error {
	const words = label.Pair | label.Side | label.Win | label.Hand
	for _, hand := range layout.Hands {
		s.take(hand+layout.ItsPair, best(s.free(func(c column) bool {
			named := c.Has(label.Pair) && c.Side() == layout.SideOf(hand) && c.Only(words|label.Unknown) || strings.EqualFold(c.name, hand.String()[:1]+"p")
			return named && c.nearlyAll(func(v string) bool { _, ok := layout.PairFlag(v); return ok })
		}), func(c column) int { return label.Longest - len(c.name) }))
	}
	if s.open(layout.PlayerPair, layout.BankerPair) {
		s.take(layout.Pairs, s.free(func(c column) bool {
			return c.Has(label.Pair) && c.Side() == 0 && c.Only(words) && c.nearlyAll(func(v string) bool { _, ok := cell.Pairs(v); return ok })
		}))
	}
	return nil
}

// cardSpelling learns whether a hand is digits with nothing between them, and what
// 0 means in the place of a third card. It can be padding only if every hand seems
// to have a third card, and surely is if a ten is never written so.
func cardSpelling(s *sniffer) error {
	if s.given.Spelling != nil {
		return nil
	}
	valuesOf := func(roles ...layout.Role) (values []string) {
		for _, role := range roles {
			values = append(values, s.columnOf(role).values...)
		}
		return values
	}
	s.Spelling = nil
	ticks := valuesOf(layout.PlayerWon, layout.BankerWon, layout.TieWon, layout.PlayerPair, layout.BankerPair)
	circled := func(v string) bool { yes, _ := cell.Tick(v); return yes && !cell.IsCross(v) }
	// Crosses are no ticks if they fill the rows, beside other ticks or for the pairs of both hands.
	if crosses := count(ticks, cell.IsCross); 2*crosses > 3*len(s.rows) || 2*len(ticks) > 3*len(s.rows) && crosses > 0 && slices.ContainsFunc(ticks, circled) {
		s.Spelling = []string{layout.CrossIsNo}
	}
	hands := valuesOf(layout.Hands...)
	spelled := func(v string) bool { return s.kindOf(v)&cell.KindHand != 0 || text.IsDigits(v) && len(v) > 3 }
	if len(hands) > 0 && !slices.ContainsFunc(hands, spelled) {
		s.Spelling = append(s.Spelling, layout.Digits)
	}
	firsts, thirds := valuesOf(layout.Player1, layout.Banker1), valuesOf(layout.Player3, layout.Banker3)
	if len(firsts) == 0 || len(thirds) < len(firsts) || slices.ContainsFunc(thirds, cell.Padding) || !slices.ContainsFunc(thirds, cell.Zero) {
		return nil
	}
	opening := valuesOf(layout.Player1, layout.Player2, layout.Banker1, layout.Banker2)
	countsZero := func(v string) bool { c, ok := cell.Card(v); return ok && c.Value() == 0 }
	if slices.ContainsFunc(opening, countsZero) && !slices.ContainsFunc(opening, cell.Zero) {
		s.Spelling = append(s.Spelling, layout.ZeroPads)
	} else {
		s.Spelling = append(s.Spelling, layout.ZeroMayPad)
	}
	return nil
}
