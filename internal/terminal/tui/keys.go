package tui

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"
	"golang.org/x/text/width"

	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/advice"
	"github.com/baccarat/baccarat/say"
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
	// An input method for Chinese or Japanese types wide letters.
	if key = width.Fold.String(key); len(key) == 1 {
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
		m.notice = m.ink.Tell("screen.no-paste")
		return
	}
	amount, err := m.ink.Amount(field.typed + strings.TrimSpace(pasted))
	if err != nil {
		m.refuse(say.Of(err))
		return
	}
	m.notice, field.typed = "", m.ink.Money(amount)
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
		keys = append(keys, binding{"m", m.ink.Label("key.buy"), m.broke(), m.askChips})
	}
	if m.table.People > 1 {
		keys = append(keys, binding{"tab", m.ink.Label("key.next-seat"), true, m.nextSeat})
	}
	if m.table.Rules.Game == house.Banque {
		keys = append(keys, binding{"t", m.ink.Label("key.other-side"), m.shown.Shoe.Coups > 0, func() { m.side = 1 - m.side }})
	}
	return append(keys,
		binding{"j", m.ink.Label("key.journal"), m.shown.Last != nil && m.me().undo == nil, func() { m.dialog = m.journal() }},
		binding{"o", m.ink.Label("key.odds"), true, func() { m.dialog = &page{title: m.ink.Label("screen.odds"), closer: "o", body: m.oddsPage} }},
		binding{"?", m.ink.Label("key.help"), true, func() { m.dialog = &page{title: m.ink.Label("screen.help"), closer: "?", body: m.helpPage} }},
		binding{"q", m.ink.Label("key.quit"), true, func() {}},
	)
}

func (m *model) say(verb game.Verb) func() {
	return func() { m.apply(m.seat, game.Command{Verb: verb}) }
}

// mainKey is the space bar, which does whatever moves the game on.
func (m *model) mainKey() []binding {
	switch {
	case m.table.WantsShoe():
		return []binding{{"space", m.ink.Label("key.new-shoe"), true, func() { m.enqueue(m.table.Step()) }}}
	case m.may(game.Turn):
		return []binding{{"space", m.ink.Label("key.turn"), true, m.say(game.Turn)}}
	case m.shown.Phase != game.Betting:
		return []binding{{"space", m.ink.Label("key.deal-or-ready"), false, func() {}}}
	case m.othersStaking() || m.shown.Dealer != 0 && m.shown.Dealer != m.seat:
		return []binding{{"space", m.ink.Label("key.ready"), !m.shown.Shoe.Finished, m.finishStaking}}
	}
	return []binding{{"space", m.ink.Label("key.deal"), !m.shown.Shoe.Finished, m.finishStaking}}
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
		keys = append(keys, binding{"s", m.ink.Label("key.side-bets"), betting, m.pickSideBet})
	}
	return append(keys,
		binding{repeatKey, m.ink.Label("key.repeat"), betting && len(m.me().previous) > 0, m.repeat},
		binding{"x", m.ink.Label("key.double"), staked, m.double},
		binding{"u", m.ink.Label("key.undo"), betting && len(m.me().undo) > 0, m.undo},
		binding{"c", m.ink.Label("key.clear"), staked, func() { m.restake(nil) }},
		binding{"=", m.ink.Label("key.type-chip"), false, m.askChip},
	)
}

func (m *model) bankKeys() []binding {
	rules := m.table.Rules
	var keys []binding
	if rules.Game != house.PuntoBanco {
		// Both moves are always shown, so that the bar gives nothing away at a shared screen.
		choosing := m.may(game.Draw) || m.may(game.Stand)
		keys = append(keys,
			binding{"d", m.ink.Label("key.draw"), choosing, m.say(game.Draw)},
			binding{"s", m.ink.Label("key.stand"), choosing, m.say(game.Stand)},
			binding{"h", m.ink.Label("key.hint"), choosing, m.hint},
		)
		if m.table.People > 1 {
			keys = append(keys, binding{"v", m.ink.Label("key.look"), choosing, func() { m.peek = !m.peek }})
		}
	}
	switch {
	case rules.Game == house.Banque:
		keys = append(keys, binding{"w", m.ink.Label("key.banco"), m.may(game.Banco), m.pickBanco}, binding{"k", m.ink.Label("key.bid"), m.may(game.Bid), func() { m.askBank(game.Bid) }})
	case rules.Bank == house.Players:
		keys = append(keys,
			binding{"w", m.ink.Label("key.banco"), m.may(game.Banco), func() { m.restake([]game.Stake{{Call: game.Banco}}) }},
			binding{"a", m.ink.Label("key.avec"), m.may(game.Avec), func() { m.restake([]game.Stake{{Call: game.Avec}}) }},
			binding{"k", m.ink.Label("key.bank"), m.may(game.Bank), func() { m.askBank(game.Bank) }},
		)
	}
	if rules.Bank == house.Players || rules.Dealer == house.Players {
		passes := m.may(game.Pass) && (m.shown.Phase != game.Betting || m.shown.Dealer == m.seat)
		keys = append(keys, binding{"n", m.ink.Label("key.pass"), passes, m.say(game.Pass)})
	}
	return keys
}

func (m *model) hint() {
	best, ok := advice.Best(m.table.Rules, m.shown)
	if !ok {
		m.notice = m.ink.Tell("advice.not-your-turn")
		return
	}
	m.notice, m.peek = m.ink.Sentence(best.Say), true
}

func (m *model) nextSeat() {
	m.seat, m.peek = m.seat%m.table.People+1, false
	m.shown = m.table.View(m.seat)
}
