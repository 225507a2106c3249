// Package solve computes best play in chemin de fer and banque, as an
// equilibrium in exact fractions.
//
// It counts every deal into a model (chemin.go, banque.go, model.go), finds the
// model's equilibrium (equilibrium.go, lemke.go), and sets it out for people
// (print.go, chart.go) and for programs (json.go).
package solve

import (
	"fmt"
	"math/big"
	"slices"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/house"
)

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
}

// Mixed reports whether best play is to choose at random.
func (c Choice) Mixed() bool { return !c.Draw.IsInt() }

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

// Solution is an equilibrium: neither side gains by playing otherwise. It is
// safe for concurrent use so long as nobody changes it or its fractions.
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

	endings endings
}

// PunterChoice gives best play for a side that holds cards of these two values.
// It reports false when that side has no choice.
func (s *Solution) PunterChoice(side, a, b int) (Choice, bool) {
	i := slices.IndexFunc(s.Punter, func(c PunterChoice) bool {
		return c.Side == side && c.Holding == holding(a, b, c.ByCards)
	})
	if i < 0 {
		return Choice{}, false
	}
	return s.Punter[i].Choice, true
}

// BankerChoice gives best play for a banker who holds cards of these two values.
// It reports false when naturals have ended the coup.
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
	return s.endings[ending(right, left)]
}

func wantGame(rules house.Rules, game house.Game) error {
	if rules.Game != game {
		return fmt.Errorf("the rules %s are for %s, not %s", rules.Name, rules.Game, game)
	}
	return nil
}
