package game

import (
	"fmt"
	"slices"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/money"
)

// puntoBanco is mini-baccarat and the big table: the house banks, and both
// hands follow the chart.
type puntoBanco struct {
	Shoe passingShoe `json:"shoe"`
	// LastCoup is true during a coup that began behind the cut card.
	LastCoup bool `json:"last_coup,omitempty"`
}

func (p *puntoBanco) clone() machine { return new(*p) }

func (*puntoBanco) sides() []HandName { return []HandName{PlayerHand} }

func (*puntoBanco) spots(t *Table, verb Verb) []string {
	spots := []string{""}
	if verb == Bet || verb == Clear {
		for _, w := range t.rules.Wagers {
			spots = append(spots, w.Name)
		}
	}
	return spots
}

func (p *puntoBanco) check(t *Table, seat int, verb Verb, wager string) (terms, error) {
	playersDeal := t.rules.Dealer == house.Players
	switch {
	case verb == Bet:
		return p.checkBet(t, seat, wager)
	case verb == Deal:
		return terms{}, t.mayDeal(seat, p.Shoe.Holder)
	case verb == Pass && playersDeal:
		if err := t.during(Betting, verb); err != nil || seat == p.Shoe.Holder {
			return terms{}, err
		}
		return terms{}, refuse("seat %d does not hold the shoe, so it cannot pass it", seat)
	case verb == Turn && playersDeal:
		return terms{}, p.checkTurn(t, seat)
	case verb == Turn:
		return terms{}, refuse("at this table the dealer deals every card face up, and no player touches one")
	case verb == Draw || verb == Stand:
		return terms{}, refuse("in punto banco both hands follow the chart, so nobody says %s", verb)
	}
	return terms{}, t.notInGame(verb)
}

func (*puntoBanco) checkBet(t *Table, seat int, name string) (terms, error) {
	if err := t.during(Betting, Bet); err != nil {
		return terms{}, err
	}
	if name == "" {
		return terms{}, refuse("a bet needs a wager, as in bet %s %s", t.rules.Wagers[0].Name, t.rules.Wagers[0].Min.Short())
	}
	wager, err := t.rules.Wager(name)
	if err != nil {
		return terms{}, refuse("%v", err)
	}
	down := t.staked(seat, name)
	whyMax := "the maximum on " + name + " is " + wager.Max.Short()
	if down > 0 {
		whyMax += ", and " + down.Short() + " is down already"
	}
	limits := atLeast(max(wager.Min-down, money.Cent), "the minimum on "+name+" is "+wager.Min.Short()).atMost(wager.Max-down, whyMax)
	return t.coverable(limits, seat, 0), nil
}

func (p *puntoBanco) checkTurn(t *Table, seat int) error {
	if err := t.during(Playing, Turn); err != nil {
		return err
	}
	switch h := p.toTurn(t); {
	case h.Holder == seat:
		return nil
	case h.Name == PlayerHand && seat == t.bankerHand().Holder && len(h.Cards) == 2:
		return refuse("seat %d holds the shoe and may not turn the Player hand", seat)
	default:
		return refuse("seat %d turns %s now, not seat %d", h.Holder, faceDownPart(t, h), seat)
	}
}

func faceDownPart(t *Table, h *hand) string {
	if len(h.Cards) == 3 {
		return t.title(h.Name) + "'s third card"
	}
	return "the " + t.title(h.Name) + " hand"
}

// toTurn is the next hand with a card face down, or nil.
func (*puntoBanco) toTurn(t *Table) *hand {
	if i := slices.IndexFunc(t.s.Hands, func(h hand) bool { return h.faceDown() }); i >= 0 {
		return &t.s.Hands[i]
	}
	return nil
}

func (p *puntoBanco) do(t *Table, seat int, c Command) {
	switch c.Verb {
	case Bet:
		t.putDown(Stake{Seat: seat, Call: Bet, Wager: c.Wager, Amount: c.Amount})
		t.tell(Event{Kind: EventBet, Seat: seat, Wager: c.Wager, Amount: c.Amount}, "Seat %d bets %s on %s.", seat, c.Amount.Short(), c.Wager)
	case Pass:
		p.Shoe.pass(t)
	case Turn:
		t.turnOver(p.toTurn(t))
	case Deal:
		p.LastCoup = t.s.Shoe.AtCut(t.rules.Cut)
		p.Shoe.dealt()
		t.dealHands(seat, t.rules.Dealer == house.House, hand{Name: PlayerHand, Holder: p.playerTurner(t)}, hand{Name: BankerHand, Holder: p.Shoe.Holder})
	}
}

// playerTurner has the highest Player stake, and the lowest seat of equal ones.
func (p *puntoBanco) playerTurner(t *Table) int {
	turner, highest := 0, money.Amount(0)
	for _, s := range t.s.Seats {
		stake := t.staked(s.Number, string(coup.Player))
		if t.rules.Dealer == house.Players && s.Number != p.Shoe.Holder && stake > highest {
			turner, highest = s.Number, stake
		}
	}
	return turner
}

func (p *puntoBanco) advance(t *Table) {
	for t.s.Phase == Playing {
		// A third card is not dealt until the cards before it are up, so that it gives nothing away.
		switch h := p.toTurn(t); {
		case h == nil:
			p.followChart(t)
		case t.present(h.Holder):
			return
		default:
			t.turnOver(h)
		}
	}
	if t.rules.Dealer == house.Players {
		p.Shoe.advance(t)
	}
}

// followChart makes the next move of a coup whose cards are all up.
func (p *puntoBanco) followChart(t *Table) {
	cards := coup.Coup{Player: t.s.Hands[0].Cards, Banker: t.bankerHand().Cards}
	reasons := cards.Reasons()
	h := t.toAct()
	switch {
	case h == nil:
		p.settle(t, cards)
	case cards.Natural():
		h.Done, t.bankerHand().Done = true, true
		t.tell(Event{Kind: EventNatural}, "%s.", reasons[0])
	default:
		move, reason := t.chartMove(h), reasons[0]
		if h.Name == BankerHand {
			reason = reasons[1]
		}
		h.Done = true
		t.tell(Event{Kind: EventKind(move), Hand: h.Name}, "%s.", reason)
		if move == Draw {
			t.dealCard(h, t.rules.Dealer == house.House)
		}
	}
}

func (p *puntoBanco) settle(t *Table, cards coup.Coup) {
	t.decide(func(side Side) string { return side.Cards.Verdict() }, cards.Reasons())
	for _, stake := range t.s.Stakes {
		paid, err := t.rules.Settle(stake.Wager, stake.Amount, cards)
		if err != nil {
			// Only a stacked shoe can lack the ranks or suits that a wager needs.
			t.giveBack(stake, stake.Amount, err.Error())
			continue
		}
		if t.rules.DeferCommission && paid.Commission > 0 {
			paid.Reason += fmt.Sprintf("; %s is owed until the shoe ends", paid.Commission.Short())
		}
		t.pay(Payment{
			Seat: stake.Seat, Wager: stake.Wager, Stake: stake.Amount,
			Outcome: paid.Outcome, Net: paid.Net(), Commission: paid.Commission, Reason: paid.Reason,
		}, Account{Place: PlaceHouse}, t.rules.DeferCommission)
	}
	t.endCoup()
	if p.LastCoup {
		t.closeShoe()
	} else if t.s.Shoe.AtCut(t.rules.Cut) {
		t.tell(Event{Kind: EventCut}, "The cut card is out: the next coup is the last of the shoe.")
	}
	if t.rules.Dealer == house.Players && cards.Winner() == coup.Player {
		p.Shoe.playerWon(t)
	}
}

func (p *puntoBanco) release(_ *Table, seat int) { p.Shoe.Passed.remove(seat) }

func (p *puntoBanco) describe(t *Table, v *View) {
	v.Dealer, v.Prompt = p.Shoe.Holder, "Place your bets."
	if t.s.Phase == Playing {
		h := p.toTurn(t)
		v.Waiting, v.Prompt = []int{h.Holder}, fmt.Sprintf("Seat %d turns %s.", h.Holder, faceDownPart(t, h))
	} else if v.Dealer != 0 {
		v.Prompt += fmt.Sprintf(" Seat %d holds the shoe.", v.Dealer)
	}
}
