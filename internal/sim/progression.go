package sim

// outcome is what became of a stake, as its sign.
type outcome int8

const (
	lost   outcome = -1
	pushed outcome = 0 // or no bet was made
	won    outcome = 1
)

// progression is a built-in betting system. It counts in units, as its users do
// on paper: a win or a loss is worth the stake that it asked for, whatever the
// odds, the commission or the table's maximum made of it.
//
// So it needs only the outcomes, and takes a shoe of them at a time.
type progression interface {
	// start begins a session.
	start()
	// play sets each of stakes to what the system asks for before that outcome.
	play(outcomes []outcome, stakes []int64)
}

// tooMany units are above any table's maximum, even if a unit is a cent. A stake
// that would grow past them stays there, so that no losing run overflows.
const tooMany = 1 << 47

var builtIn = []struct {
	name string
	make func() progression
}{
	{"flat", func() progression { return &ladder{rungs: []int64{1}} }},
	{"martingale", func() progression { return new(martingale) }},
	{"paroli", func() progression { return &ladder{rungs: []int64{1, 2, 4}} }},
	{"fibonacci", func() progression { return new(fibonacci) }},
	{"dalembert", func() progression { return new(dalembert) }},
	{"labouchere", func() progression { return new(labouchere) }},
	{"1-3-2-6", func() progression { return &ladder{rungs: []int64{1, 3, 2, 6}} }},
	{"oscar", func() progression { return new(oscar) }},
}

// oneIf lets a product stand in for a branch. No processor can predict a win, and
// a wrong guess costs as much as dealing the coup.
func oneIf(b bool) int {
	if b {
		return 1
	}
	return 0
}

// ladder climbs a rung with each win, and starts again after a loss or the top.
type ladder struct {
	rungs []int64
	wins  int
}

func (l *ladder) start() { l.wins = 0 }

func (l *ladder) play(outcomes []outcome, stakes []int64) {
	wins := l.wins
	for i, o := range outcomes {
		stakes[i] = l.rungs[wins]
		wins += int(o)
		wins *= oneIf(o != lost) & oneIf(wins < len(l.rungs))
	}
	l.wins = wins
}

// martingale doubles after a loss and starts again after a win.
type martingale struct{ stake int64 }

func (m *martingale) start() { m.stake = 1 }

func (m *martingale) play(outcomes []outcome, stakes []int64) {
	stake := m.stake
	for i, o := range outcomes {
		stakes[i] = stake
		stake = max(1, min(stake*int64(1-o), tooMany)) // times 2, 1 or 0
	}
	m.stake = stake
}

// fibonacci goes one step along 1, 1, 2, 3, 5, … after a loss, and two back after a win.
type fibonacci struct{ step int }

var fibonacciNumbers = func() []int64 {
	numbers := []int64{1, 1}
	for n := 2; numbers[n-1] < tooMany; n++ {
		numbers = append(numbers, min(numbers[n-1]+numbers[n-2], tooMany))
	}
	return numbers
}()

func (f *fibonacci) start() { f.step = 0 }

func (f *fibonacci) play(outcomes []outcome, stakes []int64) {
	for i, o := range outcomes {
		stakes[i] = fibonacciNumbers[min(f.step, len(fibonacciNumbers)-1)]
		f.step = max(0, f.step+oneIf(o == lost)-2*oneIf(o == won))
	}
}

// dalembert adds a unit after a loss and takes one off after a win.
type dalembert struct{ stake int64 }

func (d *dalembert) start() { d.stake = 1 }

func (d *dalembert) play(outcomes []outcome, stakes []int64) {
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

func (l *labouchere) play(outcomes []outcome, stakes []int64) {
	for i, o := range outcomes {
		line := l.written[l.crossed:]
		if stakes[i] = line[0]; len(line) > 1 {
			stakes[i] = min(line[0]+line[len(line)-1], tooMany)
		}
		switch {
		case o == lost:
			l.written = append(l.written, stakes[i])
		case o == won && len(line) <= 2:
			l.start()
		case o == won:
			l.written, l.crossed = l.written[:len(l.written)-1], l.crossed+1
		}
	}
}

// oscar plays series that each aim to win one unit. It adds a unit after a win,
// but never stakes more than would end the series.
type oscar struct{ stake, needed int64 }

func (g *oscar) start() { g.stake, g.needed = 1, 1 }

func (g *oscar) play(outcomes []outcome, stakes []int64) {
	for i, o := range outcomes {
		stakes[i] = g.stake
		g.needed = max(1, g.needed-int64(o)*g.stake) // at zero, the next series starts
		g.stake = min(g.stake+int64(oneIf(o == won)), g.needed)
	}
}
