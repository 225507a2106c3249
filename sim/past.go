package sim

import (
	"slices"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/odds"
)

// shoeCards are the cards of a dealt or a recorded shoe.
type shoeCards interface {
	// Shown is what was turned up before the first coup.
	Shown() []card.Card
	// Coup is the nth of those that have been played.
	Coup(n int) coup.Coup
}

// past is the cards of a shoe so far. Few strategies ask for them, so they are fetched only then.
type past struct {
	cards shoeCards
	coups []coup.Coup
	seen  []card.Card
	next  *odds.Coup // after coups, once it is asked for
}

func (t *Table) fetch() *past {
	p := &t.past
	t.purse.sawCards = true
	if p.seen == nil {
		p.seen = p.cards.Shown()
	}
	for len(p.coups) < len(t.results) {
		c := p.cards.Coup(len(p.coups))
		p.coups, p.seen, p.next = append(p.coups, c), append(append(p.seen, c.Player...), c.Banker...), nil
	}
	return p
}

// Hands are the cards of each of [Table.Results]. They are empty where a record does not give them.
func (t *Table) Hands() []coup.Coup { return slices.Clip(t.fetch().coups) }

// Seen lists the cards of this shoe that have been shown: the burn's one, and those of [Table.Hands].
func (t *Table) Seen() []card.Card { return slices.Clip(t.fetch().seen) }

// Odds are the exact odds of this coup, given [Table.Seen]. It fails as [odds.Calculator.Next] does.
func (t *Table) Odds() (_ *odds.Coup, err error) {
	p := t.fetch()
	if p.next == nil {
		p.next, err = t.terms.calculator.Next(p.seen...)
	}
	return p.next, err
}

// recordedShoe has no burn, since no record is read for one.
type recordedShoe []coup.Coup

func (*recordedShoe) Shown() []card.Card     { return nil }
func (s *recordedShoe) Coup(n int) coup.Coup { return (*s)[n] }
