package dealer_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/internal/dealer"
	"github.com/baccarat/baccarat/internal/dealer/dealertest"
	"github.com/baccarat/baccarat/internal/ending"
	"github.com/baccarat/baccarat/money"
)

func TestShoesAreDealtAndPaidAsByThePlainRules(t *testing.T) {
	const stake = 777 * money.Cent
	for _, keys := range dealertest.Tables {
		rules := dealertest.MixedRules(keys + "\ncommission_step = \"0.25\"")
		var wagers []*dealer.Wager
		for _, w := range rules.Wagers {
			wagers = append(wagers, dealertest.WagerOf(rules, w.Name))
		}
		dealer.NewTwoShoes(rules, true).Each(1, 0, 15, func(s *dealer.Shoe, endings []ending.Ending) {
			plain, coups := dealertest.DealPlainly(rules, s), s.Coups(endings, true)
			if len(endings) != len(plain.Coups) {
				t.Fatalf("%q: %d coups, want %d", keys, len(endings), len(plain.Coups))
			}
			for i, c := range plain.Coups {
				for _, w := range wagers {
					if got, want := w.Pay(stake, w.LineOf(&coups, i)).Net, dealertest.Must(rules.Settle(w.Name, stake, c)).Net(); got != want {
						t.Fatalf("%q: %s on %v pays %s, want %s", keys, w.Name, c, got, want)
					}
				}
			}
		})
	}
}

func TestAShoeIsTheSameWithOrWithoutItsPairs(t *testing.T) {
	for _, keys := range dealertest.Tables {
		var dealt [2][]uint8
		for i := range dealt {
			dealer.NewTwoShoes(dealertest.MixedRules(keys), i == 1).Each(7, 0, 200, func(_ *dealer.Shoe, endings []ending.Ending) {
				for _, f := range endings {
					dealt[i] = append(dealt[i], uint8(f))
				}
			})
		}
		if !slices.Equal(dealt[0], dealt[1]) {
			t.Errorf("%q: the coups differ", keys)
		}
	}
}

func TestEveryCardIsAsLikelyInEveryPlace(t *testing.T) {
	const shoes = 100_000
	for decks := 1; decks <= 3; decks++ { // the ten-value cards leave 4, 2 and 0 over from their batches
		size := decks * card.DeckSize
		seen := make([]float64, size*card.DeckSize)
		dealer.NewTwoShoes(dealertest.MixedRules(fmt.Sprint("decks = ", decks)), true).Each(3, 0, shoes, func(s *dealer.Shoe, _ []ending.Ending) {
			var copies [card.DeckSize]int
			for place := range size {
				pile := s.PileAt(place)
				seen[place*card.DeckSize+int(pile)]++
				copies[pile]++
			}
			if slices.Max(copies[:]) != decks {
				t.Fatalf("a shoe of %d decks holds %v", decks, copies)
			}
		})
		chiSquare, expected := 0.0, float64(shoes)/card.DeckSize
		for _, n := range seen {
			chiSquare += (n - expected) * (n - expected) / expected
		}
		mean := float64(size * (card.DeckSize - 1))
		dealertest.Near(t, "chi-square", chiSquare, math.Sqrt(2*mean), mean)
	}
}
