package linemode

import (
	"bufio"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/internal/speech"
	"github.com/baccarat/baccarat/internal/terminal/local"
	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/say"
)

// printer writes whole sentences with no layout, or else an event a line.
type printer struct {
	speech.Speaker
	out    *bufio.Writer // keeps the first error for Flush
	asJSON bool
	asked  say.Phrase // the prompt that still stands
}

func (p *printer) print(value any, lines ...string) {
	if p.asJSON {
		_ = json.NewEncoder(p.out).Encode(value) // our own types always encode
		return
	}
	for _, line := range lines {
		fmt.Fprintln(p.out, text.Printable(line))
	}
}

func (p *printer) events(events []game.Event) {
	for _, e := range events {
		if e = p.translated(e); e.Kind == game.EventCard && len(e.Cards) == 0 {
			p.print(e) // hearing of each face-down card tells nothing
		} else {
			p.print(e, e.Text)
		}
		// An offer is its own prompt, and after a deal the same prompt is a new one.
		if e.Kind == game.EventOffer || e.Kind == game.EventDeal {
			p.asked = e.Say
		}
	}
}

func (p *printer) refused(line int, why say.Phrase) {
	p.print(struct {
		Event  string     `json:"event"`
		Line   int        `json:"line"`
		Reason string     `json:"reason"`
		Say    say.Phrase `json:"say"`
	}{"refused", line, p.Clause(why), why}, p.Label("line.refused", "line", line, "why", why))
}

// tell prints an event of line mode's own.
func (p *printer) tell(e game.Event) {
	e.Text = p.Sentence(e.Say)
	p.print(e, e.Text)
}

func (p *printer) summary(s local.Summary) {
	var lines []string
	for _, seat := range slices.Sorted(maps.Keys(s.Balances)) {
		lines = append(lines, p.Tell("line.seat-ends", "seat", seat, "chips", s.Balances[seat]))
	}
	p.print(struct {
		Event string `json:"event"`
		local.Summary
	}{"summary", s}, append(lines, p.Tell("line.house-ends", "chips", s.House))...)
}

// prompt speaks only when the table waits for something new.
func (p *printer) prompt(v game.View) {
	if v.PromptSay == p.asked {
		return
	}
	p.asked = v.PromptSay
	if slices.ContainsFunc(v.Legal, func(a game.Action) bool { return a.Verb == game.Draw || a.Verb == game.Stand }) {
		h := v.Hands[slices.IndexFunc(v.Hands, func(h game.Hand) bool { return !h.Done })]
		held := []card.Card{h.Cards[0].Card, h.Cards[1].Card}
		p.tell(game.Event{Kind: "hand", Seat: v.You.Number, Cards: held, Say: say.New("hand.held", "seat", v.You.Number, "cards", held, "total", *h.Total)})
	}
	p.tell(game.Event{Kind: "prompt", Say: v.PromptSay})
}

// look describes the table to one seat, or with moves, lists what it may say.
func (p *printer) look(v game.View, moves bool) {
	v = p.translatedView(v)
	lines := p.describeTable(v)
	if moves {
		lines = p.describeMoves(v)
	}
	p.print(struct {
		Event string    `json:"event"`
		View  game.View `json:"view"`
	}{"view", v}, lines...)
}

func (p *printer) describeTable(v game.View) []string {
	lines := []string{p.Tell("line.shoe", "shoe", v.Shoe.Number, "cards", v.Shoe.Left)}
	for _, scoreboard := range v.Scoreboards {
		lines = append(lines, p.tally(scoreboard))
	}
	for _, seat := range v.Seats {
		facts := []say.Phrase{say.New("line.has", "amount", seat.Stack)}
		for _, stake := range seat.Stakes {
			facts = append(facts, say.New("line.stakes", "amount", stake.Amount, "wager", stake.Wager))
		}
		if seat.Number == v.Banker {
			facts = append(facts, say.New("line.banks", "amount", v.Bank))
		}
		if seat.Owed > 0 {
			facts = append(facts, say.New("line.owes", "amount", seat.Owed))
		}
		lines = append(lines, p.Tell("line.seat", "seat", seat.Number, "facts", facts, "net", seat.Net))
	}
	for _, h := range v.Hands {
		var cards []say.Phrase
		for _, placed := range h.Cards {
			cards = append(cards, say.New("card.name", "card", placed.Card))
		}
		lines = append(lines, p.Tell("line.hand", "hand", h.Name, "cards", cards, "total", h.Total))
	}
	return append(lines, v.Prompt)
}

// describeMoves gives the verbs and the wagers as they are typed, in any language.
func (p *printer) describeMoves(v game.View) []string {
	lines := []string{p.Label("line.moves")}
	for _, a := range v.Legal {
		line := strings.TrimSpace(string(a.Verb) + " " + a.Wager)
		if a.Verb == game.Buy {
			line = p.Label("line.with-any-amount", "command", line)
		} else if a.Verb.TakesAmount() {
			line = p.Label("line.with-amount", "command", line, "min", a.Min, "max", a.Max)
		}
		if a.Verb != game.Sit {
			lines = append(lines, line)
		}
	}
	return append(lines, p.Label("line.own-verbs", "verbs", []game.Verb{look, odds, roads, hint, help, quit}))
}
