package solve

import (
	"math/big"
	"slices"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/say"
)

// Banque solves banque as if it were dealt with replacement, by totals and
// before the cagnotte, for punters who agree on a plan for their 5s beforehand.
// rightShare is the part of all stakes that lies on the right.
func Banque(rules house.Rules, rightShare *big.Rat) (*Solution, error) {
	if err := check(rules, house.Banque); err != nil {
		return nil, err
	}
	if rightShare == nil || rightShare.Sign() < 0 || rightShare.Cmp(one) > 0 {
		return nil, say.Fail("solve.share").At("right_share")
	}
	rules.Decks, rules.Cagnotte = Infinite, 0
	b := newBanque(rules, rightShare)
	e := b.solve()
	s := e.solution(e.pure(len(b.plans) - 1))
	s.Rules, s.Knows, s.RightShare = rules, Totals, rightShare

	s.Plans = []Plan{{b.plans[0], one}}
	for term := 1; term < len(b.plans); term++ {
		s.Plans = append(s.Plans, Plan{b.plans[term], e.punters[term]})
		s.Plans[0].Chance = sub(s.Plans[0].Chance, e.punters[term])
	}
	for side := range b.shares {
		if b.chooses(side) {
			s.Punter = append(s.Punter, b.sideChoice(e, s.Plans, side))
		}
	}
	return s.handOver(), nil
}

// banque counts the nine-card deals of banque into a model.
type banque struct {
	*model
	rules  house.Rules
	shoe   shoe
	shares [2]*big.Rat
	// openings counts the ways to each two-card total.
	openings [10]int64
	// free is the total on which a punter may stand or draw, or -1.
	free int
	// plans say, for each term, which sides draw on that total. The first is the
	// chart's, and in the last every side stands that may.
	plans [][2]bool
}

func newBanque(rules house.Rules, rightShare *big.Rat) *banque {
	b := &banque{rules: rules, shoe: newShoe(Infinite), shares: [2]*big.Rat{rightShare, sub(one, rightShare)}, free: -1}
	for _, o := range b.shoe.openings() {
		b.openings[o.total] += o.ways
		if draw, stand := rules.PunterMay(o.total); draw && stand {
			b.free = o.total
		}
	}
	var options []int
	b.plans = [][2]bool{{true, true}}
	for _, plan := range [][2]bool{{true, false}, {false, true}, {false, false}} {
		if (plan[Right] || b.chooses(Right)) && (plan[Left] || b.chooses(Left)) {
			options, b.plans = append(options, len(b.plans)), append(b.plans, plan)
		}
	}
	b.model = newModel([][]int{options}, rightShare, rules.Cagnotte)
	b.deals = b.shoe.ways(9)
	for total := range b.openings {
		if coup.IsNatural(total) {
			b.countNatural(total)
		} else {
			b.countDraws(total)
		}
	}
	return b
}

func (b *banque) staked(side int) bool { return b.shares[side].Sign() > 0 }

func (b *banque) chooses(side int) bool { return b.free >= 0 && b.staked(side) }

// outcomes counts one side's three-card deals by their place in [results].
type outcomes [len(results)]int64

func (o *outcomes) add(winner coup.Winner, deals int64) { o[slices.Index(results[:], winner)] += deals }

// join adds the deals of both sides, whose cards are independent.
func (t *tally) join(right, left outcomes, times int64) {
	for r := range right {
		for l := range left {
			t[verdictOf(results[r], results[l])] += right[r] * left[l] * times
		}
	}
}

// countNatural counts the deals in which the banker's natural stops all drawing.
func (b *banque) countNatural(banker int) {
	var sides [2]outcomes
	for side := range sides {
		for total, ways := range b.openings {
			winner := coup.Tie
			if b.staked(side) {
				winner = coup.Compare(total, banker)
			}
			sides[side].add(winner, ways*b.shoe.size)
		}
	}
	b.byChart[0].join(sides[Right], sides[Left], b.openings[banker]*b.shoe.size)
}

// sight has a side's outcomes against each final total of the banker's.
type sight [10]outcomes

// sights sorts a side's deals by what the banker sees of them.
func (b *banque) sights(side int, drawsWhenFree bool) map[int]*sight {
	sights := map[int]*sight{}
	note := func(third int, deals int64, winner func(banker int) coup.Winner) {
		if sights[third] == nil {
			sights[third] = &sight{}
		}
		for banker := range sights[third] {
			sights[third][banker].add(winner(banker), deals)
		}
	}
	holds := func(total int) func(int) coup.Winner {
		return func(banker int) coup.Winner { return coup.Compare(total%10, banker) }
	}
	for total, ways := range b.openings {
		switch {
		case !b.staked(side):
			note(Out, ways*b.shoe.size, func(int) coup.Winner { return coup.Tie })
		case coup.IsNatural(total):
			note(Out, ways*b.shoe.size, func(int) coup.Winner { return coup.Player })
		case !coup.PlayerDraws(total) || total == b.free && !drawsWhenFree:
			note(coup.Stood, ways*b.shoe.size, holds(total))
		default:
			for third, count := range b.shoe.counts {
				note(third, ways*count, holds(total+third))
			}
		}
	}
	return sights
}

// countDraws counts the deals in which the banker starts with this total.
func (b *banque) countDraws(total int) {
	planned := make([][2]map[int]*sight, len(b.plans))
	for term, plan := range b.plans {
		planned[term] = [2]map[int]*sight{b.sights(Right, plan[Right]), b.sights(Left, plan[Left])}
	}
	for _, thirds := range allThirds() {
		if planned[0][Right][thirds[Right]] == nil || planned[0][Left][thirds[Left]] == nil {
			continue
		}
		drawn, stood := make([]tally, len(planned)), make([]tally, len(planned))
		for term, sides := range planned {
			right, left := sides[Right][thirds[Right]], sides[Left][thirds[Left]]
			stood[term].join(right[total], left[total], b.openings[total]*b.shoe.size)
			for value, count := range b.shoe.counts {
				final := (total + value) % 10
				drawn[term].join(right[final], left[final], b.openings[total]*count)
			}
		}
		if thirds == [2]int{Out, Out} {
			b.byChart[0].add(stood[0])
			continue
		}
		s := b.addSpot(b.rules, Spot{Holding{Total: total}, thirds}, b.weightier(thirds))
		for term := range planned {
			b.count(s, term, 1, drawn[term], stood[term])
			if term > 0 {
				b.count(s, term, -1, drawn[0], stood[0])
			}
		}
	}
}

// weightier is the side in play that carries more of the stakes.
func (b *banque) weightier(thirds [2]int) int {
	if thirds[Right] == Out || thirds[Left] != Out && b.shares[Left].Cmp(b.shares[Right]) > 0 {
		return Left
	}
	return Right
}

// thirdOrder lists what the banker can see of one side, in the order of a chart.
var thirdOrder = []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, coup.Stood, Out}

func allThirds() (all [][2]int) {
	for _, right := range thirdOrder {
		for _, left := range thirdOrder {
			all = append(all, [2]int{right, left})
		}
	}
	return all
}

// sideChoice gives one side's part in the joint plans.
func (b *banque) sideChoice(e *equilibrium, plans []Plan, side int) PunterChoice {
	draw, other := zero, e.pure()
	for _, plan := range plans {
		draw = add(draw, mul(certainly(plan.Draws[side]), plan.Chance))
		plan.Draws[side] = !plan.Draws[side]
		if term := slices.Index(b.plans, plan.Draws); term > 0 {
			other[term] = plan.Chance
		}
	}
	var met int64
	for banker, ways := range b.openings {
		if !coup.IsNatural(banker) {
			met += ways * b.openings[b.free]
		}
	}
	part := mul(big.NewRat(met, b.shoe.ways(4)), b.shares[side])
	return PunterChoice{side, Holding{Total: b.free}, e.punterChoice(draw, part, other)}
}
