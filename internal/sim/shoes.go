package sim

import (
	"context"

	"github.com/baccarat/baccarat/coup"
)

// shoesInBatch is a few milliseconds of dealing.
const shoesInBatch = 4096

// ShoesReport is what one unit on every coup came to.
type ShoesReport struct {
	Wager string                `json:"wager"`
	Shoes int64                 `json:"shoes"`
	Coups int64                 `json:"coups"`
	Wins  map[coup.Winner]int64 `json:"wins"`
	// EV is the gain on each unit staked.
	EV      Figure `json:"ev"`
	EVError Figure `json:"ev_error"`
	// HouseEdge is exact, for the first coup of a shoe.
	HouseEdge float64 `json:"house_edge"`
	Origin
}

type shoesTally struct {
	wins [len(winners)]int64
	gain ratio
}

// Shoes stakes one unit on the wager in every coup of so many shoes.
func (r Run) Shoes(ctx context.Context, name string, shoes int64) (ShoesReport, error) {
	full, err := fullShoe(r.Rules)
	if err != nil {
		return ShoesReport{}, err
	}
	w, err := newWager(r.Rules, full, name)
	if err != nil {
		return ShoesReport{}, err
	}
	scores := scoresOf(w)
	var all shoesTally
	origin, err := job[shoesTally]{
		noun: "shoes", total: shoes, batch: shoesInBatch,
		newWorker: func() func(context.Context, int64, int64) (shoesTally, error) {
			shoes := newTwoShoes(r.Rules, w.needsPairs)
			return func(_ context.Context, first, end int64) (t shoesTally, _ error) {
				shoes.each(r.Seed, first, end, func(_ *shoe, finishes []finish) { t.add(scores, finishes) })
				return t, nil
			}
		},
		merge: all.merge,
	}.do(ctx, r)

	report := ShoesReport{Wager: name, Shoes: int64(all.gain.n), Wins: map[coup.Winner]int64{}, HouseEdge: w.edge, Origin: origin}
	for i, n := range all.wins {
		report.Wins[winners[i]] = n
		report.Coups += n
	}
	report.EV, report.EVError = all.gain.estimate()
	return report, err
}

// score is what one coup adds to a shoe's tally.
type score struct {
	gain float64
	wins uint64 // a byte for each winner, which is room for any shoe
}

func scoresOf(w *wager) *[finishCount]score {
	scores := new([finishCount]score)
	for f := range finish(finishCount) {
		scores[f] = score{w.gain(f), 1 << (8 * theChart().winner[uint8(f)])}
	}
	return scores
}

func (t *shoesTally) add(scores *[finishCount]score, finishes []finish) {
	var sum score
	for _, f := range finishes {
		sum.gain += scores[f%finishCount].gain
		sum.wins += scores[f%finishCount].wins
	}
	t.gain.add(sum.gain, float64(len(finishes)))
	for i := range t.wins {
		t.wins[i] += int64(uint8(sum.wins >> (8 * i)))
	}
}

func (t *shoesTally) merge(o shoesTally) {
	t.gain.merge(o.gain)
	for i, n := range o.wins {
		t.wins[i] += n
	}
}
