package game

import (
	"fmt"
	"slices"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/money"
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
			t.tell(Event{Kind: EventNatural, Hand: h.Name}, "%s has a natural %d.", text.Capital(t.title(h.Name)), h.Cards.Total())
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

// chartMove is what the punto banco chart does with a hand that is to act.
func (t *Table) chartMove(h *hand) Verb {
	if h == nil {
		return Stand
	}
	draws := coup.PlayerDraws(h.Cards.Total())
	if h.Name == BankerHand {
		draws = coup.BankerDraws(h.Cards.Total(), t.thirdFaced())
	}
	if draws {
		return Draw
	}
	return Stand
}

// thirdFaced is the value of the third card that the banker answers, or [coup.Stood].
func (t *Table) thirdFaced() int {
	if h := t.opponent(); h != nil {
		return h.Cards.Third()
	}
	return coup.Stood
}

// freedom gives the moves open to a hand, and says so as a rule.
func (t *Table) freedom(h *hand) (draw, stand bool, rule string) {
	total := h.Cards.Opening().Total()
	draw, stand = t.rules.PunterMay(total)
	who, against := "a punter", ""
	if h.Name == BankerHand {
		draw, stand = t.rules.BankerMay(total, t.thirdFaced())
		who = "the banker"
		if len(t.sideHands()) == 1 {
			against = " after a stand"
			if faced := t.s.Hands[0].Cards; len(faced) == 3 {
				against = " against " + faced[2].Name()
			}
		}
	}
	may := "must stand"
	switch {
	case draw && stand:
		may = "may choose"
	case draw:
		may = "must draw"
	}
	return draw, stand, fmt.Sprintf("%s %s on %d%s", who, may, total, against)
}

func (t *Table) checkChoice(seat int, verb Verb) error {
	if err := t.during(Playing, verb); err != nil {
		return err
	}
	h := t.toAct()
	if h.Holder != seat {
		return refuse("seat %d plays for %s now, not seat %d", h.Holder, t.title(h.Name), seat)
	}
	if draw, stand, rule := t.freedom(h); verb == Draw && !draw || verb == Stand && !stand {
		return refuse("%s", rule)
	}
	return nil
}

// choose gives no reason, which would tell a choice from a forced move. The
// reasons come at the showdown.
func (t *Table) choose(move Verb) {
	h := t.toAct()
	h.Done = true
	seat, actor := t.actor(h)
	t.tell(Event{Kind: EventKind(move), Seat: seat, Hand: h.Name}, "%s %ss for %s.", actor, move, t.title(h.Name))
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
	var reasons []string
	for i := range t.s.Hands {
		h := &t.s.Hands[i]
		t.turnOver(h)
		title := text.Capital(t.title(h.Name))
		if h.Cards.Natural() {
			reasons = append(reasons, fmt.Sprintf("%s has a natural %d, which is shown at once", title, h.Cards.Total()))
		} else if !t.naturalsEndCoup() {
			draw, stand, rule := t.freedom(h)
			if draw && stand && !t.present(h.Holder) {
				rule += ", and the croupier follows the chart"
			}
			reason := fmt.Sprintf("%s %s: %s", title, []string{"stood", "drew"}[len(h.Cards)-2], rule)
			reasons = append(reasons, reason)
			t.tell(Event{Kind: EventReason, Hand: h.Name}, "%s.", reason)
		}
	}
	return t.decide(t.verdict, reasons)
}

func (t *Table) verdict(side Side) string {
	punter, banker := side.Cards.Player, side.Cards.Banker
	if side.Cards.Natural() {
		punter, banker = punter.Opening(), banker.Opening()
	}
	title := t.title(side.Name)
	switch side.Winner {
	case coup.Player:
		return fmt.Sprintf("%s beats the banker %d-%d", text.Capital(title), punter.Total(), banker.Total())
	case coup.Banker:
		return fmt.Sprintf("The banker beats %s %d-%d", title, banker.Total(), punter.Total())
	default:
		return fmt.Sprintf("%s ties the banker %d-%d", text.Capital(title), punter.Total(), banker.Total())
	}
}

// describeChoice says who is to draw or stand.
func (t *Table) describeChoice(v *View) {
	h := t.toAct()
	v.Waiting, v.Prompt = []int{h.Holder}, fmt.Sprintf("Seat %d draws or stands for %s.", h.Holder, t.title(h.Name))
}

// holdsStake reports whether a seat has chips on a side.
func (t *Table) holdsStake(seat int, side HandName) bool {
	return slices.ContainsFunc(t.s.Stakes, func(s Stake) bool { return s.Seat == seat && s.share(side) > 0 })
}
