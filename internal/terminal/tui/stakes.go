package tui

import (
	"fmt"
	"slices"
	"strings"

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

var mainSpots = []spot{{"p", "Player", "player", render.Blue, ""}, {"b", "Banker", "banker", render.Red, ""}, {"t", "Tie", "tie", render.Green, ""}}

func (m *model) spots() []spot {
	switch m.table.Rules.Game {
	case house.CheminDeFer:
		return []spot{{"b", "bet", "", render.Blue, ""}}
	case house.Banque:
		return []spot{
			{"l", "left", string(game.LeftHand), render.Blue, ""},
			{"b", "à cheval", game.Cheval, render.Gold, "cheval"},
			{"r", "right", string(game.RightHand), render.Blue, ""},
		}
	}
	return slices.DeleteFunc(slices.Clone(mainSpots), func(s spot) bool {
		_, err := m.table.Rules.Wager(s.wager)
		return err != nil
	})
}

func (m *model) sideBets() []house.Wager {
	return slices.DeleteFunc(slices.Clone(m.table.Rules.Wagers), func(w house.Wager) bool {
		return slices.ContainsFunc(mainSpots, func(s spot) bool { return s.wager == w.Name })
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
		m.notice = fmt.Sprintf("The limits and your chips make that %s.", amount.Short())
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
		m.notice = "You have no stakes to repeat yet."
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
	m.dialog = newEntry("Chip value", m.me().chip, func(amount money.Amount) bool {
		m.me().chip = max(amount, money.Cent)
		return true
	})
}

func (m *model) askChips() { m.askAmount("Buy play-money chips", game.Buy, m.table.Bankroll) }

func (m *model) askBank(verb game.Verb) {
	limits, ok := m.shown.Action(verb, "")
	if !ok {
		m.apply(m.seat, game.Command{Verb: verb, Amount: max(m.shown.Bank+money.Cent, m.table.Rules.MinBank)})
		return
	}
	// The suggestion is the least, rounded up to a multiple of the smallest stake.
	step := m.table.Rules.MinStake
	m.askAmount(fmt.Sprintf("Your %s (%s to %s)", verb, limits.Min.Short(), limits.Max.Short()), verb, min((limits.Min+step-1)/step*step, limits.Max))
}

func (m *model) askAmount(label string, verb game.Verb, suggested money.Amount) {
	m.dialog = newEntry(label, suggested, func(amount money.Amount) bool {
		return m.apply(m.seat, game.Command{Verb: verb, Amount: amount})
	})
}

func (m *model) pickBanco() {
	spots := m.spots()
	m.dialog = &picker{
		title: "Banco stakes the whole bank, alone. On which side?", size: len(spots),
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
		title: "Side bets", size: len(wagers), takesChips: true,
		label: func(i int) string {
			w := wagers[i]
			line := render.Fit(w.Name, 22) + render.Fit(" "+w.Min.Short()+"-"+w.Max.Short(), 14) + " house edge " + edgeOf(next, w.Name)
			if stake := m.stakeOn(w.Name); stake > 0 {
				line += "   ● " + stake.Short()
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
		prize := "when " + line.When()
		if line.Name() != "" {
			prize = line.Name() + ": " + line.When()
		}
		odds := fmt.Sprintf("%7s ", line.OddsText())
		for _, part := range m.wrap(render.Plain, prize, width-len(odds)) {
			lines, odds = append(lines, odds+part), strings.Repeat(" ", len(odds))
		}
	}
	if w.Commission > 0 {
		lines = append(lines, fmt.Sprintf("%7s %s commission on a win", "less", w.Commission))
	}
	return lines
}
