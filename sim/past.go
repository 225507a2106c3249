package sim

import (
	"slices"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/internal/ending"
	"github.com/baccarat/baccarat/odds"
)

// shoe is one that is dealt or recorded.
type shoe interface {
	// Endings are those of its coups, at least of those that have been played.
	Endings() []ending.Ending
	// KeepPairs must come before the pairs or the cards are read. They are a cost that few strategies need.
	KeepPairs()
	// Shown is what was turned up before the first coup.
	Shown() []card.Card
	// Coup is the nth of those that have been played.
	Coup(n int) coup.Coup
}

// past is the cards of a shoe so far. Few strategies ask for them, so they are fetched only then.
type past struct {
	coups []coup.Coup
	seen  []card.Card
	next  *odds.Coup // after coups, once it is asked for
}

func (t *Table) fetch() *past {
	p := &t.past
	t.purse.sawCards = true
	t.shoe.KeepPairs()
	if p.seen == nil {
		p.seen = t.shoe.Shown()
	}
	for len(p.coups) < t.played {
		c := t.shoe.Coup(len(p.coups))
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
type recordedShoe struct {
	endings []ending.Ending
	coups   []coup.Coup
}

func (s *recordedShoe) add(e ending.Ending, c coup.Coup) {
	s.endings, s.coups = append(s.endings, e), append(s.coups, coup.Coup{Player: slices.Clone(c.Player), Banker: slices.Clone(c.Banker)})
}

func (s *recordedShoe) Endings() []ending.Ending { return s.endings }
func (s *recordedShoe) Coup(n int) coup.Coup     { return s.coups[n] }
func (*recordedShoe) KeepPairs()                 {}
func (*recordedShoe) Shown() []card.Card         { return nil }
