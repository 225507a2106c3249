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

// Calculator works out odds under one set of rules. It prepares each wager when
// first asked, so keep it from coup to coup. It is safe for concurrent use.
type Calculator struct {
	rules house.Rules
	pays  map[string]func() *payTable
	full  func() *Coup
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
	c := &Calculator{rules: rules.Clone(), pays: map[string]func() *payTable{}}
	full := &shoe{Shoe: ending.FullShoe(rules.Decks), known: bySuit}
	for _, w := range c.rules.Wagers {
		c.pays[w.Name] = sync.OnceValue(func() *payTable { return newPayTable(w, full) })
	}
	// Many programs ask only about a full shoe. One plain count is quicker than making the polynomials.
	c.full = sync.OnceValue(func() *Coup { return c.newCoup(*full, count(&full.Shoe).sorted) })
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
	if len(seen)+len(dealt) == 0 {
		return c.full(), nil
	}
	s, err := newShoe(c.rules.Decks, seen, dealt)
	if err != nil {
		return nil, err
	}
	if s.dealt == (pricing.Known{}) {
		return c.newCoup(s, func(by sorting) []int64 { return by.ways(&s.Shoe) }), nil
	}
	plan, err := pricing.New(winnersTable(), s.Shoe, s.dealt, pricing.Most)
	if err != nil {
		return nil, err
	}
	next := c.newCoup(s, nil)
	copy(next.winners[:], plan.NewRunner().Ways(&s.Shoe))
	return next, nil
}

// Coup is the odds of one coup. It is safe for concurrent use.
type Coup struct {
	calculator *Calculator
	shoe       shoe
	winners    [len(ending.Winners)]int64
	kept       *kept
}

// kept is what a coup works out when a wager first needs it.
type kept struct {
	count    func(sorting) []int64 // nil in mid-coup
	once     [sortingCount]sync.Once
	classes  [sortingCount][]int64
	planners sync.Map // by a wager's name, for this shoe alone
}

func (k *kept) ways(by sorting) []int64 {
	k.once[by].Do(func() { k.classes[by] = k.count(by) })
	return k.classes[by]
}

func (c *Calculator) newCoup(s shoe, count func(sorting) []int64) *Coup {
	next := &Coup{calculator: c, shoe: s, kept: &kept{count: count}}
	if !next.underWay() {
		copy(next.winners[:], next.kept.ways(byWinner))
	}
	return next
}

func (c *Coup) underWay() bool { return c.kept.count == nil }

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
