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

// What a counter needs in order to decide: a ramp's gain, its bankroll, and the edge at each count.
func ExampleRamp() {
	rules, _ := house.Preset("ez")
	plan := count.Plan{Wager: "dragon-7", Ramp: &count.Ramp{{From: 4, Units: 1}, {From: 8, Units: 3}}, Risk: 0.01, Study: 500}
	report, err := count.Measure(context.Background(), sim.Run{Rules: rules, Seed: 1}, plan, 200_000)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.1f units a shoe, from a bankroll of %.0f ± %.0f\n", report.UnitsPerShoe, report.Bankroll, report.BankrollError)
	fmt.Printf("the tags catch %.0f%% of a perfect count's gain\n", 100*report.Study.Caught)
	for _, at := range report.Study.Counts {
		if at.From != nil && *at.From >= 3 && *at.From <= 5 {
			fmt.Printf("at %v: %.1f%% of coups, with an edge of %.1f%%\n", *at.From, 100*at.Frequency, 100*at.Edge)
		}
	}
	// Output:
	// 1.3 units a shoe, from a bankroll of 1938 ± 112
	// the tags catch 85% of a perfect count's gain
	// at 3: 3.9% of coups, with an edge of -0.1%
	// at 4: 2.8% of coups, with an edge of 1.9%
	// at 5: 1.9% of coups, with an edge of 4.3%
}
