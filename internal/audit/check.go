package audit

import (
	"slices"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/record"
	"github.com/baccarat/baccarat/say"
)

func (a *Audit) check(e record.Entry) {
	if s := (situation{kind: Unreadable}); a.broken(s, e.Unreadable != nil) {
		a.fault(e, s, say.New("pattern.unreadable"), say.Of(e.Unreadable))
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
	a.checkTotal(e, coup.Player, e.Cards.Player, e.PlayerTotal)
	a.checkTotal(e, coup.Banker, e.Cards.Banker, e.BankerTotal)
	a.checkWinner(e)
}

// checkSizes reports whether the coup has two hands whose draws can be checked.
func (a *Audit) checkSizes(e record.Entry) bool {
	player, banker := len(e.Cards.Player), len(e.Cards.Banker)
	if s := (situation{kind: HandSize}); player+banker > 0 && a.broken(s, !e.HasCards()) {
		a.fault(e, s, say.New("pattern.hand-size"), say.New("fault.hand-size", "player", player, "banker", banker))
	}
	return e.HasCards()
}

var drawKinds = map[coup.Winner]Kind{coup.Player: PlayerDraw, coup.Banker: BankerDraw}

func (a *Audit) checkDraws(e record.Entry) {
	c := e.Cards
	if c.Natural() {
		a.checkNatural(e)
	}
	for d := range c.Decisions() {
		drew := c.Drew(d)
		mayDraw, mayStand := a.rules.May(d)
		if s := (situation{drawKinds[d.Hand], d.Total, d.Third}); a.broken(s, drew && !mayDraw || !drew && !mayStand) {
			a.fault(e, s, say.New("pattern.draw", "hand", d.Hand, "drew", drew, "total", d.Total, "third", d.Third),
				say.New("fault.draw", "rule", d.Say(), "hand", d.Hand, "drew", drew, "player", c.Player, "banker", c.Banker))
		}
	}
}

func (a *Audit) checkNatural(e record.Entry) {
	c := e.Cards
	var drew []coup.Winner
	if len(c.Player) == 3 {
		drew = append(drew, coup.Player)
	}
	// In banque the banker may yet draw against the other side.
	if len(c.Banker) == 3 && (e.Side == "" || c.Banker.Natural()) {
		drew = append(drew, coup.Banker)
	}
	if s := (situation{kind: DrawAfterNatural}); a.broken(s, len(drew) > 0) {
		a.fault(e, s, drewAfterNatural(drew...), say.New("fault.after-natural", "rule", c.SayReasons()[0], "hands", drew, "player", c.Player, "banker", c.Banker))
	}
}

func drewAfterNatural(hands ...coup.Winner) say.Phrase {
	return say.New("pattern.after-natural", "hands", hands)
}

// checkSides checks what only both sides of a banque coup can show.
func (a *Audit) checkSides(first, e record.Entry) {
	banker := e.Cards.Banker
	if s := (situation{kind: BankerHand}); a.broken(s, !slices.Equal(first.Cards.Banker, banker)) {
		a.fault(e, s, say.New("pattern.banker-hand"),
			say.New("fault.banker-hand", "first", first.Cards.Banker, "first_side", first.Side, "second", banker, "second_side", e.Side))
	}
	if first.Cards.Player.Natural() && e.Cards.Player.Natural() && !banker.Natural() && len(banker) == 3 {
		a.fault(e, situation{kind: DrawAfterNatural}, drewAfterNatural(coup.Banker), say.New("fault.after-naturals", "banker", banker))
	}
}

func (a *Audit) checkTotal(e record.Entry, name coup.Winner, hand coup.Hand, total int) {
	if total == record.NoTotal {
		return
	}
	s := situation{kind: WrongTotal}
	switch wrong := e.HasCards() && hand.Total() != total; {
	case !a.broken(s, wrong || total > 9):
	case total > 9:
		a.fault(e, s, say.New("pattern.large-total"), say.New("fault.large-total", "hand", name, "recorded", total))
	default:
		a.fault(e, s, say.New("pattern.total", "hand", name), say.New("fault.total", "hand", name, "cards", hand, "total", hand.Total(), "recorded", total))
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
	var player, banker any = e.PlayerTotal, e.BankerTotal
	if e.HasCards() {
		player, banker = e.Cards.Player, e.Cards.Banker
	}
	a.fault(e, s, say.New("pattern.winner", "due", due, "recorded", e.Recorded),
		say.New("fault.winner", "due", due, "recorded", e.Recorded, "player", player, "banker", banker))
}
