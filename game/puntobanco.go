package game

import (
	"slices"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/say"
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
	if verb != Bet && verb != Clear {
		return noWager
	}
	spots := make([]string, 1, 1+len(t.rules.Wagers))
	for _, w := range t.rules.Wagers {
		spots = append(spots, w.Name)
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
		if err := t.during(Betting); err != nil || seat == p.Shoe.Holder {
			return terms{}, err
		}
		return terms{}, refuse("refuse.not-holder", "seat", seat)
	case verb == Turn && playersDeal:
		return terms{}, p.checkTurn(t, seat)
	case verb == Turn:
		return terms{}, refuse("refuse.dealt-face-up")
	case verb == Draw || verb == Stand:
		return terms{}, refuse("refuse.chart-only", "verb", verb)
	}
	return terms{}, notInGame(verb)
}

func (*puntoBanco) checkBet(t *Table, seat int, name string) (terms, error) {
	if err := t.during(Betting); err != nil {
		return terms{}, err
	}
	if name == "" {
		return terms{}, refuse("refuse.needs-wager", "wager", t.rules.Wagers[0].Name, "min", t.rules.Wagers[0].Min)
	}
	wager, err := t.rules.Wager(name)
	if err != nil {
		return terms{}, err
	}
	down := t.staked(seat, name)
	limits := atLeast(max(wager.Min-down, money.Cent), func(amount money.Amount) error {
		return refuse("refuse.below-minimum", "amount", amount, "wager", name, "min", wager.Min)
	}).atMost(wager.Max-down, func(amount money.Amount) error {
		return refuse("refuse.above-maximum", "amount", amount, "wager", name, "max", wager.Max, "down", down)
	})
	return t.coverable(limits, seat, 0), nil
}

func (p *puntoBanco) checkTurn(t *Table, seat int) error {
	if err := t.during(Playing); err != nil {
		return err
	}
	switch h := p.toTurn(t); {
	case h.Holder == seat:
		return nil
	case h.Name == PlayerHand && seat == t.bankerHand().Holder && len(h.Cards) == 2:
		return refuse("refuse.dealer-turns", "seat", seat)
	default:
		return refuse("refuse.not-turner", "seat", seat, "holder", h.Holder, "hand", h.Name, "cards", len(h.Cards))
	}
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
		t.tellBet(seat, c)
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
	h := t.toAct()
	if h == nil {
		p.settle(t, cards)
		return
	}
	for d := range cards.Decisions() {
		if h.Name == HandName(d.Hand) {
			h.Done = true
			if t.tell(Event{Kind: EventKind(moveOf(d.Draws())), Hand: h.Name}, d.Say()); d.Draws() {
				t.dealCard(h, t.rules.Dealer == house.House)
			}
			return
		}
	}
	h.Done, t.bankerHand().Done = true, true
	t.tell(Event{Kind: EventNatural}, cards.SayReasons()[0])
}

func (p *puntoBanco) settle(t *Table, cards coup.Coup) {
	t.decide(func([]Side) say.Phrase { return cards.SayVerdict() }, cards.SayReasons())
	for _, stake := range t.s.Stakes {
		paid, err := t.rules.Settle(stake.Wager, stake.Amount, cards)
		if err != nil {
			// Only a stacked shoe can lack the ranks or suits that a wager needs.
			t.giveBack(stake, stake.Amount, say.Of(err))
			continue
		}
		if t.rules.DeferCommission && paid.Commission > 0 {
			paid.Say = say.New("pay.deferred", "reason", paid.Say, "owed", paid.Commission)
		}
		t.pay(Payment{
			Seat: stake.Seat, Wager: stake.Wager, Stake: stake.Amount,
			Outcome: paid.Outcome, Net: paid.Net(), Commission: paid.Commission, Say: paid.Say,
		}, Account{Place: PlaceHouse}, t.rules.DeferCommission)
	}
	t.endCoup()
	if p.LastCoup {
		t.closeShoe()
	} else if t.s.Shoe.AtCut(t.rules.Cut) {
		t.tell(Event{Kind: EventCut}, say.New("shoe.cut"))
	}
	if t.rules.Dealer == house.Players && cards.Winner() == coup.Player {
		p.Shoe.playerWon(t)
	}
}

func (p *puntoBanco) release(_ *Table, seat int) { p.Shoe.Passed.remove(seat) }

func (p *puntoBanco) describe(t *Table, v *View) {
	v.Dealer = p.Shoe.Holder
	if t.s.Phase != Playing {
		v.PromptSay = say.New("prompt.bet", "dealer", v.Dealer)
		return
	}
	h := p.toTurn(t)
	v.Waiting, v.PromptSay = []int{h.Holder}, say.New("prompt.turn", "seat", h.Holder, "hand", h.Name, "cards", len(h.Cards))
}
