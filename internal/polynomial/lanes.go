package polynomial

import "github.com/baccarat/baccarat/internal/ending"

// Lanes is the number of shoes that a [LanesEvaluator] takes at a time.
const Lanes = 4

// lanes hold one figure for each shoe.
type lanes struct{ a, b, c, d float64 }

func inEachLane(x float64) lanes    { return lanes{x, x, x, x} }
func (x lanes) plus(y lanes) lanes  { return lanes{x.a + y.a, x.b + y.b, x.c + y.c, x.d + y.d} }
func (x lanes) times(y lanes) lanes { return lanes{x.a * y.a, x.b * y.b, x.c * y.c, x.d * y.d} }

// LanesEvaluator is an [Evaluator] for a caller that knows several shoes at once. It reads
// each term once for all of them, which saves about a third of the time.
type LanesEvaluator struct {
	sizes [Lanes]int
	ways  [slots]lanes
}

// Load sets the unseen cards of each shoe.
func (e *LanesEvaluator) Load(unseen *[Lanes]ending.Shoe) {
	var left [2][64]lanes
	for value := range unseen[0].Values {
		n := lanes{float64(unseen[0].Values[value]), float64(unseen[1].Values[value]), float64(unseen[2].Values[value]), float64(unseen[3].Values[value])}
		for held := range ending.CoupCards {
			left[value/halfValues][factorOf(value%halfValues, held)] = n.plus(inEachLane(-float64(held)))
		}
	}
	for lane := range unseen {
		e.sizes[lane] = unseen[lane].Size
	}
	e.ways[0], e.ways[high] = inEachLane(1), inEachLane(1)
	for i, m := range theLayout().monomials[1:] {
		e.ways[(i+1)%high] = e.ways[m.smaller%high].times(left[0][m.factor%64])
		e.ways[high+(i+1)%high] = e.ways[high+m.smaller%high].times(left[1][m.factor%64])
	}
}

// Ways is the value of a polynomial on each of the loaded shoes.
func (e *LanesEvaluator) Ways(p Polynomial[float64]) [Lanes]float64 {
	var sum lanes
	ways := &e.ways
	for i := range p.groups {
		g := &p.groups[i]
		inner := ways[g.inner[0]%slots].times(inEachLane(g.times[0]))
		inner = inner.plus(ways[g.inner[1]%slots].times(inEachLane(g.times[1])))
		inner = inner.plus(ways[g.inner[2]%slots].times(inEachLane(g.times[2])))
		inner = inner.plus(ways[g.inner[3]%slots].times(inEachLane(g.times[3])))
		sum = sum.plus(inner.times(ways[g.outer%slots]))
	}
	all := [Lanes]float64{sum.a, sum.b, sum.c, sum.d}
	for lane, size := range e.sizes {
		all[lane] *= float64(p.unused(size))
	}
	return all
}
