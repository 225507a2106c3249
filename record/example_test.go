package record_test

import (
	"errors"
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/record"
)

func ExampleRead() {
	file := strings.NewReader(`Saturday, table 4
Coup;Punto;Banco;Gagnant;Mise
2;9-K;5-2;Punto;25
1;K-5-A;K-6;Égalité;10
Total;;;;35`)

	reading, err := record.Read(file, record.Options{}, func(e record.Entry) error {
		fmt.Printf("%s: %s against %s, %s\n", e.Place(), e.Cards.Player, e.Cards.Banker, e.Winner())
		return nil
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(reading)
	fmt.Println("The winner was in", reading.Layouts[0].Columns["winner"])
	// Output:
	// line 4: K 5 A against K 6, tie
	// line 3: 9 K against 5 2, player
	// Read 2 coups in 1 shoe.
	// "Coup" shows that the newest coup is first, so the coups were put in playing order.
	// Skipped 1 row above the coups: line 1.
	// Skipped 1 row of sums: line 5.
	// Skipped 1 column: "Mise".
	// The winner was in Gagnant
}

func ExampleQuestion() {
	const file = `{"latest": ["P", "P", "B"], "saved": [{"shoe": 1, "results": ["B", "T", "P", "P", "B"]}]}`
	ignore := func(record.Entry) error { return nil }

	_, err := record.Read(strings.NewReader(file), record.Options{}, ignore)
	if question, ok := errors.AsType[*record.Question](err); ok {
		fmt.Println(question.Say)
		for _, choice := range question.Choices {
			reading, _ := record.Read(strings.NewReader(file), choice.Options, ignore)
			fmt.Printf("%s: %d coups\n", choice.Say, reading.Coups)
		}
	}
	// Output:
	// 2 lists hold results, and they may not be separate shoes; say which to read
	// "latest": 3 coups
	// "saved.results": 5 coups
	// all, added up: 8 coups
}

func ExampleTyped() {
	entries, err := record.Typed("BP tie 庄", record.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, e := range entries {
		fmt.Println(e.Number, e.Winner())
	}
	// Output:
	// 1 banker
	// 2 player
	// 3 tie
	// 4 banker
}

func ExampleWriter() {
	rules, _ := house.Preset("mini")
	player, _ := card.ParseList("Kh 5d Ac")
	banker, _ := card.ParseList("Ks 6c")

	w, err := record.NewWriter(os.Stdout, rules)
	if err == nil {
		err = w.Write(game.Result{Shoe: 1, Coup: 1, Sides: []game.Side{{Cards: coup.Coup{Player: player, Banker: banker}}}})
	}
	if err != nil {
		log.Fatal(err)
	}
	// Output:
	// shoe,coup,player,banker,winner
	// 1,1,Kh 5d Ac,Ks 6c,tie
}
