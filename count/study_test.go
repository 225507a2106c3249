package count

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat"

	"github.com/baccarat/baccarat/internal/dealer"
	"github.com/baccarat/baccarat/internal/dealer/dealertest"
	"github.com/baccarat/baccarat/internal/ending"
	"github.com/baccarat/baccarat/sim"
)

func dragon(t *testing.T, seed uint64, plan Plan, shoes int64) Report {
	if plan.Wager = "dragon-7"; plan.Tags == nil {
		plan.Tags = &jacobson
	}
	return dealertest.Must(Measure(t.Context(), sim.Run{Rules: dealertest.Preset("ez"), Seed: seed, Workers: 2}, plan, shoes))
}

func TestARunningCountHasTheKnownResultAndFindsItsTrigger(t *testing.T) {
	r := dragon(t, 1, Plan{Tags: &Tags{1, 0, 0, -1, -1, -1, -1, 2, 2, 0}, Running: true}, 500_000)
	if *r.Trigger != 32 {
		t.Errorf("the trigger is %v", *r.Trigger)
	}
	dealertest.Near(t, "the bet rate", r.BetRate, r.BetRateError, 0.1046)
	dealertest.Near(t, "units a shoe", r.UnitsPerShoe, r.UnitsPerShoeError, 0.590)
}

func TestARampWinsTheSumOfItsSteps(t *testing.T) {
	from := func(trigger float64) Report { return dragon(t, 1, Plan{Trigger: &trigger}, 3000) }
	low, middle, high := from(-1.5), from(6), from(9)
	r := dragon(t, 1, Plan{Ramp: &Ramp{{-1.5, 0.5}, {6, 3}, {9, 0}}}, 3000)
	dealertest.Near(t, "units won", r.UnitsPerShoe, 1e-9, float64(0.5*low.UnitsPerShoe+2.5*middle.UnitsPerShoe-3*high.UnitsPerShoe))
	dealertest.Near(t, "units staked", r.StakedPerShoe, 1e-9, (0.5*float64(low.Bets)+2.5*float64(middle.Bets)-3*float64(high.Bets))/3000)
	dealertest.Near(t, "the edge", r.Edge, 1e-9, float64(r.UnitsPerShoe/r.StakedPerShoe))
	if r.Bets != low.Bets-high.Bets {
		t.Errorf("%d bets", r.Bets)
	}
}

func TestAStudysRowsFromTheTriggerUpAreTheBetsAndTheirGain(t *testing.T) {
	perfect := dealertest.Must(Measure(t.Context(), sim.Run{Rules: dealertest.Preset("ez"), Seed: 1}, Plan{Wager: "dragon-7", Perfect: true}, 300))
	for _, plan := range []Plan{
		{Trigger: new(4.0)}, {Trigger: new(-2.5)}, {Trigger: new(3.0), Running: true},
		{Trigger: new(4321.0), Tags: &Tags{0, 0, 0, -999, -999, -999, -999, 1998, 1998, 0}},
		{Trigger: new(0.4), Tags: &Tags{0, 0, 0, -0.1, -0.1, -0.1, -0.1, 0.2, 0.2, 0}},
	} {
		plan.Study = 300
		r := dragon(t, 1, plan, 300)
		var all, bets, gain sim.Figure
		for _, at := range r.Study.Counts {
			if all += at.Frequency; at.From != nil && *at.From >= *plan.Trigger {
				bets, gain = bets+at.Frequency, gain+at.Frequency*at.Edge*sim.Figure(r.Coups)/300
			}
		}
		dealertest.Near(t, "all the shares", all, 1e-9, 1)
		dealertest.Near(t, "the bet rate", bets, 1e-9, float64(r.BetRate))
		dealertest.Near(t, "the gain", gain, 1e-9, float64(r.Study.Caught*perfect.Expected))
		dealertest.Near(t, "what the bets expect", gain, 1e-9, float64(r.Study.Expected))
		dealertest.Near(t, "the perfect gain", r.Study.Perfect, 1e-9, float64(perfect.Expected))
	}
}

func TestAStudyIsTheSameForAnyNumberOfWorkersAndOfAnyWager(t *testing.T) {
	for _, wager := range []string{"royal-match", "tiger-pair"} {
		study := func(workers int) *Study {
			run := sim.Run{Rules: dealertest.Preset("every-wager"), Seed: 1, Workers: workers}
			return dealertest.Must(Measure(t.Context(), run, Plan{Wager: wager, Tags: &jacobson, Trigger: new(2.0), Study: 100}, 1)).Study
		}
		if one := study(1); one == nil || !reflect.DeepEqual(one, study(2)) {
			t.Errorf("%s: %+v", wager, one)
		}
	}
}

func TestACountersErrorsMatchTheSpreadOfRepeatedRuns(t *testing.T) {
	const runs = 40
	var values, errors [5][]float64
	for seed := range uint64(runs) {
		r := dragon(t, seed, Plan{Trigger: new(4.0), Study: 200}, 40_000)
		at := r.Study.Counts[slices.IndexFunc(r.Study.Counts, func(at AtCount) bool { return at.From != nil && *at.From == 3 })]
		for i, figure := range [][2]sim.Figure{
			{r.StdevPerShoe, r.StdevPerShoeError}, {r.Bankroll, r.BankrollError}, {r.Study.Caught, r.Study.CaughtError},
			{at.Frequency, at.FrequencyError}, {at.Edge, at.EdgeError},
		} {
			values[i], errors[i] = append(values[i], float64(figure[0])), append(errors[i], float64(figure[1]))
		}
	}
	for i := range values {
		dealertest.Near(t, fmt.Sprint("the spread over the error of figure ", i), stat.StdDev(values[i], nil)/stat.Mean(errors[i], nil), 0.11, 1)
	}
}

func TestTheBankrollIsRuinedAboutAsOftenAsItsRisk(t *testing.T) {
	r, rules := dragon(t, 1, Plan{Trigger: new(4.0), Risk: 0.2}, 1_000_000), dealertest.Preset("ez")
	tags := dealertest.Must(jacobson.inPoints())
	c := newCounter(rules, method{wager: dealertest.WagerOf(rules, "dragon-7"), tags: &tags, ramp: ramp{{4 * point, 1}}})
	var shoes []float64
	c.shoes.Each(1, 0, 1_000_000, func(s *dealer.Shoe, endings []ending.Ending) { shoes = append(shoes, c.play(s, endings).units) })
	const careers = 2000
	random, ruined := rand.New(rand.NewPCG(1, 1)), 0.0
	for range careers {
		chips := float64(r.Bankroll)
		for chips > 0 && chips < 5*float64(r.Bankroll) {
			chips += shoes[random.IntN(len(shoes))]
		}
		ruined += float64(dealer.OneIf(chips <= 0))
	}
	dealertest.Near(t, "the share ruined", ruined/careers, math.Sqrt(0.2*0.8/careers), 0.2)
}

func TestNoBankrollIsGivenWithoutAClearGain(t *testing.T) {
	if r := dragon(t, 1, Plan{Trigger: new(-5.0)}, 5000); r.Bankroll != 0 || r.StdevPerShoe == 0 {
		t.Errorf("%+v", r)
	}
}

func TestALuckyRunDoesNotShrinkTheBankroll(t *testing.T) {
	r := dragon(t, 3, Plan{Trigger: new(4.0), Study: 1000}, 2000)
	if dealertest.Near(t, "the bankroll", r.Bankroll, r.BankrollError, 796); r.UnitsPerShoe < 1 {
		t.Errorf("the run won only %v a shoe", r.UnitsPerShoe)
	}
}

func TestARampThatBetsEveryCoupCatchesWhatItsBestStepDoes(t *testing.T) {
	flat := dragon(t, 1, Plan{Trigger: new(4.0), Study: 200}, 1).Study
	if ramp := dragon(t, 1, Plan{Ramp: &Ramp{{-999, 1}, {4, 40}, {9, 80}}, Study: 200}, 1).Study; ramp.Caught != flat.Caught {
		t.Errorf("%v, want %v", ramp.Caught, flat.Caught)
	}
}
