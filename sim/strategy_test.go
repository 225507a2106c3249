package sim

import (
	"context"
	"errors"
	"fmt"
	"math"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/internal/dealer"
	"github.com/baccarat/baccarat/internal/dealer/dealertest"
	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/odds"
	"github.com/baccarat/baccarat/road"
	"github.com/baccarat/baccarat/say"
)

func strategyOf(play StrategyFunc) []System {
	return []System{{Name: "own", New: func() Strategy { return play }}}
}

type martingale struct{ stake money.Amount }

func (m *martingale) Play(t *Table) error {
	if _, net := t.Last(); net > 0 || m.stake == 0 {
		m.stake = t.Unit()
	} else if net < 0 {
		m.stake *= 2
	}
	return t.Bet(t.Wager(), m.stake)
}

func TestAStrategyInGoEndsAsTheSameBuiltInSystem(t *testing.T) {
	for wager, workers := range map[string]int{Oppose: 1, Follow: 2, "royal-match": 2} {
		plan := planOf("martingale")
		plan.Systems, plan.Wager = append(plan.Systems, System{Name: "martingale", New: func() Strategy { return new(martingale) }}), wager
		reports := dealertest.Must(Run{Rules: dealertest.Preset("every-wager"), Seed: 1, Workers: workers}.Sessions(t.Context(), plan, 999))
		a, b := reports[0], reports[1]
		a.Plan, b.Plan, b.HouseEdge = Plan{}, Plan{}, a.HouseEdge // which is summed in another order
		if !reflect.DeepEqual(a, b) {
			t.Errorf("built in %+v, in Go %+v", a, b)
		}
	}
}

func TestStakesStayWithinTheMaximumAndTheChips(t *testing.T) {
	plan := planOf()
	plan.MaxBet, plan.Systems = money.Units(70), strategyOf(func(t *Table) error {
		return errors.Join(t.Bet("player", money.Units(40)), t.Bet("player", math.MaxInt64), t.Bet("tie", money.Units(500)), t.Bet("banker", money.Units(5)))
	})
	if r := dealertest.Must(replay("mini", plan, "P"))[0]; r.Bets != 2 || r.Staked != 100 || r.Net != money.Units(70-30) {
		t.Errorf("%+v", r)
	}
}

func TestAStrategysErrorEndsTheRunAndNothingPlaysOn(t *testing.T) {
	var playing atomic.Int32
	own, plan := errors.New("my own"), planOf()
	plan.Systems = strategyOf(func(t *Table) error {
		playing.Add(1)
		defer playing.Add(-1)
		runtime.Gosched()
		return map[int]error{50: own}[t.Coups()]
	})
	if _, err := (Run{Rules: dealertest.Preset("mini")}).Sessions(t.Context(), plan, MaxRepeats); !errors.Is(err, own) || playing.Load() != 0 {
		t.Errorf("%v, with %d calls under way", err, playing.Load())
	}
}

func TestCancellingStopsAStrategyAtItsNextCoup(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	calls, plan := 0, planOf()
	plan.Systems = strategyOf(func(*Table) error { calls++; cancel(); return nil })
	if _, err := (Run{Rules: dealertest.Preset("mini"), Workers: 1}).Sessions(ctx, plan, 10); !errors.Is(err, context.Canceled) || calls > 2 {
		t.Errorf("%v after %d calls", err, calls)
	}
}

func TestAPlanOutOfBoundsIsRefusedByItsField(t *testing.T) {
	for field, spoil := range map[string]func(*Plan){
		"systems":   func(p *Plan) { p.Systems = []System{{Name: "mine"}} },
		"wager":     func(p *Plan) { p.Wager = "" },
		"unit":      func(p *Plan) { p.Unit = money.Cent },
		"bankroll":  func(p *Plan) { p.Bankroll = math.MaxInt64 },
		"max_bet":   func(p *Plan) { p.MaxBet = -1 },
		"target":    func(p *Plan) { p.Target = p.Bankroll },
		"stop_loss": func(p *Plan) { p.StopLoss = -1 },
		"coups":     func(p *Plan) { p.Coups = 0 },
	} {
		plan := planOf("flat")
		spoil(&plan)
		_, err := Run{Rules: dealertest.Preset("mini")}.Sessions(t.Context(), plan, 1)
		if fault, ok := errors.AsType[*say.Error](err); !ok || fault.Field != field || strings.Contains(err.Error(), "--") {
			t.Errorf("%s: %v", field, err)
		}
	}
}

func TestARefusedBetEndsTheRunEvenIfTheStrategyIgnoresIt(t *testing.T) {
	plan := planOf()
	plan.Systems = strategyOf(func(t *Table) error { _ = t.Bet("plyer", t.Unit()); return nil })
	if _, err := (Run{Rules: dealertest.Preset("mini")}).Sessions(t.Context(), plan, 10); say.Of(err).ID != "rules.unknown-wager" {
		t.Error(err)
	}
}

func TestAStrategysPanicReachesTheCaller(t *testing.T) {
	plan := planOf()
	plan.Systems = strategyOf(func(t *Table) error { return t.Bet(string(t.Results()[0].Winner), t.Unit()) })
	defer func() {
		if got := fmt.Sprint(recover()); !strings.Contains(got, "index out of range") || !strings.Contains(got, "strategy_test.go") {
			t.Error(got)
		}
	}()
	_, _ = Run{Rules: dealertest.Preset("mini")}.Sessions(t.Context(), plan, 100)
}

func TestAStakeBelowTheMinimumIsRefusedAndCounted(t *testing.T) {
	plan := planOf()
	plan.Coups, plan.Systems = 30, strategyOf(func(t *Table) error { return t.Bet("player", money.Units(int64(4+t.Coups()%3))) })
	plan.Bankroll = money.Units(1000)
	if r := dealertest.Must(Run{Rules: dealertest.Preset("mini")}.Sessions(t.Context(), plan, 7))[0]; r.BelowMinimum != 70 || r.Bets != 140 || r.Coups != 210 {
		t.Errorf("%+v", r)
	}
}

func TestAStrategyThatLeavesEndsItsOwnSessionWithNoStake(t *testing.T) {
	plan := planOf("flat")
	plan.Bankroll, plan.Systems = money.Units(5000), append(plan.Systems, strategyOf(func(t *Table) error {
		if t.Coups() == 100 {
			t.Leave()
		}
		return t.Bet("player", t.Unit())
	})...)
	r := dealertest.Must(Run{Rules: dealertest.Preset("mini")}.Sessions(t.Context(), plan, 5))
	if r[0].Coups != 1500 || r[0].Left != 0 || r[1].Coups != 500 || r[1].Bets != 500 || r[1].Left != 1 || r[1].Ruin+r[1].Stopped != 0 {
		t.Errorf("%+v", r)
	}
}

func TestAStrategySeesTheShownCardsOfItsShoeAndTheirOdds(t *testing.T) {
	for _, keys := range dealertest.Tables {
		rules, plan := dealertest.MixedRules(keys), planOf()
		calculator, shoe := dealertest.Must(odds.New(rules)), dealer.NewShoe(rules, true)
		shoe.Seed(3, 0)
		var dealt dealertest.PlainShoe
		plan.Systems = strategyOf(func(table *Table) error {
			n := len(table.Results())
			if n == 0 {
				shoe.Start()
				dealt = dealertest.DealPlainly(rules, shoe)
			}
			if n%3 == 1 {
				return nil // so that several coups are fetched at once
			}
			if got, want := fmt.Sprint(table.Hands(), table.Seen()), fmt.Sprint(dealt.Coups[:n], dealt.Seen[n]); got != want {
				return fmt.Errorf("it sees %s, want %s", got, want)
			}
			got, _ := table.Odds()
			if want, _ := calculator.Next(dealt.Seen[n]...); (got == nil) != (want == nil) || want != nil && got.Ways(coup.Tie) != want.Ways(coup.Tie) {
				return fmt.Errorf("wrong odds after %v", dealt.Seen[n])
			}
			return nil
		})
		if _, err := (Run{Rules: rules, Seed: 3}).Sessions(t.Context(), plan, 1); err != nil {
			t.Errorf("%q: %v", keys, err)
		}
	}
}

func TestPairsThatAreFirstWantedInMidShoeAreThoseOfItsCards(t *testing.T) {
	late := strategyOf(func(t *Table) error {
		if t.Coups() < 100 {
			return nil
		}
		return t.Bet("perfect-pair", t.Unit())
	})
	var streaks []System
	for _, from := range []int{0, 130} {
		streaks = append(streaks, strategyOf(func(t *Table) error {
			if t.Coups() >= from && slices.ContainsFunc(t.Results(), func(r road.Result) bool { return r.PlayerPair && r.BankerPair }) && t.Coups() >= 130 {
				return t.Bet(t.Wager(), t.Unit())
			}
			return nil
		})...)
	}
	play := func(systems ...System) SessionsReport {
		plan := Plan{Systems: systems, Wager: Follow, Coups: 200}
		r := dealertest.Must(Run{Rules: dealertest.Preset("side-bets"), Seed: 1}.Sessions(t.Context(), plan, 50))[len(systems)-1]
		r.Plan = Plan{}
		return r
	}
	for _, system := range []System{late[0], streaks[1]} {
		if alone, beside := play(system), play(streaks[0], system); !reflect.DeepEqual(alone, beside) || alone.Bets == 0 {
			t.Errorf("alone %+v, beside one that wants pairs from the start %+v", alone, beside)
		}
	}
}
