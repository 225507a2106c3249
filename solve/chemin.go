package solve

import (
	"slices"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/say"
)

// CheminDeFer solves the first coup of a shoe under the rules' freedoms, with
// their cagnotte taken from the banker's wins. rules.Decks may be [Infinite].
func CheminDeFer(rules house.Rules, knows Knowledge) (*Solution, error) {
	if err := check(rules, house.CheminDeFer); err != nil {
		return nil, err
	}
	if kinds := []Knowledge{Totals, BankerCards, Cards}; !slices.Contains(kinds, knows) {
		return nil, say.Fail("rules.not-one-of", "value", knows, "allowed", kinds).At("knows")
	}
	c := newChemin(rules, knows)
	e := c.solve()
	s := e.solution(e.pure(slices.Concat(e.decisions...)...))
	s.Rules, s.Knows, s.RightShare = rules, knows, one
	for i, free := range c.free {
		draw, other := sub(one, e.punters[1+i]), slices.Clone(e.punters)
		other[1+i] = draw
		choice := e.punterChoice(draw, quo(whole(c.met[i]), whole(c.deals)), other)
		s.Punter = append(s.Punter, PunterChoice{Right, free, choice})
	}
	return s.handOver(), nil
}

// chemin counts the six-card deals of chemin de fer into a model.
type chemin struct {
	*model
	rules                  house.Rules
	punterLooks, bankLooks bool
	// free lists the holdings on which the punter may depart, in the order of
	// their terms, and met counts the deals in which each has to choose.
	free  []Holding
	met   []int64
	known map[Spot]*spot
}

func newChemin(rules house.Rules, knows Knowledge) *chemin {
	full := newShoe(rules.Decks)
	// With replacement two cards tell no more than their total does.
	c := &chemin{
		rules: rules, known: map[Spot]*spot{},
		punterLooks: knows == Cards && !full.replaced, bankLooks: knows != Totals && !full.replaced,
	}
	var decisions [][]int
	for _, punter := range full.openings() {
		h := holding(punter.low, punter.high, c.punterLooks)
		if draw, stand := rules.PunterMay(h.Total); draw && stand && !slices.Contains(c.free, h) {
			c.free = append(c.free, h)
			decisions = append(decisions, []int{len(c.free)})
		}
	}
	c.model, c.met = newModel(decisions, one, rules.Cagnotte), make([]int64, len(c.free))
	c.deals = full.ways(6)
	for _, punter := range full.openings() {
		for _, banker := range punter.rest.openings() {
			c.open(punter, banker)
		}
	}
	return c
}

// open counts the deals that begin with these four cards.
func (c *chemin) open(punter, banker opening) {
	deals := punter.ways * banker.ways * banker.rest.ways(2)
	if coup.IsNatural(punter.total) || coup.IsNatural(banker.total) {
		c.byChart[0][lone(punter.total, banker.total)] += deals
		return
	}
	draws := coup.PlayerDraws(punter.total)
	c.move(punter, banker, draws, 0, 1)
	if i := slices.Index(c.free, holding(punter.low, punter.high, c.punterLooks)); i >= 0 {
		c.met[i] += deals
		c.move(punter, banker, !draws, 1+i, 1)
		c.move(punter, banker, draws, 1+i, -1)
	}
}

// move counts the deals that follow the punter's move.
func (c *chemin) move(punter, banker opening, draws bool, term int, sign int64) {
	ways, rest := punter.ways*banker.ways, banker.rest
	bankerActs := func(third, total int, ways int64, rest shoe) {
		var drawn, stood tally
		for value, count := range rest.counts {
			drawn[lone(total, (banker.total+value)%10)] += ways * count
		}
		stood[lone(total, banker.total)] = ways * rest.size
		c.count(c.spot(banker, third), term, sign, drawn, stood)
	}
	if !draws {
		// The sixth card goes unused, so it can be any of those left after the fifth.
		bankerActs(coup.Stood, punter.total, ways*(rest.ways(2)/rest.size), rest)
		return
	}
	for third, count := range rest.counts {
		bankerActs(third, (punter.total+third)%10, ways*count, rest.without(third))
	}
}

func (c *chemin) spot(banker opening, third int) *spot {
	at := Spot{holding(banker.low, banker.high, c.bankLooks), [2]int{third, Out}}
	s := c.known[at]
	if s == nil {
		s = c.addSpot(c.rules, at, Right)
		c.known[at] = s
	}
	return s
}

// lone is the verdict of a coup with one punters' hand.
func lone(punter, banker int) int { return verdictOf(coup.Compare(punter, banker), coup.Tie) }
