package tui

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/advice"
	"github.com/baccarat/baccarat/money"
)

// binding is a key with what it does. The key bar shows the ones that are live,
// and the help page all of them.
type binding struct {
	key, label string
	live       bool
	run        func()
}

var aliases = map[string]string{"enter": "space", "backspace": "u", "f1": "?"}

func (m *model) press(key string) tea.Cmd {
	if len(key) == 1 {
		key = strings.ToLower(key)
	}
	m.notice = ""
	switch {
	case key == "ctrl+c" || key == "q" && m.dialog == nil:
		return tea.Quit
	case key == "ctrl+z":
		return tea.Suspend
	case m.dialog != nil:
		if key == "esc" || key == "q" || m.dialog.press(m, key) {
			m.dialog = nil
		}
	case m.pause.waiting && key != "?" && key != "o":
		return m.playOn(true)
	default:
		m.command(cmp.Or(aliases[key], key))
	}
	if m.pause.waiting || len(m.queue) == 0 {
		return nil
	}
	return m.playOn(false)
}

// paste never takes text for keys, for a stray paste would then stake and deal.
func (m *model) paste(pasted string) {
	field, ok := m.dialog.(*entry)
	if !ok {
		m.notice = "Only an amount can be pasted, where one is asked for, as after = or m."
		return
	}
	amount, err := money.Parse(field.typed + strings.TrimSpace(pasted))
	if err != nil {
		m.notice = "Refused: " + err.Error()
		return
	}
	m.notice, field.typed = "", amount.Short()
}

func (m *model) pickChip(key string) {
	chips := m.chips()
	at, _ := slices.BinarySearch(chips, m.me().chip)
	switch n, err := strconv.Atoi(key); {
	case err == nil && n >= 1 && n <= len(chips):
		m.me().chip = chips[n-1]
	case key == "left" || key == "-":
		m.me().chip = chips[max(at-1, 0)]
	case key == "right" || key == "+":
		next, _ := slices.BinarySearch(chips, m.me().chip+1)
		m.me().chip = chips[min(next, len(chips)-1)]
	}
}

func (m *model) command(key string) {
	m.pickChip(key)
	matches := slices.DeleteFunc(m.bindings(), func(b binding) bool { return b.key != key })
	if len(matches) > 0 {
		// A key that is not live still runs, so that the table says why not.
		matches[max(slices.IndexFunc(matches, func(b binding) bool { return b.live }), 0)].run()
	}
}

func (m *model) bindings() []binding {
	var keys []binding
	if m.seat != 0 && !m.table.Over() {
		keys = append(m.mainKey(), m.stakeKeys()...)
		keys = append(keys, m.bankKeys()...)
		keys = append(keys, binding{"m", "more chips", m.broke(), m.askChips})
	}
	if m.table.People > 1 {
		keys = append(keys, binding{"tab", "next seat", true, m.nextSeat})
	}
	if m.table.Rules.Game == house.Banque {
		keys = append(keys, binding{"t", "other side's roads", m.shown.Shoe.Coups > 0, func() { m.side = 1 - m.side }})
	}
	return append(keys,
		binding{"j", "journal", m.shown.Last != nil && m.me().undo == nil, func() { m.dialog = m.journal() }},
		binding{"o", "odds", true, func() { m.dialog = &page{title: "Odds", closer: "o", body: m.oddsPage} }},
		binding{"?", "help", true, func() { m.dialog = &page{title: "Help", closer: "?", body: m.helpPage} }},
		binding{"q", "quit", true, func() {}},
	)
}

func (m *model) say(verb game.Verb) func() {
	return func() { m.apply(m.seat, game.Command{Verb: verb}) }
}

// mainKey is the space bar, which does whatever moves the game on.
func (m *model) mainKey() []binding {
	switch {
	case m.table.WantsShoe():
		return []binding{{"space", "new shoe", true, func() { m.enqueue(m.table.Step()) }}}
	case m.may(game.Turn):
		return []binding{{"space", "turn the cards", true, m.say(game.Turn)}}
	case m.shown.Phase != game.Betting:
		return []binding{{"space", "deal, or ready", false, func() {}}}
	case m.othersStaking() || m.shown.Dealer != 0 && m.shown.Dealer != m.seat:
		return []binding{{"space", "ready", !m.shown.Shoe.Finished, m.finishStaking}}
	}
	return []binding{{"space", "deal", !m.shown.Shoe.Finished, m.finishStaking}}
}

func (m *model) othersStaking() bool {
	return slices.ContainsFunc(m.shown.Waiting, func(seat int) bool { return seat != m.seat && m.table.IsPerson(seat) })
}

// finishStaking says ready, and deals if that is for a person to do and all are ready.
func (m *model) finishStaking() {
	if stakes := m.shown.You.Stakes; len(stakes) > 0 {
		m.me().previous = stakes
	}
	m.say(game.Ready)()
	if dealer := cmp.Or(m.shown.Dealer, m.seat); !m.othersStaking() && m.table.IsPerson(dealer) {
		m.apply(dealer, game.Command{Verb: game.Deal})
	}
}

func (m *model) stakeKeys() []binding {
	betting := m.shown.Phase == game.Betting && m.shown.Banker != m.seat && !m.shown.Shoe.Finished
	staked := betting && len(m.shown.You.Stakes) > 0
	var keys []binding
	repeatKey := "r"
	for _, s := range m.spots() {
		keys = append(keys, binding{s.key, s.label, betting, func() { m.placeChip(s.wager) }})
		if s.key == repeatKey {
			repeatKey = "e"
		}
	}
	if len(m.sideBets()) > 0 {
		keys = append(keys, binding{"s", "side bets", betting, m.pickSideBet})
	}
	return append(keys,
		binding{repeatKey, "repeat", betting && len(m.me().previous) > 0, m.repeat},
		binding{"x", "double", staked, m.double},
		binding{"u", "undo", betting && len(m.me().undo) > 0, m.undo},
		binding{"c", "clear", staked, func() { m.restake(nil) }},
		binding{"=", "type a chip", false, m.askChip},
	)
}

func (m *model) bankKeys() []binding {
	rules := m.table.Rules
	var keys []binding
	if rules.Game != house.PuntoBanco {
		// Both moves are always shown, so that the bar gives nothing away at a shared screen.
		choosing := m.may(game.Draw) || m.may(game.Stand)
		keys = append(keys,
			binding{"d", "draw", choosing, m.say(game.Draw)},
			binding{"s", "stand", choosing, m.say(game.Stand)},
			binding{"h", "best move", choosing, m.hint},
		)
		if m.table.People > 1 {
			keys = append(keys, binding{"v", "look at your cards", choosing, func() { m.peek = !m.peek }})
		}
	}
	switch {
	case rules.Game == house.Banque:
		keys = append(keys, binding{"w", "banco", m.may(game.Banco), m.pickBanco}, binding{"k", "bid", m.may(game.Bid), func() { m.askBank(game.Bid) }})
	case rules.Bank == house.Players:
		keys = append(keys,
			binding{"w", "banco", m.may(game.Banco), func() { m.restake([]game.Stake{{Call: game.Banco}}) }},
			binding{"a", "avec la table", m.may(game.Avec), func() { m.restake([]game.Stake{{Call: game.Avec}}) }},
			binding{"k", "bank", m.may(game.Bank), func() { m.askBank(game.Bank) }},
		)
	}
	if rules.Bank == house.Players || rules.Dealer == house.Players {
		passes := m.may(game.Pass) && (m.shown.Phase != game.Betting || m.shown.Dealer == m.seat)
		keys = append(keys, binding{"n", "pass", passes, m.say(game.Pass)})
	}
	return keys
}

func (m *model) hint() {
	best, ok := advice.Best(m.table.Rules, m.shown)
	if !ok {
		m.notice = "There is a best move only when you are to draw or stand."
		return
	}
	m.notice, m.peek = best.Reason, true
}

func (m *model) nextSeat() {
	m.seat, m.peek = m.seat%m.table.People+1, false
	m.shown = m.table.View(m.seat)
}
