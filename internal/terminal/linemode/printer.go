package linemode

import (
	"bufio"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/internal/terminal/local"
	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/say"
)

// printer writes whole sentences with no layout, or else an event a line.
type printer struct {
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
		if e.Kind == game.EventCard && len(e.Cards) == 0 {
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
	}{"refused", line, why.String(), why}, fmt.Sprintf("Line %d is refused: %s", line, why))
}

// tell prints an event of line mode's own.
func (p *printer) tell(e game.Event) {
	e.Text = e.Say.Sentence()
	p.print(e, e.Text)
}

func (p *printer) summary(s local.Summary) {
	var lines []string
	for _, seat := range slices.Sorted(maps.Keys(s.Balances)) {
		lines = append(lines, fmt.Sprintf("Seat %d ends with %s.", seat, s.Balances[seat]))
	}
	p.print(struct {
		Event string `json:"event"`
		local.Summary
	}{"summary", s}, append(lines, fmt.Sprintf("The house ends with %s.", s.House))...)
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

func cardNames(h game.Hand) string {
	var names []string
	for _, placed := range h.Cards {
		names = append(names, placed.Card.Name())
	}
	switch {
	case len(names) == 0:
		return "no card"
	case h.Total == nil:
		return text.List(names, "and")
	}
	return fmt.Sprintf("%s, which make %d", text.List(names, "and"), *h.Total)
}

// look describes the table to one seat, or with moves, lists what it may say.
func (p *printer) look(v game.View, moves bool) {
	lines := describeTable(v)
	if moves {
		lines = describeMoves(v)
	}
	p.print(struct {
		Event string    `json:"event"`
		View  game.View `json:"view"`
	}{"view", v}, lines...)
}

func describeTable(v game.View) []string {
	lines := []string{fmt.Sprintf("Shoe %d has %s left.", v.Shoe.Number, text.Plural(v.Shoe.Left, "card"))}
	for _, scoreboard := range v.Scoreboards {
		lines = append(lines, tally(scoreboard))
	}
	for _, seat := range v.Seats {
		parts := []string{"has " + seat.Stack.Short()}
		for _, stake := range seat.Stakes {
			parts = append(parts, "stakes "+stake.Amount.Short()+on(stake.Wager))
		}
		if seat.Number == v.Banker {
			parts = append(parts, "banks "+v.Bank.Short())
		}
		if seat.Owed > 0 {
			parts = append(parts, "owes "+seat.Owed.Short())
		}
		lines = append(lines, fmt.Sprintf("Seat %d %s; its net is %s.", seat.Number, text.List(parts, "and"), seat.Net.Short()))
	}
	for _, h := range v.Hands {
		lines = append(lines, fmt.Sprintf("The %s hand has %s.", h.Name, cardNames(h)))
	}
	return append(lines, v.Prompt)
}

func describeMoves(v game.View) []string {
	lines := []string{"You may say:"}
	for _, a := range v.Legal {
		line := string(a.Verb)
		if a.Wager != "" {
			line += " " + a.Wager
		}
		if a.Verb == game.Buy {
			line += " AMOUNT"
		} else if a.Verb.TakesAmount() {
			line += fmt.Sprintf(" AMOUNT, from %s to %s", a.Min.Short(), a.Max.Short())
		}
		if a.Verb != game.Sit {
			lines = append(lines, line)
		}
	}
	return append(lines, "look, odds, roads, hint, help or quit")
}

func on(wager string) string {
	if wager == "" {
		return ""
	}
	return " on " + wager
}
