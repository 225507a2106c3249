package game

import (
	"maps"
	"slices"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/road"
	"github.com/baccarat/baccarat/say"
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

// handler is the seat that handles a hand: its holder, or 0 for the croupier in their absence.
func (t *Table) handler(h *hand) int {
	if t.present(h.Holder) {
		return h.Holder
	}
	return 0
}

// dealHands begins a coup with two cards for each hand, and reports false if it is void.
func (t *Table) dealHands(seat int, faceUp bool, hands ...hand) bool {
	t.s.Phase, t.s.Hands, t.s.Last, t.s.Payments = Playing, hands, nil, nil
	t.s.Coups++
	t.tell(Event{Kind: EventDeal, Seat: seat}, say.New("coup.begins", "coup", t.s.Coups))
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
	h.Cards, t.s.Dealt = appendUnshared(h.Cards, c), appendUnshared(t.s.Dealt, c)
	dealt := Event{Kind: EventCard, Hand: h.Name}
	if !faceUp {
		t.tell(dealt, say.New("hand.gets-face-down", "hand", h.Name, "game", t.rules.Game))
		return true
	}
	dealt.Cards = []card.Card{c}
	var total any // a single card's is not worth a word
	if !h.faceDown() {
		if dealt.Total = new(h.Cards.Total()); len(h.Cards) > 1 {
			total = *dealt.Total
		}
	}
	t.tell(dealt, say.New("hand.gets", "hand", h.Name, "game", t.rules.Game, "card", c, "total", total))
	return true
}

// turnOver shows whatever is face down in a hand. The event lists the whole hand.
func (t *Table) turnOver(h *hand) {
	var turned []card.Card
	for i, c := range h.Cards {
		if !h.FaceUp[i] {
			turned = append(turned, c)
		}
		h.FaceUp[i] = true
	}
	if len(turned) > 0 {
		seat := t.handler(h)
		t.tell(Event{Kind: EventTurn, Seat: seat, Hand: h.Name, Cards: slices.Clone(h.Cards), Total: new(h.Cards.Total())},
			say.New("hand.turns", "seat", seat, "hand", h.Name, "game", t.rules.Game, "cards", turned, "total", h.Cards.Total()))
	}
}

// decide records and calls the result of the hands as they lie.
func (t *Table) decide(verdict func([]Side) say.Phrase, reasons []say.Phrase) *Result {
	result := &Result{Shoe: t.s.ShoeNumber, Coup: t.s.Coups, Reasons: text.Strings(reasons), ReasonsSay: reasons}
	results := map[HandName][]road.Result{}
	maps.Copy(results, t.s.Results)
	for _, h := range t.sideHands() {
		cards := coup.Coup{Player: h.Cards, Banker: t.bankerHand().Cards}
		result.Sides = append(result.Sides, Side{Name: h.Name, Cards: cards, Winner: cards.Winner()})
		results[h.Name] = appendUnshared(results[h.Name], road.ResultOf(cards))
	}
	result.VerdictSay = verdict(result.Sides)
	result.Verdict = result.VerdictSay.String()
	t.s.Results, t.s.Last = results, result
	t.tell(Event{Kind: EventResult, Result: result.clone(), Cards: slices.Clone(t.s.Dealt)}, result.VerdictSay)
	return result
}

func (t *Table) void() {
	for i := range t.s.Hands {
		t.s.Hands[i].FaceUp = [3]bool{true, true, true}
	}
	t.tell(Event{Kind: EventVoid, Cards: slices.Clone(t.s.Dealt)}, say.New("coup.void"))
	t.giveBackAll(say.New("why.void"))
	t.endCoup()
	t.closeShoe()
}

// endCoup follows the settlement of every stake.
func (t *Table) endCoup() {
	t.s.Seen, t.s.Dealt, t.s.Stakes = appendUnshared(t.s.Seen, t.s.Dealt...), nil, nil
	t.openBetting()
}
