package sim

import (
	"math"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/house"
)

// counter is one worker's shoes, and what a counter knows before each coup of one.
type counter struct {
	shoes twoShoes
	wager *wager
	tags  *Tags
	exact evaluator

	counts [mostCoups]trueCount
	evs    [mostCoups + 3]float64
}

// trueCount is running × 52 / unseen, left undivided.
type trueCount struct{ scaled, unseen Points }

func newCounter(rules house.Rules, w *wager, p polynomial, tags *Tags) *counter {
	return &counter{shoes: newTwoShoes(rules, w.needsPairs), wager: w, tags: tags, exact: evaluator{polynomial: p, withPairs: w.needsPairs}}
}

// count fills counts.
func (c *counter) count(s *shoe, finishes []finish) {
	var byValue [256]Points
	for i, tag := range c.tags {
		byValue[(i+1)%10] = tag * card.DeckSize
	}
	var now trueCount
	if now.unseen = Points(s.size); s.burn {
		now = trueCount{byValue[s.values[0]], now.unseen - 1}
	}
	at := s.first
	for i, f := range finishes {
		c.counts[i] = now
		v, n := (*[coupCards]uint8)(s.values[at:]), int(s.chart.cards[uint8(f)])
		now.scaled += byValue[v[0]] + byValue[v[1]] + byValue[v[2]] + byValue[v[3]] +
			byValue[v[4]]*Points(oneIf(n > 4)) + byValue[v[5]]*Points(oneIf(n > 5))
		now.unseen -= Points(n)
		at += n
	}
}

// evaluate fills evs.
func (c *counter) evaluate(s *shoe, finishes []finish) {
	var shoes [4]unseen
	now, at := s.atFirstCoup(), s.first
	for i, f := range finishes {
		if shoes[i%4] = now; i%4 == 3 || i == len(finishes)-1 {
			*(*[4]float64)(c.evs[i-i%4:]) = c.exact.evs(&shoes)
		}
		n := int(s.chart.cards[uint8(f)])
		s.show(&now, at, n)
		at += n
	}
}

// try adds each coup's exact expectation to the worth of the highest trigger that it meets.
func (c *counter) try(s *shoe, finishes []finish, step Points, worth map[Points]float64) {
	c.count(s, finishes)
	c.evaluate(s, finishes)
	for i, now := range c.counts[:len(finishes)] {
		if now.unseen >= coupCards {
			worth[Points(math.Floor(float64(now.scaled)/float64(now.unseen*step)))*step] += c.evs[i]
		}
	}
}

// countedShoe is what a counter did in one shoe.
type countedShoe struct{ coups, bets, units, expected float64 }

func (c *counter) play(s *shoe, finishes []finish, trigger *Points) countedShoe {
	result := countedShoe{coups: float64(len(finishes))}
	switch {
	case c.tags == nil:
		c.evaluate(s, finishes)
		for i, f := range finishes {
			if c.evs[i] > rounding {
				result.bets++
				result.units += c.wager.gain(f)
				result.expected += c.evs[i]
			}
		}
	case trigger != nil:
		c.count(s, finishes)
		for i, f := range finishes {
			if c.counts[i].scaled >= *trigger*c.counts[i].unseen {
				result.bets++
				result.units += c.wager.gain(f)
			}
		}
	}
	return result
}
