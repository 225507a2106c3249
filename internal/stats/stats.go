// Package stats sums up a sample: ratios with their standard errors, and the spread of amounts.
package stats

import (
	"math"
)

// Ratio estimates sum(x)/sum(y). Each pair is a whole shoe or session, because
// those are independent and the coups within one are not. With y = 1 it is a mean.
type Ratio struct {
	// N counts the pairs, and X and Y are their sums.
	N, X, Y    float64
	xx, xy, yy float64
}

// Add adds one pair.
func (r *Ratio) Add(x, y float64) { r.Merge(Ratio{1, x, y, x * x, x * y, y * y}) }

// Count adds a shoe or session to the share of them in which something happened.
func (r *Ratio) Count(happened bool) {
	if happened {
		r.Add(1, 1)
	} else {
		r.Add(0, 1)
	}
}

// Merge adds the pairs of another sample.
func (r *Ratio) Merge(o Ratio) {
	*r = Ratio{r.N + o.N, r.X + o.X, r.Y + o.Y, r.xx + o.xx, r.xy + o.xy, r.yy + o.yy}
}

// Estimate gives a ratio and its standard error, by the delta method.
func Estimate[F ~float64](r Ratio) (value, standardError F) {
	q := r.X / r.Y
	residual := max(0, r.xx-2*q*r.xy+q*q*r.yy)
	return F(q), F(math.Sqrt(residual*r.N/(r.N-1)) / r.Y)
}
