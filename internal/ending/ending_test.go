package ending

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/coup"
)

func TestTheChartEndsEveryCoupAsThePlainDealDoes(t *testing.T) {
	chart := TheChart()
	for i := range 10_000 {
		player, banker, fifth, sixth := i/1000, i/100%10, i/10%10, i%10
		want, got := Deal([CoupCards]int{9, 3, (player + 1) % 10, (banker + 7) % 10, fifth, sixth}), chart.After[player][banker][fifth][sixth]
		if chart.Facts(Of(got, 0)) != TotalsOf(want) || Winners[chart.Winner[got]] != want.Winner() || int(chart.Cards[got]) != len(want.Player)+len(want.Banker) {
			t.Fatalf("%v ends as %+v", want, chart.Facts(Of(got, 0)))
		}
	}
	if last := Of(chart.TotalsCount()-1, PairsCount-1); last >= Count {
		t.Errorf("ending %d is past the count", last)
	}
}

func TestPairsAreThoseOfTheCardsOnEveryOpening(t *testing.T) {
	for i := range 52 * 52 * 52 * 52 {
		piles := [4]Pile{Pile(i % 52), Pile(i / 52 % 52), Pile(i / 52 / 52 % 52), Pile(i / 52 / 52 / 52)}
		a, b, c, d, p := piles[0].Card(), piles[1].Card(), piles[2].Card(), piles[3].Card(), PairsOf(piles)
		got := [...]bool{p.Player() != NoPair, p.Player() == SuitedPair, p.Banker() != NoPair, p.Banker() == SuitedPair, p.Twins()}
		if got != [...]bool{a.Rank == c.Rank, a == c, b.Rank == d.Rank, b == d, a.Rank == c.Rank && b.Rank == d.Rank && a.Rank == b.Rank} {
			t.Fatalf("%v %v against %v %v: %v", a, c, b, d, got)
		}
	}
}

func TestWeightsAreThoseOfDealingEveryCard(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for trial := range 60 {
		s, value := FullShoe(2), trial%2*5
		var cards []Pile
		for i := range 2 * card.DeckSize {
			if p := Pile(i / 2); random.IntN(60) < trial {
				s.Take(p)
			} else if p.Value() == value {
				cards = append(cards, p)
			}
		}
		var want Weights
		var deal func(places []int)
		deal = func(places []int) {
			if len(places) == 2 {
				want.One[pairOf(cards[places[0]], cards[places[1]])]++
			} else if len(places) == 4 {
				want.Both[PairsOf([4]Pile{cards[places[0]], cards[places[1]], cards[places[2]], cards[places[3]]})]++
				return
			}
			for i := range cards {
				if !slices.Contains(places, i) {
					deal(append(places, i))
				}
			}
		}
		if deal(make([]int, 0, 4)); s.Weigh(value) != want {
			t.Fatalf("%v weigh %v, want %v", cards, s.Weigh(value), want)
		}
	}
}

func TestACardThatIsKnownInPartIsReadInEveryWay(t *testing.T) {
	const none, unsuited, suited = NoPair, UnsuitedPair, SuitedPair
	for opening, want := range map[string][]Pairs{
		"Kh Ks 2c 3c": {Apart(unsuited, none)},
		"K Ks 2 3":    {Apart(unsuited, none), Apart(suited, none)},
		"Kh Ks 0 Qd":  {Apart(unsuited, none), Apart(unsuited, unsuited), Apart(unsuited, suited)},
		"Kh Ks 0 Kd":  {Apart(unsuited, none), Twins(unsuited, unsuited), Twins(unsuited, suited)},
	} {
		cards, _ := card.ParseList(opening)
		if got := Readings(coup.Coup{Player: cards[:2], Banker: cards[2:]}); !slices.Equal(got, want) {
			t.Errorf("%s reads as %v, want %v", opening, got, want)
		}
	}
}
