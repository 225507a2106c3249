package room

import (
	"cmp"
	"encoding/json"
	"slices"
	"time"

	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/internal/advice"
	"github.com/baccarat/baccarat/internal/table/store"
	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/say"
)

// The kinds of event that the room adds to the game's.
const (
	Committed game.EventKind = "commit"
	WordAdded game.EventKind = "word"
	Revealed  game.EventKind = "reveal"
	TimedOut  game.EventKind = "timeout"
	WentIdle  game.EventKind = "idle"
	WentAway  game.EventKind = "away"
	CameBack  game.EventKind = "back"
	Closed    game.EventKind = "close"
)

// Event is one thing that happened. Everyone at the table gets the same.
type Event struct {
	// ID counts from 1 at each table, without gaps.
	ID int64 `json:"id"`
	game.Event
	// Name is that of the person or bot whom it concerns.
	Name       string   `json:"name,omitempty"`
	Shoe       int      `json:"shoe,omitempty"`
	Commitment string   `json:"commitment,omitempty"`
	Words      []string `json:"words,omitempty"`
	Seed       string   `json:"seed,omitempty"`
}

func eventOf(kind game.EventKind, seat int, call say.Phrase) Event {
	return Event{Event: game.Event{Kind: kind, Seat: seat, Say: call, Text: call.Sentence()}}
}

// draft is a table's next state, with all that must be saved before anyone sees it.
// To undo a command, its draft is dropped.
type draft struct {
	state
	room   *room
	now    time.Time
	events []Event
	change store.Change
	// reseated is true once the lobby's picture of the table is out of date.
	reseated bool
}

func (r *room) draftOf(s *state) *draft {
	return (&draft{state: *s, room: r, now: time.Now()}).fork()
}

// fork returns a draft that leaves d as it is. They share lists that only grow,
// so just one of the two may go on.
func (d *draft) fork() *draft {
	f := *d
	f.table, f.Occupants, f.common = d.table.Clone(), slices.Clone(d.Occupants), nil
	return &f
}

func (d *draft) do(j *job) error {
	ended := j.act(d)
	if !stands(ended) {
		return ended
	}
	if err := cmp.Or(d.moveOn(), ended); err != nil || j.player == "" {
		return err
	}
	wallet, err := d.wallet(j.player)
	if err == nil {
		j.reply, err = d.room.reply(&d.state, j.player, wallet)
	}
	return err
}

// wallet is a player's balance as it will be once the draft is saved.
func (d *draft) wallet(player string) (money.Amount, error) {
	p, err := d.room.hall.store.Player(player)
	account := store.Wallet(player)
	for _, entry := range d.change.Entries {
		switch account {
		case entry.From:
			p.Balance -= entry.Amount
		case entry.To:
			p.Balance += entry.Amount
		}
	}
	return p.Balance, err
}

// apply gives a command to the game and records all that follows from it.
func (d *draft) apply(seat int, c game.Command) error {
	events, err := d.table.Apply(seat, c)
	if err != nil {
		return fromGame(err)
	}
	d.record(events)
	if d.people() > 0 {
		return d.shuffle()
	}
	return nil
}

func (d *draft) record(events []game.Event) {
	coupEnded := false
	for _, e := range events {
		d.tell(Event{Event: e})
		for _, move := range e.Moves {
			d.change.Entries = append(d.change.Entries,
				store.Entry{Reason: string(e.Kind), From: d.account(move.From), To: d.account(move.To), Amount: move.Amount})
		}
		switch e.Kind {
		case game.EventResult, game.EventVoid:
			d.recordCoup(e)
			coupEnded = true
		case game.EventShoeEnd:
			d.revealCurrent()
		case game.EventLeave:
			d.at(e.Seat).Leaving = true
		case game.EventCashOut:
			d.Occupants = slices.DeleteFunc(d.Occupants, func(o occupant) bool { return o.Seat == e.Seat })
			d.reseated = true
		}
	}
	if coupEnded {
		d.refreshFigures()
	}
}

func (d *draft) tell(e Event) {
	d.lastEvent++
	e.ID = d.lastEvent
	if e.Seat != 0 {
		e.Name = d.at(e.Seat).Name
	}
	d.events = append(d.events, e)
}

func (d *draft) account(a game.Account) store.Account {
	switch {
	case a.Place != game.PlacePocket:
		return store.AtTable(d.room.ID, a)
	case d.at(a.Seat).isPerson():
		return store.Wallet(d.at(a.Seat).Player)
	}
	return store.Bots
}

// recordCoup notes a coup and each person's part in it. The figures are still
// those from before the deal, which is what a stake's expected cost rests on.
func (d *draft) recordCoup(e game.Event) {
	v := d.table.View(0)
	d.change.Coups = append(d.change.Coups, store.Coup{Shoe: v.Shoe.Number, Number: v.Shoe.Coups, Cards: e.Cards, Result: e.Result})
	d.coupEndedAt, d.Naturals = d.now, d.Naturals.with(e.Result)
	costs := advice.Costs(d.room.offer.Rules, v.Payments)
	for i := range d.Occupants {
		o := &d.Occupants[i]
		play := store.Play{Player: o.Player, Shoe: v.Shoe.Number, Coup: v.Shoe.Coups, ExpectedCost: costs[o.Seat]}
		for _, payment := range v.Payments {
			if payment.Seat == o.Seat {
				play.Payments = append(play.Payments, payment)
				play.ExpectedCost += d.figures.cost(payment)
			}
		}
		o.Newcomer = false
		o.ExpectedCost += play.ExpectedCost
		if o.isPerson() && len(play.Payments) > 0 {
			d.change.Plays = append(d.change.Plays, play)
		}
	}
}

// save commits the draft. Whatever changes at a table has an event.
func (d *draft) save() error {
	if len(d.events) > 0 {
		if err := d.encode(); err != nil {
			return err
		}
	} else if len(d.change.Receipts) == 0 {
		return nil
	}
	return d.room.hall.commit(&d.change)
}

func (d *draft) encode() error {
	snapshot, err := d.table.Snapshot()
	if err != nil {
		return err
	}
	room, err := json.Marshal(d.saved)
	if err != nil {
		return err
	}
	d.change.State = &store.State{Table: d.room.ID, LastEvent: d.lastEvent, Room: room, Snapshot: snapshot}
	d.change.Events = store.Events{First: d.events[0].ID, Last: d.lastEvent}
	for i := range d.events {
		line, err := json.Marshal(&d.events[i])
		if err != nil {
			return err
		}
		d.change.Events.Lines = append(append(d.change.Events.Lines, line...), '\n')
	}
	if d.reseated {
		table := d.room.Table
		table.People, table.Bots, table.Closed = d.people(), len(d.bots()), d.Closed
		for _, o := range d.Occupants {
			if o.isPerson() {
				table.Seated = append(table.Seated, o.Player)
			}
		}
		d.change.Table = &table
	}
	return nil
}
