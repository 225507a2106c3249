package game

import (
	"slices"

	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/say"
)

type seat struct {
	Number  int          `json:"seat"`
	Stack   money.Amount `json:"stack"`
	Owed    money.Amount `json:"owed,omitempty"`
	BuyIn   money.Amount `json:"buy_in"`
	Ready   bool         `json:"ready,omitempty"`
	Leaving bool         `json:"leaving,omitempty"`
}

// seatSet is a set of seat numbers that copies by value.
type seatSet uint32

func (s seatSet) has(seat int) bool { return s>>uint(seat)&1 == 1 }

func (s *seatSet) add(seat int) { *s |= 1 << uint(seat) }

func (s *seatSet) remove(seat int) { *s &^= 1 << uint(seat) }

// seat returns an occupied seat, or else a blank one whose Number is 0.
func (t *Table) seat(number int) *seat {
	for i := range t.s.Seats {
		if t.s.Seats[i].Number == number {
			return &t.s.Seats[i]
		}
	}
	return &seat{}
}

// present reports whether somebody sits there and is staying.
func (t *Table) present(number int) bool {
	s := t.seat(number)
	return s.Number != 0 && !s.Leaving
}

// distance is how far seat to lies past seat from, going up and wrapping round.
func (t *Table) distance(from, to int) int {
	return ((to-from)%t.rules.Seats + t.rules.Seats) % t.rules.Seats
}

// firstFrom returns the first present seat that fits, starting at from itself
// and wrapping round, or 0.
func (t *Table) firstFrom(from int, fits func(*seat) bool) int {
	for step := range t.rules.Seats {
		number := t.distance(1, max(from, 1)+step) + 1
		if t.present(number) && fits(t.seat(number)) {
			return number
		}
	}
	return 0
}

// doAtSeat carries out the verbs that are the same in every game, and reports
// whether the command was one of them.
func (t *Table) doAtSeat(number int, c Command) bool {
	said := Event{Kind: EventKind(c.Verb), Seat: number, Wager: c.Wager, Amount: c.Amount}
	switch c.Verb {
	case Sit:
		t.s.Seats = append(t.s.Seats, seat{Number: number})
		slices.SortFunc(t.s.Seats, func(a, b seat) int { return a.Number - b.Number })
		t.buy(number, c.Amount)
		t.tell(said, say.New("seat.sits", "seat", number, "amount", c.Amount))
	case Buy:
		t.buy(number, c.Amount)
		t.tell(said, say.New("seat.buys", "seat", number, "amount", c.Amount))
	case Ready:
		t.seat(number).Ready = true
		t.tell(said, say.New("seat.ready", "seat", number))
	case Clear:
		t.seat(number).Ready = false
		said.Amount = t.takeBack(number, c.Wager)
		t.tell(said, say.New("stake.cleared", "seat", number, "amount", said.Amount))
	case Leave:
		t.seat(number).Leaving = true
		if t.involved(number) {
			t.tell(said, say.New("seat.leaves-in-coup", "seat", number))
		} else {
			t.tell(said, say.New("seat.leaves", "seat", number))
		}
	default:
		return false
	}
	return true
}

func (t *Table) buy(number int, amount money.Amount) {
	t.seat(number).BuyIn += amount
	t.move(Account{PlacePocket, number}, Account{PlaceStack, number}, amount)
}

// involved reports whether a seat has a stake or a hand in the coup under way.
func (t *Table) involved(number int) bool {
	return t.s.Phase == Playing &&
		(t.staked(number, "") > 0 || slices.ContainsFunc(t.s.Hands, func(h hand) bool { return h.Holder == number }))
}

// cashOutLeavers frees the seats that may now go, and reports whether there were any.
func (t *Table) cashOutLeavers() bool {
	found := false
	for _, s := range slices.Clone(t.s.Seats) {
		if s.Leaving && !t.involved(s.Number) {
			t.cashOut(s.Number)
			found = true
		}
	}
	return found
}

func (t *Table) cashOut(number int) {
	t.machine.release(t, number)
	if amount := t.takeBack(number, ""); amount > 0 {
		t.tell(Event{Kind: EventReturn, Seat: number, Amount: amount}, say.New("stake.unplayed", "seat", number, "amount", amount))
	}
	t.collectCommission(number)
	chips := t.seat(number).Stack
	t.move(Account{PlaceStack, number}, Account{PlacePocket, number}, chips)
	t.s.Seats = slices.DeleteFunc(t.s.Seats, func(s seat) bool { return s.Number == number })
	t.tell(Event{Kind: EventCashOut, Seat: number, Amount: chips}, say.New("seat.cashes-out", "seat", number, "amount", chips))
}

func (t *Table) collectCommission(number int) {
	s := t.seat(number)
	if owed := s.Owed; owed > 0 {
		s.Owed = 0
		t.move(Account{PlaceStack, number}, Account{Place: PlaceHouse}, owed)
		t.tell(Event{Kind: EventCommission, Seat: number, Amount: owed}, say.New("seat.pays-commission", "seat", number, "amount", owed))
	}
}

// openBetting asks every seat afresh whether it is ready.
func (t *Table) openBetting() {
	t.s.Phase = Betting
	for i := range t.s.Seats {
		t.s.Seats[i].Ready = false
	}
}
