package sim

import (
	"context"
	"encoding/json"
	"errors"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/dealer"
	"github.com/baccarat/baccarat/internal/dealer/dealertest"
	"github.com/baccarat/baccarat/money"
)

func systems(names ...string) []System {
	var all []System
	for _, name := range names {
		system, ok := BuiltIn(name)
		if !ok {
			panic("no system " + name)
		}
		all = append(all, system)
	}
	return all
}

func TestShoesCostWhatTheExactOddsSay(t *testing.T) {
	for _, name := range []string{"banker", "tie", "tiger-pair", "perfect-pair", "mixed", "mixed-cards", "royal-match"} {
		r := dealertest.Must(Run{Rules: dealertest.MixedRules(""), Seed: 1, Workers: 2}.Shoes(context.Background(), name, 100_000))
		dealertest.Near(t, name, r.EV, r.EVError, -r.HouseEdge)
		dealertest.Near(t, "coups a shoe", Figure(r.Coups)/100_000, 0.006, 81.28)
		dealertest.Near(t, "Banker's share", Figure(r.Wins[coup.Banker])/Figure(r.Coups), 0.00018, 0.458597)
	}
}

func stakesOf(name, results string) []int64 {
	var outcomes []dealer.Outcome
	for _, letter := range results {
		outcomes = append(outcomes, dealer.Outcome(strings.IndexRune("LPW", letter)-1))
	}
	p, stakes := systems(name)[0].newProgression(money.Cent, money.Max), make([]int64, len(outcomes))
	p.start()
	p.play(outcomes, stakes)
	for i, step := range stakes {
		stakes[i] = int64(p.stake(step, money.Cent))
	}
	return stakes
}

func TestEachSystemStakesAsItsRuleSaysAndIgnoresAPush(t *testing.T) {
	const results = "LLPLWWPWWWLWW"
	for name, want := range map[string][]int64{
		"flat":       {1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1},
		"martingale": {1, 2, 4, 4, 8, 1, 1, 1, 1, 1, 1, 2, 1},
		"paroli":     {1, 1, 1, 1, 1, 2, 4, 4, 1, 2, 4, 1, 2},
		"fibonacci":  {1, 1, 2, 2, 3, 1, 1, 1, 1, 1, 1, 1, 1},
		"dalembert":  {1, 2, 3, 3, 4, 3, 2, 2, 1, 1, 1, 2, 1},
		"labouchere": {5, 6, 7, 7, 8, 8, 8, 8, 4, 5, 5, 7, 3},
		"1-3-2-6":    {1, 1, 1, 1, 1, 3, 2, 2, 6, 1, 3, 1, 3},
		"oscar":      {1, 1, 1, 1, 1, 2, 1, 1, 1, 1, 1, 1, 1},
	} {
		if got := stakesOf(name, results); !slices.Equal(got, want) {
			t.Errorf("%s stakes %v, want %v", name, got, want)
		}
	}
}

func TestNoRunOfLossesOverflows(t *testing.T) {
	for _, name := range Systems() {
		stakes := stakesOf(name, strings.Repeat("L", 5000)+strings.Repeat("LLLW", 50_000))
		if slices.Min(stakes) < 1 || slices.Max(stakes) > tooMany || money.Max > tooMany {
			t.Errorf("%s stakes from %d to %d units", name, slices.Min(stakes), slices.Max(stakes))
		}
	}
}

// playPlainly plays a session coup by coup, with the house's own settlement.
func playPlainly(rules house.Rules, plan Plan, seed uint64, number int64) (p purse) {
	p.chips, p.peak = plan.Bankroll, plan.Bankroll
	s := dealer.NewShoe(rules, true)
	s.Seed(seed, number)
	results := ""
	for {
		s.Start()
		var last coup.Winner
		for _, c := range dealertest.DealPlainly(rules, s).Coups {
			name := plan.Wager
			if turned, ok := map[string]map[coup.Winner]string{
				Follow: {coup.Player: "player", coup.Banker: "banker"}, Oppose: {coup.Player: "banker", coup.Banker: "player"},
			}[name]; ok {
				name = turned[last]
			}
			if name != "" {
				units := stakesOf(plan.Systems[0].Name, results+"P")[len(results)]
				paid := dealertest.Must(rules.Settle(name, min(money.Amount(units)*plan.Unit, plan.MaxBet, p.chips), c))
				results += map[house.Outcome]string{house.Win: "W", house.Lose: "L"}[paid.Outcome]
				p.chips, p.bets, p.staked = p.chips+paid.Net(), p.bets+1, p.staked+float64(paid.Stake)
			}
			if c.Winner() != coup.Tie {
				last = c.Winner()
			}
			p.peak, p.drawdown = max(p.peak, p.chips), max(p.drawdown, p.peak-p.chips)
			minimum := dealertest.Must(rules.Wager(strings.NewReplacer(Follow, "banker", Oppose, "banker").Replace(plan.Wager))).Min
			if p.coups++; p.coups == plan.Coups || p.chips < minimum || p.chips >= plan.Target {
				return p
			}
		}
	}
}

func TestSessionsEndAsWhenPlayedCoupByCoup(t *testing.T) {
	for _, keys := range []string{`commission_step = "0.25"`, "decks = 1\ncut = 0"} {
		rules := dealertest.MixedRules(keys)
		for _, wager := range []string{"banker", Follow, Oppose, "mixed", "monkey"} {
			for _, name := range Systems() {
				plan := Plan{Systems: systems(name), Wager: wager, Unit: 733, Bankroll: 30_000, MaxBet: 9_999, Target: 55_000, Coups: 170, Bands: true}
				for i, s := range dealertest.Must(newWorker(dealertest.Must(newSetup(rules, plan)), 5).play(t.Context(), 0, 7)) {
					want := playPlainly(rules, plan, 5, int64(i))
					if want.expectedLoss, want.last = s.expectedLoss, s.last; s.purse != want {
						t.Fatalf("%s on %s, session %d: %+v, want %+v", name, wager, i, s.purse, want)
					}
				}
			}
		}
	}
}

func planOf(names ...string) Plan {
	return Plan{Systems: systems(names...), Wager: "player", Unit: money.Units(10), Bankroll: money.Units(100), Coups: 300}
}

func TestFlatStakesAreRuinedAsTheGamblersRuinSays(t *testing.T) {
	plan := planOf("flat")
	plan.Target, plan.Coups = money.Units(200), 100_000
	r := dealertest.Must(Run{Rules: dealertest.Preset("mini"), Seed: 1, Workers: 2}.Sessions(t.Context(), plan, 20_000))[0]
	success := 1 / (1 + math.Pow(0.458597/0.446247, 10))
	dealertest.Near(t, "ruin", r.Ruin, r.RuinError, 1-success)
	dealertest.Near(t, "target", r.Target, r.TargetError, success)
	dealertest.Near(t, "mean result", r.MeanNet, r.MeanNetError, 200*success-100)
	if r.Net.P25 != -plan.Bankroll || r.Net.P75 != plan.Bankroll || r.Drawdown.Max != money.Units(190) {
		t.Errorf("results %+v and drawdowns %+v", r.Net, r.Drawdown)
	}
}

func TestNoSystemChangesWhatAUnitCosts(t *testing.T) {
	for _, r := range dealertest.Must(Run{Rules: dealertest.Preset("mini"), Seed: 1, Workers: 2}.Sessions(t.Context(), planOf(Systems()...), 50_000)) {
		dealertest.Near(t, r.System, r.LossPerUnit, r.LossPerUnitError, 0.012351)
	}
}

func TestStandardErrorsMatchTheSpreadOfRepeatedRuns(t *testing.T) {
	const runs = 100
	var squares [2]Figure
	for seed := range uint64(runs) {
		run := Run{Rules: dealertest.Preset("mini"), Seed: seed, Workers: 1}
		s, r := dealertest.Must(run.Shoes(t.Context(), "tie", 300)), dealertest.Must(run.Sessions(t.Context(), planOf("dalembert"), 2000))[0]
		for i, z := range []Figure{(s.EV + Figure(s.HouseEdge)) / s.EVError, (r.LossPerUnit - r.HouseEdge) / r.LossPerUnitError} {
			squares[i] += z * z / runs
		}
	}
	for _, meanSquare := range squares {
		dealertest.Near(t, "the mean square of errors, in standard errors,", meanSquare, 0.14, 1)
	}
}

func TestASeedGivesOneResultForAnyNumberOfWorkers(t *testing.T) {
	results := func(seed uint64, workers int) string {
		run := Run{Rules: dealertest.Preset("ez"), Seed: seed, Workers: workers}
		plan := planOf("martingale", "oscar")
		plan.Bands = true
		return string(dealertest.Must(json.Marshal([]any{
			dealertest.Must(run.Shoes(t.Context(), "banker", 20_001)),
			dealertest.Must(run.Sessions(t.Context(), plan, 5001)),
		})))
	}
	if one := results(1, 1); one != results(1, 7) || one == results(2, 1) {
		t.Error("the result depends on the workers, or not on the seed")
	}
}

func TestASystemPlaysTheSameShoesAloneAndBesideOthers(t *testing.T) {
	run := Run{Rules: dealertest.Preset("mini"), Seed: 1, Workers: 2}
	alone, beside := dealertest.Must(run.Sessions(t.Context(), planOf("martingale"), 999))[0], dealertest.Must(run.Sessions(t.Context(), planOf("flat", "martingale"), 999))[1]
	if alone.Plan, beside.Plan = (Plan{}), (Plan{}); !reflect.DeepEqual(alone, beside) {
		t.Errorf("alone %+v, beside flat %+v", alone, beside)
	}
}

func TestTheLastBandIsTheResult(t *testing.T) {
	plan := planOf("paroli")
	plan.Bands, plan.Bankroll = true, money.Units(500)
	r := dealertest.Must(Run{Rules: dealertest.Preset("mini"), Seed: 1, Workers: 1}.Sessions(t.Context(), plan, 2000))[0]
	first, last := r.Bands[0], r.Bands[len(r.Bands)-1]
	if last.Coup != 300 || last.Chips.P25 != plan.Bankroll+r.Net.P25 || first.Coup != 6 || first.Chips.Max != money.Units(640) {
		t.Errorf("bands from %+v to %+v, with results %+v", first, last, r.Net)
	}
}

func TestAnInterruptedRunReportsOnWhatWasFinished(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	run := Run{Rules: dealertest.Preset("mini"), Seed: 1, Workers: 2, Progress: func(int64) { interrupt() }}
	part := dealertest.Must(run.Shoes(ctx, "banker", MaxRepeats))
	whole := dealertest.Must(run.Shoes(t.Context(), "banker", part.Shoes))
	if !part.Interrupted || whole.Interrupted || part.EV != whole.EV {
		t.Errorf("interrupted %+v, whole %+v", part, whole)
	}
	if _, err := run.Shoes(ctx, "banker", 10); !errors.Is(err, context.Canceled) {
		t.Errorf("with nothing dealt: %v", err)
	}
}

func TestTheEdgeOfAStakeCountsTheRoundingOfItsCommission(t *testing.T) {
	plan := Plan{Systems: systems("flat"), Wager: "banker", Unit: money.Units(26), Coups: 50}
	want := (2230518282592256 - 2292252566437888*24.5/26) / 4998398275503360
	sampled := dealertest.Must(Run{Rules: dealertest.Preset("big-table")}.Sessions(t.Context(), plan, 10))[0]
	for _, edge := range []Figure{sampled.HouseEdge, exactly(dealertest.Preset("big-table"), plan).HouseEdge} {
		dealertest.Near(t, "the edge", edge, 1e-12, want)
	}
}
