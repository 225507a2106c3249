package solve_test

// This file checks solutions by best response. It shares no counting with the
// solver: it plays out every sequence of card values under every pair of moves.

import (
	"cmp"
	"fmt"
	"math/big"
	"testing"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/solve"
)

func rat(n int64) *big.Rat { return big.NewRat(n, 1) }

func times(factors ...*big.Rat) *big.Rat {
	product := rat(1)
	for _, f := range factors {
		product.Mul(product, f)
	}
	return product
}

func minus(a, b *big.Rat) *big.Rat { return new(big.Rat).Sub(a, b) }

const stands, draws = 0, 1

func chances(c solve.Choice) [2]*big.Rat { return [2]*big.Rat{minus(rat(1), c.Draw), c.Draw} }

// sequences calls play with each sequence of six values and its number of deals.
func sequences(decks int, play func(v [6]int, deals int64)) {
	left, taken := [10]int64{4, 1, 1, 1, 1, 1, 1, 1, 1, 1}, int64(0)
	if decks != solve.Infinite {
		taken = 1
		for value := range left {
			left[value] *= int64(4 * decks)
		}
	}
	var v [6]int
	var deal func(i int, deals int64)
	deal = func(i int, deals int64) {
		if i == len(v) {
			play(v, deals)
			return
		}
		for value, count := range left {
			if count > 0 {
				v[i] = value
				left[value] -= taken
				deal(i+1, deals*count)
				left[value] += taken
			}
		}
	}
	deal(0, 1)
}

// decision is what one party would win by each move in one situation.
type decision struct {
	choice solve.Choice
	legal  [2]bool
	reach  big.Rat
	wins   [2]big.Rat
}

type decisions map[string]*decision

func (ds decisions) at(name string, choice solve.Choice, draw, stand bool) *decision {
	if ds[name] == nil {
		ds[name] = &decision{choice: choice, legal: [2]bool{stand, draw}}
	}
	return ds[name]
}

func increase(sum *big.Rat, factors ...*big.Rat) { sum.Add(sum, times(factors...)) }

// faults lists each move that is made though it is forbidden or worse than the
// other, and each cost that is misstated.
func (ds decisions) faults(checkCosts bool) (faults []string) {
	for name, d := range ds {
		for move, chance := range chances(d.choice) {
			if chance.Sign() < 0 || chance.Sign() > 0 && !d.legal[move] {
				faults = append(faults, fmt.Sprintf("%s: move %d has chance %s", name, move, chance))
			}
			if chance.Sign() <= 0 || !d.legal[1-move] {
				continue
			}
			gain := minus(&d.wins[move], &d.wins[1-move])
			if gain.Sign() < 0 {
				faults = append(faults, fmt.Sprintf("%s: move %d is the worse", name, move))
			} else if cost := gain.Quo(gain, &d.reach); checkCosts && cost.Cmp(d.choice.Cost) != 0 {
				faults = append(faults, fmt.Sprintf("%s: the other move costs %s, not %s", name, cost, d.choice.Cost))
			}
		}
	}
	return faults
}

func valueFaults(s *solve.Solution, punter, banker *big.Rat, deals int64) []string {
	punter, banker = times(punter, big.NewRat(1, deals)), times(banker, big.NewRat(1, deals))
	if punter.Cmp(s.PunterValue) != 0 || banker.Cmp(s.BankerValue) != 0 {
		return []string{fmt.Sprintf("the strategies are worth %s and %s, not %s and %s", punter, banker, s.PunterValue, s.BankerValue)}
	}
	return nil
}

// forcedHands stand for all the hands on which a punter must make that move.
var forcedHands = [2][2]int{stands: {0, 7}, draws: {0, 0}}

// line is a way to the banker's choice.
type line struct {
	punter, banker [2]int
	move, third    int
}

// score counts the deals that the punter loses, ties and wins.
type score [3]int64

func (s score) deals() int64 { return s[0] + s[1] + s[2] }

type cheminDeals struct {
	all      int64
	naturals score
	lines    map[line]*[2]score
}

func dealChemin(decks int) cheminDeals {
	d := cheminDeals{lines: map[line]*[2]score{}}
	sequences(decks, func(v [6]int, deals int64) {
		d.all += deals
		punter, banker := (v[0]+v[2])%10, (v[1]+v[3])%10
		if punter > 7 || banker > 7 {
			d.naturals[1+cmp.Compare(punter, banker)] += deals
			return
		}
		play := func(move, third, total, next int) {
			l := line{forcedHands[move], [2]int{min(v[1], v[3]), max(v[1], v[3])}, move, third}
			if punter == 5 {
				l.punter = [2]int{min(v[0], v[2]), max(v[0], v[2])}
			}
			if d.lines[l] == nil {
				d.lines[l] = &[2]score{}
			}
			d.lines[l][stands][1+cmp.Compare(total, banker)] += deals
			d.lines[l][draws][1+cmp.Compare(total, (banker+next)%10)] += deals
		}
		if punter <= 5 {
			play(draws, v[4], (punter+v[4])%10, v[5])
		}
		if punter >= 5 {
			play(stands, coup.Stood, punter, v[4])
		}
	})
	return d
}

func (d cheminDeals) faults(s *solve.Solution) []string {
	kept := big.NewRat(int64(money.Whole-s.Rules.Cagnotte), int64(money.Whole))
	punterWins := func(s score) *big.Rat { return rat(s[2] - s[0]) }
	bankerWins := func(s score) *big.Rat { return minus(times(kept, rat(s[0])), rat(s[2])) }
	name := func(who string, hand [2]int, looks bool) string {
		if looks {
			return fmt.Sprint(who, hand)
		}
		return fmt.Sprint(who, (hand[0]+hand[1])%10)
	}
	punterValue, bankerValue, ds := punterWins(d.naturals), bankerWins(d.naturals), decisions{}
	for l, scores := range d.lines {
		total := (l.punter[0] + l.punter[1]) % 10
		draw, stand := s.Rules.PunterMay(total)
		choice, free := s.PunterChoice(solve.Right, l.punter[0], l.punter[1])
		if !free {
			choice.Draw = rat(draws)
			if !draw {
				choice.Draw = rat(stands)
			}
		}
		punter := ds.at(name("punter", l.punter, s.Knows == solve.Cards), choice, draw, stand)
		draw, stand = s.Rules.BankerMay((l.banker[0]+l.banker[1])%10, l.third)
		choice, _ = s.BankerChoice(l.banker[0], l.banker[1], [2]int{l.third, solve.Out})
		banker := ds.at(name(fmt.Sprint("banker against ", l.third, " with "), l.banker, s.Knows != solve.Totals), choice, draw, stand)

		p := chances(punter.choice)[l.move]
		increase(&punter.reach, rat(scores[0].deals()*int64(l.move)))
		increase(&banker.reach, rat(scores[0].deals()), p)
		for move, q := range chances(banker.choice) {
			increase(&banker.wins[move], p, bankerWins(scores[move]))
			if q.Sign() != 0 {
				increase(&punter.wins[l.move], q, punterWins(scores[move]))
				increase(punterValue, p, q, punterWins(scores[move]))
				increase(bankerValue, p, q, bankerWins(scores[move]))
			}
		}
	}
	return append(ds.faults(true), valueFaults(s, punterValue, bankerValue, d.all)...)
}

var knowledge = []solve.Knowledge{solve.Totals, solve.BankerCards, solve.Cards}

func TestNeitherSideGainsByDeviatingInCheminDeFer(t *testing.T) {
	for decks := range 13 {
		t.Run(fmt.Sprint(decks, " decks"), func(t *testing.T) {
			t.Parallel()
			deals := dealChemin(decks)
			for _, knows := range knowledge {
				for _, rate := range []money.Rate{0, 5 * money.Percent} {
					wantNone(t, deals.faults(chemin("chemin-de-fer-classic", decks, knows, rate)))
				}
			}
		})
	}
}

func TestNeitherSideGainsUnderAnyFreedomsAndCommission(t *testing.T) {
	t.Parallel()
	for _, decks := range []int{solve.Infinite, 1, 6} {
		deals := dealChemin(decks)
		check := func(five house.PunterFive, banker house.BankerDraw, knows solve.Knowledge, rate money.Rate) {
			rules := house.Rules{Game: house.CheminDeFer, Decks: decks, PunterFive: five, BankerDraw: banker, Cagnotte: rate}
			s, err := solve.CheminDeFer(rules, knows)
			if err != nil {
				t.Fatal(err)
			}
			if faults := deals.faults(s); faults != nil {
				t.Errorf("%+v, %s: %s", rules, knows, faults[0])
			}
		}
		for i, banker := range []house.BankerDraw{house.BankerChart, house.BankerTwoChoices, house.BankerFree} {
			for _, knows := range knowledge {
				check(house.FiveFree, banker, knows, money.Rate(i)*money.Percent)
				check(house.FiveDraws, banker, knows, 5*money.Percent)
			}
		}
		// Round rates leave the banker exactly indifferent in some spots.
		for i, percent := range []money.Rate{10, 20, 25, 40, 50, 75, 80, 90} {
			check(house.FiveFree, house.BankerFree, knowledge[2-i%3], percent*money.Percent)
		}
		check(house.FiveFree, house.BankerFree, solve.Cards, money.Whole-1)
	}
}

// banqueLine is a plan and what the banker then sees.
type banqueLine struct {
	plan, thirds [2]int
	banker       int
}

// banqueNets has the deals of a line, and each side's net over them for each
// move of the banker's.
type banqueNets struct {
	deals int64
	nets  [2][2]int64
}

var plans = [][2]int{{draws, draws}, {draws, stands}, {stands, draws}, {stands, stands}}

func dealBanque() map[banqueLine]*banqueNets {
	cards := [10]int64{4, 1, 1, 1, 1, 1, 1, 1, 1, 1}
	var totals [10]int64
	for n := range 100 {
		totals[(n/10+n%10)%10] += cards[n/10] * cards[n%10]
	}
	lines := map[banqueLine]*banqueNets{}
	for n := range 100_000 {
		opens, next, banker := [2]int{n % 10, n / 10 % 10}, [2]int{n / 100 % 10, n / 1000 % 10}, n/10_000
		deals := totals[opens[0]] * totals[opens[1]] * cards[next[0]] * cards[next[1]] * totals[banker]
		for _, plan := range plans {
			l, finals := banqueLine{plan, [2]int{coup.Stood, coup.Stood}, banker}, opens
			for side, total := range opens {
				if total > 7 || banker > 7 {
					l.thirds[side] = solve.Out
				} else if total < 5 || total == 5 && plan[side] == draws {
					l.thirds[side], finals[side] = next[side], (total+next[side])%10
				}
			}
			if lines[l] == nil {
				lines[l] = &banqueNets{}
			}
			sums := lines[l]
			sums.deals += 13 * deals
			for side, total := range finals {
				for value, count := range cards {
					for move, against := range [2]int{banker, (banker + value) % 10} {
						if l.thirds[side] == solve.Out {
							against = banker
						}
						sums.nets[move][side] += deals * count * int64(cmp.Compare(total, against))
					}
				}
			}
		}
	}
	return lines
}

func banqueFaults(lines map[banqueLine]*banqueNets, s *solve.Solution) []string {
	shares := [2]*big.Rat{s.RightShare, minus(rat(1), s.RightShare)}
	agreed, planWins := map[[2]int]*big.Rat{}, map[[2]int]*big.Rat{}
	for _, plan := range plans {
		agreed[plan], planWins[plan] = rat(0), rat(0)
		for _, p := range s.Plans {
			if p.Draws == [2]bool{plan[0] == draws, plan[1] == draws} {
				agreed[plan] = p.Chance
			}
		}
	}
	var all int64
	ds := decisions{}
	for l, sums := range lines {
		all += sums.deals
		seen := l.thirds
		for side, share := range shares {
			if share.Sign() == 0 {
				seen[side] = solve.Out
			}
		}
		choice, free := s.BankerChoice(0, l.banker, seen)
		if !free {
			choice = solve.Choice{Draw: rat(0), Cost: rat(0)}
		}
		banker := ds.at(fmt.Sprint("banker with ", l.banker, l.thirds), choice, true, true)
		increase(&banker.reach, agreed[l.plan], rat(sums.deals))
		for move, q := range chances(choice) {
			net := times(shares[0], rat(sums.nets[move][0]))
			increase(net, shares[1], rat(sums.nets[move][1]))
			increase(&banker.wins[move], agreed[l.plan], net, rat(-1))
			increase(planWins[l.plan], q, net)
		}
	}
	faults, value, sum := ds.faults(true), rat(0), rat(0)
	for _, plan := range plans {
		increase(value, agreed[plan], planWins[plan])
		increase(sum, agreed[plan])
	}
	for _, plan := range plans {
		if agreed[plan].Sign() < 0 || sum.Cmp(rat(1)) != 0 || s.Rules.PunterFive == house.FiveFree && planWins[plan].Cmp(value) > 0 {
			faults = append(faults, fmt.Sprintf("the plan %v, with chance %s of %s, is not played as it should be", plan, agreed[plan], sum))
		}
	}
	return append(faults, valueFaults(s, value, times(value, rat(-1)), all/int64(len(plans)))...)
}

func TestNeitherSideGainsByDeviatingInBanque(t *testing.T) {
	t.Parallel()
	lines := dealBanque()
	for _, share := range []string{"0", "1/1000000007", "1/20", "1/5", "1/4", "1/3", "2/5", "1/2", "501/1000", "2/3", "9/10", "1"} {
		wantNone(t, banqueFaults(lines, banque(house.FiveFree, share)))
	}
	wantNone(t, banqueFaults(lines, banque(house.FiveDraws, "1/3")))
}

func TestBestResponseCatchesAWrongSolution(t *testing.T) {
	t.Parallel()
	s := chemin("chemin-de-fer-classic", solve.Infinite, solve.Totals, 0)
	s.Punter[0].Draw = big.NewRat(8, 11)
	if faults := dealChemin(solve.Infinite).faults(s); len(faults) < 2 {
		t.Errorf("drawing 8/11 of the time should spoil the value and the banker's mix; got %q", faults)
	}
	s = banque(house.FiveFree, "1/2")
	s.Banker[solve.Spot{Holding: solve.Holding{Total: 6}, Thirds: [2]int{6, coup.Stood}}] = solve.Choice{Draw: rat(1), Cost: rat(0)}
	if banqueFaults(dealBanque(), s) == nil {
		t.Error("a banker who never mixes should leave the punters a better plan")
	}
}

func wantNone(t *testing.T, faults []string) {
	t.Helper()
	if faults != nil {
		t.Errorf("%d faults, among them: %s", len(faults), faults[0])
	}
}
