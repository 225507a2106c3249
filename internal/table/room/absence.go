package room

import (
	"slices"

	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/say"
)

// This file is what a live table does for a person who does not answer.

// missesUntilAway is how often in a row a person may keep the table waiting. One miss may be a slip.
const missesUntilAway = 2

// isAway is true of a person for whom the table no longer waits.
func (o *occupant) isAway() bool { return o.Misses >= missesUntilAway }

func (o *occupant) isPresent() bool { return o.isPerson() && !o.isAway() }

// present counts the people who are not away.
func (s *state) present() (count int) {
	for _, o := range s.Occupants {
		if o.isPresent() {
			count++
		}
	}
	return count
}

// awaited lists the seats of the people for whom the table does wait.
func (s *state) awaited(v game.View) []int {
	return slices.DeleteFunc(slices.Clone(v.Waiting), func(seat int) bool { return !s.at(seat).isPresent() })
}

// hear notes that a person has given a command.
func (d *draft) hear(seat int) {
	o := d.at(seat)
	if o.isAway() {
		d.tell(eventOf(CameBack, seat, say.New("table.back", "seat", seat)))
	}
	o.Misses, o.active = 0, d.now
}

// timeOut makes the safe move for each person whom the table waits for.
func (d *draft) timeOut() error {
	asked := d.table.View(0)
	late := d.awaited(asked)
	for _, seat := range late {
		if d.movedPast(asked) {
			break
		}
		d.tell(eventOf(TimedOut, seat, say.New("table.timed-out", "seat", seat)))
		if o := d.at(seat); isAMiss(asked, seat, late) {
			if o.Misses++; o.isAway() {
				d.tell(eventOf(WentAway, seat, say.New("table.away", "seat", seat)))
			}
		}
		if err := d.moveFor(seat); err != nil {
			return err
		}
	}
	return nil
}

// isAMiss is false of one who has staked, and of a dealer who may be waiting for the others' stakes.
func isAMiss(v game.View, seat int, late []int) bool {
	staked := slices.ContainsFunc(v.Seats, func(s game.Seat) bool { return s.Number == seat && len(s.Stakes) > 0 })
	return v.Phase != game.Betting || !staked && (v.Dealer != seat || len(late) == 1)
}

// moveFor makes a person's safe move. In the betting that is to be ready: only one who is away gives up the shoe or the bank.
func (d *draft) moveFor(seat int) error {
	before := d.table.View(0)
	move, ok := d.table.Default(seat)
	if ok && (before.Phase != game.Betting || d.at(seat).isAway() && move.Verb == game.Pass) {
		if err := d.apply(seat, move); err != nil {
			return err
		}
	}
	if before.Phase != game.Betting || d.movedPast(before) {
		return nil
	}
	return d.apply(seat, game.Command{Verb: game.Ready})
}

// movedPast reports whether the phase of an earlier view is over.
func (d *draft) movedPast(earlier game.View) bool {
	v := d.table.View(0)
	return v.Phase != earlier.Phase || v.Shoe.Coups != earlier.Shoe.Coups
}

// moveForTheAway plays their part, so that those who are present need not wait.
func (d *draft) moveForTheAway() error {
	type turn struct {
		question
		seat int
	}
	// A bank that only they could afford would go round for ever.
	taken := map[turn]bool{}
	for d.present() > 0 && d.present() < d.people() {
		v := d.table.View(0)
		next := turn{questionOf(v), d.awaySeatToMove(v)}
		if next.seat == 0 || taken[next] {
			break
		}
		taken[next] = true
		if err := d.moveFor(next.seat); err != nil {
			return err
		}
	}
	return nil
}

// awaySeatToMove is 0 until everyone else has spoken, which leaves the time to come back.
// The shoe and the bank are given up at once, before anyone stakes against them.
func (s *state) awaySeatToMove(v game.View) int {
	last := len(s.awaited(v)) == 0
	return s.find(func(o occupant) bool {
		return o.isAway() && slices.Contains(v.Waiting, o.Seat) && (last || v.Phase == game.Betting && v.Dealer == o.Seat)
	}).Seat
}
