package stress

import (
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/baccarat/baccarat/internal/server/servertest"
)

// BenchmarkTablesBesideTheLab times one player's commands, with the Lab at rest and with its queues kept busy.
func BenchmarkTablesBesideTheLab(b *testing.B) {
	long := [][2]string{{"sim", `{"exact":true,"system":"martingale","unit":25,"bands":true}`}, {"sim", `{"sessions":1000000}`}}
	all := append([][2]string{{"odds", `{"rules":"every-wager","seen":"8h","eor":true}`}, {"scorecard", `{"recorded":[{"winner":"tie"}]}`}}, long...)
	b.Run("at-rest", func(b *testing.B) { playBeside(b, nil) })
	b.Run("long-runs", func(b *testing.B) { playBeside(b, long) })
	b.Run("every-queue", func(b *testing.B) { playBeside(b, all) })
}

func playBeside(b *testing.B, analyses [][2]string) {
	server := serve(b, b.TempDir())
	ada := servertest.Join(b, server.url, "Ada")
	table := ada.Open(`{"pace":"instant"}`)
	ada.Do(table, `{"verb":"sit"}`)
	var over atomic.Bool
	var asking sync.WaitGroup
	for _, analysis := range slices.Concat(analyses, analyses) {
		asking.Go(func() {
			for !over.Load() {
				_, _ = ada.Try("POST /api/v1/"+analysis[0], analysis[1]) // the last is cut off
			}
		})
	}
	var delays []time.Duration
	for range 500 {
		time.Sleep(20 * time.Millisecond)
		start := time.Now()
		ada.Do(table, `{"verb":"deal"}`)
		delays = append(delays, time.Since(start))
	}
	slices.Sort(delays)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(delays[len(delays)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(delays[len(delays)*99/100].Seconds()*1000, "p99-ms")
	if peak, ok := peakMegabytes(server); ok {
		b.ReportMetric(peak, "peak-MB")
	}
	over.Store(true)
	server.kill()
	asking.Wait()
}
