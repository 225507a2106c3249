package sim

import (
	"context"

	"github.com/baccarat/baccarat/internal/dealer"
	"github.com/baccarat/baccarat/internal/ending"
	"github.com/baccarat/baccarat/money"
)

// progressive plays a built-in system. It goes over a shoe three times, for the
// outcomes, the stakes and the money, because three short loops with no calls in
// them take half the time of one.
type progressive struct {
	setup       *setup
	progression progression
	lastWinner  ending.Winner

	coups    int // in the latest play
	bets     [dealer.MostCoups]bet
	outcomes [dealer.MostCoups]dealer.Outcome
	units    [dealer.MostCoups]int64
	// A system asks for the same few stakes again and again, and rounding their
	// wins takes divisions and branches, so the latest receipts are kept.
	receipts [1 << receiptBits]receipt
}

// bet is the last winner, which chose the wager, and below it the line that paid.
type bet uint16

func (b *progressive) wagerOf(bet bet) *dealer.Wager { return b.setup.after[bet>>8] }

func (b *progressive) sit() { b.progression.start() }

func (b *progressive) newShoe() { b.lastWinner = ending.Tie }

func (b *progressive) backed() []*dealer.Wager {
	if w := b.wagerOf(b.bets[b.coups-1]); w != nil {
		return []*dealer.Wager{w}
	}
	return nil
}

func (b *progressive) play(_ context.Context, p *purse, coups dealer.Coups) error {
	b.coups = len(coups.Endings)
	b.judge(coups.Endings)
	b.judgeCards(&coups)
	b.progression.play(b.outcomes[:b.coups], b.units[:b.coups])
	for done := 0; done < b.coups && !p.decided(b.setup); {
		if done += b.payKnown(p, done); done < b.coups && !p.decided(b.setup) {
			p.settle(b.newReceipt(done, p.chips))
			done++
		}
	}
	return nil
}

// judge fills bets and outcomes.
func (b *progressive) judge(endings []ending.Ending) {
	bets, outcomes := b.bets[:len(endings)], b.outcomes[:len(endings)]
	if w := b.setup.after[ending.Tie]; w != nil { // the wager is fixed
		for i, e := range endings {
			line := w.Line(e)
			bets[i], outcomes[i] = bet(line), w.Outcome(line)
		}
		return
	}
	last, chart := b.lastWinner, ending.TheChart()
	for i, e := range endings {
		bets[i], outcomes[i] = bet(last)<<8, dealer.Pushed
		if w := b.setup.after[last]; w != nil {
			bets[i] |= bet(w.Line(e))
			outcomes[i] = w.Outcome(w.Line(e))
		}
		last = lastWinnerAfter[last][chart.Winner[e.Totals()]]
	}
	b.lastWinner = last
}

// judgeCards judges again the stakes that an ending cannot decide. A loop of its own keeps calls out of the others.
func (b *progressive) judgeCards(coups *dealer.Coups) {
	for i := range coups.Deals {
		if w := b.wagerOf(b.bets[i]); w != nil && w.NeedsCards {
			line := w.LineOf(coups, i)
			b.bets[i], b.outcomes[i] = b.bets[i]&^0xff|bet(line), w.Outcome(line)
		}
	}
}

// lastWinnerAfter is indexed by the last winner and a coup's own. A tie changes nothing.
var lastWinnerAfter = [len(ending.Winners)][len(ending.Winners)]ending.Winner{
	ending.PlayerWins: {ending.PlayerWins, ending.BankerWins, ending.PlayerWins},
	ending.BankerWins: {ending.PlayerWins, ending.BankerWins, ending.BankerWins},
	ending.Tie:        {ending.PlayerWins, ending.BankerWins, ending.Tie},
}

// receipt is the payment for so many units on a bet, where the chips cover them.
type receipt struct {
	key uint64
	dealer.Payment
}

const (
	receiptBits = 9
	golden      = 0x9e3779b97f4a7c15 // 2^64 over the golden ratio, which spreads keys well
)

func (b *progressive) receiptFor(units int64, bet bet) (*receipt, uint64) {
	key := uint64(units)<<16 | uint64(bet)
	return &b.receipts[key*golden>>(64-receiptBits)], key
}

// payKnown settles coups from the first on, for as long as it has their receipts
// and the session lasts. It returns how many.
func (b *progressive) payKnown(p *purse, first int) int {
	units, bets := b.units[first:b.coups], b.bets[first:b.coups]
	track, minimum, goal := p.track, b.setup.minimum, b.setup.goal
	var sum dealer.Payment
	n := 0
	for ; n < len(units) && track.chips >= minimum && track.chips < goal; n++ {
		r, key := b.receiptFor(units[n], bets[n])
		if r.key != key || r.Staked > track.chips {
			break
		}
		track, sum = track.after(r.Net), sum.Plus(r.Payment)
	}
	p.track = track
	p.count(n, sum)
	return n
}

// newReceipt settles one coup by the rules.
func (b *progressive) newReceipt(coup int, chips money.Amount) dealer.Payment {
	units, bet := b.units[coup], b.bets[coup]
	var paid dealer.Payment
	if w := b.wagerOf(bet); w != nil {
		stake := w.Max
		if money.Amount(units) <= w.Max/b.setup.Unit {
			stake = money.Amount(units) * b.setup.Unit
		}
		if paid = w.Pay(min(stake, chips), uint8(bet)); stake > chips {
			return paid
		}
	}
	r, key := b.receiptFor(units, bet)
	*r = receipt{key, paid}
	return paid
}
