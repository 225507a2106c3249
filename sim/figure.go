package sim

import (
	"encoding/json"
	"math"

	"github.com/baccarat/baccarat/internal/stats"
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

func percentilesOf(d stats.Distribution, plus money.Amount) Percentiles {
	p := func(p float64) money.Amount { return d.Percentile(p) + plus }
	return Percentiles{p(0), p(1), p(5), p(25), p(50), p(75), p(95), p(99), d.Max + plus}
}

// Bar is the share of sessions that ended from one result up to, but not at, another.
type Bar struct {
	From  money.Amount `json:"from"`
	To    money.Amount `json:"to"`
	Share float64      `json:"share"`
}

func histogramOf(d stats.Distribution) (bars []Bar) {
	for _, bar := range d.Histogram() {
		bars = append(bars, Bar(bar))
	}
	return bars
}
