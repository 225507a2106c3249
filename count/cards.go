package count

import (
	"github.com/baccarat/baccarat/internal/dealer"
	"github.com/baccarat/baccarat/internal/ending"
	"github.com/baccarat/baccarat/internal/payline"
	"github.com/baccarat/baccarat/internal/polynomial"
	"github.com/baccarat/baccarat/internal/pricing"
	"github.com/baccarat/baccarat/say"
)

// mostEachCoup is the cost of running a plan that a perfect count will pay: about a second a shoe.
const mostEachCoup = 10_000_000

// cardOdds gives the expectations of a wager on cards.
type cardOdds struct {
	plan     *pricing.Plan
	returned []float64 // to a stake of one, on each line
}

func newCardOdds(w *dealer.Wager, decks, mostRunning int) (*cardOdds, error) {
	limit := pricing.Most
	limit.Running = mostRunning
	plan, err := pricing.New(payline.NewTable(w.Pays), ending.FullShoe(decks), pricing.Known{}, limit)
	if err != nil {
		return nil, say.Fail("count.costly", "wager", w.Name)
	}
	o := &cardOdds{plan: plan}
	for line := range w.Pays {
		o.returned = append(o.returned, 1+w.GainOn(uint8(1+line)))
	}
	return o, nil
}

// ev is NaN where fewer than six cards are unseen.
func (o *cardOdds) ev(r *pricing.Runner, unseen *ending.Shoe) float64 {
	var returned float64
	for line, ways := range r.Ways(unseen) {
		returned += float64(ways) * o.returned[line]
	}
	return returned/float64(o.plan.Deals(unseen)) - 1
}

// byValues is the expectation of somebody who notes only the values of the seen cards, as
// tags do. To them the ranks and suits of the next coup's values fall as in a full shoe.
func (o *cardOdds) byValues(decks int) *expectation {
	var sums [ending.CoupCards + 1]*polynomial.Sum[float64] // by the cards of their terms
	for cards := range sums {
		sums[cards] = polynomial.NewSum[float64](cards)
	}
	o.plan.NewRunner().ByValues(new(ending.FullShoe(decks)), o.returned, func(values []uint8, returned float64) {
		var term polynomial.Values
		for _, value := range values {
			term = term.With(value)
		}
		sums[len(values)].Add(term, returned)
	})
	e := new(expectation)
	for _, sum := range sums {
		e.parts = append(e.parts, part{returned: sum.Take()})
	}
	return e
}
