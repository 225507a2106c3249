package odds_test

import (
	"errors"
	"fmt"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/odds"
)

func Example() {
	rules, _ := house.Preset("mini")
	calculator, _ := odds.New(rules)
	next, _ := calculator.Next()
	fmt.Println("Banker wins", next.Ways(coup.Banker), "of", next.Deals())

	banker, _ := next.Wager("banker")
	fmt.Println("EV", banker.EV, "=", banker.EV.FloatString(6))
	// Output:
	// Banker wins 2292252566437888 of 4998398275503360
	// EV -114753351728/10847218479825 = -0.010579
}

// Cards with no suit settle every wager but those on suited pairs.
func ExampleCalculator_Next() {
	rules, _ := house.Preset("side-bets")
	calculator, _ := odds.New(rules)
	seen, _ := card.ParseList("8 8 9 9 8 9")
	next, _ := calculator.Next(seen...)

	dragon, _ := next.Wager("dragon-7")
	fmt.Println(dragon.EV.FloatString(4))
	if _, err := next.Wager("perfect-pair"); errors.Is(err, odds.ErrUnknown) {
		fmt.Println(err)
	}
	// Output:
	// -0.0450
	// perfect-pair cannot be known: it needs the rank and suit of every card that is out; write them as in Kh, not 9
}

func ExampleCoup_Removal() {
	rules, _ := house.Preset("mini")
	calculator, _ := odds.New(rules)
	next, _ := calculator.Next()
	effects, _ := next.Removal("banker")
	fmt.Println(effects[4].FloatString(7), effects[6].FloatString(7))
	// Output: 0.0001157 -0.0001132
}

// Somebody who sees the coup's first card backs whichever hand it favours.
func ExampleCalculator_MidCoup() {
	rules, _ := house.Preset("mini")
	calculator, _ := odds.New(rules)
	worth := 0.0
	for rank := card.Ace; rank <= card.King; rank++ {
		next, _ := calculator.MidCoup(nil, []card.Card{{Rank: rank}})
		player, _ := next.Wager("player")
		banker, _ := next.Wager("banker")
		onPlayer, _ := player.EV.Float64()
		onBanker, _ := banker.EV.Float64()
		worth += max(onPlayer, onBanker) / 13
	}
	fmt.Printf("%.4f%%\n", 100*worth)
	// Output: 6.7647%
}
