package game

import (
	"math"
	"slices"

	"github.com/baccarat/baccarat/money"
)

// Verb is what a seat says.
type Verb string

// The verbs of all the games.
const (
	Sit   Verb = "sit"   // take a free seat with Amount in chips
	Buy   Verb = "buy"   // buy Amount more chips
	Leave Verb = "leave" // cash out, once any coup that involves the seat is over
	Bet   Verb = "bet"   // stake Amount, on Wager where the game has wagers or sides
	Clear Verb = "clear" // take back every stake, or just the one on Wager
	Ready Verb = "ready" // finish staking, or sit the coup out
	Deal  Verb = "deal"
	Turn  Verb = "turn" // turn cards over at the big table
	Pass  Verb = "pass" // give up the shoe, the bank or the auction
	Bank  Verb = "bank" // take the bank with Amount
	Bid   Verb = "bid"  // offer Amount for the bank in banque
	Banco Verb = "banco"
	Avec  Verb = "avec"
	Draw  Verb = "draw"
	Stand Verb = "stand"
)

var verbs = []Verb{Sit, Bet, Banco, Avec, Bank, Bid, Clear, Ready, Deal, Turn, Draw, Stand, Pass, Buy, Leave}

// TakesAmount reports whether a command with this verb needs an Amount.
func (v Verb) TakesAmount() bool {
	return v == Sit || v == Buy || v == Bet || v == Bank || v == Bid
}

// Command is a verb with its arguments.
type Command struct {
	Verb Verb `json:"verb"`
	// Wager is a wager's name in punto banco, and right, left or cheval in banque.
	Wager  string       `json:"wager,omitempty"`
	Amount money.Amount `json:"amount,omitempty"`
}

// Action is a command that a seat may give now.
type Action struct {
	Verb  Verb   `json:"verb"`
	Wager string `json:"wager,omitempty"`
	// Min and Max bound the command's Amount, which is a multiple of Step. They
	// are zero for a verb that takes no amount.
	Min  money.Amount `json:"min,omitempty"`
	Max  money.Amount `json:"max,omitempty"`
	Step money.Amount `json:"step,omitempty"`
	// Stakes is what a call of banco or avec puts down.
	Stakes money.Amount `json:"stakes,omitempty"`
}

// terms are the amounts that an allowed verb may carry, and the rules behind them.
type terms struct {
	min, max, step     money.Amount
	tooLittle, tooMuch refuser
	amount             money.Amount // of a call whose size the rules fix
}

// refuser names the rule that an amount breaks.
type refuser func(money.Amount) error

func atLeast(least money.Amount, tooLittle refuser) terms {
	return terms{min: least, max: math.MaxInt64, step: money.Cent, tooLittle: tooLittle}
}

func (t terms) atMost(most money.Amount, tooMuch refuser) terms {
	if most < t.max {
		t.max, t.tooMuch = most, tooMuch
	}
	return t
}

// action rounds the bounds inward to the step.
func (t terms) action(verb Verb, wager string) Action {
	if t.step == 0 {
		return Action{Verb: verb, Wager: wager, Stakes: t.amount}
	}
	return Action{Verb: verb, Wager: wager, Min: (t.min + t.step - 1) / t.step * t.step, Max: t.max / t.step * t.step, Step: t.step}
}

func (t terms) possible() bool {
	a := t.action("", "")
	return a.Min <= a.Max
}

func (t terms) admit(c Command) error {
	switch {
	case !c.Verb.TakesAmount() && c.Amount != 0:
		return refuse("refuse.takes-no-amount", "verb", c.Verb)
	case !c.Verb.TakesAmount():
		return nil
	case c.Amount <= 0:
		return refuse("refuse.needs-amount", "verb", c.Verb)
	case c.Amount < t.min:
		return t.tooLittle(c.Amount)
	case c.Amount > t.max:
		return t.tooMuch(c.Amount)
	case c.Amount%t.step != 0:
		return refuse("refuse.odd-cents", "amount", c.Amount)
	}
	return nil
}

// check says whether a seat may use a verb now, and on what terms.
func (t *Table) check(number int, verb Verb, wager string) (terms, error) {
	s := t.seat(number)
	switch {
	case !slices.Contains(verbs, verb):
		return terms{}, refuse("refuse.unknown-verb", "verb", verb, "verbs", verbs[1:])
	case number < 1 || number > t.rules.Seats:
		return terms{}, refuse("refuse.no-such-seat", "seat", number, "seats", t.rules.Seats)
	case wager != "" && verb != Bet && verb != Banco && verb != Clear:
		return terms{}, refuse("refuse.takes-no-wager", "verb", verb, "wager", wager)
	case verb == Sit && s.Number != 0:
		return terms{}, refuse("refuse.seat-taken", "seat", number, "free", nil)
	case verb != Sit && s.Number == 0:
		return terms{}, refuse("refuse.seat-empty", "seat", number)
	case s.Leaving:
		return terms{}, refuse("refuse.leaving", "seat", number)
	}
	switch verb {
	case Sit, Buy:
		return atLeast(money.Cent, nil).atMost(money.Max-s.BuyIn, func(amount money.Amount) error {
			return refuse("refuse.buy-in-limit", "amount", amount, "max", money.Max)
		}), nil
	case Leave:
		return terms{}, nil
	case Ready:
		return terms{}, t.during(Betting)
	case Clear:
		if err := t.during(Betting); err != nil || wager == "" || t.staked(number, wager) > 0 {
			return terms{}, err
		}
		return terms{}, refuse("refuse.no-stake", "seat", number, "wager", wager)
	}
	return t.machine.check(t, number, verb, wager)
}

// during refuses a verb outside its phase.
func (t *Table) during(phase Phase) error {
	if t.s.Phase != phase {
		return errOutOfTurn
	}
	return nil
}

func notInGame(verb Verb) error { return refuse("refuse.not-in-game", "verb", verb) }
