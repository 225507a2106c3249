package sim

import (
	"fmt"
	"math"
	"math/big"
	"regexp"
	"strconv"
	"strings"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/internal/text"
)

// Points is a tag, a running count or a trigger, in thousandths, so that a count
// that just meets its trigger is never missed by rounding.
type Points int64

const point Points = 1000

var typedPoints = regexp.MustCompile(`^[+-]?(\d{1,6}(\.\d{0,3})?|\.\d{1,3})$`)

// ParsePoints reads a number such as 4, +2 or -0.5.
func ParsePoints(typed string) (Points, error) {
	number := strings.ReplaceAll(strings.TrimSpace(typed), "−", "-")
	if !typedPoints.MatchString(number) {
		return 0, fmt.Errorf("%s is not a number below a million with at most three decimals; write one like 4 or -0.5", text.Quote(typed))
	}
	points, err := strconv.ParseFloat(number, 64)
	return Points(math.Round(points * float64(point))), err
}

// String gives "4" or "-0.5".
func (p Points) String() string { return strconv.FormatFloat(float64(p)/float64(point), 'f', -1, 64) }

// MarshalJSON writes a number.
func (p Points) MarshalJSON() ([]byte, error) { return []byte(p.String()), nil }

// Tags are what each seen card adds to the running count: ace to nine, then
// every ten-value card.
type Tags [10]Points

const tenTag = 9

// ParseTags reads ten numbers that stand apart by commas or spaces.
func ParseTags(list string) (Tags, error) {
	var tags Tags
	words := strings.Fields(strings.NewReplacer(",", " ", ";", " ", "[", " ", "]", " ").Replace(list))
	if len(words) != len(tags) {
		return Tags{}, fmt.Errorf("a count has ten tags, not %d: ace to nine, then one for all ten-value cards, as in 0,0,0,-1,-1,-1,-1,2,2,0", len(words))
	}
	for i, word := range words {
		var err error
		if tags[i], err = ParsePoints(word); err != nil {
			return Tags{}, fmt.Errorf("tag %d: %w", i+1, err)
		}
	}
	return tags, nil
}

// effects are a wager's effects of removal, in the order of the tags.
type effects [10]float64

func effectsOf(removal map[card.Rank]*big.Rat) effects {
	var e effects
	for i := range e {
		e[i], _ = removal[card.Ace+card.Rank(i)].Float64()
	}
	return e
}

// ranksUnder is the number of ranks that share a tag.
func ranksUnder(tag int) Points { return Points(1 + 3*oneIf(tag == tenTag)) }

// correlation says how closely tags follow the effects, over the thirteen ranks.
func (e effects) correlation(tags Tags) float64 {
	var sum, squares, products, effectSquares float64
	for i, effect := range e {
		n, tag := float64(ranksUnder(i)), float64(tags[i])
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
func (e effects) simplestTags() Tags {
	for level := 1; ; level++ {
		if tags := e.tags(level); level == MaxLevel || e.correlation(tags) >= goodEnough {
			return tags
		}
	}
}

// tags rounds the effects, at many scales, to balanced whole numbers no larger
// than level, and keeps those that follow the effects best.
func (e effects) tags(level int) Tags {
	largest := 0.0
	for _, effect := range e {
		largest = max(largest, math.Abs(effect))
	}
	var best Tags
	bestCorrelation := 0.0
	for percent := 25; percent <= 400; percent++ {
		limit := Points(level) * point
		tags := e.rounded(float64(limit)/largest*float64(percent)/100, limit)
		if c := e.correlation(tags); c > bestCorrelation+1e-9 {
			best, bestCorrelation = tags, c
		}
	}
	return best
}

// rounded restores the balance by moving the tags that were rounded furthest. The
// ten's stays, because it counts four times.
func (e effects) rounded(scale float64, limit Points) Tags {
	var tags Tags
	var balance Points
	for i, effect := range e {
		tags[i] = min(max(Points(math.Round(effect*scale/float64(point)))*point, -limit), limit)
		balance += tags[i] * ranksUnder(i)
	}
	for balance != 0 {
		move := min(max(-balance, -point), point)
		chosen, furthest := 0, math.Inf(-1)
		for i, tag := range tags[:tenTag] {
			if gap := (e[i]*scale - float64(tag)) * float64(move); gap > furthest && max(tag+move, -tag-move) <= limit {
				chosen, furthest = i, gap
			}
		}
		tags[chosen] += move
		balance += move
	}
	return tags
}
