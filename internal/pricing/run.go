package pricing

import (
	"slices"

	"github.com/baccarat/baccarat/internal/ending"
	"github.com/baccarat/baccarat/internal/payline"
)

// Runner is one goroutine's room to run a plan.
type Runner struct {
	plan  *Plan
	cells []int64
	// keys has the spread of the key so far at each depth, after a one for no key.
	keys [ending.CoupCards + 2][]int64
	ways []int64
}

// NewRunner makes room.
func (p *Plan) NewRunner() *Runner {
	r := &Runner{plan: p, cells: make([]int64, p.cells), ways: make([]int64, p.lines)}
	for depth := range r.keys {
		r.keys[depth] = make([]int64, p.largest)
	}
	r.keys[0][0] = 1
	return r
}

// Deals counts the ways to fill the places that are not known.
func (p *Plan) Deals(s *ending.Shoe) int64 { return ending.Ways(s.Size, p.open) }

// Ways gives the ways of each line, out of [Plan.Deals]. They last until the next call.
func (r *Runner) Ways(s *ending.Shoe) []int64 {
	var left [128]int64 // by a term's factor
	for value, n := range s.Values {
		for before := range ending.CoupCards {
			left[value<<3|before] = int64(n) - int64(before)
		}
	}
	var anyCards [8]int64 // by the cards drawn
	for drawn := range r.plan.open + 1 {
		anyCards[drawn] = ending.Ways(s.Size-drawn, r.plan.open-drawn)
	}
	clear(r.ways)
	r.walk(s, func(l *leaf, spread []int64, terms []term) {
		var rest int64
		for i := range terms {
			t := &terms[i]
			ways := int64(t.orders) * anyCards[t.drawn%8]
			for _, factor := range t.factors[:t.size] {
				ways *= left[factor%128]
			}
			rest += ways
		}
		for _, w := range l.wins {
			r.ways[w.line] += rest * spread[w.state]
		}
	})
	return r.ways
}

// ByValues tells what a wager returns to somebody who sees only the cards' values. It adds, for some
// sorted values, the mean of returned over their ranks and suits and the sum over their orders.
// The places that they leave of the six may hold any card. The plan knows no card.
func (r *Runner) ByValues(s *ending.Shoe, returned []float64, add func(values []uint8, returned float64)) {
	r.walk(s, func(l *leaf, spread []int64, terms []term) {
		var all, sum float64
		for _, ways := range spread {
			all += float64(ways)
		}
		for _, w := range l.wins {
			sum += float64(spread[w.state]) * returned[w.line]
		}
		if sum == 0 {
			return
		}
		for _, t := range terms {
			var values []uint8
			for i := range l.key.size() {
				value, _ := l.key.card(i)
				values = append(values, value)
			}
			for _, factor := range t.factors[:t.size] {
				values = append(values, factor>>3)
			}
			slices.Sort(values)
			add(values, float64(t.orders)*sum/all)
		}
	})
}

// walk visits each leaf with the spread of its key.
func (r *Runner) walk(s *ending.Shoe, visit func(*leaf, []int64, []term)) {
	r.spreadValues(s)
	p, leaves, terms := r.plan, int32(0), int32(0)
	for _, step := range p.steps {
		by, value := step.by, r.cells[step.spread:][:step.by.width]
		spread := r.keys[step.depth+1][:len(by.shape.states)]
		clear(spread)
		for i, ways := range r.keys[step.depth][:len(by.states)/by.width] {
			for j, state := range by.states[i*by.width:][:by.width] {
				spread[state] += ways * value[j]
			}
		}
		for ; leaves < step.leaves; leaves++ {
			l := &p.leaves[leaves]
			visit(l, spread, p.terms[terms:l.terms])
			terms = l.terms
		}
	}
}

func (r *Runner) spreadValues(s *ending.Shoe) {
	var ways [64][8]int64 // to deal so many cards of each kind
	for i, kind := range r.plan.kinds {
		n := cardsOf(kind, s)
		ways[i][0] = 1
		for cards := range ending.CoupCards {
			ways[i][cards+1] = ways[i][cards] * (n - int64(cards))
		}
	}
	clear(r.cells)
	r.cells[0] = 1
	for _, sum := range r.plan.sums {
		r.cells[sum.to] += r.cells[sum.from] * int64(sum.orders) * ways[sum.kind%64][sum.cards%8]
	}
}

func cardsOf(kind payline.Piles, s *ending.Shoe) (n int64) {
	for ; kind != 0; kind &= kind - 1 {
		n += int64(s.Piles[kind.First()])
	}
	return n
}
