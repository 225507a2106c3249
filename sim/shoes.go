package sim

import (
	"cmp"
	"context"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/internal/dealer"
	"github.com/baccarat/baccarat/internal/ending"
	"github.com/baccarat/baccarat/internal/parallel"
	"github.com/baccarat/baccarat/internal/stats"
)

// shoesInChunk is a few milliseconds of dealing.
const shoesInChunk = 4096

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
	wins [len(ending.Winners)]int64
	gain stats.Ratio
}

// Shoes stakes one unit on the wager in every coup of so many shoes.
func (r Run) Shoes(ctx context.Context, name string, shoes int64) (ShoesReport, error) {
	full, err := dealer.FullShoe(r.Rules)
	if err = cmp.Or(err, parallel.Check("shoes", shoes, r.Workers)); err != nil {
		return ShoesReport{}, err
	}
	w, err := dealer.NewWager(r.Rules, full, name)
	if err != nil {
		return ShoesReport{}, err
	}
	scores := scoresOf(w)
	var all shoesTally
	interrupted, err := parallel.Job[shoesTally]{
		Total: shoes, ChunkSize: shoesInChunk, Workers: r.Workers, Progress: r.Progress, Merge: all.merge,
		NewWorker: func() parallel.Worker[shoesTally] {
			shoes := dealer.NewTwoShoes(r.Rules, w.NeedsPairs)
			return func(_ context.Context, first, end int64) (t shoesTally, _ error) {
				shoes.Each(r.Seed, first, end, func(s *dealer.Shoe, endings []ending.Ending) {
					sum := scores.sum(endings)
					if w.NeedsCards {
						sum.gain = gainOn(w, s.Coups(endings, true))
					}
					t.add(sum, len(endings))
				})
				return t, nil
			}
		},
	}.Do(ctx)
	if err != nil {
		return ShoesReport{}, err
	}
	report := ShoesReport{Wager: name, Shoes: int64(all.gain.N), Wins: map[coup.Winner]int64{}, HouseEdge: w.Edge, Origin: Origin{Seed: r.Seed, Interrupted: interrupted}}
	for i, n := range all.wins {
		report.Wins[ending.Winners[i]] = n
		report.Coups += n
	}
	report.EV, report.EVError = stats.Estimate[Figure](all.gain)
	return report, nil
}

// score is what one coup adds to a shoe's tally.
type score struct {
	gain float64
	wins uint64 // a byte for each winner, which is room for any shoe
}

type scoreTable [ending.Count]score

func scoresOf(w *dealer.Wager) *scoreTable {
	scores := new(scoreTable)
	for e := range ending.Ending(ending.Count) {
		scores[e] = score{w.Gain(e), 1 << (8 * ending.TheChart().Winner[e.Totals()])}
	}
	return scores
}

func (scores *scoreTable) sum(endings []ending.Ending) (sum score) {
	for _, e := range endings {
		sum.gain += scores[e%ending.Count].gain
		sum.wins += scores[e%ending.Count].wins
	}
	return sum
}

func gainOn(w *dealer.Wager, coups dealer.Coups) (gain float64) {
	for i := range coups.Endings {
		gain += w.GainOn(w.LineOf(&coups, i))
	}
	return gain
}

func (t *shoesTally) add(sum score, coups int) {
	t.gain.Add(sum.gain, float64(coups))
	for i := range t.wins {
		t.wins[i] += int64(uint8(sum.wins >> (8 * i)))
	}
}

func (t *shoesTally) merge(o shoesTally) {
	t.gain.Merge(o.gain)
	for i, n := range o.wins {
		t.wins[i] += n
	}
}
