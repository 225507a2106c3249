package count

import (
	"errors"
	"math"
	"slices"
	"testing"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/internal/dealer"
	"github.com/baccarat/baccarat/internal/dealer/dealertest"
	"github.com/baccarat/baccarat/internal/ending"
	"github.com/baccarat/baccarat/internal/payline"
	"github.com/baccarat/baccarat/odds"
	"github.com/baccarat/baccarat/say"
	"github.com/baccarat/baccarat/sim"
)

var jacobson = Tags{0, 0, 0, -1, -1, -1, -1, 2, 2, 0}

func TestAPerfectCountHasTheExactOddsBeforeEveryCoup(t *testing.T) {
	for _, keys := range []string{"decks = 12\ncut = 0", "decks = 2\ncut = 0\nburn = false"} {
		rules := dealertest.MixedRules(keys)
		calculator := dealertest.Must(odds.New(rules))
		var exact []*odds.Coup
		dealer.NewTwoShoes(rules, true).Each(1, 0, 3, func(s *dealer.Shoe, _ []ending.Ending) {
			for _, seen := range dealertest.DealPlainly(rules, s).Seen {
				next, _ := calculator.Next(seen...) // nil with fewer than six cards
				exact = append(exact, next)
			}
		})
		for _, plain := range rules.Wagers {
			w := dealertest.WagerOf(rules, plain.Name)
			m := method{wager: w}
			if err := m.prepareOdds(rules.Decks, mostEachCoup); err != nil {
				t.Fatal(err)
			}
			c := newCounter(rules, m)
			var evs []float64
			c.shoes.Each(1, 0, 3, func(s *dealer.Shoe, endings []ending.Ending) {
				c.evaluate(s, endings)
				evs = append(evs, c.evs[:len(endings)]...)
			})
			for i, next := range exact {
				if next == nil {
					if evs[i] > rounding {
						t.Errorf("%s is bet on with fewer than six cards", w.Name)
					}
				} else if want, _ := dealertest.Must(next.Wager(w.Name)).EV.Float64(); !(math.Abs(evs[i]-want) < rounding) {
					t.Fatalf("%s with %d cards: %v, want %v", w.Name, next.Unseen(), evs[i], want)
				}
			}
		}
	}
}

// The suits of the seen cards cannot matter to the first of these, nor anything to a full shoe.
func TestTriggersOfAWagerOnCardsAreTriedOnItsOddsByValue(t *testing.T) {
	rules := dealertest.MixedRules("")
	calculator := dealertest.Must(odds.New(rules))
	for name, seen := range map[string]string{"three-giving-eight": "8 8 8 3 K A", "royal-match": "", "mixed-cards": "", "monkey": "2 2 5 9"} {
		m, shoe, cards := method{wager: dealertest.WagerOf(rules, name)}, ending.FullShoe(rules.Decks), dealertest.Must(card.ParseList(seen))
		if err := m.prepareOddsByValue(rules.Decks); err != nil {
			t.Fatal(err)
		}
		for _, c := range cards {
			shoe.Take(payline.PilesOf(c).First())
		}
		want, _ := dealertest.Must(dealertest.Must(calculator.Next(cards...)).Wager(name)).EV.Float64()
		if got := newCounter(rules, m).evaluator.evs(&[4]ending.Shoe{shoe})[0]; !(math.Abs(got-want) < rounding) {
			t.Errorf("%s: %v, want %v", name, got, want)
		}
	}
}

func TestAPerfectCountOfAWagerOnCardsWinsWhatItExpects(t *testing.T) {
	r := dealertest.Must(Measure(t.Context(), sim.Run{Rules: dealertest.Preset("every-wager"), Seed: 1}, Plan{Wager: "player-red", Perfect: true}, 3000))
	if dealertest.Near(t, "what it won", r.UnitsPerShoe, r.UnitsPerShoeError, float64(r.Expected)); r.Bets == 0 {
		t.Error("it never bet")
	}
}

func TestTheCountTakesTheShownBurnCardAndNoOther(t *testing.T) {
	tags := dealertest.Must(new(Tags{1, 2, 3, 4, 5, 6, 7, 8, 9.5, -11}).inPoints())
	for _, keys := range dealertest.Tables {
		rules := dealertest.MixedRules(keys)
		c := newCounter(rules, method{wager: dealertest.WagerOf(rules, "mixed"), tags: &tags})
		c.shoes.Each(1, 0, 20, func(s *dealer.Shoe, endings []ending.Ending) {
			c.count(s, endings)
			for i, seen := range dealertest.DealPlainly(rules, s).Seen {
				want := trueCount{unseen: points(rules.Decks*52 - len(seen))}
				for _, c := range seen {
					want.scaled += 52 * tags[min(c.Rank, card.Ten)-1]
				}
				if c.counts[i] != want {
					t.Fatalf("%q, coup %d: %+v, want %+v", keys, i, c.counts[i], want)
				}
			}
		})
	}
}

func TestDragon7GetsJacobsonsCountAndResult(t *testing.T) {
	run := sim.Run{Rules: dealertest.Preset("ez"), Seed: 1, Workers: 2}
	r := dealertest.Must(Measure(t.Context(), run, Plan{Wager: "dragon-7"}, 1_000_000))
	if *r.Tags != jacobson || *r.Trigger != 4 {
		t.Errorf("tags %v and trigger %v", r.Tags, r.Trigger)
	}
	dealertest.Near(t, "the bet rate", r.BetRate, r.BetRateError, 0.0916)
	dealertest.Near(t, "units a shoe", r.UnitsPerShoe, r.UnitsPerShoeError, 0.597)

	perfect := dealertest.Must(Measure(t.Context(), run, Plan{Wager: "dragon-7", Perfect: true}, 5000))
	dealertest.Near(t, "what a perfect count won", perfect.UnitsPerShoe, perfect.UnitsPerShoeError, float64(perfect.Expected))
	if perfect.Expected < 0.597 {
		t.Errorf("a perfect count expects only %v units a shoe", perfect.Expected)
	}
}

func TestDerivedTagsAreBalancedAndWithinTheirLevel(t *testing.T) {
	rules := dealertest.MixedRules("")
	full := dealertest.Must(dealer.FullShoe(rules))
	for _, w := range rules.Wagers {
		e := effectsOf(dealertest.Must(full.Removal(w.Name)))
		if e == (effects{}) {
			continue
		}
		for _, level := range []int{1, 2, 10} {
			tags := e.tags(level)
			var balance points
			for i, tag := range tags {
				balance += tag * ranksUnder(i)
			}
			if balance != 0 || max(slices.Max(tags[:]), -slices.Min(tags[:])) > points(level)*point || !(e.correlation(tags) > 0.6) {
				t.Errorf("%s at level %d: %v, with correlation %v", w.Name, level, tags, e.correlation(tags))
			}
		}
	}
}

func TestTagsThatCannotWinGetNoTriggerAndNoBets(t *testing.T) {
	r := dealertest.Must(Measure(t.Context(), sim.Run{Rules: dealertest.Preset("ez"), Seed: 1}, Plan{Wager: "dragon-7", Tags: new(Tags)}, 100))
	if r.Trigger != nil || r.Bets != 0 || r.Coups == 0 {
		t.Errorf("%+v", r)
	}
}

func TestASeedGivesOneCountForAnyNumberOfWorkers(t *testing.T) {
	result := func(seed uint64, workers int) Report {
		return dealertest.Must(Measure(t.Context(), sim.Run{Rules: dealertest.Preset("ez"), Seed: seed, Workers: workers}, Plan{Wager: "panda-8", Perfect: true}, 301))
	}
	if one := result(1, 1); one != result(1, 7) || one.Expected == result(2, 1).Expected {
		t.Error("the result depends on the workers, or not on the seed")
	}
}

func TestAPlanOutOfBoundsIsRefusedByItsField(t *testing.T) {
	for field, plan := range map[string]Plan{
		"tags":    {Wager: "tie", Tags: &Tags{math.NaN()}},
		"trigger": {Wager: "tie", Tags: &jacobson, Trigger: new(1e6)},
		"wager":   {Wager: "red"},
		"ramp":    {Wager: "tie", Ramp: &Ramp{{4, 1}, {4, 2}}},
		"risk":    {Wager: "tie", Risk: 1},
		"study":   {Wager: "tie", Study: MaxStudy + 1},
		"level":   {Wager: "tie", Level: -1},
	} {
		_, err := Measure(t.Context(), sim.Run{Rules: dealertest.Preset("mini")}, plan, 1)
		if fault, ok := errors.AsType[*say.Error](err); !ok || fault.Field != field {
			t.Errorf("%s: %v", field, err)
		}
	}
}
