package game

import (
	"slices"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/say"
)

// This file is the play of the cards that chemin de fer and banque share.

// dealPrivately deals face down and shows the naturals.
func (t *Table) dealPrivately(seat int, hands ...hand) {
	if !t.dealHands(seat, false, hands...) {
		return
	}
	for i := range t.s.Hands {
		if h := &t.s.Hands[i]; h.Cards.Natural() {
			h.Done = true
			t.turnOver(h)
			t.tell(Event{Kind: EventNatural, Hand: h.Name}, say.New("hand.natural", "hand", h.Name, "total", h.Cards.Total()))
		}
	}
	if t.naturalsEndCoup() {
		for i := range t.s.Hands {
			t.s.Hands[i].Done = true
		}
	}
}

func (t *Table) naturalsEndCoup() bool { return t.bankerHand().Cards.Natural() || t.opponent() == nil }

// opponent is the side that the banker plays against by the chart: of those
// with no natural, the one with more at stake. It is nil if all have naturals.
func (t *Table) opponent() *hand {
	var found *hand
	for i, h := range t.sideHands() {
		if !h.Cards.Natural() && (found == nil || t.stakesOn(h.Name) > t.stakesOn(found.Name)) {
			found = &t.s.Hands[i]
		}
	}
	return found
}

func (t *Table) stakesOn(side HandName) money.Amount {
	var sum money.Amount
	for _, stake := range t.s.Stakes {
		sum += stake.share(side)
	}
	return sum
}

// decision is that of a hand with no natural. The banker's answers the opponent.
func (t *Table) decision(h *hand) coup.Decision {
	d := coup.Decision{Hand: coup.Player, Total: h.Cards.Opening().Total()}
	if h.Name == BankerHand {
		d.Hand, d.Third = coup.Banker, coup.Stood
		if opponent := t.opponent(); opponent != nil {
			d.Third = opponent.Cards.Third()
		}
	}
	return d
}

// chartMove is what the punto banco chart does with a hand that is to act.
func (t *Table) chartMove(h *hand) Verb { return moveOf(h != nil && t.decision(h).Draws()) }

func moveOf(draws bool) Verb {
	if draws {
		return Draw
	}
	return Stand
}

// rule says which moves are open to a hand.
func (t *Table) rule(h *hand) say.Phrase {
	d, id := t.decision(h), "rule.must-stand"
	if draw, stand := t.rules.May(d); draw && stand {
		id = "rule.may-choose"
	} else if draw {
		id = "rule.must-draw"
	}
	var faced any
	if punter := t.s.Hands[0].Cards; d.Hand == coup.Banker && len(t.sideHands()) == 1 && len(punter) == 3 {
		faced = punter[2]
	}
	return say.New(id, "hand", h.Name, "total", d.Total, "game", t.rules.Game, "faced", faced)
}

func (t *Table) checkChoice(seat int, verb Verb) error {
	if err := t.during(Playing); err != nil {
		return err
	}
	h := t.toAct()
	if h.Holder != seat {
		return refuse("refuse.not-chooser", "seat", seat, "holder", h.Holder, "hand", h.Name)
	}
	if draw, stand := t.rules.May(t.decision(h)); verb == Draw && !draw || verb == Stand && !stand {
		return &say.Error{Say: t.rule(h)}
	}
	return nil
}

// choose gives no reason, which would tell a choice from a forced move. The
// reasons come at the showdown.
func (t *Table) choose(move Verb) {
	h := t.toAct()
	h.Done = true
	seat := t.handler(h)
	t.tell(Event{Kind: EventKind(move), Seat: seat, Hand: h.Name}, say.New("hand.moves", "seat", seat, "move", move, "hand", h.Name))
	if move == Draw {
		t.dealCard(h, true)
	}
}

// playOn plays the hands that have no holder present. It returns the result
// once every hand is done, and nil while a holder is awaited or if the coup is void.
func (t *Table) playOn() *Result {
	for t.s.Phase == Playing {
		switch h := t.toAct(); {
		case h == nil:
			return t.showdown()
		case t.present(h.Holder):
			return nil
		default:
			t.choose(t.chartMove(h))
		}
	}
	return nil
}

func (t *Table) showdown() *Result {
	var reasons []say.Phrase
	for i := range t.s.Hands {
		h := &t.s.Hands[i]
		t.turnOver(h)
		if h.Cards.Natural() {
			reasons = append(reasons, say.New("hand.showed-natural", "hand", h.Name, "total", h.Cards.Total()))
		} else if !t.naturalsEndCoup() {
			draw, stand := t.rules.May(t.decision(h))
			byChart := draw && stand && !t.present(h.Holder)
			reason := say.New("hand.moved", "hand", h.Name, "move", moveOf(len(h.Cards) == 3), "rule", t.rule(h), "by_chart", byChart)
			reasons = append(reasons, reason)
			t.tell(Event{Kind: EventReason, Hand: h.Name}, reason)
		}
	}
	return t.decide(verdictOnSides, reasons)
}

func verdictOnSides(sides []Side) say.Phrase {
	var verdicts []say.Phrase
	for _, side := range sides {
		punter, banker := side.Cards.Player, side.Cards.Banker
		if side.Cards.Natural() {
			punter, banker = punter.Opening(), banker.Opening()
		}
		verdicts = append(verdicts, say.New("coup.side-verdict", "side", side.Name, "winner", side.Winner, "punter", punter.Total(), "banker", banker.Total()))
	}
	return say.New("coup.verdicts", "sides", verdicts)
}

// describeChoice says who is to draw or stand.
func (t *Table) describeChoice(v *View) {
	h := t.toAct()
	v.Waiting, v.PromptSay = []int{h.Holder}, say.New("prompt.choose", "seat", h.Holder, "hand", h.Name)
}

// holdsStake reports whether a seat has chips on a side.
func (t *Table) holdsStake(seat int, side HandName) bool {
	return slices.ContainsFunc(t.s.Stakes, func(s Stake) bool { return s.Seat == seat && s.share(side) > 0 })
}
