package sim

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/odds"
)

func TestThePolynomialGivesTheExactOddsBeforeEveryCoup(t *testing.T) {
	for _, keys := range []string{"decks = 12\ncut = 0", "decks = 2\ncut = 0\nburn = false"} {
		rules := mixedRules(keys)
		calculator := must(odds.New(rules))
		var exact []*odds.Coup
		newTwoShoes(rules, true).each(1, 0, 3, func(s *shoe, _ []finish) {
			for _, seen := range dealPlainly(rules, s).seen {
				next, _ := calculator.Next(seen...) // nil with fewer than six cards
				exact = append(exact, next)
			}
		})
		for _, plain := range rules.Wagers {
			w := wagerOf(rules, plain.Name)
			c := newCounter(rules, w, newPolynomial(w), nil)
			var evs []float64
			c.shoes.each(1, 0, 3, func(s *shoe, finishes []finish) {
				c.evaluate(s, finishes)
				evs = append(evs, c.evs[:len(finishes)]...)
			})
			for i, next := range exact {
				if next == nil {
					if evs[i] > rounding {
						t.Errorf("%s is bet on with fewer than six cards", w.Name)
					}
				} else if want, _ := must(next.Wager(w.Name)).EV.Float64(); !(math.Abs(evs[i]-want) < rounding) {
					t.Fatalf("%s with %d cards: %v, want %v", w.Name, next.Unseen(), evs[i], want)
				}
			}
		}
	}
}

func TestTheCountTakesTheShownBurnCardAndNoOther(t *testing.T) {
	tags := must(ParseTags("1 2 3 4 5 6 7 8 9.5 -11"))
	for _, keys := range tables {
		rules := mixedRules(keys)
		c := newCounter(rules, wagerOf(rules, "mixed"), nil, &tags)
		c.shoes.each(1, 0, 20, func(s *shoe, finishes []finish) {
			c.count(s, finishes)
			for i, seen := range dealPlainly(rules, s).seen {
				want := trueCount{unseen: Points(rules.Decks*52 - len(seen))}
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
	run := Run{Rules: preset("ez"), Seed: 1, Workers: 2}
	r := must(run.Count(t.Context(), Count{Wager: "dragon-7"}, 1_000_000))
	if *r.Tags != jacobson || *r.Trigger != 4*point {
		t.Errorf("tags %v and trigger %v", r.Tags, r.Trigger)
	}
	near(t, "the bet rate", r.BetRate, r.BetRateError, 0.0916)
	near(t, "units a shoe", r.UnitsPerShoe, r.UnitsPerShoeError, 0.597)

	perfect := must(run.Count(t.Context(), Count{Wager: "dragon-7", Perfect: true}, 5000))
	near(t, "what a perfect count won", perfect.UnitsPerShoe, perfect.UnitsPerShoeError, float64(perfect.Expected))
	if perfect.Expected < 0.597 {
		t.Errorf("a perfect count expects only %v units a shoe", perfect.Expected)
	}
}

func TestDerivedTagsAreBalancedAndWithinTheirLevel(t *testing.T) {
	rules := mixedRules("")
	full := must(fullShoe(rules))
	for _, w := range rules.Wagers {
		e := effectsOf(must(full.Removal(w.Name)))
		if e == (effects{}) {
			continue
		}
		for _, level := range []int{1, 2, 10} {
			tags := e.tags(level)
			var balance Points
			for i, tag := range tags {
				balance += tag * ranksUnder(i)
			}
			if balance != 0 || max(slices.Max(tags[:]), -slices.Min(tags[:])) > Points(level)*point || !(e.correlation(tags) > 0.6) {
				t.Errorf("%s at level %d: %v, with correlation %v", w.Name, level, tags, e.correlation(tags))
			}
		}
	}
}

func TestTagsThatCannotWinGetNoTriggerAndNoBets(t *testing.T) {
	r := must(Run{Rules: preset("ez"), Seed: 1, Workers: 2}.Count(t.Context(), Count{Wager: "dragon-7", Tags: new(Tags)}, 100))
	if r.Trigger != nil || r.Bets != 0 || r.Coups == 0 {
		t.Errorf("%+v", r)
	}
}

func FuzzParseTags(f *testing.F) {
	f.Add("0,0,0,-1,-1,-1,-1,2,2,0")
	f.Add("[+0.5 −.9 -1.1 -2.7 -2.7 -3.3 -3.6 5.4 999999.999 1.]")
	f.Fuzz(func(t *testing.T, list string) {
		tags, err := ParseTags(list)
		if err != nil {
			return
		}
		if again, err := ParseTags(strings.Trim(fmt.Sprint(tags), "[]")); err != nil || again != tags {
			t.Errorf("%q reads as %v, and that as %v, %v", list, tags, again, err)
		}
	})
}
