package sim

import (
	"math"
	"slices"
	"testing"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/house"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func preset(name string) house.Rules { return must(house.Preset(name)) }

// mixedRules has a user's wager on pairs and totals, and whatever keys are added.
func mixedRules(keys string) house.Rules {
	return must(house.Parse("mixed.toml", []byte("extends = \"side-bets\"\n"+keys+`
[wagers.mixed]
commission = "2.5%"
pays = [
  { twin_pairs = true, player_pair = "suited", banker_pair = "unsuited", odds = "70:1" },
  { twin_pairs = true, winner = "tie", odds = "50:1" },
  { player_pair = "unsuited", banker_pair = "suited", cards = 6, odds = "7:3" },
  { player_pair = "none", banker_pair = "unsuited", winner = "banker", odds = "30:1" },
  { player_pair = "suited", margin = [1, 2, 3], odds = "push" },
]`)))
}

func wagerOf(rules house.Rules, name string) *wager {
	return must(newWager(rules, must(fullShoe(rules)), name))
}

func systems(names ...string) []System {
	var all []System
	for _, name := range names {
		system, ok := BuiltIn(name)
		if !ok {
			panic("no system " + name)
		}
		all = append(all, system)
	}
	return all
}

var jacobson = must(ParseTags("0,0,0,-1,-1,-1,-1,2,2,0"))

// near allows four standard errors. The tests are seeded, so they do not fail by chance.
func near(t *testing.T, what string, got, standardError Figure, want float64) {
	t.Helper()
	if !(math.Abs(float64(got)-want) <= 4*float64(standardError)) {
		t.Errorf("%s is %v ± %v, want %v", what, got, standardError, want)
	}
}

// plainShoe is a shoe dealt by the plain rules.
type plainShoe struct {
	coups []coup.Coup
	seen  [][]card.Card // before each coup
}

// dealPlainly deals the cards that s, which has piles, was last shuffled into.
func dealPlainly(rules house.Rules, s *shoe) plainShoe {
	var shoe card.Shoe
	for _, pile := range s.piles[:s.size] {
		shoe.Cards = append(shoe.Cards, cardOf(pile))
	}
	var dealt plainShoe
	var seen []card.Card
	if rules.Burn {
		shown, _ := shoe.Burn()
		seen = append(seen, shown)
	}
	for last := false; !last; {
		last = shoe.AtCut(rules.Cut)
		c, err := coup.Deal(&shoe)
		if err != nil {
			break
		}
		dealt.coups, dealt.seen = append(dealt.coups, c), append(dealt.seen, seen)
		seen = slices.Concat(seen, c.Player, c.Banker)
	}
	return dealt
}
