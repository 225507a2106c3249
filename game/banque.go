package game

import (
	"slices"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/say"
)

// banque is the game à deux tableaux: an auctioned bank plays one hand against two.
type banque struct {
	Auction auction `json:"auction"`
	// Dealt is true once this bank has played a coup.
	Dealt bool `json:"dealt,omitempty"`
	// From is where the search for each side's holder starts: right, then left.
	From [2]int `json:"from"`
}

var banqueWagers = []string{string(RightHand), string(LeftHand), Cheval}

func (b *banque) clone() machine { return new(*b) }

func (*banque) sides() []HandName { return []HandName{RightHand, LeftHand} }

func (*banque) spots(_ *Table, verb Verb) []string {
	switch verb {
	case Bet, Banco:
		return banqueWagers
	case Clear:
		return append([]string{""}, banqueWagers...)
	}
	return noWager
}

func (b *banque) check(t *Table, seat int, verb Verb, wager string) (terms, error) {
	switch verb {
	case Bet, Banco:
		if !slices.Contains(banqueWagers, wager) {
			return terms{}, notASide(verb, wager)
		}
		return t.checkCall(seat, verb, wager)
	case Deal:
		return terms{}, t.checkBankDeal(seat)
	case Draw, Stand:
		return terms{}, t.checkChoice(seat, verb)
	case Bank:
		return terms{}, refuse("refuse.bank-is-auctioned")
	case Pass:
		if t.s.Phase == Betting {
			return terms{}, b.checkPass(t, seat)
		}
		return b.Auction.check(t, seat, verb)
	case Bid:
		return b.Auction.check(t, seat, verb)
	}
	return terms{}, notInGame(verb)
}

func (b *banque) checkPass(t *Table, seat int) error {
	switch {
	case b.Auction.Skipped.has(seat):
		return nil
	case seat != t.s.Banker:
		return refuse("refuse.not-banker", "banker", t.s.Banker, "game", t.rules.Game)
	case !b.Dealt && len(t.s.Stakes) > 0 && t.s.ShoeOpen:
		return refuse("refuse.must-deal-first")
	}
	return nil
}

func (b *banque) do(t *Table, seat int, c Command) {
	switch c.Verb {
	case Bid:
		b.Auction.bid(t, seat, c.Amount)
	case Pass:
		t.tell(Event{Kind: EventPass, Seat: seat}, say.New("seat.passes", "seat", seat))
		if seat == t.s.Banker {
			b.endBank(t, say.New("why.banker-passes"))
		} else {
			b.Auction.pass(seat)
		}
	case Deal:
		b.Dealt, b.Auction = true, auction{}
		t.acceptStakes(0)
		t.dealPrivately(seat, b.sideHand(t, 0), b.sideHand(t, 1), hand{Name: BankerHand, Holder: t.s.Banker})
	case Draw, Stand:
		t.choose(c.Verb)
	default:
		t.call(seat, c)
	}
}

// SideOf is the side of a banque table that a seat is on: odd seats are on the right.
func SideOf(seat int) HandName {
	if seat%2 == 1 {
		return RightHand
	}
	return LeftHand
}

// sideHand gives a side to a punter who sits there and has a stake on it.
func (b *banque) sideHand(t *Table, side int) hand {
	name := b.sides()[side]
	holder := t.firstFrom(b.From[side], func(s *seat) bool { return SideOf(s.Number) == name && t.holdsStake(s.Number, name) })
	if holder != 0 {
		b.From[side] = holder
	}
	return hand{Name: name, Holder: holder}
}

func (b *banque) advance(t *Table) {
	if result := t.playOn(); result != nil {
		for i, side := range result.Sides {
			if holder := t.s.Hands[i].Holder; side.Winner == coup.Banker && holder != 0 {
				b.From[i] = holder + 1
			}
		}
		t.settleBank(result)
	}
	if t.s.Phase == Betting && b.Dealt {
		if !t.s.ShoeOpen {
			b.endBank(t, say.New("why.shoe-finished"))
		} else if t.s.Bank < t.rules.MinBank {
			b.endBank(t, say.New("why.bank-too-small", "min", t.rules.MinBank))
		}
	}
	if t.s.Banker == 0 {
		b.Auction.advance(t)
	}
}

func (b *banque) endBank(t *Table, why say.Phrase) {
	*b = banque{}
	t.closeBank(why)
}

func (b *banque) release(t *Table, seat int) {
	if seat == t.s.Banker {
		b.endBank(t, say.New("why.banker-leaves"))
	}
	b.Auction.release(t, seat)
}

func (b *banque) describe(t *Table, v *View) {
	if t.s.Phase == Auction {
		b.Auction.describe(t, v)
	} else {
		t.describeBank(v)
	}
}
