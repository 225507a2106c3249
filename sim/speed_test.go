//go:build unix

package sim_test

import (
	"context"
	"os"
	"syscall"
	"testing"
	"time"

	"github.com/baccarat/baccarat/count"
	"github.com/baccarat/baccarat/internal/dealer/dealertest"
	"github.com/baccarat/baccarat/internal/script"
	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/sim"
)

// work does a few tenths of a second of something, from start-up to report, and
// says how many coups that was.
type work func(workers int) int64

func dealBaseline(int) int64 {
	coups, _ := baselineDeal(50_000)
	return int64(coups)
}

var keptOdds [10][10]int

func oddsBaseline(int) int64 {
	const coups = 1000
	for range coups {
		keptOdds = baselineOdds(eightDecks)
	}
	return coups
}

func shoesWork(wager string, shoes int64) work {
	return func(workers int) int64 {
		return dealertest.Must(sim.Run{Rules: dealertest.Preset("side-bets"), Workers: workers}.Shoes(context.Background(), wager, shoes)).Coups
	}
}

func sessionsWork(system sim.System, coups int, sessions int64) work {
	plan := sim.Plan{Systems: []sim.System{system}, Wager: "banker", Unit: money.Units(10), Bankroll: money.Units(1000), Coups: coups}
	return func(workers int) int64 {
		return dealertest.Must(sim.Run{Rules: dealertest.Preset("mini"), Workers: workers}.Sessions(context.Background(), plan, sessions))[0].Coups
	}
}

func countWork(plan count.Plan, shoes int64) work {
	return func(workers int) int64 {
		return dealertest.Must(count.Measure(context.Background(), sim.Run{Rules: dealertest.Preset("side-bets"), Workers: workers}, plan, shoes)).Coups
	}
}

// twice runs two copies that share nothing, to show what the machine's second core is worth.
func twice(w work) work {
	return func(workers int) int64 {
		other := make(chan int64)
		go func() { other <- w(workers) }()
		return w(workers) + <-other
	}
}

// meter adds up coups and the time that they took.
type meter struct{ coups, cpuSeconds, seconds float64 }

func (m *meter) run(w work, workers int) {
	cpu, began := cpuTime(), time.Now()
	m.coups += float64(w(workers))
	m.seconds += time.Since(began).Seconds()
	m.cpuSeconds += (cpuTime() - cpu).Seconds()
}

func cpuTime() time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		panic(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// BenchmarkSpeed takes turns between a baseline, one worker, two workers and two
// copies, so that all meet the same conditions.
func BenchmarkSpeed(b *testing.B) {
	martingale, _ := sim.BuiltIn("martingale")
	scripted := dealertest.Must(new(script.Guard).Load("grand-martingale.star", dealertest.Must(os.Open("../examples/grand-martingale.star")), nil))
	for _, c := range []struct {
		name           string
		baseline, ours work
	}{
		{"shoes", dealBaseline, shoesWork("banker", 500_000)},
		{"shoes-pairs", dealBaseline, shoesWork("perfect-pair", 200_000)},
		{"martingale-1000", dealBaseline, sessionsWork(martingale, 1000, 60_000)},
		{"martingale-100", dealBaseline, sessionsWork(martingale, 100, 250_000)},
		{"go-strategy", dealBaseline, sessionsWork(sim.System{New: func() sim.Strategy { return new(grandMartingale) }}, 1000, 20_000)},
		{"script", dealBaseline, sessionsWork(scripted, 1000, 1500)},
		{"count-tags", dealBaseline, countWork(count.Plan{Wager: "dragon-7", Tags: &count.Tags{0, 0, 0, -1, -1, -1, -1, 2, 2, 0}, Trigger: new(4.0)}, 300_000)},
		{"count-perfect", oddsBaseline, countWork(count.Plan{Wager: "dragon-7", Perfect: true}, 5000)},
		{"count-perfect-banker", oddsBaseline, countWork(count.Plan{Wager: "banker", Perfect: true}, 3000)},
		{"count-perfect-pairs", oddsBaseline, countWork(count.Plan{Wager: "perfect-pair", Perfect: true}, 600)},
	} {
		b.Run(c.name, func(b *testing.B) {
			var baseline, one, two, copies meter
			for b.Loop() {
				baseline.run(c.baseline, 1)
				one.run(c.ours, 1)
				two.run(c.ours, 2)
				copies.run(twice(c.ours), 1)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(one.coups/one.cpuSeconds, "coups/cpu-s")
			b.ReportMetric(baseline.coups/baseline.cpuSeconds, "baseline-coups/cpu-s")
			b.ReportMetric(one.coups/one.cpuSeconds/(baseline.coups/baseline.cpuSeconds), "x-baseline")
			b.ReportMetric(one.seconds/two.seconds, "x-with-2-workers")
			b.ReportMetric(2*one.seconds/copies.seconds, "x-with-2-copies")
		})
	}
}
