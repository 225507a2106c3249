// Package solve computes best play in chemin de fer and banque, as an
// equilibrium in exact fractions.
//
// An error in what was asked is a [*say.Error].
package solve

import (
	"cmp"
	"maps"
	"math/big"
	"slices"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/say"
)

// A game is counted into a model (chemin.go, banque.go, model.go), whose equilibrium is
// found as a linear complementarity problem (equilibrium.go, lemke.go).

// Infinite is the number of decks in a shoe that is dealt with replacement.
const Infinite = 0

// Knowledge says who looks at their two cards, and not only at their total.
type Knowledge string

// Nobody looks, the banker does, or both do.
const (
	Totals      Knowledge = "totals"
	BankerCards Knowledge = "banker-cards"
	Cards       Knowledge = "cards"
)

// The punters' hands, as indexes. Chemin de fer has only the right one.
const (
	Right = iota
	Left
)

// Out takes the place of a third card for a side that the banker's choice
// cannot affect: it has a natural, or carries no stake.
const Out = coup.Stood - 1

// Holding is what the holder of a hand goes by.
type Holding struct {
	Total int
	// ByCards tells whether Values, lower first, are the hand's two cards.
	ByCards bool
	Values  [2]int
}

func holding(a, b int, byCards bool) Holding {
	if min(a, b) < 0 || max(a, b) > 9 {
		return Holding{Total: -1} // which nobody holds
	}
	h := Holding{Total: (a + b) % 10, ByCards: byCards}
	if byCards {
		h.Values = [2]int{min(a, b), max(a, b)}
	}
	return h
}

// Choice is best play in one situation.
type Choice struct {
	// Draw is the chance of drawing: 0, 1, or between them for a mix.
	Draw *big.Rat
	// Cost is what the other move loses there, per unit staked. It is zero for a
	// mix, and nil where the rules forbid the other move.
	Cost *big.Rat
	// Departs is true if best play ever makes a move here that the punto banco chart does not.
	Departs bool
}

// Mixed reports whether best play is to choose at random.
func (c Choice) Mixed() bool { return !c.Draw.IsInt() }

// Always reports whether best play is always to draw, or always to stand.
func (c Choice) Always(draws bool) bool { return c.Draw.Cmp(certainly(draws)) == 0 }

// PunterChoice is best play for a punter whom the rules leave free.
type PunterChoice struct {
	Side int
	Holding
	Choice
}

// Spot is all that the banker knows on saying draw or stand.
type Spot struct {
	Holding
	// Thirds has, for each side, the value of its third card, [coup.Stood] or [Out].
	Thirds [2]int
}

// Plan is one way for the two sides of banque to play their 5s.
type Plan struct {
	Draws  [2]bool
	Chance *big.Rat
}

// Habit is what a punter loses, per unit staked, by playing every 5 alike.
type Habit struct {
	Draws bool
	// Unnoticed is the loss against a banker who keeps to the solution, and
	// Noticed against one who knows of the habit and makes the best reply.
	Unnoticed, Noticed *big.Rat
}

// Solution is an equilibrium: neither side gains by playing otherwise. It and each
// of its fractions are the caller's own, and share nothing with any other.
type Solution struct {
	// Rules, Knows and RightShare are the game as it was solved.
	Rules      house.Rules
	Knows      Knowledge
	RightShare *big.Rat

	// The values are what each side expects to win in a coup, per unit staked.
	PunterValue, BankerValue *big.Rat
	Punter                   []PunterChoice
	// Plans are banque's, each with the chance that the punters agree on it.
	Plans  []Plan
	Banker map[Spot]Choice
	// Habits is empty when the punter has no choice.
	Habits []Habit

	chances chances
}

// Spots lists the banker's spots in the order of a chart.
func (s *Solution) Spots() []Spot {
	return slices.SortedFunc(maps.Keys(s.Banker), func(a, b Spot) int {
		return cmp.Or(
			a.Total-b.Total,
			slices.Index(thirdOrder, a.Thirds[Right])-slices.Index(thirdOrder, b.Thirds[Right]),
			slices.Index(thirdOrder, a.Thirds[Left])-slices.Index(thirdOrder, b.Thirds[Left]),
			a.Values[0]-b.Values[0],
		)
	})
}

// PunterChoice gives best play for a side that holds cards of these two values, each
// from 0 to 9. It reports false for anything else, and when that side has no choice.
func (s *Solution) PunterChoice(side, a, b int) (Choice, bool) {
	i := slices.IndexFunc(s.Punter, func(c PunterChoice) bool {
		return c.Side == side && c.Holding == holding(a, b, c.ByCards)
	})
	if i < 0 {
		return Choice{}, false
	}
	return s.Punter[i].Choice, true
}

// BankerChoice gives best play for a banker who holds cards of these two values, and
// sees these [Spot.Thirds]; in chemin de fer the left's is [Out]. It reports false where
// the banker never has to speak, as after a natural or with a value outside 0 to 9.
func (s *Solution) BankerChoice(a, b int, thirds [2]int) (Choice, bool) {
	if choice, ok := s.Banker[Spot{holding(a, b, true), thirds}]; ok {
		return choice, true
	}
	choice, ok := s.Banker[Spot{holding(a, b, false), thirds}]
	return choice, ok
}

// Chance is the chance that a coup ends so for the two sides. A side that
// carries no stake always ties.
func (s *Solution) Chance(right, left coup.Winner) *big.Rat {
	if !slices.Contains(results[:], right) || !slices.Contains(results[:], left) {
		return new(big.Rat)
	}
	return new(big.Rat).Set(s.chances[verdictOf(right, left)])
}

// handOver marks the departures, and gives the solution fractions of its own in place
// of those that the solver shares.
func (s *Solution) handOver() *Solution {
	own := func(fractions ...**big.Rat) {
		for _, f := range fractions {
			if *f != nil {
				*f = new(big.Rat).Set(*f)
			}
		}
	}
	own(&s.RightShare, &s.PunterValue, &s.BankerValue)
	for i := range s.Punter {
		c := &s.Punter[i]
		c.Departs = !c.Always(coup.PlayerDraws(c.Total))
		own(&c.Draw, &c.Cost)
	}
	for at, c := range s.Banker {
		// In banque a move is the chart's if it makes it against either side in play.
		c.Departs = !slices.ContainsFunc(at.Thirds[:], func(third int) bool { return third != Out && c.Always(coup.BankerDraws(at.Total, third)) })
		own(&c.Draw, &c.Cost)
		s.Banker[at] = c
	}
	for i := range s.Plans {
		own(&s.Plans[i].Chance)
	}
	for i := range s.Habits {
		own(&s.Habits[i].Unnoticed, &s.Habits[i].Noticed)
	}
	return s
}

// check is Validate for only what a solution depends on, with any number of decks.
func check(rules house.Rules, game house.Game) error {
	if rules.Game != game {
		return say.Fail("solve.other-game", "game", rules.Game, "wanted", game).At("game")
	}
	if rules.Decks == Infinite {
		rules.Decks = card.MaxDecks
	}
	return house.Rules{
		Game: game, Decks: rules.Decks, Cagnotte: rules.Cagnotte, PunterFive: rules.PunterFive, BankerDraw: rules.BankerDraw,
		Seats: 2, Bank: house.Players, MinBank: money.Max, MinStake: money.Cent,
	}.Validate()
}
