package odds

import (
	"errors"
	"math/big"
	"slices"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/internal/ending"
	"github.com/baccarat/baccarat/internal/payline"
	"github.com/baccarat/baccarat/internal/pricing"
	"github.com/baccarat/baccarat/say"
)

// ErrUnknown means that a wager's odds depend on a rank or suit that the seen
// cards do not give.
var ErrUnknown = errors.New("cannot be known")

// Wager is the odds of one wager. Its counts are ways out of [Coup.Deals].
type Wager struct {
	// Lines counts the ways in which each line of the pay table is the first to match.
	// Those of a line that loses are in Lose too.
	Lines           []int64
	Win, Push, Lose int64
	// EV is the expected gain on a stake of one, pushes included, after
	// commission and before any rounding. The house edge is its negative.
	EV *big.Rat
	// Stdev is the standard deviation of that gain.
	Stdev float64
}

// Wager gives the odds of the named wager. The error is [ErrUnknown] if they
// need more than the seen cards give; other wagers may still be known. It also
// fails, within a second or so, for a wager on cards that is too costly to count.
func (c *Coup) Wager(name string) (Wager, error) {
	pays, plan, err := c.method(name)
	if err != nil {
		return Wager{}, err
	}
	if plan == nil {
		return pays.odds(pays.linesOf(c.kept.ways(pays.by)), c.Deals()), nil
	}
	return pays.odds(plan.NewRunner().Ways(&c.shoe.Shoe), c.Deals()), nil
}

// mostForRemoval is the cost of all the counts that effects of removal take: some ten seconds.
const mostForRemoval = 10_000_000_000

// Removal gives the wager's effects of removal: the change in its EV when one
// card of a rank leaves the shoe. Where suits matter, that is the mean over the
// rank's unseen cards. A rank with none left is not in the map. It fails as
// [Coup.Wager] does, and when the coup may take every card that is left.
func (c *Coup) Removal(name string) (map[card.Rank]*big.Rat, error) {
	pays, plan, err := c.method(name)
	if err != nil {
		return nil, err
	}
	open, kinds := c.shoe.dealt.Open(), pays.kinds()
	if c.shoe.Size == open {
		return nil, say.Fail("odds.no-removal")
	}
	lines := func(s *ending.Shoe) []int64 { return pays.linesOf(pays.by.ways(s)) }
	if plan != nil {
		if int64(plan.Cost.Running)*int64(len(kinds)) > mostForRemoval {
			return nil, say.Fail("odds.costly-removal", "wager", name)
		}
		lines = plan.NewRunner().Ways
	}
	ev := func(s ending.Shoe) *big.Rat { return pays.odds(lines(&s), ending.Ways(s.Size, open)).EV }
	return removal(c.shoe.Shoe, kinds, ev), nil
}

// removal takes out one card of each kind, which stands for all of it.
func removal(s ending.Shoe, kinds []payline.Piles, ev func(ending.Shoe) *big.Rat) map[card.Rank]*big.Rat {
	effects, cards := map[card.Rank]*big.Rat{}, map[card.Rank]int64{}
	for _, kind := range kinds {
		var after *big.Rat
		for ; kind != 0; kind &= kind - 1 {
			pile := kind.First()
			rank, n := pile.Card().Rank, int64(s.Piles[pile])
			if n == 0 {
				continue
			}
			if after == nil {
				rest := s
				rest.Take(pile)
				after = ev(rest)
			}
			if cards[rank] += n; effects[rank] == nil {
				effects[rank] = new(big.Rat)
			}
			effects[rank].Add(effects[rank], new(big.Rat).Mul(after, big.NewRat(n, 1)))
		}
	}
	before := ev(s)
	for rank, sum := range effects {
		sum.Quo(sum, big.NewRat(cards[rank], 1)).Sub(sum, before)
	}
	return effects
}

// method gives a wager's pay table, and its plan unless the ways of the endings are enough.
func (c *Coup) method(name string) (*payTable, *pricing.Plan, error) {
	prepared := c.calculator.pays[name]
	if prepared == nil {
		_, err := c.calculator.rules.Wager(name)
		return nil, nil, err
	}
	pays := prepared()
	vague, needs := c.shoe.vaguest, pays.needs
	if pays.plan != nil || c.underWay() {
		vague, needs = c.shoe.tooVague(pays.table)
	} else if needs <= c.shoe.known {
		return pays, nil, nil
	}
	switch needs {
	case byRank:
		return nil, nil, &say.Error{Say: say.New("odds.needs-ranks", "wager", name), Err: ErrUnknown}
	case bySuit:
		return nil, nil, &say.Error{Say: say.New("odds.needs-suits", "wager", name, "card", vague), Err: ErrUnknown}
	}
	plan, err := c.plan(name, pays)
	if err != nil {
		return nil, nil, say.Fail("odds.costly", "wager", name)
	}
	return pays, plan, nil
}

// thinShoe is a size at which a plan for one shoe is much quicker to make than one for all.
const thinShoe = 26

// plan is the one that serves from coup to coup, where it can be.
func (c *Coup) plan(name string, pays *payTable) (*pricing.Plan, error) {
	if !c.underWay() && (c.shoe.Size > thinShoe || pays.wanted.Load()) {
		pays.wanted.Store(true)
		if plan, err := pays.plan(); err == nil || !slices.Contains(c.shoe.Piles[:], 0) {
			return plan, err
		}
	}
	own, _ := c.kept.planners.LoadOrStore(name, pays.planner(&c.shoe))
	return own.(planner)()
}
