package sim

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/dealer/dealertest"
	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/odds"
	"github.com/baccarat/baccarat/say"
)

func exactly(rules house.Rules, plan Plan) ExactReport {
	return dealertest.Must(Run{Rules: rules}.Exact(context.Background(), plan))[0]
}

func TestExactSessionsHaveTheKnownFigures(t *testing.T) {
	for _, c := range []struct {
		plan             Plan
		ruin, ahead, net float64
	}{
		{Plan{Systems: systems("martingale"), Bankroll: money.Units(150), Coups: 40}, 0.483440795572, 0.475289990840, -6.855057748},
		{Plan{Systems: fileOf("stakes = [1, 3, 2, 4]\nwin = 1\nloss = 'restart'"), Bankroll: money.Units(100), Target: money.Units(200), Coups: 60}, 0.504432379744, 0.446192501703, -5.259236879},
	} {
		c.plan.Wager, c.plan.Unit = "banker", money.Units(10)
		if r := exactly(dealertest.Preset("mini"), c.plan); max(math.Abs(r.Ruin-c.ruin), math.Abs(r.Ahead-c.ahead), math.Abs(r.MeanNet-c.net)/1000) > 1e-12 {
			t.Errorf("%+v", r)
		}
	}
}

// kindsOfCoup has one coup of each kind that the wagers of ez tell apart, with the chance of that kind.
func kindsOfCoup(rules house.Rules) (coups []coup.Coup, chances []float64) {
	full := dealertest.Must(dealertest.Must(odds.New(rules)).Next())
	dragon, panda := dealertest.Must(full.Wager("dragon-7")).Win, dealertest.Must(full.Wager("panda-8")).Win
	ways := []int64{dragon, full.Ways(coup.Banker) - dragon, panda, full.Ways(coup.Player) - panda, full.Ways(coup.Tie)}
	for i, cards := range []string{"K K 6 2 5", "K K 6 9", "K K 2 7 6", "K K 9 6", "K K 9 9"} {
		coups = append(coups, dealertest.Must(coup.Deal(&card.Shoe{Cards: dealertest.Must(card.ParseList(cards))})))
		chances = append(chances, float64(ways[i])/float64(full.Deals()))
	}
	return coups, chances
}

// countPlainly keeps every state in a map, and pays by the house's own settlement.
func countPlainly(rules house.Rules, f plainFile, plan Plan, minimum money.Amount) (r ExactReport) {
	type state struct {
		chips   money.Amount
		at      int
		history string
	}
	coups, chances := kindsOfCoup(rules)
	now := map[state]float64{{chips: plan.Bankroll}: 1}
	for dealt := 0; len(now) > 0; dealt++ {
		next := map[state]float64{}
		for s, chance := range now {
			ended := map[*float64]bool{&r.Ruin: s.chips < minimum, &r.Target: s.chips >= plan.Target, &r.Stopped: s.chips >= minimum && plan.Bankroll-s.chips >= plan.StopLoss}
			if dealt == plan.Coups || ended[&r.Ruin] || ended[&r.Target] || ended[&r.Stopped] {
				ended[&r.Ahead] = s.chips > plan.Bankroll
				for share, counts := range ended {
					*share += map[bool]float64{true: chance}[counts]
				}
				r.MeanNet += chance * float64(s.chips-plan.Bankroll) / 100
				continue
			}
			r.MeanCoups += chance
			for i, c := range coups {
				var paid house.Payment
				if wager := f.wager(s.history, plan.Wager); wager != "" {
					paid = dealertest.Must(rules.Settle(wager, min(money.Amount(f.stakes[s.at]*float64(plan.Unit)), plan.MaxBet, s.chips), c))
				}
				history := s.history + map[coup.Winner]string{coup.Player: "P", coup.Banker: "B"}[c.Winner()]
				next[state{s.chips + paid.Net(), f.next(s.at, paid.Net()), history[max(0, len(history)-3):]}] += chance * chances[i]
				r.MeanStaked += chance * chances[i] * float64(paid.Stake) / 100
			}
		}
		now = next
	}
	return r
}

func TestExactSessionsAreThoseOfCountingEveryStatePlainly(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for i := range 60 {
		rules := dealertest.Must(house.Parse("table", []byte("extends = 'ez'\nside_min = 5\n"+[]string{
			"", "wagers.player.commission = '5%'", "commission_step = 0.25\nwagers.banker.commission = '4%'",
		}[i%3])))
		f := randomFile(random, "player", "banker", "tie", "dragon-7", "panda-8", Follow)
		plan := Plan{
			Systems: fileOf(f.String()), Wager: []string{"player", "banker"}[random.IntN(2)], Coups: 8, MaxBet: money.Units(90),
			Unit: []money.Amount{500, 1000, 734}[random.IntN(3)], Bankroll: []money.Amount{4000, 10_000, 6133}[random.IntN(3)],
			Target: money.Units(200 + 200*random.Int64N(3)), StopLoss: money.Units(30 + 30*random.Int64N(3)),
		}
		got, want := exactly(rules, plan), countPlainly(rules, f, plan, money.Units(5))
		for i, gap := range []float64{
			got.Ruin - want.Ruin, got.Target - want.Target, got.Stopped - want.Stopped, got.Ahead - want.Ahead,
			got.MeanCoups - want.MeanCoups, (got.MeanNet - want.MeanNet) / 100, (got.MeanStaked - want.MeanStaked) / 100,
		} {
			if !(math.Abs(gap) < 1e-12) {
				t.Fatalf("%s\nfigure %d: %+v\nwant %+v", f, i, got, want)
			}
		}
	}
}

// The sessions are within one shoe, where a pattern's history does not start anew either.
func TestExactSessionsAgreeWithSampledOnes(t *testing.T) {
	patterned := fileOf("stakes = [1, 2]\nwin = 1\nloss = -1\nbet = [{ after = 'BB', on = 'mixed-cards' }, { after = 'P', on = 'perfect-pair' }, { on = 'oppose' }]")
	for _, wager := range []string{"banker", Follow, "player-dragon-bonus"} {
		run := Run{Rules: dealertest.MixedRules("commission_step = 0.25\ndecks = 12"), Seed: 1, Workers: 2}
		plan := Plan{
			Systems: append(systems(Systems()...), patterned...), Wager: wager, Unit: money.Units(6), Bankroll: money.Units(100),
			Target: money.Units(170), StopLoss: money.Units(80), Coups: 12, Bands: true,
		}
		sampled := dealertest.Must(run.Sessions(t.Context(), plan, 40_000))
		for i, r := range dealertest.Must(run.Exact(t.Context(), plan)) {
			s, what := sampled[i], r.System+" on "+wager+": "
			dealertest.Near(t, what+"ruin", s.Ruin, s.RuinError+1e-5, r.Ruin)
			dealertest.Near(t, what+"target", s.Target, s.TargetError+1e-5, r.Target)
			dealertest.Near(t, what+"stopped", s.Stopped, s.StoppedError+1e-5, r.Stopped)
			dealertest.Near(t, what+"ahead", s.Ahead, s.AheadError, r.Ahead)
			dealertest.Near(t, what+"mean result", s.MeanNet, s.MeanNetError, r.MeanNet)
			dealertest.Near(t, what+"deviation", s.MeanNetError*200, Figure(r.Stdev/100), r.Stdev)
			dealertest.Near(t, what+"edge", s.HouseEdge, s.HouseEdge/400, float64(r.HouseEdge))
			if first, last := r.Bands[0], r.Bands[11]; first.Chips.P25 != s.Bands[0].Chips.P25 || last.Chips.P50 != plan.Bankroll+r.Net.P50 {
				t.Errorf("%sbands from %+v to %+v", what, first, last)
			}
		}
	}
}

func TestASessionThatOnlyEndsAtItsLimitsIsTheGamblersRuin(t *testing.T) {
	plan := planOf("flat")
	plan.Target, plan.Coups, plan.Bands = money.Units(200), MaxCoups, true
	r := exactly(dealertest.Preset("mini"), plan)
	success := 1 / (1 + math.Pow(2292252566437888.0/2230518282592256, 10))
	if math.Abs(r.Target-success) > 1e-12 || math.Abs(r.Ruin+r.Target+r.Pruned-1) > 1e-13 || !(r.Pruned > 0 && r.Pruned < 1e-12) || len(r.Bands) != mostBands {
		t.Errorf("%+v, want a target of %v", r, success)
	}
}

func TestARuinTooRareToSampleIsCounted(t *testing.T) {
	plan := planOf("flat")
	plan.Bankroll, plan.Coups = money.Units(300), 30
	if got, want := exactly(dealertest.Preset("mini"), plan).Ruin, math.Pow(2292252566437888.0/4998398275503360, 30); math.Abs(got/want-1) > 1e-9 {
		t.Errorf("ruin is %v, want %v", got, want)
	}
}

func TestAPlanThatCannotBeCountedIsRefusedAtItsStart(t *testing.T) {
	for id, plan := range map[string]Plan{
		"exact.strategy":        {Systems: append(systems("flat"), strategyOf(nil)...), Coups: 10},
		"exact.too-many-states": {Systems: systems("martingale"), Bankroll: money.Units(1_000_000), Coups: 100_000},
	} {
		var reached int64
		plan.Wager = "banker"
		_, err := Run{Rules: dealertest.Preset("mini"), Progress: func(coups int64) { reached = coups }}.Exact(t.Context(), plan)
		if fault, ok := errors.AsType[*say.Error](err); !ok || fault.Say.ID != id || reached > int64(plan.Coups/100) {
			t.Errorf("%s: %v after %d coups", id, err, reached)
		}
	}
}

func TestCancellingEndsAnExactCount(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	if _, err := (Run{Rules: dealertest.Preset("mini"), Progress: func(int64) { cancel() }}).Exact(ctx, planOf("flat")); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}

func BenchmarkExact(b *testing.B) {
	for _, unit := range []money.Amount{money.Units(5), money.Units(10), money.Units(25), money.Units(100)} {
		b.Run("martingale-"+unit.Short(), func(b *testing.B) {
			for b.Loop() {
				exactly(dealertest.Preset("mini"), Plan{Systems: systems("martingale"), Wager: "banker", Unit: unit, Coups: 200})
			}
		})
	}
}
