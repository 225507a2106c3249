package solve_test

import (
	"fmt"
	"log"
	"math/big"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/solve"
)

// The classic game, dealt with replacement and with no commission.
func Example() {
	rules, _ := house.Preset("chemin-de-fer-classic")
	rules.Decks, rules.Cagnotte = solve.Infinite, 0
	s, err := solve.CheminDeFer(rules, solve.Totals)
	if err != nil {
		log.Fatal(err)
	}
	five, _ := s.PunterChoice(solve.Right, 2, 3)
	six, _ := s.BankerChoice(0, 6, [2]int{coup.Stood, solve.Out})
	fmt.Println("the punter's value:", s.PunterValue)
	fmt.Println("the punter draws on 5:", five.Draw)
	fmt.Println("the banker draws on 6 after a stand:", six.Draw)
	// Output:
	// the punter's value: -679568/53094899
	// the punter draws on 5: 9/11
	// the banker draws on 6 after a stand: 859/2288
}

// The less evenly the stakes lie, the more the banker can play against the larger side.
func ExampleBanque() {
	rules, _ := house.Preset("banque")
	for _, right := range []*big.Rat{big.NewRat(1, 2), big.NewRat(9, 10)} {
		s, err := solve.Banque(rules, right)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(right, "on the right:", s.BankerValue.FloatString(4))
	}
	// Output:
	// 1/2 on the right: 0.0087
	// 9/10 on the right: 0.0113
}
