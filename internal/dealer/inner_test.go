package dealer

import (
	"testing"

	"github.com/baccarat/baccarat/internal/ending"
)

func TestTheChartMatchesThePlainDealOnEverySixValues(t *testing.T) {
	chart := theChart()
	for i := range 1_000_000 {
		var values [ending.CoupCards]uint8
		var plain [ending.CoupCards]int
		for place, rest := 0, i; rest > 0; place, rest = place+1, rest/10 {
			values[place], plain[place] = uint8(rest%10), rest%10
		}
		want, key := ending.Deal(plain), keyOf(&values)
		got := ending.TheChart().Facts(ending.Of(chart.totals(key, values[5]), 0))
		if got != ending.TotalsOf(want) || int(chart.length[key]) != len(want.Player)+len(want.Banker) {
			t.Fatalf("%v: %+v in %d cards, want %v", values, got, chart.length[key], want)
		}
	}
}

func TestAWordThatWouldBiasTheShuffleIsPassedOver(t *testing.T) {
	batches := batchesOf([]uint8{1, 2, 3, 4, 5, 6}, 618)
	b := batches[0]
	if b.ways != 624*623*622*621*620*619 || b.floor >= b.ways || -b.floor%b.ways != 0 {
		t.Fatalf("%+v does not leave each order as many words", b)
	}
	before := random(0)
	for (before+golden).word()*b.ways >= b.floor {
		before++
	}
	if after := shuffleIn(new([places]uint8), 618, batches, before); after == before+golden {
		t.Error("the word was used")
	}
}
