package sim

import (
	"fmt"

	"github.com/baccarat/baccarat/money"
)

// bettor is a system at play. It does not know whether its coups are dealt or recorded.
type bettor interface {
	// sit begins a session.
	sit() error
	newShoe()
	// play bets on these coups in turn, until the purse says that the session is over.
	play(p *purse, finishes []finish) error
	// backed lists the wagers of the latest coup.
	backed() []*wager
}

// purse is the money of one session.
type purse struct {
	chips, peak, drawdown money.Amount
	coups, bets           int
	// These are sums in cents that could outgrow an Amount.
	staked, expectedLoss float64
}

// settle ends a coup and reports whether the session goes on.
func (p *purse) settle(t *table, net money.Amount) bool {
	p.coups++
	p.chips += net
	p.peak = max(p.peak, p.chips)
	p.drawdown = max(p.drawdown, p.peak-p.chips)
	return p.chips >= t.minimum && p.chips < t.goal
}

func (p *purse) bet(w *wager, stake money.Amount) {
	p.bets++
	p.staked += float64(stake)
	p.expectedLoss += float64(stake) * w.edge
}

// seat is one system's session.
type seat struct {
	table  *table
	bettor bettor
	purse
	// marks holds the chips at each of the coups that are charted.
	marks []money.Amount
}

func (t *table) newSeats(guard *guard) []seat {
	seats := make([]seat, len(t.Systems))
	for i, system := range t.Systems {
		seats[i].table = t
		if system.script != nil {
			seats[i].bettor = newScripted(t, system.script, guard)
		} else {
			seats[i].bettor = &progressive{table: t, progression: system.progression(), enough: int64(money.Max/t.Unit) + 1}
		}
	}
	return seats
}

func (s *seat) sit() error {
	s.purse, s.marks = purse{chips: s.table.Bankroll, peak: s.table.Bankroll}, nil
	return s.bettor.sit()
}

func (s *seat) ruined() bool { return s.chips < s.table.minimum }

func (s *seat) reachedGoal() bool { return s.chips >= s.table.goal }

func (s *seat) over() bool { return s.ruined() || s.reachedGoal() || s.coups == s.table.Coups }

// play takes as many of the coups as the session lasts for, and marks the chips
// whenever the count of coups comes to the next of those charted.
func (s *seat) play(finishes []finish, charted []int) error {
	for len(finishes) > 0 && !s.over() {
		stop := s.table.Coups
		if len(charted) > 0 {
			stop = charted[len(s.marks)]
		}
		n := min(len(finishes), stop-s.coups)
		if err := s.bettor.play(&s.purse, finishes[:n]); err != nil {
			return err
		}
		if finishes = finishes[n:]; len(charted) > 0 && s.coups == stop {
			s.marks = append(s.marks, s.chips)
		}
	}
	if s.chips >= ceiling {
		return fmt.Errorf("a session's chips passed the limit of %s; give a --target, or lower the stakes", ceiling.Short())
	}
	return nil
}

// progressive plays a built-in system.
type progressive struct {
	table       *table
	progression progression
	units       int64 // the next stake
	enough      int64 // units that are above any maximum, and whose worth cannot overflow
	lastWinner  uint8
	before      uint8 // what lastWinner was a coup ago
	paid        [len(winners)]receipts
}

func (b *progressive) sit() error {
	b.units = b.progression.start()
	return nil
}

func (b *progressive) newShoe() { b.lastWinner = tied }

func (b *progressive) backed() []*wager {
	if w := b.table.after[b.before]; w != nil {
		return []*wager{w}
	}
	return nil
}

func (b *progressive) play(p *purse, finishes []finish) error {
	t, chart := b.table, theChart()
	for _, f := range finishes {
		var net money.Amount
		last := b.lastWinner
		if w := t.after[last]; w != nil {
			stake, line := min(money.Amount(min(b.units, b.enough))*t.Unit, w.Max, p.chips), w.line(f)
			p.bet(w, stake)
			net = b.paid[last].net(w, stake, line)
			if w.gains[line] != 0 {
				b.units = b.progression.next(line != loses)
			}
		}
		b.before, b.lastWinner = last, lastWinnerAfter[last][chart.winner[uint8(f)]]
		if !p.settle(t, net) {
			break
		}
	}
	return nil
}

// lastWinnerAfter is indexed by the last winner and a coup's own. A tie changes nothing.
var lastWinnerAfter = [len(winners)][len(winners)]uint8{
	playerWins: {playerWins, bankerWins, playerWins},
	bankerWins: {playerWins, bankerWins, bankerWins},
	tied:       {playerWins, bankerWins, tied},
}

// receipts remembers what one wager paid. A system asks for the same few stakes
// again and again, and rounding them takes divisions and branches.
type receipts [1 << receiptBits]struct{ key, net money.Amount }

const receiptBits = 9

func (r *receipts) net(w *wager, stake money.Amount, line uint8) money.Amount {
	key := stake<<8 | money.Amount(line)
	receipt := &r[uint64(key)*golden>>(64-receiptBits)]
	if receipt.key != key {
		receipt.key, receipt.net = key, w.net(stake, line)
	}
	return receipt.net
}
