package markov

import (
	"cmp"
	"context"
	"math"
)

// Work is counted in cells that are moved, which take about a nanosecond each. It is not
// timed, so that a plan is counted or refused alike on every computer.
const (
	moveWork  = 300 // to sort a move
	allInWork = 20  // to pay one amount
	// trialWork is done before the rest is forecast.
	trialWork = 3e8

	cellsInRun = 24 // what a move weighs against the limit on cells
)

// Limits are what a chain may cost. A cell takes 8 bytes. A chain has each twice, and with
// what it has outgrown may take five times as much.
type Limits struct {
	Work  float64
	Cells int
}

type limitsKey struct{}

// WithLimits lowers the limits under a context, for a caller that shares its machine.
func WithLimits(ctx context.Context, limits Limits) context.Context {
	return context.WithValue(ctx, limitsKey{}, limits)
}

// LimitsOf gives the context's limits, or else half a minute and a gigabyte.
func LimitsOf(ctx context.Context) Limits {
	limits, _ := ctx.Value(limitsKey{}).(Limits)
	return cmp.Or(limits, Limits{Work: 3e10, Cells: 25_000_000})
}

func (m *moves) tooMany() bool { return len(m.list)*cellsInRun+len(m.loose) > m.most }

func (m *moves) work() float64 {
	work := len(m.list)*moveWork + m.paid*allInWork
	for _, move := range m.list {
		work += len(move.chances)
	}
	return float64(work)
}

// span counts the cells that the runs would take if all gaps within a state were filled.
func span(runs []summed) (cells float64) {
	for i, r := range runs {
		if i > 0 && runs[i-1].state == r.state {
			cells += float64(r.from - runs[i-1].end())
		}
		cells += float64(len(r.chances))
	}
	return cells
}

// progress is how a chain stood after one coup.
type progress struct {
	coup                int
	work, cells, living float64
}

// budget refuses a session as soon as it is on course to cost too much.
type budget struct {
	Limits
	spent float64
	// These are at the last two coups that are powers of two.
	earlier, later progress
}

func (b *budget) tried() bool { return b.spent > trialWork }

// spend takes it that work and cells go on growing, and that sessions go on ending, as they have lately.
func (b *budget) spend(now progress, span float64, coups int) error {
	b.spent += now.work
	if now.coup&(now.coup-1) == 0 {
		b.earlier, b.later = b.later, now
	}
	lately, left := float64(now.coup-b.earlier.coup), float64(coups-now.coup)
	if now.living < b.earlier.living {
		living := max(now.living, negligible)
		left = min(left, lately*math.Log(living/negligible)/math.Log(b.earlier.living/living))
	}
	atTheEnd := func(now, earlier float64) float64 { return now + max(0, now-earlier)*left/lately }
	work := b.spent + left*(now.work+atTheEnd(now.work, b.earlier.work))/2
	if b.tried() && (work > b.Work || min(span, atTheEnd(now.cells, b.earlier.cells)) > float64(b.Cells)) {
		return ErrTooLarge
	}
	return nil
}
