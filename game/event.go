package game

import (
	"slices"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/say"
)

// EventKind says what happened. Later releases may add kinds.
type EventKind string

// The kinds of event for what a seat says, or the croupier does in its place.
const (
	EventSit   = EventKind(Sit)
	EventBuy   = EventKind(Buy)
	EventLeave = EventKind(Leave)
	EventBet   = EventKind(Bet)
	EventClear = EventKind(Clear)
	EventReady = EventKind(Ready)
	EventDeal  = EventKind(Deal)
	EventTurn  = EventKind(Turn)
	EventPass  = EventKind(Pass)
	EventBid   = EventKind(Bid)
	EventBanco = EventKind(Banco)
	EventAvec  = EventKind(Avec)
	EventDraw  = EventKind(Draw)
	EventStand = EventKind(Stand)
)

// The kinds of event for what follows.
const (
	EventShoe       EventKind = "shoe"       // Cards is the shown burn card, if any
	EventCut        EventKind = "cut"        // the next coup is the shoe's last
	EventShoeEnd    EventKind = "shoe-end"   // the table needs a shoe
	EventOffer      EventKind = "offer"      // the shoe or the bank comes to Seat, or goes up for auction
	EventBankBegin  EventKind = "bank-begin" // Seat banks Amount
	EventBankEnd    EventKind = "bank-end"   // Seat takes Amount back
	EventAccept     EventKind = "accept"     // Amount of a stake plays against the bank
	EventReturn     EventKind = "return"     // Amount of a stake goes back unplayed
	EventCard       EventKind = "card"       // one card to Hand; Cards is empty if it is face down
	EventNatural    EventKind = "natural"
	EventReason     EventKind = "reason" // at the showdown, the rule behind Hand's draw or stand
	EventResult     EventKind = "result"
	EventVoid       EventKind = "void"
	EventPayment    EventKind = "payment"
	EventCommission EventKind = "commission" // Amount that Seat owed
	EventCashOut    EventKind = "cash-out"   // Seat is free again and takes Amount away
)

// Event is one thing that happened, as everyone at the table sees it.
type Event struct {
	Kind EventKind `json:"event"`
	// Say is the croupier's call, with the reason, and Text is the same in English.
	Text string     `json:"text"`
	Say  say.Phrase `json:"say,omitzero"`
	// Seat is who it concerns, or 0 for the croupier or nobody.
	Seat   int          `json:"seat,omitempty"`
	Wager  string       `json:"wager,omitempty"`
	Amount money.Amount `json:"amount,omitempty"`
	Hand   HandName     `json:"hand,omitempty"`
	// Cards are those that the event shows. A decided or void coup lists all of
	// its cards in dealing order.
	Cards []card.Card `json:"cards,omitempty"`
	// Total is Hand's, where a card or a turn leaves all of it face up.
	Total   *int     `json:"total,omitempty"`
	Result  *Result  `json:"result,omitempty"`
	Payment *Payment `json:"payment,omitempty"`
	// Moves are every movement of chips in the event, for a ledger.
	Moves []Move `json:"moves,omitempty"`
}

// Result is a decided coup.
type Result struct {
	Shoe int `json:"shoe"`
	// Coup counts from 1 in each shoe.
	Coup int `json:"coup"`
	// Sides has one entry, or right and left in banque.
	Sides []Side `json:"sides"`
	// Verdict calls the result, and Reasons say why each hand drew or stood. They
	// are VerdictSay and ReasonsSay in English.
	Verdict    string       `json:"verdict"`
	Reasons    []string     `json:"reasons"`
	VerdictSay say.Phrase   `json:"verdict_say,omitzero"`
	ReasonsSay []say.Phrase `json:"reasons_say,omitempty"`
}

// Side is how one hand did against the banker's.
type Side struct {
	Name   HandName    `json:"side"`
	Cards  coup.Coup   `json:"cards"`
	Winner coup.Winner `json:"winner"`
}

func (r *Result) clone() *Result {
	if r == nil {
		return nil
	}
	c := *r
	c.Sides, c.Reasons, c.ReasonsSay = slices.Clone(r.Sides), slices.Clone(r.Reasons), slices.Clone(r.ReasonsSay)
	for i, side := range c.Sides {
		c.Sides[i].Cards = coup.Coup{Player: slices.Clone(side.Cards.Player), Banker: slices.Clone(side.Cards.Banker)}
	}
	return &c
}

// BankWager is the Wager of a banker's own [Payment].
const BankWager = "bank"

// Payment is the settlement of one stake, or of the bank.
type Payment struct {
	Seat    int           `json:"seat"`
	Wager   string        `json:"wager,omitempty"`
	Stake   money.Amount  `json:"stake"`
	Outcome house.Outcome `json:"outcome"`
	// Net is the gain after Commission, even a deferred one, or the loss.
	Net money.Amount `json:"net"`
	// Commission is the house's share of a win: the commission or the cagnotte.
	Commission money.Amount `json:"commission,omitempty"`
	// Reason is Say in English.
	Reason string     `json:"reason"`
	Say    say.Phrase `json:"say,omitzero"`
}

// tell adds an event, which carries the chips moved since the last one.
func (t *Table) tell(e Event, call say.Phrase) {
	e.Say, e.Text, e.Moves, t.moves = call, call.Sentence(), t.moves, nil
	t.events = append(t.events, e)
}

func (t *Table) flush() []Event {
	events := t.events
	t.events = nil
	return events
}
