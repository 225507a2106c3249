package sim_test

import (
	"context"
	"fmt"
	"log"
	"strings"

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

// A system file's chances, with no sampling.
func ExampleRun_Exact() {
	rules, _ := house.Preset("mini")
	mine, err := sim.ReadSystem("1-3-2-4", strings.NewReader(`
		stakes = [1, 3, 2, 4]
		win = 1
		loss = "restart"`))
	if err != nil {
		log.Fatal(err)
	}
	plan := sim.Plan{Systems: []sim.System{mine}, Wager: "banker", Unit: money.Units(10), Bankroll: money.Units(100), Target: money.Units(200), Coups: 60}
	reports, err := sim.Run{Rules: rules}.Exact(context.Background(), plan)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("ruin %.6f, target %.6f, mean result %.2f\n", reports[0].Ruin, reports[0].Target, reports[0].MeanNet)
	// Output:
	// ruin 0.504432, target 0.408041, mean result -5.26
}

// This waits for two Bankers, and its stop-loss ends the session before the last coup.
func ExampleReadSystem() {
	rules, _ := house.Preset("mini")
	mine, err := sim.ReadSystem("mine", strings.NewReader(`
		stakes = [1, 2]
		win = "restart"
		loss = 1
		bet = [{ after = "BB", on = "player" }]`))
	if err != nil {
		log.Fatal(err)
	}
	plan := sim.Plan{Systems: []sim.System{mine}, Wager: "player", Unit: money.Units(10), StopLoss: money.Units(25), Coups: 100, Trace: true}
	replay, err := sim.NewReplay(rules, plan)
	for coups := 0; coups < 5 && err == nil; coups++ {
		err = replay.Play(sim.Recorded{Winner: coup.Banker})
	}
	if err != nil {
		log.Fatal(err)
	}
	for _, step := range replay.Reports()[0].Trace {
		fmt.Println(step.Coup, step.Stake, step.Chips)
	}
	// Output:
	// 1 0.00 1000.00
	// 2 0.00 1000.00
	// 3 10.00 990.00
	// 4 20.00 970.00
}

// A strategy that counts perfectly, and leaves after its first win.
func ExampleTable_Odds() {
	rules, _ := house.Preset("ez")
	play := sim.StrategyFunc(func(t *sim.Table) error {
		if _, net := t.Last(); net > 0 {
			t.Leave()
		}
		next, err := t.Odds()
		if err != nil {
			return err
		}
		dragon, err := next.Wager("dragon-7")
		if err != nil || dragon.EV.Sign() <= 0 {
			return err
		}
		return t.Bet("dragon-7", t.Unit())
	})
	plan := sim.Plan{Systems: []sim.System{{Name: "counter", New: func() sim.Strategy { return play }}}, Wager: "dragon-7", Coups: 80}
	reports, err := sim.Run{Rules: rules, Seed: 1}.Sessions(context.Background(), plan, 20)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%d bets in %d coups\n", reports[0].Bets, reports[0].Coups)
	// Output:
	// 183 bets in 1506 coups
}
