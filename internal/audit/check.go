package audit

import (
	"fmt"
	"slices"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/internal/record"
	"github.com/baccarat/baccarat/internal/text"
)

func (a *Audit) check(e record.Entry) {
	if s := (situation{kind: Unreadable}); a.broken(s, e.Unreadable != "") {
		a.fault(e, s, "A coup could not be read", e.Unreadable)
	}
	secondSide := e.Number == a.last.Number && a.last.HasCards()
	a.shoe.deal(e, e.Cards.Player, a.rules.Decks)
	if !secondSide {
		a.shoe.deal(e, e.Cards.Banker, a.rules.Decks)
	}
	if a.checkSizes(e) {
		a.checkDraws(e)
		if secondSide {
			a.checkSides(a.last, e)
		}
	}
	a.checkTotal(e, "Player", e.Cards.Player, e.PlayerTotal)
	a.checkTotal(e, "Banker", e.Cards.Banker, e.BankerTotal)
	a.checkWinner(e)
}

// checkSizes reports whether the coup has two hands whose draws can be checked.
func (a *Audit) checkSizes(e record.Entry) bool {
	player, banker := len(e.Cards.Player), len(e.Cards.Banker)
	if s := (situation{kind: HandSize}); player+banker > 0 && a.broken(s, !e.HasCards()) {
		a.fault(e, s, "A hand had the wrong number of cards", fmt.Sprintf("Player has %s and Banker has %s; a hand has two or three",
			text.Plural(player, "card"), text.Plural(banker, "card")))
	}
	return e.HasCards()
}

func (a *Audit) checkDraws(e record.Entry) {
	c := e.Cards
	playerDrew, bankerDrew := len(c.Player) == 3, len(c.Banker) == 3
	if c.Natural() {
		// In banque the banker may yet draw against the other side.
		a.checkNatural(e, playerDrew, bankerDrew && (e.Side == "" || c.Banker.Natural()))
		return
	}

	total := c.Player.Opening().Total()
	mayDraw, mayStand := a.rules.PunterMay(total)
	if s := (situation{PlayerDraw, total, 0}); a.broken(s, playerDrew && !mayDraw || !playerDrew && !mayStand) {
		a.fault(e, s, fmt.Sprintf("Player %s on %d", did(playerDrew), total),
			fmt.Sprintf("%s; but Player %s (%s)", coup.PlayerReason(total), did(playerDrew), hands(c)))
	}

	total, third := c.Banker.Opening().Total(), c.Player.Third()
	mayDraw, mayStand = a.rules.BankerMay(total, third)
	if s := (situation{BankerDraw, total, third}); a.broken(s, bankerDrew && !mayDraw || !bankerDrew && !mayStand) {
		a.fault(e, s, fmt.Sprintf("Banker %s on %d %s", did(bankerDrew), total, against(third)),
			fmt.Sprintf("%s; but Banker %s (%s)", coup.BankerReason(total, third), did(bankerDrew), hands(c)))
	}
}

func (a *Audit) checkNatural(e record.Entry, playerDrew, bankerDrew bool) {
	s := situation{kind: DrawAfterNatural}
	if !a.broken(s, playerDrew || bankerDrew) {
		return
	}
	who := "both hands"
	if !bankerDrew {
		who = "Player"
	} else if !playerDrew {
		who = "Banker"
	}
	a.fault(e, s, text.Capital(who)+" drew after a natural", fmt.Sprintf("%s; but %s drew (%s)", e.Cards.Reasons()[0], who, hands(e.Cards)))
}

// checkSides checks what only both sides of a banque coup can show.
func (a *Audit) checkSides(first, e record.Entry) {
	banker := e.Cards.Banker
	if s := (situation{kind: BankerHand}); a.broken(s, !slices.Equal(first.Cards.Banker, banker)) {
		a.fault(e, s, "The two sides met different Banker hands",
			fmt.Sprintf("Banker has one hand for both sides; but it is %s on the %s and %s on the %s", first.Cards.Banker, first.Side, banker, e.Side))
	}
	if first.Cards.Player.Natural() && e.Cards.Player.Natural() && !banker.Natural() && len(banker) == 3 {
		a.fault(e, situation{kind: DrawAfterNatural}, "Banker drew after a natural",
			fmt.Sprintf("Both sides have a natural, so the coup is over; but Banker drew (%s)", banker))
	}
}

func (a *Audit) checkTotal(e record.Entry, name string, hand coup.Hand, total int) {
	if total == record.NoTotal {
		return
	}
	s := situation{kind: WrongTotal}
	switch wrong := e.HasCards() && hand.Total() != total; {
	case !a.broken(s, wrong || total > 9):
	case total > 9:
		a.fault(e, s, "A total was above 9", fmt.Sprintf("A total is the last digit of the sum; but %s's is recorded as %d", name, total))
	default:
		a.fault(e, s, name+"'s total did not match the cards", fmt.Sprintf("%s's cards %s make %d; but the total is recorded as %d", name, hand, hand.Total(), total))
	}
}

func (a *Audit) checkWinner(e record.Entry) {
	due := e.Due()
	if e.Recorded == "" || due == "" {
		return
	}
	// After a card too many, the hands before it are as good a witness as those after.
	excused := e.HasCards() && e.Recorded == e.Cards.Winner()
	// The winner that was due is part of the situation, so that "every tie" shows.
	s := situation{kind: WrongWinner, total: slices.Index(winners[:], due)}
	if !a.broken(s, e.Recorded != due && !excused) {
		return
	}
	shown := fmt.Sprintf("Player %d, Banker %d", e.PlayerTotal, e.BankerTotal)
	if e.HasCards() {
		shown = hands(e.Cards)
	}
	a.fault(e, s, fmt.Sprintf("%s was recorded as %s", text.Capital(outcome(due)), outcome(e.Recorded)),
		fmt.Sprintf("The higher total wins, so this is %s; but it is recorded as %s (%s)", outcome(due), outcome(e.Recorded), shown))
}

func outcome(w coup.Winner) string {
	if w == coup.Tie {
		return "a tie"
	}
	return "a " + text.Capital(w) + " win"
}

func hands(c coup.Coup) string { return fmt.Sprintf("Player %s, Banker %s", c.Player, c.Banker) }

func did(drew bool) string {
	if drew {
		return "drew"
	}
	return "stood"
}

func against(third int) string {
	switch third {
	case coup.Stood:
		return "after Player stood"
	case 0:
		return "against a ten-value card"
	case 1:
		return "against an ace"
	case 8:
		return "against an 8"
	}
	return fmt.Sprintf("against a %d", third)
}

func coups(n int) string { return text.Plural(n, "coup") }
