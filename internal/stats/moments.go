package stats

import "math"

// Moments are the sums of the powers of a sample, from the zeroth to the fourth.
type Moments [5]float64

// Add adds one value.
func (m *Moments) Add(x float64) { m.Merge(Moments{1, x, x * x, x * x * x, x * x * x * x}) }

// Merge adds the values of another sample.
func (m *Moments) Merge(o Moments) {
	for i, sum := range o {
		m[i] += sum
	}
}

// Stdev gives a standard deviation and its standard error, which long odds make far larger than a bell curve's.
func Stdev[F ~float64](m Moments) (value, standardError F) {
	n := m[0]
	mean, squares, cubes, fourths := m[1]/n, m[2]/n, m[3]/n, m[4]/n
	variance := max(0, squares-mean*mean)
	if variance == 0 && n > 1 {
		return 0, 0
	}
	fourth := fourths - 4*mean*cubes + 6*mean*mean*squares - 3*mean*mean*mean*mean
	return F(math.Sqrt(variance * n / (n - 1))), F(math.Sqrt(max(0, fourth-variance*variance) / (4 * variance * (n - 1))))
}
