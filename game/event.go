package game

import (
	"fmt"
	"slices"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/money"
)

// EventKind says what happened. A command gives an event whose kind is its verb;
// the kinds below are what the table does by itself. Later releases may add kinds.
type EventKind string

// The kinds of event that are not verbs.
const (
	ShoeBegan   EventKind = "shoe"       // Cards is the shown burn card, if any
	CutCardOut  EventKind = "cut"        // the next coup is the shoe's last
	ShoeEnded   EventKind = "shoe-end"   // the table needs a shoe
	ShoePassed  EventKind = "offer"      // the shoe or the bank comes to Seat
	BankBegan   EventKind = "bank-begin" // Seat banks Amount
	BankEnded   EventKind = "bank-end"   // Seat takes Amount back
	Accepted    EventKind = "accept"     // Amount of a stake plays against the bank
	Returned    EventKind = "return"     // Amount of a stake goes back unplayed
	CardDealt   EventKind = "card"       // one card to Hand; Cards is empty if it is face down
	Natural     EventKind = "natural"
	Explained   EventKind = "reason" // at the showdown, the rule behind Hand's draw or stand
	CoupDecided EventKind = "result"
	CoupVoid    EventKind = "void"
	Paid        EventKind = "payment"
	Collected   EventKind = "commission" // Amount that Seat owed
	CashedOut   EventKind = "cash-out"   // Seat is free again and takes Amount away
)

// Event is one thing that happened, as everyone at the table sees it.
type Event struct {
	Kind EventKind `json:"event"`
	// Text is the croupier's call, with the reason.
	Text string `json:"text"`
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
	// Verdict calls the result, and Reasons say why each hand drew or stood.
	Verdict string   `json:"verdict"`
	Reasons []string `json:"reasons"`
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
	c.Sides, c.Reasons = slices.Clone(r.Sides), slices.Clone(r.Reasons)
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
	Reason     string       `json:"reason"`
}

// tell adds an event, which carries the chips moved since the last one.
func (t *Table) tell(e Event, format string, args ...any) {
	e.Text, e.Moves, t.moves = fmt.Sprintf(format, args...), t.moves, nil
	t.events = append(t.events, e)
}

func (t *Table) flush() []Event {
	events := t.events
	t.events = nil
	return events
}
