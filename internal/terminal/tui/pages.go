package tui

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/outlook"
	"github.com/baccarat/baccarat/internal/render"
)

const (
	counting = "An ace counts 1, two to nine their pips, and tens and court cards 0. A hand's total is the last digit of its sum, " +
		"so 7 and 8 make 5. The higher total wins. A two-card 8 or 9 is a natural and stops all drawing."
	puntoBanco = "Player and Banker are just the names of the two hands, and you may back either. " +
		"Nobody chooses to draw: both hands follow the chart, Player first."
	bigTable = "The seat marked ▸ holds the shoe, deals, and turns the Banker hand, until Player wins or it passes. " +
		"The highest Player stake turns the Player hand."
	cheminDeFer = "The seat marked ▸ puts up a bank and plays the banker's hand until it loses or passes. The others stake against it, " +
		"and the largest stake plays the punters' hand. Banco stakes the whole bank alone, and avec la table half of it. " +
		"Whoever lost the last banco may follow it first: banco suivi."
	basic  = "The house is the bank and follows the chart. The largest stake plays the punters' hand."
	banque = "The highest bid takes the bank, marked ▸, and plays one hand against two. Stake on the left, on the right, or à cheval: " +
		"half on each. Banco stakes the whole bank alone. Odd seats play the right hand and even seats the left."
	private = "Only you see the two cards that you hold; third cards are face up. You say draw or stand even when you have no choice."
)

func (m *model) helpPage(width int) []string {
	var keys []string
	for _, b := range m.bindings() {
		keys = append(keys, m.ink.Paint(render.Bold, fmt.Sprintf("%5s", b.key))+" "+b.label)
	}
	keys = append(keys, m.ink.Paint(render.Bold, "   ←→")+" choose a chip")
	const chartWidth = 53
	rules := m.table.Rules
	left := slices.Concat(m.ink.Chart(rules, m.last), render.ChartLegend(rules), []string{""}, m.wrap(render.Plain, counting, chartWidth))
	lines := slices.Concat(left, []string{""}, keys)
	if width >= 80 {
		lines = render.Beside(2, left, keys)
	}
	for _, paragraph := range m.howToPlay() {
		lines = append(append(lines, ""), m.wrap(render.Plain, paragraph, width)...)
	}
	lines = append(lines, "", m.rule("Scoreboards", width))
	lines = append(lines, m.wrap(render.Plain, strings.Join(render.RoadsLegend, " "), width)...)
	for _, w := range rules.Wagers {
		lines = append(lines, "", m.rule(fmt.Sprintf("%s, %s to %s", w.Name, w.Min.Short(), w.Max.Short()), width))
		lines = append(lines, m.payTable(w, width)...)
	}
	return lines
}

func (m *model) howToPlay() []string {
	rules := m.table.Rules
	cagnotte := fmt.Sprintf("Stakes are paid 1:1. The house takes %s of what a bank wins: the cagnotte.", rules.Cagnotte)
	switch {
	case rules.Dealer == house.Players:
		return []string{puntoBanco, bigTable}
	case rules.Game == house.PuntoBanco:
		return []string{puntoBanco}
	case rules.Bank == house.House:
		return []string{basic, private}
	case rules.Game == house.Banque:
		return []string{banque, private, cagnotte}
	}
	return []string{cheminDeFer, private, cagnotte}
}

// outlook is the odds of the next coup, from the cards that the screen has shown.
func (m *model) outlook() (outlook.Outlook, error) {
	if m.odds == nil {
		return outlook.Outlook{}, errors.New("here they depend on the players' choices; h shows your best move, and baccarat solve the whole game")
	}
	return m.odds.Next(m.shown.Shoe.Seen)
}

func edgeOf(next outlook.Outlook, wager string) string {
	for _, w := range next.Wagers {
		if w.Name == wager && w.Unknown == "" {
			return fmt.Sprintf("%6.2f%%", 100*w.HouseEdge)
		}
	}
	return "unknown"
}

func (m *model) oddsPage(width int) []string {
	var lines []string
	if m.seat != 0 {
		p := m.me()
		lines = append(lines,
			m.rule("Your result", width),
			fmt.Sprintf("Staked %s   result %s   expected %s   luck %s", p.staked.Short(), m.gain(p.net), m.gain(-p.cost.Amount()), m.gain(p.net+p.cost.Amount())),
		)
		lines = append(lines, m.wrap(render.Faint, "Luck does not carry over, and no pattern or staking system changes the edge.", width)...)
	}
	lines = append(lines, "", m.rule("The next coup", width))
	next, err := m.outlook()
	if err != nil {
		return append(lines, m.wrap(render.Plain, "There are no exact odds: "+err.Error()+".", width)...)
	}
	lines = append(lines,
		fmt.Sprintf("From %d unseen cards: Player %.2f%%, Banker %.2f%%, Tie %.2f%%", next.Unseen, 100*next.Player, 100*next.Banker, 100*next.Tie),
		"", m.ink.Paint(render.Bold, render.Fit("Wager", 24)+"    Wins  House edge"),
	)
	for _, w := range next.Wagers {
		figures := w.Unknown
		if figures == "" {
			figures = fmt.Sprintf("%7.2f%%     %s", 100*w.WinChance, edgeOf(next, w.Name))
		}
		lines = append(lines, render.Fit(w.Name, 24)+figures)
	}
	return lines
}
