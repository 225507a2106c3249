package tui

import (
	"slices"

	"github.com/charmbracelet/x/ansi"

	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/render"
	"github.com/baccarat/baccarat/money"
)

// spot is a place on the felt with a key of its own.
type spot struct {
	key, label, wager string
	style             render.Style
	short             string // in place of a label that is too long for a seat's line
}

func (m *model) mainSpots() []spot {
	title := func(wager string) string { return m.ink.Term("wager-title", wager) }
	return []spot{{"p", title("player"), "player", render.Blue, ""}, {"b", title("banker"), "banker", render.Red, ""}, {"t", title("tie"), "tie", render.Green, ""}}
}

func (m *model) spots() []spot {
	switch m.table.Rules.Game {
	case house.CheminDeFer:
		return []spot{{"b", m.ink.Label("key.bet"), "", render.Blue, ""}}
	case house.Banque:
		return []spot{
			{"l", m.ink.Label("key.left"), string(game.LeftHand), render.Blue, ""},
			{"b", m.ink.Label("key.cheval"), game.Cheval, render.Gold, m.ink.Term("wager", game.Cheval)},
			{"r", m.ink.Label("key.right"), string(game.RightHand), render.Blue, ""},
		}
	}
	return slices.DeleteFunc(m.mainSpots(), func(s spot) bool {
		_, err := m.table.Rules.Wager(s.wager)
		return err != nil
	})
}

func (m *model) sideBets() []house.Wager {
	return slices.DeleteFunc(slices.Clone(m.table.Rules.Wagers), func(w house.Wager) bool {
		return slices.ContainsFunc(m.mainSpots(), func(s spot) bool { return s.wager == w.Name })
	})
}

// chips are six of the usual values, from the one that suits the smallest stake.
func (m *model) chips() []money.Amount {
	smallest := m.table.Rules.MinMainStake()
	for _, w := range m.table.Rules.Wagers {
		smallest = min(smallest, w.Min)
	}
	values := []money.Amount{1, 5, 25, 100, 500, 2500}
	for value := money.Units(100); value <= money.Max; value *= 10 {
		values = append(values, value, 5*value)
	}
	above, _ := slices.BinarySearch(values, smallest+1)
	return values[above-1 : min(above+5, len(values))]
}

func (m *model) firstChip() money.Amount {
	chips := m.chips()
	i, _ := slices.BinarySearch(chips, m.table.Rules.MinMainStake())
	return chips[min(i, len(chips)-1)]
}

func (m *model) stakeOn(wager string) money.Amount {
	for _, stake := range m.shown.You.Stakes {
		if stake.Wager == wager {
			return stake.Amount
		}
	}
	return 0
}

func (m *model) broke() bool {
	you := m.shown.You
	switch {
	case you == nil || m.shown.Phase == game.Playing || m.shown.Banker == m.seat:
		return false
	case m.shown.Phase != game.Betting && len(m.shown.Waiting) == 0:
		return true // nobody can afford the bank
	}
	return len(you.Stakes) == 0 && you.Stack-you.Owed < m.table.Rules.MinMainStake()
}

// placeChip adds the chip to a spot, brought within the limits.
func (m *model) placeChip(wager string) {
	want := m.me().chip
	if m.table.Rules.Game != house.PuntoBanco {
		want += m.stakeOn(wager) // there a bet replaces the earlier one
	}
	amount := want
	if limits, ok := m.shown.Action(game.Bet, wager); ok {
		amount = min(max(want/limits.Step*limits.Step, limits.Min), limits.Max)
	}
	if m.change(game.Command{Verb: game.Bet, Wager: wager, Amount: amount}) && amount != want {
		m.notice = m.ink.Tell("screen.made-up", "amount", amount)
	}
}

// change applies a change of stakes that can be undone.
func (m *model) change(commands ...game.Command) bool {
	if !m.apply(m.seat, commands...) {
		return false
	}
	m.me().undo = append(m.me().undo, m.shown.You.Stakes)
	return true
}

func (m *model) restake(stakes []game.Stake) { m.change(commandsFor(stakes)...) }

// commandsFor replaces whatever is down with these stakes.
func commandsFor(stakes []game.Stake) []game.Command {
	commands := []game.Command{{Verb: game.Clear}}
	for _, stake := range stakes {
		c := game.Command{Verb: stake.Call, Wager: stake.Wager}
		if c.Verb.TakesAmount() {
			c.Amount = stake.Amount
		}
		commands = append(commands, c)
	}
	return commands
}

func (m *model) repeat() {
	if len(m.me().previous) == 0 {
		m.notice = m.ink.Tell("screen.no-repeat")
		return
	}
	m.restake(m.me().previous)
}

// double doubles what is down, or else the stakes of the last coup.
func (m *model) double() {
	stakes := slices.Clone(m.shown.You.Stakes)
	if len(stakes) == 0 {
		stakes = slices.Clone(m.me().previous)
	}
	for i := range stakes {
		stakes[i].Call, stakes[i].Amount = game.Bet, 2*stakes[i].Amount
	}
	m.restake(stakes)
}

func (m *model) undo() {
	p := m.me()
	if last := len(p.undo) - 1; last >= 0 && m.apply(m.seat, commandsFor(p.undo[last])...) {
		p.undo = p.undo[:last]
	}
}

func (m *model) askChip() {
	m.dialog = m.newEntry(m.ink.Label("screen.ask-chip"), m.me().chip, func(amount money.Amount) bool {
		m.me().chip = max(amount, money.Cent)
		return true
	})
}

func (m *model) askChips() { m.askAmount(m.ink.Label("screen.ask-buy"), game.Buy, m.table.Bankroll) }

func (m *model) askBank(verb game.Verb) {
	limits, ok := m.shown.Action(verb, "")
	if !ok {
		m.apply(m.seat, game.Command{Verb: verb, Amount: max(m.shown.Bank+money.Cent, m.table.Rules.MinBank)})
		return
	}
	// The suggestion is the least, rounded up to a multiple of the smallest stake.
	step := m.table.Rules.MinStake
	m.askAmount(m.ink.Label("screen.ask-bank", "verb", verb, "min", limits.Min, "max", limits.Max), verb, min((limits.Min+step-1)/step*step, limits.Max))
}

func (m *model) askAmount(label string, verb game.Verb, suggested money.Amount) {
	m.dialog = m.newEntry(label, suggested, func(amount money.Amount) bool {
		return m.apply(m.seat, game.Command{Verb: verb, Amount: amount})
	})
}

func (m *model) pickBanco() {
	spots := m.spots()
	m.dialog = &picker{
		title: m.ink.Label("screen.ask-side"), size: len(spots),
		label:  func(i int) string { return spots[i].label },
		detail: func(int, int) []string { return nil },
		choose: func(i int) bool {
			m.restake([]game.Stake{{Call: game.Banco, Wager: spots[i].wager}})
			return true
		},
	}
}

func (m *model) pickSideBet() {
	wagers := m.sideBets()
	next, _ := m.outlook()
	m.dialog = &picker{
		title: m.ink.Label("screen.side-bets"), size: len(wagers), takesChips: true,
		label: func(i int) string {
			w := wagers[i]
			line := render.Fit(m.ink.Term("wager", w.Name), 22) + render.Fit(" "+m.ink.Money(w.Min)+"-"+m.ink.Money(w.Max), 14) +
				" " + m.ink.Label("screen.edge", "edge", m.edgeOf(next, w.Name))
			if stake := m.stakeOn(w.Name); stake > 0 {
				line += "   ● " + m.ink.Money(stake)
			}
			return line
		},
		detail: func(i, width int) []string { return m.payTable(wagers[i], width) },
		choose: func(i int) bool {
			m.placeChip(wagers[i].Name)
			return false
		},
	}
}

func (m *model) payTable(w house.Wager, width int) []string {
	var lines []string
	for _, line := range w.Pays {
		prize := m.ink.Label("screen.prize", "name", line.Name(), "when", line.Say())
		odds := render.FitRight(m.ink.Term("odds", line.OddsText()), 7) + " "
		margin := ansi.StringWidth(odds)
		for _, part := range m.wrap(render.Plain, prize, width-margin) {
			lines, odds = append(lines, odds+part), render.Fit("", margin)
		}
	}
	if w.Commission > 0 {
		lines = append(lines, "   "+m.ink.Label("screen.commission", "rate", w.Commission))
	}
	return lines
}
