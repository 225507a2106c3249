// Package advice brings the solver to a table of chemin de fer or banque: the
// best move from one seat's view, and what a stake or a bank is expected to cost.
// It is safe for concurrent use.
package advice

import (
	"math/big"
	"slices"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/say"
	"github.com/baccarat/baccarat/solve"
)

// Advice is the best move for a seat that has to say draw or stand. It tells of
// hidden cards, so show it to that seat alone.
type Advice struct {
	// Verb is the best move, or the more frequent one where best play mixes them.
	Verb game.Verb `json:"verb"`
	// DrawChance is how often best play draws here, from 0 to 1.
	DrawChance float64 `json:"draw_chance"`
	// Cost is what the other move loses on average, per unit staked.
	Cost float64 `json:"cost"`
	// Forced is true where the rules allow no other move.
	Forced bool `json:"forced"`
	// Approximate is true in banque, which is solved on a simpler model than the table.
	Approximate bool `json:"approximate"`
	// Say says all this, and Reason is the same in English.
	Reason string     `json:"reason"`
	Say    say.Phrase `json:"say"`

	// plans are those that a punter in banque shares with the other side.
	plans []solve.Plan
	side  int
}

// Best advises the seat whose view this is. It reports false unless that seat is
// to say draw or stand.
func Best(rules house.Rules, v game.View) (Advice, bool) {
	may := func(verb game.Verb) bool {
		return slices.ContainsFunc(v.Legal, func(a game.Action) bool { return a.Verb == verb })
	}
	if !may(game.Draw) && !may(game.Stand) {
		return Advice{}, false
	}
	turn := slices.IndexFunc(v.Hands, func(h game.Hand) bool { return !h.Done })
	own := cards(v.Hands[turn])
	if !may(game.Draw) || !may(game.Stand) {
		a := sure(may(game.Draw))
		a.Forced = true
		return a.saying(say.New("advice.forced", "total", own.Total(), "move", a.Verb)), true
	}

	var on stakes
	for _, seat := range v.Seats {
		for _, stake := range seat.Stakes {
			on.add(stake.Wager, stake.Amount)
		}
	}
	s, err := solution(rules, on)
	if err != nil {
		return Advice{}, false
	}
	var a Advice
	if v.Hands[turn].Name == game.BankerHand {
		a = forBanker(s, own, thirds(v, on))
	} else if choice, ok := s.PunterChoice(turn, own[0].Value(), own[1].Value()); ok {
		a = explain(choice, own.Total())
		a.plans, a.side = s.Plans, turn
	} else {
		return Advice{}, false
	}
	if rules.Game == house.Banque {
		a.Approximate = true
		a = a.saying(say.New("advice.approximate", "advice", a.Say))
	}
	return a, true
}

func (a Advice) saying(p say.Phrase) Advice {
	a.Say, a.Reason = p, p.Sentence()
	return a
}

// Pick makes the move by a number taken at random from 0 up to 1, and so mixes
// where best play does. The two punters of banque keep to one joint plan by
// using the same number.
func (a Advice) Pick(luck float64) game.Verb {
	for _, plan := range a.plans {
		if luck -= float(plan.Chance); luck < 0 {
			return verb(plan.Draws[a.side])
		}
	}
	if a.plans != nil {
		return a.Verb // rounding has left the chances a hair short of one
	}
	return verb(luck < a.DrawChance)
}

func forBanker(s *solve.Solution, own coup.Hand, thirds [2]int) Advice {
	if choice, ok := s.BankerChoice(own[0].Value(), own[1].Value(), thirds); ok {
		return explain(choice, own.Total())
	}
	return sure(coup.BankerDraws(own.Total(), coup.Stood)).saying(say.New("advice.no-stake"))
}

// thirds is what the banker sees of each side.
func thirds(v game.View, on stakes) [2]int {
	seen := [2]int{solve.Out, solve.Out}
	for side, h := range v.Hands[:len(v.Hands)-1] {
		natural := h.Total != nil && cards(h).Natural()
		if !natural && on[side] > 0 {
			seen[side] = cards(h).Third()
		}
	}
	return seen
}

// cards has a blank for each card that the viewer may not see.
func cards(h game.Hand) coup.Hand {
	hand := make(coup.Hand, len(h.Cards))
	for i, c := range h.Cards {
		hand[i] = c.Card
	}
	return hand
}

func explain(choice solve.Choice, total int) Advice {
	draws := choice.Draw.Cmp(big.NewRat(1, 2)) >= 0
	a := Advice{Verb: verb(draws), DrawChance: float(choice.Draw), Cost: float(choice.Cost)}
	switch {
	case choice.Mixed():
		return a.saying(say.New("advice.mix", "total", total, "chance", a.DrawChance))
	case a.Cost == 0:
		return a.saying(say.New("advice.either", "total", total, "move", a.Verb))
	case a.Cost < leastShown:
		return a.saying(say.New("advice.barely", "total", total, "move", a.Verb, "below", leastShown))
	}
	return a.saying(say.New("advice.best", "total", total, "move", a.Verb, "cost", a.Cost))
}

// leastShown is the smallest cost that two decimals of a percentage can give.
const leastShown = 0.0001

func sure(draws bool) Advice {
	if draws {
		return Advice{Verb: game.Draw, DrawChance: 1}
	}
	return Advice{Verb: game.Stand}
}

func verb(draws bool) game.Verb { return sure(draws).Verb }
