// Package stats sums up a sample: ratios with their standard errors, and the spread of amounts.
package stats

import (
	"iter"
	"math"
	"math/bits"

	"github.com/baccarat/baccarat/money"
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

// Spread keeps the distribution of amounts in bounded memory. Amounts that share
// a sign and their first eleven bits share a bin, so percentiles are true to 0.1%.
type Spread struct {
	pages [2 * 64]*[1 << pageBits]bin // by sign and size, made as needed
	n     int64
	high  money.Amount
}

const pageBits = 10

// bin stands for its amounts by the lowest, which is exact where there is one.
type bin struct {
	n   int64
	low money.Amount
}

// Add adds an amount.
func (s *Spread) Add(a money.Amount) {
	size := uint64(max(a, -a))
	shift := max(0, bits.Len64(size)-pageBits-1)
	index := shift<<pageBits + int(size>>shift)
	if a < 0 {
		index = -index
	}
	index += 64 << pageBits
	page := &s.pages[index>>pageBits]
	if *page == nil {
		*page = new([1 << pageBits]bin)
	}
	b := &(*page)[index%(1<<pageBits)]
	if b.n++; b.n == 1 || a < b.low {
		b.low = a
	}
	if s.n++; s.n == 1 || a > s.high {
		s.high = a
	}
}

func (s *Spread) bins() iter.Seq[bin] {
	return func(yield func(bin) bool) {
		for _, page := range s.pages {
			for i := 0; page != nil && i < len(page); i++ {
				if page[i].n > 0 && !yield(page[i]) {
					return
				}
			}
		}
	}
}

// Count counts the amounts.
func (s *Spread) Count() int64 { return s.n }

// Max is the highest amount, exactly.
func (s *Spread) Max() money.Amount { return s.high }

// Percentile is the lowest amount that so many in a hundred do not exceed.
func (s *Spread) Percentile(p int64) money.Amount {
	var below int64
	for b := range s.bins() {
		if below += b.n; below*100 >= s.n*p {
			return b.low
		}
	}
	return s.high
}

// Bar is the share of the amounts from one up to, but not at, another.
type Bar struct {
	From, To money.Amount
	Share    float64
}

// Histogram has bars of one round width. The outer two stretch to take in the
// furthest 1% on each side, so that a freak result does not flatten the rest.
func (s *Spread) Histogram() []Bar {
	const mostBars = 16
	low, high := s.Percentile(1), s.Percentile(99)
	width := roundUp((high - low) / (mostBars - 1))
	low -= (low%width + width) % width
	bars := make([]Bar, (high-low)/width+1)
	for i := range bars {
		bars[i].From, bars[i].To = low+money.Amount(i)*width, low+money.Amount(i+1)*width
	}
	last := len(bars) - 1
	for b := range s.bins() {
		bars[min(max(0, (b.low-low)/width), money.Amount(last))].Share += float64(b.n) / float64(s.n)
	}
	bars[0].From = min(bars[0].From, s.Percentile(0))
	if s.high >= bars[last].To {
		bars[last].To = s.high - s.high%width + width
	}
	return bars
}

// roundUp gives the first of 1, 2, 5, 10, 20, … units that is above a.
func roundUp(a money.Amount) money.Amount {
	for power := money.Units(1); ; power *= 10 {
		for _, step := range []money.Amount{power, 2 * power, 5 * power} {
			if step > a {
				return step
			}
		}
	}
}
