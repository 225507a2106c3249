package sim

import (
	"fmt"
	"slices"

	"github.com/baccarat/baccarat/internal/dealer"
	"github.com/baccarat/baccarat/money"
)

// progression is a system that is no strategy. It counts as its users do on paper:
// a win or a loss is worth the stake that it asked for, whatever the odds, the
// commission or the table's maximum made of it.
//
// So it needs only the outcomes, and takes a shoe of them at a time.
type progression interface {
	// start begins a session.
	start()
	// play sets each of steps to where the system stands before that outcome.
	play(outcomes []dealer.Outcome, steps []int64)
	// stake is what it asks for at a step.
	stake(step int64, unit money.Amount) money.Amount
	// fork gives a copy that plays on by itself.
	fork() progression
	// String is the same for two copies that will stake alike from here on.
	String() string
}

// tooMany units are above any table's maximum, even if a unit is a cent. A stake
// that would grow past them stays there, so that no losing run overflows.
const tooMany = 1 << 47

// inUnits is part of a progression whose steps are the units that it stakes.
type inUnits struct{}

func (inUnits) stake(units int64, unit money.Amount) money.Amount {
	return shareOf(unit, units*hundredthsInUnit)
}

// fibonacci goes one step along its series after a loss, and two back after a win.
type fibonacci struct {
	inUnits
	step int
}

var fibonacciSeries = func() (series []int64) {
	for before, last := int64(0), int64(1); last < tooMany; before, last = last, before+last {
		series = append(series, last)
	}
	return append(series, tooMany)
}()

func (f *fibonacci) start()            { f.step = 0 }
func (f *fibonacci) fork() progression { return new(*f) }
func (f *fibonacci) String() string    { return fmt.Sprint(f.step) }

func (f *fibonacci) play(outcomes []dealer.Outcome, stakes []int64) {
	series, step, moves := fibonacciSeries, f.step, [4]int{dealer.Won & 3: -2, dealer.Lost & 3: 1}
	for i, o := range outcomes {
		stakes[i] = series[min(step, len(series)-1)]
		step += moves[o&3]
		step &^= step >> 63 // not below zero, without a branch
	}
	f.step = step
}

// dalembert adds a unit after a loss and takes one off after a win.
type dalembert struct {
	inUnits
	units int64
}

func (d *dalembert) start()            { d.units = 1 }
func (d *dalembert) fork() progression { return new(*d) }
func (d *dalembert) String() string    { return fmt.Sprint(d.units) }

func (d *dalembert) play(outcomes []dealer.Outcome, stakes []int64) {
	for i, o := range outcomes {
		stakes[i] = d.units
		d.units = max(1, d.units-int64(o))
	}
}

// labouchere stakes the two ends of the line 1, 2, 3, 4. A win crosses them out
// and a loss joins the line. When none are left, it starts again.
type labouchere struct {
	inUnits
	written []int64
	crossed int // from the front
}

func (l *labouchere) start() { l.written, l.crossed = append(l.written[:0], 1, 2, 3, 4), 0 }
func (l *labouchere) fork() progression {
	return &labouchere{written: slices.Clone(l.written[l.crossed:])}
}
func (l *labouchere) String() string { return fmt.Sprint(l.written[l.crossed:]) }

func (l *labouchere) play(outcomes []dealer.Outcome, stakes []int64) {
	for i, o := range outcomes {
		line := l.written[l.crossed:]
		if stakes[i] = line[0]; len(line) > 1 {
			stakes[i] = min(line[0]+line[len(line)-1], tooMany)
		}
		switch {
		case o == dealer.Lost:
			l.written = append(l.written, stakes[i])
		case o == dealer.Won && len(line) <= 2:
			l.start()
		case o == dealer.Won:
			l.written, l.crossed = l.written[:len(l.written)-1], l.crossed+1
		}
	}
}

// oscar plays series that each aim to win one unit. It adds a unit after a win,
// but never stakes more than would end the series.
type oscar struct {
	inUnits
	units, needed int64
}

func (g *oscar) start()            { g.units, g.needed = 1, 1 }
func (g *oscar) fork() progression { return new(*g) }
func (g *oscar) String() string    { return fmt.Sprint(g.units, g.needed) }

func (g *oscar) play(outcomes []dealer.Outcome, stakes []int64) {
	for i, o := range outcomes {
		stakes[i] = g.units
		g.needed = max(1, g.needed-int64(o)*g.units) // at zero, the next series starts
		g.units = min(g.units+int64(dealer.OneIf(o == dealer.Won)), g.needed)
	}
}
