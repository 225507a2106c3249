package tui

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"

	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/internal/render"
	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/say"
)

const (
	minWidth, minHeight = 60, 16
	maxWidth            = 160
	footerHeight        = 3 // the prompt and the key bar
)

func (m *model) screen() string {
	width := min(m.width, maxWidth)
	var lines []string
	switch {
	case m.width < minWidth || m.height < minHeight:
		lines = m.wrap(render.Plain, m.ink.Tell("screen.too-small", "width", minWidth, "height", minHeight), max(width, 1))
	case m.dialog != nil:
		lines = append([]string{m.header(width)}, m.dialog.draw(m, width, m.height-1)...)
	default:
		live := slices.DeleteFunc(m.bindings(), func(b binding) bool { return !b.live })
		if m.pause.waiting {
			live = []binding{{key: "any", label: m.ink.Label("key.skip")}}
		}
		footer := append(m.wrap(render.Gold, m.prompt(), width), m.keyBar(live, width)...)
		lines = append([]string{m.header(width)}, m.felt(width, m.height-1, footer)...)
	}
	lines = padded(lines, m.height)
	for i, line := range lines {
		lines[i] = strings.Repeat(" ", (m.width-width)/2) + ansi.Truncate(line, width, "…")
	}
	return strings.Join(lines, "\n")
}

// felt lays out the table above a footer, and gives what room is left to the croupier.
func (m *model) felt(width, height int, footer []string) []string {
	const fewestCalls, band = 4, 7
	footer = padded(footer, max(len(footer), footerHeight))
	roomy := height >= 29
	top := m.handsAndSeats(width, roomy)
	bottom := slices.Concat(m.layout(), footer)
	if roomy {
		top, bottom = append(top, m.rule("", width)), append([]string{m.rule("", width)}, bottom...)
	}
	// A long prompt takes the croupier's room, so that the scoreboards stay.
	spare := height - len(top) - len(bottom) + len(footer) - footerHeight - fewestCalls - 1
	if spare >= band {
		bottom = append(m.scoreboards(width, spare >= 2*band+2), bottom...)
	}
	return slices.Concat(top, m.croupier(width, max(height-len(top)-len(bottom), 0)), bottom)
}

func (m *model) header(width int) string {
	shoe := m.shown.Shoe
	const cells = 10
	dealt := min(cells*(shoe.Size-shoe.Left)/max(shoe.Size-shoe.Cut, 1), cells)
	progress := fmt.Sprintf("  %s %s%s %s", m.ink.Label("screen.shoe", "shoe", shoe.Number),
		strings.Repeat("█", dealt), m.ink.Paint(render.Faint, strings.Repeat("░", cells-dealt)), m.ink.Label("screen.progress", "left", shoe.Left, "coup", shoe.Coups))
	purse := m.ink.Label("screen.play-money")
	if you := m.shown.You; you != nil {
		purse = m.ink.Label("screen.purse", "chips", m.ink.Paint(render.Bold, m.ink.Money(you.Stack)), "net", m.gain(you.Net))
	}
	room := width - ansi.StringWidth(purse) - 1
	name := ansi.Truncate(strings.Map(plainRune, m.ink.Term("rules", m.table.Rules.Name)), max(room-ansi.StringWidth(progress), 8), "…")
	return render.Fit(m.ink.Paint(render.Gold, name)+progress, room) + " " + purse
}

// plainRune drops what a file's name could hold to command the terminal.
func plainRune(r rune) rune {
	if !unicode.IsPrint(r) {
		return -1
	}
	return r
}

func (m *model) gain(net money.Amount) string {
	switch {
	case net > 0:
		return m.ink.Paint(render.Green, m.ink.Signed(net))
	case net < 0:
		return m.ink.Paint(render.Red, m.ink.Signed(net))
	}
	return "0"
}

func (m *model) prompt() string {
	if m.notice != "" {
		return m.notice
	}
	var said []say.Phrase
	if m.shown.Last != nil {
		said = append(said, m.shown.Last.VerdictSay)
	}
	if net, paid := m.lastNet(m.seat); paid {
		said = append(said, say.New("screen.result", "net", m.ink.Signed(net)))
	}
	if !m.pause.waiting {
		said = append(said, m.awaited())
	}
	if len(said) == 0 {
		return ""
	}
	return m.reader().Tell("screen.prompt", "sentences", said)
}

func (m *model) awaited() say.Phrase {
	switch {
	case m.table.Over():
		return say.New("screen.over")
	case m.table.WantsShoe():
		return say.New("screen.shoe-finished")
	case m.shown.Shoe.Finished:
		return say.New("screen.stack-finished")
	case m.broke():
		return say.New("screen.broke")
	case m.table.People > 1:
		return say.New("screen.for-seat", "seat", m.seat, "prompt", m.shown.PromptSay)
	case m.shown.Phase == game.Betting && m.shown.Banker == 1 && m.seat == 1:
		return say.New("screen.banking")
	}
	return m.shown.PromptSay
}

// layout is the spots with the person's stakes on them, and the chip tray.
func (m *model) layout() []string {
	you := m.shown.You
	if you == nil {
		return nil
	}
	var parts []string
	for _, s := range m.spots() {
		label := m.ink.Paint(s.style, strings.ToUpper(s.label))
		if w, err := m.table.Rules.Wager(s.wager); err == nil && len(w.Pays) == 1 {
			label += " " + m.ink.Term("odds", w.Pays[0].OddsText())
		}
		parts = append(parts, fmt.Sprintf("( %s %s )", label, m.pile(m.stakeOn(s.wager))))
	}
	var names []string
	var onSideBets money.Amount
	for _, w := range m.sideBets() {
		if stake := m.stakeOn(w.Name); stake > 0 {
			names, onSideBets = append(names, m.ink.Term("wager", w.Name)), onSideBets+stake
		}
	}
	if len(names) > 1 {
		names = []string{m.ink.Label("screen.side-bets-down", "bets", len(names))}
	}
	if len(names) > 0 {
		parts = append(parts, names[0]+" "+m.pile(onSideBets))
	}
	if m.shown.Banker != 0 {
		parts = append(parts, m.ink.Label("screen.bank")+" "+m.pile(m.shown.Bank))
	}
	if you.Owed > 0 {
		parts = append(parts, m.ink.Label("screen.owed", "amount", you.Owed))
	}
	return []string{strings.Join(parts, "  "), m.chipTray() + m.mainLimits()}
}

func (m *model) pile(amount money.Amount) string {
	if amount == 0 {
		return m.ink.Paint(render.Faint, "·")
	}
	return m.ink.Paint(render.Gold, "● "+m.ink.Money(amount))
}

func (m *model) chipTray() string {
	chips := m.chips()
	tray := m.ink.Paint(render.Faint, m.ink.Label("screen.chips", "keys", len(chips)))
	if !slices.Contains(chips, m.me().chip) {
		chips = append(slices.Clip(chips), m.me().chip)
	}
	for _, chip := range chips {
		if chip == m.me().chip {
			tray += m.ink.Paint(render.Reverse, "["+m.ink.Money(chip)+"]")
		} else {
			tray += " " + m.ink.Money(chip) + " "
		}
	}
	return tray
}

func (m *model) mainLimits() string {
	var most *money.Amount
	if rules := m.table.Rules; len(rules.Wagers) > 0 {
		most = &rules.Wagers[0].Max
	} else if rules.MaxStake > 0 {
		most = &rules.MaxStake
	}
	return m.ink.Paint(render.Faint, "  "+m.ink.Label("screen.limits", "min", m.table.Rules.MinMainStake(), "max", most))
}

// keyBar lists keys on as many lines as they need.
func (m *model) keyBar(keys []binding, width int) []string {
	lines := []string{""}
	for _, b := range keys {
		item := m.ink.Paint(render.Bold, "["+m.ink.Term("key", b.key)+"]") + " " + b.label + "  "
		if last := len(lines) - 1; ansi.StringWidth(lines[last]+item) <= width+2 {
			lines[last] += item
		} else {
			lines = append(lines, item)
		}
	}
	for i := range lines {
		lines[i] = strings.TrimRight(lines[i], " ")
	}
	return lines
}

// rule is a line across the screen, with a title if there is one.
func (m *model) rule(title string, width int) string {
	if title != "" {
		title = ansi.Truncate(title, width-1, "…") + " "
	}
	return title + m.ink.Paint(render.Faint, strings.Repeat("─", max(width-ansi.StringWidth(title), 0)))
}

func (m *model) handNames() []game.HandName {
	if len(m.shown.Scoreboards) == 1 {
		return []game.HandName{game.PlayerHand, game.BankerHand}
	}
	return []game.HandName{game.LeftHand, game.BankerHand, game.RightHand}
}
