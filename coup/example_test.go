package coup_test

import (
	"fmt"
	"log"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/coup"
)

func ExampleDeal() {
	cards, err := card.ParseList("Kh 2s 3d 3c 4h 4d")
	if err != nil {
		log.Fatal(err)
	}
	shoe := card.Stack(cards...)
	c, err := coup.Deal(&shoe)
	if err != nil {
		log.Fatal(err)
	}
	for _, reason := range c.Reasons() {
		fmt.Println(reason)
	}
	fmt.Println(c.Verdict())
	// Output:
	// Player has 3, so Player draws
	// Banker has 5 and Player's third card is a 4, so Banker draws
	// Banker wins 9-7
}
