package tui

import (
	"slices"

	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/render"
	"github.com/baccarat/baccarat/internal/speech"
	"github.com/baccarat/baccarat/say"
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
	c := call{text: m.reader().Sentence(e.Say), opens: e.Kind == game.EventDeal}
	switch e.Kind {
	case game.EventCard, game.EventSit, game.EventReady, game.EventBet,
		game.EventClear, game.EventResult, game.EventTurn:
		c.minor = true
	case game.EventReturn, game.EventCommission, game.EventBuy:
		c.minor = !mine
	case game.EventOffer:
		c.minor = e.Seat != 0
	case game.EventAccept:
		// These are the calls that need explaining.
		c.minor = !mine && e.Wager != game.Cheval && e.Say.ID != "stake.suivi" && e.Say.ID != "stake.prime"
	case game.EventPayment:
		c.minor = !mine
		c.style = map[house.Outcome]render.Style{house.Win: render.Green, house.Lose: render.Red}[e.Payment.Outcome]
		if mine && e.Payment.Outcome == house.Lose && m.foldLoss(e) {
			c.minor = true
		}
	}
	if c.opens {
		m.calls = m.calls[max(len(m.calls)-maxCalls, 0):]
	}
	m.calls = append(m.calls, c)
}

// foldLoss joins a seat's second and later losses of a coup into one call, or a
// row of lost side bets would push the coup's reasons off the screen.
func (m *model) foldLoss(e game.Event) bool {
	var losses []say.Phrase
	for _, p := range append(slices.Clip(m.shown.Payments), *e.Payment) {
		if p.Seat == e.Seat && p.Outcome == house.Lose {
			losses = append(losses, say.New("stake.on", "amount", p.Stake, "wager", p.Wager))
		}
	}
	if len(losses) == 1 {
		m.firstLoss = len(m.calls)
		return false
	}
	m.calls[m.firstLoss].text = m.reader().Sentence(say.New("stake.all-lose", "seat", e.Seat, "stakes", losses))
	return true
}

// reader is spoken to as "you" if they are the only person at the table.
func (m *model) reader() speech.Speaker {
	if m.table.People == 1 {
		return m.ink.To(1)
	}
	return m.ink.Speaker
}

func (m *model) welcome() {
	m.calls = append(m.calls, call{text: m.ink.Tell("screen.welcome", "game", m.table.Rules.Game), style: render.Bold})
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
	return &page{title: m.ink.Label("screen.journal"), top: maxCalls * maxCalls, body: func(width int) []string {
		var lines []string
		for _, c := range m.calls {
			lines = append(lines, m.wrap(c.style, c.text, width)...)
		}
		return lines
	}}
}

func (m *model) wrap(style render.Style, words string, width int) []string {
	lines := render.Wrap(words, width)
	for i := range lines {
		lines[i] = m.ink.Paint(style, lines[i])
	}
	return lines
}
