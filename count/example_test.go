package count_test

import (
	"context"
	"fmt"
	"log"

	"github.com/baccarat/baccarat/count"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/sim"
)

// Derive tags and a trigger for Dragon 7, and see what they win.
func Example() {
	rules, _ := house.Preset("ez")
	report, err := count.Measure(context.Background(), sim.Run{Rules: rules, Seed: 1}, count.Plan{Wager: "dragon-7"}, 100_000)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(*report.Tags, *report.Trigger)
	fmt.Printf("%.2f ± %.2f units a shoe\n", report.UnitsPerShoe, report.UnitsPerShoeError)
	// Output:
	// [0 0 0 -1 -1 -1 -1 2 2 0] 4
	// 0.64 ± 0.06 units a shoe
}

// A perfect count is the ceiling for any count. On Banker it is next to nothing.
func ExampleMeasure_perfect() {
	rules, _ := house.Preset("mini")
	report, err := count.Measure(context.Background(), sim.Run{Rules: rules, Seed: 1}, count.Plan{Wager: "banker", Perfect: true}, 1000)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.3f units a shoe\n", report.Expected)
	// Output:
	// 0.001 units a shoe
}
