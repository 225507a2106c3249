package sim

import "github.com/baccarat/baccarat/internal/dealer"

// progression is a built-in betting system. It counts in units, as its users do
// on paper: a win or a loss is worth the stake that it asked for, whatever the
// odds, the commission or the table's maximum made of it.
//
// So it needs only the outcomes, and takes a shoe of them at a time.
type progression interface {
	// start begins a session.
	start()
	// play sets each of stakes to what the system asks for before that outcome.
	play(outcomes []dealer.Outcome, stakes []int64)
}

// tooMany units are above any table's maximum, even if a unit is a cent. A stake
// that would grow past them stays there, so that no losing run overflows.
const tooMany = 1 << 47

var builtIn = []struct {
	name string
	make func() progression
}{
	{"flat", func() progression { return &ladder{rungs: []int64{1}} }},
	{"martingale", func() progression { return &chase{series: doubles, back: MaxCoups} }},
	{"paroli", func() progression { return &ladder{rungs: []int64{1, 2, 4}} }},
	{"fibonacci", func() progression { return &chase{series: fibonacci, back: 2} }},
	{"dalembert", func() progression { return new(dalembert) }},
	{"labouchere", func() progression { return new(labouchere) }},
	{"1-3-2-6", func() progression { return &ladder{rungs: []int64{1, 3, 2, 6}} }},
	{"oscar", func() progression { return new(oscar) }},
}

// ladder climbs a rung with each win, and starts again after a loss or the top.
type ladder struct {
	rungs []int64
	wins  int
}

func (l *ladder) start() { l.wins = 0 }

func (l *ladder) play(outcomes []dealer.Outcome, stakes []int64) {
	wins := l.wins
	for i, o := range outcomes {
		stakes[i] = l.rungs[wins]
		wins += int(o)
		wins *= dealer.OneIf(o != dealer.Lost) & dealer.OneIf(wins < len(l.rungs))
	}
	l.wins = wins
}

// chase goes one step along a series of stakes after a loss, and some back after a win.
type chase struct {
	series []int64
	back   int
	step   int
}

// seriesOf starts at one unit and ends at tooMany.
func seriesOf(next func(before, last int64) int64) []int64 {
	var series []int64
	for before, last := int64(0), int64(1); last < tooMany; before, last = last, next(before, last) {
		series = append(series, last)
	}
	return append(series, tooMany)
}

var (
	doubles   = seriesOf(func(_, last int64) int64 { return 2 * last })
	fibonacci = seriesOf(func(before, last int64) int64 { return before + last })
)

func (c *chase) start() { c.step = 0 }

func (c *chase) play(outcomes []dealer.Outcome, stakes []int64) {
	series, step, moves := c.series, c.step, [4]int{dealer.Won & 3: -c.back, dealer.Lost & 3: 1}
	for i, o := range outcomes {
		stakes[i] = series[min(step, len(series)-1)]
		step += moves[o&3]
		step &^= step >> 63 // not below zero, without a branch
	}
	c.step = step
}

// dalembert adds a unit after a loss and takes one off after a win.
type dalembert struct{ stake int64 }

func (d *dalembert) start() { d.stake = 1 }

func (d *dalembert) play(outcomes []dealer.Outcome, stakes []int64) {
	for i, o := range outcomes {
		stakes[i] = d.stake
		d.stake = max(1, d.stake-int64(o))
	}
}

// labouchere stakes the two ends of the line 1, 2, 3, 4. A win crosses them out
// and a loss joins the line. When none are left, it starts again.
type labouchere struct {
	written []int64
	crossed int // from the front
}

func (l *labouchere) start() { l.written, l.crossed = append(l.written[:0], 1, 2, 3, 4), 0 }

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
type oscar struct{ stake, needed int64 }

func (g *oscar) start() { g.stake, g.needed = 1, 1 }

func (g *oscar) play(outcomes []dealer.Outcome, stakes []int64) {
	for i, o := range outcomes {
		stakes[i] = g.stake
		g.needed = max(1, g.needed-int64(o)*g.stake) // at zero, the next series starts
		g.stake = min(g.stake+int64(dealer.OneIf(o == dealer.Won)), g.needed)
	}
}
