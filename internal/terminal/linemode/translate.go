package linemode

import (
	"slices"

	"github.com/baccarat/baccarat/game"
)

// These give the fields that are English in the player's language. They leave the table's own values alone.

func (p *printer) translated(e game.Event) game.Event {
	if p.IsEnglish() {
		return e
	}
	e.Text, e.Result = p.Sentence(e.Say), p.translatedResult(e.Result)
	if e.Payment != nil {
		e.Payment = &p.translatedPayments([]game.Payment{*e.Payment})[0]
	}
	return e
}

func (p *printer) translatedView(v game.View) game.View {
	v.Prompt, v.Last, v.Payments = p.Sentence(v.PromptSay), p.translatedResult(v.Last), p.translatedPayments(v.Payments)
	return v
}

func (p *printer) translatedResult(english *game.Result) *game.Result {
	if english == nil {
		return nil
	}
	r := *english
	r.Verdict, r.Reasons = p.Clause(r.VerdictSay), slices.Clone(r.Reasons)
	for i, reason := range r.ReasonsSay {
		r.Reasons[i] = p.Clause(reason)
	}
	return &r
}

func (p *printer) translatedPayments(english []game.Payment) []game.Payment {
	payments := slices.Clone(english)
	for i := range payments {
		payments[i].Reason = p.Clause(payments[i].Say)
	}
	return payments
}
