// Package odds gives the exact odds of the next punto banco coup, for any shoe
// and every wager of the rules.
//
// A coup takes at most six cards, so chances are counted in ways: ordered
// sequences of six cards, whether or not the coup uses them all. Twelve decks
// have fewer than 2^56 of them, so no count can overflow.
package odds

import (
	"slices"
	"sync"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/ending"
	"github.com/baccarat/baccarat/internal/pricing"
	"github.com/baccarat/baccarat/say"
)

// Calculator works out odds under one set of rules. Making one reads every pay
// table, so keep it from coup to coup. It is safe for concurrent use.
type Calculator struct {
	rules house.Rules
	pays  map[string]*payTable
}

// New returns a calculator for punto banco rules. The other games have no odds
// until someone says how their choices are made.
func New(rules house.Rules) (*Calculator, error) {
	if err := rules.Validate(); err != nil {
		return nil, err
	}
	if rules.Game != house.PuntoBanco {
		return nil, say.Fail("odds.has-choices", "game", rules.Game)
	}
	c := &Calculator{rules: rules.Clone(), pays: map[string]*payTable{}}
	full := &shoe{Shoe: ending.FullShoe(rules.Decks)}
	for _, w := range c.rules.Wagers {
		c.pays[w.Name] = newPayTable(w, full)
	}
	return c, nil
}

// Next gives the odds of the next coup once these cards have left a full shoe.
// Cards that left it unseen, as in the burn, change nothing and are not listed.
// It fails if the shoe never held the cards, or has fewer than six left.
func (c *Calculator) Next(seen ...card.Card) (*Coup, error) { return c.MidCoup(seen, nil) }

// MidCoup is [Calculator.Next] where the first of the next six cards are known. They are in
// dealing order, with the zero Card for one that is not known, and are out of the shoe as
// well. Ways are then those of filling the other places.
func (c *Calculator) MidCoup(seen, dealt []card.Card) (*Coup, error) {
	s, err := newShoe(c.rules.Decks, seen, dealt)
	if err != nil {
		return nil, err
	}
	next := &Coup{calculator: c, shoe: s, planners: new(sync.Map)}
	if s.dealt == (pricing.Known{}) {
		next.ways = count(&s.Shoe)
		next.winners = next.ways.winners()
		return next, nil
	}
	plan, err := pricing.New(winnersTable(), s.Shoe, s.dealt, pricing.Most)
	if err != nil {
		return nil, err
	}
	copy(next.winners[:], plan.NewRunner().Ways(&s.Shoe))
	return next, nil
}

// Coup is the odds of one coup. It is safe for concurrent use.
type Coup struct {
	calculator *Calculator
	shoe       shoe
	winners    [len(ending.Winners)]int64
	ways       *tally    // nil in mid-coup
	planners   *sync.Map // by a wager's name, for this shoe alone
}

// Unseen is the number of cards that the rest of the coup may be dealt from.
func (c *Coup) Unseen() int { return c.shoe.Size }

// Deals is the number of ways in all. Divide any other count by it for a chance.
func (c *Coup) Deals() int64 { return ending.Ways(c.shoe.Size, c.shoe.dealt.Open()) }

// Ways is the number of ways in which the coup ends with that winner.
func (c *Coup) Ways(winner coup.Winner) int64 {
	if i := slices.Index(ending.Winners[:], winner); i >= 0 {
		return c.winners[i]
	}
	return 0
}
