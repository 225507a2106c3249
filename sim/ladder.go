package sim

import (
	"strconv"

	"github.com/baccarat/baccarat/internal/dealer"
	"github.com/baccarat/baccarat/money"
)

const hundredthsInUnit = 100

// ladder is the progression of a system file. Its steps are the numbers of its rungs.
type ladder struct {
	rungs []rung // which do not change, so copies share them
	at    uint16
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
	return &ladder{rungs: shortened(rungs)}
}

// shareOf gives so many hundredths of a unit, rounded down to the cent, or else the largest amount.
func shareOf(unit money.Amount, hundredths int64) money.Amount {
	if money.Amount(hundredths) > hundredthsInUnit*money.Max/unit {
		return money.Max
	}
	return money.Amount(hundredths) * unit / hundredthsInUnit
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
func (l *ladder) stake(step int64, _ money.Amount) money.Amount { return l.rungs[step].stake }
func (l *ladder) fork() progression                             { return new(*l) }
func (l *ladder) String() string                                { return strconv.Itoa(int(l.at)) }

func (l *ladder) play(outcomes []dealer.Outcome, steps []int64) {
	rungs, at := l.rungs, l.at
	for i, o := range outcomes {
		steps[i] = int64(at)
		at = rungs[at].next[o&3]
	}
	l.at = at
}
