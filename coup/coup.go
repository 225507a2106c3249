// Package coup holds hands and their totals, the drawing chart, and the reason
// for each card that a coup takes.
package coup

import (
	"errors"
	"fmt"

	"github.com/baccarat/baccarat/card"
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
var ErrVoid = errors.New("the shoe cannot finish the coup")

// Deal deals one coup from the shoe, with both hands following the chart. If
// the shoe runs out, it returns the cards dealt so far and [ErrVoid].
func Deal(shoe *card.Shoe) (Coup, error) {
	var c Coup
	for hand := c.due(); hand != nil; hand = c.due() {
		next, ok := shoe.Draw()
		if !ok {
			return c, ErrVoid
		}
		*hand = append(*hand, next)
	}
	return c, nil
}

// due returns the hand that takes the next card, or nil when the coup is finished.
func (c *Coup) due() *Hand {
	switch {
	case len(c.Banker) < 2 && len(c.Player) == len(c.Banker):
		return &c.Player
	case len(c.Banker) < 2:
		return &c.Banker
	case c.Natural():
		return nil
	case len(c.Player) == 2 && PlayerDraws(c.Player.Total()):
		return &c.Player
	case len(c.Banker) == 2 && BankerDraws(c.Banker.Total(), c.Player.Third()):
		return &c.Banker
	}
	return nil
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

// Reasons says why the chart has each hand draw or stand: one sentence after a
// natural, otherwise Player's and then Banker's.
func (c Coup) Reasons() []string {
	player, banker := c.Player.Opening().Total(), c.Banker.Opening().Total()
	switch {
	case c.Player.Natural() && c.Banker.Natural():
		return []string{"Both hands have a natural, so neither draws"}
	case c.Player.Natural():
		return []string{fmt.Sprintf("Player has a natural %d, so neither hand draws", player)}
	case c.Banker.Natural():
		return []string{fmt.Sprintf("Banker has a natural %d, so neither hand draws", banker)}
	}
	return []string{PlayerReason(player), BankerReason(banker, c.Player.Third())}
}

// Verdict calls the result by the totals that [Coup.Winner] compares: "Banker wins 7-6".
func (c Coup) Verdict() string {
	player, banker := c.decidingTotals()
	switch Compare(player, banker) {
	case Player:
		return fmt.Sprintf("Player wins %d-%d", player, banker)
	case Banker:
		return fmt.Sprintf("Banker wins %d-%d", banker, player)
	default:
		return fmt.Sprintf("The hands tie %d-%d", player, banker)
	}
}
