package game_test

import (
	"fmt"
	"log"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/money"
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func Example() {
	rules := must(house.Preset("mini"))
	table := must(game.New(rules))
	must(table.Load(must(card.Shuffle(rules.Decks, card.Seed{1})))) // card.NewSeed() for real play

	must(table.Apply(1, game.Command{Verb: game.Sit, Amount: money.Units(1000)}))
	must(table.Apply(1, game.Command{Verb: game.Bet, Wager: "banker", Amount: money.Units(25)}))
	for _, event := range must(table.Apply(1, game.Command{Verb: game.Deal})) {
		fmt.Println(event.Text)
	}
	fmt.Println(table.View(1).You.Stack)
	// Output:
	// No more bets. Coup 1.
	// Player gets the queen of diamonds.
	// Banker gets the 5 of spades.
	// Player gets the king of clubs and has 0.
	// Banker gets the 10 of clubs and has 5.
	// Player has 0, so Player draws.
	// Player gets the king of hearts and has 0.
	// Banker has 5 and Player's third card is a ten-value card, so Banker stands.
	// Banker wins 5-0.
	// Seat 1 wins 23.75 on banker: Banker wins, which pays 1:1 less 5% commission.
	// 1023.75
}

func ExampleTable_Legal() {
	table := must(game.New(must(house.Preset("chemin-de-fer"))))
	must(table.Apply(1, game.Command{Verb: game.Sit, Amount: money.Units(500)}))

	bank := table.Legal(1)[0]
	fmt.Println(bank.Verb, bank.Min, "to", bank.Max)
	_, err := table.Apply(1, game.Command{Verb: game.Bank, Amount: money.Units(600)})
	fmt.Println(err)
	// Output:
	// bank 20.00 to 500.00
	// 600 is too much: seat 1 has only 500
}

func ExampleRestore() {
	table := must(game.New(must(house.Preset("big-table"))))
	must(table.Load(must(card.Shuffle(8, card.NewSeed()))))
	must(table.Apply(3, game.Command{Verb: game.Sit, Amount: money.Units(500)}))
	must(table.Apply(3, game.Command{Verb: game.Deal}))

	restored := must(game.Restore(must(table.Snapshot())))
	fmt.Println(restored.View(3).Prompt)
	// Output: Seat 3 turns the Banker hand.
}
