package say_test

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/say"
)

func sitDown() (*game.Table, game.Event) {
	rules, _ := house.Preset("mini")
	table, _ := game.New(rules)
	events, _ := table.Apply(3, game.Command{Verb: game.Sit, Amount: money.Units(1500)})
	return table, events[0]
}

// The same facts, read three ways.
func Example() {
	_, event := sitDown()
	facts, _ := json.Marshal(event.Say)
	fmt.Println(string(facts))
	fmt.Println(event.Say.Sentence())
	fmt.Println(say.Reader{You: 3}.Sentence(event.Say))
	fmt.Println(say.Reader{Names: map[int]string{3: "de Lyon"}}.Sentence(event.Say))
	// Output:
	// {"id":"seat.sits","args":{"seat":3,"amount":"1500.00"}}
	// Seat 3 sits down with 1,500.
	// You sit down with 1,500.
	// de Lyon sits down with 1,500.
}

// A program tells a refusal by its id, and takes its arguments in their own types.
func ExamplePhrase_Args() {
	table, _ := sitDown()
	_, err := table.Apply(3, game.Command{Verb: game.Bet, Wager: "banker", Amount: money.Units(2000)})
	if refusal, ok := errors.AsType[*game.Refusal](err); ok && refusal.Say.ID == "refuse.short-of-chips" {
		var facts struct{ Amount, Chips money.Amount }
		_ = refusal.Say.Args(&facts)
		fmt.Println("short by", facts.Amount-facts.Chips)
	}
	// Output: short by 500.00
}

func ExampleError() {
	_, err := house.Parse("mine.toml", []byte("extends = \"mini\"\ndecks = 40"))
	if fault, ok := errors.AsType[*say.Error](err); ok {
		fmt.Println(fault.Line, fault.Field, fault.Say.ID)
		fmt.Println(fault)
	}
	// Output:
	// 2 decks rules.number-range
	// mine.toml, line 2: decks: must be from 1 to 12, not 40
}
