package game

import (
	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/say"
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
	switch err := t.during(Auction); {
	case err != nil:
		return terms{}, err
	case a.Passed.has(seat):
		return terms{}, refuse("refuse.has-passed", "seat", seat)
	case verb == Pass && seat == a.Bidder:
		return terms{}, refuse("refuse.highest-bidder", "seat", seat)
	case verb == Pass:
		return terms{}, nil
	case a.Bidder != 0:
		return t.bankTerms(seat, atLeast(a.Bid+money.Cent, func(amount money.Amount) error {
			return refuse("refuse.bid-too-low", "amount", amount, "bid", a.Bid)
		})), nil
	}
	return t.bankTerms(seat, t.atLeastABank()), nil
}

func (a *auction) bid(t *Table, seat int, amount money.Amount) {
	a.Bidder, a.Bid = seat, amount
	t.tell(Event{Kind: EventBid, Seat: seat, Amount: amount}, say.New("auction.bid", "seat", seat, "amount", amount))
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
		t.tell(Event{Kind: EventOffer}, openingCall(t))
	case len(a.undecided(t)) > 0:
	case t.present(a.Bidder):
		a.close(t)
	case a.Bidder == 0 && a.Passed != 0:
		a.restart(t, say.New("auction.all-passed"))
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

func (a *auction) restart(t *Table, why say.Phrase) {
	*a = auction{}
	t.tell(Event{Kind: EventOffer}, why)
}

func (a *auction) release(t *Table, seat int) {
	a.Passed.remove(seat)
	a.Skipped.remove(seat)
	if seat == a.Bidder {
		a.restart(t, say.New("auction.bidder-left"))
	}
}

func (a *auction) describe(t *Table, v *View) {
	v.Bidder, v.Bank, v.Waiting = a.Bidder, a.Bid, a.undecided(t)
	switch {
	case a.Bidder != 0:
		v.PromptSay = say.New("prompt.outbid", "seat", a.Bidder, "amount", a.Bid)
	case len(v.Waiting) == 0:
		v.PromptSay = t.noBankerPrompt()
	default:
		v.PromptSay = openingCall(t)
	}
}

func openingCall(t *Table) say.Phrase { return say.New("prompt.auction", "min", t.rules.MinBank) }
