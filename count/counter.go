package count

import (
	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/dealer"
	"github.com/baccarat/baccarat/internal/ending"
	"github.com/baccarat/baccarat/internal/polynomial"
	"github.com/baccarat/baccarat/internal/pricing"
)

// counter is one worker's shoes, and what a counter knows before each coup of one.
type counter struct {
	method
	shoes     dealer.TwoShoes
	chart     *ending.Chart
	evaluator evaluator
	runner    *pricing.Runner // for the method's cards

	counts [dealer.MostCoups]trueCount
	evs    [dealer.MostCoups + polynomial.Lanes]float64
}

// trueCount is running × 52 / unseen, left undivided.
type trueCount struct{ scaled, unseen points }

func exactly(count points) trueCount { return trueCount{count, 1} }

func (c trueCount) meets(trigger points) bool { return c.scaled >= trigger*c.unseen }

// roundedDown gives the highest trigger that is met, of those that are some widths from an origin.
func (c trueCount) roundedDown(origin, width points) points {
	rounded := origin + (c.scaled-origin*c.unseen)/(width*c.unseen)*width
	return rounded - width*points(dealer.OneIf(!c.meets(rounded)))
}

func newCounter(rules house.Rules, m method) *counter {
	pairs := m.wager.NeedsPairs
	c := &counter{method: m, shoes: dealer.NewTwoShoes(rules, pairs), chart: ending.TheChart()}
	c.evaluator.expectation, c.evaluator.withPairs = m.exact, pairs && !m.wager.NeedsCards
	if m.cards != nil {
		c.runner = m.cards.plan.NewRunner()
	}
	return c
}

// count fills counts.
func (c *counter) count(s *dealer.Shoe, endings []ending.Ending) {
	var byValue [256]points
	for i, tag := range c.tags {
		byValue[(i+1)%10] = tag * card.DeckSize
	}
	var now trueCount
	if now.unseen = points(s.Size()); s.First() > 0 {
		now = trueCount{byValue[s.ValuesAt(0)[0]], now.unseen - 1}
	}
	at := s.First()
	for i, e := range endings {
		c.counts[i] = now
		v, n := s.ValuesAt(at), int(c.chart.Cards[e.Totals()])
		now.scaled += byValue[v[0]] + byValue[v[1]] + byValue[v[2]] + byValue[v[3]] +
			byValue[v[4]]*points(dealer.OneIf(n > 4)) + byValue[v[5]]*points(dealer.OneIf(n > 5))
		now.unseen -= points(n)
		at += n
	}
	// A running count is the true count of a shoe that always has one deck left.
	for i := 0; c.running && i < len(endings); i++ {
		c.counts[i].unseen = card.DeckSize
	}
}

// evaluate fills evs.
func (c *counter) evaluate(s *dealer.Shoe, endings []ending.Ending) {
	var shoes [polynomial.Lanes]ending.Shoe
	now, at := ending.FullShoe(s.Size()/card.DeckSize), s.First()
	s.Show(&now, 0, min(at, 1))
	for i, e := range endings {
		lane := i % len(shoes)
		if shoes[lane] = now; c.cards != nil {
			c.evs[i] = c.cards.ev(c.runner, &shoes[lane])
		} else if lane == len(shoes)-1 || i == len(endings)-1 {
			*(*[len(shoes)]float64)(c.evs[i-lane:]) = c.evaluator.evs(&shoes)
		}
		n := int(c.chart.Cards[e.Totals()])
		s.Show(&now, at, n)
		at += n
	}
}

// countedShoe is what a counter did in one shoe.
type countedShoe struct{ coups, bets, staked, units, expected float64 }

func (s *countedShoe) bet(units, gain float64) {
	s.bets, s.staked, s.units = s.bets+float64(dealer.OneIf(units > 0)), s.staked+units, s.units+units*gain
}

func (c *counter) play(s *dealer.Shoe, endings []ending.Ending) countedShoe {
	result, coups := countedShoe{coups: float64(len(endings))}, s.Coups(endings, c.wager.NeedsCards)
	switch {
	case c.tags == nil:
		c.evaluate(s, endings)
		for i := range endings {
			if c.evs[i] > rounding {
				result.bet(1, c.wager.GainOn(c.wager.LineOf(&coups, i)))
				result.expected += c.evs[i]
			}
		}
	case len(c.ramp) > 0:
		c.count(s, endings)
		trigger := c.ramp[0].from
		for i, now := range c.counts[:len(endings)] {
			if now.meets(trigger) {
				result.bet(c.ramp.unitsAt(now), c.wager.GainOn(c.wager.LineOf(&coups, i)))
			}
		}
	}
	return result
}
