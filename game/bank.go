package game

import (
	"cmp"
	"slices"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/say"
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

func (t *Table) atLeastABank() terms {
	return atLeast(t.rules.MinBank, func(amount money.Amount) error {
		return refuse("refuse.bank-too-small", "amount", amount, "min", t.rules.MinBank)
	})
}

// bankTerms bound a new bank by the seat's chips.
func (t *Table) bankTerms(seat int, limits terms) terms {
	return t.coverable(limits.atMost(money.Max, func(amount money.Amount) error {
		return refuse("refuse.bank-too-large", "amount", amount, "max", money.Max)
	}), seat, 0)
}

func (t *Table) openBank(seat int, amount money.Amount) {
	t.s.Banker = seat
	t.move(Account{PlaceStack, seat}, Account{Place: PlaceBank}, amount)
	t.openBetting()
	t.tell(Event{Kind: EventBankBegin, Seat: seat, Amount: amount}, say.New("bank.begins", "seat", seat, "amount", amount))
}

func (t *Table) closeBank(why say.Phrase) {
	t.giveBackAll(say.New("why.bank-ended"))
	seat, amount := t.s.Banker, t.s.Bank
	t.s.Banker = 0
	t.move(Account{Place: PlaceBank}, Account{PlaceStack, seat}, amount)
	t.tell(Event{Kind: EventBankEnd, Seat: seat, Amount: amount}, say.New("bank.ends", "seat", seat, "amount", amount, "why", why))
}

// checkCall validates a bet, banco or avec, which replaces the seat's earlier call.
func (t *Table) checkCall(seat int, verb Verb, wager string) (terms, error) {
	if err := t.during(Betting); err != nil {
		return terms{}, err
	}
	if seat == t.s.Banker {
		return terms{}, refuse("refuse.own-bank", "seat", seat)
	}
	most := cmp.Or(t.rules.MaxStake, money.Max)
	limits := atLeast(t.rules.MinStake, func(amount money.Amount) error {
		return refuse("refuse.below-minimum", "amount", amount, "wager", nil, "min", t.rules.MinStake)
	}).atMost(most, func(amount money.Amount) error {
		return refuse("refuse.above-maximum", "amount", amount, "wager", nil, "max", most, "down", nil)
	})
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
		return terms{}, refuse("refuse.call-too-large", "verb", verb, "why", t.why(limits.tooMuch(amount), verb))
	}
	return terms{amount: amount}, nil
}

func (t *Table) call(seat int, c Command) {
	if earlier := t.takeBack(seat, ""); earlier > 0 {
		t.tell(Event{Kind: EventClear, Seat: seat, Amount: earlier}, say.New("stake.replaced", "seat", seat, "amount", earlier))
	}
	t.putDown(Stake{Seat: seat, Call: c.Verb, Wager: c.Wager, Amount: c.Amount})
	said := Event{Kind: EventKind(c.Verb), Seat: seat, Wager: c.Wager, Amount: c.Amount}
	switch c.Verb {
	case Banco:
		t.tell(said, say.New("stake.banco", "seat", seat, "amount", c.Amount, "wager", c.Wager, "game", t.rules.Game))
	case Avec:
		t.tell(said, say.New("stake.avec", "seat", seat, "amount", c.Amount))
	default:
		t.tellBet(seat, c)
	}
}

func (t *Table) checkBankDeal(seat int) error {
	if err := t.mayDeal(seat, t.s.Banker); err != nil || len(t.s.Stakes) > 0 {
		return err
	}
	return refuse("refuse.no-stakes")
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
			t.giveBack(stake, stake.Amount-taken, say.New("why.bank-covered"))
		}
		// A cent that a stake à cheval leaves over is not offered to the next seat.
		if open -= taken; taken < stake.Amount || stake.Call == Banco {
			open = 0
		}
	}
}

func (t *Table) accept(stake Stake, taken money.Amount, suivi, contested bool) {
	id := "stake.accepted"
	switch {
	case suivi:
		id = "stake.suivi"
	case stake.Call == Banco && contested:
		id = "stake.prime"
	case taken < stake.Amount:
		id = "stake.trimmed"
	}
	stake.Amount = taken
	t.s.Stakes = append(t.s.Stakes, stake)
	t.tell(Event{Kind: EventAccept, Seat: stake.Seat, Wager: stake.Wager, Amount: taken}, say.New(id, "seat", stake.Seat, "amount", taken, "wager", stake.Wager))
}

// settleBank pays every side at evens, takes the cagnotte, and ends the coup.
func (t *Table) settleBank(result *Result) {
	bank := Account{Place: PlaceBank}
	if t.s.Banker == 0 {
		bank.Place = PlaceHouse
	}
	banker := Payment{Seat: t.s.Banker, Wager: BankWager, Say: say.New("pay.bank")}
	for _, stake := range t.s.Stakes {
		p := punterPayment(stake, result)
		t.pay(p, bank, false)
		banker.Stake += stake.Amount
		banker.Net -= p.Net
	}
	if t.s.Banker != 0 {
		banker.Outcome, banker.Commission = outcomeOf(banker.Net), t.rules.Cagnotte.Of(banker.Net, money.Cent)
		if banker.Net == 0 {
			banker.Say = say.New("pay.bank-even")
		} else if banker.Commission > 0 {
			banker.Say = say.New("pay.cagnotte", "won", banker.Net, "rate", t.rules.Cagnotte)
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

func punterPayment(stake Stake, result *Result) Payment {
	p := Payment{Seat: stake.Seat, Wager: stake.Wager, Stake: stake.Amount}
	var reasons []say.Phrase
	for _, side := range result.Sides {
		share := stake.share(side.Name)
		if share == 0 {
			continue
		}
		reasons = append(reasons, say.New("pay.side", "side", side.Name, "winner", side.Winner))
		switch side.Winner {
		case coup.Player:
			p.Net += share
		case coup.Banker:
			p.Net -= share
		}
	}
	p.Outcome, p.Say = outcomeOf(p.Net), say.New("pay.sides", "sides", reasons)
	return p
}

// describeBank says what a table with a banker, or the house's bank, waits for.
func (t *Table) describeBank(v *View) {
	v.Dealer = t.s.Banker
	switch {
	case t.s.Phase == Playing:
		t.describeChoice(v)
	case t.s.Banker == 0:
		v.PromptSay = say.New("prompt.bet-against-house")
	default:
		v.PromptSay = say.New("prompt.bet-against-bank", "banker", t.s.Banker, "bank", t.s.Bank)
	}
}

func (t *Table) noBankerPrompt() say.Phrase {
	return say.New("prompt.no-banker", "min", t.rules.MinBank)
}

func notASide(verb Verb, wager string) error {
	if wager == "" {
		return refuse("refuse.needs-side", "verb", verb)
	}
	return refuse("refuse.unknown-side", "wager", wager)
}
