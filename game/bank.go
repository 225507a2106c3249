package game

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/money"
)

// This file is the bank, and the stakes against it, that chemin de fer and banque share.

// Cheval is the wager in banque that puts half the stake on each side. The other
// two are named after [RightHand] and [LeftHand].
const Cheval = "cheval"

// share is the part of a stake that lies on a side.
func (s Stake) share(side HandName) money.Amount {
	switch s.Wager {
	case "", string(side):
		return s.Amount
	case Cheval:
		return s.Amount / 2
	}
	return 0
}

// stepOf is the unit of a stake, which à cheval must split in two.
func stepOf(wager string) money.Amount {
	if wager == Cheval {
		return 2 * money.Cent
	}
	return money.Cent
}

// bankTerms bound a new bank by the seat's chips.
func (t *Table) bankTerms(seat int, least money.Amount, why string) terms {
	return t.coverable(atLeast(least, why).atMost(money.Max, "a bank is at most "+money.Max.Short()), seat, 0)
}

func (t *Table) openBank(seat int, amount money.Amount) {
	t.s.Banker = seat
	t.move(Account{PlaceStack, seat}, Account{Place: PlaceBank}, amount)
	t.openBetting()
	t.tell(Event{Kind: EventBankBegin, Seat: seat, Amount: amount}, "Seat %d is the banker, with a bank of %s.", seat, amount.Short())
}

func (t *Table) closeBank(why string) {
	t.giveBackAll("the bank has ended")
	seat, amount := t.s.Banker, t.s.Bank
	t.s.Banker = 0
	t.move(Account{Place: PlaceBank}, Account{PlaceStack, seat}, amount)
	left := fmt.Sprintf("Seat %d takes the %s in it", seat, amount.Short())
	if amount == 0 {
		left = "Nothing is left in it"
	}
	t.tell(Event{Kind: EventBankEnd, Seat: seat, Amount: amount}, "The bank ends, because %s. %s.", why, left)
}

// checkCall validates a bet, banco or avec, which replaces the seat's earlier call.
func (t *Table) checkCall(seat int, verb Verb, wager string) (terms, error) {
	if err := t.during(Betting, verb); err != nil {
		return terms{}, err
	}
	if seat == t.s.Banker {
		return terms{}, refuse("seat %d is the banker and may not stake against its own bank", seat)
	}
	most := cmp.Or(t.rules.MaxStake, money.Max)
	limits := atLeast(t.rules.MinStake, "the smallest stake is "+t.rules.MinStake.Short()).atMost(most, "the largest stake is "+most.Short())
	limits = t.coverable(limits, seat, t.staked(seat, ""))
	limits.step = stepOf(wager)
	if verb == Bet {
		return limits, nil
	}
	amount := t.s.Bank / limits.step * limits.step
	if verb == Avec {
		amount = t.s.Bank / 2
	}
	if amount > limits.max {
		return terms{}, refuse("%s stakes %s, and %s", verb, amount.Short(), limits.whyMax)
	}
	return terms{amount: amount}, nil
}

func (t *Table) call(seat int, c Command) {
	if earlier := t.takeBack(seat, ""); earlier > 0 {
		t.tell(Event{Kind: EventClear, Seat: seat, Amount: earlier}, "Seat %d takes back %s for a new call.", seat, earlier.Short())
	}
	t.putDown(Stake{Seat: seat, Call: c.Verb, Wager: c.Wager, Amount: c.Amount})
	said := Event{Kind: EventKind(c.Verb), Seat: seat, Wager: c.Wager, Amount: c.Amount}
	where := t.where(c.Wager)
	if c.Wager == Cheval {
		where += " (half on each side)"
	}
	switch c.Verb {
	case Banco:
		t.tell(said, "Seat %d calls banco%s: the whole bank of %s, alone.", seat, where, c.Amount.Short())
	case Avec:
		t.tell(said, "Seat %d calls avec la table: %s, half the bank, with the others filling the rest.", seat, c.Amount.Short())
	default:
		t.tell(said, "Seat %d bets %s%s.", seat, c.Amount.Short(), where)
	}
}

func (t *Table) checkBankDeal(seat int) error {
	if err := t.mayDeal(seat, t.s.Banker); err != nil || len(t.s.Stakes) > 0 {
		return err
	}
	return refuse("a deal needs at least one stake")
}

// acceptStakes keeps the stakes that cover the bank, in their order of priority:
// suivi, banco, avec, bets, and each kind in seat order after the banker.
func (t *Table) acceptStakes(suivi int) {
	rank := func(s Stake) int {
		if s.Call == Banco && s.Seat == suivi {
			return -1
		}
		return slices.Index([]Verb{Banco, Avec, Bet}, s.Call)
	}
	calls := t.s.Stakes
	slices.SortFunc(calls, func(a, b Stake) int {
		return cmp.Or(rank(a)-rank(b), t.distance(t.s.Banker+1, a.Seat)-t.distance(t.s.Banker+1, b.Seat))
	})
	if t.rules.Bank == house.House {
		return
	}
	t.s.Stakes = nil
	open := t.s.Bank
	for i, stake := range calls {
		taken := min(stake.Amount, open/stepOf(stake.Wager)*stepOf(stake.Wager))
		if taken > 0 {
			t.accept(stake, taken, rank(stake) < 0, i+1 < len(calls) && calls[i+1].Call == Banco)
		}
		if taken < stake.Amount {
			t.giveBack(stake, stake.Amount-taken, "the bank is covered")
		}
		// A cent that a stake à cheval leaves over is not offered to the next seat.
		if open -= taken; taken < stake.Amount || stake.Call == Banco {
			open = 0
		}
	}
}

func (t *Table) accept(stake Stake, taken money.Amount, suivi, contested bool) {
	note := ""
	switch {
	case suivi:
		note = ", as banco suivi: the loser of the last banco may follow it before anyone else"
	case stake.Call == Banco && contested:
		note = ", as banco prime: the first banco after the banker comes first"
	case taken < stake.Amount:
		note = ", trimmed to what the bank can cover"
	case stake.Wager == Cheval:
		note = ", which is half on each side"
	}
	stake.Amount = taken
	t.s.Stakes = append(t.s.Stakes, stake)
	t.tell(Event{Kind: EventAccept, Seat: stake.Seat, Wager: stake.Wager, Amount: taken}, "Seat %d plays for %s%s%s.", stake.Seat, taken.Short(), t.where(stake.Wager), note)
}

// settleBank pays every side at evens, takes the cagnotte, and ends the coup.
func (t *Table) settleBank(result *Result) {
	bank := Account{Place: PlaceBank}
	if t.s.Banker == 0 {
		bank.Place = PlaceHouse
	}
	banker := Payment{Seat: t.s.Banker, Wager: BankWager, Reason: "the bank pays and collects at 1:1"}
	for _, stake := range t.s.Stakes {
		p := t.punterPayment(stake, result)
		t.pay(p, bank, false)
		banker.Stake += stake.Amount
		banker.Net -= p.Net
	}
	if t.s.Banker != 0 {
		banker.Outcome, banker.Commission = outcomeOf(banker.Net), t.rules.Cagnotte.Of(banker.Net, money.Cent)
		if banker.Net == 0 {
			banker.Reason = "that much was at risk, and the bank stays as it was"
		} else if banker.Commission > 0 {
			banker.Reason = fmt.Sprintf("%s less the cagnotte, the house's %s of what the bank wins", banker.Net.Short(), t.rules.Cagnotte)
		}
		banker.Net -= banker.Commission
		t.move(bank, Account{Place: PlaceHouse}, banker.Commission)
		t.announce(banker)
	}
	t.endCoup()
	if t.s.Shoe.AtCut(t.rules.Cut) {
		t.closeShoe()
	}
}

func (t *Table) punterPayment(stake Stake, result *Result) Payment {
	p := Payment{Seat: stake.Seat, Wager: stake.Wager, Stake: stake.Amount}
	var reasons []string
	for _, side := range result.Sides {
		share, title := stake.share(side.Name), t.title(side.Name)
		switch {
		case share == 0:
		case side.Winner == coup.Player:
			p.Net += share
			reasons = append(reasons, title+" wins, which pays 1:1")
		case side.Winner == coup.Banker:
			p.Net -= share
			reasons = append(reasons, "the banker beats "+title)
		default:
			reasons = append(reasons, title+" ties, which is a push")
		}
	}
	p.Outcome, p.Reason = outcomeOf(p.Net), strings.Join(reasons, "; ")
	return p
}

// describeBank says what a table with a banker, or the house's bank, waits for.
func (t *Table) describeBank(v *View) {
	v.Dealer = t.s.Banker
	switch {
	case t.s.Phase == Playing:
		t.describeChoice(v)
	case t.s.Banker == 0:
		v.Prompt = "Place your bets against the house."
	default:
		v.Prompt = fmt.Sprintf("Place your bets against seat %d's bank of %s.", t.s.Banker, t.s.Bank.Short())
	}
}

func (t *Table) noBankerPrompt() string {
	return "The table waits for a seat with " + t.rules.MinBank.Short() + " to bank."
}

func notASide(verb Verb, wager string) error {
	if wager == "" {
		return refuse("%s needs a side: right, left or cheval", verb)
	}
	return refuse("%s is not a side; the sides are right, left and cheval", text.Quote(wager))
}
