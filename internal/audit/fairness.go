package audit

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/mathext"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/odds"
)

// winners gives the order of the arrays in this file. The two hands come first.
var winners = [3]coup.Winner{coup.Banker, coup.Player, coup.Tie}

const (
	tie = 2
	// longStreak stands for itself and every longer streak.
	longStreak = 8
	// Up to exactCoups the p-value of the winners is summed exactly.
	exactCoups = 500
	// fewTrials is too few for the normal approximation.
	fewTrials = 20
)

// Count is how often a thing happened, and how often the odds expect it.
type Count struct {
	Seen     int     `json:"seen"`
	Expected float64 `json:"expected"`
}

// Winners compares the counts of winners with the odds.
type Winners struct {
	Counts map[coup.Winner]Count `json:"counts"`
	// P is nil when no coup has a winner.
	P *float64 `json:"p_value"`
}

// Streaks compares the lengths of streaks with the odds. A tie does not end a
// streak, and the end of a shoe does.
type Streaks struct {
	// Lengths start at 1. The last holds the longer streaks too.
	Lengths []Count `json:"lengths"`
	// P is nil when there are too few streaks to test.
	P *float64 `json:"p_value"`
}

// fairness gathers what the comparisons need.
type fairness struct {
	wins [3]int
	// lengths counts finished streaks. trials counts the coups decided after a
	// streak of each length and hand, and wentOn those that made it longer.
	lengths        [longStreak]int
	trials, wentOn [longStreak][2]int
	// shoes counts the shoes by their number of decided coups.
	shoes map[int]int

	hand, length, decided int
}

func (f *fairness) add(winner coup.Winner) {
	hand := slices.Index(winners[:], winner)
	if hand < 0 {
		f.endShoe() // nobody knows whether a streak went on through this coup
		return
	}
	if f.wins[hand]++; hand == tie {
		return
	}
	if f.length > 0 {
		at := min(f.length, longStreak) - 1
		f.trials[at][f.hand]++
		if hand == f.hand {
			f.wentOn[at][f.hand]++
		} else {
			f.lengths[at]++
			f.length = 0
		}
	}
	f.hand, f.length, f.decided = hand, f.length+1, f.decided+1
}

func (f *fairness) endShoe() {
	if f.decided == 0 {
		return
	}
	if f.shoes == nil {
		f.shoes = map[int]int{}
	}
	f.lengths[min(f.length, longStreak)-1]++
	f.shoes[f.decided]++
	f.length, f.decided = 0, 0
}

// chances gives the chance of each winner off the top of a shoe.
func chances(decks int) (chance [3]float64, err error) {
	rules, err := house.Preset(house.Presets()[0])
	if err != nil {
		return chance, err
	}
	rules.Decks = decks
	calculator, err := odds.New(rules)
	if err != nil {
		return chance, err
	}
	next, err := calculator.Next()
	if err != nil {
		return chance, err
	}
	for i, winner := range winners {
		chance[i] = float64(next.Ways(winner)) / float64(next.Deals())
	}
	return chance, nil
}

// winners is Pearson's test of the three counts.
func (f *fairness) winners(chance [3]float64) Winners {
	n := f.wins[0] + f.wins[1] + f.wins[tie]
	w := Winners{Counts: map[coup.Winner]Count{}}
	for i, winner := range winners {
		w.Counts[winner] = Count{f.wins[i], chance[i] * float64(n)}
	}
	if n > exactCoups {
		w.P = new(chiSquareTail(pearson(f.wins, n, chance), 2))
	} else if n > 0 {
		w.P = new(exactTail(pearson(f.wins, n, chance), n, chance))
	}
	return w
}

func pearson(counts [3]int, n int, chance [3]float64) float64 {
	sum := 0.0
	for i, count := range counts {
		expected := chance[i] * float64(n)
		sum += (float64(count) - expected) * (float64(count) - expected) / expected
	}
	return sum
}

// exactTail adds up the chances of all counts that are at least this far out.
func exactTail(statistic float64, n int, chance [3]float64) float64 {
	logFactorial := make([]float64, n+1)
	for i := range logFactorial {
		logFactorial[i], _ = math.Lgamma(float64(i + 1))
	}
	tail := 0.0
	for banker := range n + 1 {
		for player := range n - banker + 1 {
			counts := [3]int{banker, player, n - banker - player}
			if pearson(counts, n, chance) < statistic {
				continue
			}
			log := logFactorial[n]
			for i, count := range counts {
				log += float64(count)*math.Log(chance[i]) - logFactorial[count]
			}
			tail += math.Exp(log)
		}
	}
	return min(tail, 1)
}

func chiSquareTail(statistic float64, freedom int) float64 {
	return mathext.GammaIncRegComp(float64(freedom)/2, statistic/2)
}

func (f *fairness) streaks(chance [3]float64) Streaks {
	decided := chance[0] + chance[1]
	win := [2]float64{chance[0] / decided, chance[1] / decided}
	s := Streaks{P: f.streakTest(win)}
	for i, seen := range f.lengths {
		expected := f.atLeast(i+1, win)
		if i+1 < longStreak {
			expected -= f.atLeast(i+2, win)
		}
		s.Lengths = append(s.Lengths, Count{seen, expected})
	}
	return s
}

// atLeast is the expected number of streaks of this length or more. One starts
// at the top of a shoe, or after a win of the other hand.
func (f *fairness) atLeast(length int, win [2]float64) float64 {
	shoes, laterStarts := 0, 0
	for decided, count := range f.shoes {
		if decided >= length {
			shoes, laterStarts = shoes+count, laterStarts+count*(decided-length)
		}
	}
	expected := 0.0
	for _, p := range win {
		expected += math.Pow(p, float64(length)) * (float64(shoes) + float64(laterStarts)*(1-p))
	}
	return expected
}

// streakTest asks, for each length, whether streaks of it went on as often as
// the odds say. Unlike a test of the lengths themselves, it is not upset by the
// streaks that the end of a shoe cuts short. Rare lengths are pooled.
func (f *fairness) streakTest(win [2]float64) *float64 {
	var statistic, surplus, variance float64
	var freedom, trials int
	for at := longStreak - 1; at >= 0; at-- {
		for hand, p := range win {
			n := f.trials[at][hand]
			trials += n
			surplus += float64(f.wentOn[at][hand]) - float64(n)*p
			variance += float64(n) * p * (1 - p)
		}
		if trials >= fewTrials {
			statistic += surplus * surplus / variance
			freedom++
			surplus, variance, trials = 0, 0, 0
		}
	}
	if freedom == 0 {
		return nil
	}
	return new(chiSquareTail(statistic, freedom))
}
