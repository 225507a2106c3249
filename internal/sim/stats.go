package sim

import (
	"encoding/json"
	"iter"
	"math"
	"math/bits"

	"github.com/baccarat/baccarat/money"
)

// Figure is a statistic. One that the sample cannot give, such as the standard
// error of a single shoe, is NaN, and null in JSON.
type Figure float64

// Known reports whether the sample gives the figure.
func (f Figure) Known() bool { return !math.IsNaN(float64(f)) && !math.IsInf(float64(f), 0) }

// MarshalJSON writes a number or null.
func (f Figure) MarshalJSON() ([]byte, error) {
	if !f.Known() {
		return []byte("null"), nil
	}
	return json.Marshal(float64(f))
}

// ratio estimates sum(x)/sum(y). Each pair is a whole shoe or session, because
// those are independent and the coups within one are not. With y = 1 it is a mean.
type ratio struct{ n, x, y, xx, xy, yy float64 }

func (r *ratio) add(x, y float64) { r.merge(ratio{1, x, y, x * x, x * y, y * y}) }

func (r *ratio) merge(o ratio) {
	*r = ratio{r.n + o.n, r.x + o.x, r.y + o.y, r.xx + o.xx, r.xy + o.xy, r.yy + o.yy}
}

// estimate gives the ratio and its standard error, by the delta method.
func (r ratio) estimate() (value, standardError Figure) {
	q := r.x / r.y
	residual := max(0, r.xx-2*q*r.xy+q*q*r.yy)
	return Figure(q), Figure(math.Sqrt(residual*r.n/(r.n-1)) / r.y)
}

// spread keeps the distribution of amounts in bounded memory. Amounts that share
// a sign and their first eleven bits share a bin, so percentiles are true to 0.1%.
type spread struct {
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

func (s *spread) add(a money.Amount) {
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

func (s *spread) bins() iter.Seq[bin] {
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

// percentile is the lowest amount that so many in a hundred do not exceed.
func (s *spread) percentile(p int64) money.Amount {
	var below int64
	for b := range s.bins() {
		if below += b.n; below*100 >= s.n*p {
			return b.low
		}
	}
	return s.high
}

// Percentiles describe how an amount varies from session to session.
type Percentiles struct {
	Min money.Amount `json:"min"`
	P1  money.Amount `json:"p1"`
	P5  money.Amount `json:"p5"`
	P25 money.Amount `json:"p25"`
	P50 money.Amount `json:"p50"`
	P75 money.Amount `json:"p75"`
	P95 money.Amount `json:"p95"`
	P99 money.Amount `json:"p99"`
	Max money.Amount `json:"max"`
}

func (s *spread) percentiles(plus money.Amount) Percentiles {
	p := func(p int64) money.Amount { return s.percentile(p) + plus }
	return Percentiles{p(0), p(1), p(5), p(25), p(50), p(75), p(95), p(99), s.high + plus}
}

// Bar is the share of sessions that ended from one result up to, but not at, another.
type Bar struct {
	From  money.Amount `json:"from"`
	To    money.Amount `json:"to"`
	Share float64      `json:"share"`
}

// histogram has bars of one round width. The outer two stretch to take in the
// furthest 1% on each side, so that a freak result does not flatten the rest.
func (s *spread) histogram() []Bar {
	const mostBars = 16
	low, high := s.percentile(1), s.percentile(99)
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
	bars[0].From = min(bars[0].From, s.percentile(0))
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
