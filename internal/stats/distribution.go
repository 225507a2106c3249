package stats

import (
	"math"

	"github.com/baccarat/baccarat/money"
)

// Distribution is amounts with their weights, which are counts or chances.
type Distribution struct {
	Masses []Mass // from the lowest
	Max    money.Amount
	total  float64
}

// Mass is the weight of one amount.
type Mass struct {
	Amount money.Amount
	Weight float64
}

// Add takes an amount that is above those before it.
func (d *Distribution) Add(a money.Amount, weight float64) {
	d.Masses, d.Max, d.total = append(d.Masses, Mass{a, weight}), a, d.total+weight
}

// MeanAndStdev are in cents.
func (d Distribution) MeanAndStdev() (mean, stdev float64) {
	var variance float64
	for _, m := range d.Masses {
		mean += float64(m.Amount) * m.Weight / d.total
	}
	for _, m := range d.Masses {
		variance += (float64(m.Amount) - mean) * (float64(m.Amount) - mean) * m.Weight / d.total
	}
	return mean, math.Sqrt(variance)
}

// Percentile is the lowest amount that so many in a hundred do not exceed.
func (d Distribution) Percentile(p float64) money.Amount {
	var below float64
	for _, m := range d.Masses {
		if below += m.Weight; below*100 >= d.total*p {
			return m.Amount
		}
	}
	return d.Max
}

// Bar is the share of the amounts from one up to, but not at, another.
type Bar struct {
	From, To money.Amount
	Share    float64
}

// Histogram has bars of one round width. The outer two stretch to take in the
// furthest 1% on each side, so that a freak result does not flatten the rest.
func (d Distribution) Histogram() []Bar {
	const mostBars = 16
	low, high := d.Percentile(1), d.Percentile(99)
	width := roundUp((high - low) / (mostBars - 1))
	low -= (low%width + width) % width
	bars := make([]Bar, (high-low)/width+1)
	for i := range bars {
		bars[i].From, bars[i].To = low+money.Amount(i)*width, low+money.Amount(i+1)*width
	}
	last := len(bars) - 1
	for _, m := range d.Masses {
		bars[min(max(0, (m.Amount-low)/width), money.Amount(last))].Share += m.Weight / d.total
	}
	bars[0].From = min(bars[0].From, d.Percentile(0))
	if d.Max >= bars[last].To {
		bars[last].To = d.Max - d.Max%width + width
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
