package sim

import (
	"cmp"
	"context"
)

// dealer is one worker's tables. It runs two sessions at a time, one on each of its shoes.
type dealer struct {
	table    *table
	seed     uint64
	shoes    twoShoes
	sessions [2]session
}

// session is a seat for each system, all playing the same shoes.
type session struct {
	shoe  *shoe
	seats []seat
	left  int // coups, or zero once it is over for every seat
}

func newDealer(t *table, seed uint64, guard *guard) *dealer {
	d := &dealer{table: t, seed: seed, shoes: newTwoShoes(t.rules, t.withPairs)}
	for i, shoe := range d.shoes {
		d.sessions[i] = session{shoe: shoe, seats: t.newSeats(guard)}
	}
	return d
}

// play gives the seats as each session from first up to end left them.
func (d *dealer) play(ctx context.Context, first, end int64) ([]seat, error) {
	ended := make([]seat, 0, int(end-first)*len(d.table.Systems))
	for number := first; number < end; number += 2 {
		sessions := d.sessions[:min(2, end-number)]
		for i := range sessions {
			if err := sessions[i].begin(stream(d.seed, number+int64(i)), d.table.Coups); err != nil {
				return nil, err
			}
		}
		if err := d.playOut(ctx); err != nil {
			return nil, err
		}
		for _, s := range sessions {
			ended = append(ended, s.seats...)
		}
	}
	return ended, nil
}

func (d *dealer) playOut(ctx context.Context) (err error) {
	a, b := &d.sessions[0], &d.sessions[1]
	for err == nil && a.left > 0 && b.left > 0 {
		d.shoes.start(min(a.left, b.left))
		err = cmp.Or(a.playShoe(), b.playShoe(), ctx.Err())
	}
	for _, s := range []*session{a, b} {
		for err == nil && s.left > 0 {
			s.shoe.start()
			err = cmp.Or(s.playShoe(), ctx.Err())
		}
	}
	return err
}

func (s *session) begin(r random, coups int) error {
	s.shoe.random, s.left = r, coups
	for i := range s.seats {
		if err := s.seats[i].sit(); err != nil {
			return err
		}
	}
	return nil
}

func (s *session) playShoe() error {
	finishes := s.shoe.deal(s.left)
	left := s.left - len(finishes)
	s.left = 0
	for i := range s.seats {
		seat := &s.seats[i]
		seat.bettor.newShoe()
		if err := seat.play(finishes); err != nil {
			return err
		}
		if !seat.over() {
			s.left = left
		}
	}
	return nil
}
