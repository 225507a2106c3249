package sim

import "github.com/baccarat/baccarat/money"

// progressive plays a built-in system. It goes over a shoe three times, for the
// outcomes, the stakes and the money, because three short loops with no calls in
// them take half the time of one.
type progressive struct {
	table       *table
	progression progression
	lastWinner  uint8

	coups    int // in the latest play
	bets     [mostCoups]bet
	outcomes [mostCoups]outcome
	units    [mostCoups]int64
	// A system asks for the same few stakes again and again, and rounding their
	// wins takes divisions and branches, so the latest receipts are kept.
	receipts [1 << receiptBits]receipt
}

// bet is the last winner, which chose the wager, and below it the line that paid.
type bet uint16

func (b *progressive) wagerOf(bet bet) *wager { return b.table.after[bet>>8] }

func (b *progressive) sit() error {
	b.progression.start()
	return nil
}

func (b *progressive) newShoe() { b.lastWinner = tied }

func (b *progressive) backed() []*wager {
	if w := b.wagerOf(b.bets[b.coups-1]); w != nil {
		return []*wager{w}
	}
	return nil
}

func (b *progressive) play(p *purse, finishes []finish) error {
	b.coups = len(finishes)
	b.judge(finishes)
	b.progression.play(b.outcomes[:b.coups], b.units[:b.coups])
	for done := 0; done < b.coups && !p.decided(b.table); {
		if done += b.payKnown(p, done); done < b.coups && !p.decided(b.table) {
			p.settle(b.newReceipt(done, p.chips))
			done++
		}
	}
	return nil
}

// judge fills bets and outcomes.
func (b *progressive) judge(finishes []finish) {
	bets, outcomes := b.bets[:len(finishes)], b.outcomes[:len(finishes)]
	if w := b.table.after[tied]; w != nil { // the wager is fixed
		for i, f := range finishes {
			line := w.line(f)
			bets[i], outcomes[i] = bet(line), w.outcomes[line]
		}
		return
	}
	last, chart := b.lastWinner, theChart()
	for i, f := range finishes {
		bets[i], outcomes[i] = bet(last)<<8, pushed
		if w := b.table.after[last]; w != nil {
			bets[i] |= bet(w.line(f))
			outcomes[i] = w.outcomes[w.line(f)]
		}
		last = lastWinnerAfter[last][chart.winner[uint8(f)]]
	}
	b.lastWinner = last
}

// lastWinnerAfter is indexed by the last winner and a coup's own. A tie changes nothing.
var lastWinnerAfter = [len(winners)][len(winners)]uint8{
	playerWins: {playerWins, bankerWins, playerWins},
	bankerWins: {playerWins, bankerWins, bankerWins},
	tied:       {playerWins, bankerWins, tied},
}

// receipt is the payment for so many units on a bet, where the chips cover them.
type receipt struct {
	key uint64
	payment
}

const receiptBits = 9

func (b *progressive) receiptFor(units int64, bet bet) (*receipt, uint64) {
	key := uint64(units)<<16 | uint64(bet)
	return &b.receipts[key*golden>>(64-receiptBits)], key
}

// payKnown settles coups from the first on, for as long as it has their receipts
// and the session lasts. It returns how many.
func (b *progressive) payKnown(p *purse, first int) int {
	units, bets := b.units[first:b.coups], b.bets[first:b.coups]
	track, minimum, goal := p.track, b.table.minimum, b.table.goal
	var sum payment
	n := 0
	for ; n < len(units) && track.chips >= minimum && track.chips < goal; n++ {
		r, key := b.receiptFor(units[n], bets[n])
		if r.key != key || r.staked > track.chips {
			break
		}
		track, sum = track.after(r.net), sum.plus(r.payment)
	}
	p.track = track
	p.count(n, sum)
	return n
}

// newReceipt settles one coup by the rules.
func (b *progressive) newReceipt(coup int, chips money.Amount) payment {
	units, bet := b.units[coup], b.bets[coup]
	var paid payment
	if w := b.wagerOf(bet); w != nil {
		stake := w.Max
		if money.Amount(units) <= w.Max/b.table.Unit {
			stake = money.Amount(units) * b.table.Unit
		}
		if paid = w.pay(min(stake, chips), uint8(bet)); stake > chips {
			return paid
		}
	}
	r, key := b.receiptFor(units, bet)
	*r = receipt{key, paid}
	return paid
}
