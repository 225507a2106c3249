package game

import (
	"fmt"

	"github.com/baccarat/baccarat/money"
)

// auction sells the bank in banque. No chips move until it closes.
type auction struct {
	Bidder int          `json:"bidder,omitempty"`
	Bid    money.Amount `json:"bid,omitempty"`
	Passed seatSet      `json:"passed,omitempty"`
	// Skipped are the seats that the auction closed without, because they could
	// not afford the bank. Their pass may be on its way, so it is still taken.
	Skipped seatSet `json:"skipped,omitempty"`
}

func (a *auction) check(t *Table, seat int, verb Verb) (terms, error) {
	switch err := t.during(Auction, verb); {
	case err != nil:
		return terms{}, err
	case a.Passed.has(seat):
		return terms{}, refuse("seat %d has passed, which is final for this auction", seat)
	case verb == Pass && seat == a.Bidder:
		return terms{}, refuse("seat %d has the highest bid, and cannot take it back", seat)
	case verb == Pass:
		return terms{}, nil
	case a.Bidder != 0:
		return t.bankTerms(seat, a.Bid+money.Cent, "a bid must be above the last, "+a.Bid.Short()), nil
	}
	return t.bankTerms(seat, t.rules.MinBank, "the smallest bank is "+t.rules.MinBank.Short()), nil
}

func (a *auction) bid(t *Table, seat int, amount money.Amount) {
	a.Bidder, a.Bid = seat, amount
	t.tell(Event{Kind: EventBid, Seat: seat, Amount: amount}, "Seat %d bids %s for the bank.", seat, amount.Short())
}

func (a *auction) pass(seat int) {
	a.Passed.add(seat)
	a.Skipped.remove(seat)
}

// undecided lists the seats that have yet to pass and can afford the bank.
func (a *auction) undecided(t *Table) []int {
	seats := []int{}
	for _, s := range t.s.Seats {
		if !s.Leaving && s.Number != a.Bidder && !a.Passed.has(s.Number) && s.Stack >= max(a.Bid, t.rules.MinBank) {
			seats = append(seats, s.Number)
		}
	}
	return seats
}

func (a *auction) advance(t *Table) {
	switch {
	case t.s.Phase != Auction:
		t.s.Phase = Auction
		t.tell(Event{Kind: EventOffer}, "%s", openingCall(t))
	case len(a.undecided(t)) > 0:
	case t.present(a.Bidder):
		a.close(t)
	case a.Bidder == 0 && a.Passed != 0:
		a.restart(t, "Every seat has passed")
	}
}

func (a *auction) close(t *Table) {
	t.openBank(a.Bidder, a.Bid)
	closed := auction{}
	for _, s := range t.s.Seats {
		if s.Number != a.Bidder && !a.Passed.has(s.Number) {
			closed.Skipped.add(s.Number)
		}
	}
	*a = closed
}

func (a *auction) restart(t *Table, why string) {
	*a = auction{}
	t.tell(Event{Kind: EventOffer}, "%s, so the auction starts again.", why)
}

func (a *auction) release(t *Table, seat int) {
	a.Passed.remove(seat)
	a.Skipped.remove(seat)
	if seat == a.Bidder {
		a.restart(t, "The highest bidder leaves")
	}
}

func (a *auction) describe(t *Table, v *View) {
	v.Bidder, v.Bank, v.Waiting = a.Bidder, a.Bid, a.undecided(t)
	switch {
	case a.Bidder != 0:
		v.Prompt = fmt.Sprintf("Seat %d has bid %s for the bank: bid more, or pass.", a.Bidder, a.Bid.Short())
	case len(v.Waiting) == 0:
		v.Prompt = t.noBankerPrompt()
	default:
		v.Prompt = openingCall(t)
	}
}

func openingCall(t *Table) string {
	return fmt.Sprintf("The bank is up for auction: bid %s or more, or pass.", t.rules.MinBank.Short())
}
