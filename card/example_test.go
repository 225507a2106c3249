package card_test

import (
	"fmt"
	"log"

	"github.com/baccarat/baccarat/card"
)

func ExampleShuffle() {
	shoe, err := card.Shuffle(1, card.Seed{}) // card.NewSeed() for real play
	if err != nil {
		log.Fatal(err)
	}
	shown, burned := shoe.Burn()
	next, _ := shoe.Draw()
	fmt.Println(shown.Name(), "burns", burned, "and then comes", next)
	// Output: the 9 of spades burns 9 and then comes Tc
}

func ExampleParseList() {
	fmt.Println(card.ParseList("k♥, 10D 1 0"))
	// Output: [Kh Td A 0] <nil>
}
