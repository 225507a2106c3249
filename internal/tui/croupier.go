package tui

import (
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/render"
)

const maxCalls = 500

// call is a line of the croupier's.
type call struct {
	text  string
	style render.Style
	// minor calls say what the felt shows anyway, so only the journal has them.
	minor bool
	// opens marks the first call of a coup.
	opens bool
}

func (m *model) announce(e game.Event) {
	mine := m.table.IsPerson(e.Seat)
	c := call{text: m.addressed(e.Text), opens: e.Kind == game.EventKind(game.Deal)}
	switch e.Kind {
	case game.CardDealt, game.EventKind(game.Sit), game.EventKind(game.Ready), game.EventKind(game.Bet),
		game.EventKind(game.Clear), game.EventKind(game.Deal), game.CoupDecided, game.EventKind(game.Turn):
		c.minor = true
	case game.Returned, game.Collected, game.EventKind(game.Buy):
		c.minor = !mine
	case game.ShoePassed:
		c.minor = e.Seat != 0
	case game.Accepted:
		c.minor = !mine && !strings.Contains(e.Text, "banco")
	case game.Paid:
		// A row of lost side bets would push the coup's reasons off the screen.
		c.minor = !mine || e.Payment.Outcome == house.Lose && m.shown.You != nil && len(m.shown.You.Stakes) > 2
		c.style = map[house.Outcome]render.Style{house.Win: render.Green, house.Lose: render.Red}[e.Payment.Outcome]
	}
	m.calls = append(m.calls[max(len(m.calls)-maxCalls, 0):], c)
}

// addressed speaks to a person who sits alone as "you".
func (m *model) addressed(sentence string) string {
	if m.table.People != 1 {
		return sentence
	}
	sentence = strings.NewReplacer("seat 1's", "your", "goes to seat 1.", "comes to you.").Replace(sentence)
	before, after, found := strings.Cut(sentence, "Seat 1 ")
	if !found {
		return sentence
	}
	verb, rest, _ := strings.Cut(after, " ")
	irregular := map[string]string{"is": "are", "has": "have", "passes.": "pass.", "passes": "pass", "cashes": "cash"}
	if plain, ok := irregular[verb]; ok {
		verb = plain
	} else {
		verb = strings.TrimSuffix(verb, "s")
	}
	rest = strings.NewReplacer("or stands", "or stand", "against it", "against you").Replace(rest)
	return strings.TrimSpace(fmt.Sprintf("%sYou %s %s", before, verb, rest))
}

func (m *model) welcome() {
	words := "Back the Player hand or the Banker hand: the nearer to 9 wins. A fixed chart does all the drawing."
	if m.table.Rules.Game != house.PuntoBanco {
		words = "The punters play against the bank: the hand nearer to 9 wins, and whoever holds it draws or stands."
	}
	m.calls = append(m.calls, call{text: words + " Play money only. Press ? to learn the game.", style: render.Bold})
}

// croupier gives the latest calls that fit, with those of earlier coups faint.
func (m *model) croupier(width, height int) []string {
	var lines []string
	earlier := false
	for _, c := range slices.Backward(m.calls) {
		if earlier {
			c.style = render.Faint
		}
		if !c.minor {
			wrapped := m.wrap(c.style, c.text, width)
			if len(lines)+len(wrapped) > height {
				break
			}
			lines = append(wrapped, lines...)
		}
		earlier = earlier || c.opens
	}
	return append(make([]string, height-len(lines)), lines...)
}

func (m *model) journal() dialog {
	return &page{title: "Journal", top: maxCalls * maxCalls, body: func(width int) []string {
		var lines []string
		for _, c := range m.calls {
			lines = append(lines, m.wrap(c.style, c.text, width)...)
		}
		return lines
	}}
}

func (m *model) wrap(style render.Style, text string, width int) []string {
	lines := strings.Split(ansi.Wrap(text, width, ""), "\n")
	for i := range lines {
		lines[i] = m.ink.Paint(style, lines[i])
	}
	return lines
}
