package solve_test

import (
	"encoding/json"
	"fmt"
	"math/big"
	"reflect"
	"strings"
	"testing"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/solve"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func chemin(preset string, decks int, knows solve.Knowledge, commission money.Rate) *solve.Solution {
	rules := must(house.Preset(preset))
	rules.Decks, rules.Cagnotte = decks, commission
	return must(solve.CheminDeFer(rules, knows))
}

func banque(five house.PunterFive, share string) *solve.Solution {
	rules := must(house.Preset("banque"))
	rules.PunterFive = five
	return must(solve.Banque(rules, fraction(share)))
}

func fraction(written string) *big.Rat {
	r, _ := new(big.Rat).SetString(written)
	return r
}

func want(t *testing.T, what string, got *big.Rat, fraction string) {
	t.Helper()
	if got.RatString() != fraction {
		t.Errorf("%s is %s, want %s", what, got.RatString(), fraction)
	}
}

func TestCheminDeFerHasItsKnownValues(t *testing.T) {
	for _, known := range []struct {
		decks       int
		knows       solve.Knowledge
		p, q, value string
	}{
		{solve.Infinite, solve.Totals, "9/11", "859/2288", "-679568/53094899"},
		{solve.Infinite, solve.Cards, "9/11", "859/2288", "-679568/53094899"},
		{6, solve.Totals, "7631761/9407656", "546971813/1444075196", "-23174205422119131/1794292354051081885"},
		{6, solve.BankerCards, "477191/592524", "77143741/121269912", "-974653793197999/75340147272374985"},
		{6, solve.Cards, "35003/74880", "18885571/36781056", "-73356216203119/5712649844821920"},
	} {
		s := chemin("chemin-de-fer-classic", known.decks, known.knows, 0)
		punter, _ := s.PunterChoice(solve.Right, 4, 1)
		banker, _ := s.BankerChoice(6, 0, [2]int{coup.Stood, solve.Out})
		want(t, "the punter's chance of drawing on 1+4", punter.Draw, known.p)
		want(t, "the banker's chance of drawing on 0+6 after a stand", banker.Draw, known.q)
		want(t, "the punter's value", s.PunterValue, known.value)
		want(t, "the banker's value", s.BankerValue, known.value[1:])
	}
}

func TestCommissionChangesThePuntersMixAndNotThePuntersValue(t *testing.T) {
	s := chemin("chemin-de-fer-classic", solve.Infinite, solve.Totals, 5*money.Percent)
	want(t, "the chance of drawing on 5", s.Punter[0].Draw, "179/214")
	want(t, "the punter's value", s.PunterValue, "-679568/53094899")
	want(t, "the banker's value", s.BankerValue, "-26337552/2582342815")
}

func TestTwoChoicesByTotalsGiveThePuntoBancoChart(t *testing.T) {
	s := chemin("chemin-de-fer", 8, solve.Totals, 5*money.Percent)
	want(t, "the chance of drawing on 5", s.Punter[0].Draw, "1")
	for at, choice := range s.Banker {
		if choice.Mixed() || (choice.Draw.Sign() > 0) != coup.BankerDraws(at.Total, at.Thirds[solve.Right]) {
			t.Errorf("in %+v the banker should not play %v", at, choice)
		}
	}
	want(t, "the banker's value, as on Banker at punto banco", s.BankerValue, "-114753351728/10847218479825")
	want(t, "the chance of a tie", s.Chance(coup.Tie, coup.Tie), big.NewRat(475627426473216, 4998398275503360).RatString())
}

func TestBanqueHasItsKnownValues(t *testing.T) {
	s := banque(house.FiveFree, "1/2")
	want(t, "the punters' value", s.PunterValue, "-16655514960/1919414386513")
	const plans = "[{[true true] 323/543} {[true false] 110/543} {[false true] 110/543} {[false false] 0/1}]"
	if got := fmt.Sprint(s.Plans); got != plans {
		t.Errorf("the plans are %s, want %s", got, plans)
	}
}

func TestBanqueWithOneSideStakedIsCheminDeFer(t *testing.T) {
	alone := chemin("chemin-de-fer-classic", solve.Infinite, solve.Totals, 0)
	for side, share := range []string{solve.Right: "1", solve.Left: "0"} {
		s := banque(house.FiveFree, share)
		choice, _ := s.PunterChoice(side, 2, 3)
		want(t, "the value", s.PunterValue, "-679568/53094899")
		want(t, "the chance of drawing on 5", choice.Draw, "9/11")
		if fmt.Sprint(s.Habits) != fmt.Sprint(alone.Habits) {
			t.Errorf("the habits cost %v, and in chemin de fer %v", s.Habits, alone.Habits)
		}
	}
}

func TestAKnownHabitOfDrawingCostsWhatARuleToDrawDoes(t *testing.T) {
	free := chemin("chemin-de-fer-classic", 6, solve.Cards, 5*money.Percent)
	rules := free.Rules
	rules.PunterFive = house.FiveDraws
	for _, pair := range [][2]*solve.Solution{
		{free, must(solve.CheminDeFer(rules, solve.Cards))},
		{banque(house.FiveFree, "1/3"), banque(house.FiveDraws, "1/3")},
	} {
		free, forced := pair[0], pair[1]
		want(t, "the cost", free.Habits[0].Noticed, minus(free.PunterValue, forced.PunterValue).RatString())
		if forced.Habits != nil || forced.Punter != nil {
			t.Errorf("a punter who must draw has the habits %v and the choices %v", forced.Habits, forced.Punter)
		}
	}
}

func TestStandingOnEveryFiveCostsItsChanceTimesItsCost(t *testing.T) {
	s := chemin("basic", solve.Infinite, solve.Totals, 0)
	five, noNatural := big.NewRat(16, 169), big.NewRat(137, 169)
	want(t, "the cost", s.Habits[1].Unnoticed, times(five, noNatural, s.Punter[0].Cost).RatString())
}

func TestOtherGamesAndImpossibleTablesAreRefused(t *testing.T) {
	mini, basic, two := must(house.Preset("mini")), must(house.Preset("basic")), must(house.Preset("banque"))
	basic.Decks = 13
	message := func(_ *solve.Solution, err error) string { return fmt.Sprint(err) }
	for cause, got := range map[string]string{
		"not chemin-de-fer":           message(solve.CheminDeFer(mini, solve.Cards)),
		"not banque":                  message(solve.Banque(mini, rat(1))),
		"decks: must be from 1 to 12": message(solve.CheminDeFer(basic, solve.Cards)),
		"knows: must be":              message(solve.CheminDeFer(must(house.Preset("basic")), "")),
		"right_share":                 message(solve.Banque(two, nil)),
		"from 0 to 1":                 message(solve.Banque(two, rat(2))),
	} {
		if !strings.Contains(got, cause) {
			t.Errorf("got %q, want an error that says %q", got, cause)
		}
	}
}

func TestARankIsNotTakenForAValue(t *testing.T) {
	s := chemin("chemin-de-fer-classic", solve.Infinite, solve.Totals, 0)
	_, banker := s.BankerChoice(13, 3, [2]int{9, solve.Out})
	if _, punter := s.PunterChoice(solve.Right, 12, 3); banker || punter {
		t.Error("a king or a queen was played by its rank")
	}
}

// fractionsIn visits every fraction that a caller can reach.
func fractionsIn(v reflect.Value, visit func(*big.Rat)) {
	if r, ok := v.Interface().(*big.Rat); ok && r != nil {
		visit(r)
		return
	}
	switch v = reflect.Indirect(v); v.Kind() {
	case reflect.Struct:
		for field, value := range v.Fields() {
			if field.IsExported() {
				fractionsIn(value, visit)
			}
		}
	case reflect.Slice, reflect.Map:
		for _, value := range v.Seq2() {
			fractionsIn(value, visit)
		}
	}
}

func TestChangingAFractionChangesNoOther(t *testing.T) {
	share := fraction("1/3")
	for _, solved := range []func() *solve.Solution{
		func() *solve.Solution { return chemin("chemin-de-fer-classic", 1, solve.Cards, 0) },
		func() *solve.Solution { return must(solve.Banque(must(house.Preset("banque")), share)) },
	} {
		s, seen := solved(), map[*big.Rat]bool{share: true}
		before, tie := string(must(json.Marshal(s))), s.Chance(coup.Tie, coup.Tie).RatString()
		s.Chance(coup.Tie, coup.Tie).SetInt64(7)
		fractionsIn(reflect.ValueOf(s), func(r *big.Rat) {
			if seen[r] {
				t.Fatalf("%s is handed out twice", r)
			}
			seen[r] = true
			r.SetInt64(7)
		})
		if len(seen) < 500 || string(must(json.Marshal(solved()))) != before || s.Chance(coup.Tie, coup.Tie).RatString() != tie {
			t.Errorf("after %d fractions were changed, the solver gives something else", len(seen))
		}
	}
}

func BenchmarkCheminDeFer(b *testing.B) {
	rules := must(house.Preset("chemin-de-fer-classic"))
	for _, rules.Decks = range []int{1, 6} {
		for _, knows := range knowledge {
			b.Run(fmt.Sprintf("%d/%s", rules.Decks, knows), func(b *testing.B) {
				for b.Loop() {
					must(solve.CheminDeFer(rules, knows))
				}
			})
		}
	}
}

func BenchmarkBanque(b *testing.B) {
	rules := must(house.Preset("banque"))
	for _, percent := range []int64{50, 25, 1} {
		b.Run(fmt.Sprint(percent, "%"), func(b *testing.B) {
			for b.Loop() {
				must(solve.Banque(rules, big.NewRat(percent, 100)))
			}
		})
	}
}
