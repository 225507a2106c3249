package stats

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/baccarat/baccarat/money"
)

func TestPercentilesAreTrueToATenthOfAPercent(t *testing.T) {
	var s Spread
	var all []money.Amount
	random := rand.New(rand.NewPCG(1, 1))
	for range 100_000 {
		a := money.Amount(random.Uint64()) >> (4 + random.IntN(60))
		s.Add(a)
		all = append(all, a)
	}
	slices.Sort(all)
	for p := int64(1); p < 100; p++ {
		if got, want := s.Distribution().Percentile(float64(p)), all[p*1000-1]; got > want || want-got > max(want, -want)/1000 {
			t.Errorf("percentile %d is %d, want %d", p, got, want)
		}
	}
	bars, share := s.Distribution().Histogram(), 0.0
	for _, bar := range bars {
		share += bar.Share
	}
	if math.Abs(share-1) > 1e-9 || bars[0].From > all[0] || bars[len(bars)-1].To <= all[len(all)-1] {
		t.Errorf("the histogram leaves some out: %+v", bars)
	}
}
