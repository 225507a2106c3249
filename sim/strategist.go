package sim

import (
	"cmp"
	"context"

	"github.com/baccarat/baccarat/internal/dealer"
)

// strategist plays a [Strategy], coup by coup.
type strategist struct {
	newStrategy func() Strategy
	strategy    Strategy
	table       Table
	receipts    receipts // by amount
}

func (s *strategist) sit() {
	s.strategy, s.table.staked = s.newStrategy(), 0
	for i := range s.table.spots { // the last session may have left with stakes on them
		s.table.spots[i].stake = 0
	}
}

func (s *strategist) newShoe(next shoe) {
	t := &s.table
	t.shoe, t.results, t.past = next, t.results[:0], past{}
	t.played, t.state, t.followed = 0, 0, 0
}

func (s *strategist) backed() []*dealer.Wager {
	var wagers []*dealer.Wager
	for _, spot := range s.table.spots {
		if spot.settled > 0 && !s.table.purse.left {
			wagers = append(wagers, spot.wager)
		}
	}
	return wagers
}

func (s *strategist) play(ctx context.Context, p *purse, coups dealer.Coups) error {
	t := &s.table
	t.purse = p
	for i := range coups.Endings {
		if err := s.strategy.Play(t); err != nil || t.refused != nil || ctx.Err() != nil {
			return cmp.Or(err, t.refused, ctx.Err())
		}
		if p.left {
			break
		}
		var paid dealer.Payment
		for n := range t.spots {
			spot := &t.spots[n]
			stake := spot.stake
			if spot.stake, spot.settled = 0, stake; stake == 0 {
				continue
			}
			line := spot.wager.Line(coups.Endings[i]) // which Play may have given its pairs
			if spot.wager.NeedsCards {
				line = spot.wager.LineOf(&coups, i)
			}
			r, key := s.receipts.of(int64(stake), bet(spot.number)<<8|bet(line))
			if r.key != key {
				*r = receipt{key, spot.wager.Pay(stake, line)}
			}
			paid = paid.Plus(r.Payment)
		}
		t.staked = 0
		t.played++
		if p.settle(paid); p.decided(t.terms) {
			break
		}
	}
	return nil
}
