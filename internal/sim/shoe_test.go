package sim

import (
	"context"
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/money"
)

func TestTheChartMatchesThePlainDealOnEverySixValues(t *testing.T) {
	chart := theChart()
	for i := range 1_000_000 {
		var values [coupCards]uint8
		for place, rest := 0, i; rest > 0; place, rest = place+1, rest/10 {
			values[place] = uint8(rest % 10)
		}
		want, key := dealValues(values), keyOf(&values)
		f := chart.ending(key, values[5])
		if chart.facts(f) != totalsOf(want) || winners[chart.winner[f]] != want.Winner() ||
			int(chart.length[key]) != len(want.Player)+len(want.Banker) || chart.cards[f] != chart.length[key] {
			t.Fatalf("%v: %+v in %d cards, want %v", values, chart.facts(f), chart.length[key], want)
		}
	}
}

func TestPairsMatchTheCardsOnEveryOpening(t *testing.T) {
	for i := range pileCount * pileCount * pileCount * pileCount {
		piles := [4]uint8{uint8(i % 52), uint8(i / 52 % 52), uint8(i / 52 / 52 % 52), uint8(i / 52 / 52 / 52)}
		c := coup.Coup{Player: coup.Hand{cardOf(piles[0]), cardOf(piles[2])}, Banker: coup.Hand{cardOf(piles[1]), cardOf(piles[3])}}
		if pairsAmong(piles) != knownPairs(c) {
			t.Fatalf("%v: pairs %b, want %b", c, pairsAmong(piles), knownPairs(c))
		}
	}
}

// tables have cut cards at both extremes, where coups are void or shoes are short.
var tables = []string{"", "burn = false", "decks = 1\ncut = 0", "decks = 1\ncut = 32", "decks = 2\ncut = 5", "decks = 3\ncut = 8", "decks = 12\ncut = 0\nburn = false"}

func TestShoesAreDealtAndPaidAsByThePlainRules(t *testing.T) {
	const stake = 777 * money.Cent
	for _, keys := range tables {
		rules := mixedRules(keys + "\ncommission_step = \"0.25\"")
		var wagers []*wager
		for _, w := range rules.Wagers {
			wagers = append(wagers, wagerOf(rules, w.Name))
		}
		newTwoShoes(rules, true).each(1, 0, 15, func(s *shoe, finishes []finish) {
			plain := dealPlainly(rules, s)
			if len(finishes) != len(plain.coups) {
				t.Fatalf("%q: %d coups, want %d", keys, len(finishes), len(plain.coups))
			}
			for i, c := range plain.coups {
				for _, w := range wagers {
					if got, want := w.pay(stake, w.line(finishes[i])).net, must(rules.Settle(w.Name, stake, c)).Net(); got != want {
						t.Fatalf("%q: %s on %v pays %s, want %s", keys, w.Name, c, got, want)
					}
				}
			}
		})
	}
}

func TestAShoeIsTheSameWithOrWithoutItsPairs(t *testing.T) {
	for _, keys := range tables {
		var dealt [2][]uint8
		for i := range dealt {
			newTwoShoes(mixedRules(keys), i == 1).each(7, 0, 200, func(_ *shoe, finishes []finish) {
				for _, f := range finishes {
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
	for decks := 1; decks <= 3; decks++ { // the ten-value cards leave 4, 2 and 0 over from their sixes
		size := decks * card.DeckSize
		seen := make([]float64, size*pileCount)
		newTwoShoes(mixedRules(fmt.Sprint("decks = ", decks)), true).each(3, 0, shoes, func(s *shoe, _ []finish) {
			var copies [pileCount]int
			for place, pile := range s.piles[:size] {
				seen[place*pileCount+int(pile)]++
				copies[pile]++
			}
			if slices.Max(copies[:]) != decks {
				t.Fatalf("a shoe of %d decks holds %v", decks, copies)
			}
		})
		chiSquare, expected := 0.0, float64(shoes)/pileCount
		for _, n := range seen {
			chiSquare += (n - expected) * (n - expected) / expected
		}
		mean := float64(size * (pileCount - 1))
		near(t, "chi-square", Figure(chiSquare), Figure(math.Sqrt(2*mean)), mean)
	}
}

func TestAWordThatWouldBiasTheShuffleIsPassedOver(t *testing.T) {
	sixes := sixesOf([]uint8{1, 2, 3, 4, 5, 6}, 618)
	six := sixes[0]
	if six.ways != 624*623*622*621*620*619 || six.floor >= six.ways || -six.floor%six.ways != 0 {
		t.Fatalf("%+v does not leave each order as many words", six)
	}
	before := random(0)
	for (before+golden).word()*six.ways >= six.floor {
		before++
	}
	if after := shuffleIn(new([places]uint8), 618, sixes, before); after == before+golden {
		t.Error("the word was used")
	}
}

func TestShoesCostWhatTheExactOddsSay(t *testing.T) {
	for _, name := range []string{"banker", "tie", "tiger-pair", "perfect-pair", "mixed"} {
		r := must(Run{Rules: mixedRules(""), Seed: 1, Workers: 2}.Shoes(context.Background(), name, 100_000))
		near(t, name, r.EV, r.EVError, -r.HouseEdge)
		near(t, "coups a shoe", Figure(r.Coups)/100_000, 0.006, 81.28)
		near(t, "Banker's share", Figure(r.Wins[coup.Banker])/Figure(r.Coups), 0.00018, 0.458597)
	}
}
