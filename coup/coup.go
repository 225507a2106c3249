// Package coup holds hands and their totals, the drawing chart, and the reason
// for each card that a coup takes.
package coup

import (
	"iter"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/say"
)

// Winner is how a coup ends. Where there are punters, Player is their hand.
type Winner string

// The three ends of a coup.
const (
	Player Winner = "player"
	Banker Winner = "banker"
	Tie    Winner = "tie"
)

// Compare gives the winner between two final totals.
func Compare(player, banker int) Winner {
	switch {
	case player > banker:
		return Player
	case banker > player:
		return Banker
	}
	return Tie
}

// Coup is the two hands of one deal.
type Coup struct {
	Player Hand `json:"player"`
	Banker Hand `json:"banker"`
}

// ErrVoid means that the shoe ran out before the coup was finished.
var ErrVoid error = say.Fail("coup.unfinished")

// Deal deals one coup from the shoe, with both hands following the chart. If
// the shoe runs out, it returns the cards dealt so far and [ErrVoid].
func Deal(shoe *card.Shoe) (Coup, error) {
	var c Coup
	for due := c.Due(); due != ""; due = c.Due() {
		next, ok := shoe.Draw()
		if !ok {
			return c, ErrVoid
		}
		*c.hand(due) = append(*c.hand(due), next)
	}
	return c, nil
}

// Due names the hand that takes the next card by the chart. It is empty when the coup is finished.
func (c Coup) Due() Winner {
	switch {
	case len(c.Player) < 2 && len(c.Player) <= len(c.Banker):
		return Player
	case len(c.Banker) < 2:
		return Banker
	}
	for d := range c.Decisions() {
		if !c.Drew(d) && d.Draws() {
			return d.Hand
		}
	}
	return ""
}

// Decisions is the order of drawing, once each hand has two cards: none after a
// natural, and otherwise Player's and then Banker's, who answers Player's hand as it lies.
func (c Coup) Decisions() iter.Seq[Decision] {
	return func(yield func(Decision) bool) {
		if !c.Natural() && yield(Decision{Hand: Player, Total: c.Player.Opening().Total()}) {
			yield(Decision{Hand: Banker, Total: c.Banker.Opening().Total(), Third: c.Player.Third()})
		}
	}
}

// Drew reports whether the hand that has a decision holds a third card.
func (c Coup) Drew(d Decision) bool { return len(*c.hand(d.Hand)) > 2 }

func (c *Coup) hand(name Winner) *Hand {
	if name == Player {
		return &c.Player
	}
	return &c.Banker
}

// Natural reports whether either hand has a natural.
func (c Coup) Natural() bool { return c.Player.Natural() || c.Banker.Natural() }

// Winner compares the hands. A natural stops all drawing, so it is compared
// with the other hand's first two cards: in banque the banker may go on to draw
// against the other side.
func (c Coup) Winner() Winner { return Compare(c.decidingTotals()) }

func (c Coup) decidingTotals() (player, banker int) {
	if c.Natural() {
		return c.Player.Opening().Total(), c.Banker.Opening().Total()
	}
	return c.Player.Total(), c.Banker.Total()
}

// SayReasons says why the chart has each hand draw or stand: one phrase after a
// natural, otherwise one for each decision.
func (c Coup) SayReasons() []say.Phrase {
	switch player, banker := c.decidingTotals(); {
	case c.Player.Natural() && c.Banker.Natural():
		return []say.Phrase{say.New("coup.naturals")}
	case c.Natural():
		return []say.Phrase{say.New("coup.natural", "hand", c.Winner(), "total", max(player, banker))}
	}
	var reasons []say.Phrase
	for d := range c.Decisions() {
		reasons = append(reasons, d.Say())
	}
	return reasons
}

// Reasons is [Coup.SayReasons] in English.
func (c Coup) Reasons() []string { return text.Strings(c.SayReasons()) }

// SayVerdict calls the result by the totals that [Coup.Winner] compares.
func (c Coup) SayVerdict() say.Phrase {
	player, banker := c.decidingTotals()
	return say.New("coup.verdict", "winner", c.Winner(), "player", player, "banker", banker)
}

// Verdict is [Coup.SayVerdict] in English: "Banker wins 7-6".
func (c Coup) Verdict() string { return c.SayVerdict().String() }
