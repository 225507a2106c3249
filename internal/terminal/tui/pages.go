package tui

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/outlook"
	"github.com/baccarat/baccarat/internal/render"
	"github.com/baccarat/baccarat/say"
)

func (m *model) helpPage(width int) []string {
	var keys []string
	for _, b := range append(m.bindings(), binding{key: "←→", label: m.ink.Label("key.chip")}) {
		keys = append(keys, m.ink.Paint(render.Bold, render.FitRight(m.ink.Term("key", b.key), 7))+" "+b.label)
	}
	const chartWidth = 52
	rules := m.table.Rules
	left := m.ink.Chart(rules, m.last)
	for _, words := range append(m.ink.ChartLegend(rules), "", m.ink.Tell("help.counting")) {
		left = append(left, m.wrap(render.Plain, words, chartWidth)...)
	}
	lines := render.Beside(1, left, keys)
	if slices.ContainsFunc(lines, func(line string) bool { return ansi.StringWidth(line) > width }) {
		lines = slices.Concat(left, []string{""}, keys)
	}
	for _, paragraph := range m.howToPlay() {
		lines = append(append(lines, ""), m.wrap(render.Plain, paragraph, width)...)
	}
	lines = append(lines, "", m.rule(m.ink.Label("help.scoreboards"), width))
	lines = append(lines, m.wrap(render.Plain, strings.Join(m.ink.RoadsLegend(), " "), width)...)
	for _, w := range rules.Wagers {
		lines = append(lines, "", m.rule(m.ink.Label("help.wager", "wager", w.Name, "min", w.Min, "max", w.Max), width))
		lines = append(lines, m.payTable(w, width)...)
	}
	return lines
}

func (m *model) howToPlay() []string {
	rules, k := m.table.Rules, m.ink
	private, cagnotte := k.Tell("help.private"), k.Tell("help.cagnotte", "rate", rules.Cagnotte)
	switch {
	case rules.Dealer == house.Players:
		return []string{k.Tell("help.punto-banco"), k.Tell("help.big-table")}
	case rules.Game == house.PuntoBanco:
		return []string{k.Tell("help.punto-banco")}
	case rules.Bank == house.House:
		return []string{k.Tell("help.basic"), private}
	case rules.Game == house.Banque:
		return []string{k.Tell("help.banque"), private, cagnotte}
	}
	return []string{k.Tell("help.chemin-de-fer"), private, cagnotte}
}

// outlook is the odds of the next coup, from the cards that the screen has shown.
func (m *model) outlook() (outlook.Outlook, error) {
	if m.odds == nil {
		return outlook.Outlook{}, say.Fail("screen.odds-depend")
	}
	return m.odds.Next(m.shown.Shoe.Seen)
}

func (m *model) edgeOf(next outlook.Outlook, wager string) string {
	for _, w := range next.Wagers {
		if w.Name == wager && w.Unknown == "" {
			return render.FitRight(m.ink.Term("fine-percent", w.HouseEdge), 7)
		}
	}
	return m.ink.Label("screen.unknown")
}

func (m *model) oddsPage(width int) []string {
	var lines []string
	if m.seat != 0 {
		p := m.me()
		lines = append(lines,
			m.rule(m.ink.Label("screen.your-result"), width),
			m.ink.Label("screen.luck", "staked", p.staked, "net", m.gain(p.net), "expected", m.gain(-p.cost.Amount()), "luck", m.gain(p.net+p.cost.Amount())),
		)
		lines = append(lines, m.wrap(render.Faint, m.ink.Tell("screen.no-system"), width)...)
	}
	lines = append(lines, "", m.rule(m.ink.Label("screen.next-coup"), width))
	next, err := m.outlook()
	if err != nil {
		return append(lines, m.wrap(render.Plain, m.ink.Tell("line.no-odds", "why", err), width)...)
	}
	chances := m.ink.Label("screen.chances", "unseen", next.Unseen, "player", next.Player, "banker", next.Banker, "tie", next.Tie)
	edge := m.ink.Label("screen.edge-column")
	row := func(name, wins, cost string) string {
		return render.Fit(name, 24) + render.FitRight(wins, 10) + render.FitRight(cost, 2+max(ansi.StringWidth(edge), 8))
	}
	lines = append(append(lines, m.wrap(render.Plain, chances, width)...),
		"", m.ink.Paint(render.Bold, row(m.ink.Label("screen.wager-column"), m.ink.Label("screen.wins-column"), edge)))
	for _, w := range next.Wagers {
		if name := m.ink.Term("wager", w.Name); w.Unknown == "" {
			lines = append(lines, row(name, m.ink.Term("fine-percent", w.WinChance), m.edgeOf(next, w.Name)))
		} else {
			lines = append(lines, render.Fit(name, 24)+m.ink.Clause(w.UnknownSay))
		}
	}
	return lines
}
