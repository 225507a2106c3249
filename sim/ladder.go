package sim

import (
	"math/bits"
	"strconv"

	"github.com/baccarat/baccarat/internal/dealer"
	"github.com/baccarat/baccarat/money"
)

const hundredthsInUnit = 100

// ladder is the progression of a system file. Its steps are the numbers of its rungs.
type ladder struct {
	// These do not change, so copies share them. next goes by the low bits of an outcome, then by the rung.
	stakes []money.Amount
	next   *[4][]uint16
	packed *[4]uint64 // next again, for a short ladder
	at     uint16
}

type rung struct {
	stake money.Amount
	next  [4]uint16 // by the low bits of an outcome
}

func newLadder(f *systemFile, unit, maximum money.Amount) *ladder {
	rungs := make([]rung, len(f.stakes))
	for i, stake := range f.stakes {
		rungs[i] = rung{min(shareOf(unit, stake), maximum), [4]uint16{
			dealer.Pushed: uint16(i), dealer.Won: f.move(i, f.win), dealer.Lost & 3: f.move(i, f.loss),
		}}
	}
	l := &ladder{next: new([4][]uint16)}
	for _, r := range shortened(rungs) {
		l.stakes = append(l.stakes, r.stake)
		for outcome, next := range r.next {
			l.next[outcome] = append(l.next[outcome], next)
		}
	}
	if len(l.stakes) <= mostPacked {
		l.pack()
	}
	return l
}

// mostPacked rungs fit a word at four bits each. Each step waits for the last, and a shift
// takes half as long as a load.
const mostPacked = 16

// pack turns each word left by two bits, so that it gives four times a rung, which is the next shift.
func (l *ladder) pack() {
	l.packed = new([4]uint64)
	for outcome, rungs := range l.next {
		for from, to := range rungs {
			l.packed[outcome] |= bits.RotateLeft64(uint64(to), 4*from+2)
		}
	}
}

// shareOf gives so many hundredths of a unit, rounded down to the cent, or else the largest amount.
func shareOf(unit money.Amount, hundredths int64) money.Amount {
	overflow, product := bits.Mul64(uint64(unit), uint64(hundredths))
	if overflow > 0 {
		return money.Max
	}
	return min(money.Amount(product/hundredthsInUnit), money.Max)
}

func (f *systemFile) move(from, steps int) uint16 {
	last := len(f.stakes) - 1
	if from+steps > last && f.end == restart {
		return 0
	}
	return uint16(min(max(from+steps, 0), last))
}

// shortened joins the top rungs where no outcome can tell them apart, as in a martingale
// that has met the table's maximum. An exact answer then has far fewer states to count.
func shortened(rungs []rung) []rung {
	top := uint16(len(rungs) - 1)
	for top > 0 && rungs[top].upTo(top-1) == rungs[top-1].upTo(top-1) {
		top--
	}
	for i := range rungs {
		rungs[i] = rungs[i].upTo(top)
	}
	return rungs[:top+1]
}

func (r rung) upTo(top uint16) rung {
	for outcome, next := range r.next {
		r.next[outcome] = min(next, top)
	}
	return r
}

func (l *ladder) start()                                        { l.at = 0 }
func (l *ladder) stake(step int64, _ money.Amount) money.Amount { return l.stakes[step] }
func (l *ladder) fork() progression                             { return new(*l) }
func (l *ladder) String() string                                { return strconv.Itoa(int(l.at)) }

func (l *ladder) play(outcomes []dealer.Outcome, steps []int64) {
	if packed, shift := l.packed, 4*uint64(l.at); packed != nil {
		for i, o := range outcomes {
			steps[i] = int64(shift / 4)
			shift = bits.RotateLeft64(packed[o&3], -int(shift)) & (4 * (mostPacked - 1))
		}
		l.at = uint16(shift / 4)
		return
	}
	next, at := l.next, l.at
	for i, o := range outcomes {
		steps[i] = int64(at)
		at = next[o&3][at]
	}
	l.at = at
}
