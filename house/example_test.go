package house_test

import (
	"fmt"
	"log"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/money"
)

// A wager of your own needs no Go code.
func ExampleRules_Settle() {
	rules, err := house.Parse("my-table", []byte(`
extends = "mini"

[wagers.close-call]
pays = [{ winner = ["player", "banker"], margin = 1, natural = true, odds = "30:1" }]
`))
	if err != nil {
		log.Fatal(err)
	}
	cards, _ := card.ParseList("9h Ks 8d Qc")
	paid, err := rules.Settle("close-call", money.Units(5), coup.Coup{Player: cards[:2], Banker: cards[2:]})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s: %s\n", paid.Net(), paid.Reason)
	// Output: 150.00: either hand wins by 1 with a natural, which pays 30:1
}
