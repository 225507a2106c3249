package solve

import (
	"math/big"
	"slices"
)

// equilibrium is a model with best play for both sides.
type equilibrium struct {
	*model
	// gains has, for each spot, the terms of what the banker gains by departing.
	gains            [][]*big.Rat
	punters, departs []*big.Rat
}

// solve finds an equilibrium. In most spots the banker's best move is the same
// whatever the punters do, so only the others are left to Lemke's method.
func (m *model) solve() *equilibrium {
	e := &equilibrium{model: m, gains: make([][]*big.Rat, len(m.spots))}
	for i, s := range m.spots {
		e.gains[i] = m.banker.over(s.swing)
	}
	e.punters = m.pure()
	e.departs = e.reply(e.punters)
	var contested []int
	for i := range m.spots {
		if e.contested(i) {
			contested = append(contested, i)
		}
	}
	z := e.problem(contested).solve()
	copy(e.punters[1:], z)
	for k, i := range contested {
		e.departs[i] = add(e.departs[i], mul(e.away(i), z[m.terms-1+k]))
	}
	return e
}

// pure is the punters' strategy of always taking just these options.
func (m *model) pure(options ...int) []*big.Rat {
	terms := make([]*big.Rat, m.terms)
	for term := range terms {
		terms[term] = certainly(term == 0 || slices.Contains(options, term))
	}
	return terms
}

// reply is the banker's best reply, which keeps to the chart where that is as good.
func (e *equilibrium) reply(punters []*big.Rat) []*big.Rat {
	departs := make([]*big.Rat, len(e.spots))
	for i, s := range e.spots {
		departs[i] = certainly(s.free && dot(e.gains[i], punters).Sign() > 0)
	}
	return departs
}

// away is the change in a spot's chance of departing if the banker switches moves.
func (e *equilibrium) away(i int) *big.Rat {
	if e.departs[i].Sign() > 0 {
		return neg(one)
	}
	return one
}

// contested reports whether any play of the punters would make the banker switch.
func (e *equilibrium) contested(i int) bool {
	sign, gain := e.away(i).Sign(), e.gains[i][0]
	for _, options := range e.decisions {
		most := zero
		for _, term := range options {
			if e.gains[i][term].Cmp(most) == sign {
				most = e.gains[i][term]
			}
		}
		gain = add(gain, most)
	}
	return e.spots[i].free && gain.Sign() == sign
}

// problem states the conditions of an equilibrium. Its variables are the chance
// of each of the punters' options, the chance of each switch from the banker's
// reply to the chart, and then each decision's worth: the most that any of its
// options gains. An option is taken only if it gains that worth, and a decision
// with any worth is always taken.
//
// Lemke's method cannot fail here. It could only run off along a ray, and as all
// chances are bounded, the one ray is the one that it starts from, where the
// artificial variable makes every option of the punters a loss.
func (e *equilibrium) problem(contested []int) *tableau {
	options := e.terms - 1
	chances := options + len(contested)
	t := newTableau(chances + len(e.decisions) + len(contested))
	worth := chances
	decide := func(variables ...int) {
		t.setQ(worth, one)
		for _, v := range variables {
			t.setM(v, worth, one)
			t.setM(worth, v, neg(one))
		}
		worth++
	}

	punterGains := e.punter.over(e.counts(e.departs))
	for _, terms := range e.decisions {
		var variables []int
		for _, term := range terms {
			t.setQ(term-1, neg(punterGains[term]))
			t.cover(term - 1)
			variables = append(variables, term-1)
		}
		decide(variables...)
	}
	for k, i := range contested {
		v, back, swing := options+k, neg(e.away(i)), e.punter.over(e.spots[i].swing)
		t.setQ(v, mul(back, e.gains[i][0]))
		for term := 1; term < e.terms; term++ {
			t.setM(v, term-1, mul(back, e.gains[i][term]))
			t.setM(term-1, v, mul(back, swing[term]))
		}
		decide(v)
	}
	return t
}

// solution sets out all but the punters' strategy. stands is how they play when
// they stand wherever they may.
func (e *equilibrium) solution(stands []*big.Rat) *Solution {
	s := &Solution{chances: e.play(e.punters, e.departs), Banker: make(map[Spot]Choice, len(e.spots))}
	s.PunterValue, s.BankerValue = e.punter.value(s.chances), e.banker.value(s.chances)
	for i, at := range e.spots {
		s.Banker[at.Spot] = e.bankerChoice(i)
	}
	if e.terms > 1 {
		s.Habits = []Habit{e.habit(true, e.pure()), e.habit(false, stands)}
	}
	return s
}

func (e *equilibrium) bankerChoice(i int) Choice {
	s := e.spots[i]
	choice := Choice{Draw: e.departs[i]}
	if s.chartDraws {
		choice.Draw = sub(one, choice.Draw)
	}
	if s.free {
		reach := make([]*big.Rat, e.terms)
		for term, deals := range s.reach {
			reach[term] = whole(deals)
		}
		// The punters' forced moves lead to every spot, so none has a reach of zero.
		gain := quo(dot(e.gains[i], e.punters), mul(dot(reach, e.punters), new(big.Rat).SetInt(e.banker.parts)))
		choice.Cost = gain.Abs(gain)
	}
	return choice
}

// punterChoice is for a choice that comes up for the given part of all stakes.
// other is the punters' strategy with the move made that best play never makes.
func (e *equilibrium) punterChoice(draw, part *big.Rat, other []*big.Rat) Choice {
	if !draw.IsInt() {
		return Choice{Draw: draw, Cost: zero}
	}
	return Choice{Draw: draw, Cost: quo(e.loss(other, e.departs), part)}
}

func (e *equilibrium) habit(draws bool, punters []*big.Rat) Habit {
	return Habit{Draws: draws, Unnoticed: e.loss(punters, e.departs), Noticed: e.loss(punters, e.reply(punters))}
}

// loss is how much less the punters win under other strategies.
func (e *equilibrium) loss(punters, departs []*big.Rat) *big.Rat {
	return sub(e.punter.value(e.play(e.punters, e.departs)), e.punter.value(e.play(punters, departs)))
}
