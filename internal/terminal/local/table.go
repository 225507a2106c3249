// Package local runs a table on this machine, for the terminal and for line
// mode: it seats people and bots, brings the shoes, and keeps the record.
package local

import (
	"fmt"
	"io"
	"slices"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/table/bot"
	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/record"
)

// Options set up a table. People take the first seats and bots the next ones.
type Options struct {
	Rules        house.Rules
	People, Bots int
	Bankroll     money.Amount
	Seeds        Seeds
	// Cards, if there are any, are the only shoe.
	Cards []card.Card
	// BotsRebuy lets a broke bot buy more chips. Otherwise it leaves.
	BotsRebuy bool
	// Coups, unless it is 0, is how many are dealt before the table closes.
	Coups int
}

// Table is a game with its people, bots and shoes.
type Table struct {
	Options
	game   *game.Table
	driver *bot.Driver
	record *record.Writer
	dealt  int
	// cashed is what each seat took away.
	cashed map[int]money.Amount
}

// Summary is how a table ended.
type Summary struct {
	Balances map[int]money.Amount `json:"balances"`
	House    money.Amount         `json:"house"`
}

// Open brings the first shoe and seats everyone.
func Open(o Options) (*Table, []game.Event, error) {
	g, err := game.New(o.Rules)
	if err != nil {
		return nil, nil, err
	}
	t := &Table{Options: o, game: g, driver: bot.NewDriver(o.Rules, o.Seeds.derive("bots")), cashed: map[int]money.Amount{}}
	events, err := t.bringShoe()
	for seat := 1; err == nil && seat <= o.People+o.Bots; seat++ {
		var more []game.Event
		more, err = t.Apply(seat, game.Command{Verb: game.Sit, Amount: o.Bankroll})
		events = append(events, more...)
	}
	return t, events, err
}

// Record writes each coup from now on to w.
func (t *Table) Record(w io.Writer) (err error) {
	t.record, err = record.NewWriter(w, t.Rules)
	return err
}

// View is what a seat sees.
func (t *Table) View(seat int) game.View { return t.game.View(seat) }

// IsPerson reports whether a seat is a person's.
func (t *Table) IsPerson(seat int) bool { return seat >= 1 && seat <= t.People }

// Apply carries out all of a seat's commands or, if one is refused, none. Any
// error but a [*game.Refusal] means that the record could not be written.
func (t *Table) Apply(seat int, commands ...game.Command) ([]game.Event, error) {
	g := t.game.Clone()
	var events []game.Event
	for _, command := range commands {
		more, err := g.Apply(seat, command)
		if err != nil {
			return nil, err
		}
		events = append(events, more...)
	}
	t.game = g
	return events, t.note(events)
}

func (t *Table) note(events []game.Event) error {
	for _, e := range events {
		switch e.Kind {
		case game.EventCashOut:
			t.cashed[e.Seat] = e.Amount
		case game.EventResult:
			if t.dealt++; t.record == nil {
				continue
			}
			if err := t.record.Write(*e.Result); err != nil {
				t.record = nil
				return fmt.Errorf("writing the record: %w", err)
			}
		}
	}
	return nil
}

// Over reports whether the table has dealt all the coups that it was to deal.
func (t *Table) Over() bool { return t.Coups > 0 && t.dealt >= t.Coups }

// WantsShoe reports whether the next Step brings a fresh shoe.
func (t *Table) WantsShoe() bool { return t.game.NeedsShoe() && len(t.Cards) == 0 }

// Step brings a shoe or lets one bot move. It returns no events when the table
// waits for a person. Bots do not play on after the last person has left.
func (t *Table) Step() ([]game.Event, error) {
	switch {
	case t.Over() || t.abandoned():
		return nil, nil
	case t.WantsShoe():
		return t.bringShoe()
	case t.Bots == 0:
		return nil, nil
	}
	var bots []int
	for i := range t.Bots {
		bots = append(bots, t.People+1+i)
	}
	move, ok := t.driver.Next(t.game, bots)
	if !ok {
		return nil, nil
	}
	if move.Command.Verb == game.Buy && !t.BotsRebuy {
		move.Command = game.Command{Verb: game.Leave}
	}
	return t.Apply(move.Seat, move.Command)
}

func (t *Table) abandoned() bool {
	for seat := 1; seat <= t.People; seat++ {
		if _, gone := t.cashed[seat]; !gone {
			return false
		}
	}
	return t.People > 0
}

func (t *Table) bringShoe() ([]game.Event, error) {
	if len(t.Cards) > 0 {
		return t.game.Load(card.Stack(t.Cards...))
	}
	shoe, err := card.Shuffle(t.Rules.Decks, t.Seeds.Shoe(t.View(0).Shoe.Number+1))
	if err != nil {
		return nil, err
	}
	return t.game.Load(shoe)
}

// Close has everyone leave, which finishes a coup under way.
func (t *Table) Close() ([]game.Event, Summary, error) {
	var events []game.Event
	for _, seat := range t.game.View(0).Seats {
		if seat.Leaving {
			continue
		}
		more, err := t.Apply(seat.Number, game.Command{Verb: game.Leave})
		if events = append(events, more...); err != nil {
			return events, Summary{}, err
		}
	}
	// The shoe's passing to those who are about to go is of no interest.
	events = slices.DeleteFunc(events, func(e game.Event) bool { return e.Kind == game.EventOffer || e.Kind == game.EventLeave })
	return events, Summary{Balances: t.cashed, House: t.game.View(0).House}, nil
}
