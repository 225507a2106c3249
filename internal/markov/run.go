package markov

import (
	"cmp"
	"iter"
	"slices"

	"github.com/baccarat/baccarat/money"
)

// run has the chances of being in a state with each of some amounts, a grain apart.
type run struct {
	state   State
	from    int64 // in grains
	chances []float64
}

func (r run) end() int64 { return r.from + int64(len(r.chances)) }

func (r run) chipsAt(i int, grain money.Amount) money.Amount {
	return money.Amount(r.from+int64(i)) * grain
}

// split gives the part with fewer chips than some amount, and the rest.
func (r run) split(at, grain money.Amount) (below, rest run) {
	n := min(max(int64((at+grain-1)/grain)-r.from, 0), int64(len(r.chances)))
	return run{r.state, r.from, r.chances[:n]}, run{r.state, r.from + n, r.chances[n:]}
}

// sums gives the run's chance, and its chips weighted by their chances.
func (r run) sums(grain money.Amount) (chance, chips float64) {
	for i, c := range r.chances {
		chance += c
		chips += c * float64(r.chipsAt(i, grain))
	}
	return chance, chips
}

// summed is a run with the sum of its chances.
type summed struct {
	run
	chance float64
}

// trim takes tiny chances off both ends, and returns their sum.
func (r *summed) trim(tiny float64) (trimmed float64) {
	for len(r.chances) > 0 && r.chances[0] < tiny {
		trimmed, r.from, r.chances = trimmed+r.chances[0], r.from+1, r.chances[1:]
	}
	for last := len(r.chances) - 1; last >= 0 && r.chances[last] < tiny; last-- {
		trimmed, r.chances = trimmed+r.chances[last], r.chances[:last]
	}
	r.chance -= trimmed
	return trimmed
}

// sum keeps four sums, so that no addition waits for the last.
func sum(chances []float64) float64 {
	var a, b, c, d float64
	for ; len(chances) >= 4; chances = chances[4:] {
		a, b, c, d = a+chances[0], b+chances[1], c+chances[2], d+chances[3]
	}
	for _, chance := range chances {
		a += chance
	}
	return a + b + c + d
}

// widestGap is the most empty cells within a run: about what a further run would cost.
const widestGap = 64

// gather adds up moves into runs. Their chances lie in cells, for which room is used again if it will do.
func gather(moves []move, room []float64, most int) (runs []summed, cells []float64, _ error) {
	slices.SortFunc(moves, func(a, b move) int {
		if a.state != b.state {
			return cmp.Compare(a.state, b.state)
		}
		return cmp.Compare(a.from, b.from)
	})
	var size int64
	for joined, end := range joinings(moves) {
		size += end - joined[0].from
	}
	if size > int64(most) {
		return nil, nil, ErrTooLarge
	}
	if cells = room[:0]; int(size) > cap(room) {
		cells = make([]float64, 0, min(2*int(size), most))
	}
	for joined, end := range joinings(moves) {
		r := run{joined[0].state, joined[0].from, cells[len(cells):][:end-joined[0].from]}
		clear(r.chances)
		for _, m := range joined {
			addScaled(r.chances[m.from-r.from:], m.chances, m.chance)
		}
		runs, cells = append(runs, summed{r, sum(r.chances)}), cells[:len(cells)+len(r.chances)]
	}
	return runs, cells, nil
}

// joinings lists the sorted moves that make each run, with where it ends.
func joinings(moves []move) iter.Seq2[[]move, int64] {
	return func(yield func([]move, int64) bool) {
		for rest := moves; len(rest) > 0; {
			n, end := 1, rest[0].end()
			for ; n < len(rest) && rest[n].state == rest[0].state && rest[n].from <= end+widestGap; n++ {
				end = max(end, rest[n].end())
			}
			if !yield(rest[:n], end) {
				return
			}
			rest = rest[n:]
		}
	}
}

func addScaled(to, from []float64, scale float64) {
	to = to[:len(from)]
	for i, chance := range from {
		to[i] += chance * scale
	}
}
