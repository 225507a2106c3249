package sim

import (
	"context"

	"github.com/baccarat/baccarat/internal/dealer"
	"github.com/baccarat/baccarat/internal/ending"
	"github.com/baccarat/baccarat/money"
)

// progressive plays a progression. It goes over a shoe three times, for the
// outcomes, the stakes and the money, because three short loops with no calls in
// them take half the time of one.
type progressive struct {
	terms       *terms
	progression progression
	state       uint16 // of the pattern

	coups    int // in the latest play
	bets     [dealer.MostCoups]bet
	outcomes [dealer.MostCoups]dealer.Outcome
	steps    [dealer.MostCoups]int64
	receipts receipts // by step, where the chips cover its stake
}

func (b *progressive) wagerOf(bet bet) *dealer.Wager { return b.terms.pattern.wagers[bet>>8] }

func (b *progressive) sit() { b.progression.start() }

func (b *progressive) newShoe(shoe) { b.state = 0 }

func (b *progressive) backed() []*dealer.Wager {
	if w := b.wagerOf(b.bets[b.coups-1]); w != sitOut {
		return []*dealer.Wager{w}
	}
	return nil
}

func (b *progressive) play(_ context.Context, p *purse, coups dealer.Coups) error {
	b.coups = len(coups.Endings)
	b.judge(coups.Endings)
	b.judgeCards(&coups)
	b.progression.play(b.outcomes[:b.coups], b.steps[:b.coups])
	for done := 0; done < b.coups && !p.decided(b.terms); {
		if done += b.payKnown(p, done); done < b.coups && !p.decided(b.terms) {
			p.settle(b.newReceipt(done, p.chips))
			done++
		}
	}
	return nil
}

// judge fills bets and outcomes.
func (b *progressive) judge(endings []ending.Ending) {
	bets, outcomes := b.bets[:len(endings)], b.outcomes[:len(endings)]
	pattern := b.terms.pattern
	if pattern.fixed() {
		w := pattern.wagers[1]
		for i, e := range endings {
			line := w.Line(e)
			bets[i], outcomes[i] = 1<<8|bet(line), w.Outcome(line)
		}
		return
	}
	at, chart := b.state, ending.TheChart()
	for i, e := range endings {
		state := &pattern.states[at]
		w := pattern.wagers[state.wager]
		line := w.Line(e)
		bets[i], outcomes[i] = bet(state.wager)<<8|bet(line), w.Outcome(line)
		at = state.next[chart.Winner[e.Totals()]%4]
	}
	b.state = at
}

// judgeCards judges again the stakes that an ending cannot decide. A loop of its own keeps calls out of the others.
func (b *progressive) judgeCards(coups *dealer.Coups) {
	for i := range coups.Deals {
		if w := b.wagerOf(b.bets[i]); w.NeedsCards {
			line := w.LineOf(coups, i)
			b.bets[i], b.outcomes[i] = b.bets[i]&^0xff|bet(line), w.Outcome(line)
		}
	}
}

// payKnown settles coups from the first on, for as long as it has their receipts
// and the session lasts. It returns how many.
func (b *progressive) payKnown(p *purse, first int) int {
	steps, bets := b.steps[first:b.coups], b.bets[first:b.coups]
	track, floor, goal := p.track, b.terms.floor, b.terms.goal
	var sum dealer.Payment
	n := 0
	for ; n < len(steps) && track.chips >= floor && track.chips < goal; n++ {
		r, key := b.receipts.of(steps[n], bets[n])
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
	step, bet := b.steps[coup], b.bets[coup]
	var paid dealer.Payment
	if w := b.wagerOf(bet); w != sitOut {
		stake := b.terms.stakeOn(w, b.progression, step)
		if paid = w.Pay(min(stake, chips), uint8(bet)); stake > chips {
			return paid
		}
	}
	r, key := b.receipts.of(step, bet)
	*r = receipt{key, paid}
	return paid
}
