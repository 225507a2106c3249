package game

import (
	"cmp"
	"slices"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/say"
)

// cheminDeFer is the game of the passing bank, and basic baccarat, where the house keeps it.
type cheminDeFer struct {
	// Offered is the seat that is asked to bank, and From is where the search for
	// one starts. From is 0 until the first answer, so that the lowest seat is
	// asked first in whatever order people sit down.
	Offered int `json:"offered,omitempty"`
	From    int `json:"from,omitempty"`
	// Resale is the size of the bank that Seller has passed, while it goes round.
	Resale   money.Amount `json:"resale,omitempty"`
	Seller   int          `json:"seller,omitempty"`
	Declined seatSet      `json:"declined,omitempty"`
	// Suivi lost a banco on the last decided coup.
	Suivi int `json:"suivi,omitempty"`
}

func (c *cheminDeFer) clone() machine { return new(*c) }

func (*cheminDeFer) sides() []HandName { return []HandName{PlayerHand} }

func (*cheminDeFer) spots(*Table, Verb) []string { return noWager }

func (c *cheminDeFer) check(t *Table, seat int, verb Verb, wager string) (terms, error) {
	switch {
	case wager != "":
		return terms{}, refuse("refuse.one-wager", "verb", verb)
	case verb == Bet:
		return t.checkCall(seat, verb, wager)
	case verb == Deal:
		return terms{}, t.checkBankDeal(seat)
	case verb == Draw || verb == Stand:
		return terms{}, t.checkChoice(seat, verb)
	case verb == Turn || verb == Bid:
		return terms{}, notInGame(verb)
	case t.rules.Bank == house.House:
		return terms{}, refuse("refuse.house-banks", "verb", verb)
	case verb == Banco || verb == Avec:
		return t.checkCall(seat, verb, wager)
	case verb == Pass && t.s.Phase == Betting && seat == t.s.Banker:
		return terms{}, nil
	case verb == Pass && t.s.Phase == Betting:
		return terms{}, refuse("refuse.not-banker", "banker", t.s.Banker, "game", t.rules.Game)
	}
	return c.checkAnswer(t, seat, verb)
}

// checkAnswer validates bank or pass in answer to an offer.
func (c *cheminDeFer) checkAnswer(t *Table, seat int, verb Verb) (terms, error) {
	switch err := t.during(Offering); {
	case err != nil:
		return terms{}, err
	case seat != c.Offered:
		return terms{}, refuse("refuse.not-offered", "seat", seat, "prompt", c.offerPrompt(t))
	case verb == Pass:
		return terms{}, nil
	case c.Resale > 0:
		otherSize := func(amount money.Amount) error {
			return refuse("refuse.bank-size", "amount", amount, "bank", c.Resale)
		}
		return atLeast(c.Resale, otherSize).atMost(c.Resale, otherSize), nil
	}
	return t.bankTerms(seat, t.atLeastABank()), nil
}

func (c *cheminDeFer) do(t *Table, seat int, command Command) {
	switch command.Verb {
	case Bank:
		*c = cheminDeFer{From: seat, Suivi: c.Suivi}
		t.openBank(seat, command.Amount)
	case Pass:
		t.tell(Event{Kind: EventPass, Seat: seat}, say.New("seat.passes", "seat", seat))
		if seat == t.s.Banker {
			c.passBank(t, say.New("why.banker-passes"))
			return
		}
		c.Offered, c.From = 0, seat+1
		c.Declined.add(seat)
	case Deal:
		t.acceptStakes(c.Suivi)
		// Of equal stakes, MaxFunc gives the one that was accepted first.
		largest := slices.MaxFunc(t.s.Stakes, func(a, b Stake) int { return cmp.Compare(a.Amount, b.Amount) })
		t.dealPrivately(seat, hand{Name: PlayerHand, Holder: largest.Seat}, hand{Name: BankerHand, Holder: t.s.Banker})
	case Draw, Stand:
		t.choose(command.Verb)
	default:
		t.call(seat, command)
	}
}

func (c *cheminDeFer) passBank(t *Table, why say.Phrase) {
	*c = cheminDeFer{From: t.s.Banker + 1, Resale: t.s.Bank, Seller: t.s.Banker, Suivi: c.Suivi}
	c.Declined.add(c.Seller)
	t.closeBank(why)
}

func (c *cheminDeFer) advance(t *Table) {
	if result := t.playOn(); result != nil {
		c.settle(t, result)
	}
	if t.s.Banker == 0 && t.rules.Bank == house.Players {
		c.offer(t)
	}
}

func (c *cheminDeFer) settle(t *Table, result *Result) {
	winner := result.Sides[0].Winner
	if winner != coup.Tie {
		c.Suivi = 0
	}
	if first := t.s.Stakes[0]; winner == coup.Banker && first.Call == Banco {
		c.Suivi = first.Seat
	}
	t.settleBank(result)
	if winner == coup.Player && t.s.Banker != 0 {
		c.From = t.s.Banker + 1
		t.closeBank(say.New("why.banker-lost"))
	}
}

// offer finds the seat to ask, skipping those that cannot afford the bank.
func (c *cheminDeFer) offer(t *Table) {
	t.s.Phase = Offering
	if len(t.s.Seats) == 0 {
		*c = cheminDeFer{}
	}
	before := *c
	if c.Resale > 0 {
		c.Offered = t.firstFrom(c.From, func(s *seat) bool { return !c.Declined.has(s.Number) && s.Stack >= c.Resale })
		if c.Offered == 0 {
			*c = cheminDeFer{From: c.Seller + 1, Suivi: c.Suivi}
		}
	}
	if c.Resale == 0 {
		c.Offered = t.firstFrom(c.From, func(s *seat) bool { return s.Stack >= t.rules.MinBank })
	}
	if c.Offered != 0 && c.From != 0 {
		c.From = c.Offered
	}
	if c.Offered != 0 && (c.Offered != before.Offered || c.Resale != before.Resale) {
		t.tell(Event{Kind: EventOffer, Seat: c.Offered, Amount: c.Resale}, c.offerPrompt(t))
	}
}

func (c *cheminDeFer) offerPrompt(t *Table) say.Phrase {
	switch {
	case c.Offered == 0:
		return t.noBankerPrompt()
	case c.Resale > 0:
		return say.New("prompt.resale", "seat", c.Offered, "bank", c.Resale)
	}
	return say.New("prompt.offer", "seat", c.Offered, "min", t.rules.MinBank)
}

func (c *cheminDeFer) release(t *Table, seat int) {
	if seat == t.s.Banker {
		c.passBank(t, say.New("why.banker-leaves"))
	}
	if seat == c.Suivi {
		c.Suivi = 0
	}
}

func (c *cheminDeFer) describe(t *Table, v *View) {
	v.Suivi = c.Suivi
	if t.s.Phase != Offering {
		t.describeBank(v)
		if t.s.Phase == Betting && c.Suivi != 0 && c.Suivi != t.s.Banker {
			v.PromptSay = say.New("prompt.suivi", "seat", c.Suivi, "prompt", v.PromptSay)
		}
		return
	}
	v.Bank, v.PromptSay = c.Resale, c.offerPrompt(t)
	if c.Offered != 0 {
		v.Waiting = []int{c.Offered}
	}
}
