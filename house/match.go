package house

import (
	"slices"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/internal/ending"
	"github.com/baccarat/baccarat/internal/payline"
	"github.com/baccarat/baccarat/say"
)

// NeedsCards reports whether a line of the wager has holds, player_start or
// banker_start, which [Facts] cannot decide.
func (w Wager) NeedsCards() bool {
	return slices.ContainsFunc(w.Pays, func(line Line) bool {
		terms := payline.Of(line)
		return terms.NeedsCards()
	})
}

// Match returns the index in Pays of the first line that matches, or -1 if the
// wager loses. It sees no cards, and passes over a line that asks for them: use
// [Wager.MatchCoup] for a wager that [Wager.NeedsCards].
func (w Wager) Match(f Facts) int { return w.unlessLost(w.firstLine(f.coup())) }

// MatchCoup is [Wager.Match] for any wager, on a finished coup. It fails, and does
// not guess, where the payment depends on a rank or suit that the cards do not give.
func (w Wager) MatchCoup(c coup.Coup) (int, error) {
	index, err := w.lineOf(c)
	return w.unlessLost(index), err
}

func (w Wager) firstLine(c payline.Coup) int {
	return slices.IndexFunc(w.Pays, func(line Line) bool {
		terms := payline.Of(line)
		return terms.Allows(c) && !terms.NeedsCards()
	})
}

func (w Wager) unlessLost(index int) int {
	if index >= 0 && w.Pays[index].Loses() {
		return -1
	}
	return index
}

// lineOf gives the first line that matches, though it be one that loses.
func (w Wager) lineOf(c coup.Coup) (int, error) {
	for _, h := range []coup.Hand{c.Player, c.Banker} {
		if len(h) < 2 || len(h) > 3 || slices.ContainsFunc(h, func(c card.Card) bool { return !c.Valid() }) {
			return -1, say.Fail("pay.unfinished")
		}
	}
	lines, complete := w.readings(c)
	if complete && !slices.ContainsFunc(lines, func(other int) bool { return !w.payAlike(lines[0], other) }) {
		return lines[0], nil
	}
	player, banker := c.Player, c.Banker
	if !w.NeedsCards() {
		player, banker = player.Opening(), banker.Opening()
	}
	if ten := ending.OfValue(0); slices.Contains(slices.Concat(player, banker), ten) && payline.NewTable(w.Pays).TellsApart(ten) {
		return -1, say.Fail("pay.needs-ranks", "wager", w.Name, "player", player, "banker", banker)
	}
	return -1, say.Fail("pay.needs-suits", "wager", w.Name, "player", player, "banker", banker)
}

// readings lists the lines that may be a coup's. There are several only where its cards lack ranks or suits.
func (w Wager) readings(c coup.Coup) (lines []int, complete bool) {
	if w.NeedsCards() {
		return payline.NewTable(w.Pays).Readings(c)
	}
	for _, pairs := range ending.Readings(c) {
		lines = append(lines, w.firstLine(payline.Coup{Facts: ending.TotalsOf(c).With(pairs)}))
	}
	return lines, true
}

func (w Wager) payAlike(a, b int) bool {
	a, b = w.unlessLost(a), w.unlessLost(b)
	return a == b || min(a, b) >= 0 && w.Pays[a].Odds == w.Pays[b].Odds
}
