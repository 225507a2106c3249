//go:build unix

package sim_test

import (
	"context"
	"os"
	"syscall"
	"testing"
	"time"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/count"
	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/internal/dealer/dealertest"
	"github.com/baccarat/baccarat/internal/script"
	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/odds"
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

func againstTheStreak(t *sim.Table) error {
	past := t.Results()
	if n := len(past); n >= 2 && past[n-1].Winner == coup.Banker && past[n-2].Winner == coup.Banker {
		return t.Bet("player", t.Unit())
	}
	return nil
}

// oddsWork asks for every wager before each coup of some shoes, with the cards seen so far.
func oddsWork(preset string, shoes int) work {
	rules := dealertest.Preset(preset)
	return func(int) (coups int64) {
		calculator := dealertest.Must(odds.New(rules))
		for number := range shoes {
			shoe := dealertest.Must(card.Shuffle(rules.Decks, card.Seed{byte(number)}))
			for seen := 1; seen < len(shoe.Cards)-rules.Cut; seen, coups = seen+5, coups+1 {
				next := dealertest.Must(calculator.Next(shoe.Cards[:seen]...))
				for _, w := range rules.Wagers {
					dealertest.Must(next.Wager(w.Name))
				}
			}
		}
		return coups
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
	patterned := dealertest.Must(sim.ReadSystem("against-the-streak.toml", dealertest.Must(os.Open("../examples/against-the-streak.toml"))))
	for _, c := range []struct {
		name           string
		baseline, ours work
	}{
		{"shoes", dealBaseline, shoesWork("banker", 500_000)},
		{"shoes-pairs", dealBaseline, shoesWork("perfect-pair", 200_000)},
		{"martingale-1000", dealBaseline, sessionsWork(martingale, 1000, 60_000)},
		{"martingale-100", dealBaseline, sessionsWork(martingale, 100, 250_000)},
		{"pattern-240", dealBaseline, sessionsWork(patterned, 240, 80_000)},
		{"go-strategy", dealBaseline, sessionsWork(sim.System{New: func() sim.Strategy { return new(grandMartingale) }}, 1000, 20_000)},
		{"go-pattern", dealBaseline, sessionsWork(sim.System{New: func() sim.Strategy { return sim.StrategyFunc(againstTheStreak) }}, 240, 20_000)},
		{"script", dealBaseline, sessionsWork(scripted, 1000, 1500)},
		{"count-tags", dealBaseline, countWork(count.Plan{Wager: "dragon-7", Tags: &count.Tags{0, 0, 0, -1, -1, -1, -1, 2, 2, 0}, Trigger: new(4.0)}, 300_000)},
		{"odds-mini", oddsBaseline, oddsWork("mini", 200)},
		{"odds-side-bets", oddsBaseline, oddsWork("side-bets", 40)},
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
