package count

import (
	"math"
	"math/big"
	"slices"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/internal/dealer"
	"github.com/baccarat/baccarat/say"
)

// Tags are what each seen card adds to the running count: ace to nine, then every
// ten-value card. Each is below a million in size, and is taken to three decimals.
type Tags [10]float64

// points is a tag, a running count or a trigger, in thousandths, so that a count
// that just meets its trigger is never missed by rounding.
type points int64

const point points = 1000

const maxPoints = 1_000_000

func pointsOf(field string, number float64) (points, error) {
	if !(math.Abs(number) < maxPoints) { // true of NaN too
		return 0, say.Fail("count.too-large", "max", maxPoints).At(field)
	}
	return points(math.Round(number * float64(point))), nil
}

func (p points) float() float64 { return float64(p) / float64(point) }

type tags [len(Tags{})]points

const tenTag = 9

func (t *Tags) inPoints() (exact tags, err error) {
	for i := 0; i < len(t) && err == nil; i++ {
		exact[i], err = pointsOf("tags", t[i])
	}
	return exact, err
}

func (t *tags) public() *Tags {
	var numbers Tags
	for i, tag := range t {
		numbers[i] = tag.float()
	}
	return &numbers
}

// finestCount is the step between triggers: a whole number, unless the tags are all fractions.
func (t *tags) finestCount() points {
	step := point
	for step > 1 && step > max(slices.Max(t[:]), -slices.Min(t[:])) {
		step /= 10
	}
	return step
}

// effects are a wager's effects of removal, in the order of the tags.
type effects [10]float64

func effectsOf(removal map[card.Rank]*big.Rat) effects {
	var e effects
	for i := range e {
		// A wager on cards may tell apart the ranks that share a tag.
		mean, ranks := new(big.Rat), ranksUnder(i)
		for rank := range card.Rank(ranks) {
			mean.Add(mean, removal[card.Ace+card.Rank(i)+rank])
		}
		e[i], _ = mean.Quo(mean, big.NewRat(int64(ranks), 1)).Float64()
	}
	return e
}

// ranksUnder is the number of ranks that share a tag.
func ranksUnder(tag int) points { return points(1 + 3*dealer.OneIf(tag == tenTag)) }

// correlation says how closely tags follow the effects, over the thirteen ranks.
func (e effects) correlation(t tags) float64 {
	var sum, squares, products, effectSquares float64
	for i, effect := range e {
		n, tag := float64(ranksUnder(i)), float64(t[i])
		sum, squares = sum+n*tag, squares+n*tag*tag
		products, effectSquares = products+n*tag*effect, effectSquares+n*effect*effect
	}
	return products / math.Sqrt((squares-sum*sum/13)*effectSquares) // effects sum to zero
}

const (
	// MaxLevel is the largest tag that can be derived.
	MaxLevel = 100
	// goodEnough is the correlation past which larger tags are not worth their trouble.
	goodEnough = 0.95
)

// simplestTags are those of the lowest level that are good enough.
func (e effects) simplestTags() tags {
	for level := 1; ; level++ {
		if t := e.tags(level); level == MaxLevel || e.correlation(t) >= goodEnough {
			return t
		}
	}
}

// tags rounds the effects, at many scales, to balanced whole numbers no larger
// than level, and keeps those that follow the effects best.
func (e effects) tags(level int) tags {
	largest := 0.0
	for _, effect := range e {
		largest = max(largest, math.Abs(effect))
	}
	var best tags
	bestCorrelation := 0.0
	for percent := 25; percent <= 400; percent++ {
		limit := points(level) * point
		t := e.rounded(float64(limit)/largest*float64(percent)/100, limit)
		if c := e.correlation(t); c > bestCorrelation+1e-9 {
			best, bestCorrelation = t, c
		}
	}
	return best
}

// rounded restores the balance by moving the tags that were rounded furthest. The
// ten's stays, because it counts four times.
func (e effects) rounded(scale float64, limit points) tags {
	var t tags
	var balance points
	for i, effect := range e {
		t[i] = min(max(points(math.Round(effect*scale/float64(point)))*point, -limit), limit)
		balance += t[i] * ranksUnder(i)
	}
	for balance != 0 {
		move := min(max(-balance, -point), point)
		chosen, furthest := 0, math.Inf(-1)
		for i, tag := range t[:tenTag] {
			if gap := (e[i]*scale - float64(tag)) * float64(move); gap > furthest && max(tag+move, -tag-move) <= limit {
				chosen, furthest = i, gap
			}
		}
		t[chosen] += move
		balance += move
	}
	return t
}
