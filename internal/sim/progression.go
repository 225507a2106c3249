package sim

// progression is a built-in betting system. It counts in units, as its users do
// on paper: a win or a loss is worth the stake that it asked for, whatever the
// odds, the commission or the table's maximum made of it.
type progression interface {
	// start begins a session and gives the first stake.
	start() int64
	// next gives the stake after a win or a loss. It never hears of a push.
	next(won bool) int64
}

// tooMany is far above any table's maximum. A stake that would grow past it stays
// there, so no losing run overflows, and the sum of two still fits.
const tooMany = 1 << 61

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

// ladder climbs a rung with each win, and starts again after a loss or the top.
type ladder struct {
	rungs []int64
	at    int
}

func (l *ladder) start() int64 { return l.next(false) }

func (l *ladder) next(won bool) int64 {
	l.at = (l.at + 1) * oneIf(won)
	l.at *= oneIf(l.at < len(l.rungs))
	return l.rungs[l.at]
}

// oneIf lets a sum stand in for a branch. No processor can predict a win, and a
// wrong guess costs as much as dealing the coup.
func oneIf(b bool) int {
	if b {
		return 1
	}
	return 0
}

// martingale doubles after a loss and starts again after a win.
type martingale struct{ stake int64 }

func (m *martingale) start() int64 { return m.next(true) }

func (m *martingale) next(won bool) int64 {
	m.stake = max(1, min(2*m.stake, tooMany)*int64(oneIf(!won)))
	return m.stake
}

// fibonacci goes one step along 1, 1, 2, 3, 5, … after a loss, and two back after a win.
type fibonacci struct{ step int }

var fibonacciNumbers = func() []int64 {
	numbers := []int64{1, 1}
	for n := 2; numbers[n-1] < tooMany; n++ {
		numbers = append(numbers, numbers[n-1]+numbers[n-2])
	}
	return numbers
}()

func (f *fibonacci) start() int64 {
	f.step = 0
	return 1
}

func (f *fibonacci) next(won bool) int64 {
	f.step = max(0, f.step+1-3*oneIf(won))
	return fibonacciNumbers[min(f.step, len(fibonacciNumbers)-1)]
}

// dalembert adds a unit after a loss and takes one off after a win.
type dalembert struct{ stake int64 }

func (d *dalembert) start() int64 {
	d.stake = 1
	return 1
}

func (d *dalembert) next(won bool) int64 {
	d.stake = max(1, d.stake+1-2*int64(oneIf(won)))
	return d.stake
}

// labouchere stakes the two ends of the line 1, 2, 3, 4. A win crosses them out
// and a loss joins the line. When none are left, it starts again.
type labouchere struct {
	written []int64
	crossed int // from the front
}

func (l *labouchere) start() int64 {
	l.written, l.crossed = append(l.written[:0], 1, 2, 3, 4), 0
	return l.stake()
}

func (l *labouchere) stake() int64 {
	line := l.written[l.crossed:]
	if len(line) == 1 {
		return line[0]
	}
	return min(line[0]+line[len(line)-1], tooMany)
}

func (l *labouchere) next(won bool) int64 {
	switch {
	case !won:
		l.written = append(l.written, l.stake())
	case len(l.written)-l.crossed <= 2:
		return l.start()
	default:
		l.written, l.crossed = l.written[:len(l.written)-1], l.crossed+1
	}
	return l.stake()
}

// oscar plays series that each aim to win one unit. It adds a unit after a win,
// but never stakes more than would end the series.
type oscar struct{ stake, needed int64 }

func (o *oscar) start() int64 {
	o.stake, o.needed = 1, 1
	return 1
}

func (o *oscar) next(won bool) int64 {
	if !won {
		o.needed += o.stake
		return o.stake
	}
	if o.needed -= o.stake; o.needed == 0 {
		return o.start()
	}
	o.stake = min(o.stake+1, o.needed)
	return o.stake
}
