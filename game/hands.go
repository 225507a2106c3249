package game

import (
	"fmt"
	"maps"
	"slices"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/road"
)

// HandName names a hand on the felt.
type HandName string

// The hands. In chemin de fer PlayerHand is the punters'; banque has a right and
// a left hand in its place.
const (
	PlayerHand HandName = "player"
	BankerHand HandName = "banker"
	RightHand  HandName = "right"
	LeftHand   HandName = "left"
)

type hand struct {
	Name   HandName  `json:"name"`
	Holder int       `json:"holder,omitempty"`
	Cards  coup.Hand `json:"cards"`
	FaceUp [3]bool   `json:"face_up"`
	Done   bool      `json:"done,omitempty"`
}

func (h *hand) faceDown() bool { return slices.Contains(h.FaceUp[:len(h.Cards)], false) }

func (t *Table) bankerHand() *hand { return &t.s.Hands[len(t.s.Hands)-1] }

func (t *Table) sideHands() []hand { return t.s.Hands[:len(t.s.Hands)-1] }

// toAct is the next hand to draw or stand, or nil.
func (t *Table) toAct() *hand {
	if i := slices.IndexFunc(t.s.Hands, func(h hand) bool { return !h.Done }); i >= 0 {
		return &t.s.Hands[i]
	}
	return nil
}

// title is a hand's name inside a sentence.
func (t *Table) title(name HandName) string {
	switch {
	case t.rules.Game == house.PuntoBanco:
		return text.Capital(name)
	case name == PlayerHand:
		return "the punter"
	}
	return "the " + string(name)
}

// actor names whoever handles a hand: its holder, or the croupier in their absence.
func (t *Table) actor(h *hand) (seat int, name string) {
	if t.present(h.Holder) {
		return h.Holder, fmt.Sprintf("Seat %d", h.Holder)
	}
	return 0, "The croupier"
}

// dealHands begins a coup with two cards for each hand, and reports false if it is void.
func (t *Table) dealHands(seat int, faceUp bool, hands ...hand) bool {
	t.s.Phase, t.s.Hands, t.s.Last, t.s.Payments = Playing, hands, nil, nil
	t.s.Coups++
	t.tell(Event{Kind: EventDeal, Seat: seat}, "No more bets. Coup %d.", t.s.Coups)
	for i := range 2 * len(hands) {
		if !t.dealCard(&t.s.Hands[i%len(hands)], faceUp) {
			return false
		}
	}
	return true
}

// dealCard reports false if the shoe is empty, which voids the coup.
func (t *Table) dealCard(h *hand, faceUp bool) bool {
	c, ok := t.s.Shoe.Draw()
	if !ok {
		t.void()
		return false
	}
	h.FaceUp[len(h.Cards)] = faceUp
	h.Cards, t.s.Dealt = grown(h.Cards, c), grown(t.s.Dealt, c)
	dealt, title := Event{Kind: EventCard, Hand: h.Name}, text.Capital(t.title(h.Name))
	if !faceUp {
		t.tell(dealt, "%s gets a card face down.", title)
		return true
	}
	dealt.Cards = []card.Card{c}
	if !h.faceDown() {
		dealt.Total = new(h.Cards.Total())
	}
	if len(h.Cards) == 1 || h.faceDown() {
		t.tell(dealt, "%s gets %s.", title, c.Name())
	} else {
		t.tell(dealt, "%s gets %s and has %d.", title, c.Name(), h.Cards.Total())
	}
	return true
}

// turnOver shows whatever is face down in a hand. The event lists the whole hand.
func (t *Table) turnOver(h *hand) {
	var names []string
	for i, c := range h.Cards {
		if !h.FaceUp[i] {
			names = append(names, c.Name())
		}
		h.FaceUp[i] = true
	}
	if len(names) > 0 {
		seat, actor := t.actor(h)
		t.tell(Event{Kind: EventTurn, Seat: seat, Hand: h.Name, Cards: slices.Clone(h.Cards), Total: new(h.Cards.Total())},
			"%s turns %s: %s has %d.", actor, text.List(names, "and"), t.title(h.Name), h.Cards.Total())
	}
}

// decide records and calls the result of the hands as they lie.
func (t *Table) decide(verdict func(Side) string, reasons []string) *Result {
	result := &Result{Shoe: t.s.ShoeNumber, Coup: t.s.Coups, Reasons: reasons}
	results := map[HandName][]road.Result{}
	maps.Copy(results, t.s.Results)
	for i, h := range t.sideHands() {
		cards := coup.Coup{Player: h.Cards, Banker: t.bankerHand().Cards}
		side := Side{Name: h.Name, Cards: cards, Winner: cards.Winner()}
		result.Sides = append(result.Sides, side)
		if i > 0 {
			result.Verdict += ". "
		}
		result.Verdict += verdict(side)
		results[h.Name] = grown(results[h.Name], road.ResultOf(cards))
	}
	t.s.Results, t.s.Last = results, result
	t.tell(Event{Kind: EventResult, Result: result.clone(), Cards: slices.Clone(t.s.Dealt)}, "%s.", result.Verdict)
	return result
}

func (t *Table) void() {
	for i := range t.s.Hands {
		t.s.Hands[i].FaceUp = [3]bool{true, true, true}
	}
	t.tell(Event{Kind: EventVoid, Cards: slices.Clone(t.s.Dealt)}, "The shoe cannot finish the coup, so it is void.")
	t.giveBackAll("the coup is void")
	t.endCoup()
	t.closeShoe()
}

// endCoup follows the settlement of every stake.
func (t *Table) endCoup() {
	t.s.Seen, t.s.Dealt, t.s.Stakes = grown(t.s.Seen, t.s.Dealt...), nil, nil
	t.openBetting()
}
