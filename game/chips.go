package game

import (
	"slices"

	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/say"
)

// Place is a kind of account.
type Place string

// The places where chips can be.
const (
	PlacePocket Place = "pocket" // off the table: where a seat's chips come from and go to
	PlaceStack  Place = "stack"
	PlaceStake  Place = "stake"
	PlaceBank   Place = "bank"
	PlaceHouse  Place = "house"
)

// Account is a place, with its seat unless it is the bank or the house.
type Account struct {
	Place Place `json:"place"`
	Seat  int   `json:"seat,omitempty"`
}

// Move takes an amount above zero from one account to another.
type Move struct {
	From   Account      `json:"from"`
	To     Account      `json:"to"`
	Amount money.Amount `json:"amount"`
}

// Stake is chips that a seat has put down.
type Stake struct {
	Seat int `json:"seat"`
	// Call is bet, banco or avec.
	Call   Verb         `json:"call"`
	Wager  string       `json:"wager,omitempty"`
	Amount money.Amount `json:"amount"`
}

// ceiling stops the betting while the largest possible coup would still fit an Amount.
const ceiling money.Amount = 1e18

// move is the only way that chips change place. The list of stakes is the
// balance of PlaceStake, so callers keep that list.
func (t *Table) move(from, to Account, amount money.Amount) {
	if amount == 0 {
		return
	}
	t.credit(from, -amount)
	t.credit(to, amount)
	t.moves = append(t.moves, Move{From: from, To: to, Amount: amount})
}

func (t *Table) credit(a Account, amount money.Amount) {
	switch a.Place {
	case PlaceStack:
		t.seat(a.Seat).Stack += amount
	case PlaceBank:
		t.s.Bank += amount
	case PlaceHouse:
		t.s.House += amount
	}
}

// coverable limits a stake to the seat's free chips, plus a stake that it replaces.
func (t *Table) coverable(limits terms, number int, replaced money.Amount) terms {
	s := t.seat(number)
	free := s.Stack + replaced - s.Owed
	chips := t.s.Bank + max(t.s.House, -t.s.House)
	for _, s := range t.s.Seats {
		chips += s.Stack
	}
	if chips > ceiling {
		limits = limits.atMost(0, func(amount money.Amount) error { return refuse("refuse.too-many-chips", "amount", amount) })
	}
	return limits.atMost(free, func(amount money.Amount) error {
		return refuse("refuse.short-of-chips", "amount", amount, "seat", number, "chips", free, "owed", s.Owed)
	})
}

func (s Stake) is(number int, wager string) bool {
	return s.Seat == number && (wager == "" || s.Wager == wager)
}

// staked is a seat's stake on one wager, or on all if wager is empty.
func (t *Table) staked(number int, wager string) money.Amount {
	var sum money.Amount
	for _, stake := range t.s.Stakes {
		if stake.is(number, wager) {
			sum += stake.Amount
		}
	}
	return sum
}

// putDown adds to the seat's stake on that wager.
func (t *Table) putDown(stake Stake) {
	t.move(Account{PlaceStack, stake.Seat}, Account{PlaceStake, stake.Seat}, stake.Amount)
	t.seat(stake.Seat).Ready = false
	if i := slices.IndexFunc(t.s.Stakes, func(s Stake) bool { return s.is(stake.Seat, stake.Wager) }); i >= 0 {
		t.s.Stakes[i].Amount += stake.Amount
	} else {
		t.s.Stakes = append(t.s.Stakes, stake)
	}
}

// takeBack returns a seat's stake on one wager, or on all if wager is empty.
func (t *Table) takeBack(number int, wager string) money.Amount {
	amount := t.staked(number, wager)
	t.move(Account{PlaceStake, number}, Account{PlaceStack, number}, amount)
	t.s.Stakes = slices.DeleteFunc(t.s.Stakes, func(s Stake) bool { return s.is(number, wager) })
	return amount
}

// giveBack returns part or all of a stake, which the caller takes off the list.
func (t *Table) giveBack(stake Stake, amount money.Amount, why say.Phrase) {
	t.move(Account{PlaceStake, stake.Seat}, Account{PlaceStack, stake.Seat}, amount)
	t.tell(Event{Kind: EventReturn, Seat: stake.Seat, Wager: stake.Wager, Amount: amount}, say.New("stake.returned", "seat", stake.Seat, "amount", amount, "why", why))
}

func (t *Table) giveBackAll(why say.Phrase) {
	for _, stake := range t.s.Stakes {
		t.giveBack(stake, stake.Amount, why)
	}
	t.s.Stakes = nil
}

// pay settles a stake against the bank or the house. A deferred commission is
// paid out with the win and marked against the seat.
func (t *Table) pay(p Payment, against Account, deferred bool) {
	stake, stack := Account{PlaceStake, p.Seat}, Account{PlaceStack, p.Seat}
	lost, won := max(-p.Net, 0), max(p.Net, 0)
	if deferred {
		won += p.Commission
		t.seat(p.Seat).Owed += p.Commission
	}
	t.move(stake, against, lost)
	t.move(stake, stack, p.Stake-lost)
	t.move(against, stack, won)
	t.announce(p)
}

func (t *Table) announce(p Payment) {
	p.Reason = p.Say.String()
	t.s.Payments = appendUnshared(t.s.Payments, p)
	id, amount := "stake.pushes", p.Stake
	switch p.Outcome {
	case house.Win:
		id, amount = "stake.wins", p.Net
	case house.Lose:
		id, amount = "stake.loses", -p.Net
	}
	t.tell(Event{Kind: EventPayment, Seat: p.Seat, Wager: p.Wager, Payment: &p},
		say.New(id, "seat", p.Seat, "amount", amount, "wager", p.Wager, "game", t.rules.Game, "why", p.Say))
}

func (t *Table) tellBet(seat int, c Command) {
	t.tell(Event{Kind: EventBet, Seat: seat, Wager: c.Wager, Amount: c.Amount},
		say.New("stake.bet", "seat", seat, "amount", c.Amount, "wager", c.Wager, "game", t.rules.Game))
}

func outcomeOf(net money.Amount) house.Outcome {
	switch {
	case net > 0:
		return house.Win
	case net < 0:
		return house.Lose
	}
	return house.Push
}
