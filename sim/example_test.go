package sim_test

import (
	"context"
	"fmt"
	"log"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/sim"
)

// One unit on Banker in every coup of 10,000 shoes.
func Example() {
	rules, _ := house.Preset("mini")
	report, err := sim.Run{Rules: rules, Seed: 1}.Shoes(context.Background(), "banker", 10_000)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%d coups gained %.4f ± %.4f a unit; the house edge is %.4f\n", report.Coups, report.EV, report.EVError, report.HouseEdge)
	// Output:
	// 812725 coups gained -0.0112 ± 0.0010 a unit; the house edge is 0.0106
}

// Built-in systems play the same shoes side by side. They differ in risk, and not in cost.
func ExampleRun_Sessions() {
	rules, _ := house.Preset("mini")
	flat, _ := sim.BuiltIn("flat")
	martingale, _ := sim.BuiltIn("martingale")
	plan := sim.Plan{Systems: []sim.System{flat, martingale}, Wager: "banker", Unit: money.Units(10), Bankroll: money.Units(1000), Coups: 200}
	reports, err := sim.Run{Rules: rules, Seed: 1}.Sessions(context.Background(), plan, 50_000)
	if err != nil {
		log.Fatal(err)
	}
	for _, r := range reports {
		fmt.Printf("%s: ruin %.2f, loss on each unit %.2f\n", r.System, r.Ruin, r.LossPerUnit)
	}
	// Output:
	// flat: ruin 0.00, loss on each unit 0.01
	// martingale: ruin 0.40, loss on each unit 0.01
}

// grandMartingale doubles after a loss, and adds a unit.
type grandMartingale struct{ stake money.Amount }

func (g *grandMartingale) Play(t *sim.Table) error {
	if _, net := t.Last(); net > 0 || g.stake == 0 {
		g.stake = t.Unit()
	} else if net < 0 {
		g.stake = min(2*g.stake+t.Unit(), t.Chips())
	}
	return t.Bet("banker", g.stake)
}

func ExampleStrategy() {
	rules, _ := house.Preset("mini")
	mine := sim.System{Name: "grand martingale", New: func() sim.Strategy { return new(grandMartingale) }}
	plan := sim.Plan{Systems: []sim.System{mine}, Wager: "banker", Unit: money.Units(10), Coups: 100}
	reports, err := sim.Run{Rules: rules, Seed: 1}.Sessions(context.Background(), plan, 5000)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("ruin %.2f, house edge %.4f\n", reports[0].Ruin, reports[0].HouseEdge)
	// Output:
	// ruin 0.39, house edge 0.0106
}

func ExampleReplay() {
	rules, _ := house.Preset("mini")
	paroli, _ := sim.BuiltIn("paroli")
	replay, err := sim.NewReplay(rules, sim.Plan{Systems: []sim.System{paroli}, Wager: "player", Unit: money.Units(10), Coups: sim.MaxCoups})
	if err != nil {
		log.Fatal(err)
	}
	for _, winner := range []coup.Winner{coup.Player, coup.Player, coup.Tie, coup.Banker} {
		if err := replay.Play(sim.Recorded{Winner: winner}); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(replay.Reports()[0].Net)
	// Output: -10.00
}
