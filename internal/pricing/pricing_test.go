package pricing_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/ending"
	"github.com/baccarat/baccarat/internal/payline"
	"github.com/baccarat/baccarat/internal/payline/paylinetest"
	"github.com/baccarat/baccarat/internal/pricing"
)

// The tests of package odds prove plans that are made for one small shoe.
func TestAPlanForAFullShoeCountsEverySequenceOfASmallOne(t *testing.T) {
	random, made := rand.New(rand.NewPCG(5, 6)), 0
	for range 80 {
		pool := paylinetest.Pool(random)
		wager := paylinetest.RandomWager(random, pool)
		rules, err := house.Parse("random", []byte(wager.TOML("w")))
		if err != nil {
			t.Fatal(err)
		}
		plan, err := pricing.New(payline.NewTable(rules.Wagers[0].Pays), ending.FullShoe(8), pricing.Known{}, pricing.Cost{Making: 2_000_000, Running: 20_000_000})
		if err != nil {
			continue
		}
		made++
		shoe, want := ending.Shoe{Size: len(pool)}, make([]int64, 1+len(wager))
		for _, c := range pool {
			shoe.Values[c.Value()]++
			shoe.Piles[payline.PilesOf(c).First()]++
		}
		paylinetest.EachDeal([6]card.Card{}, pool, func(c coup.Coup) { want[1+wager.Line(c)]++ })
		if got := plan.NewRunner().Ways(&shoe); !slices.Equal(got, want[1:]) {
			t.Fatalf("%s\nfrom %v: %v, want %v", wager.TOML("w"), pool, got, want[1:])
		}
	}
	if made < 40 {
		t.Errorf("only %d plans were made", made)
	}
}
