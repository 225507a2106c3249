// Package dealertest has what the tests of the dealer, and of all that is built on it, compare with.
package dealertest

import (
	"math"
	"slices"
	"testing"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/dealer"
)

// Must panics on an error.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Preset gives the rules of that name.
func Preset(name string) house.Rules { return Must(house.Preset(name)) }

// MixedRules has every standard wager, a user's on pairs and totals, one on cards, and whatever keys are added.
func MixedRules(keys string) house.Rules {
	return Must(house.Parse("mixed.toml", []byte("extends = \"every-wager\"\n"+keys+`
[wagers.mixed]
commission = "2.5%"
pays = [
  { twin_pairs = true, player_pair = "suited", banker_pair = "unsuited", odds = "70:1" },
  { twin_pairs = true, winner = "tie", odds = "50:1" },
  { player_pair = "unsuited", banker_pair = "suited", cards = 6, odds = "7:3" },
  { player_pair = "none", banker_pair = "unsuited", winner = "banker", odds = "30:1" },
  { player_pair = "suited", margin = 2, odds = "lose" },
  { player_pair = "suited", margin = [1, 2, 3], odds = "push" },
]
[wagers.mixed-cards]
commission = "2.5%"
pays = [
  { banker_start = [0, 1], holds = [{ in = "banker-3", of = "K" }], odds = "lose" },
  { winner = "tie", holds = [{ in = "banker-3", of = ["red", "Q"] }], odds = "30:1" },
  { player_start = 5, banker_pair = "suited", odds = "push" },
]`)))
}

// WagerOf prepares a wager.
func WagerOf(rules house.Rules, name string) *dealer.Wager {
	return Must(dealer.NewWager(rules, Must(dealer.FullShoe(rules)), name))
}

// Near allows four standard errors. The tests are seeded, so they do not fail by chance.
func Near[F ~float64](t *testing.T, what string, got, standardError F, want float64) {
	t.Helper()
	if !(math.Abs(float64(got)-want) <= 4*float64(standardError)) {
		t.Errorf("%s is %v ± %v, want %v", what, got, standardError, want)
	}
}

// PlainShoe is a shoe dealt by the plain rules.
type PlainShoe struct {
	Coups []coup.Coup
	Seen  [][]card.Card // before each coup
}

// DealPlainly deals the cards that s, which has piles, was last shuffled into.
func DealPlainly(rules house.Rules, s *dealer.Shoe) PlainShoe {
	var shoe card.Shoe
	for at := range s.Size() {
		shoe.Cards = append(shoe.Cards, s.PileAt(at).Card())
	}
	var dealt PlainShoe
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
		dealt.Coups, dealt.Seen = append(dealt.Coups, c), append(dealt.Seen, seen)
		seen = slices.Concat(seen, c.Player, c.Banker)
	}
	return dealt
}

// Tables have cut cards at both extremes, where coups are void or shoes are short.
var Tables = []string{"", "burn = false", "decks = 1\ncut = 0", "decks = 1\ncut = 32", "decks = 2\ncut = 5", "decks = 3\ncut = 8", "decks = 12\ncut = 0\nburn = false"}
